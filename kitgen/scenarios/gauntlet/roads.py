"""Rolls a road's hazard, and drops its pieces on the grid."""

from functools import partial

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.errors import OptionError
from kitgen.scenarios.gauntlet.tables import HazardName, PieceKind, Tables
from kitgen.scenarios.gauntlet.town.geometry import CELL, Area
from kitgen.scenarios.gauntlet.town.model import Section, Town
from kitgen.scenarios.gauntlet.town.network import distances, section_ends

MOST_TRIES = 5000
"""How often `--open-route` rolls a town's roads. Only one long street with no way round needs so many."""


class Dropped(Struct, frozen=True):
    kind: PieceKind
    area: Area | None
    """None where there is no town to drop it on."""


class Road(Struct, frozen=True):
    """The roll for the town's section of the same index."""

    hazard: HazardName
    pieces: tuple[Dropped, ...]


def _rubble(section: Section, length: float) -> Area:
    start = section.area.top if section.upright else section.area.left
    start += (section.length - length) / 2 // CELL * CELL
    return section.part(start, start + length)


def _drop(dice: Dice, size: tuple[float, float], road: Area) -> Area:
    """Any spot on the road's grid, lying either way."""
    ways = [
        (
            *way,
            int((road.width - way[0]) / CELL) + 1,
            int((road.height - way[1]) / CELL) + 1,
        )
        for way in (size, size[::-1])
    ]
    level, upright = (columns * rows for _, _, columns, rows in ways)
    spot = dice.below(level + upright)
    width, height, columns, _ = ways[spot >= level]
    row, column = divmod(spot if spot < level else spot - level, columns)
    left, top = road.left + column * CELL, road.top + row * CELL
    return Area(left, top, left + width, top + height)


def roll_road(dice: Dice, section: Section | None, tables: Tables) -> Road:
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
    drops, areas = dice / "drops", list[Area]()
    # Each is dropped again until it lands clear. The smallest section allowed always has room left.
    while len(areas) < len(kinds):
        area = _drop(drops, tables.piece_sizes[kinds[len(areas)]], section.area)
        if not any(map(area.overlaps, areas)):
            areas.append(area)
    return Road(hazard.name, tuple(map(Dropped, kinds, areas)))


def _is_passable(dice: Dice, tables: Tables, section: int) -> bool:
    return "rubble" not in tables.hazards.roll(dice / (section + 1) / "hazard").pieces


def open_route_dice(dice: Dice, town: Town, tables: Tables) -> Dice:
    """The first set of road dice that leaves a way through. The first tried is that of a plain game."""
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
