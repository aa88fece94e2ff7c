"""Shapes as plain values.

Lengths are points, y runs down, and angles are degrees clockwise. A shape's `line` is
the width of its stroke, and `dash` gives the lengths of dashes and gaps in turn.
"""

from collections.abc import Iterable, Sequence
from math import cos, radians, sin
from typing import Literal, TypeAlias

from msgspec import Struct

from kitgen.drawing.colors import INK, Color

INCH = 72.0

Point: TypeAlias = tuple[float, float]
Region: TypeAlias = tuple[float, float, float, float]
"""Left, top, width and height."""
Matrix: TypeAlias = tuple[float, float, float, float, float, float]
"""A transform, in the order of PDF and SVG. Its last two numbers are the shift."""
Font: TypeAlias = Literal["regular", "bold", "display"]
Anchor: TypeAlias = Literal["start", "middle", "end"]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Rect(Struct, frozen=True, gc=False):
    """A rectangle from its top left corner, rounded if it has a radius."""

    x: float
    y: float
    width: float
    height: float
    fill: Color | None = None
    stroke: Color | None = None
    line: float = 0.5
    radius: float = 0
    dash: tuple[float, ...] = ()


class Ellipse(Struct, frozen=True, gc=False):
    """An ellipse about its center, with a radius along each axis."""

    x: float
    y: float
    rx: float
    ry: float
    fill: Color | None = None
    stroke: Color | None = None
    line: float = 0.5
    dash: tuple[float, ...] = ()


class Path(Struct, frozen=True, gc=False):
    """An outline that starts at its first step's point.

    A later step of two numbers is a line, and one of six is a cubic curve.
    """

    steps: Sequence[tuple[float, ...]]
    fill: Color | None = None
    stroke: Color | None = None
    line: float = 0.5
    closed: bool = True
    dash: tuple[float, ...] = ()


class Lines(Struct, frozen=True, gc=False):
    """Separate straight lines in one style, each as x1, y1, x2, y2."""

    segments: Sequence[tuple[float, float, float, float]]
    stroke: Color = INK
    line: float = 0.5
    dash: tuple[float, ...] = ()


class Text(Struct, frozen=True, gc=False):
    """One line of text, with its baseline at y."""

    x: float
    y: float
    text: str
    size: float
    font: Font = "regular"
    color: Color = INK
    anchor: Anchor = "start"


class Link(Struct, frozen=True, gc=False):
    """A region that leads to the page named `target` when tapped. It has no ink."""

    x: float
    y: float
    width: float
    height: float
    target: str


class Group(Struct, frozen=True, gc=False):
    """Shapes that a matrix moves together."""

    shapes: Sequence["Shape"]
    matrix: Matrix = IDENTITY
    clip: Region | None = None
    """They are cut off outside this region, which is in their own coordinates."""


class Art:
    """Shapes that are drawn again and again.

    Writers translate an Art once for as long as it lives, so return it from a cached
    function.
    """

    __slots__ = ("__weakref__", "shapes")

    def __init__(self, shapes: Iterable["Shape"]) -> None:
        self.shapes = tuple(shapes)


Shape: TypeAlias = Rect | Ellipse | Path | Lines | Text | Link | Group | Art


class Figure(Struct, frozen=True):
    """A picture that fills the box from (0, 0) to (width, height)."""

    width: float
    height: float
    shapes: Sequence[Shape]


class Page(Struct, frozen=True):
    """A finished page, ready for any writer."""

    width: float
    height: float
    shapes: Sequence[Shape]
    bookmark: tuple[str, ...] = ()
    """Where the page stands in the outline, outermost heading first."""
    name: str = ""
    """What links call it."""
    links: Sequence[Link] = ()
    """These are in the page's own coordinates. Writers ignore links among `shapes`."""


def place(
    shapes: Sequence[Shape], x: float, y: float, turn: float = 0, scale: float = 1
) -> Group:
    """Scale and turn shapes about their origin, and then move it to (x, y)."""
    if not turn:
        return Group(shapes, (scale, 0, 0, scale, x, y))
    # Rounded, so that a quarter turn is exact.
    along = scale * round(cos(radians(turn)), 9)
    across = scale * round(sin(radians(turn)), 9)
    return Group(shapes, (along, across, -across, along, x, y))


def moved(point: Point, matrix: Matrix) -> Point:
    """Find where a matrix takes a point."""
    x, y = point
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def circle(
    x: float,
    y: float,
    radius: float,
    fill: Color | None = None,
    stroke: Color | None = None,
    line: float = 0.5,
) -> Ellipse:
    return Ellipse(x, y, radius, radius, fill, stroke, line)
