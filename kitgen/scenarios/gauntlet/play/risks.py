"""Prices the risk of losing control, in points of damage to the tires."""

from functools import cache
from itertools import product

from kitgen.game.rules.control import (
    CRASHES,
    WORST_STATUS,
    Skid,
    chance_of_losing_control,
    crash_modifier,
    fishtail_result,
    recovery,
    skid_result,
)
from kitgen.game.rules.movement import MPH_PER_INCH, PHASES, inches_by_phase
from kitgen.playtester.crafts import Craft

INCHES_AHEAD = 5
"""A driver plans this far."""
_TIRES = 4
_FEARED_HAZARD = 2
"""A hit or two in one phase comes to about this much."""
_COST_OF_ANY_CRASH = 2.0
_COST_OF_A_SQUARE = 2.5
"""A fishtail has to be steered out of, at this much for each square that it swung."""
_COSTS_OF_TUMBLING = {"spin": 30.0, "roll": 80.0, "vault": 80.0}
_TOTALS = [sum(faces) for faces in product(range(1, 7), repeat=CRASHES.dice)]


def _cost_of_skid(skid: Skid) -> float:
    if skid.tumble:
        return _COSTS_OF_TUMBLING[skid.tumble]
    return _COST_OF_ANY_CRASH + _TIRES * (skid.tire_damage + skid.inches)


@cache
def _cost_of_crash(modifier: int, is_maneuver: bool) -> float:
    """Average the results of the crash table for a maneuver, or that for a hazard."""
    costs = []
    for total in _TOTALS:
        if is_maneuver:
            costs.append(_cost_of_skid(skid_result(total + modifier)))
            continue
        fishtail = fishtail_result(total + modifier)
        cost = _COST_OF_ANY_CRASH + _COST_OF_A_SQUARE * fishtail.squares
        if fishtail.then_skids:
            cost += _cost_of_crash(modifier, True)
        costs.append(cost)
    return sum(costs) / len(costs)


@cache
def _risk(
    speed: float, status: int, difficulty: int, skill: int, is_maneuver: bool
) -> float:
    chance = chance_of_losing_control(speed, status)
    return chance * _cost_of_crash(
        crash_modifier(speed, difficulty, skill), is_maneuver
    )


@cache
def _ticks(speed: float, phase: int) -> list[int]:
    """List the phase of each whole inch to come, counting from 0 in this turn."""
    moves = inches_by_phase(max(speed, MPH_PER_INCH))
    ticks: list[int] = []
    for tick in range(phase - 1, INCHES_AHEAD * PHASES + phase):
        ticks += [tick] * int(moves[tick % PHASES])
    return ticks


class Outlook:
    """How a vehicle's handling will fare over the next inches, at one speed."""

    def __init__(
        self, craft: Craft, speed: float, phase: int, hits_a_turn: float
    ) -> None:
        self.speed = speed
        self.skill = craft.skill()
        self.handling = craft.handling
        self.hits_an_inch = hits_a_turn * MPH_PER_INCH / max(speed, MPH_PER_INCH)
        self.regained = recovery(craft.handling, self.skill)
        self.ticks = _ticks(speed, phase)

    def strained(
        self, status: int, difficulty: int, is_maneuver: bool
    ) -> tuple[int, float]:
        """Give the status after a maneuver or hazard, and the price of its risk."""
        status = max(status - difficulty, WORST_STATUS)
        return status, _risk(self.speed, status, difficulty, self.skill, is_maneuver)

    def under_fire(self, status: int) -> float:
        """Price the risk of being hit during one inch, at this status."""
        feared = status - _FEARED_HAZARD
        return self.hits_an_inch * _risk(self.speed, feared, 1, self.skill, False)

    def rested(self, status: int, inch: int) -> int:
        """Give the status as an inch begins, which is higher if a turn has ended."""
        turn_before = self.ticks[inch - 1] // PHASES if inch else 0
        if self.ticks[inch] // PHASES > turn_before:
            return min(status + self.regained, self.handling)
        return status

    def shares_a_phase(self, inch: int) -> bool:
        """Tell whether an inch is moved in the same phase as the one before it."""
        return inch > 0 and self.ticks[inch] == self.ticks[inch - 1]
