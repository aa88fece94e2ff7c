"""The timetable's pages: a line for each bystander, lane by lane, and a column for each turn."""

from functools import partial

from kitgen.layout import theme
from kitgen.layout.containers import Frame, Grow, Stack, columns
from kitgen.layout.elements import listing
from kitgen.layout.numbers import fraction
from kitgen.layout.pictures import Drawing
from kitgen.printing.items import BookletPage
from kitgen.scenarios.rush_hour.maps.charts import timetable_chart
from kitgen.scenarios.rush_hour.model import Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.timetable import TURNS, RoadPlace, timetable
from kitgen.scenarios.rush_hour.words import PLAYERS, note

_TURNS_A_PAGE, _CARS_A_PAGE = 10, 42


def _page(
    rolled: RushHourRolls, lines: dict[Bystander, list[RoadPlace]], turns: range
) -> BookletPage:
    cars = list(lines)
    place = lines[cars[0]][turns[0] - 1]
    example = note(
        "example", car=cars[0], place=place, inch=fraction(place.inch), turn=turns[0]
    )
    steps = listing(
        [
            note("set_down"),
            note("lift"),
            note("tick" if turns[-1] < TURNS else "last_turns"),
        ],
        1,
    )
    chart = Drawing(partial(timetable_chart, rolled, lines, turns))
    body = Stack(
        [columns([steps, Frame(example, theme.ADVICE)], (2.3, 1)), Grow(chart)],
        theme.TIGHT,
    )
    title = f"timetable: turns {turns[0]}–{turns[-1]}, cars {cars[0].number}–{cars[-1].number}"
    return PLAYERS.page(title, body, on_phone=True)


def timetable_pages(rolled: RushHourRolls) -> list[BookletPage]:
    """Each page has all three lanes of one stretch of traffic."""
    places = timetable(rolled)
    return [
        _page(
            rolled,
            {car: places[car.number] for car in group},
            range(first, first + _TURNS_A_PAGE),
        )
        for first in range(1, TURNS + 1, _TURNS_A_PAGE)
        for group in rolled.groups(_CARS_A_PAGE)
    ]
