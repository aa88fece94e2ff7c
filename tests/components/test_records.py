"""Records and model cards, read back from PDFs and compared with the vehicles."""

import re
from functools import cache

import pytest
from designs import CYCLE, user_file, verdict, weapon
from packs import loose_pdf, page_of
from pagechecks import SMALLEST_TICK, page_faults, page_texts
from readback import pages_of
from references import assert_looks_like

from kitgen.components.armor_plan import CYCLE_SIDES, SIDES
from kitgen.components.cards import card_grid
from kitgen.components.model_card import model_card
from kitgen.components.record import Owner, blank_record, record
from kitgen.components.records import blank_records, records_page
from kitgen.components.vehicle_counters import vehicle_counter
from kitgen.designs.garage import load_garage
from kitgen.designs.verdicts import inspect_file
from kitgen.drawing.shapes import INCH
from kitgen.game.rules.weapons import weapon_play
from kitgen.layout.box import collecting_overflows
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import PAGE_WIDTH
from kitgen.printing.options import print_options
from kitgen.scenarios.gauntlet import MOTORIST_CARS
from kitgen.scenarios.rush_hour import DUELLISTS

GARAGE = load_garage()
OURS = list(GARAGE.vehicles)
OWNER = Owner("A", "red", "Łucja Nowak", {"Driver": 2, "Gunner": 1})
# No two sides are alike, so that no swap can pass.
LOPSIDED = verdict(
    armor={"front": 31, "right": 17, "left": 23, "back": 12, "top": 4, "under": 9},
    weapons=[
        weapon("MG", "front", 2, True),
        weapon("RL", "left") | {"magazines": 1},
        weapon("laser", "back"),
    ],
    gear=[{"type": "wheelguard", "points": 7}],
    crew=["driver", "gunner"],
).vehicle
every_vehicle = pytest.mark.parametrize(
    "car", [*OURS, LOPSIDED], ids=lambda car: car.name
)


def read(box):
    (page,) = pages_of(page_of(box))
    return page


def sides_of(car):
    return CYCLE_SIDES if car.is_cycle else SIDES


def ticks_after(page, label):
    """Count the boxes that are drawn between a label and the next label."""
    labels = [
        mark for mark in page.texts if mark.text.isupper() and mark.text.isalpha()
    ]
    later = [mark.order for mark in labels if mark.order > label.order]
    end = min(later, default=10**6)
    return sum(shape.ticks for shape in page.shapes if label.order < shape.order < end)


def weapon_row(page, mount):
    """Give the texts of a mount's row, from its first to-hit number on."""
    count = f"{mount.count} × " if mount.count > 1 else ""
    place = mount.facing + (", linked" if mount.linked else "")
    name = f"{count}{mount.weapon.name} {place}".lower()
    table = page.text[page.text.index("SHOTS") :].lower()
    return table[table.index(name) + len(name) :].split()


@cache
def record_of(car):
    return read(record(car, OWNER))


@every_vehicle
def test_a_record_has_a_box_for_each_point_of_armor_tires_and_plant(car):
    page = record_of(car)
    for side in sides_of(car):
        points = getattr(car.armor, side)
        assert f"{side.upper()} {points} " in page.text
        assert ticks_after(page, page.find(side.upper())[0]) == points
    tires = [dp for hull in car.hulls for _, dp in hull.tire_positions]
    assert sorted(ticks_after(page, mark) for mark in page.find("TIRE")) == sorted(
        tires
    )
    assert ticks_after(page, page.find("PLANT")[0]) == car.plant_dp


@every_vehicle
def test_a_record_is_legible(car):
    page = record_of(car)
    assert min(mark.size for mark in page.texts if mark.box[1] > 45) > 7.98
    assert min(s.box[3] - s.box[1] for s in page.shapes if s.ticks) >= SMALLEST_TICK


def test_armor_lies_on_the_side_of_the_picture_that_it_guards():
    page = read(record(LOPSIDED, OWNER))
    left, right, front, back = (
        page.find(side)[0].box for side in ("LEFT", "RIGHT", "FRONT", "BACK")
    )
    # The nose points to the right, so the car's left is toward the top of the page.
    assert left[1] > right[1] and back[0] < left[0] < front[0]


