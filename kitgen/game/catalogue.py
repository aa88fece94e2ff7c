"""The catalogue of every part that a vehicle can be built from.

It joins an edition's frozen `parts.toml` with `data/catalogue.toml`. No other module
knows which file a part came from.
"""

from functools import cache
from typing import Any

from msgspec import Struct, convert

from kitgen.edition import COMMON, Edition
from kitgen.game import parts
from kitgen.game.gear import gear
from kitgen.game.shelf import Shelf, Spellings, Variant
from kitgen.reading import load_data

PART_MODELS: dict[str, type[parts.CataloguePart]] = {
    "seat": parts.Seat,
    "body": parts.Body,
    "chassis": parts.Chassis,
    "suspension": parts.Suspension,
    "plant": parts.Plant,
    "tire": parts.Tire,
    "turret": parts.Turret,
    "weapon": parts.Weapon,
    "gear": parts.Accessory,
}


class Catalogue(Struct, frozen=True, eq=False):
    """The construction rules and a shelf for each kind of part, named as in a file."""

    rules: parts.ConstructionRules
    seat: Shelf[parts.Seat]
    body: Shelf[parts.Body]
    chassis: Shelf[parts.Chassis]
    suspension: Shelf[parts.Suspension]
    plant: Shelf[parts.Plant]
    tire: Shelf[parts.Tire]
    turret: Shelf[parts.Turret]
    weapon: Shelf[parts.Weapon]
    gear: Shelf[parts.Accessory]
    predates_strict_reading: bool
    """Whether the edition is release 2.0's, which took more of a design on trust."""


class _Supplement(Struct, frozen=True):
    """What `data/catalogue.toml` holds besides its parts."""

    lenient_editions: tuple[str, ...]
    personal: tuple[str, ...]
    variant: tuple[Variant, ...]
    spellings: dict[str, str]
    more: dict[str, dict[str, Any]]
    """Further keys for the frozen rules, and for frozen parts by kind and name."""


def _as_accessory(name: str, edition: Edition) -> parts.Accessory:
    """Price a piece of personal equipment, which in a vehicle weighs nothing."""
    item = gear(name, edition)
    dp = item.armor.dp if item.armor else 0
    return parts.Accessory(name=item.name, cost=item.cost, dp=dp)


@cache  # Indexing the names takes longer than rolling a kit.
def our_parts(edition: Edition = COMMON) -> Catalogue:
    """Return the whole catalogue, with the figures of this edition."""
    frozen = edition.load("parts.toml", dict[str, Any])
    rest = load_data("catalogue.toml", dict[str, Any])
    supplement = convert(rest, _Supplement)
    spellings = Spellings(supplement.spellings)
    shelves: dict[str, Any] = {}
    for kind, model in PART_MODELS.items():
        more = supplement.more.get(kind, {})
        tables = [table | more.get(table["name"], {}) for table in frozen[kind]]
        listed = [convert(table, model) for table in tables]
        others = [convert(table, model) for table in rest.get(kind, ())]
        if kind == "gear":
            others += [_as_accessory(name, edition) for name in supplement.personal]
        shelves[kind] = Shelf(kind, listed, others, supplement.variant, spellings)
    rules = convert(frozen["rules"] | supplement.more["rules"], parts.ConstructionRules)
    is_lenient = edition.folders[0] in supplement.lenient_editions
    return Catalogue(rules, **shelves, predates_strict_reading=is_lenient)
