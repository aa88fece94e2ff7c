"""A duellist drifts to the line that he has chosen, and bends to follow the road.

`error` is inches to the right of that line. `curve` is 1 where the road turns right,
-1 where it turns left, and otherwise 0.
"""

from math import ceil, copysign

from kitgen.game.rules.movement import MOVEMENT, SQUARE
from kitgen.playtester.geometry import DIRECTIONS
from kitgen.playtester.maneuvers import Maneuver, bend, drift
from kitgen.scenarios.rush_hour.play.freeway import DEGREES_AN_INCH, Freeway, Motorist
from kitgen.scenarios.rush_hour.road import RADIUS

# A smaller error than these, in inches, is not worth a maneuver.
_WORTH_A_DRIFT = 0.05
_WORTH_A_DRIFT_WHEN_TURNING = 0.2
_WORTH_A_BEND_ON_A_CURVE = 0.14
_TIME_TO_STRAIGHTEN = 0.1

_NEXT_MOVE = 1.5
"""The middle of the coming move is about this many inches ahead."""
_AIM_INCHES = 4
"""A bend aims to reach the line in this many inches."""
_CURVE_ALLOWED_FOR = 3
"""A bend follows an inch straight on, and is set for the middle of the next four."""

# These are degrees.
_NEARLY_STRAIGHT = 4
_STEEPEST_AIM = 9
_A_RADIAN = RADIUS * DEGREES_AN_INCH


def _run(driver: Motorist, inches: float, curve: int) -> float:
    slant, _ = DIRECTIONS[driver.askew % 360]
    road_turns_away = curve * inches * inches / (2 * RADIUS)
    return inches * slant - road_turns_away


def sideways_run(road: Freeway, driver: Motorist, inches: float) -> float:
    """Give how far across the road a driver would go in so many inches straight on."""
    return _run(driver, inches, road.section(driver.along + inches / 2).bend)


def _heading_will_do(driver: Motorist, error: float, curve: int) -> bool:
    error_ahead = error + _run(driver, max(driver.craft.owed + 2, 2), curve)
    same_side = error_ahead * error > 0
    closing_in = same_side and abs(error_ahead) < abs(error)
    if curve:
        return closing_in or abs(error_ahead) < _WORTH_A_BEND_ON_A_CURVE
    return closing_in and abs(error_ahead) > _TIME_TO_STRAIGHTEN


def _degrees_to_bend(driver: Motorist, error: float, curve: int) -> int:
    """Give the bend that aims a driver at his line, or 0 if none is worth making."""
    if _heading_will_do(driver, error, curve):
        return 0
    error += _run(driver, 1, 0)
    wanted = curve * _CURVE_ALLOWED_FOR * DEGREES_AN_INCH
    if curve or abs(error) > SQUARE:
        toward_the_line = -error / _AIM_INCHES * _A_RADIAN
        wanted += min(max(toward_the_line, -_STEEPEST_AIM), _STEEPEST_AIM)
    degrees = round(wanted) - driver.askew
    if curve and abs(degrees) < _NEARLY_STRAIGHT:
        return 0
    # He bends with no more difficulty than it takes to straighten up.
    rules = MOVEMENT.maneuvers
    steps = max(ceil(abs(driver.askew) / rules.bend_degrees), 1)
    hardest = min(steps * rules.bend_degrees, rules.sharpest_bend)
    return min(max(degrees, -hardest), hardest)


def keep_line(
    road: Freeway, driver: Motorist, line: float, most_drift: float
) -> Maneuver | None:
    """Choose the maneuver that takes a driver to a line, or None to go straight on."""
    error = driver.across - line
    curve = road.section(driver.along + _NEXT_MOVE).bend
    worth_a_drift = _WORTH_A_DRIFT
    if driver.askew or curve:
        degrees = _degrees_to_bend(driver, error, curve)
        if degrees:
            return bend(degrees)
        if abs(driver.askew) > _NEARLY_STRAIGHT:
            return None
        worth_a_drift = _WORTH_A_DRIFT_WHEN_TURNING
    if abs(error) < worth_a_drift:
        return None
    return drift(copysign(min(abs(error), most_drift), -error))
