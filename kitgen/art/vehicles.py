"""Whole vehicles from above, centered on the origin with the nose to the right."""

from functools import lru_cache

from kitgen.art.car_bodies import body_of
from kitgen.art.cars import car
from kitgen.art.cycles import cycle, sidecar
from kitgen.art.paints import PAINTS
from kitgen.art.weapons import battery, turret
from kitgen.drawing.shapes import INCH, Art, Group, Shape, place
from kitgen.game.parts import Facing, WeaponLook
from kitgen.game.vehicle import Hull, Vehicle

CAR_SIZE = (INCH, INCH / 2)
CYCLE_SIZE = (INCH / 2, INCH / 2)
_FARTHEST_MUZZLE = 35
_FARTHEST_SIDE_MUZZLE = 16.8
"""These distances from a car's center, in points, keep its guns on its counter."""


def counter_size(vehicle: Vehicle) -> tuple[float, float]:
    """Find the length and width of a vehicle's counter, in points."""
    return CYCLE_SIZE if vehicle.is_cycle else CAR_SIZE


def _looks_facing(hull: Hull, *facings: Facing) -> list[WeaponLook]:
    """List the look of each single weapon that points one of these ways."""
    looks: list[WeaponLook] = []
    for mount in hull.mounts:
        if mount.facing in facings:
            looks += [mount.weapon.look] * mount.count
    for _, facing in hull.unchecked_weapons:
        if facing in facings:
            looks.append("gun")
    return looks


def _car_weapons(vehicle: Vehicle) -> list[Shape]:
    body = body_of(vehicle.outline, vehicle.kind)
    overhang = 0 if "trike" in vehicle.kind else 3.2
    side = min(body.track + overhang, _FARTHEST_SIDE_MUZZLE)
    front = battery(_looks_facing(vehicle, "front"), body.nose_half_width * 1.7)
    rear_looks = _looks_facing(vehicle, "back", "under")
    rear = battery(rear_looks, body.tail_half_width * 1.9, pitch=13, scale=0.9)
    right = battery(_looks_facing(vehicle, "right"), 27, scale=0.8)
    left = battery(_looks_facing(vehicle, "left"), 27, scale=0.8)
    shapes: list[Shape] = [
        place(front, min(_FARTHEST_MUZZLE, body.nose + 4.5), 0),
        place(rear, max(-_FARTHEST_MUZZLE, body.tail - 3.5), 0, 180),
        # They are reflected and not turned, so that equal sides look alike.
        Group(right, (0, 1, 1, 0, -1, side)),
        Group(left, (0, -1, 1, 0, -1, -side)),
    ]
    on_top = _looks_facing(vehicle, "turret", "top")
    if on_top:
        radius = 5 + min(3, vehicle.turret)
        shapes.append(place(turret(on_top, radius), body.turret, 0))
    return shapes


def _light_weapons(hull: Hull, nose: float, tail: float, aside: float) -> list[Shape]:
    """Draw the weapons of a cycle or a sidecar.

    A lone front gun sits `aside` from the center line, clear of the front wheel.
    """
    front = _looks_facing(hull, "front")
    back = _looks_facing(hull, "back")
    sides = _looks_facing(hull, "right", "left")
    front_y = aside if len(front) == 1 else 0
    return [
        place(battery(front, 15, pitch=7.4, scale=0.8), nose, front_y),
        place(battery(back, 12, pitch=7, scale=0.7), tail, 0, turn=180),
        place(battery(sides, 10, scale=0.55), 4, 7.5, turn=90),
    ]


def _cycle(vehicle: Vehicle, paint: str) -> list[Shape]:
    cycle_shapes = [
        *cycle(vehicle.outline, vehicle.look, PAINTS[paint]),
        *_light_weapons(vehicle, nose=17, tail=-17, aside=3.6),
    ]
    pod = vehicle.sidecar
    if not pod:
        return cycle_shapes
    sidecar_shapes = [
        *sidecar(pod.outline, PAINTS[paint], bool(pod.crew)),
        *_light_weapons(pod, nose=12.5, tail=-10, aside=0),
    ]
    return [place(sidecar_shapes, 3.5, 8.6), place(cycle_shapes, 0, -7.4)]


# A car is on its counter, card and map, and a writer translates an Art only once.
@lru_cache(maxsize=1024)
def vehicle_art(vehicle: Vehicle, paint: str) -> Art:
    """Draw a vehicle at the size of its counter, in one of PAINTS."""
    if vehicle.is_cycle:
        return Art(_cycle(vehicle, paint))
    bodywork = car(vehicle.outline, vehicle.look, PAINTS[paint], vehicle)
    return Art([*bodywork, *_car_weapons(vehicle)])
