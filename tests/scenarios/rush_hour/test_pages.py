"""Reads printed facts back from real PDFs, and compares them with the kit."""

import re
from itertools import count
from pathlib import Path
from statistics import correlation

import pytest
from msgspec.structs import replace
from packs import pdf_of
from pagechecks import page_faults, standard_faults
from readback import pages_of
from references import assert_looks_like
from rush_hour_traffic import nose_at, opening, turn_starts

import kitgen
from kitgen.components.record import Owner
from kitgen.components.record import record as record_of
from kitgen.designs.garage import load_garage
from kitgen.drawing.colors import lightness
from kitgen.drawing.shapes import INCH
from kitgen.edition import Edition
from kitgen.game.procedures import procedures
from kitgen.printing.items import PAGE_WIDTH
from kitgen.printing.low_ink import low_ink
from kitgen.scenarios.rush_hour import DUELLISTS
from kitgen.scenarios.rush_hour.maps.charts import SIGNS as SIGN_ART
from kitgen.scenarios.rush_hour.model import RoadSection
from kitgen.scenarios.rush_hour.pages.cards import (
    blank_card,
    deck_card,
    traffic_card,
)
from kitgen.scenarios.rush_hour.procedure import TEMPERS

KIT = kitgen.roll("rush-hour", "tonight")
EXAMPLE_GARAGE = Path(__file__).parents[3] / "docs/examples/garage.toml"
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
DOORSTOP = """Doorstop - Compact, x-hvy. chassis, hvy. suspension, medium power plant,
4 PR tires, driver, two linked MGs front, SD back. Armor: F30, R20, L20, B20, T5, U5."""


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


def with_every_model(kit):
    """Give the cars each model that can be rolled, and each disposition, in turn."""
    designs = kitgen.roll("rush-hour", "models", traffic=1000).rolled.designs

    def changed(car):
        model = list(designs)[car.number % len(designs)]
        disposition = list(PENALTIES)[car.number % len(PENALTIES)]
        return replace(car, model=model, referees_choice=False, disposition=disposition)

    return with_every_car(rerolled(kit, designs=designs), changed)


def titled(pages, title):
    """Find the pages whose footer starts with this title."""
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
    """Give a DM by the rulebook's table (p. 19)."""
    return "1/3" if weight <= 2000 else "2/3" if weight <= 4000 else "1"


@pytest.fixture(scope="module")
def box():
    return pages_of(pdf_of(KIT, parts="table"))


def open_cards(pages):
    sheets = titled(pages, "traffic cards")
    return [card.text for page in sheets for card in page.framed("STATUS", "HC ")]


def assert_has_its_models_figures(card, design):
    assert f"HC {design.handling} · DM {damage_modifier(design.weight)} · " in card
    sides = ["front", "back"]
    if not design.is_cycle:
        sides += ["left", "right", "top", "under"]
    armor = [f"{side[0].upper()} {getattr(design.armor, side)}" for side in sides]
    assert " ".join(armor) in card
    for mount in design.mounts:
        if mount.weapon.to_hit:
            gun = f"{mount.weapon.abbreviation} {mount.facing} {mount.weapon.to_hit}+"
            assert gun in card
    assert ("(house)" in card) == design.house
    assert ("fireproof" in card) == (design.name == "Spitfire")


def test_each_cars_open_card_has_its_armor_and_names_its_drivers_hidden_card():
    kit = with_every_model(KIT)
    pages = pages_of(pdf_of(kit, parts="game"))
    (hidden,) = titled(pages, "drivers")
    drivers = {
        card.text.split()[0]: card.text
        for card in hidden.framed(r"[XYZ]\d+ .*", r"[a-z]\.|\"\.")
    }
    for car, card in zip(kit.rolled.bystanders, open_cards(pages), strict=True):
        design = kit.rolled.designs[car.model]
        assert card.startswith(f"{car.number} {design.name} ")
        assert_has_its_models_figures(card, design)
        driver = drivers.pop(re.search(r"DRIVER (\w+)", card)[1])
        assert driver.split()[1] == car.disposition.upper()
        assert " & ".join(car.occupants) in driver and design.name not in driver
        penalty = sum(map(int, re.findall(r"−(\d) HC and to hit", driver)))
        assert penalty == PENALTIES[car.disposition]
    assert not drivers


