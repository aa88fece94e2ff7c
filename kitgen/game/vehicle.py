"""A finished vehicle: every figure that play or a page needs, with nothing left to look up."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from kitgen.game.design import ALSO_CALLED, ArmorPoints, Look
from kitgen.game.parts import Accessory, Facing, Kind, Outline, Weapon
from kitgen.wording import Wording

_WORDING = Wording("vehicles")

# The way that a later book's weapon faces. Tires, hubs and guards have a side too, but are no weapons.
_FACES = re.compile(
    r"(?!.*\b(?:tires?|\w*hubs?|\w*guards?)\b).*?\b(front|back|rear|left|right|turret)(?:ed)?\b"
)


class Mount(Struct, frozen=True):
    """One or more weapons of a type that point the same way. Its shots and DP are each weapon's."""

    weapon: Weapon
    facing: Facing
    count: int
    linked: bool
    magazines: int = 0
    loaded: int | None = None
    """The shots that were bought, if not all that fit."""

    @property
    def shots(self) -> int:
        return (
            self.weapon.shots * (1 + self.magazines)
            if self.loaded is None
            else self.loaded
        )

    @property
    def dp(self) -> int:
        return self.weapon.dp + self.magazines


class Installed(Accessory, frozen=True, kw_only=True):
    """An accessory on a vehicle, with its cost, weight and DP there."""

    facing: Facing | None = None
    made_of: str | None = None
    remark: str = ""

    @property
    def label(self) -> str:
        where = self.facing if len(self.facings) > 1 else None
        made_of = self.made_of and self.made_of.removesuffix(" armor")
        return " ".join(
            filter(
                None, (where, made_of, self.name, self.remark and f"({self.remark})")
            )
        )


class Hull(Struct, frozen=True, kw_only=True):
    """What a car, a cycle, a trike and a sidecar all have. A part from a later book has 0 DP."""

    body: str
    outline: Outline
    chassis: str
    suspension: str
    tires: str
    tire_dp: int
    wheels: int
    crew: tuple[str, ...]
    mounts: tuple[Mount, ...]
    gear: tuple[Installed, ...]
    turret: int
    """The spaces that it holds, or 0."""
    armor: ArmorPoints
    cost: int
    weight: int
    max_load: int
    spaces_used: float
    spaces: int
    handling: int
    kind: Kind
    front_wheels: int
    back_tires: str
    back_tire_dp: int
    metal: ArmorPoints
    """A layer over `armor`."""
    stowed: float
    """The part of `spaces_used` that rides in cargo space or on a pillion."""
    to_be_hit: tuple[int, int]
    """From the side, and from the front or back."""
    unchecked: tuple[str, ...] = ()

    @property
    def spaces_taken(self) -> float:
        return round(self.spaces_used - self.stowed, 2)

    @property
    def has_ramplate(self) -> bool:
        """A real one or a fake, which looks the same."""
        return any("ramplate" in item.name.lower() for item in self.gear)

    @property
    def unchecked_weapons(self) -> list[tuple[str, str]]:
        """Each of a later book's parts that seems to be a weapon, since it faces some way, and that way."""
        found = ((phrase, _FACES.match(phrase.lower())) for phrase in self.unchecked)
        return [
            (phrase, ALSO_CALLED.get(way[1], way[1])) for phrase, way in found if way
        ]

    @property
    def armor_layers(self) -> list[tuple[str, ArmorPoints]]:
        """The type and points of each layer, outermost first."""
        outer, inner = armor_types(self.gear, layered=bool(self.metal.total))
        layers = (
            [(outer, self.metal), (inner, self.armor)]
            if outer
            else [(inner, self.armor)]
        )
        return [(kind.name.removesuffix(" armor"), points) for kind, points in layers]

    @property
    def tire_positions(self) -> list[tuple[str, int]]:
        ends = (
            ("front", self.front_wheels, self.tire_dp),
            ("back", self.wheels - self.front_wheels, self.back_tire_dp),
        )
        sides = ("left", "right", "inner left", "inner right")
        places = [
            (f"{end} {sides[index % 4]}" if count > 1 else end, dp)
            for end, count, dp in ends
            for index in range(count)
        ]
        return (
            [("sidecar", dp) for _, dp in places] if self.kind == "sidecar" else places
        )

    @property
    def damage_parts(self) -> list[tuple[str, int]]:
        """The name and DP of all else that takes damage: wheelguards, or a later book's "10-pt" hubs."""
        guards = [item for item in self.gear if item.point_cost]
        parts = []
        for place, _ in self.tire_positions:
            if guard := next(
                (
                    item
                    for item in guards
                    if place.split()[0] in (item.facing, "sidecar")
                ),
                None,
            ):
                guards.remove(guard)
                parts.append((f"{place} guard", guard.dp))
        parts += [
            (item.label, item.dp)
            for item in self.gear
            if item.dp and not item.point_cost
        ]
        for phrase in self.unchecked:
            if found := re.match(
                r"(?:([1-6]) )?([1-9]\d?)[ -]?(?:pts?|points?)\b\.? ?(.+)", phrase, re.I
            ):
                parts += [(found[3], int(found[2]))] * int(found[1] or 1)
        return parts

    @property
    def accessories(self) -> list[tuple[str, str]]:
        """The name and effect of each piece of gear but armor and extra wheels."""
        listed = Counter(
            (item.name if item.point_cost else item.label, item.effect, item.to_hit)
            for item in self.gear
            if not (item.is_armor or item.extra_wheels)
        )
        return [
            (
                f"{count} × {name}" if count > 1 else name,
                effect or (f"+{bonus} to hit for one seat" if bonus else ""),
            )
            for (name, effect, bonus), count in listed.items()
        ]


