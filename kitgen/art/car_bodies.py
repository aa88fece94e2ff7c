"""The measurements of each car and trike body.

They are in points from the middle of the counter, with the nose to the right.
"""

from msgspec import Struct
from msgspec.structs import replace

from kitgen.drawing.curves import mirrored
from kitgen.drawing.shapes import Point
from kitgen.game.design import Nose
from kitgen.game.parts import Kind

_USUAL_NOSE_LENGTH = 7
"""Guns and decals are placed by this length, so that a nose's style moves neither."""


class Cabin(Struct, frozen=True):
    """How far forward each edge of a cabin's glass and roof is."""

    rear_window_base: float
    roof_back: float
    roof_front: float
    windshield_base: float


class CarBody(Struct, frozen=True):
    """The proportions that make one body type look like itself."""

    flank: tuple[Point, ...]
    """The right side, from the base of the nose back to the tail."""
    cabin: Cabin
    cabin_half_width: float
    axles: tuple[float, float]
    """How far forward the rear axle is, and the front one."""
    track: float
    """The distance from the center line to the middle of a tire."""
    turret: float
    """How far forward a turret stands."""
    corner: float
    """The radius by which the outline's corners are rounded."""
    side_windows: bool = True

    @property
    def nose(self) -> float:
        return self.flank[0][0] + _USUAL_NOSE_LENGTH

    @property
    def tail(self) -> float:
        return self.flank[-1][0]

    @property
    def nose_half_width(self) -> float:
        return self.flank[0][1]

    @property
    def tail_half_width(self) -> float:
        return self.flank[-1][1]


# fmt: off
CAR_BODIES = {
    "subcompact": CarBody(
        ((17, 6.8), (9, 7.2), (3, 10.8), (-8, 11.6), (-19, 11.6), (-23, 7)),
        Cabin(-15, -12, -1.5, 5.5), 8.4, (-14, 14), 11.2, -6, 4),
    "compact": CarBody(
        ((19, 11.4), (9, 12), (-19, 12.2), (-25, 9.6)),
        Cabin(-20.5, -15.5, 1, 9), 10, (-16, 15), 11.8, -7, 5),
    "mid-sized": CarBody(
        ((22, 12.2), (13, 12.6), (7, 11), (-7, 11), (-13, 13), (-24, 13), (-28, 10)),
        Cabin(-18, -11, 2.5, 10), 9.4, (-18, 17.5), 12.6, -4.5, 4),
    "sedan": CarBody(
        ((23.5, 11.6), (6, 12.9), (-14, 12.9), (-30.5, 11)),
        Cabin(-19, -13.5, 4, 11), 10.6, (-19, 19), 12.2, -5, 3),
    "luxury": CarBody(
        ((25, 13.4), (15, 13.6), (11, 12.3), (-11, 12.3),
         (-15, 13.8), (-28, 13.6), (-32, 10.6)),
        Cabin(-20.5, -15, 1.5, 8.5), 10.3, (-21, 20), 13.2, -7, 3),
    "station wagon": CarBody(
        ((24.5, 11.8), (10, 13), (-32, 13)),
        Cabin(-30.3, -27, 6, 13), 11, (-20, 19.5), 12.7, -4, 3),
    "pickup": CarBody(
        ((24.5, 13), (-5, 13.4), (-6, 11.6), (-12, 11.6),
         (-14, 14), (-26, 14), (-28, 11.6), (-32, 11.6)),
        Cabin(-5, -3.2, 9, 14.5), 11.2, (-20, 20), 13.6, -12.5, 1.8),
    "camper": CarBody(
        ((24.5, 11.4), (7, 11.8), (6, 14.4), (-32, 14.4)),
        Cabin(0, 2, 12.5, 18), 10, (-20, 21), 13.2, -6, 2),
    "van": CarBody(
        ((25, 13.4), (18, 14.3), (-32, 14.3)),
        Cabin(-30.6, -30.2, 16.5, 24), 12.4, (-20, 19), 13.8, 1, 3.2,
        side_windows=False),
}
_TRIKES = {
    "trike": CarBody(
        ((16, 4.6), (3, 7.6), (-13, 11.4), (-27, 11.4), (-30, 7)),
        Cabin(-17, -13, -2, 6), 6.6, (-20, 26), 14, -9, 3, side_windows=False),
    "reversed trike": CarBody(
        ((23, 10), (12, 11), (-1, 9.4), (-14, 6), (-23, 3.4)),
        Cabin(-11, -6, 5, 12), 6.6, (-26, 19), 14, -1, 3, side_windows=False),
}
# fmt: on
_TRIKE_SCALES = {"light trike": 0.8, "medium trike": 0.87, "heavy trike": 0.94}

# A point's x counts from the nose's base, and its y is a share of the half width there.
_NOSES: dict[Nose, tuple[Point, ...]] = {
    "round": ((7.3, 0.3), (5.2, 0.86)),
    "square": ((6.6, 0.98),),
    "wedge": ((7, 0.55),),
    "pointed": ((8.6, 0), (4.4, 0.62)),
    "ram": ((4.6, 0.96),),
}


def body_of(body_name: str, kind: Kind) -> CarBody:
    """Look up a body's measurements. An unknown car body is drawn as a sedan.

    A trike is scaled by its weight class, except for its cabin and its turret.
    """
    if kind not in _TRIKES:
        return CAR_BODIES.get(body_name, CAR_BODIES["sedan"])
    body = _TRIKES[kind]
    scale = _TRIKE_SCALES.get(body_name, 1)
    rear, front = body.axles
    return replace(
        body,
        flank=tuple((x * scale, y * scale) for x, y in body.flank),
        axles=(rear * scale, front * scale),
        track=body.track * scale,
    )


def silhouette(body: CarBody, nose: Nose) -> list[Point]:
    """Trace the whole outline of a body with this nose."""
    base, half_width = body.flank[0]
    tip = [(base + ahead, half_width * share) for ahead, share in _NOSES[nose]]
    return mirrored([*tip, *body.flank])
