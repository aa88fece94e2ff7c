"""Open ground, such as lots and lawns: a surface under the grid, and details above."""

from itertools import product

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

GRASS = "#e6efd6"
LEAF = "#7f9f62"
BANK = "#7fa9c4"
STREAM = "#d9ebf6"
_STONE = "#ddd8ce"
_EDGE = "#8f887c"
_DIRT = "#efe2c9"
# These limits keep a huge lot cheap to draw.
_MOST_SPREAD = 14
_MOST_TUFTS = 40
_AREA_PER_TUFT = 1100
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
    """Make dice for looks only, which are the same at one spot whatever the seed."""
    return Dice(b"art", f"{x:.0f},{y:.0f}")


def stones(x: float, y: float, reach: float, count: int) -> list[Shape]:
    """Draw so many stones, strewn within `reach` of (x, y)."""
    dice = scatter(x + reach, y + count)
    shapes: list[Shape] = []
    for _ in range(count):
        distance = reach * dice.below(100) / 100
        middle = polar(x, y, distance, dice.below(360))
        turn = dice.below(90)
        corners = [
            polar(*middle, 2 + dice.below(25) / 10, turn + 90 * corner)
            for corner in range(4)
        ]
        fill = dice.pick((_STONE, "#dcb9a4", "#c9c3b8"))
        shapes.append(Path(corners, fill, _EDGE, 0.4))
    return shapes


def spread(start: float, length: float, pitch: float) -> list[float]:
    """List evenly spaced positions along a length, about `pitch` apart."""
    count = min(_MOST_SPREAD, int(length / pitch))
    return [start + length * (step + 0.5) / count for step in range(count)]


def _parking(x: float, y: float, width: float, height: float) -> list[Shape]:
    """Draw stalls along a lot's bottom edge, or along its left if that is longer."""
    if height > width:
        return [place(_parking(0, 0, height, width), x + width, y, 90)]
    depth = min(INCH * 0.9, height * 0.6)
    count = max(1, int(width / 44))
    row_width = width - 12
    bottom = y + height
    lefts = [x + 6 + row_width * stall / count for stall in range(count + 1)]
    stops = [
        (left + 9, bottom - 7, left + row_width / count - 9, bottom - 7)
        for left in lefts[:-1]
    ]
    lines = [(left, bottom - depth, left, bottom - 3) for left in lefts]
    return [Lines(lines, "#d9b53f", 1.3), Lines(stops, "#b4b9c1", 2.5)]


def _alley(x: float, y: float, width: float, height: float) -> list[Shape]:
    """Draw two trash cans in a corner, if there is room."""
    if height <= 30:
        return []
    shapes: list[Shape] = []
    for above_foot in (9, 20):
        can = x + width - 8, y + height - above_foot
        shapes += [circle(*can, radius, "#d5d9dd", _EDGE) for radius in (4.6, 2.6)]
    return shapes


def _plaza(x: float, y: float, width: float, height: float) -> list[Shape]:
    return [Rect(x + 4, y + 4, width - 8, height - 8, None, "#dcc3a8", 2, dash=(7, 2))]


def _lawn(x: float, y: float, width: float, height: float) -> list[Shape]:
    count = min(_MOST_TUFTS, int(width * height / _AREA_PER_TUFT))
    return [tufts((x, y, width, height), count)]


def tufts(region: Region, count: int) -> Lines:
    """Draw so many tufts of grass, strewn over a region."""
    left, top, width, height = region
    dice = scatter(left, top)
    blades = []
    for _ in range(count):
        x = left + 4 + dice.below(int(width) - 8)
        y = top + 6 + dice.below(int(height) - 8)
        blades += [(x + lean / 3, y, x + lean, y - 4) for lean in (-2.5, 0, 2.5)]
    return Lines(blades, "#a9bd8c", 0.6)


def _garden(x: float, y: float, width: float, height: float) -> list[Shape]:
    rows = [(x + 6, level, x + width - 6, level) for level in spread(y, height, 12)]
    return [Lines(rows, "#a9c088", 4, (4, 4))]


