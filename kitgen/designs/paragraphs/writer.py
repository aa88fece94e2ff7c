"""Writing a vehicle as a paragraph, in the publisher's style."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import asdict

from kitgen.game.vehicle import Hull, Installed, Mount, Vehicle


def _several(count: int, name: str) -> str:
    return f"{count} {name}" if name.endswith("s") else f"{count} {name}s"


def _turret(hull: Hull) -> str:
    """Word the turret, as in "universal 2-space turret"."""
    options = [item.name for item in hull.gear if item.needs_turret]
    words = [option.removesuffix(" turret") for option in options]
    return " ".join([*words, f"{hull.turret}-space turret"])


def _weapon(mount: Mount, hull: Hull) -> str:
    """Word a mount, as in "2 linked machine guns front each w/extra magazine"."""
    name, _, ammunition = mount.weapon.name.partition(" with ")
    if mount.linked:
        name = f"linked {name}"
    if mount.count > 1:
        name = _several(mount.count, name)
    place = f"in {_turret(hull)}" if mount.facing == "turret" else mount.facing
    extras = []
    if mount.magazines == 1:
        extras.append("extra magazine")
    elif mount.magazines:
        extras.append(_several(mount.magazines, "extra magazine"))
    if ammunition or mount.loaded is not None:
        extras.append(f"{mount.shots} {ammunition or 'shots'}")
    if not extras:
        return f"{name} {place}"
    joiner = "each w/" if mount.count > 1 else "w/"
    return f"{name} {place} {joiner}{' and '.join(extras)}"


def _accessory(item: Installed, count: int) -> str:
    """Word some pieces of gear, as in "2 10-pt. metal wheelguards back"."""
    name = item.name
    if item.made_of:
        name = f"{item.made_of.removesuffix(' armor')} {name}"
    if item.is_wheelguard:
        name = f"{item.dp}-pt. {name}"
    if count > 1:
        name = _several(count, name)
    elif item.is_wheelguard:
        name = f"1 {name}"
    if len(item.facings) > 1:
        name += f" {item.facing}"
    if item.remark:
        name += f' "{item.remark}"'
    return name


def _frame(hull: Hull, plant: str | None, unchecked: tuple[str, ...]) -> Iterator[str]:
    """Word the body, chassis, suspension, plant and tires."""

    def worded(name: str, phrase: str) -> str:
        return name if name in unchecked else phrase

    yield worded(hull.body, hull.body.capitalize())
    if hull.kind not in ("cycle", "sidecar") or hull.chassis != "standard":
        yield f"{hull.chassis} chassis"
    yield worded(hull.suspension, f"{hull.suspension} suspension")
    if plant:
        yield worded(plant, f"{plant} power plant")
    if hull.tires == hull.back_tires:
        noun = "tires" if hull.wheels > 1 else "tire"
        yield worded(hull.tires, f"{hull.wheels} {hull.tires} {noun}")
    else:
        yield worded(hull.tires, f"{hull.front_wheels} {hull.tires} tires front")
        yield worded(
            hull.back_tires, f"{hull.back_wheels} {hull.back_tires} tires back"
        )


def _contents(hull: Hull) -> Iterator[str]:
    """Word the crew, the weapons and the gear."""
    yield from hull.crew
    for mount in hull.mounts:
        yield _weapon(mount, hull)
    if hull.turret and all(mount.facing != "turret" for mount in hull.mounts):
        yield _turret(hull)
    for item, count in Counter(hull.gear).items():
        is_in_turret = item.needs_turret and hull.turret
        if not (item.is_armor or item.extra_wheels or is_in_turret):
            yield _accessory(item, count)


def _armor(hull: Hull) -> str:
    """Word the armor, as in "Metal over plastic armor: F8/6, B0/6"."""
    layers = [asdict(points) for _, points in hull.armor_layers]
    listed = []
    for side in layers[0]:
        points = [layer[side] for layer in layers]
        if hull.kind != "cycle" or side in ("front", "back") or any(points):
            listed.append(side[0].upper() + "/".join(map(str, points)))
    kinds = " over ".join(kind for kind, _ in hull.armor_layers)
    return f"{kinds.capitalize()} armor: {', '.join(listed)}"


def later_parts(vehicle: Vehicle) -> list[str]:
    """List the later books' parts that are not the plant, tires or the like."""
    frame = {vehicle.plant}
    for hull in vehicle.hulls:
        frame.update((hull.body, hull.suspension, hull.tires, hull.back_tires))
    return [phrase for phrase in vehicle.unchecked if phrase not in frame]


def _hull_texts(vehicle: Vehicle) -> list[str]:
    """Word the parts and armor of the vehicle, and then those of its sidecar."""
    phrases = [
        *_frame(vehicle, vehicle.plant, vehicle.unchecked),
        *_contents(vehicle),
        *later_parts(vehicle),
    ]
    texts = [f"{', '.join(phrases)}. {_armor(vehicle)}."]
    if pod := vehicle.sidecar:
        phrases = [*_frame(pod, None, vehicle.unchecked), *_contents(pod)]
        texts.append(f"{', '.join(phrases)}. {_armor(pod)}.")
    return texts


def as_read(vehicle: Vehicle) -> str:
    """Word a vehicle's parts and armor on one line, without its name or totals."""
    return " ".join(_hull_texts(vehicle))


def as_paragraph(vehicle: Vehicle) -> str:
    """Write a paragraph that reads back as the vehicle, but for its tactics and look.

    A sidecar has a second line, with its own weight and cost.
    """
    texts = _hull_texts(vehicle)
    weight = vehicle.weight
    cost = vehicle.cost
    if pod := vehicle.sidecar:
        weight -= pod.weight
        cost -= pod.cost
        texts[1] += f" {pod.weight:,} lbs., ${pod.cost:,}."
    handling = "published HC" if vehicle.has_published_handling else "HC"
    texts[0] += (
        f" Accel. {vehicle.acceleration}, top speed {vehicle.top_speed:g}, "
        f"{handling} {vehicle.handling}; {weight:,} lbs., ${cost:,}."
    )
    return f"{vehicle.name} - " + "\n".join(texts)
