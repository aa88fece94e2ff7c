"""The phone file: a turn shows its traffic, a car its card, and one tap its driver."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from kitgen.components import facts
from kitgen.components.vehicle_counters import vehicle_figure
from kitgen.game.rules.movement import MPH_PER_INCH
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grid, Grow, Stack
from kitgen.layout.elements import Heading
from kitgen.layout.pictures import Picture
from kitgen.layout.text import rich
from kitgen.printing.options import PrintOptions
from kitgen.printing.phone import HOME, Links, Screen
from kitgen.scenarios.rush_hour import SCENARIO
from kitgen.scenarios.rush_hour.maps.charts import route
from kitgen.scenarios.rush_hour.maps.phone_road import (
    PlacedCars,
    phone_road,
    section_key,
    turn_keys,
)
from kitgen.scenarios.rush_hour.maps.scenes import duel_in_traffic
from kitgen.scenarios.rush_hour.model import START_SPEEDS, Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.pages.cards import (
    crew_line,
    disposition_band,
    penalty,
)
from kitgen.scenarios.rush_hour.pages.models import (
    armor_tiles,
    gun_line,
    inner_facts,
    key_figures,
    model_name,
)
from kitgen.scenarios.rush_hour.procedure import TEMPERS
from kitgen.scenarios.rush_hour.road import SPACING
from kitgen.scenarios.rush_hour.timetable import (
    AHEAD,
    TURNS,
    RoadPlace,
    duellist_places,
    timetable,
)
from kitgen.scenarios.rush_hour.words import about, note

TrafficByTurn = dict[int, dict[int, PlacedCars]]
"""The cars on each section, by turn and then by section."""

_ACROSS = 6
_CARS_A_SCREEN = 48
_SECTIONS_A_SCREEN = 36
_BEST_ACCELERATION = 25
"""In mph a turn. The rulebook's best is 15, and later books have more."""


def _traffic(rolled: RushHourRolls) -> TrafficByTurn:
    """Find the cars of the opening, and those that a duellist could have reached."""
    places = timetable(rolled)
    reach = max(place.nose for place in duellist_places(rolled)) + AHEAD
    traffic: TrafficByTurn = {}
    for turn in range(1, TURNS + 1):
        last = max(SPACING.opening_sections, RoadPlace(reach).section)
        sections: dict[int, PlacedCars] = {}
        for car in rolled.bystanders:
            place = places[car.number][turn - 1]
            if place.section <= last:
                sections.setdefault(place.section, []).append((car, place))
        traffic[turn] = dict(sorted(sections.items()))
        reach += (START_SPEEDS[-1] + turn * _BEST_ACCELERATION) / MPH_PER_INCH
    return traffic


def _ways_back(traffic: TrafficByTurn) -> dict[int, dict[int, str]]:
    """Name the screen that shows each car in each turn, by the car's number."""
    screens: dict[int, dict[int, str]] = {}
    for turn, sections in traffic.items():
        for section, cars in sections.items():
            for car, _ in cars:
                screens.setdefault(car.number, {})[turn] = f"{turn}:{section}"
    return screens


def _home(rolled: RushHourRolls, cars_screen: str, links: Links) -> Box:
    turns = {f"turn {turn}": str(turn) for turn in range(1, TURNS + 1)}
    content = [
        Picture(duel_in_traffic(rolled)),
        note("phone_home"),
        Grow(links.keypad(turns)),
        links.button(cars_screen, "Find a car by its number"),
        links.button("route 1", "The route"),
    ]
    return Stack(content, theme.SMALL)


def _route(rolled: RushHourRolls, first: int, links: Links) -> Box:
    count = len(rolled.sections)
    content: list[Box] = [
        note("route", count=count),
        route(rolled, first, _SECTIONS_A_SCREEN, _ACROSS),
    ]
    after = first + _SECTIONS_A_SCREEN
    if after <= count:
        content.append(links.button(f"route {after}", f"From section {after}"))
    return Stack(content)


def _turn(
    rolled: RushHourRolls, turn: int, sections: dict[int, PlacedCars], links: Links
) -> Box:
    keys = [
        section_key(rolled, number, cars, f"{turn}:{number}", links)
        for number, cars in sections.items()
    ]
    rows = max(1, ceil(len(keys) / _ACROSS))
    across = max(1, ceil(len(keys) / rows))
    grid = Grid(keys, across, theme.TIGHT)
    return Stack([note("phone_turn"), Grow(grid)], theme.SMALL)


def _section(
    rolled: RushHourRolls, traffic: TrafficByTurn, turn: int, number: int, links: Links
) -> Box:
    """Show a section's cars, with keys to its neighbours and to the next turn."""
    ahead = min((each for each in traffic[turn] if each > number), default=None)
    behind = max((each for each in traffic[turn] if each < number), default=None)
    next_sections = traffic.get(turn + 1, {})
    later = min(next_sections, key=lambda each: abs(each - number), default=None)
    keys = {
        f"↑ {ahead}": f"{turn}:{ahead}" if ahead else "",
        "Next turn": f"{turn + 1}:{later}" if later else "",
        f"↓ {behind}": f"{turn}:{behind}" if behind else "",
    }
    return Picture(phone_road(rolled, number, traffic[turn][number], keys, links))


