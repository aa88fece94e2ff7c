"""Writes a page as a self-contained SVG at true size.

Letters are outlines, since many programs ignore an embedded font. Unseen text on top can be searched.
"""

import threading
from collections.abc import Iterable
from functools import cache
from html import escape
from itertools import accumulate
from typing import Any

import svgwrite
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from kitgen.drawing.bounds import text_left
from kitgen.drawing.colors import WHITE
from kitgen.drawing.fonts import FONT_FILES, printable, typeface
from kitgen.drawing.shapes import (
    INCH,
    Art,
    Ellipse,
    Font,
    Group,
    Lines,
    Page,
    Path,
    Rect,
    Shape,
    Text,
)
from kitgen.reading import data_path
from kitgen.writers import Document

_FAMILIES: dict[Font, str] = {
    "regular": 'font-family="Fira Sans Condensed"',
    "bold": 'font-family="Fira Sans Condensed" font-weight="700"',
    "display": 'font-family="Russo One"',
}
_STEP = {
    2: "L%.2f %.2f",
    4: "M%.2f %.2f %.2f %.2f",
    6: "C%.2f %.2f %.2f %.2f %.2f %.2f",
}
EM = 1000
"""The size of all three fonts in their own units."""
# fontTools unpacks a glyph in place when it is first used.
_one_at_a_time = threading.Lock()


@cache  # Opening a font takes as long as writing several pages.
def _glyphs(font: Font) -> Any:
    file = TTFont(data_path(FONT_FILES[font]))
    # Numbers will do for the glyphs' names, whose table is slow to read.
    file.setGlyphOrder([str(number) for number in range(file["maxp"].numGlyphs)])
    return file.getGlyphSet()


@cache  # Every page needs much the same letters, which take 30 ms to trace.
def _letter(font: Font, char: str) -> str:
    with _one_at_a_time:
        pen = SVGPathPen(_glyphs(font), "{:g}".format)
        _glyphs(font)[str(typeface(font).file.charToGlyph[ord(char)])].draw(pen)
    return f'<path id="{font[0]}{ord(char)}" d="{pen.getCommands()}"/>'


def _figure(shape: Rect | Ellipse | Path | Lines) -> str:
    style = f'fill="{getattr(shape, "fill", None) or "none"}"'
    if shape.stroke:
        style += f' stroke="{shape.stroke}" stroke-width="{shape.line:g}"'
        if shape.dash:
            style += f' stroke-dasharray="{" ".join(f"{length:g}" for length in shape.dash)}"'
    if isinstance(shape, Rect):
        x, y = min(shape.x, shape.x + shape.width), min(shape.y, shape.y + shape.height)
        width, height = abs(shape.width), abs(shape.height)
        if shape.radius:
            style += f' rx="{min(shape.radius, width / 2, height / 2):g}"'
        return (
            f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" {style}/>'
        )
    if isinstance(shape, Ellipse):
        return f'<ellipse cx="{shape.x:g}" cy="{shape.y:g}" rx="{shape.rx:g}" ry="{shape.ry:g}" {style}/>'
    steps = shape.steps if isinstance(shape, Path) else shape.segments
    outline = "".join([_STEP[len(step)] % step for step in steps])
    closing = "Z" if isinstance(shape, Path) and shape.closed else ""
    return f'<path d="M{outline[1:]}{closing}" {style}/>' if steps else ""


class _Markup:
    """One page's elements as strings, which is ten times as fast as svgwrite's objects."""

    def __init__(self) -> None:
        self.characters: dict[Font, set[str]] = {font: set() for font in _FAMILIES}
        self.missing: set[str] = set()
        self._art_numbers: dict[Art, int] = {}
        self._clips = 0

    def shapes(self, shapes: Iterable[Shape]) -> str:
        elements = []
        for shape in shapes:
            if isinstance(shape, Text):
                elements.append(self._text(shape) if shape.text.strip() else "")
            elif isinstance(shape, Group):
                elements.append(self._group(shape))
            elif isinstance(shape, Art):
                elements.append(self._art(shape))
            elif isinstance(shape, (Rect, Ellipse, Path, Lines)):
                elements.append(_figure(shape))
        return "".join(elements)

    def _art(self, art: Art) -> str:
        """Art without words is written once a page. Words stay where they are read."""
        if art in self._art_numbers:
            return f'<use xlink:href="#art{self._art_numbers[art]}"/>'
        inside = self.shapes(art.shapes)
        if "<text" in inside:
            return inside
        return f'<g id="art{self._art_numbers.setdefault(art, len(self._art_numbers))}">{inside}</g>'

    def _group(self, group: Group) -> str:
        start = '<g transform="matrix({:g} {:g} {:g} {:g} {:g} {:g})"'.format(
            *group.matrix
        )
        if group.clip:
            self._clips += 1
            name, outline = f"clip{self._clips}", _figure(Rect(*group.clip))
            start = f'<clipPath id="{name}">{outline}</clipPath>{start} clip-path="url(#{name})"'
        return f"{start}>{self.shapes(group.shapes)}</g>"

    def _text(self, text: Text) -> str:
        shown, font, missing = printable(text.text.rstrip(), text.font)
        self.characters[font].update(shown.replace(" ", ""))
        self.missing.update(missing)
        starts = [0.0, *accumulate(map(typeface(font).widths.__getitem__, shown))]
        use = f'<use xlink:href="#{font[0]}%d" x="%d"/>'
        letters = [
            use % (ord(char), x * EM + 0.5)
            for char, x in zip(shown, starts, strict=False)
            if char != " "
        ]
        x, y, scale = f"{text_left(text):.2f}", f"{text.y:.2f}", text.size / EM
        return (
            f'<g class="letters" fill="{text.color}" transform="matrix({scale:g} 0 0 {-scale:g} {x} {y})">'
            f'{"".join(letters)}</g><text x="{x}" y="{y}" {_FAMILIES[font]} font-size="{text.size:g}" '
            f'textLength="{starts[-1] * text.size:.2f}" fill="{text.color}" fill-opacity="0">'
            f"{escape(shown)}</text>"
        )


def write_svg(page: Page) -> Document:
    markup = _Markup()
    body = markup.shapes([Rect(0, 0, page.width, page.height, WHITE), *page.shapes])
    letters = "".join(
        _letter(font, char)
        for font in _FAMILIES
        for char in sorted(markup.characters[font])
    )
    size = f"{page.width / INCH:.4f}in", f"{page.height / INCH:.4f}in"
    view = f"0 0 {page.width:g} {page.height:g}"
    drawing = svgwrite.Drawing(
        size=size, viewBox=view, debug=False, stroke_linejoin="round"
    )
    drawing["xml:space"] = "preserve"
    drawing.set_desc(printable(" · ".join(page.bookmark), "regular")[0])
    start = drawing.tostring().removesuffix("</svg>")
    return Document(
        f"{start}<defs>{letters}</defs>{body}</svg>".encode(), frozenset(markup.missing)
    )
