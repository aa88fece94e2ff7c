"""What takes the place of a body, plant, tire or suspension that kitgen lacks.

A stand-in has no price, sets no limit, and has 0 DP, which a record leaves blank.
"""

from collections.abc import Collection
from typing import TypeVar, cast

from msgspec.structs import replace

from kitgen.game.parts import Body, CataloguePart, Handling, Plant, Suspension, Tire
from kitgen.game.shelf import Shelf

P = TypeVar("P", bound=CataloguePart)

_STAND_INS: dict[str, CataloguePart] = {
    "body": Body(
        name="",
        cost=0,
        weight=1,
        max_load=1_000_000,
        spaces=100,
        armor_cost=0.0,
        armor_weight=0.0,
        largest_turret=3,
        outline="sedan",
    ),
    "plant": Plant(name="", dp=0, power=0),
    "tire": Tire(name="", cost=0, weight=0.0, dp=0),
    "suspension": Suspension(
        name="", cost_percent=0, cycle_cost_percent=0, handling=Handling(0, 0, 0, 0)
    ),
}


def part_or_stand_in(
    shelf: Shelf[P], name: str, unchecked: Collection[str], where: str = ""
) -> P:
    """Find a part, or stand in for it if the design lists it as `unchecked`."""
    if name in unchecked:
        return cast(P, replace(_STAND_INS[shelf.kind], name=name))
    return shelf.find(name, where)
