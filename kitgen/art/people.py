"""People from above, facing right.

A picture is centered on (0, 0), and keeps within a quarter-inch square, which is the
person's place on a counter.
"""

from collections.abc import Callable
from functools import cache

from kitgen.art.hand_weapons import GUNMETAL, hand_weapon
from kitgen.drawing.colors import INK, RED, WHITE, YELLOW, Color, mix
from kitgen.drawing.curves import arc, mirrored, rounded
from kitgen.drawing.shapes import Art, Ellipse, Lines, Path, Rect, Shape, circle

SKIN = "#e2b48c"
OLIVE = "#7d8a4e"
STEEL = "#aab2bc"
_LINE = 0.35
# They lie behind the center, which leaves room for a weapon in front.
_SHOULDERS_X = -3.4
_HEAD_X = -2.9

Outfit = tuple[list[Shape], list[Shape]]
"""The shapes that are drawn under the body, such as a pack, and those over it."""


def _head(color: Color, radius: float = 2.5) -> Shape:
    return circle(_HEAD_X, 0, radius, color, INK, _LINE)


def _visor(color: Color = GUNMETAL) -> Shape:
    return Path(
        [*arc(_HEAD_X, 0, 2.75, -58, 58), *arc(_HEAD_X, 0, 1.5, 58, -58)],
        color,
        INK,
        0.25,
    )


def _peak(color: Color) -> Shape:
    return Ellipse(_HEAD_X + 2, 0, 2, 2, color, INK, _LINE)


def _pack(color: Color, half_width: float = 3.2) -> Shape:
    return Rect(-8.4, -half_width, 3.6, 2 * half_width, color, INK, _LINE, 0.9)


def _pads(color: Color) -> list[Shape]:
    return [
        Rect(_SHOULDERS_X - 2.2, y - 1.5, 4.4, 3, color, INK, _LINE, 1.1)
        for y in (-4.9, 4.9)
    ]


def _tubes(color: Color, *places: float) -> list[Shape]:
    return [Rect(-8.6, y - 1.1, 4.6, 2.2, color, INK, _LINE, 1.1) for y in places]


def _biker(color: Color) -> Outfit:
    spikes = [
        Path(
            [(x - 0.8, side * 5.9), (x, side * 8.2), (x + 0.8, side * 5.9)],
            WHITE,
            INK,
            0.25,
        )
        for side in (-1, 1)
        for x in (_SHOULDERS_X - 1.1, _SHOULDERS_X + 1.1)
    ]
    mohawk = Path(
        mirrored([(0.2, 0), (-1.5, 0.8), (-5, 0.8), (-7.6, 0)]), RED, INK, 0.25
    )
    return [], [*spikes, *_pads(GUNMETAL), _head(SKIN), mohawk]


def _crew(color: Color) -> Outfit:
    ridge = Rect(_HEAD_X - 2.2, -0.5, 4.4, 1, WHITE, INK, 0.2, 0.5)
    brim = Ellipse(_HEAD_X + 0.5, 0, 3.4, 2.9, YELLOW, INK, _LINE)
    return [], [brim, _head(YELLOW, 2.3), ridge]


def _trooper(color: Color) -> Outfit:
    return [_pack(mix(color, INK, 0.45))], [_head(OLIVE, 2.7), _visor()]


def _guard(color: Color) -> Outfit:
    return [], [*_pads(STEEL), _head(WHITE, 2.7), _visor()]


def _marksman(color: Color) -> Outfit:
    cape = mirrored(
        [(-3, 5.6), (-6.6, 6.4), (-6.2, 4.2), (-8.4, 3.4), (-7.2, 1.6), (-8.7, 0)]
    )
    brim = _head(mix(OLIVE, WHITE, 0.4), 3.4)
    return [Path(cape, OLIVE, INK, _LINE)], [brim, _head(OLIVE, 2)]


def _rocketeer(color: Color) -> Outfit:
    muffs = [
        Rect(_HEAD_X - 1, y - 0.7, 2, 1.4, RED, INK, 0.25, 0.5) for y in (-2.8, 2.8)
    ]
    headband = Lines([(_HEAD_X, -2.4, _HEAD_X, 2.4)], INK, 0.7)
    return _tubes(OLIVE, -3.6, -1.3, 1), [*muffs, _head(STEEL), headband]


