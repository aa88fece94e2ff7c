"""A stretch of freeway as shapes: its surface, its marks and its ramps."""

from functools import cache
from math import ceil, floor

from kitgen.drawing.colors import ASPHALT, FINE_GRID, GREEN, GREY, INCH_GRID, INK, VERGE, WHITE, YELLOW
from kitgen.drawing.shapes import INCH, Art, Lines, Path, Rect, Shape, Text
from kitgen.scenarios.rush_hour.geometry import (
    EDGE,
    LANES_EDGE,
    Span,
    band,
    course,
    lane_middle,
    on_road,
    point,
    ramp_span,
)
from kitgen.scenarios.rush_hour.tables import LANES, ROAD, Kind

RAIL = EDGE - 0.05
SHOULDER_MIDDLE = LANES_EDGE + 0.22
RAMP_EDGE = EDGE + ROAD.ramp_width
KIND_NAMES: dict[Kind, str] = {
    "straight": "straight",
    "curve-left": "left-hand curve",
    "curve-right": "right-hand curve",
    "exit": "exit",
    "entrance": "entrance",
}

Segment = tuple[float, float, float, float]


def _segment(kind: Kind, start: tuple[float, float], end: tuple[float, float]) -> Segment:
    return (*point(kind, *start), *point(kind, *end))


def _dashes(kind: Kind, span: Span, across: float, start: float, end: float) -> list[Segment]:
    """One in every inch, from `start` to `end` of that inch."""
    dashes = (
        (max(span[0], inch + start), min(span[1], inch + end))
        for inch in range(floor(span[0]), ceil(span[1]))
    )
    return [_segment(kind, (begin, across), (finish, across)) for begin, finish in dashes if begin < finish]


def _grid(kind: Kind, span: Span, right: float = EDGE) -> list[Shape]:
    quarters = range(ceil(span[0] * 4), floor(span[1] * 4) + 1)
    rungs = {quarter: _segment(kind, (quarter / 4, -EDGE), (quarter / 4, right)) for quarter in quarters}
    return [
        *(
            Path(course(kind, span, quarter / 4 - EDGE), None, FINE_GRID, 0.3, closed=False)
            for quarter in range(1, round(8 * EDGE))
        ),
        Lines([rung for quarter, rung in rungs.items() if quarter % 4], FINE_GRID, 0.3),
        Lines([rung for quarter, rung in rungs.items() if not quarter % 4], INCH_GRID, 0.5),
    ]


@cache
def surface(kind: Kind, span: Span, detailed: bool = True) -> Art:
    """Both sides are marked alike, so that a curve can be turned round. A small map takes bolder lines."""
    weight = 1 if detailed else 2
    shapes: list[Shape] = [
        Path(band(kind, span, -EDGE, EDGE), VERGE),
        Path(band(kind, span, -LANES_EDGE, LANES_EDGE), ASPHALT),
        *(_grid(kind, span) if detailed else []),
    ]
    for side in (-1, 1):
        shapes += [
            Path(course(kind, span, side * LANES_EDGE), None, YELLOW, 1.8 * weight, closed=False),
            Path(course(kind, span, side * RAIL), None, GREY, 1.4, closed=False),
            Lines(_dashes(kind, span, side * ROAD.lane / 2, 0.3, 0.7), GREY, 1.3 * weight),
        ]
        if detailed:
            shapes.append(Lines(_dashes(kind, span, side * RAIL, 0.48, 0.52), INK, 4.5))
    shapes.append(Path(band(kind, span, -EDGE, EDGE), None, INK, 0.4 * weight))
    ramp_lies = ramp_span(kind)
    if ramp_lies and span[0] <= ramp_lies[0] and ramp_lies[1] <= span[1]:
        shapes.append(ramp(kind, detailed))
    return Art(shapes)


def _ramp_point(kind: Kind, distance: float, across: float) -> tuple[float, float]:
    """`distance` is a share of the way from where the ramp meets the road."""
    reach = ROAD.ramp_length * (1 - distance)
    return point(kind, ROAD.section - reach if kind == "exit" else reach, across)


