"""Everything rolled in, the whole town with all of it showing out."""

from itertools import zip_longest

from kitgen.drawing.shapes import Group, Shape, place
from kitgen.scenarios.gauntlet.pages.gang_cards import labelled_posts
from kitgen.scenarios.gauntlet.pages.labels import Labels
from kitgen.scenarios.gauntlet.pages.plan import block_numbers, framed_plan, plan_view, street_names
from kitgen.scenarios.gauntlet.pages.symbols import legend, post_symbols, road_symbols
from kitgen.scenarios.gauntlet.pages.town_map import panels
from kitgen.scenarios.gauntlet.roll import Rolled
from kitgen.scenarios.gauntlet.tables import tables
from kitgen.scenarios.gauntlet.town.geometry import Area
from kitgen.scenarios.gauntlet.town.model import Town
from kitgen.sheets.booklet import BODY_HEIGHT, Booklet
from kitgen.sheets.items import LEAF_WIDTH, Leaf

PLAN_BOX = (0, 0, LEAF_WIDTH, BODY_HEIGHT - 20)


def _panel(rolled: Rolled, town: Town, window: Area) -> list[Shape]:
    view = plan_view(window, PLAN_BOX)
    labels = Labels(view.area(window))
    roads = zip(town.sections, rolled.roads, strict=True)
    pieces = [
        shape
        for section, road in roads
        if section.area.overlaps(window)
        for shape in road_symbols(road, view)
    ]
    posts = [
        (label, post)
        for block, card in zip(rolled.blocks, rolled.lookup.cards, strict=True)
        for label, post in labelled_posts(block, card)
        if window.has(post.area.center)
    ]
    numbers, bikers = block_numbers(town, window, view, labels), post_symbols(posts, view, labels, 6)
    for area in (piece.area for road in rolled.roads for piece in road.pieces if piece.area):
        labels.reserve(view.area(area))
    return [
        framed_plan(town, window, view),
        Group(pieces, clip=view.box(window)),
        *street_names(town, window, view, labels),
        *numbers,
        *bikers,
        place(legend().shapes, view.area(window).left, BODY_HEIGHT - 12),
    ]


def _lists(rolled: Rolled, town: Town, booklet: Booklet) -> list[Leaf]:
    weapons = {row.result.name: row.result.label for row in tables().weapons.rows}
    roads = sorted(zip(town.sections, rolled.roads, strict=True), key=lambda pair: pair[0].street.casefold())
    half = (len(roads) + 1) // 2
    return booklet.leaves(
        "whole town, lists",
        "gauntlet/key",
        blocks=zip(rolled.blocks, rolled.lookup.cards, strict=True),
        roads=zip_longest(roads[:half], roads[half:]),
        weapons=weapons,
    )


def whole_town(rolled: Rolled, town: Town, booklet: Booklet) -> list[Leaf]:
    maps = [booklet.leaf("whole town", _panel(rolled, town, window)) for window in panels(town)]
    return [
        *booklet.leaves("whole town, warning", "gauntlet/key_warning"),
        *maps,
        *_lists(rolled, town, booklet),
    ]
