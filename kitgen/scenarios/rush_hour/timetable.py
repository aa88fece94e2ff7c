"""Works out where every undisturbed bystander is as each turn starts.

A bystander holds its lane and speed until it would come within HEADWAY of the one
ahead. From then on it follows at that distance and speed. Nobody speeds up, so a queue
never breaks, and a car is either where it would be alone or right behind its leader.
"""

from math import ceil

from msgspec import Struct

from kitgen.game.rules.movement import MPH_PER_INCH
from kitgen.layout.numbers import fraction
from kitgen.scenarios.rush_hour import SCENARIO
from kitgen.scenarios.rush_hour.model import Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.road import SECTION, SPACING
from kitgen.scenarios.rush_hour.tables import Lane

TURNS = SCENARIO.turn_cap
HEADWAY = 2
"""The inches from nose to nose in a queue.

No rolled gap is closer, and it leaves room on the inside of a curve.
"""
# Bystanders are on the table within so many inches of a duellist.
AHEAD = 12
BEHIND = 10
SET_BACK = 0.5
"""If the duellists were rolled touching, the one behind starts this far back."""


class RoadPlace(Struct, frozen=True, gc=False):
    """This is where a vehicle's nose is, and how fast it is going."""

    nose: float
    """Inches along the center lane, from the start of section 1."""
    speed: int = 0

    @property
    def section(self) -> int:
        """Give the number of its section. A nose on a join is in the earlier one."""
        return ceil(self.nose / SECTION)

    @property
    def inch(self) -> float:
        return self.nose - (self.section - 1) * SECTION

    @property
    def name(self) -> str:
        """Write the section and the inch mark, such as 7:14½."""
        return f"{self.section}:{fraction(self.inch)}"


def duellist_places(rolled: RushHourRolls) -> list[RoadPlace]:
    """Give the places where the duellists start, in seat order."""
    noses: list[float] = [tail + SPACING.row_depth for tail in rolled.start.tails]
    if rolled.start.touching:
        noses[noses.index(min(noses))] -= SET_BACK
    return [RoadPlace(nose) for nose in noses]


def starting_noses(rolled: RushHourRolls) -> list[tuple[Bystander, float]]:
    """Pair each bystander with the inch at which its nose starts."""
    nose = max(place.nose for place in duellist_places(rolled))
    starts = []
    for row in rolled.rows:
        nose += row.gap + SPACING.row_depth
        starts += [(vehicle, nose) for vehicle in row.vehicles]
    return starts


def timetable(rolled: RushHourRolls) -> dict[int, list[RoadPlace]]:
    """Give each bystander's places in turns 1 to TURNS, by its number."""
    places = {}
    leaders: dict[Lane, list[RoadPlace]] = {}
    for vehicle, start in reversed(starting_noses(rolled)):
        own = [
            RoadPlace(start + turn * vehicle.speed / MPH_PER_INCH, vehicle.speed)
            for turn in range(TURNS)
        ]
        for turn, ahead in enumerate(leaders.get(vehicle.lane, ())):
            if own[turn].nose > ahead.nose - HEADWAY:
                own[turn] = RoadPlace(ahead.nose - HEADWAY, ahead.speed)
        places[vehicle.number] = own
        leaders[vehicle.lane] = own
    return places
