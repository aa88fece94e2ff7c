"""Picks the motorist's route, from the town's plan and what he has seen so far."""

from math import inf

from msgspec import Struct

from kitgen.playtester.crafts import Craft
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
from kitgen.scenarios.gauntlet.tables import HazardName

# Each cost is the inches of clear road that he would drive to avoid it.
_ROAD_COSTS: dict[HazardName, float] = {
    "clear": 0,
    "light": 1,
    "moderate": 2,
    "heavy": 6,
    "wreck": 8,
    "blocked": 13,
}
_UNSEEN_ROAD = sum(_ROAD_COSTS.values()) / len(_ROAD_COSTS)
_CORNER = 8
_TURNING_ROUND = 35
_UNMET_BLOCK = 2


class Seen(Struct):
    """All that the entries have told the motorist. His choices use nothing else."""

    roads: dict[int, HazardName] = {}
    """By the index of each road's section."""
    gangs: set[int] = set()
    """The numbers of the blocks whose bikers have appeared."""


def _turn_cost(arriving: int, leaving: int) -> float:
    if leaving == arriving:
        return 0
    return _TURNING_ROUND if leaving == reverse(arriving) else _CORNER


class Navigator:
    """Keeps the route that is cheapest, for all that the motorist knows."""

    def __init__(self, streets: Streets, seen: Seen, weighs_hazards: bool) -> None:
        self.streets = streets
        self.seen = seen
        self.weighs_hazards = weighs_hazards
        self.costs: dict[Way, float] = {}
        self.leaving: dict[Junction, int] = {}
        """The heading on which he has decided to leave each junction he came to."""
        self.directions: dict[Street, int] = {}
        self.courses: dict[tuple[Street | Junction, int], Course] = {}
        self._rethink()

    def _street_cost(self, street: Street, toward: Junction | None) -> float:
        if not self.weighs_hazards or street.section is None:
            return street.length
        hazard = self.seen.roads.get(street.section)
        cost = street.length + (_ROAD_COSTS[hazard] if hazard else _UNSEEN_ROAD)
        for block in toward.blocks if toward else ():
            if block not in self.seen.gangs:
                cost += _UNMET_BLOCK
        return cost

    def _rethink(self) -> None:
        self.costs = costs_to([self.streets.way_out], self._street_cost, _turn_cost)
        self.courses.clear()

    def _best_way(self, junction: Junction, arriving: int) -> int:
        def cost(leaving: int) -> float:
            onward = self.costs.get((junction, leaving), inf)
            return _turn_cost(arriving, leaving) + onward

        return min(junction.streets, key=cost)

    def arrive(self, junction: Junction, arriving: int) -> None:
        """Choose a road, now that a junction's entry has been read."""
        self._rethink()
        leaving = self._best_way(junction, arriving)
        self.leaving = {junction: leaving}
        self.directions = {junction.streets[leaving]: leaving}
        came_by = junction.streets.get(reverse(arriving))
        if came_by:
            self.directions.setdefault(came_by, arriving)

    def _plot(self, place: Street | Junction, heading: int) -> Course:
        junction = place if isinstance(place, Junction) else place.ends.get(heading)
        if junction:
            leaving = self.leaving.get(junction)
            if leaving is None:
                leaving = self._best_way(junction, heading)
            return course_through(place, heading, (junction, leaving))
        last, way_out = self.streets.way_out
        if place is not last.streets[way_out]:
            heading = reverse(heading)
        return course_through(place, heading, None)

    def course(self, craft: Craft) -> Course:
        """Plot where the car should go from where it is, even after a crash."""
        place = self.streets.place_at(craft.x, craft.y)
        if isinstance(place, Junction):
            heading = nearest_axis(craft.heading)
        else:
            heading = self.directions.get(place, place.way_nearest(craft.heading))
        if (place, heading) not in self.courses:
            self.courses[place, heading] = self._plot(place, heading)
        return self.courses[place, heading]
