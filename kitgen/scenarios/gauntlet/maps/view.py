"""Converts the town's inches to a page's points."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import ceil

from msgspec import Struct

from kitgen.drawing.shapes import INCH, Group, Point, Region, Shape
from kitgen.scenarios.gauntlet.town.geometry import Area, Side, Spot

TURNS: dict[Side, float] = {"east": 0, "south": 90, "west": 180, "north": -90}
_LARGEST_PANEL = (32, 42)
"""The most inches of town that one page can show legibly."""


class TownView(Struct, frozen=True):
    """A scale and an origin, which put the town's inches on a page."""

    scale: float = INCH
    """Points to the game inch."""
    x: float = 0
    y: float = 0

    @classmethod
    def fitting(
        cls, area: Area, width: float, height: float, most: float = INCH
    ) -> "TownView":
        """Show an area as large as a width and height allow, and centered in them."""
        scale = min(most, width / area.width, height / area.height)
        return cls(
            scale,
            width / 2 - area.center[0] * scale,
            height / 2 - area.center[1] * scale,
        )

    def point(self, spot: Spot) -> Point:
        return self.x + spot[0] * self.scale, self.y + spot[1] * self.scale

    def points(self, spots: Iterable[Spot]) -> list[Point]:
        return [(self.x + x * self.scale, self.y + y * self.scale) for x, y in spots]

    def region(self, area: Area) -> Region:
        """Convert an area to its corner and size on the page."""
        x, y = self.point((area.left, area.top))
        return x, y, area.width * self.scale, area.height * self.scale

    def area(self, area: Area) -> Area:
        """Convert an area to its four edges on the page."""
        left, top = self.point((area.left, area.top))
        right, bottom = self.point((area.right, area.bottom))
        return Area(left, top, right, bottom)

    def seen(self, width: float, height: float) -> Area:
        """Return the part of the town that a picture of this size shows."""
        return Area(
            -self.x / self.scale,
            -self.y / self.scale,
            (width - self.x) / self.scale,
            (height - self.y) / self.scale,
        )

    def show(self, shapes: Sequence[Shape], window: Area) -> Group:
        """Shrink shapes that are drawn at true scale, and clip them to a window."""
        shrink = self.scale / INCH
        return Group(
            shapes, (shrink, 0, 0, shrink, self.x, self.y), TRUE_SCALE.region(window)
        )


TRUE_SCALE = TownView()


def panels(town: Area) -> list[Area]:
    """Divide a town into equal parts that each fit a page, in reading order."""
    columns = ceil(town.width / _LARGEST_PANEL[0])
    rows = ceil(town.height / _LARGEST_PANEL[1])
    width = ceil(town.width / columns)
    height = ceil(town.height / rows)
    found = []
    for row, column in product(range(rows), range(columns)):
        left, top = column * width, row * height
        found.append(Area(left, top, left + width, top + height).within(town))
    return found
