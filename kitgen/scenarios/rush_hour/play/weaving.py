"""A duellist picks a line through the traffic, and steers to keep it.

He looks only at what is on the table, and takes each counter to hold its speed.
"""

from collections.abc import Sequence
from math import copysign
from typing import NamedTuple

from kitgen.game.rules.movement import MOVEMENT, MPH_PER_INCH, PHASES, SQUARE
from kitgen.playtester.geometry import DIRECTIONS
from kitgen.playtester.maneuvers import Maneuver, bend, drift
from kitgen.scenarios.rush_hour.play.freeway import DEGREES_AN_INCH, Freeway, Motorist
from kitgen.scenarios.rush_hour.road import LANE, RADIUS

PASSING_LINE = 1.31
"""A car on this line of a shoulder clears both the rail and the next lane's cars."""
DRIVING_LINES = (-PASSING_LINE, -LANE, 0.0, LANE, PASSING_LINE)
NEVER = 99.0
"""This many phases stands for a contact that does not come."""
CRASH = 30.0
"""A collision at once costs this much. One that is further off costs less."""

_HORIZON = 14
"""A driver looks this many phases ahead."""
_MPH_AN_INCH_A_PHASE = MPH_PER_INCH * PHASES
_SIDE_MARGIN = 0.03
_END_MARGIN = 0.45
_DEGREES_A_RADIAN = RADIUS * DEGREES_AN_INCH


class Obstacle(NamedTuple):
    """This is something to keep clear of, as it lies from the driver's own center."""

    ahead: float
    speed: float
    left: float
    right: float
    """The driver's center must stay out of the band from `left` to `right`."""
    reach: float
    """It is alongside when `ahead` is within this."""
    cost: float


def counter_obstacle(driver: Motorist, other: Motorist) -> Obstacle:
    """Describe another vehicle, across both lanes if it is changing lanes."""
    left = right = other.across
    if other.heading_for is not None:
        left = min(left, other.heading_for)
        right = max(right, other.heading_for)
    elif other.askew:
        # It will have slid this far across within the next two inches.
        slid = other.across + 2 * DIRECTIONS[other.askew % 360][0] * bool(
            other.craft.speed
        )
        left = min(left, slid)
        right = max(right, slid)
    width = other.span + driver.craft.half_width + _SIDE_MARGIN
    reach = other.craft.half_length + driver.craft.half_length + _END_MARGIN
    ahead = other.along - driver.along
    return Obstacle(ahead, other.craft.speed, left - width, right + width, reach, CRASH)


def time_alongside(obstacle: Obstacle, speed: float) -> tuple[float, float]:
    """Give the first and last phase in which a driver at this speed is level."""
    closing = (speed - obstacle.speed) / _MPH_AN_INCH_A_PHASE
    if not closing:
        return (0, NEVER) if abs(obstacle.ahead) < obstacle.reach else (NEVER, 0)
    first = (obstacle.ahead - obstacle.reach) / closing
    second = (obstacle.ahead + obstacle.reach) / closing
    return (first, second) if closing > 0 else (second, first)


def _time_in_band(
    obstacle: Obstacle, across: float, line: float, rate: float
) -> tuple[float, float]:
    """Give the first and last phase in which a driver bound for a line is in a band."""
    if line >= across:
        near = obstacle.left - across
        far = obstacle.right - across
    else:
        near = across - obstacle.right
        far = across - obstacle.left
    shift = abs(line - across)
    if far <= 0 or near >= shift:
        return NEVER, 0
    # Drifts come in whole steps, so he may be in a band early, and leave it late.
    return near / rate - 0.7, NEVER if far > shift else far / rate + 0.2


def contacts(
    obstacles: Sequence[Obstacle], speed: float
) -> list[tuple[Obstacle, float, float]]:
    """List the obstacles that a driver will draw level with, and for how long."""
    found = []
    for obstacle in obstacles:
        first, last = time_alongside(obstacle, speed)
        # Traffic brakes for a duellist in its lane as the next turn starts.
        horizon = _HORIZON if obstacle.ahead > 0 else PHASES
        if last > 0 and first < horizon:
            found.append((obstacle, max(first, 0), last))
    return found


def peril(
    level: Sequence[tuple[Obstacle, float, float]],
    across: float,
    line: float,
    rate: float,
) -> tuple[float, float]:
    """Weigh the way to a line, and give the phases until its first collision."""
    cost = 0.0
    soonest = NEVER
    for obstacle, first, last in level:
        enters, leaves = _time_in_band(obstacle, across, line, rate)
        when = max(first, enters)
        if when >= last or when >= leaves or when > _HORIZON:
            continue
        if obstacle.cost < CRASH:
            cost += obstacle.cost * (1 - when / _HORIZON)
        else:
            # It is worse to stay in the way than to be on the way out of it.
            staying = 1 if leaves == NEVER else 0.6
            cost += staying * CRASH / (1 + when * when / 5)
            soonest = min(soonest, when)
    return cost, soonest


def drift_rate(speed: float, inches: float) -> float:
    """Give the inches across that drifts of this size make in an average phase."""
    return inches * min(max(speed, 5) / _MPH_AN_INCH_A_PHASE, 1)


def keep_line(
    road: Freeway, driver: Motorist, line: float, steeply: bool
) -> Maneuver | None:
    """Choose the maneuver that takes a driver to a line, or keeps him on it."""
    error = driver.across - line
    curve = road.section(driver.along + 1.5).bend
    if driver.askew or curve:
        turn = _turn_for_line(driver, error, curve)
        if turn:
            return bend(turn)
        if abs(driver.askew) > 4 or abs(error) < 0.2:
            return None
    if abs(error) < 0.05:
        return None
    most = MOVEMENT.maneuvers.steep_drift.inches if steeply else SQUARE
    return drift(copysign(min(abs(error), most), -error))


def _run(driver: Motorist, inches: float, curve: int) -> float:
    slant = DIRECTIONS[driver.askew % 360][0]
    return inches * slant - curve * inches * inches / (2 * RADIUS)


def sideways_run(road: Freeway, driver: Motorist, inches: float) -> float:
    """Give how far across the road a driver would go in so many inches straight on."""
    return _run(driver, inches, road.section(driver.along + inches / 2).bend)


def _turn_for_line(driver: Motorist, error: float, curve: int) -> int:
    """Give the degrees to bend by now, or 0 if the present heading will do."""
    inches = max(driver.craft.owed + 2, 2)
    slant = DIRECTIONS[driver.askew % 360][0]
    later = error + _run(driver, inches, curve)
    closing_in = abs(later) < abs(error) and later * error > 0
    if curve and (abs(later) < 0.14 or closing_in):
        return 0
    if not curve and closing_in and abs(later) > 0.1:
        return 0
    # A bend comes after an inch straight on. On a curve it aims at the next 4".
    error += slant
    wanted = curve * 3 * DEGREES_AN_INCH
    if curve or abs(error) > SQUARE:
        wanted += min(max(-error / 4 * _DEGREES_A_RADIAN, -9), 9)
    turn = round(wanted) - driver.askew
    if curve and abs(turn) < 4:
        return 0
    step = MOVEMENT.maneuvers.bend_degrees
    hardest = max(-(-abs(driver.askew) // step), 1) * step
    hardest = min(hardest, MOVEMENT.maneuvers.sharpest_bend)
    return min(max(turn, -hardest), hardest)
