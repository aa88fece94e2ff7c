"""The timetable's pages, with a line for each bystander and a column for each turn."""

from functools import partial

from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Grow, Stack, columns
from kitgen.layout.elements import listing
from kitgen.layout.numbers import fraction
from kitgen.layout.pictures import Drawing
from kitgen.printing.items import BookletPage
from kitgen.scenarios.rush_hour.maps.charts import timetable_chart
from kitgen.scenarios.rush_hour.model import Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.timetable import TURNS, RoadPlace, timetable
from kitgen.scenarios.rush_hour.words import PLAYERS, note

_TURNS_A_PAGE = 10
_CARS_A_PAGE = 42


def _example(car: Bystander, places: list[RoadPlace], turn: int) -> Box:
    place = places[turn - 1]
    words = note("example", car=car, place=place, inch=fraction(place.inch), turn=turn)
    return Frame(words, theme.ADVICE)


def _page(
    rolled: RushHourRolls, lines: dict[Bystander, list[RoadPlace]], turns: range
) -> BookletPage:
    cars = list(lines)
    ticking = "tick" if turns[-1] < TURNS else "last_turns"
    steps = listing([note("set_down"), note("lift"), note(ticking)], 1)
    example = _example(cars[0], lines[cars[0]], turns[0])
    chart = Drawing(partial(timetable_chart, rolled, lines, turns))
    body = Stack([columns([steps, example], (2.3, 1)), Grow(chart)], theme.TIGHT)
    title = (
        f"timetable: turns {turns[0]}–{turns[-1]}, "
        f"cars {cars[0].number}–{cars[-1].number}"
    )
    return PLAYERS.page(title, body, on_phone=True)


def timetable_pages(rolled: RushHourRolls) -> list[BookletPage]:
    """Make pages that each have all three lanes of one stretch of traffic."""
    places = timetable(rolled)
    pages = []
    for first in range(1, TURNS + 1, _TURNS_A_PAGE):
        turns = range(first, first + _TURNS_A_PAGE)
        for group in rolled.groups(_CARS_A_PAGE):
            lines = {car: places[car.number] for car in group}
            pages.append(_page(rolled, lines, turns))
    return pages
