"""A tactic says where a duellist tries to be beside his foe, and so how fast to go."""

from typing import Literal

from msgspec import Struct

from kitgen.game.rules.control import SAFE, control_needed
from kitgen.game.rules.movement import SPEED_STEP, SQUARE
from kitgen.playtester.crafts import Craft
from kitgen.scenarios.rush_hour.play.freeway import Motorist


class Station(Struct, frozen=True):
    """This is a place to keep, beside the foe."""

    ahead: float
    """The inches from the foe's center to one's own, which are negative behind him."""
    lane: Literal["his", "next", "any"]


class Tactic(Struct, frozen=True):
    """This is a way to fight."""

    start_speed: int
    station: Station | None = None
    """With none, the station is chosen anew in each turn."""
    rams: bool = False
    """He rams the foe from behind, once the foe's back armor is thin."""
    keeps_away: bool = False


BEHIND = Station(-4, "next")
IN_FRONT = Station(3, "his")
BESIDE = Station(0, "next")
RAMMING = Station(-1, "his")

TACTICS = {
    "tail": Tactic(60, BEHIND),
    "lead": Tactic(80, IN_FRONT),
    "broadside": Tactic(60, BESIDE),
    "ram": Tactic(60, BEHIND, rams=True),
    "stand off": Tactic(70, keeps_away=True),
    "fresh side": Tactic(60),
}

# These distances are inches.
_STANDING_OFF = 9
_OUT_OF_REACH = 18
_STILL_IN_THE_FIGHT = 5
"""A leader keeps up the pace until he is this far beyond his station."""

# These speeds are mph.
_FASTEST = 100
_PACE = 60
_CAUTIOUS = 40
_LIMPING = 30
_DROPPING_BACK = 20
_CRAWLING = 10
_MOST_CLOSING = 30
_RAM_CLOSING = 40

# These are points of armor, or of a tire.
_WORN = 10
_THIN_ENOUGH_TO_RAM = 20
_ONE_HIT = 7
_METAL_WORTH = 5
_WORTH_OF_STAYING = 8
_COST_OF_AN_INCH = 2.5

_PATIENT_TURNS = 3
"""If his foe has not gone by after this many turns, he opens the range instead."""
_TURNS_STRAIN = 4
"""A lane change and a light hit cost this much handling status."""


def protection(craft: Craft, side: str) -> int:
    """Estimate the damage that one side's armor will still stop."""
    return craft.armor.get(side, 0) + _METAL_WORTH * craft.metal.get(side, 0)


def _has_turret(craft: Craft) -> bool:
    return any(gun.facing == "turret" and craft.has_working(gun) for gun in craft.guns)


def _safe_speed(craft: Craft, curving: bool) -> float:
    """Give the highest speed at which an ordinary turn needs no control roll."""
    status = craft.status - _TURNS_STRAIN
    if curving:
        status -= 1
    speed = _FASTEST
    while speed > _CAUTIOUS and control_needed(speed, status) != SAFE:
        speed -= 10
    # A wheelguard stops only some hits, so it counts for half.
    if min(tire.dp + tire.guard / 2 for tire in craft.tires) <= _ONE_HIT:
        return min(speed, _LIMPING)
    return speed


class Plan:
    """This is where one duellist means to be, and the speed that takes him there."""

    def __init__(self, driver: Motorist, tactic: Tactic) -> None:
        self.driver = driver
        self.tactic = tactic
        self.station = BEHIND
        self.speed = driver.craft.speed
        self._is_worn = False
        """The side that his tactic shows to the foe has worn thin."""

    def revise(self, foe: Motorist, turn: int, curving: bool) -> None:
        """Choose the station and the speed for a turn."""
        self.station = self._choose_station(foe, turn)
        inches_to_go = foe.along + self.station.ahead - self.driver.along
        closing = SPEED_STEP * round(inches_to_go)
        closing = min(max(closing, -_MOST_CLOSING), _MOST_CLOSING)
        if self.station is RAMMING and inches_to_go > -0.5:
            closing = _RAM_CLOSING
        wanted = max(foe.craft.speed + closing, self._slowest(foe))
        self.speed = min(wanted, _safe_speed(self.driver.craft, curving))

    def _slowest(self, foe: Motorist) -> float:
        """Give the least speed that he wants. A willing leader keeps up the pace."""
        lead = self.driver.along - foe.along
        is_leading = 1 < lead < self.station.ahead + _STILL_IN_THE_FIGHT
        is_content = protection(self.driver.craft, "back") >= _WORN
        if is_leading and is_content and self.station.ahead > 0:
            return _PACE
        return _DROPPING_BACK if lead > -1 else _CRAWLING

    def _choose_station(self, foe: Motorist, turn: int) -> Station:
        craft = self.driver.craft
        lead = self.driver.along - foe.along
        way = 1 if lead > 0 else -1
        # With no guns he cannot win by closing, and against a cripple he need not.
        if not (craft.can_fire and foe.craft.can_drive):
            return Station(way * _OUT_OF_REACH, "any")
        if self.tactic.keeps_away:
            return Station(way * _STANDING_OFF, "any")
        station = self.tactic.station
        if station is None:
            return self._freshest_station(foe, turn)
        is_thin = protection(foe.craft, "back") < _THIN_ENOUGH_TO_RAM
        if self.tactic.rams and lead < 0 and is_thin:
            return RAMMING
        if protection(craft, craft.arc_of(foe.craft.x, foe.craft.y)) < _WORN:
            self._is_worn = True
        if not _has_turret(craft):
            return station
        if self._is_worn:
            return self._freshest_station(foe, turn)
        is_tailed = lead > 1.5 and foe.craft.speed <= craft.speed + SPEED_STEP
        if is_tailed and station.ahead <= 0 and turn > _PATIENT_TURNS:
            return Station(_STANDING_OFF, "any")
        return station

    def _freshest_station(self, foe: Motorist, turn: int) -> Station:
        """Find the station that shows the most armor, allowing for the way there."""
        driver = self.driver
        flank = "right" if foe.across > driver.across else "left"
        if abs(foe.across - driver.across) < SQUARE:
            flank = "right" if foe.across >= 0 else "left"
        sides = {BEHIND: "front", IN_FRONT: "back", BESIDE: flank}
        lead = driver.along - foe.along

        def appeal(station: Station) -> float:
            points: float = protection(driver.craft, sides[station])
            if station is self.station and turn > 1:
                points += _WORTH_OF_STAYING
            return points - _COST_OF_AN_INCH * abs(station.ahead - lead)

        return max(sides, key=appeal)
