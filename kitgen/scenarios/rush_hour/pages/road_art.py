"""A stretch of freeway as shapes: its surface and its marks."""

from functools import cache
from math import ceil, floor

from kitgen.drawing.colors import ASPHALT, FINE_GRID, GREY, INCH_GRID, INK, VERGE, YELLOW
from kitgen.drawing.shapes import Art, Lines, Path, Shape, Text
from kitgen.scenarios.rush_hour.geometry import (
    EDGE,
    LANES_EDGE,
    RAIL_INSET,
    Span,
    band,
    course,
    lane_middle,
    on_road,
    point,
    right_edge,
)
from kitgen.scenarios.rush_hour.pages.ramp_art import ramp
from kitgen.scenarios.rush_hour.tables import LANES, ROAD, Kind

SHOULDER_MIDDLE = LANES_EDGE + 0.29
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


def _grid(kind: Kind, span: Span) -> list[Shape]:
    quarters = range(ceil(span[0] * 4), floor(span[1] * 4) + 1)
    rungs = {quarter: _segment(kind, (quarter / 4, -EDGE), (quarter / 4, EDGE)) for quarter in quarters}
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
            Path(course(kind, span, side * (EDGE - RAIL_INSET)), None, GREY, 1.4, closed=False),
            Lines(_dashes(kind, span, side * ROAD.lane / 2, 0.3, 0.7), GREY, 1.3 * weight),
        ]
        if detailed:
            shapes.append(Lines(_dashes(kind, span, side * (EDGE - RAIL_INSET), 0.48, 0.52), INK, 4.5))
    shapes.append(Path(band(kind, span, -EDGE, EDGE), None, INK, 0.4 * weight))
    if right_edge(kind, span) > EDGE:
        shapes.append(ramp(kind, detailed))
    return Art(shapes)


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
