"""Renders a page of a PDF as a PNG image.

The file is put together here, since Pillow has no wheel for the browser.
"""

import struct
import threading
import zlib

import pypdfium2

from kitgen.drawing.shapes import INCH

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_INCHES_A_METER = 1 / 0.0254
_BITS_A_CHANNEL = 8
_RGB = 2
_UNFILTERED = b"\0"

# pdfium is not thread-safe.
_one_at_a_time = threading.Lock()


def _chunk(kind: bytes, content: bytes) -> bytes:
    checksum = zlib.crc32(kind + content)
    return len(content).to_bytes(4) + kind + content + checksum.to_bytes(4)


def _rows_of_pixels(pdf: bytes, index: int, ppi: float) -> list[bytes]:
    """Render one page as rows of red, green and blue bytes."""
    # pdfium rounds sizes up, so a float's last bit could add a row of pixels.
    scale = ppi / INCH * (1 - 1e-9)
    with _one_at_a_time, pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[index].render(scale, rev_byteorder=True)
        pixels = memoryview(bitmap.buffer)
        starts = range(0, len(pixels), bitmap.stride)
        return [bytes(pixels[start : start + 3 * bitmap.width]) for start in starts]


def write_png(pdf: bytes, index: int, ppi: float) -> bytes:
    """Render one page, counted from 0, as an image that prints at true size."""
    rows = _rows_of_pixels(pdf, index, ppi)
    width = len(rows[0]) // 3
    header = struct.pack(">IIBBxxx", width, len(rows), _BITS_A_CHANNEL, _RGB)
    per_meter = round(ppi * _INCHES_A_METER)
    chunks = [
        _chunk(b"IHDR", header),
        _chunk(b"pHYs", struct.pack(">II?", per_meter, per_meter, True)),
        _chunk(b"IDAT", zlib.compress(_UNFILTERED.join([b"", *rows]), level=2)),
        _chunk(b"IEND", b""),
    ]
    return _SIGNATURE + b"".join(chunks)
