"""Traces our fonts' letters as SVG outlines."""

import threading
from functools import cache
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from kitgen.drawing.fonts import FONT_FILES, typeface
from kitgen.drawing.shapes import Font
from kitgen.reading import data_path

EM = 1000
"""The size of all three fonts, in the units of their outlines."""

# fontTools unpacks a glyph in place when it is first used.
_one_at_a_time = threading.Lock()


@cache  # Opening a font takes as long as writing several pages.
def _glyphs(font: Font) -> Any:
    file = TTFont(data_path(FONT_FILES[font]))
    # Numbers will do for the glyphs' names, whose table is slow to read.
    file.setGlyphOrder([str(number) for number in range(file["maxp"].numGlyphs)])
    return file.getGlyphSet()


@cache  # Every page needs much the same letters, which take 30 ms to trace.
def letter_outline(font: Font, character: str) -> str:
    """Trace one letter as the data of an SVG path, with y running up."""
    glyph_number = typeface(font).file.charToGlyph[ord(character)]
    with _one_at_a_time:
        glyphs = _glyphs(font)
        pen = SVGPathPen(glyphs, "{:g}".format)
        glyphs[str(glyph_number)].draw(pen)
    outline: str = pen.getCommands()
    return outline
