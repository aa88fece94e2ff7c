"""The cover's picture: an ambush of our own invention, which shows no roll."""

from functools import lru_cache

from kitgen.art.markers import marker
from kitgen.art.paints import PAINTS
from kitgen.art.people import person
from kitgen.art.vehicles import vehicle_art
from kitgen.drawing.colors import RED
from kitgen.drawing.shapes import Art, Figure, Lines, Shape, place
from kitgen.scenarios.gauntlet.maps.labels import Labels
from kitgen.scenarios.gauntlet.maps.scenery import Layers
from kitgen.scenarios.gauntlet.maps.town_map import add_scenery
from kitgen.scenarios.gauntlet.maps.view import TRUE_SCALE, TownView
from kitgen.scenarios.gauntlet.roll import Outfit
from kitgen.scenarios.gauntlet.town.geometry import Area
from kitgen.scenarios.gauntlet.town.model import Town

_SIZE = (540, 360)
_SCALE = 48


@lru_cache(maxsize=2)  # Drawing the street takes longer than the rest of the cover.
def _street(town: Town) -> tuple[Area, Art]:
    """Draw the east-west street nearest the town's middle, a main one if any is."""
    x, y = town.area.center

    def distance(area: Area) -> float:
        return abs(area.center[0] - x) + abs(area.center[1] - y)

    road = min(
        town.stretches,
        key=lambda part: (part.upright, not part.main, distance(part.area)),
    ).area
    half_width, half_height = _SIZE[0] / _SCALE / 2, _SIZE[1] / _SCALE / 2
    x, y = road.center
    window = Area(x - half_width, y - half_height, x + half_width, y + half_height)
    layers = Layers(Labels(TRUE_SCALE.area(window)), lettered=False)
    add_scenery(town, window, layers)
    return window, Art(layers.under + layers.over)


def cover_scene(town: Town, car: Shape, outfit: Outfit) -> Figure:
    window, street = _street(town)
    cycle = vehicle_art(outfit.cycle, outfit.paint)
    colors = PAINTS[outfit.paint]
    scene: list[Shape] = [
        Lines(
            [(-62, 12, -175, -6), (-62, 20, -178, 4), (160, -22, 25, 14)],
            RED,
            1.6,
            (9, 7),
        ),
        place([marker("wreck")], -270, 34, 20),
        place([marker("smoke")], 95, 34, 5),
        *(
            place([marker("debris")], *spot)
            for spot in ((-130, 44, 15), (-345, -36, 70), (330, 40))
        ),
        place([marker("obstacle")], -395, 22, 100),
        place([car], -20, 24, 188, 1.25),
        place([cycle], 185, -28, 165, 1.25),
        place([cycle], 262, 10, 183, 1.25),
        place([person("biker", "smg", colors)], -200, -6, 8, 1.6),
        place([person("biker", "rocket", colors)], -95, -80, 55, 1.6),
    ]
    shapes: list[Shape] = [street, place(scene, *TRUE_SCALE.point(window.center))]
    return Figure(*_SIZE, [TownView.fitting(window, *_SIZE).show(shapes, window)])
