"""A design while its paragraph is being read."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from kitgen.designs.accessories import wheels_by_end
from kitgen.designs.paragraphs.armor import ArmorDraft
from kitgen.designs.paragraphs.mentions import Place
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import Catalogue
from kitgen.game.design import (
    MAX_COUNT,
    MAX_GEAR_ENTRIES,
    MAX_WEAPON_ENTRIES,
    GearEntry,
    WeaponEntry,
)
from kitgen.game.parts import Body, Facing

_SIX_WHEELS = "six wheels"


def checked_count(count: int) -> int:
    """Return a number of parts, unless it is over the limit."""
    if count > MAX_COUNT:
        raise InputError(f"has {count} of one part. The limit is {MAX_COUNT}.")
    return count


class HullDraft:
    """What has been said so far of a vehicle, or of its sidecar."""

    def __init__(self, body: Body, parts: Catalogue) -> None:
        self.body = body
        self.parts = parts
        self.frame: dict[str, str] = {}
        """The chassis, suspension and plant, by kind."""
        self.tires: dict[Facing | None, tuple[str, int | None]] = {}
        """The name and number of the tires at each end, or under None of them all."""
        self.crew: list[str] = []
        self.weapons: list[WeaponEntry] = []
        self.gear: list[GearEntry] = []
        self.has_turret = False
        self.turret_spaces: int | None = None
        self.armor = ArmorDraft()
        self.stated: dict[str, float] = {}

    def add_once(self, name: str) -> None:
        """Add a piece of gear that several phrases may speak of."""
        if GearEntry(name) not in self.gear:
            self.gear.append(GearEntry(name))

    def add_turret(self, place: Place) -> None:
        """Take what a phrase says of the one turret."""
        sizes = [turret.holds for turret in self.parts.turret]
        spaces = place.turret_spaces
        if spaces and spaces not in sizes:
            raise InputError(f"names no turret. One holds at most {max(sizes)} spaces.")
        if spaces and self.turret_spaces not in (None, spaces):
            raise InputError("gives the turret's size a second time. Remove one.")
        self.has_turret = True
        self.turret_spaces = spaces or self.turret_spaces
        for option in place.turret_options:
            self.add_once(self.parts.gear.find(option).name)

    def _turret_size(self) -> int:
        """Return the turret's stated size, or the smallest that holds its weapons."""
        if not self.has_turret:
            return 0
        if self.turret_spaces:
            return self.turret_spaces
        spaces = sum(
            self.parts.weapon.find(entry.type).spaces * entry.count
            for entry in self.weapons
            if entry.facing == "turret"
        )
        if not spaces:
            raise InputError("its turret has no size. Write it as '2-space turret'.")
        sizes = sorted(turret.holds for turret in self.parts.turret)
        return next((size for size in sizes if size >= spaces), sizes[-1])

    def _count_wheels(self) -> None:
        """Check the numbers of tires. Six mean the six-wheeled chassis."""
        if set(self.tires) not in (set(), {None}, {"front", "back"}):
            raise InputError(
                "its tires do not cover both ends once. Write them as '4 PR tires', "
                "or '2 PR tires front, 2 solid tires back'."
            )
        wheels = wheels_by_end(self.body)
        for end, (_, count) in self.tires.items():
            usual = wheels[end] if end else sum(wheels.values())
            if count == usual + 2 and end != "front" and self.body.kind == "car":
                self.add_once(_SIX_WHEELS)
            elif count not in (None, usual):
                tires = f"{end} tires" if end else "tires"
                raise InputError(
                    f"it has {count} {tires}, but a {self.body.name} has {usual}."
                )

    def table(self) -> dict[str, Any]:
        """Return the hull as a garage file's table would give it."""
        self._count_wheels()
        for entries, noun, limit in (
            (self.weapons, "entries of weapons", MAX_WEAPON_ENTRIES),
            (self.gear, "entries of gear", MAX_GEAR_ENTRIES),
            (self.crew, "in its crew", MAX_COUNT),
        ):
            if len(entries) > limit:
                raise InputError(f"it has {len(entries)} {noun}. The limit is {limit}.")
        armor, metal = self.armor.finish(self.body.kind)
        if self.armor.plastic and self.armor.metal and not metal.total:
            # The heading named a layer of metal, but every side has 0 points of it.
            unused = [kind.name for kind in self.armor.types if kind.is_metal]
            self.gear = [entry for entry in self.gear if entry.type not in unused]
        table: dict[str, Any] = {
            "body": self.body.name,
            **self.frame,
            "weapons": self.weapons,
            "gear": self.gear,
            "turret": self._turret_size(),
            "armor": armor,
            "metal": metal,
            "stated": self.stated,
        }
        for end, (name, _) in self.tires.items():
            table["back_tires" if end == "back" else "tires"] = name
        if self.crew:
            table["crew"] = self.crew
        return dict(to_builtins(table))