def _graves(left: float, top: float, width: float, height: float) -> list[Shape]:
    plots = product(spread(left + 6, width - 12, 28), spread(top + 4, height - 8, 38))
    slabs: list[Shape] = []
    crosses = []
    for index, (x, y) in enumerate(plots):
        if index % 7 == 3:
            continue  # An empty plot here and there breaks up the rows.
        slabs.append(Rect(x - 6, y - 11, 12, 22, "#eeebe4", _EDGE))
        crosses += [(x, y - 5, x, y + 6), (x - 3, y - 2, x + 3, y - 2)]
    return [*slabs, Lines(crosses, _EDGE, 0.8)]


def _ballpark(left: float, top: float, width: float, height: float) -> list[Shape]:
    reach = min(width, height) * 0.82
    home = left + reach / 10, top + height - reach / 10
    home_x, home_y = home
    side = reach * 0.5
    bases = [
        (home_x + right * side, home_y - up * side)
        for right, up in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]
    mound = circle(home_x + side / 2, home_y - side / 2, side / 9, _DIRT, "#c9b48e")
    return [
        Path([home, *arc(*home, reach, -90, 0)], _DIRT, "#c9b48e", 0.8),
        Path(bases, GRASS, "#c9b48e", 1.2),
        mound,
        *(Rect(x - 3.5, y - 3.5, 7, 7, WHITE, _EDGE) for x, y in bases),
    ]


def _scrap(left: float, top: float, width: float, height: float) -> list[Shape]:
    dice = scatter(left, top)
    shapes: list[Shape] = []
    for x in spread(left + 4, width - 8, 60):
        for y in spread(top + 4, height - 8, 44):
            paint = dice.pick(("#dcb9a4", "#c8d2d8", "#d6cfa8", "#cdbfb4"))
            hulk = [
                Rect(-24, -11, 48, 22, paint, _EDGE, 0.6, 5),
                Rect(-13, -9, 24, 18, "#aab0b6", _EDGE, 0.4),
                Rect(-9, -9, 14, 18, paint, _EDGE, 0.4),
            ]
            shapes.append(place(hulk, x, y, dice.below(44) - 22))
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
    middle = x + width / 2, y + height / 2
    radius = min(width, height) / 2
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


_DETAILS = {
    "parking": _parking,
    "alley": _alley,
    "plaza": _plaza,
    "lawn": _lawn,
    "garden": _garden,
    "graves": _graves,
    "ballpark": _ballpark,
    "scrap": _scrap,
    "crater": _crater,
    "fountain": _fountain,
    "tank": _tank,
}


def surface(kind: str, region: Region, line: float = 0.6) -> Shape:
    """Draw the plain surface of one kind of ground, to lie under the grid."""
    x, y, width, height = region
    if kind in ("crater", "pond", "fountain", "tank"):
        edge = BANK if kind == "pond" else _EDGE
        middle = x + width / 2, y + height / 2
        return Ellipse(*middle, width / 2, height / 2, SURFACES[kind], edge, line * 1.6)
    return Rect(*region, SURFACES[kind], "#bdb8ac", line)


def details(kind: str, region: Region) -> list[Shape]:
    """Draw what stands on one kind of ground, to lie over the grid."""
    if kind not in _DETAILS:
        return []
    return _DETAILS[kind](*region)


def _leaves(middle: float, radius: float) -> Steps:
    """Trace a wavy ring of leaves around the point (middle, middle)."""
    tips = [
        polar(middle, middle, radius * (0.76 if tip % 2 else 1), tip * 22.5)
        for tip in range(16)
    ]
    return rounded(tips, 99)


_CROWN = Art(
    [Path(_leaves(0, 27), "#c9dcae", LEAF, 0.9), Path(_leaves(-2, 13.5), "#dbe9c5")]
)


def tree(x: float, y: float) -> list[Shape]:
    """Draw a tree's crown, turned and sized by where it stands."""
    dice = scatter(x, y)
    turn = dice.below(40)
    scale = 0.88 + dice.below(25) / 100
    return [place([_CROWN], x, y, turn, scale)]
