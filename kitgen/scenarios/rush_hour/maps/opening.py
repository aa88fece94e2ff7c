"""The map of the opening: its sections in small, with every vehicle in place."""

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
    framing,
    on_road,
    point,
)
from kitgen.scenarios.rush_hour.maps.surface import surface, tint
from kitgen.scenarios.rush_hour.model import DUELLIST_PAINTS, RushHourRolls
from kitgen.scenarios.rush_hour.road import SECTION, SPACING, WHOLE, lane_middle
from kitgen.scenarios.rush_hour.tables import Lane, SectionKind
from kitgen.scenarios.rush_hour.timetable import duellist_places, starting_noses
from kitgen.scenarios.rush_hour.words import section_name

_LONGEST = 21.4 * INCH
"""The length of a curve's outer edge, with room for a tail to hang over its end."""
_GAP = 5.0


class Starter(Struct, frozen=True):
    """This is a vehicle where it starts. A duellist has no speed yet."""

    label: str
    design: Vehicle
    paint: str
    lane: Lane
    inch: float
    """The mark under its nose, which is past the end if only its tail is here."""
    speed: int = 0

    def drawn(self, kind: SectionKind) -> Shape:
        length, _ = counter_size(self.design)
        middle = self.inch - length / INCH / 2
        art = vehicle_art(self.design, self.paint)
        return on_road([art], kind, middle, lane_middle(self.lane), -90)


class DrawnSection(Struct, frozen=True):
    """This is a section of road to draw, with the vehicles that start on it."""

    number: int
    kind: SectionKind
    starters: Sequence[Starter] | None = None
    """It is None for a section of the box, which is used again and again."""


def _starters(rolled: RushHourRolls) -> list[Starter]:
    """List the vehicles of the opening, with inches from the start of section 1."""
    starters = []
    places = duellist_places(rolled)
    for seat, (label, paint) in enumerate(DUELLIST_PAINTS.items()):
        design = rolled.duellists[seat][0]
        lane = rolled.start.lanes[seat]
        starters.append(Starter(label, design, paint, lane, places[seat].nose))
    for car, nose in starting_noses(rolled):
        if nose <= SPACING.opening_sections * SECTION:
            design = rolled.designs[car.model]
            label = str(car.number)
            starters.append(
                Starter(label, design, car.paint, car.lane, nose, car.speed)
            )
    return starters


def opening_sections(rolled: RushHourRolls) -> list[DrawnSection]:
    """List the opening's sections. A vehicle that lies over a join is in both."""
    starters = _starters(rolled)
    sections = []
    for index, section in enumerate(rolled.sections[: SPACING.opening_sections]):
        shifted = [replace(each, inch=each.inch - index * SECTION) for each in starters]
        inside = [each for each in shifted if 0 < each.inch < SECTION + 1]
        sections.append(DrawnSection(index + 1, section.kind, inside))
    return sections


def _label_inch(starter: Starter, others: Sequence[Starter]) -> float:
    """Find room for a label: ahead of its car, unless another car is there."""
    for other in others:
        if other.lane == starter.lane and 0 < other.inch - starter.inch < 2:
            return starter.inch - 1.25
    return starter.inch + 0.45


def section_map(section: DrawnSection, scale: float) -> Figure:
    """Draw one section running left to right. Its labels keep their size."""
    kind = section.kind
    whole = framing(kind, WHOLE, 90)
    shown = [each for each in section.starters or () if each.inch <= SECTION]
    road: list[Shape] = [
        surface(kind, WHOLE, tint(section.number, kind), detailed=False)
    ]
    road += [each.drawn(kind) for each in shown]

    def on_map(along: float, across: float) -> Point:
        x, y = moved(point(kind, along, across), whole.matrix)
        return x * scale, y * scale

    shapes: list[Shape] = [place([Group(road, whole.matrix)], 0, 0, 0, scale)]
    for inch in range(1, SECTION):
        x, y = on_map(inch, -SHOULDER_MIDDLE)
        shapes.append(Text(x, y + 2.3, str(inch), 7, "bold", INK, "middle"))
    name = f"SECTION {section.number} · {section_name(kind).upper()} →"
    x, y = on_map(SECTION / 2, SHOULDER_MIDDLE)
    shapes.append(Text(x, y + 2.7, name, 8, "display", INK, "middle"))
    for each in shown:
        x, y = on_map(_label_inch(each, shown), lane_middle(each.lane))
        shapes += tag(x, y, each.label, 8)
    return Figure(whole.width * scale, whole.height * scale, shapes)


def opening_map(rolled: RushHourRolls, width: float, height: float) -> list[Shape]:
    """Draw the opening's sections one under another, as large as they fit."""
    sections = opening_sections(rolled)
    true_height = sum(framing(each.kind, WHOLE, 90).height for each in sections)
    scale = min(width / _LONGEST, (height - _GAP * len(sections)) / true_height)
    gap = (height - true_height * scale) / len(sections)
    shapes: list[Shape] = []
    y = gap / 2
    for section in sections:
        figure = section_map(section, scale)
        shapes.append(place(figure.shapes, (width - figure.width) / 2, y))
        y += figure.height + gap
    return shapes
