"""Renders a page of a PDF as a PNG image.

The file is put together here, since Pillow has no wheel for the browser.
"""

import struct
import threading
import zlib

import pypdfium2

from kitgen.drawing.shapes import INCH

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_INCHES_PER_METER = 1 / 0.0254
_BITS_PER_CHANNEL = 8
_RGB_COLOR_TYPE = 2
_BYTES_PER_PIXEL = 3
_UNIT_IS_METERS = 1
_UNFILTERED = b"\0"
"""Each row of pixels starts with a byte that names its filter."""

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
        length = _BYTES_PER_PIXEL * bitmap.width
        return [bytes(pixels[start : start + length]) for start in starts]


def write_png(pdf: bytes, index: int, ppi: float) -> bytes:
    """Render one page, counted from 0, as an image that prints at true size."""
    rows = _rows_of_pixels(pdf, index, ppi)
    width = len(rows[0]) // _BYTES_PER_PIXEL
    header = struct.pack(
        ">IIBBxxx", width, len(rows), _BITS_PER_CHANNEL, _RGB_COLOR_TYPE
    )
    per_meter = round(ppi * _INCHES_PER_METER)
    resolution = struct.pack(">IIB", per_meter, per_meter, _UNIT_IS_METERS)
    image = _UNFILTERED + _UNFILTERED.join(rows)
    chunks = [
        _chunk(b"IHDR", header),
        _chunk(b"pHYs", resolution),
        _chunk(b"IDAT", zlib.compress(image, level=2)),
        _chunk(b"IEND", b""),
    ]
    return _SIGNATURE + b"".join(chunks)
