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


class View(Struct, frozen=True):
    scale: float = INCH
    """Points to the game inch."""
    x: float = 0
    y: float = 0

    @classmethod
    def fitting(
        cls, area: Area, width: float, height: float, most: float = INCH
    ) -> "View":
        """The area as large as that size allows, and centered in it."""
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
        (left, top, right, bottom), scale = area, self.scale
        return (
            self.x + left * scale,
            self.y + top * scale,
            (right - left) * scale,
            (bottom - top) * scale,
        )

    def area(self, area: Area) -> Area:
        (left, top, right, bottom), scale, x, y = area, self.scale, self.x, self.y
        return Area(
            x + left * scale, y + top * scale, x + right * scale, y + bottom * scale
        )

    def seen(self, width: float, height: float) -> Area:
        """The part of the town that a picture of this size shows."""
        return Area(
            *(
                edge / self.scale
                for edge in (-self.x, -self.y, width - self.x, height - self.y)
            )
        )

    def show(self, shapes: Sequence[Shape], window: Area) -> Group:
        """Shapes drawn at true scale, seen through a window on the town."""
        shrink = self.scale / INCH
        return Group(
            shapes, (shrink, 0, 0, shrink, self.x, self.y), TRUE_SCALE.region(window)
        )


TRUE_SCALE = View()


def panels(town: Area) -> list[Area]:
    """The town in equal parts that each fit a page, in reading order."""
    columns, rows = (
        ceil(town.width / _LARGEST_PANEL[0]),
        ceil(town.height / _LARGEST_PANEL[1]),
    )
    width, height = ceil(town.width / columns), ceil(town.height / rows)
    return [
        Area(
            column * width, row * height, (column + 1) * width, (row + 1) * height
        ).within(town)
        for row, column in product(range(rows), range(columns))
    ]
