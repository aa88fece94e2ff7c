"""Illustrations: the cover's duel, what is on the table, and how a place is read."""

from msgspec import Struct

from kitgen.art.map_marks import tag
from kitgen.art.markers import marker
from kitgen.art.vehicles import vehicle_art
from kitgen.designs.garage import Garage
from kitgen.drawing.colors import GREEN, ORANGE, RED, YELLOW
from kitgen.drawing.curves import polar
from kitgen.drawing.shapes import INCH, Figure, Lines, Path, Rect, Shape, place
from kitgen.printing.items import PAGE_WIDTH
from kitgen.scenarios.rush_hour import DUELLISTS
from kitgen.scenarios.rush_hour.maps.opening import DrawnSection, Starter, section_map
from kitgen.scenarios.rush_hour.maps.surface import surface, tint
from kitgen.scenarios.rush_hour.model import DUELLIST_PAINTS, RushHourRolls
from kitgen.scenarios.rush_hour.procedure import FREE_LANE, TEMPERS
from kitgen.scenarios.rush_hour.road import EDGE, LANE, LANES_EDGE, SECTION, WHOLE
from kitgen.scenarios.rush_hour.tables import LANES
from kitgen.scenarios.rush_hour.timetable import AHEAD, BEHIND, HEADWAY, RoadPlace


class _Extra(Struct, frozen=True):
    """This is a bystander in the cover's picture. Its place is in inches."""

    model: str
    paint: str
    along: float
    across: float
    turn: float = 0


_COVER_INCHES = 6
_EXTRAS = (
    _Extra("Vigilante", "green", 0.95, -0.75),
    _Extra("Shogun 200", "purple", 0.75, 0.8),
    _Extra("Piranha", "orange", 5.1, 0.1),
    _Extra("Security Six", "white", 1.95, 0.78, turn=4),
    _Extra("Stinger", "yellow", 3.45, 1.15, turn=16),
    _Extra("Outlander with sidecar", "teal", 4.95, 0.85),
)
_DUELLIST_POSES = ((1.5, 0.02, -11), (4.4, -0.6, -7))
"""Each duellist's inches along and across on the cover, and degrees off course."""


def _at(art: Shape, along: float, across: float, turn: float = 0) -> Shape:
    return place([art], along * INCH, across * INCH, turn)


def _gunfire() -> list[Shape]:
    """Draw the tracers from one duellist, and their burst on the other."""
    x, y = 3.82 * INCH, -0.5 * INCH
    burst = []
    for ray in range(16):
        reach = 6 if ray % 2 else 15 - ray % 3 * 2
        burst.append(polar(x, y, reach, ray * 22.5))
    tracers = [(2.08 * INCH, side - 0.1 * INCH, x, y + side) for side in (-4, 4)]
    return [Lines(tracers, ORANGE, 1.3, (10, 6)), Path(burst, YELLOW, ORANGE, 0.8)]


def duel_in_traffic(rolled: RushHourRolls) -> Figure:
    """Draw the cover's picture, with the first car that each player was dealt."""
    scene = [
        _at(surface("straight", (0, _COVER_INCHES), detailed=True), 0, 0, 90),
        _at(marker("oil"), 2.6, -0.8),
        _at(marker("debris", 1), 3.4, 0.1, 25),
        _at(marker("debris", 2), 4.05, 0.4, -30),
    ]
    for extra in _EXTRAS:
        art = vehicle_art(rolled.designs[extra.model], extra.paint)
        scene.append(_at(art, extra.along, extra.across, extra.turn))
    for seat, paint in enumerate(DUELLIST_PAINTS.values()):
        art = vehicle_art(rolled.duellists[seat][0], paint)
        scene.append(_at(art, *_DUELLIST_POSES[seat]))
    scene += _gunfire()
    return Figure(_COVER_INCHES * INCH, 2 * EDGE * INCH, [place(scene, 0, EDGE * INCH)])


