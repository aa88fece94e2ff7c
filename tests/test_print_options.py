"""Every scenario under every print option, read back from real PDFs."""

import re
from contextlib import suppress
from io import BytesIO
from itertools import groupby

import pypdf
import pytest
from packs import files_of, pack, pdf_of, run_apart
from pagechecks import all_marks, page_faults, page_images, page_texts
from PIL import ImageStat
from readback import phone_pages, taps_from_home

import kitgen
from kitgen.api import options_for
from kitgen.box import box_mark
from kitgen.layout.numbers import spans
from kitgen.options import File, Number
from kitgen.pack import lay_out, render
from kitgen.printing import phone
from kitgen.printing.paper import PAPERS
from kitgen.scenarios import scenarios

every_scenario = pytest.mark.parametrize("scenario", scenarios())
COMBINATIONS = [
    {"paper": "a4", "title": "W" * 200, "sealed": True},
    {"paper": "tabloid", "ink": "low"},
    {"paper": "a3", "backs": "duplex", "deck": True},
    {"paper": "a4", "backs": "duplex", "back_offset": "-3,3", "ink": "low"},
    {"backs": "fold", "deck": True},
    {"scale": 3},
    {"scale": 3, "poster": True, "paper": "tabloid", "backs": "fold"},
    {"poster": True},
]


@every_scenario
@pytest.mark.parametrize(
    "options",
    COMBINATIONS,
    ids=lambda options: "-".join(f"{k}={v}"[:14] for k, v in options.items()),
)
def test_pages_are_sound_and_of_the_chosen_size(scenario, options):
    extras = {extra.name: "paper" in options for extra in scenarios()[scenario].extras}
    rendered = render(
        kitgen.roll(scenario, str(options)), options_for(scenario, **options, **extras)
    )
    pdf, paper = rendered.files["pack.pdf"], PAPERS[options.get("paper", "letter")]
    assert page_faults(pdf) == []
    for printed, page in zip(
        rendered.pages, pypdf.PdfReader(BytesIO(pdf)).pages, strict=True
    ):
        if not (options.get("poster") and printed.kind == "map"):
            assert tuple(map(float, page.mediabox[2:])) == pytest.approx(
                (paper.width, paper.height), abs=0.01
            )


@every_scenario
@pytest.mark.parametrize(
    "options", [{}, {"parts": "game"}, {"split": True}], ids=["whole", "game", "split"]
)
def test_a_file_has_one_numbering_and_only_game_sheets_name_the_kit(scenario, options):
    kit = kitgen.roll(scenario, "footers")
    for pdf in files_of(kit, **options).values():
        pages = page_texts(pdf)
        for number, text in enumerate(pages, 1):
            (part,) = re.findall(rf"([A-Z]+) · {number} / {len(pages)}\b", text)
            assert (
                (kit.code in text) == (" ".join(kit.check) in text) == (part != "TABLE")
            )
            assert (
                part != "TABLE"
                or f"box {box_mark(kit, options_for(kit.scenario))}" in text
            )


def rules_changed(scenario):
    """List both ends of each rules option that should not change the box."""
    declared = scenarios()[scenario]
    if "edition" not in declared.box_rules:
        yield {"edition": 1}
    for option in declared.rules:
        if option.name not in declared.box_rules and not isinstance(option, File):
            values = (
                (option.low, option.high)
                if isinstance(option, Number)
                else (not option.default,)
            )
            yield from ({option.name: value} for value in values)


@every_scenario
def test_the_box_is_the_same_bytes_for_every_seed_title_and_rules_option(scenario):
    boxes = set()
    for seed, rules in enumerate(rules_changed(scenario)):
        with suppress(kitgen.OptionError):  # some extremes need another option too
            kit = kitgen.roll(scenario, seed, **rules)
            boxes.add(pdf_of(kit, parts="table", title=f"Ж {kit.code}", deck=True))
    assert boxes == {files_of(kitgen.roll(scenario, "plain"), split=True)["table.pdf"]}


