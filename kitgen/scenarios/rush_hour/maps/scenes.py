"""Illustrations: the cover's duel in traffic, what is on the table, and how a place is read."""

from kitgen.art.map_marks import tag
from kitgen.art.markers import marker
from kitgen.art.vehicles import vehicle_art
from kitgen.designs.garage import Garage
from kitgen.drawing.colors import ORANGE, RED, YELLOW
from kitgen.drawing.curves import polar
from kitgen.drawing.shapes import INCH, Figure, Lines, Path, Shape, place
from kitgen.printing.items import PAGE_WIDTH
from kitgen.scenarios.rush_hour.maps.geometry import EDGE, LANE, WHOLE
from kitgen.scenarios.rush_hour.maps.opening import RoadSection, Starter, section_map
from kitgen.scenarios.rush_hour.maps.surface import surface, tint
from kitgen.scenarios.rush_hour.model import RushHourRolls
from kitgen.scenarios.rush_hour.roll import DUELLIST_PAINTS
from kitgen.scenarios.rush_hour.tables import LANES
from kitgen.scenarios.rush_hour.timetable import AHEAD, BEHIND, SECTION, Place

_COVER_INCHES = 6
# Paint, inches along and across, and degrees off course.
_TRAFFIC = {
    "Vigilante": ("green", 0.95, -0.75, 0),
    "Shogun 200": ("purple", 0.75, 0.8, 0),
    "Piranha": ("orange", 5.1, 0.1, 0),
    "Security Six": ("white", 1.95, 0.78, 4),
    "Stinger": ("yellow", 3.45, 1.15, 16),
    "Outlander with sidecar": ("teal", 4.95, 0.85, 0),
}
_DUELLISTS = ((1.5, 0.02, -11), (4.4, -0.6, -7))


def _at(art: Shape, along: float, across: float, turn: float = 0) -> Shape:
    return place([art], along * INCH, across * INCH, turn)


def duel_in_traffic(rolled: RushHourRolls) -> Figure:
    scene = [_at(surface("straight", (0, _COVER_INCHES), detailed=True), 0, 0, 90)]
    scene.append(_at(marker("oil"), 2.6, -0.8))
    scene += [
        _at(marker("debris", 1), 3.4, 0.1, 25),
        _at(marker("debris", 2), 4.05, 0.4, -30),
    ]
    scene += [
        _at(vehicle_art(rolled.designs[model], each[0]), *each[1:])
        for model, each in _TRAFFIC.items()
    ]
    for cars, paint, spot in zip(
        rolled.duellists, DUELLIST_PAINTS.values(), _DUELLISTS, strict=True
    ):
        scene.append(_at(vehicle_art(cars[0], paint), *spot))
    x, y = 3.82 * INCH, -0.5 * INCH
    burst = [
        polar(x, y, 6 if ray % 2 else 15 - ray % 3 * 2, ray * 22.5) for ray in range(16)
    ]
    tracers = [(2.08 * INCH, side - 0.1 * INCH, x, y + side) for side in (-4, 4)]
    scene += [Lines(tracers, ORANGE, 1.3, (10, 6)), Path(burst, YELLOW, ORANGE, 0.8)]
    return Figure(_COVER_INCHES * INCH, 2 * EDGE * INCH, [place(scene, 0, EDGE * INCH)])


def reading_a_place(garage: Garage) -> Figure:
    cars = []
    for (model, (paint, *_)), lane, inch in zip(
        _TRAFFIC.items(), LANES, (3, 8.5, 15), strict=False
    ):
        cars.append(
            Starter(
                Place(6 * SECTION + inch).name, garage.vehicle(model), paint, lane, inch
            )
        )
    return section_map(RoadSection(7, "straight", cars), PAGE_WIDTH / (SECTION * INCH))


def on_the_table(garage: Garage) -> Figure:
    """Two sections, with the stretch around the duel in which bystanders are set down."""
    inch, noses, top = PAGE_WIDTH / (2 * SECTION), (14, 19), 14
    road = [_at(surface("straight", WHOLE, detailed=False), 0, 0, 90)]
    road.append(
        _at(surface("exit", WHOLE, tint(2, "exit"), detailed=False), SECTION, 0, 90)
    )
    for at, (model, (paint, _, across, _)) in enumerate(_TRAFFIC.items()):
        road.append(
            _at(
                vehicle_art(garage.vehicle(model), paint),
                7 + 4.5 * at,
                LANE * round(across),
            )
        )
    for car, paint, nose in zip(
        garage.duellists, DUELLIST_PAINTS.values(), noses, strict=False
    ):
        road.append(_at(vehicle_art(car, paint), nose - 0.5, 0))
    stops = [at * inch for at in (noses[0] - BEHIND, *noses, noses[1] + AHEAD)]
    bracket = [
        (stops[0], 6, stops[-1], 6),
        *((x, 1, x, top + 2 * EDGE * inch) for x in stops),
    ]
    shapes: list[Shape] = [
        place(road, 0, top + EDGE * inch, scale=inch / INCH),
        Lines(bracket, RED, 0.9),
    ]
    for at, words in enumerate((f'{BEHIND}" behind', "the duel", f'{AHEAD}" ahead')):
        shapes += tag((stops[at] + stops[at + 1]) / 2, 6, words, 9)
    return Figure(PAGE_WIDTH, top + (2 * EDGE + 1) * inch, shapes)
