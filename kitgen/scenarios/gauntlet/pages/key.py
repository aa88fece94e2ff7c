"""Everything rolled in, the whole town with all of it showing out."""

from itertools import zip_longest

from kitgen.drawing.shapes import Group, Shape, place
from kitgen.scenarios.gauntlet.pages.diagrams import hazard_label
from kitgen.scenarios.gauntlet.pages.gang_cards import labelled_posts
from kitgen.scenarios.gauntlet.pages.labels import Labels
from kitgen.scenarios.gauntlet.pages.plan import block_numbers, framed_plan, plan_view
from kitgen.scenarios.gauntlet.pages.symbols import legend, post_symbols, road_symbols
from kitgen.scenarios.gauntlet.pages.town_map import panels
from kitgen.scenarios.gauntlet.roll import Rolled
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
    return [
        framed_plan(town, window, view),
        Group(pieces, clip=view.box(window)),
        *block_numbers(town, window, view, labels),
        *post_symbols(posts, view, labels, 6),
        place(legend().shapes, view.area(window).left, BODY_HEIGHT - 12),
    ]


def _lists(rolled: Rolled, town: Town, booklet: Booklet) -> list[Leaf]:
    labels = {name: carried.label for name, carried in rolled.outfit.weapons.items()}
    blocks = [
        (
            block,
            card,
            "; ".join(
                labels.get(biker.weapon, rolled.outfit.cycle.name) + "*" * biker.body_armor
                for biker in block.bikers
            ),
        )
        for block, card in zip(rolled.blocks, rolled.lookup.cards, strict=True)
    ]
    roads = [
        (section.name, hazard_label(road)) for section, road in zip(town.sections, rolled.roads, strict=True)
    ]
    half = (len(roads) + 1) // 2
    pairs = list(zip_longest(roads[:half], roads[half:], fillvalue=("", "")))
    return booklet.leaves("whole town, lists", "gauntlet/key", blocks=blocks, roads=pairs)


def whole_town(rolled: Rolled, town: Town, booklet: Booklet) -> list[Leaf]:
    maps = [booklet.leaf("whole town", _panel(rolled, town, window)) for window in panels(town)]
    return [
        *booklet.leaves("whole town, warning", "gauntlet/key_warning"),
        *maps,
        *_lists(rolled, town, booklet),
    ]