@every_vehicle
def test_a_record_works_skill_and_computer_into_each_weapons_to_hit(car):
    page = record_of(car)
    computer = max([item.to_hit for item in car.gear], default=0)
    for mount in car.mounts:
        needed = mount.weapon.to_hit
        expected = f"{needed - OWNER.skills['Gunner'] - computer}+" if needed else "–"
        assert weapon_row(page, mount)[0] == expected
    mounts = [mount for hull in car.hulls for mount in hull.mounts]
    table = page.within((0, 0, 1e4, page.find("WEAPON")[0].box[1]))
    assert table.ticks() == sum(m.count * (m.dp + m.shots) for m in mounts)


@pytest.mark.parametrize(
    ("gear", "skills", "needed"),
    [
        ([], {"Gunner": 0}, ["7+", "7+"]),
        ([], {"Driver": 2}, ["10+", "7+"]),
        (["targeting computer"], {"Gunner": 2}, ["4+", "7+"]),
        (["targeting computer", "hi-res computer"], {"Gunner": 0}, ["5+", "6+"]),
    ],
)
def test_each_seat_has_its_own_skill_and_computer(gear, skills, needed):
    car = verdict(
        weapons=[weapon("MG", "front")], gear=gear, crew=["driver", "gunner"]
    ).vehicle
    page = read(record(car, Owner("A", skills=skills)))
    assert weapon_row(page, car.mounts[0])[:3] == [*needed, "1d"]


@every_vehicle
def test_a_record_gives_the_figures_for_driving_and_colliding(car):
    page = record_of(car)
    figures = {
        "ACCEL": car.acceleration,
        "TOP MPH": f"{car.top_speed:g}",
        "HC": car.handling,
        "DM": car.damage_modifier,
    }
    for label, value in figures.items():
        assert f"{label} {value}" in [tile.text for tile in page.framed(label)]
    assert f"${car.cost:,} · {car.weight:,} lb" in page.text


def test_what_a_part_does_shows_on_the_record():
    page = record_of(LOPSIDED)
    assert "2 power units each" in page.text
    assert f"POWER UNITS {LOPSIDED.power_units}" in page.text
    assert [ticks_after(page, mark) for mark in page.find("DRIVER")[:1]] == [3]
    guards = page.find(".* GUARD")
    assert len(guards) == 4
    salamander = GARAGE.vehicle("Salamander")
    flame = weapon_play(salamander.mounts[1].weapon)
    text = record_of(salamander).text
    assert f"fire modifier {flame.fire_modifier}" in text and "smoke" in text
    assert "FIREPROOF ARMOR no fire" in text
    assert "lasers do half" in record_of(GARAGE.vehicle("Gadfly")).text


def test_body_armor_has_its_boxes():
    page = read(record(OURS[0], Owner("A", body_armor=6)))
    (label,) = page.find("BODY ARMOR")
    assert ticks_after(page, label) == 6


@every_vehicle
def test_a_model_card_is_complete_for_combat(car):
    text = read(card_grid([model_card(car)], 2)).text.replace("\u00a0", " ")
    for side in sides_of(car):
        assert re.search(rf"\b{side[0].upper()} {getattr(car.armor, side)}\b", text)
    driving = f"HC {car.handling} ACCEL {car.acceleration} TOP {car.top_speed:g}"
    assert f"{driving} DM {car.damage_modifier}" in text
    assert f"{car.weight:,} lb" in text and f"plant {car.plant_dp}" in text
    computer = max([item.to_hit for item in car.gear], default=0)
    for mount in car.mounts:
        assert mount.weapon.name.lower() in text.lower()
        if mount.weapon.to_hit:
            assert f"{mount.weapon.to_hit - computer}+ {mount.weapon.damage}" in text
    for kind, _ in car.armor_layers:
        assert kind == "plastic" or f"{kind.upper()} ARMOR" in text


