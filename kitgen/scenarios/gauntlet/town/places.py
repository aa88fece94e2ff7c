"""The numbered places where bikers start, and which of them can fire on the roads from each corner.

They depend on the town alone, so the box's map can show them.
"""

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
)
from kitgen.scenarios.gauntlet.town.model import Intersection, Town, TownBlock
from kitgen.scenarios.gauntlet.town.outlines import cross, reaches_into, walls
from kitgen.scenarios.gauntlet.town.posts import LARGEST_GANG

LONGEST_SHOT = 4.5
"""To the middle of a road. It is within a grenade's throw."""
_SPACING = 3 * CELL

Solids = list[tuple[Area, tuple[Spot, ...]]]
"""The extent and the outline of each of a block's buildings."""


class Place(Struct, frozen=True):
    kind: Literal["door", "parking", "sidewalk"]
    at: Spot
    faces: Side


class BlockPlaces(Struct, frozen=True):
    numbers: dict[Place, int]
    """Clockwise round the block, from 1."""
    covering: dict[int, list[Place]]
    """By the index of each of the block's corners, in order: the places that can fire on its roads."""


def _targets(town: Town, index: int) -> list[Area]:
    """The middle of the intersection, and the center lines of the roads from it that the car may take."""
    corner = town.intersections[index]
    roads = [town.sections[at] for at in corner.sections]
    lines = [bounds([corner.area.center])]
    for road in [
        *roads,
        *(
            gate.stretch
            for gate in (town.entry, town.exit)
            if gate.intersection == index
        ),
    ]:
        (left, top, right, bottom), (x, y) = road.area, road.area.center
        lines.append(
            Area(x, top, x, bottom) if road.upright else Area(left, y, right, y)
        )
    return lines


def _can_fire_on(place: Place, targets: list[Area], solids: Solids) -> bool:
    """Whether one is in range, within 60 degrees of straight ahead, and hidden by no wall."""
    east, south = STEPS[place.faces]
    x, y = eye = place.at[0] + east * CELL / 4, place.at[1] + south * CELL / 4
    for left, top, right, bottom in targets:
        aim = min(max(x, left), right), min(max(y, top), bottom)
        reach = dist(eye, aim)
        if reach <= min(LONGEST_SHOT, 2 * ((aim[0] - x) * east + (aim[1] - y) * south)):
            path = bounds((eye, aim)).grown(CELL / 8)
            between = (outline for area, outline in solids if area.overlaps(path))
            if not any(
                cross((eye, aim), wall)
                for outline in between
                for wall in walls(outline)
            ):
                return True
    return False


def _doors_and_lots(block: TownBlock) -> Iterator[Place]:
    for building in block.buildings:
        yield from (Place("door", door.at, door.faces) for door in building.doors)
    for lot in (ground.area for ground in block.grounds if ground.kind == "parking"):
        for side in STEPS:
            half = (lot.width if STEPS[side][0] else lot.height) / 2
            beyond = ahead(lot.center, side, (half, half + 3 * CELL), (0, 0))
            if not any(part.holds(beyond) for part in block.land):
                yield Place(
                    "parking",
                    ahead(lot.center, side, (half - CELL,) * 2, (0, 0)).center,
                    side,
                )


def _sidewalk(
    town: Town, corner: Intersection, block: TownBlock, solids: Solids
) -> list[Place]:
    """Spots beside a corner's roads. Best are those on a rolled road, at a wall, and near its middle."""
    ranked = []
    roads = [
        (town.reach(corner, arm, LONGEST_SHOT / 2), True)
        if arm.section is None
        else (town.sections[arm.section].area, False)
        for arm in corner.arms
    ]
    for (road, leaves_town), side in product([*roads, (corner.area, False)], STEPS):
        half, length = (
            (road.width / 2, road.height)
            if STEPS[side][0]
            else (road.height / 2, road.width)
        )
        walk = ahead(road.center, side, (half, half + CELL), (-length / 2, length / 2))
        land = [part for part in block.land if part.overlaps(walk)]
        for step in range(int(length / CELL) - 1, -1, -3) if land else ():
            offset = step * CELL - length / 2
            cell = ahead(
                road.center, side, (half, half + CELL), (offset, offset + CELL)
            )
            if any(part.holds(cell) for part in land):
                near = cell.grown(CELL / 2)
                at_wall = any(
                    area.overlaps(near) and reaches_into(line, near)
                    for area, line in solids
                )
                place = Place("sidewalk", cell.center, OPPOSITE[side])
                ranked.append(((leaves_town, not at_wall, abs(offset)), place))
    return [place for _, place in sorted(ranked, key=lambda pair: pair[0])]


def _block_places(town: Town, block: TownBlock) -> BlockPlaces:
    """Sidewalk spots are added only where a corner has too few doors for a whole gang on foot."""
    places, covering = list(_doors_and_lots(block)), {}
    solids = [(building.area, building.outline) for building in block.buildings]
    for index in (
        at
        for at, corner in enumerate(town.intersections)
        if block.number in corner.blocks
    ):
        targets = _targets(town, index)
        own = covering[index] = [
            place for place in places if _can_fire_on(place, targets, solids)
        ]
        missing = LARGEST_GANG - sum(place.kind != "parking" for place in own)
        for spot in (
            _sidewalk(town, town.intersections[index], block, solids)
            if missing > 0
            else ()
        ):
            if missing and (
                not own or all(dist(spot.at, other.at) >= _SPACING for other in places)
            ):
                places.append(spot)
                own.append(spot)
                missing -= 1
    used = {place for own in covering.values() for place in own}
    x, y = block.area.center
    shown = [
        place
        for place in dict.fromkeys(places)
        if place.kind == "door" or place in used
    ]
    shown.sort(key=lambda place: atan2(place.at[1] - y, place.at[0] - x))
    return BlockPlaces(
        {place: number for number, place in enumerate(shown, 1)}, covering
    )


@lru_cache(maxsize=4)  # It takes longer than all the rest of a kit's entries.
def starting_places(town: Town) -> dict[int, BlockPlaces]:
    """By block number."""
    return {block.number: _block_places(town, block) for block in town.blocks}
