"""The liveries that decorate a panel of bodywork.

Each motif is drawn in the square from (-1, -1) to (1, 1), with the nose to the right,
and is then stretched to its panel.
"""

from kitgen.art.paints import FIRE, LAMP, SIGNAL, contrasting
from kitgen.drawing.colors import BLUE, INK, WHITE, YELLOW, Color, mix
from kitgen.drawing.curves import mirrored, polar
from kitgen.drawing.shapes import Path, Point, Shape
from kitgen.game.design import Livery

_Patch = tuple[list[Point], Color]

_UNSTRETCHED = ("roundel", "star")
_FLAMES = mirrored(
    [
        (1, 0),
        (1, 0.6),
        (0.5, 1),
        (-0.75, 1),
        (0.05, 0.7),
        (-1, 0.5),
        (0.1, 0.25),
        (-1.1, 0),
    ]
)
_JAWS = mirrored([(0.55, 0), (0.4, 0.6), (0, 1.05), (-1, 1.1), (-0.85, 0)])
_FANGS = mirrored(
    [
        (0.5, 0),
        (0.36, 0.58),
        (-0.03, 1),
        (-0.75, 0.85),
        (0, 0.57),
        (-0.6, 0.3),
        (0.2, 0),
    ]
)
_BOLT: list[Point] = [
    (1.05, 0.3),
    (-0.05, -0.9),
    (-0.05, -0.2),
    (-1, -0.5),
    (0.2, 0.9),
    (0.2, 0.15),
]


def _block(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def _chevron(x: float) -> list[Point]:
    return mirrored([(x + 0.75, 0), (x + 0.33, 0.95), (x, 0.95), (x + 0.42, 0)])


def _disc(radius: float) -> list[Point]:
    return [polar(0, 0, radius, angle) for angle in range(0, 360, 15)]


_ONE_COLOR: dict[Livery, list[list[Point]]] = {
    "stripes": [_block(-1, y, 2, 0.32) for y in (-0.44, 0.12)],
    "two-tone": [mirrored([(1, 0.6), (0.8, 0.85), (-0.85, 1), (-1, 0.8)])],
    "arrow": [mirrored([(1, 0), (-1, 0.85), (-0.5, 0)])],
    "bands": [_block(x, -1, 0.38, 2) for x in (-0.95, -0.19, 0.57)],
    "bolt": [_BOLT],
    "checker": [
        _block(column * 2 / 3 - 1, row / 2 - 1, 2 / 3, 0.5)
        for column in range(3)
        for row in range(column % 2, 4, 2)
    ],
    "chevrons": [_chevron(x) for x in (-1, -0.38, 0.24)],
    "star": [[polar(0, 0, 0.44 if tip % 2 else 1.1, tip * 36) for tip in range(10)]],
}


def _motif(livery: Livery, paint: Color) -> list[_Patch]:
    """List a livery's outlines and their colors, chosen to show up on this paint."""
    accent = contrasting(paint)
    match livery:
        case "flames":
            outer, inner = (YELLOW, FIRE) if accent == WHITE else (SIGNAL, LAMP)
            core = [(0.5 + x / 2, y * 0.6) for x, y in _FLAMES]
            return [(_FLAMES, outer), (core, inner)]
        case "patchwork":
            return [
                (_block(-0.95, -0.95, 1.1, 1), mix(paint, INK, 0.45)),
                (_block(-0.2, 0.15, 1.1, 0.8), mix(paint, WHITE, 0.65)),
                (_block(0.35, -0.8, 0.55, 0.6), mix(paint, INK, 0.25)),
            ]
        case "roundel":
            return [
                (_disc(1), mix(BLUE, INK, 0.4)),
                (_disc(0.7), WHITE),
                (_disc(0.36), SIGNAL),
            ]
        case "teeth":
            return [(_JAWS, mix(SIGNAL, INK, 0.65)), (_FANGS, WHITE)]
    return [(points, accent) for points in _ONE_COLOR.get(livery, ())]


def decal(
    livery: Livery, paint: Color, back: float, front: float, half_width: float
) -> list[Shape]:
    """Draw a livery on the panel along the center line, from `back` to `front`."""
    middle = (back + front) / 2
    half_length = (front - back) / 2
    if livery in _UNSTRETCHED:
        half_width = min(half_length, half_width)
        half_length = half_width
    # Printed with little ink, a livery shows only by this outline.
    pinstripe = mix(paint, INK, 0.5)
    shapes: list[Shape] = []
    for points, fill in _motif(livery, paint):
        stretched = [(middle + x * half_length, y * half_width) for x, y in points]
        shapes.append(Path(stretched, fill, pinstripe, 0.25))
    return shapes
