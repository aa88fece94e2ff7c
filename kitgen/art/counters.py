"""The faces of counters, each drawn from its top left corner."""

from kitgen.art.map_marks import tag, tag_width
from kitgen.art.markers import MARKER_SIZES, marker
from kitgen.art.people import person
from kitgen.drawing.colors import GREY, INK, RED, WHITE, Color
from kitgen.drawing.shapes import INCH, Lines, Path, Rect, Shape, Text, place
from kitgen.drawing.text import fit

SQUARE = INCH / 4
PEDESTRIAN_SIZE = (2 * SQUARE, SQUARE)

_CAPTIONS = {
    "smoke": "SMOKE",
    "oil": "OIL",
    "paint": "PAINT",
    "mine": "MINES",
    "spike": "SPIKES",
}
_LABEL_SIZE = 7


def marker_face(kind: str, variant: int) -> list[Shape]:
    """Draw the counter for something that lies on the road, such as oil."""
    width, height = MARKER_SIZES[kind]
    shapes: list[Shape] = [place([marker(kind, variant)], width / 2, height / 2)]
    caption = _CAPTIONS.get(kind)
    if caption:
        baseline = height - 3 if width == height else height / 2 + 2.5
        color = WHITE if kind == "oil" else INK
        shapes.append(
            Text(width / 2, baseline, caption, _LABEL_SIZE, "display", color, "middle")
        )
    return shapes


def vehicle_face(
    picture: Shape, size: tuple[float, float], label: str, arrows: bool = True
) -> list[Shape]:
    """Draw a vehicle's counter: its picture, its label, and arrows at the front."""
    width, height = size
    shapes: list[Shape] = []
    if arrows:
        for y in (2.4, height - 2.4):
            arrow = [(width - 4, y - 1.5), (width - 1.2, y), (width - 4, y + 1.5)]
            shapes.append(Path(arrow, GREY))
    shapes.append(place([picture], width / 2, height / 2))
    if label:
        # A car wears its label on its trunk. A cycle has no room for one.
        left, level = (1.5, height - 5.8) if width == height else (7, height / 2)
        middle = left + tag_width(label, _LABEL_SIZE) / 2
        shapes += tag(middle, level, label, _LABEL_SIZE)
    return shapes


def _number(label: str, x: float, color: Color) -> Text:
    return fit(x, SQUARE / 2 + 3.2, label, SQUARE - 3, 9, "bold", color, "middle", 6)


def pedestrian_face(
    label: str, role: str, weapon: str, color: Color, ground: Color
) -> list[Shape]:
    """Draw a person in the front square of a counter, and his label behind."""
    figure = place([person(role, weapon, color)], 1.5 * SQUARE, SQUARE / 2, scale=0.95)
    return [
        Rect(0, 0, *PEDESTRIAN_SIZE, ground),
        _number(label, SQUARE / 2, INK),
        figure,
    ]


def fallen_face(label: str) -> list[Shape]:
    """Draw the back of a person's counter, crossed out."""
    cross = Lines(
        [(4, 4, SQUARE - 4, SQUARE - 4), (4, SQUARE - 4, SQUARE - 4, 4)], RED, 1.6
    )
    return [cross, _number(label, 1.5 * SQUARE, GREY)]
