"""The kinds of part that a vehicle is built from, as their tables are typed."""

from functools import lru_cache
from typing import Annotated, Literal
from unicodedata import normalize

from msgspec import Meta, Struct

MAX_ALIASES = 10
MAX_REMARK = 80

Name = Annotated[str, Meta(max_length=60, pattern=r"\w")]
Remark = Annotated[str, Meta(max_length=MAX_REMARK)]
Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Share = Annotated[float, Meta(ge=0, le=1_000_000)]
Small = Annotated[int, Meta(ge=0, le=100)]
Modifier = Annotated[int, Meta(ge=-9, le=9)]
Spaces = Small | Annotated[float, Meta(ge=0, le=100)]
Percent = Annotated[int, Meta(ge=-99, le=10_000)]

Kind = Literal["car", "cycle", "sidecar", "trike", "reversed trike"]
Facing = Literal["front", "right", "left", "back", "top", "under", "turret"]
Outline = Literal[
    "subcompact", "compact", "mid-sized", "sedan", "luxury", "station wagon",
    "pickup", "camper", "van",
    "light cycle", "medium cycle", "heavy cycle", "light sidecar", "heavy sidecar",
    "light trike", "medium trike", "heavy trike", "extra heavy trike",
]  # fmt: skip
WeaponLook = Literal[
    "gun", "gatling", "rifle", "cannon", "launcher", "rocket", "laser", "flame",
    "grenade", "spike gun", "pod", "small rocket", "light laser", "heavy laser",
    "smoke", "paint", "oil", "mine", "spike", "flaming oil", "spear mine",
]  # fmt: skip


class TypedTable(Struct, frozen=True, forbid_unknown_fields=True):
    """A table that users may type, in which a misspelt key is an error."""


class CataloguePart(TypedTable, frozen=True, kw_only=True):
    """Anything that a design can name."""

    name: Name
    aliases: Annotated[tuple[Name, ...], Meta(max_length=MAX_ALIASES)] = ()


class Fitting(CataloguePart, frozen=True, kw_only=True):
    """A part that simply adds its cost, weight and spaces to a vehicle's."""

    cost: Amount = 0
    weight: Amount = 0
    spaces: Spaces = 0


class Seat(Fitting, frozen=True, kw_only=True):
    """One of the crew, or a passenger."""

    drives: bool = False
    fires: bool = False


class Body(CataloguePart, frozen=True, kw_only=True):
    """A size of car, cycle, trike or sidecar, with the price of its armor."""

    cost: Amount
    weight: Annotated[int, Meta(ge=1, le=1_000_000)]
    max_load: Amount
    spaces: Small
    armor_cost: Share
    armor_weight: Share
    kind: Kind = "car"
    cargo: Small = 0
    """Its cargo spaces, which come on top of `spaces`."""
    largest_turret: Small = 0
    handling: Literal["car", "van", "subcompact"] = "car"
    """Its column of the suspension table."""
    van_handling_over: Amount | None = None
    """The weight above which it handles as a van."""
    handling_bonus: Modifier = 0
    takes_six_wheels: bool = True
    truck: bool = False
    pulls_sidecar: bool = False
    wheels: Annotated[int, Meta(ge=1, le=10)] | None = None
    outline: Outline | None = None
    """Which of our bodies it is drawn like."""


class Chassis(CataloguePart, frozen=True, kw_only=True):
    """A change to a body's maximum load, for a share of its cost."""

    load_percent: Percent
    cost_percent: Percent
    trucks_need_six_wheels: bool = False


class Handling(TypedTable, frozen=True):
    """The HC that a suspension gives to each sort of body."""

    car: Small
    van: Small
    subcompact: Small
    cycle: Small


class Suspension(CataloguePart, frozen=True, kw_only=True):
    """What sets a vehicle's HC, for a share of its body's cost."""

    cost_percent: Percent
    cycle_cost_percent: Percent
    handling: Handling


class Plant(Fitting, frozen=True, kw_only=True):
    """A power plant, whose `power` is in power factors."""

    dp: Small
    power: Amount
    for_cycles: bool = False


class Tire(CataloguePart, frozen=True, kw_only=True):
    """One tire, at its weight on a car."""

    cost: Amount
    weight: Share
    dp: Small
    handling: Modifier = 0
    """What it adds to the HC when every wheel has one."""


class Turret(Fitting, frozen=True, kw_only=True):
    """A turret that `holds` some spaces of weapons."""

    holds: Small
    pop_up_spaces: Small = 0


