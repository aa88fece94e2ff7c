"""The construction rules. A broken one is told with its figures, in words that follow the vehicle's name."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from kitgen.designs.stand_ins import part_or_stand_in
from kitgen.designs.workshop import link_sizes
from kitgen.game.catalogue import Catalogue
from kitgen.game.parts import Body
from kitgen.game.vehicle import Hull, Vehicle, armor_types

# The two-wheeled kinds, and the ways that their weapons may face.
_FACINGS = {"cycle": ("front", "back"), "sidecar": ("front", "back", "right", "left")}


def _capacity(hull: Hull, body: Body, weight: int) -> Iterator[str]:
    if weight > hull.max_load:
        yield f"weighs {weight:,} lb, {weight - hull.max_load:,} over its maximum load of {hull.max_load:,}"
    if hull.spaces_taken > hull.spaces:
        cargo = (
            f" (its {body.cargo} cargo spaces hold no components)" if body.cargo else ""
        )
        yield f"uses {hull.spaces_taken:g} spaces, but the {body.name} body has {hull.spaces}{cargo}"


def _weapons(hull: Hull, body: Body, parts: Catalogue) -> Iterator[str]:
    limit = body.spaces // parts.rules.side_share
    by_facing = defaultdict[str, float](float)
    for mount in hull.mounts:
        weapon = mount.weapon
        by_facing[mount.facing] = round(
            by_facing[mount.facing] + mount.count * weapon.spaces, 3
        )
        if mount.magazines and weapon.shots < 2:
            yield f"has a magazine for its {weapon.name}, which takes none"
        if mount.shots > (room := weapon.shots * (1 + mount.magazines)):
            yield f"has {mount.shots} shots for its {weapon.name}, which holds {room}"
    if (spaces := by_facing.pop("turret", 0)) > hull.turret:
        turret = f"its turret holds {hull.turret}" if hull.turret else "no turret"
        yield f"has {spaces:g} {'space' if spaces == 1 else 'spaces'} of turret weapons, but {turret}"
    if hull.turret > body.largest_turret:
        most = (
            f"at most a {body.largest_turret}-space one"
            if body.largest_turret
            else "none"
        )
        yield f"has a {hull.turret}-space turret, but the {body.name} body takes {most}"
    for facing, spaces in by_facing.items():
        if body.kind not in _FACINGS and spaces > limit:
            yield f"has {spaces:g} spaces of weapons facing {facing}, but one side may hold {limit}"
        if facing not in (allowed := _FACINGS.get(body.kind, (facing,))):
            yield f"has a weapon facing {facing}, but a {body.kind}'s weapons face {' or '.join(allowed)}"
    if 1 in link_sizes(hull.mounts) and not hull.unchecked:
        yield "has 1 linked weapon with no other to join, but a link needs at least 2"


def _frame(hull: Hull, body: Body, parts: Catalogue) -> Iterator[str]:
    chassis = parts.chassis.find(hull.chassis)
    six_wheels = any(item.extra_wheels for item in hull.gear)
    if body.kind in _FACINGS and (chassis.load_percent or chassis.cost_percent):
        yield f"has the {chassis.name} chassis, but a {body.kind}'s chassis cannot be changed"
    if six_wheels and not (body.kind == "car" and body.takes_six_wheels):
        yield f"has {hull.wheels} wheels, but only car bodies larger than compact take extra ones"
    if body.truck and chassis.trucks_need_six_wheels and not six_wheels:
        yield (
            f"has {hull.wheels} wheels, but a {body.name} with the {chassis.name} chassis needs 6: "
            "give it 6 tires, or 'six wheels' among its gear"
        )
    if body.kind == "cycle" and hull.tires != hull.back_tires:
        yield f"has {hull.tires} and {hull.back_tires} tires, but a cycle's must match"
    named = {hull.tires, hull.back_tires} - {tire.name for tire in parts.tire}
    if any("radial off-road" in name for name in named):
        yield "has tires that are both radial and off-road, but may have one or the other"


def _armor(hull: Hull, body: Body) -> Iterator[str]:
    outer, inner = armor_types(hull.gear, layered=bool(hull.metal.total))
    types = [item.name for item in hull.gear if item.is_armor]
    if len(types) > (2 if outer and not inner.is_metal else 1):
        yield f"has {len(types)} armor types ({', '.join(types)}), but may have 1, or metal over another"
    sides = sum(
        layer.total - layer.front - layer.back for layer in (hull.armor, hull.metal)
    )
    if body.kind == "cycle" and sides:
        yield f"has {sides} points of side, top or under armor, but a cycle has only front and back"
    for item in hull.gear:
        if item.matches_armor and item.made_of and item.made_of not in types:
            yield f"has a {item.name} of {item.made_of}, but it must match the vehicle's armor"


def _gear(hull: Hull, body: Body, parts: Catalogue) -> Iterator[str]:
    names = [item.name for item in hull.gear]
    for item in hull.gear:
        if item.needs_turret and not hull.turret:
            yield f"has no turret for its {item.name}"
        if item.fits and body.kind not in item.fits:
            yield f"has the {item.name}, which does not fit a {body.kind}"
        if item.facing and item.facing not in item.facings:
            yield f"has the {item.name} facing {item.facing}, where it cannot go"
        if item.is_magazine:
            yield "has an extra magazine that belongs to no weapon: give the weapon magazines = 1"
        if item.point_cost and not item.dp:
            yield f"has a {item.name} of no points: give it some, as in '10-pt {item.name}' or points = 10"
        most = parts.rules.guard_points * item.point_weight
        if item.point_cost and item.weight - parts.gear.find(item.name).weight > most:
            yield f"has a {item.dp}-point {item.name}, whose armor weighs over the limit of {most} lb"
        for other in item.excludes:
            if other in names:
                yield f"has both {item.name} and {other}, which cannot go together"
    guards = Counter(str(item.facing) for item in hull.gear if item.point_cost)
    for end, wheels in (
        ("front", hull.front_wheels),
        ("back", hull.wheels - hull.front_wheels),
    ):
        if guards[end] > wheels:
            yield f"has more {end} wheelguards ({guards[end]}) than {end} wheels ({wheels})"


def _hull_problems(
    hull: Hull, weight: int, vehicle: Vehicle, parts: Catalogue
) -> Iterator[str]:
    body = part_or_stand_in(parts.body, hull.body, vehicle.unchecked)
    yield from _capacity(hull, body, weight)
    yield from _weapons(hull, body, parts)
    yield from _frame(hull, body, parts)
    yield from _armor(hull, body)
    yield from _gear(hull, body, parts)


def _power(vehicle: Vehicle, parts: Catalogue) -> Iterator[str]:
    plant = part_or_stand_in(parts.plant, vehicle.plant, vehicle.unchecked)
    least = parts.rules.accelerations[-1]
    if plant.for_cycles and vehicle.kind == "car":
        yield f"has the {plant.name} plant, which cannot power a car"
    if "trike" in vehicle.kind and plant.power and not plant.for_cycles:
        yield f"has the {plant.name} plant, but a trike takes a cycle's"
    if not vehicle.acceleration and plant.name in vehicle.unchecked:
        yield "has a power plant that we do not know, and states no acceleration"
    elif not vehicle.acceleration:
        yield (
            f"cannot move: its {plant.power:,} power factors carry at most "
            f"{plant.power * least.weight // least.power:,} lb, and it weighs {vehicle.weight:,} lb"
        )


def _crew(vehicle: Vehicle, parts: Catalogue) -> Iterator[str]:
    if (drivers := sum(parts.seat.find(seat).drives for seat in vehicle.crew)) != 1:
        yield f"has {drivers} drivers, but needs exactly 1"
    shooters = sum(parts.seat.find(seat).fires for seat in vehicle.seats)
    computers = sum(bool(item.to_hit) for hull in vehicle.hulls for item in hull.gear)
    if computers > shooters:
        yield f"has more computers ({computers}) than crew who can fire ({shooters}), but one serves a seat"


def _sidecar(vehicle: Vehicle, sidecar: Hull, parts: Catalogue) -> Iterator[str]:
    if not part_or_stand_in(parts.body, vehicle.body, vehicle.unchecked).pulls_sidecar:
        yield f"has a sidecar, which the {vehicle.body} body cannot pull: it takes a medium or heavy cycle"
    if sidecar.kind != "sidecar" and sidecar.body not in vehicle.unchecked:
        yield f"has the {sidecar.body} body as its sidecar, which needs a sidecar body"
    if sidecar.tires != vehicle.tires and sidecar.tires not in vehicle.unchecked:
        yield f"has {vehicle.tires} tires, but its sidecar's is {sidecar.tires}: they must match"
    if any(parts.seat.find(seat).drives for seat in sidecar.crew):
        yield "has a driver in its sidecar, where only a gunner or passenger rides"
    for fault in _hull_problems(sidecar, sidecar.weight, vehicle, parts):
        yield f"has a sidecar that {fault}"


def problems(vehicle: Vehicle, parts: Catalogue) -> list[str]:
    sidecar = vehicle.sidecar
    found = [
        *_hull_problems(
            vehicle, vehicle.weight - (sidecar.weight if sidecar else 0), vehicle, parts
        ),
        *_power(vehicle, parts),
        *_crew(vehicle, parts),
        *(_sidecar(vehicle, sidecar, parts) if sidecar else ()),
    ]
    if vehicle.kind == "sidecar":
        found.append(f"has the {vehicle.body} body, which belongs with a cycle")
    return list(dict.fromkeys(found))
