"""These rules say what a collision does to the damage and speed of each party."""

from fractions import Fraction
from math import ceil
from typing import Literal

from kitgen.game.rules.figures import Damage, Figures, Rule
from kitgen.game.rules.movement import SPEED_STEP, rounded_up
from kitgen.reading import load_data

CollisionKind = Literal[
    "head-on", "rear-end", "T-bone", "sideswipe", "opposite sideswipe"
]


class RamRow(Figures, frozen=True):
    up_to: int
    damage: Damage


class RamTable(Rule, frozen=True):
    rows: tuple[RamRow, ...]


class WeightRow(Figures, frozen=True):
    up_to: int
    modifier: str


class Weights(Rule, frozen=True):
    pedestrian: str
    rows: tuple[WeightRow, ...]
    pounds_per_step: int


class CollisionProcedure(Rule, frozen=True):
    mph_per_difficulty: int
    least_difficulty: int
    swipe_divisor: int
    breaches_to_pass: int


class TemporarySpeeds(Rule, frozen=True):
    modifiers: tuple[str, ...]
    quarters: tuple[tuple[int, ...], ...]


class Ramplate(Rule, frozen=True):
    deals: int
    takes_divisor: int


class Debris(Rule, frozen=True):
    tire_damage: Damage
    debris_at: int
    obstacle_at: int
    from_explosion: int


class CollisionRules(Figures, frozen=True):
    ram: RamTable
    weights: Weights
    procedure: CollisionProcedure
    temporary_speed: TemporarySpeeds
    ramplate: Ramplate
    debris: Debris


COLLISIONS = load_data("rules/collisions.toml", CollisionRules)
PEDESTRIAN_MODIFIER = Fraction(COLLISIONS.weights.pedestrian)
_LISTED_MODIFIERS = tuple(map(Fraction, COLLISIONS.temporary_speed.modifiers))


def ram_damage(speed: float) -> Damage:
    """Give the dice that a collision at this speed rolls."""
    for row in COLLISIONS.ram.rows:
        if speed <= row.up_to:
            return row.damage
    last = COLLISIONS.ram.rows[-1]
    return Damage(last.damage.dice + ceil((speed - last.up_to) / SPEED_STEP))


def damage_modifier(weight: int) -> Fraction:
    """Give what a vehicle of this weight multiplies the damage that it deals by."""
    weights = COLLISIONS.weights
    for row in weights.rows:
        if weight <= row.up_to:
            return Fraction(row.modifier)
    last = weights.rows[-1]
    steps = ceil((weight - last.up_to) / weights.pounds_per_step)
    return Fraction(last.modifier) + steps


def damage_dealt(rolled: int, modifier: Fraction) -> int:
    """Give the damage that a party with this modifier deals to the other."""
    return rolled * modifier.numerator // modifier.denominator


def collision_speed(kind: CollisionKind, striker: float, struck: float) -> float:
    """Give the speed whose ram dice are rolled, from the speeds of both parties."""
    divisor = COLLISIONS.procedure.swipe_divisor
    match kind:
        case "head-on":
            return striker + struck
        case "rear-end":
            return abs(striker - struck)
        case "T-bone":
            return striker
        case "sideswipe":
            return rounded_up(abs(striker - struck) / divisor)
        case "opposite sideswipe":
            return rounded_up((striker + struck) / divisor)


def _place_in_table(modifier: Fraction) -> int:
    """Find a modifier's row or column.

    By our ruling, one that is not listed, such as a pedestrian's, takes the nearest.
    """
    return sum(listed < modifier for listed in _LISTED_MODIFIERS[:-1])


def share_of_speed_kept(own: Fraction, other: Fraction) -> Fraction:
    """Read the temporary speed table for two damage modifiers."""
    row = COLLISIONS.temporary_speed.quarters[_place_in_table(own)]
    return Fraction(row[_place_in_table(other)], 4)


def temporary_speed(speed: float, own: Fraction, other: Fraction) -> int:
    return rounded_up(speed * float(share_of_speed_kept(own, other)))


def speeds_after(
    kind: CollisionKind,
    speeds: tuple[float, float],
    modifiers: tuple[Fraction, Fraction],
) -> tuple[float, float]:
    """Give both parties' speeds after a collision. Each pair has the striker first."""
    striker_speed, struck_speed = speeds
    striker_modifier, struck_modifier = modifiers
    striker = temporary_speed(striker_speed, striker_modifier, struck_modifier)
    struck = temporary_speed(struck_speed, struck_modifier, striker_modifier)
    match kind:
        case "head-on":
            return max(striker - struck, 0), max(struck - striker, 0)
        case "rear-end":
            return striker + struck, striker + struck
        case "T-bone":
            return striker, struck_speed
        case _:
            return speeds


def collision_hazard(mph: float) -> int:
    """Give the difficulty for a change of speed, or for a sideswipe's speed.

    The book does not say how a sideswipe's is rounded, so we round it like the others.
    """
    procedure = COLLISIONS.procedure
    difficulty = ceil(abs(mph) / procedure.mph_per_difficulty)
    return max(difficulty, procedure.least_difficulty)
