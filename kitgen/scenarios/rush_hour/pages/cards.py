"""The bystanders' cards: an open one for each car, and a hidden one for its driver.

A car's card names its driver's, and nothing on a driver's card leads back to the car.
"""

from kitgen.components import facts
from kitgen.components.cards import card
from kitgen.components.vehicle_counters import vehicle_figure
from kitgen.drawing.colors import GREY
from kitgen.game.vehicle import Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Grid, Grow, Row, Share, Stack, columns
from kitgen.layout.elements import Badge, warning
from kitgen.layout.marks import WriteIn
from kitgen.layout.numbers import signed
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph, Span
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import BookletPage
from kitgen.scenarios.rush_hour import SCENARIO
from kitgen.scenarios.rush_hour.model import CARD_COLUMNS, Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.pages.models import (
    CAR_SIDES,
    FOR_PENCIL,
    armor_tile,
    armor_tiles,
    gun_line,
    inner_facts,
    key_figures,
    model_name,
)
from kitgen.scenarios.rush_hour.procedure import TEMPERS
from kitgen.scenarios.rush_hour.words import PLAYERS, about, note, phrase

_HIDDEN = Booklet(SCENARIO.title, "keep face down", secret=True)
_ACROSS = len(CARD_COLUMNS)
# The last row of a list of 40 can make it 42, which must take no further sheet.
_CARS_A_PAGE = 21
_DRIVERS_A_PAGE = 42


def penalty(disposition: str) -> str:
    """Say what a disposition does to HC and to rolls to hit, if anything."""
    modifier = TEMPERS[disposition].modifier
    return f"{signed(modifier)} HC and to hit" if modifier else ""


def disposition_band(name: str, text: str = "", aside: str = "") -> Box:
    return facts.band(name, text, phrase("dispositions", name, "color"), aside)


def car_header(design: Vehicle, car: Bystander) -> Box:
    name = model_name(design) + ("*" if car.referees_choice else "")
    picture = Picture(vehicle_figure(design, car.paint), theme.TRAFFIC_PICTURE)
    names = [
        Paragraph(name, theme.CARD_TITLE),
        Paragraph(key_figures(design), theme.FACT),
    ]
    return Row([Badge(str(car.number)), Share(Stack(names, 0)), picture], theme.SMALL)


def _notes_line(label: str) -> Box:
    """Set blanks for the driver's disposition, the speed and the handling status."""
    blanks = [facts.field(label), facts.field("mph"), facts.field("Status")]
    return columns(blanks, (2.1, 0.9, 1.15), theme.TIGHT)


def _with_inside(armor: Box) -> Box:
    """Add a tile for the damage that gets through the armor."""
    return columns([armor, armor_tile("in", "", FOR_PENCIL)], (4.4, 1), theme.HAIR)


def traffic_card(design: Vehicle, car: Bystander, driver_code: str) -> Box:
    """Make the card that lies open and takes a car's damage."""
    return card(
        [
            car_header(design, car),
            gun_line(design),
            Grow(_with_inside(armor_tiles(design, FOR_PENCIL))),
            _notes_line(f"Driver {driver_code}"),
        ]
    )


def blank_card() -> Box:
    """Make a traffic card to fill in, for a car that is rolled or is on the phone."""
    names = [facts.field("No."), facts.field("Model")]
    tiles = [armor_tile(side[0], "", FOR_PENCIL) for side in CAR_SIDES]
    return card(
        [
            columns(names, (1, 3), theme.SMALL),
            Grow(_with_inside(columns(tiles, gap=theme.HAIR))),
            _notes_line("Driver"),
        ]
    )


def driver_card(car: Bystander, code: str) -> Box:
    """Make a hidden card. All are grey, so that none catches a passing eye."""
    name = car.disposition
    band = facts.band(f"{code}  {name}", "", GREY, penalty(name))
    crew = Paragraph(" & ".join(car.occupants), theme.FACT_BOLD)
    does = Paragraph(about(name, "brief"), theme.FACT)
    return Frame(Stack([band, crew, does], 0), theme.FULL_CARD_FRAME)


def crew_line(car: Bystander) -> Box:
    """Name everyone aboard, with their skills."""
    names = Span(" & ".join(car.occupants), theme.FACT_BOLD)
    return Paragraph([names, f": {phrase('skills')}"], theme.FACT)


def deck_card(design: Vehicle, car: Bystander) -> Box:
    """Put a car and its driver on one card of poker size."""
    name = car.disposition
    inside = Row(
        [Paragraph("Inside", theme.FACT_LABEL), Share(WriteIn())], align="stretch"
    )
    return Stack(
        [
            car_header(design, car),
            disposition_band(name, about(name, "brief"), penalty(name)),
            crew_line(car),
            gun_line(design),
            armor_tiles(design, FOR_PENCIL),
            inner_facts(design),
            Grow(inside),
        ],
        theme.TIGHT,
    )


def traffic_pages(rolled: RushHourRolls) -> list[BookletPage]:
    codes = rolled.driver_cards()
    pages = []
    for group in rolled.groups(_CARS_A_PAGE, _ACROSS):
        cards = [
            traffic_card(rolled.designs[car.model], car, codes[car]) for car in group
        ]
        grid = Grid(cards, _ACROSS, theme.TIGHT)
        body = Stack([note("traffic_cards"), Grow(grid)], theme.SMALL)
        title = f"traffic cards: cars {group[0].number}–{group[-1].number}"
        pages += PLAYERS.pages(title, body, on_phone=True)
    return pages


def driver_pages(rolled: RushHourRolls) -> list[BookletPage]:
    cards = [driver_card(car, code) for car, code in rolled.driver_cards().items()]
    secrecy = warning("Secret", note("secrecy", skills=phrase("skills")))
    pages = []
    for first in range(0, len(cards), _DRIVERS_A_PAGE):
        grid = Grid(cards[first : first + _DRIVERS_A_PAGE], _ACROSS, theme.TIGHT)
        body = Stack([secrecy, Grow(grid)], theme.SMALL)
        title = f"drivers: from X{first // _ACROSS + 1}"
        pages += _HIDDEN.pages(title, body, on_phone=True)
    return pages