@every_scenario
def test_no_game_sheet_repeats_from_seed_to_seed(scenario):
    def bodies(seed):
        kit = kitgen.roll(scenario, seed)
        pages = page_texts(pack(scenario, seed, parts="game"))
        return [
            text.replace(kit.code, "").replace(" ".join(kit.check), "")
            for text in pages[1:]
        ]

    assert all(
        len(set(same_place)) > 1
        for same_place in zip(*map(bodies, range(3)), strict=True)
    )


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("scenario", "game", "cut", "box"),
    [("rush-hour", 9, 1, 13), ("gauntlet", 9, 0, 23), ("oil-rig", 10, 1, 14)],
)
def test_a_pack_is_light(scenario, game, cut, box, paper):
    for seed in range(6):
        pages = lay_out(kitgen.roll(scenario, seed), options_for(scenario, paper=paper))
        sheets = [page.sheet for page in pages if page.part != "table"]
        assert len(sheets) <= game and len(pages) - len(sheets) <= box
        assert sum(sheet.cuts > 0 for sheet in sheets) <= cut


@every_scenario
@pytest.mark.parametrize(
    "options", [{}, {"parts": "game"}, {"deck": True}, {"poster": True}], ids=str
)
def test_the_cover_counts_the_file_in_hand(scenario, options):
    rendered = render(kitgen.roll(scenario, "count"), options_for(scenario, **options))
    cover = " ".join(page_texts(rendered.files["pack.pdf"])[0].split())
    for lead, in_box in (("for each seed.", False), ("for every seed.", True)):
        sheets = [
            page.sheet for page in rendered.pages if (page.part == "table") == in_box
        ]
        posters, cuts = (
            sum(bool(sheet.poster) for sheet in sheets),
            sum(sheet.cuts for sheet in sheets),
        )
        counts = f"{len(sheets) - posters} sheets · " + (
            rf"{posters} posters? · " if posters else ""
        )
        assert re.search(
            rf"{lead} {counts}{cuts or 'no'} cuts"
            if sheets
            else f"{lead} not in this file",
            cover,
        )
    for part, pages in groupby(rendered.pages, lambda page: page.part):
        assert f"{part.capitalize()} {spans([page.number for page in pages])} " in cover


@every_scenario
def test_the_game_sheets_are_made_without_drawing_the_box(scenario, tmp_path):
    done = run_apart(
        "make", scenario, "--part", "game", cwd=tmp_path, python=("-X", "importtime")
    )
    assert done.returncode == 0
    unused = (
        "jinja2",
        "turn_aid",
        "game.garage_file",
        "game.verdicts",
        "printing.images",
    )
    assert [name for name in unused if name.encode() in done.stderr] == []


@every_scenario
def test_the_phone_file_is_small_sound_and_easy_to_tap(scenario):
    pdf = files_of(kitgen.roll(scenario, "pocket"), format="phone")["phone.pdf"]
    pages = phone_pages(pdf)
    assert len(pdf) < 2_000_000 and page_faults(pdf, margins=False) == []
    for page in pages:
        assert page.number == 1 or 0 in [target for _, target, *_ in page.links]
        for label, target, *size in page.links:
            assert min(size) * 360 / phone.WIDTH >= 44
            assert re.search(rf"\b{target + 1}\b", label), (page.number, label)
    reached = taps_from_home(pages)
    assert all(
        at in reached or "Left blank" in page.text for at, page in enumerate(pages)
    )
    assert max(reached.values()) <= 5


@every_scenario
def test_hidden_parts_are_as_long_whatever_was_rolled(scenario):
    hidden, lengths = scenarios()[scenario].hidden_parts, set()
    for seed in range(12):
        pages = render(
            kitgen.roll(scenario, seed), options_for(scenario, parts=hidden)
        ).pages
        # The Gauntlet's titles hold entries' numbers, which depend on no hidden roll.
        titles = [re.sub(r"\d+–\d+", "", page.title) for page in pages]
        lengths.add(tuple(zip((page.part for page in pages), titles, strict=True)))
    assert len(lengths) == 1


