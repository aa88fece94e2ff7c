from itertools import pairwise
from math import atan2, degrees, dist

import pytest
from packs import loose_pdf
from pagechecks import page_faults, page_texts

from kitgen.components.aids import marker_counter, play_aids
from kitgen.components.gauges import gauge_corners, range_ruler, turning_gauge
from kitgen.drawing.shapes import INCH, Lines, Rect, Text
from kitgen.printing.options import print_options


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_play_aids_take_one_clean_sheet(paper):
    markers = {
        "smoke": 14,
        "oil": 7,
        "paint": 7,
        "mine": 7,
        "spike": 7,
        "debris": 10,
        "obstacle": 4,
    }
    pdf = loose_pdf("Test", [play_aids(markers)], print_options({"paper": paper}))
    assert len(page_texts(pdf)) == 1
    assert page_faults(pdf) == []


def test_each_corner_of_the_gauge_bends_as_its_label_says():
    corners = gauge_corners()
    texts = [shape for shape in turning_gauge().shapes if isinstance(shape, Text)]
    found = set()
    for before, corner, after in zip(
        [corners[-1], *corners], corners, [*corners[1:], corners[0]], strict=False
    ):
        headings = [
            degrees(atan2(b[1] - a[1], b[0] - a[0]))
            for a, b in ((before, corner), (corner, after))
        ]
        bend = round((headings[1] - headings[0]) % 360, 6)
        labels = sorted(texts, key=lambda text: dist((text.x, text.y), corner))[:2]
        assert {label.text for label in labels} == {f"{bend:g}°", f"D{bend / 15:g}"}
        assert dist(corner, after) >= INCH - 1e-6
        found.add(bend)
    assert found == {15, 30, 45, 60, 75, 90}


def test_the_ruler_is_ticked_in_true_quarter_inches():
    ruler = range_ruler(0)
    ticks = next(shape for shape in ruler.shapes if isinstance(shape, Lines))
    assert [x for x, *_ in ticks.segments] == list(range(18, int(ruler.width), 18))


def test_the_gauges_steps_are_as_deep_as_the_drifts_that_they_name():
    outline, *marks = turning_gauge().shapes
    for label, depth in (('DRIFT ¼" · D1', 0.25), ('STEEP ½" · D3', 0.5)):
        text = next(mark for mark in marks if getattr(mark, "text", "") == label)
        ends = {
            (round(text.x + way * INCH / 2, 6), round(1 + depth * INCH, 6))
            for way in (-1, 1)
        }
        assert ends <= {(round(x, 6), round(y, 6)) for x, y in outline.steps}


@pytest.mark.parametrize("first", [0, 7, 14])
def test_the_rulers_bands_give_the_range_modifiers(first):
    shapes = range_ruler(first).shapes
    bands = [
        (band, name.text) for band, name in pairwise(shapes) if isinstance(band, Rect)
    ]
    for inch in range(7):
        (name,) = [
            name
            for band, name in bands
            if band.x < (inch + 0.5) * INCH < band.x + band.width
        ]
        reach = first + inch
        assert name == (
            "POINT-BLANK +4"
            if reach < 1
            else "NO PENALTY"
            if reach < 4
            else f"−{reach // 4} TO HIT"
        )


@pytest.mark.parametrize(
    ("kinds", "inches"),
    [
        ("smoke oil paint wreck", (1, 0.5)),
        ("mine spike", (0.5, 0.5)),
        ("debris obstacle", (0.5, 0.25)),
    ],
)
def test_markers_have_their_true_size(kinds, inches):
    assert {
        (piece.width / INCH, piece.height / INCH)
        for piece in map(marker_counter, kinds.split())
    } == {inches}
