"""The sheets that are printed for each seed."""

from math import ceil

from kitgen.art.vehicles import vehicle_art
from kitgen.components.cards import deck
from kitgen.components.record import Owner
from kitgen.components.records import own_car_sheet, records_page, seat_cars
from kitgen.drawing.colors import GREEN
from kitgen.edition import Edition
from kitgen.errors import OptionError
from kitgen.layout.elements import note
from kitgen.layout.text import rich
from kitgen.printing.items import Cover, Cutouts, Item, Part, PieceSet
from kitgen.printing.options import PrintOptions
from kitgen.scenarios.gauntlet import MOTORIST_CARS, SCENARIO
from kitgen.scenarios.gauntlet.maps.cover_scene import cover_scene
from kitgen.scenarios.gauntlet.maps.strips import strip
from kitgen.scenarios.gauntlet.pages.any_map import stop_sheets, stops
from kitgen.scenarios.gauntlet.pages.chain import chain, first_number
from kitgen.scenarios.gauntlet.pages.common import CAR_LABEL, CAR_PAINT, OPEN, WORDS
from kitgen.scenarios.gauntlet.pages.entry_cards import entry_sheets, strip_label
from kitgen.scenarios.gauntlet.pages.gang_cards import gang_cards, gang_sheets
from kitgen.scenarios.gauntlet.pages.town_plan import (
    any_map_pages,
    plan_pages,
    whole_town_pages,
)
from kitgen.scenarios.gauntlet.roll import GauntletRolls
from kitgen.scenarios.gauntlet.town.model import Town
from kitgen.scenarios.gauntlet.town.reader import read_town

_BESIDE_THE_MAP = 9
"""Inches of table for the sheets."""


def _start(rolled: GauntletRolls, is_dealt: bool) -> str:
    """Say how to begin, and give the first entry's number."""
    first = (
        first_number(rolled, rolled.town) if rolled.town else stops(rolled)[0].number
    )
    return WORDS.phrase(
        "cover",
        "start",
        car=WORDS.phrase("cover", "dealt_car" if is_dealt else "own_car"),
        page="town plan" if rolled.town else "notes",
        entry=first,
    )


def cover(rolled: GauntletRolls, options: PrintOptions) -> Cover:
    town = rolled.town or read_town(None, Edition(SCENARIO.name, rolled.edition))
    car = seat_cars(rolled.motorist.cars, options, 0, MOTORIST_CARS)[0]
    start = _start(rolled, car in rolled.motorist.cars)
    return Cover(
        tagline=WORDS.phrase("cover", "tagline"),
        picture=cover_scene(town, vehicle_art(car, CAR_PAINT), rolled.outfit),
        players=WORDS.phrase("cover", "players"),
        needs=WORDS.phrase("cover", "needs" if rolled.town else "needs_any_map"),
        table_inches=(ceil(town.area.width) + _BESIDE_THE_MAP, ceil(town.area.height)),
        credit=WORDS.phrase("cover", "credit"),
        extra=note("To start", rich(start), GREEN),
    )


def _overlays(rolled: GauntletRolls, town: Town) -> Cutouts:
    """Make a strip for each road, in an order that depends on no hidden roll."""
    sizes = [(section.length, section.breadth) for section in town.sections]
    # Strips of one size go together, since they share their cuts.
    order = sorted(
        range(len(sizes)), key=lambda at: (sizes[at], rolled.lookup.roads[at])
    )
    strips = [
        strip(strip_label(rolled, at), town.sections[at], rolled.roads[at])
        for at in order
    ]
    return Cutouts(
        "overlays",
        [PieceSet(strips, WORDS.phrase("warnings", "overlays"))],
        on_card=False,
    )


def _records(rolled: GauntletRolls, options: PrintOptions) -> Item:
    motorist = rolled.motorist
    owner = Owner(CAR_LABEL, CAR_PAINT, motorist.name, motorist.skills)
    cars = seat_cars(motorist.cars, options, 0, MOTORIST_CARS)
    if cars == motorist.cars:  # Their counters are in the box.
        return records_page(OPEN, cars, owner)
    return own_car_sheet(OPEN, cars[0], owner)


def _gangs(rolled: GauntletRolls, options: PrintOptions) -> list[Item]:
    items: list[Item] = [*gang_sheets(rolled)]
    if options.deck:
        items.append(deck("gang deck", "gang", gang_cards(rolled)))
    return items


def _any_map_parts(rolled: GauntletRolls, options: PrintOptions) -> list[Part]:
    for extra in SCENARIO.extras:
        if extra.name in options.extras:
            flag = extra.name.replace("_", "-")
            raise OptionError(
                f"--{flag} needs a town's roads, and --any-map has none. "
                "Leave one out.",
                extra.name,
            )
    return [
        Part("players", [*any_map_pages(rolled), _records(rolled, options)]),
        Part("referee", [*stop_sheets(rolled), *_gangs(rolled, options)]),
    ]


def parts(rolled: GauntletRolls, options: PrintOptions) -> list[Part]:
    town = rolled.town
    if town is None:
        return _any_map_parts(rolled, options)
    entries = chain(rolled, town)
    has_overlays = "overlays" in options.extras
    hidden = [
        *entry_sheets(entries, rolled, town, has_overlays),
        *_gangs(rolled, options),
    ]
    if has_overlays:
        hidden.append(_overlays(rolled, town))
    if "whole_town" in options.extras:
        hidden += whole_town_pages(rolled, town, entries)
    shown = [*plan_pages(rolled, town, entries), _records(rolled, options)]
    return [Part("players", shown), Part("referee", hidden)]
