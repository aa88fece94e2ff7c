"""Building a design into a vehicle with its totals. Whether it is legal is for `inspection`."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, cast, get_args
from zlib import crc32

from msgspec.structs import asdict, replace

from kitgen.designs.accessories import armor_price, install, tire_weight, wheels_by_end
from kitgen.designs.stand_ins import part_or_stand_in
from kitgen.errors import InputError
from kitgen.game.catalogue import Catalogue
from kitgen.game.design import Design, HullDesign, Look, WeaponEntry
from kitgen.game.parts import Body, ConstructionRules, Fitting, Outline, Plant, whole
from kitgen.game.vehicle import Hull, Installed, Mount, Vehicle

_USUAL_OUTLINES: dict[str, Outline] = {
    "car": "sedan",
    "cycle": "heavy cycle",
    "sidecar": "heavy sidecar",
}


def mounted(
    entries: Sequence[WeaponEntry], parts: Catalogue, where: str
) -> tuple[Mount, ...]:
    mounts = []
    for each in entries:
        full = Mount(
            parts.weapon.find(each.type, where),
            each.facing,
            each.count,
            each.linked,
            each.magazines,
        )
        mounts.append(
            full
            if each.shots in (None, full.shots)
            else replace(full, loaded=each.shots)
        )
    return tuple(mounts)


def link_sizes(mounts: Sequence[Mount]) -> list[int]:
    """How many weapons each link joins: a mount of several, single ones of a type, then any left over."""
    linked = [mount for mount in mounts if mount.linked]
    singles = list(
        Counter(mount.weapon.name for mount in linked if mount.count == 1).values()
    )
    sizes = [
        size for size in (*(mount.count for mount in linked), *singles) if size > 1
    ]
    return [*sizes, singles.count(1)] if 1 in singles else sizes


def weapon_fittings(mounts: Sequence[Mount], parts: Catalogue) -> list[Fitting]:
    """Each loaded weapon, extra magazine and link."""
    fittings: list[Fitting] = [parts.gear.find("link")] * len(link_sizes(mounts))
    for mount in mounts:
        weapon = mount.weapon
        loaded = Fitting(
            name=weapon.name,
            cost=whole(weapon.cost + mount.shots * weapon.shot_cost),
            weight=whole(weapon.weight + mount.shots * weapon.shot_weight),
            spaces=0 if mount.facing == "turret" else weapon.spaces,
        )
        magazines = [parts.gear.find("extra magazine") for _ in range(mount.magazines)]
        fittings += [loaded, *magazines] * mount.count
    return fittings


def acceleration(power: int, weight: int, rules: ConstructionRules) -> int:
    return next(
        (
            step.mph
            for step in rules.accelerations
            if power * step.weight >= weight * step.power
        ),
        0,
    )


def top_speed(power: int, weight: int, rules: ConstructionRules) -> float:
    return (
        rules.speed_factor
        * power
        // ((power + weight) * rules.speed_step)
        * rules.speed_step
    )


def _power_units(plant: Plant, rules: ConstructionRules) -> int:
    if plant.for_cycles:
        return plant.dp * rules.power_units["per_cycle_dp"]
    return whole(plant.spaces * rules.power_units["per_space"])


def _turrets(
    holds: int, gear: Sequence[Installed], parts: Catalogue, where: str
) -> list[Fitting]:
    if not holds:
        return []
    sizes = {turret.holds: turret for turret in parts.turret}
    if holds not in sizes:
        known = ", ".join(map(str, sorted(sizes)))
        raise InputError(
            f"{where}: there is no turret that holds {holds} spaces. Use one of {known}."
        )
    turret = sizes[holds]
    return [
        replace(turret, spaces=turret.pop_up_spaces)
        if any(item.pops_up for item in gear)
        else turret
    ]


def _outline(body: Body) -> Outline:
    named = cast(Outline, body.name.lower())
    usual = _USUAL_OUTLINES.get(body.kind, "heavy trike")
    return body.outline or (
        named if named in get_args(Outline) and "trike" not in named else usual
    )


def _handling_column(body: Body, weight: int) -> str:
    if body.kind != "car":
        return "cycle"
    return (
        "van"
        if body.van_handling_over is not None and weight > body.van_handling_over
        else body.handling
    )


def _hull(
    design: HullDesign,
    plants: Sequence[Plant],
    unchecked: Collection[str],
    parts: Catalogue,
    where: str,
) -> Hull:
    body = part_or_stand_in(parts.body, design.body, unchecked, where)
    chassis = parts.chassis.find(design.chassis, where)
    suspension = part_or_stand_in(parts.suspension, design.suspension, unchecked, where)
    front_tire = part_or_stand_in(parts.tire, design.tires or "", unchecked, where)
    back_tire = (
        part_or_stand_in(parts.tire, design.back_tires, unchecked, where)
        if design.back_tires
        else front_tire
    )
    seats = [parts.seat.find(name, where) for name in design.crew]
    gear, mounts = (
        install(design, body, back_tire, parts, where),
        mounted(design.weapons, parts, where),
    )
    wheels = wheels_by_end(body, max((item.extra_wheels for item in gear), default=0))
    tires = [front_tire] * wheels["front"] + [back_tire] * wheels["back"]
    turrets = _turrets(design.turret, gear, parts, where)
    fittings = (*plants, *seats, *gear, *weapon_fittings(mounts, parts), *turrets)
    armor_cost, armor_weight = armor_price(design, body, gear, "total")
    suspension_percent = (
        suspension.cost_percent if body.kind == "car" else suspension.cycle_cost_percent
    )
    frame_cost = body.cost * (100 + chassis.cost_percent + suspension_percent) / 100
    tires_cost = sum(tire.cost for tire in tires)
    tires_weight = sum(tire_weight(tire, body) for tire in tires)
    cost = whole(
        frame_cost + armor_cost + tires_cost + sum(item.cost for item in fittings)
    )
    weight = whole(
        body.weight
        + armor_weight
        + tires_weight
        + sum(item.weight for item in fittings)
    )
    riders = sum(seat.spaces for seat in seats if not (seat.drives or seat.fires))
    cargo = riders + sum(item.spaces for item in gear if item.is_cargo)
    handling = (
        getattr(suspension.handling, _handling_column(body, weight))
        + body.handling_bonus
        + (0 if body.kind == "sidecar" else min(tire.handling for tire in tires))
        + sum(item.handling for item in gear)
        + min(
            (item.front_handling for item in gear if item.facing == "front"), default=0
        )
    )
    return Hull(
        body=body.name,
        outline=_outline(body),
        kind=body.kind,
        chassis=chassis.name,
        suspension=suspension.name,
        tires=front_tire.name,
        tire_dp=front_tire.dp,
        back_tires=back_tire.name,
        back_tire_dp=back_tire.dp,
        wheels=len(tires),
        front_wheels=wheels["front"],
        crew=tuple(seat.name for seat in seats),
        mounts=mounts,
        gear=gear,
        turret=design.turret,
        armor=design.armor,
        metal=design.metal,
        cost=cost,
        weight=weight,
        max_load=whole(body.max_load * (100 + chassis.load_percent) / 100),
        spaces_used=round(sum(item.spaces for item in fittings), 2),
        spaces=body.spaces,
        stowed=min(riders, 1) if body.kind == "cycle" else min(cargo, body.cargo),
        handling=handling,
        to_be_hit=parts.rules.to_be_hit.get(_outline(body), (0, -1)),
    )


def _look_for(name: str, choices: Sequence[Sequence[Any]]) -> Look:
    """A look of its own for a design that states none."""
    number = crc32(name.encode(errors="replace"))
    return Look(
        *(
            options[(number >> 8 * index) % len(options)]
            for index, options in enumerate(choices)
        )
    )


def build(design: Design, parts: Catalogue, where: str = "") -> Vehicle:
    """The totals are those of the parts that we know. `where` starts the message about an unknown name."""
    plant = part_or_stand_in(parts.plant, design.plant, design.unchecked, where)
    hulls = [_hull(design, [plant], design.unchecked, parts, where)]
    if pod := design.sidecar:
        pod = replace(pod, tires=pod.tires or design.tires)
        hulls.append(_hull(pod, [], design.unchecked, parts, f"{where}, sidecar"))
    weight = sum(hull.weight for hull in hulls)
    totals: dict[str, Any] = {
        "cost": sum(hull.cost for hull in hulls),
        "weight": weight,
        "handling": sum(hull.handling for hull in hulls)
        if design.handling is None
        else design.handling,
        "unchecked": design.unchecked,
    }
    return Vehicle(
        **(asdict(hulls[0]) | totals),
        name=" ".join(design.name.split()),
        is_cycle=hulls[0].kind in ("cycle", "sidecar"),
        plant=plant.name,
        plant_dp=plant.dp,
        power_units=_power_units(plant, parts.rules),
        sidecar=hulls[1] if pod else None,
        acceleration=acceleration(plant.power, weight, parts.rules),
        top_speed=top_speed(plant.power, weight, parts.rules),
        has_published_handling=design.handling is not None,
        house=design.house,
        role=design.role,
        tactics=design.tactics,
        look=design.look or _look_for(design.name, parts.rules.looks),
    )
