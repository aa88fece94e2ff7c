"""Places for a pencil: boxes to tick, lines to write on, and strips of numbers."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil

from kitgen.drawing.colors import GREY, INK, RULE, WHITE
from kitgen.drawing.shapes import Art, Lines, Rect, Shape, Text, place
from kitgen.layout.box import SLACK, Block, Box
from kitgen.layout.theme import (
    CARD_BOLD,
    SHADE,
    SMALL_TICK,
    STRIP,
    WRITING_LINE,
    TextStyle,
)

_GROUP = 5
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
    return boxes * size + max(0, boxes - 1) // _GROUP * _GROUP_GAP


def ticks_across(width: float, size: float) -> int:
    """Count the boxes that a full row holds: whole fives, if even one five fits."""
    groups = int((width + SLACK + _GROUP_GAP) / (_GROUP * size + _GROUP_GAP))
    return groups * _GROUP or max(1, int((width + SLACK) / size))


class Ticks(Box, frozen=True):
    """Boxes to cross off, in fives. They wrap into rows rather than shrink."""

    count: int
    size: float = SMALL_TICK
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
    ringed: Collection[str] = ()
    shaded: Collection[str] = ()
    style: TextStyle = CARD_BOLD
    height: float = STRIP

    def measure(self, width: float) -> Block:
        hashable = Strip(
            tuple(self.labels), tuple(self.ringed), tuple(self.shaded), self.style
        )

        def draw(x: float, y: float, height: float) -> list[Shape]:
            return [place([_strip_cells(hashable, width, height)], x, y)]

        return Block(self.height, draw)


@lru_cache(maxsize=256)  # The same track recurs on every card of a page.
def _strip_cells(strip: Strip, width: float, height: float) -> Art:
    pitch = width / len(strip.labels)
    style = strip.style
    baseline = height / 2 + style.size * 0.35
    lefts = {label: index * pitch for index, label in enumerate(strip.labels)}
    shapes: list[Shape] = []
    for label, left in lefts.items():
        if label in strip.shaded:
            shapes.append(Rect(left, 0, pitch, height, SHADE))
    dividers = [(left, 0, left, height) for left in lefts.values() if left]
    shapes.append(Lines(dividers, RULE, 0.4))
    shapes.append(Rect(0, 0, width, height, None, GREY, 0.5))
    for label, left in lefts.items():
        if label in strip.ringed:
            shapes.append(Rect(left, 0, pitch, height, None, INK, 1.3))
    for label, left in lefts.items():
        x = left + pitch / 2
        shapes.append(
            Text(x, baseline, label, style.size, style.font, style.color, "middle")
        )
    return Art(shapes)