def test_the_order_of_the_hidden_cards_tells_nothing_of_the_road():
    ranks = []
    for seed in range(60):
        in_print = kitgen.roll("rush-hour", seed).rolled.driver_cards()
        ranks += [(rank, car.number) for rank, car in enumerate(in_print)]
    assert abs(correlation(*zip(*ranks, strict=True))) < 0.06


def test_the_deck_card_of_every_model_fits_and_has_its_car_and_its_driver():
    kit = with_every_model(KIT)
    pdf = pdf_of(kit, parts="referee", deck=True)
    pages = titled(pages_of(pdf), "traffic deck")
    cards = [card.text for page in pages for card in page.framed("INSIDE", r"^\d")]
    for car, card in zip(kit.rolled.bystanders, cards, strict=True):
        assert card.startswith(f"{car.number} ") and car.disposition.upper() in card
        assert_has_its_models_figures(card, kit.rolled.designs[car.model])
    assert page_faults(pdf) == []


@pytest.mark.parametrize("name", ["Scared", "Berserk"])
def test_dispositions_change_nothing_on_an_open_page(name):
    kit = with_every_car(KIT, lambda car: replace(car, disposition=name))
    assert pdf_of(kit, parts="players") == pdf_of(KIT, parts="players")


def test_the_sheets_keep_to_their_budgets_and_are_legible():
    game = pdf_of(KIT, parts="game")
    box = pdf_of(KIT, parts="table")
    assert standard_faults("rush-hour", game, box) == []
    assert page_faults(box) == []


def test_duellists_rolled_touching_are_set_half_an_inch_apart_on_the_cover():
    kit = kitgen.roll("rush-hour", "RH1-6VNF-1E43-KNXA-K41D")
    assert kit.rolled.start.lead == 1 and len(set(kit.rolled.start.lanes)) == 1
    cover = pages_of(pdf_of(kit, parts="players"))[0].text
    noses = [nose_at(place) for place in re.findall(r"lane at (\d+:\d+½?)", cover)]
    assert sorted(noses) == [1.5, 3]
    assert "you would touch" in cover


def test_the_timetables_worked_example_is_its_first_cars_place_in_its_first_turn():
    starts = turn_starts(KIT.rolled)
    turns = []
    for page in titled(pages_of(pdf_of(KIT, parts="players")), "timetable"):
        number, place, speed, turn, section, mark, mph = re.search(
            r"car (\d+) has (\S+) (\d+) under turn (\d+)\. .* section (\d+) ?, "
            r".* inch mark ([\d½]+) ?, at (\d+) mph",
            page.text,
        ).groups()
        _, nose, true_speed = starts[int(turn), int(number)]
        assert nose_at(place) == nose_at(f"{section}:{mark}") == nose
        assert int(speed) == int(mph) == true_speed
        turns.append(int(turn))
    assert turns == [1, 11]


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
            rolled.duellists[seat], records.framed("ACCEL", "FRONT"), strict=True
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
            [m for m in page.find(mark) if round(m.size, 1) == 7][section]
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
def test_the_longest_default_list_with_no_cycles_still_takes_nine_sheets(paper):
    kits = (kitgen.roll("rush-hour", seed) for seed in count())
    kit = next(kit for kit in kits if len(kit.rolled.bystanders) == 42)
    crew = ("Joaquín Drummond", "Gideon Nakamura")  # the widest that can be rolled
    kit = with_every_car(
        kit, lambda car: replace(car, model="Security Six", occupants=crew)
    )
    pdf = pdf_of(
        with_opening(kit, ("curve-left", "curve-right")), parts="game", paper=paper
    )
    assert len(pages_of(pdf)) == 9 and page_faults(pdf) == []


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


