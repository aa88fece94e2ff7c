"""The rolled roads in, one diagram card for each intersection out. A card names no street and no block."""

from functools import lru_cache

from kitgen.drawing.colors import ASPHALT, GREY
from kitgen.drawing.shapes import INCH, Art, Rect, Shape, Text, place
from kitgen.drawing.text import fit
from kitgen.scenarios.gauntlet.pages.plan import column_marks, light_dots, row_marks
from kitgen.scenarios.gauntlet.pages.scenery import north_arrow
from kitgen.scenarios.gauntlet.pages.symbols import road_symbols, symbol
from kitgen.scenarios.gauntlet.pages.town_map import street_grid
from kitgen.scenarios.gauntlet.pages.view import View
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.roll import Rolled
from kitgen.scenarios.gauntlet.tables import tables
from kitgen.scenarios.gauntlet.town.geometry import CELL, STEPS, Area, ahead, around, square_name
from kitgen.scenarios.gauntlet.town.model import Arm, Intersection, Town
from kitgen.sheets.items import CARD_HEIGHT, CARD_WIDTH, Batch, Cutouts, Piece
from kitgen.sheets.widgets import CARD_PAD, card, card_header, rule

QUARTER_PAGE = (CARD_WIDTH, 2 * CARD_HEIGHT)
_PICTURE = (CARD_PAD + 12, 47, CARD_WIDTH - 2 * CARD_PAD - 13, 208)
_LISTS_TOP = 264
_COLUMN = (CARD_WIDTH - 2 * CARD_PAD) / 4
_LINE = 8.6


def hazard_label(road: Road) -> str:
    return next(row.result.label for row in tables().hazards.rows if row.result.name == road.hazard)


def _reach(arm: Arm, middle: Area, town: Town) -> Area:
    """The pavement from the intersection to the far streetlights, or a stump of a road off the map."""
    depth, breadth = (middle.height, middle.width) if STEPS[arm.side][1] else (middle.width, middle.height)
    if arm.section is None:
        return ahead(middle.center, arm.side, (depth / 2, depth / 2 + 2 * CELL), (-breadth / 2, breadth / 2))
    section = town.sections[arm.section]
    half = section.breadth / 2
    return ahead(middle.center, arm.side, (depth / 2, depth / 2 + CELL + section.length), (-half, half))


def _marks(middle: Area, whole: Area, view: View) -> list[Shape]:
    """Letters over the east-west road and numbers left of the north-south one, stepping round an arm."""
    center, frame = view.area(middle), view.area(whole)
    level = middle._replace(left=whole.left, right=whole.right)
    upright = middle._replace(top=whole.top, bottom=whole.bottom)
    columns, rows = [(level, center.top)], [(upright, center.left)]
    if whole.top < middle.top:
        west, east = level._replace(right=middle.left - 16 / view.scale), level._replace(left=middle.right)
        columns = [(west, center.top), (middle, frame.top), (east, center.top)]
    if whole.left < middle.left:
        north, south = upright._replace(bottom=middle.top), upright._replace(top=middle.bottom)
        rows = [(north, center.left), (middle, frame.left), (south, center.left)]
    return [
        *(mark for area, y in columns for mark in column_marks(area, view, y - 3)),
        *(mark for area, x in rows for mark in row_marks(area, view, x - 3)),
    ]


def _list_left(column: int, intersection: Intersection) -> float:
    return CARD_PAD + column * (CARD_WIDTH - 2 * CARD_PAD) / len(intersection.arms)


@lru_cache(maxsize=512)
def _bare(town: Town, intersection: Intersection) -> tuple[View, Art]:
    middle = intersection.area
    parts = [middle, *(_reach(arm, middle, town) for arm in intersection.arms)]
    whole = around(parts)
    view = View.fitting(whole, _PICTURE, most=28)
    shapes: list[Shape] = [Rect(*view.box(part), None, GREY, 1.6) for part in parts]
    for part in parts:
        shapes += [
            Rect(*view.box(part), ASPHALT),
            view.show(street_grid(part, 0.8 * INCH / view.scale), part),
        ]
    lights = view.points(
        spot for index in intersection.sections for spot in town.sections[index].area.corners
    )
    shapes += [
        light_dots(lights),
        *_marks(middle, whole, view),
        *north_arrow(CARD_WIDTH - CARD_PAD - 8, 20, 10),
    ]
    for column, arm in enumerate(intersection.arms):
        x = _list_left(column, intersection)
        shapes += [
            Text(x, _LISTS_TOP + 6, arm.side.upper(), 8, "display"),
            rule(x, _LISTS_TOP + 8.5, _COLUMN - 4),
        ]
        if arm.section is None:
            shapes.append(Text(x, _LISTS_TOP + 17, "Off the map", 7.5, color=GREY))
    return view, Art(shapes)


@lru_cache(maxsize=512)
def _listing(road: Road) -> Art:
    """The road's state, and each piece's symbol and square."""
    shapes: list[Shape] = [fit(0, 17, hazard_label(road), _COLUMN - 3, 7.5, "bold")]
    for row, piece in enumerate(sorted(road.pieces, key=lambda piece: (piece.kind, piece.area))):
        assert piece.area
        y = 26.5 + row * _LINE
        long, short = (8, 4) if piece.kind != "rubble" else (7, 7)
        width, height = (long, short) if piece.area.width > piece.area.height else (short, long - 1)
        shapes += symbol(piece.kind, (4 - width / 2, y - 2.6 - height / 2, width, height))
        shapes.append(fit(11, y, square_name(*piece.area[:2]), _COLUMN - 13, 7.5))
    return Art(shapes)


def _diagram(number: int, intersection: Intersection, town: Town, roads: tuple[Road, ...]) -> Piece:
    view, bare = _bare(town, intersection)
    shapes = [
        *card_header(str(number), "Diagram", "Listed: where each counter's north-west corner lies."),
        bare,
    ]
    for column, arm in enumerate(intersection.arms):
        if arm.section is not None:
            road = roads[arm.section]
            shapes += [
                *road_symbols(road, view),
                place([_listing(road)], _list_left(column, intersection), _LISTS_TOP),
            ]
    return card(shapes, str(number), "diagram", *QUARTER_PAGE)


def diagram_cards(rolled: Rolled, town: Town) -> Cutouts:
    numbered = sorted(zip(rolled.lookup.diagrams, town.intersections, strict=True), key=lambda pair: pair[0])
    cards = [_diagram(number, intersection, town, rolled.roads) for number, intersection in numbered]
    return Cutouts("road diagrams", [Batch(cards, to_scale=False)], on_card=False)
