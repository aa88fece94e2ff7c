"""Finds each cycle's shortest way to the car, round any rubble that has been seen."""

from math import inf

from kitgen.playtester.crafts import Craft
from kitgen.playtester.geometry import DIRECTIONS, Pose
from kitgen.scenarios.gauntlet.play.routes import Seen
from kitgen.scenarios.gauntlet.play.streets import (
    Course,
    Junction,
    Street,
    Streets,
    Way,
    costs_to,
    course_through,
    nearest_axis,
    reverse,
)
from kitgen.scenarios.gauntlet.town.geometry import CELL

_ACROSS_A_JUNCTION = 2
"""A way is this many inches longer for each junction that it passes through."""


def _ahead(x: float, y: float, heading: int, goal: tuple[float, float]) -> float:
    """Measure how far along a heading a goal lies from a point."""
    east, south = DIRECTIONS[heading]
    return (goal[0] - x) * east + (goal[1] - y) * south


class Chase:
    """The ways to the car, which are worked out again whenever it enters a street."""

    def __init__(self, streets: Streets, seen: Seen, car: Craft) -> None:
        self.streets = streets
        self.seen = seen
        self.car = car
        self.costs: dict[Way, float] = {}
        self.costs_for: tuple[Street | Junction, int] | None = None

    def _is_blocked(self, street: Street) -> bool:
        return (
            street.section is not None
            and self.seen.roads.get(street.section) == "blocked"
        )

    def _street_cost(self, street: Street, _: Junction) -> float:
        return inf if self._is_blocked(street) else street.length + _ACROSS_A_JUNCTION

    def _is_behind_rubble(self, street: Street, x: float, y: float) -> bool:
        """Tell whether a street's rubble lies between a point on it and the car."""
        if not self._is_blocked(street):
            return False
        along = next(iter(street.ends))
        own = _ahead(x, y, along, street.area.center)
        return own * _ahead(self.car.x, self.car.y, along, street.area.center) < 0

    def _refresh(self, target: Street | Junction) -> None:
        if self.costs_for == (target, len(self.seen.roads)):
            return
        self.costs_for = target, len(self.seen.roads)
        if isinstance(target, Junction):
            goals = [(target, heading) for heading in target.streets]
        else:
            goals = [(end, reverse(heading)) for heading, end in target.ends.items()]
        self.costs = costs_to(goals, self._street_cost, lambda *_: 0)

    def _best_way(self, junction: Junction, heading: int) -> tuple[float, int]:
        """Give the least cost from a junction, and its heading. Ties go straight on."""
        leaving = min(
            junction.streets,
            key=lambda way: (self.costs.get((junction, way), inf), way != heading),
        )
        return self.costs.get((junction, leaving), inf), leaving

    def _along_street(self, street: Street, x: float, y: float) -> Course | None:
        """Make for the end of a street from which the car is nearer."""
        best = None
        least = inf
        for heading, junction in street.ends.items():
            if (
                self._is_blocked(street)
                and _ahead(x, y, heading, street.area.center) > 0
            ):
                continue
            cost, leaving = self._best_way(junction, heading)
            cost += _ahead(x, y, heading, junction.area.center)
            if cost < least:
                least = cost
                way = None if self._holds_car(junction) else (junction, leaving)
                best = course_through(street, heading, way)
        return best

    def _holds_car(self, junction: Junction) -> bool:
        return self.streets.place_at(self.car.x, self.car.y) is junction

    def course_from(self, x: float, y: float, heading: int) -> Course | None:
        """Plot a course toward the car, or give None if rubble bars every way."""
        car = self.car
        place = self.streets.place_at(x, y)
        target = self.streets.place_at(car.x, car.y)
        self._refresh(target)
        if isinstance(place, Junction):
            heading = nearest_axis(heading)
            cost, leaving = self._best_way(place, heading)
            if place is target and nearest_axis(car.heading) in place.streets:
                leaving = nearest_axis(car.heading)
            return (
                None
                if cost == inf
                else course_through(place, heading, (place, leaving))
            )
        if place is not target:
            return self._along_street(place, x, y)
        if self._is_behind_rubble(place, x, y):
            return None
        along = place.way_nearest(heading)
        if _ahead(x, y, along, (car.x, car.y)) < 0:
            along = reverse(along)
        return course_through(place, along, None)

    def course(self, cycle: Craft) -> Course | None:
        return self.course_from(*cycle.pose)

    def kerb_nearest(self, x: float, y: float, heading: int) -> Pose:
        """Find where a cycle is wheeled out to, facing its way to the car."""
        street = self.streets.place_at(x, y).area.grown(-CELL)
        x = min(max(x, street.left), street.right)
        y = min(max(y, street.top), street.bottom)
        course = self.course_from(x, y, heading)
        return x, y, course.heading if course else heading
