"""Rolls a road's hazard, and drops its pieces on the grid."""

from functools import partial

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.errors import OptionError
from kitgen.scenarios.gauntlet.tables import GauntletTables, HazardName, PieceKind
from kitgen.scenarios.gauntlet.town.geometry import CELL, Area
from kitgen.scenarios.gauntlet.town.model import Town, TownSection
from kitgen.scenarios.gauntlet.town.network import distances, section_ends

MOST_TRIES = 5000
"""`--open-route` gives up after this many towns. Only one long street needs so many."""


class Dropped(Struct, frozen=True):
    """A piece that lies on a road."""

    kind: PieceKind
    area: Area | None
    """None where there is no town to drop it on."""


class Road(Struct, frozen=True):
    """The roll for the town's section of the same index."""

    hazard: HazardName
    pieces: tuple[Dropped, ...]


def _rubble(section: TownSection, length: float) -> Area:
    """Lay rubble from kerb to kerb, on the grid, about the middle of a section."""
    start, _ = section.area.span(section.upright)
    start += (section.length - length) / 2 // CELL * CELL
    return section.part(start, start + length)


def _positions(room: float, size: float) -> int:
    """Count the grid positions that a piece of one size has in some room."""
    return int((room - size) / CELL) + 1


def _drop(dice: Dice, size: tuple[float, float], road: Area) -> Area:
    """Drop a piece on any spot of the road's grid, lying either way."""
    width, height = size
    level_spots = _positions(road.width, width) * _positions(road.height, height)
    upright_spots = _positions(road.width, height) * _positions(road.height, width)
    spot = dice.below(level_spots + upright_spots)
    if spot >= level_spots:
        spot -= level_spots
        width, height = height, width
    row, column = divmod(spot, _positions(road.width, width))
    left, top = road.left + column * CELL, road.top + row * CELL
    return Area(left, top, left + width, top + height)


def roll_road(dice: Dice, section: TownSection | None, tables: GauntletTables) -> Road:
    hazard = tables.hazards.roll(dice / "hazard")
    # Largest first, while there is most room.
    kinds = [
        kind for kind, count in reversed(hazard.pieces.items()) for _ in range(count)
    ]
    if section is None:
        return Road(hazard.name, tuple(Dropped(kind, None) for kind in kinds))
    if "rubble" in kinds:
        return Road(
            hazard.name, (Dropped("rubble", _rubble(section, tables.rubble_length)),)
        )
    drops = dice / "drops"
    areas: list[Area] = []
    # Each is dropped again until it lands clear. Even the smallest section has room.
    while len(areas) < len(kinds):
        area = _drop(drops, tables.piece_sizes[kinds[len(areas)]], section.area)
        if not any(map(area.overlaps, areas)):
            areas.append(area)
    return Road(hazard.name, tuple(map(Dropped, kinds, areas)))


def _is_passable(dice: Dice, tables: GauntletTables, section: int) -> bool:
    return "rubble" not in tables.hazards.roll(dice / (section + 1) / "hazard").pieces


def open_route_dice(dice: Dice, town: Town, tables: GauntletTables) -> Dice:
    """Find the first road dice that leave a way through, a plain game's first."""
    ends = section_ends(town.intersections)
    for attempt in range(1, MOST_TRIES + 1):
        tried = dice if attempt == 1 else dice / "again" / attempt
        is_open = partial(_is_passable, tried, tables)
        if town.exit.intersection in distances(
            town.intersections, ends, town.entry.intersection, is_open
        ):
            return tried
    raise OptionError(
        f"{town.name} had no way through in {MOST_TRIES:,} rolls of its roads. "
        "Add streets that give other routes, or leave out --open-route.",
        "open_route",
    )
