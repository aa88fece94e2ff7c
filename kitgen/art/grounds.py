"""Open ground, such as lots and lawns: a surface under the grid, and details over it."""

from kitgen.dice import Dice
from kitgen.drawing.colors import ASPHALT, GREY, WHITE, Color
from kitgen.drawing.curves import Steps, arc, polar, rounded
from kitgen.drawing.shapes import (
    INCH,
    Art,
    Ellipse,
    Lines,
    Path,
    Rect,
    Region,
    Shape,
    circle,
    place,
)

GRASS, LEAF, BANK, STREAM = "#e6efd6", "#7f9f62", "#7fa9c4", "#d9ebf6"
_STONE, _EDGE, _DIRT = "#ddd8ce", "#8f887c", "#efe2c9"
SURFACES: dict[str, Color] = {
    "parking": ASPHALT,
    "alley": "#eeeae2",
    "plaza": "#f6ece0",
    "lawn": GRASS,
    "garden": _DIRT,
    "graves": GRASS,
    "ballpark": GRASS,
    "scrap": "#ebe3d6",
    "crater": _STONE,
    "pond": STREAM,
    "fountain": _STONE,
    "tank": "#e7eaee",
    "sign": WHITE,
}


def scatter(x: float, y: float) -> Dice:
    """Looks only: the same at the same spot, whatever the seed."""
    return Dice(b"art", f"{x:.0f},{y:.0f}")


def stones(x: float, y: float, reach: float, count: int) -> list[Shape]:
    dice = scatter(x + reach, y + count)
    shapes: list[Shape] = []
    for _ in range(count):
        middle, turn = (
            polar(x, y, reach * dice.below(100) / 100, dice.below(360)),
            dice.below(90),
        )
        corners = [
            polar(*middle, 2 + dice.below(25) / 10, turn + 90 * corner)
            for corner in range(4)
        ]
        shapes.append(
            Path(corners, dice.pick((_STONE, "#dcb9a4", "#c9c3b8")), _EDGE, 0.4)
        )
    return shapes


def spread(start: float, length: float, pitch: float) -> list[float]:
    """The middles of as many steps as fit, up to a number that keeps a huge lot cheap."""
    count = min(14, int(length / pitch))
    return [start + length * (step + 0.5) / count for step in range(count)]


def _parking(x: float, y: float, width: float, height: float) -> list[Shape]:
    """Stalls along the longer side that lies farther down or to the left."""
    if height > width:
        return [place(_parking(0, 0, height, width), x + width, y, 90)]
    depth, count = min(INCH * 0.9, height * 0.6), max(1, int(width / 44))
    stalls = [x + 6 + (width - 12) * stall / count for stall in range(count + 1)]
    stops = [
        (left + 9, y + height - 7, left + (width - 12) / count - 9, y + height - 7)
        for left in stalls[:-1]
    ]
    lines = [(left, y + height - depth, left, y + height - 3) for left in stalls]
    return [Lines(lines, "#d9b53f", 1.3), Lines(stops, "#b4b9c1", 2.5)]


def _alley(x: float, y: float, width: float, height: float) -> list[Shape]:
    cans = [(x + width - 8, y + height - 9), (x + width - 8, y + height - 20)]
    return [
        circle(*can, radius, "#d5d9dd", _EDGE)
        for can in cans
        for radius in (4.6, 2.6)
        if height > 30
    ]


def _plaza(x: float, y: float, width: float, height: float) -> list[Shape]:
    return [Rect(x + 4, y + 4, width - 8, height - 8, None, "#dcc3a8", 2, dash=(7, 2))]


def _lawn(x: float, y: float, width: float, height: float) -> list[Shape]:
    return [tufts((x, y, width, height), min(40, int(width * height / 1100)))]


def tufts(region: Region, count: int) -> Lines:
    x, y, width, height = region
    dice = scatter(x, y)
    roots = [
        (x + 4 + dice.below(int(width) - 8), y + 6 + dice.below(int(height) - 8))
        for _ in range(count)
    ]
    return Lines(
        [
            (a + lean / 3, b, a + lean, b - 4)
            for a, b in roots
            for lean in (-2.5, 0, 2.5)
        ],
        "#a9bd8c",
        0.6,
    )


def _garden(x: float, y: float, width: float, height: float) -> list[Shape]:
    rows = [(x + 6, level, x + width - 6, level) for level in spread(y, height, 12)]
    return [Lines(rows, "#a9c088", 4, (4, 4))]


