"""The box tree. A page says what it holds; measuring finds the heights, and drawing the places."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, TypeAlias

from msgspec import Struct

from kitgen.drawing.shapes import Figure, Shape, place

Align: TypeAlias = Literal["left", "center", "right"]
Draw: TypeAlias = Callable[[float, float, float], list[Shape]]
"""Takes the left and top edges, and the height to fill, which is at least the measured one."""

SHARE_LEFT: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}
"""How much of the spare width lies to the left."""
SLACK = 0.01

_overflows: ContextVar[list[str] | None] = ContextVar("overflows", default=None)


class Block(Struct, gc=False):
    """A measured box, or one slice of it. A page can end between blocks, but not inside one."""

    height: float
    draw: Draw
    grows: bool = False
    """It takes a share of any spare height."""
    gap: float = 0
    """The least room above it, unless it comes first."""
    keep: bool = False
    """It stays on the page of the next block."""
    header: "Block | None" = None
    """Repeated above it when it starts a page."""


class Box(Struct, frozen=True, gc=False):
    """A subclass defines `measure` or, if it can run over pages, `blocks`. Boxes hold no cycles."""

    def measure(self, width: float) -> Block:
        return stacked(self.blocks(width))

    def blocks(self, width: float) -> list[Block]:
        return [self.measure(width)]

    def natural_width(self) -> float:
        """The width that it needs in order not to wrap."""
        return 0


def nothing(x: float, y: float, height: float) -> list[Shape]:
    return []


def stacked(blocks: Sequence[Block]) -> Block:
    """The blocks as one, from top to bottom."""
    if len(blocks) == 1:
        return blocks[0]
    total = sum([block.gap + block.height for block in blocks]) - (
        blocks[0].gap if blocks else 0
    )
    growing = sum([block.grows for block in blocks])

    def draw(x: float, y: float, height: float) -> list[Shape]:
        spare = max(0, height - total) / growing if growing else 0
        shapes: list[Shape] = []
        y -= blocks[0].gap if blocks else 0
        for block in blocks:
            own = block.height + spare if block.grows else block.height
            shapes += block.draw(x, y + block.gap, own)
            y += block.gap + own
        return shapes

    return Block(total, draw, grows=bool(growing))


def split(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """The blocks dealt into pages or columns. One that is too tall for any gets its own."""
    pages: list[list[Block]] = [[]]
    used = 0.0
    kept: list[Block] = []
    for index, block in enumerate(blocks):
        kept.append(block)
        if block.keep and index + 1 < len(blocks):
            continue
        needed = sum(each.gap + each.height for each in kept)
        if pages[-1] and used + needed > height + SLACK:
            header = kept[0].header
            pages.append([header] if header else [])
            used = header.height if header else 0
        used += needed - (0 if pages[-1] else kept[0].gap)
        pages[-1] += kept
        kept = []
    return [page for page in pages if page]


@contextmanager
def collecting_overflows() -> Iterator[list[str]]:
    """Gathers a message for each box that did not fit. Otherwise each is a Python warning."""
    found: list[str] = []
    token = _overflows.set(found)
    try:
        yield found
    finally:
        _overflows.reset(token)


def _squeezed(block: Block, width: float, height: float, name: str) -> Figure:
    """A block that is too tall is printed smaller and reported, so that nothing is cut off."""
    if block.height <= height + SLACK:
        return Figure(width, height, block.draw(0, 0, height))
    scale = height / block.height
    message = f"There is too much for one {name}, so it is printed at {int(scale * 100)}% of its size."
    if (found := _overflows.get()) is None:
        warnings.warn(message, stacklevel=3)
    else:
        found.append(message)
    return Figure(
        width,
        height,
        [place(block.draw(0, 0, block.height), width * (1 - scale) / 2, 0, 0, scale)],
    )


def fitted(box: Box, width: float, height: float, name: str) -> Figure:
    """The box drawn at exactly this size. `name` says what it is, should it overflow."""
    return _squeezed(box.measure(width), width, height, name)


def paginated(box: Box, width: float, height: float, name: str) -> list[Figure]:
    """The box drawn over as many pages of this size as it needs."""
    return [
        _squeezed(stacked(page), width, height, name)
        for page in split(box.blocks(width), height)
    ]


def drawn(box: Box, width: float) -> Figure:
    """The box at this width and its own height, to place on a map or a piece."""
    block = box.measure(width)
    return Figure(width, block.height, block.draw(0, 0, block.height))
