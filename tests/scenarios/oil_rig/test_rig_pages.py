import json
import re
from collections import Counter
from functools import cache
from itertools import product
from math import hypot

import pytest
from msgspec.structs import replace
from packs import run_apart
from pagechecks import all_marks, page_faults, page_texts

import kitgen
from kitgen.api import options_for
from kitgen.drawing.shapes import Art, Group, Rect, Text
from kitgen.game.gear import gear
from kitgen.pack import lay_out, render
from kitgen.scenarios.oil_rig.pages.arms import Arm, arms, gear_list
from kitgen.scenarios.oil_rig.pages.boat_cards import boat_card
from kitgen.scenarios.oil_rig.pages.person_cards import person_card


@cache
def kit(seed="pages", **rules):
    return kitgen.roll("oil-rig", seed, **rules)


def pdf(kit, *parts, **options):
    return render(kit, options_for("oil-rig", parts=parts, **options)).files["pack.pdf"]


def texts(shapes):
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.text
        elif isinstance(shape, Art | Group):
            yield from texts(shape.shapes)


def frames(shapes, scale=1):
    """The printed size of each empty outline."""
    for shape in shapes:
        if isinstance(shape, Rect) and shape.fill is None:
            yield round(shape.width * scale, 1), round(shape.height * scale, 1)
        elif isinstance(shape, Art | Group):
            yield from frames(
                shape.shapes, scale * (hypot(*shape.matrix[:2]) if isinstance(shape, Group) else 1)
            )


def printed(kit, part, title=""):
    pages = lay_out(kit, options_for("oil-rig", parts=[part]))
    return [text for page in pages if page.title.startswith(title) for text in texts(page.page.shapes)]


def with_rolls_of(other, *fields):
    return replace(
        kit(), rolled=replace(kit().rolled, **{name: getattr(other.rolled, name) for name in fields})
    )


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ({}, {}),
        ({"jaws": False}, {"paper": "a4", "ink": "low", "backs": "duplex"}),
        ({"flipper": False}, {"paper": "tabloid", "backs": "fold", "water": True}),
        ({"davy_jones": False}, {"paper": "a3", "scale": 3, "poster": True}),
    ],
)
def test_pages_are_sound(rules, options):
    assert page_faults(pdf(kit(str(options), **rules), **options)) == []


def test_the_pack_keeps_to_its_budgets():
    for paper in ("letter", "a4"):
        pages = lay_out(kit(), options_for("oil-rig", paper=paper))
        assert len(pages) <= 40
        assert sum(page.part != "table" for page in pages) <= 30
        assert sum(page.kind == "map" for page in pages) <= 8
    assert len(pdf(kit())) < 1_000_000


@pytest.mark.parametrize(("jaws", "flipper", "davy_jones"), list(product((True, False), repeat=3)))
def test_the_counters_take_one_sheet_whatever_the_options(jaws, flipper, davy_jones):
    pages = lay_out(
        kit(jaws=jaws, flipper=flipper, davy_jones=davy_jones), options_for("oil-rig", parts=["players"])
    )
    assert [page.title for page in pages].count("counters") == 1


def test_no_seed_cuts_a_text_short_or_changes_a_page_count():
    counts = set()
    for seed in range(40):
        pages = lay_out(kit(seed), options_for("oil-rig", parts=["defender", "attacker", "referee"]))
        assert [text for page in pages for text in texts(page.page.shapes) if "…" in text] == []
        counts.add(tuple((page.part, page.title) for page in pages))
    assert len(counts) == 1


@pytest.mark.parametrize("options", [{}, {"paper": "tabloid", "backs": "fold"}])
def test_the_open_parts_are_the_same_whatever_was_rolled(options):
    others = [replace(kit(), rolled=kit(seed).rolled) for seed in range(4)]
    assert len({len(other.rolled.divers) for other in others}) > 1
    assert len({len(other.rolled.attack_boats) for other in others}) > 1
    assert len({pdf(other, "players", "table", **options) for other in others}) == 1


@pytest.mark.parametrize(
    ("part", "secrets"),
    [
        ("attacker", "crew divers diver_posts defense_boats bunker_men cupola_gunners kills frenzies"),
        ("defender", "attackers attack_boats attack_total dolphins plan kills frenzies"),
    ],
)
def test_a_seat_sees_nothing_of_the_other_or_of_the_sharks(part, secrets):
    assert pdf(with_rolls_of(kit(1), *secrets.split()), part) == pdf(kit(), part)


def test_each_hidden_part_opens_with_a_warning_that_holds_no_roll():
    for part in ("defender", "attacker", "referee"):
        one, other = (page_texts(pdf(replace(kit(), rolled=kit(seed).rolled), part))[0] for seed in (1, 2))
        assert one == other and "STOP" in one


