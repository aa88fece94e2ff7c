"""The construction rules.

A broken one is told with its figures, in words that follow the vehicle's name.
"""

from collections import Counter
from collections.abc import Iterator

from kitgen.designs.stand_ins import part_or_stand_in
from kitgen.designs.turrets import spaces_facing, turret_problems
from kitgen.designs.workshop import link_sizes
from kitgen.game.catalogue import Catalogue
from kitgen.game.parts import Body
from kitgen.game.vehicle import Hull, Installed, Vehicle, armor_types

# A cycle and its sidecar have a fixed chassis, and only these facings for weapons.
_CYCLE_FACINGS = {
    "cycle": ("front", "back"),
    "sidecar": ("front", "back", "right", "left"),
}


def _capacity(hull: Hull, body: Body, weight: int) -> Iterator[str]:
    """Check the load and the spaces."""
    if weight > hull.max_load:
        yield (
            f"weighs {weight:,} lb, {weight - hull.max_load:,} over its maximum load "
            f"of {hull.max_load:,}"
        )
    if hull.spaces_taken > hull.spaces:
        fault = (
            f"uses {hull.spaces_taken:g} spaces, but the {body.name} body has "
            f"{hull.spaces}"
        )
        if body.cargo:
            fault += f" (its {body.cargo} cargo spaces hold no components)"
        yield fault


def _ammunition(hull: Hull) -> Iterator[str]:
    """Check that each weapon can take its magazines and hold its shots."""
    for mount in hull.mounts:
        weapon = mount.weapon
        if mount.magazines and weapon.shots < 2:
            yield f"has a magazine for its {weapon.name}, which takes none"
        room = weapon.shots * (1 + mount.magazines)
        if mount.shots > room:
            yield f"has {mount.shots} shots for its {weapon.name}, which holds {room}"


def _facings(hull: Hull, body: Body, parts: Catalogue) -> Iterator[str]:
    """Check which ways the weapons face, and how many spaces they fill on a side."""
    limit = body.spaces // parts.rules.side_share
    allowed = _CYCLE_FACINGS.get(body.kind)
    facings = [mount.facing for mount in hull.mounts if mount.facing != "turret"]
    for facing in facings:
        spaces = spaces_facing(hull.mounts, facing)
        if allowed is None and spaces > limit:
            yield (
                f"has {spaces:g} spaces of weapons facing {facing}, but one side may "
                f"hold {limit}"
            )
        if allowed and facing not in allowed:
            yield (
                f"has a weapon facing {facing}, but a {body.kind}'s weapons face "
                f"{' or '.join(allowed)}"
            )
    # The other end of the link may be a later book's weapon.
    if 1 in link_sizes(hull.mounts) and not hull.unchecked:
        yield "has 1 linked weapon with no other to join, but a link needs at least 2"


def _frame(hull: Hull, body: Body, parts: Catalogue) -> Iterator[str]:
    """Check the chassis, the number of wheels and the tires."""
    chassis = parts.chassis.find(hull.chassis)
    six_wheels = any(item.extra_wheels for item in hull.gear)
    if body.kind in _CYCLE_FACINGS and (chassis.load_percent or chassis.cost_percent):
        yield (
            f"has the {chassis.name} chassis, but a {body.kind}'s chassis cannot be "
            "changed"
        )
    if six_wheels and not (body.kind == "car" and body.takes_six_wheels):
        yield (
            f"has {hull.wheels} wheels, but only car bodies larger than compact take "
            "extra ones"
        )
    if body.truck and chassis.trucks_need_six_wheels and not six_wheels:
        yield (
            f"has {hull.wheels} wheels, but a {body.name} with the {chassis.name} "
            "chassis needs 6: give it 6 tires, or 'six wheels' among its gear"
        )
    if body.kind == "cycle" and hull.tires != hull.back_tires:
        yield f"has {hull.tires} and {hull.back_tires} tires, but a cycle's must match"
    # Only a tire that is named with variants can be both. A user's own may be anything.
    varied = {hull.tires, hull.back_tires} - {tire.name for tire in parts.tire}
    if any("radial off-road" in name for name in varied):
        yield (
            "has tires that are both radial and off-road, but may have one or the other"
        )


def _armor(hull: Hull, body: Body) -> Iterator[str]:
    """Check the types of armor, and the sides that have any."""
    outer, inner = armor_types(hull.gear, layered=bool(hull.metal.total))
    types = [item.name for item in hull.gear if item.is_armor]
    most_types = 2 if outer and not inner.is_metal else 1
    if len(types) > most_types:
        yield (
            f"has {len(types)} armor types ({', '.join(types)}), but may have 1, or "
            "metal over another"
        )
    layers = (hull.armor, hull.metal)
    on_sides = sum(layer.total - layer.front - layer.back for layer in layers)
    if body.kind == "cycle" and on_sides:
        yield (
            f"has {on_sides} points of side, top or under armor, but a cycle has only "
            "front and back"
        )
    for item in hull.gear:
        if item.matches_armor and item.made_of and item.made_of not in types:
            yield (
                f"has a {item.name} of {item.made_of}, but it must match the "
                "vehicle's armor"
            )


