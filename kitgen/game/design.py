"""A design as its owner gives it: the names of its parts, and any stated totals."""

from typing import Annotated, Literal

from msgspec import Meta

from kitgen.game.parts import Amount, Facing, Name, Remark, Small, TypedTable, plain

Nose = Literal["round", "square", "wedge", "pointed", "ram"]
Tail = Literal["plain", "wing", "fins"]
Livery = Literal[
    "plain", "stripes", "two-tone", "arrow", "bands", "bolt", "checker", "chevrons",
    "flames", "patchwork", "roundel", "star", "teeth",
]  # fmt: skip

MAX_POINTS = 999
MAX_COUNT = 12
MAX_WEAPON_ENTRIES = 16
MAX_GEAR_ENTRIES = 40

Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Count = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Phrase = Annotated[str, Meta(max_length=300, pattern=r"\S")]
Speed = Annotated[float, Meta(ge=0, le=500)]


class ArmorPoints(TypedTable, frozen=True):
    """The points of one layer of armor, on each side."""

    front: Points = 0
    right: Points = 0
    left: Points = 0
    back: Points = 0
    top: Points = 0
    under: Points = 0

    @property
    def total(self) -> int:
        return self.front + self.right + self.left + self.back + self.top + self.under


class Look(TypedTable, frozen=True):
    """What tells apart the pictures of models that share a body."""

    nose: Nose = "round"
    tail: Tail = "plain"
    livery: Livery = "plain"


class WeaponEntry(TypedTable, frozen=True):
    """One or more weapons of a type that face the same way."""

    type: Name
    facing: Facing
    count: Count = 1
    linked: bool = False
    magazines: Small = 0
    """The number of extra magazines that each weapon has."""
    shots: Points | None = None
    """The shots in each weapon, if it is not fully loaded."""


class GearEntry(TypedTable, frozen=True):
    """One or more pieces of gear of a type."""

    type: Name
    count: Count | None = None
    """By default there is one, or a wheelguard for each wheel that it fits."""
    points: Small = 0
    facing: Facing | None = None
    made_of: Name | None = None
    remark: Remark = ""


class Totals(TypedTable, frozen=True):
    """The figures that a design states for itself."""

    cost: Amount | None = None
    weight: Amount | None = None
    acceleration: Small | Speed | None = None
    top_speed: Speed | None = None
    handling: Annotated[int, Meta(ge=-9, le=9)] | None = None


class HullDesign(TypedTable, frozen=True, kw_only=True):
    """What a car, a cycle, a trike and a sidecar all have."""

    body: Phrase
    chassis: Name = "standard"
    suspension: Phrase = "light"
    tires: Phrase | None = None
    back_tires: Phrase | None = None
    crew: Annotated[tuple[Name, ...], Meta(max_length=MAX_COUNT)] = ()
    weapons: Annotated[
        tuple[WeaponEntry, ...], Meta(max_length=MAX_WEAPON_ENTRIES)
    ] = ()
    gear: Annotated[
        tuple[Name | GearEntry, ...], Meta(max_length=MAX_GEAR_ENTRIES)
    ] = ()
    turret: Small = 0
    armor: ArmorPoints = ArmorPoints()
    metal: ArmorPoints = ArmorPoints()
    """A layer of metal over `armor`."""
    stated: Totals = Totals()

    @property
    def gear_entries(self) -> list[GearEntry]:
        """Its gear, with each bare name made into an entry."""
        return [
            GearEntry(item) if isinstance(item, str) else item for item in self.gear
        ]


class Design(HullDesign, frozen=True, kw_only=True):
    """A whole vehicle, as a `[[vehicle]]` table gives it."""

    name: Name
    plant: Phrase
    tires: Phrase
    crew: Annotated[tuple[Name, ...], Meta(max_length=MAX_COUNT)] = ("driver",)
    sidecar: HullDesign | None = None
    unchecked: Annotated[tuple[Phrase, ...], Meta(max_length=MAX_GEAR_ENTRIES)] = ()
    """Parts from later books. With any, the vehicle takes its stated totals."""
    handling: Annotated[int, Meta(ge=0, le=9)] | None = None
    """A published figure, where it differs from what the tables give."""
    as_printed: bool = False
    """A garage takes it although it breaks a rule, as some published designs do."""
    house: bool = False
    pool: Name | None = None
    role: Annotated[str, Meta(max_length=30)] = ""
    tactics: Annotated[str, Meta(max_length=240)] = ""
    look: Look | None = None


def model_key(name: str) -> str:
    """Return one key for all ways of writing a name, with its sidecar or without."""
    return plain(name).removesuffix("withsidecar")
