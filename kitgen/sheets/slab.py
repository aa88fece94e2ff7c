"""Slabs, the unbreakable slices of a booklet: set from text, stacked, and dealt into pages."""

import re
from collections.abc import Sequence
from functools import lru_cache
from xml.etree.ElementTree import Element

from msgspec import Struct

from kitgen.drawing.colors import INK, Color
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Art, Figure, Font, Shape, Text, place
from kitgen.drawing.text import Run, wrap_runs

PROSE_SIZE = 9.5
PROSE_LEADING = 1.25

_SPACES = re.compile(r"[ \t\n]+")


class Slab(Struct, frozen=True):
    height: float
    shapes: Sequence[Shape]
    gap: float = 0
    """Room above it, unless it tops a page."""
    keep: bool = False
    """It stays on the page of the next slab."""
    header: "Slab | None" = None
    """Repeated above it when it tops a page."""
    new_page: bool = False


def rich_text(
    element: Element, width: float, size: float, color: Color = INK, align: str = "l", font: Font = "regular"
) -> Figure:
    """An element's text, with its <b> children in bold, wrapped to the width."""
    runs: list[Run] = [(element.text or "", font)]
    for child in element:
        runs += [(child.text or "", "bold"), (child.tail or "", font)]
    return _set_runs(tuple(runs), width, size, color, align)


@lru_cache(maxsize=4096)
def _set_runs(runs: tuple[Run, ...], width: float, size: float, color: Color, align: str) -> Figure:
    lines = wrap_runs(tuple((_SPACES.sub(" ", text), font) for text, font in runs), width, size)
    shapes = []
    for index, line in enumerate(lines):
        lengths = [text_width(text, size, font) for text, font in line]
        x = (width - sum(lengths)) * {"l": 0, "c": 0.5, "r": 1}[align]
        for (text, font), length in zip(line, lengths, strict=True):
            shapes.append(Text(x, size * (0.9 + index * PROSE_LEADING), text, size, font, color))
            x += length
    return Figure(width, max(1, len(lines)) * size * PROSE_LEADING, [Art(shapes)])


def stacked(slabs: Sequence[Slab], width: float) -> Figure:
    shapes: list[Shape] = []
    y = 0.0
    for slab in slabs:
        y += slab.gap if shapes else 0
        shapes.append(place(slab.shapes, 0, y))
        y += slab.height
    return Figure(width, y, shapes)


def paginate(slabs: Sequence[Slab], height: float) -> list[list[Slab]]:
    pages: list[list[Slab]] = [[]]
    used = 0.0
    bound: list[Slab] = []
    for index, slab in enumerate(slabs):
        bound.append(slab)
        if slab.keep and index + 1 < len(slabs):
            continue
        needed = sum(each.gap + each.height for each in bound)
        if pages[-1] and (slab.new_page or used + needed > height):
            header = bound[0].header
            pages.append([header] if header else [])
            used = header.height if header else 0
        if not slab.new_page:
            used += needed - (0 if pages[-1] else bound[0].gap)
            pages[-1] += bound
        bound = []
    return [page for page in pages if page]
