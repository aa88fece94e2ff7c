"""Where things lie on a section of road.

`along` is inches down the center lane, and `across` inches to its right. A section starts at the origin
and heads up the page; results are in points.
"""

from collections.abc import Sequence
from itertools import pairwise, product
from math import radians

from msgspec import Struct

from kitgen.drawing.curves import Steps, arc, polar
from kitgen.drawing.shapes import INCH, Group, Matrix, Point, Shape, moved, place
from kitgen.scenarios.rush_hour.tables import LANES, Kind, Lane
from kitgen.scenarios.rush_hour.timetable import SECTION

LANE, SHOULDER, RAMP_WIDTH, RAMP_LENGTH, CURVE_DEGREES = 0.75, 0.5, 1, 7, 30
LANES_EDGE = len(LANES) * LANE / 2
EDGE = LANES_EDGE + SHOULDER
RAMP_EDGE = EDGE + RAMP_WIDTH
SHOULDER_MIDDLE = LANES_EDGE + 0.22
RADIUS = SECTION / radians(CURVE_DEGREES)
BEND: dict[Kind, int] = {
    "straight": 0,
    "exit": 0,
    "entrance": 0,
    "curve-right": 1,
    "curve-left": -1,
}

Span = tuple[int, int]
WHOLE: Span = (0, SECTION)


def lane_middle(lane: Lane) -> float:
    return (LANES.index(lane) - 1) * LANE


def heading(kind: Kind, along: float) -> float:
    """Degrees clockwise from the way that the section starts."""
    return BEND[kind] * CURVE_DEGREES * along / SECTION


def _circle(kind: Kind, across: float) -> tuple[float, float, float]:
    # A negative radius lets a right-hand curve's angles run from its start, due left of its center.
    center = BEND[kind] * RADIUS
    return center * INCH, 0, (across - center) * INCH


def point(kind: Kind, along: float, across: float) -> Point:
    if not BEND[kind]:
        return across * INCH, -along * INCH
    return polar(*_circle(kind, across), heading(kind, along))


def course(kind: Kind, span: Span, across: float) -> Steps:
    """A line that follows the road."""
    if not BEND[kind]:
        return [point(kind, along, across) for along in span]
    return arc(*_circle(kind, across), heading(kind, span[0]), heading(kind, span[1]))


def band(kind: Kind, span: Span, left: float, right: float) -> Steps:
    return [*course(kind, span, left), *course(kind, (span[1], span[0]), right)]


def on_road(
    shapes: Sequence[Shape], kind: Kind, along: float, across: float, turn: float = 0
) -> Group:
    """Shapes drawn about their origin with the road running up, put in place."""
    return place(shapes, *point(kind, along, across), heading(kind, along) + turn)


def piece_spans(kind: Kind) -> list[Span]:
    """The pieces that a section is printed in. Half a curve is too long for a sheet."""
    return list(
        pairwise((0, 7, 13, SECTION) if BEND[kind] else (0, SECTION // 2, SECTION))
    )


RAMP_SPANS: dict[Kind, Span] = {
    "exit": (SECTION - RAMP_LENGTH, SECTION),
    "entrance": (0, RAMP_LENGTH),
}


def right_edge(kind: Kind, span: Span) -> float:
    """How far across the road reaches anywhere in the span."""
    start, end = RAMP_SPANS.get(kind, (0, 0))
    return RAMP_EDGE if start < span[1] and span[0] < end else EDGE


class View(Struct, frozen=True):
    """Takes a section's shapes into a box that just holds one stretch of it."""

    matrix: Matrix
    width: float
    height: float


def view(kind: Kind, span: Span, turn: float = 0) -> View:
    """The stretch runs up the page, or is turned from there."""
    middle = sum(span) / 2
    turned = place([], 0, 0, turn - heading(kind, middle)).matrix
    spots = product((span[0], middle, span[1]), (-EDGE, right_edge(kind, span)))
    xs, ys = zip(*(moved(point(kind, *spot), turned) for spot in spots), strict=True)
    return View(
        (*turned[:4], -min(xs), -min(ys)),
        round(max(xs) - min(xs), 3),
        round(max(ys) - min(ys), 3),
    )
