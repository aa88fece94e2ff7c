"""Fits a label to a width: it shrinks to a least size, and then ends in an ellipsis."""

from bisect import bisect_right
from math import floor as round_down

from kitgen.drawing.colors import INK, Color
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Anchor, Font, Text

ELLIPSIS = "…"


def fit(
    x: float,
    y: float,
    text: str,
    width: float,
    size: float,
    font: Font = "regular",
    color: Color = INK,
    anchor: Anchor = "start",
    floor: float = 7,
) -> Text:
    """One line no wider than `width`."""
    natural = text_width(text, size, font)
    if natural > width:
        size = max(min(floor, size), round_down(10 * size * width / natural) / 10)
    if text_width(text, size, font) > width + 0.01:
        room = width - text_width(ELLIPSIS, size, font)
        length = bisect_right(
            range(1, len(text)),
            room,
            key=lambda end: text_width(text[:end], size, font),
        )
        text = text[:length].rstrip() + ELLIPSIS
    return Text(x, y, text, size, font, color, anchor)
