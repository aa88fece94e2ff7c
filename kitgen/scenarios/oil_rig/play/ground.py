"""The rig as ground: what stops a boat, who sees whom, and the ways across the deck."""

from collections import deque
from functools import cache
from math import floor

from msgspec import Struct

from kitgen.game.rules.movement import SQUARE
from kitgen.playtester.geometry import DIRECTIONS, Box, Point, distance
from kitgen.playtester.walls import Walls
from kitgen.scenarios.oil_rig.rig import FLAT_FIXTURES, Bearing, Region, Rig, Work
from kitgen.scenarios.oil_rig.rulings import RULINGS

Cell = tuple[int, int]
"""This is a square of the map's grid, by its column and row."""

HEADINGS: dict[Bearing, int] = {
    "north": 0,
    "north-east": 45,
    "east": 90,
    "south-east": 135,
    "south": 180,
    "south-west": 225,
    "west": 270,
    "north-west": 315,
}
_NEIGHBORS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
_LARGEST_BOAT_REACH = 2.1
_RAMP_WALL = 0.05


class WayUp(Struct, frozen=True, eq=False):
    """This is a ladder, or the steps at the head of a ramp."""

    name: str
    foot: Box
    head: Point
    outward: int
    """The heading from the rig to the sea."""


def center(box: Region) -> Point:
    left, top, width, height = box
    return left + width / 2, top + height / 2


def cell_of(x: float, y: float) -> Cell:
    return floor(x / SQUARE), floor(y / SQUARE)


def center_of(cell: Cell) -> Point:
    return (cell[0] + 0.5) * SQUARE, (cell[1] + 0.5) * SQUARE


def inward_from_gate(ramp: Work, inches: float) -> Point:
    """Find the point on a ramp's center line that lies so far in from its gate."""
    x, y = center(ramp.box)
    east, south = DIRECTIONS[HEADINGS[ramp.facing]]
    outward = ramp.length / 2 - inches
    return x + east * outward, y + south * outward


def _holds(box: Region, x: float, y: float, margin: float = 0) -> bool:
    left, top, width, height = box
    across = left - margin < x < left + width + margin
    return across and top - margin < y < top + height + margin


def _rectangle(box: Region, inset: float = 0) -> list[Point]:
    left, top, width, height = box
    west, east = left + inset, left + width - inset
    north, south = top + inset, top + height - inset
    return [(west, north), (east, north), (east, south), (west, south)]


def _octagon(box: Region) -> list[Point]:
    """Stand in for the circle that fills a box."""
    x, y = center(box)
    radius = box[2] / 2
    rim = [DIRECTIONS[heading] for heading in range(0, 360, 45)]
    return [(x + east * radius, y + south * radius) for east, south in rim]


def _ramp_walls(ramp: Work) -> list[list[Point]]:
    left, top, width, height = ramp.box
    return [
        _rectangle((x, top, _RAMP_WALL, height))
        for x in (left - _RAMP_WALL, left + width)
    ]