def _grenadier(color: Color) -> Outfit:
    belt: list[Shape] = [
        circle(-6.9 + abs(y) / 4, y, 1.15, OLIVE, INK, _LINE)
        for y in (-4.4, -2.2, 0, 2.2, 4.4)
    ]
    return belt, [_head(GUNMETAL, 2.7), _visor(YELLOW)]


def _brawler(color: Color) -> Outfit:
    knot = Path([(-5, 0), (-8.4, -2), (-7.4, 0), (-8.4, 1.8)], RED, INK, 0.25)
    arms = [circle(_SHOULDERS_X + 0.3, y, 2.1, SKIN, INK, _LINE) for y in (-5.4, 5.4)]
    face = Path(arc(_HEAD_X, 0, 2.5, -65, 65), SKIN, INK, 0.25)
    return [], [*arms, knot, _head(RED), face]


def _medic(color: Color) -> Outfit:
    cross = Lines([(-8, 0, -5.8, 0), (-6.9, -1.2, -6.9, 1.2)], "#1f8a4c", 0.9)
    return [_pack(WHITE, 4), cross], [_head(WHITE), _visor("#1f8a4c")]


def _pilot(color: Color) -> Outfit:
    collar = Ellipse(_SHOULDERS_X - 0.5, 0, 3.7, 4.2, "#f08a24", INK, _LINE)
    badge = circle(_HEAD_X + 1.5, 0, 0.6, YELLOW)
    return [], [collar, _peak(INK), _head(WHITE, 2.6), badge]


def _gunner(color: Color) -> Outfit:
    muffs = [Rect(_HEAD_X - 1.2, y - 0.8, 2.4, 1.6, INK, radius=0.6) for y in (-3, 3)]
    aerial = Lines([(_HEAD_X, -3, -8.4, -6.4)], INK, 0.45)
    return [_pack("#f08a24", 2.4)], [aerial, *muffs, _head(STEEL, 2.7), _visor(RED)]


def _chummer(color: Color) -> Outfit:
    bucket = [circle(-5.9, -5.9, 2.5, STEEL, INK, _LINE), circle(-5.9, -5.9, 1.7, RED)]
    brim = Ellipse(_HEAD_X - 0.9, 0, 3.9, 3.1, YELLOW, INK, _LINE)
    return [], [*bucket, brim, _head(YELLOW, 2)]


def _diver(color: Color) -> Outfit:
    fins = [
        Path([(-4, side * 3), (-8.6, side * 4), (-7.4, side * 7.4)], INK, INK, _LINE)
        for side in (-1, 1)
    ]
    return [*fins, *_tubes(YELLOW, -1.2, 1.2)], [_head(GUNMETAL), _visor("#a9e2f3")]


OUTFITS: dict[str, Callable[[Color], Outfit]] = {
    "biker": _biker,
    "brawler": _brawler,
    "chummer": _chummer,
    "crew": _crew,
    "diver": _diver,
    "grenadier": _grenadier,
    "guard": _guard,
    "gunner": _gunner,
    "marksman": _marksman,
    "medic": _medic,
    "pilot": _pilot,
    "rocketeer": _rocketeer,
    "trooper": _trooper,
}


@cache  # A pack draws the same few figures on hundreds of counters and cards.
def person(role: str, weapon: str, color: Color) -> Art:
    """Draw a person in the outfit of a role, holding a weapon.

    `role` is one of OUTFITS. `weapon` is a piece of gear's `look`, or empty for bare
    hands.
    """
    behind, above = OUTFITS[role](color)
    held, hands = hand_weapon(weapon)
    arms = [
        (_SHOULDERS_X + 0.6, side * 4.5, x, y)
        for side, (x, y) in zip((-1, 1), hands, strict=True)
    ]
    right_shoulder = [(2.5, 3), (1.9, 6.1), (-1.9, 6.1), (-2.7, 3)]
    shoulders = mirrored([(_SHOULDERS_X + x, y) for x, y in right_shoulder])
    return Art(
        [
            *behind,
            Lines(arms, INK, 2.5),
            Lines(arms, mix(color, WHITE, 0.2), 1.8),
            *(circle(x, y, 1.2, SKIN, INK, _LINE) for x, y in hands),
            Path(rounded(shoulders, 2), color, INK, _LINE),
            *above,
            *held,
        ]
    )
