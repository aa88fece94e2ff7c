"""The scenario's own rules of play, which the box prints and the playtester plays."""

from msgspec import Struct

from kitgen.game.rules.figures import Damage
from kitgen.reading import load_data


class RubbleRules(Struct, frozen=True):
    """What forcing rubble does to a vehicle."""

    hazard: int
    tire_hit_on: int
    tire_damage: Damage
    safe_mph: int
    suspension_on: int
    handling_lost: int


class CycleRules(Struct, frozen=True):
    """How the bikers' cycles start."""

    first_inches: float


class GauntletRules(Struct, frozen=True):
    rubble: RubbleRules
    cycles: CycleRules


GAUNTLET = load_data("rules/gauntlet.toml", GauntletRules)
