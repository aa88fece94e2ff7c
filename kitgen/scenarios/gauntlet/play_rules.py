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


class SoloRules(Struct, frozen=True):
    """The figures of our solo procedure, and of the bikers' dispositions."""

    reach: float
    cycle_gap: float
    patient_needs: int
    skittish_needs: int
    crippler_needs: int
    ruthless_needs: int
    few_shots: int


class SoloLevel(Struct, frozen=True):
    """How hard the bikers play. It is chosen at the table, and moves no roll."""

    tire_needs: int
    """A biker aims at a tire if he then needs this or less."""
    most_needs: int
    """A biker holds fire if he needs more than this."""
    cycle_mph: int
    dispositions: bool
    """Without them, every biker waits for his best shot of the turn."""


class GauntletRules(Struct, frozen=True):
    sidearm: str
    rubble: RubbleRules
    cycles: CycleRules
    solo: SoloRules
    levels: dict[str, SoloLevel]


GAUNTLET = load_data("rules/gauntlet.toml", GauntletRules)