@every_scenario
def test_large_paper_takes_far_fewer_sheets(scenario):
    letter, tabloid, a3 = (
        len(page_texts(pack(scenario, "room", paper=paper)))
        for paper in ("letter", "tabloid", "a3")
    )
    assert tabloid == a3 <= letter * 0.7


@every_scenario
def test_low_ink_at_least_halves_the_ink_and_keeps_every_word(scenario):
    def ink(pdf):
        return sum(
            255 - ImageStat.Stat(image).mean[0] for image in page_images(pdf, 200)
        )

    def letters(pdf):
        return [sorted("".join(text.split())) for text in page_texts(pdf)]

    color, low = pack(scenario, "ink"), pack(scenario, "ink", ink="low")
    assert ink(low) <= ink(color) / 2
    assert letters(low) == letters(color)


@pytest.mark.parametrize("scale", [1, 3])
def test_counters_grow_with_the_scale_and_cards_do_not(scale):
    pages = all_marks(pack("rush-hour", "size", scale=scale, parts="game", deck=True))
    frames = [shape.box for _, shapes in pages for shape in shapes if shape.framed]
    sizes = [
        sorted((round(right - left, 2), round(top - bottom, 2)))
        for left, bottom, right, top in frames
    ]
    assert sizes.count([36 * scale, 72 * scale]) > 10
    assert sizes.count([180, 252]) == 40


def test_a_larger_scale_says_how_many_sheets_and_suggests_a_poster():
    rendered = render(
        kitgen.roll("rush-hour", "toys"), options_for("rush-hour", scale=3)
    )
    (warning,) = rendered.warnings
    assert f"{len(rendered.pages)} sheets" in warning and "--poster" in warning


def test_a_title_prints_as_typed_and_a_missing_character_is_reported():
    rendered = render(
        kitgen.roll("rush-hour", "title"),
        options_for("rush-hour", title="<b>AT&T Łukasz 中"),
    )
    assert "<b>AT&T Łukasz ?" in page_texts(rendered.files["pack.pdf"])[0]
    assert "U+4E2D" in rendered.warnings[0]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"back_offset": "1,1"}, "needs --backs duplex"),
        ({"backs": "duplex", "back_offset": "9,0"}, "within 5"),
        ({"backs": "duplex", "back_offset": "nan,0"}, "two numbers"),
        ({"backs": "duplex", "format": "svg"}, "needs a PDF"),
        ({"backs": "duplex", "poster": True}, "two-sided printer"),
        ({"split": True, "format": "png"}, "one PDF per part"),
        ({"ppi": 300}, "needs --format png"),
        ({"scale": 0}, "from 1 to 4"),
        ({"paper": "legal"}, "letter, a4, tabloid, a3"),
        ({"parts": ["attacker"]}, "players, table, referee"),
        ({"papre": "a4"}, "Did you mean paper"),
        ({"title": "x" * 201}, "at most 200"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(options, reason):
    with pytest.raises(kitgen.OptionError, match=reason):
        pdf_of(kitgen.roll("rush-hour", "no"), **options)


def test_an_empty_file_to_bring_is_refused_and_not_passed_over(tmp_path):
    (empty := tmp_path / "mine.txt").write_text("\n", encoding="utf-8")
    with pytest.raises(kitgen.KitgenError, match="is empty"):
        options_for("gauntlet", bring=[empty])


def test_a_box_that_would_not_serve_a_plain_game_has_another_mark():
    kit = kitgen.roll("oil-rig", "marks")
    choices = [{}, {"scale": 2}, {"scale": 3}, {"water": True}]
    marks = [box_mark(kit, options_for("oil-rig", **chosen)) for chosen in choices]
    assert len(set(marks)) == len(choices)
    assert box_mark(kit, options_for("oil-rig", ink="low", paper="a4")) == marks[0]
    cover = page_texts(pdf_of(kit, scale=3, parts=["players"]))[0]
    assert marks[2] in cover
