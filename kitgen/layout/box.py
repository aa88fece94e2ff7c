"""The box tree, in which a page says what it holds.

Measuring a box at a width gives its height, and a function that draws it at a place.
"""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, TypeAlias

from msgspec import Struct

from kitgen.drawing.shapes import Figure, Shape, place

Align: TypeAlias = Literal["left", "center", "right"]
Draw: TypeAlias = Callable[[float, float, float], list[Shape]]
"""Takes the left edge, the top edge, and a height of at least the measured one."""

SHARE_LEFT: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}
"""How much of the spare width lies to the left."""
SLACK = 0.01
"""A thing still fits if it is too large by this many points, as rounding makes it."""

_overflows: ContextVar[list[str] | None] = ContextVar("overflows", default=None)


class Block(Struct, gc=False):
    """A measured box, or one slice of it. A page can end only between blocks."""

    height: float
    draw: Draw
    grows: bool = False
    """It takes a share of any spare height."""
    gap: float = 0
    """The least room above it, unless it comes first."""
    keep: bool = False
    """It stays on the page of the next block."""
    header: "Block | None" = None
    """A table's header, which is repeated above it when it starts a page."""


class Box(Struct, frozen=True, gc=False):
    """Anything that can be set on a page.

    A subclass defines `measure` or, if it can run over pages, `blocks`. Boxes never
    refer back to their parents, so the garbage collector need not track them.
    """

    def measure(self, width: float) -> Block:
        """Lay the box out at this width, in one piece."""
        return stacked(self.blocks(width))

    def blocks(self, width: float) -> list[Block]:
        """Lay the box out at this width, in slices between which a page may end."""
        return [self.measure(width)]

    def natural_width(self) -> float:
        """Give the width that the box needs in order not to wrap, or 0 for any."""
        return 0


def draw_nothing(x: float, y: float, height: float) -> list[Shape]:
    return []


def stacked(blocks: Sequence[Block]) -> Block:
    """Join blocks from top to bottom. Those that grow share any spare height."""
    if not blocks:
        return Block(0, draw_nothing)
    if len(blocks) == 1:
        return blocks[0]
    unused_gap = blocks[0].gap
    total = sum([block.gap + block.height for block in blocks]) - unused_gap
    growing = sum([block.grows for block in blocks])

    def draw(x: float, y: float, height: float) -> list[Shape]:
        spare_each = max(0, height - total) / max(1, growing)
        shapes: list[Shape] = []
        y -= unused_gap
        for block in blocks:
            own_height = block.height
            if block.grows:
                own_height += spare_each
            shapes += block.draw(x, y + block.gap, own_height)
            y += block.gap + own_height
        return shapes

    return Block(total, draw, grows=bool(growing))


def _kept_together(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """Group the blocks into runs that no page break may part."""
    run: list[Block] = []
    for block in blocks:
        run.append(block)
        if not block.keep:
            yield run
            run = []
    if run:
        yield run


def split(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """Deal blocks into pages or columns. One that is too tall for any gets its own."""
    pages: list[list[Block]] = []
    page: list[Block] = []
    used = 0.0
    for run in _kept_together(blocks):
        first = run[0]
        needed = sum(block.gap + block.height for block in run)
        if page and used + needed > height + SLACK:
            pages.append(page)
            page = [first.header] if first.header else []
            used = sum(block.height for block in page)
        if not page:
            needed -= first.gap
        used += needed
        page += run
    if page:
        pages.append(page)
    return pages


@contextmanager
def collecting_overflows() -> Iterator[list[str]]:
    """Gather a message for each box that does not fit, in place of a warning."""
    found: list[str] = []
    token = _overflows.set(found)
    try:
        yield found
    finally:
        _overflows.reset(token)


def _report_overflow(name: str, scale: float) -> None:
    message = (
        f"There is too much for one {name}, "
        f"so it is printed at {int(scale * 100)}% of its size."
    )
    collected = _overflows.get()
    if collected is None:
        warnings.warn(message, stacklevel=4)
    else:
        collected.append(message)


def _squeezed(block: Block, width: float, height: float, name: str) -> Figure:
    """Draw a block at this size. If too tall it is shrunk and reported, never cut."""
    if block.height <= height + SLACK:
        return Figure(width, height, block.draw(0, 0, height))
    scale = height / block.height
    _report_overflow(name, scale)
    left = width * (1 - scale) / 2
    shrunk = place(block.draw(0, 0, block.height), left, 0, scale=scale)
    return Figure(width, height, [shrunk])


def fitted(box: Box, width: float, height: float, name: str) -> Figure:
    """Draw a box at exactly this size. `name` says what it is, should it overflow."""
    return _squeezed(box.measure(width), width, height, name)


def paginated(box: Box, width: float, height: float, name: str) -> list[Figure]:
    """Draw a box over as many pages of this size as it needs."""
    pages = split(box.blocks(width), height)
    return [_squeezed(stacked(page), width, height, name) for page in pages]


def drawn(box: Box, width: float) -> Figure:
    """Draw a box at this width and its own height, to place on a map or a piece."""
    block = box.measure(width)
    return Figure(width, block.height, block.draw(0, 0, block.height))
