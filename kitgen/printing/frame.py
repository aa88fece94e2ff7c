"""Finishes sheets as pages: numbered, with their footers, and backed if two-sided."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.drawing.colors import GREY, INK
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import INCH, Figure, Page, Point, Rect, Shape, Text, place
from kitgen.drawing.text import fit
from kitgen.printing.items import PAGE_WIDTH
from kitgen.printing.low_ink import low_ink
from kitgen.printing.options import PrintOptions
from kitgen.printing.paper import MARGIN, MM, PAPERS, Paper
from kitgen.printing.rulers import INCH_BAR, INCH_BAR_WIDTH, edge_ruler
from kitgen.printing.sheet import Sheet

FOOTER_SIZE = 6.5
_SMALLEST_FOOTER_SIZE = 6
_FOOTER_GAP = 10
_LEAST_ROOM_FOR_A_TITLE = 30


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


class SheetRun(Struct, frozen=True):
    """Sheets that follow each other in a file, and have the same footer."""

    sheets: Sequence[Sheet]
    part: str = ""
    footer_code: str = ""
    """The kit's code and check words, or the box's mark."""


class _Footer(Struct, frozen=True):
    """The three texts at the foot of a page, from left to right."""

    title: str
    code: str
    folio: str


def _draw_footer(footer: _Footer, paper: Paper, with_inch_bar: bool) -> list[Shape]:
    """Draw a footer from the right. Its title gets whatever room is left."""
    y = paper.block_height + MARGIN - 2
    right = paper.block_width
    folio = Text(right, y, footer.folio, FOOTER_SIZE, "bold", INK, "end")
    code_right = right - text_width(footer.folio, FOOTER_SIZE, "bold") - _FOOTER_GAP
    floor = _SMALLEST_FOOTER_SIZE
    if text_width(footer.code, floor) > code_right - INCH_BAR_WIDTH:
        # A long code matters more, and the ruler down the side proves the scale too.
        with_inch_bar = False
    left = INCH_BAR_WIDTH if with_inch_bar else 0
    room = code_right - left
    code = fit(
        code_right, y, footer.code, room, FOOTER_SIZE, "regular", GREY, "end", floor
    )
    shapes: list[Shape] = [folio, code]
    room -= text_width(code.text, code.size) + _FOOTER_GAP
    if room > _LEAST_ROOM_FOR_A_TITLE:
        title = fit(left, y, footer.title, room, FOOTER_SIZE, "bold", GREY, floor=floor)
        shapes.append(title)
    if with_inch_bar:
        shapes.append(place([INCH_BAR], 0, y))
    return shapes


def _on_paper(shapes: Sequence[Shape], paper: Paper, indent: float = 0) -> Figure:
    x, y = paper.origin
    return Figure(paper.width, paper.height, [place(shapes, x + indent, y)])


def _poster(
    sheet: Sheet, size: Point, footer: _Footer, options: PrintOptions
) -> Figure:
    width, height = size
    if options.format == "png":
        # A virtual tabletop lines its grid up with the image's corner.
        return Figure(width, height, [place(sheet.shapes, 0, 0)])
    block_width = max(width, PAGE_WIDTH)
    paper = Paper("Poster", block_width + INCH, height + INCH, block_width, height)
    shapes = [
        *sheet.shapes,
        Rect(0, 0, width, height, None, GREY, 0.3),
        edge_ruler(width, options.scale),
        place([edge_ruler(height, options.scale, upright=True)], width, 0),
        *_draw_footer(footer, paper, with_inch_bar=True),
    ]
    return _on_paper(shapes, paper)


def _front(sheet: Sheet, footer: _Footer, options: PrintOptions) -> Figure:
    if sheet.poster:
        return _poster(sheet, sheet.poster, footer, options)
    paper = PAPERS[options.paper]
    is_booklet = sheet.kind == "booklet"
    shapes = [*sheet.shapes, *_draw_footer(footer, paper, with_inch_bar=not is_booklet)]
    # A booklet page has no tab at its right, so it moves over to the middle.
    return _on_paper(shapes, paper, MARGIN / 2 if is_booklet else 0)


def _back(sheet: Sheet, front_footer: _Footer, options: PrintOptions) -> Figure:
    paper = PAPERS[options.paper]
    right, down = options.back_offset
    title = "" if sheet.back else "Left blank for two-sided printing"
    footer = _Footer(title, front_footer.code, f"BACK OF {front_footer.folio}")
    shapes = [
        place(sheet.back, right * MM, down * MM),
        *_draw_footer(footer, paper, with_inch_bar=False),
    ]
    return _on_paper(shapes, paper)


def _page(side: Figure, headings: Sequence[str], options: PrintOptions) -> Page:
    shapes = side.shapes
    if options.ink == "low":
        shapes = [low_ink(shape) for shape in shapes]
    bookmark = tuple(name[0].upper() + name[1:] for name in headings if name)
    return Page(side.width, side.height, shapes, bookmark)


def _dotted(*phrases: str) -> str:
    """Join phrases with dots, leaving out those that are empty or repeated."""
    return " · ".join(phrase for phrase in dict.fromkeys(phrases) if phrase)


def frame(
    runs: Sequence[SheetRun], options: PrintOptions, heading: str
) -> list[Printed]:
    """Number the sheets of one file, and finish them as pages under its heading."""
    pages = []
    sheets = [(run, sheet) for run in runs for sheet in run.sheets]
    for number, (run, sheet) in enumerate(sheets, 1):
        folio = _dotted(run.part.upper(), f"{number} / {len(sheets)}")
        footer = _Footer(_dotted(heading, sheet.title), run.footer_code, folio)
        headings = run.part, sheet.title
        front = _page(_front(sheet, footer, options), headings, options)
        pages.append(Printed(front, run.part, number, sheet))
        if options.backs == "duplex":
            back = _page(_back(sheet, footer, options), headings, options)
            pages.append(Printed(back, run.part, number, sheet, is_back=True))
    return pages
