"""A vehicle in, every construction rule that it breaks out, each with its figures."""

from collections import Counter
from collections.abc import Iterator

from kitgen.game.parts import Body, Parts, find
from kitgen.game.vehicle import Hull, Vehicle
from kitgen.game.workshop import link_sizes

_FACINGS = {"cycle": ("front", "back"), "sidecar": ("front", "back", "right", "left")}


def _spaces_by_facing(hull: Hull) -> Counter[str]:
    spaces: Counter[str] = Counter()
    for mount in hull.mounts:
        spaces[mount.facing] += mount.count * mount.weapon.spaces
    return spaces


def _capacity(hull: Hull, body: Body, weight: int) -> Iterator[str]:
    if weight > hull.max_load:
        excess = weight - hull.max_load
        yield f"weighs {weight:,} lb, {excess:,} over its maximum load of {hull.max_load:,} lb"
    if hull.spaces_used > hull.spaces:
        cargo = f" (its {body.cargo} cargo spaces hold no components)" if body.cargo else ""
        yield f"uses {hull.spaces_used} spaces, but the {body.name} body has {hull.spaces}{cargo}"


def _weapons(hull: Hull, body: Body, parts: Parts) -> Iterator[str]:
    limit = body.spaces // parts.rules.side_share
    for facing, spaces in _spaces_by_facing(hull).items():
        if facing == "turret":
            continue
        if body.kind == "car" and spaces > limit:
            yield (
                f"has {spaces} spaces of weapons facing {facing}, "
                f"but one side may hold {limit} of its {body.spaces} spaces"
            )
        if body.kind != "car" and facing not in _FACINGS[body.kind]:
            allowed = " or ".join(_FACINGS[body.kind])
            yield f"has a weapon facing {facing}, but a {body.kind}'s weapons face {allowed}"
    if 1 in link_sizes(hull.mounts):
        yield "has 1 linked weapon with no other to join, but a link needs at least 2"


def _turret(hull: Hull, body: Body) -> Iterator[str]:
    if hull.turret > body.largest_turret:
        most = f"at most a {body.largest_turret}-space one" if body.largest_turret else "none"
        yield f"has a {hull.turret}-space turret, but the {body.name} body takes {most}"
    if (spaces := _spaces_by_facing(hull)["turret"]) > hull.turret:
        room = f"its turret holds {hull.turret}" if hull.turret else "no turret"
        yield f"has {spaces} space{'s' * (spaces != 1)} of turret weapons, but {room}"
    if not hull.turret:
        yield from (f"has no turret for its {item.name}" for item in hull.gear if item.needs_turret)


def _frame(hull: Hull, body: Body, parts: Parts) -> Iterator[str]:
    chassis = find(parts.chassis, hull.chassis)
    six_wheels = any(item.extra_wheels for item in hull.gear)
    if body.kind != "car" and (chassis.load_percent or chassis.cost_percent):
        yield f"has the {chassis.name} chassis, but a {body.kind}'s chassis cannot be changed"
    if six_wheels and not (body.kind == "car" and body.takes_six_wheels):
        yield f"has {hull.wheels} wheels, but only car bodies larger than compact take extra ones"
    if body.truck and chassis.trucks_need_six_wheels and not six_wheels:
        yield (
            f"has {hull.wheels} wheels, but a {body.name} with the {chassis.name} chassis needs 6: "
            "add 'six wheels' to its gear"
        )


def _armor(hull: Hull, body: Body) -> Iterator[str]:
    if len(types := [item.name for item in hull.gear if item.is_armor]) > 1:
        yield f"has {len(types)} armor types ({', '.join(types)}), but may have 1"
    if body.kind == "cycle" and (misplaced := hull.armor.total - hull.armor.front - hull.armor.back):
        yield f"has {misplaced} points of side, top or under armor, but a cycle has only front and back"


def _hull_problems(hull: Hull, weight: int, parts: Parts) -> Iterator[str]:
    body = find(parts.body, hull.body)
    yield from _capacity(hull, body, weight)
    yield from _weapons(hull, body, parts)
    yield from _turret(hull, body)
    yield from _frame(hull, body, parts)
    yield from _armor(hull, body)


def _power(vehicle: Vehicle, parts: Parts) -> Iterator[str]:
    plant, least = find(parts.plant, vehicle.plant), parts.rules.accelerations[-1]
    if plant.for_cycles and not vehicle.is_cycle:
        yield f"has the {plant.name} plant, which cannot power a car"
    if not vehicle.acceleration:
        yield (
            f"cannot move: its {plant.power:,} power factors carry at most "
            f"{plant.power * least.weight // least.power:,} lb, and it weighs {vehicle.weight:,} lb"
        )


def _crew(vehicle: Vehicle, parts: Parts) -> Iterator[str]:
    if (drivers := sum(find(parts.seat, seat).drives for seat in vehicle.crew)) != 1:
        yield f"has {drivers} drivers, but needs exactly 1"
    shooters = sum(find(parts.seat, seat).fires for seat in vehicle.seats)
    computers = sum(bool(item.to_hit) for hull in vehicle.hulls for item in hull.gear)
    if computers > shooters:
        yield f"has more computers ({computers}) than crew who can fire ({shooters}), but one serves a seat"


def _sidecar(vehicle: Vehicle, sidecar: Hull, parts: Parts) -> Iterator[str]:
    if not find(parts.body, vehicle.body).pulls_sidecar:
        yield f"has a sidecar, which the {vehicle.body} body cannot pull: it takes a medium or heavy cycle"
    if find(parts.body, sidecar.body).kind != "sidecar":
        yield f"has the {sidecar.body} body as its sidecar, which needs a sidecar body"
    if sidecar.tires != vehicle.tires:
        yield f"has {vehicle.tires} tires, but its sidecar's is {sidecar.tires}: they must match"
    if any(find(parts.seat, seat).drives for seat in sidecar.crew):
        yield "has a driver in its sidecar, where only a gunner or passenger rides"
    yield from (f"has a sidecar that {fault}" for fault in _hull_problems(sidecar, sidecar.weight, parts))


def problems(vehicle: Vehicle, parts: Parts, budget: int | None = None) -> list[str]:
    """Each reads on from the vehicle's name."""
    sidecar = vehicle.sidecar
    found = [
        *_hull_problems(vehicle, vehicle.weight - (sidecar.weight if sidecar else 0), parts),
        *_power(vehicle, parts),
        *_crew(vehicle, parts),
        *(_sidecar(vehicle, sidecar, parts) if sidecar else ()),
    ]
    if find(parts.body, vehicle.body).kind == "sidecar":
        found.append(f"has the {vehicle.body} body, which belongs in a cycle's [vehicle.sidecar] table")
    if budget is not None and vehicle.cost > budget:
        found.append(f"costs ${vehicle.cost:,}, ${vehicle.cost - budget:,} over the budget of ${budget:,}")
    return found
