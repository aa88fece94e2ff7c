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
    shapes: list[Shape] = []
    dividers = []
    for row, first in enumerate(range(0, count, across)):
        top, in_row = row * size, min(across, count - first)
        for start in range(0, in_row, _GROUP):
            left, boxes = (
                start * (size + _GROUP_GAP / _GROUP),
                min(_GROUP, in_row - start),
            )
            shapes.append(Rect(left, top, boxes * size, size, WHITE, GREY, 0.4))
            dividers += [
                (left + at * size, top, left + at * size, top + size)
                for at in range(1, boxes)
            ]
    return Art([*shapes, Lines(dividers, GREY, 0.4)])


class Ticks(Box, frozen=True):
    """Boxes to cross off, in fives. They wrap into rows rather than shrink."""

    count: int
    size: float = SMALL_TICK
    most_across: int = 25

    def _length(self, boxes: int) -> float:
        return boxes * self.size + max(0, boxes - 1) // _GROUP * _GROUP_GAP

    def natural_width(self) -> float:
        return self._length(min(self.count, self.most_across))

    def _across(self, width: float) -> int:
        across = max(1, min(self.count, self.most_across))
        while across > 1 and self._length(across) > width + SLACK:
            across = (across - 1) // _GROUP * _GROUP or across - 1
        return across

    def measure(self, width: float) -> Block:
        across = self._across(width)
        art = _tick_rows(self.count, across, self.size)
        return Block(
            ceil(self.count / across) * self.size, lambda x, y, _: [place([art], x, y)]
        )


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
            return [
                Lines([(x, level, x + width, level) for level in levels], RULE, 0.5)
            ]

        return Block(self.lines * self.pitch, draw)


class Strip(Box, frozen=True):
    """A row of cells, each with a label of its own, such as a speed track or a turn track."""

    labels: Sequence[str]
    ringed: Collection[str] = ()
    shaded: Collection[str] = ()
    style: TextStyle = CARD_BOLD
    height: float = STRIP

    def measure(self, width: float) -> Block:
        same = Strip(
            tuple(self.labels), tuple(self.ringed), tuple(self.shaded), self.style
        )
        return Block(
            self.height,
            lambda x, y, height: [place([_strip_cells(same, width, height)], x, y)],
        )


@lru_cache(
    maxsize=256
)  # Handling and speed tracks recur on every card, and are a third of a page's texts.
def _strip_cells(strip: Strip, width: float, height: float) -> Art:
    pitch, style = width / len(strip.labels), strip.style
    baseline = height / 2 + style.size * 0.35
    lefts = {label: index * pitch for index, label in enumerate(strip.labels)}
    return Art(
        [
            *(
                Rect(lefts[label], 0, pitch, height, SHADE)
                for label in strip.shaded
                if label in lefts
            ),
            Lines(
                [(left, 0, left, height) for left in lefts.values() if left], RULE, 0.4
            ),
            Rect(0, 0, width, height, None, GREY, 0.5),
            *(
                Rect(lefts[label], 0, pitch, height, None, INK, 1.3)
                for label in strip.ringed
                if label in lefts
            ),
            *(
                Text(
                    left + pitch / 2,
                    baseline,
                    label,
                    style.size,
                    style.font,
                    style.color,
                    "middle",
                )
                for label, left in lefts.items()
            ),
        ]
    )
