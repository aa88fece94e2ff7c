import csv
import json
import re
from io import BytesIO, StringIO

import pypdf
import pytest
from pagechecks import all_marks, page_faults, page_texts

import kitgen
from kitgen.api import options_for
from kitgen.errors import OptionError
from kitgen.event.paperwork.batch import Convention
from kitgen.event.paperwork.order import boxes_owned
from kitgen.event.paperwork.plan import booking, read_plan
from kitgen.pack import lay_out
from kitgen.scenarios import scenarios

PLAN = """
title = "Spring Con"
[[game]]
slot = "Saturday 10:00"
scenario = "rush-hour"
tables = 2
[[game]]
slot = "saturday  10:00"
scenario = "The Gauntlet"
tables = 1
[[game]]
slot = "Saturday 14:00"
scenario = "rush-hour"
tables = 1
first_table = 7
traffic = 45
[[game]]
slot = "Saturday 14:00"
scenario = "oil-rig"
tables = 1
"""
ORDER = "print/print-order.pdf"


def files_of(
    scenario, tables, seed="spring", workers=1, same_kit=False, options=(), owned=()
):
    return (
        Convention([booking(scenario, tables)], seed, same_kit, dict(options))
        .make(dict(owned), workers)
        .files
    )


def rows_of(content):
    return list(csv.DictReader(StringIO(content.decode("utf-8-sig"))))


def words(pdf):
    return " ".join(" ".join(page_texts(pdf)).split())


def plan_file(folder, text):
    (folder / "plan.toml").write_text(text, encoding="utf-8")
    return folder / "plan.toml"


@pytest.fixture(scope="module")
def planned(shared_event):
    """The files of PLAN's batch, made by the command with its defaults."""
    plan = plan_file(shared_event.folder.parent, PLAN)
    shared_event.kitgen("batch", plan, "--seed", "xyzzy", "--out", shared_event.folder)
    (folder,) = shared_event.folder.iterdir()
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*.*")
    }


def test_one_worker_and_many_make_the_same_files():
    one, many = (files_of("rush-hour", 8, workers=workers) for workers in (1, 2))
    assert one == many


def test_a_plan_numbers_its_tables_and_says_what_size_each_needs(planned):
    rows = rows_of(planned["private/tables.csv"])
    assert [(row["slot"][-5:], row["table"], row["scenario"]) for row in rows] == [
        ("10:00", "1", "rush-hour"),
        ("10:00", "2", "rush-hour"),
        ("10:00", "3", "gauntlet"),
        ("14:00", "7", "rush-hour"),
        ("14:00", "8", "oil-rig"),
    ]
    assert rows[0]["code"] == kitgen.roll("rush-hour", "xyzzy").code
    assert kitgen.load(rows[3]["code"]).rules.values["traffic"] == 45
    assert len({row["check"] for row in rows}) == 5
    for row in rows:
        assert json.loads(planned[f"private/{row['file']}"])["code"] == row["code"]
        assert '{}" × {}"'.format(*row["table_inches"].split(" x ")) in words(
            planned[ORDER]
        )
    signs = [text for text in page_texts(planned[ORDER]) if "SEAT 1" in text]
    assert [re.search(r"TABLE\s+(\d+)", text)[1] for text in signs] == [
        "1",
        "2",
        "3",
        "7",
        "8",
    ]


def test_by_default_no_seed_code_or_kit_file_is_outside_private(planned):
    secrets = [
        "xyzzy",
        *(row["code"] for row in rows_of(planned["private/tables.csv"])),
    ]
    shown = {
        name: content
        for name, content in planned.items()
        if not name.startswith("private/")
    }
    assert {name for name in shown if not re.fullmatch(r"print/[\w-]+\.pdf", name)} == {
        "tables.csv",
        "print-order.csv",
    }
    for name, content in shown.items():
        text = content.decode("latin-1") + (
            words(content) if name.endswith(".pdf") else ""
        )
        assert not any(secret in text for secret in secrets), name