class Vehicle(Hull, frozen=True, kw_only=True, cache_hash=True):
    """Its cost, weight and handling include the sidecar's; its other `Hull` fields are its own."""

    name: str
    is_cycle: bool
    plant: str
    plant_dp: int
    sidecar: Hull | None
    acceleration: int | float
    top_speed: float
    house: bool
    role: str
    tactics: str
    look: Look
    power_units: int
    has_published_handling: bool = False
    amended: str = ""
    """How we changed a published design."""
    ours: bool = False
    """One of kitgen's ready-made designs, and not a user's."""

    @property
    def printed_role(self) -> str:
        return self._in_todays_words("role", self.role)

    @property
    def advice(self) -> str:
        return self._in_todays_words("tactics", self.tactics)

    @property
    def amendment(self) -> str:
        return self._in_todays_words("amended", self.amended)

    def _in_todays_words(self, phrase_id: str, stored: str) -> str:
        """Look up a phrase about one of our designs, which may have been reworded."""
        if self.ours and _WORDING.has(self.name, phrase_id):
            return _WORDING.phrase(self.name, phrase_id)
        return stored

    @property
    def title(self) -> str:
        return f"{self.name} with sidecar" if self.sidecar else self.name

    @property
    def hulls(self) -> tuple[Hull, ...]:
        return (self, self.sidecar) if self.sidecar else (self,)

    @property
    def seats(self) -> tuple[str, ...]:
        """Everyone aboard, the sidecar included."""
        return tuple(seat for hull in self.hulls for seat in hull.crew)

    @property
    def damage_modifier(self) -> str:
        """What its collision damage is multiplied by (rulebook, page 19)."""
        if self.weight <= 4000:
            return "1/3" if self.weight <= 2000 else "2/3"
        return str((self.weight - 1) // 4000)


PLASTIC = Accessory(name="plastic armor")


def armor_types(
    gear: Sequence[Accessory], layered: bool
) -> tuple[Accessory | None, Accessory]:
    """The type of the metal layer, if there is one, and of the armor under it."""
    types = [item for item in gear if item.is_armor]
    outer = next((item for item in types if item.is_metal), None) if layered else None
    return outer, next((item for item in types if item is not outer), PLASTIC)
