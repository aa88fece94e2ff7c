"""A section of road on a phone, running up the screen, and the keys that lead to it."""

from collections.abc import Mapping
from math import ceil

from kitgen.art.paints import GLASS, PAINTS
from kitgen.drawing.colors import ASPHALT, GREY, INCH_GRID, INK, WHITE
from kitgen.drawing.shapes import Art, Figure, Lines, Link, Rect, Shape, Text, place
from kitgen.layout.numbers import inches
from kitgen.layout.pictures import Drawing
from kitgen.layout.theme import CREAM
from kitgen.printing.phone import MARGIN, TAP, WIDTH, Links
from kitgen.scenarios.rush_hour.maps.charts import section_tint
from kitgen.scenarios.rush_hour.model import Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.road import SECTION
from kitgen.scenarios.rush_hour.tables import LANES
from kitgen.scenarios.rush_hour.timetable import HEADWAY, RoadPlace
from kitgen.scenarios.rush_hour.words import phrase, section_name

PlacedCars = list[tuple[Bystander, RoadPlace]]

_ROOM = WIDTH - 2 * MARGIN
_SHOULDER = 11.0
_LANE = 49.0
_TOP = 11.0
_INCH = (TAP + 1) / HEADWAY
"""A button hangs back from its car's nose almost as far as the next car can be."""
_LENGTH = SECTION * _INCH
_KEYS_LEFT = _ROOM - TAP
_TURNS_ACROSS = 7
_TURN_PITCH = _ROOM / _TURNS_ACROSS


def _lanes(x: float, y: float, width: float, height: float) -> list[Shape]:
    dividers = [
        (x + width * share, y, x + width * share, y + height)
        for share in (1 / 3, 2 / 3)
    ]
    return [
        Rect(x, y, width, height, ASPHALT, GREY),
        Lines(dividers, GREY, 0.5, (4, 5)),
    ]


def _level(inch: float) -> float:
    """Give how far down the screen an inch mark lies."""
    return _TOP + (SECTION - inch) * _INCH


def _empty_road() -> Art:
    width = len(LANES) * _LANE
    rungs = [
        (_SHOULDER, _level(mark), _SHOULDER + width, _level(mark))
        for mark in range(SECTION + 1)
    ]
    marks = [
        Text(1.5, _level(mark) + 7, str(mark), 7, "bold")
        for mark in range(5, SECTION + 1, 5)
    ]
    lanes = _lanes(_SHOULDER, _TOP, width, _LENGTH)
    return Art([*lanes, Lines(rungs, INCH_GRID, 0.4), *marks])


def _blank_button(paint: str) -> Art:
    """Draw a plain outline for a car. Real pictures for every turn take megabytes."""
    frame = Rect(0, 0, _LANE - 2, TAP, WHITE, INK, 0.6)
    body = Rect(2, 2, 7, 12, PAINTS[paint], INK, 0.4)
    return Art([frame, body, Rect(3, 4.5, 5, 2.5, GLASS)])


_ROAD = _empty_road()
_SIDE_KEY = Art([Rect(0, 0, TAP, 2 * TAP, CREAM, INK, 0.7, 4)])
_TURN_KEY = Art([Rect(0, 0, TAP, TAP, CREAM, INK, 0.7, 4)])
_BUTTONS = {paint: _blank_button(paint) for paint in PAINTS}


def section_key(
    rolled: RushHourRolls, number: int, cars: PlacedCars, target: str, links: Links
) -> Drawing:
    """Draw a section in small, as a key that leads to `target`."""

    def paint(width: float, height: float) -> list[Shape]:
        lane = (width - 6) / len(LANES)
        inch = (height - 24) / (SECTION + 1)
        shapes: list[Shape] = [
            Rect(0, 0, width, height, section_tint(rolled, number), INK, 0.7),
            Text(width / 2, 10.5, str(number), 9, "display", INK, "middle"),
            Text(width / 2, height - 3, links.page_label(target), 7, anchor="middle"),
            *_lanes(3, 13, width - 6, height - 24),
        ]
        for car, at in cars:
            x = 3 + lane * (LANES.index(car.lane) + 0.5)
            y = 13 + (SECTION - at.inch) * inch
            length = min(10, 1.5 * inch)
            shapes.append(Rect(x - 2.5, y, 5, length, PAINTS[car.paint], INK, 0.4))
        return [*shapes, Link(0, 0, width, height, target)]

    return Drawing(paint, 1.5 * TAP)


def turn_keys(targets: Mapping[int, str], links: Links) -> Figure:
    """Draw a small key for each of these turns, which leads to its target."""
    shapes: list[Shape] = []
    for index, (turn, target) in enumerate(targets.items()):
        row, column = divmod(index, _TURNS_ACROSS)
        x, y = column * _TURN_PITCH, row * _TURN_PITCH
        middle = x + TAP / 2
        shapes += [
            place([_TURN_KEY], x, y),
            Text(middle, y + 12, str(turn), 9, "display", INK, "middle"),
            Text(
                middle, y + 21, links.page_label(target), 7, "regular", GREY, "middle"
            ),
            Link(x, y, TAP, TAP, target),
        ]
    return Figure(_ROOM, ceil(len(targets) / _TURNS_ACROSS) * _TURN_PITCH, shapes)


def _car_button(car: Bystander, at: RoadPlace, links: Links) -> list[Shape]:
    x = _SHOULDER + _LANE * LANES.index(car.lane) + 1
    y = _level(at.inch)
    target = f"car {car.number}"
    size = 9 if car.number < 100 else 7
    page = links.page_label(target)
    return [
        place([_BUTTONS[car.paint]], x, y),
        Text(x + 10.5, y + 11, str(car.number), size, "display"),
        Text(x + 2, y + 22, f"{inches(at.inch)} {at.speed} mph", 7, "bold"),
        Text(x + _LANE - 3.5, y + 11, page, 7, color=GREY, anchor="end"),
        Link(x, y, _LANE - 2, TAP, target),
    ]


def _side_key(label: str, target: str, y: float, links: Links) -> list[Shape]:
    shapes: list[Shape] = [
        place([_SIDE_KEY], _KEYS_LEFT, y),
        Link(_KEYS_LEFT, y, TAP, 2 * TAP, target),
    ]
    middle = _KEYS_LEFT + TAP / 2
    for row, line in enumerate([*label.split(), links.page_label(target)]):
        shapes.append(Text(middle, y + 18 + 10 * row, line, 7.5, "bold", INK, "middle"))
    return shapes


def phone_road(
    rolled: RushHourRolls,
    number: int,
    cars: PlacedCars,
    keys: Mapping[str, str],
    links: Links,
) -> Figure:
    """Draw a section with each car as a button.

    `keys` has the target of each key down the side, by its label. A key with no
    target is left out, and the others keep their places.
    """
    kind = "roll its kind"
    if number <= len(rolled.sections):
        kind = section_name(rolled.sections[number - 1].kind)
    shapes: list[Shape] = [
        Text(0, 6, f"{kind.capitalize()}. {phrase('notes', 'phone_section')}", 8),
        Rect(0, _TOP, _SHOULDER, _LENGTH, section_tint(rolled, number), GREY),
        _ROAD,
    ]
    for car, at in cars:
        shapes += _car_button(car, at, links)
    for index, (label, target) in enumerate(keys.items()):
        if target:
            y = _TOP + index * (_LENGTH / 2 - TAP)
            shapes += _side_key(label, target, y, links)
    return Figure(_ROOM, _TOP + _LENGTH + TAP, shapes)
