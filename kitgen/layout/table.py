"""The one table. It runs over pages, and repeats its header on each."""

from collections.abc import Sequence
from itertools import accumulate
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


def _as_box(cell: Cell, style: TextStyle, align: Align) -> Box:
    if isinstance(cell, Box):
        if align == "left" or isinstance(cell, Across):
            return cell
        return Aligned(
            replace(cell, align=align) if isinstance(cell, Paragraph) else cell, align
        )
    if isinstance(cell, Span):
        return Paragraph(cell.text, cell.style, align)
    return Paragraph(str(cell), style, align)


class Table(Box, frozen=True):
    columns: str
    """Such as "* 3 1r": `*` fits its cells, a number is a share of the rest, and `c` or `r` aligns."""
    rows: Sequence[Sequence[Cell] | TableRow]
    header: Sequence[Cell] = ()
    style: TableStyle = TABLE

    def _cells(
        self, cells: Sequence[Cell], style: TextStyle, aligns: list[Align]
    ) -> list[tuple[int, int, Box]]:
        """Each with its first column, and the one after its last."""
        found, start = [], 0
        for cell in cells:
            end = start + (cell.columns if isinstance(cell, Across) else 1)
            found.append((start, end, _as_box(cell, style, aligns[start])))
            start = end
        return found

    def _edges(
        self, width: float, rows: Sequence[list[tuple[int, int, Box]]]
    ) -> list[float]:
        sizes = [column.rstrip("lcr") for column in self.columns.split()]
        fitted = {index: 0.0 for index, size in enumerate(sizes) if size == "*"}
        for start, end, box in (cell for row in rows for cell in row) if fitted else ():
            if start in fitted and end == start + 1:
                fitted[start] = max(
                    fitted[start], box.natural_width() + 2 * self.style.pad_x
                )
        shares, wanted = (
            sum(float(size) for size in sizes if size != "*"),
            sum(fitted.values()),
        )
        granted = min(wanted, width * _MOST_FITTED) if shares else width
        widths = (
            fitted[index] * granted / wanted
            if size == "*"
            else (width - granted) * float(size) / shares
            for index, size in enumerate(sizes)
        )
        return list(accumulate(widths, initial=0.0))

    def _row(
        self,
        cells: list[tuple[int, int, Box]],
        edges: list[float],
        fill: Color | None,
        rule: Color | None,
    ) -> Block:
        pad = self.style.pad_x
        content = side_by_side(
            [
                box.measure(edges[end] - edges[start] - 2 * pad)
                for start, end, box in cells
            ],
            [edges[start] + pad for start, _, _ in cells],
            share_above=0.5,
        )

        def draw(x: float, y: float, height: float) -> list[Shape]:
            shapes: list[Shape] = (
                [Rect(x, y + 0.3, edges[-1], height - 0.3, fill)] if fill else []
            )
            if rule:
                shapes.append(
                    Lines([(x, y + height, x + edges[-1], y + height)], rule, 0.4)
                )
            return shapes + content.draw(x, y, height)

        return Block(content.height + 2 * self.style.pad_y, draw)

    def blocks(self, width: float) -> list[Block]:
        aligns = [_ALIGNS.get(column[-1], "left") for column in self.columns.split()]
        rows = [
            row if isinstance(row, TableRow) else TableRow(row) for row in self.rows
        ]
        head = self._cells(self.header, self.style.head, aligns)
        body = [self._cells(row.cells, self.style.text, aligns) for row in rows]
        edges = self._edges(width, [head, *body])
        header = self._row(head, edges, None, GREY) if head else None
        found = []
        for row, cells in zip(rows, body, strict=True):
            block = self._row(cells, edges, row.fill, None if row.joined else RULE)
            block.keep, block.header = row.joined, header
            found.append(block)
        return (
            [Block(header.height, header.draw, keep=True), *found] if header else found
        )
