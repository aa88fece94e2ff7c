"""Placing and pricing a design's accessories, which may depend on armor and wheels."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from kitgen.game.catalogue import Catalogue
from kitgen.game.design import GearEntry, HullDesign
from kitgen.game.parts import Accessory, Body, Facing, Tire
from kitgen.game.vehicle import PLASTIC, Installed, armor_types

_FRONT_AND_BACK_WHEELS = {
    "car": (2, 2),
    "cycle": (1, 1),
    "sidecar": (0, 1),
    "trike": (1, 2),
    "reversed trike": (2, 1),
}


class Price(Struct, frozen=True):
    """What something adds to a vehicle, in dollars and pounds."""

    cost: float
    weight: float


def wheels_by_end(body: Body, extra: int = 0) -> dict[Facing, int]:
    """Count a body's front and back wheels. Any `extra` ones are at the back."""
    front, back = _FRONT_AND_BACK_WHEELS[body.kind]
    total = (body.wheels or front + back) + extra
    return {"front": min(front, total), "back": max(0, total - front)}


def tire_weight(tire: Tire, body: Body) -> float:
    """Weigh one tire. That of a cycle or a trike is half of a car's."""
    return tire.weight if body.kind == "car" else tire.weight / 2


def armor_price(
    design: HullDesign, body: Body, gear: Sequence[Accessory], side: str
) -> Price:
    """Price both layers of armor. `side` is a side's name, or "total"."""
    outer, inner = armor_types(gear, layered=bool(design.metal.total))
    cost = 0.0
    weight = 0.0
    layers = [(design.armor, inner)]
    if outer:
        layers.append((design.metal, outer))
    for layer, kind in layers:
        points = getattr(layer, side)
        cost += points * body.armor_cost * kind.armor_cost_percent / 100
        weight += points * body.armor_weight * kind.armor_weight_percent / 100
    return Price(cost, weight)


def _int_if_whole(figure: float) -> int | float:
    """Drop a ".0", which a record or a kit.json would otherwise show."""
    return int(figure) if figure == int(figure) else figure


class _Fitter:
    """Puts pieces of gear on one hull, and keeps track of its unguarded wheels."""

    def __init__(
        self, design: HullDesign, body: Body, tire: Tire, items: Sequence[Accessory]
    ) -> None:
        self.body = body
        self.tire = tire
        _, self.armor = armor_types(items, layered=bool(design.metal.total))
        self.front_armor = armor_price(design, body, items, "front")
        wheels = wheels_by_end(body)  # A six-wheeler's inner tires are left out.
        self.single_wheels = [end for end, count in wheels.items() if count == 1]
        self.unguarded: list[Facing] = []
        for end in reversed(wheels):
            self.unguarded += [end] * wheels[end]

    def guarded_ends(self, entry: GearEntry, guard: Accessory) -> Iterator[Facing]:
        """Choose a wheel for each of an entry's guards, starting at the back."""
        ends = [end for end in self.unguarded if entry.facing in (None, end)]
        if not guard.fits_paired_wheels:
            ends = [end for end in ends if end in self.single_wheels]
        count = entry.count or max(len(ends), 1)
        # A guard too many is fitted all the same, for the inspection to report.
        ends += [entry.facing or "back"] * count
        for end in ends[:count]:
            if end in self.unguarded:
                self.unguarded.remove(end)
            yield end

    def _price(self, item: Accessory, points: int, made_of: Accessory) -> Price:
        """Price one piece of gear on this body."""
        body = self.body
        if item.is_tire:
            return Price(self.tire.cost, tire_weight(self.tire, body))
        # Armored gear is priced as plastic, and then scaled for its material.
        plastic_cost = item.cost_in_armor * body.armor_cost + points * item.point_cost
        plastic_weight = item.weight_in_armor * body.armor_weight
        plastic_weight += points * item.point_weight
        cost = item.cost + plastic_cost * made_of.armor_cost_percent / 100
        weight = item.weight + plastic_weight * made_of.armor_weight_percent / 100
        if item.per_side:
            sides = 2 if body.kind == "cycle" else 6
            cost *= sides
            weight *= sides
        cost_share, weight_share = item.front_armor_share
        cost += cost_share * self.front_armor.cost
        weight += weight_share * self.front_armor.weight
        return Price(cost, weight)

    def fitted(
        self,
        entry: GearEntry,
        item: Accessory,
        material: Accessory | None,
        facing: Facing | None,
    ) -> Installed:
        """Make one piece of gear, of the `material` that its entry names if any."""
        usual_material = self.armor if item.matches_armor else PLASTIC
        price = self._price(item, entry.points, material or usual_material)
        fields: dict[str, Any] = asdict(item)
        fields["cost"] = _int_if_whole(price.cost)
        fields["weight"] = _int_if_whole(price.weight)
        if item.is_tire:
            fields["dp"] = self.tire.dp
        elif not item.dp:
            fields["dp"] = entry.points  # It is bought by the point.
        return Installed(
            **fields,
            facing=facing or next(iter(item.facings), None),
            made_of=material.name if material else None,
            remark=entry.remark,
        )


def install(
    design: HullDesign, body: Body, tire: Tire, parts: Catalogue, where: str
) -> tuple[Installed, ...]:
    """Place and price each piece of a design's gear. Spare tires are of type `tire`."""
    entries = list(design.gear_entries)
    items = [parts.gear.find(entry.type, where) for entry in entries]
    if design.metal.total and not any(item.is_metal for item in items):
        entries.append(GearEntry("metal armor"))
        items.append(parts.gear.find("metal armor"))
    fitter = _Fitter(design, body, tire, items)
    installed = []
    for entry, item in zip(entries, items, strict=True):
        material = parts.gear.find(entry.made_of, where) if entry.made_of else None
        if not item.is_wheelguard:
            piece = fitter.fitted(entry, item, material, entry.facing)
            installed += [piece] * (entry.count or 1)
            continue
        for end in fitter.guarded_ends(entry, item):
            guard = item
            if item.on_single_wheel and end in fitter.single_wheels:
                guard = parts.gear.find(item.on_single_wheel)
            installed.append(fitter.fitted(entry, guard, material, end))
    return tuple(installed)
