"""Where things are drawn on a section of road.

`along` is inches down the center lane, and `across` inches to its right. A section
starts at the origin and heads up the page. Results are in points.
"""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from kitgen.drawing.curves import Steps, arc, polar
from kitgen.drawing.shapes import INCH, Group, Matrix, Point, Shape, moved, place
from kitgen.scenarios.rush_hour.road import (
    BEND,
    CURVE_DEGREES,
    EDGE,
    LANES_EDGE,
    RADIUS,
    RAMP_EDGE,
    RAMP_STRETCHES,
    SECTION,
    Stretch,
)
from kitgen.scenarios.rush_hour.tables import SectionKind

SHOULDER_MIDDLE = LANES_EDGE + 0.22
"""Writing on a shoulder is centered here, a little away from the rail."""


def heading(kind: SectionKind, along: float) -> float:
    """Give the degrees by which the road has turned clockwise within its section."""
    return BEND[kind] * CURVE_DEGREES * along / SECTION


def _circle(kind: SectionKind, across: float) -> tuple[float, float, float]:
    """Give the center and the radius of a line round a curve.

    A right-hand curve gets a negative radius, so that its angles run from its start.
    """
    center = BEND[kind] * RADIUS
    return center * INCH, 0, (across - center) * INCH


def point(kind: SectionKind, along: float, across: float) -> Point:
    if not BEND[kind]:
        return across * INCH, -along * INCH
    return polar(*_circle(kind, across), heading(kind, along))


def course(kind: SectionKind, stretch: Stretch, across: float) -> Steps:
    """Trace a line that follows the road."""
    start, end = stretch
    if not BEND[kind]:
        return [point(kind, start, across), point(kind, end, across)]
    return arc(*_circle(kind, across), heading(kind, start), heading(kind, end))


def band(kind: SectionKind, stretch: Stretch, left: float, right: float) -> Steps:
    """Trace the outline of the road between two lines that follow it."""
    start, end = stretch
    return [*course(kind, (start, end), left), *course(kind, (end, start), right)]


def on_road(
    shapes: Sequence[Shape],
    kind: SectionKind,
    along: float,
    across: float,
    turn: float = 0,
) -> Group:
    """Put shapes in place that were drawn about the origin with the road running up."""
    x, y = point(kind, along, across)
    return place(shapes, x, y, heading(kind, along) + turn)


def piece_stretches(kind: SectionKind) -> list[Stretch]:
    """List the pieces in which a section is printed. Half a curve fits no sheet."""
    if BEND[kind]:
        return list(pairwise((0, 7, 13, SECTION)))
    return list(pairwise((0, SECTION // 2, SECTION)))


def right_edge(kind: SectionKind, stretch: Stretch) -> float:
    """Give how far to the right the road reaches anywhere in a stretch."""
    start, end = stretch
    ramp_start, ramp_end = RAMP_STRETCHES.get(kind, (0, 0))
    if ramp_start < end and start < ramp_end:
        return RAMP_EDGE
    return EDGE


class Framing(Struct, frozen=True):
    """This takes a section's shapes into a box that just holds one stretch of it."""

    matrix: Matrix
    width: float
    height: float


def framing(kind: SectionKind, stretch: Stretch, turn: float = 0) -> Framing:
    """Frame a stretch so that it runs up the page, or is turned from there."""
    start, end = stretch
    middle = (start + end) / 2
    turned = place([], 0, 0, turn - heading(kind, middle)).matrix
    outline = [
        moved(point(kind, along, across), turned)
        for along in (start, middle, end)
        for across in (-EDGE, right_edge(kind, stretch))
    ]
    left = min(x for x, _ in outline)
    top = min(y for _, y in outline)
    width = max(x for x, _ in outline) - left
    height = max(y for _, y in outline) - top
    return Framing((*turned[:4], -left, -top), round(width, 3), round(height, 3))
