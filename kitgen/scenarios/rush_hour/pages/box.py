"""The box: all that no seed changes. Only a garage does, through the model cards."""

from kitgen.components.aids import play_aids
from kitgen.components.cards import card_grid
from kitgen.components.model_card import model_card
from kitgen.components.records import blank_records
from kitgen.components.turn_aid import turn_aid
from kitgen.components.vehicle_counters import vehicle_figure
from kitgen.designs.garage import load_garage
from kitgen.edition import Edition
from kitgen.layout.box import Box
from kitgen.layout.containers import Grow
from kitgen.layout.markup import from_template
from kitgen.layout.numbers import spans
from kitgen.layout.pictures import Picture
from kitgen.layout.theme import ICON
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Cutouts, Item, PieceSet
from kitgen.printing.options import PrintOptions
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.rush_hour import DUELLISTS, SCENARIO
from kitgen.scenarios.rush_hour.maps.opening import DrawnSection
from kitgen.scenarios.rush_hour.maps.pieces import ramp_piece, road_items
from kitgen.scenarios.rush_hour.maps.scenes import on_the_table, reading_a_place
from kitgen.scenarios.rush_hour.pages.cards import blank_card, disposition_band
from kitgen.scenarios.rush_hour.tables import REFEREES_CHOICE, load_tables
from kitgen.scenarios.rush_hour.timetable import TURNS
from kitgen.scenarios.rush_hour.words import FIGURES, WORDS

_BOX = Booklet(SCENARIO.title, "box")
_ROAD = [
    *(DrawnSection(number, "straight") for number in (1, 2, 3)),
    *[DrawnSection(0, "curve-right")] * 2,
]
_MARKERS = {
    "smoke": 7,
    "oil": 4,
    "paint": 3,
    "mine": 7,
    "spike": 7,
    "debris": 10,
    "obstacle": 4,
}
_BLANK_CARDS, _MODELS_A_PAGE = 12, 8


def items(rules: Rules, options: PrintOptions) -> list[Item]:
    tables = load_tables(rules.edition)
    garage = load_garage(
        rules.files.get("garage"), Edition(SCENARIO.name, rules.edition)
    )
    names = [row.result for row in tables.models.rows if row.result != REFEREES_CHOICE]
    boxes = {
        **{name: disposition_band(name) for name in WORDS.dispositions},
        **{
            name: Picture(vehicle_figure(garage.vehicle(name), "white"), ICON)
            for name in names
        },
        "table": Picture(on_the_table(garage)),
        "place": Picture(reading_a_place(garage)),
        "blanks": Grow(card_grid([blank_card()] * _BLANK_CARDS)),
    }
    facts = {
        "tables": tables,
        "words": WORDS,
        "budget": DUELLISTS.budget,
        **FIGURES,
    }

    def text(name: str) -> Box:
        return from_template(f"rush_hour/{name}", boxes, spans=spans, **facts)

    models = sorted(
        {*map(garage.vehicle, names), *garage.stock}, key=lambda car: car.name
    )
    cards = [*(model_card(car) for car in models), text("model_cards")]
    model_pages = []
    for at in range(0, len(cards), _MODELS_A_PAGE):
        grid = card_grid(cards[at : at + _MODELS_A_PAGE], 2)
        model_pages += _BOX.pages(
            "model cards", Grow(grid) if len(grid.children) > 4 else grid
        )
    ramps = PieceSet([ramp_piece("exit"), ramp_piece("entrance")])
    return [
        _BOX.page("briefing", text("briefing")),
        turn_aid(
            _BOX,
            text("order_of_play"),
            text("traffic_rules"),
            TURNS,
            extra=text("places"),
        ),
        *model_pages,
        _BOX.page("dice tables", text("dice_tables")),
        blank_records(_BOX),
        *road_items("road", _ROAD, options),
        Cutouts("ramps and play aids", [ramps, *play_aids(_MARKERS).sets]),
    ]
