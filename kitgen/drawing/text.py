"""Fits a label to a width."""

import math
from bisect import bisect_right

from kitgen.drawing.colors import INK, Color
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Anchor, Font, Text

ELLIPSIS = "…"
_SLACK = 0.01
"""Rounding error must not cut short a text that fits exactly."""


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

    It shrinks by tenths of a point as far as the size `floor`, and is then cut short
    with an ellipsis.
    """
    natural_width = text_width(text, size, font)
    if natural_width > width:
        size_that_fits = math.floor(10 * size * width / natural_width) / 10
        size = max(min(floor, size), size_that_fits)
    if text_width(text, size, font) > width + _SLACK:
        room = width - text_width(ELLIPSIS, size, font)
        # Count the beginnings of the text that fit: that is the length of the longest.
        length = bisect_right(
            range(1, len(text)),
            room,
            key=lambda end: text_width(text[:end], size, font),
        )
        text = text[:length].rstrip() + ELLIPSIS
    return Text(x, y, text, size, font, color, anchor)
