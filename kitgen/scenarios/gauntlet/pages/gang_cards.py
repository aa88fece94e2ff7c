"""The rolled blocks in, one gang card for each out. A card does not name its block."""

from functools import lru_cache
from string import ascii_lowercase

from kitgen.art.streets import TARMAC
from kitgen.drawing.colors import GREY, INK, RULE, WHITE
from kitgen.drawing.shapes import Art, Box, Group, Rect, Shape, Text, place
from kitgen.game.people import skill_labels
from kitgen.scenarios.gauntlet.gangs import Block
from kitgen.scenarios.gauntlet.pages.biker_rows import WIDTH, biker_rows
from kitgen.scenarios.gauntlet.pages.diagrams import QUARTER_PAGE
from kitgen.scenarios.gauntlet.pages.labels import Labels
from kitgen.scenarios.gauntlet.pages.plan import block_plan, column_marks, row_marks
from kitgen.scenarios.gauntlet.pages.scenery import north_arrow
from kitgen.scenarios.gauntlet.pages.symbols import post_symbols
from kitgen.scenarios.gauntlet.pages.view import TRUE_SCALE, View
from kitgen.scenarios.gauntlet.roll import Rolled
from kitgen.scenarios.gauntlet.town.geometry import Area, around
from kitgen.scenarios.gauntlet.town.model import Town, TownBlock
from kitgen.scenarios.gauntlet.town.posts import Post
from kitgen.sheets.items import CARD_WIDTH, Batch, Cutouts, Piece
from kitgen.sheets.widgets import CARD_HEADER, CARD_PAD, card, card_header, grid

_LARGEST_SCALE = 30
_FARTHEST = 7
"""Inches from a block to the edge of its sketch."""


def biker_label(card_number: int, index: int) -> str:
    """What ties a biker's counter to his card, such as `7a`."""
    return f"{card_number}{ascii_lowercase[index]}"


def labelled_posts(block: Block, card_number: int) -> list[tuple[str, Post]]:
    return [(biker_label(card_number, at), biker.post) for at, biker in enumerate(block.bikers) if biker.post]


def _window(wanted: Area, width: float, height: float, town: Town) -> Area:
    """The wanted area, widened to the shape of its box as far as the town goes."""
    scale = min(_LARGEST_SCALE, width / wanted.width, height / wanted.height)
    across, down = min(town.area.width, width / scale), min(town.area.height, height / scale)
    left = min(max(0, wanted.center[0] - across / 2), town.area.width - across)
    top = min(max(0, wanted.center[1] - down / 2), town.area.height - down)
    return Area(left, top, left + across, top + down)


@lru_cache(maxsize=1024)
def _neighborhood(town: Town, block: TownBlock) -> Art:
    """The block, among the bare outlines of those around it."""
    reach = block.area.grown(_FARTHEST)
    land = [TRUE_SCALE.box(part) for other in town.blocks for part in other.land if part.overlaps(reach)]
    return Art(
        [
            *(Rect(*box, None, RULE, 4) for box in land),
            *(Rect(*box, WHITE) for box in land),
            block_plan(block),
        ]
    )


def _sketch(posts: list[tuple[str, Post]], block: TownBlock, town: Town, box: Box) -> list[Shape]:
    """The block, or as much of a long one as lies around the gang."""
    x, y, width, height = box[0] + 13, box[1] + 9, box[2] - 13, box[3] - 9
    wanted = around(post.area for _, post in posts).grown(1.5).within(block.area.grown(0.75))
    window = _window(wanted, width, height, town).within(block.area.grown(_FARTHEST))
    view = View.fitting(window, (x, y, width, height), _LARGEST_SCALE)
    frame = view.area(window)
    return [
        Rect(*view.box(window), TARMAC),
        view.show([_neighborhood(town, block)], window),
        Rect(*view.box(window), None, GREY, 0.5),
        *column_marks(window, view, frame.top - 2.5),
        *row_marks(window, view, frame.left - 2.5),
        *post_symbols(posts, view, Labels(frame.grown(-1)), 7),
    ]


def _blank_sketch(box: Box) -> list[Shape]:
    x, y, width, height = box
    paper = Area(0, 0, width * 2, (height - 16) * 2)
    return [
        Text(x, y + 9, "Block ______   Sketch where they stand:", 8, color=GREY),
        Group(grid((0, 0, paper.width, paper.height)), (0.5, 0, 0, 0.5, x, y + 16)),
        Rect(x, y + 16, width, height - 16, None, INK, 0.5),
    ]


def _gang_card(index: int, rolled: Rolled) -> Piece:
    block, number, town = rolled.blocks[index], rolled.lookup.cards[index], rolled.town
    shapes = card_header(
        str(number), "Gang card", f"Each has {', '.join(skill_labels(rolled.outfit.skills))}."
    )
    rows = [
        biker_rows(biker, biker_label(number, at), rolled.outfit) for at, biker in enumerate(block.bikers)
    ]
    y = QUARTER_PAGE[1] - 5 - sum(row.height for row in rows)
    box = CARD_PAD, CARD_HEADER, WIDTH, y - CARD_HEADER - 5
    if town:
        shapes += north_arrow(CARD_WIDTH - CARD_PAD - 8, 20, 10)
        shapes += _sketch(labelled_posts(block, number), town.blocks[index], town, box)
    else:
        shapes += _blank_sketch(box)
    for row in rows:
        shapes.append(place(row.shapes, CARD_PAD, y))
        y += row.height
    return card(shapes, str(number), "gang", *QUARTER_PAGE)


def gang_cards(rolled: Rolled) -> Cutouts:
    order = sorted(range(len(rolled.blocks)), key=rolled.lookup.cards.__getitem__)
    return Cutouts("gang cards", [Batch([_gang_card(index, rolled) for index in order], to_scale=False)])
