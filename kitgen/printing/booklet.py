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
    """Its label is red, and on large paper its pages share a sheet with no other."""
    paired: bool = False
    """Its secrets are all one player's, so its pages may share a sheet after all."""

    def banner(self, title: str) -> Box:
        words = [Span(self.heading, theme.BANNER), Span(f"   {title}", theme.SUBTITLE)]
        label = Paragraph(self.label.upper(), theme.NOTE.bold.colored(WHITE))
        tab = Frame(label, theme.TAB.filled(RED if self.secret else INK))
        line = Row(
            [
                logo(theme.BADGE),
                Share(Paragraph(words, theme.BANNER)),
                tab if self.label else None,
            ],
            6,
        )
        if line.natural_width() <= PAGE_WIDTH:
            return line
        small = Paragraph(f"{self.heading} · {title}", theme.NOTE.bold)
        return Row([logo(theme.BADGE), Share(small), tab if self.label else None], 6)

    def _headed(
        self, title: str, bodies: list[Figure], on_phone: bool
    ) -> list[BookletPage]:
        banner = fitted(
            self.banner(title), PAGE_WIDTH, BANNER_HEIGHT - theme.SMALL, "banner"
        ).shapes
        return [
            BookletPage(
                title,
                [*banner, place(body.shapes, 0, BANNER_HEIGHT)],
                self.secret and not self.paired,
                on_phone,
            )
            for body in bodies
        ]

    def pages(self, title: str, body: Box, on_phone: bool = False) -> list[BookletPage]:
        """As many pages as the body fills."""
        return self._headed(
            title, paginated(body, PAGE_WIDTH, BODY_HEIGHT, f"page ({title})"), on_phone
        )

    def page(self, title: str, body: Box, on_phone: bool = False) -> BookletPage:
        """Exactly one page. A body that is too long is reported."""
        return self._headed(
            title, [fitted(body, PAGE_WIDTH, BODY_HEIGHT, f"page ({title})")], on_phone
        )[0]

    def above_cutouts(self, title: str, body: Box, share: float) -> PieceSet:
        """This share of a page, which stays whole when the pieces under it are cut off."""
        content = Stack([self.banner(title), body], theme.SMALL)
        figure = fitted(content, PAGE_WIDTH, PAGE_HEIGHT * share, f"page ({title})")
        whole = Piece(figure.width, figure.height, figure.shapes, edges=0)
        return PieceSet([whole], to_scale=False, touching=False)