def test_the_stacks_part_into_envelopes_as_the_labels_say(planned):
    """Deals the stacks out by the labels alone, then reads each envelope's footers."""
    labels = re.findall(
        r"((?:\w+ ){5})Sheets 1–(\d+): (\d+) paper(?: \+ (\d+) card)?",
        words(planned[ORDER]),
    )
    paper, card = (
        page_texts(planned[f"print/games-{stock}.pdf"]) for stock in ("paper", "card")
    )
    for (check, total, on_paper, on_card), row in zip(
        labels, rows_of(planned["tables.csv"]), strict=True
    ):
        envelope = [paper.pop(0) for _ in range(int(on_paper))] + [
            card.pop(0) for _ in range(int(on_card or 0))
        ]
        assert f"Spring Con · {row['slot']} · Table {row['table']}" in envelope[0]
        assert check.strip() == row["check"] and all(
            row["check"] in sheet for sheet in envelope
        )
        numbers = sorted(
            int(re.findall(rf"· (\d+) / {total}\b", sheet)[-1]) for sheet in envelope
        )
        assert numbers == list(range(1, int(total) + 1))
        assert re.search(rf"[ –]{total}\s", envelope[0].split("WHAT TO PRINT")[1])
    assert paper == card == []


def test_each_file_holds_one_stock(planned):
    kits = [kitgen.load(row["code"]) for row in rows_of(planned["private/tables.csv"])]
    kinds = [
        page.kind
        for kit in kits
        for page in lay_out(kit, options_for(kit.scenario, parts="game"))
    ]
    assert len(page_texts(planned["print/games-card.pdf"])) == kinds.count("card") > 0


def box_copies(files):
    outline = pypdf.PdfReader(BytesIO(files["print/boxes-paper.pdf"])).outline
    return [entry.title.split()[1][:2] for entry in outline]


def test_slots_share_boxes_and_owned_ones_are_not_printed(planned, tmp_path):
    assert box_copies(planned) == ["RH", "RH", "GA", "OR"]
    _, bookings = read_plan(plan_file(tmp_path, PLAN), {})
    owned = boxes_owned(["1", "Oil Rig=0"])
    assert box_copies(Convention(bookings, "x", True, {}).make(owned).files) == [
        "RH",
        "OR",
    ]
    assert not any(
        "boxes" in name for name in files_of("rush-hour", 2, owned=boxes_owned(["all"]))
    )


def test_the_boxes_that_are_not_printed_are_named(event):
    words = (
        "batch",
        "gauntlet",
        "--tables",
        3,
        "--same-kit",
        "--any-map",
        "--boxes-owned",
        2,
    )
    assert re.search(
        r"1 printed; you bring 2 of GA-\d-\w{3}\n",
        event.kitgen(*words, "--out", event.folder),
    )


def test_the_paperwork_passes_the_page_checks(planned):
    assert page_faults(planned[ORDER]) == []
    long_title = files_of(
        "rush-hour", 1, options={"title": "<b>Q&A</b> " + "long " * 35}
    )[ORDER]
    assert page_faults(long_title) == [] and "<b>Q&A</b>" in words(long_title)


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a4", "backs": "duplex"},
        {"paper": "tabloid", "poster": True, "ink": "low"},
    ],
)
def test_the_order_lists_each_of_at_most_six_files_with_its_true_sheets(options):
    files = files_of("rush-hour", 3, same_kit=True, options=options)
    rows = rows_of(files["print-order.csv"])
    assert {f"print/{row['file']}" for row in rows} == {
        name for name in files if name.startswith("print/")
    }
    for row in rows:
        pages = pypdf.PdfReader(BytesIO(files[f"print/{row['file']}"])).pages
        assert int(row["total_sheets"]) * int(row["sides"]) == len(pages)
        assert (
            row["file"] == "posters.pdf"
            or len({tuple(page.mediabox) for page in pages}) == 1
        )
    assert len(rows) <= 6 and ("print/posters.pdf" in files) == ("poster" in options)
    assert any(row["sides"] == "2" for row in rows) == ("backs" in options)
    total = sum(int(row["total_sheets"]) for row in rows)
    assert (
        f"SHEETS IN ALL {total:,}" in words(files[ORDER])
        and page_faults(files[ORDER]) == []
    )


@pytest.mark.parametrize(
    "options", [{"poster": True, "overlays": True}, {"backs": "duplex"}]
)
def test_the_longest_order_fits_its_page_so_that_the_grid_is_not_shrunk(
    tmp_path, options
):
    _, bookings = read_plan(plan_file(tmp_path, PLAN), {})
    assert Convention(bookings, "x", True, options).make().warnings == []


