"""The Gauntlet's tables and figures, which an edition holds."""

from typing import Literal

from msgspec import Struct

from kitgen.dice import Table
from kitgen.edition import Edition

PieceKind = Literal["debris", "obstacle", "wreck", "rubble"]
HazardName = Literal["clear", "light", "moderate", "heavy", "wreck", "blocked"]
WeaponName = Literal["shotgun", "grenades", "smg", "vlaws", "law", "shogun"]


class RoadHazard(Struct, frozen=True):
    """One result of the road table, with the count of each piece that it drops."""

    name: HazardName
    label: str
    pieces: dict[PieceKind, int] = {}


class Armament(Struct, frozen=True):
    """What a biker is armed with. The one with no gear rides a cycle."""

    name: WeaponName
    label: str
    gear: str = ""
    count: int = 1


class BikerDisposition(Struct, frozen=True):
    name: str
    text: str


class DriverBuild(Struct, frozen=True):
    """The skills of a ready-made motorist."""

    style: str
    skills: dict[str, int]


class AnyMap(Struct, frozen=True):
    """How many roads and blocks are rolled for a map that we do not know."""

    roads: int
    blocks: int


class GauntletTables(Struct, frozen=True):
    budget: int
    points: int
    most_in_one_skill: int
    trigger: float
    rubble_length: float
    piece_sizes: dict[PieceKind, tuple[float, float]]
    bikers_on: int
    printed_checks: int
    cycle: str
    armor: str
    biker_skills: dict[str, int]
    wall_dp: int
    gang_paint: str
    any_map: AnyMap
    hazards: Table[RoadHazard]
    weapons: Table[Armament]
    body_armor: Table[bool]
    dispositions: Table[BikerDisposition]
    motorists: tuple[DriverBuild, ...]

    def finds_bikers(self, face: int) -> bool:
        return face <= self.bikers_on


def load_tables(edition: Edition) -> GauntletTables:
    return edition.load("tables.toml", GauntletTables)


class _Drivers(Struct, frozen=True):
    motorists: tuple[DriverBuild, ...]


def driver_builds(edition: Edition) -> tuple[DriverBuild, ...]:
    """List the ready-made drivers, from an edition's own file or else its tables."""
    try:
        return edition.load("motorists.toml", _Drivers).motorists
    except FileNotFoundError:
        return load_tables(edition).motorists
