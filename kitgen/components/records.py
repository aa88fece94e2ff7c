"""Pages of records, and the counters that go with them."""

from collections.abc import Sequence
from itertools import cycle
from typing import TYPE_CHECKING

from kitgen.art.paints import PAINTS
from kitgen.components.aids import tool_sets
from kitgen.components.record import Player, record
from kitgen.components.vehicle_counters import vehicle_counter
from kitgen.game.pools import Pool
from kitgen.game.vehicle import Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box, split, stacked
from kitgen.layout.containers import Grow, Stack
from kitgen.printing.booklet import BODY_HEIGHT, Booklet
from kitgen.printing.items import (
    PAGE_WIDTH,
    BookletPage,
    Cutouts,
    Item,
    Piece,
    PieceSet,
)
from kitgen.printing.options import PrintOptions

if TYPE_CHECKING:
    from kitgen.designs.verdicts import Verdict

_A_PAGE = 3
_ABOVE_COUNTER = 0.88
"""The share of a page that is left over one row of counters."""


def seat_cars(
    dealt: Sequence[Vehicle], options: PrintOptions, seat: int, pool: Pool
) -> Sequence[Vehicle]:
    """The car that a seat, counted from 0, has brought, or else those that it was dealt."""
    if seat >= len(options.bring):
        return dealt
    from kitgen.designs.verdicts import brought_vehicle

    own = brought_vehicle(options.bring[seat], pool)
    return [own] if own else dealt


def _filling(form: Box, height: float) -> list[Box]:
    """As many copies as fit."""
    return [form] * int(height / (form.measure(PAGE_WIDTH).height + theme.SMALL))


def records_page(
    booklet: Booklet,
    label: str,
    cars: Sequence[Vehicle],
    paint: str,
    driver: str = "",
    skills: str = "",
) -> BookletPage:
    """One player's cars. `label` is that on his counters. A lone car is repeated, for a rematch."""
    records = [record(car, Player(label, paint, driver, skills)) for car in cars]
    if len(cars) == 1:
        records = _filling(records[0], BODY_HEIGHT)[:_A_PAGE] or records
    filled = [Grow(each) if len(records) == _A_PAGE else each for each in records]
    return booklet.page(f"records: cars marked {label}", Stack(filled, theme.SMALL))


def own_car_sheet(booklet: Booklet, car: Vehicle, player: Player) -> Cutouts:
    """A brought car's record, as often as it fits, over its counter."""
    form, title = record(car, player), f"records: cars marked {player.label}"
    copies = _filling(form, BODY_HEIGHT * _ABOVE_COUNTER - theme.WIDE) or [form]
    counter = PieceSet(
        [vehicle_counter(car, player.paint, player.label)], "Cut off your counter."
    )
    records = booklet.above_cutouts(title, Stack(copies, theme.SMALL), _ABOVE_COUNTER)
    return Cutouts(title, [records, counter], on_card=False)


def blank_records(booklet: Booklet, gunner: bool = True) -> BookletPage:
    """A page of forms for players' own designs."""
    forms = [Grow(record(None, Player(), gunner=gunner))] * _A_PAGE
    return booklet.page("blank records", Stack(forms, theme.SMALL))


def seat_counters(label: str, cars: Sequence[Vehicle], paint: str) -> list[Piece]:
    return [vehicle_counter(car, paint, label) for car in cars]


def design_pages(verdicts: Sequence["Verdict"], scale: int) -> list[Item]:
    """Records and counters for inspected designs. Blank forms fill the last page."""
    players = [
        Player(str(at), paint)
        for at, paint in zip(range(1, len(verdicts) + 1), cycle(PAINTS))
    ]
    entries = list(zip(verdicts, players, strict=True))
    records = [
        record(verdict.vehicle, player, verdict.problems) for verdict, player in entries
    ]
    last_page = stacked(
        split(Stack(records, theme.SMALL).blocks(PAGE_WIDTH), BODY_HEIGHT)[-1]
    )
    records += _filling(record(None, Player()), BODY_HEIGHT - last_page.height)
    counters = [
        vehicle_counter(verdict.vehicle, player.paint, player.label)
        for verdict, player in entries
    ]
    # Enlarged tools would take sheets of their own.
    sets = [
        PieceSet(counters, "Each has the number of its record."),
        *(tool_sets() if scale == 1 else ()),
    ]
    pages = Booklet("Garage").pages("records", Stack(records, theme.SMALL))
    return [*pages, Cutouts("counters", sets)]
