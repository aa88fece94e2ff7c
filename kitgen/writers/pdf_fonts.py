"""Embeds our fonts in a PDF, cut down to the letters that it may need."""

import string
import struct
import threading
from functools import lru_cache

from msgspec import Struct

from kitgen.drawing.fonts import typeface
from kitgen.drawing.shapes import Font
from kitgen.writers.pdf_canvas import ObjectCanvas, stream

_USUAL_CHARACTERS = (
    string.ascii_letters
    + string.digits
    + string.punctuation
    + " ½¼¾⅓°×−–—·’‘“”…→←↑↓•±áàãäçéèëíïñóöøúü"
)
"""These are always embedded, so that a font's letters cannot give a secret away."""
_MOST_ENTRIES_PER_BLOCK = 100
"""The most entries that one block of a character map may hold."""

# reportlab reads a font through one cursor, which threads would move under each other.
_one_at_a_time = threading.Lock()


class _Subset(Struct, frozen=True):
    """The parts of a PDF font that depend on which characters it holds."""

    program: bytes
    glyph_map: bytes
    unicode_map: bytes
    widths: str


def _unicode_map(codes: tuple[int, ...]) -> bytes:
    """Write the character map that lets a viewer search and copy the text."""
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange",
    ]
    for start in range(0, len(codes), _MOST_ENTRIES_PER_BLOCK):
        block = codes[start : start + _MOST_ENTRIES_PER_BLOCK]
        lines.append(f"{len(block)} beginbfchar")
        lines += [f"<{code:04X}> <{code:04X}>" for code in block]
        lines.append("endbfchar")
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()


def _glyph_map(font: Font, codes: tuple[int, ...]) -> bytes:
    """List the subset's glyph for each character code, up to the highest."""
    original_glyphs = typeface(font).file.charToGlyph
    # A subset's glyphs are numbered from 1, in the order that they were asked for.
    renumbered: dict[int, int] = {}
    glyphs = [0] * (codes[-1] + 1)
    for code in codes:
        original = original_glyphs[code]
        if original not in renumbered:
            renumbered[original] = len(renumbered) + 1
        glyphs[code] = renumbered[original]
    return struct.pack(f">{len(glyphs)}H", *glyphs)


@lru_cache(maxsize=12)  # Cutting three fonts down takes 7 ms, a fifth of a whole pack.
def _subset(font: Font, codes: tuple[int, ...]) -> _Subset:
    file = typeface(font).file
    with _one_at_a_time:
        program = file.makeSubset(list(codes))
    return _Subset(
        program=stream(program, f"/Length1 {len(program)}"),
        glyph_map=stream(_glyph_map(font, codes)),
        unicode_map=stream(_unicode_map(codes)),
        widths=" ".join(f"{code}[{file.charWidths[code]:g}]" for code in codes),
    )


def embed_font(canvas: ObjectCanvas, font: Font, characters: set[str]) -> str:
    """Add a font that numbers its letters as Unicode does, and return its reference."""
    face = typeface(font)
    held = face.widths.keys() & {*_USUAL_CHARACTERS, *characters}
    subset = _subset(font, tuple(sorted(map(ord, held))))
    file = face.file
    name = f"/KITGEN+{file.name.decode()}"
    box = " ".join(f"{edge:g}" for edge in file.bbox)
    descriptor = canvas.add(
        f"<</Type/FontDescriptor/FontName{name}/Flags 4/FontBBox[{box}]"
        f"/ItalicAngle 0/Ascent {file.ascent:g}/Descent {file.descent:g}"
        f"/CapHeight {file.capHeight:g}/StemV {file.stemV}"
        f"/FontFile2 {canvas.add(subset.program)}>>"
    )
    outlines = canvas.add(
        f"<</Type/Font/Subtype/CIDFontType2/BaseFont{name}"
        f"/FontDescriptor {descriptor}/W[{subset.widths}]"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        f"/CIDToGIDMap {canvas.add(subset.glyph_map)}>>"
    )
    return canvas.add(
        f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H"
        f"/DescendantFonts[{outlines}]/ToUnicode {canvas.add(subset.unicode_map)}>>"
    )
