"""These are the maneuvers that a player may choose, and where each one ends."""

from functools import cache
from math import copysign
from typing import NamedTuple

from kitgen.game.rules.movement import MOVEMENT, bend_difficulty, swerve_difficulty
from kitgen.playtester.geometry import DIRECTIONS, Box, Point, Pose

_RULES = MOVEMENT.maneuvers


class Maneuver(NamedTuple):
    """This replaces one inch of a move. Both of its figures are positive rightward."""

    name: str
    difficulty: int
    drift: float = 0.0
    degrees: int = 0

    def __str__(self) -> str:
        way = "right" if (self.degrees or self.drift) > 0 else "left"
        size = f"{abs(self.degrees)}°" if self.degrees else f'{abs(self.drift):.2g}"'
        return f"{self.name} of {size} to the {way} (D{self.difficulty})"


@cache
def bend(degrees: int) -> Maneuver:
    if abs(degrees) > _RULES.sharpest_bend:
        raise ValueError(f"no vehicle can bend by {degrees} degrees")
    return Maneuver("bend", bend_difficulty(degrees), degrees=degrees)


def drift(inches: float) -> Maneuver:
    """Choose a drift, which is a steep one if it is of more than a quarter inch."""
    if abs(inches) <= _RULES.drift.inches:
        return Maneuver("drift", _RULES.drift.difficulty, inches)
    if abs(inches) <= _RULES.steep_drift.inches:
        return Maneuver("steep drift", _RULES.steep_drift.difficulty, inches)
    raise ValueError(f"no vehicle can drift by {inches} inches")


def swerve(degrees: int) -> Maneuver:
    """Choose a drift to one side, followed by this bend to the other."""
    sideways = copysign(_RULES.drift.inches, -degrees)
    return Maneuver("swerve", swerve_difficulty(degrees), sideways, degrees)


def pivot(degrees: int) -> Maneuver:
    """Choose a turn of any size, which is only for a vehicle at 5 mph."""
    return Maneuver("pivot", 0, degrees=degrees)


@cache
def _swing(degrees: int, ahead: float, right: float) -> Point:
    """Give how far ahead and right a center moves as it turns about this point."""
    sine, minus_cosine = DIRECTIONS[degrees % 360]
    return (
        ahead + ahead * minus_cosine + right * sine,
        right - ahead * sine + right * minus_cosine,
    )


def pose_after(box: Box, maneuver: Maneuver, backing: bool = False) -> Pose:
    """Work out where a maneuver leaves a counter.

    It moves ahead, then turns about its inner rear corner. A cycle stands in for the
    front half of a car (p. 11), and in reverse the corner is at the front.
    """
    inches = 1.0
    tail = max(box.half_length, 1 - box.half_length)
    if maneuver.name == "pivot":
        inches = MOVEMENT.slow.pivot_inches
        tail = box.half_length
    ahead = right = 0.0
    if maneuver.degrees:
        inner = copysign(box.half_width, maneuver.degrees)
        ahead, right = _swing(maneuver.degrees, -tail, inner)
    way = -1 if backing else 1
    x, y = box.point(way * (inches + ahead), way * (maneuver.drift + right))
    return x, y, (box.heading + maneuver.degrees) % 360


def pose_after_fishtail(box: Box, degrees: int) -> Pose:
    """Work out where a counter ends as it turns about its inner front corner."""
    ahead, right = _swing(degrees, box.half_length, copysign(box.half_width, degrees))
    x, y = box.point(ahead, right)
    return x, y, (box.heading + degrees) % 360
