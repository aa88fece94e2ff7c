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
from kitgen.layout.numbers import inches
from kitgen.layout.pictures import Drawing
from kitgen.layout.text import Paragraph, rich
from kitgen.printing.items import Cover, Cutouts, Item, Part, Piece, PieceSet
from kitgen.printing.options import PrintOptions
from kitgen.scenarios.rush_hour import DUELLISTS
from kitgen.scenarios.rush_hour.maps.charts import ROUTE_ACROSS, route
from kitgen.scenarios.rush_hour.maps.opening import opening_map, opening_sections
from kitgen.scenarios.rush_hour.maps.pieces import road_items
from kitgen.scenarios.rush_hour.maps.scenes import duel_in_traffic
from kitgen.scenarios.rush_hour.model import (
    DUELLIST_PAINTS,
    START_SPEEDS,
    RushHourRolls,
)
from kitgen.scenarios.rush_hour.pages.cards import (
    blank_card,
    deck_card,
    driver_pages,
    traffic_pages,
)
from kitgen.scenarios.rush_hour.pages.timetable import timetable_pages
from kitgen.scenarios.rush_hour.timetable import SET_BACK, duellist_places
from kitgen.scenarios.rush_hour.words import FIGURES, PLAYERS, WORDING, phrase

_MAP_SHARE = 0.55
"""The map takes this share of the sheet that is cut, over eight rows of counters."""
_SECTIONS_UNDER_MAP = 2 * ROUTE_ACROSS
_DECK_A_SHEET = 8
_BASE_SKILLS = {"Driver": 0, "Gunner": 0, "Cyclist": 0}
_TABLE_INCHES = (48, 24)


def _with_brought_cars(rolled: RushHourRolls, options: PrintOptions) -> RushHourRolls:
    duellists = [
        tuple(seat_cars(dealt, options, seat, DUELLISTS))
        for seat, dealt in enumerate(rolled.duellists)
    ]
    return replace(rolled, duellists=tuple(duellists))


def _setting_up(rolled: RushHourRolls) -> Stack:
    set_back = ""
    if rolled.start.touching:
        set_back = phrase("set_back", inches=inches(SET_BACK))
    steps = WORDING.phrases(
        "setting_up",
        lanes=rolled.start.lanes,
        places=duellist_places(rolled),
        set_back=set_back,
        **FIGURES,
    )
    numbered = listing([rich(step, theme.NOTE) for step in steps], 1)
    return Stack([Heading("Setting up"), numbered], theme.SMALL)


def cover(rolled: RushHourRolls, options: PrintOptions) -> Cover:
    return Cover(
        picture=duel_in_traffic(_with_brought_cars(rolled, options)),
        tagline=phrase("cover", "tagline"),
        players=phrase("cover", "players"),
        needs=phrase("cover", "needs"),
        credit=phrase("cover", "credit"),
        table_inches=_TABLE_INCHES,
        extra=_setting_up(rolled),
    )


def _map(rolled: RushHourRolls) -> PieceSet:
    content = [
        Grow(Drawing(partial(opening_map, rolled))),
        Heading("The route", phrase("notes", "route", count=len(rolled.sections))),
        route(rolled, 1, _SECTIONS_UNDER_MAP),
    ]
    title = "the road, and the traffic at the start"
    return PLAYERS.above_cutouts(title, Stack(content, theme.SMALL), _MAP_SHARE)


def _speed_slip(label: str) -> Piece:
    words = Paragraph(phrase("notes", "slip", label=label), theme.FACT_BOLD, "center")
    speeds = Grow(Strip([str(speed) for speed in START_SPEEDS], style=theme.CARD_TITLE))
    slip = Frame(Stack([words, speeds], theme.TIGHT), theme.CARD_MARGIN)
    length, width = CAR_SIZE
    figure = fitted(slip, 2 * length, width, "speed slip")
    return Piece(figure.width, figure.height, figure.shapes)


def _counters(rolled: RushHourRolls) -> PieceSet:
    """Gather the counters, the widest first, so that the cuts stay in line."""
    counters = [_speed_slip(label) for label in DUELLIST_PAINTS]
    for seat, (label, paint) in enumerate(DUELLIST_PAINTS.items()):
        counters += seat_counters(label, rolled.duellists[seat], paint)
    for car in rolled.bystanders:
        design = rolled.designs[car.model]
        counters.append(vehicle_counter(design, car.paint, str(car.number)))
    counters.sort(key=lambda piece: -piece.width)
    return PieceSet(counters, phrase("notes", "cut"))


def _open_sheets(rolled: RushHourRolls, options: PrintOptions) -> list[Item]:
    sheets: list[Item] = [
        Cutouts("map and counters", [_map(rolled), _counters(rolled)])
    ]
    sheets += timetable_pages(rolled)
    for seat, (label, paint) in enumerate(DUELLIST_PAINTS.items()):
        owner = Owner(label, paint, skills=_BASE_SKILLS)
        sheets.append(records_page(PLAYERS, rolled.duellists[seat], owner))
    sheets += traffic_pages(rolled)
    if len(rolled.sections) > _SECTIONS_UNDER_MAP:
        whole = route(rolled, 1, len(rolled.sections), across=10)
        sheets += PLAYERS.pages("the whole route", whole, on_phone=True)
    if "overlays" in options.extras:
        sheets += road_items("opening road", opening_sections(rolled), options)
    return sheets


def _deck(rolled: RushHourRolls) -> Cutouts:
    """Make a poker card for each bystander, and fill the last sheet with blanks."""
    fronts = [
        (str(car.number), deck_card(rolled.designs[car.model], car))
        for car in rolled.bystanders
    ]
    fronts += [("", blank_card())] * (-len(fronts) % _DECK_A_SHEET)
    return deck("traffic deck", "Traffic", fronts)


def parts(rolled: RushHourRolls, options: PrintOptions) -> list[Part]:
    rolled = _with_brought_cars(rolled, options)
    secrets: list[Item] = [*driver_pages(rolled)]
    if options.deck:
        secrets.append(_deck(rolled))
    return [Part("players", _open_sheets(rolled, options)), Part("referee", secrets)]
