"""The outlines of buildings, and what they cross and enclose."""

from collections.abc import Sequence
from itertools import pairwise

from kitgen.scenarios.gauntlet.town.geometry import SIDES, Area, Side, Spot

Wall = tuple[Spot, Spot]


def walls(outline: Sequence[Spot]) -> list[Wall]:
    return list(pairwise((*outline, outline[0])))


def signed_area(outline: Sequence[Spot]) -> float:
    """Positive if the outline runs clockwise on the map."""
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in walls(outline)) / 2


def outward(wall: Wall) -> Side | None:
    """The way that a wall of a clockwise outline faces, or None if it slants."""
    (x1, y1), (x2, y2) = wall
    return SIDES.get(((y2 > y1) - (y2 < y1), (x1 > x2) - (x1 < x2)))


def encloses(outline: Sequence[Spot], spot: Spot) -> bool:
    x, y = spot
    level = (wall for wall in walls(outline) if (wall[0][1] > y) != (wall[1][1] > y))
    return (
        sum(x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in level)
        % 2
        == 1
    )


def _turn(start: Spot, end: Spot, spot: Spot) -> float:
    return (end[0] - start[0]) * (spot[1] - start[1]) - (end[1] - start[1]) * (
        spot[0] - start[0]
    )


def cross(wall: Wall, other: Wall) -> bool:
    """Whether each passes right through the other."""
    return all(
        _turn(*one, two[0]) * _turn(*one, two[1]) < 0
        for one, two in ((wall, other), (other, wall))
    )


def _cuts(outline: Sequence[Spot], area: Area) -> bool:
    left, top, right, bottom = area
    for (x1, y1), (x2, y2) in walls(outline):
        # Most walls lie wholly to one side, and this runs for every piece of furniture.
        if (
            x1 <= left >= x2
            or x1 >= right <= x2
            or y1 <= top >= y2
            or y1 >= bottom <= y2
        ):
            continue
        turns = [_turn((x1, y1), (x2, y2), corner) for corner in area.corners]
        if min(turns) < 0 < max(turns):
            return True
    return False


def reaches_into(outline: Sequence[Spot], area: Area) -> bool:
    return _cuts(outline, area) or encloses(outline, area.center)


def surrounds(outline: Sequence[Spot], area: Area) -> bool:
    return encloses(outline, area.center) and not _cuts(outline, area)
