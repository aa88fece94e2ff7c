"""The turn aid's small diagrams: the arcs of fire, and the kinds of ram."""

from kitgen.drawing.colors import GREY, INK, WHITE, YELLOW, Color, mix
from kitgen.drawing.shapes import Figure, Group, Path, Point, Rect, Shape, Text, place
from kitgen.layout import theme

_RAM_SIZE = 32.0, 16.0
_RAMS: dict[str, tuple[tuple[float, float, float], ...]] = {
    "head-on": ((9, 8, 0), (23, 8, 180)),
    "rear-end": ((9, 8, 0), (23, 8, 0)),
    "T-bone": ((12, 8, 0), (22.5, 8, -90)),
    "sideswipe": ((12, 4.5, 0), (19, 11.5, 0)),
}
"""The center and heading of the rammer, and then of the one that it hits."""


def _counter(length: float, fill: Color) -> list[Shape]:
    """Draw a counter around the origin, with an arrow that points to the right."""
    half = length / 2
    arrow = [(half * 0.7, 0), (0, -half * 0.3), (0, half * 0.3)]
    return [Rect(-half, -half / 2, length, half, fill, INK, 0.6, 1), Path(arrow, INK)]


def ram_diagrams() -> dict[str, Figure]:
    """Draw each kind of ram, with the rammer in yellow."""
    diagrams = {}
    for kind, places in _RAMS.items():
        counters: list[Group] = []
        for (x, y, heading), fill in zip(places, (YELLOW, WHITE), strict=True):
            counters.append(place(_counter(14, fill), x, y, heading))
        diagrams[kind] = Figure(*_RAM_SIZE, counters)
    return diagrams


def arcs_diagram() -> Figure:
    """Draw the four arcs of a car, which part on its counter's diagonals."""
    width, height = 80.0, 40.0
    center: Point = (width / 2, height / 2)
    shapes: list[Shape] = []
    for edge in (0, width):
        wedge = [center, (edge, 0), (edge, height)]
        shapes.append(Path(wedge, mix(YELLOW, WHITE, 0.7), GREY, 0.4))
    shapes.append(place(_counter(26, WHITE), *center))
    labels = [("back", 13, 23), ("front", 67, 23), ("side", 40, 9), ("side", 40, 37)]
    for label, x, y in labels:
        shapes.append(Text(x, y, label, theme.FACT.size, "bold", anchor="middle"))
    return Figure(width, height, shapes)
