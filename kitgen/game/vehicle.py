"""A finished vehicle, with every figure that play or a page needs."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from typing import Annotated

from msgspec import Meta, Struct

from kitgen.game.design import (
    MAX_COUNT,
    MAX_GEAR_ENTRIES,
    MAX_WEAPON_ENTRIES,
    ArmorPoints,
    Count,
    Look,
    Phrase,
    Points,
    Speed,
)
from kitgen.game.parts import (
    Accessory,
    Amount,
    Facing,
    Kind,
    Name,
    Outline,
    Remark,
    Share,
    Small,
    Weapon,
)
from kitgen.wording import Wording

_WORDING = Wording("vehicles")
_FACING = re.compile(r"\b(?P<side>front|back|rear|left|right|turret)(?:ed)?\b")
_ON_A_WHEEL = re.compile(r"\b(?:tires?|\w*hubs?|\w*guards?)\b")
_WITH_POINTS = re.compile(
    r"(?:(?P<count>[1-6]) )?(?P<dp>[1-9]\d?)[ -]?(?:pts?|points?)\b\.? ?(?P<name>.+)",
    re.IGNORECASE,
)
_TIRE_SIDES = ("left", "right", "inner left", "inner right")
# The limits on fields are checked only when a vehicle is read from a kit.json.
_Wheels = Annotated[int, Meta(ge=0, le=14)]


class Mount(Struct, frozen=True):
    """Weapons of a type that face the same way. Its shots and DP are each weapon's."""

    weapon: Weapon
    facing: Facing
    count: Count
    linked: bool
    magazines: Small = 0
    loaded: Points | None = None
    """The shots that were bought, if not all that fit."""

    @property
    def shots(self) -> int:
        if self.loaded is not None:
            return self.loaded
        return self.weapon.shots * (1 + self.magazines)

    @property
    def dp(self) -> int:
        return self.weapon.dp + self.magazines


class Installed(Accessory, frozen=True, kw_only=True):
    """An accessory on a vehicle, with its cost, weight and DP there."""

    cost: Amount | Share = 0  # type: ignore[assignment]
    weight: Amount | Share = 0  # type: ignore[assignment]
    facing: Facing | None = None
    made_of: Name | None = None
    remark: Remark = ""

    @property
    def label(self) -> str:
        """Its name with its side, material and remark: "back metal bumper spikes"."""
        words = []
        if self.facing and len(self.facings) > 1:
            words.append(str(self.facing))
        if self.made_of:
            words.append(self.made_of.removesuffix(" armor"))
        words.append(self.name)
        if self.remark:
            words.append(f"({self.remark})")
        return " ".join(words)


