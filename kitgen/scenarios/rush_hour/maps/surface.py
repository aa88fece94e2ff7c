"""Draws a stretch of freeway: its surface, its grid and its ramp.

A `detailed` road is at true scale. A small map has a coarser grid and bolder lines.
"""

from collections.abc import Sequence

from kitgen.drawing.colors import (
    ASPHALT,
    FINE_GRID,
    GREEN,
    GREY,
    INCH_GRID,
    INK,
    VERGE,
    WHITE,
    YELLOW,
    Color,
)
from kitgen.drawing.shapes import Group, Lines, Path, Point, Rect, Shape, Text, place
from kitgen.scenarios.rush_hour.maps.geometry import band, course, point, right_edge
from kitgen.scenarios.rush_hour.road import (
    BEND,
    EDGE,
    LANE,
    LANES_EDGE,
    RAMP_EDGE,
    RAMP_LENGTH,
    RAMP_STRETCHES,
    Stretch,
)
from kitgen.scenarios.rush_hour.tables import SectionKind

STRAIGHT_TINTS = ("#fbeeb8", "#d3e6f7", "#dcefd2")
"""The box's three straights take turns. The timetable uses their shoulders' colors."""
ARROW = Path(
    [(0, -20), (11, -3), (3.5, -3), (3.5, 18), (-3.5, 18), (-3.5, -3), (-11, -3)],
    WHITE,
    INK,
    0.8,
)
"""An exit's arrow has an outline, which is all that low ink keeps."""

_CURVE_TINT = "#f9e2e7"
_RAIL = EDGE - 0.05
_RAMP_FAR = RAMP_EDGE - 0.125
_RAMP_NEAR = _RAMP_FAR - LANE

Segment = tuple[float, float, float, float]


def tint(number: int, kind: SectionKind) -> Color:
    """Give the color of the shoulders of the piece that is laid for a section."""
    if BEND[kind]:
        return _CURVE_TINT
    return STRAIGHT_TINTS[(number - 1) % len(STRAIGHT_TINTS)]


def _stroke(steps: Sequence[tuple[float, ...]], color: Color, width: float) -> Path:
    return Path(steps, None, color, width, closed=False)


def _dashes(
    kind: SectionKind, stretch: Stretch, across: float, half_length: float
) -> list[Segment]:
    """Lay a dash along the road in the middle of every inch."""
    dashes = []
    for inch in range(*stretch):
        start = point(kind, inch + 0.5 - half_length, across)
        end = point(kind, inch + 0.5 + half_length, across)
        dashes.append((*start, *end))
    return dashes


def _grid(
    kind: SectionKind, stretch: Stretch, left: float, right: float, *, detailed: bool
) -> list[Shape]:
    start, end = stretch
    quarters = range(start * 4, end * 4 + 1, 1 if detailed else 4)
    rungs = [
        (*point(kind, quarter / 4, left), *point(kind, quarter / 4, right))
        for quarter in quarters
    ]
    if not detailed:
        return [Lines(rungs, INCH_GRID, 0.8)]
    lengthwise = [
        _stroke(course(kind, stretch, left + quarter / 4), FINE_GRID, 0.3)
        for quarter in range(1, round(4 * (right - left)))
    ]
    return [
        *lengthwise,
        Lines(rungs[1::2], FINE_GRID, 0.3),
        Lines(rungs[2::4], INCH_GRID, 0.4),
        Lines(rungs[::4], GREY, 0.45),
    ]


def _on_ramp(kind: SectionKind, *spots: Point) -> list[Point]:
    """Place spots given as inches from where a ramp meets the road, and across."""
    start, end = RAMP_STRETCHES[kind]
    if kind == "exit":
        return [point(kind, start + along, across) for along, across in spots]
    return [point(kind, end - along, across) for along, across in spots]


def _ramp_signs(kind: SectionKind) -> list[Shape]:
    middle = _RAMP_FAR - LANE / 2
    arrow_at, sign_at = _on_ramp(kind, (4.8, middle), (6.1, middle))
    sign = (
        Rect(-43, -11, 86, 22, GREEN, INK, 0.5, 3),
        Text(0, 4.3, kind.upper(), 12, "display", WHITE, "middle"),
    )
    return [place([ARROW], *arrow_at), place(sign, *sign_at, -90)]


