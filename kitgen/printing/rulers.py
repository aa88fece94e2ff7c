"""The rulers that prove a page's scale."""

from kitgen.drawing.colors import GREY, INK, WHITE
from kitgen.drawing.shapes import INCH, Art, Group, Lines, Rect, Shape, Text

_TICK_LENGTHS = (5, 2, 3, 2)
"""At a whole inch, and at each quarter after it."""


def edge_ruler(length: float, scale: int, upright: bool = False) -> Group:
    """Draw a ruler of game inches along the x axis, or upright down the y axis.

    Its ticks stand above it, or to the right of an upright one.
    """
    quarter = INCH * scale / 4
    segments: list[tuple[float, float, float, float]] = []
    segments.append((0, 0, 0, length) if upright else (0, 0, length, 0))
    numbers: list[Shape] = []
    for quarters in range(int(length / quarter + 0.01) + 1):
        inches, remainder = divmod(quarters, 4)
        along = quarters * quarter
        tick = _TICK_LENGTHS[remainder]
        if upright:
            segments.append((0, along, tick, along))
            x, y = 7.0, along + 2
        else:
            segments.append((along, 0, along, -tick))
            x, y = along + 1.5, -3.5
        if inches and not remainder and along < length - 8:
            numbers.append(Text(x, y, str(inches), 6, color=GREY))
    return Group([Lines(segments, GREY, 0.4), *numbers])


def _inch_bar() -> Art:
    shapes: list[Shape] = []
    for quarter, fill in enumerate((INK, WHITE, INK, WHITE)):
        shapes.append(Rect(quarter * INCH / 4, -4.2, INCH / 4, 4, fill, INK, 0.3))
    shapes.append(Text(INCH + 3, 0, "1 inch at 100%", 6.5, color=GREY))
    return Art(shapes)


INCH_BAR = _inch_bar()
"""One real inch, for a page's footer."""
INCH_BAR_WIDTH = INCH + 48
