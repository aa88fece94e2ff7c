"""Counters that are pictures of a road: a true-scale strip with its pieces in place, and a heap of rubble."""

from kitgen.art.map_marks import grid
from kitgen.art.markers import marker, rubble
from kitgen.art.streets import TARMAC
from kitgen.drawing.colors import GREY, WHITE
from kitgen.drawing.shapes import INCH, Group, Rect, Shape, Text, place
from kitgen.printing.items import Piece
from kitgen.scenarios.gauntlet.maps.view import TRUE_SCALE
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.town.model import Section

_TAB = 12
"""It holds the label, and lies on the crosswalk."""


def rubble_counter(inches: float) -> Piece:
    side = inches * INCH
    return Piece(side, side, [place([rubble(side, side)], side / 2, side / 2)])


def strip(label: str, section: Section, road: Road) -> Piece:
    """It stands on the sheet with its north or west end, which has its label, at the top."""
    x, y, _, height = region = TRUE_SCALE.region(section.area)
    shapes: list[Shape] = [Rect(*region, TARMAC, GREY), *grid(region)]
    for variant, piece in enumerate(road.pieces):
        assert piece.area
        own, middle = TRUE_SCALE.region(piece.area), TRUE_SCALE.point(piece.area.center)
        if piece.kind == "rubble":
            shapes.append(place([rubble(*own[2:])], *middle))
        else:
            picture = place(
                [marker(piece.kind, variant % 3)], *middle, 90 if own[3] > own[2] else 0
            )
            shapes += [Rect(*own, WHITE, GREY, 0.5), picture]
    matrix = (
        (1, 0, 0, 1, -x, _TAB - y)
        if section.upright
        else (0, 1, -1, 0, y + height, _TAB - x)
    )
    breadth, end = section.breadth * INCH, "north" if section.upright else "west"
    words = Text(
        breadth / 2, _TAB - 3, f"{label}, {end} end", 8, "bold", anchor="middle"
    )
    return Piece(breadth, _TAB + section.length * INCH, [Group(shapes, matrix), words])
