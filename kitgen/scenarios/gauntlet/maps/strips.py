"""Draws the counters that picture a road: an overlay strip, and a heap of rubble."""

from kitgen.art.map_marks import grid
from kitgen.art.markers import marker, rubble
from kitgen.art.streets import TARMAC
from kitgen.drawing.colors import GREY, WHITE
from kitgen.drawing.shapes import INCH, Group, Rect, Shape, Text, place
from kitgen.printing.items import Piece
from kitgen.scenarios.gauntlet.maps.view import TRUE_SCALE
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.town.model import TownSection

_TAB = 12
"""A strip's label is on a tab of this many points, which lies on the crosswalk."""


def rubble_counter(inches: float) -> Piece:
    side = inches * INCH
    return Piece(side, side, [place([rubble(side, side)], side / 2, side / 2)])


def _pieces(road: Road) -> list[Shape]:
    shapes: list[Shape] = []
    for index, piece in enumerate(road.pieces):
        assert piece.area
        x, y, width, height = TRUE_SCALE.region(piece.area)
        middle = TRUE_SCALE.point(piece.area.center)
        if piece.kind == "rubble":
            shapes.append(place([rubble(width, height)], *middle))
            continue
        turn = 90 if height > width else 0
        shapes.append(Rect(x, y, width, height, WHITE, GREY, 0.5))
        shapes.append(place([marker(piece.kind, index % 3)], *middle, turn))
    return shapes


def strip(label: str, section: TownSection, road: Road) -> Piece:
    """Draw a road at true scale, with its north or west end and its label on top."""
    region = TRUE_SCALE.region(section.area)
    x, y, _, height = region
    shapes = [Rect(*region, TARMAC, GREY), *grid(region), *_pieces(road)]
    if section.upright:
        upright = Group(shapes, (1, 0, 0, 1, -x, _TAB - y))
    else:
        upright = Group(shapes, (0, 1, -1, 0, y + height, _TAB - x))
    breadth = section.breadth * INCH
    caption = f"{label}, {section.ends[0]} end"
    words = Text(breadth / 2, _TAB - 3, caption, 8, "bold", anchor="middle")
    return Piece(breadth, _TAB + section.length * INCH, [upright, words])
