"""The freeway as the engine's ground, and the counters' places on it.

`along` is inches down the center lane from the start of section 1, and `across` is
inches to its right. The road starts at the origin and heads east.
"""

from collections.abc import Sequence
from math import sqrt

from kitgen.playtester.crafts import Craft
from kitgen.playtester.geometry import DIRECTIONS, Box, Pose, bearing, turn_between
from kitgen.playtester.things import Player
from kitgen.scenarios.rush_hour.road import (
    BEND,
    CURVE_DEGREES,
    LANE,
    LANES_EDGE,
    RADIUS,
    SECTION,
    SHOULDER,
)
from kitgen.scenarios.rush_hour.tables import SectionKind

DEGREES_AN_INCH = CURVE_DEGREES / SECTION
SHOULDER_LINE = LANES_EDGE + SHOULDER / 2
LINES = (-SHOULDER_LINE, -LANE, 0.0, LANE, SHOULDER_LINE)
"""These are the middles of the shoulders and lanes, which are numbered 0 to 4."""
LANE_NAMES = (
    "left shoulder",
    "left lane",
    "center lane",
    "right lane",
    "right shoulder",
)
_DIVIDERS = (-LANES_EDGE, -LANE / 2, LANE / 2, LANES_EDGE)
_GRAZE = 0.02
"""A counter that crosses a line by less than this has not crossed it."""
_EAST = 90


def lane_at(across: float) -> int:
    """Give the number of the lane or shoulder that holds a point."""
    lane = 0
    for divider in _DIVIDERS:
        if across > divider:
            lane += 1
    return lane


def half_span(box: Box, askew: int) -> float:
    """Measure half the width of road that a counter covers at this angle to it."""
    sideways, lengthwise = DIRECTIONS[askew % 360]
    return box.half_width * abs(lengthwise) + box.half_length * abs(sideways)


class LaidSection:
    """This is one section in its place on the table."""

    def __init__(self, kind: SectionKind, start: Pose, along: float) -> None:
        self.kind = kind
        self.bend = BEND[kind]
        self.x, self.y, self.heading = start
        self.dx, self.dy = DIRECTIONS[self.heading]
        self.along = along
        self.center_x = self.x - self.dy * self.bend * RADIUS
        self.center_y = self.y + self.dx * self.bend * RADIUS

    def pose(self, along: float, across: float) -> Pose:
        """Find a place of the road on the table, facing the way that the road runs."""
        inches = along - self.along
        if not self.bend:
            x = self.x + self.dx * inches - self.dy * across
            y = self.y + self.dy * inches + self.dx * across
            return x, y, self.heading
        degrees = round(inches * DEGREES_AN_INCH)
        heading = (self.heading + self.bend * degrees) % 360
        dx, dy = DIRECTIONS[heading]
        # Headings are whole degrees, so the last bit goes along the tangent.
        radius = RADIUS - self.bend * across
        rest = (inches - degrees / DEGREES_AN_INCH) * radius / RADIUS
        x = self.center_x + dy * self.bend * radius + dx * rest
        y = self.center_y - dx * self.bend * radius + dy * rest
        return x, y, heading

    def locate(self, x: float, y: float) -> tuple[float, float, int]:
        """Give a point's `along` and `across`, and the road's heading there."""
        if not self.bend:
            east = x - self.x
            south = y - self.y
            along = self.along + east * self.dx + south * self.dy
            return along, south * self.dx - east * self.dy, self.heading
        east = x - self.center_x
        south = y - self.center_y
        radius = sqrt(east * east + south * south)
        heading = (bearing(east, south) + self.bend * 90) % 360
        dx, dy = DIRECTIONS[heading]
        degrees = self.bend * turn_between(self.heading, heading)
        rest = (east * dx + south * dy) * RADIUS / radius
        along = self.along + degrees / DEGREES_AN_INCH + rest
        return along, self.bend * (RADIUS - radius), heading


class Freeway:
    """This is a kit's road. Past its rolled sections, it runs straight on."""

    def __init__(self, kinds: Sequence[SectionKind]) -> None:
        self._kinds = kinds
        self._laid = [LaidSection(kinds[0], (0.0, 0.0, _EAST), 0)]

    def section(self, along: float) -> LaidSection:
        """Find the section at a place, laying more road if need be."""
        index = int(along // SECTION) if along > 0 else 0
        while index >= len(self._laid):
            count = len(self._laid)
            kind = self._kinds[count] if count < len(self._kinds) else "straight"
            start = self._laid[-1].pose(count * SECTION, 0)
            self._laid.append(LaidSection(kind, start, count * SECTION))
        return self._laid[index]

    def pose(self, along: float, across: float) -> Pose:
        return self.section(along).pose(along, across)

    def locate(self, x: float, y: float, near: float) -> tuple[float, float, int]:
        """Locate a point that lies within a few inches of `near`, along the road."""
        section = self.section(near)
        place = section.locate(x, y)
        if not 0 <= place[0] - section.along <= SECTION:
            return self.section(place[0]).locate(x, y)
        return place


class Motorist(Player):
    """This is whoever drives a counter, and its place as both players can see it."""

    def __init__(self, craft: Craft, along: float, across: float) -> None:
        self.craft = craft
        self.heading_for: float | None = None
        """The line that it is known to be making for, if it is a bystander."""
        self.stand(along, across, 0)

    def stand(self, along: float, across: float, askew: int) -> None:
        """Note where the counter's center is, and its degrees off the road's line."""
        self.along = along
        self.across = across
        self.askew = askew
        self.noted_heading = self.craft.heading
        """A fishtail turns the counter from this heading in the middle of its move."""
        self.nose = along + self.craft.half_length
        self.span = half_span(self.craft, askew) if askew else self.craft.half_width
        self.leftmost = lane_at(across - self.span + _GRAZE)
        self.rightmost = lane_at(across + self.span - _GRAZE)

    def survey(self, road: Freeway) -> None:
        """Find the counter's place again, after the engine has moved it."""
        craft = self.craft
        along, across, heading = road.locate(craft.x, craft.y, self.along)
        askew = turn_between(heading, craft.heading)
        self.stand(round(along, 3), round(across, 3), askew)

    def is_in(self, lane: int) -> bool:
        return self.leftmost <= lane <= self.rightmost

    def shares_a_lane(self, other: "Motorist") -> bool:
        return self.leftmost <= other.rightmost and other.leftmost <= self.rightmost

    @property
    def is_wreck(self) -> bool:
        return bool(self.craft.out)
