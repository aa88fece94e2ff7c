"""Draws the small symbols of plans and entries: pieces, blocks and places."""

from functools import partial

from kitgen.art.markers import rubble
from kitgen.art.paints import FIRE
from kitgen.drawing.colors import INK, RED, WHITE, YELLOW, Color
from kitgen.drawing.curves import polar
from kitgen.drawing.shapes import (
    Art,
    Figure,
    Group,
    Lines,
    Path,
    Point,
    Rect,
    Region,
    Shape,
    Text,
    circle,
    place,
)
from kitgen.scenarios.gauntlet.maps.view import TownView
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.tables import PieceKind

# Each lies east and west, and is 10 long. They can be told apart without color.
_COUNTERS = {
    "debris": Art(
        [
            Rect(-5, -2.5, 10, 5, "#f6e6cf", INK, 0.6),
            Lines(
                [(-3.8, 0.5, -2, -1), (-1, 1.3, 0.6, 0.5), (1.6, -1.1, 3.6, 0)],
                "#6b5545",
                1.3,
            ),
        ]
    ),
    "obstacle": Art(
        [
            Rect(-5, -2.5, 10, 5, YELLOW, INK, 0.9),
            Lines([(x - 0.8, 2.2, x + 0.8, -2.2) for x in (-3, 0, 3)], INK, 1.7),
        ]
    ),
    "wreck": Art(
        [
            Rect(-5, -2.5, 10, 5, WHITE, INK, 0.3),
            Rect(-4.3, -1.85, 8.6, 3.7, "#a59a90", INK, 0.3, 1),
            Lines([(x, -1.4, x, 1.4) for x in (-2.75, -0.5)], INK, 0.75),
            Path(
                [polar(2, 0, (1, 2.1)[tip % 2], 36 * tip) for tip in range(10)],
                FIRE,
                INK,
                0.2,
            ),
        ]
    ),
}
_HEAP = Art([place([rubble(40, 40)], 20, 20)])


def _symbol(kind: PieceKind, region: Region) -> list[Shape]:
    x, y, width, height = region
    if kind == "rubble":
        return [
            Group([_HEAP], (width / 40, 0, 0, height / 40, x, y)),
            Rect(*region, None, INK, 0.5),
        ]
    turn = 90 if height > width else 0
    scale = max(width, height) / 10
    return [place([_COUNTERS[kind]], x + width / 2, y + height / 2, turn, scale)]


def road_symbols(road: Road, view: TownView) -> list[Shape]:
    return [
        shape
        for piece in road.pieces
        if piece.area
        for shape in _symbol(piece.kind, view.region(piece.area))
    ]


def sample(kind: PieceKind) -> Figure:
    """Draw one piece's symbol, for a legend."""
    width, height = {"wreck": (20, 10), "rubble": (12, 12)}.get(kind, (12, 6))
    return Figure(width, height, _symbol(kind, (0, 0, width, height)))


def _disc(
    spot: Point, number: int, radius: float, fill: Color, ink: Color
) -> list[Shape]:
    size = max(6, radius * (1.1 if number < 100 else 0.8))
    return [
        circle(*spot, radius, fill, INK, radius / 11),
        Text(
            spot[0], spot[1] + size * 0.35, str(number), size, "display", ink, "middle"
        ),
    ]


block_disc = partial(_disc, fill=WHITE, ink=INK)
start_disc = partial(_disc, fill=RED, ink=WHITE)
