"""The rig of an edition's `rig.toml`, in inches from its map's top left corner."""

from typing import Literal, TypeAlias

from msgspec import Struct

Region: TypeAlias = tuple[float, float, float, float]
Bearing = Literal[
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
]
"""Clockwise, 45 degrees apart."""


FLAT_FIXTURES = ("helipad", "pool")
"""These block neither movement nor sight."""


class Work(Struct, frozen=True):
    """A bunker, cupola, ramp or ladder, which faces the sea."""

    name: str
    box: Region
    facing: Bearing

    @property
    def length(self) -> float:
        """The longer side of its box, in inches."""
        _, _, width, height = self.box
        return max(width, height)

    @property
    def breadth(self) -> float:
        """The shorter side of its box, in inches."""
        _, _, width, height = self.box
        return min(width, height)


class Fixture(Struct, frozen=True):
    """A thing that stands on the deck or the roof."""

    kind: Literal[
        "helipad",
        "derrick",
        "pipes",
        "tank",
        "container",
        "crates",
        "crane",
        "pool",
        "dish",
        "vents",
    ]
    box: Region


class StartingPost(Struct, frozen=True):
    """A post at which a defender may start."""

    kind: Literal["ladder", "high", "rail", "cover", "water"]
    at: tuple[float, float]
    """The top left corner of the person's quarter-inch square."""
    facing: Bearing
    place: str


class Rig(Struct, frozen=True, cache_hash=True):
    """The rig's map. A box is its left, top, width and height."""

    size: tuple[int, int]
    sea: tuple[int, int]
    stories: int
    roof_height: int
    drafts: tuple[float, ...]
    draft_step: int
    deck: tuple[tuple[float, float], ...]
    building: Region
    pillars: tuple[Region, ...]
    catwalks: tuple[Region, ...]
    stairs: tuple[Region, ...]
    bridges: tuple[Region, ...]
    bunkers: tuple[Work, ...]
    cupolas: tuple[Work, ...]
    ramps: tuple[Work, ...]
    ladders: tuple[Work, ...]
    fixtures: tuple[Fixture, ...]
    posts: tuple[StartingPost, ...]

    def work(self, name: str) -> Work:
        """Find a bunker, cupola, ramp or ladder by its name on the map."""
        works = (*self.bunkers, *self.cupolas, *self.ramps, *self.ladders)
        return next(work for work in works if work.name == name)
