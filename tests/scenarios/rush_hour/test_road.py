"""The road's geometry, and its marks as they are printed in the box."""

import re
from itertools import combinations, pairwise
from math import dist

import pytest
from packs import pdf_of
from readback import pages_of

import kitgen
from kitgen.drawing.shapes import INCH
from kitgen.scenarios.rush_hour.maps.geometry import piece_stretches, point
from kitgen.scenarios.rush_hour.road import BEND, EDGE


@pytest.fixture(scope="module")
def box():
    return pages_of(pdf_of(kitgen.roll("rush-hour", 1), parts="table"))


def middle(mark):
    return sum(x for x, _ in mark.corners) / 4, sum(y for _, y in mark.corners) / 4


def inch_marks(page):
    return [mark for mark in page.find(r"\d+") if round(mark.size) == 14]


@pytest.mark.parametrize("kind", BEND)
def test_a_section_is_20_inches_down_its_center_lane_in_pieces_that_meet(kind):
    course = [point(kind, step / 10, 0) for step in range(201)]
    assert sum(map(dist, course, course[1:])) == pytest.approx(20 * INCH, abs=0.01)
    spans = piece_stretches(kind)
    assert [start for start, _ in spans] + [20] == [0] + [end for _, end in spans]
    for along in (0, 20):
        assert dist(
            point(kind, along, -EDGE), point(kind, along, EDGE)
        ) == pytest.approx(3.25 * INCH)


def test_a_right_hand_curve_bends_right_and_turned_round_is_a_left_hand_one():
    assert point("curve-right", 20, 0)[0] > 0 > point("curve-left", 20, 0)[0]
    spots = [(along, across) for along in (0, 7, 20) for across in (-EDGE, EDGE)]
    for one, other in combinations(spots, 2):
        turned = (
            point("curve-right", 20 - along, -across) for along, across in (one, other)
        )
        assert dist(*turned) == pytest.approx(
            dist(point("curve-left", *one), point("curve-left", *other))
        )


def test_each_section_has_one_straight_whose_marks_run_from_1_to_20_an_inch_apart(box):
    served = []
    for page in (page for page in box if len(page.find(r"SECTIONS .*")) == 2):
        (name,) = {mark.text for mark in page.find(r"SECTIONS .*")}
        served += map(int, re.findall(r"\d+", name))
        marks = {int(mark.text): middle(mark) for mark in inch_marks(page)}
        assert sorted(marks) == list(range(1, 21))
        for piece in (range(1, 11), range(11, 21)):
            assert [
                marks[b][1] - marks[a][1] for a, b in pairwise(piece)
            ] == pytest.approx([INCH] * 9, abs=0.3)
    assert sorted(served) == list(range(1, 22))


def test_a_curve_has_every_mark_on_the_left_shoulder_whichever_way_it_is_driven(box):
    curves = [page for page in box if page.find("LEFT-HAND CURVE →")]
    assert len(curves) == 2
    for page in curves:
        # The pieces lie across the sheet, and each number is upright for its driver.
        heads_right = [
            mark for mark in inch_marks(page) if mark.corners[3][0] > mark.corners[0][0]
        ]
        heads_left = [mark for mark in inch_marks(page) if mark not in heads_right]
        outer, inner = (
            {int(mark.text): middle(mark) for mark in marks}
            for marks in (heads_right, heads_left)
        )
        assert sorted(outer) == sorted(inner) == list(range(1, 21))
        for start, end in piece_stretches("curve-right"):
            for a, b in pairwise(range(start + 1, end + 1)):
                assert outer[b][0] > outer[a][0] and inner[21 - a][0] < inner[21 - b][0]
                assert dist(outer[a], outer[b]) == pytest.approx(1.035 * INCH, abs=1)
                assert dist(inner[21 - a], inner[21 - b]) == pytest.approx(
                    0.965 * INCH, abs=1
                )
                assert outer[a][1] - inner[21 - a][1] == pytest.approx(
                    2.69 * INCH, abs=6
                )
