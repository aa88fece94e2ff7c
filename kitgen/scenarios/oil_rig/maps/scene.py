"""The cover's picture, which is the same for every seed."""

from kitgen.art.boats import boat_art
from kitgen.art.creatures import creature_art
from kitgen.art.people import person
from kitgen.drawing.colors import RED, WHITE
from kitgen.drawing.curves import mirrored
from kitgen.drawing.shapes import INCH, Art, Figure, Lines, Path, Rect, Shape, place
from kitgen.game.boats import BoatLook
from kitgen.scenarios.oil_rig.maps.counters import blast
from kitgen.scenarios.oil_rig.maps.rig import DEFENDER, paint_of, rig_art, swell
from kitgen.scenarios.oil_rig.roll import boxed_setting

WIDTH, HEIGHT = 540, 300
# Each thing has its x and y in points, and a boat or a shark then its heading.
BOATS = {
    "K9": (72, 178, -9),
    "K1": (128, 100, 8),
    "K6": (202, 200, -14),
    "R1": (262, 74, 172),
}
GUARDS = {"guard": ("assault rifle", 290, 182), "gunner": ("tripod", 436, 112)}
SHARKS = (
    ("Great white", 80, 52, 128, 6),
    ("Hammerhead", 52, 188, 150, 20),
    ("Mako", 44, 70, 238, -8),
)


def _under_way(number: str, look: BoatLook) -> list[Shape]:
    """Draw a boat with its wake."""
    stern = -look.length * INCH / 2
    beam = look.width * INCH
    wake = [
        (-stern, 0),
        (0, beam * 0.55),
        (stern * 2.8, beam * 0.86),
        (stern * 1.3, 5),
        (stern * 3.2, 0),
    ]
    return [Path(mirrored(wake), WHITE), boat_art(look, paint_of(number))]


def calm_sea() -> Figure:
    area = 0, 0, WIDTH, HEIGHT
    return Figure(WIDTH, HEIGHT, [Art([Rect(*area, "#d9ebf6"), *swell(area, 42)])])


def scene() -> Figure:
    setting = boxed_setting()
    looks = {each.number: each.look for each in setting.boat_counters}
    shapes: list[Shape] = [
        *calm_sea().shapes,
        place([rig_art(setting.rig)], 246, 22, scale=0.5),
        *(
            place(_under_way(number, looks[number]), *spot, 0.68)
            for number, spot in BOATS.items()
        ),
        *(
            place([person(role, weapon, DEFENDER)], x, y, 180, 0.9)
            for role, (weapon, x, y) in GUARDS.items()
        ),
        *(
            place([creature_art(name, length)], x, y, turn)
            for name, length, x, y, turn in SHARKS
        ),
        Lines([(268, 114, 150, 102), (265, 116, 150, 105)], RED, 1),
        *blast(148, 103, 13),
    ]
    return Figure(WIDTH, HEIGHT, shapes)
