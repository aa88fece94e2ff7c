"""Pictures of what lies on a road, each centered on the origin."""

from collections.abc import Callable
from functools import lru_cache

from kitgen.art.cars import car
from kitgen.art.cycles import cycle
from kitgen.art.paints import FIRE, GUNMETAL, SIGNAL, STEEL
from kitgen.art.vehicles import CAR_SIZE, CYCLE_SIZE
from kitgen.dice import Dice
from kitgen.drawing.colors import GREY, INK, WHITE, YELLOW, Color, mix
from kitgen.drawing.curves import mirrored, polar, rounded
from kitgen.drawing.shapes import (
    INCH,
    Art,
    Ellipse,
    Lines,
    Path,
    Point,
    Rect,
    Shape,
    circle,
    place,
)
from kitgen.game.design import Look

_SMALL = (INCH / 2, INCH / 4)
MARKER_SIZES = {
    **dict.fromkeys(("smoke", "oil", "paint", "wreck"), CAR_SIZE),
    **dict.fromkeys(("mine", "spike", "cycle wreck"), CYCLE_SIZE),
    **dict.fromkeys(("debris", "obstacle"), _SMALL),
}

_CHARRED = "#a59a90"
_RUST = "#a8623a"
_BRICK = "#c27a58"
_CONCRETE = "#c9c5bc"
_DUST = "#e9e2d4"
_SPLASH = "#ec6fbb"


def _between(dice: Dice, low: float, high: float) -> float:
    return low + (high - low) * dice.below(101) / 100


def _ragged(
    dice: Dice, x: float, y: float, rx: float, ry: float, corners: int, dent: float
) -> list[Point]:
    """Trace an uneven ellipse, with every other corner pushed in by `dent`."""
    start = dice.below(360)
    points = []
    for corner in range(corners):
        reach = _between(dice, 0.82, 1) - dent * (corner % 2)
        along, across = polar(0, 0, reach, start + 360 * corner / corners)
        points.append((x + along * rx, y + across * ry))
    return points


def _chunk(dice: Dice, x: float, y: float, radius: float, fill: Color) -> Path:
    return Path(
        _ragged(dice, x, y, radius, radius * 0.85, 4 + dice.below(2), 0.2),
        fill,
        INK,
        0.4,
    )


def _smoke(dice: Dice) -> list[Shape]:
    puffs = [
        (-24, 2, 9),
        (-13, -5, 10),
        (-10, 7, 8),
        (3, -4, 11),
        (6, 6, 9),
        (18, -4, 9),
        (24, 3, 9),
    ]
    puffs = [(x, y, radius - dice.below(2)) for x, y, radius in puffs]
    return [
        *(circle(x, y, radius, "#c4c8cf", GREY, 1.1) for x, y, radius in puffs),
        *(circle(x - 0.6, y - 0.8, radius - 1.4, "#e9ebee") for x, y, radius in puffs),
        Ellipse(0, 0.5, 23, 8, "#e9ebee"),
    ]


def _oil(dice: Dice) -> list[Shape]:
    return [
        Path(rounded(_ragged(dice, 0, 0, 35, 17.5, 14, 0.14), 99), "#4a4958", INK),
        Path(
            [(-21, -1), (-19, -6, -12, -8, -6, -7)], None, "#9d8fd6", 1.2, closed=False
        ),
        Path([(8, 8), (14, 8, 19, 6, 21, 2)], None, "#6fc4c0", 1.2, closed=False),
        Ellipse(-30, 13, 2.6, 1.6, INK),
        Ellipse(30, -13, 2, 1.4, INK),
    ]


def _paint(dice: Dice) -> list[Shape]:
    edge = mix(_SPLASH, INK, 0.45)
    drops = [(-31, -12, 2), (30, 13, 2.2), (31, -12, 1.4), (-28, 14, 1.3)]
    return [
        Path(
            rounded(_ragged(dice, 0, 0, 36, 18, 22, 0.36), 99),
            mix(_SPLASH, WHITE, 0.25),
            edge,
            0.6,
        ),
        *(circle(x, y, radius, _SPLASH, edge, 0.4) for x, y, radius in drops),
    ]


def _mine(_: Dice) -> list[Shape]:
    rings = ((5.2, GUNMETAL), (3.2, STEEL), (1.4, SIGNAL))
    spots = ((-9.5, -8.5), (9.5, -8.5), (0, -1))
    return [
        circle(x, y, radius, fill, INK, 0.4) for x, y in spots for radius, fill in rings
    ]


def _spike(dice: Dice) -> list[Shape]:
    def caltrop(x: float, y: float) -> Path:
        turn = dice.below(120)
        points = [
            polar(x, y, 1.1 if tip % 2 else 4.8, turn + 60 * tip) for tip in range(6)
        ]
        return Path(points, GUNMETAL, INK, 0.4)

    return [
        caltrop(x, y)
        for x, y in ((-11, -11), (0, -9), (11, -11), (-10, 1), (1, 2), (11, 0))
    ]