class Weapon(CataloguePart, frozen=True, kw_only=True):
    """A vehicle's weapon, at its cost and weight when empty.

    A dropped weapon has no `to_hit`, and one that needs no ammunition has no `shots`.
    """

    cost: Amount
    weight: Amount
    spaces: Spaces
    dp: Small
    to_hit: Small | None = None
    damage: Annotated[str, Meta(max_length=12)] = ""
    shots: Annotated[int, Meta(ge=0, le=999)] = 0
    shot_cost: Share = 0.0
    shot_weight: Share = 0.0
    effect: Remark = ""
    look: WeaponLook = "gun"
    spread: Literal["burst", "area", ""] = ""
    drain: Small = 0
    """The power units that each shot uses."""

    @property
    def abbreviation(self) -> str:
        return self.aliases[0] if self.aliases else self.name


class Accessory(Fitting, frozen=True, kw_only=True):
    """A piece of a vehicle's gear. A type of armor is one too."""

    effect: Remark = ""
    to_hit: Small = 0
    handling: Modifier = 0
    extra_wheels: Annotated[int, Meta(ge=0, le=4)] = 0
    needs_turret: bool = False
    armor_cost_percent: Amount = 100
    armor_weight_percent: Amount = 100
    dp: Small = 0
    fits: tuple[Kind, ...] = ()
    """The kinds of vehicle that may have it; every kind if empty."""
    facings: tuple[Facing, ...] = ()
    """The sides that it may go on. The first is the usual one."""
    excludes: tuple[Name, ...] = ()
    """The gear that a vehicle may not have together with it."""
    cost_in_armor: Share = 0.0
    weight_in_armor: Share = 0.0
    """It costs and weighs as much as so many points of the body's armor."""
    matches_armor: bool = False
    """It is made of the vehicle's own type of armor, and not of plastic."""
    front_armor_share: tuple[Share, Share] = (0.0, 0.0)
    """The shares of the front armor's cost and weight that it adds."""
    per_side: bool = False
    """Its cost and weight count once for each side of the vehicle."""
    point_cost: Amount = 0
    point_weight: Amount = 0
    """A wheelguard is bought by the point, at this cost and weight."""
    on_single_wheel: str = ""
    """The name of the guard that a cycle's wheel takes in place of this one."""
    front_handling: Modifier = 0
    """What it adds to the HC when it is at the front."""
    pops_up: bool = False
    is_magazine: bool = False
    is_cargo: bool = False
    """It may ride in cargo space."""
    is_tire: bool = False
    """It is a spare tire, which costs and weighs as much as the vehicle's own."""

    @property
    def is_wheelguard(self) -> bool:
        return self.point_cost > 0

    @property
    def fits_paired_wheels(self) -> bool:
        """Whether it is a car's wheelguard, which has another version for cycles."""
        return bool(self.on_single_wheel)

    @property
    def is_armor(self) -> bool:
        """Whether it is a type of armor, which has a price or weight of its own."""
        return (self.armor_cost_percent, self.armor_weight_percent) != (100, 100)

    @property
    def is_metal(self) -> bool:
        return self.is_armor and "metal" in plain(self.name)


class Acceleration(TypedTable, frozen=True):
    """The mph that a vehicle gains with at least `power` for each `weight` pounds."""

    power: int
    weight: int
    mph: int


class ConstructionRules(TypedTable, frozen=True):
    """The figures of the rules for building, which their data files explain."""

    side_share: int
    """The weapons on one side may fill one space in this many."""
    speed_factor: int
    speed_step: float
    accelerations: tuple[Acceleration, ...]
    budgets: dict[str, int]
    """What the ready-made cars of each pool were designed to cost at most."""
    looks: tuple[tuple[str, ...], ...]
    """The noses, the tails and the liveries from which a design may be given a look."""
    guard_points: int
    """A wheelguard may weigh as much as so many points of plastic."""
    power_units: dict[str, int]
    to_be_hit: dict[Outline, tuple[int, int]]


def whole(amount: float) -> int:
    """Round dollars or pounds to the nearest, with halves going up."""
    return int(amount + 0.5)


@lru_cache(maxsize=4096)  # Reading a design asks every shelf about the same names.
def plain(name: str) -> str:
    """Strip a name of the case, spaces and hyphens that people type differently."""
    return "".join(filter(str.isalnum, normalize("NFKC", name).casefold()))