def _accessory(item: Installed, hull: Hull, body: Body) -> Iterator[str]:
    """Check that one piece of gear has a place on this hull."""
    if item.needs_turret and not hull.turret:
        yield f"has no turret for its {item.name}"
    if item.fits and body.kind not in item.fits:
        yield f"has the {item.name}, which does not fit a {body.kind}"
    if item.facing and item.facing not in item.facings:
        yield f"has the {item.name} facing {item.facing}, where it cannot go"
    if item.is_magazine:
        yield (
            "has an extra magazine that belongs to no weapon: give the weapon "
            "magazines = 1"
        )
    for other in hull.gear:
        if other.name in item.excludes:
            yield f"has both {item.name} and {other.name}, which cannot go together"


def _wheelguards(hull: Hull, parts: Catalogue) -> Iterator[str]:
    """Check the points of each wheelguard, and that it has a wheel."""
    guards = [item for item in hull.gear if item.is_wheelguard]
    for guard in guards:
        if not guard.dp:
            yield (
                f"has a {guard.name} of no points: give it some, as in "
                f"'10-pt {guard.name}' or points = 10"
            )
        most = parts.rules.guard_points * guard.point_weight
        if guard.weight - parts.gear.find(guard.name).weight > most:
            yield (
                f"has a {guard.dp}-point {guard.name}, whose armor weighs over the "
                f"limit of {most} lb"
            )
    by_end = Counter(str(guard.facing) for guard in guards)
    for end, wheels in (("front", hull.front_wheels), ("back", hull.back_wheels)):
        if by_end[end] > wheels:
            yield (
                f"has more {end} wheelguards ({by_end[end]}) than {end} wheels "
                f"({wheels})"
            )


def _hull_problems(
    hull: Hull, weight: int, vehicle: Vehicle, parts: Catalogue
) -> Iterator[str]:
    """Check a vehicle or its sidecar, which weighs `weight` by itself."""
    body = part_or_stand_in(parts.body, hull.body, vehicle.unchecked)
    yield from _capacity(hull, body, weight)
    yield from _ammunition(hull)
    yield from turret_problems(
        hull.mounts, hull.turret, body.largest_turret, f"{body.name} body"
    )
    yield from _facings(hull, body, parts)
    yield from _frame(hull, body, parts)
    yield from _armor(hull, body)
    for item in hull.gear:
        yield from _accessory(item, hull, body)
    yield from _wheelguards(hull, parts)


def _power(vehicle: Vehicle, parts: Catalogue) -> Iterator[str]:
    """Check that the plant suits the vehicle, and can move it."""
    plant = part_or_stand_in(parts.plant, vehicle.plant, vehicle.unchecked)
    if plant.for_cycles and vehicle.kind == "car":
        yield f"has the {plant.name} plant, which cannot power a car"
    if "trike" in vehicle.kind and plant.power and not plant.for_cycles:
        yield f"has the {plant.name} plant, but a trike takes a cycle's"
    if vehicle.acceleration:
        return
    if plant.name in vehicle.unchecked:
        yield "has a power plant that we do not know, and states no acceleration"
    else:
        slowest = parts.rules.accelerations[-1]
        most = plant.power * slowest.weight // slowest.power
        yield (
            f"cannot move: its {plant.power:,} power factors carry at most "
            f"{most:,} lb, and it weighs {vehicle.weight:,} lb"
        )


def _crew(vehicle: Vehicle, parts: Catalogue) -> Iterator[str]:
    """Check that there is one driver, and someone to use each computer."""
    drivers = sum(parts.seat.find(seat).drives for seat in vehicle.crew)
    if drivers != 1:
        yield f"has {drivers} drivers, but needs exactly 1"
    shooters = sum(parts.seat.find(seat).fires for seat in vehicle.seats)
    computers = sum(bool(item.to_hit) for hull in vehicle.hulls for item in hull.gear)
    if computers > shooters:
        yield (
            f"has more computers ({computers}) than crew who can fire ({shooters}), "
            "but one serves a seat"
        )


def _sidecar(vehicle: Vehicle, sidecar: Hull, parts: Catalogue) -> Iterator[str]:
    """Check a sidecar, and that it suits its cycle."""
    if not part_or_stand_in(parts.body, vehicle.body, vehicle.unchecked).pulls_sidecar:
        yield (
            f"has a sidecar, which the {vehicle.body} body cannot pull: it takes a "
            "medium or heavy cycle"
        )
    if sidecar.kind != "sidecar" and sidecar.body not in vehicle.unchecked:
        yield f"has the {sidecar.body} body as its sidecar, which needs a sidecar body"
    if sidecar.tires != vehicle.tires and sidecar.tires not in vehicle.unchecked:
        yield (
            f"has {vehicle.tires} tires, but its sidecar's is {sidecar.tires}: they "
            "must match"
        )
    if any(parts.seat.find(seat).drives for seat in sidecar.crew):
        yield "has a driver in its sidecar, where only a gunner or passenger rides"
    for fault in _hull_problems(sidecar, sidecar.weight, vehicle, parts):
        yield f"has a sidecar that {fault}"


def problems(vehicle: Vehicle, parts: Catalogue) -> list[str]:
    """List every construction rule that a vehicle breaks, each once."""
    sidecar = vehicle.sidecar
    own_weight = vehicle.weight - (sidecar.weight if sidecar else 0)
    found = list(_hull_problems(vehicle, own_weight, vehicle, parts))
    found += _power(vehicle, parts)
    found += _crew(vehicle, parts)
    if sidecar:
        found += _sidecar(vehicle, sidecar, parts)
    if vehicle.kind == "sidecar":
        found.append(f"has the {vehicle.body} body, which belongs with a cycle")
    return list(dict.fromkeys(found))
