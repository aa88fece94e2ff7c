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
from kitgen.scenarios.gauntlet.pages.common import CAR_LABEL, CAR_PAINT, OPEN, WORDS
from kitgen.scenarios.gauntlet.pages.entry_cards import entry_sheets, strip_label
from kitgen.scenarios.gauntlet.pages.gang_cards import gang_cards, gang_sheets
from kitgen.scenarios.gauntlet.pages.index import index_pages, whole_town_pages
from kitgen.scenarios.gauntlet.reveals import entry_labels
from kitgen.scenarios.gauntlet.roll import GauntletRolls
from kitgen.scenarios.gauntlet.town.model import Town
from kitgen.scenarios.gauntlet.town.reader import read_town

_BESIDE_THE_MAP = 9
"""Inches of table for the sheets."""


def cover(rolled: GauntletRolls, options: PrintOptions) -> Cover:
    town = rolled.town or read_town(None, Edition(SCENARIO.name, rolled.edition))
    car = seat_cars(rolled.motorist.cars, options, 0, MOTORIST_CARS)[0]
    first = entry_labels(rolled)[town.entry.intersection if rolled.town else 0]
    start = WORDS.phrase(
        "cover", "dealt_car" if car in rolled.motorist.cars else "own_car"
    )
    return Cover(
        tagline=WORDS.phrase("cover", "tagline"),
        picture=cover_scene(town, vehicle_art(car, CAR_PAINT), rolled.outfit),
        players=WORDS.phrase("cover", "players"),
        needs=WORDS.phrase("cover", "needs" if rolled.town else "needs_any_map"),
        table_inches=(ceil(town.area.width) + _BESIDE_THE_MAP, ceil(town.area.height)),
        credit=WORDS.phrase("cover", "credit"),
        extra=note(
            "To start",
            rich(WORDS.phrase("cover", "first", car=start, entry=first)),
            GREEN,
        ),
    )


def _overlays(rolled: GauntletRolls, town: Town) -> Cutouts:
    """Strips of a size share their cuts. Their order depends on no hidden roll."""
    sizes = [(section.length, section.breadth) for section in town.sections]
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


def parts(rolled: GauntletRolls, options: PrintOptions) -> list[Part]:
    town, extras = rolled.town, options.extras
    if town is None and (
        extra := min(extras & {option.name for option in SCENARIO.extras}, default="")
    ):
        flag = extra.replace("_", "-")
        raise OptionError(
            f"--{flag} needs a town's roads, and --any-map has none. Leave one out.",
            extra,
        )
    hidden: list[Item] = [
        *entry_sheets(rolled, "overlays" in extras),
        *gang_sheets(rolled),
    ]
    if options.deck:
        hidden.append(deck("gang deck", "gang", gang_cards(rolled)))
    if town and "overlays" in extras:
        hidden.append(_overlays(rolled, town))
    if town and "whole_town" in extras:
        hidden += whole_town_pages(rolled, town)
    motorist = rolled.motorist
    owner = Owner(CAR_LABEL, CAR_PAINT, motorist.name, motorist.skills)
    cars = seat_cars(motorist.cars, options, 0, MOTORIST_CARS)
    records: Item
    if cars == motorist.cars:  # Their counters are in the box.
        records = records_page(OPEN, cars, owner)
    else:
        records = own_car_sheet(OPEN, cars[0], owner)
    return [Part("players", [*index_pages(rolled), records]), Part("referee", hidden)]
