"""Boats from above, centered on (0, 0) with the bow to the right."""

from collections.abc import Callable, Sequence
from typing import cast

from kitgen.art.paints import GLASS, GLINT, GUNMETAL, STEEL
from kitgen.art.weapons import battery, turret
from kitgen.drawing.colors import INK, WHITE, Color, mix
from kitgen.drawing.curves import mirrored, rounded
from kitgen.drawing.shapes import (
    INCH,
    Art,
    Lines,
    Path,
    Point,
    Rect,
    Shape,
    circle,
    place,
)
from kitgen.game.boats import BoatLook, BoatOutline
from kitgen.game.parts import WeaponLook

TEAK = "#dcb988"
SEAT = "#f6f1e4"


class _Pen:
    """Draws the parts of a boat in shares of its hull.

    x runs from -1 at the stern to 1 at the bow, and y from -1 to 1 across the beam.
    """

    def __init__(self, half_length: float, half_beam: float) -> None:
        self.half_length = half_length
        self.half_beam = half_beam

    def shell(
        self, half: Sequence[Point], fill: Color, radius: float = 2, line: float = 0.4
    ) -> Shape:
        """Draw a rounded, symmetrical outline from one half of it."""
        points = mirrored([(x * self.half_length, y * self.half_beam) for x, y in half])
        return Path(rounded(points, radius), fill, INK, line)

    def hull(self, half: Sequence[Point], fill: Color) -> Shape:
        """Draw a hull with a sharp bow and a square stern.

        `half` holds the bow, two handles of the curve after it, the beam and the stern.
        """
        right = [(x * self.half_length, y * self.half_beam) for x, y in half]
        bow, first, second, beam, stern = right
        _, left_first, left_second, left_beam, left_stern = [(x, -y) for x, y in right]
        right_curve = (*first, *second, *beam)
        left_curve = (*left_second, *left_first, *bow)
        steps = [bow, right_curve, stern, left_stern, left_beam, left_curve]
        return Path(steps, fill, INK, 0.6)

    def box(
        self, back: float, front: float, half_width: float, fill: Color, y: float = 0
    ) -> Shape:
        """Draw a box that lies along the boat, centered on `y`."""
        left, top = back * self.half_length, (y - half_width) * self.half_beam
        return Rect(
            left,
            top,
            (front - back) * self.half_length,
            2 * half_width * self.half_beam,
            fill,
            INK,
            0.35,
            1,
        )

    def ribs(
        self, places: Sequence[float], half_width: float, color: Color = INK
    ) -> Shape:
        """Draw a line across the boat at each of these places."""
        reach = half_width * self.half_beam
        return Lines(
            [
                (x * self.half_length, -reach, x * self.half_length, reach)
                for x in places
            ],
            color,
            0.4,
        )

    def planks(self, back: float, front: float, half_width: float) -> list[Shape]:
        seams = [half_width * self.half_beam * step / 3 for step in range(-2, 3)]
        lines = Lines(
            [(back * self.half_length, y, front * self.half_length, y) for y in seams],
            mix(TEAK, INK, 0.3),
            0.25,
        )
        return [self.box(back, front, half_width, TEAK), lines]

    def windshield(self, x: float, half_width: float, depth: float = 0.13) -> Shape:
        half = [
            (x + depth, 0),
            (x + depth * 0.7, half_width * 0.8),
            (x - depth, half_width),
            (x, half_width * 0.5),
        ]
        return self.shell(half, GLASS, 1.5)

    def motor(self, y: float = 0) -> Shape:
        return self.box(-1.04, -0.82, 0.2, GUNMETAL, y)


def _dinghy(pen: _Pen, paint: Color) -> list[Shape]:
    tube = [(1, 0.3), (0.5, 1), (-1, 1), (-1, 0.5), (-0.8, 0.5)]
    floor = pen.shell([(0.66, 0.15), (0.35, 0.5), (-0.72, 0.5)], STEEL, 3)
    return [
        pen.shell(tube, paint, 6, 0.6),
        pen.ribs((-0.5, -0.1, 0.3), 1),
        floor,
        pen.motor(),
    ]


def _airboat(pen: _Pen, paint: Color) -> list[Shape]:
    return [
        pen.shell([(1, 0.6), (0.6, 0.92), (-0.85, 0.92)], paint, 3, 0.6),
        pen.box(-0.7, 0.45, 0.68, STEEL),
        pen.box(0.12, 0.32, 0.5, SEAT),
        *(pen.box(-1.04, -0.8, 0.06, INK, y) for y in (-0.45, 0.45)),
        pen.box(-0.86, -0.6, 1.08, WHITE),
        pen.box(-0.76, -0.7, 0.95, INK),
        pen.box(-0.7, -0.42, 0.26, GUNMETAL),
    ]


def _runabout(pen: _Pen, paint: Color) -> list[Shape]:
    return [
        pen.hull([(1, 0), (0.85, 0.6), (0.45, 1), (-0.1, 1), (-0.9, 0.88)], paint),
        *pen.planks(-0.78, 0.15, 0.66),
        *(pen.box(-0.1, 0.08, 0.22, SEAT, y) for y in (-0.34, 0.34)),
        pen.windshield(0.22, 0.76),
        pen.motor(),
    ]


