"""A whole vehicle's picture: seen from above, nose to the right, centered on the origin."""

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
    return CYCLE_SIZE if vehicle.is_cycle else CAR_SIZE


def _facing(hull: Hull, *facings: Facing) -> list[WeaponLook]:
    known = [
        mount.weapon.look
        for mount in hull.mounts
        if mount.facing in facings
        for _ in range(mount.count)
    ]
    return known + ["gun" for _, facing in hull.unchecked_weapons if facing in facings]


def _car_weapons(vehicle: Vehicle) -> list[Shape]:
    body = body_of(vehicle.outline, vehicle.kind)
    side, rear = (
        min(body.track + (0 if "trike" in vehicle.kind else 3.2), 16.8),
        _facing(vehicle, "back", "under"),
    )
    shapes: list[Shape] = [
        place(
            battery(_facing(vehicle, "front"), body.nose_width * 1.7),
            min(_REACH, body.nose + 4.5),
            0,
        ),
        place(
            battery(rear, body.flank[-1][1] * 1.9, 13, 0.9),
            max(-_REACH, body.tail - 3.5),
            0,
            180,
        ),
        # Reflected and not turned, so that equal sides look alike.
        Group(
            battery(_facing(vehicle, "right"), 27, scale=0.8), (0, 1, 1, 0, -1, side)
        ),
        Group(
            battery(_facing(vehicle, "left"), 27, scale=0.8), (0, -1, 1, 0, -1, -side)
        ),
    ]
    if on_top := _facing(vehicle, "turret", "top"):
        shapes.append(place(turret(on_top, 5 + min(3, vehicle.turret)), body.turret, 0))
    return shapes


def _light_weapons(hull: Hull, nose: float, tail: float, aside: float) -> list[Shape]:
    """A lone gun sits `aside` from the center line, clear of a cycle's front wheel."""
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
    if not (pod := vehicle.sidecar):
        return own
    beside = [
        *sidecar(pod.outline, PAINTS[paint], bool(pod.crew)),
        *_light_weapons(pod, 12.5, -10, 0),
    ]
    return [place(beside, 3.5, 8.6), place(own, 0, -7.4)]


@lru_cache(
    maxsize=1024
)  # A car is on its counter, card and map, and a writer translates an Art once.
def vehicle_art(vehicle: Vehicle, paint: str) -> Art:
    """It fills the vehicle's counter. `paint` is a name from PAINTS."""
    if vehicle.is_cycle:
        return Art(_cycle(vehicle, paint))
    return Art(
        [
            *car(vehicle.outline, vehicle.look, PAINTS[paint], vehicle),
            *_car_weapons(vehicle),
        ]
    )
