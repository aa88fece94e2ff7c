"""These functions turn a design into a craft that is ready to play."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from msgspec.structs import asdict

from kitgen.game.boats import Boat
from kitgen.game.parts import Weapon
from kitgen.game.people import Skills
from kitgen.game.rules.collisions import damage_modifier
from kitgen.game.rules.control import CONTROL
from kitgen.game.rules.figures import read_damage
from kitgen.game.rules.hits import HITS, armor_play
from kitgen.game.rules.shooting import SHOOTING
from kitgen.game.rules.weapons import weapon_play
from kitgen.game.vehicle import Hull, Installed, Mount, Vehicle
from kitgen.playtester.crafts import Craft, Wheel
from kitgen.playtester.geometry import Pose
from kitgen.playtester.people import Person
from kitgen.playtester.things import UNLIMITED, Component, Gun, GunType

BASE_SKILLS: Skills = {"Driver": 0, "Cyclist": 0, "Gunner": 0}
_BOAT_INSIDE = ("weapons", "crew", "plant", "propeller", "hull", "hull")
"""This is our own table for a hit that gets through a boat's armor, by 1d."""
_UNPLAYED_LOOKS = ("grenade", "spike gun")
_PLAYED_GEAR = (
    "link",
    "master link",
    "extra magazine",
    "ramplate",
    "fake ramplate",
    "fake blades",
    "spoiler",
    "airdam",
    *HITS.fire.extinguishers,
    *SHOOTING.computers.single_weapon,
)


@cache
def gun_type(weapon: Weapon) -> GunType:
    play = weapon_play(weapon)
    return GunType(
        weapon.name,
        weapon.to_hit or 0,
        read_damage(weapon.damage),
        play,
        play.range or UNLIMITED,
        spread=weapon.spread,
    )


def vehicle_craft(
    vehicle: Vehicle,
    pose: Pose,
    speed: float = 0,
    name: str = "",
    crew: Sequence[Person] = (),
) -> Craft:
    """Make a car, cycle or trike. Each seat past `crew` gets someone of base skill."""
    name = name or vehicle.name
    two_wheeled = vehicle.kind == "cycle"
    length = 0.5 if two_wheeled else 1
    craft = Craft(name, "cycle" if two_wheeled else "car", pose, length, 0.5)
    craft.design = vehicle
    craft.speed = speed
    craft.acceleration = vehicle.acceleration
    craft.top_speed = vehicle.top_speed
    craft.handling = vehicle.handling
    craft.to_be_hit = vehicle.to_be_hit
    craft.weight_modifier = damage_modifier(vehicle.weight)
    craft.plant = Component("plant", vehicle.plant_dp or 1, volatile=True)
    craft.layers["plant"] = [craft.plant]
    craft.inside = vehicle.inside
    _seat_crew(craft, vehicle, crew)
    _fit_armor(craft, vehicle)
    _fit_tires(craft, vehicle)
    _mount(craft, vehicle.mounts)
    _fit_gear(craft, vehicle.gear)
    if vehicle.sidecar:
        _fit_sidecar(craft, vehicle.sidecar)
    return craft


def boat_craft(
    boat: Boat, pose: Pose, crew: Sequence[Person], speed: float = 0, name: str = ""
) -> Craft:
    """Make a boat. Its pilot is the first of the crew, and everyone aboard may fire."""
    hull = boat.hull
    craft = Craft(name or boat.name, "boat", pose, hull.length, hull.width)
    craft.design = boat
    craft.speed = speed
    craft.acceleration = hull.acceleration
    craft.top_speed = hull.top_speed
    craft.handling = hull.handling
    craft.driving_skill = "Boat Pilot"
    craft.to_be_hit = hull.to_be_hit
    craft.weight_modifier = Fraction(hull.damage_modifier)
    craft.armor = asdict(boat.armor)
    craft.plant = Component("plant", hull.plant_dp, volatile=True)
    craft.inside = _BOAT_INSIDE
    _mount(craft, boat.mounts)
    craft.layers = {
        "plant": [craft.plant],
        "propeller": [Component("propeller", hull.propeller_dp)],
        "hull": [Component("hull", hull.dp)],
        "weapons": list(craft.guns),
    }
    craft.crew = list(crew)
    craft.shooters = list(crew)
    for person in crew:
        person.aboard = craft
    return craft


def wreck(pose: Pose, name: str = "a wreck") -> Craft:
    """Make a burnt-out car, which blocks the way and can be shoved aside."""
    craft = Craft(name, "car", pose, 1, 0.5)
    craft.out = "wrecked"
    craft.crippled = True
    return craft


def _seat_crew(craft: Craft, vehicle: Vehicle, crew: Sequence[Person]) -> None:
    seats = sorted(vehicle.seats, key=lambda seat: seat not in ("driver", "cyclist"))
    craft.crew = list(crew)
    for seat in seats[len(crew) :]:
        craft.crew.append(Person(f"the {seat} of {craft}", BASE_SKILLS))
    for person, seat in zip(craft.crew, seats, strict=False):
        person.aboard = craft
        if seat != "passenger":
            craft.shooters.append(person)
    unskilled = CONTROL.unskilled.driver
    if vehicle.kind in ("cycle", "trike"):
        craft.driving_skill = "Cyclist"
        unskilled = CONTROL.unskilled.cyclist
    if craft.crew and craft.driving_skill not in craft.crew[0].skills:
        craft.handling += unskilled


