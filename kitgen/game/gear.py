"""Hand weapons and what else a person carries."""

from functools import cache
from typing import Literal

from msgspec import Struct

from kitgen.edition import COMMON, Edition


class Attack(Struct, frozen=True, omit_defaults=True):
    """The figures of a hand weapon."""

    to_hit: int
    damage: str
    """The damage as it is printed: `1d+1`, `2 points`."""
    shots: int = 0
    """This is 0 for a weapon that needs no ammunition, or is sold without."""
    range: float = 20.0
    """The range in inches, where 0 is hand to hand."""
    against_vehicles: Literal["full", "half", "tires only", ""] = ""
    skill: str = "Handgunner"
    """The skill that it takes, or "" if anyone can use it."""


class BodyArmor(Struct, frozen=True, omit_defaults=True):
    """What worn armor stops, and how it changes its wearer's speed and load."""

    dp: int
    works_on: int = 6
    """It stops a hit on this or less on 1d."""
    speed: float = 0.0
    """The mph that it adds, which are negative if it slows its wearer."""
    carry: int = 0
    """The GE that it adds to its wearer's limit, which may be negative too."""
    swimming: float = 1.0
    """The share of swimming speed that is left."""


class Gear(Struct, frozen=True, omit_defaults=True):
    """One thing that a person can carry."""

    name: str
    cost: int
    """Its price when loaded."""
    load: float
    """What it counts for, in grenade-equivalents (GE)."""
    attack: Attack | None = None
    armor: BodyArmor | None = None
    look: str = ""
    """Which picture shows it in a person's hands."""
    note: str = ""
    house: str = ""
    """Which of its figures are ours, if any."""
    holds: int = 0
    """The GE that it carries beyond its wearer's limit."""
    ammo: int = 0
    """The price of one clip's ammunition."""
    clip_load: float = 0.0
    """The GE of a spare clip, if that is not the usual figure."""
    feeds: str = ""
    """The weapon that this is ammunition for."""
    shots: int = 0
    damage: str = ""
    """The damage of a mine, or of ammunition that differs from its weapon's."""


class _Clip(Struct, frozen=True):
    cost: int
    load: float


class _GearFile(Struct, frozen=True):
    empty_clip: _Clip
    gear: tuple[Gear, ...]


def _spare_clip(weapon: Gear, attack: Attack, empty: _Clip) -> Gear:
    """Make a loaded clip for a weapon."""
    return Gear(
        name=f"{weapon.name} spare clip",
        cost=empty.cost + weapon.ammo,
        load=weapon.clip_load or empty.load,
        feeds=weapon.name,
        shots=attack.shots,
    )


@cache  # A rig kit looks up hundreds of items.
def all_gear(edition: Edition) -> dict[str, Gear]:
    """Index an edition's gear and the spare clips for it, by name in lower case."""
    listed = edition.load("gear.toml", _GearFile)
    clips = [
        _spare_clip(item, item.attack, listed.empty_clip)
        for item in listed.gear
        if item.attack and item.ammo
    ]
    return {item.name.casefold(): item for item in (*listed.gear, *clips)}


def gear(name: str, edition: Edition = COMMON) -> Gear:
    """Find an item by its name in any letter case, such as "SMG spare clip"."""
    return all_gear(edition)[name.casefold()]
