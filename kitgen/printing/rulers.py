"""The rulers that prove a page's scale."""

from kitgen.drawing.colors import GREY, INK, WHITE
from kitgen.drawing.shapes import INCH, Art, Group, Lines, Rect, Shape, Text


def edge_ruler(length: float, scale: int, upright: bool = False) -> Group:
    """Game inches along the x axis with ticks above it, or down the y axis with ticks to its right."""
    quarter = INCH * scale / 4
    ticks = [
        (at * quarter, 2 if at % 2 else 3 if at % 4 else 5)
        for at in range(int(length / quarter + 0.01) + 1)
    ]
    segments = [
        (0, along, depth, along) if upright else (along, 0, along, -depth)
        for along, depth in ticks
    ]
    spine = (0, 0, 0, length) if upright else (0, 0, length, 0)
    shapes: list[Shape] = [Lines([spine, *segments], GREY, 0.4)]
    for inch, (along, _) in enumerate(ticks[::4]):
        if inch and along < length - 8:
            x, y = (7, along + 2) if upright else (along + 1.5, -3.5)
            shapes.append(Text(x, y, str(inch), 6, color=GREY))
    return Group(shapes)


INCH_BAR = Art(
    [
        *(
            Rect(at * INCH / 4, -4.2, INCH / 4, 4, WHITE if at % 2 else INK, INK, 0.3)
            for at in range(4)
        ),
        Text(INCH + 3, 0, "1 inch at 100%", 6.5, color=GREY),
    ]
)
INCH_BAR_WIDTH = INCH + 48