def _back_to_turn(screens: dict[int, str], links: Links) -> Box:
    """Set a key for each turn that shows a car. A file cannot tell which it is."""
    if not screens:
        return Stack([])
    heading = Heading("Back to turn", minor=True)
    return Stack([heading, Picture(turn_keys(screens, links))], theme.TIGHT)


def _car(
    rolled: RushHourRolls,
    car: Bystander,
    ways_back: dict[int, str],
    with_secrets: bool,
    links: Links,
) -> Box:
    design = rolled.designs[car.model]
    picture = Picture(vehicle_figure(design, car.paint), theme.ICON, enlarges=True)
    driver = None
    if with_secrets:
        driver = links.button(f"driver {car.number}", "It wakes: read its driver")
    content = [
        facts.header(str(car.number), model_name(design), key_figures(design)),
        note("choice") if car.referees_choice else None,
        Grow(picture),
        armor_tiles(design),
        gun_line(design),
        inner_facts(design),
        note("phone_car"),
        driver,
        _back_to_turn(ways_back, links),
    ]
    return Stack(content, theme.SMALL)


def _driver(
    rolled: RushHourRolls, car: Bystander, ways_back: dict[int, str], links: Links
) -> Box:
    name = car.disposition
    design = rolled.designs[car.model]
    picture = Picture(vehicle_figure(design, car.paint), theme.ICON, enlarges=True)
    content = [
        crew_line(car),
        disposition_band(name, aside=penalty(name)),
        facts.figures({"HC": design.handling + TEMPERS[name].modifier}),
        rich(f"**Target.** {about(name, 'target')}", theme.NOTE),
        rich(f"**Driving.** {about(name, 'drives')}", theme.NOTE),
        Grow(picture),
        _back_to_turn(ways_back, links),
    ]
    return Stack(content, theme.SMALL)


def _car_screens(
    rolled: RushHourRolls, traffic: TrafficByTurn, with_secrets: bool
) -> list[Screen]:
    """Describe the cars and drivers. The first screen starts a search by number."""
    groups = rolled.groups(_CARS_A_SCREEN, _ACROSS)
    ranges = {
        f"cars {group[0].number}": f"{group[0].number}–{group[-1].number}"
        for group in groups
    }
    ways_back = _ways_back(traffic)
    cars = []
    drivers = []
    if len(groups) > 1:
        cars.append(
            Screen("cars", "Cars", partial(Links.keypad, labels=ranges, across=3))
        )
    for (name, numbers), group in zip(ranges.items(), groups, strict=True):
        labels = {f"car {car.number}": str(car.number) for car in group}
        keypad = partial(Links.keypad, labels=labels, across=_ACROSS)
        cars.append(Screen(name, f"Cars {numbers}", keypad, bookmark=f"Cars {numbers}"))
        back = (name, "All cars")
        for car in group:
            number = car.number
            ways = ways_back.get(number, {})
            card = partial(_car, rolled, car, ways, with_secrets)
            cars.append(Screen(f"car {number}", f"Car {number}", card, back=back))
            secret = partial(_driver, rolled, car, ways)
            title = f"Driver {number}"
            drivers.append(Screen(title.lower(), title, secret, hidden=True, back=back))
    return [*cars, *drivers] if with_secrets else cars


def _turn_screens(rolled: RushHourRolls, traffic: TrafficByTurn) -> Iterator[Screen]:
    for turn, sections in traffic.items():
        name = f"turn {turn}"
        title = f"Turn {turn}"
        overview = partial(_turn, rolled, turn, sections)
        yield Screen(name, title, overview, bookmark=title)
        for number in sections:
            road = partial(_section, rolled, traffic, turn, number)
            heading = f"{title} · section {number}"
            yield Screen(f"{turn}:{number}", heading, road, back=(name, title))


def _route_screens(rolled: RushHourRolls) -> Iterator[Screen]:
    for first in range(1, len(rolled.sections) + 1, _SECTIONS_A_SCREEN):
        tiles = partial(_route, rolled, first)
        yield Screen(f"route {first}", "The route", tiles, bookmark="The route")


def screens(rolled: RushHourRolls, options: PrintOptions) -> list[Screen]:
    traffic = _traffic(rolled)
    with_secrets = not options.parts or "referee" in options.parts
    cars = _car_screens(rolled, traffic, with_secrets)
    home = partial(_home, rolled, cars[0].name)
    return [
        Screen(HOME, SCENARIO.title, home, bookmark="First page"),
        *_route_screens(rolled),
        *_turn_screens(rolled, traffic),
        *cars,
    ]
