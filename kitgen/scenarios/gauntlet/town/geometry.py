"""Areas on the quarter-inch grid. Quarters are exact in floats, so results never vary."""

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
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlaps(self, other: "Area") -> bool:
        """Whether they share more than an edge."""
        return (
            self[0] < other[2]
            and other[0] < self[2]
            and self[1] < other[3]
            and other[1] < self[3]
        )

    def holds(self, other: "Area") -> bool:
        return (
            self[0] <= other[0]
            and self[1] <= other[1]
            and other[2] <= self[2]
            and other[3] <= self[3]
        )

    def has(self, spot: Spot) -> bool:
        return self.left <= spot[0] <= self.right and self.top <= spot[1] <= self.bottom

    def within(self, other: "Area") -> "Area":
        """The part of this area that lies in the other."""
        (a, b, c, d), (left, top, right, bottom) = self, other
        return Area(max(a, left), max(b, top), min(c, right), min(d, bottom))


def bounds(spots: Iterable[Spot]) -> Area:
    xs, ys = zip(*spots, strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


def around(areas: Iterable[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return Area(min(lefts), min(tops), max(rights), max(bottoms))


def ahead(
    spot: Spot, side: Side, along: tuple[float, float], across: tuple[float, float]
) -> Area:
    """The area between two distances ahead of a spot, and two to its right, for one who faces `side`."""
    (x, y), (east, south) = spot, STEPS[side]
    x1, y1 = (
        x + east * along[0] - south * across[0],
        y + south * along[0] + east * across[0],
    )
    x2, y2 = (
        x + east * along[1] - south * across[1],
        y + south * along[1] + east * across[1],
    )
    return Area(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
