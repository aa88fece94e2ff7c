"""A booklet's <table> in, one slab for each row out."""

from collections.abc import Mapping
from itertools import accumulate
from xml.etree.ElementTree import Element

from kitgen.drawing.colors import GREY, INK, RULE
from kitgen.drawing.shapes import Figure, Shape, place
from kitgen.sheets.slab import Slab, rich_text
from kitgen.sheets.widgets import rule, tick_boxes

CELL_INSET = 2.5


def _cell(cell: Element, width: float, size: float, align: str, figures: Mapping[str, Figure]) -> Figure:
    if not len(cell) or cell[0].tag == "b":
        if cell.tag == "th":
            return rich_text(cell, width, size, GREY, align, "bold")
        return rich_text(cell, width, size, INK, align)
    if cell[0].tag == "boxes":
        count, room = int(cell[0].attrib["n"]), max(1, int(width // 9.3))
        figure = tick_boxes(count, room if count <= room or room < 5 else room - room % 5, 9)
    else:
        figure = figures[cell[0].attrib["name"]]
    left = (width - figure.width) * {"l": 0, "c": 0.5, "r": 1}[align]
    top = max(0, (size * 1.25 - figure.height) / 2)
    return Figure(width, figure.height + 2 * top, [place(figure.shapes, left, top)])


def table_slabs(table: Element, width: float, figures: Mapping[str, Figure]) -> list[Slab]:
    size, pad = float(table.get("size", 9)), float(table.get("pad", 2))
    columns = table.attrib["cols"].split()
    shares = [float(column.rstrip("lcr")) for column in columns]
    edges = [share * width / sum(shares) for share in accumulate(shares, initial=0)]
    aligns = [column[-1] if column[-1] in "cr" else "l" for column in columns]
    rows: list[Slab] = []
    header = None
    for row in table:
        shapes: list[Shape] = []
        height, column = 0.0, 0
        for cell in row:
            end = column + int(cell.get("span", 1))
            room = round(edges[end] - edges[column] - 2 * CELL_INSET, 2)
            content = _cell(cell, room, size, aligns[column], figures)
            shapes.append(place(content.shapes, edges[column] + CELL_INSET, pad))
            height, column = max(height, content.height + 2 * pad), end
        heads = all(cell.tag == "th" for cell in row)
        joined = row.get("rule") == "no"
        if not joined:
            shapes.append(rule(0, height, width, GREY if heads else RULE, 0.6 if heads else 0.4))
        rows.append(Slab(height, shapes, 0 if rows else 4, heads or joined, None if heads else header))
        if heads:
            header = rows[-1]
    return rows
