"""The sheets that are printed for each seed."""

from functools import partial

from msgspec.structs import replace

from kitgen.art.vehicles import CAR_SIZE
from kitgen.components.cards import deck
from kitgen.components.record import Owner
from kitgen.components.records import records_page, seat_cars, seat_counters
from kitgen.components.vehicle_counters import vehicle_counter
from kitgen.layout import theme
from kitgen.layout.box import fitted
from kitgen.layout.containers import Frame, Grow, Stack
from kitgen.layout.elements import Heading, listing
from kitgen.layout.marks import Strip
from kitgen.layout.pictures import Drawing
from kitgen.layout.text import Paragraph, rich
from kitgen.printing.items import Cover, Cutouts, Item, Part, Piece, PieceSet
from kitgen.printing.options import PrintOptions
from kitgen.scenarios.rush_hour import SCENARIO
from kitgen.scenarios.rush_hour.maps.charts import ROUTE_ACROSS, route
from kitgen.scenarios.rush_hour.maps.opening import opening_map, opening_sections
from kitgen.scenarios.rush_hour.maps.pieces import road_items
from kitgen.scenarios.rush_hour.maps.scenes import duel_in_traffic
from kitgen.scenarios.rush_hour.model import DUELLIST_PAINTS, RushHourRolls
from kitgen.scenarios.rush_hour.pages.cards import blank_card, card_pages, deck_card
from kitgen.scenarios.rush_hour.pages.timetable import timetable_pages
from kitgen.scenarios.rush_hour.timetable import duellist_places
from kitgen.scenarios.rush_hour.words import FIGURES, PLAYERS, START_SPEEDS, WORDS

_MAP_SHARE = 0.55
"""Of the sheet that is cut. The rest holds eight rows of counters."""
_SECTIONS_UNDER_MAP, _DECK_A_SHEET = 2 * ROUTE_ACROSS, 8


def _with_brought_cars(rolled: RushHourRolls, options: PrintOptions) -> RushHourRolls:
    seats = enumerate(zip(rolled.duellists, SCENARIO.bring_pools, strict=True))
    duellists = [
        tuple(seat_cars(cars, options, at, pool)) for at, (cars, pool) in seats
    ]
    return replace(rolled, duellists=tuple(duellists))


def cover(rolled: RushHourRolls, options: PrintOptions) -> Cover:
    start = {"lanes": rolled.start.lanes, "places": duellist_places(rolled)}
    steps = [
        rich(step.format(**FIGURES, **start), theme.NOTE) for step in WORDS.setting_up
    ]
    return Cover(
        picture=duel_in_traffic(_with_brought_cars(rolled, options)),
        table_inches=(48, 24),
        extra=Stack([Heading("Setting up"), listing(steps, 1)], theme.SMALL),
        **WORDS.cover,
    )


def _map(rolled: RushHourRolls) -> PieceSet:
    content = [
        Grow(Drawing(partial(opening_map, rolled))),
        Heading("The route", WORDS.notes["route"].format(count=len(rolled.sections))),
        route(rolled, 1, _SECTIONS_UNDER_MAP),
    ]
    title = "the road, and the traffic at the start"
    return PLAYERS.above_cutouts(title, Stack(content, theme.SMALL), _MAP_SHARE)


def _speed_slip(label: str) -> Piece:
    words = Paragraph(
        f"{label}: ring your starting speed, in secret", theme.CARD_BOLD, "center"
    )
    speeds = Grow(Strip([str(speed) for speed in START_SPEEDS], style=theme.CARD_TITLE))
    slip = Frame(Stack([words, speeds], theme.TIGHT), theme.CARD_MARGIN)
    figure = fitted(slip, 2 * CAR_SIZE[0], CAR_SIZE[1], "speed slip")
    return Piece(figure.width, figure.height, figure.shapes)


def parts(rolled: RushHourRolls, options: PrintOptions) -> list[Part]:
    rolled, records = _with_brought_cars(rolled, options), []
    counters = [_speed_slip(label) for label in DUELLIST_PAINTS]
    for (label, paint), cars in zip(
        DUELLIST_PAINTS.items(), rolled.duellists, strict=True
    ):
        records.append(
            records_page(
                PLAYERS,
                cars,
                Owner(label, paint, skills={"Driver": 0, "Gunner": 0, "Cyclist": 0}),
            )
        )
        counters += seat_counters(label, cars, paint)
    for car in rolled.bystanders:
        counters.append(
            vehicle_counter(rolled.designs[car.model], car.paint, str(car.number))
        )
    counters.sort(
        key=lambda piece: -piece.width
    )  # The widest first, so that the cuts stay in line.
    sets = [_map(rolled), PieceSet(counters, WORDS.notes["cut"])]
    players: list[Item] = [
        Cutouts("map and counters", sets),
        *timetable_pages(rolled),
        *records,
    ]
    if len(rolled.sections) > _SECTIONS_UNDER_MAP:
        players += PLAYERS.pages(
            "the whole route", route(rolled, 1, len(rolled.sections), 10), on_phone=True
        )
    if "overlays" in options.extras:
        players += road_items("opening road", opening_sections(rolled), options)
    secrets: list[Item] = [*card_pages(rolled)]
    if options.deck:
        fronts = [
            (str(car.number), deck_card(rolled, car)) for car in rolled.bystanders
        ]
        fronts += [("", blank_card())] * (-len(fronts) % _DECK_A_SHEET)
        secrets.append(deck("traffic deck", "Traffic", fronts))
    return [Part("players", players), Part("referee", secrets)]