def reading_a_place(garage: Garage) -> Figure:
    """Draw three cars on section 7, each labelled with its place."""
    number = 7
    cars = []
    for extra, lane, inch in zip(_EXTRAS, LANES, (3, 8.5, 15), strict=False):
        name = RoadPlace((number - 1) * SECTION + inch).name
        cars.append(Starter(name, garage.vehicle(extra.model), extra.paint, lane, inch))
    scale = PAGE_WIDTH / (SECTION * INCH)
    return section_map(DrawnSection(number, "straight", cars), scale)


def on_the_table(garage: Garage) -> Figure:
    """Draw two sections, and mark the stretch in which bystanders are set down."""
    inch = PAGE_WIDTH / (2 * SECTION)
    noses = (14, 19)
    top = 14
    road = [
        _at(surface("straight", WHOLE, detailed=False), 0, 0, 90),
        _at(surface("exit", WHOLE, tint(2, "exit"), detailed=False), SECTION, 0, 90),
    ]
    for index, extra in enumerate(_EXTRAS):
        art = vehicle_art(garage.vehicle(extra.model), extra.paint)
        road.append(_at(art, 7 + 4.5 * index, LANE * round(extra.across)))
    for seat, paint in enumerate(DUELLIST_PAINTS.values()):
        art = vehicle_art(garage.cars_in(DUELLISTS)[seat], paint)
        road.append(_at(art, noses[seat] - 0.5, 0))
    stops = [along * inch for along in (noses[0] - BEHIND, *noses, noses[1] + AHEAD)]
    bracket = [(stops[0], 6, stops[-1], 6)]
    uprights = [(x, 1, x, top + 2 * EDGE * inch) for x in stops]
    shapes: list[Shape] = [
        place(road, 0, top + EDGE * inch, scale=inch / INCH),
        Lines([*bracket, *uprights], RED, 0.9),
    ]
    names = (f'{BEHIND}" behind', "the duel", f'{AHEAD}" ahead')
    for index, name in enumerate(names):
        shapes += tag((stops[index] + stops[index + 1]) / 2, 6, name, 9)
    return Figure(PAGE_WIDTH, top + (2 * EDGE + 1) * inch, shapes)


def moving_aside(garage: Garage) -> Figure:
    """Draw a Cool driver giving way to a duellist, and a queue farther on."""
    inch = PAGE_WIDTH / SECTION
    cool_nose = 7
    duellist_nose = cool_nose - TEMPERS["Cool"].gives_way
    queue_nose = 16
    free = Rect(
        (cool_nose - FREE_LANE) * INCH,
        (LANES_EDGE - LANE) * INCH,
        2 * FREE_LANE * INCH,
        LANE * INCH,
        None,
        GREEN,
        3,
        dash=(10, 6),
    )
    path = [(cool_nose * INCH, 0), ((cool_nose + 3) * INCH, LANE * INCH)]
    road = [
        _at(surface("straight", WHOLE, detailed=False), 0, 0, 90),
        free,
        Path(path, None, RED, 4, closed=False),
        _at(vehicle_art(garage.cars_in(DUELLISTS)[0], "red"), duellist_nose - 0.5, 0),
    ]
    spots = ((cool_nose, 0.0), (queue_nose, -LANE), (queue_nose - HEADWAY, -LANE))
    for extra, (nose, across) in zip(_EXTRAS[::2], spots, strict=True):
        art = vehicle_art(garage.vehicle(extra.model), extra.paint)
        road.append(_at(art, nose - 0.5, across))
    middle = EDGE * inch
    shoulder = (EDGE - 0.25) * inch
    gap = cool_nose - duellist_nose
    shapes: list[Shape] = [
        place(road, 0, middle, scale=inch / INCH),
        *tag(
            4.2 * inch, middle - LANE * inch, f'A faster duellist is {gap}" behind', 9
        ),
        *tag(cool_nose * inch, middle + shoulder, f'Free: {FREE_LANE}" each way', 9),
        *tag(12.6 * inch, middle + LANE * inch, "Three drifts change a lane", 9),
        *tag(14.6 * inch, middle - shoulder, f'A queue: {HEADWAY}", nose to nose', 9),
    ]
    return Figure(PAGE_WIDTH, 2 * middle, shapes)
