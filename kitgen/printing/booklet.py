"""Sets boxes as booklet pages, under a banner."""

from msgspec import Struct

from kitgen.drawing.colors import INK, RED, WHITE
from kitgen.drawing.shapes import Figure, place
from kitgen.layout import theme
from kitgen.layout.box import Box, fitted, paginated
from kitgen.layout.containers import Frame, Row, Share, Stack
from kitgen.layout.elements import logo
from kitgen.layout.text import Paragraph, Span
from kitgen.printing.items import PAGE_HEIGHT, PAGE_WIDTH, BookletPage, Piece, PieceSet

BANNER_HEIGHT = 29.0
BODY_HEIGHT = PAGE_HEIGHT - BANNER_HEIGHT


class Booklet(Struct, frozen=True):
    """Makes pages under a banner such as RUSH HOUR, briefing, PLAYERS."""

    heading: str
    label: str = ""
    secret: bool = False
    """Its label is red, and on large paper each of its pages has a sheet to itself."""
    paired: bool = False
    """Its secrets are all one player's, so its pages may share a sheet after all."""

    def banner(self, title: str) -> Box:
        """Make the line at the head of a page, in smaller type if it is too long."""
        words = [Span(self.heading, theme.BANNER), Span(f"   {title}", theme.SUBTITLE)]
        line = self._banner_around(Paragraph(words, theme.BANNER))
        if line.natural_width() <= PAGE_WIDTH:
            return line
        small = Paragraph(f"{self.heading} · {title}", theme.NOTE.bold)
        return self._banner_around(small)

    def _banner_around(self, words: Box) -> Box:
        boxes = [logo(theme.BADGE), Share(words)]
        if self.label:
            label = Paragraph(self.label.upper(), theme.NOTE.bold.colored(WHITE))
            boxes.append(Frame(label, theme.TAB.filled(RED if self.secret else INK)))
        return Row(boxes, 6)

    def _under_banners(
        self, title: str, bodies: list[Figure], on_phone: bool
    ) -> list[BookletPage]:
        height = BANNER_HEIGHT - theme.SMALL
        banner = fitted(self.banner(title), PAGE_WIDTH, height, "banner")
        alone = self.secret and not self.paired
        pages = []
        for body in bodies:
            shapes = [*banner.shapes, place(body.shapes, 0, BANNER_HEIGHT)]
            pages.append(BookletPage(title, shapes, alone, on_phone))
        return pages

    def pages(self, title: str, body: Box, on_phone: bool = False) -> list[BookletPage]:
        """Set a body on as many pages as it fills."""
        bodies = paginated(body, PAGE_WIDTH, BODY_HEIGHT, f"page ({title})")
        return self._under_banners(title, bodies, on_phone)

    def page(self, title: str, body: Box, on_phone: bool = False) -> BookletPage:
        """Set a body on exactly one page. One that is too long is reported."""
        figure = fitted(body, PAGE_WIDTH, BODY_HEIGHT, f"page ({title})")
        return self._under_banners(title, [figure], on_phone)[0]

    def above_cutouts(self, title: str, body: Box, share: float) -> PieceSet:
        """Set a body on the top share of a page, with pieces to cut off below it."""
        content = Stack([self.banner(title), body], theme.SMALL)
        figure = fitted(content, PAGE_WIDTH, PAGE_HEIGHT * share, f"page ({title})")
        whole = Piece(
            figure.width, figure.height, figure.shapes, edges=0
        )  # It takes no cut.
        return PieceSet([whole], to_scale=False, touching=False)
