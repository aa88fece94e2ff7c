"""Areas on the quarter-inch grid.

Quarters are exact in floats, so results are the same on every machine.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

CELL = 0.25

Spot = tuple[float, float]
Side = Literal["north", "east", "south", "west"]

STEPS: dict[Side, Spot] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
SIDES: dict[Spot, Side] = {step: side for side, step in STEPS.items()}
OPPOSITE: dict[Side, Side] = {
    side: SIDES[-east, -south] for side, (east, south) in STEPS.items()
}


class Area(NamedTuple):
    """A rectangle whose sides run north-south and east-west."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> Spot:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Spot, ...]:
        """List the corners clockwise, from the north-west."""
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def span(self, upright: bool) -> tuple[float, float]:
        """Return the top and bottom if `upright`, and otherwise the left and right."""
        if upright:
            return self.top, self.bottom
        return self.left, self.right

    def overlaps(self, other: "Area") -> bool:
        """Tell whether the two areas share more than an edge."""
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def holds(self, other: "Area") -> bool:
        """Tell whether the other area lies wholly inside this one."""
        return (
            self.left <= other.left
            and self.top <= other.top
            and other.right <= self.right
            and other.bottom <= self.bottom
        )

    def has(self, spot: Spot) -> bool:
        """Tell whether a spot lies inside this area or on its edge."""
        return self.left <= spot[0] <= self.right and self.top <= spot[1] <= self.bottom

    def within(self, other: "Area") -> "Area":
        """Return the part of this area that lies in the other."""
        return Area(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


def bounds(spots: Iterable[Spot]) -> Area:
    """Return the smallest area that has all these spots."""
    xs, ys = zip(*spots, strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


def around(areas: Iterable[Area]) -> Area:
    """Return the smallest area that holds all these areas."""
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return Area(min(lefts), min(tops), max(rights), max(bottoms))


def stepped(spot: Spot, side: Side, distance: float) -> Spot:
    """Return the spot that lies a distance away toward one side."""
    east, south = STEPS[side]
    return spot[0] + east * distance, spot[1] + south * distance


def ahead(
    spot: Spot, side: Side, along: tuple[float, float], across: tuple[float, float]
) -> Area:
    """Return an area as it is measured by someone at a spot who faces `side`.

    It lies between the two distances `along` his view, and the two `across` to
    his right.
    """
    x, y = spot
    east, south = STEPS[side]
    x1 = x + east * along[0] - south * across[0]
    y1 = y + south * along[0] + east * across[0]
    x2 = x + east * along[1] - south * across[1]
    y2 = y + south * along[1] + east * across[1]
    return Area(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def runs_upright(side: Side) -> bool:
    """Tell whether a road toward this side runs north and south."""
    return side in ("north", "south")
