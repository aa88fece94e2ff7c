"""Finishes sheets as pages: numbered, with their footers, and backed if two-sided."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.drawing.colors import GREY, INK
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import INCH, Page, Rect, Shape, Text, place
from kitgen.drawing.text import fit
from kitgen.printing.items import PAGE_WIDTH
from kitgen.printing.low_ink import low_ink
from kitgen.printing.options import PrintOptions
from kitgen.printing.paper import MARGIN, MM, PAPERS, Paper
from kitgen.printing.rulers import INCH_BAR, INCH_BAR_WIDTH, edge_ruler
from kitgen.printing.sheet import Sheet

FOOTER_SIZE = 6.5


class Printed(Struct, frozen=True):
    """A page, and where it belongs. A back has its front's number and sheet."""

    page: Page
    part: str
    number: int
    sheet: Sheet
    is_back: bool = False

    @property
    def title(self) -> str:
        return self.sheet.title

    @property
    def kind(self) -> str:
        return self.sheet.kind


class Section(Struct, frozen=True):
    """Sheets that have the same footer."""

    sheets: Sequence[Sheet]
    part: str = ""
    footer_code: str = ""
    """The kit's code and check words, or the box's mark."""


def _footer(
    paper: Paper, title: str, code: str, folio: str, ruled: bool
) -> list[Shape]:
    y, right = paper.block_height + MARGIN - 2, paper.block_width
    left = INCH_BAR_WIDTH if ruled else 0
    code_right = right - text_width(folio, FOOTER_SIZE, "bold") - 10
    if text_width(code, 6) > code_right - left:
        # A long code matters more than the bar, whose job the ruler down the side does too.
        left, ruled = 0, False
    code_line = fit(
        code_right,
        y,
        code,
        code_right - left,
        FOOTER_SIZE,
        color=GREY,
        anchor="end",
        floor=6,
    )
    room = code_right - text_width(code_line.text, code_line.size) - left - 10
    shapes: list[Shape] = [
        Text(right, y, folio, FOOTER_SIZE, "bold", INK, "end"),
        code_line,
    ]
    if room > 30:
        shapes.append(fit(left, y, title, room, FOOTER_SIZE, "bold", GREY, floor=6))
    return [*shapes, place([INCH_BAR], 0, y)] if ruled else shapes


def _front(
    sheet: Sheet, options: PrintOptions, title: str, code: str, folio: str
) -> tuple[float, float, Shape]:
    paper, shapes = PAPERS[options.paper], list(sheet.shapes)
    if sheet.poster:
        width, height = sheet.poster
        if options.format == "png":
            # A virtual tabletop lines its grid up with the image's corner.
            return width, height, place(shapes, 0, 0)
        block = max(width, PAGE_WIDTH)
        paper = Paper("Poster", block + INCH, height + INCH, block, height)
        side_ruler = place([edge_ruler(height, options.scale, upright=True)], width, 0)
        shapes += [
            Rect(0, 0, width, height, None, GREY, 0.3),
            edge_ruler(width, options.scale),
            side_ruler,
        ]
    x, y = paper.origin
    is_booklet = sheet.kind == "booklet"
    shapes += _footer(paper, title, code, folio, ruled=not is_booklet)
    return (
        paper.width,
        paper.height,
        place(shapes, x + (MARGIN / 2 if is_booklet else 0), y),
    )


def _back(
    sheet: Sheet, options: PrintOptions, code: str, folio: str
) -> tuple[float, float, Shape]:
    paper = PAPERS[options.paper]
    right, down = (offset * MM for offset in options.back_offset)
    title = "" if sheet.back else "Left blank for two-sided printing"
    shapes = [
        place(sheet.back, right, down),
        *_footer(paper, title, code, f"BACK OF {folio}", ruled=False),
    ]
    return paper.width, paper.height, place(shapes, *paper.origin)


def frame(
    sections: Sequence[Section], options: PrintOptions, heading: str
) -> list[Printed]:
    """The pages of one file, numbered from its first sheet to its last. `heading` names the document."""
    pages = []
    sheets = [(section, sheet) for section in sections for sheet in section.sheets]
    for number, (section, sheet) in enumerate(sheets, 1):
        folio = " · ".join(
            filter(None, (section.part.upper(), f"{number} / {len(sheets)}"))
        )
        title = " · ".join(dict.fromkeys(filter(None, (heading, sheet.title))))
        sides = [_front(sheet, options, title, section.footer_code, folio)]
        if options.backs == "duplex":
            sides.append(_back(sheet, options, section.footer_code, folio))
        bookmark = tuple(
            name[:1].upper() + name[1:] for name in (section.part, sheet.title) if name
        )
        for is_back, (width, height, shape) in enumerate(sides):
            page = Page(
                width,
                height,
                [low_ink(shape) if options.ink == "low" else shape],
                bookmark,
            )
            pages.append(Printed(page, section.part, number, sheet, bool(is_back)))
    return pages
