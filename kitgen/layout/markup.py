"""Turns the markup that prose templates are written in into boxes.

<h1 aside="">, <h2>    A ruled heading, and a small one.
<p style="" align="">  Prose, in a text style of the theme such as lead or note.
<b>, <ours/>           Inside text: bold, and the mark for what is ours. The mark
                       can have words of its own: <ours>house</ours>.
<ul>, <ol start="">    Lists of <li>, which also take a style.
<note title="">        Blocks in a framed box.
<stop title="">        Blocks in the striped warning over secrets.
<columns widths="2 1"> One <col> for each width. With no <col>, the blocks are
                       balanced over two columns. A gap is one of the theme's.
<table cols="* 3 1r">  Columns as `Table` takes them, a style, and <tr> of <th> or <td>.
                       Also bold="last" for the last column, <tr joined="yes">
                       and <td span="2">.
<box name=""/>         A box handed to the template, as a block or alone in a cell.
<ticks n="6"/>         Boxes to tick, as a block or alone in a cell.
<grow>                 Blocks, or just room, that fill the page.

Headings, prose and notes take a color, which is a name from the palette.
"""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias, cast
from xml.etree.ElementTree import Element, fromstring

from kitgen.drawing import colors
from kitgen.layout import theme
from kitgen.layout.box import Align, Box
from kitgen.layout.containers import Grow, Newspaper, Stack, columns
from kitgen.layout.elements import Heading, listing, note, warning
from kitgen.layout.marks import Ticks
from kitgen.layout.table import Across, Cell, Table, TableRow
from kitgen.layout.templates import render
from kitgen.layout.text import Paragraph, Span, ours_mark
from kitgen.layout.theme import TableStyle, TextStyle

Boxes: TypeAlias = Mapping[str, Box]

_SPACES = re.compile(r"[ \t\n]+")


def _color(element: Element) -> str:
    color: str = getattr(colors, element.get("color", "ink").upper())
    return color


def _text_style(element: Element) -> TextStyle:
    style: TextStyle = getattr(theme, element.get("style", "prose").upper())
    if "color" in element.attrib:
        return style.colored(_color(element))
    return style


def _single_spaced(text: str | None) -> str:
    return _SPACES.sub(" ", text or "")


def _paragraph(element: Element, style: TextStyle) -> Paragraph:
    parts: list[str | Span] = [_single_spaced(element.text).lstrip()]
    for child in element:
        if child.tag not in ("b", "ours") or len(child):
            raise ValueError(f"<{child.tag}> in text must be a plain <b> or <ours>")
        text = _single_spaced(child.text)
        if child.tag == "ours":
            parts.append(ours_mark(style, text or "ours"))
        else:
            parts.append(Span(text, style.bold))
        parts.append(_single_spaced(child.tail))
    parts[-1] = str(parts[-1]).rstrip()
    return Paragraph(parts, style, cast(Align, element.get("align", "left")))


def _cell(cell: Element, style: TextStyle, boxes: Boxes) -> Cell:
    if len(cell) and cell[0].tag in ("box", "ticks"):
        content = _box(cell[0], boxes)
    else:
        content = _paragraph(cell, style)
    if "span" in cell.attrib:
        return Across(content, int(cell.attrib["span"]))
    return content


def _table(element: Element, boxes: Boxes) -> Table:
    style: TableStyle = theme.TABLE
    if "style" in element.attrib:
        style = getattr(theme, f"{element.attrib['style']}_table".upper())
    header = [_cell(cell, style.head, boxes) for cell in element.findall("tr/th")]
    last_style = style.text.bold if element.get("bold") == "last" else style.text
    rows = []
    for row in element.findall("tr[td]"):
        cells = [_cell(cell, style.text, boxes) for cell in row[:-1]]
        cells.append(_cell(row[-1], last_style, boxes))
        rows.append(TableRow(cells, joined=row.get("joined") == "yes"))
    return Table(element.attrib["cols"], rows, header, style)


def _columns(element: Element, boxes: Boxes) -> Box:
    given = element.findall("col")
    if not given:
        return Newspaper(_stack(element, boxes))
    shares = [float(share) for share in element.get("widths", "").split()]
    gap: float = getattr(theme, element.get("gap", "gutter").upper())
    return columns([_stack(column, boxes) for column in given], shares, gap)


def _heading(element: Element, boxes: Boxes) -> Box:
    text = " ".join("".join(element.itertext()).split())
    aside = element.get("aside", "")
    return Heading(text, aside, _color(element), minor=element.tag == "h2")


def _prose(element: Element, boxes: Boxes) -> Box:
    return _paragraph(element, _text_style(element))


def _list(element: Element, boxes: Boxes) -> Box:
    items = [_paragraph(item, _text_style(element)) for item in element]
    if element.tag == "ul":
        return listing(items)
    return listing(items, int(element.get("start", 1)))


def _note(element: Element, boxes: Boxes) -> Box:
    return note(element.get("title", ""), _stack(element, boxes), _color(element))


def _stop(element: Element, boxes: Boxes) -> Box:
    body = _stack(element, boxes) if len(element) else None
    return warning(element.get("title", "Stop"), body)


def _named_box(element: Element, boxes: Boxes) -> Box:
    return boxes[element.attrib["name"]]


def _ticks(element: Element, boxes: Boxes) -> Box:
    return Ticks(int(element.attrib["n"]), theme.LARGE_TICK)


def _grow(element: Element, boxes: Boxes) -> Box:
    return Grow(_stack(element, boxes)) if len(element) else Grow()


_BUILDERS = {
    "h1": _heading,
    "h2": _heading,
    "p": _prose,
    "ul": _list,
    "ol": _list,
    "note": _note,
    "stop": _stop,
    "columns": _columns,
    "table": _table,
    "box": _named_box,
    "ticks": _ticks,
    "grow": _grow,
}


def _box(element: Element, boxes: Boxes) -> Box:
    if element.tag not in _BUILDERS:
        raise ValueError(f"<{element.tag}> is not part of the markup")
    return _BUILDERS[element.tag](element, boxes)


def _stack(parent: Element, boxes: Boxes) -> Stack:
    for loose in (parent.text, *(element.tail for element in parent)):
        if loose and loose.strip():
            raise ValueError(f"{loose.strip()!r} must stand in a block, such as <p>")
    children = [_box(element, boxes) for element in parent]
    return Stack(children, theme.SMALL + theme.HAIR)


def from_markup(markup: str, boxes: Mapping[str, Box] = {}) -> Stack:
    """Read markup. `boxes` holds what its <box> elements name."""
    return _stack(fromstring(f"<page>{markup}</page>"), boxes)


def from_template(
    template: str, boxes: Mapping[str, Box] = {}, **context: Any
) -> Stack:
    """Fill in and read a template, named by its path without the `.xml.j2`."""
    return from_markup(render(template, **context), boxes)
