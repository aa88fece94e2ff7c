"""Streets, railways, creeks and fences."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from kitgen.art.grounds import BANK, STREAM, scatter
from kitgen.dice import Dice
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

PAVING = "#faf9f5"
TARMAC = "#e4e6ea"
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
    """Draw a road section's center line, streetlights and crosswalks.

    It runs right from the origin, with its near kerb on y = 0. A `weight` above 1
    thickens them for a shrunken picture.
    """
    middle = breadth / 2
    start, end = 6, length - 6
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


def _crack(dice: Dice, start: Point) -> list[Region]:
    """Trace one crack as five jagged lines, with a branch here and there."""
    lines = []
    way = dice.below(360)
    for _ in range(5):
        tip = polar(*start, 5 + dice.below(5), way + dice.below(90) - 45)
        lines.append((*start, *tip))
        if not dice.below(3):
            branch = polar(*start, 8, way + dice.pick((-70, 70)))
            lines.append((*start, *branch))
        start = tip
    return lines


def _skid(y: float) -> Path:
    steps = [(-70, y), (-20, y - 4, 30, y, 70, y + 20)]
    return Path(steps, None, "#d3d6dc", 4, closed=False)


def wear(region: Region) -> list[Shape]:
    """Draw cracks and old skid marks, too faint to be taken for a hazard."""
    x, y, width, height = region
    dice = scatter(x, y)
    cracks = []
    for _ in range(min(8, int(width * height / 14000))):
        across = 45 + dice.below(max(1, int(width) - 90))
        down = 45 + dice.below(max(1, int(height) - 90))
        cracks += _crack(dice, (x + across, y + down))
    shapes: list[Shape] = []
    if max(width, height) > 3 * INCH and not dice.below(3):
        along_the_road = 90 if height > width else 0
        turn = along_the_road + 180 * dice.below(2)
        skids = [_skid(-22), _skid(0)]
        shapes.append(place(skids, x + width / 2, y + height / 2, turn))
    return [*shapes, Lines(cracks, "#aab0b9", 0.6)]


def manhole(x: float, y: float) -> list[Shape]:
    return [
        circle(x, y, 6.5, "#dfe2e5", "#a9aeb6", 0.8),
        circle(x, y, 4.2, None, "#a9aeb6"),
    ]


def _smoothed(points: Sequence[Point]) -> list[Point]:
    """Round a course off, by cutting its corners three times over."""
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
    """Shift a course to its right, or to its left if the offset is negative."""
    shifted = []
    for index, (x, y) in enumerate(course):
        before = course[max(0, index - 1)]
        after = course[min(index + 1, len(course) - 1)]
        dx, dy = after[0] - before[0], after[1] - before[1]
        share = offset / (dist(before, after) or 1)
        shifted.append((x - dy * share, y + dx * share))
    return shifted


def _beyond(start: Point, end: Point) -> Point:
    """Find the point a little past the end of a line."""
    share = 30 / (dist(start, end) or 1)
    return end[0] + (end[0] - start[0]) * share, end[1] + (end[1] - start[1]) * share


def railway(points: Sequence[Point]) -> list[Shape]:
    """Draw a railway that curves along the points."""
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
    """Draw a creek that curves along the points."""
    course = _smoothed(points)
    if course[0] != course[-1]:
        # It runs on, so that where it meets the map's edge it shows no square end.
        source = _beyond(course[1], course[0])
        mouth = _beyond(course[-2], course[-1])
        course = [source, *course, mouth]
    banks = [*_beside(course, -17), *reversed(_beside(course, 17))]
    shapes: list[Shape] = [Path(banks, STREAM, BANK, 1.2)]
    for offset in (-6, 5):
        ripple = _beside(course, offset)
        dash = 14, 37 + offset
        shapes.append(Path(ripple, None, BANK, 0.5, closed=False, dash=dash))
    return shapes


def fence(points: Sequence[Point]) -> list[Shape]:
    """Draw a fence through the points."""
    return [
        Path(points, None, _TIMBER, 1.2, closed=False),
        Path(points, None, "#86735c", 4, False, (3, 15)),
    ]
