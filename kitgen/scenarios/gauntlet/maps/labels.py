"""Finds each label a spot that is clear of others, and of the sheets' seams."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

from kitgen.drawing.colors import INK, Color
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Point, Shape, Text, place
from kitgen.layout.box import drawn
from kitgen.layout.text import Paragraph
from kitgen.layout.theme import TextStyle
from kitgen.scenarios.gauntlet.town.geometry import Area

SMALLEST = 6
_CELL = 128
_SHIFTS = sorted(
    product(range(-3, 4), repeat=2),
    key=lambda at: (at[0] ** 2 + at[1] ** 2, abs(at[0])),
)


def near(spot: Point, across: float, down: float) -> Iterator[Point]:
    """Yield a spot and others up to three steps around it, the nearest first."""
    return (
        (spot[0] + right * across, spot[1] + lower * down) for right, lower in _SHIFTS
    )


def _cells(area: Area) -> Iterable[tuple[int, int]]:
    left, top, right, bottom = area
    return product(
        range(int(left // _CELL), int(right // _CELL) + 1),
        range(int(top // _CELL), int(bottom // _CELL) + 1),
    )


def _widths_to_try(
    text: str, size: float, room: float, may_break_words: bool
) -> list[float]:
    """List widths to wrap a name at: the widest that suits, then the narrowest."""
    most = room * 0.85
    narrowest = max(text_width(word, size, "bold") for word in text.split()) + 0.1
    if may_break_words:
        narrowest = min(narrowest, most)
    if narrowest >= room:
        return []
    widest = min(text_width(text, size, "bold") + 0.1, most)
    if widest > narrowest:
        return [widest, narrowest]
    return [narrowest]


class Labels:
    """The room that is left in a frame. Lengths are points."""

    def __init__(
        self, frame: Area, seams: tuple[Sequence[float], Sequence[float]] = ((), ())
    ) -> None:
        self.frame = frame
        self.seams = seams
        # Filed by a coarse grid, so that a search looks at few others.
        self._taken: dict[tuple[int, int], list[Area]] = defaultdict(list)

    def reserve(self, area: Area) -> None:
        for cell in _cells(area):
            self._taken[cell].append(area)

    def is_clear(self, area: Area) -> bool:
        return not any(
            any(map(area.overlaps, self._taken[cell])) for cell in _cells(area)
        )

    def _crosses_a_seam(self, area: Area) -> bool:
        xs, ys = self.seams
        if bisect_right(xs, area.left) != bisect_right(xs, area.right):
            return True
        return bisect_right(ys, area.top) != bisect_right(ys, area.bottom)

    def find(
        self,
        spots: Iterable[Point],
        width: float,
        height: float,
        fits: Callable[[Area], bool] | None = None,
    ) -> Point | None:
        """Take the first spot that has this much space around it."""
        for x, y in spots:
            area = Area(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
            if (
                self.frame.holds(area)
                and not self._crosses_a_seam(area)
                and (fits is None or fits(area))
                and self.is_clear(area)
            ):
                self.reserve(area)
                return x, y
        return None

    def settle(self, spot: Point, width: float, height: float, step: float) -> Point:
        """Take room near a spot, or use the spot itself if there is none."""
        return self.find(near(spot, step, step), width, height) or spot

    def write_line(
        self,
        spots: Iterable[Point],
        text: str,
        size: float,
        color: Color,
        upright: bool,
        room: float,
    ) -> list[Shape]:
        """Write a line, at most `room` long, on the first free spot if there is one."""
        size = min(size, int(10 * room / text_width(text, 1, "display")) / 10)
        if size < SMALLEST:
            return []
        width, height = text_width(text, size, "display") + 2, size * 1.1
        turn = 0
        if upright:
            width, height = height, width
            turn = -90
        spot = self.find(spots, width, height)
        if spot is None:
            return []
        line = Text(0, size * 0.35, text, size, "display", color, "middle")
        return [place([line], *spot, turn)]

    def write_in(
        self,
        room: Area,
        text: str,
        sizes: Sequence[float],
        fits: Callable[[Area], bool],
        color: Color = INK,
    ) -> list[Shape]:
        """Write a name as large and as near the room's middle as it goes, if at all."""
        if not text:
            return []
        for size in sizes:
            paragraph = Paragraph(text, TextStyle(size, "bold", color), "center")
            for width in _widths_to_try(text, size, room.width, size == sizes[-1]):
                lines = drawn(paragraph, width)
                spots = near(room.center, room.width / 7, room.height / 7)
                spot = self.find(spots, width + size / 3, lines.height, fits)
                if spot:
                    x, y = spot
                    return [place(lines.shapes, x - width / 2, y - lines.height / 2)]
        return []
