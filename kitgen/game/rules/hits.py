"""These rules say where damage goes, and what armor, wounds and fire do."""

from collections.abc import Sequence
from math import ceil

from kitgen.dice import Table
from kitgen.game.rules.figures import Damage, Figures, Rule
from kitgen.reading import load_data


class DamageLocation(Rule, frozen=True):
    front: tuple[str, ...]
    back: tuple[str, ...]
    right: tuple[str, ...]
    left: tuple[str, ...]
    under: tuple[str, ...]
    top: tuple[str, ...]
    turret: tuple[str, ...]


class CycleHits(Rule, frozen=True):
    sidecar_on: int
    from_end: Table[str]
    from_side: Table[str]


class Wounds(Rule, frozen=True):
    unconscious_at: int
    least_damage: int


class Burst(Rule, frozen=True):
    damage: Damage
    inches: float
    area_inches: float


class FireRules(Rule, frozen=True):
    dice: int
    volatile_hit_on: int
    volatile_burned_on: int
    damage: int
    explodes_on: int
    blast_inches: float
    blast_damage: Damage
    extinguishers: dict[str, int]


class ArmorRules(Rule, frozen=True):
    reflective_divisor: int
    metal_wears_on: int
    metal_wears_on_burst: int
    metal_against_rams: int
    wheelguard_on: int
    cycle_wheelguard_on: int


class HitRules(Figures, frozen=True):
    location: DamageLocation
    cycle: CycleHits
    wounds: Wounds
    burst: Burst
    fire: FireRules
    armor: ArmorRules


class ArmorPlay(Figures, frozen=True):
    """This is what a type of armor does that plain plastic does not."""

    fireproof: bool
    reflective: bool
    metal: bool


HITS = load_data("rules/hits.toml", HitRules)


def armor_play(name: str) -> ArmorPlay:
    """Tell what armor does from its name, such as `reflective fireproof`."""
    words = name.lower()
    metal = "metal" in words
    return ArmorPlay(metal or "fireproof" in words, "reflective" in words, metal)


def armor_notes(name: str) -> list[str]:
    """Say in short phrases, for a record, what a type of armor does."""
    armor = armor_play(name)
    rules = HITS.armor
    notes = []
    if armor.metal:
        notes.append(
            f"stops its value from every hit, and ×{rules.metal_against_rams} in a ram"
        )
        notes.append(
            f"loses 1 for each {rules.metal_wears_on} rolled"
            f" ({rules.metal_wears_on_burst} too from a burst weapon)"
        )
    if armor.reflective:
        notes.append("lasers do half damage to it")
    if armor.fireproof:
        notes.append("no fire unless a hit gets through")
    elif armor.reflective:
        notes.append("no fire from a laser unless it gets through")
    return notes


def metal_worn(faces: Sequence[int], burst: bool) -> int:
    """Count the points of metal armor that these damage dice take off."""
    least = HITS.armor.metal_wears_on_burst if burst else HITS.armor.metal_wears_on
    return sum(face >= least for face in faces)


def metal_in_collision(points: int, damage: int) -> tuple[int, int]:
    """Give the collision damage that metal armor stops, and the points it loses."""
    strength = HITS.armor.metal_against_rams
    stopped = min(damage, points * strength)
    return stopped, min(ceil(stopped / strength), ceil(points / 2))


def shared_evenly(damage: int, items: int) -> list[int]:
    """Divide collision damage among exposed items. The first take the odd points."""
    each, odd = divmod(damage, items)
    return [each + (item < odd) for item in range(items)]


def area_damage(rolled: int, flame: bool) -> int:
    """Give the damage to each of several pedestrians that one shot sweeps (p. 28)."""
    return rolled if flame else ceil(rolled / 2)