@pytest.mark.parametrize(
    ("name", "modifier", "size"),
    [
        ("Shogun 100", "1/3", "−2/−3"),
        ("Killer Kart", "2/3", "−1/−2"),
        ("Hotshot", "1", "0/−1"),
    ],
)
def test_damage_and_size_modifiers_are_the_rulebooks(name, modifier, size):
    text = read(card_grid([model_card(GARAGE.vehicle(name))], 2)).text.replace(
        "\u00a0", " "
    )
    assert f"DM {modifier} SIZE SIDE/END {size}" in text


@pytest.mark.parametrize(
    "pool",
    [GARAGE.cars_in(DUELLISTS), GARAGE.cars_in(MOTORIST_CARS)],
    ids=["duellist", "gauntlet"],
)
def test_any_three_dealt_cars_fit_one_page_at_full_size(pool):
    cars = sorted(
        pool,
        key=lambda car: -record(car, OWNER).measure(PAGE_WIDTH).height,
    )
    page = records_page(Booklet("Test"), cars[:3], OWNER)
    pdf = loose_pdf("Test", [page], print_options({}))
    assert page_faults(pdf) == []
    assert page_texts(pdf)[0].count(OWNER.name) == 3


def test_a_monstrous_design_is_shrunk_whole_and_reported():
    armor = dict.fromkeys(SIDES, 999)
    arms = [
        weapon(part.name, "turret", 12, True) for part in list(GARAGE.parts.weapon)[:16]
    ]
    monster = {
        "name": "W" * 60,
        "weapons": arms,
        "armor": armor,
        "crew": ["passenger"] * 12,
    }
    car = verdict(
        **monster | CYCLE,
        sidecar={"body": "heavy sidecar", "weapons": arms, "armor": armor},
    ).vehicle
    with collecting_overflows() as overflows:
        page = records_page(Booklet("Test"), [car], OWNER)
    text = " ".join(
        page_texts(loose_pdf("Test", [page], print_options({})))[0].lower().split()
    )
    assert len(overflows) == 1
    assert [
        mount
        for mount in car.mounts
        if mount.weapon.name.lower().split()[0] not in text
    ] == []


@pytest.mark.parametrize("gunner", [True, False])
def test_the_blank_form_has_a_gunner_only_if_asked(gunner):
    pdf = loose_pdf("Test", [blank_records(Booklet("Test"), gunner)], print_options({}))
    assert page_faults(pdf) == []
    assert page_texts(pdf)[0].count("GUNNER") == (3 if gunner else 0)


def test_counters_have_their_true_size_and_a_wreck_behind():
    for name, width in (
        ("Hotshot", INCH),
        ("Shogun 100", INCH / 2),
        ("Outlander", INCH / 2),
    ):
        counter = vehicle_counter(GARAGE.vehicle(name), "red", "7")
        assert (counter.width, counter.height, bool(counter.back)) == (
            width,
            INCH / 2,
            True,
        )


def test_the_pictures_of_a_record_and_a_model_card():
    assert_looks_like("record", record(LOPSIDED, OWNER), PAGE_WIDTH)
    assert_looks_like("blank-record", blank_record(), PAGE_WIDTH)
    assert_looks_like(
        "model-card", model_card(GARAGE.vehicle("Outlander"), "red", "9"), 268
    )


def test_a_later_books_parts_are_blanks_and_get_no_boxes():
    pasted = (
        "Gasser - Luxury, hvy. suspension, 200 cid engine, 4 solid tires, driver, "
        "Gauss Gun Front. Armor: F42, L21, R21, B10, T12, U21. "
        "Acceleration 5, top speed 90, HC 3, 5,142 lbs., $24,315."
    )
    page = read(record(inspect_file(user_file(pasted))[0][0].vehicle, OWNER))
    assert page.line_of(page.find("Gauss Gun Front")[0]).ticks() == 0
    assert ticks_after(page, page.find("PLANT DP")[0]) == 0
    assert "· 200 cid engine · solid tires" in page.text
