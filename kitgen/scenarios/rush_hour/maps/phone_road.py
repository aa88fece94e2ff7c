"""A section of road for a phone, running up the screen: small as a key, or large with each car a button."""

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
from kitgen.scenarios.rush_hour.words import WORDS

Cars = list[tuple[Bystander, RoadPlace]]

_SHOULDER, _LANE, _TOP = 11.0, 49.0, 11.0
_INCH = (TAP + 1) / HEADWAY
"""A button hangs back from its car's nose almost as far as the next car can be."""
_LENGTH, _KEYS_LEFT = SECTION * _INCH, WIDTH - 2 * MARGIN - TAP


def _lanes(x: float, y: float, width: float, height: float) -> list[Shape]:
    dividers = [
        (x + width * share, y, x + width * share, y + height)
        for share in (1 / 3, 2 / 3)
    ]
    return [
        Rect(x, y, width, height, ASPHALT, GREY),
        Lines(dividers, GREY, 0.5, (4, 5)),
    ]


_LEVELS = {mark: _TOP + _LENGTH - mark * _INCH for mark in range(SECTION + 1)}
_ROAD = Art(
    [
        *_lanes(_SHOULDER, _TOP, len(LANES) * _LANE, _LENGTH),
        Lines(
            [
                (_SHOULDER, y, _SHOULDER + len(LANES) * _LANE, y)
                for y in _LEVELS.values()
            ],
            INCH_GRID,
            0.4,
        ),
        *(
            Text(1.5, _LEVELS[mark] + 7, str(mark), 7, "bold")
            for mark in range(5, SECTION + 1, 5)
        ),
    ]
)
_KEY = Art([Rect(0, 0, TAP, 2 * TAP, CREAM, INK, 0.7, 4)])
# A plain outline stands for a car, since real pictures for every turn would take megabytes.
_FRAME, _WINDSHIELD = (
    Rect(0, 0, _LANE - 2, TAP, WHITE, INK, 0.6),
    Rect(3, 4.5, 5, 2.5, GLASS),
)
_BUTTONS = {
    name: Art([_FRAME, Rect(2, 2, 7, 12, PAINTS[name], INK, 0.4), _WINDSHIELD])
    for name in PAINTS
}


def section_key(
    rolled: RushHourRolls, number: int, cars: Cars, target: str, links: Links
) -> Drawing:
    def paint(width: float, height: float) -> list[Shape]:
        lane, inch = (width - 6) / len(LANES), (height - 24) / (SECTION + 1)
        shapes: list[Shape] = [
            Rect(0, 0, width, height, section_tint(rolled, number), INK, 0.7),
            Text(width / 2, 10.5, str(number), 9, "display", INK, "middle"),
            Text(width / 2, height - 3, links.page_label(target), 7, anchor="middle"),
            *_lanes(3, 13, width - 6, height - 24),
        ]
        for car, at in cars:
            x, y = (
                3 + lane * (LANES.index(car.lane) + 0.5),
                13 + (SECTION - at.inch) * inch,
            )
            shapes.append(
                Rect(x - 2.5, y, 5, min(10, 1.5 * inch), PAINTS[car.paint], INK, 0.4)
            )
        return [*shapes, Link(0, 0, width, height, target)]

    return Drawing(paint, 1.5 * TAP)


def phone_road(
    rolled: RushHourRolls, number: int, cars: Cars, keys: dict[str, str], links: Links
) -> Figure:
    """`keys` has the target of each key down the side, by its label. One with no target is left out."""
    is_rolled = number <= len(rolled.sections)
    kind = (
        WORDS.sections[rolled.sections[number - 1].kind]
        if is_rolled
        else "roll its kind"
    )
    caption = Text(0, 6, f"{kind.capitalize()}. {WORDS.notes['phone_section']}", 7)
    shapes: list[Shape] = [
        caption,
        Rect(0, _TOP, _SHOULDER, _LENGTH, section_tint(rolled, number), GREY),
        _ROAD,
    ]
    for car, at in cars:
        x, y = (
            _SHOULDER + _LANE * LANES.index(car.lane) + 1,
            _TOP + (SECTION - at.inch) * _INCH,
        )
        target = f"car {car.number}"
        shapes += [
            place([_BUTTONS[car.paint]], x, y),
            Text(
                x + 10.5,
                y + 11,
                str(car.number),
                9 if car.number < 100 else 7,
                "display",
            ),
            Text(x + 2, y + 22, f"{inches(at.inch)} {at.speed} mph", 7, "bold"),
            Text(
                x + _LANE - 3.5,
                y + 11,
                links.page_label(target),
                7,
                color=GREY,
                anchor="end",
            ),
            Link(x, y, _LANE - 2, TAP, target),
        ]
    for index, (label, target) in enumerate(keys.items()):
        if target:
            y, lines = (
                _TOP + index * (_LENGTH / 2 - TAP),
                [*label.split(), links.page_label(target)],
            )
            shapes += [
                place([_KEY], _KEYS_LEFT, y),
                Link(_KEYS_LEFT, y, TAP, 2 * TAP, target),
            ]
            for row, line in enumerate(lines):
                shapes.append(
                    Text(
                        _KEYS_LEFT + TAP / 2,
                        y + 18 + 10 * row,
                        line,
                        7.5,
                        "bold",
                        INK,
                        "middle",
                    )
                )
    return Figure(_KEYS_LEFT + TAP, _TOP + _LENGTH + TAP, shapes)
