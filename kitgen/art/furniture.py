"""The furniture on a building's floor, pale so that nobody takes it for a wall."""

from collections.abc import Callable

from msgspec import Struct

from kitgen.art.grounds import scatter, spread, stones
from kitgen.drawing.colors import WHITE
from kitgen.drawing.shapes import Art, Lines, Rect, Region, Shape, circle, place

_EDGE = "#aaa193"
_WOOD = "#efe1c8"
_CLOTH = "#cfdbe6"
_METAL = "#d9dcdf"
_PLUSH = "#e6cfc8"


def _piece(x: float, y: float, width: float, height: float, fill: str = _WOOD) -> Rect:
    return Rect(x, y, width, height, fill, _EDGE, 0.5)


class _Furnishing(Struct, frozen=True):
    """The pieces that one kind of building holds, and the room that each takes."""

    width: float
    depth: float
    pieces: list[Art]


def _art(*shapes: Shape) -> Art:
    return Art(shapes)


_BED = _art(
    _piece(-13, -8, 26, 16, _CLOTH),
    _piece(-11.5, -5.5, 5, 11, WHITE),
    _piece(-4, -8, 3, 16, WHITE),
)
_SOFA = _art(
    _piece(-12, -6, 24, 12, _PLUSH),
    _piece(-9, -3, 9, 9, "#f1e2dd"),
    _piece(0, -3, 9, 9, "#f1e2dd"),
)
_CHAIRS = [
    _piece(x, y, 6, 6, _PLUSH) for x, y in ((-12, -3), (6, -3), (-3, -12), (-3, 6))
]
_TABLE = _art(*_CHAIRS, circle(0, 0, 8, WHITE, _EDGE))
_SHELF = _art(
    _piece(-14, -4, 28, 8),
    _piece(-14, -4, 7, 4, _CLOTH),
    _piece(0, -4, 7, 4, _PLUSH),
    _piece(7, -4, 7, 4, WHITE),
)
_DESK = _art(
    _piece(-4, 1, 8, 8, _CLOTH), _piece(-11, -8, 22, 11), _piece(-7, -6, 5, 6.5, WHITE)
)
_BENCH = _art(_piece(-14, -3.5, 28, 7), _piece(-14, 1.5, 28, 2))
_CRATE = _art(_piece(-8, -8, 16, 16), Lines([(-8, -8, 8, 8), (-8, 8, 8, -8)], _EDGE))
_VAT = _art(circle(0, 0, 10, _METAL, _EDGE), circle(0, 0, 7, WHITE, _EDGE))
_LATHE = _art(
    _piece(-11, -5, 22, 10, _METAL),
    _piece(-8, -7, 6, 14, _CLOTH),
    _piece(-2, -1, 11, 2, WHITE),
)
_TIRES = Art(
    circle(x, y, 3.6, None, "#a9adb3", 3) for x, y in ((-6, -3), (5, -5), (1, 6))
)
_LIFT = _art(
    _piece(-2, -7, 4, 14, _METAL),
    _piece(-12, -8, 24, 4, "#f3e3a6"),
    _piece(-12, 4, 24, 4, "#f3e3a6"),
)
_BEAM = _art(
    place([_piece(-14, -1.5, 28, 3, "#b9ada0")], 0, 0, 35), *stones(0, 0, 11, 4)
)
_HEAPS = [Art(stones(0, 0, 12, 6)), Art(stones(2, 1, 10, 3))]

_FURNISHINGS = {
    "house": _Furnishing(32, 29, [_BED, _TABLE, _SOFA]),
    "shop": _Furnishing(32, 19, [_SHELF]),
    "diner": _Furnishing(31, 31, [_TABLE]),
    "office": _Furnishing(29, 26, [_DESK]),
    "hall": _Furnishing(32, 16, [_BENCH]),
    "works": _Furnishing(29, 28, [_CRATE, _VAT, _LATHE, _CRATE, _LATHE]),
    "garage": _Furnishing(31, 27, [_LIFT, _TIRES, _CRATE]),
    "ruin": _Furnishing(30, 28, [_BEAM, *_HEAPS]),
}
# Of every eight places, three are looted, and one has its piece knocked askew.
_FATES = ["looted"] * 3 + ["askew"] + ["in place"] * 4


def furnish(kind: str, region: Region, fits: Callable[[Region], bool]) -> list[Shape]:
    """Draw ransacked rows of furniture, wherever `fits` finds the floor free."""
    furnishing = _FURNISHINGS[kind]
    across, down = furnishing.width, furnishing.depth
    left, top, width, height = region
    dice = scatter(left, top)
    shapes: list[Shape] = []
    for y in spread(top + 4, height - 8, down * 1.2):
        for x in spread(left + 4, width - 8, across * 1.15):
            fate = dice.pick(_FATES)
            room = x - across / 2, y - down / 2, across, down
            if fate == "looted" or not fits(room):
                continue
            turn = dice.below(41) - 20 if fate == "askew" else 0
            shapes.append(place([dice.pick(furnishing.pieces)], x, y, turn))
    return shapes
