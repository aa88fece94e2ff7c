"""Drops the fills from shapes, for `--ink low`.

Most of the ink that is left is in outlines, headings and labels, so those get finer.
"""

from weakref import WeakKeyDictionary

from msgspec.structs import replace

from kitgen.drawing.colors import INK, WHITE, Color, lightness, mix
from kitgen.drawing.shapes import (
    Art,
    Ellipse,
    Group,
    Lines,
    Link,
    Path,
    Rect,
    Shape,
    Text,
)

PALE_FROM = 0.8
"""A fill at least this light is dropped with no outline in its place."""
DARKEST_LINE = 0.55
"""A darker line is paled to this lightness."""
THICKEST_LINE = 0.5
SMALLEST_BOLD = 9
LARGEST_DOT = 2.6
"""A filled dot this small is a pip or a bullet: its fill is its meaning."""

# Without this, a writer would translate the whole box anew for each pack.
_drained_art: WeakKeyDictionary[Art, Art] = WeakKeyDictionary()


def _paled(color: Color) -> Color:
    """Lighten a line's color as far as `DARKEST_LINE`."""
    light = lightness(color)
    if light >= DARKEST_LINE:
        return color
    return mix(color, WHITE, (DARKEST_LINE - light) / (1 - light))


def _drained_dot(dot: Ellipse) -> Ellipse:
    """Keep a small dot, but ink in a white one, whose dark ground is gone."""
    if dot.stroke != WHITE:
        return dot
    return replace(dot, fill=INK if dot.fill else None, stroke=INK)


def _drained_area(shape: Rect | Ellipse | Path) -> Shape:
    """Empty a filled shape. A dark one with no outline gets one, so as to be seen."""
    if isinstance(shape, Ellipse) and max(shape.rx, shape.ry) <= LARGEST_DOT:
        return _drained_dot(shape)
    stroke = shape.stroke
    if shape.fill and lightness(shape.fill) < PALE_FROM and not stroke:
        stroke = shape.fill
    return replace(
        shape,
        # White rather than nothing, so that it still hides what lies beneath.
        fill=WHITE if shape.fill else None,
        stroke=_paled(stroke) if stroke else None,
        line=min(shape.line, THICKEST_LINE),
    )


def _drained_text(text: Text) -> Text:
    if text.font == "display" or text.size < SMALLEST_BOLD:
        # The regular font is the narrowest, so the text stays in its box.
        text = replace(text, font="regular")
    if lightness(text.color) > 0.6:
        text = replace(text, color=INK)  # The dark ground behind it is gone.
    return text


def low_ink(shape: Shape) -> Shape:
    """Redraw a shape with as little ink as leaves it legible."""
    if isinstance(shape, Art):
        if shape not in _drained_art:
            _drained_art[shape] = Art(map(low_ink, shape.shapes))
        return _drained_art[shape]
    if isinstance(shape, Group):
        return replace(shape, shapes=[low_ink(inner) for inner in shape.shapes])
    if isinstance(shape, Text):
        return _drained_text(shape)
    if isinstance(shape, Lines):
        return replace(
            shape, stroke=_paled(shape.stroke), line=min(shape.line, THICKEST_LINE)
        )
    if isinstance(shape, Link):
        return shape
    return _drained_area(shape)
