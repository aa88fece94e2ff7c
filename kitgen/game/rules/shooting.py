"""These rules say what a shot needs to hit."""

from math import ceil
from typing import Literal

from kitgen.game.rules.figures import Figures, Rule, ways_to_reach
from kitgen.reading import load_data

Side = Literal["front", "right", "left", "back"]
Arc = Literal["front", "back", "side"]
CountedSpeed = Literal["whole", "half", "difference", "half difference"]
ARC_OF_SIDE: dict[str, Arc] = {
    "front": "front",
    "back": "back",
    "right": "side",
    "left": "side",
}


class ToHitRoll(Rule, frozen=True):
    dice: int
    always_misses: int


class RangeModifiers(Rule, frozen=True):
    point_blank_under: float
    point_blank: int
    inches_per_step: int
    step: int


class SpeedBand(Figures, frozen=True):
    mph: int
    """The least speed that earns the modifier."""
    modifier: int


class MovementModifiers(Rule, frozen=True):
    target_still: int
    firer_still: int
    braced: int
    speeds: tuple[SpeedBand, ...]
    counted: dict[Arc, dict[Arc, CountedSpeed]]


class TargetModifiers(Rule, frozen=True):
    pedestrian: int
    prone: int
    head_over_cover: int
    tire: int
    turret: int
    rider: int
    sidecar: int
    building: int
    ground: int
    outside_arc: int


class VisibilityModifiers(Rule, frozen=True):
    smoke: int
    smoke_inches: float
    rain: int
    night: int
    rubble: int
    painted: int


class FirerModifiers(Rule, frozen=True):
    bad_footing: int
    sustained: tuple[int, ...]


class Computers(Rule, frozen=True):
    single_weapon: dict[str, int]


class HandWeaponModifiers(Rule, frozen=True):
    driver: int
    passenger: int


class CoverRules(Rule, frozen=True):
    doorway_margin: int
    per_story_up: int
    story_feet: int
    stray_shot: int


class ShootingRules(Figures, frozen=True):
    roll: ToHitRoll
    range: RangeModifiers
    movement: MovementModifiers
    target: TargetModifiers
    visibility: VisibilityModifiers
    firer: FirerModifiers
    computers: Computers
    hand_weapons: HandWeaponModifiers
    cover: CoverRules


SHOOTING = load_data("rules/shooting.toml", ShootingRules)
LOWEST_HIT = SHOOTING.roll.always_misses + 1
HIGHEST_ROLL = 6 * SHOOTING.roll.dice
_CHANCES = tuple(ways_to_reach(total) / 36 for total in range(HIGHEST_ROLL + 1))


def arc_holding(ahead: float, right: float, length: float, width: float) -> Side:
    """Name the side of a counter whose arc holds a point (p. 25).

    The point is measured from the counter's center, and the arcs meet on its diagonals.
    """
    if abs(ahead) * width >= abs(right) * length:
        return "front" if ahead >= 0 else "back"
    return "right" if right > 0 else "left"


def range_modifier(inches: float) -> int:
    ranges = SHOOTING.range
    if inches < ranges.point_blank_under:
        return ranges.point_blank
    return ranges.step * int(inches // ranges.inches_per_step)


def speed_modifier(mph: float) -> int:
    """Give the modifier for the speed that `counted_speed` gives."""
    modifier = 0
    for band in SHOOTING.movement.speeds:
        if mph < band.mph:
            break
        modifier = band.modifier
    return modifier


def counted_speed(
    target_arc: Arc,
    firer_arc: Arc,
    target_speed: float,
    firer_speed: float,
    closing: bool = False,
) -> float:
    """Give the speed that makes a target hard to hit.

    `target_arc` is the target's arc that holds the firer, and `firer_arc` the firer's
    that holds the target. It is our reading that a difference counts whichever is
    the faster.
    """
    match SHOOTING.movement.counted[target_arc][firer_arc]:
        case "half":
            return target_speed / 2
        case "half difference":
            return abs(target_speed - firer_speed) / 2
        case "difference" if not closing:
            return abs(target_speed - firer_speed)
        case _:
            return target_speed


def smoke_modifier(inches: float) -> int:
    visibility = SHOOTING.visibility
    return visibility.smoke * ceil(inches / visibility.smoke_inches)


def sustained_bonus(earlier_turns: int) -> int:
    """Give the bonus after this many turns in a row at one target with one weapon."""
    bonuses = SHOOTING.firer.sustained
    return bonuses[min(earlier_turns, len(bonuses) - 1)]


def is_hit(roll: int, needed: int) -> bool:
    return roll >= max(needed, LOWEST_HIT)


def chance_to_hit(needed: int) -> float:
    if needed > HIGHEST_ROLL:
        return 0.0
    return _CHANCES[max(needed, LOWEST_HIT)]
