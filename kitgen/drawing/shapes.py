"""Shapes as plain values. Lengths are points, y runs down, and angles are degrees clockwise."""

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
Font: TypeAlias = Literal["regular", "bold", "display"]
Anchor: TypeAlias = Literal["start", "middle", "end"]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Rect(Struct, frozen=True, gc=False):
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
    x: float
    y: float
    rx: float
    ry: float
    fill: Color | None = None
    stroke: Color | None = None
    line: float = 0.5
    dash: tuple[float, ...] = ()


class Path(Struct, frozen=True, gc=False):
    """From the first step's point on: a step of two numbers is a line, and one of six a cubic curve."""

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
    """One line, with its baseline at y."""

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
    """Shapes under a transform, and cut off outside `clip`, which is in their own coordinates."""

    shapes: Sequence["Shape"]
    matrix: Matrix = IDENTITY
    clip: Region | None = None


class Art:
    """Shapes that are drawn again and again. Writers translate each Art once for as long as it lives,
    so return it from a cached function."""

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
    width: float
    height: float
    shapes: Sequence[Shape]
    bookmark: tuple[str, ...] = ()
    """Where the page stands in the outline, outermost heading first."""
    name: str = ""
    """What links call it."""
    links: Sequence[Link] = ()
    """In the page's own coordinates. Writers ignore those among `shapes`."""


def place(
    shapes: Sequence[Shape], x: float, y: float, turn: float = 0, scale: float = 1
) -> Group:
    """The shapes scaled and turned about their origin, which then moves to (x, y)."""
    if not turn:
        return Group(shapes, (scale, 0, 0, scale, x, y))
    along, across = (
        scale * round(cos(radians(turn)), 9),
        scale * round(sin(radians(turn)), 9),
    )
    return Group(shapes, (along, across, -across, along, x, y))


def moved(point: Point, matrix: Matrix) -> Point:
    (x, y), (a, b, c, d, e, f) = point, matrix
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
