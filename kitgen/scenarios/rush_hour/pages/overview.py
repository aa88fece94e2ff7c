"""The road in small, running left to right, with the opening's vehicles in place."""

from collections.abc import Sequence
from functools import cache

from kitgen.art.vehicles import vehicle_art
from kitgen.drawing.bounds import bounds
from kitgen.drawing.colors import GREY
from kitgen.drawing.shapes import INCH, Figure, Group, Path, Shape, Text, place
from kitgen.scenarios.rush_hour.geometry import WHOLE, on_road, point, seen_from
from kitgen.scenarios.rush_hour.model import Rolled
from kitgen.scenarios.rush_hour.pages.placing import Placed, opening_sections
from kitgen.scenarios.rush_hour.pages.road import upright
from kitgen.scenarios.rush_hour.pages.road_art import KIND_NAMES, surface
from kitgen.scenarios.rush_hour.tables import ROAD, Kind
from kitgen.sheets.widgets import tag

LABEL_HEIGHT = 13.0
TAG_REACH = 6.0
LONGEST = 21.6 * INCH
"""A curve's outer edge, with room for a nose or a number to hang over each end."""


@cache
def _bare(kind: Kind) -> Figure:
    return upright([surface(kind, WHOLE, False)], kind, WHOLE, 90)


def section_sketch(number: int, kind: Kind, width: float, placed: Sequence[Placed] = ()) -> Figure:
    """A vehicle that lies over a join is shown in the section that holds its tail."""
    scale, bare = width / LONGEST, _bare(kind)
    left = (width - bare.width * scale) / 2
    (moved,) = bare.shapes
    assert isinstance(moved, Group)

    def seen(shapes: Sequence[Shape]) -> Shape:
        view = Group([seen_from(shapes, kind, ROAD.section / 2, 90)], moved.matrix)
        return place([view], left, LABEL_HEIGHT, scale=scale)

    shown = [each for each in placed if each.tail >= 0]
    cars = [
        on_road(
            [vehicle_art(each.design, each.paint)], kind, each.tail + ROAD.row_depth / 2, each.across, -90
        )
        for each in shown
    ]
    shapes = [
        Text(left, 9, f"{number} · {KIND_NAMES[kind]}", 9, "bold"),
        place(bare.shapes, left, LABEL_HEIGHT, scale=scale),
        seen(cars),
    ]
    for each in shown:
        # Every row has clear road behind it for its numbers, but a duellist may be on the other's heels.
        crowded = any(other.across == each.across and other.tail == each.tail - 1 for other in shown)
        along = each.tail + (ROAD.row_depth / 2 if crowded else -TAG_REACH / (scale * INCH))
        x, y, _, _ = bounds(seen([Path([point(kind, along, each.across)])]))
        shapes += tag(x, y, each.label, 7)
    return Figure(width, LABEL_HEIGHT + bare.height * scale, shapes)


def opening_sketch(rolled: Rolled, width: float) -> Figure:
    shapes: list[Shape] = []
    y = 0.0
    for number, (kind, placed) in enumerate(opening_sections(rolled), 1):
        sketch = section_sketch(number, kind, width, placed)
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
