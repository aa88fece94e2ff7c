"""Pages as one picture file each, for `--format svg` and `png`."""

import os
import re
from collections.abc import Sequence

from kitgen.drawing.shapes import INCH
from kitgen.errors import OptionError
from kitgen.printing.frame import Printed
from kitgen.writers import Document

MAX_PIXELS = 170_000_000


def _file_name(page: Printed, suffix: str) -> str:
    words = "-".join(re.findall("[a-z0-9]+", page.title.lower()))
    return f"{page.part}-{page.number:02}-{words[:40]}.{suffix}"


def svg_files(pages: Sequence[Printed]) -> dict[str, Document]:
    """Write each page as an SVG, by its file's name."""
    from kitgen.writers.svg import write_svg

    return {_file_name(page, "svg"): write_svg(page.page) for page in pages}


def png_files(pdf: Document, pages: Sequence[Printed], ppi: int) -> dict[str, Document]:
    """Render each page of a PDF as a PNG, by file name. `pages` describes them."""
    from concurrent.futures import ThreadPoolExecutor

    from kitgen.writers.png import write_png

    areas = [page.page.width * page.page.height for page in pages]
    most_square_inches = max(areas) / INCH**2
    most_pixels = most_square_inches * ppi**2
    if most_pixels > MAX_PIXELS:
        raise OptionError(
            f"The largest image would pass the limit of {MAX_PIXELS:,} pixels. "
            f"Use --ppi {int((MAX_PIXELS / most_square_inches) ** 0.5)} or less.",
            "ppi",
        )

    def image_of(index: int) -> Document:
        return Document(write_png(pdf.content, index, ppi), pdf.missing)

    # zlib compresses without the GIL. All threads together stay within the limit, too.
    threads = min(os.cpu_count() or 1, int(MAX_PIXELS / most_pixels))
    with ThreadPoolExecutor(threads) as pool:
        # A browser has one core for us, and cannot start a thread.
        each = pool.map if threads > 1 else map
        images = list(each(image_of, range(len(pages))))
    names = [_file_name(page, "png") for page in pages]
    return dict(zip(names, images, strict=True))
