"""Fits a label to a width."""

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
    """Set one line of text no wider than `width`.

    It shrinks as far as the size `floor`, and is then cut short with an ellipsis.
    """
    natural = text_width(text, size, font)
    if natural > width:
        size_that_fits = round_down(10 * size * width / natural) / 10
        size = max(min(floor, size), size_that_fits)
    if text_width(text, size, font) > width + 0.01:
        room = width - text_width(ELLIPSIS, size, font)
        length = bisect_right(
            range(1, len(text)),
            room,
            key=lambda end: text_width(text[:end], size, font),
        )
        text = text[:length].rstrip() + ELLIPSIS
    return Text(x, y, text, size, font, color, anchor)