@pytest.mark.parametrize("garage", [None, EXAMPLE_GARAGE])
def test_every_model_that_can_be_rolled_has_a_card_in_the_box(garage):
    files = {"garage": garage} if garage else {}
    kit = kitgen.roll("rush-hour", "models", traffic=1000, **files)
    pages = titled(pages_of(pdf_of(kit, parts="table")), "model cards")
    cards = [card.text for page in pages for card in page.framed("DP ?", " lb ")]
    for design in kit.rolled.designs.values():
        (card,) = (text for text in cards if text.startswith(f"{design.name} "))
        assert f" {design.weight:,} lb " in card
        assert f"plant {design.plant_dp} " in card
        assert ("OUR CHANGE" in card) == (design.name == "Joseph Special")
        if not garage:
            assert_has_its_models_figures(card, design)


def test_the_dice_tables_are_the_scenarios(box):
    (page,) = titled(box, "dice tables")
    for table in (
        "2–3 exit 4 right-hand curve 5–9 straight 10 left-hand curve 11–12 entrance",
        '1 1" 2 1½" 3–4 2" 5 3" 6 3" plus another roll',
        "1 left 2–3 center 4–5 right 6 roll twice more",
        "2 PETRIFIED 3 SCARED 4–5 RATTLED 6–8 COOL 9–10 ANNOYED 11 IRATE 12 BERSERK",
        "2 Stinger 3 Hotshot 4 Mini Sherman 5 Intimidator 6 Vigilante "
        "7 Piranha 8 Security Six 9 Outlander with sidecar "
        "10 Joseph Special 11 Shogun 200 12 referee's choice",
    ):
        assert table in page.text
    for lane, bonus in (("left", 20), ("center", 10), ("right", 0)):
        speeds = [f"{(die + 2) * 10 + bonus} mph" for die in range(1, 7)]
        assert " ".join([lane, *speeds]) in page.text


def test_the_box_gives_the_scenarios_figures(box):
    briefing = titled(box, "briefing")[0].text
    aid = titled(box, "turn aid")[0].text
    assert "$25,000" in briefing and "ours is 60 mph" in briefing
    assert '10" behind the duel 12" ahead' in briefing
    assert '12" ahead of a duellist or 10" behind' in aid
    assert "−2 Firer is Scared" in aid and "−1 Firer is Rattled" in aid


def test_the_procedure_has_its_steps_in_order_and_each_dispositions_figures(box):
    (page,) = titled(box, "the traffic")
    steps = re.findall(r"(\d) (Wake|Pick a \w+|Set its \w+|Move|Fire)\.", page.text)
    played = [step.id for each in procedures("rush-hour").values() for step in each]
    assert [int(number) for number, _ in steps] == list(range(1, len(played) + 1))
    assert [name.split()[-1].lower() for _, name in steps] == played
    rows = re.split("|".join(PENALTIES).upper(), page.text.split("HOW TO READ")[0])
    for row, temper in zip(rows[1:], TEMPERS.values(), strict=True):
        distances = {int(each) for each in re.findall(r'(\d+)"', row)}
        assert distances >= {temper.gives_way, temper.least_range, temper.range} - {0}


def test_the_cards_look_as_they_did():
    car = KIT.rolled.bystanders[0]
    design = KIT.rolled.designs[car.model]
    assert_looks_like("traffic-card", traffic_card(design, car, "X1"), 178)
    assert_looks_like("traffic-deck-card", deck_card(design, car), 244)
    assert_looks_like("blank-traffic-card", blank_card(), 178)


@pytest.mark.parametrize("edition", [1, 2])
def test_the_three_longest_records_fit_one_sheet(edition):
    garage = load_garage(None, Edition("rush-hour", edition))
    cars = sorted(
        garage.cars_in(DUELLISTS),
        key=lambda car: -record_of(car, Owner("A", "red")).measure(PAGE_WIDTH).height,
    )
    kit = rerolled(KIT, duellists=(tuple(cars[:3]), tuple(cars[3:6])))
    pdf = pdf_of(kit, parts="players")
    assert len(titled(pages_of(pdf), "records")) == 2 and page_faults(pdf) == []
