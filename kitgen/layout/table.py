"""The one table. It runs over pages, and repeats its header on each."""

from collections.abc import Sequence
from itertools import chain
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from kitgen.drawing.colors import GREY, RULE, Color
from kitgen.drawing.shapes import Lines, Rect, Shape
from kitgen.layout.box import Align, Block, Box
from kitgen.layout.containers import Aligned, Wrapper, side_by_side
from kitgen.layout.text import Paragraph, Span
from kitgen.layout.theme import TABLE, TableStyle, TextStyle

Cell: TypeAlias = str | int | Span | Box

_ALIGNS: dict[str, Align] = {"c": "center", "r": "right"}
_MOST_FITTED = 0.8
"""How much of a table its `*` columns may take, if it has others."""


class Across(Wrapper, frozen=True):
    """A cell that spans several columns."""

    columns: int


class TableRow(Struct, frozen=True):
    """A row with a look of its own. A plain sequence of cells does for the others."""

    cells: Sequence[Cell]
    fill: Color | None = None
    joined: bool = False
    """No rule and no page break parts it from the next row."""


class _PlacedCell(Struct, gc=False):
    """A cell's content, its first column, and the column after its last."""

    box: Box
    start: int
    end: int


def _as_box(cell: Cell, style: TextStyle, align: Align) -> Box:
    """Make a box of any kind of cell, aligned as its column asks."""
    if isinstance(cell, Span):
        return Paragraph(cell.text, cell.style, align)
    if not isinstance(cell, Box):
        return Paragraph(str(cell), style, align)
    if align == "left" or isinstance(cell, Across):
        return cell
    if isinstance(cell, Paragraph):
        cell = replace(cell, align=align)
    return Aligned(cell, align)


def _placed(
    cells: Sequence[Cell], style: TextStyle, aligns: Sequence[Align]
) -> list[_PlacedCell]:
    """Give each cell of a row the columns that it covers."""
    placed = []
    start = 0
    for cell in cells:
        end = start + (cell.columns if isinstance(cell, Across) else 1)
        placed.append(_PlacedCell(_as_box(cell, style, aligns[start]), start, end))
        start = end
    return placed


class Table(Box, frozen=True):
    """Cells in ruled rows, under a header if there is one."""

    columns: str
    """A word for each column, as in "* 3 1r".

    A `*` column fits its cells, and a number is a share of the rest of the width.
    A `c` or an `r` after either centers the column or aligns it to the right.
    """
    rows: Sequence[Sequence[Cell] | TableRow]
    header: Sequence[Cell] = ()
    style: TableStyle = TABLE

    def _wanted_widths(
        self, sizes: Sequence[str], rows: Sequence[list[_PlacedCell]]
    ) -> dict[int, float]:
        """Find the width of the widest cell in each `*` column."""
        wanted = {column: 0.0 for column, size in enumerate(sizes) if size == "*"}
        for cell in chain.from_iterable(rows):
            if cell.start in wanted and cell.end == cell.start + 1:
                padded = cell.box.natural_width() + 2 * self.style.pad_x
                wanted[cell.start] = max(wanted[cell.start], padded)
        return wanted

    def _edges(self, width: float, rows: Sequence[list[_PlacedCell]]) -> list[float]:
        """Find where each column starts, and where the last one ends."""
        sizes = [column.rstrip("lcr") for column in self.columns.split()]
        wanted = self._wanted_widths(sizes, rows)
        all_wanted = sum(wanted.values())
        shares = sum(float(size) for size in sizes if size != "*")
        granted = min(all_wanted, width * _MOST_FITTED) if shares else width
        edges = [0.0]
        for column, size in enumerate(sizes):
            if size == "*":
                column_width = wanted[column] * granted / all_wanted
            else:
                column_width = (width - granted) * float(size) / shares
            edges.append(edges[-1] + column_width)
        return edges

    def _row(
        self,
        cells: list[_PlacedCell],
        edges: list[float],
        fill: Color | None,
        rule: Color | None,
    ) -> Block:
        """Lay out one row, with its fill behind it and its rule under it."""
        pad = self.style.pad_x
        width = edges[-1]
        measured = [
            cell.box.measure(edges[cell.end] - edges[cell.start] - 2 * pad)
            for cell in cells
        ]
        lefts = [edges[cell.start] + pad for cell in cells]
        content = side_by_side(measured, lefts, "middle")

        def draw(x: float, y: float, height: float) -> list[Shape]:
            shapes: list[Shape] = []
            if fill:
                # It starts just under the rule of the row above, so as not to hide it.
                shapes.append(Rect(x, y + 0.3, width, height - 0.3, fill))
            if rule:
                shapes.append(
                    Lines([(x, y + height, x + width, y + height)], rule, 0.4)
                )
            return shapes + content.draw(x, y, height)

        return Block(content.height + 2 * self.style.pad_y, draw)

    def blocks(self, width: float) -> list[Block]:
        aligns = [_ALIGNS.get(column[-1], "left") for column in self.columns.split()]
        rows = [
            row if isinstance(row, TableRow) else TableRow(row) for row in self.rows
        ]
        head = _placed(self.header, self.style.head, aligns)
        body = [_placed(row.cells, self.style.text, aligns) for row in rows]
        edges = self._edges(width, [head, *body])
        header = None
        blocks = []
        if head:
            header = self._row(head, edges, None, GREY)
            blocks.append(Block(header.height, header.draw, keep=True))
        for row, cells in zip(rows, body, strict=True):
            block = self._row(cells, edges, row.fill, None if row.joined else RULE)
            block.keep = row.joined
            block.header = header
            blocks.append(block)
        return blocks
