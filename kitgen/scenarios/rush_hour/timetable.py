"""Works out where every undisturbed bystander is as each turn starts. It rolls no dice.

A bystander holds its lane and speed until it would come within HEADWAY of the one ahead. From then on
it follows at that distance and speed. Nobody speeds up, so a queue never breaks, and a place is simply
the lesser of the free-running one and the one behind the leader.
"""

from math import ceil

from msgspec import Struct

from kitgen.game.rules.movement import MPH_PER_INCH
from kitgen.layout.numbers import fraction
from kitgen.scenarios.rush_hour import SCENARIO
from kitgen.scenarios.rush_hour.model import Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.tables import Lane, load_tables

SPACING = load_tables(SCENARIO.newest_edition).spacing
"""One printed road serves every edition."""
SECTION = SPACING.section
TURNS = SCENARIO.turn_cap
HEADWAY = 2
"""Inches from nose to nose in a queue. No rolled gap is closer, and it leaves room on a curve's inside."""
AHEAD, BEHIND = 12, 10
"""Inches from a duellist within which bystanders are on the table."""


class Place(Struct, frozen=True, gc=False):
    nose: float
    """Inches along the center lane, from the start of section 1."""
    speed: int = 0

    @property
    def section(self) -> int:
        """A nose that is on a join is at the end of the earlier section."""
        return ceil(self.nose / SECTION)

    @property
    def inch(self) -> float:
        return self.nose - (self.section - 1) * SECTION

    @property
    def name(self) -> str:
        """The section and the inch mark, such as 7:14½."""
        return f"{self.section}:{fraction(self.inch)}"


def duellist_places(rolled: RushHourRolls) -> list[Place]:
    return [Place(tail + SPACING.row_depth) for tail in rolled.start.tails]


def starting_noses(rolled: RushHourRolls) -> list[tuple[Bystander, float]]:
    nose, starts = max(place.nose for place in duellist_places(rolled)), []
    for row in rolled.rows:
        nose += row.gap + SPACING.row_depth
        starts += [(vehicle, nose) for vehicle in row.vehicles]
    return starts


def timetable(rolled: RushHourRolls) -> dict[int, list[Place]]:
    """Each bystander's place in turns 1 to TURNS, by its number."""
    places = {}
    leaders: dict[Lane, list[Place]] = {}
    for vehicle, start in reversed(starting_noses(rolled)):
        own = [
            Place(start + turn * vehicle.speed / MPH_PER_INCH, vehicle.speed)
            for turn in range(TURNS)
        ]
        for turn, ahead in enumerate(leaders.get(vehicle.lane, ())):
            if own[turn].nose > ahead.nose - HEADWAY:
                own[turn] = Place(ahead.nose - HEADWAY, ahead.speed)
        places[vehicle.number] = leaders[vehicle.lane] = own
    return places
