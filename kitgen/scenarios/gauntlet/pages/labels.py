"""Finds each label a spot that is clear of the others, and of the seams between sheets."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from kitgen.drawing.colors import INK, Color
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Font, Point, Shape, Text, place
from kitgen.drawing.text import fit
from kitgen.scenarios.gauntlet.town.geometry import Area

_BUCKET = 96


class Labels:
    """The room that is left in a frame. Lengths are points."""

    def __init__(self, frame: Area, seams: tuple[Sequence[float], Sequence[float]] = ((), ())) -> None:
        self.frame, self.seams = frame, seams
        self._taken: dict[tuple[int, int], list[Area]] = defaultdict(list)

    def _buckets(self, area: Area) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = area
        columns = range(int(left // _BUCKET), int(right // _BUCKET) + 1)
        return product(columns, range(int(top // _BUCKET), int(bottom // _BUCKET) + 1))

    def reserve(self, area: Area) -> None:
        for bucket in self._buckets(area):
            self._taken[bucket].append(area)

    def is_clear(self, area: Area) -> bool:
        left, top, right, bottom = area
        for bucket in self._buckets(area):
            for other in self._taken.get(bucket, ()):
                if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom:
                    return False
        return True

    def find(
        self,
        spots: Iterable[Point],
        width: float,
        height: float,
        fits: Callable[[Area], bool] | None = None,
        room: Area | None = None,
    ) -> Point | None:
        """The first spot with that much space around it, which is then taken. The cheap tests come first."""
        west, north, east, south = self.frame.within(room) if room else self.frame
        (xs, ys), across, down = self.seams, width / 2, height / 2
        for x, y in spots:
            left, top, right, bottom = x - across, y - down, x + across, y + down
            if left < west or top < north or right > east or bottom > south:
                continue
            if bisect_right(xs, left) != bisect_right(xs, right) or bisect_right(ys, top) != bisect_right(
                ys, bottom
            ):
                continue
            area = Area(left, top, right, bottom)
            if self.is_clear(area) and (fits is None or fits(area)):
                self.reserve(area)
                return x, y
        return None

    def write(
        self,
        spots: Iterable[Point],
        text: str,
        size: float,
        font: Font = "bold",
        color: Color = INK,
        upright: bool = False,
        room: float = 0,
    ) -> list[Shape]:
        """One line, within `room` if given, centered on the first free spot, or nothing."""
        if room:
            line = fit(0, 0, text, room, size, font, floor=6)
            text, size = line.text, line.size
        length, depth = text_width(text, size, font) + 2, size * 1.1
        spot = self.find(spots, *((depth, length) if upright else (length, depth)))
        if spot is None:
            return []
        if upright:
            return [place([Text(0, size * 0.35, text, size, font, color, "middle")], *spot, -90)]
        return [Text(spot[0], spot[1] + size * 0.35, text, size, font, color, "middle")]


@cache
def _shifts(steps: int) -> list[tuple[int, int]]:
    span = range(-steps, steps + 1)
    return sorted(product(span, span), key=lambda shift: (shift[0] ** 2 + shift[1] ** 2, abs(shift[0])))


def near(spot: Point, across: float, down: float, steps: int = 2) -> Iterator[Point]:
    """A spot, and others around it, nearest first."""
    return ((spot[0] + right * across, spot[1] + lower * down) for right, lower in _shifts(steps))
