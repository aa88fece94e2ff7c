"""The box: all that no seed changes. Only a garage does, through the model cards."""

from collections.abc import Mapping

from kitgen.components.aids import play_aids
from kitgen.components.cards import card_grid
from kitgen.components.dashboard import dashboards
from kitgen.components.procedure import procedure
from kitgen.components.records import blank_records
from kitgen.components.rule_figures import RULE_FIGURES
from kitgen.components.turn_aid import turn_aid_page
from kitgen.components.vehicle_counters import vehicle_figure
from kitgen.designs.garage import Garage, load_garage
from kitgen.edition import Edition
from kitgen.game.procedures import steps_of
from kitgen.game.rules.figures import ways_to_reach
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grid, Grow, Stack, columns
from kitgen.layout.markup import from_template
from kitgen.layout.numbers import spans
from kitgen.layout.pictures import Picture
from kitgen.layout.table import Cell, Table
from kitgen.layout.text import rich
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import BookletPage, Cutouts, Item, PieceSet
from kitgen.printing.options import PrintOptions
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.rush_hour import DUELLISTS, SCENARIO, road
from kitgen.scenarios.rush_hour.maps.opening import DrawnSection
from kitgen.scenarios.rush_hour.maps.pieces import ramp_piece, road_items
from kitgen.scenarios.rush_hour.maps.scenes import (
    moving_aside,
    on_the_table,
    reading_a_place,
)
from kitgen.scenarios.rush_hour.pages.cards import (
    blank_card,
    disposition_band,
    penalty,
)
from kitgen.scenarios.rush_hour.pages.models import model_card, weapon_key
from kitgen.scenarios.rush_hour.procedure import TEMPERS
from kitgen.scenarios.rush_hour.tables import RushHourTables, load_tables
from kitgen.scenarios.rush_hour.timetable import TURNS
from kitgen.scenarios.rush_hour.words import FIGURES, about, phrase, section_name

_BOX = Booklet(SCENARIO.title, "box")
_ROAD = [
    DrawnSection(1, "straight"),
    DrawnSection(2, "straight"),
    DrawnSection(3, "straight"),
    DrawnSection(0, "curve-right"),
    DrawnSection(0, "curve-right"),
]
_MARKERS = {
    "smoke": 7,
    "oil": 5,
    "paint": 1,
    "mine": 10,
    "spike": 6,
    "debris": 10,
    "obstacle": 4,
}
_BLANK_CARDS = 12


def _text(name: str, boxes: Mapping[str, Box], **context: object) -> Box:
    figures = {**RULE_FIGURES, **FIGURES, **context}
    return from_template(f"rush_hour/{name}", boxes, **figures)


def _who_is_on_the_road(tables: RushHourTables) -> Box:
    """Set each disposition over its share of the drivers, and a few words on it."""
    drivers = []
    for row in tables.dispositions.rows:
        ways = sum(ways_to_reach(total) - ways_to_reach(total + 1) for total in row.on)
        words = f"**{ways} in 36.** {about(row.result, 'character')}"
        lines = [disposition_band(row.result), rich(words, theme.NOTE)]
        drivers.append(Stack(lines, theme.TIGHT))
    return columns(drivers, gap=theme.NORMAL)


def _briefing(garage: Garage, tables: RushHourTables) -> BookletPage:
    pictures = {
        "table": Picture(on_the_table(garage)),
        "place": Picture(reading_a_place(garage)),
        "drivers": _who_is_on_the_road(tables),
    }
    body = _text(
        "briefing",
        pictures,
        tables=tables,
        road=road,
        budget=DUELLISTS.budget,
        skills=phrase("skills"),
    )
    return _BOX.page("briefing", body)


def _disposition_table() -> Box:
    rows: list[list[Cell]] = []
    for name in TEMPERS:
        drives = about(name, "drives")
        if penalty(name):
            drives += f" The driver is at **{penalty(name)}.**"
        target = rich(about(name, "target"), theme.NOTE)
        rows.append([disposition_band(name), rich(drives, theme.NOTE), target])
    return Table("1 4.5 2.6", rows, ("Driver", "How it drives", "Its target"))


def _steps(name: str) -> list[tuple[str, str]]:
    steps = steps_of(SCENARIO.name, name)
    return [(step.title, step.text.format(**FIGURES)) for step in steps]


def _procedure_page(garage: Garage) -> BookletPage:
    aside = "each bystander, front car first (ours)"
    turn_steps = _steps("turn")
    next_number = len(turn_steps) + 1
    boxes = {
        "turn": procedure("As a turn starts", turn_steps, aside),
        "phase": procedure("In each phase", _steps("phase"), aside, next_number),
        "dispositions": _disposition_table(),
        "example": Picture(moving_aside(garage)),
    }
    return _BOX.page("the traffic", _text("traffic", boxes))


def _model_pages(garage: Garage, tables: RushHourTables) -> list[BookletPage]:
    designs = {garage.vehicle(name) for name in tables.model_names}
    models = sorted(designs.union(garage.stock), key=lambda design: design.name)
    cards = Grid([model_card(design) for design in models], 3, theme.TIGHT)
    key = columns([weapon_key(models), _text("model_cards", {})], (1.9, 1), theme.WIDE)
    return _BOX.pages("model cards", Stack([Grow(cards), key]))


def _dice_tables(garage: Garage, tables: RushHourTables) -> BookletPage:
    boxes = {name: disposition_band(name) for name in TEMPERS}
    for name in tables.model_names:
        boxes[name] = Picture(vehicle_figure(garage.vehicle(name), "white"), theme.ICON)
    boxes["blanks"] = Grow(card_grid([blank_card()] * _BLANK_CARDS))
    body = _text(
        "dice_tables", boxes, tables=tables, spans=spans, section_name=section_name
    )
    return _BOX.page("dice tables", body)


def items(rules: Rules, options: PrintOptions) -> list[Item]:
    tables = load_tables(rules.edition)
    edition = Edition(SCENARIO.name, rules.edition)
    garage = load_garage(rules.files.get("garage"), edition)
    ramps = PieceSet([ramp_piece("exit"), ramp_piece("entrance")])
    return [
        _briefing(garage, tables),
        turn_aid_page(
            _BOX, "rush_hour/turn_aid", TURNS, tempers=TEMPERS, figures=FIGURES
        ),
        _procedure_page(garage),
        *_model_pages(garage, tables),
        _dice_tables(garage, tables),
        blank_records(_BOX),
        dashboards(_BOX),
        *road_items("road", _ROAD, options),
        Cutouts("ramps and play aids", [ramps, *play_aids(_MARKERS).sets]),
    ]
