"""A part's items in, the sheets that they take on the chosen paper out."""

from collections.abc import Iterable, Sequence

from kitgen.drawing.colors import RULE
from kitgen.drawing.shapes import Lines, Shape, place
from kitgen.sheets.cutouts import cutout_sheets
from kitgen.sheets.items import LEAF_HEIGHT, LEAF_WIDTH, Cutouts, Item, Leaf
from kitgen.sheets.options import PrintOptions
from kitgen.sheets.paper import MARGIN, PAPERS, Paper
from kitgen.sheets.sheet import Sheet
from kitgen.sheets.tiles import map_sheets


def _single(leaf: Leaf, paper: Paper) -> Sheet:
    scale = paper.block_width / LEAF_WIDTH
    return Sheet(leaf.title, "leaf", [place(leaf.shapes, 0, 0, scale=scale)])


def _spread(first: Leaf, second: Leaf, paper: Paper) -> Sheet:
    """Two leaves at their own size, side by side when the sheet is turned."""
    right, middle = (paper.block_width + LEAF_HEIGHT) / 2, paper.block_height / 2
    shapes: list[Shape] = [
        place(first.shapes, right, 0, 90),
        place(second.shapes, right, paper.block_height - LEAF_WIDTH, 90),
        Lines([(0, middle, paper.block_width, middle)], RULE, 0.4, (3, 3)),
    ]
    return Sheet(
        first.title if first.title == second.title else f"{first.title}; {second.title}", "leaf", shapes
    )


def _leaf_sheets(leaves: Sequence[Leaf], paper: Paper) -> list[Sheet]:
    two_up = paper.block_height >= 2 * LEAF_WIDTH + MARGIN
    sheets, at = [], 0
    while at < len(leaves):
        pair = leaves[at : at + 2]
        paired = two_up and len(pair) == 2 and not (pair[0].warns or pair[1].warns)
        sheets.append(_spread(pair[0], pair[1], paper) if paired else _single(pair[0], paper))
        at += 2 if paired else 1
    return sheets


def impose(items: Iterable[Item], options: PrintOptions) -> list[Sheet]:
    paper = PAPERS[options.paper]
    sheets: list[Sheet] = []
    leaves: list[Leaf] = []
    for item in items:
        if isinstance(item, Leaf):
            leaves.append(item)
            continue
        sheets += _leaf_sheets(leaves, paper)
        sheets += cutout_sheets(item, options) if isinstance(item, Cutouts) else map_sheets(item, options)
        leaves = []
    return [*sheets, *_leaf_sheets(leaves, paper)]
