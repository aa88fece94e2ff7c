"""A livery and a panel of bodywork in, the panel's decoration out.

Each motif is drawn in the square from (-1, -1) to (1, 1), nose to the right, and stretched to its panel.
"""

from collections.abc import Sequence
from functools import cache

from kitgen.art.paints import FIRE, LAMP, SIGNAL, contrasting
from kitgen.drawing.colors import BLUE, INK, WHITE, YELLOW, Color, mix
from kitgen.drawing.curves import mirrored, polar, rounded
from kitgen.drawing.shapes import Art, Group, Path, Point, Rect, Shape, circle
from kitgen.game.design import Livery

_ROUND = ("roundel", "star")
_FLAMES = mirrored(
    [(1, 0), (1, 0.6), (0.5, 1), (-0.75, 1), (0.05, 0.7), (-1, 0.5), (0.1, 0.25), (-1.1, 0)],
)
_TEETH = mirrored(
    [(1, 0), (0.85, 0.45), (0.35, 0.9), (-0.55, 1), (-0.5, 0.42), (-0.2, 0.8), (-0.05, 0.3), (0.2, 0.66),
     (0.25, 0.16), (0.62, 0.32), (0.45, 0)],
)  # fmt: skip
_BOLT: list[Point] = [(1.05, 0.3), (-0.05, -0.9), (-0.05, -0.2), (-1, -0.5), (0.2, 0.9), (0.2, 0.15)]


def _chevron(x: float) -> Sequence[Point]:
    return mirrored([(x + 0.75, 0), (x + 0.33, 0.95), (x, 0.95), (x + 0.42, 0)])


def _shapes(livery: Livery, paint: Color) -> list[Shape]:
    accent = contrasting(paint)
    match livery:
        case "stripes":
            return [Rect(-1, y, 2, 0.32, accent) for y in (-0.44, 0.12)]
        case "two-tone":
            return [Path(rounded([(-1, -1), (1, -0.85), (1, 0.85), (-1, 1)], 0.3), mix(accent, paint, 0.15))]
        case "arrow":
            return [Path(mirrored([(1, 0), (-1, 0.85), (-0.5, 0)]), accent)]
        case "bands":
            return [Rect(x, -1, 0.38, 2, accent) for x in (-0.95, -0.19, 0.57)]
        case "bolt":
            return [Path(_BOLT, accent)]
        case "checker":
            cells = [(column, row) for column in range(3) for row in range(4) if (column + row) % 2]
            return [Rect(column * 2 / 3 - 1, row / 2 - 1, 2 / 3, 0.5, accent) for column, row in cells]
        case "chevrons":
            return [Path(_chevron(x), accent) for x in (-1, -0.38, 0.24)]
        case "flames":
            outer, inner = (YELLOW, FIRE) if accent == WHITE else (SIGNAL, LAMP)
            return [Path(_FLAMES, outer), Path([(0.5 + x / 2, y * 0.6) for x, y in _FLAMES], inner)]
        case "patchwork":
            return [
                Rect(-0.95, -0.95, 1.1, 1, mix(paint, INK, 0.45)),
                Rect(-0.2, 0.15, 1.1, 0.8, mix(paint, WHITE, 0.65)),
                Rect(0.35, -0.8, 0.55, 0.6, mix(paint, INK, 0.25)),
            ]
        case "roundel":
            return [
                circle(0, 0, 1, mix(BLUE, INK, 0.4)),
                circle(0, 0, 0.7, WHITE),
                circle(0, 0, 0.36, SIGNAL),
            ]
        case "star":
            return [Path([polar(0, 0, 0.44 if tip % 2 else 1.1, tip * 36) for tip in range(10)], accent)]
        case "teeth":
            return [
                Path(mirrored([(1.08, 0), (0.92, 0.5), (0.38, 1), (-0.9, 1.08), (-0.3, 0)]), INK),
                Path(_TEETH, WHITE),
            ]
    return []


@cache
def _motif(livery: Livery, paint: Color) -> Art:
    return Art(_shapes(livery, paint))


def decal(livery: Livery, paint: Color, back: float, front: float, half_width: float) -> Group:
    """The livery on the panel that runs along the center line from `back` to `front`."""
    along, across = (front - back) / 2, half_width
    if livery in _ROUND:
        along = across = min(along, across)
    return Group([_motif(livery, paint)], (along, 0, 0, across, (back + front) / 2, 0))
