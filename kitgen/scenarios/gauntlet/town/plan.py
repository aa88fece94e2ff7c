"""The format of a town file and its limits, before any geometry."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from kitgen.scenarios.gauntlet.town.geometry import CELL

MAX_INCHES = 150
MAX_STREETS = 150
MAX_INTERSECTIONS = 400
MAX_BLOCKS = 300
MAX_BUILDINGS = 1500
MAX_PER_BLOCK = 30
MAX_CORNERS = 24
MAX_DOORS = 12
MAX_TREES = 60
MAX_LINES = 100
MAX_NAME = 40
MAX_CREDIT = 120

Inches = Annotated[float, Meta(ge=0, le=MAX_INCHES, multiple_of=CELL)]
Point = tuple[Inches, Inches]
Region = tuple[Inches, Inches, Inches, Inches]
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Needed = Annotated[str, Meta(pattern=r"\S", max_length=MAX_NAME)]
Corners = Annotated[tuple[Point, ...], Meta(max_length=MAX_CORNERS)]
Doors = Annotated[tuple[Point, ...], Meta(max_length=MAX_DOORS)]
UntypedTables = list[dict[str, Any]]


class PlanTable(Struct, frozen=True, forbid_unknown_fields=True):
    """Any table of the file. A misspelt key is refused."""


class StreetPlan(PlanTable, frozen=True):
    name: Needed
    start: Point = field(name="from")
    end: Point = field(name="to")
    width: Annotated[float, Meta(ge=1.5, le=4, multiple_of=2 * CELL)] = 2.0
    main: bool = False


class GatePlan(PlanTable, frozen=True):
    street: Needed
    edge: str


class BuildingPlan(PlanTable, frozen=True):
    name: Name = ""
    kind: str = "house"
    box: Region | None = None
    outline: Corners = ()
    doors: Doors = ()
    breaches: Doors = ()


class GroundPlan(PlanTable, frozen=True):
    kind: str
    box: Region
    name: Name = ""


class LinePlan(PlanTable, frozen=True):
    kind: str
    points: Annotated[tuple[Point, ...], Meta(min_length=2, max_length=MAX_CORNERS)]


class BlockPlan(PlanTable, frozen=True):
    number: Annotated[int, Meta(ge=1, le=999)]
    at: Point
    buildings: Annotated[UntypedTables, Meta(max_length=MAX_PER_BLOCK)] = []
    grounds: Annotated[UntypedTables, Meta(max_length=MAX_PER_BLOCK)] = []
    trees: Annotated[tuple[Point, ...], Meta(max_length=MAX_TREES)] = ()


class TownPlan(PlanTable, frozen=True):
    name: Needed
    size: Point
    entry: dict[str, Any]
    exit: dict[str, Any]
    streets: Annotated[UntypedTables, Meta(min_length=2, max_length=MAX_STREETS)]
    block: Annotated[UntypedTables, Meta(min_length=1, max_length=MAX_BLOCKS)]
    credit: Annotated[str, Meta(max_length=MAX_CREDIT)] = ""
    empty_block: int | None = None
    lines: Annotated[UntypedTables, Meta(max_length=MAX_LINES)] = []