def _speedboat(pen: _Pen, paint: Color) -> list[Shape]:
    return [
        pen.hull(
            [(1.03, 0), (0.7, 0.45), (0.3, 0.95), (-0.3, 0.95), (-0.92, 0.9)], paint
        ),
        pen.shell([(0.92, 0), (0.2, 0.3), (0.2, 0)], WHITE, 0),
        pen.box(-0.78, 0.06, 0.62, SEAT),
        pen.windshield(0.1, 0.72, 0.14),
        pen.motor(-0.4),
        pen.motor(0.4),
    ]


def _hydrofoil(pen: _Pen, paint: Color) -> list[Shape]:
    return [
        pen.shell([(0.5, 0), (0.26, 1), (0.14, 1), (0.26, 0)], STEEL, 0.6),
        pen.shell([(-0.62, 0), (-0.84, 1.05), (-1, 1.05), (-0.92, 0)], STEEL, 0.6),
        pen.hull(
            [(1.02, 0), (0.8, 0.35), (0.4, 0.62), (-0.15, 0.62), (-0.94, 0.48)], paint
        ),
        pen.shell([(0.58, 0.1), (0.3, 0.42), (-0.6, 0.42)], GLASS, 6),
        pen.shell([(0.34, 0.1), (0.2, 0.3), (-0.62, 0.3)], WHITE, 3),
    ]


def _landing_craft(pen: _Pen, paint: Color) -> list[Shape]:
    return [
        pen.shell([(0.98, 0.68), (0.6, 0.9), (-0.9, 0.9), (-1, 0.7)], paint, 1.5, 0.6),
        pen.box(-0.05, 0.7, 0.64, STEEL),
        *(pen.box(0, 0.64, 0.09, TEAK, y) for y in (-0.47, 0, 0.47)),
        pen.box(0.74, 1, 0.62, GUNMETAL),
        pen.ribs((0.8, 0.87, 0.94), 0.56, STEEL),
        pen.box(-0.92, -0.5, 0.56, WHITE),
        pen.box(-0.56, -0.5, 0.46, GLASS),
    ]


def _cruiser(pen: _Pen, paint: Color) -> list[Shape]:
    return [
        pen.hull([(1.02, 0), (0.85, 0.55), (0.55, 0.95), (0, 0.95), (-1, 0.82)], paint),
        pen.hull(
            [(0.92, 0), (0.78, 0.42), (0.5, 0.76), (0, 0.76), (-0.94, 0.66)], WHITE
        ),
        *pen.planks(-0.92, -0.5, 0.6),
        pen.shell([(0.46, 0.15), (0.32, 0.6), (-0.5, 0.6)], GLASS, 4),
        pen.shell([(0.3, 0.15), (0.2, 0.48), (-0.52, 0.48)], paint, 3),
        pen.box(0.54, 0.64, 0.16, GLINT),
        circle(0.12 * pen.half_length, 0, 0.13 * pen.half_beam, WHITE, INK, 0.4),
    ]


_HULLS: dict[BoatOutline, Callable[[_Pen, Color], list[Shape]]] = {
    "dinghy": _dinghy,
    "airboat": _airboat,
    "runabout": _runabout,
    "speedboat": _speedboat,
    "hydrofoil": _hydrofoil,
    "landing craft": _landing_craft,
    "cruiser": _cruiser,
}


def _looks_facing(look: BoatLook, *facings: str) -> list[WeaponLook]:
    """List the look of each single weapon that points one of these ways."""
    looks = []
    for facing, weapon_look, count in look.weapons:
        if facing in facings:
            looks += [cast(WeaponLook, weapon_look)] * count
    return looks


def _armament(look: BoatLook, pen: _Pen) -> list[Shape]:
    bow = battery(_looks_facing(look, "front"), pen.half_beam * 1.2, 7, 1.15)
    stern = battery(_looks_facing(look, "back", "under"), pen.half_beam * 1.4, 7, 1.15)
    left = battery(_looks_facing(look, "left"), pen.half_length, 7)
    right = battery(_looks_facing(look, "right"), pen.half_length, 7)
    shapes: list[Shape] = [
        place(bow, pen.half_length * 0.9, 0),
        place(stern, -pen.half_length * 1.05, 0, 180),
        place(left, 0, -pen.half_beam * 1.05, -90),
        place(right, 0, pen.half_beam * 1.05, 90),
    ]
    on_top = _looks_facing(look, "turret", "top")
    if on_top:
        shapes.append(place(turret(on_top, 6.5), -0.24 * pen.half_length, 0))
    return shapes


def boat_art(look: BoatLook, paint: Color) -> Art:
    """Draw a boat with its weapons, at the size of its counter."""
    pen = _Pen(look.length * INCH * 0.46, look.width * INCH * 0.42)
    return Art([*_HULLS[look.outline](pen, paint), *_armament(look, pen)])
