"""The art on the paperwork: the print order's grid, and the table sign's road."""

from kitgen.art.map_marks import grid
from kitgen.art.paints import PAINTS
from kitgen.art.vehicles import vehicle_art
from kitgen.designs.garage import load_garage
from kitgen.drawing.colors import ASPHALT, GREY, INK, WHITE, YELLOW
from kitgen.drawing.shapes import INCH, Art, Figure, Lines, Rect, Shape, Text, place
from kitgen.layout.pictures import Picture
from kitgen.printing.items import PAGE_HEIGHT, PAGE_WIDTH
from kitgen.printing.paper import MM, Paper
from kitgen.printing.rulers import edge_ruler
from kitgen.scenarios.rush_hour import DUELLISTS

FOLD = PAGE_HEIGHT / 2
_ROAD_WIDTH = 84
_SPOTS_ON_THE_GRID = (
    (54, 36),
    (198, 36),
    (90, 108),
    (234, 108),
    (126, 180),
    (270, 180),
)


def _cars() -> list[Shape]:
    duellists = load_garage(None).cars_in(DUELLISTS)
    return list(map(vehicle_art, duellists, PAINTS))


def proof_grid(paper: Paper) -> Picture:
    """Draw a 7" by 3" grid with two rulers, some cars and a 50 mm square."""
    width = 7 * INCH
    height = 3 * INCH
    side = 50 * MM
    shapes: list[Shape] = [
        Rect(0, 0, width, height, ASPHALT, INK, 0.6),
        *grid((0, 0, width, height)),
        edge_ruler(width, 1),
        place([edge_ruler(height, 1, upright=True)], width, 0),
        Rect(333, 36, side, side, WHITE, INK, 0.6),
        Text(333 + side / 2, 42 + side / 2, "50 MM", 18, "display", anchor="middle"),
    ]
    for car, (x, y) in zip(_cars(), _SPOTS_ON_THE_GRID, strict=False):
        shapes.append(place([car], x, y))
    # Large paper enlarges a page that has a sheet to itself, but this must stay true.
    shrink = 1 / paper.enlargement
    placed = place(shapes, 0, 12 * shrink, 0, shrink)
    return Picture(Figure((width + 16) * shrink, (height + 12) * shrink, [placed]))


def duel_road() -> Picture:
    """Draw a road on which two cars close with each other."""
    cars = _cars()
    middle = _ROAD_WIDTH / 2
    shapes: list[Shape] = [
        Rect(0, 0, PAGE_WIDTH, _ROAD_WIDTH, ASPHALT),
        Lines([(0, y, PAGE_WIDTH, y) for y in (0, _ROAD_WIDTH)], INK, 1.5),
        Lines([(0, middle, PAGE_WIDTH, middle)], YELLOW, 3, (20, 20)),
        place([cars[0]], 110, 48, -5, 1.6),
        place([cars[2]], PAGE_WIDTH - 110, 36, 175, 1.6),
    ]
    return Picture(Figure(PAGE_WIDTH, _ROAD_WIDTH, [Art(shapes)]))


def tent(front: Figure, back: Figure) -> list[Shape]:
    """Put two faces on a page that stands up when it is folded across the middle."""
    crease = Lines([(0, FOLD, PAGE_WIDTH, FOLD)], GREY, 0.5, (4, 4))
    return [
        place(back.shapes, PAGE_WIDTH, FOLD, 180),
        crease,
        place(front.shapes, 0, FOLD),
    ]
