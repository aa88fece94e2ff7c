"""Dice and a road section in, its hazard out, with every piece dropped on the grid."""

from msgspec import Struct

from kitgen.art.markers import MARKER_SIZES
from kitgen.dice import Dice
from kitgen.drawing.shapes import INCH
from kitgen.scenarios.gauntlet.tables import HazardName, PieceKind, tables
from kitgen.scenarios.gauntlet.town.geometry import CELL, Area
from kitgen.scenarios.gauntlet.town.model import Section


class Dropped(Struct, frozen=True):
    kind: PieceKind
    area: Area | None
    """None where there is no town to drop it on."""


class Road(Struct, frozen=True):
    """The roll for the town's section of the same index."""

    hazard: HazardName
    pieces: tuple[Dropped, ...]


def _rubble(section: Section) -> Area:
    length = tables().rubble_length
    start = (section.length - length) / 2 // CELL * CELL
    area = section.area
    if section.upright:
        return area._replace(top=area.top + start, bottom=area.top + start + length)
    return area._replace(left=area.left + start, right=area.left + start + length)


def _drop(dice: Dice, kind: PieceKind, road: Area, lying: list[Area]) -> Area:
    """Drops again until it lands clear. The smallest section allowed always has room left."""
    length, breadth = (size / INCH for size in MARKER_SIZES[kind])
    while True:
        width, height = (breadth, length) if dice.below(2) else (length, breadth)
        left = road.left + CELL * dice.below(int((road.width - width) / CELL) + 1)
        top = road.top + CELL * dice.below(int((road.height - height) / CELL) + 1)
        area = Area(left, top, left + width, top + height)
        if not any(map(area.overlaps, lying)):
            return area


def roll_road(dice: Dice, section: Section | None) -> Road:
    hazard = tables().hazards.roll(dice / "hazard")
    kinds = [kind for kind, count in hazard.pieces.items() for _ in range(count)]
    if section is None:
        return Road(hazard.name, tuple(Dropped(kind, None) for kind in kinds))
    drops = dice / "drops"
    lying: list[Area] = []
    # Largest first, while there is most room.
    for kind in reversed(kinds):
        lying.append(_rubble(section) if kind == "rubble" else _drop(drops, kind, section.area, lying))
    return Road(hazard.name, tuple(map(Dropped, kinds, reversed(lying))))
