"""The setting in, the page that opens each hidden part out. It warns, and holds nothing that was rolled."""

from functools import lru_cache

from kitgen.art.creatures import creature_art
from kitgen.art.people import person
from kitgen.art.rig_works import spokes
from kitgen.drawing.colors import GREY, RED, RULE, WATER, Color
from kitgen.drawing.curves import polar
from kitgen.drawing.shapes import Figure, Shape, Text, circle, place
from kitgen.scenarios.oil_rig.roll import Setting
from kitgen.scenarios.oil_rig.sea import CLOCK_HOURS
from kitgen.sheets.booklet import Booklet
from kitgen.sheets.items import Leaf
from kitgen.sheets.widgets import tag

DEFENDER_ONLY = Booklet("The Oil Rig", "Rovelli only", secret=True)
ATTACKER_ONLY = Booklet("The Oil Rig", "Kim only", secret=True)
REFEREE_ONLY = Booklet("The Oil Rig", "one entry at a time", secret=True)
ICON = 22.0


@lru_cache(maxsize=16)
def orders(booklet: Booklet, side: str, setting: Setting, color: Color) -> list[Leaf]:
    sides = {side, "divers"} if side == "defender" and setting.davy_jones else {side}
    duties = [duty for duty in setting.duties.values() if sides.intersection(duty.sides)]
    icons = {
        duty.name: Figure(
            ICON, ICON, [place([person(duty.look, duty.weapon, color)], ICON / 2, ICON / 2, scale=1.25)]
        )
        for duty in duties
    }
    rows = [duties[start : start + 2] for start in range(0, len(duties), 2)]
    return booklet.leaves(
        "orders", "oil_rig/orders", icons, side=side, setting=setting, terms=setting.terms, duties=rows
    )


def _clock() -> Figure:
    """How a bearing is read: a shark that has come at two o'clock."""
    radius = 100
    shapes: list[Shape] = [circle(0, 0, radius, WATER, GREY), spokes(CLOCK_HOURS, 10, radius, RULE, 0.6)]
    for hour in range(1, CLOCK_HOURS + 1):
        x, y = polar(0, 0, radius + 11, 360 * hour / CLOCK_HOURS - 90)
        shapes.append(Text(x, y + 4, str(hour), 11, "display", anchor="middle"))
    shapes += [
        circle(0, 0, 8, RED),
        place([creature_art("Mako", 60)], *polar(0, 0, 64, -30), 150),
        *tag(0, 20, "the kill", 9),
        *tag(0, 14 - radius, "north", 9),
    ]
    size = 2 * (radius + 20)
    return Figure(size, size, [place(shapes, size / 2, size / 2)])


@lru_cache(maxsize=8)
def list_instructions(setting: Setting) -> list[Leaf]:
    return REFEREE_ONLY.leaves(
        "using the lists", "oil_rig/lists", {"clock": _clock()}, sea=setting.sea, terms=setting.terms
    )
