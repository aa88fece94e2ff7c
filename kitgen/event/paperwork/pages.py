"""Sets the templates in templates/event/ as cut-out forms and table signs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from kitgen.event.paperwork.art import FOLD, duel_road, tent
from kitgen.layout import theme
from kitgen.layout.box import fitted
from kitgen.layout.containers import Frame
from kitgen.layout.elements import Badge
from kitgen.layout.markup import from_template
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import PAGE_WIDTH, BookletPage, Cutouts, Piece, PieceSet
from kitgen.printing.options import PrintOptions, print_options


def paperwork_options(paper: object, ink: object) -> PrintOptions:
    """Take the kits' paper and ink, but print on one side and at the usual size."""
    return print_options({"paper": paper, "ink": ink})


def forms(
    title: str,
    size: tuple[float, float],
    tables: Iterable[tuple[int, Mapping[str, Any]]],
) -> Cutouts:
    """Fill in one form for each table's number and facts, to cut out.

    The template has the name of the title.
    """
    template = f"event/{title.replace(' ', '-')}"
    pieces = []
    for table, facts in tables:
        badge = Badge(str(table), theme.LARGE_BADGE)
        form = from_template(template, {"badge": badge}, table=table, **facts)
        figure = fitted(Frame(form, theme.PADDED), *size, "form")
        pieces.append(Piece(*size, figure.shapes))
    return Cutouts(title, [PieceSet(pieces, to_scale=False)], on_card=False)


def table_signs(title: str, tables: Sequence[int]) -> Iterator[BookletPage]:
    """Make a sheet for each table, to fold into a tent with a face for each seat."""
    road = duel_road()
    banners = [Booklet(title, f"Seat {seat}").banner("") for seat in (1, 2)]
    for table in tables:
        faces = []
        for banner in banners:
            boxes = {"banner": banner, "road": road}
            face = from_template("event/sign", boxes, table=table)
            faces.append(fitted(face, PAGE_WIDTH, FOLD, "sign"))
        yield BookletPage("table signs", tent(*faces))
