"""The checks in, the lists that are read through the window mask out. All entries of a list look alike."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import get_args

from kitgen.drawing.colors import GREY, PALE, RULE
from kitgen.drawing.shapes import Art, Figure, Lines, Rect, Shape, Text
from kitgen.scenarios.gauntlet.gangs import finds_bikers
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.roll import Rolled
from kitgen.scenarios.gauntlet.tables import PieceKind, tables
from kitgen.sheets.booklet import Booklet
from kitgen.sheets.items import LEAF_WIDTH, Leaf, Piece
from kitgen.sheets.mask import window_mask

ROW = 15.5
# A shuffled entry lies a whole window from its number, so that a number is found without reading any entry.
_SHUFFLED = (4, 66, 62)
_IN_ORDER = (3, 22, 176)
"""Columns, an entry's indent, and the window's width."""


def mask(rolled: Rolled) -> Piece:
    return window_mask((_SHUFFLED if rolled.town else _IN_ORDER)[2], ROW)


def _entry(face: int, card: int) -> str:
    return f"take card {card}" if finds_bikers(face) else "empty so far"


@lru_cache(maxsize=64)
def _ruled(labels: tuple[str, ...], columns: int, indent: float) -> Art:
    rows, width = ceil(len(labels) / columns), LEAF_WIDTH / columns
    lefts = [column * width for column in range(ceil(len(labels) / rows))]
    shapes: list[Shape] = [Rect(x, 0, indent - 3, rows * ROW, PALE) for x in lefts]
    shapes.append(
        Lines([(x, row * ROW, x + width - 4, row * ROW) for x in lefts for row in range(rows + 1)], RULE, 0.4)
    )
    for at, label in enumerate(labels):
        shapes.append(Text(lefts[at // rows] + 3, at % rows * ROW + 11, label, 9, "bold"))
    return Art(shapes)


def _figures(
    name: str, entries: Sequence[tuple[str, str]], layout: tuple[int, int, int], most_rows: int
) -> dict[str, Figure]:
    columns, indent, _ = layout
    figures = {}
    for start in range(0, len(entries), columns * most_rows):
        labels, texts = zip(*entries[start : start + columns * most_rows], strict=True)
        rows = ceil(len(labels) / columns)
        lines = (
            Text(at // rows * LEAF_WIDTH / columns + indent + 2, at % rows * ROW + 11, text, 9, color=GREY)
            for at, text in enumerate(texts)
        )
        figures[f"{name}{start}"] = Figure(LEAF_WIDTH, rows * ROW, [_ruled(labels, columns, indent), *lines])
    return figures


def reveal_book(rolled: Rolled, booklet: Booklet) -> list[Leaf]:
    """An entry past a block's first find is never read, and holds its own die like any other."""
    blocks = list(zip(rolled.blocks, rolled.lookup.cards, rolled.lookup.entries, strict=True))
    filed = sorted(
        (number, _entry(face, card))
        for block, card, numbers in blocks
        for number, face in zip(numbers, block.checks, strict=False)
    )
    checks = _figures("checks", [(str(number), text) for number, text in filed], _SHUFFLED, 30)
    late = _figures(
        "late", [(f"Block {block.number}", _entry(1, card)) for block, card, _ in blocks], _SHUFFLED, 30
    )
    return booklet.leaves(
        "reveal book", "gauntlet/reveal", checks | late, checks=checks, late=late, rules=tables()
    )


def checks_in_order(rolled: Rolled) -> list[str]:
    """Each gang's checks up to its find, one gang after another: the same run as one die rolled again and again."""
    read: list[str] = []
    spare: list[str] = []
    for block, card in zip(rolled.blocks, rolled.lookup.cards, strict=True):
        found = next(check for check, face in enumerate(block.checks, 1) if finds_bikers(face))
        read += [_entry(face, card) for face in block.checks[:found]]
        spare += [_entry(face, card) for face in block.checks[found:]]
    # Nobody reads past the last gang. The padding keeps the list's length from telling anything.
    return (read + spare)[: len(rolled.blocks) * tables().printed_checks]


def _road_entry(road: Road) -> str:
    counts = Counter(piece.kind for piece in road.pieces)
    return ", ".join(f"{kind} {counts[kind]}" for kind in get_args(PieceKind))


def lists_in_order(rolled: Rolled, booklet: Booklet) -> list[Leaf]:
    def listed(name: str, texts: Sequence[str]) -> dict[str, Figure]:
        return _figures(name, [(str(number), text) for number, text in enumerate(texts, 1)], _IN_ORDER, 40)

    roads = listed("roads", [_road_entry(road) for road in rolled.roads])
    checks = listed("checks", checks_in_order(rolled))
    context = {"roads": roads, "checks": checks, "rules": tables()}
    return booklet.leaves("road and block results", "gauntlet/in_order", roads | checks, **context)
