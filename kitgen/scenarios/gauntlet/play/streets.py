"""Models a town's streets as a driver follows them: junctions, and what joins them."""

from collections.abc import Callable
from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import floor, inf

from msgspec import Struct

from kitgen.playtester.geometry import DIRECTIONS, Box, Pose, turn_between
from kitgen.playtester.walls import Walls
from kitgen.scenarios.gauntlet.town.geometry import CELL, Area, Side
from kitgen.scenarios.gauntlet.town.model import (
    LIGHT_SETBACK,
    Intersection,
    JunctionArm,
    Town,
)

HEADINGS: dict[Side, int] = {"north": 0, "east": 90, "south": 180, "west": 270}
_FAR = 1000.0
_BEND_INCHES = 0.75
"""A right-angled bend carries a car's middle this far along its old heading."""


def reverse(heading: int) -> int:
    return (heading + 180) % 360


def nearest_axis(heading: int) -> int:
    """Round a heading to north, east, south or west."""
    return (heading + 45) % 360 // 90 * 90


def box_of(area: Area) -> Box:
    return Box((*area.center, 90), area.width, area.height)


def lane(area: Area, heading: int) -> Area:
    """Extend a piece of pavement without end, along a heading and against it."""
    if heading % 180:
        return Area(-_FAR, area.top, _FAR, area.bottom)
    return Area(area.left, -_FAR, area.right, _FAR)


class Junction(Struct, eq=False):
    """An intersection, with the street that leaves it on each heading."""

    index: int
    area: Area
    box: Box
    blocks: tuple[int, ...]
    streets: "dict[int, Street]" = {}


class Street(Struct, eq=False):
    """The pavement from a junction to the next, to a dead end or to the map's edge."""

    name: str
    area: Area
    length: float
    section: int | None
    """Its index among the kit's roads. One that leaves the map has none."""
    ends: dict[int, Junction]
    """The junction that each heading along it leads to, if any."""

    def way_nearest(self, heading: int) -> int:
        """Give the heading along this street that is nearest to another."""
        along = next(iter(self.ends))
        return along if abs(turn_between(heading, along)) <= 90 else reverse(along)


Way = tuple[Junction, int]
"""A junction, and a heading on which to leave it."""


class Course(Struct, frozen=True):
    """Where a vehicle is to go next: along one lane, and perhaps round into another."""

    heading: int
    lane: Area
    turn: int | None = None
    """The heading after the corner, if there is one."""
    next_lane: Area | None = None

    @property
    def middle_line(self) -> Pose:
        return *self.lane.center, self.heading

    def line_from(self, x: float, y: float) -> Pose:
        """Give the middle line to make for, which is the next lane's once in that."""
        if self.turn is not None and self.next_lane and self.next_lane.has((x, y)):
            return *self.next_lane.center, self.turn
        return self.middle_line

    def is_off_street(self, x: float, y: float) -> bool:
        """Tell whether a point is beyond the lane's sidewalks."""
        return not self.lane.grown(2 * CELL).has((x, y))

    def has_missed_corner(self, x: float, y: float) -> bool:
        """Tell whether a bend from a point would end beyond the next street."""
        if self.turn is None or self.is_off_street(x, y):
            return False
        east, south = DIRECTIONS[self.heading]
        return not self.lane.has((x + east * _BEND_INCHES, y + south * _BEND_INCHES))


def course_through(place: Street | Junction, heading: int, way: Way | None) -> Course:
    """Plot a course from a place to the junction ahead, and out of it by a way."""
    here = lane(place.area, heading)
    if way is None:
        return Course(heading, here)
    junction, leaving = way
    onward = lane(junction.streets[leaving].area, leaving)
    if leaving == heading:
        return Course(heading, here.within(onward))
    if leaving == reverse(heading):
        return Course(leaving, onward)
    far_edge = {0: "top", 90: "right", 180: "bottom", 270: "left"}[heading]
    here = here._replace(**{far_edge: getattr(junction.area, far_edge)})
    return Course(heading, here, leaving, onward)