@cache
def ramp(kind: Kind, detailed: bool = True) -> Art:
    """It takes the place of the right shoulder."""
    outer, inner = RAMP_EDGE - 0.125, RAMP_EDGE - 0.125 - ROAD.lane

    def line(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [_ramp_point(kind, *each) for each in points]

    outline = line((0, LANES_EDGE), (0, EDGE), (0.48, RAMP_EDGE), (1, RAMP_EDGE), (1, LANES_EDGE))
    far_side = line((0, LANES_EDGE), (0.56, outer), (1, outer))
    near_side = line((1, inner), (0.66, inner), (0.42, LANES_EDGE))
    stripes = [line((at / 25, LANES_EDGE), ((at + 1) / 25, inner)) for at in range(16, 25)]
    weight = 1.8 if detailed else 3.6
    shapes: list[Shape] = [
        Path(outline, VERGE),
        Path([*far_side, *near_side], ASPHALT),
        *(_ramp_grid(kind) if detailed else []),
        Lines([(*start, *end) for start, end in stripes], YELLOW, weight),
        Path(far_side, None, YELLOW, weight, closed=False),
        Path([*near_side, *line((1, LANES_EDGE))], None, YELLOW, weight, closed=False),
        Path(line((0, LANES_EDGE), (0.42, LANES_EDGE)), None, ASPHALT, weight + 0.6, closed=False),
        Path(line((0, LANES_EDGE), (0.42, LANES_EDGE)), None, GREY, weight * 0.7, False, (9, 9)),
        Path(line((0, RAIL), (0.48, RAMP_EDGE - 0.05), (1, RAMP_EDGE - 0.05)), None, GREY, 1.4, closed=False),
        Path(outline[1:], None, INK, 0.4, closed=False),
    ]
    if detailed:
        sign: list[Shape] = [
            Rect(-43, -11, 86, 22, GREEN, INK, 0.5, 3),
            Text(0, 4.3, kind.upper(), 12, "display", WHITE, "middle"),
        ]
        arrow = Path([(0, -20), (9, -4), (3, -4), (3, 20), (-3, 20), (-3, -4), (-9, -4)], WHITE, GREY)
        near, far = (-point_y / INCH for _, point_y in line((0.68, 0), (0.87, 0)))
        middle = (inner + outer) / 2
        shapes += [on_road([arrow], kind, near, middle), on_road(sign, kind, far, middle, -90)]
    return Art(shapes)


def _ramp_grid(kind: Kind) -> list[Shape]:
    steps = ROAD.ramp_length * 4
    rungs = []
    for step in range(steps + 1):
        reach = min(RAMP_EDGE, EDGE + ROAD.ramp_width * step / steps / 0.48)
        rungs.append((*_ramp_point(kind, step / steps, LANES_EDGE), *_ramp_point(kind, step / steps, reach)))
    for quarter in range(1, round(4 * (RAMP_EDGE - LANES_EDGE))):
        across = LANES_EDGE + quarter / 4
        start = max(0, 0.48 * (across - EDGE) / ROAD.ramp_width)
        rungs.append((*_ramp_point(kind, start, across), *_ramp_point(kind, 1, across)))
    return [Lines(rungs, FINE_GRID, 0.3), Lines(rungs[: steps + 1 : 4], INCH_GRID, 0.5)]


@cache
def inch_marks(kind: Kind, span: Span, backward: bool = False) -> Art:
    """Numbers on the left shoulder, for those who drive the section forward, or turned round."""
    way = -1 if backward else 1
    return Art(
        on_road(
            [Text(0, -2, str(ROAD.section - inch if backward else inch), 7, "bold", GREY, "middle")],
            kind,
            inch,
            -way * SHOULDER_MIDDLE,
            180 * backward,
        )
        for inch in range(1, ROAD.section)
        if span[0] <= inch <= span[1] and span[0] < inch + way * 0.15 < span[1]
    )


def shoulder_label(text: str, kind: Kind, along: float, backward: bool = False) -> Shape:
    """Reads along the left shoulder's inner side, clear of the inch marks."""
    across = (LANES_EDGE + 0.1) * (1 if backward else -1)
    return on_road(
        [Text(0, 2.3, text, 6.5, "bold", INK, "middle")], kind, along, across, 90 if backward else -90
    )


def lane_names(kind: Kind, along: float, backward: bool = False) -> list[Shape]:
    way = -1 if backward else 1
    chevron = Path([(-7, -11), (0, -18), (7, -11)], None, GREY, 1.5, closed=False)
    return [
        on_road(
            [chevron, Text(0, 0, lane.upper(), 7, "display", GREY, "middle")],
            kind,
            along,
            way * lane_middle(lane),
            180 * backward,
        )
        for lane in LANES
    ]
