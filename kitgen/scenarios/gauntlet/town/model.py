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
    runs_upright,
)

BuildingKind = Literal[
    "house", "shop", "diner", "office", "hall", "works", "garage", "ruin"
]
GroundKind = Literal[
    "parking", "alley", "plaza", "lawn", "garden", "graves", "ballpark", "scrap",
    "crater", "pond", "fountain", "tank", "sign",
]  # fmt: skip
LineKind = Literal["rail", "creek", "fence"]

DOOR_WIDTH = 0.5
LIGHT_SETBACK = 0.25
"""Streetlights, which end a road section, stand this far from an intersection."""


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
        if self.upright:
            return "north", "south"
        return "west", "east"

    def part(self, start: float, end: float) -> Area:
        """Return the pavement between two distances from the north or west edge."""
        if self.upright:
            return self.area._replace(top=start, bottom=end)
        return self.area._replace(left=start, right=end)


class TownSection(Stretch, frozen=True):
    """A road that is rolled: from one pair of streetlights to the next."""

    name: str


class JunctionArm(Struct, frozen=True):
    """A road that leads from an intersection."""

    side: Side
    section: int | None
    """Its index in the town's sections, or None for a road off the map."""


class Intersection(Struct, frozen=True):
    name: str
    area: Area
    arms: tuple[JunctionArm, ...]
    blocks: tuple[int, ...] = ()

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(arm.side for arm in self.arms)

    @property
    def sections(self) -> list[int]:
        return [arm.section for arm in self.arms if arm.section is not None]


class TownGate(Struct, frozen=True):
    """A road off the map, such as where the motorist comes in or gets out."""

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
    """The corners, in clockwise order."""
    doors: tuple[Door, ...]
    breaches: tuple[Door, ...]

    @property
    def area(self) -> Area:
        return bounds(self.outline)


class OpenGround(Struct, frozen=True):
    """An open area of a block, such as a lawn or a parking lot."""

    name: str
    kind: GroundKind
    area: Area


class ScenicLine(Struct, frozen=True):
    """A railway, creek or fence, which is only scenery."""

    kind: LineKind
    points: tuple[Spot, ...]


class TownBlock(Struct, frozen=True, cache_hash=True):
    number: int
    at: Spot
    """Where its number is printed."""
    land: tuple[Area, ...]
    buildings: tuple[Building, ...]
    grounds: tuple[OpenGround, ...]
    trees: tuple[Spot, ...]

    @property
    def area(self) -> Area:
        return around(self.land)


class Town(Struct, frozen=True, cache_hash=True):
    name: str
    credit: str
    area: Area
    stretches: tuple[Stretch, ...]
    sections: tuple[TownSection, ...]
    intersections: tuple[Intersection, ...]
    blocks: tuple[TownBlock, ...]
    lines: tuple[ScenicLine, ...]
    entry: TownGate
    exit: TownGate
    empty_block: int | None

    @property
    def pavement(self) -> list[Area]:
        streets = [stretch.area for stretch in self.stretches]
        return streets + [corner.area for corner in self.intersections]

    def reach(self, corner: Intersection, arm: JunctionArm, length: float) -> Area:
        """Return that length of a road from an intersection, even if it ends sooner."""
        depth, breadth = corner.area.width, corner.area.height
        if runs_upright(arm.side):
            depth, breadth = breadth, depth
        if arm.section is not None:
            breadth = self.sections[arm.section].breadth
        along = depth / 2, depth / 2 + length
        return ahead(corner.area.center, arm.side, along, (-breadth / 2, breadth / 2))
