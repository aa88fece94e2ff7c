"""Streets, railways, creeks and fences: a size or a course in, the picture out."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import dist

from kitgen.art.grounds import BANK, STREAM
from kitgen.drawing.colors import GREY, INK, WHITE, YELLOW
from kitgen.drawing.shapes import INCH, Art, Lines, Path, Point, Rect, Shape, circle, place

PAVING = "#f8f7f3"
_TIMBER, _STRIPE = "#b39f86", "#c9cdd3"


@cache
def _streetlight() -> Art:
    """Its pole is at the origin, and its lamp hangs over the road below."""
    return Art(
        [Lines([(0, 0, 0, 11)], INK, 1.4), circle(0, 0, 2.4, INK), circle(0, 12, 4.2, YELLOW, INK, 0.8)]
    )


@lru_cache(maxsize=16)
def crossing(breadth: float) -> Art:
    """A crosswalk from x = 0 to a quarter inch on, where a pair of streetlights starts the section."""
    bars = [Rect(2.5, y, INCH / 4 - 5, 7, WHITE, _STRIPE, 0.4) for y in range(15, int(breadth) - 18, 12)]
    lights = [place([_streetlight()], INCH / 4, -9), place([_streetlight()], INCH / 4, breadth + 9, 180)]
    return Art([*bars, *lights])


def markings(length: float, breadth: float, main: bool) -> list[Shape]:
    """Kerbs and center line for a street that runs right from the origin, with its near kerb on y = 0."""
    middle, start, end = breadth / 2, INCH / 3, length - INCH / 3
    if main:
        center = Lines([(start, middle + gap, end, middle + gap) for gap in (-1.8, 1.8)], YELLOW, 1.6)
    else:
        center = Lines([(start, middle, end, middle)], YELLOW, 1.8, (18, 12))
    return [center, Lines([(0, 0, length, 0), (0, breadth, length, breadth)], GREY, 1.2)]


@cache
def manhole() -> Art:
    return Art(
        [
            circle(0, 0, 6.5, "#dfe2e5", "#a9aeb6", 0.8),
            circle(
                0,
                0,
                4.2,
                None,
                "#a9aeb6",
                0.5,
            ),
        ]
    )


def _smoothed(points: Sequence[Point]) -> list[Point]:
    """Corners cut three times over."""
    course = [start for start, end in pairwise(points) if start != end] + [points[-1]]
    for _ in range(3):
        cuts = [
            (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)
            for (x1, y1), (x2, y2) in pairwise(course)
            for share in (0.25, 0.75)
        ]
        course = [course[0], *cuts, course[-1]]
    return course


def _beside(course: Sequence[Point], offset: float) -> list[Point]:
    shifted = []
    for index, (x, y) in enumerate(course):
        before, after = course[max(0, index - 1)], course[min(index + 1, len(course) - 1)]
        share = offset / (dist(before, after) or 1)
        shifted.append((x - (after[1] - before[1]) * share, y + (after[0] - before[0]) * share))
    return shifted


def railway(points: Sequence[Point]) -> list[Shape]:
    course = _smoothed(points)
    sleepers = Path(course, None, "#d8cbb8", 34, closed=False, dash=(4, 8))
    return [sleepers, *(Path(_beside(course, offset), None, GREY, 1.6, closed=False) for offset in (-11, 11))]


def creek(points: Sequence[Point]) -> list[Shape]:
    course = _smoothed(points)
    ripples = (Path(_beside(course, gap), None, BANK, 0.5, False, (14, 37 + gap)) for gap in (-6, 5))
    return [Path(_beside(course, -17) + _beside(course, 17)[::-1], STREAM, BANK, 1.2), *ripples]


def fence(points: Sequence[Point]) -> list[Shape]:
    return [Path(points, None, _TIMBER, 1.2, closed=False), Path(points, None, "#86735c", 4, False, (3, 15))]
