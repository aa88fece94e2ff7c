"""The bodywork of a cycle or a sidecar, and its rider, seen from above."""

from kitgen.art.liveries import decal
from kitgen.art.paints import GLASS, GLINT, GUNMETAL, STEEL
from kitgen.drawing.colors import INK, WHITE, Color, mix
from kitgen.drawing.curves import mirrored, rounded
from kitgen.drawing.shapes import Art, Ellipse, Lines, Path, Point, Rect, Shape, circle
from kitgen.game.design import Look

_LEATHER = "#4a3b33"

# Each is the right half of an outline, from nose to tail.
# fmt: off
_FAIRINGS: dict[str, tuple[Point, ...]] = {
    "light cycle": ((10.5, 1.6), (7, 3.4), (1, 3.4), (-4, 2.2), (-12, 2.6)),
    "medium cycle": ((14, 0.8), (8, 5.6), (2, 5.8), (-3, 3),
                     (-8, 4.2), (-14.5, 1.4)),
    "heavy cycle": ((13, 3), (9, 6.4), (3, 6.4), (-1, 3.6), (-6, 3.6),
                    (-6.5, 6.6), (-14, 6.6), (-14.5, 2)),
}
_PODS: dict[str, tuple[Point, ...]] = {
    "light sidecar": ((10, 0.8), (4, 3.8), (-5, 3.8), (-7.5, 1.5)),
    "heavy sidecar": ((10.5, 2.4), (6, 4.8), (-8, 4.8)),
}
# fmt: on
_ARMS = [(-2.6, 0), (-1, 2.4), (5, 5), (4.6, 6.6), (-3, 5.4), (-6.6, 2.6), (-7.6, 0)]
_RIDER = Art(
    [
        Path([(4.4, -7.6), (6, -2), (6, 2), (4.4, 7.6)], None, INK, 1.2, closed=False),
        Path(rounded(mirrored(_ARMS), 1.6), _LEATHER, INK, 0.4),
        circle(-1.6, 0, 3, WHITE, INK, 0.5),
        Path(rounded([(-0.6, -2.3), (1.7, -1.4), (1.7, 1.4), (-0.6, 2.3)], 1.2), GLASS),
    ]
)


def _shell(half: tuple[Point, ...], paint: Color) -> list[Shape]:
    edge = mirrored(half)
    return [
        Path(rounded(edge, 2), mix(paint, INK, 0.27), INK, 0.7),
        Path(rounded([(x * 0.95, y * 0.74) for x, y in edge], 2), paint),
    ]


def cycle(body_name: str, look: Look, paint: Color) -> list[Shape]:
    """Draw an unarmed cycle with its rider. An unknown body is drawn as heavy."""
    fairing = _FAIRINGS.get(body_name, _FAIRINGS["heavy cycle"])
    nose, _ = fairing[0]
    _, half_width = fairing[1]
    tail, _ = fairing[-1]
    _, seat_half_width = fairing[-2]
    tires = Rect(tail - 2.2, -1.7, nose - tail + 5, 3.4, INK, radius=1.6)
    pipes = [(-4, side * 3.2, tail - 1, side * 4.2) for side in (-1, 1)]
    windshield = Ellipse(7, 0, 1.6, half_width * 0.66, GLINT, INK, 0.4)
    return [
        tires,
        Lines(pipes, GUNMETAL, 1.3),
        *_shell(fairing, paint),
        *decal(look.livery, paint, tail + 1.2, -7.4, seat_half_width * 0.75),
        windshield,
        _RIDER,
    ]


def sidecar(body_name: str, paint: Color, manned: bool) -> list[Shape]:
    """Draw an unarmed sidecar, with the struts that reach to a cycle on its left."""
    pod = _PODS.get(body_name, _PODS["heavy sidecar"])
    _, half_width = pod[1]
    struts = Lines([(x, -12, x, 0) for x in (-5, 3)], INK, 1.2)
    tire = Rect(-6, half_width - 1, 8.5, 3.2, INK, radius=1.3)
    cockpit = Rect(-5.6, -2.6, 6.4, 5.2, GLASS if manned else STEEL, INK, 0.4, 2)
    shapes = [struts, tire, *_shell(pod, paint), cockpit]
    if manned:
        shapes.append(circle(-2.4, 0, 2.2, WHITE, INK, 0.4))
    return shapes
