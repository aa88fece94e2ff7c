"""Compares a card with its reference picture.

`KITGEN_REDRAW=1 pytest` renews the pictures. Look at them afterwards.
"""

import os
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageFilter

from kitgen.drawing.shapes import Page, place
from kitgen.layout.box import drawn
from kitgen.writers.pdf import write_pdf

PICTURES = Path(__file__).parent / "pictures"
PIXELS_A_POINT, EDGE = 2, 2


def picture_of(box, width):
    figure = drawn(box, width)
    page = Page(
        width + 2 * EDGE, figure.height + 2 * EDGE, [place(figure.shapes, EDGE, EDGE)]
    )
    with pdfium.PdfDocument(write_pdf([page], "card").content) as document:
        return document[0].render(PIXELS_A_POINT).to_pil().convert("RGB")


def assert_looks_like(name, box, width):
    """A slight blur forgives another version's smoothing, but not a changed digit."""
    picture, path = picture_of(box, width), PICTURES / f"{name}.png"
    if os.environ.get("KITGEN_REDRAW"):
        picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)
    with Image.open(path) as stored:
        assert stored.size == picture.size, f"{name} has changed size"
        images = [
            image.convert("L").filter(ImageFilter.GaussianBlur(1))
            for image in (stored, picture)
        ]
    assert ImageChops.difference(*images).getextrema()[1] < 48, (
        f"{name} no longer looks like {path.name}"
    )
