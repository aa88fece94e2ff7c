"""The markup that prose templates are written in, and the boxes that it stands for.

<h1 aside=""> <h2>            a ruled heading, a small one; color is a name from the palette
<p style="" color="" align="">   prose; style is a text style of the theme, such as lead or note
<b> <ours/>                   inside text: bold, and the mark for what is ours (<ours>house</ours>)
<ul> <ol start=""> <li>       lists, which also take a style
<note title="" color="">      blocks in a framed box
<stop title="">               blocks in the striped warning over secrets
<columns widths="2 1">        one <col> for each width or, with no <col>, blocks balanced over two
<table cols="* 3 1r" style="">   as `Table` takes them; <tr joined="yes">, <th>, <td span="2">
<box name=""/>                a box handed to the template, as a block or alone in a cell
<ticks n="6"/>                boxes to tick, likewise
<grow>                        blocks, or just room, that fill the page
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, cast
from xml.etree.ElementTree import Element, fromstring

from kitgen.drawing import colors
from kitgen.layout import theme
from kitgen.layout.box import Align, Box
from kitgen.layout.containers import Grow, Newspaper, Space, Stack, columns
from kitgen.layout.elements import Heading, listing, note, warning
from kitgen.layout.marks import Ticks
from kitgen.layout.table import Across, Cell, Table, TableRow
from kitgen.layout.templates import render
from kitgen.layout.text import Paragraph, Span
from kitgen.layout.theme import TableStyle, TextStyle

_SPACES = re.compile(r"[ \t\n]+")


def _color(element: Element) -> str:
    color: str = getattr(colors, element.get("color", "ink").upper())
    return color


def _text_style(element: Element) -> TextStyle:
    style: TextStyle = getattr(theme, element.get("style", "prose").upper())
    return style.colored(_color(element)) if element.get("color") else style


def _paragraph(element: Element, style: TextStyle, align: str = "left") -> Paragraph:
    parts: list[str | Span] = [_SPACES.sub(" ", element.text or "").lstrip()]
    for child in element:
        text = _SPACES.sub(" ", child.text or "")
        if child.tag == "ours":
            parts.append(Span(f"({text or 'ours'})", style.bold.colored(colors.GREEN)))
        else:
            parts.append(Span(text, style.bold))
        parts.append(_SPACES.sub(" ", child.tail or ""))
    parts[-1] = str(parts[-1]).rstrip()
    return Paragraph(parts, style, cast(Align, element.get("align", align)))


def _cell(cell: Element, style: TextStyle, boxes: Mapping[str, Box]) -> Cell:
    holds_box = len(cell) and cell[0].tag in ("box", "ticks")
    content = _box(cell[0], boxes) if holds_box else _paragraph(cell, style)
    return Across(content, int(span)) if (span := cell.get("span")) else content


def _table(element: Element, boxes: Mapping[str, Box]) -> Table:
    style: TableStyle = getattr(
        theme, f"{element.get('style', '')}_table".strip("_").upper()
    )
    header = [_cell(cell, style.head, boxes) for cell in element.findall("tr/th")]
    rows = [
        TableRow(
            [_cell(cell, style.text, boxes) for cell in row],
            joined=bool(row.get("joined")),
        )
        for row in element
        if row[0].tag == "td"
    ]
    return Table(element.attrib["cols"], rows, header, style)


def _columns(element: Element, boxes: Mapping[str, Box]) -> Box:
    if not (given := element.findall("col")):
        return Newspaper(_stack(element, boxes))
    shares = [float(share) for share in element.get("widths", "").split()]
    return columns([_stack(column, boxes) for column in given], shares)


def _box(element: Element, boxes: Mapping[str, Box]) -> Box:
    match element.tag:
        case "h1" | "h2":
            text = " ".join("".join(element.itertext()).split())
            return Heading(
                text,
                element.get("aside", ""),
                _color(element),
                minor=element.tag == "h2",
            )
        case "p":
            return _paragraph(element, _text_style(element))
        case "ul" | "ol":
            items = [_paragraph(item, _text_style(element)) for item in element]
            return listing(
                items, int(element.get("start", 1)) if element.tag == "ol" else None
            )
        case "note":
            return note(
                element.get("title", ""), _stack(element, boxes), _color(element)
            )
        case "stop":
            return warning(
                element.get("title", "Stop"),
                _stack(element, boxes) if len(element) else None,
            )
        case "columns":
            return _columns(element, boxes)
        case "table":
            return _table(element, boxes)
        case "box":
            return boxes[element.attrib["name"]]
        case "ticks":
            return Ticks(int(element.attrib["n"]), theme.LARGE_TICK)
        case "grow":
            return Grow(_stack(element, boxes) if len(element) else Space())
    raise ValueError(f"<{element.tag}> is not part of the markup")


def _stack(elements: Iterable[Element], boxes: Mapping[str, Box]) -> Stack:
    return Stack(
        [_box(element, boxes) for element in elements], theme.SMALL + theme.HAIR
    )


def from_markup(markup: str, boxes: Mapping[str, Box] = {}) -> Stack:
    return _stack(fromstring(f"<page>{markup}</page>"), boxes)


def from_template(
    template: str, boxes: Mapping[str, Box] = {}, **context: Any
) -> Stack:
    """`template` is a path under `templates/`, without its `.xml.j2`."""
    return from_markup(render(template, **context), boxes)
