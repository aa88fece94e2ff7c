"""The Gauntlet bikers' weapons, laid flat so that each has its own outline.

Each is centered on the origin, and fits within ARMS_SIZE.
"""

from kitgen.drawing.colors import INK, RED, YELLOW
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

ARMS_SIZE = (30, 20)
_WOOD = "#a9703c"
_STEEL = "#4a5059"
_OLIVE = "#8b9a55"


def _solid(fill: str, *outline: Point) -> Shape:
    return Path(outline, fill, INK, 0.5)


_SHOTGUN = [
    _solid(_STEEL, (-6, -2), (15, -2), (15, -0.4), (-1, -0.4), (-1, 1), (-6, 1)),
    _solid(_WOOD, (-15, -0.5), (-6, -2), (-6, 1), (-8.5, 1.2), (-14.5, 4.5)),
    Rect(2, -0.4, 7, 2.2, _WOOD, INK),
]
_SMG = [
    Lines([(-12, -4.5, 13, -4.5), (-12, -5, -12, 0)], INK, 1.4),
    _solid(
        _STEEL,
        (-7, -7),
        (8, -7),
        (8, -2),
        (4, -2),
        (5, 8.5),
        (2, 8.5),
        (1, -2),
        (-3, -2),
        (-4, 4),
        (-7.2, 4),
        (-6, -2),
        (-7, -2),
    ),
]
_GRENADE = [
    circle(0, 2, 5.6, _OLIVE, INK),
    Lines(
        [
            (-5.2, 0.2, 5.2, 0.2),
            (-5.2, 3.8, 5.2, 3.8),
            (-1.8, -3.2, -1.8, 7.2),
            (1.8, -3.2, 1.8, 7.2),
        ],
        INK,
    ),
    _solid(
        _STEEL, (-1.8, -3.2), (-1.8, -7), (2.5, -7), (6.5, -1.5), (1.8, -5), (1.8, -3.2)
    ),
    circle(-3.6, -6, 1.8, None, INK, 0.7),
]
_VLAW = [
    _solid(YELLOW, (-10, -2.5), (-7, -1.5), (6, -1.5), (6, 1.5), (-7, 1.5), (-10, 2.5)),
    _solid(INK, (6, -1.5), (11, 0), (6, 1.5)),
]
_LAW = [
    _solid(_STEEL, (-3, 3), (0, 3), (-1, 8), (-4, 8)),
    _solid(_STEEL, (-1, -3), (-1, -6.5), (2, -6.5), (2, -3)),
    _solid(_OLIVE, (-14.5, -4.5), (-11, -3), (6, -3), (6, 3), (-11, 3), (-14.5, 4.5)),
    _solid(RED, (6, -2), (8.5, -4.2), (15, 0), (8.5, 4.2), (6, 2)),
]

ARMS = {
    "shotgun": Art([place(_SHOTGUN, 0, -1, -22)]),
    "grenades": Art([place(_GRENADE, x, 0) for x in (-7.5, 7)]),
    "smg": Art(_SMG),
    "vlaws": Art([place(_VLAW, 0, y) for y in (-6, 0, 6)]),
    "law": Art(_LAW),
}


def grenade_face() -> list[Shape]:
    """Draw the counter that marks a thrown grenade. Its ringed square is the spot."""
    square = INCH / 4
    middle = square / 2
    return [
        place(_GRENADE, middle, middle - 0.3, scale=0.95),
        circle(square + middle, middle, 5.5, None, RED, 1.2),
        Lines([(square + 1, middle, 2 * square - 1, middle)], RED, 0.8),
        Lines([(square + middle, 1, square + middle, square - 1)], RED, 0.8),
    ]
