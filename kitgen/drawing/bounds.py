"""Finds the box that holds a shape's ink."""

from collections.abc import Iterable
from itertools import chain
from math import inf
from weakref import WeakKeyDictionary

from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import (
    Art,
    Ellipse,
    Group,
    Lines,
    Link,
    Matrix,
    Path,
    Rect,
    Shape,
    Text,
    moved,
)

Bounds = tuple[float, float, float, float]
"""A box's left, top, right and bottom."""

NOWHERE: Bounds = (inf, inf, -inf, -inf)
"""The bounds of a shape with no ink."""

# How far letters reach above and below their baseline, in ems.
_ASCENT = 0.85
_DESCENT = 0.25
# Tiling a map asks for the bounds of the same art once for each sheet.
_bounds_of_art: WeakKeyDictionary[Art, Bounds] = WeakKeyDictionary()


def union(boxes: Iterable[Bounds]) -> Bounds:
    """Find the smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(NOWHERE, *boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def overlap(one: Bounds, other: Bounds) -> bool:
    """Tell whether two boxes share any area."""
    left, top, right, bottom = one
    other_left, other_top, other_right, other_bottom = other
    overlap_across = left < other_right and other_left < right
    return overlap_across and top < other_bottom and other_top < bottom


def transformed(box: Bounds, matrix: Matrix) -> Bounds:
    """Find the upright box that holds this one once the matrix has moved it."""
    if box == NOWHERE:
        return box
    left, top, right, bottom = box
    corners = (left, top), (left, bottom), (right, top), (right, bottom)
    xs, ys = zip(*[moved(corner, matrix) for corner in corners], strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def text_left(text: Text) -> float:
    """Find where a text begins, whichever way it is anchored."""
    if text.anchor == "start":
        return text.x
    width = text_width(text.text, text.size, text.font)
    if text.anchor == "middle":
        return text.x - width / 2
    return text.x - width


def _text_bounds(text: Text) -> Bounds:
    left = text_left(text)
    right = left + text_width(text.text, text.size, text.font)
    return left, text.y - text.size * _ASCENT, right, text.y + text.size * _DESCENT


def _coordinates(shape: Rect | Ellipse | Path | Lines) -> list[float]:
    """List x and y in turn for points that enclose the shape's outline."""
    if isinstance(shape, Rect):
        return [shape.x, shape.y, shape.x + shape.width, shape.y + shape.height]
    if isinstance(shape, Ellipse):
        x, y = shape.x, shape.y
        return [x - shape.rx, y - shape.ry, x + shape.rx, y + shape.ry]
    if isinstance(shape, Path):
        return list(chain.from_iterable(shape.steps))
    return list(chain.from_iterable(shape.segments))


def _outline_bounds(shape: Rect | Ellipse | Path | Lines) -> Bounds:
    coordinates = _coordinates(shape)
    if not coordinates:
        return NOWHERE
    xs = coordinates[::2]
    ys = coordinates[1::2]
    margin = shape.line / 2 if shape.stroke else 0
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def bounds(shape: Shape) -> Bounds:
    """Find the box that holds all of a shape's ink."""
    if isinstance(shape, Link):
        return NOWHERE
    if isinstance(shape, Text):
        return _text_bounds(shape)
    if isinstance(shape, Group):
        # A clipped group is taken to fill its region.
        shapes = shape.shapes if shape.clip is None else [Rect(*shape.clip)]
        return transformed(union(map(bounds, shapes)), shape.matrix)
    if isinstance(shape, Art):
        if shape not in _bounds_of_art:
            _bounds_of_art[shape] = union(map(bounds, shape.shapes))
        return _bounds_of_art[shape]
    return _outline_bounds(shape)
