"""Boxes that arrange other boxes. A child that is None is left out, so a field can be conditional."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from kitgen.drawing.shapes import Link, Rect, Shape
from kitgen.layout.box import (
    SHARE_LEFT,
    SLACK,
    Align,
    Block,
    Box,
    nothing,
    split,
    stacked,
)
from kitgen.layout.theme import GUTTER, NORMAL, SMALL, TIGHT, FrameStyle

Children: TypeAlias = Sequence[Box | None]

_LEAST_SHARED = 0.25
"""How much of a row is kept for its `Share` children, however wide the others are."""
_TALLEST_COLUMN = 660.0
_SHARE_ABOVE = {"stretch": None, "top": 0, "middle": 0.5, "bottom": 1}


class Space(Box, frozen=True):
    """Empty room, down a stack or along a row."""

    size: float = 0

    def natural_width(self) -> float:
        return self.size

    def measure(self, width: float) -> Block:
        return Block(self.size, nothing)


class Stack(Box, frozen=True):
    """From top to bottom. It can run over pages."""

    children: Children
    gap: float = NORMAL

    def natural_width(self) -> float:
        return max(
            [child.natural_width() for child in self.children if child], default=0
        )

    def blocks(self, width: float) -> list[Block]:
        found: list[Block] = []
        for child in self.children:
            if child and (own := child.blocks(width)):
                own[0].gap = max(own[0].gap, self.gap)
                found += own
        return found


class Wrapper(Box, frozen=True):
    """Keeps its child on one page. Subclasses change how it is sized or drawn."""

    child: Box

    def natural_width(self) -> float:
        return self.child.natural_width()

    def measure(self, width: float) -> Block:
        return self.child.measure(width)


class Share(Wrapper, frozen=True):
    """In a row, it takes so many shares of the width that the others leave."""

    shares: float = 1


class Grow(Box, frozen=True):
    """In a stack, it takes a share of the spare height. The rows of a table or a grid each take one."""

    child: Box = Space()

    def blocks(self, width: float) -> list[Block]:
        found = self.child.blocks(width)
        for block in found:
            block.grows = not block.keep
        return found


class Snug(Wrapper, frozen=True):
    """It takes no spare height, whatever grows inside it."""

    def measure(self, width: float) -> Block:
        inner = self.child.measure(width)
        return Block(inner.height, inner.draw)


class Aligned(Wrapper, frozen=True):
    """Its child at its natural width, and half-way down."""

    align: Align = "center"

    def measure(self, width: float) -> Block:
        own = min(width, self.child.natural_width()) or width
        inner, left = self.child.measure(own), (width - own) * SHARE_LEFT[self.align]
        return Block(
            inner.height,
            lambda x, y, height: inner.draw(
                x + left, y + (height - inner.height) / 2, inner.height
            ),
        )


class Frame(Wrapper, frozen=True):
    """Padding, with a fill or an outline if the style has them."""

    style: FrameStyle
    least_height: float = 0

    def natural_width(self) -> float:
        return self.child.natural_width() + 2 * self.style.pad_x

    def measure(self, width: float) -> Block:
        style = self.style
        inner = self.child.measure(width - 2 * style.pad_x)

        def draw(x: float, y: float, height: float) -> list[Shape]:
            shapes = inner.draw(
                x + style.pad_x, y + style.pad_y, height - 2 * style.pad_y
            )
            if not (style.fill or style.stroke):
                return shapes
            return [
                Rect(
                    x,
                    y,
                    width,
                    height,
                    style.fill,
                    style.stroke,
                    style.line,
                    style.radius,
                ),
                *shapes,
            ]

        return Block(
            max(self.least_height, inner.height + 2 * style.pad_y), draw, inner.grows
        )


class Linked(Wrapper, frozen=True):
    """A tap on it leads to the page named `target`."""

    target: str

    def measure(self, width: float) -> Block:
        inner = self.child.measure(width)
        return Block(
            inner.height,
            lambda x, y, height: [
                *inner.draw(x, y, height),
                Link(x, y, width, height, self.target),
            ],
        )


def side_by_side(
    blocks: Sequence[Block], lefts: Sequence[float], share_above: float | None = None
) -> Block:
    """The blocks as one. Each is stretched to the tallest, or has a share of the spare height above it."""

    def draw(x: float, y: float, height: float) -> list[Shape]:
        shapes: list[Shape] = []
        for block, left in zip(blocks, lefts, strict=False):
            if share_above is None:
                shapes += block.draw(x + left, y, height)
            else:
                shapes += block.draw(
                    x + left, y + (height - block.height) * share_above, block.height
                )
        return shapes

    grows = share_above is None and any(block.grows for block in blocks)
    return Block(max([block.height for block in blocks], default=0), draw, grows)


class Row(Box, frozen=True):
    """From left to right. A child has its natural width, unless it is a `Share`."""

    children: Children
    gap: float = SMALL
    align: Literal["stretch", "top", "middle", "bottom"] = "middle"

    def natural_width(self) -> float:
        return (
            sum([child.natural_width() + self.gap for child in self.children if child])
            - self.gap
        )

    def measure(self, width: float) -> Block:
        children = [child for child in self.children if child]
        room = width - self.gap * (len(children) - 1)
        sizes = [
            (child.shares, 0) if type(child) is Share else (0, child.natural_width())
            for child in children
        ]
        shares, wanted = map(sum, zip((0, 0), *sizes, strict=True))
        granted = min(wanted, room * (1 - _LEAST_SHARED) if shares else room)
        per_share, squeeze = (room - granted) / (shares or 1), granted / (wanted or 1)
        blocks, lefts = [], [0.0]
        for child, (share, natural) in zip(children, sizes, strict=True):
            blocks.append(child.measure(own := share * per_share + natural * squeeze))
            lefts.append(lefts[-1] + own + self.gap)
        return side_by_side(blocks, lefts, _SHARE_ABOVE[self.align])


def columns(
    children: Sequence[Box], shares: Sequence[float] = (), gap: float = GUTTER
) -> Row:
    """Boxes side by side, equally tall, and equally wide unless `shares` says otherwise."""
    pairs = zip(children, shares or [1] * len(children), strict=True)
    return Row([Share(child, share) for child, share in pairs], gap, "stretch")


class Grid(Box, frozen=True):
    """Equally wide cells, so many across. A row is as tall as its tallest, and rows can run over pages."""

    children: Sequence[Box]
    across: int
    gap: float = SMALL

    def blocks(self, width: float) -> list[Block]:
        pitch = (width + self.gap) / self.across
        cells = [child.measure(pitch - self.gap) for child in self.children]
        lefts = [pitch * column for column in range(self.across)]
        rows = [
            side_by_side(cells[at : at + self.across], lefts)
            for at in range(0, len(cells), self.across)
        ]
        return [Block(row.height, row.draw, gap=self.gap) for row in rows]


class Flow(Box, frozen=True):
    """Its children at their natural widths, wrapped into lines like words."""

    children: Sequence[Box]
    gap: float = NORMAL
    line_gap: float = TIGHT

    def natural_width(self) -> float:
        return Row(self.children, self.gap).natural_width()

    def blocks(self, width: float) -> list[Block]:
        lines: list[list[Box]] = []
        used = width
        for child in self.children:
            own = child.natural_width()
            if used + self.gap + own > width + SLACK:
                lines.append([])
                used = -self.gap
            lines[-1].append(child)
            used += self.gap + own
        return Stack([Row(line, self.gap) for line in lines], self.line_gap).blocks(
            width
        )


class Newspaper(Box, frozen=True):
    """Its child runs down one column and on into the next. The columns come out about equally tall."""

    child: Box
    across: int = 2
    gap: float = GUTTER

    def blocks(self, width: float) -> list[Block]:
        pitch = (width + self.gap) / self.across
        content = self.child.blocks(pitch - self.gap)
        height = min(
            _TALLEST_COLUMN, sum(block.height for block in content) / self.across
        )
        while (
            len(parts := split(content, height)) > self.across
            and height < _TALLEST_COLUMN
        ):
            height += SMALL
        lefts = [pitch * column for column in range(self.across)]
        rows = [
            side_by_side(
                [stacked(part) for part in parts[at : at + self.across]], lefts
            )
            for at in range(0, len(parts), self.across)
        ]
        return [Block(row.height, row.draw, gap=content[0].gap) for row in rows]
