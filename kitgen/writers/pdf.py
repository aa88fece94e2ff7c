"""Writes pages as one PDF: the same bytes for the same pages, in any process or thread."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kitgen.drawing.fonts import FONT_FILES, printable
from kitgen.drawing.shapes import Font, Page
from kitgen.writers import Document
from kitgen.writers.operators import Content, Letters
from kitgen.writers.pdf_canvas import ObjectCanvas
from kitgen.writers.pdf_fonts import embed_font


class DrawnPage(Struct, frozen=True):
    """A page whose shapes are already in PDF form. It is small, and any number of copies share its bytes."""

    page: Page
    streams: Sequence[bytes]
    letters: Letters


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _add_bookmarks(
    canvas: ObjectCanvas, index: int, path: Sequence[str], previous: Sequence[str]
) -> None:
    for level, title in enumerate(path):
        if path[: level + 1] != previous[: level + 1]:
            canvas.bookmarkPage(f"{index}.{level}")
            canvas.addOutlineEntry(_encodable(title), f"{index}.{level}", level)


def _add_links(
    canvas: ObjectCanvas, page: Page, targets: Mapping[str, str]
) -> list[str]:
    """A link to a page that is not in this file is left out."""
    added = []
    for link in page.links:
        if target := targets.get(link.target):
            top = page.height - link.y
            area = f"{link.x:.1f} {top - link.height:.1f} {link.x + link.width:.1f} {top:.1f}"
            added.append(
                canvas.add(
                    f"<</Subtype/Link/Border[0 0 0]/Dest[{target}/Fit]/Rect[{area}]>>"
                )
            )
    return added


def _add_fonts(canvas: ObjectCanvas, letters: Letters) -> tuple[str, frozenset[str]]:
    """The reference of the resources that all pages share, and the characters that no font has."""
    used: dict[Font, set[str]] = {font: set() for font in FONT_FILES}
    missing: set[str] = set()
    for shown, font, replaced in (printable(*text) for text in letters):
        used[font].update(shown)
        missing.update(replaced)
    fonts = "".join(
        f"/{font} {embed_font(canvas, font, characters)}"
        for font, characters in used.items()
    )
    return canvas.add(f"<</Font<<{fonts}>>>>"), frozenset(missing)


def draw_page(page: Page) -> DrawnPage:
    content = Content(page.shapes, f"1 0 0 -1 0 {page.height:.3f} cm 1 j")
    return DrawnPage(replace(page, shapes=()), content.pack(), content.letters)


def write_pdf(
    pages: Sequence[Page | DrawnPage], title: str, subject: str = ""
) -> Document:
    canvas = ObjectCanvas("", invariant=1, pdfVersion=(1, 7), lang="en")
    canvas.setTitle(_encodable(title))
    canvas.setSubject(subject)
    canvas.setAuthor("kitgen")
    canvas.setCreator("kitgen")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    drawn = [page if isinstance(page, DrawnPage) else draw_page(page) for page in pages]
    targets = {}
    for index, page in enumerate(each.page for each in drawn):
        canvas.setPageSize((page.width, page.height))
        _add_bookmarks(
            canvas,
            index,
            page.bookmark,
            drawn[index - 1].page.bookmark if index else (),
        )
        targets[page.name] = canvas.end_page()
    streams = {
        each: canvas.add(each)
        for each in dict.fromkeys(s for page in drawn for s in page.streams)
    }
    resources, missing = _add_fonts(
        canvas, {text for each in drawn for text in each.letters}
    )
    for index, each in enumerate(drawn):
        contents = [streams[content] for content in each.streams]
        canvas.fill_page(
            index, contents, resources, _add_links(canvas, each.page, targets)
        )
    return Document(canvas.getpdfdata(), missing)  # type: ignore[no-untyped-call]