def _ramp_hatching(kind: SectionKind) -> list[Segment]:
    """Stripe the wedge between a ramp and the right lane, three times to the inch."""
    stripes = []
    for third in range(13, 3 * RAMP_LENGTH):
        inner = (third / 3, LANES_EDGE)
        outer = ((third + 1) / 3, _RAMP_NEAR)
        start, end = _on_ramp(kind, inner, outer)
        stripes.append((*start, *end))
    return stripes


def ramp(kind: SectionKind, *, detailed: bool) -> list[Shape]:
    """Draw an exit or an entrance, which takes the place of the right shoulder."""
    stretch = RAMP_STRETCHES[kind]
    weight = 1 if detailed else 2
    end = RAMP_LENGTH
    far_side = _on_ramp(kind, (0, LANES_EDGE), (4, _RAMP_FAR), (end, _RAMP_FAR))
    near_side = _on_ramp(kind, (end, _RAMP_NEAR), (4.6, _RAMP_NEAR), (3, LANES_EDGE))
    wedge = [*near_side, *_on_ramp(kind, (end, LANES_EDGE))]
    edge = _on_ramp(kind, (0, EDGE), (3.35, RAMP_EDGE), (end, RAMP_EDGE))
    off_road = _on_ramp(kind, (3.35, RAMP_EDGE + 0.01), (-0.01, RAMP_EDGE + 0.01))
    mouth = _on_ramp(kind, (0, LANES_EDGE + 0.02), (3, LANES_EDGE + 0.02))
    rail = _on_ramp(kind, (0, _RAIL), (3.36, RAMP_EDGE - 0.05), (end, RAMP_EDGE - 0.05))
    shapes: list[Shape] = [
        Path(band(kind, stretch, LANES_EDGE - 0.03, RAMP_EDGE), VERGE),
        Path([*far_side, *near_side], ASPHALT),
        *_grid(kind, stretch, LANES_EDGE, RAMP_EDGE, detailed=detailed),
        Path([*edge[:2], *off_road], WHITE),
        _stroke(edge, INK, 0.4 * weight),
        Path(mouth, None, GREY, 1.3 * weight, closed=False, dash=(14, 14)),
        Lines(_ramp_hatching(kind), YELLOW, 1.8 * weight),
        _stroke(far_side, YELLOW, 1.8 * weight),
        _stroke(wedge, YELLOW, 1.8 * weight),
        _stroke(rail, GREY, 1.4),
        Path(rail, None, INK, 4.5, closed=False, dash=(0, 34, 3, 35)),
    ]
    if detailed:
        shapes += _ramp_signs(kind)
    return shapes


def surface(
    kind: SectionKind,
    stretch: Stretch,
    shoulder: Color = STRAIGHT_TINTS[0],
    *,
    detailed: bool,
) -> Group:
    """Draw the road. Both sides are marked alike, so a curve can be turned round."""
    weight = 1 if detailed else 2
    grid_edge = EDGE if detailed else LANES_EDGE
    shapes: list[Shape] = [
        Path(band(kind, stretch, -EDGE, EDGE), shoulder, INK, 0.4 * weight),
        Path(band(kind, stretch, -LANES_EDGE, LANES_EDGE), ASPHALT),
        *_grid(kind, stretch, -grid_edge, grid_edge, detailed=detailed),
    ]
    for side in (-1, 1):
        shapes += [
            _stroke(course(kind, stretch, side * LANES_EDGE), YELLOW, 1.8 * weight),
            _stroke(course(kind, stretch, side * _RAIL), GREY, 1.4),
            Lines(_dashes(kind, stretch, side * LANE / 2, 0.2), GREY, 1.3 * weight),
            Lines(_dashes(kind, stretch, side * _RAIL, 0.02), INK, 4.5),
        ]
    if right_edge(kind, stretch) > EDGE:
        shapes += ramp(kind, detailed=detailed)
    return Group(shapes)
