"""Placing and pricing a design's accessories, many of which depend on its armor or its wheels."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from kitgen.game.catalogue import Catalogue
from kitgen.game.design import GearEntry, HullDesign
from kitgen.game.parts import Accessory, Body, Facing, Tire
from kitgen.game.vehicle import PLASTIC, Installed, armor_types

_WHEELS = {
    "car": (2, 2),
    "cycle": (1, 1),
    "sidecar": (0, 1),
    "trike": (1, 2),
    "reversed trike": (2, 1),
}


def wheels_by_end(body: Body, extra: int = 0) -> dict[Facing, int]:
    front, back = _WHEELS[body.kind]
    total = (body.wheels or front + back) + extra
    return {"front": min(front, total), "back": max(0, total - front)}


def tire_weight(tire: Tire, body: Body) -> float:
    return tire.weight if body.kind == "car" else tire.weight / 2


def _guards(
    entry: GearEntry, item: Accessory, free: list[Facing], body: Body, parts: Catalogue
) -> Iterator[tuple[Accessory, Facing]]:
    """Each wheelguard takes a wheel out of `free`. A wheel on the center line takes a cycle's guard."""
    single = [end for end, count in wheels_by_end(body).items() if count == 1]
    ends = [
        end
        for end in free
        if entry.facing in (None, end) and (item.on_single_wheel or end in single)
    ]
    for index in range(entry.count or len(ends) or 1):
        end = ends[index] if index < len(ends) else entry.facing or "back"
        if end in free:
            free.remove(end)
        yield (
            parts.gear.find(item.on_single_wheel)
            if item.on_single_wheel and end in single
            else item,
            end,
        )


def armor_price(
    design: HullDesign, body: Body, gear: Sequence[Accessory], side: str
) -> tuple[float, float]:
    """The cost and weight of both layers. `side` is a side's name, or "total"."""
    outer, inner = armor_types(gear, layered=bool(design.metal.total))
    layers = (
        (getattr(design.armor, side), inner),
        (getattr(design.metal, side), outer or PLASTIC),
    )
    cost = sum(
        points * body.armor_cost * kind.armor_cost_percent / 100
        for points, kind in layers
    )
    weight = sum(
        points * body.armor_weight * kind.armor_weight_percent / 100
        for points, kind in layers
    )
    return cost, weight


def _figures(
    item: Accessory,
    points: int,
    made_of: Accessory,
    body: Body,
    front_armor: tuple[float, float],
) -> tuple[float, float, int]:
    """Its cost, weight and DP on this body. `front_armor` is that armor's cost and weight."""
    sides = (2 if body.kind == "cycle" else 6) if item.per_side else 1
    plastic_cost = item.cost_in_armor * body.armor_cost + points * item.point_cost
    plastic_weight = (
        item.weight_in_armor * body.armor_weight + points * item.point_weight
    )
    cost = sides * (item.cost + plastic_cost * made_of.armor_cost_percent / 100)
    weight = sides * (item.weight + plastic_weight * made_of.armor_weight_percent / 100)
    cost += item.front_armor_share[0] * front_armor[0]
    weight += item.front_armor_share[1] * front_armor[1]
    return cost, weight, item.dp or points


def install(
    design: HullDesign, body: Body, tire: Tire, parts: Catalogue, where: str
) -> tuple[Installed, ...]:
    """Each single piece of the design's gear, placed and priced. A spare is priced as `tire`."""
    entries = [
        GearEntry(entry) if isinstance(entry, str) else entry for entry in design.gear
    ]
    items = [parts.gear.find(entry.type, where) for entry in entries]
    if design.metal.total and not any(item.is_metal for item in items):
        entries.append(GearEntry("metal armor"))
        items.append(parts.gear.find("metal armor"))
    _, own_armor = armor_types(items, layered=bool(design.metal.total))
    front_armor = armor_price(design, body, items, "front")
    unguarded = [
        end
        for end, count in reversed(wheels_by_end(body).items())
        for _ in range(count)
    ]

    def priced(entry: GearEntry, item: Accessory, facing: Facing | None) -> Installed:
        named = parts.gear.find(entry.made_of, where) if entry.made_of else None
        made_of = named or (own_armor if item.matches_armor else PLASTIC)
        figures = _figures(item, entry.points, made_of, body, front_armor)
        if item.is_tire:
            figures = tire.cost, tire_weight(tire, body), tire.dp
        cost, weight, dp = (
            int(figure) if figure == int(figure) else figure for figure in figures
        )
        fields: dict[str, Any] = asdict(item) | {
            "cost": cost,
            "weight": weight,
            "dp": dp,
        }
        return Installed(
            **fields,
            facing=facing or next(iter(item.facings), None),
            made_of=named.name if named else None,
            remark=entry.remark,
        )

    installed: list[Installed] = []
    for entry, item in zip(entries, items, strict=True):
        if item.point_cost:
            installed += (
                priced(entry, *guard)
                for guard in _guards(entry, item, unguarded, body, parts)
            )
        else:
            installed += [priced(entry, item, entry.facing)] * (entry.count or 1)
    return tuple(installed)
