"""Sets the templates in templates/event/ as pages, cut-outs and table signs."""

from collections.abc import Iterable, Sequence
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


def paperwork_options(options: PrintOptions) -> PrintOptions:
    """Paperwork takes the kits' paper and ink, but is always one-sided and at its own size."""
    return print_options({"paper": options.paper, "ink": options.ink})


def forms(
    title: str, size: tuple[float, float], tables: Iterable[tuple[int, dict[str, Any]]]
) -> Cutouts:
    """A form to cut out for each table's number and facts, from the template that is named like the title."""
    pieces, template = [], f"event/{title.replace(' ', '-')}"
    for table, facts in tables:
        form = from_template(
            template,
            {"badge": Badge(str(table), theme.LARGE_BADGE)},
            table=table,
            **facts,
        )
        pieces.append(
            Piece(*size, fitted(Frame(form, theme.PADDED), *size, "form").shapes)
        )
    return Cutouts(title, [PieceSet(pieces, to_scale=False)], on_card=False)


def table_signs(title: str, tables: Sequence[int]) -> Iterable[BookletPage]:
    """A sheet for each table, to fold into a tent with a face for each seat."""
    road = duel_road()
    seats = [
        {"banner": Booklet(title, f"Seat {seat}").banner(""), "road": road}
        for seat in (1, 2)
    ]
    for table in tables:
        faces = (from_template("event/sign", boxes, table=table) for boxes in seats)
        yield BookletPage(
            "table signs",
            tent(*(fitted(face, PAGE_WIDTH, FOLD, "sign") for face in faces)),
        )
