"""A rolled kit in, its hidden part out, to be used one look at a time."""

from functools import cache

from kitgen.drawing.colors import INK
from kitgen.drawing.shapes import Lines, Shape, place
from kitgen.scenarios.gauntlet.pages.diagrams import diagram_cards
from kitgen.scenarios.gauntlet.pages.gang_cards import gang_cards
from kitgen.scenarios.gauntlet.pages.key import whole_town
from kitgen.scenarios.gauntlet.pages.overlays import overlays
from kitgen.scenarios.gauntlet.pages.reveal import results_for_any_map, reveal_book
from kitgen.scenarios.gauntlet.pages.symbols import legend
from kitgen.scenarios.gauntlet.roll import Rolled
from kitgen.sheets.booklet import BANNER_HEIGHT, BODY_HEIGHT, Booklet, passage
from kitgen.sheets.items import LEAF_HEIGHT, LEAF_WIDTH, Item, Leaf, Part

_BOOKLET = Booklet("The Gauntlet", "referee only", secret=True)


@cache
def _warning(has_town: bool) -> Leaf:
    """With its lower right quarter cut away, it screens three of a sheet's four cards."""
    x, y = LEAF_WIDTH / 2, LEAF_HEIGHT / 2 - BANNER_HEIGHT

    def text(place_on_page: str, width: float) -> list[Shape]:
        figure = passage("gauntlet/warning", width, {"legend": legend()}, place=place_on_page, town=has_town)
        return list(figure.shapes)

    shapes = [
        *text("top", LEAF_WIDTH),
        place(text("left", x - 14), 0, y + 8),
        place(text("corner", x - 40), x + 24, y + 110),
        Lines([(x, y, LEAF_WIDTH, y), (x, y, x, BODY_HEIGHT)], INK, 1, (6, 4)),
    ]
    return _BOOKLET.leaf("warning and screen", shapes, warns=True)


def referee_part(rolled: Rolled, with_overlays: bool) -> Part:
    town = rolled.town
    items: list[Item] = [_warning(town is not None)]
    if town is None:
        return Part("referee", [*items, *results_for_any_map(rolled, _BOOKLET), gang_cards(rolled)])
    items += [diagram_cards(rolled, town), *reveal_book(rolled, _BOOKLET), gang_cards(rolled)]
    items += overlays(rolled, town, _BOOKLET) if with_overlays else []
    return Part("referee", [*items, *whole_town(rolled, town, _BOOKLET)])
