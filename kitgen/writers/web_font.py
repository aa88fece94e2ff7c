"""A font and some characters in, a CSS rule that holds just those letters out."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO

from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

from kitgen.drawing.fonts import printable
from kitgen.drawing.shapes import Font
from kitgen.writers.pdf import USUAL_CHARACTERS, font_subset

FAMILIES: dict[Font, tuple[str, int]] = {
    "regular": ("Fira Sans Condensed", 400),
    "bold": ("Fira Sans Condensed", 700),
    "display": ("Russo One", 400),
}


@lru_cache(maxsize=16)
def _font_face(font: Font, unusual: frozenset[str]) -> str:
    wanted = {*USUAL_CHARACTERS, *unusual}
    codes = sorted(ord(char) for char in wanted if printable(char, font) == (char, font, ""))
    # reportlab cuts a font down far faster than fontTools, but numbers its letters for a PDF.
    face = TTFont(BytesIO(font_subset(font, codes)), recalcTimestamp=False, recalcBBoxes=False)
    by_position = face["cmap"].tables[0].cmap
    by_unicode = CmapSubtable.newSubtable(4)
    by_unicode.platformID, by_unicode.platEncID, by_unicode.language = 3, 1, 0
    by_unicode.cmap = {code: by_position[position] for position, code in enumerate(codes)}
    face["cmap"].tables = [by_unicode]
    face.flavor = "woff"
    face.save(packed := BytesIO())
    family, weight = FAMILIES[font]
    source = f"url(data:font/woff;base64,{b64encode(packed.getvalue()).decode()})"
    return f"@font-face{{font-family:'{family}';font-weight:{weight};src:{source}}}"


def font_face(font: Font, characters: set[str]) -> str:
    return _font_face(font, frozenset(characters.difference(USUAL_CHARACTERS)))
