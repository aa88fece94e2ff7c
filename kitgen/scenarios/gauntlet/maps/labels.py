"""Finds each label a spot that is clear of the others, and of the seams between sheets."""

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
    """A spot, and others up to three steps around it, nearest first."""
    return (
        (spot[0] + right * across, spot[1] + lower * down) for right, lower in _SHIFTS
    )


def _cells(area: Area) -> Iterable[tuple[int, int]]:
    left, top, right, bottom = area
    return product(
        range(int(left // _CELL), int(right // _CELL) + 1),
        range(int(top // _CELL), int(bottom // _CELL) + 1),
    )


class Labels:
    """The room that is left in a frame. Lengths are points."""

    def __init__(
        self, frame: Area, seams: tuple[Sequence[float], Sequence[float]] = ((), ())
    ) -> None:
        self.frame, self.seams = frame, seams
        # Filed by a coarse grid, so that a search looks at few others.
        self._taken: dict[tuple[int, int], list[Area]] = defaultdict(list)

    def reserve(self, area: Area) -> None:
        for cell in _cells(area):
            self._taken[cell].append(area)

    def is_clear(self, area: Area) -> bool:
        return not any(
            any(map(area.overlaps, self._taken[cell])) for cell in _cells(area)
        )

    def find(
        self,
        spots: Iterable[Point],
        width: float,
        height: float,
        fits: Callable[[Area], bool] | None = None,
    ) -> Point | None:
        """The first spot with that much space around it, which is then taken."""
        xs, ys = self.seams
        for x, y in spots:
            area = Area(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
            if (
                self.frame.holds(area)
                and bisect_right(xs, area.left) == bisect_right(xs, area.right)
                and bisect_right(ys, area.top) == bisect_right(ys, area.bottom)
                and (fits is None or fits(area))
                and self.is_clear(area)
            ):
                self.reserve(area)
                return x, y
        return None

    def settle(self, spot: Point, width: float, height: float, step: float) -> Point:
        """Room near a spot or, for a label that cannot be left out, the spot itself."""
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
        """Display type that is no longer than `room`, on the first free spot; or nothing."""
        size = min(size, int(10 * room / text_width(text, 1, "display")) / 10)
        length, depth = text_width(text, size, "display") + 2, size * 1.1
        extent = (depth, length) if upright else (length, depth)
        if size < SMALLEST or not (spot := self.find(spots, *extent)):
            return []
        return [
            place(
                [Text(0, size * 0.35, text, size, "display", color, "middle")],
                *spot,
                -90 if upright else 0,
            )
        ]

    def write_in(
        self,
        room: Area,
        text: str,
        sizes: Sequence[float],
        fits: Callable[[Area], bool],
        color: Color = INK,
    ) -> list[Shape]:
        """A name as large as it can be written, as near the middle of the room as it will go; or nothing."""
        for size in sizes if text else ():
            longest = max(text_width(word, size, "bold") for word in text.split()) + 0.1
            if size == sizes[-1]:
                longest = min(longest, room.width * 0.85)
            usual = min(text_width(text, size, "bold") + 0.1, room.width * 0.85)
            for width in (
                dict.fromkeys((max(longest, usual), longest))
                if longest < room.width
                else ()
            ):
                lines = drawn(
                    Paragraph(text, TextStyle(size, "bold", color), "center"), width
                )
                spots = near(room.center, room.width / 7, room.height / 7)
                if spot := self.find(spots, width + size / 3, lines.height, fits):
                    return [
                        place(
                            lines.shapes,
                            spot[0] - width / 2,
                            spot[1] - lines.height / 2,
                        )
                    ]
        return []
