"""A building's floor and walls, as a plan with the roof off."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from kitgen.art.grounds import stones
from kitgen.drawing.colors import RED, WHITE, Color
from kitgen.drawing.curves import arc
from kitgen.drawing.shapes import INCH, Art, Lines, Path, Point, Rect, Shape, place

Opening = tuple[float, float, float]
"""A gap in a wall: its middle, and the way out in degrees clockwise from right."""

WALL = "#3a3733"
FLOORS: dict[str, Color] = {
    "house": "#fdf4e3",
    "shop": "#fdf8dc",
    "diner": "#fcebe4",
    "office": "#edf3fa",
    "hall": "#f5eef8",
    "works": "#efefec",
    "garage": "#e9f0ef",
    "ruin": "#ebe4da",
}
_AWNINGS = {"shop": "#8dbba8", "diner": "#e3a094"}
_SHADOW = "#d3d0c6"
_HALF_WALL = 1.9
_HALF_DOOR = INCH / 4 - 2


def floor(outline: Sequence[Point], kind: str) -> list[Shape]:
    """Draw a building's floor, with the shadow that the building casts."""
    return [
        Path([(x + 4.5, y + 4.5) for x, y in outline], _SHADOW),
        Path(outline, FLOORS[kind]),
    ]


def _awning(kind: str) -> list[Shape]:
    """Draw a shop's striped awning, outside a door that opens to the right."""
    if kind not in _AWNINGS:
        return []
    stripes = Lines([(2, y, 14, y) for y in range(-20, 21, 8)], _AWNINGS[kind], 4)
    return [Rect(2, -22, 12, 44, WHITE), stripes, Rect(2, -22, 12, 44, None, "#8f887c")]


def _door(kind: str) -> Art:
    half = _HALF_DOOR
    swing = [*arc(0, -half, half, 180, 90), *arc(0, half, half, 270, 180)[1:]]
    return Art(
        [
            *_awning(kind),
            Rect(-2.4, -half, 4.8, 2 * half, FLOORS[kind]),
            Path(swing, None, "#b08a80", 0.5, closed=False),
            Lines([(0, -half, -half, -half), (0, half, -half, half)], RED, 1.8),
        ]
    )


_DOORS = {kind: _door(kind) for kind in FLOORS}
_GAP = [(-3, -17), (0, -13), (3, -16), (3, 15), (0.5, 12), (-3, 17)]
_FALLEN = Art([*stones(-1, -9, 9, 5), *stones(1, 8, 10, 6)])


def _wall(start: Point, end: Point) -> Shape:
    """Draw one wall as a filled bar, which low ink leaves as a double line."""
    length = dist(start, end)
    dx = (end[0] - start[0]) * _HALF_WALL / length
    dy = (end[1] - start[1]) * _HALF_WALL / length
    x1, y1 = start[0] - dx, start[1] - dy
    x2, y2 = end[0] + dx, end[1] + dy
    one_face = [(x1 + dy, y1 - dx), (x2 + dy, y2 - dx)]
    other_face = [(x2 - dy, y2 + dx), (x1 - dy, y1 + dx)]
    return Path(one_face + other_face, WALL)


def walls(
    outline: Sequence[Point],
    kind: str,
    doors: Sequence[Opening],
    breaches: Sequence[Opening],
) -> list[Shape]:
    """Draw a building's walls, with their doors and breaches."""
    return [
        *(_wall(start, end) for start, end in pairwise((*outline, outline[0]))),
        *(place([_DOORS[kind]], *door) for door in doors),
        *(place([Path(_GAP, FLOORS[kind]), _FALLEN], *breach) for breach in breaches),
    ]
