"""The marks that go over maps and counters: labels, the north arrow and the grid."""

from math import ceil

from kitgen.drawing.colors import FINE_GRID, INCH_GRID, INK, WHITE
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import INCH, Lines, Path, Rect, Region, Shape, Text


def tag_width(label: str, size: float) -> float:
    """Measure the plate that `tag` draws. It is never narrower than it is tall."""
    return max(text_width(label, size, "bold") + 3, size + 1.5)


def tag(x: float, y: float, label: str, size: float = 6.5) -> list[Shape]:
    """Draw a label on a white plate centered on (x, y), legible over any art."""
    width = tag_width(label, size)
    height = size + 1.5
    return [
        Rect(x - width / 2, y - height / 2, width, height, WHITE, INK, 0.4, 1.5),
        Text(x, y + size * 0.35, label, size, "bold", INK, "middle"),
    ]


def north_arrow(x: float, y: float, size: float) -> list[Shape]:
    """Draw a north arrow centered on (x, y), twice as tall as `size`."""
    tip = y - size * 0.25
    foot = y + size
    half_width = size * 0.36
    return [
        Path(
            [
                (x, tip),
                (x + half_width, foot),
                (x, foot - half_width),
                (x - half_width, foot),
            ],
            INK,
        ),
        Text(x, tip - 2, "N", max(7, size * 0.7), "display", anchor="middle"),
    ]


def grid(region: Region) -> list[Shape]:
    """Draw the light quarter-inch grid and heavier inch grid, in step with (0, 0)."""
    x, y, width, height = region
    step = INCH / 4
    fine: list[Region] = []
    heavy: list[Region] = []
    for column in range(ceil(x / step), int((x + width) // step) + 1):
        lines = fine if column % 4 else heavy
        lines.append((column * step, y, column * step, y + height))
    for row in range(ceil(y / step), int((y + height) // step) + 1):
        lines = fine if row % 4 else heavy
        lines.append((x, row * step, x + width, row * step))
    return [Lines(fine, FINE_GRID, 0.3), Lines(heavy, INCH_GRID, 0.5)]
