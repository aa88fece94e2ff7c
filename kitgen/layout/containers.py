"""Boxes that arrange other boxes.

A child that is None is left out, so a page can list a part that it may not have.
"""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from kitgen.drawing.shapes import Link, Rect, Shape
from kitgen.layout.box import (
    SHARE_LEFT,
    SLACK,
    Align,
    Block,
    Box,
    draw_nothing,
    split,
    stacked,
)
from kitgen.layout.theme import GUTTER, NORMAL, SMALL, TIGHT, FrameStyle

Children: TypeAlias = Sequence[Box | None]

VerticalAlign: TypeAlias = Literal["stretch", "top", "middle", "bottom"]

_LEAST_SHARED = 0.25
"""How much of a row is kept for its `Share` children, however wide the others are."""
_TALLEST_COLUMN = 660.0
"""A newspaper's column must fit on a page, under a banner and a heading."""
_SHARE_ABOVE = {"top": 0, "middle": 0.5, "bottom": 1}


class Space(Box, frozen=True):
    """A box that leaves empty room, down a stack or along a row."""

    size: float = 0

    def natural_width(self) -> float:
        return self.size

    def measure(self, width: float) -> Block:
        return Block(self.size, draw_nothing)


class Stack(Box, frozen=True):
    """A box that sets its children from top to bottom. It can run over pages."""

    children: Children
    gap: float = NORMAL

    def natural_width(self) -> float:
        widths = [child.natural_width() for child in self.children if child]
        return max(widths, default=0)

    def blocks(self, width: float) -> list[Block]:
        blocks: list[Block] = []
        for child in filter(None, self.children):
            slices = child.blocks(width)
            if slices:
                slices[0].gap = max(slices[0].gap, self.gap)
                blocks += slices
        return blocks


class Wrapper(Box, frozen=True):
    """A box that keeps its child on one page. Subclasses size or adorn the child."""

    child: Box

    def natural_width(self) -> float:
        return self.child.natural_width()

    def measure(self, width: float) -> Block:
        return self.child.measure(width)


class Share(Wrapper, frozen=True):
    """A child of a row that takes so many shares of the width that others leave."""

    shares: float = 1


class Grow(Box, frozen=True):
    """A child of a stack that takes a share of the spare height.

    If it holds a table or a grid, each of their rows takes a share.
    """

    child: Box = Space()

    def blocks(self, width: float) -> list[Block]:
        found = self.child.blocks(width)
        for block in found:
            block.grows = not block.keep  # Headings and headers keep their height.
        return found


class Snug(Wrapper, frozen=True):
    """A box that takes no spare height, whatever grows inside it."""

    def measure(self, width: float) -> Block:
        inner = self.child.measure(width)
        return Block(inner.height, inner.draw)


class Aligned(Wrapper, frozen=True):
    """A box that gives its child its natural width, and sets it half-way down."""

    align: Align = "center"

    def measure(self, width: float) -> Block:
        # A child with no width of its own, such as a table, gets all of it.
        child_width = min(width, self.child.natural_width()) or width
        inner = self.child.measure(child_width)
        left = (width - child_width) * SHARE_LEFT[self.align]

        def draw(x: float, y: float, height: float) -> list[Shape]:
            return inner.draw(x + left, y + (height - inner.height) / 2, inner.height)

        return Block(inner.height, draw)


class Frame(Wrapper, frozen=True):
    """A box that pads its child, and fills or outlines it if the style says so."""

    style: FrameStyle
    least_height: float = 0

    def natural_width(self) -> float:
        return self.child.natural_width() + 2 * self.style.pad_x

    def measure(self, width: float) -> Block:
        style = self.style
        inner = self.child.measure(width - 2 * style.pad_x)

        def draw(x: float, y: float, height: float) -> list[Shape]:
            inner_height = height - 2 * style.pad_y
            shapes = inner.draw(x + style.pad_x, y + style.pad_y, inner_height)
            if not (style.fill or style.stroke):
                return shapes
            ground = Rect(
                x, y, width, height, style.fill, style.stroke, style.line, style.radius
            )
            return [ground, *shapes]

        height = max(self.least_height, inner.height + 2 * style.pad_y)
        return Block(height, draw, inner.grows)


class Linked(Wrapper, frozen=True):
    """A box on which a tap leads to the page named `target`."""

    target: str

    def measure(self, width: float) -> Block:
        inner = self.child.measure(width)

        def draw(x: float, y: float, height: float) -> list[Shape]:
            return [*inner.draw(x, y, height), Link(x, y, width, height, self.target)]

        return Block(inner.height, draw)


