"""The engine's own trigonometry, boxes and walls agree with plain geometry."""

import math
from random import Random

import pytest

from kitgen.playtester.geometry import DIRECTIONS, Box, bearing
from kitgen.playtester.maneuvers import (
    bend,
    drift,
    pose_after,
    pose_after_fishtail,
    swerve,
)
from kitgen.playtester.walls import Walls

HOUSE = Walls([[(2, -1), (4, -1), (4, 1), (2, 1)]])


def car(pose=(0, 0, 0)):
    return Box(pose, 1, 0.5)


def test_directions_and_bearings_match_the_math_library():
    for heading, (east, south) in enumerate(DIRECTIONS):
        angle = math.radians(heading)
        assert (east, south) == pytest.approx((math.sin(angle), -math.cos(angle)))
        assert bearing(3 * east, 3 * south) == heading


def test_two_boxes_overlap_just_when_an_edge_of_one_enters_the_other():
    random = Random(1)
    for _ in range(400):
        pose = (random.uniform(-1, 1), random.uniform(-1, 1), random.randrange(360))
        corners = car(pose).corners()
        edges = zip(corners, corners[1:] + corners[:1], strict=True)
        entered = any(car().share_crossed(*start, *end) for start, end in edges)
        assert car().overlaps(car(pose)) == entered


def test_the_gap_between_counters():
    assert car().gap(car((0, -3, 0))) == pytest.approx(2)
    assert car().gap(car((0.75, 0.3, 0))) == pytest.approx(0.25)
    assert not car().overlaps(car((0, -1, 0)))


@pytest.mark.parametrize("degrees", [15, 30, 45, 60, 75, 90])
def test_a_bend_keeps_its_inner_rear_corner_where_the_front_corner_was(degrees):
    to_the_right = car(pose_after(car(), bend(degrees)))
    assert to_the_right.heading == degrees
    assert to_the_right.point(-0.5, 0.25) == pytest.approx((0.25, -0.5))
    to_the_left = car(pose_after(car(), bend(-degrees)))
    assert to_the_left.point(-0.5, -0.25) == pytest.approx((-0.25, -0.5))


def test_a_cycle_bends_as_the_front_half_of_a_car_does():
    cycle = Box((0, -0.25, 0), 0.5, 0.5)
    turned = car(pose_after(car(), bend(45)))
    assert pose_after(cycle, bend(45))[:2] == pytest.approx(turned.point(0.25, 0))


def test_the_swerve_of_figure_4_drifts_right_and_bends_left():
    assert pose_after(car(), drift(0.25)) == pytest.approx((0.25, -1, 0))
    swerved = car(pose_after(car(), swerve(-30)))
    assert swerved.heading == 330
    assert swerved.point(-0.5, -0.25) == pytest.approx((0, -0.5))


def test_a_fishtail_holds_a_front_corner_and_swings_the_tail_a_square():
    swung = car(pose_after_fishtail(car(), 15))
    assert swung.point(0.5, 0.25) == pytest.approx((0.25, -0.5))
    assert swung.point(-0.5, -0.25)[0] == pytest.approx(-0.5, abs=0.01)


def test_walls_block_lines_and_counters():
    assert HOUSE.between(0, 0, 6, 0.5)
    assert HOUSE.between(3, 5, 3, 0)
    assert not HOUSE.between(0, 0, 2, 0)
    assert not HOUSE.between(0, 0, 6, 4)
    assert HOUSE.touched(car((1.6, 0, 90))).heading == 0
    assert HOUSE.touched(car((1.6, 0, 0))) is None
    assert HOUSE.clear_run((-1, 1.2, 90), 0.25, 9) == pytest.approx(3)
    assert HOUSE.clear_run((-1, 1.3, 90), 0.25, 9) == 9
