"""Booklet markup in, positioned shapes out.

    <h1> <h2>                     a ruled heading, a small one
    <p>                           prose, with <b> inside; size, color (a palette name), align
    <ul> <ol> <li>                lists; <ol start="4">
    <note title="" color="">      blocks in a framed box
    <stop title="">               blocks in the hazard-striped warning that opens a hidden part
    <columns widths="2 1">        blocks balanced over two columns, or one <col> for each width
    <table cols="1 3 1r" size="" pad="">   shares of the width, with c or r to align; <tr>, <th>, <td>;
                                  <tr rule="no"> joins a row to the next; <td span="2">;
                                  a cell may hold <boxes n="6"/> or a <figure>
    <figure name="" align=""/>    a picture handed to the template, at its own size or shrunk to the width
    <space height=""/> <break/>   a gap, a new page

A table runs over pages and repeats its header; a heading stays with what follows it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from xml.etree.ElementTree import Element, fromstring

from kitgen.drawing import colors
from kitgen.drawing.colors import INK, RED, WHITE, YELLOW
from kitgen.drawing.shapes import Figure, Group, Path, Rect, Shape, Text, circle, place
from kitgen.drawing.text import fit
from kitgen.sheets.slab import PROSE_SIZE, Slab, paginate, rich_text, stacked
from kitgen.sheets.tables import table_slabs
from kitgen.sheets.widgets import rule

Figures = Mapping[str, Figure]

GUTTER = 18.0
TALLEST_COLUMN = 640.0


def slabs(markup: str, width: float, figures: Figures) -> list[Slab]:
    return _blocks(fromstring(f"<page>{markup}</page>"), width, figures)


def _blocks(parent: Iterable[Element], width: float, figures: Figures) -> list[Slab]:
    return [slab for element in parent for slab in _BLOCKS[element.tag](element, width, figures)]


def _color(element: Element, default: str = "ink") -> str:
    color: str = getattr(colors, element.get("color", default).upper())
    return color


def _heading(element: Element, width: float, _: Figures) -> list[Slab]:
    text = " ".join("".join(element.itertext()).split())
    if element.tag == "h2":
        return [Slab(11, [fit(0, 9, text, width, 10.5, "bold", _color(element))], 8, keep=True)]
    shapes: list[Shape] = [
        fit(0, 10, text.upper(), width, 11, "display", _color(element)),
        rule(0, 14.5, width, INK, 0.7),
    ]
    return [Slab(15, shapes, 13, keep=True)]


def _paragraph(element: Element, width: float, _: Figures) -> list[Slab]:
    size = float(element.get("size", PROSE_SIZE))
    text = rich_text(element, width, size, _color(element), element.get("align", "l")[0])
    return [Slab(text.height, text.shapes, 5)]


def _list(element: Element, width: float, _: Figures) -> list[Slab]:
    size = float(element.get("size", PROSE_SIZE))
    numbered = element.tag == "ol"
    indent = 16 if numbered else 10
    items: list[Slab] = []
    for number, item in enumerate(element, int(element.get("start", 1))):
        text = rich_text(item, width - indent, size)
        mark: Shape = circle(3, size * 0.62, 1.6, INK)
        if numbered:
            mark = Text(indent - 5, size * 0.9, str(number), size, "display", anchor="end")
        items.append(Slab(text.height, [mark, place(text.shapes, indent, 0)], 3 if items else 5))
    return items


def _note(element: Element, width: float, figures: Figures) -> list[Slab]:
    color, title = _color(element), element.get("title", "")
    body = stacked(_blocks(element, width - 16, figures), width - 16)
    top = 21 if title else 7
    height = top + body.height + 6
    shapes: list[Shape] = [Rect(0, 0, width, height, None, color, 0.9, 4), place(body.shapes, 8, top)]
    if title:
        shapes += [
            Rect(0, 0, width, 16, color, radius=4),
            fit(8, 11.5, title.upper(), width - 16, 9.5, "display", WHITE),
        ]
    return [Slab(height, shapes, 10)]


def _hazard_stripes(y: float, width: float) -> Group:
    bars = [Path([(x, 12), (x + 12, 0), (x + 24, 0), (x + 12, 12)], INK) for x in range(-12, int(width), 26)]
    return Group([Rect(0, 0, width, 12, YELLOW), *bars], (1, 0, 0, 1, 0, y), (0, 0, width, 12))


def _stop(element: Element, width: float, figures: Figures) -> list[Slab]:
    body = stacked(_blocks(element, width - 48, figures), width - 48)
    height = 58 + body.height + 24
    shapes: list[Shape] = [
        _hazard_stripes(0, width),
        _hazard_stripes(height - 12, width),
        Rect(0, 0, width, height, None, INK, 1),
        fit(width / 2, 46, element.get("title", "Stop").upper(), width - 30, 25, "display", RED, "middle"),
        place(body.shapes, 24, 58),
    ]
    return [Slab(height, shapes, 10)]


def _side_by_side(columns: Sequence[Sequence[Slab]], widths: Sequence[float]) -> Slab:
    stacks = [stacked(column, width) for column, width in zip(columns, widths, strict=False)]
    shapes = [place(stack.shapes, sum(widths[:at]) + GUTTER * at, 0) for at, stack in enumerate(stacks)]
    gap = max((column[0].gap for column in columns if column), default=0)
    return Slab(max(stack.height for stack in stacks), shapes, gap)


def _columns(element: Element, width: float, figures: Figures) -> list[Slab]:
    given = element.findall("col")
    shares = [float(share) for share in element.get("widths", "1 " * (len(given) or 2)).split()]
    widths = [share * (width - GUTTER * (len(shares) - 1)) / sum(shares) for share in shares]
    if given:
        pairs = zip(given, widths, strict=True)
        return [_side_by_side([_blocks(column, room, figures) for column, room in pairs], widths)]
    content, count = _blocks(element, min(widths), figures), len(widths)
    height = min(TALLEST_COLUMN, sum(slab.height for slab in content) / count)
    while len(columns := paginate(content, height)) > count and height < TALLEST_COLUMN:
        height += 4
    return [_side_by_side(columns[start : start + count], widths) for start in range(0, len(columns), count)]


def _figure(element: Element, width: float, figures: Figures) -> list[Slab]:
    figure = figures[element.attrib["name"]]
    scale = min(1, width / figure.width)
    left = (width - figure.width * scale) * {"l": 0, "c": 0.5, "r": 1}[element.get("align", "c")[0]]
    return [Slab(figure.height * scale, [place(figure.shapes, left, 0, scale=scale)], 8)]


_BLOCKS: dict[str, Callable[[Element, float, Figures], list[Slab]]] = {
    "h1": _heading,
    "h2": _heading,
    "p": _paragraph,
    "ul": _list,
    "ol": _list,
    "note": _note,
    "stop": _stop,
    "columns": _columns,
    "table": table_slabs,
    "figure": _figure,
    "space": lambda element, *_: [Slab(float(element.get("height", 8)), [])],
    "break": lambda *_: [Slab(0, [], new_page=True)],
}
