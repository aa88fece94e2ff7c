"""What stands on a building's floor. It is pale, so that nobody takes it for a wall."""

from collections.abc import Callable

from kitgen.art.grounds import scatter, spread, stones
from kitgen.drawing.colors import WHITE
from kitgen.drawing.shapes import Art, Lines, Rect, Region, Shape, circle, place

_EDGE, _WOOD, _CLOTH, _METAL = "#aaa193", "#efe1c8", "#cfdbe6", "#d9dcdf"


def _piece(x: float, y: float, width: float, height: float, fill: str = _WOOD) -> Rect:
    return Rect(x, y, width, height, fill, _EDGE, 0.5)


def _sets() -> dict[str, tuple[float, float, list[Art]]]:
    """For each kind: the room that one piece takes, and the pieces, each centered on the origin."""
    bed = [
        _piece(-13, -8, 26, 16, _CLOTH),
        _piece(-11.5, -5.5, 5, 11, WHITE),
        _piece(-4, -8, 3, 16, WHITE),
    ]
    sofa = [
        _piece(-12, -6, 24, 12, "#e6cfc8"),
        _piece(-9, -3, 9, 9, "#f1e2dd"),
        _piece(0, -3, 9, 9, "#f1e2dd"),
    ]
    chairs = [
        _piece(x - 3, y - 3, 6, 6, "#e6cfc8")
        for x, y in ((-9, 0), (9, 0), (0, -9), (0, 9))
    ]
    table: list[Shape] = [*chairs, circle(0, 0, 8, WHITE, _EDGE)]
    goods = [
        _piece(x, -4, 7, 4, fill)
        for x, fill in ((-14, _CLOTH), (0, "#e6cfc8"), (7, WHITE))
    ]
    shelf = [_piece(-14, -4, 28, 8), *goods]
    desk: list[Shape] = [
        _piece(-4, 1, 8, 8, _CLOTH),
        _piece(-11, -8, 22, 11),
        _piece(-7, -6, 5, 6.5, WHITE),
    ]
    bench = [_piece(-14, -3.5, 28, 7), _piece(-14, 1.5, 28, 2)]
    crate: list[Shape] = [
        _piece(-8, -8, 16, 16),
        Lines([(-8, -8, 8, 8), (-8, 8, 8, -8)], _EDGE),
    ]
    vat = [circle(0, 0, 10, _METAL, _EDGE), circle(0, 0, 7, WHITE, _EDGE)]
    lathe = [
        _piece(-11, -5, 22, 10, _METAL),
        _piece(-8, -7, 6, 14, _CLOTH),
        _piece(-2, -1, 11, 2, WHITE),
    ]
    tires = [
        circle(x, y, 3.6, None, "#a9adb3", 3) for x, y in ((-6, -3), (5, -5), (1, 6))
    ]
    lift = [
        _piece(-2, -7, 4, 14, _METAL),
        _piece(-12, -8, 24, 4, "#f3e3a6"),
        _piece(-12, 4, 24, 4, "#f3e3a6"),
    ]
    beam: list[Shape] = [
        place([_piece(-14, -1.5, 28, 3, "#b9ada0")], 0, 0, 35),
        *stones(0, 0, 11, 4),
    ]
    layouts: dict[str, tuple[float, float, list[list[Shape]]]] = {
        "house": (32, 29, [[*bed], table, [*sofa]]),
        "shop": (32, 19, [[*shelf]]),
        "diner": (31, 31, [table]),
        "office": (29, 26, [desk]),
        "hall": (32, 16, [[*bench]]),
        "works": (29, 28, [crate, [*vat], [*lathe], crate, [*lathe]]),
        "garage": (31, 27, [[*lift], [*tires], crate]),
        "ruin": (30, 28, [beam, stones(0, 0, 12, 6), stones(2, 1, 10, 3)]),
    }
    return {
        kind: (across, down, list(map(Art, pieces)))
        for kind, (across, down, pieces) in layouts.items()
    }


_SETS = _sets()


def furnish(kind: str, region: Region, fits: Callable[[Region], bool]) -> list[Shape]:
    """Ransacked rows of furniture, wherever `fits` finds the floor free. A huge floor gets wider aisles."""
    across, down, pieces = _SETS[kind]
    x, y, width, height = region
    dice = scatter(x, y)
    shapes: list[Shape] = []
    for level in spread(y + 4, height - 8, down * 1.2):
        for middle in spread(x + 4, width - 8, across * 1.15):
            fate = dice.below(8)
            if fate > 2 and fits((middle - across / 2, level - down / 2, across, down)):
                askew = dice.below(41) - 20 if fate == 3 else 0
                shapes.append(place([dice.pick(pieces)], middle, level, askew))
    return shapes
