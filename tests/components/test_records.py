"""Records and model cards, read back from real PDFs and compared with the vehicles."""

import re

import pytest
from designs import CYCLE, user_file, verdict, weapon
from packs import loose_pdf, page_of
from pagechecks import page_faults, page_texts
from readback import pages_of
from references import assert_looks_like

from kitgen.components.armor import CYCLE_SIDES, SIDES
from kitgen.components.cards import card_grid
from kitgen.components.model_card import model_card
from kitgen.components.record import Player, record
from kitgen.components.records import blank_records, records_page
from kitgen.components.vehicle_counters import vehicle_counter
from kitgen.designs.garage import load_garage
from kitgen.designs.verdicts import inspect_file
from kitgen.drawing.shapes import INCH
from kitgen.layout.box import collecting_overflows
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import PAGE_WIDTH
from kitgen.printing.options import print_options
from kitgen.scenarios.gauntlet import MOTORIST_CARS
from kitgen.scenarios.rush_hour import DUELLISTS

GARAGE = load_garage()
OURS = list(GARAGE.vehicles)
PLAYER = Player("A", "red", "Łucja Nowak", "Driver +2, Gunner +1")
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


@every_vehicle
def test_a_record_has_each_sides_armor_and_a_box_for_each_point(car):
    page = read(record(car, PLAYER))
    for side in sides_of(car):
        tile = page.framed(side.upper())[0]
        points = getattr(car.armor, side)
        assert (tile.text, tile.ticks()) == (f"{side.upper()} {points}", points)


def test_armor_lies_on_the_side_of_the_picture_that_it_guards():
    page = read(record(LOPSIDED, PLAYER))
    left, right, front, back = (
        page.find(side)[0].box for side in ("LEFT", "RIGHT", "FRONT", "BACK")
    )
    # The picture's nose points to the right, so the car's left is toward the top of the page.
    assert left[1] > right[1] and back[0] < left[0] < front[0]


@every_vehicle
def test_a_record_gives_each_weapons_figures_and_boxes(car):
    page = read(record(car, PLAYER))
    for mount in car.mounts:
        place = mount.facing + (", linked" if mount.linked else "")
        name = rf"(?i)(\d+ × )?{re.escape(mount.weapon.name)}, {place}"
        row = page.line_of(page.find(name)[0])
        to_hit = f"{mount.weapon.to_hit}+" if mount.weapon.to_hit else "–"
        assert [mark.text for mark in row.texts[1:3]] == [
            to_hit,
            mount.weapon.damage or "–",
        ]
    start, end = page.find("WEAPON")[0].box[1], page.find("SPEED")[0].box[3]
    mounts = [mount for hull in car.hulls for mount in hull.mounts]
    assert page.within((0, end, 1e4, start)).ticks() == sum(
        m.count * (m.dp + m.shots) for m in mounts
    )


@every_vehicle
def test_a_record_gives_the_figures_for_driving_and_colliding(car):
    page = read(record(car, PLAYER))
    figures = {
        "ACCEL": car.acceleration,
        "TOP": f"{car.top_speed:g}",
        "HC": car.handling,
        "DM": car.damage_modifier,
    }
    for label, value in figures.items():
        assert f"{label} {value}" in [tile.text for tile in page.framed(label)]
    assert f"${car.cost:,} {car.weight:,} lb" in page.text
    assert (
        page.line_of(page.find("PLANT")[0], 3).within((330, 0, 1e4, 1e4)).ticks()
        == car.plant_dp
    )
    speeds = {mark.text for mark in page.texts}
    assert {str(speed) for speed in range(0, int(car.top_speed) + 1, 5)} <= speeds


def test_what_a_part_does_shows_on_the_record():
    page = read(record(LOPSIDED, PLAYER))
    launcher = page.line_of(page.find("Rocket launcher, left")[0])
    assert launcher.ticks() == (2 + 1) + (10 + 10)
    assert (
        "drains 2 power units" in page.text
        and f"POWER UNITS: {LOPSIDED.power_units}" in page.text
    )
    status = page.within(
        (page.find("ACCEL")[0].box[0] - 12, page.find("WEAPON")[0].box[3], 1e4, 1e4)
    )
    assert status.ticks() == 2 * 3 + LOPSIDED.plant_dp + 4 * LOPSIDED.tire_dp + 4 * 7


@every_vehicle
def test_a_model_card_is_complete_for_combat(car):
    text = read(card_grid([model_card(car)], 2)).text.replace("\u00a0", " ")
    for side in sides_of(car):
        assert re.search(rf"\b{side[0].upper()} {getattr(car.armor, side)}\b", text)
    assert (
        f"HC {car.handling} ACCEL {car.acceleration} TOP {car.top_speed:g} DM {car.damage_modifier}"
        in text
    )
    assert (
        f"{car.weight:,} lb" in text
        and f"plant {car.plant_dp}" in text
        and "HANDLING 7 6" in text
    )
    for mount in car.mounts:
        assert mount.weapon.name.lower() in text.lower()
        assert (
            not mount.weapon.to_hit
            or f"{mount.weapon.to_hit}+ {mount.weapon.damage}" in text
        )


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
    assert f"DM {modifier} SIZE, SIDE/END {size}" in text


@pytest.mark.parametrize(
    "pool",
    [GARAGE.cars_in(DUELLISTS), GARAGE.cars_in(MOTORIST_CARS)],
    ids=["duellist", "gauntlet"],
)
def test_any_three_dealt_cars_fit_one_page_at_full_size(pool):
    cars = sorted(
        pool,
        key=lambda car: -record(car, PLAYER).measure(PAGE_WIDTH).height,
    )
    page = records_page(
        Booklet("Test"), "A", cars[:3], "red", PLAYER.driver, PLAYER.skills
    )
    pdf = loose_pdf("Test", [page], print_options({}))
    assert page_faults(pdf) == []
    assert page_texts(pdf)[0].count(PLAYER.driver) == 3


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
        page = records_page(Booklet("Test"), "A", [car], "red")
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
    assert_looks_like("record", record(LOPSIDED, PLAYER), PAGE_WIDTH)
    assert_looks_like("blank-record", record(None, Player()), PAGE_WIDTH)
    assert_looks_like(
        "model-card", model_card(GARAGE.vehicle("Outlander"), "red", "9"), 268
    )


def test_a_later_books_weapon_has_a_row_to_fill_in():
    pasted = (
        "Gasser - Luxury, hvy. suspension, 200 cid engine, 4 solid tires, driver, Gauss Gun Front. "
        "Armor: F42, L21, R21, B10, T12, U21. Acceleration 5, top speed 90, HC 3, 5,142 lbs., $24,315."
    )
    page = read(record(inspect_file(user_file(pasted))[0][0].vehicle, PLAYER))
    assert page.line_of(page.find("Gauss Gun Front")[0]).ticks() == 5 + 25
    assert "· 200 cid engine · solid tires" in page.text
