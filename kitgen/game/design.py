"""A design as its owner types it: a `[[vehicle]]` table, which names parts and holds no totals."""

from typing import Annotated, Literal

from msgspec import Meta

from kitgen.game.parts import Name, Record, Small

Facing = Literal["front", "right", "left", "back", "top", "under", "turret"]
Pool = Literal["stock", "duellist", "gauntlet"]
Nose = Literal["round", "square", "wedge", "pointed", "ram"]
Tail = Literal["plain", "wing", "fins"]
Livery = Literal[
    "plain", "stripes", "two-tone", "arrow", "bands", "bolt", "checker", "chevrons",
    "flames", "patchwork", "roundel", "star", "teeth",
]  # fmt: skip

Points = Annotated[int, Meta(ge=0, le=999)]
Names = Annotated[tuple[Name, ...], Meta(max_length=12)]


class Armor(Record, frozen=True):
    front: Points = 0
    right: Points = 0
    left: Points = 0
    back: Points = 0
    top: Points = 0
    under: Points = 0

    @property
    def total(self) -> int:
        return self.front + self.right + self.left + self.back + self.top + self.under


class Look(Record, frozen=True):
    """What tells apart the pictures of models that share a body. It has no effect on play."""

    nose: Nose = "round"
    tail: Tail = "plain"
    livery: Livery = "plain"


class WeaponEntry(Record, frozen=True):
    type: Name
    facing: Facing
    count: Annotated[int, Meta(ge=1, le=12)] = 1
    linked: bool = False


class HullDesign(Record, frozen=True, kw_only=True):
    """What a car, a cycle and a sidecar all have."""

    body: Name
    chassis: Name = "standard"
    suspension: Name = "light"
    tires: Name | None = None
    crew: Names = ()
    weapons: Annotated[tuple[WeaponEntry, ...], Meta(max_length=16)] = ()
    gear: Names = ()
    turret: Small = 0
    armor: Armor = Armor()


class Design(HullDesign, frozen=True, kw_only=True):
    name: Name
    plant: Name
    tires: Name
    crew: Names = ("driver",)
    sidecar: HullDesign | None = None
    handling: Annotated[int, Meta(ge=0, le=9)] | None = None
    """A published figure, where it differs from what the tables give."""
    as_printed: bool = False
    """A garage takes it although it breaks a rule, as some published designs do."""
    house: bool = False
    pool: Pool | None = None
    role: Annotated[str, Meta(max_length=30)] = ""
    tactics: Annotated[str, Meta(max_length=240)] = ""
    look: Look | None = None
