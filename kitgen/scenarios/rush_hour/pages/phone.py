"""The phone file: a turn shows its traffic, a car shows its card, and one more tap what its driver does."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from msgspec.structs import replace

from kitgen.components import cards
from kitgen.components.vehicle_counters import vehicle_figure
from kitgen.drawing.shapes import Art
from kitgen.game.rules.movement import MPH_PER_INCH
from kitgen.game.vehicle import Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box, fitted
from kitgen.layout.containers import Frame, Grid, Grow, Stack
from kitgen.layout.numbers import signed
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph
from kitgen.printing.options import PrintOptions
from kitgen.printing.phone import HOME, Links, Screen
from kitgen.scenarios.rush_hour import SCENARIO
from kitgen.scenarios.rush_hour.maps.charts import route
from kitgen.scenarios.rush_hour.maps.phone_road import Cars, phone_road, section_key
from kitgen.scenarios.rush_hour.maps.scenes import duel_in_traffic
from kitgen.scenarios.rush_hour.model import Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.pages.cards import (
    card_header,
    disposition_band,
    handling,
    model_facts,
)
from kitgen.scenarios.rush_hour.road import SPACING
from kitgen.scenarios.rush_hour.timetable import (
    AHEAD,
    TURNS,
    RoadPlace,
    duellist_places,
    timetable,
)
from kitgen.scenarios.rush_hour.words import START_SPEEDS, WORDS, note

Traffic = dict[int, dict[int, Cars]]
"""By turn, and then by section."""

_ACROSS, _CARS_A_SCREEN, _ROUTE_A_SCREEN = 6, 48, 36
_BEST_ACCELERATION = 25
"""In mph a turn. The rulebook's best is 15, and later books have more."""


def _traffic(rolled: RushHourRolls) -> Traffic:
    """The opening, and the sections that a duellist could have in sight by then."""
    traffic: Traffic = {}
    places, reach = (
        timetable(rolled),
        max(place.nose for place in duellist_places(rolled)) + AHEAD,
    )
    for turn in range(1, TURNS + 1):
        traffic[turn], last = (
            {},
            max(SPACING.opening_sections, RoadPlace(reach).section),
        )
        for car in rolled.bystanders:
            if (place := places[car.number][turn - 1]).section <= last:
                traffic[turn].setdefault(place.section, []).append((car, place))
        reach += (START_SPEEDS[-1] + turn * _BEST_ACCELERATION) / MPH_PER_INCH
    return {turn: dict(sorted(sections.items())) for turn, sections in traffic.items()}


def _home(rolled: RushHourRolls, cars_screen: str, links: Links) -> Box:
    turns = Grow(
        links.keypad({f"turn {turn}": str(turn) for turn in range(1, TURNS + 1)})
    )
    buttons = (
        links.button(cars_screen, "Find a car by its number"),
        links.button("route 1", "The route"),
    )
    return Stack(
        [Picture(duel_in_traffic(rolled)), note("phone_home"), turns, *buttons],
        theme.SMALL,
    )


def _route(rolled: RushHourRolls, first: int, links: Links) -> Box:
    after, count = first + _ROUTE_A_SCREEN, len(rolled.sections)
    more = (
        links.button(f"route {after}", f"From section {after}")
        if after <= count
        else None
    )
    return Stack(
        [
            note("route", count=count),
            route(rolled, first, _ROUTE_A_SCREEN, _ACROSS),
            more,
        ]
    )


def _turn(
    rolled: RushHourRolls, turn: int, sections: dict[int, Cars], links: Links
) -> Box:
    keys = [
        section_key(rolled, at, cars, f"{turn}:{at}", links)
        for at, cars in sections.items()
    ]
    across = ceil(len(keys) / ceil(len(keys) / _ACROSS)) if keys else 1
    return Stack(
        [note("phone_turn"), Grow(Grid(keys, across, theme.TIGHT))], theme.SMALL
    )


def _section(
    rolled: RushHourRolls, traffic: Traffic, turn: int, number: int, links: Links
) -> Box:
    ahead = min((each for each in traffic[turn] if each > number), default=None)
    behind = max((each for each in traffic[turn] if each < number), default=None)
    later = min(
        traffic.get(turn + 1, ()), key=lambda each: abs(each - number), default=None
    )
    ways = (
        (f"↑ {ahead}", turn, ahead),
        ("Next turn", turn + 1, later),
        (f"↓ {behind}", turn, behind),
    )
    keys = {label: f"{when}:{where}" if where else "" for label, when, where in ways}
    return Picture(phone_road(rolled, number, traffic[turn][number], keys, links))


