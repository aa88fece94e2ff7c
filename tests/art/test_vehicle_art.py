from itertools import combinations
from typing import get_args

import pytest
from designs import CYCLE, verdict, weapon
from pagechecks import page_images
from PIL import ImageChops, ImageStat

from kitgen.art.markers import MARKER_SIZES, marker, rubble
from kitgen.art.vehicles import counter_size, vehicle_art
from kitgen.designs.garage import load_garage
from kitgen.drawing.shapes import Page, place
from kitgen.game.catalogue import our_parts
from kitgen.game.design import Nose
from kitgen.game.parts import Facing
from kitgen.writers.pdf import write_pdf

GARAGE = load_garage()
PPI = 144
PARTS = our_parts()
TRIKES = [
    f"{way}{body.name}"
    for body in PARTS.body
    if body.kind == "trike"
    for way in ("", "reversed ")
]
CARS = [body.name for body in PARTS.body if body.kind == "car"] + TRIKES


def pictures(arts):
    """In greyscale, each in the middle of a 200-point square."""
    return page_images(
        write_pdf(
            [Page(200, 200, [place([art], 100, 100)]) for art in arts], "Test"
        ).content,
        PPI,
    )


def overhang(picture, size):
    left, top, right, bottom = (
        edge * 72 / PPI - 100 for edge in ImageChops.invert(picture).getbbox()
    )
    return max(max(-left, right) - size[0] / 2, max(-top, bottom) - size[1] / 2)


def differing_points(first, second):
    changed = ImageChops.difference(first, second).point(lambda level: level > 50)
    return ImageStat.Stat(changed).sum[0] * (72 / PPI) ** 2


def test_every_vehicle_stays_on_its_counter():
    arms = [
        weapon(kind, facing, 2) for kind in ("FT", "ATG") for facing in get_args(Facing)
    ]
    armed = [
        verdict(
            body=body,
            weapons=arms,
            gear=["ramplate", "spoiler"],
            look={"nose": nose, "tail": "fins"},
        )
        for body in CARS
        for nose in get_args(Nose)
    ]
    armed.append(
        verdict(
            **CYCLE, weapons=arms, sidecar={"body": "heavy sidecar", "weapons": arms}
        )
    )
    vehicles = [*GARAGE.vehicles, *(each.vehicle for each in armed)]
    drawn = zip(
        vehicles, pictures(vehicle_art(car, "red") for car in vehicles), strict=True
    )
    assert [
        (car.name, car.body)
        for car, picture in drawn
        if overhang(picture, counter_size(car)) > 0.5
    ] == []


def test_any_two_models_differ_in_greyscale_even_in_one_paint():
    cars = list(GARAGE.vehicles)
    drawn = zip(cars, pictures(vehicle_art(car, "yellow") for car in cars), strict=True)
    alike = [
        (a.name, b.name)
        for (a, one), (b, other) in combinations(drawn, 2)
        if differing_points(one, other) < 60
    ]
    assert alike == []


def test_each_trike_has_a_picture_of_its_own():
    drawn = pictures(
        vehicle_art(verdict(body=body).vehicle, "yellow") for body in ("sedan", *TRIKES)
    )
    assert min(differing_points(*pair) for pair in combinations(drawn, 2)) > 20


def test_only_a_car_with_a_ramplate_is_drawn_with_one():
    fits = ([], ["ramplate"], ["fake ramplate"])
    cars = [
        verdict(gear=gear, weapons=[], look={"nose": "ram"}).vehicle for gear in fits
    ]
    bare, real, fake = pictures(vehicle_art(car, "yellow") for car in cars)
    assert differing_points(bare, real) > 20
    assert differing_points(real, fake) == 0


def test_each_type_and_facing_of_weapon_shows():
    kinds = {part.look: part.name for part in PARTS.weapon}.values()
    fits = [
        [],
        *([weapon(kind, "front")] for kind in kinds),
        *([weapon("RL", side)] for side in ("back", "left", "right", "turret")),
    ]
    drawn = pictures(
        vehicle_art(verdict(weapons=fit).vehicle, "yellow") for fit in fits
    )
    assert min(differing_points(*pair) for pair in combinations(drawn, 2)) > 4


@pytest.mark.parametrize("kind", MARKER_SIZES)
def test_a_marker_stays_on_its_counter(kind):
    drawn = pictures(marker(kind, variant) for variant in range(8))
    assert max(overhang(picture, MARKER_SIZES[kind]) for picture in drawn) <= 0.5


@pytest.mark.parametrize("size", [(144, 144), (144, 36), (9, 190)])
def test_rubble_fills_the_size_asked_for(size):
    [picture] = pictures([rubble(*size)])
    assert abs(overhang(picture, size)) <= 1
