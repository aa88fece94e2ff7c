"""Writes pages as one PDF. The same pages give the same bytes, in any process."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kitgen.drawing.fonts import FONT_FILES, printable
from kitgen.drawing.shapes import Font, Page
from kitgen.writers import Document
from kitgen.writers.operators import Content, UnusualTexts
from kitgen.writers.pdf_canvas import ObjectCanvas
from kitgen.writers.pdf_fonts import embed_font


class DrawnPage(Struct, frozen=True):
    """A page whose shapes are already in PDF form.

    It is small, and any number of copies in one file share its bytes.
    """

    page: Page
    streams: Sequence[bytes]
    unusual_texts: UnusualTexts


def draw_page(page: Page) -> DrawnPage:
    """Translate a page's shapes, so that it can be put in any number of files."""
    flip_and_round_joins = f"1 0 0 -1 0 {page.height:.3f} cm 1 j"
    content = Content(page.shapes, flip_and_round_joins)
    streams = content.end_stream()
    return DrawnPage(replace(page, shapes=()), streams, content.unusual_texts)


def _encodable(text: str) -> str:
    """Put a question mark for each lone surrogate, which UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()


def _new_canvas(title: str, subject: str) -> ObjectCanvas:
    canvas = ObjectCanvas("", invariant=1, pdfVersion=(1, 7), lang="en")
    canvas.setTitle(_encodable(title))
    canvas.setSubject(subject)
    canvas.setAuthor("kitgen")
    canvas.setCreator("kitgen")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    return canvas


def _add_bookmarks(
    canvas: ObjectCanvas, index: int, path: Sequence[str], previous: Sequence[str]
) -> None:
    """Add each heading of a page's bookmark that the page before it did not have."""
    for level, title in enumerate(path):
        if path[: level + 1] != previous[: level + 1]:
            canvas.bookmarkPage(f"{index}.{level}")
            canvas.addOutlineEntry(_encodable(title), f"{index}.{level}", level)


def _add_empty_pages(canvas: ObjectCanvas, pages: Iterable[Page]) -> dict[str, str]:
    """Add the pages with their bookmarks, and return each one's destination by name."""
    destinations = {}
    previous: Sequence[str] = ()
    for index, page in enumerate(pages):
        canvas.setPageSize((page.width, page.height))
        _add_bookmarks(canvas, index, page.bookmark, previous)
        previous = page.bookmark
        reference = canvas.end_page()
        # Android follows a link only to a point, and Apple only if that has an x.
        destinations[page.name] = f"[{reference}/XYZ 0 {page.height:g} null]"
    return destinations


def _add_links(
    canvas: ObjectCanvas, page: Page, destinations: Mapping[str, str]
) -> list[str]:
    """Add the links that lead to pages in this file, and return their references."""
    references = []
    for link in page.links:
        if link.target not in destinations:
            continue
        top = page.height - link.y
        bottom = top - link.height
        area = f"[{link.x:.1f} {bottom:.1f} {link.x + link.width:.1f} {top:.1f}]"
        action = f"/A<</S/GoTo/D{destinations[link.target]}>>"
        annotation = f"<</Subtype/Link/Border[0 0 0]{action}/Rect{area}>>"
        references.append(canvas.add(annotation))
    return references


def _add_streams(canvas: ObjectCanvas, pages: Iterable[DrawnPage]) -> dict[bytes, str]:
    """Add each different stream once, and return their references."""
    references = {}
    for page in pages:
        for content in page.streams:
            if content not in references:
                references[content] = canvas.add(content)
    return references


def _add_fonts(
    canvas: ObjectCanvas, unusual_texts: UnusualTexts
) -> tuple[str, frozenset[str]]:
    """Embed the fonts as the resources that all pages share.

    Returns the resources' reference, and the characters that no font has.
    """
    used: dict[Font, set[str]] = {font: set() for font in FONT_FILES}
    missing: set[str] = set()
    for text, wanted_font in unusual_texts:
        shown, font, replaced = printable(text, wanted_font)
        used[font].update(shown)
        missing.update(replaced)
    fonts = ""
    for font, characters in used.items():
        fonts += f"/{font} {embed_font(canvas, font, characters)}"
    return canvas.add(f"<</Font<<{fonts}>>>>"), frozenset(missing)


def write_pdf(
    pages: Sequence[Page | DrawnPage], title: str, subject: str = ""
) -> Document:
    """Write a PDF of the pages, with their bookmarks, links and fonts."""
    canvas = _new_canvas(title, subject)
    drawn = [page if isinstance(page, DrawnPage) else draw_page(page) for page in pages]
    destinations = _add_empty_pages(canvas, (each.page for each in drawn))
    streams = _add_streams(canvas, drawn)
    canvas.identify_by(streams)
    unusual_texts = {text for each in drawn for text in each.unusual_texts}
    resources, missing = _add_fonts(canvas, unusual_texts)
    for index, each in enumerate(drawn):
        contents = [streams[content] for content in each.streams]
        links = _add_links(canvas, each.page, destinations)
        canvas.fill_page(index, contents, resources, links)
    return Document(canvas.getpdfdata(), missing)  # type: ignore[no-untyped-call]
