"""All that we use of reportlab's insides, for which pyproject.toml caps its version.

Its public calls would register our fonts for the whole process, encode pages as
`rl_config` says, write character maps that Ghostscript drops, and spend 0.1 ms on each
link.
"""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas


class _Source(pdfdoc.PDFObject):
    """An object that is already in PDF syntax."""

    def __init__(self, source: bytes) -> None:
        self.source = source

    def format(self, document: object) -> bytes:
        return self.source


def stream(content: bytes, entries: str = "") -> bytes:
    """Compress content into a stream object, with any further dictionary entries."""
    packed = zlib.compress(content, 1)
    head = f"<</Filter/FlateDecode/Length {len(packed)}{entries}>>\nstream\n"
    return head.encode() + packed + b"\nendstream"


class ObjectCanvas(Canvas):
    """A canvas that takes objects in PDF syntax."""

    _doc: Any

    def _make_preamble(self) -> None:
        """Start pages with nothing. reportlab would name Helvetica, unembedded."""
        self._preamble = ""

    def _last_reference(self) -> str:
        return f"{self._doc.objectcounter} 0 R"

    def add(self, source: str | bytes) -> str:
        """Add an object, and return the reference by which others can name it."""
        if isinstance(source, str):
            source = source.encode()
        self._doc.Reference(_Source(source))
        return self._last_reference()

    def identify_by(self, streams: Iterable[bytes]) -> None:
        """Make the file's ID, by which a viewer remembers it, follow its content."""
        checksums = [zlib.crc32(content) for content in streams]
        self._doc.updateSignature(str(checksums))

    def end_page(self) -> str:
        """Add an empty page, and return its reference."""
        self.showPage()
        return self._last_reference()

    def fill_page(
        self, index: int, contents: Sequence[str], resources: str, links: Sequence[str]
    ) -> None:
        """Give an empty page its streams, fonts and links, all by their references."""
        document = self._doc
        page = document.Pages.pages[index]
        parent = document.Reference(document.Pages).format(document).decode()
        annotations = f"/Annots[{' '.join(links)}]" if links else ""
        source = (
            f"<</Type/Page/Parent {parent}"
            f"/MediaBox[0 0 {page.pagewidth:.7g} {page.pageheight:.7g}]"
            f"/Resources {resources}/Contents[{' '.join(contents)}]{annotations}>>"
        )
        # It takes the place of reportlab's own dictionary, which is slow to format.
        page.format = _Source(source.encode()).format