class Draft:
    """A vehicle's hulls, and what else its paragraph has said so far."""

    def __init__(self, body: Body, parts: Catalogue) -> None:
        self.parts = parts
        self.hulls = [HullDraft(body, parts)]
        self.has_met_body = False
        self.unchecked: list[str] = []
        self.keys: dict[str, object] = {}
        """Further keys of the design's table, such as `as_printed`."""
        self.notes: list[str] = []
        self.served: dict[str, str] = {}
        """Each weapon or seat that some gear is for, with the words that said so."""

    @property
    def hull(self) -> HullDraft:
        """The vehicle, or its sidecar once that has been named."""
        return self.hulls[-1]

    def add_body(self, body: Body) -> None:
        """Take the vehicle's own body, or turn to a sidecar and all that follows it."""
        if body == self.hull.body and not self.has_met_body:
            self.has_met_body = True
            return
        if body.kind != "sidecar":
            raise InputError("is a second body. Start each design on a new line.")
        if len(self.hulls) > 1:
            raise InputError("is a second sidecar, but a cycle pulls only one.")
        if "plant" not in self.hull.frame or not self.hull.tires:
            raise InputError("must come after all of the cycle's own parts and armor.")
        self.hulls.append(HullDraft(body, self.parts))

    def unknown_parts(self) -> Iterator[str]:
        """Word a mistake for each part that we lack, unless the totals are stated."""
        if {"cost", "weight"} <= self.hulls[0].stated.keys():
            return
        for text in self.unchecked:
            yield (
                f"{quoted(text)} is not a part that kitgen knows. Use the rulebook's "
                "name for it, or remove it if it is no part. If it is from a later "
                "book, give the design's weight and cost, as in '5,400 lbs., $21,000'."
            )

    def gaps(self) -> Iterator[str]:
        """Word a mistake for each thing that the design needs and does not say."""
        vehicle = self.hulls[0]
        if "plant" not in vehicle.frame:
            yield "it names no plant. Add one, as in 'large power plant'."
        if not vehicle.tires:
            yield "it names no tires. Add them, as in '4 solid tires'."
        if self.hull.armor.is_mentioned and not vehicle.armor.is_mentioned:
            yield (
                "its only armor comes after the sidecar. Put the cycle's armor, or "
                "'no armor', before the sidecar."
            )
        aboard = {"driver", "cyclist"}
        for hull in self.hulls:
            aboard.update(hull.crew, (entry.type for entry in hull.weapons))
        for name, text in self.served.items():
            if name not in aboard:
                yield f"{quoted(text)} names a part that it does not have."

    def table(self, name: str) -> dict[str, Any]:
        """Return the design as a garage file's table would give it."""
        table = self.hulls[0].table()
        table.update(self.keys, name=name, unchecked=self.unchecked)
        if len(self.hulls) > 1:
            table["sidecar"] = self.hull.table()
        return table