def _graves(x: float, y: float, width: float, height: float) -> list[Shape]:
    plots = [
        (a, b)
        for a in spread(x + 6, width - 12, 28)
        for b in spread(y + 4, height - 8, 38)
    ]
    plots = [plot for index, plot in enumerate(plots) if index % 7 != 3]
    crosses = [
        line
        for a, b in plots
        for line in ((a, b - 5, a, b + 6), (a - 3, b - 2, a + 3, b - 2))
    ]
    return [
        *(Rect(a - 6, b - 11, 12, 22, "#eeebe4", _EDGE) for a, b in plots),
        Lines(crosses, _EDGE, 0.8),
    ]


def _ballpark(x: float, y: float, width: float, height: float) -> list[Shape]:
    reach = min(width, height) * 0.82
    home, base = (x + reach / 10, y + height - reach / 10), reach * 0.5
    bases = [
        (home[0] + right * base, home[1] - up * base)
        for right, up in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]
    return [
        Path([home, *arc(*home, reach, -90, 0)], _DIRT, "#c9b48e", 0.8),
        Path(bases, GRASS, "#c9b48e", 1.2),
        circle(home[0] + base / 2, home[1] - base / 2, base / 9, _DIRT, "#c9b48e"),
        *(Rect(a - 3.5, b - 3.5, 7, 7, WHITE, _EDGE) for a, b in bases),
    ]


def _scrap(x: float, y: float, width: float, height: float) -> list[Shape]:
    dice = scatter(x, y)
    shapes: list[Shape] = []
    for a in spread(x + 4, width - 8, 60):
        for b in spread(y + 4, height - 8, 44):
            paint = dice.pick(("#dcb9a4", "#c8d2d8", "#d6cfa8", "#cdbfb4"))
            hulk = [
                Rect(-24, -11, 48, 22, paint, _EDGE, 0.6, 5),
                Rect(-13, -9, 24, 18, "#aab0b6", _EDGE, 0.4),
            ]
            shapes.append(
                place(
                    [*hulk, Rect(-9, -9, 14, 18, paint, _EDGE, 0.4)],
                    a,
                    b,
                    dice.below(44) - 22,
                )
            )
    return shapes


def _crater(x: float, y: float, width: float, height: float) -> list[Shape]:
    middle = x + width / 2, y + height / 2
    pit = Ellipse(*middle, width * 0.3, height * 0.3, "#c6bfb2", _EDGE, 0.6, (5, 2))
    return [pit, *stones(*middle, min(width, height) * 0.45, 12)]


def _fountain(x: float, y: float, width: float, height: float) -> list[Shape]:
    rings = ((0.43, STREAM), (0.2, _STONE), (0.15, STREAM), (0.05, _STONE))
    return [
        Ellipse(x + width / 2, y + height / 2, width * r, height * r, fill, _EDGE, 0.7)
        for r, fill in rings
    ]


def _tank(x: float, y: float, width: float, height: float) -> list[Shape]:
    middle, radius = (x + width / 2, y + height / 2), min(width, height) / 2
    ribs = Lines(
        [(*middle, *polar(*middle, radius, angle)) for angle in range(0, 360, 30)],
        "#aeb4bc",
        0.6,
    )
    return [
        circle(*middle, radius - 1, SURFACES["tank"], GREY, 2),
        ribs,
        circle(*middle, radius / 5, WHITE, GREY),
    ]


_PAINTERS = (
    _parking,
    _alley,
    _plaza,
    _lawn,
    _garden,
    _graves,
    _ballpark,
    _scrap,
    _crater,
    _fountain,
    _tank,
)
_DETAILS = {paint.__name__.lstrip("_"): paint for paint in _PAINTERS}


def surface(kind: str, region: Region, line: float = 0.6) -> Shape:
    x, y, width, height = region
    if kind in ("crater", "pond", "fountain", "tank"):
        edge = BANK if kind == "pond" else _EDGE
        return Ellipse(
            x + width / 2,
            y + height / 2,
            width / 2,
            height / 2,
            SURFACES[kind],
            edge,
            line * 1.6,
        )
    return Rect(*region, SURFACES[kind], "#bdb8ac", line)


def details(kind: str, region: Region) -> list[Shape]:
    return _DETAILS[kind](*region) if kind in _DETAILS else []


def _leaves(middle: float, radius: float) -> Steps:
    tips = [
        polar(middle, middle, radius * (0.76 if tip % 2 else 1), tip * 22.5)
        for tip in range(16)
    ]
    return rounded(tips, 99)


_CROWN = Art(
    [Path(_leaves(0, 27), "#c9dcae", LEAF, 0.9), Path(_leaves(-2, 13.5), "#dbe9c5")]
)


def tree(x: float, y: float) -> list[Shape]:
    dice = scatter(x, y)
    return [place([_CROWN], x, y, dice.below(40), 0.88 + dice.below(25) / 100)]
