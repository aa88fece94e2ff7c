"""Dice and a road section in, its hazard out, with every piece dropped on the grid."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from msgspec import Struct

from kitgen.art.markers import MARKER_SIZES
from kitgen.dice import Dice
from kitgen.drawing.shapes import INCH
from kitgen.scenarios.gauntlet.tables import HazardName, PieceKind, hazard_row, tables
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

    @property
    def label(self) -> str:
        return hazard_row(self.hazard).result.label


def _rubble(section: Section) -> Area:
    length = tables().rubble_length
    start = (section.length - length) / 2 // CELL * CELL
    area = section.area
    if section.upright:
        return area._replace(top=area.top + start, bottom=area.top + start + length)
    return area._replace(left=area.left + start, right=area.left + start + length)


@lru_cache(maxsize=256)
def _landings(kind: PieceKind, width: float, height: float) -> list[tuple[Area, int]]:
    """Every way that a piece can lie on a road of this size, each with a bit set for each cell it covers."""
    length, breadth = (round(size / INCH / CELL) for size in MARKER_SIZES[kind])
    columns, rows = round(width / CELL), round(height / CELL)
    landings = []
    for across, down in ((length, breadth), (breadth, length)):
        cells = sum(((1 << across) - 1) << row * columns for row in range(down))
        for y, x in product(range(rows - down + 1), range(columns - across + 1)):
            area = Area(x * CELL, y * CELL, (x + across) * CELL, (y + down) * CELL)
            landings.append((area, cells << y * columns + x))
    return landings


def _drop(dice: Dice, kinds: list[PieceKind], road: Area) -> Iterator[Dropped]:
    """Each is dropped again until it lands clear. The smallest section allowed always has room left."""
    x, y, width, height = road.left, road.top, road.width, road.height
    covered = 0
    for kind in kinds:
        landings = _landings(kind, width, height)
        while True:
            (left, top, right, bottom), cells = dice.pick(landings)
            if not cells & covered:
                break
        covered |= cells
        yield Dropped(kind, Area(x + left, y + top, x + right, y + bottom))


def roll_road(dice: Dice, section: Section | None) -> Road:
    hazard = tables().hazards.roll(dice / "hazard")
    # Largest first, while there is most room.
    kinds = [kind for kind, count in reversed(hazard.pieces.items()) for _ in range(count)]
    if section is None:
        return Road(hazard.name, tuple(Dropped(kind, None) for kind in kinds))
    if "rubble" in kinds:
        return Road(hazard.name, (Dropped("rubble", _rubble(section)),))
    return Road(hazard.name, tuple(_drop(dice / "drops", kinds, section.area)))