def _debris(dice: Dice) -> list[Shape]:
    scraps = [
        (-12, -2.5, 5.4),
        (-6, 3.6, 5.2),
        (-1.5, -4, 4.6),
        (5, 2, 6.6),
        (12.5, -4, 4.6),
        (14, 4.5, 3.2),
    ]
    fills = dice.shuffled((STEEL, _RUST, _CONCRETE, GUNMETAL, _BRICK, STEEL))
    return [
        _chunk(dice, *scrap, fill) for scrap, fill in zip(scraps, fills, strict=True)
    ]


def _obstacle(dice: Dice) -> list[Shape]:
    stripes = (
        Path([(x, 4.5), (x + 4, -4.5), (x + 7.4, -4.5), (x + 3.4, 4.5)], INK)
        for x in (-14, -7, 0, 7)
    )
    feet = (Rect(x, -7, 3.4, 14, GUNMETAL, INK, 0.4, 0.6) for x in (-12, 8.6))
    return [
        place(
            [*feet, Rect(-15.5, -4.5, 31, 9, YELLOW, INK, 0.8, 1), *stripes],
            0,
            0,
            _between(dice, -5, 5),
        )
    ]


def _blaze(dice: Dice, x: float, radius: float) -> list[Shape]:
    layers = ((1.25, INK), (0.95, FIRE), (0.55, YELLOW))
    return [
        Path(_ragged(dice, x, 0, radius * size * 1.15, radius * size, 14, 0.38), fill)
        for size, fill in layers
    ]


def _wreck(dice: Dice) -> list[Shape]:
    hulk = car(
        dice.pick(("sedan", "mid-sized", "compact")),
        Look("square", "plain", "patchwork"),
        _CHARRED,
    )
    tear = Path(mirrored([(-12, 0), (-16, 3), (-22, 1.5), (-19, 0)]), INK)
    cracks = Lines(
        [(-9, -8, -4, -2), (-4, -2, -7, 3), (-7, 3, -2, 8), (-4, -2, 2, -4)], INK, 0.7
    )
    scraps = (
        _chunk(dice, x, y, 2.6, _RUST) for x, y in ((-31, 13), (31, -13), (3, 15))
    )
    return [
        Path(_ragged(dice, 0, 0, 35, 17.5, 20, 0.12), "#d9d5d0"),
        place(
            [*hulk, tear, cracks, *_blaze(dice, 17, 9.5)], 0, 0, dice.pick((-9, 8)), 0.9
        ),
        *scraps,
    ]


def _cycle_wreck(dice: Dice) -> list[Shape]:
    hulk = [*cycle("medium cycle", Look(), _CHARRED), *_blaze(dice, 0, 7.5)]
    return [
        Path(_ragged(dice, 0, 0, 17, 15, 14, 0.15), "#d9d5d0"),
        place(hulk, 0, 0, 32),
    ]


_PAINTERS: dict[str, Callable[[Dice], list[Shape]]] = {
    "smoke": _smoke,
    "oil": _oil,
    "paint": _paint,
    "mine": _mine,
    "spike": _spike,
    "debris": _debris,
    "obstacle": _obstacle,
    "wreck": _wreck,
    "cycle wreck": _cycle_wreck,
}


@lru_cache(maxsize=64)  # A marker recurs dozens of times on a sheet.
def marker(kind: str, variant: int = 0) -> Art:
    """Draw a marker at the size of its counter. Its variants differ only in looks."""
    return Art(_PAINTERS[kind](Dice(b"art") / kind / variant))


def rubble(width: float, height: float, variant: int = 0) -> Art:
    """Draw a heap of masonry of this size, in at most about 70 stones."""
    dice = Dice(b"art") / "rubble" / variant
    pitch = max(10, (width * height / 64) ** 0.5)
    columns, rows = max(1, round(width / pitch)), max(1, round(height / pitch))
    across, down = width / columns, height / rows
    stones = []
    for column in range(columns):
        for row in range(rows):
            radius = min(across, down) * _between(dice, 0.6, 1.0)
            x = (column + _between(dice, 0.15, 0.85)) * across
            y = (row + _between(dice, 0.15, 0.85)) * down
            radius = min(radius, width / 2, height / 2)
            x = min(max(x, radius), width - radius)
            y = min(max(y, radius), height - radius)
            fill = dice.pick((_BRICK, _CONCRETE, _CONCRETE, _CHARRED, WHITE))
            stones.append(_chunk(dice, x - width / 2, y - height / 2, radius, fill))
    ground = Rect(
        -width / 2,
        -height / 2,
        width,
        height,
        _DUST,
        GREY,
        0.5,
        min(4, width / 4, height / 4),
    )
    return Art([ground, *dice.shuffled(stones)])
