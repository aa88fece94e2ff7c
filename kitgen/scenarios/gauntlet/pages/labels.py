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

_BAND = 32


class Labels:
    """The room that is left in a frame. Lengths are points."""

    def __init__(self, frame: Area, seams: tuple[Sequence[float], Sequence[float]] = ((), ())) -> None:
        self.frame, self.seams = frame, seams
        self._taken: dict[int, list[Area]] = defaultdict(list)

    def reserve(self, area: Area) -> None:
        """Filed under each band of the frame that it touches, so that a search looks at few others."""
        for band in range(int(area[1] // _BAND), int(area[3] // _BAND) + 1):
            self._taken[band].append(area)

    def is_clear(self, area: Area) -> bool:
        left, top, right, bottom = area
        for band in range(int(top // _BAND), int(bottom // _BAND) + 1):
            for west, north, east, south in self._taken[band]:
                if left < east and west < right and top < south and north < bottom:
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