def _fit_armor(craft: Craft, vehicle: Vehicle) -> None:
    layers = vehicle.armor_layers
    outermost, _ = layers[0]
    craft.armor_play = armor_play(outermost)
    craft.armor = dict.fromkeys(asdict(vehicle.armor), 0)
    for name, points in layers:
        if armor_play(name).metal:
            craft.metal = asdict(points)
        else:
            craft.armor = asdict(points)


def _fit_tires(craft: Craft, vehicle: Vehicle) -> None:
    guards = {item.facing: item.dp for item in vehicle.gear if item.point_cost}
    for place, dp in vehicle.tire_positions:
        front = place.startswith("front")
        kind = vehicle.tires if front else vehicle.back_tires
        guard = guards.get("front" if front else "back", 0)
        craft.tires.append(Wheel(place, dp or 1, "solid" in kind, guard))


def _mount(craft: Craft, mounts: Sequence[Mount], layer: str = "") -> None:
    """Fit weapons. Single weapons that are marked as linked share one link."""
    linked_singles: list[Gun] = []
    for mount in mounts:
        kind = gun_type(mount.weapon)
        guns = [
            Gun(kind, mount.facing, mount.shots, mount.dp) for _ in range(mount.count)
        ]
        craft.layers.setdefault(layer or f"{mount.facing} weapons", []).extend(guns)
        if not _is_played(mount.weapon) or mount.loaded == 0:
            continue
        craft.guns += guns
        if mount.linked and mount.count > 1:
            craft.batteries.append(tuple(guns))
            continue
        craft.batteries += [(gun,) for gun in guns]
        if mount.linked:
            linked_singles += guns
    if len(linked_singles) > 1:
        craft.batteries.append(tuple(linked_singles))


def _fit_gear(craft: Craft, gear: Sequence[Installed]) -> None:
    """Fit accessories. The best computer goes to the driver, as on the record."""
    bonuses = sorted((item.to_hit for item in gear), reverse=True)
    for shooter, bonus in zip(craft.shooters, bonuses, strict=False):
        shooter.computer = bonus
    names = [item.name for item in gear]
    works_on = [HITS.fire.extinguishers.get(name, 0) for name in names]
    craft.extinguisher = max(works_on, default=0)
    craft.ramplate = "ramplate" in names
    craft.spoilers = ("spoiler" in names) + ("airdam" in names)
    suits = [item.dp for item in gear if _is_body_armor(item)]
    for person, points in zip(craft.crew, suits, strict=False):
        person.armor = max(person.armor, points)
    links = [battery for battery in craft.batteries if len(battery) > 1]
    if "master link" in names and len(links) > 1:
        craft.batteries.append(sum(links, ()))
    _fit_single_weapon_computers(craft, names)


def _fit_single_weapon_computers(craft: Craft, names: Sequence[str]) -> None:
    """Give the best of these computers to the strongest weapon, and so on down."""
    known = SHOOTING.computers.single_weapon
    bonuses = sorted((known[name] for name in names if name in known), reverse=True)
    if not bonuses:
        return
    aimed = [battery for battery in craft.batteries if battery[0].type.to_hit]
    aimed.sort(key=lambda battery: -sum(gun.type.damage.mean for gun in battery))
    for battery, bonus in zip(aimed, bonuses, strict=False):
        for gun in battery:
            gun.computer = max(gun.computer, bonus)


def _is_body_armor(item: Installed) -> bool:
    return item.name.lower().endswith("body armor")


def _fit_sidecar(craft: Craft, sidecar: Hull) -> None:
    """Fit a sidecar, which is on the right and is hit only from there."""
    craft.armor["sidecar"] = sidecar.armor.right
    craft.layers["sidecar"] = []
    _mount(craft, sidecar.mounts, "sidecar")


def _is_played(weapon: Weapon) -> bool:
    if weapon.to_hit is None:
        return bool(weapon_play(weapon).drops)
    return weapon.look not in _UNPLAYED_LOOKS and bool(read_damage(weapon.damage))


def left_out(vehicle: Vehicle) -> list[str]:
    """Name each part of a design whose effect the engine does not play."""
    parts = list(vehicle.unchecked)
    for hull in vehicle.hulls:
        weapons = [mount.weapon for mount in hull.mounts]
        parts += [weapon.name for weapon in weapons if not _is_played(weapon)]
        parts += [item.name for item in hull.gear if not _is_played_gear(item)]
    return [f"{part}, on the {vehicle.name}" for part in dict.fromkeys(parts)]


def _is_played_gear(item: Installed) -> bool:
    by_its_figures = item.is_armor or item.to_hit or item.extra_wheels
    by_its_name = item.name in _PLAYED_GEAR or _is_body_armor(item)
    return bool(by_its_figures or item.point_cost or by_its_name)
