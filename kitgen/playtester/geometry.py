"""Counters are boxes on a plane, in inches, with x to the east and y to the south.

A heading is a whole number of degrees, clockwise from north. Only arithmetic and
square roots are used, since every machine rounds those alike and `sin` may differ.
"""

from bisect import bisect
from math import inf, pi, sqrt

from kitgen.game.rules.shooting import Side, arc_holding

Point = tuple[float, float]
Pose = tuple[float, float, int]
"""The x and y of a counter's center, and its heading."""

_GRAZE = 1e-6
"""Boxes that overlap by less than this only touch."""


def _sine(degrees: float) -> float:
    """Sum the sine's series, for an angle of at most 90 degrees."""
    angle = degrees * pi / 180
    term = angle
    total = 0.0
    for power in range(3, 27, 2):
        total += term
        term *= -angle * angle / (power * (power - 1))
    return round(total, 14)


def _directions() -> tuple[Point, ...]:
    quarter = [(_sine(degrees), -_sine(90 - degrees)) for degrees in range(90)]
    directions: list[Point] = []
    for _ in range(4):
        directions += quarter
        quarter = [(-south, east) for east, south in quarter]
    return tuple(directions)


DIRECTIONS = _directions()
"""For each heading, this is the step of one inch along it."""
_TANGENTS = [_sine(degrees + 0.5) / _sine(89.5 - degrees) for degrees in range(90)]


def bearing(east: float, south: float) -> int:
    """Give the heading that is nearest to the way that a step points."""
    angle = bisect(_TANGENTS, abs(east / south)) if south else 90
    if south > 0:
        angle = 180 - angle
    return angle if east >= 0 else -angle % 360


def heading_from(start: Point, end: Point) -> int:
    start_x, start_y = start
    end_x, end_y = end
    return bearing(end_x - start_x, end_y - start_y)


def center_of(pose: Pose) -> Point:
    x, y, _ = pose
    return x, y


def turn_between(heading: int, wanted: int) -> int:
    """Give the degrees to turn from one heading to another, positive to the right."""
    return (wanted - heading + 180) % 360 - 180


def distance(x1: float, y1: float, x2: float, y2: float) -> float:
    east = x2 - x1
    south = y2 - y1
    return sqrt(east * east + south * south)


def span_inside(start: float, change: float, half: float) -> Point:
    """Give the range of t for which `start + t * change` is within `half` of 0.

    The range is empty if its first end is not below its second.
    """
    if -_GRAZE < change < _GRAZE:
        return (-inf, inf) if -half < start < half else (inf, -inf)
    first = (-half - start) / change
    second = (half - start) / change
    return (first, second) if change > 0 else (second, first)


class Box:
    """This is a rectangle with a heading. `dx, dy` is one inch straight ahead."""

    __slots__ = ("dx", "dy", "half_length", "half_width", "heading", "reach", "x", "y")

    def __init__(self, pose: Pose, length: float, width: float) -> None:
        self.half_length = length / 2
        self.half_width = width / 2
        self.reach = distance(0, 0, length, width) / 2
        self.place(*pose)

    def place(self, x: float, y: float, heading: int) -> None:
        self.x = x
        self.y = y
        self.heading = heading % 360
        self.dx, self.dy = DIRECTIONS[self.heading]

    @property
    def pose(self) -> Pose:
        return self.x, self.y, self.heading

    def point(self, ahead: float, right: float) -> Point:
        """Find the point that is this far ahead and to the right of the center."""
        return (
            self.x + ahead * self.dx - right * self.dy,
            self.y + ahead * self.dy + right * self.dx,
        )

    def offset(self, x: float, y: float) -> Point:
        """Measure how far ahead and to the right of the center a point is."""
        east = x - self.x
        south = y - self.y
        return east * self.dx + south * self.dy, south * self.dx - east * self.dy

    def corners(self) -> list[Point]:
        return [
            self.point(self.half_length, self.half_width),
            self.point(self.half_length, -self.half_width),
            self.point(-self.half_length, -self.half_width),
            self.point(-self.half_length, self.half_width),
        ]

    def arc_of(self, x: float, y: float) -> Side:
        """Name the side whose arc of fire holds a point."""
        ahead, right = self.offset(x, y)
        return arc_holding(ahead, right, self.half_length, self.half_width)

    def side_facing(self, heading: int) -> Side:
        """Name the side that looks most nearly along a heading."""
        sides: tuple[Side, ...] = ("front", "right", "back", "left")
        return sides[(heading - self.heading + 45) % 360 // 90]

    def nearest_point(self, x: float, y: float) -> Point:
        ahead, right = self.offset(x, y)
        ahead = min(max(ahead, -self.half_length), self.half_length)
        right = min(max(right, -self.half_width), self.half_width)
        return self.point(ahead, right)

    def distance_to(self, x: float, y: float) -> float:
        """Measure from the nearest edge to a point."""
        return distance(x, y, *self.nearest_point(x, y))

    def gap(self, other: "Box") -> float:
        """Measure the clear inches between two boxes, as with a ruler."""
        x, y = other.nearest_point(*self.nearest_point(other.x, other.y))
        return self.distance_to(x, y)

    def clearances(self, other: "Box") -> Point:
        """Measure the room that another box leaves along this one, and across it."""
        ahead, right = self.offset(other.x, other.y)
        along = abs(self.dx * other.dx + self.dy * other.dy)
        across = abs(self.dx * other.dy - self.dy * other.dx)
        its_length = other.half_length * along + other.half_width * across
        its_width = other.half_length * across + other.half_width * along
        return (
            abs(ahead) - self.half_length - its_length,
            abs(right) - self.half_width - its_width,
        )

    def overlaps(self, other: "Box", margin: float = 0.0) -> bool:
        """Tell whether the boxes overlap, or would if this one were `margin` larger."""
        limit = margin - _GRAZE
        lengthwise, sideways = self.clearances(other)
        if sideways > limit or lengthwise > limit:
            return False
        return max(other.clearances(self)) <= limit

    def share_crossed(self, x1: float, y1: float, x2: float, y2: float) -> float:
        """Give the share of a line that lies inside the box."""
        ahead1, right1 = self.offset(x1, y1)
        ahead2, right2 = self.offset(x2, y2)
        enter, leave = span_inside(right1, right2 - right1, self.half_width - _GRAZE)
        if enter >= 1 or leave <= 0:
            return 0.0
        first, last = span_inside(ahead1, ahead2 - ahead1, self.half_length - _GRAZE)
        return max(min(leave, last, 1) - max(enter, first, 0), 0.0)
