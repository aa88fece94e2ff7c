"""Boats: the `[[hull]]` and `[[boat]]` tables as typed, and the finished boat."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kitgen.game.design import ArmorPoints, WeaponEntry
from kitgen.game.parts import Amount, CataloguePart, Modifier, Name, Small, TypedTable
from kitgen.game.vehicle import Mount
from kitgen.wording import Wording

_WORDING = Wording("boats")

BoatOutline = Literal[
    "dinghy",
    "airboat",
    "runabout",
    "speedboat",
    "hydrofoil",
    "landing craft",
    "cruiser",
]
Side = Literal["defender", "attacker", "either"]
BoatDP = Annotated[int, Meta(ge=1, le=40)]


class BoatHull(CataloguePart, frozen=True, kw_only=True):
    """A hull with its power plant and propeller. Lengths are inches."""

    cost: Amount
    armor_cost: Amount
    length: Annotated[float, Meta(ge=0.75, le=4)]
    width: Annotated[float, Meta(ge=0.5, le=1)]
    draft: Annotated[float, Meta(ge=0, le=4)]
    top_speed: Annotated[float, Meta(ge=5, le=300)]
    acceleration: Annotated[float, Meta(ge=2.5, le=50)]
    handling: Annotated[int, Meta(ge=0, le=9)]
    dp: BoatDP
    plant_dp: BoatDP
    propeller_dp: BoatDP
    spaces: Small
    """The spaces that it has for weapons."""
    seats: Annotated[int, Meta(ge=1, le=20)]
    largest_turret: Small = 0
    to_be_hit: tuple[Modifier, Modifier] = (0, -1)
    """The modifiers to hit it from the side, and from the front or back."""
    small: bool = False
    """It is a raft, dinghy or rowboat, which some sharks attack."""
    outline: BoatOutline = "speedboat"

    @property
    def damage_modifier(self) -> str:
        """What its collision damage is multiplied by.

        A hull has no weight, so the figures are ours: a cycle's for the smallest, and
        a car's for the largest.
        """
        if self.dp <= 6:
            return "1/3"
        return "2/3" if self.dp <= 12 else "1"


class BoatDesign(TypedTable, frozen=True, kw_only=True):
    """A boat, as a `[[boat]]` table gives it."""

    name: Name
    hull: Name
    weapons: Annotated[tuple[WeaponEntry, ...], Meta(max_length=5)] = ()
    turret: Small = 0
    gunners: Annotated[int, Meta(ge=1, le=2)] = 1
    armor: ArmorPoints = ArmorPoints()
    side: Side | None = None
    cost: Amount | None = None
    """A published price. With one, the boat is not held to its hull's limits."""
    tactics: Annotated[str, Meta(max_length=120)] = ""


class Boat(Struct, frozen=True):
    """A finished boat, with its price."""

    name: str
    cost: int
    hull: BoatHull
    mounts: tuple[Mount, ...]
    armor: ArmorPoints
    gunners: int
    tactics: str
    house: bool

    @property
    def advice(self) -> str:
        """Its tactics in today's words, which may be newer than its edition's."""
        if self.house and _WORDING.has(self.name, "tactics"):
            return _WORDING.phrase(self.name, "tactics")
        return self.tactics

    @property
    def hands(self) -> int:
        """The number of its crew: the pilot and the gunners."""
        return 1 + self.gunners


class BoatLook(Struct, frozen=True):
    """All that a boat's picture shows."""

    outline: BoatOutline
    length: float
    width: float
    weapons: tuple[tuple[str, str, int], ...]
    """Each mount's facing, look and count."""


def boat_look(boat: Boat) -> BoatLook:
    """Pick out what a boat's picture shows, so that boats alike can share one."""
    weapons = tuple(
        (mount.facing, mount.weapon.look, mount.count) for mount in boat.mounts
    )
    return BoatLook(boat.hull.outline, boat.hull.length, boat.hull.width, weapons)
