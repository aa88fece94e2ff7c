"""The faces of counters, each drawn from its top left corner."""

from kitgen.art.map_marks import tag
from kitgen.art.markers import MARKER_SIZES, marker
from kitgen.art.people import person
from kitgen.drawing.colors import GREY, INK, RED, WHITE, Color
from kitgen.drawing.fonts import text_width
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
    width, height = MARKER_SIZES[kind]
    shapes: list[Shape] = [place([marker(kind, variant)], width / 2, height / 2)]
    if caption := _CAPTIONS.get(kind):
        baseline = height - 3 if width == height else height / 2 + 2.5
        color = WHITE if kind == "oil" else INK
        shapes.append(
            Text(width / 2, baseline, caption, _LABEL_SIZE, "display", color, "middle")
        )
    return shapes


def vehicle_face(
    picture: Shape, size: tuple[float, float], label: str, arrows: bool = True
) -> list[Shape]:
    """The picture with its label, and arrowheads in the two front corners."""
    width, height = size
    half_label = max(text_width(label, _LABEL_SIZE, "bold") + 3, _LABEL_SIZE + 1.5) / 2
    # A car wears its label on its trunk; a cycle has no room for one.
    x, y = (1.5, height - 5.8) if width == height else (7, height / 2)
    levels = (2.4, height - 2.4) if arrows else ()
    return [
        *(
            Path(
                [(width - 4, at - 1.5), (width - 1.2, at), (width - 4, at + 1.5)], GREY
            )
            for at in levels
        ),
        place([picture], width / 2, height / 2),
        *(tag(x + half_label, y, label, _LABEL_SIZE) if label else ()),
    ]


def _number(label: str, x: float, color: Color) -> Text:
    return fit(x, SQUARE / 2 + 3.2, label, SQUARE - 3, 9, "bold", color, "middle", 6)


def pedestrian_face(
    label: str, role: str, weapon: str, color: Color, ground: Color
) -> list[Shape]:
    """The person stands in the front square."""
    figure = place([person(role, weapon, color)], 1.5 * SQUARE, SQUARE / 2, scale=0.95)
    return [
        Rect(0, 0, *PEDESTRIAN_SIZE, ground),
        _number(label, SQUARE / 2, INK),
        figure,
    ]


def fallen_face(label: str) -> list[Shape]:
    cross = Lines(
        [(4, 4, SQUARE - 4, SQUARE - 4), (4, SQUARE - 4, SQUARE - 4, 4)], RED, 1.6
    )
    return [cross, _number(label, 1.5 * SQUARE, GREY)]
