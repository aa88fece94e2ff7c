"""The road in small, running left to right, with the opening's vehicles in place."""

from collections.abc import Sequence

from kitgen.art.vehicles import vehicle_art
from kitgen.drawing.colors import GREY
from kitgen.drawing.shapes import INCH, Figure, Group, Shape, Text, moved, place
from kitgen.scenarios.rush_hour.geometry import WHOLE, on_road, point, view
from kitgen.scenarios.rush_hour.model import Rolled
from kitgen.scenarios.rush_hour.pages.placing import Placed, opening_sections
from kitgen.scenarios.rush_hour.pages.road_art import KIND_NAMES, surface
from kitgen.scenarios.rush_hour.tables import ROAD, Kind
from kitgen.sheets.widgets import tag

LABEL_HEIGHT = 13.0
TAG_REACH = 6.0
LONGEST = 21.6 * INCH
"""A curve's outer edge, with room for a nose or a number to hang over each end."""


def _section_sketch(number: int, kind: Kind, width: float, placed: Sequence[Placed]) -> Figure:
    """A vehicle that lies over a join is shown in the section that holds its tail."""
    scale, whole = width / LONGEST, view(kind, WHOLE, 90)
    left = (width - whole.width * scale) / 2
    shown = [each for each in placed if each.tail >= 0]
    cars = (
        on_road(
            [vehicle_art(each.design, each.paint)], kind, each.tail + ROAD.row_depth / 2, each.across, -90
        )
        for each in shown
    )
    road = place([Group([surface(kind, WHOLE, False), *cars], whole.matrix)], left, LABEL_HEIGHT, scale=scale)
    shapes: list[Shape] = [Text(left, 9, f"{number} · {KIND_NAMES[kind]}", 9, "bold"), road]
    for each in shown:
        # Every row has clear road behind it for its numbers, but a duellist may be on the other's heels.
        crowded = any(other.across == each.across and other.tail == each.tail - 1 for other in shown)
        along = each.tail + (ROAD.row_depth / 2 if crowded else -TAG_REACH / (scale * INCH))
        shapes += tag(
            *moved(moved(point(kind, along, each.across), whole.matrix), road.matrix), each.label, 7
        )
    return Figure(width, LABEL_HEIGHT + whole.height * scale, shapes)


def opening_sketch(rolled: Rolled, width: float) -> Figure:
    shapes: list[Shape] = []
    y = 0.0
    for number, (kind, placed) in enumerate(opening_sections(rolled), 1):
        sketch = _section_sketch(number, kind, width, placed)
        shapes.append(place(sketch.shapes, 0, y))
        y += sketch.height + 5
    shapes.append(
        Text(
            width * (1 + ROAD.section * INCH / LONGEST) / 2,
            9,
            "traffic runs this way →",
            8,
            color=GREY,
            anchor="end",
        )
    )
    return Figure(width, y - 5, shapes)
