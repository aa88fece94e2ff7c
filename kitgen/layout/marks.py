"""Places for a pencil: boxes to tick, lines to write on, and strips of numbers."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from kitgen.drawing.colors import GREY, RULE, WHITE
from kitgen.drawing.shapes import Art, Lines, Rect, Shape, Text, place
from kitgen.layout.box import SLACK, Block, Box
from kitgen.layout.theme import (
    STRIP,
    TICK,
    WRITING_LINE,
    TextStyle,
)

_GROUP = 5
"""Boxes to tick stand in groups of so many, to be counted at a glance."""
_GROUP_GAP = 1.5


@lru_cache(maxsize=512)  # A pack has hundreds of tracks, of a few dozen lengths.
def _tick_rows(count: int, across: int, size: float) -> Art:
    """Draw each group of five boxes as one rectangle, with lines that divide it."""
    groups: list[Shape] = []
    dividers = []
    for row, first in enumerate(range(0, count, across)):
        top = row * size
        in_row = min(across, count - first)
        for start in range(0, in_row, _GROUP):
            left = start * (size + _GROUP_GAP / _GROUP)
            boxes = min(_GROUP, in_row - start)
            groups.append(Rect(left, top, boxes * size, size, WHITE, GREY, 0.4))
            for box in range(1, boxes):
                x = left + box * size
                dividers.append((x, top, x, top + size))
    return Art([*groups, Lines(dividers, GREY, 0.4)])


def _length(boxes: int, size: float) -> float:
    """Measure a row of boxes, with the gaps between its groups."""
    gaps = max(0, boxes - 1) // _GROUP
    return boxes * size + gaps * _GROUP_GAP


def ticks_across(width: float, size: float) -> int:
    """Count the boxes that a full row holds: whole fives, if even one five fits."""
    groups = int((width + SLACK + _GROUP_GAP) / (_GROUP * size + _GROUP_GAP))
    if groups:
        return groups * _GROUP
    return max(1, int((width + SLACK) / size))


class Ticks(Box, frozen=True):
    """Boxes to cross off, in fives. They wrap into rows rather than shrink."""

    count: int
    size: float = TICK
    most_across: int = 25

    def natural_width(self) -> float:
        return _length(min(self.count, self.most_across), self.size)

    def measure(self, width: float) -> Block:
        across = max(1, min(self.count, self.most_across))
        if self.natural_width() > width + SLACK:
            across = ticks_across(width, self.size)
        art = _tick_rows(self.count, across, self.size)
        height = ceil(self.count / across) * self.size
        return Block(height, lambda x, y, _: [place([art], x, y)])


class WriteIn(Box, frozen=True):
    """Lines to write on. If it is stretched, it gains more."""

    lines: int = 1
    pitch: float = WRITING_LINE

    def natural_width(self) -> float:
        return 2 * self.pitch

    def measure(self, width: float) -> Block:
        def draw(x: float, y: float, height: float) -> list[Shape]:
            count = max(1, int(height / self.pitch + SLACK))
            levels = [y + height * (line + 1) / count - 1 for line in range(count)]
            rules = [(x, level, x + width, level) for level in levels]
            return [Lines(rules, RULE, 0.5)]

        return Block(self.lines * self.pitch, draw)


class Strip(Box, frozen=True):
    """A row of labelled cells, such as a turn track."""

    labels: Sequence[str]
    style: TextStyle
    height: float = STRIP

    def measure(self, width: float) -> Block:
        pitch = width / len(self.labels)
        style = self.style

        def draw(x: float, y: float, height: float) -> list[Shape]:
            lefts = [x + index * pitch for index in range(len(self.labels))]
            dividers = [(left, y, left, y + height) for left in lefts[1:]]
            shapes: list[Shape] = [
                Lines(dividers, RULE, 0.4),
                Rect(x, y, width, height, None, GREY, 0.5),
            ]
            baseline = y + height / 2 + style.size * 0.35
            for label, left in zip(self.labels, lefts, strict=True):
                middle = left + pitch / 2
                shapes.append(
                    Text(
                        middle,
                        baseline,
                        label,
                        style.size,
                        style.font,
                        style.color,
                        "middle",
                    )
                )
            return shapes

        return Block(self.height, draw)
