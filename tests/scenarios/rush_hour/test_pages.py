"""Reads each printed fact back from real PDFs, and compares it with the kit or the scenario's tables."""

import re
from itertools import count
from pathlib import Path

import pytest
from msgspec.structs import replace
from packs import files_of, pdf_of
from pagechecks import page_faults
from readback import pages_of
from references import assert_looks_like
from rush_hour_traffic import nose_at, opening, turn_starts

import kitgen
from kitgen.components.cards import poker_card
from kitgen.drawing.colors import lightness
from kitgen.drawing.shapes import INCH
from kitgen.layout.box import collecting_overflows
from kitgen.printing.low_ink import low_ink
from kitgen.scenarios.rush_hour.maps.charts import SIGNS as SIGN_ART
from kitgen.scenarios.rush_hour.model import RoadSection
from kitgen.scenarios.rush_hour.pages.cards import blank_card, deck_card, traffic_card

KIT = kitgen.roll("rush-hour", "tonight")
PENALTIES = {
    "Petrified": 0,
    "Scared": 2,
    "Rattled": 1,
    "Cool": 0,
    "Annoyed": 0,
    "Irate": 0,
    "Berserk": 0,
}
SIGNS = {
    "straight": "",
    "curve-left": "left",
    "curve-right": "right",
    "exit": "exit",
    "entrance": "entry",
}
OPENINGS = [
    ("straight", "curve-left"),
    ("curve-right", "exit"),
    ("exit", "entrance"),
    ("curve-left",) * 2,
]
DOORSTOP = """Doorstop - Compact, x-hvy. chassis, hvy. suspension, medium power plant, 4 PR tires, driver,
two linked MGs front, SD back. Armor: F30, R20, L20, B20, T5, U5."""


def rerolled(kit, **changes):
    return replace(kit, rolled=replace(kit.rolled, **changes))


def with_opening(kit, kinds):
    first, _, _, *rest = kit.rolled.sections
    return rerolled(
        kit, sections=(first, *(RoadSection(kind, (1, 1)) for kind in kinds), *rest)
    )


def with_every_car(kit, change):
    rows = (
        replace(row, vehicles=tuple(map(change, row.vehicles)))
        for row in kit.rolled.rows
    )
    return rerolled(kit, rows=tuple(rows))


def titled(pages, title):
    """By the footer."""
    return [page for page in pages if page.find(f"Rush Hour · {title}.*")]


def middle(mark):
    return (mark.box[0] + mark.box[2]) / 2, (mark.box[1] + mark.box[3]) / 2


def counter_labels(page):
    frames = {
        shape.box
        for shape in page.shapes
        if shape.framed and round(shape.box[3] - shape.box[1], 1) == 36
    }
    return sorted(
        page.within(box).text for box in frames if round(box[2] - box[0], 1) in (36, 72)
    )


def damage_modifier(weight):
    """Rulebook, p. 19."""
    return "1/3" if weight <= 2000 else "2/3" if weight <= 4000 else "1"


@pytest.fixture(scope="module")
def box():
    return pages_of(pdf_of(KIT, parts="table"))


@pytest.mark.parametrize("title", ["traffic cards", "traffic deck"])
def test_every_bystander_has_one_card_with_its_rolls(title):
    kit = with_every_car(
        KIT, lambda car: replace(car, disposition=list(PENALTIES)[car.number % 7])
    )
    pages = titled(pages_of(pdf_of(kit, parts="referee", deck=True)), title)
    cards = [card for page in pages for card in page.framed("DAMAGE", r"^\d")]
    for car, card in zip(kit.rolled.bystanders, cards, strict=True):
        design = kit.rolled.designs[car.model]
        hc = design.handling - PENALTIES[car.disposition]
        name = design.name + ("*" if car.referees_choice else "")
        crew = [
            f"{each[0]}. {each.split()[1]}" if car.occupants[1:] else each
            for each in car.occupants
        ]
        assert card.text.startswith(
            f"{car.number} {name} {' & '.join(crew)} MPH {car.speed} HC {hc} "
            f"DM {damage_modifier(design.weight)} "
        )
        assert "Driver, Gunner, Cyclist" in card.text
        assert re.findall("|".join(PENALTIES).upper(), card.text.upper()) == [
            car.disposition.upper()
        ]
        assert (
            sum(map(int, re.findall(r"at −(\d) to hit", card.text)))
            == PENALTIES[car.disposition]
        )


