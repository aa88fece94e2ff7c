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
        # It is slow to import, and most commands print nothing.
        from reportlab.pdfbase.ttfonts import TTFontFile

        self.file = TTFontFile(str(data_path(FONT_FILES[font])))
        # A PDF's text has two bytes for each letter, and glyph 0 is the empty box.
        self.widths: dict[str, float] = {
            chr(code): width / 1000
            for code, width in self.file.charWidths.items()
            if 32 <= code <= 0xFFFF and self.file.charToGlyph[code]
        }


@cache  # Reading a font takes 8 ms.
def typeface(font: Font) -> Typeface:
    """Read one of our fonts."""
    return Typeface(font)


def printable(text: str, font: Font) -> tuple[str, Font, str]:
    """Work out how a text will print.

    Returns the text with a question mark for each character that we cannot print, the
    font that will print it, and the characters that were replaced.
    """
    if text.isascii() and text.isprintable():
        return text, font, ""
    text = unicodedata.normalize("NFC", text)
    text = re.sub(r"\s", " ", text)
    if typeface(font).widths.keys() >= set(text):
        return text, font, ""
    if font == "display":
        font = "bold"  # It has far more letters.
    known = typeface(font).widths
    missing = "".join(char for char in text if char not in known)
    return "".join(char if char in known else "?" for char in text), font, missing


@lru_cache(maxsize=16384)  # Wrapping measures the same words again and again.
def _width_in_ems(text: str, font: Font) -> float:
    text, font, _ = printable(text, font)
    widths = typeface(font).widths
    # Rounded, since `sum` adds floats differently from Python 3.12 on.
    return round(sum([widths[character] for character in text]), 6)


def missing_characters(text: str) -> str:
    """Find the characters of a text that would print as question marks."""
    _, _, missing = printable(text, "regular")
    return missing


def text_width(text: str, size: float, font: Font = "regular") -> float:
    """Measure one line of text, in points."""
    return _width_in_ems(text, font) * size
