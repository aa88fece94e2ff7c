"""Embeds our fonts in a PDF, cut down to the letters that it may need."""

import string
import struct
import threading
from functools import lru_cache

from kitgen.drawing.fonts import typeface
from kitgen.drawing.shapes import Font
from kitgen.writers.pdf_canvas import ObjectCanvas, stream

# Always embedded, so that a font says nothing of the rolls, and most files need the same subset.
USUAL_CHARACTERS = (
    string.ascii_letters
    + string.digits
    + string.punctuation
    + " ½¼¾⅓°×−–—·’‘“”…→←↑↓•±áàãäçéèëíïñóöøúü"
)
MAP_BLOCK = 100
"""The most entries that one block of a character map may hold."""

# reportlab reads a font through one cursor, which threads would move under each other.
_one_at_a_time = threading.Lock()


def _unicode_map(codes: tuple[int, ...]) -> bytes:
    """What lets a viewer search and copy the text."""
    blocks = [
        codes[start : start + MAP_BLOCK] for start in range(0, len(codes), MAP_BLOCK)
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange",
    ]
    for block in blocks:
        lines += [
            f"{len(block)} beginbfchar",
            *(f"<{code:04X}> <{code:04X}>" for code in block),
            "endbfchar",
        ]
    return "\n".join(
        [*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"]
    ).encode()


@lru_cache(maxsize=12)  # Cutting three fonts down takes 7 ms, a fifth of a whole pack.
def _subset(font: Font, codes: tuple[int, ...]) -> tuple[bytes, bytes, bytes, str]:
    """The font program, the glyph of each code, the character map and the widths."""
    file = typeface(font).file
    with _one_at_a_time:
        program = file.makeSubset(list(codes))
    numbers: dict[
        int, int
    ] = {}  # A subset's glyphs are numbered from 1, in the order asked for.
    glyphs = [0] * (codes[-1] + 1)
    for code in codes:
        glyphs[code] = numbers.setdefault(file.charToGlyph[code], len(numbers) + 1)
    return (
        stream(program, f"/Length1 {len(program)}"),
        stream(struct.pack(f">{len(glyphs)}H", *glyphs)),
        stream(_unicode_map(codes)),
        " ".join(f"{code}[{file.charWidths[code]:g}]" for code in codes),
    )


def embed_font(canvas: ObjectCanvas, font: Font, characters: set[str]) -> str:
    """Add a font that numbers its letters by their Unicode values, and return its reference."""
    face = typeface(font)
    codes = tuple(
        sorted(map(ord, face.widths.keys() & {*USUAL_CHARACTERS, *characters}))
    )
    program, glyphs, unicode_map, widths = _subset(font, codes)
    file, name = face.file, f"/KITGEN+{face.file.name.decode()}"
    descriptor = canvas.add(
        f"<</Type/FontDescriptor/FontName{name}/Flags 4/FontBBox[{' '.join(f'{n:g}' for n in file.bbox)}]"
        f"/ItalicAngle 0/Ascent {file.ascent:g}/Descent {file.descent:g}/CapHeight {file.capHeight:g}"
        f"/StemV {file.stemV}/FontFile2 {canvas.add(program)}>>"
    )
    outlines = canvas.add(
        f"<</Type/Font/Subtype/CIDFontType2/BaseFont{name}/FontDescriptor {descriptor}/W[{widths}]"
        f"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        f"/CIDToGIDMap {canvas.add(glyphs)}>>"
    )
    return canvas.add(
        f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H"
        f"/DescendantFonts[{outlines}]/ToUnicode {canvas.add(unicode_map)}>>"
    )