@pytest.mark.parametrize("disposition", ["Irate", "Berserk"])
def test_the_deck_card_of_every_model_fits_and_has_its_armor_and_weapons(disposition):
    designs = kitgen.roll("rush-hour", "models", traffic=1000).rolled.designs
    for model, design in designs.items():
        car = replace(
            KIT.rolled.bystanders[0], model=model, disposition=disposition, speed=100
        )
        with collecting_overflows() as overflows:
            poker_card(
                "1", "Traffic", deck_card(replace(KIT.rolled, designs=designs), car)
            )
        assert overflows == [], design.name
    kit = with_every_car(KIT, lambda car: replace(car, disposition=disposition))
    pages = titled(pages_of(pdf_of(kit, parts="referee", deck=True)), "traffic deck")
    cards = [card.text for page in pages for card in page.framed("DAMAGE", r"^\d")]
    for car, card in zip(kit.rolled.bystanders, cards, strict=True):
        design = kit.rolled.designs[car.model]
        assert (
            f" B {design.armor.back} " in card and f" F {design.armor.front} " in card
        )
        assert all(
            f"{mount.weapon.abbreviation}, {mount.facing}" in card
            for mount in design.mounts
        )
        assert ("house design" in card) == design.house


def test_dispositions_change_nothing_on_an_open_page_nor_the_shape_of_a_card():
    plain = files_of(KIT, split=True)
    shapes, lengths = set(), []
    for name in PENALTIES:
        kit = with_every_car(KIT, lambda car, name=name: replace(car, disposition=name))
        files = files_of(kit, split=True)
        assert files["players.pdf"] == plain["players.pdf"]
        pages = pages_of(files["referee.pdf"])
        shapes.add(tuple(shape.box for page in pages for shape in page.shapes))
        lengths += [
            mark.box[2] - mark.box[0]
            for mark in pages[0].find(f"/+ {name.upper()} /+")[:1]
        ]
    assert len(shapes) == 1
    assert len(lengths) == len(PENALTIES) and max(lengths) < 1.15 * min(lengths)


