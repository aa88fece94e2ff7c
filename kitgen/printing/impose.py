"""Arranges a part's items on sheets of the chosen paper."""

from collections import deque
from collections.abc import Iterable
from typing import TypeGuard

from kitgen.drawing.colors import RULE
from kitgen.drawing.shapes import Lines, Shape, place
from kitgen.printing.cutouts import cutout_sheets
from kitgen.printing.items import (
    PAGE_HEIGHT,
    PAGE_WIDTH,
    BookletPage,
    Cutouts,
    Item,
    TableMap,
)
from kitgen.printing.map_sheets import map_sheets
from kitgen.printing.options import PrintOptions
from kitgen.printing.paper import MARGIN, PAPERS, Paper
from kitgen.printing.sheet import Sheet


def _joined_title(title: str, other: str) -> str:
    """Name a shared sheet by all that is on it, each title once."""
    titles = [*title.split("; "), *other.split("; ")]
    return "; ".join(dict.fromkeys(titles))


def _single(page: BookletPage, paper: Paper) -> Sheet:
    """Give a page a sheet to itself, enlarged if the paper is large."""
    shapes = [place(page.shapes, 0, 0, scale=paper.enlargement)]
    return Sheet(page.title, "booklet", shapes, on_phone=page.on_phone)


def _spread(first: BookletPage, second: BookletPage, paper: Paper) -> Sheet:
    """Put two pages on one sheet, side by side when it is turned."""
    right = (paper.block_width + PAGE_HEIGHT) / 2
    middle = paper.block_height / 2
    shapes: list[Shape] = [
        place(first.shapes, right, 0, 90),
        place(second.shapes, right, paper.block_height - PAGE_WIDTH, 90),
        Lines([(0, middle, paper.block_width, middle)], RULE, 0.4, (3, 3)),
    ]
    on_phone = first.on_phone and second.on_phone
    return Sheet(
        _joined_title(first.title, second.title),
        "booklet",
        shapes,
        turned=True,
        on_phone=on_phone,
    )


def _run_together(items: Iterable[Item]) -> list[Item]:
    """Join neighboring cut-outs for the same stock, so that they share sheets."""
    joined: list[Item] = []
    for item in items:
        last = joined[-1] if joined else None
        if (
            isinstance(last, Cutouts)
            and isinstance(item, Cutouts)
            and last.on_card == item.on_card
        ):
            joined[-1] = Cutouts(
                _joined_title(last.title, item.title),
                [*last.sets, *item.sets],
                item.on_card,
            )
        else:
            joined.append(item)
    return joined


def _can_follow(following: Item, page: BookletPage) -> TypeGuard[BookletPage]:
    """Tell whether an item may share a sheet with the page before it."""
    return isinstance(following, BookletPage) and not (page.alone or following.alone)


def impose(items: Iterable[Item], options: PrintOptions) -> list[Sheet]:
    """Lay out items on sheets in order. Large paper takes two booklet pages a sheet."""
    paper = PAPERS[options.paper]
    is_large = paper.block_height >= 2 * PAGE_WIDTH + MARGIN
    if is_large:
        # Cut-outs are made for small sheets, and would leave large ones half empty.
        items = _run_together(items)
    waiting = deque(items)
    sheets: list[Sheet] = []
    while waiting:
        item = waiting.popleft()
        if isinstance(item, Cutouts):
            sheets += cutout_sheets(item, options)
        elif isinstance(item, TableMap):
            sheets += map_sheets(item, options)
        elif is_large and waiting and _can_follow(waiting[0], item):
            sheets.append(_spread(item, waiting[0], paper))
            waiting.popleft()
        else:
            sheets.append(_single(item, paper))
    return sheets
