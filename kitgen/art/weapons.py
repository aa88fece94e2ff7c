"""Pictures of vehicle weapons. Each points right, with its muzzle at the origin."""

from collections.abc import Sequence

from kitgen.art.paints import FIRE, GUNMETAL, LAMP, SIGNAL, STEEL
from kitgen.drawing.colors import INK, WHITE, YELLOW, Color
from kitgen.drawing.curves import mirrored, rounded
from kitgen.drawing.shapes import Lines, Path, Point, Rect, Shape, circle, place
from kitgen.game.parts import WeaponLook

_BEAM = "#35d0f0"
_BARREL = "#9aa1ab"
_OLIVE = "#7d8a4a"
_EDGE = 0.4
"""The width of a weapon's outline."""
_MOST_ABREAST = 6
_USUAL_WIDTH = 3.8
"""Weapons that stand closer together than this are shrunk."""


def _tube(
    back: float, front: float, width: float, fill: Color, radius: float = 0.4
) -> Rect:
    return Rect(back, -width / 2, front - back, width, fill, INK, _EDGE, radius)


def _casting(half: Sequence[Point], fill: Color) -> Path:
    """Draw a symmetrical part from one half of its outline."""
    return Path(mirrored(half), fill, INK, _EDGE)


_ROCKET = [
    _casting([(-2.6, 1.1), (-7.5, 1.1), (-10, 2.3), (-9.4, 0)], WHITE),
    _casting([(0, 0), (-2.6, 1.1)], SIGNAL),
]
_LASER: list[Shape] = [
    _casting([(0, 0), (-2, 1), (-9, 1.2)], _BEAM),
    Lines([(x, -1.9, x, 1.9) for x in (-3.6, -5.2, -6.8)], INK, 0.7),
    _tube(-13, -8, 3.8, WHITE, 1.4),
]
_FLAME = rounded(mirrored([(1.2, 0), (-2.4, 2), (-4.4, 0)]), 1.4)

_PICTURES: dict[WeaponLook, list[Shape]] = {
    "gun": [_tube(-7, 0, 1.3, _BARREL), _tube(-11, -5.5, 2.7, STEEL, 0.8)],
    "gatling": [
        *(Rect(-7, y, 7, 1.1, _BARREL, INK, _EDGE) for y in (-1.65, -0.55, 0.55)),
        _tube(-2.4, -1.4, 3.4, STEEL),
        _tube(-12, -6.5, 4.4, STEEL, 1.2),
    ],
    "rifle": [
        _casting([(0, 0.85), (-11, 0.85), (-14, 1.9)], _BARREL),
        _tube(-10.5, -6.5, 2.8, STEEL),
    ],
    "cannon": [
        _tube(-10, -1, 2, _BARREL),
        _tube(-2.4, 0, 3.4, INK),
        _tube(-15, -9, 4.6, STEEL, 1),
    ],
    "launcher": [
        _casting([(-2.6, 0), (0, 1.15), (-2.6, 2.2)], SIGNAL),
        _tube(-10, -2.6, 4.8, STEEL, 0.7),
        Lines([(-9, 0, -2.6, 0)], INK, _EDGE),
    ],
    "rocket": [place(_ROCKET, 0, 0)],
    "small rocket": [place(_ROCKET, 0, 0, scale=0.7)],
    "pod": [
        *(circle(-2, y, 1, SIGNAL, INK, _EDGE) for y in (-2, 0, 2)),
        _tube(-9, -2, 6.4, GUNMETAL, 1.2),
        _tube(-6.4, -4.8, 6.4, YELLOW, 0),
    ],
    "grenade": [
        _tube(-6, 0, 2.8, GUNMETAL),
        circle(-7, 0, 3, _OLIVE, INK, _EDGE),
        circle(-7, 0, 1, INK),
    ],
    "spike gun": [
        _casting([(0, 0), (-3.4, 1.6), (-3, 0.5), (-6, 0.5)], INK),
        _tube(-11, -5.5, 3.8, LAMP, 1),
    ],
    "laser": [place(_LASER, 0, 0)],
    "light laser": [place(_LASER, 0, 0, scale=0.72)],
    "heavy laser": [place(_LASER, 0, 0, scale=1.3)],
    "flame": [
        Path(_FLAME, YELLOW, FIRE, 0.6),
        _casting([(-3.4, 1.5), (-5.6, 0.7)], INK),
        _tube(-10, -5.2, 3.6, SIGNAL, 1.6),
    ],
    "smoke": [
        *(Rect(-4, y, 4, 1.5, WHITE, INK, _EDGE, 0.6) for y in (-1.9, 0.4)),
        _tube(-6, -3, 4.6, GUNMETAL, 0.8),
    ],
    "paint": [
        _casting([(0, 2.3), (-3.4, 0.6)], "#e640a8"),
        _tube(-6, -3, 3.4, WHITE, 1),
    ],
    "oil": [_casting([(0, 0.7), (-3, 1.1)], INK), circle(-4, 0, 2.2, INK, STEEL, 0.5)],
    "flaming oil": [
        _casting([(0, 0), (-1.6, 1.8), (-3, 1)], YELLOW),
        circle(-4.4, 0, 2.2, FIRE, INK, 0.5),
    ],
    "mine": [
        _tube(-5.6, -0.4, 5, GUNMETAL, 0.8),
        circle(-2.6, 0, 1.6, LAMP, INK, _EDGE),
    ],
    "spear mine": [
        _tube(-5.6, -0.4, 5, LAMP, 0.8),
        _casting([(-1, 0), (-4.8, 1.8)], SIGNAL),
    ],
    "spike": [
        _casting([(0, 0), (-2.4, 0.85), (0, 1.9), (-3, 2.5)], INK),
        _tube(-5.6, -2.6, 5, STEEL),
    ],
}


def battery(
    looks: Sequence[WeaponLook], width: float, pitch: float = 9, scale: float = 1
) -> list[Shape]:
    """Draw up to six weapons abreast within a width, at most `pitch` apart."""
    shown = list(looks[:_MOST_ABREAST])
    if len(shown) > 2:
        # Deal them to the two ends by turns, commonest first, so that pairs balance.
        shown.sort(key=looks.count, reverse=True)
        shown = [*shown[::2], *reversed(shown[1::2])]
    pitch = min(pitch, width / max(1, len(shown)))
    scale = min(scale, pitch / _USUAL_WIDTH)
    middle = (len(shown) - 1) / 2
    return [
        place(_PICTURES[look], 0, (index - middle) * pitch, scale=scale)
        for index, look in enumerate(shown)
    ]


def turret(looks: Sequence[WeaponLook], radius: float) -> list[Shape]:
    """Draw a turret and its weapons, centered on the origin."""
    cheeks = [(0.62, 0.5), (0.1, 0.8), (-0.55, 0.7), (-0.85, 0.3)]
    return [
        circle(0, 0, radius, GUNMETAL, INK, 0.5),
        place(battery(looks, radius * 1.3, 4), radius + 10.5, 0),
        _casting([(x * radius, y * radius) for x, y in cheeks], STEEL),
        circle(-0.18 * radius, 0, 0.34 * radius, WHITE, INK, _EDGE),
    ]
