"""Finds the posts that a kit rolls for its bikers.

The check words cover them, so they must never change. The pages and the playtester
start each biker at one of the numbered places of `places.py` instead.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from typing import Literal

from msgspec import Struct

from kitgen.errors import InputError
from kitgen.scenarios.gauntlet.town.geometry import (
    CELL,
    Area,
    Side,
    Spot,
    ahead,
    runs_upright,
)
from kitgen.scenarios.gauntlet.town.model import Building, Town, TownBlock
from kitgen.scenarios.gauntlet.town.outlines import (
    outward,
    reaches_into,
    surrounds,
    walls,
)

LARGEST_GANG = 3
SIGHT = 3.0
"""How far back from a street a door may stand and still face it."""
MOST_WALL_POSTS = 6

ROLLED_ROAD, ROAD_OFF_MAP, NO_ROAD = range(3)
_LEFT_OF: dict[Side, Side] = {
    "north": "west",
    "west": "south",
    "south": "east",
    "east": "north",
}
_SOLID_GROUNDS = ("tank", "fountain", "pond")

# Each offset is measured from a spot on a wall, looking out: along, then across.
Offset = tuple[tuple[float, float], tuple[float, float]]
_CYCLE_ACROSS = (-CELL, CELL)
_JUST_INSIDE: Offset = ((-0.5, 0), (0, CELL))
_CYCLE_AT_DOOR: Offset = ((-0.5, 0), _CYCLE_ACROSS)
_CYCLES_IN_RESERVE: list[Offset] = [
    ((-1, -0.5), _CYCLE_ACROSS),
    ((-1.5, -1), _CYCLE_ACROSS),
    ((-0.5, 0), (0.25, 0.75)),
    ((-0.5, 0), (-0.75, -0.25)),
    ((-1, -0.5), (0.25, 0.75)),
    ((-1, -0.5), (-0.75, -0.25)),
]

Cover = Literal["doorway", "wall", "window", "door", "parking"]


class BikerPost(Struct, frozen=True):
    """Where a counter starts, and the way it faces."""

    cover: Cover
    place: str
    area: Area
    faces: Side


Ranks = list[list[BikerPost]]
"""Posts, the best rank first."""


class BlockPosts(Struct, frozen=True):
    on_foot: Ranks
    mounted: Ranks


def _marks(outline: tuple[Spot, ...]) -> Iterator[tuple[Spot, Side]]:
    """Yield a few grid points on each wall that does not slant, with the way out."""
    for wall in walls(outline):
        side = outward(wall)
        if side is None:
            continue
        (x1, y1), (x2, y2) = wall
        cells = int(abs(x2 - x1 + y2 - y1) / CELL)
        for step in range(2, cells - 1, max(3, cells // 4)):
            x = x1 + (x2 - x1) / cells * step
            y = y1 + (y2 - y1) / cells * step
            yield (x, y), side


def _is_beside_a_door(spot: Spot, building: Building) -> bool:
    x, y = spot
    return any(
        abs(door.at[0] - x) + abs(door.at[1] - y) < 2 * CELL for door in building.doors
    )


class _Scout:
    """Walks one block, and finds its posts.

    No two overlap, but for a doorway and the cycle behind it.
    """

    def __init__(
        self, block: TownBlock, pavement: list[Area], driven: list[Area]
    ) -> None:
        self.block = block
        near = block.area.grown(CELL)
        self.streets = [area for area in pavement if area.overlaps(near)]
        self.driven = [area for area in driven if area.overlaps(near)]
        self.solids = [
            (building.area, building.outline) for building in block.buildings
        ]
        self.solids += [
            (ground.area, ground.area.corners)
            for ground in block.grounds
            if ground.kind in _SOLID_GROUNDS
        ]
        self.taken: set[Spot] = set()

    def is_open(self, area: Area) -> bool:
        return not any(
            area.overlaps(box) and reaches_into(outline, area)
            for box, outline in self.solids
        )

    def view(self, spot: Spot, side: Side, sight: float = SIGHT) -> int:
        """Return the kind of road that lies straight ahead, with nothing in the way."""
        ray = ahead(spot, side, (0, sight + CELL), _CYCLE_ACROSS)
        seen = [ray.within(street) for street in self.streets if ray.overlaps(street)]
        if not seen:
            return NO_ROAD
        upright = runs_upright(side)
        start = spot[1] if upright else spot[0]

        def gap_to(area: Area) -> float:
            return min(abs(edge - start) for edge in area.span(upright))

        gap, nearest = min((gap_to(area), area) for area in seen)
        if gap and not self.is_open(ahead(spot, side, (0, gap), _CYCLE_ACROSS)):
            return NO_ROAD
        if any(nearest.overlaps(area) for area in self.driven):
            return ROLLED_ROAD
        return ROAD_OFF_MAP

    def take(self, area: Area) -> bool:
        """Reserve an area for a post, and tell whether it was free."""
        cells = {
            (x, y)
            for x in (area.left, area.right - CELL)
            for y in (area.top, area.bottom - CELL)
        }
        free = self.taken.isdisjoint(cells)
        if free:
            self.taken |= cells
        return free

    def doors(
        self, offsets: list[Offset]
    ) -> Iterator[tuple[int, BikerPost, BikerPost]]:
        """Yield each door's view, a cycle's post behind it, and its doorway's post."""
        for offset, building in product(offsets, self.block.buildings):
            for door in building.doors:
                area = ahead(door.at, door.faces, *offset)
                if not (surrounds(building.outline, area) and self.take(area)):
                    continue
                behind = BikerPost("door", building.name, area, door.faces)
                inside = ahead(door.at, door.faces, *_JUST_INSIDE)
                doorway = BikerPost("doorway", building.name, inside, door.faces)
                yield self.view(door.at, door.faces), behind, doorway

    def parking(self) -> Iterator[tuple[int, BikerPost]]:
        """Yield the posts for cycles at the edges of lots, each with its view."""
        for lot in self.block.grounds:
            if lot.kind != "parking":
                continue
            for spot, side in _marks(lot.area.corners):
                area = ahead(spot, side, *_CYCLE_AT_DOOR)
                view = self.view(spot, side, 2 * CELL)
                if view == NO_ROAD or not lot.area.holds(area):
                    continue
                if self.is_open(area) and self.take(area):
                    yield view, BikerPost("parking", lot.name, area, side)

    def wall_post(self, building: Building, spot: Spot, side: Side) -> BikerPost | None:
        """Find a post flat against a wall, or at a window if there is no room."""
        outside = ahead(spot, side, (0, CELL), _CYCLE_ACROSS)
        on_land = any(part.holds(outside) for part in self.block.land)
        if on_land and self.is_open(outside):
            return BikerPost("wall", building.name, outside, _LEFT_OF[side])
        inside = ahead(spot, side, *_JUST_INSIDE)
        if surrounds(building.outline, inside):
            return BikerPost("window", building.name, inside, side)
        return None

    def wall_posts(self) -> Iterator[tuple[int, BikerPost]]:
        """Yield the posts along the buildings' walls, each with its view."""
        for building in self.block.buildings:
            for spot, side in _marks(building.outline):
                if _is_beside_a_door(spot, building):
                    continue
                post = self.wall_post(building, spot, side)
                if post and self.take(post.area):
                    yield self.view(spot, side), post


