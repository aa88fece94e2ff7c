"""Our three fonts: how wide a text is, and which characters can be printed."""

import re
import unicodedata
from functools import cache, lru_cache

from kitgen.drawing.shapes import Font
from kitgen.reading import data_path

FONT_FILES: dict[Font, str] = {
    "regular": "fonts/FiraSansCondensed-Regular.ttf",
    "bold": "fonts/FiraSansCondensed-Bold.ttf",
    "display": "fonts/RussoOne-Regular.ttf",
}


class Typeface:
    """A font file, and the width in ems of each character that it can print."""

    def __init__(self, font: Font) -> None:
        from reportlab.pdfbase.ttfonts import (
            TTFontFile,
        )  # Slow to import, and most commands print nothing.

        self.file = file = TTFontFile(str(data_path(FONT_FILES[font])))
        self.widths: dict[str, float] = {
            chr(code): width / 1000
            for code, width in file.charWidths.items()
            if 32 <= code <= 0xFFFF and file.charToGlyph[code]
        }


@cache  # Reading a font takes 8 ms.
def typeface(font: Font) -> Typeface:
    return Typeface(font)


def printable(text: str, font: Font) -> tuple[str, Font, str]:
    """The text as it will print, the font that will print it, and the characters that were replaced."""
    if text.isascii() and text.isprintable():
        return text, font, ""
    text = re.sub(r"[^\S ]", " ", unicodedata.normalize("NFC", text))
    if typeface(font).widths.keys() >= set(text):
        return text, font, ""
    # The display font has far fewer letters than the text fonts.
    font = "bold" if font == "display" else font
    known = typeface(font).widths
    missing = "".join(char for char in text if char not in known)
    return "".join(char if char in known else "?" for char in text), font, missing


@lru_cache(maxsize=16384)  # Wrapping measures the same words again and again.
def _width_in_ems(text: str, font: Font) -> float:
    text, font, _ = printable(text, font)
    # Rounded, since `sum` adds floats differently from Python 3.12 on.
    return round(sum(map(typeface(font).widths.__getitem__, text)), 6)


def missing_characters(text: str) -> str:
    """Those that would print as question marks."""
    return printable(text, "regular")[2]


def text_width(text: str, size: float, font: Font = "regular") -> float:
    return _width_in_ems(text, font) * size
