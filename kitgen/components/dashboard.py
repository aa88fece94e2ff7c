"""A player's dashboard, which holds all that he looks up in order to drive."""

from functools import cache

from kitgen.components.rule_figures import RULE_FIGURES
from kitgen.components.speed_chart import FASTEST, WIDTH, speed_chart
from kitgen.drawing.shapes import Art
from kitgen.layout import theme
from kitgen.layout.box import fitted
from kitgen.layout.containers import Frame, Grow, Row, Share, Stack, columns
from kitgen.layout.elements import logo
from kitgen.layout.markup import from_template
from kitgen.layout.pictures import Drawing
from kitgen.layout.text import Paragraph, Span
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import PAGE_WIDTH, Cutouts, Piece, PieceSet

_HEIGHT = 354.0
_PANEL_WIDTH = PAGE_WIDTH - 2 * theme.RECORD_FRAME.pad_x - WIDTH - theme.NORMAL


@cache  # No seed changes it.
def _dashboard(heading: str, afloat: bool) -> Art:
    name = Paragraph(["Dashboard", Span(f"  {heading}", theme.ASIDE)], theme.HEADING)
    hint = " Keep a small coin on it, and one on your speed."
    status = Paragraph(
        [Span("Handling status", theme.FACT_LABEL), hint], theme.FACT_ASIDE
    )
    title = [logo(theme.ICON - theme.TIGHT), Share(name), status]
    chart = Drawing(lambda width, height: [speed_chart(height)])
    left = Stack([Row(title), Grow(chart)], theme.HAIR)
    panel = from_template(
        "aids/dashboard", afloat=afloat, fastest=FASTEST, **RULE_FIGURES
    )
    content = columns(
        [left, Stack(panel.children, theme.TIGHT)], (WIDTH, _PANEL_WIDTH), theme.NORMAL
    )
    framed = Frame(content, theme.RECORD_FRAME)
    return Art(fitted(framed, PAGE_WIDTH, _HEIGHT, "dashboard").shapes)


def dashboards(booklet: Booklet, afloat: bool = False) -> Cutouts:
    """Make the sheet of two dashboards. Those for boats leave out tires and litter."""
    face = [_dashboard(booklet.heading, afloat)]
    # One cut across the sheet frees both.
    pieces = [Piece(PAGE_WIDTH, _HEIGHT, face, edges=cuts) for cuts in (1, 0)]
    return Cutouts("dashboards", [PieceSet(pieces, to_scale=False, touching=False)])