class Hull(Struct, frozen=True, kw_only=True):
    """What a car, a cycle, a trike and a sidecar all have.

    A plant or a tire from a later book has 0 DP, which stands for "unknown".
    """

    body: str
    outline: Outline
    chassis: str
    suspension: str
    tires: str
    tire_dp: Small
    wheels: _Wheels
    crew: Annotated[tuple[Name, ...], Meta(max_length=MAX_COUNT)]
    mounts: Annotated[tuple[Mount, ...], Meta(max_length=MAX_WEAPON_ENTRIES)]
    gear: Annotated[tuple[Installed, ...], Meta(max_length=500)]
    turret: Small
    """The spaces that its turret holds, or 0."""
    armor: ArmorPoints
    cost: int
    weight: int
    max_load: int
    spaces_used: float
    """The spaces that all of its parts fill, wherever they ride."""
    spaces: int
    handling: Annotated[int, Meta(ge=-100, le=100)]
    kind: Kind
    front_wheels: _Wheels
    back_tires: str
    back_tire_dp: Small
    metal: ArmorPoints
    """A layer of metal over `armor`."""
    stowed: float
    """The part of `spaces_used` that rides in cargo space or on a pillion."""
    to_be_hit: tuple[int, int]
    """The modifiers to hit it from the side, and from the front or back."""
    unchecked: Annotated[tuple[Phrase, ...], Meta(max_length=MAX_GEAR_ENTRIES)] = ()
    """Its parts from later books, in their owner's words."""

    @property
    def back_wheels(self) -> int:
        return self.wheels - self.front_wheels

    @property
    def spaces_taken(self) -> float:
        """The part of `spaces_used` that counts against the body's `spaces`."""
        return round(self.spaces_used - self.stowed, 2)

    @property
    def has_ramplate(self) -> bool:
        """Whether it has a ramplate, or a fake one that looks the same."""
        return any("ramplate" in item.name.lower() for item in self.gear)

    @property
    def unchecked_weapons(self) -> list[tuple[str, str]]:
        """The words and facing of each later book's part that seems to be a weapon."""
        weapons = []
        for phrase in self.unchecked:
            facing = _FACING.search(phrase.lower())
            if facing and not _ON_A_WHEEL.search(phrase.lower()):
                weapons.append((phrase, facing["side"].replace("rear", "back")))
        return weapons

    @property
    def armor_layers(self) -> list[tuple[str, ArmorPoints]]:
        """The type and points of each layer, outermost first."""
        outer, inner = armor_types(self.gear, layered=bool(self.metal.total))
        layers = [(inner, self.armor)]
        if outer:
            layers.insert(0, (outer, self.metal))
        return [(kind.name.removesuffix(" armor"), points) for kind, points in layers]

    @property
    def tire_positions(self) -> list[tuple[str, int]]:
        """The place and DP of each tire, from the front."""
        ends = (
            ("front", self.front_wheels, self.tire_dp),
            ("back", self.back_wheels, self.back_tire_dp),
        )
        places = []
        for end, count, dp in ends:
            if self.kind == "sidecar":
                places += [("sidecar", dp)] * count
            elif count == 1:
                places.append((end, dp))
            else:
                sides = islice(cycle(_TIRE_SIDES), count)
                places += [(f"{end} {side}", dp) for side in sides]
        return places

    def _guard_positions(self) -> list[tuple[str, int]]:
        """List the place and DP of each wheelguard, in the order of the tires."""
        guards = [item for item in self.gear if item.is_wheelguard]
        places = []
        for place, _ in self.tire_positions:
            end = place.split()[0]
            # A sidecar has one wheel, so the facing of its guard does not matter.
            fitting = [each for each in guards if end in (each.facing, "sidecar")]
            if fitting:
                guards.remove(fitting[0])
                places.append((f"{place} guard", fitting[0].dp))
        return places

    @property
    def damage_parts(self) -> list[tuple[str, int]]:
        """The name and DP of its gear that takes damage, such as "10-pt" hubs."""
        parts = self._guard_positions()
        for item in self.gear:
            if item.dp and not item.is_wheelguard:
                parts.append((item.label, item.dp))
        for phrase in self.unchecked:
            if found := _WITH_POINTS.match(phrase):
                parts += [(found["name"], int(found["dp"]))] * int(found["count"] or 1)
        return parts

    @property
    def accessories(self) -> list[tuple[str, str]]:
        """The name and effect of each piece of gear but armor and extra wheels."""
        counts: Counter[tuple[str, str]] = Counter()
        for item in self.gear:
            if item.is_armor or item.extra_wheels:
                continue
            name = item.name if item.is_wheelguard else item.label
            effect = item.effect
            if item.to_hit and not effect:
                effect = f"+{item.to_hit} to hit for one seat"
            counts[name, effect] += 1
        return [
            (f"{count} × {name}" if count > 1 else name, effect)
            for (name, effect), count in counts.items()
        ]


class Vehicle(Hull, frozen=True, kw_only=True, cache_hash=True):
    """A whole vehicle. Only its cost, weight and handling include its sidecar's."""

    name: str
    is_cycle: bool
    plant: str
    plant_dp: Small
    sidecar: Hull | None
    acceleration: int | float
    top_speed: Speed
    house: bool
    """Its record says "house design": it is not one of the publisher's."""
    role: str
    tactics: str
    look: Look
    power_units: Annotated[int, Meta(ge=0, le=5000)]
    has_published_handling: bool = False
    amended: str = ""
    """How we changed a published design."""
    ours: bool = False
    """It comes with kitgen, whoever designed it, and not from a user's file."""

    @property
    def printed_role(self) -> str:
        """Its role in today's words, which may be newer than its edition's."""
        return self._in_todays_words("role", self.role)

    @property
    def advice(self) -> str:
        """Its tactics in today's words."""
        return self._in_todays_words("tactics", self.tactics)

    @property
    def amendment(self) -> str:
        """How we changed it from the published design, in today's words."""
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
    def inside(self) -> tuple[str, ...]:
        """The places behind its armor and weapons. Any unused space is cargo."""
        if self.spaces_used < self.spaces:
            return ("plant", "crew", "cargo")
        return ("plant", "crew")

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
        from kitgen.game.rules.collisions import damage_modifier  # No roll needs it.

        return str(damage_modifier(self.weight))


PLASTIC = Accessory(name="plastic armor")


def armor_types(
    gear: Sequence[Accessory], layered: bool
) -> tuple[Accessory | None, Accessory]:
    """Find the type of the metal layer, if there is one, and of the armor under it."""
    types = [item for item in gear if item.is_armor]
    metals = [item for item in types if item.is_metal]
    outer = metals[0] if layered and metals else None
    others = [item for item in types if item is not outer]
    inner = others[0] if others else PLASTIC
    return outer, inner
