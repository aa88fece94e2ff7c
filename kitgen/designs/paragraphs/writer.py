"""Writing a vehicle as a paragraph, in the publisher's style."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import asdict

from kitgen.game.vehicle import Hull, Installed, Mount, Vehicle


def _several(count: int, name: str) -> str:
    return f"{count} {name}" if name.endswith("s") else f"{count} {name}s"


def _weapon(mount: Mount, turret: int) -> str:
    name, _, ammunition = mount.weapon.name.partition(" with ")
    name = f"linked {name}" if mount.linked else name
    extras = ["extra magazine"] if mount.magazines == 1 else []
    if mount.magazines > 1:
        extras.append(_several(mount.magazines, "extra magazine"))
    if ammunition or mount.loaded is not None:
        extras.append(f"{mount.shots} {ammunition or 'shots'}")
    place = f"in {turret}-space turret" if mount.facing == "turret" else mount.facing
    if mount.count > 1:
        name = _several(mount.count, name)
        place += " each" if extras else ""
    return f"{name} {place} w/{' and '.join(extras)}" if extras else f"{name} {place}"


def _accessory(item: Installed, count: int) -> str:
    name = (
        f"{item.made_of.removesuffix(' armor')} {item.name}"
        if item.made_of
        else item.name
    )
    if item.point_cost:
        name = f"{item.dp}-pt. {name}"
    if count > 1:
        name = _several(count, name)
    elif item.point_cost:
        name = f"1 {name}"  # With no number, every wheel would get one.
    side = item.facing if len(item.facings) > 1 else ""
    return " ".join(filter(None, (name, side, item.remark and f"({item.remark})")))


def _phrases(
    hull: Hull, plant: str | None, unchecked: tuple[str, ...]
) -> Iterator[str]:
    def named(name: str, phrase: str) -> str:
        return name if name in unchecked else phrase

    yield named(hull.body, hull.body.capitalize())
    if hull.kind not in ("cycle", "sidecar") or hull.chassis != "standard":
        yield f"{hull.chassis} chassis"
    yield named(hull.suspension, f"{hull.suspension} suspension")
    if plant:
        yield named(plant, f"{plant} power plant")
    if hull.tires == hull.back_tires:
        yield named(
            hull.tires,
            f"{hull.wheels} {hull.tires} {'tires' if hull.wheels > 1 else 'tire'}",
        )
    else:
        yield named(hull.tires, f"{hull.front_wheels} {hull.tires} tires front")
        yield named(
            hull.back_tires,
            f"{hull.wheels - hull.front_wheels} {hull.back_tires} tires back",
        )
    yield from hull.crew
    yield from (_weapon(mount, hull.turret) for mount in hull.mounts)
    if hull.turret and all(mount.facing != "turret" for mount in hull.mounts):
        yield f"{hull.turret}-space turret"
    gear = Counter(
        item for item in hull.gear if not (item.is_armor or item.extra_wheels)
    )
    yield from (_accessory(item, count) for item, count in gear.items())


def _armor(hull: Hull) -> str:
    layers = [asdict(points) for _, points in hull.armor_layers]
    sides = ("front", "back") if hull.kind == "cycle" else layers[0]
    points = ", ".join(
        side[0].upper() + "/".join(str(layer[side]) for layer in layers)
        for side in sides
    )
    kinds = " over ".join(kind for kind, _ in hull.armor_layers)
    return f"{kinds.capitalize()} armor: {points}"


def as_paragraph(vehicle: Vehicle) -> str:
    """Its role, tactics and look are left out. A sidecar has a second line, with its own weight and cost."""
    pod, unchecked = vehicle.sidecar, vehicle.unchecked
    frame = {
        name
        for hull in vehicle.hulls
        for name in (hull.body, hull.suspension, hull.tires, hull.back_tires)
    }
    others = [phrase for phrase in unchecked if phrase not in frame | {vehicle.plant}]
    weight, cost = (
        vehicle.weight - (pod.weight if pod else 0),
        vehicle.cost - (pod.cost if pod else 0),
    )
    listed = ", ".join([*_phrases(vehicle, vehicle.plant, unchecked), *others])
    handling = "published HC" if vehicle.has_published_handling else "HC"
    text = (
        f"{vehicle.name} - {listed}. {_armor(vehicle)}. Accel. {vehicle.acceleration}, "
        f"top speed {vehicle.top_speed:g}, {handling} {vehicle.handling}; {weight:,} lbs., ${cost:,}."
    )
    if pod:
        listed = ", ".join(_phrases(pod, None, unchecked))
        text += f"\n{listed}. {_armor(pod)}. {pod.weight:,} lbs., ${pod.cost:,}."
    return text
