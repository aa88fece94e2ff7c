"""The two measuring tools: a turning gauge and a range ruler."""

from itertools import accumulate, groupby
from math import cos, radians

from kitgen.drawing.colors import GREY, INK, RED, WHITE, YELLOW, mix
from kitgen.drawing.curves import arc, polar
from kitgen.drawing.shapes import INCH, Figure, Lines, Path, Point, Rect, Shape, Text
from kitgen.game.rules.movement import MOVEMENT, bend_difficulty
from kitgen.game.rules.shooting import range_modifier
from kitgen.layout.numbers import inches, signed

RULER_INCHES = 7
_BAND_HEIGHT = 13

# Going clockwise: the bend at each corner, and the inches of the edge that follows.
# The bends add up to a full turn, and two last edges close the outline.
_BENDS = (45, 45, 60, 30, 75, 15, 90)
_EDGE_INCHES = (1, 1, 1, 3.6, 1.125)
# The room around the outline for its heavy line, in points.
_MARGIN = 1
# The steps in the long edge, each an inch long.
_DRIFTS = {"DRIFT": MOVEMENT.maneuvers.drift, "STEEP": MOVEMENT.maneuvers.steep_drift}
_INSTRUCTIONS = (
    "Bend: lay it inside the bend, against the counter, with a corner",
    "at its nose. Swing the counter onto the next edge, tail at the corner.",
    "Drift: slide the counter from the long edge into the step beside it.",
)


def gauge_corners() -> list[Point]:
    """Find the gauge's corners, in the order of their bends."""
    corners = [(0.0, 0.0)]
    for heading, length in zip(accumulate(_BENDS), _EDGE_INCHES, strict=False):
        corners.append(polar(*corners[-1], length * INCH, heading))
    corners.append((corners[-1][0], 0.0))
    left = min(x for x, _ in corners)
    return [(x - left + _MARGIN, y + _MARGIN) for x, y in corners]


def _corner(point: Point, heading: int, bend: int) -> list[Shape]:
    """Mark a corner with its bend. `heading` is that of the edge that leaves it."""
    # The label lies midway between the two edges, 22 points from each.
    inward = heading + 90 - bend / 2
    x, y = polar(*point, 22 / cos(radians(bend / 2)), inward)
    return [
        Path([point, *arc(*point, 9, heading, heading + 180 - bend)], YELLOW, INK, 0.4),
        Text(x, y + 1, f"D{bend_difficulty(bend)}", 11, "display", anchor="middle"),
        Text(x, y + 9.5, f"{bend}°", 8, "bold", GREY, "middle"),
    ]


def _drift_steps(start: Point) -> tuple[list[Point], list[Shape]]:
    """Trace the steps in the long edge from this point, and label each."""
    x, top = start
    outline = [start]
    labels: list[Shape] = []
    for name, drift in _DRIFTS.items():
        bottom = top + drift.inches * INCH
        outline += [(x, bottom), (x + INCH, bottom)]
        label = f"{name} {inches(drift.inches)} · D{drift.difficulty}"
        labels.append(Text(x + INCH / 2, bottom + 10, label, 8, "bold", RED, "middle"))
        x += INCH
    return [*outline, (x, top)], labels


def turning_gauge() -> Figure:
    """Draw the gauge, whose corners are the bends and whose steps are the drifts."""
    corners = gauge_corners()
    width = max(x for x, _ in corners) + _MARGIN
    height = max(y for _, y in corners) + _MARGIN
    last_x, last_y = corners[-1]
    steps, labels = _drift_steps((last_x + INCH, last_y))
    outline = corners + steps
    shapes: list[Shape] = [Path(outline, mix(YELLOW, WHITE, 0.88))]
    for point, heading, bend in zip(corners, accumulate(_BENDS), _BENDS, strict=True):
        shapes += _corner(point, heading, bend)
    shapes += labels
    shapes.append(Text(width / 2, 74, "TURNING GAUGE", 13, "display", anchor="middle"))
    for row, line in enumerate(_INSTRUCTIONS):
        shapes.append(Text(width / 2, 89 + 11 * row, line, 9, anchor="middle"))
    shapes.append(Path(outline, None, INK, 1.2))
    return Figure(width, height, shapes)


def _band(modifier: int, left: float, length: float, top: float) -> list[Shape]:
    """Draw the part of the ruler that has one modifier to hit."""
    if modifier > 0:
        name = f"POINT-BLANK {signed(modifier)}"
        fill = mix(RED, WHITE, 0.75)
    else:
        name = f"{signed(modifier)} TO HIT" if modifier else "NO PENALTY"
        fill = mix(YELLOW, WHITE, 0.6 if modifier % 2 else 0.9)
    return [
        Rect(left, top, length, _BAND_HEIGHT, fill, GREY, 0.4),
        Text(left + length / 2, top + 9.3, name, 8, "display", anchor="middle"),
    ]


def _graduations() -> Lines:
    """Draw a line for each quarter inch, longer at the halves and longest at inches."""
    length_by_quarter = (12, 3.5, 6, 3.5)
    lines = []
    for quarter in range(1, 4 * RULER_INCHES):
        x = quarter * INCH / 4
        lines.append((x, 0, x, length_by_quarter[quarter % 4]))
    return Lines(lines, INK, 0.6)


def range_ruler(first: int) -> Figure:
    """Draw the stretch of the ruler that starts `first` inches from the firer."""
    height = INCH / 2
    shapes: list[Shape] = [_graduations()]
    left = 0.0
    for modifier, run in groupby(range(first, first + RULER_INCHES), range_modifier):
        length = len(list(run)) * INCH
        shapes += _band(modifier, left, length, height - _BAND_HEIGHT)
        left += length
    shapes.append(Text(4, 18, f'from {first}"' if first else "RANGE", 8, "bold", GREY))
    for inch in range(1, RULER_INCHES + 1):
        label = inches(first + inch)
        shapes.append(Text(inch * INCH - 2, 18, label, 11, "display", anchor="end"))
    return Figure(RULER_INCHES * INCH, height, shapes)
