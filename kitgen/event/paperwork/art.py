"""The art on the paperwork: the print order's grid, and the table sign's road and fold."""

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


def _cars() -> list[Shape]:
    return [
        vehicle_art(car, paint)
        for car, paint in zip(
            load_garage(None).cars_in(DUELLISTS), PAINTS, strict=False
        )
    ]


def proof_grid(paper: Paper) -> Picture:
    """A 7" by 3" grid with rulers on two sides, cars on it, and a 50 mm square."""
    width, height, side = 7 * INCH, 3 * INCH, 50 * MM
    shapes: list[Shape] = [
        Rect(0, 0, width, height, ASPHALT, INK, 0.6),
        *grid((0, 0, width, height)),
        edge_ruler(width, 1),
        place([edge_ruler(height, 1, upright=True)], width, 0),
        Rect(333, 36, side, side, WHITE, INK, 0.6),
        Text(333 + side / 2, 42 + side / 2, "50 MM", 18, "display", anchor="middle"),
        *(
            place([car], 54 + n * 18 + n % 2 * 126, 36 + n // 2 * 72)
            for n, car in enumerate(_cars()[:6])
        ),
    ]
    # Large paper enlarges a page that has a sheet to itself, but this part must stay true.
    shrink = 1 / paper.enlargement
    placed = place(shapes, 0, 12 * shrink, 0, shrink)
    return Picture(Figure((width + 16) * shrink, (height + 12) * shrink, [placed]))


def duel_road() -> Picture:
    """A road on which two cars close with each other."""
    cars = _cars()
    shapes: list[Shape] = [
        Rect(0, 0, PAGE_WIDTH, 84, ASPHALT),
        Lines([(0, y, PAGE_WIDTH, y) for y in (0, 84)], INK, 1.5),
        Lines([(0, 42, PAGE_WIDTH, 42)], YELLOW, 3, (20, 20)),
        place(cars[:1], 110, 48, -5, 1.6),
        place(cars[2:3], PAGE_WIDTH - 110, 36, 175, 1.6),
    ]
    return Picture(Figure(PAGE_WIDTH, 84, [Art(shapes)]))


def tent(front: Figure, back: Figure) -> list[Shape]:
    """A page that stands up when it is folded across the middle."""
    crease = Lines([(0, FOLD, PAGE_WIDTH, FOLD)], GREY, 0.5, (4, 4))
    return [
        place(back.shapes, PAGE_WIDTH, FOLD, 180),
        crease,
        place(front.shapes, 0, FOLD),
    ]