class Streets:
    """A town's junctions, streets and walls, which serve for every game in it."""

    def __init__(self, town: Town, wall_dp: int) -> None:
        self.town = town
        self.junctions = [
            Junction(index, corner.area, box_of(corner.area), corner.blocks)
            for index, corner in enumerate(town.intersections)
        ]
        self._by_section: dict[int, Street] = {}
        self._places: list[Street | Junction] = list(self.junctions)
        for junction, corner in zip(self.junctions, town.intersections, strict=True):
            for arm in corner.arms:
                self._join(junction, corner, arm)
        buildings = [each for block in town.blocks for each in block.buildings]
        self.walls = Walls([building.outline for building in buildings], wall_dp)
        self.way_in = self.junctions[town.entry.intersection], HEADINGS[town.entry.edge]
        self.way_out = self.junctions[town.exit.intersection], HEADINGS[town.exit.edge]
        self._by_square: dict[tuple[int, int], Street | Junction] = {}

    def _join(self, junction: Junction, corner: Intersection, arm: JunctionArm) -> None:
        heading = HEADINGS[arm.side]
        street = None if arm.section is None else self._by_section.get(arm.section)
        if street is None:
            street = self._new_street(corner, arm)
            self._places.append(street)
        street.ends[reverse(heading)] = junction
        junction.streets[heading] = street

    def _new_street(self, corner: Intersection, arm: JunctionArm) -> Street:
        town = self.town
        if arm.section is None:
            area = town.reach(corner, arm, _FAR).within(town.area)
            name = f"the road {arm.side} from {corner.name}"
            return Street(name, area, max(area.width, area.height), None, {})
        section = town.sections[arm.section]
        length = section.length + 2 * LIGHT_SETBACK
        area = town.reach(corner, arm, length)
        street = Street(section.name, area, length, arm.section, {})
        self._by_section[arm.section] = street
        return street

    def place_at(self, x: float, y: float) -> Street | Junction:
        """Find the street or junction that a point is on, or is nearest to."""
        square = floor(x / CELL), floor(y / CELL)
        if square not in self._by_square:
            middle = (square[0] + 0.5) * CELL, (square[1] + 0.5) * CELL
            self._by_square[square] = min(
                self._places, key=lambda place: _steps_to(place.area, *middle)
            )
        return self._by_square[square]


def _steps_to(area: Area, x: float, y: float) -> float:
    across = max(area.left - x, x - area.right, 0)
    return across + max(area.top - y, y - area.bottom, 0)


@lru_cache(maxsize=4)
def streets_of(town: Town, wall_dp: int) -> Streets:
    return Streets(town, wall_dp)


def costs_to(
    goals: list[Way],
    street_cost: Callable[[Street, Junction], float],
    turn_cost: Callable[[int, int], float],
) -> dict[Way, float]:
    """Find the least cost from each way out of a junction to any of the goals.

    `street_cost` prices driving a street to a junction, and `turn_cost` a change
    from one heading to another. A way that costs infinitely much is left out.
    """
    costs: dict[Way, float] = {}
    waiting = [(0.0, junction.index, heading, junction) for junction, heading in goals]
    heapify(waiting)
    queued = dict.fromkeys(goals, 0.0)
    while waiting:
        cost, _, leaving, junction = heappop(waiting)
        if (junction, leaving) in costs:
            continue
        costs[junction, leaving] = cost
        for outward, street in junction.streets.items():
            before = street.ends.get(outward)
            arriving = reverse(outward)
            if before is None or (before, arriving) in costs:
                continue
            total = cost + turn_cost(arriving, leaving) + street_cost(street, junction)
            if total < queued.get((before, arriving), inf):
                queued[before, arriving] = total
                heappush(waiting, (total, before.index, arriving, before))
    return costs
