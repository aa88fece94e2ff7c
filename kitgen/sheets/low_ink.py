"""Shapes in, the same shapes without their fills out."""

from weakref import WeakKeyDictionary

from msgspec.structs import replace

from kitgen.drawing.colors import INK, WHITE, lightness
from kitgen.drawing.shapes import Art, Ellipse, Group, Lines, Path, Rect, Shape, Text

PALE_FROM = 0.8
THICKEST_LINE = 0.7
LARGEST_DOT = 2.6
"""A filled dot this small is a pip or a bullet: its fill is its meaning."""

_drained: WeakKeyDictionary[Art, Art] = WeakKeyDictionary()


def _drained_area(shape: Rect | Ellipse | Path) -> Shape:
    fill, stroke = shape.fill, shape.stroke
    if isinstance(shape, Ellipse) and max(shape.rx, shape.ry) <= LARGEST_DOT:
        if stroke == WHITE:
            return replace(shape, fill=fill and INK, stroke=INK)
        return shape
    line = min(shape.line, THICKEST_LINE)
    if fill and lightness(fill) < PALE_FROM and not stroke:
        stroke, line = fill, 0.4
    # White rather than nothing, so that it still hides what lies beneath.
    return replace(shape, fill=fill and WHITE, stroke=stroke, line=line)


def low_ink(shape: Shape) -> Shape:
    if isinstance(shape, Art):
        if shape not in _drained:
            _drained[shape] = Art(map(low_ink, shape.shapes))
        return _drained[shape]
    if isinstance(shape, Group):
        return replace(shape, shapes=[low_ink(inner) for inner in shape.shapes])
    if isinstance(shape, Text):
        return replace(shape, color=INK) if lightness(shape.color) > 0.6 else shape
    if isinstance(shape, Lines):
        return replace(shape, line=min(shape.line, THICKEST_LINE))
    return _drained_area(shape)
