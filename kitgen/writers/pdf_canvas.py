"""All that we use of reportlab's insides. pyproject.toml caps its version for this file's sake.

Its public calls would register our fonts for the whole process, encode pages as `rl_config` says,
write character maps that Ghostscript drops, and spend 0.1 ms on each link.
"""

import zlib
from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas


class _Source(pdfdoc.PDFObject):
    """An object that is already in PDF syntax."""

    def __init__(self, source: bytes) -> None:
        self.source = source

    def format(self, document: object) -> bytes:
        return self.source


def _array(references: Sequence[str]) -> _Source:
    return _Source(f"[{' '.join(references)}]".encode())


def stream(content: bytes, entries: str = "") -> bytes:
    """A compressed stream object, with any further entries for its dictionary."""
    packed = zlib.compress(content, 1)
    return (
        f"<</Filter/FlateDecode/Length {len(packed)}{entries}>>\nstream\n".encode()
        + packed
        + b"\nendstream"
    )


class ObjectCanvas(Canvas):
    """A canvas that takes objects in PDF syntax. Each is named by the reference that `add` returns."""

    _doc: Any

    def _make_preamble(self) -> None:
        """reportlab's own would put Helvetica, which is not embedded, on every page."""
        self._preamble = ""

    def add(self, source: str | bytes) -> str:
        self._doc.Reference(
            _Source(source.encode() if isinstance(source, str) else source)
        )
        return f"{self._doc.objectcounter} 0 R"

    def end_page(self) -> str:
        self.showPage()
        return f"{self._doc.objectcounter} 0 R"

    def fill_page(
        self, index: int, contents: Sequence[str], resources: str, links: Sequence[str]
    ) -> None:
        page = self._doc.Pages.pages[index]
        page.Contents, page.Resources, page.Trans = _array(contents), resources, None
        page.Annots = _array(links) if links else None
