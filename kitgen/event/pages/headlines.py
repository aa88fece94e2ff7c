"""A few figures in, a row of tiles out, to be read from across the room."""

from collections.abc import Sequence

from kitgen.drawing.colors import GREY, INK, PALE, RULE, YELLOW
from kitgen.drawing.shapes import Figure, Rect, Shape
from kitgen.drawing.text import fit
from kitgen.sheets.items import LEAF_WIDTH

HEIGHT, GAP, PAD = 56.0, 9.0, 12.0


def headlines(tiles: Sequence[tuple[str, str]]) -> Figure:
    """Each tile has a large line over a small one. The first is picked out."""
    width = (LEAF_WIDTH + GAP) / max(1, len(tiles)) - GAP
    shapes: list[Shape] = []
    for index, (large, small) in enumerate(tiles):
        x = index * (width + GAP)
        shapes += [
            Rect(x, 0, width, HEIGHT, PALE, RULE, 0.5),
            Rect(x, 0, 4, HEIGHT, INK if index else YELLOW),
            fit(x + PAD, 29, large, width - PAD - 6, 22, "display", floor=10),
            fit(x + PAD, 45, small, width - PAD - 6, 10, "bold", GREY, floor=9),
        ]
    return Figure(LEAF_WIDTH, HEIGHT, shapes)