class RigGround:
    """This is all that never changes in games on one rig."""

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        round_works = [*rig.pillars]
        round_works += [work.box for work in (*rig.bunkers, *rig.cupolas)]
        outlines = [list(rig.deck), *map(_octagon, round_works)]
        for ramp in rig.ramps:
            outlines += _ramp_walls(ramp)
        self.shore = Walls(outlines, reach=_LARGEST_BOAT_REACH)
        """This stops boats, and lines of fire between things in the water."""
        self._deck_edge = Walls([list(rig.deck)])
        self._gear = [
            item.box
            for item in rig.fixtures
            if item.kind not in FLAT_FIXTURES
            and not _holds(rig.building, *center(item.box))
        ]
        pillars = [_octagon(box) for box in rig.pillars]
        self.pillars = Walls(pillars)
        self.obstacles = Walls(
            [*pillars, *map(_rectangle, [rig.building, *self._gear])]
        )
        """This blocks sight on the deck."""
        self.roof = Walls([_rectangle(rig.building, RULINGS.rail)])
        """This hides the deck from those on the roof who are not at that edge."""
        self._west = min(x for x, _ in rig.deck)
        self._east = max(x for x, _ in rig.deck)
        self._north = min(y for x, y in rig.deck if x == self._west)
        self._south = max(y for x, y in rig.deck if x == self._west)
        self._deck = self._deck_cells()
        self._walkable = {
            cell for cell in self._deck if self._is_open(*center_of(cell), round_works)
        }
        self.ladders = [self._ladder(work) for work in rig.ladders]
        self.ramps = [self._steps(work) for work in rig.ramps]
        self._routes: dict[Cell, dict[Cell, Cell]] = {}
        self._sides: dict[Cell, list[str]] = {}
        self._views: dict[Cell, list[str]] = {}

    def _deck_cells(self) -> set[Cell]:
        """Flood the deck from the middle of the building, and add the footbridges."""
        found = {cell_of(*center(self.rig.building))}
        waiting = list(found)
        while waiting:
            column, row = here = waiting.pop()
            for east, south in _NEIGHBORS[:4]:
                cell = (column + east, row + south)
                if cell in found:
                    continue
                if not self._deck_edge.between(*center_of(here), *center_of(cell)):
                    found.add(cell)
                    waiting.append(cell)
        return found | set(self._bridge_cells())

    def _bridge_cells(self) -> list[Cell]:
        cells = []
        for left, top, width, height in self.rig.bridges:
            column, row = cell_of(left, top)
            for across in range(round(width / SQUARE)):
                downs = range(round(height / SQUARE))
                cells += [(column + across, row + down) for down in downs]
        return cells

    def _is_open(self, x: float, y: float, round_works: list[Region]) -> bool:
        if any(_holds(box, x, y) for box in (self.rig.building, *self._gear)):
            return False
        return all(distance(x, y, *center(box)) > box[2] / 2 for box in round_works)

    def _ladder(self, work: Work) -> WayUp:
        outward = HEADINGS[work.facing]
        foot = Box((*center(work.box), outward), work.length, work.breadth)
        head = foot.point(-foot.half_length - SQUARE / 2, SQUARE / 2)
        return WayUp(work.name, foot, head, outward)

    def _steps(self, ramp: Work) -> WayUp:
        outward = HEADINGS[ramp.facing]
        length = ramp.length
        foot = Box((*inward_from_gate(ramp, length - SQUARE), outward), 0.5, 0.5)
        head = inward_from_gate(ramp, length + SQUARE / 2)
        return WayUp(ramp.name, foot, head, outward)

    def way_up(self, name: str) -> WayUp:
        return next(way for way in (*self.ladders, *self.ramps) if way.name == name)

    def is_deck(self, x: float, y: float) -> bool:
        return cell_of(x, y) in self._deck

    def can_stand(self, x: float, y: float) -> bool:
        return cell_of(x, y) in self._walkable

    def ramp_at(self, x: float, y: float) -> Work | None:
        for ramp in self.rig.ramps:
            if _holds(ramp.box, x, y):
                return ramp
        return None

    def sides_of(self, x: float, y: float) -> list[str]:
        """Name the sides of the rig that a point of water is on, or its ramp.

        Under the deck it is on none.
        """
        cell = cell_of(x, y)
        if cell not in self._sides:
            self._sides[cell] = self._find_sides(*center_of(cell))
        return self._sides[cell]

    def _find_sides(self, x: float, y: float) -> list[str]:
        if self.is_deck(x, y):
            return []
        beyond = {
            "north": y < self._north,
            "south": y > self._south,
            "west": x < self._west,
            "east": x > self._east,
        }
        sides = [side for side, is_beyond in beyond.items() if is_beyond]
        ramp = self.ramp_at(x, y)
        return [*sides, ramp.name] if ramp else sides

    def view_from(self, x: float, y: float) -> list[str]:
        """Name the waters that can be seen from a point of the deck or a bunker."""
        cell = cell_of(x, y)
        if cell not in self._views:
            self._views[cell] = self._look_over_rail(*center_of(cell))
        return self._views[cell]

    def _look_over_rail(self, x: float, y: float) -> list[str]:
        reach = RULINGS.rail
        for bunker in self.rig.bunkers:
            if _holds(bunker.box, x, y):
                return [bunker.facing]
        waters = []
        for side in ("north", "east", "south", "west"):
            east, south = DIRECTIONS[HEADINGS[side]]
            over = (x + east * reach, y + south * reach)
            ramp = self.ramp_at(*over)
            if ramp and not self.is_deck(*over):
                waters.append(ramp.name)
            elif side in self.sides_of(*over):
                waters.append(side)
        return waters

    def nearest_water(self, x: float, y: float, within: float) -> Point | None:
        """Find the water beside a point of the deck, if it is this near an edge."""
        for east, south in _NEIGHBORS[:4]:
            if not self.is_deck(x + east * within, y + south * within):
                return x + east * (within + SQUARE), y + south * (within + SQUARE)
        return None

    def next_cell(self, here: Cell, goal: Cell) -> Cell:
        """Give the next square on a shortest walk, or `here` if there is none."""
        if goal not in self._routes:
            self._routes[goal] = self._routes_to(goal)
        return self._routes[goal].get(here, here)

    def _routes_to(self, goal: Cell) -> dict[Cell, Cell]:
        onward = {goal: goal}
        waiting = deque([goal])
        while waiting:
            column, row = here = waiting.popleft()
            for east, south in _NEIGHBORS:
                cell = (column + east, row + south)
                if cell in self._walkable and cell not in onward:
                    onward[cell] = here
                    waiting.append(cell)
        return onward


@cache
def ground_of(rig: Rig) -> RigGround:
    return RigGround(rig)
