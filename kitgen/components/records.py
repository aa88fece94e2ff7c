"""Pages of records, and the counters that go with them."""

from collections.abc import Sequence
from itertools import cycle
from typing import TYPE_CHECKING

from kitgen.art.paints import PAINTS
from kitgen.components.aids import tool_sets
from kitgen.components.record import Owner, blank_record, record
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

_RECORDS_PER_PAGE = 3
_SHARE_ABOVE_COUNTER = 0.88
"""The share of a page's height that remains above one row of counters."""


def seat_cars(
    dealt: Sequence[Vehicle], options: PrintOptions, seat: int, pool: Pool
) -> Sequence[Vehicle]:
    """Give the car that a seat, counted from 0, has brought, or else those dealt."""
    if seat >= len(options.bring):
        return dealt
    from kitgen.designs.verdicts import brought_vehicle

    own = brought_vehicle(options.bring[seat], pool)
    return [own] if own else dealt


def _copies_that_fit(form: Box, height: float) -> list[Box]:
    """Repeat a form as often as it fits in this height."""
    height_with_gap = form.measure(PAGE_WIDTH).height + theme.SMALL
    return [form] * int(height / height_with_gap)


def _page_of(records: Sequence[Box]) -> Box:
    """Stack records on a page. Each grows by a third of the height that is spare."""
    spare = [Grow()] * (_RECORDS_PER_PAGE - len(records))
    return Stack([*(Grow(each) for each in records), *spare], theme.SMALL)


def records_page(
    booklet: Booklet, cars: Sequence[Vehicle], owner: Owner
) -> BookletPage:
    """Make a page of one player's cars. A lone car is repeated, for a rematch."""
    records = [record(car, owner) for car in cars]
    if len(cars) == 1:
        copies = _copies_that_fit(records[0], BODY_HEIGHT)
        if copies:
            records = copies[:_RECORDS_PER_PAGE]
    return booklet.page(f"records: cars marked {owner.label}", _page_of(records))


def own_car_sheet(booklet: Booklet, car: Vehicle, owner: Owner) -> Cutouts:
    """Make a sheet of a brought car's record, as often as it fits, over its counter."""
    form = record(car, owner)
    title = f"records: cars marked {owner.label}"
    room = BODY_HEIGHT * _SHARE_ABOVE_COUNTER - theme.WIDE
    copies = _copies_that_fit(form, room) or [form]
    records = booklet.above_cutouts(title, _page_of(copies), _SHARE_ABOVE_COUNTER)
    counter = vehicle_counter(car, owner.paint, owner.label)
    to_cut = PieceSet([counter], "Cut off your counter.")
    return Cutouts(title, [records, to_cut], on_card=False)


def blank_records(booklet: Booklet, gunner: bool = True) -> BookletPage:
    """Make a page of forms for players' own designs."""
    return booklet.page(
        "blank records", _page_of([blank_record(gunner)] * _RECORDS_PER_PAGE)
    )


def seat_counters(label: str, cars: Sequence[Vehicle], paint: str) -> list[Piece]:
    """Make a counter for each car that one player may choose, all with his label."""
    return [vehicle_counter(car, paint, label) for car in cars]


def design_pages(verdicts: Sequence["Verdict"], scale: int) -> list[Item]:
    """Make records and counters for inspected designs. Blanks fill the last page."""
    records = []
    counters = []
    paints = cycle(PAINTS)
    for number, verdict in enumerate(verdicts, 1):
        owner = Owner(str(number), next(paints))
        records.append(record(verdict.vehicle, owner, verdict.problems))
        counters.append(vehicle_counter(verdict.vehicle, owner.paint, owner.label))
    blocks_by_page = split(Stack(records, theme.SMALL).blocks(PAGE_WIDTH), BODY_HEIGHT)
    room_on_last_page = BODY_HEIGHT - stacked(blocks_by_page[-1]).height
    records += _copies_that_fit(blank_record(), room_on_last_page)
    sets = [PieceSet(counters, "Each has the number of its record.")]
    if scale == 1:  # Enlarged tools would take sheets of their own.
        sets += tool_sets()
    pages = Booklet("Garage").pages("records", Grow(Stack(records, theme.SMALL)))
    return [*pages, Cutouts("counters", sets)]
