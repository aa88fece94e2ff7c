"""Renders a page of a PDF as a PNG image."""

import threading
from io import BytesIO

import pypdfium2

from kitgen.drawing.shapes import INCH

# pdfium is not thread-safe.
_one_at_a_time = threading.Lock()


def write_png(pdf: bytes, index: int, ppi: float) -> bytes:
    """One page, counted from 0. The image states its resolution, so it prints at true size."""
    with _one_at_a_time, pypdfium2.PdfDocument(pdf) as document:
        # pdfium rounds sizes up, so a float's last bit could add a row of pixels.
        image = (
            document[index]
            .render(ppi / INCH * (1 - 1e-9), rev_byteorder=True)
            .to_pil()
            .copy()
        )
    image.save(buffer := BytesIO(), "PNG", dpi=(ppi, ppi), compress_level=2)
    return buffer.getvalue()
