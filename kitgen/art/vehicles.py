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
_REACH = 35
"""No muzzle is further along a car's counter than this."""


def counter_size(vehicle: Vehicle) -> tuple[float, float]:
    """Find the length and width of a vehicle's counter, in points."""
    return CYCLE_SIZE if vehicle.is_cycle else CAR_SIZE


def _facing(hull: Hull, *facings: Facing) -> list[WeaponLook]:
    """List the look of each single weapon that points one of these ways."""
    known = [
        mount.weapon.look
        for mount in hull.mounts
        if mount.facing in facings
        for _ in range(mount.count)
    ]
    return known + ["gun" for _, facing in hull.unchecked_weapons if facing in facings]


def _car_weapons(vehicle: Vehicle) -> list[Shape]:
    body = body_of(vehicle.outline, vehicle.kind)
    _, tail_width = body.flank[-1]
    overhang = 0 if "trike" in vehicle.kind else 3.2
    side = min(body.track + overhang, 16.8)
    front = battery(_facing(vehicle, "front"), body.nose_width * 1.7)
    rear = battery(_facing(vehicle, "back", "under"), tail_width * 1.9, 13, 0.9)
    right = battery(_facing(vehicle, "right"), 27, scale=0.8)
    left = battery(_facing(vehicle, "left"), 27, scale=0.8)
    shapes: list[Shape] = [
        place(front, min(_REACH, body.nose + 4.5), 0),
        place(rear, max(-_REACH, body.tail - 3.5), 0, 180),
        # They are reflected and not turned, so that equal sides look alike.
        Group(right, (0, 1, 1, 0, -1, side)),
        Group(left, (0, -1, 1, 0, -1, -side)),
    ]
    on_top = _facing(vehicle, "turret", "top")
    if on_top:
        radius = 5 + min(3, vehicle.turret)
        shapes.append(place(turret(on_top, radius), body.turret, 0))
    return shapes


def _light_weapons(hull: Hull, nose: float, tail: float, aside: float) -> list[Shape]:
    """Draw the weapons of a cycle or a sidecar.

    A lone front gun sits `aside` from the center line, clear of the front wheel.
    """
    front = _facing(hull, "front")
    return [
        place(battery(front, 15, 7.4, 0.8), nose, aside if len(front) == 1 else 0),
        place(battery(_facing(hull, "back"), 12, 7, 0.7), tail, 0, 180),
        place(battery(_facing(hull, "right", "left"), 10, scale=0.55), 4, 7.5, 90),
    ]


def _cycle(vehicle: Vehicle, paint: str) -> list[Shape]:
    own = [
        *cycle(vehicle.outline, vehicle.look, PAINTS[paint]),
        *_light_weapons(vehicle, 17, -17, 3.6),
    ]
    pod = vehicle.sidecar
    if not pod:
        return own
    beside = [
        *sidecar(pod.outline, PAINTS[paint], bool(pod.crew)),
        *_light_weapons(pod, 12.5, -10, 0),
    ]
    return [place(beside, 3.5, 8.6), place(own, 0, -7.4)]


# A car is on its counter, card and map, and a writer translates an Art only once.
@lru_cache(maxsize=1024)
def vehicle_art(vehicle: Vehicle, paint: str) -> Art:
    """Draw a vehicle at the size of its counter, in one of PAINTS."""
    if vehicle.is_cycle:
        return Art(_cycle(vehicle, paint))
    bodywork = car(vehicle.outline, vehicle.look, PAINTS[paint], vehicle)
    return Art([*bodywork, *_car_weapons(vehicle)])
