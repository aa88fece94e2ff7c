"""Streets, railways, creeks and fences."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from kitgen.art.grounds import BANK, STREAM, scatter
from kitgen.drawing.colors import GREY, INK, WHITE, YELLOW
from kitgen.drawing.curves import polar
from kitgen.drawing.shapes import (
    INCH,
    Art,
    Lines,
    Path,
    Point,
    Rect,
    Region,
    Shape,
    circle,
    place,
)

PAVING, TARMAC = "#faf9f5", "#e4e6ea"
_TIMBER = "#b39f86"


# On a sidewalk, with its lamp toward the road below.
_STREETLIGHT = Art(
    [
        Lines([(0, -4, 0, 3)], INK, 1.4),
        Rect(-2, -6, 4, 3.5, INK),
        circle(0, 4.5, 4.2, YELLOW, INK, 0.8),
    ]
)


def markings(
    length: float, breadth: float, main: bool, weight: float = 1
) -> list[Shape]:
    """A road section that runs right from the origin, with its near kerb on y = 0: a center line, and at each
    end a pair of streetlights with a crosswalk just beyond."""
    middle, start, end = breadth / 2, 6, length - 6
    # A shrunken picture marks no main street, which would tell where it is.
    if main and weight == 1:
        center = Lines(
            [(start, middle + gap, end, middle + gap) for gap in (-1.8, 1.8)],
            YELLOW,
            1.6,
        )
    else:
        center = Lines(
            [(start, middle, end, middle)], YELLOW, 1.2 + 0.6 * weight, (18, 12)
        )
    walks = [(x, 14.5, x, breadth - 14) for x in (-9, length + 9)]
    sides = ((-9, 0), (breadth + 9, 180))
    lights = [
        place([_STREETLIGHT], x, y, turn, weight**0.7)
        for x in (0, length)
        for y, turn in sides
    ]
    return [center, Lines(walks, WHITE, 13, (7, 5)), *lights]


def wear(region: Region) -> list[Shape]:
    """Cracks and old skid marks, too faint to be taken for a hazard."""
    x, y, width, height = region
    dice = scatter(x, y)
    cracks = []
    for _ in range(min(8, int(width * height / 14000))):
        across, down = (
            45 + dice.below(max(1, int(side) - 90)) for side in (width, height)
        )
        tip, way = (x + across, y + down), dice.below(360)
        for _ in range(5):
            start, tip = tip, polar(*tip, 5 + dice.below(5), way + dice.below(90) - 45)
            cracks.append((*start, *tip))
            if not dice.below(3):
                cracks.append((*start, *polar(*start, 8, way + dice.pick((-70, 70)))))
    shapes: list[Shape] = [Lines(cracks, "#aab0b9", 0.6)]
    if max(width, height) > 3 * INCH and not dice.below(3):
        skids = [
            Path(
                [(-70, gap), (-20, gap - 4, 30, gap, 70, gap + 20)],
                None,
                "#d3d6dc",
                4,
                False,
            )
            for gap in (-22, 0)
        ]
        turn = (90 if height > width else 0) + 180 * dice.below(2)
        shapes.insert(0, place(skids, x + width / 2, y + height / 2, turn))
    return shapes


def manhole(x: float, y: float) -> list[Shape]:
    return [
        circle(x, y, 6.5, "#dfe2e5", "#a9aeb6", 0.8),
        circle(x, y, 4.2, None, "#a9aeb6"),
    ]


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
        before, after = (
            course[max(0, index - 1)],
            course[min(index + 1, len(course) - 1)],
        )
        share = offset / (dist(before, after) or 1)
        shifted.append(
            (x - (after[1] - before[1]) * share, y + (after[0] - before[0]) * share)
        )
    return shifted


def _beyond(start: Point, end: Point) -> Point:
    share = 30 / (dist(start, end) or 1)
    return end[0] + (end[0] - start[0]) * share, end[1] + (end[1] - start[1]) * share


def railway(points: Sequence[Point]) -> list[Shape]:
    course = _smoothed(points)
    sleepers = Path(course, None, "#d8cbb8", 34, closed=False, dash=(4, 8))
    return [
        sleepers,
        *(
            Path(_beside(course, offset), None, GREY, 1.6, closed=False)
            for offset in (-11, 11)
        ),
    ]


def creek(points: Sequence[Point]) -> list[Shape]:
    course = _smoothed(points)
    # Run on a little, so that one which meets the map's edge at a slant shows no square end.
    course = (
        [_beyond(*course[1::-1]), *course, _beyond(*course[-2:])]
        if course[0] != course[-1]
        else course
    )
    ripples = (
        Path(_beside(course, gap), None, BANK, 0.5, False, (14, 37 + gap))
        for gap in (-6, 5)
    )
    return [
        Path(_beside(course, -17) + _beside(course, 17)[::-1], STREAM, BANK, 1.2),
        *ripples,
    ]


def fence(points: Sequence[Point]) -> list[Shape]:
    return [
        Path(points, None, _TIMBER, 1.2, closed=False),
        Path(points, None, "#86735c", 4, False, (3, 15)),
    ]
