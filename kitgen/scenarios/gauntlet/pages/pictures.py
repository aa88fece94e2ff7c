"""Pictures that show no roll: the cover's street scene and the map's legend."""

from functools import cache, lru_cache

from kitgen.art import buildings, streets
from kitgen.art.markers import marker
from kitgen.art.paints import PAINTS
from kitgen.art.people import person
from kitgen.art.vehicles import vehicle_art
from kitgen.drawing.colors import ASPHALT, GREY, RED, WHITE
from kitgen.drawing.shapes import INCH, Art, Figure, Group, Lines, Rect, Shape, Text, place
from kitgen.scenarios.gauntlet.pages.scenery import seen_in
from kitgen.scenarios.gauntlet.pages.town_map import town_layers
from kitgen.scenarios.gauntlet.pages.view import TRUE_SCALE, View
from kitgen.scenarios.gauntlet.roll import Rolled
from kitgen.scenarios.gauntlet.town.geometry import Area
from kitgen.scenarios.gauntlet.town.model import Town
from kitgen.scenarios.gauntlet.town.reader import midville
from kitgen.sheets.widgets import grid

_COVER = (540, 300)
_COVER_SCALE = 42


@lru_cache(maxsize=2)
def _street(town: Town) -> tuple[View, Area, Art]:
    """The east-west street nearest the middle of town, a main one if there is one."""
    x, y = town.area.center

    def distance(area: Area) -> float:
        return abs(area.center[0] - x) + abs(area.center[1] - y)

    road = min(town.stretches, key=lambda part: (part.upright, not part.main, distance(part.area))).area
    (x, y), across, down = road.center, _COVER[0] / _COVER_SCALE / 2, _COVER[1] / _COVER_SCALE / 2
    window = Area(x - across, y - down, x + across, y + down)
    layers = town_layers(town)
    return View.fitting(window, (0, 0, *_COVER)), window, Art(seen_in(window, layers.under + layers.over))


def cover_picture(rolled: Rolled) -> Figure:
    """An ambush of our own invention, the same in every kit."""
    view, window, street = _street(rolled.town or midville())
    car, cycle = (
        vehicle_art(rolled.motorist.cars[0], rolled.motorist.paint),
        vehicle_art(rolled.outfit.cycle, rolled.outfit.paint),
    )
    scene: list[Shape] = [
        Lines([(-62, 12, -175, -6), (-62, 20, -178, 4), (160, -22, 25, 14)], RED, 1.6, (9, 7)),
        place([marker("wreck")], -270, 34, 20),
        place([marker("smoke")], 95, 34, 5),
        *(
            place([marker("debris", at)], *spot)
            for at, spot in enumerate(((-130, 44, 15), (-345, -36, 70), (330, 40)))
        ),
        place([marker("obstacle")], -395, 22, 100),
        place([car], -20, 24, 188, 1.25),
        place([cycle], 185, -28, 165, 1.25),
        place([cycle], 262, 10, 183, 1.25),
        place([person("biker", "smg", PAINTS[rolled.outfit.paint])], -200, -6, 8, 1.6),
        place([person("biker", "rocket", PAINTS[rolled.outfit.paint])], -95, -80, 55, 1.6),
    ]
    return Figure(*_COVER, [view.show([street, place(scene, *TRUE_SCALE.point(window.center))], window)])


@cache
def map_samples() -> dict[str, Figure]:
    """Corners of the map, for its legend."""
    width, height = 1.5 * INCH, 0.75 * INCH
    room = [(-9, -9), (width + 9, -9), (width + 9, 36), (-9, 36)]
    opening = [(width / 2, 36, 90)]
    street = [Rect(0, 18, width, height, ASPHALT), *grid((0, 0, width, height))]
    samples: dict[str, list[Shape]] = {
        "door": [*buildings.floor(room, "shop"), *buildings.walls(room, "shop", opening, [])],
        "breach": [*buildings.floor(room, "ruin"), *buildings.walls(room, "ruin", [], opening)],
        "lights": [
            *street,
            Lines([(0, 18, width, 18)], GREY, 1.2),
            place([streets.crossing(2 * INCH)], 36, 18),
        ],
        "square": [
            Rect(0, 0, width, height, ASPHALT),
            *grid((0, 0, width, height)),
            Text(3, 8.5, "M 14", 6.5, color=GREY),
            Text(75, 8.5, "N 14", 6.5, color=GREY),
            Rect(18, 36, 36, 18, WHITE, GREY),
            place([marker("debris")], 36, 45),
        ],
    }
    box = (0, 0, width, height)
    return {
        name: Figure(width, height, [Group(shapes, clip=box), Rect(*box, None, GREY)])
        for name, shapes in samples.items()
    }
