"""The posts that edition 1 rolls for its bikers. Its check words cover them; pages use `places` instead."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Literal

from msgspec import Struct

from kitgen.errors import InputError
from kitgen.scenarios.gauntlet.town.geometry import CELL, Area, Side, Spot, ahead
from kitgen.scenarios.gauntlet.town.model import Town, TownBlock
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
_INSIDE = (-2 * CELL, 0), (0, CELL)
_CYCLE_ACROSS = (-CELL, CELL)
# Behind a door, then in line behind that spot, then beside it.
_CYCLE_SPOTS = [
    ((-2 * CELL * (row + 1), -2 * CELL * row), _CYCLE_ACROSS)
    for row in range(LARGEST_GANG)
] + [
    ((-2 * CELL * (row + 1), -2 * CELL * row), (start * CELL, (start + 2) * CELL))
    for row in range(2)
    for start in (1, -3)
]

Cover = Literal["doorway", "wall", "window", "door", "parking"]


class Post(Struct, frozen=True):
    """Where a counter starts, and the way it faces."""

    cover: Cover
    place: str
    area: Area
    faces: Side


Ranks = list[list[Post]]
"""Posts, the best rank first."""


class Posts(Struct, frozen=True):
    on_foot: Ranks
    mounted: Ranks


def _marks(outline: tuple[Spot, ...]) -> Iterator[tuple[Spot, Side]]:
    """A few grid points along each wall that does not slant, clear of its corners, and the way out."""
    for wall in walls(outline):
        if side := outward(wall):
            (x1, y1), (x2, y2) = wall
            cells = int(abs(x2 - x1 + y2 - y1) / CELL)
            for step in range(2, cells - 1, max(3, cells // 4)):
                yield (
                    (x1 + (x2 - x1) / cells * step, y1 + (y2 - y1) / cells * step),
                    side,
                )


class _Scout:
    """Walks one block. No two posts that it keeps overlap, but for a doorway and the cycle behind it."""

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
            (g.area, g.area.corners)
            for g in block.grounds
            if g.kind in ("tank", "fountain", "pond")
        ]
        self.taken: set[Spot] = set()

    def is_open(self, area: Area) -> bool:
        return not any(
            area.overlaps(box) and reaches_into(outline, area)
            for box, outline in self.solids
        )

    def view(self, spot: Spot, side: Side, sight: float = SIGHT) -> int:
        """The kind of road that lies straight ahead, with nothing in the way."""
        ray = ahead(spot, side, (0, sight + CELL), _CYCLE_ACROSS)
        seen = [ray.within(street) for street in self.streets if ray.overlaps(street)]
        if not seen:
            return NO_ROAD
        axis = side in ("north", "south")
        gap, nearest = min(
            (min(abs(edge - spot[axis]) for edge in area[axis::2]), area)
            for area in seen
        )
        if gap and not self.is_open(ahead(spot, side, (0, gap), _CYCLE_ACROSS)):
            return NO_ROAD
        return (
            ROLLED_ROAD
            if any(nearest.overlaps(area) for area in self.driven)
            else ROAD_OFF_MAP
        )

    def take(self, area: Area) -> bool:
        cells = {
            (x, y)
            for x in (area.left, area.right - CELL)
            for y in (area.top, area.bottom - CELL)
        }
        free = self.taken.isdisjoint(cells)
        if free:
            self.taken |= cells
        return free

    def doors(self, depth: slice) -> Iterator[tuple[int, Post, Post]]:
        """Each door's view, a cycle's post behind it, and the post in its doorway."""
        for (along, across), building in product(
            _CYCLE_SPOTS[depth], self.block.buildings
        ):
            for door in building.doors:
                area = ahead(door.at, door.faces, along, across)
                if surrounds(building.outline, area) and self.take(area):
                    doorway = Post(
                        "doorway",
                        building.name,
                        ahead(door.at, door.faces, *_INSIDE),
                        door.faces,
                    )
                    yield (
                        self.view(door.at, door.faces),
                        Post("door", building.name, area, door.faces),
                        doorway,
                    )

    def parking(self) -> Iterator[tuple[int, Post]]:
        for lot in (
            ground for ground in self.block.grounds if ground.kind == "parking"
        ):
            for spot, side in _marks(lot.area.corners):
                area, view = (
                    ahead(spot, side, *_CYCLE_SPOTS[0]),
                    self.view(spot, side, 2 * CELL),
                )
                if (
                    view != NO_ROAD
                    and lot.area.holds(area)
                    and self.is_open(area)
                    and self.take(area)
                ):
                    yield view, Post("parking", lot.name, area, side)

    def wall_posts(self) -> Iterator[tuple[int, Post]]:
        """Outside, flat against a wall; or at a window, where there is no room between wall and street."""
        for building in self.block.buildings:
            doors = [door.at for door in building.doors]
            for spot, side in _marks(building.outline):
                if any(
                    abs(x - spot[0]) + abs(y - spot[1]) < 2 * CELL for x, y in doors
                ):
                    continue
                area = ahead(spot, side, (0, CELL), _CYCLE_ACROSS)
                if any(part.holds(area) for part in self.block.land) and self.is_open(
                    area
                ):
                    post = Post("wall", building.name, area, _LEFT_OF[side])
                else:
                    post = Post(
                        "window", building.name, ahead(spot, side, *_INSIDE), side
                    )
                if (
                    post.cover == "wall" or surrounds(building.outline, post.area)
                ) and self.take(post.area):
                    yield self.view(spot, side), post


def _block_posts(scout: _Scout) -> Posts:
    mounted: Ranks = [[] for _ in range(4)]
    on_foot: Ranks = [[] for _ in range(6)]
    for view, behind, doorway in scout.doors(slice(1)):
        mounted[view].append(behind)
        on_foot[2 * view].append(doorway)
    for view, post in scout.parking():
        mounted[view].append(post)
    if len(mounted[ROLLED_ROAD]) + len(mounted[ROAD_OFF_MAP]) < LARGEST_GANG:
        for view, behind, _ in scout.doors(slice(1, None)):
            mounted[3 if view == NO_ROAD else ROAD_OFF_MAP].append(behind)
    # Walls are needed only where a gang can outnumber the doorways on its streets.
    if len(on_foot[0]) < LARGEST_GANG:
        for view, post in scout.wall_posts():
            on_foot[2 * view + 1].append(post)
            if len(on_foot[1]) == MOST_WALL_POSTS:
                break
    if min(sum(map(len, on_foot)), sum(map(len, mounted))) < LARGEST_GANG:
        raise InputError(
            f"block {scout.block.number} has no room for a gang of {LARGEST_GANG} and their cycles. "
            "Enlarge a building that has a door, or add doors or a parking area."
        )
    return Posts([rank for rank in on_foot if rank], [rank for rank in mounted if rank])


@lru_cache(maxsize=4)  # It takes as long as rolling several kits.
def town_posts(town: Town) -> dict[int, Posts]:
    """By block number."""
    pavement = town.pavement
    driven = [part.area for part in town.sections] + [
        part.area for part in town.intersections
    ]
    return {
        block.number: _block_posts(_Scout(block, pavement, driven))
        for block in town.blocks
    }