def side_by_side(
    blocks: Sequence[Block], lefts: Sequence[float], align: VerticalAlign = "stretch"
) -> Block:
    """Join blocks from left to right, each at its distance from the left edge."""

    def draw(x: float, y: float, height: float) -> list[Shape]:
        shapes: list[Shape] = []
        for block, left in zip(blocks, lefts, strict=False):
            if align == "stretch":
                shapes += block.draw(x + left, y, height)
            else:
                top = y + (height - block.height) * _SHARE_ABOVE[align]
                shapes += block.draw(x + left, top, block.height)
        return shapes

    tallest = max([block.height for block in blocks], default=0)
    grows = align == "stretch" and any(block.grows for block in blocks)
    return Block(tallest, draw, grows)


def _widths_in_row(children: Sequence[Box], room: float) -> list[float]:
    """Divide a row's room. Children that want too much are squeezed alike."""
    shares = [child.shares if type(child) is Share else 0 for child in children]
    wanted = [
        0 if type(child) is Share else child.natural_width() for child in children
    ]
    all_shares = sum(shares)
    all_wanted = sum(wanted)
    granted = min(all_wanted, room)
    if all_shares:
        granted = min(granted, room * (1 - _LEAST_SHARED))
    per_share = (room - granted) / all_shares if all_shares else 0
    squeeze = granted / all_wanted if all_wanted else 0
    return [
        share * per_share + natural * squeeze
        for share, natural in zip(shares, wanted, strict=True)
    ]


class Row(Box, frozen=True):
    """A box that sets its children from left to right.

    Each child has its natural width, unless it is a `Share`.
    """

    children: Children
    gap: float = SMALL
    align: VerticalAlign = "middle"

    def natural_width(self) -> float:
        widths = [child.natural_width() + self.gap for child in self.children if child]
        return sum(widths) - self.gap

    def measure(self, width: float) -> Block:
        children = [child for child in self.children if child]
        widths = _widths_in_row(children, width - self.gap * (len(children) - 1))
        blocks = []
        lefts = [0.0]
        for child, child_width in zip(children, widths, strict=True):
            blocks.append(child.measure(child_width))
            lefts.append(lefts[-1] + child_width + self.gap)
        return side_by_side(blocks, lefts, self.align)


def columns(
    children: Sequence[Box], shares: Sequence[float] = (), gap: float = GUTTER
) -> Row:
    """Set boxes side by side, equally tall, and equally wide unless given shares."""
    pairs = zip(children, shares or [1] * len(children), strict=True)
    return Row([Share(child, share) for child, share in pairs], gap, "stretch")


def _in_rows(
    cells: Sequence[Block], across: int, pitch: float, gap: float
) -> list[Block]:
    """Join cells into rows of so many, each `pitch` to the right of the last."""
    lefts = [pitch * column for column in range(across)]
    rows = []
    for first in range(0, len(cells), across):
        row = side_by_side(cells[first : first + across], lefts)
        rows.append(Block(row.height, row.draw, gap=gap))
    return rows


class Grid(Box, frozen=True):
    """A box of equally wide cells, so many across. Its rows can run over pages."""

    children: Sequence[Box]
    across: int
    gap: float = SMALL

    def blocks(self, width: float) -> list[Block]:
        pitch = (width + self.gap) / self.across
        cells = [child.measure(pitch - self.gap) for child in self.children]
        return _in_rows(cells, self.across, pitch, self.gap)


class Flow(Box, frozen=True):
    """A box that wraps its children into lines, as if they were words."""

    children: Sequence[Box]
    gap: float = NORMAL
    line_gap: float = TIGHT

    def natural_width(self) -> float:
        return Row(self.children, self.gap).natural_width()

    def blocks(self, width: float) -> list[Block]:
        lines: list[list[Box]] = []
        used = 0.0
        for child in self.children:
            child_width = child.natural_width()
            if lines and used + self.gap + child_width <= width + SLACK:
                lines[-1].append(child)
                used += self.gap + child_width
            else:
                lines.append([child])
                used = child_width
        rows = [Row(line, self.gap) for line in lines]
        return Stack(rows, self.line_gap).blocks(width)


class Newspaper(Box, frozen=True):
    """A box whose child runs down two columns, which come out about equally tall."""

    child: Box

    def blocks(self, width: float) -> list[Block]:
        pitch = (width + GUTTER) / 2
        content = self.child.blocks(pitch - GUTTER)
        height = min(_TALLEST_COLUMN, sum(block.height for block in content) / 2)
        while len(split(content, height)) > 2 and height < _TALLEST_COLUMN:
            height += SMALL
        filled = [stacked(column) for column in split(content, height)]
        return _in_rows(filled, 2, pitch, content[0].gap)
