"""A surveyed town, as a kit stores it."""

from typing import Literal

from msgspec import Struct

from kitgen.scenarios.gauntlet.town.geometry import (
    Area,
    Side,
    Spot,
    ahead,
    around,
    bounds,
)

BuildingKind = Literal[
    "house", "shop", "diner", "office", "hall", "works", "garage", "ruin"
]
GroundKind = Literal[
    "parking", "alley", "plaza", "lawn", "garden", "graves", "ballpark", "scrap", "crater", "pond",
    "fountain", "tank", "sign",
]  # fmt: skip
LineKind = Literal["rail", "creek", "fence"]

DOOR_WIDTH = 0.5
LIGHT_SETBACK = 0.25
"""How far streetlights, and so the ends of a section, stand from an intersection."""


class Stretch(Struct, frozen=True):
    """A street between two intersections, or from its last one to its end."""

    street: str
    area: Area
    upright: bool
    """It runs north and south."""
    main: bool

    @property
    def length(self) -> float:
        return self.area.height if self.upright else self.area.width

    @property
    def breadth(self) -> float:
        return self.area.width if self.upright else self.area.height

    @property
    def ends(self) -> tuple[Side, ...]:
        return ("north", "south") if self.upright else ("west", "east")

    def part(self, start: float, end: float) -> Area:
        """Its pavement between two distances from the map's north or west edge."""
        left, top, right, bottom = self.area
        return (
            Area(left, start, right, end)
            if self.upright
            else Area(start, top, end, bottom)
        )


class Section(Stretch, frozen=True):
    """A road that is rolled: from one pair of streetlights to the next."""

    name: str


class Arm(Struct, frozen=True):
    side: Side
    section: int | None
    """Its index in the town's sections, or None for a road off the map."""


class Intersection(Struct, frozen=True):
    name: str
    area: Area
    arms: tuple[Arm, ...]
    blocks: tuple[int, ...] = ()

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(arm.side for arm in self.arms)

    @property
    def sections(self) -> list[int]:
        return [arm.section for arm in self.arms if arm.section is not None]


class Gate(Struct, frozen=True):
    """Where the motorist comes in or gets out."""

    stretch: Stretch
    edge: Side
    intersection: int


class Door(Struct, frozen=True):
    at: Spot
    faces: Side


class Building(Struct, frozen=True):
    name: str
    kind: BuildingKind
    outline: tuple[Spot, ...]
    """Clockwise."""
    doors: tuple[Door, ...]
    breaches: tuple[Door, ...]

    @property
    def area(self) -> Area:
        return bounds(self.outline)


class Ground(Struct, frozen=True):
    name: str
    kind: GroundKind
    area: Area


class Line(Struct, frozen=True):
    kind: LineKind
    points: tuple[Spot, ...]


class TownBlock(Struct, frozen=True, cache_hash=True):
    number: int
    at: Spot
    """Where its number is printed."""
    land: tuple[Area, ...]
    buildings: tuple[Building, ...]
    grounds: tuple[Ground, ...]
    trees: tuple[Spot, ...]

    @property
    def area(self) -> Area:
        return around(self.land) if self.land[1:] else self.land[0]


class Town(Struct, frozen=True, cache_hash=True):
    name: str
    credit: str
    area: Area
    stretches: tuple[Stretch, ...]
    sections: tuple[Section, ...]
    intersections: tuple[Intersection, ...]
    blocks: tuple[TownBlock, ...]
    lines: tuple[Line, ...]
    entry: Gate
    exit: Gate
    empty_block: int | None

    @property
    def pavement(self) -> list[Area]:
        return [part.area for part in self.stretches] + [
            part.area for part in self.intersections
        ]

    def reach(self, corner: Intersection, arm: Arm, length: float) -> Area:
        """That much of a road from an intersection, even if the road ends sooner."""
        middle = corner.area
        upright = arm.side in ("north", "south")
        depth, breadth = (
            (middle.height, middle.width) if upright else (middle.width, middle.height)
        )
        if arm.section is not None:
            breadth = self.sections[arm.section].breadth
        return ahead(
            middle.center,
            arm.side,
            (depth / 2, depth / 2 + length),
            (-breadth / 2, breadth / 2),
        )
