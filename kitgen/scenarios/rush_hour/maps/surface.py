"""Draws a stretch of freeway: its surface, its grid and its ramp."""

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
from kitgen.scenarios.rush_hour.maps import geometry
from kitgen.scenarios.rush_hour.maps.geometry import (
    EDGE,
    LANE,
    LANES_EDGE,
    RAMP_EDGE,
    Span,
    band,
    course,
    point,
)
from kitgen.scenarios.rush_hour.tables import Kind

STRAIGHT_TINTS = ("#fbeeb8", "#d3e6f7", "#dcefd2")
"""The box has three straights, which take turns. Their shoulders and the timetable share these colors."""
_CURVE_TINT = "#f9e2e7"
_RAIL = EDGE - 0.05
ARROW = Path(
    [(0, -20), (11, -3), (3.5, -3), (3.5, 18), (-3.5, 18), (-3.5, -3), (-11, -3)],
    WHITE,
    INK,
    0.8,
)
"""It has an outline, which is all that low ink keeps."""


def tint(number: int, kind: Kind) -> Color:
    return (
        _CURVE_TINT
        if geometry.BEND[kind]
        else STRAIGHT_TINTS[(number - 1) % len(STRAIGHT_TINTS)]
    )


def _dashes(
    kind: Kind, span: Span, across: float, half: float
) -> list[tuple[float, float, float, float]]:
    """One in the middle of every inch."""
    middles = (inch + 0.5 for inch in range(*span))
    return [
        (*point(kind, at - half, across), *point(kind, at + half, across))
        for at in middles
    ]


def _grid(
    kind: Kind, span: Span, left: float, right: float, *, detailed: bool
) -> list[Shape]:
    steps = range(span[0] * 4, span[1] * 4 + 1, 1 if detailed else 4)
    rungs = [
        (*point(kind, step / 4, left), *point(kind, step / 4, right)) for step in steps
    ]
    if not detailed:
        return [Lines(rungs, INCH_GRID, 0.8)]
    rails = (
        course(kind, span, left + step / 4)
        for step in range(1, round(4 * (right - left)))
    )
    fine: list[Shape] = [
        *(Path(rail, None, FINE_GRID, 0.3, closed=False) for rail in rails),
        Lines(rungs[1::2], FINE_GRID, 0.3),
    ]
    return [*fine, Lines(rungs[2::4], INCH_GRID, 0.4), Lines(rungs[::4], GREY, 0.45)]


def ramp(kind: Kind, *, detailed: bool) -> list[Shape]:
    """An exit or an entrance. It takes the place of the right shoulder."""
    span, weight, end = (
        geometry.RAMP_SPANS[kind],
        1 if detailed else 2,
        geometry.RAMP_LENGTH,
    )
    far = RAMP_EDGE - 0.125
    near = far - LANE

    def line(*spots: Point) -> list[Point]:
        """Each spot is inches from where the ramp meets the road, and inches across."""
        return [
            point(kind, span[0] + at if kind == "exit" else span[1] - at, across)
            for at, across in spots
        ]

    far_side = line((0, LANES_EDGE), (4, far), (end, far))
    near_side = line((end, near), (4.6, near), (3, LANES_EDGE))
    edge = line((0, EDGE), (3.35, RAMP_EDGE), (end, RAMP_EDGE))
    rail = line((0, _RAIL), (3.36, RAMP_EDGE - 0.05), (end, RAMP_EDGE - 0.05))
    stripes = (
        line((at / 3, LANES_EDGE), ((at + 1) / 3, near)) for at in range(13, 3 * end)
    )
    plate = Rect(-43, -11, 86, 22, GREEN, INK, 0.5, 3)
    sign = plate, Text(0, 4.3, kind.upper(), 12, "display", WHITE, "middle")
    arrow_at, sign_at = line((4.8, far - LANE / 2), (6.1, far - LANE / 2))
    return [
        Path(band(kind, span, LANES_EDGE - 0.03, RAMP_EDGE), VERGE),
        Path([*far_side, *near_side], ASPHALT),
        *_grid(kind, span, LANES_EDGE, RAMP_EDGE, detailed=detailed),
        Path(
            [*edge[:2], *line((3.35, RAMP_EDGE + 0.01), (-0.01, RAMP_EDGE + 0.01))],
            WHITE,
        ),
        Path(edge, None, INK, 0.4 * weight, closed=False),
        Path(
            line((0, LANES_EDGE + 0.02), (3, LANES_EDGE + 0.02)),
            None,
            GREY,
            1.3 * weight,
            False,
            (14, 14),
        ),
        Lines([(*start, *stop) for start, stop in stripes], YELLOW, 1.8 * weight),
        Path(far_side, None, YELLOW, 1.8 * weight, closed=False),
        Path(
            [*near_side, *line((end, LANES_EDGE))],
            None,
            YELLOW,
            1.8 * weight,
            closed=False,
        ),
        Path(rail, None, GREY, 1.4, closed=False),
        Path(rail, None, INK, 4.5, closed=False, dash=(0, 34, 3, 35)),
        *([place([ARROW], *arrow_at), place(sign, *sign_at, -90)] if detailed else []),
    ]


def surface(
    kind: Kind, span: Span, shoulder: Color = STRAIGHT_TINTS[0], *, detailed: bool
) -> Group:
    """Both sides are marked alike, so that a curve can be turned round. A small map takes bolder lines."""
    weight, reach = (1, EDGE) if detailed else (2, LANES_EDGE)
    shapes: list[Shape] = [
        Path(band(kind, span, -EDGE, EDGE), shoulder, INK, 0.4 * weight),
        Path(band(kind, span, -LANES_EDGE, LANES_EDGE), ASPHALT),
        *_grid(kind, span, -reach, reach, detailed=detailed),
    ]
    for side in (-1, 1):
        shapes += [
            Path(
                course(kind, span, side * LANES_EDGE),
                None,
                YELLOW,
                1.8 * weight,
                closed=False,
            ),
            Path(course(kind, span, side * _RAIL), None, GREY, 1.4, closed=False),
            Lines(_dashes(kind, span, side * LANE / 2, 0.2), GREY, 1.3 * weight),
            Lines(_dashes(kind, span, side * _RAIL, 0.02), INK, 4.5),
        ]
    if geometry.right_edge(kind, span) > EDGE:
        shapes += ramp(kind, detailed=detailed)
    return Group(shapes)