def test_an_exit_signs_arrow_shows_in_low_ink():
    _, (_, arrow) = SIGN_ART["exit"]
    assert all(
        shape.stroke and lightness(shape.stroke) < 0.6
        for shape in low_ink(arrow).shapes
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_cover_the_counters_and_the_records_are_the_kits(seed):
    rolled = (kit := kitgen.roll("rush-hour", seed)).rolled
    cover, cut, *rest = pages_of(pdf_of(kit, parts="players"))
    for seat, label in enumerate("AB"):
        lane, place = re.search(
            rf"{label} (?:starts )?in the (\w+) lane at (\d+:\d+)", cover.text
        ).groups()
        assert (lane, nose_at(place)) == (
            rolled.start.lanes[seat],
            rolled.start.tails[seat] + 1,
        )
        (records,) = titled(rest, f"records: cars marked {label}")
        for car, record in zip(
            rolled.duellists[seat], records.framed("SPEED", "FRONT"), strict=True
        ):
            assert (
                record.text.startswith(f"{label} {car.name} ")
                and f"${car.cost:,}" in record.text
            )
    assert counter_labels(cut) == sorted(
        [*"AAABBB", *(str(car.number) for car in rolled.bystanders)]
    )
    assert cut.text.count("in secret 40 50 60 70 80 90") == 2


@pytest.mark.parametrize("sections", [3, 20, 40, 75])
def test_the_route_shows_every_rolled_section(sections):
    kit = kitgen.roll("rush-hour", "road", sections=sections)
    pages = titled(
        pages_of(pdf_of(kit, parts="players")),
        "the whole route" if sections > 40 else "map",
    )
    tiles = [
        s.box for s in pages[0].shapes if s.framed and round(s.box[3] - s.box[1]) == 38
    ]
    expected = [
        f"{at} {SIGNS[each.kind]}".strip()
        for at, each in enumerate(kit.rolled.sections, 1)
    ]
    assert [pages[0].within(tile).text for tile in tiles] == expected


def test_the_map_has_each_opening_car_in_its_lane_at_its_mark():
    kit = with_opening(KIT, ("straight", "straight"))
    _, page, *_ = pages_of(pdf_of(kit, parts="players"))
    shown = {}
    for section, name in enumerate(page.find(r"SECTION \d .*")):
        one, two = (
            [m for m in page.find(mark) if round(m.size, 1) == 6.5][section]
            for mark in "12"
        )
        inch, top, bottom = (
            middle(two)[0] - middle(one)[0],
            middle(one)[1],
            middle(name)[1],
        )
        for label in page.within((0, bottom, 575, top)).find(r"\d+"):
            x, y = middle(label)
            lane = ("left", "center", "right")[
                round(((top + bottom) / 2 - y) / inch / 0.75) + 1
            ]
            # A label stands just ahead of the nose.
            shown[int(label.text)] = (
                lane,
                20 * section + round(2 * (x - middle(one)[0]) / inch) / 2 + 0.5,
            )
    starts = turn_starts(kit.rolled)
    assert shown == {
        car.number: starts[1, car.number][:2] for car in opening(kit.rolled)
    }


@pytest.mark.parametrize(("seed", "kinds"), list(enumerate(OPENINGS)))
def test_overlays_have_one_start_box_for_each_opening_car_with_its_speed(seed, kinds):
    kit = with_opening(kitgen.roll("rush-hour", seed), kinds)
    pdf = pdf_of(kit, parts="players", overlays=True)
    road = " ".join(page.text for page in titled(pages_of(pdf), "opening road"))
    assert page_faults(pdf) == []
    printed = sorted(
        (int(number), int(speed))
        for number, speed in re.findall(r"(\d+) (\d+) mph", road)
    )
    assert printed == [(car.number, car.speed) for car in opening(kit.rolled)]
    assert sorted(re.findall(r"(\w) duellist", road)) == ["A", "B"]


def test_a_start_box_lies_at_its_cars_place_at_true_scale():
    kit = with_opening(KIT, ("straight", "straight"))
    pages, found = (
        titled(pages_of(pdf_of(kit, parts="players", overlays=True)), "opening road"),
        {},
    )
    for section, page in enumerate(pages):
        for speed in page.find(r"\d+ mph"):
            frame = page.frames_around(speed)[0]
            piece = page.frames_around(speed)[-1]
            first = (
                min(
                    int(mark.text)
                    for mark in piece.find(r"\d+")
                    if round(mark.size) == 14
                )
                - 1
            )
            lane = ("left", "center", "right")[
                int((frame.box[0] - piece.box[0]) / INCH / 0.75 - 0.5)
            ]
            nose = 20 * section + first + round((frame.box[3] - piece.box[1]) / INCH, 2)
            found[int(frame.text.split()[0])] = lane, nose
    starts = turn_starts(kit.rolled)
    assert found == {
        car.number: starts[1, car.number][:2] for car in opening(kit.rolled)
    }


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_longest_default_list_with_no_cycles_still_takes_eight_sheets(paper):
    kits = (kitgen.roll("rush-hour", seed) for seed in count())
    kit = next(kit for kit in kits if len(kit.rolled.bystanders) == 42)
    crew = ("Joaquín Drummond", "Gideon Nakamura")  # the widest that can be rolled
    kit = with_every_car(
        kit, lambda car: replace(car, model="Security Six", occupants=crew)
    )
    pdf = pdf_of(
        with_opening(kit, ("curve-left", "curve-right")), parts="game", paper=paper
    )
    assert len(pages_of(pdf)) == 8 and page_faults(pdf) == []


@pytest.mark.parametrize(
    "rules", [{"traffic": 1, "sections": 3}, {"traffic": 100, "sections": 40}], ids=str
)
def test_short_and_long_lists_print_soundly(rules):
    assert (
        page_faults(pdf_of(kitgen.roll("rush-hour", "lists", **rules), parts="game"))
        == []
    )


def test_a_brought_car_takes_the_place_of_one_seats_records_and_counters(tmp_path):
    (path := tmp_path / "mine.txt").write_text(DOORSTOP)
    dealt, brought = (
        pages_of(pdf_of(KIT, parts="game", bring=cars)) for cars in ([], [None, path])
    )
    (records,) = titled(brought, "records: cars marked B")
    assert "B Doorstop" in records.text and "FRONT 30" in records.text
    assert not any(car.name in records.text for car in KIT.rolled.duellists[1])
    assert [label for label in counter_labels(brought[1]) if label in "AB"] == [*"AAAB"]
    assert [
        at
        for at, pair in enumerate(zip(dealt, brought, strict=True), 1)
        if len({p.text for p in pair}) > 1
    ] == [1, 2, 6]


@pytest.mark.parametrize(
    "garage", [None, Path(__file__).parents[3] / "docs/examples/garage.toml"]
)
def test_every_model_that_can_be_rolled_has_a_card_that_settles_a_ram(garage):
    kit = kitgen.roll(
        "rush-hour", "models", traffic=1000, **({"garage": garage} if garage else {})
    )
    pages = titled(pages_of(pdf_of(kit, parts="table")), "model cards")
    cards = [card.text for page in pages for card in page.framed("HANDLING", " lb ")]
    for design in kit.rolled.designs.values():
        (card,) = (text for text in cards if text.startswith(f"{design.title} "))
        assert (
            f" {design.weight:,} lb " in card
            and f" DM {damage_modifier(design.weight)} SIZE" in card
        )
        assert all(
            f" {side[0].upper()} {getattr(design.armor, side)} " in card
            for side in ("front", "back")
        )
        assert ("house design" in card) == design.house
        assert ("OUR CHANGE" in card) == (design.name == "Joseph Special")
    assert "USING THESE CARDS" in pages[-1].text


def test_the_dice_tables_are_the_scenarios(box):
    (page,) = titled(box, "dice tables")
    for table in (
        "2–3 exit 4 right-hand curve 5–9 straight 10 left-hand curve 11–12 entrance",
        '1 1" 2 1½" 3–4 2" 5 3" 6 3" plus another roll',
        "1 left 2–3 center 4–5 right 6 roll twice more",
        "2 PETRIFIED 3 SCARED 4–5 RATTLED 6–8 COOL 9–10 ANNOYED 11 IRATE 12 BERSERK",
        "2 Stinger 3 Hotshot 4 Mini Sherman 5 Intimidator 6 Vigilante 7 Piranha 8 Security Six "
        "9 Outlander with sidecar 10 Joseph Special 11 Shogun 200 12 referee's choice",
    ):
        assert table in page.text
    for lane, bonus in (("left", 20), ("center", 10), ("right", 0)):
        assert (
            f"{lane} {' '.join(f'{(die + 2) * 10 + bonus} mph' for die in range(1, 7))}"
            in page.text
        )


def test_the_briefing_and_the_turn_aid_give_the_scenarios_figures(box):
    briefing, aid = (titled(box, title)[0].text for title in ("briefing", "turn aid"))
    assert "$25,000" in briefing and "ours is 60 mph" in briefing
    assert (
        '10" behind the duel 12" ahead' in briefing
        and '12" ahead of a duellist or 10" behind' in aid
    )
    assert "Scared −2; also −2 HC" in aid and "Rattled −1; also −1 HC" in aid
    assert "A duellist is out when" in briefing and "two 15° bends, each D1" in briefing
    # Rulebook, pp. 15 and 27.
    assert (
        "D1, or D2 from 6 points, or D3 from 10" in aid
        and "−1 at 30 mph, −1 more for each 10, to −6" in aid
    )
    assert "THE BOX" not in briefing


def test_the_cards_look_as_they_did():
    car = KIT.rolled.bystanders[0]
    assert_looks_like("traffic-card", traffic_card(KIT.rolled, car), 178)
    assert_looks_like("traffic-deck-card", deck_card(KIT.rolled, car), 244)
    assert_looks_like("blank-traffic-card", blank_card(), 178)
