"""The freeway under a replay, drawn as the maps draw it."""

from kitgen.drawing.colors import GREY
from kitgen.drawing.shapes import INCH, Shape, Text, place
from kitgen.playtester.match import Window
from kitgen.scenarios.rush_hour.maps.geometry import SHOULDER_MIDDLE, on_road
from kitgen.scenarios.rush_hour.maps.surface import surface, tint
from kitgen.scenarios.rush_hour.model import RushHourRolls
from kitgen.scenarios.rush_hour.play.freeway import Freeway, LaidSection
from kitgen.scenarios.rush_hour.road import SECTION, WHOLE

_LAST_SECTION = 30
"""No car gets farther than this in one game."""


def _shows(window: Window, section: LaidSection) -> bool:
    left, top, right, bottom = window
    x, y, _ = section.pose(section.along + SECTION / 2, 0)
    reach = SECTION / 2 + 2
    return left - reach < x < right + reach and top - reach < y < bottom + reach


def _drawn(section: LaidSection, number: int) -> Shape:
    kind = section.kind
    shapes: list[Shape] = [surface(kind, WHOLE, tint(number, kind), detailed=False)]
    for inch in range(5, SECTION + 1, 5):
        mark = Text(0, 7, f"{number}:{inch}", 20, "bold", GREY, "middle")
        shapes.append(on_road([mark], kind, inch, -SHOULDER_MIDDLE, -90))
    return place(shapes, section.x * INCH, section.y * INCH, section.heading)


def road_in(rolled: RushHourRolls, window: Window) -> list[Shape]:
    """Draw each section that reaches into a window."""
    road = Freeway([section.kind for section in rolled.sections])
    shapes = []
    for number in range(_LAST_SECTION, 0, -1):
        section = road.section((number - 1) * SECTION)
        if _shows(window, section):
            shapes.append(_drawn(section, number))
    return shapes
