"""The outlines of buildings, and what they cross and enclose."""

from collections.abc import Sequence
from itertools import pairwise

from kitgen.scenarios.gauntlet.town.geometry import SIDES, Area, Side, Spot

Wall = tuple[Spot, Spot]


def walls(outline: Sequence[Spot]) -> list[Wall]:
    """Pair each corner of an outline with the next."""
    return list(pairwise((*outline, outline[0])))


def signed_area(outline: Sequence[Spot]) -> float:
    """Measure an outline's area, which is positive if it runs clockwise on the map."""
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in walls(outline)) / 2


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)


def outward(wall: Wall) -> Side | None:
    """Return the way that a clockwise outline's wall faces, or None if it slants."""
    (x1, y1), (x2, y2) = wall
    return SIDES.get((_sign(y2 - y1), _sign(x1 - x2)))


def encloses(outline: Sequence[Spot], spot: Spot) -> bool:
    """Tell whether a spot is inside, by counting the walls to the east of it."""
    x, y = spot
    inside = False
    for (x1, y1), (x2, y2) in walls(outline):
        is_level_with_spot = (y1 > y) != (y2 > y)
        if is_level_with_spot and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
    return inside


def _offset(wall: Wall, spot: Spot) -> float:
    """Return a number whose sign tells which side of a wall's line a spot is on."""
    (x1, y1), (x2, y2) = wall
    return (x2 - x1) * (spot[1] - y1) - (y2 - y1) * (spot[0] - x1)


def _separates(wall: Wall, other: Wall) -> bool:
    """Tell whether the other's ends lie on opposite sides of this wall's line."""
    return _offset(wall, other[0]) * _offset(wall, other[1]) < 0


def cross(wall: Wall, other: Wall) -> bool:
    """Tell whether each of two walls passes right through the other."""
    return _separates(wall, other) and _separates(other, wall)


def _cuts(outline: Sequence[Spot], area: Area) -> bool:
    """Tell whether any wall of an outline passes through an area."""
    left, top, right, bottom = area
    for wall in walls(outline):
        (x1, y1), (x2, y2) = wall
        # Most walls lie wholly to one side, and are quickly passed over.
        if (x1 <= left and x2 <= left) or (x1 >= right and x2 >= right):
            continue
        if (y1 <= top and y2 <= top) or (y1 >= bottom and y2 >= bottom):
            continue
        offsets = [_offset(wall, corner) for corner in area.corners]
        if min(offsets) < 0 < max(offsets):
            return True
    return False


def reaches_into(outline: Sequence[Spot], area: Area) -> bool:
    """Tell whether any part of an area lies inside an outline."""
    return _cuts(outline, area) or encloses(outline, area.center)


def surrounds(outline: Sequence[Spot], area: Area) -> bool:
    """Tell whether the whole of an area lies inside an outline."""
    return encloses(outline, area.center) and not _cuts(outline, area)
