"""The route and the timetable, in the colors of the road's pieces."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

from kitgen.drawing.colors import GREEN, GREY, INK, RULE, WHITE, YELLOW, Color
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Group, Lines, Path, Rect, Shape, Text, place
from kitgen.layout.containers import Grid
from kitgen.layout.pictures import Drawing
from kitgen.scenarios.rush_hour.maps.surface import ARROW, tint
from kitgen.scenarios.rush_hour.model import Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.tables import LANES, Lane, SectionKind
from kitgen.scenarios.rush_hour.timetable import RoadPlace

ROUTE_ACROSS = 20
_TILE_HEIGHT = 38
_NUMBERS_WIDTH = 36
_BAR_HEIGHT = 14
_BAR_GAP = 4
_TALLEST_LINE = 18
_PLACE_SIZE = 8.5


def _arrow(turn: float, *steps: tuple[float, ...]) -> Shape:
    """Draw a line with a head at its end, turned by so many degrees."""
    x, y = steps[-1][-2:]
    head = place([Path([(-2.8, 0.3), (0, -3.5), (2.8, 0.3)], INK)], x, y, turn)
    return Group([Path(steps, None, INK, 1.6, closed=False), head])


_DIAMOND = Path([(0, -9.5), (9.5, 0), (0, 9.5), (-9.5, 0)], YELLOW, INK, 0.6)
_PLATE = Rect(-9, -7.5, 18, 15, GREEN, INK, 0.6, 2)
_BEND = _arrow(48, (-1.5, 5.5), (-1.5, 1, -1.5, 0, 1, -2.2))
_MERGE = Path([(4.2, 3.4), (1.4, 2.5, 0, 1, -0.6, -1)], None, INK, 1.6, closed=False)
SIGNS: dict[SectionKind, tuple[str, list[Shape]]] = {
    "curve-right": ("right", [_DIAMOND, _BEND]),
    "curve-left": ("left", [_DIAMOND, Group([_BEND], (-1, 0, 0, 1, 0, 0))]),
    "entrance": ("entry", [_DIAMOND, _arrow(0, (-0.6, 5.5), (-0.6, -2.5)), _MERGE]),
    "exit": ("exit", [_PLATE, place([ARROW], 0, 0, 45, 0.38)]),
}
"""Each kind of section but a straight has a caption and a road sign."""


def section_tint(rolled: RushHourRolls, number: int) -> Color:
    """Give the color of a section's piece, or white if it is left to the dice."""
    if number > len(rolled.sections):
        return WHITE
    return tint(number, rolled.sections[number - 1].kind)


def _route_tile(
    number: int, kind: SectionKind, width: float, height: float
) -> list[Shape]:
    middle = width / 2
    shapes: list[Shape] = [
        Rect(0, 0, width, height, tint(number, kind), GREY),
        Text(middle, 10.5, str(number), 9.5, "display", INK, "middle"),
    ]
    if kind == "straight":
        shapes.append(Rect(0, 17, width, 14, WHITE, GREY))
        shapes.append(Lines([(3, 24, width, 24)], GREY, 0.8, (4, 4.5)))
    else:
        caption, sign = SIGNS[kind]
        shapes.append(place(sign, middle, 20.5, scale=0.85))
        shapes.append(Text(middle, height - 2.6, caption, 8, "bold", INK, "middle"))
    return shapes


def route(
    rolled: RushHourRolls, first: int, count: int, across: int = ROUTE_ACROSS
) -> Grid:
    """Lay out a tile for each of `count` sections, as far as they were rolled."""
    sections = rolled.sections[first - 1 : first - 1 + count]
    tiles = [
        Drawing(partial(_route_tile, number, section.kind), _TILE_HEIGHT)
        for number, section in enumerate(sections, first)
    ]
    return Grid(tiles, across, 0)


def _width(text: str) -> float:
    return text_width(text, _PLACE_SIZE, "bold")


def _column(
    rolled: RushHourRolls, places: Sequence[RoadPlace], x: float, y: float, line: float
) -> list[Shape]:
    """Draw one turn of one lane. Cars on one section share a stripe of its color."""
    stripe = max(14, _width(f"{places[-1].section}:") + 1.5)
    shapes: list[Shape] = []
    for section, group in groupby(places, lambda each: each.section):
        run = list(group)
        color = section_tint(rolled, section)
        shapes.append(Rect(x, y + 1, stripe, len(run) * line - 2, color))
        left = x + stripe - _width(f"{section}:")
        for each in run:
            name = each.name
            baseline = y + line / 2 + 3
            after = left + _width(name) + 2.5
            shapes.append(Text(left, baseline, name, _PLACE_SIZE, "bold"))
            shapes.append(Text(after, baseline, str(each.speed), 8, color=GREY))
            y += line
    return shapes


def _lane_bar(
    lane: Lane, lefts: Mapping[int, float], top: float, width: float
) -> list[Shape]:
    baseline = top + _BAR_HEIGHT - 4.2
    shapes: list[Shape] = [
        Rect(0, top, width, _BAR_HEIGHT, INK, radius=2),
        Text(3, baseline, lane.upper(), 8, "bold", WHITE),
    ]
    for turn, left in lefts.items():
        shapes.append(Text(left + 2, baseline, f"TURN {turn}", 8, "display", WHITE))
    return shapes


def _line_head(number: int, top: float, line: float, width: float) -> list[Shape]:
    """Draw a car's box to tick, its number, and the rule under its line."""
    middle = top + line / 2
    return [
        Rect(2, middle - 4, 8, 8, WHITE, GREY),
        Text(_NUMBERS_WIDTH - 4, middle + 3, str(number), 9, "display", INK, "end"),
        Lines([(0, top + line, width, top + line)], RULE, 0.25),
    ]


def timetable_chart(
    rolled: RushHourRolls,
    lines: Mapping[Bystander, list[RoadPlace]],
    turns: range,
    width: float,
    height: float,
) -> list[Shape]:
    """Draw a line for each of these cars, lane by lane, and a column for each turn."""
    pitch = (width - _NUMBERS_WIDTH) / len(turns)
    lefts = {turn: _NUMBERS_WIDTH + at * pitch for at, turn in enumerate(turns)}
    room = height - len(LANES) * (_BAR_HEIGHT + _BAR_GAP)
    line = min(_TALLEST_LINE, room / len(lines))
    shapes: list[Shape] = []
    y = 0.0
    for lane in LANES:
        cars = [car for car in lines if car.lane == lane]
        if not cars:
            continue
        shapes += _lane_bar(lane, lefts, y + _BAR_GAP, width)
        y += _BAR_GAP + _BAR_HEIGHT
        for turn, left in lefts.items():
            places = [lines[car][turn - 1] for car in cars]
            shapes += _column(rolled, places, left, y, line)
        for car in cars:
            shapes += _line_head(car.number, y, line, width)
            y += line
    return shapes
