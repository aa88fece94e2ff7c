"""A dropped piece or a biker in, the small symbol that stands for it on a diagram out."""

from functools import cache, lru_cache

from kitgen.art.markers import marker, rubble
from kitgen.drawing.colors import INK, RED, WHITE, YELLOW
from kitgen.drawing.shapes import INCH, Art, Box, Figure, Lines, Path, Rect, Shape, Text, place
from kitgen.scenarios.gauntlet.pages.labels import Labels, near
from kitgen.scenarios.gauntlet.pages.view import TURNS, View
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.tables import PieceKind
from kitgen.scenarios.gauntlet.town.geometry import Area
from kitgen.scenarios.gauntlet.town.posts import Post
from kitgen.sheets.widgets import tag

_DEBRIS = "#c9a07e"


def symbol(kind: PieceKind, box: Box) -> list[Shape]:
    """Each kind has its own marking, so that neither color nor fills are needed to tell them apart."""
    x, y, width, height = box
    if kind == "debris":
        return [Rect(*box, _DEBRIS, INK, 0.5)]
    cross = Lines([(x, y, x + width, y + height), (x, y + height, x + width, y)], INK, 0.7)
    if kind == "obstacle":
        return [Rect(*box, YELLOW, INK, 0.8), cross]
    middle = x + width / 2, y + height / 2
    if kind == "wreck":
        hulk = place([marker("wreck")], *middle, 90 * (height > width), max(width, height) / INCH)
        return [Rect(*box, WHITE, INK, 0.6), hulk]
    heap = rubble(round(48 * width / height), 48)
    return [place([heap], *middle, scale=height / 48), Rect(*box, None, RED, 1.2)]


def road_symbols(road: Road, view: View) -> list[Shape]:
    return [
        shape for piece in road.pieces if piece.area for shape in symbol(piece.kind, view.box(piece.area))
    ]


@lru_cache(maxsize=64)
def _pointer(length: float, breadth: float) -> Path:
    x, y = length / 2, breadth / 2
    return Path([(-x, -y), (x / 3, -y), (x + 1, 0), (x / 3, y), (-x, y)], RED, INK, 0.5)


def post_symbols(posts: list[tuple[str, Post]], view: View, labels: Labels, size: float) -> list[Shape]:
    """Each biker as a pointer the size of his counter, with his label beside it."""
    shapes: list[Shape] = []
    for _, post in posts:
        labels.reserve(view.area(post.area))
    for label, post in posts:
        room: Area = view.area(post.area)
        length, breadth = max(room.width, room.height), min(room.width, room.height)
        width = max(size + 1.5, len(label) * size * 0.56 + 3) + 1
        spot = labels.find(
            near(room.center, (width + room.width) / 2 + 1, (size + room.height) / 2 + 2.5), width, size + 2.5
        )
        if spot:
            shapes += [Lines([(*room.center, *spot)], INK, 0.5), *tag(*spot, label, size)]
        shapes.append(place([_pointer(length, breadth)], *room.center, TURNS[post.faces]))
    return shapes


@cache
def legend() -> Figure:
    sizes: dict[PieceKind, tuple[float, float]] = {
        "debris": (11, 5.5),
        "obstacle": (11, 5.5),
        "wreck": (22, 11),
        "rubble": (13, 13),
    }
    shapes: list[Shape] = []
    for at, (kind, (width, height)) in enumerate(sizes.items()):
        shapes += [
            *symbol(kind, (at * 75, 6 - height / 2, width, height)),
            Text(at * 75 + width + 4, 9, kind, 9),
        ]
    shapes += [place([_pointer(10, 5)], 305, 6), Text(315, 9, "biker, and the way he faces", 9)]
    return Figure(425, 12, [Art(shapes)])