def test_one_number_ties_each_person_to_a_counter_a_card_a_roster_line_and_a_post():
    rolled, counters = kit().rolled, Counter(printed(kit(), "players", "counters"))
    on_map = re.findall(
        r"\w+", " ".join(text for text in printed(kit(), "defender", "deployment") if " / " not in text)
    )
    for part, roster, people in (
        ("defender", "roster", rolled.crew + rolled.divers),
        ("attacker", "crews", rolled.attackers),
    ):
        cards, lines = printed(kit(), part, "cards"), printed(kit(), part, roster)
        for person in people:
            assert cards.count(person.name.upper()) == lines.count(person.name) == 1
            assert (
                cards[cards.index(person.name.upper()) - 1]
                == lines[lines.index(person.name) - 1]
                == person.number
            )
            assert counters[person.number] >= 1
            assert part == "attacker" or on_map.count(person.number) == 1
    assert all(counters[boat.number] == 1 for boat in rolled.defense_boats + rolled.attack_boats)
    assert [counters[f"D{number}"] for number in range(1, 8)] == [1] * 6 + [0]


def test_the_lists_print_every_roll_with_consecutive_ones_on_different_pages():
    rolled, pages = kit().rolled, page_texts(pdf(kit(), "referee"))[1:]
    for first, text in enumerate(" ".join(page.split()) for page in pages):
        sharks = [(f"{one.distance}", f"{one.bearing}") for one in rolled.kills[first::2] if one.shark]
        assert re.findall(r"(\d+)\" off at (\d+)", text) == sharks != []
        assert re.findall(r"With (\d+)\+ sharks", text) == [
            str(one.roll + 1) for one in rolled.frenzies[first::2]
        ]


@pytest.mark.parametrize("paper", ["letter", "a4", "tabloid", "a3"])
def test_the_masks_window_is_the_size_of_one_entry(paper):
    def sizes(part, title):
        pages = lay_out(kit(), options_for("oil-rig", paper=paper, parts=[part]))
        return [size for page in pages if title in page.title for size in frames(page.page.shapes)]

    ((entry, count),) = Counter(sizes("referee", "odd")).most_common(1)
    assert count == 75 and entry in sizes("players", "counters")


def test_creatures_are_printed_at_their_true_length():
    _, shapes = all_marks(pdf(kit(), "table"))[5]
    boxes = [shape.box for shape in shapes if shape.framed]
    lengths = [round(max(right - left, top - bottom) / 72, 2) for left, bottom, right, top in boxes]
    # Four of the inch-long ones are kill markers.
    assert [lengths.count(length) for length in (0.5, 1, 2, 4)] == [6, 18 + 4, 6, 4]


def test_water_prints_the_whole_sea():
    page = lay_out(kit(), options_for("oil-rig", water=True, poster=True, parts=["table"]))[0].page
    assert 32 <= page.width / 72 < 34 and 42 <= page.height / 72 < 44


def test_with_every_option_off_no_page_has_their_creatures():
    plain = kit(jaws=False, flipper=False, davy_jones=False)
    pages = lay_out(plain, options_for("oil-rig"))
    words = {text for page in pages for text in texts(page.page.shapes)}
    assert {page.part for page in pages} == {"players", "table", "defender", "attacker"}
    assert not words & {"FALSE TRAIL", "F1", "MAKO", "DUCK", "WINDOW MASK"}
    assert any(word.startswith("Lookout") for word in words) and not any("Chummer" in word for word in words)


def test_a_card_works_in_the_skill_and_counts_the_ammunition():
    names = ("Bazooka", "Bazooka shell", "Bazooka shell", "SMG", "SMG spare clip", "Explosive grenade")
    carried = [gear(name) for name in names]
    assert arms(carried, {"Handgunner": 2}, 4) == [
        Arm("Bazooka", 6, "3d", '20"', "full", 3),
        Arm("SMG", 4, "1d", '20"', "half", 10, 1),
        Arm("Explosive grenade", 9, "1d", '5"', "full", 1),
    ]
    assert gear_list(carried) == "Bazooka + 2 shells, SMG + 1 clip, explosive grenade"


def test_a_boat_card_works_in_its_gunners_skill():
    rolled = kit().rolled
    for boat in rolled.attack_boats:
        words = list(texts(boat_card(boat, rolled.attackers, "#000000").front))
        hits = [
            f"{one.weapon.to_hit - 1}+" for one in boat.mounts if one.weapon.to_hit for _ in range(one.count)
        ]
        assert [word for word in words if re.fullmatch(r"\d+\+", word)] == hits
        assert words[words.index("FRONT") + 1] == str(boat.armor.front)


def test_a_card_deals_a_persons_quarter_inches_to_the_phases():
    rolled = kit().rolled
    guard = next(person for person in rolled.crew if person.role == "Ladder guard")
    words = list(texts(person_card(guard, rolled.setting, "#000000").front))
    assert "7½" in words and words[words.index("MOVES") + 1 :][:5] == ["¼", "", "¼", "", "¼"]


def test_a_kit_file_prints_the_same_pack_in_any_order_of_keys(tmp_path):
    backwards = json.loads(kit().to_json(), object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    (tmp_path / "kit.json").write_text(json.dumps(backwards))
    # In a process of its own, since cached pages would hide a difference.
    assert run_apart("make", tmp_path / "kit.json", "--out", tmp_path / "out").returncode == 0
    assert [file.read_bytes() for file in tmp_path.glob("out/*/pack.pdf")] == [pdf(kit())]
