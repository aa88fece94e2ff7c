"""Finds the numbered places where bikers start, and the corners that each covers.

They depend on the town alone, so the box's map can show them.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import atan2, dist
from typing import Literal

from msgspec import Struct

from kitgen.scenarios.gauntlet.town.geometry import (
    CELL,
    OPPOSITE,
    STEPS,
    Area,
    Side,
    Spot,
    ahead,
    bounds,
    runs_upright,
    stepped,
)
from kitgen.scenarios.gauntlet.town.model import Intersection, Stretch, Town, TownBlock
from kitgen.scenarios.gauntlet.town.outlines import cross, reaches_into, walls
from kitgen.scenarios.gauntlet.town.posts import LARGEST_GANG

LONGEST_SHOT = 4.5
"""A place covers a road whose middle is this near: within a grenade's throw."""
_SPACING = 3 * CELL

Solids = list[tuple[Area, tuple[Spot, ...]]]
"""The extent and the outline of each of a block's buildings."""


class StartingPlace(Struct, frozen=True):
    kind: Literal["door", "parking", "sidewalk"]
    at: Spot
    faces: Side


class BlockPlaces(Struct, frozen=True):
    numbers: dict[StartingPlace, int]
    """The places are numbered clockwise round the block, from 1."""
    covering: dict[int, list[StartingPlace]]
    """For the index of each corner, the places that can fire on its roads."""


def _targets(town: Town, index: int) -> list[Area]:
    """List an intersection's middle, and the center lines that the car may follow."""
    corner = town.intersections[index]
    roads: list[Stretch] = [town.sections[at] for at in corner.sections]
    for gate in (town.entry, town.exit):
        if gate.intersection == index:
            roads.append(gate.stretch)
    lines = [bounds([corner.area.center])]
    for road in roads:
        x, y = road.area.center
        if road.upright:
            lines.append(road.area._replace(left=x, right=x))
        else:
            lines.append(road.area._replace(top=y, bottom=y))
    return lines


def _is_hidden(eye: Spot, aim: Spot, solids: Solids) -> bool:
    path = bounds((eye, aim)).grown(CELL / 8)
    for area, outline in solids:
        if area.overlaps(path) and any(
            cross((eye, aim), wall) for wall in walls(outline)
        ):
            return True
    return False


def _can_fire_on(place: StartingPlace, targets: list[Area], solids: Solids) -> bool:
    """Tell whether a target is in range, in sight and within 60 degrees of ahead."""
    east, south = STEPS[place.faces]
    eye = stepped(place.at, place.faces, CELL / 4)
    x, y = eye
    for left, top, right, bottom in targets:
        aim = min(max(x, left), right), min(max(y, top), bottom)
        forward = (aim[0] - x) * east + (aim[1] - y) * south
        in_reach = dist(eye, aim) <= min(LONGEST_SHOT, 2 * forward)
        if in_reach and not _is_hidden(eye, aim, solids):
            return True
    return False


def _half_toward(area: Area, side: Side) -> float:
    """Measure from an area's middle to one of its sides."""
    start, end = area.span(runs_upright(side))
    return (end - start) / 2


def _doors_and_lots(block: TownBlock) -> Iterator[StartingPlace]:
    """Yield a place at each door, and at each side of a lot that is near a street."""
    for building in block.buildings:
        for door in building.doors:
            yield StartingPlace("door", door.at, door.faces)
    lots = [ground.area for ground in block.grounds if ground.kind == "parking"]
    for lot, side in product(lots, STEPS):
        half = _half_toward(lot, side)
        beyond = ahead(lot.center, side, (half, half + 3 * CELL), (0, 0))
        if not any(part.holds(beyond) for part in block.land):
            yield StartingPlace("parking", stepped(lot.center, side, half - CELL), side)


def _sidewalk_cells(
    road: Area, side: Side, block: TownBlock
) -> Iterator[tuple[Area, float]]:
    """Yield every third square of a block's sidewalk along one side of a road.

    Each comes with its distance from the middle of that side.
    """
    half = _half_toward(road, side)
    length = road.width if runs_upright(side) else road.height
    depth = half, half + CELL
    walk = ahead(road.center, side, depth, (-length / 2, length / 2))
    land = [part for part in block.land if part.overlaps(walk)]
    if not land:
        return
    for step in range(int(length / CELL) - 1, -1, -3):
        offset = step * CELL - length / 2
        cell = ahead(road.center, side, depth, (offset, offset + CELL))
        if any(part.holds(cell) for part in land):
            yield cell, abs(offset)


def _is_at_wall(cell: Area, solids: Solids) -> bool:
    near = cell.grown(CELL / 2)
    return any(
        area.overlaps(near) and reaches_into(outline, near) for area, outline in solids
    )


def _sidewalk(
    town: Town, corner: Intersection, block: TownBlock, solids: Solids
) -> list[StartingPlace]:
    """List spots beside a corner's roads, the best first.

    A good one is on a rolled road, at a wall, and near the road's middle.
    """
    roads = []
    for arm in corner.arms:
        if arm.section is None:
            roads.append((town.reach(corner, arm, LONGEST_SHOT / 2), True))
        else:
            roads.append((town.sections[arm.section].area, False))
    roads.append((corner.area, False))
    ranked = []
    for (road, leaves_town), side in product(roads, STEPS):
        for cell, off_middle in _sidewalk_cells(road, side, block):
            rank = leaves_town, not _is_at_wall(cell, solids), off_middle
            ranked.append(
                (rank, StartingPlace("sidewalk", cell.center, OPPOSITE[side]))
            )
    return [place for _, place in sorted(ranked, key=lambda pair: pair[0])]


def _add_sidewalk_spots(
    spots: list[StartingPlace],
    missing: int,
    covering: list[StartingPlace],
    places: list[StartingPlace],
) -> None:
    """Add the best spots that are not crowded to a corner's places and its block's."""
    for spot in spots:
        has_room = all(dist(spot.at, other.at) >= _SPACING for other in places)
        if has_room or not covering:
            places.append(spot)
            covering.append(spot)
            missing -= 1
        if not missing:
            return


def _block_places(town: Town, block: TownBlock, corners: list[int]) -> BlockPlaces:
    """Number a block's doors, and add sidewalk spots where a corner has too few."""
    places = list(_doors_and_lots(block))
    solids = [(building.area, building.outline) for building in block.buildings]
    covering = {}
    for index in corners:
        targets = _targets(town, index)
        own = [place for place in places if _can_fire_on(place, targets, solids)]
        missing = LARGEST_GANG - sum(place.kind != "parking" for place in own)
        if missing > 0:
            spots = _sidewalk(town, town.intersections[index], block, solids)
            _add_sidewalk_spots(spots, missing, own, places)
        covering[index] = own
    used = {place for own in covering.values() for place in own}
    shown = [
        place
        for place in dict.fromkeys(places)
        if place.kind == "door" or place in used
    ]
    x, y = block.area.center
    shown.sort(key=lambda place: atan2(place.at[1] - y, place.at[0] - x))
    numbers = {place: number for number, place in enumerate(shown, 1)}
    return BlockPlaces(numbers, covering)


@lru_cache(maxsize=4)  # It takes longer than all the rest of a kit's entries.
def starting_places(town: Town) -> dict[int, BlockPlaces]:
    """Find every block's starting places, by the block's number."""
    corners = defaultdict(list)
    for index, corner in enumerate(town.intersections):
        for number in corner.blocks:
            corners[number].append(index)
    return {
        block.number: _block_places(town, block, corners[block.number])
        for block in town.blocks
    }
