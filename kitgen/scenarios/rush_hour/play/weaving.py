"""A duellist foresees what he would run into, on his way to each line of the road.

He looks only at what is on the table, and takes each counter to hold its speed. Times
are in phases from now, and a cost weighs one risk against another.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.game.rules.movement import MPH_PER_INCH, PHASES, SPEED_STEP, SQUARE
from kitgen.playtester.geometry import DIRECTIONS
from kitgen.playtester.things import Marker
from kitgen.scenarios.rush_hour.play.freeway import Motorist

NEVER = 99.0
"""This time is later than any that matters."""
MPH_FOR_AN_INCH_A_PHASE = MPH_PER_INCH * PHASES

_AT_NO_TIME = (NEVER, 0.0)
_ALL_THE_TIME = (0.0, NEVER)
_HORIZON = 14
# Drifts come in whole steps, so a car may be in the way sooner, and leave it later.
_EARLY = 0.7
_LATE = 0.2

# These distances are inches.
_SIDE_MARGIN = 0.03
_END_MARGIN = 0.45
_MARKER_REACH = 0.75
_SLIDE_FORESEEN = 2

_CRASH_COST = 30.0
_FADE = 5
"""A collision costs half as much when the square of its time reaches this."""
_ON_THE_WAY_OUT = 0.6
"""A collision counts for this share if the driver is already steering out of it."""
_MARKER_COSTS = {
    "debris": 0.7,
    "obstacle": 2.0,
    "oil": 1.2,
    "paint": 1.0,
    "spikes": 3.0,
    "flaming oil": 4.0,
    "mines": 6.0,
    "spear mines": 6.0,
}


class Obstacle(NamedTuple):
    """This is something to keep clear of."""

    ahead: float
    """The inches from the driver's center to its own."""
    speed: float
    left: float
    right: float
    """The driver's center must keep out from between these places across the road."""
    reach: float
    """The driver is alongside when `ahead` is within this."""
    marker_cost: float | None = None
    """The cost of driving over it, or None for a vehicle."""


class Passing(NamedTuple):
    """This is the time for which a driver will be alongside an obstacle."""

    obstacle: Obstacle
    first: float
    last: float


class Peril(NamedTuple):
    """This is what a driver risks by making for one line."""

    cost: float
    first_collision: float


def vehicle_obstacle(driver: Motorist, other: Motorist) -> Obstacle:
    """Describe another vehicle, across both lanes if it is changing lanes."""
    bound_for = other.across
    if other.heading_for is not None:
        bound_for = other.heading_for
    elif other.askew and other.craft.speed:
        sideways, _ = DIRECTIONS[other.askew % 360]
        bound_for += _SLIDE_FORESEEN * sideways
    width = other.span + driver.craft.half_width + _SIDE_MARGIN
    return Obstacle(
        other.along - driver.along,
        other.craft.speed,
        min(other.across, bound_for) - width,
        max(other.across, bound_for) + width,
        other.craft.half_length + driver.craft.half_length + _END_MARGIN,
    )


def marker_obstacle(
    driver: Motorist, marker: Marker, along: float, across: float
) -> Obstacle:
    """Describe debris or a trap, with the squares beside it that may set it off."""
    beside = SQUARE if marker.effect and marker.effect.beside else 0
    width = marker.half_width + driver.craft.half_width + beside - 0.01
    cost = _MARKER_COSTS.get(marker.kind, 0)
    ahead = along - driver.along
    return Obstacle(ahead, 0, across - width, across + width, _MARKER_REACH, cost)


def _time_alongside(obstacle: Obstacle, speed: float) -> tuple[float, float]:
    closing = (speed - obstacle.speed) / MPH_FOR_AN_INCH_A_PHASE
    if not closing:
        return _ALL_THE_TIME if abs(obstacle.ahead) < obstacle.reach else _AT_NO_TIME
    at_its_tail = (obstacle.ahead - obstacle.reach) / closing
    at_its_nose = (obstacle.ahead + obstacle.reach) / closing
    return (at_its_tail, at_its_nose) if closing > 0 else (at_its_nose, at_its_tail)


def passings(obstacles: Sequence[Obstacle], speed: float) -> list[Passing]:
    """List the obstacles that a driver at this speed will soon be alongside."""
    found = []
    for obstacle in obstacles:
        first, last = _time_alongside(obstacle, speed)
        # Traffic from behind brakes for a duellist as the next turn starts.
        horizon = _HORIZON if obstacle.ahead > 0 else PHASES
        if last > 0 and first < horizon:
            found.append(Passing(obstacle, max(first, 0), last))
    return found


def _time_in_line_with(
    obstacle: Obstacle, across: float, line: float, inches_a_phase: float
) -> tuple[float, float]:
    """Give the time for which a driver bound for a line is in an obstacle's path."""
    if line >= across:
        near = obstacle.left - across
        far = obstacle.right - across
    else:
        near = across - obstacle.right
        far = across - obstacle.left
    shift = abs(line - across)
    if far <= 0 or near >= shift:
        return _AT_NO_TIME
    enters = near / inches_a_phase - _EARLY
    if far > shift:
        return enters, NEVER
    return enters, far / inches_a_phase + _LATE


def peril(
    coming: Sequence[Passing], across: float, line: float, inches_a_phase: float
) -> Peril:
    """Weigh the risks of drifting from one place across the road to a line."""
    cost = 0.0
    first_collision = NEVER
    for obstacle, first, last in coming:
        enters, leaves = _time_in_line_with(obstacle, across, line, inches_a_phase)
        when = max(first, enters)
        if when >= last or when >= leaves or when > _HORIZON:
            continue
        if obstacle.marker_cost is not None:
            cost += obstacle.marker_cost * (1 - when / _HORIZON)
            continue
        share = 1 if leaves == NEVER else _ON_THE_WAY_OUT
        cost += share * _CRASH_COST / (1 + when * when / _FADE)
        first_collision = min(first_collision, when)
    return Peril(cost, first_collision)


def drift_rate(speed: float, inches: float) -> float:
    """Give the inches a phase that drifts of this size make. There is one at most."""
    return inches * min(max(speed, SPEED_STEP) / MPH_FOR_AN_INCH_A_PHASE, 1)
