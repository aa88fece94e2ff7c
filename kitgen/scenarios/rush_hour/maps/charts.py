"""The route and the timetable, in the colors of the road's pieces."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from kitgen.drawing.colors import GREEN, GREY, INK, RULE, WHITE, YELLOW, Color
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Group, Lines, Path, Rect, Shape, Text, place
from kitgen.layout.containers import Grid
from kitgen.layout.pictures import Drawing
from kitgen.scenarios.rush_hour.maps.surface import ARROW, tint
from kitgen.scenarios.rush_hour.model import Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.tables import LANES, SectionKind
from kitgen.scenarios.rush_hour.timetable import RoadPlace

ROUTE_ACROSS = 20
_NUMBERS, _BAR, _BAR_GAP, _TALLEST_LINE = 36, 14, 4, 18


def _arrow(turn: float, *steps: tuple[float, ...]) -> Shape:
    head = place(
        [Path([(-2.8, 0.3), (0, -3.5), (2.8, 0.3)], INK)],
        steps[-1][-2],
        steps[-1][-1],
        turn,
    )
    return Group([Path(steps, None, INK, 1.6, closed=False), head])


_DIAMOND = Path([(0, -9.5), (9.5, 0), (0, 9.5), (-9.5, 0)], YELLOW, INK, 0.6)
_BEND = _arrow(48, (-1.5, 5.5), (-1.5, 1, -1.5, 0, 1, -2.2))
_MERGE = Path([(4.2, 3.4), (1.4, 2.5, 0, 1, -0.6, -1)], None, INK, 1.6, closed=False)
SIGNS: dict[SectionKind, tuple[str, list[Shape]]] = {
    "curve-right": ("right", [_DIAMOND, _BEND]),
    "curve-left": ("left", [_DIAMOND, Group([_BEND], (-1, 0, 0, 1, 0, 0))]),
    "entrance": ("entry", [_DIAMOND, _arrow(0, (-0.6, 5.5), (-0.6, -2.5)), _MERGE]),
    "exit": (
        "exit",
        [Rect(-9, -7.5, 18, 15, GREEN, INK, 0.6, 2), place([ARROW], 0, 0, 45, 0.38)],
    ),
}


def section_tint(rolled: RushHourRolls, number: int) -> Color:
    """A section that is left to the dice is white."""
    return (
        tint(number, rolled.sections[number - 1].kind)
        if number <= len(rolled.sections)
        else WHITE
    )


def _route_tile(
    number: int, kind: SectionKind, width: float, height: float
) -> list[Shape]:
    middle = width / 2
    title = Text(middle, 10.5, str(number), 9.5, "display", INK, "middle")
    tile = Rect(0, 0, width, height, tint(number, kind), GREY), title
    if kind == "straight":
        return [
            *tile,
            Rect(0, 17, width, 14, WHITE, GREY),
            Lines([(3, 24, width, 24)], GREY, 0.8, (4, 4.5)),
        ]
    name, sign = SIGNS[kind]
    caption = Text(middle, height - 2.6, name, 7, "bold", INK, "middle")
    return [*tile, place(sign, middle, 21, scale=0.85), caption]


def route(
    rolled: RushHourRolls, first: int, count: int, across: int = ROUTE_ACROSS
) -> Grid:
    """A tile for each of those sections that was rolled."""
    sections = enumerate(rolled.sections[first - 1 : first - 1 + count], first)
    return Grid(
        [Drawing(partial(_route_tile, at, each.kind), 38) for at, each in sections],
        across,
        0,
    )


def _column(
    rolled: RushHourRolls, places: Sequence[RoadPlace], x: float, y: float, line: float
) -> Iterator[Shape]:
    """One turn of one lane. The cars on a section share a stripe, in the color of its piece of road."""
    edge = x + max(14, text_width(f"{places[-1].section}:", 8.5, "bold") + 1.5)
    for section, group in groupby(places, lambda each: each.section):
        run, left = list(group), edge - text_width(f"{section}:", 8.5, "bold")
        yield Rect(
            x, y + 1, edge - x, len(run) * line - 2, section_tint(rolled, section)
        )
        for each in run:
            name, baseline = each.name, y + line / 2 + 3
            yield Text(left, baseline, name, 8.5, "bold")
            yield Text(
                left + text_width(name, 8.5, "bold") + 2.5,
                baseline,
                str(each.speed),
                7.5,
                color=GREY,
            )
            y += line


def timetable_chart(
    rolled: RushHourRolls,
    lines: Mapping[Bystander, list[RoadPlace]],
    turns: range,
    width: float,
    height: float,
) -> list[Shape]:
    """A line for each of those cars, lane by lane, and a column for each turn."""
    pitch, y = (width - _NUMBERS) / len(turns), 0.0
    line = min(_TALLEST_LINE, (height - len(LANES) * (_BAR + _BAR_GAP)) / len(lines))
    lefts = {turn: _NUMBERS + at * pitch for at, turn in enumerate(turns)}
    shapes: list[Shape] = []
    for lane in LANES:
        if not (cars := [car for car in lines if car.lane == lane]):
            continue
        y += _BAR_GAP + _BAR
        shapes += [
            Rect(0, y - _BAR, width, _BAR, INK, radius=2),
            Text(3, y - 4.3, lane.upper(), 7.5, "bold", WHITE),
            *(
                Text(x + 2, y - 4.3, f"TURN {turn}", 7.5, "display", WHITE)
                for turn, x in lefts.items()
            ),
        ]
        for turn, x in lefts.items():
            shapes += _column(
                rolled, [lines[car][turn - 1] for car in cars], x, y, line
            )
        for car in cars:
            y += line
            shapes += [
                Rect(2, y - line / 2 - 4, 8, 8, WHITE, GREY),
                Text(
                    _NUMBERS - 4,
                    y - line / 2 + 3,
                    str(car.number),
                    9,
                    "display",
                    INK,
                    "end",
                ),
                Lines([(0, y, width, y)], RULE, 0.25),
            ]
    return shapes
