"""The two measuring tools: a turning gauge and a range ruler."""

from itertools import accumulate, pairwise
from math import cos, radians

from kitgen.drawing.colors import GREY, INK, RED, WHITE, YELLOW, mix
from kitgen.drawing.curves import arc, polar
from kitgen.drawing.shapes import INCH, Figure, Lines, Path, Point, Rect, Shape, Text

DEGREES_PER_DIFFICULTY = 15
RULER_INCHES = 7
POINT_BLANK, RANGE_BAND = 1, 4
"""In inches: +4 to hit within the first, and −1 for each whole one of the second (rulebook, p. 27)."""

# Going clockwise: the bend at each corner, and the inches of the edge that follows. The bends add up to a
# full turn, and the last two edges are as long as they must be to close the outline.
_BENDS = (45, 45, 60, 30, 75, 15, 90)
_EDGES = (1, 1, 1, 3.6, 1.125)
# The steps in the long edge, each an inch long: its depth in inches, and what it is (rulebook, p. 12).
_DRIFTS = ((0.25, 'DRIFT ¼" · D1'), (0.5, 'STEEP ½" · D3'))
_USE = (
    "Bend: lay it inside the bend, against the counter, with a corner",
    "at its nose. Swing the counter onto the next edge, tail at the corner.",
    "Drift: slide the counter from the long edge into the step beside it.",
)


def gauge_corners() -> list[Point]:
    """Each has the bend of the same place in _BENDS."""
    corners = [(0.0, 0.0)]
    for heading, inches in zip(accumulate(_BENDS), _EDGES, strict=False):
        corners.append(polar(*corners[-1], inches * INCH, heading))
    corners.append((corners[-1][0], 0.0))
    left = min(x for x, _ in corners)
    return [(x - left + 1, y + 1) for x, y in corners]


def _corner(point: Point, heading: int, bend: int) -> list[Shape]:
    """`heading` is that of the edge that leaves the corner."""
    x, y = polar(*point, 22 / cos(radians(bend / 2)), heading + 90 - bend / 2)
    return [
        Path([point, *arc(*point, 9, heading, heading + 180 - bend)], YELLOW, INK, 0.4),
        Text(
            x,
            y + 1,
            f"D{bend // DEGREES_PER_DIFFICULTY}",
            11,
            "display",
            anchor="middle",
        ),
        Text(x, y + 9.5, f"{bend}°", 8, "bold", GREY, "middle"),
    ]


def turning_gauge() -> Figure:
    """Its corners are bends of 15° to 90°, its steps are drifts, and every edge is long enough for a car."""
    outline = gauge_corners()
    width, height = (max(values) + 1 for values in zip(*outline, strict=True))
    marks: list[Shape] = []
    for point, heading, bend in zip(outline, accumulate(_BENDS), _BENDS, strict=True):
        marks += _corner(point, heading, bend)
    x, top = outline[-1][0] + INCH, outline[-1][1]
    outline.append((x, top))
    for depth, name in _DRIFTS:
        outline += [(x, top + depth * INCH), (x + INCH, top + depth * INCH)]
        marks.append(
            Text(x + INCH / 2, top + depth * INCH + 10, name, 8, "bold", RED, "middle")
        )
        x += INCH
    outline.append((x, top))
    marks.append(Text(width / 2, 74, "TURNING GAUGE", 13, "display", anchor="middle"))
    marks += [
        Text(width / 2, 89 + 11 * row, line, 9, anchor="middle")
        for row, line in enumerate(_USE)
    ]
    return Figure(
        width,
        height,
        [
            Path(outline, mix(YELLOW, WHITE, 0.88)),
            *marks,
            Path(outline, None, INK, 1.2),
        ],
    )


def _band(start: int, end: int, left: float, height: float) -> list[Shape]:
    penalty = start // RANGE_BAND
    name = (
        "POINT-BLANK +4"
        if start < POINT_BLANK
        else f"−{penalty} TO HIT"
        if penalty
        else "NO PENALTY"
    )
    fill = (
        mix(RED, WHITE, 0.75)
        if start < POINT_BLANK
        else mix(YELLOW, WHITE, 0.6 if penalty % 2 else 0.9)
    )
    length = (end - start) * INCH
    return [
        Rect(left, height - 13, length, 13, fill, GREY, 0.4),
        Text(left + length / 2, height - 3.8, name, 7.5, "display", anchor="middle"),
    ]


def range_ruler(first: int) -> Figure:
    """The stretch of the ruler that starts so many inches from the firer."""
    width, height, last = RULER_INCHES * INCH, INCH / 2, first + RULER_INCHES
    changes = [
        inch
        for inch in range(first + 1, last)
        if inch == POINT_BLANK or inch % RANGE_BAND == 0
    ]
    depths = [
        (at * INCH / 4, 3.5 if at % 2 else 6 if at % 4 else 12)
        for at in range(1, 4 * RULER_INCHES)
    ]
    shapes: list[Shape] = [Lines([(x, 0, x, depth) for x, depth in depths], INK, 0.6)]
    for start, end in pairwise([first, *changes, last]):
        shapes += _band(start, end, (start - first) * INCH, height)
    shapes.append(Text(4, 18, f'from {first}"' if first else "RANGE", 8, "bold", GREY))
    for inch in range(1, RULER_INCHES + 1):
        shapes.append(
            Text(inch * INCH - 2, 18, f'{first + inch}"', 11, "display", anchor="end")
        )
    return Figure(width, height, shapes)
