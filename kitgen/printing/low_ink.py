"""Drops the fills from shapes, for `--ink low`.

Once the fills are gone, most of the ink is in outlines, headings and labels, so those get finer too.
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
DARKEST_LINE = 0.55
THICKEST_LINE = 0.5
SMALLEST_BOLD = 9
LARGEST_DOT = 2.6
"""A filled dot this small is a pip or a bullet: its fill is its meaning."""

# The same Art must give the same Art, or a writer would translate the whole box anew for each pack.
_drained: WeakKeyDictionary[Art, Art] = WeakKeyDictionary()


def _fine(color: Color) -> Color:
    light = lightness(color)
    return (
        mix(color, WHITE, (DARKEST_LINE - light) / (1 - light))
        if light < DARKEST_LINE
        else color
    )


def _drained_area(shape: Rect | Ellipse | Path) -> Shape:
    fill, stroke = shape.fill, shape.stroke
    if isinstance(shape, Ellipse) and max(shape.rx, shape.ry) <= LARGEST_DOT:
        return (
            replace(shape, fill=fill and INK, stroke=INK) if stroke == WHITE else shape
        )
    if fill and lightness(fill) < PALE_FROM and not stroke:
        stroke = fill
    # White rather than nothing, so that it still hides what lies beneath.
    return replace(
        shape,
        fill=fill and WHITE,
        stroke=stroke and _fine(stroke),
        line=min(shape.line, THICKEST_LINE),
    )


def _drained_text(text: Text) -> Text:
    # The regular font is the narrowest, so the text stays in its box.
    font = (
        "regular" if text.font == "display" or text.size < SMALLEST_BOLD else text.font
    )
    return replace(
        text, font=font, color=INK if lightness(text.color) > 0.6 else text.color
    )


def low_ink(shape: Shape) -> Shape:
    if isinstance(shape, Art):
        if shape not in _drained:
            _drained[shape] = Art(map(low_ink, shape.shapes))
        return _drained[shape]
    if isinstance(shape, Group):
        return replace(shape, shapes=[low_ink(inner) for inner in shape.shapes])
    if isinstance(shape, Text):
        return _drained_text(shape)
    if isinstance(shape, Lines):
        return replace(
            shape, stroke=_fine(shape.stroke), line=min(shape.line, THICKEST_LINE)
        )
    return shape if isinstance(shape, Link) else _drained_area(shape)
