"""The box that holds a shape's ink, as left, top, right and bottom."""

from collections.abc import Iterable
from itertools import chain
from math import inf
from weakref import WeakKeyDictionary

from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import (
    Art,
    Ellipse,
    Group,
    Link,
    Matrix,
    Path,
    Rect,
    Shape,
    Text,
    moved,
)

Bounds = tuple[float, float, float, float]

NOWHERE: Bounds = (inf, inf, -inf, -inf)
# Tiling a map asks for the bounds of the same art once for each sheet.
_of_art: WeakKeyDictionary[Art, Bounds] = WeakKeyDictionary()


def union(boxes: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(NOWHERE, *boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def overlap(one: Bounds, other: Bounds) -> bool:
    return (
        one[0] < other[2]
        and other[0] < one[2]
        and one[1] < other[3]
        and other[1] < one[3]
    )


def transformed(box: Bounds, matrix: Matrix) -> Bounds:
    if box == NOWHERE:
        return box
    xs, ys = zip(
        *[moved((x, y), matrix) for x in box[::2] for y in box[1::2]], strict=True
    )
    return min(xs), min(ys), max(xs), max(ys)


def text_left(text: Text) -> float:
    if text.anchor == "start":
        return text.x
    return text.x - text_width(text.text, text.size, text.font) / (
        2 if text.anchor == "middle" else 1
    )


def bounds(shape: Shape) -> Bounds:
    if isinstance(shape, Link):
        return NOWHERE
    if isinstance(shape, Text):
        left, width = text_left(shape), text_width(shape.text, shape.size, shape.font)
        return (
            left,
            shape.y - shape.size * 0.85,
            left + width,
            shape.y + shape.size * 0.25,
        )
    if isinstance(shape, Group):
        shapes = shape.shapes if shape.clip is None else [Rect(*shape.clip)]
        return transformed(union(map(bounds, shapes)), shape.matrix)
    if isinstance(shape, Art):
        return _of_art.get(shape) or _of_art.setdefault(
            shape, union(map(bounds, shape.shapes))
        )
    if isinstance(shape, Rect):
        numbers = [shape.x, shape.y, shape.x + shape.width, shape.y + shape.height]
    elif isinstance(shape, Ellipse):
        numbers = [
            shape.x - shape.rx,
            shape.y - shape.ry,
            shape.x + shape.rx,
            shape.y + shape.ry,
        ]
    else:
        numbers = list(
            chain.from_iterable(
                shape.steps if isinstance(shape, Path) else shape.segments
            )
        )
    xs, ys, edge = numbers[::2], numbers[1::2], shape.line / 2 if shape.stroke else 0
    return (
        (min(xs) - edge, min(ys) - edge, max(xs) + edge, max(ys) + edge)
        if numbers
        else NOWHERE
    )
