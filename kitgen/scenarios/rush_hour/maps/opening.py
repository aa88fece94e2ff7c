"""The map of the opening: its sections in small, running left to right, with every vehicle in place."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kitgen.art.map_marks import tag
from kitgen.art.vehicles import counter_size, vehicle_art
from kitgen.drawing.colors import INK
from kitgen.drawing.shapes import INCH, Figure, Group, Point, Shape, Text, moved, place
from kitgen.game.vehicle import Vehicle
from kitgen.scenarios.rush_hour.maps.geometry import (
    SHOULDER_MIDDLE,
    WHOLE,
    lane_middle,
    on_road,
    point,
    view,
)
from kitgen.scenarios.rush_hour.maps.surface import surface, tint
from kitgen.scenarios.rush_hour.model import RushHourRolls
from kitgen.scenarios.rush_hour.roll import DUELLIST_PAINTS
from kitgen.scenarios.rush_hour.tables import Kind, Lane
from kitgen.scenarios.rush_hour.timetable import (
    SECTION,
    SPACING,
    duellist_places,
    starting_noses,
)
from kitgen.scenarios.rush_hour.words import WORDS

_LONGEST = 21.4 * INCH
"""A curve's outer edge, with room for a tail to hang over its end."""
_GAP = 5.0


class Starter(Struct, frozen=True):
    """A vehicle where it starts. A duellist has no speed yet."""

    label: str
    design: Vehicle
    paint: str
    lane: Lane
    inch: float
    """Of its nose. Past the section's end, if only its tail is in this one."""
    speed: int = 0

    def drawn(self, kind: Kind) -> Shape:
        middle = self.inch - counter_size(self.design)[0] / INCH / 2
        return on_road(
            [vehicle_art(self.design, self.paint)],
            kind,
            middle,
            lane_middle(self.lane),
            -90,
        )


class RoadSection(Struct, frozen=True):
    number: int
    kind: Kind
    starters: Sequence[Starter] | None = None
    """None for a section of the box, which is used again and again."""


def opening_sections(rolled: RushHourRolls) -> list[RoadSection]:
    """A vehicle that lies over a join is in both sections."""
    seats = zip(
        DUELLIST_PAINTS,
        rolled.duellists,
        rolled.start.lanes,
        duellist_places(rolled),
        strict=True,
    )
    starters = [
        Starter(seat, cars[0], DUELLIST_PAINTS[seat], lane, at.nose)
        for seat, cars, lane, at in seats
    ]
    for car, nose in starting_noses(rolled):
        if nose <= SPACING.opening_sections * SECTION:
            design = rolled.designs[car.model]
            starters.append(
                Starter(str(car.number), design, car.paint, car.lane, nose, car.speed)
            )
    sections = []
    for index, section in enumerate(rolled.sections[: SPACING.opening_sections]):
        shifted = (replace(each, inch=each.inch - index * SECTION) for each in starters)
        inside = [each for each in shifted if 0 < each.inch < SECTION + 1]
        sections.append(RoadSection(index + 1, section.kind, inside))
    return sections


def section_map(section: RoadSection, scale: float) -> Figure:
    kind, whole = section.kind, view(section.kind, WHOLE, 90)
    shown = [each for each in section.starters or () if each.inch <= SECTION]
    road: list[Shape] = [
        surface(kind, WHOLE, tint(section.number, kind), detailed=False)
    ]
    road += [each.drawn(kind) for each in shown]

    def at(along: float, across: float, down: float = 0) -> Point:
        x, y = moved(point(kind, along, across), whole.matrix)
        return x * scale, y * scale + down

    name = f"SECTION {section.number} · {WORDS.sections[kind].upper()} →"
    shapes: list[Shape] = [place([Group(road, whole.matrix)], 0, 0, 0, scale)]
    for inch in range(1, SECTION):
        shapes.append(
            Text(*at(inch, -SHOULDER_MIDDLE, 2), str(inch), 6.5, "bold", INK, "middle")
        )
    shapes.append(
        Text(*at(SECTION / 2, SHOULDER_MIDDLE, 2.2), name, 7, "display", INK, "middle")
    )
    for each in shown:
        # A label goes in the clear road ahead, unless one duellist is on the other's heels.
        crowded = any(
            other.lane == each.lane and other.inch == each.inch + 1 for other in shown
        )
        shapes += tag(
            *at(each.inch + (-1.35 if crowded else 0.45), lane_middle(each.lane)),
            each.label,
            8,
        )
    return Figure(whole.width * scale, whole.height * scale, shapes)


def opening_map(rolled: RushHourRolls, width: float, height: float) -> list[Shape]:
    """As large as fits. Curves and ramps are taller than straights, and labels keep their size."""
    sections = opening_sections(rolled)
    tall = sum(view(section.kind, WHOLE, 90).height for section in sections)
    scale = min(width / _LONGEST, (height - _GAP * len(sections)) / tall)
    gap = (height - tall * scale) / len(sections)
    shapes: list[Shape] = []
    y = gap / 2
    for figure in (section_map(section, scale) for section in sections):
        shapes.append(place(figure.shapes, (width - figure.width) / 2, y))
        y += figure.height + gap
    return shapes