def _rank_cycle_posts(scout: _Scout, at_doors: list[tuple[int, BikerPost]]) -> Ranks:
    """Rank the cycles' posts by their view. Those in line behind others come late."""
    ranks: Ranks = [[], [], [], []]
    for view, post in [*at_doors, *scout.parking()]:
        ranks[view].append(post)
    if len(ranks[ROLLED_ROAD]) + len(ranks[ROAD_OFF_MAP]) < LARGEST_GANG:
        for view, post, _ in scout.doors(_CYCLES_IN_RESERVE):
            ranks[-1 if view == NO_ROAD else ROAD_OFF_MAP].append(post)
    return [rank for rank in ranks if rank]


def _rank_foot_posts(scout: _Scout, doorways: list[tuple[int, BikerPost]]) -> Ranks:
    """Rank posts on foot by their view, and for each view put doorways first."""
    in_doorways: Ranks = [[], [], []]
    at_walls: Ranks = [[], [], []]
    for view, post in doorways:
        in_doorways[view].append(post)
    # Walls are needed only where a gang can outnumber the doorways on its streets.
    if len(in_doorways[ROLLED_ROAD]) < LARGEST_GANG:
        for view, post in scout.wall_posts():
            at_walls[view].append(post)
            if len(at_walls[ROLLED_ROAD]) == MOST_WALL_POSTS:
                break
    ranks = chain.from_iterable(zip(in_doorways, at_walls, strict=True))
    return [rank for rank in ranks if rank]


def _block_posts(scout: _Scout) -> BlockPosts:
    doors = list(scout.doors([_CYCLE_AT_DOOR]))
    mounted = _rank_cycle_posts(scout, [(view, post) for view, post, _ in doors])
    on_foot = _rank_foot_posts(scout, [(view, post) for view, _, post in doors])
    if min(sum(map(len, on_foot)), sum(map(len, mounted))) < LARGEST_GANG:
        raise InputError(
            f"block {scout.block.number} has no room for a gang of {LARGEST_GANG} "
            "and their cycles. Enlarge a building that has a door, "
            "or add doors or a parking area."
        )
    return BlockPosts(on_foot, mounted)


@lru_cache(maxsize=4)  # It takes as long as rolling several kits.
def town_posts(town: Town) -> dict[int, BlockPosts]:
    """Find every block's posts, by the block's number."""
    pavement = town.pavement
    driven = [section.area for section in town.sections]
    driven += [corner.area for corner in town.intersections]
    return {
        block.number: _block_posts(_Scout(block, pavement, driven))
        for block in town.blocks
    }