@pytest.mark.parametrize("paper", ["letter", "a4", "tabloid", "a3"])
def test_the_proof_page_is_true_to_scale_on_any_paper(paper):
    order = files_of(
        "rush-hour", 1, options={"paper": paper}, owned=boxes_owned(["1"])
    )[ORDER]
    _, shapes = all_marks(order)[0]
    sizes = [
        (shape.box[2] - shape.box[0], shape.box[3] - shape.box[1]) for shape in shapes
    ]
    assert pytest.approx((7 * 72, 3 * 72), abs=1.5) in sizes


def test_a_seed_in_the_title_is_refused_if_sealed_and_otherwise_pointed_out(event):
    command = (
        "batch",
        "rush-hour",
        "--tables",
        1,
        "--seed",
        "spring duel",
        "--title",
        "Spring Duel 2027",
    )
    assert "gives away the seed" in event.kitgen(
        *command, "--sealed", "--out", event.folder, refused=True
    )
    assert not event.folder.exists()
    event.kitgen(*command, "--out", event.folder)
    assert "The title shows the seed" in event.printed


def test_the_referees_page_of_all_secrets_goes_into_no_envelope(event):
    assert "--whole-town" not in event.kitgen("batch", "--help")
    with pytest.raises(OptionError, match="every secret"):
        Convention([booking("gauntlet", 1)], "seed", False, {"whole_town": True})
    event.start(["Ann", "Bo"], rounds="gauntlet").edit(
        "[printing]", "[printing]\nwhole_town = true"
    )
    assert "no setting 'whole_town'" in event("commit", refused=True)


def test_a_folders_name_tells_sealed_from_open_and_one_kit_from_many():
    choices = [
        (same_kit, {"sealed": sealed})
        for same_kit in (False, True)
        for sealed in (False, True)
    ]
    assert (
        len(
            {
                Convention([booking("rush-hour", 2)], "x", *choice).name
                for choice in choices
            }
        )
        == 4
    )


def test_a_second_run_overwrites_nothing(event):
    for _ in range(2):
        event.kitgen(
            "batch", "rush-hour", "--tables", 1, "--seed", "x", "--out", event.folder
        )
    first, second = sorted(path.name for path in event.folder.iterdir())
    assert second == f"{first}-2"


@pytest.mark.parametrize("tables", ["0", "-1", "5001", "nan", "9" * 40])
def test_a_count_past_the_limits_is_refused(event, tables):
    assert "from 1 to 5,000" in event.kitgen(
        "batch", "rush-hour", "--tables", tables, refused=True
    )


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (
            'Gauntlet"',
            'Gauntlet"\nfirst_table = 2',
            "game 2: table 2 is taken by Rush Hour",
        ),
        (
            "traffic",
            "trafic",
            "game 3: there is no setting 'trafic'. Did you mean traffic?",
        ),
        ("traffic = 45", "traffic = 0", "game 3: traffic must be a whole number"),
        ("tables = 2", "", "game 1: it needs a line such as tables = 4"),
        (
            "tables = 2",
            "tables = 4999",
            "game 3: the plan passes the limit of 5,000 games",
        ),
        ("title", "tilte", "`tilte` is not a key"),
    ],
)
def test_a_mistake_in_a_plan_is_named(event, tmp_path, old, new, reason):
    assert reason in event.kitgen(
        "batch", plan_file(tmp_path, PLAN.replace(old, new)), refused=True
    )


def test_boxes_owned_are_read_as_people_type_them():
    assert boxes_owned([]) == dict.fromkeys(scenarios(), 0)
    owned = boxes_owned(["Rush Hour 12; gauntlet: 3", " 10 "])
    assert (owned["rush-hour"], owned["gauntlet"], owned["oil-rig"]) == (12, 3, 10)
    for typed in ("some", "-1", "gauntlet", "1.5"):
        with pytest.raises(kitgen.OptionError):
            boxes_owned([typed])


def test_a_large_scale_suggests_posters(event):
    event.kitgen(
        "batch", "rush-hour", "--tables", 1, "--scale", 2, "--out", event.folder
    )
    assert "maps to tape together. --poster" in event.printed
