"""Sets the entries for `--any-map`, which follow the motorist's stops on any town."""

from collections import Counter

from msgspec import Struct

from kitgen.components.cards import card
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grid, Grow, Row, Share, Stack
from kitgen.layout.elements import Badge
from kitgen.layout.pictures import Picture
from kitgen.layout.table import Cell, Table
from kitgen.layout.text import Paragraph, Span, rich
from kitgen.printing.items import BookletPage
from kitgen.scenarios.gauntlet.maps.symbols import sample
from kitgen.scenarios.gauntlet.pages.chain import FIRST_NUMBER, open_dice
from kitgen.scenarios.gauntlet.pages.common import WORDS
from kitgen.scenarios.gauntlet.pages.entry_cards import entry_sheet
from kitgen.scenarios.gauntlet.reveals import gang_letter
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.roll import GauntletRolls

QUARTERS = ("north-west", "north-east", "south-west", "south-east")
_WAYS = ("left", "ahead", "right")
"""The roads that a crossroads can show to a car that came by the fourth."""
_SHEETS = 2
"""Each stop lies on another sheet than the one before it."""


class Stop(Struct, frozen=True):
    """Fresh dice for one intersection: three roads, and a check for four blocks."""

    number: int
    roads: dict[str, Road]
    gangs: dict[str, str]
    """The letter of the gang in each quarter that has one."""


def _numbers(rolled: GauntletRolls, count: int) -> list[int]:
    """Number the stops, so that they take turns between the sheets."""
    dice = open_dice(rolled) / "stops"
    each = count // _SHEETS
    firsts = range(FIRST_NUMBER, FIRST_NUMBER + count, each)
    sheets = [dice.shuffled(range(first, first + each)) for first in firsts]
    return [sheets[stop % _SHEETS].pop() for stop in range(count)]


def _gangs_at(rolled: GauntletRolls, stop: int) -> dict[str, str]:
    found = {}
    for check, quarter in enumerate(QUARTERS, stop * len(QUARTERS)):
        die, block = divmod(check, len(rolled.blocks))
        if rolled.tables.finds_bikers(rolled.blocks[block].checks[die]):
            found[quarter] = gang_letter(rolled.lookup.cards[block])
    return found


def stops(rolled: GauntletRolls) -> list[Stop]:
    """List a kit's stops, in the order in which the motorist makes them."""
    roads = iter(rolled.roads)
    numbers = _numbers(rolled, len(rolled.roads) // len(_WAYS))
    return [
        Stop(number, {way: next(roads) for way in _WAYS}, _gangs_at(rolled, stop))
        for stop, number in enumerate(numbers)
    ]


def _pieces(road: Road) -> Box:
    """Show how many of each piece to drop."""
    parts: list[Box] = []
    for kind, count in reversed(Counter(piece.kind for piece in road.pieces).items()):
        parts += [Paragraph(f"{count} ×", theme.NOTE), Picture(sample(kind))]
    return Row(parts)


def gangs_grid(stop: Stop) -> Box:
    """Show what each block holds, laid out as they lie around the intersection."""
    lines = []
    for quarter in QUARTERS:
        found = Span(WORDS.phrase("findings", "quiet"), theme.FACT)
        if quarter in stop.gangs:
            words = WORDS.phrase("findings", "gang", gang=stop.gangs[quarter])
            found = Span(words, theme.FACT_BOLD)
        lines.append(
            Paragraph([Span(f"{quarter} ", theme.FACT_ASIDE), found], theme.FACT)
        )
    return Grid(lines, 2, theme.SMALL)


def _stop_card(stop: Stop, following: Stop | None) -> Box:
    rows: list[list[Cell]] = []
    for way, road in stop.roads.items():
        name = Span(WORDS.phrase("roads", road.hazard), theme.NOTE.bold)
        rows.append([way.capitalize(), name, _pieces(road) if road.pieces else ""])
    onward = WORDS.phrase("any_map", "last")
    if following:
        onward = WORDS.phrase("any_map", "next", entry=following.number)
    facts = [Table("2 4 7", rows), gangs_grid(stop), rich(onward, theme.NOTE)]
    badge = Badge(str(stop.number), theme.BADGE)
    return card([Grow(Row([badge, Share(Stack(facts))], theme.NORMAL))])


def stop_sheets(rolled: GauntletRolls) -> list[BookletPage]:
    ordered = stops(rolled)
    cards = {
        stop.number: _stop_card(stop, following)
        for stop, following in zip(ordered, [*ordered[1:], None], strict=True)
    }
    each = len(cards) // _SHEETS
    pages = []
    for first in range(FIRST_NUMBER, FIRST_NUMBER + len(cards), each):
        numbers = range(first, first + each)
        pages.append(entry_sheet([cards[at] for at in numbers], 2, numbers, "stops"))
    return pages
