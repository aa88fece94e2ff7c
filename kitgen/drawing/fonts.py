"""Our three fonts: how wide a text is, and which characters can be printed."""

import unicodedata
from functools import cache, lru_cache

from reportlab.pdfbase.ttfonts import TTFont

from kitgen.drawing.shapes import Font
from kitgen.reading import data_path

FONT_FILES: dict[Font, str] = {
    "regular": "fonts/FiraSansCondensed-Regular.ttf",
    "bold": "fonts/FiraSansCondensed-Bold.ttf",
    "display": "fonts/RussoOne-Regular.ttf",
}
REPLACEMENT = "?"


@cache
def typeface(font: Font) -> TTFont:
    return TTFont(f"kitgen-{font}", str(data_path(FONT_FILES[font])), shapable=False)


@cache
def _widths(font: Font) -> dict[str, float]:
    face = typeface(font).face
    glyphs = face.charToGlyph
    return {chr(code): width / 1000 for code, width in face.charWidths.items() if code >= 32 and glyphs[code]}


@lru_cache(maxsize=8192)
def printable(text: str, font: Font) -> tuple[str, Font, str]:
    """The text as it will print, the font that will print it, and the characters that were replaced."""
    if text.isascii() and text.isprintable():
        return text, font, ""
    text = "".join(" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    # The display font has far fewer letters than the text fonts.
    if font == "display" and not _widths(font).keys() >= set(text):
        font = "bold"
    known = _widths(font)
    missing = "".join(char for char in text if char not in known)
    return "".join(char if char in known else REPLACEMENT for char in text), font, missing


@lru_cache(maxsize=16384)
def _unit_width(text: str, font: Font) -> float:
    text, font, _ = printable(text, font)
    # Rounded, since `sum` adds floats differently from Python 3.12 on.
    return round(sum(map(_widths(font).__getitem__, text)), 6)


def text_width(text: str, size: float, font: Font = "regular") -> float:
    return _unit_width(text, font) * size