def _model(design: Vehicle) -> Picture:
    """What the screens of all its cars share, drawn once."""
    facts, armor, weapons = model_facts(design, "white")
    skills = cards.field("Skills", f"{WORDS.skills}, at base level")
    weight = cards.figures({"lb": f"{design.weight:,}"})
    content = [weight, facts, Grow(armor), weapons, skills, note("phone_car")]
    figure = fitted(
        Stack(content, theme.SMALL), *theme.PHONE_MODEL, f"phone page ({design.name})"
    )
    return Picture(replace(figure, shapes=[Art(figure.shapes)]))


def _car(
    rolled: RushHourRolls, car: Bystander, model: Box, with_secrets: bool, links: Links
) -> Box:
    design = rolled.designs[car.model]
    figures = cards.figures(
        {"mph": car.speed, "Base HC": design.handling, "DM": design.damage_modifier}
    )
    content = [
        card_header(rolled, car, figures),
        note("phone_choice") if car.referees_choice else None,
        Grow(model),
        links.button(f"driver {car.number}", "What the driver does")
        if with_secrets
        else None,
    ]
    return Stack(content, theme.SMALL)


def _driver(rolled: RushHourRolls, car: Bystander, links: Links) -> Box:
    behavior, design = WORDS.dispositions[car.disposition], rolled.designs[car.model]
    content = [
        cards.header(str(car.number), car.occupants[0], car.model),
        disposition_band(car.disposition),
        Paragraph(f"{behavior.text} {behavior.more}", theme.LEAD),
        cards.figures(
            {"HC": handling(rolled, car), "To hit": signed(behavior.modifier)}
        ),
        Grow(
            Frame(
                Picture(vehicle_figure(design, car.paint), theme.PLATE, enlarges=True),
                theme.TILE,
            )
        ),
    ]
    return Stack(content)


def _car_screens(rolled: RushHourRolls, with_secrets: bool) -> Iterator[Screen]:
    """The first is where a search by number starts."""
    groups = rolled.groups(_CARS_A_SCREEN, _ACROSS)
    models = {
        name: _model(rolled.designs[name])
        for name in {car.model for car in rolled.bystanders}
    }
    names = {
        f"cars {group[0].number}": f"{group[0].number}–{group[-1].number}"
        for group in groups
    }
    if len(groups) > 1:
        yield Screen("cars", "Cars", partial(Links.keypad, labels=names, across=3))
    drivers = []
    for (name, label), group in zip(names.items(), groups, strict=True):
        labels, back = (
            {f"car {car.number}": str(car.number) for car in group},
            (name, "All cars"),
        )
        keys = partial(Links.keypad, labels=labels, across=_ACROSS)
        yield Screen(name, f"Cars {label}", keys, bookmark=f"Cars {label}")
        for car in group:
            number, content = (
                car.number,
                partial(_car, rolled, car, models[car.model], with_secrets),
            )
            yield Screen(f"car {number}", f"Car {number}", content, back=back)
            content = partial(_driver, rolled, car)
            drivers.append(
                Screen(
                    f"driver {number}",
                    f"Driver {number}",
                    content,
                    hidden=True,
                    back=back,
                )
            )
    yield from drivers if with_secrets else ()


def screens(rolled: RushHourRolls, options: PrintOptions) -> list[Screen]:
    traffic = _traffic(rolled)
    cars = list(_car_screens(rolled, not options.parts or "referee" in options.parts))
    found = [
        Screen(
            HOME,
            SCENARIO.title,
            partial(_home, rolled, cars[0].name),
            bookmark="First page",
        )
    ]
    for at in range(1, len(rolled.sections) + 1, _ROUTE_A_SCREEN):
        found.append(
            Screen(
                f"route {at}",
                "The route",
                partial(_route, rolled, at),
                bookmark="The route",
            )
        )
    for turn, sections in traffic.items():
        name, title = back = f"turn {turn}", f"Turn {turn}"
        found.append(
            Screen(name, title, partial(_turn, rolled, turn, sections), bookmark=title)
        )
        for number in sections:
            content = partial(_section, rolled, traffic, turn, number)
            found.append(
                Screen(
                    f"{turn}:{number}",
                    f"{title} · section {number}",
                    content,
                    back=back,
                )
            )
    return [*found, *cars]
