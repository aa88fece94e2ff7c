"""The rig's plan in, its picture at true scale out, without words: `maps` adds them at each scale."""

from functools import lru_cache
from typing import get_args

from msgspec import Struct

from kitgen.art import rig_works as works
from kitgen.art.rig_fixtures import fixture
from kitgen.drawing.colors import GREY, INK, RED, WATER, mix
from kitgen.drawing.curves import arc, polar
from kitgen.drawing.shapes import INCH, Art, Box, Lines, Path, Point, Rect, Shape, circle, place
from kitgen.scenarios.oil_rig.pages.colors import DEFENDER
from kitgen.scenarios.oil_rig.rig import Bearing, Rig, Work

DECK = "#f7f4ec"
ROOF = "#fbfbfb"
DECK_SHADE = "#dcd8cc"
SEA_SHADE = "#c6dded"
DEEP = "#b7d9ef"
FLAT = ("helipad", "pool")
ROUND = ("tank",)
BLIND_REACH = 1.6 * INCH


class Layers(Struct, frozen=True):
    """From the sea up. A map lays its grid over `ground`, and again over `roof`."""

    ground: Art
    works: Art
    roof: Art
    top: Art


def points(box: Box) -> Box:
    x, y, width, height = box
    return x * INCH, y * INCH, width * INCH, height * INCH


def middle(box: Box) -> Point:
    x, y, width, height = points(box)
    return x + width / 2, y + height / 2


def angle(bearing: Bearing) -> int:
    return 45 * get_args(Bearing).index(bearing)


def along_ramp(ramp: Work, inches: float) -> Point:
    """The point on a ramp's center line that lies so far in from its gate."""
    return polar(*middle(ramp.box), (max(ramp.box[2:]) / 2 - inches) * INCH, angle(ramp.facing))


def deck_outline(rig: Rig, shift: float = 0) -> list[Point]:
    return [(x * INCH + shift, y * INCH + shift) for x, y in rig.deck]


def _shadow(box: Box, color: str, drop: float, is_round: bool = False) -> Shape:
    x, y, width, height = points(box)
    return Rect(x + drop, y + drop, width, height, color, radius=width / 2 if is_round else 2)


def _slip(ramp: Work, rig: Rig) -> Shape:
    """The water in a ramp pales as it shoals, and steps lead up from its dry end."""
    length, width = max(ramp.box[2:]) * INCH, min(ramp.box[2:]) * INCH
    step = rig.draft_step * INCH
    dry = length - step * len(rig.drafts)
    reaches = [
        Rect(-step * (index + 1), -width / 2, step, width, mix("#f2f8fa", DEEP, draft), GREY, 0.6)
        for index, draft in enumerate(rig.drafts)
    ]
    steps = place([works.stairs(dry, width)], dry / 2 - length, 0, 180)
    return place([*reaches, steps], *along_ramp(ramp, 0), angle(ramp.facing))


def _ramp_walls(ramp: Work) -> Shape:
    length, width = max(ramp.box[2:]) * INCH, min(ramp.box[2:]) * INCH
    walls = [Rect(-length, y - 2.5, length, 5, works.CONCRETE, INK, 0.9) for y in (-width / 2, width / 2)]
    return place([*walls, works.gate(width)], *along_ramp(ramp, 0), angle(ramp.facing))


def _blind_arc(cupola: Work) -> list[Shape]:
    (x, y), back = middle(cupola.box), angle(cupola.facing) + 180
    edges = [(x, y, *polar(x, y, BLIND_REACH * 1.25, back + side)) for side in (-45, 45)]
    sweep = arc(x, y, BLIND_REACH, back - 45, back + 45)
    return [
        Path([(x, y), *sweep], "#fae3dc"),
        Path(sweep, None, RED, 0.6, False),
        Lines(edges, RED, 1.1, (5, 3)),
    ]


def _ground(rig: Rig) -> list[Shape]:
    standing = [item for item in rig.fixtures if item.kind not in FLAT]
    return [
        Path(deck_outline(rig, 11), SEA_SHADE),
        *(_shadow(box, SEA_SHADE, 11, True) for box in rig.pillars),
        *(_shadow(work.box, SEA_SHADE, 9, True) for work in (*rig.bunkers, *rig.cupolas)),
        *(_slip(ramp, rig) for ramp in rig.ramps),
        Path(deck_outline(rig), DECK),
        *(shape for cupola in rig.cupolas for shape in _blind_arc(cupola)),
        *(_fixture(item.kind, item.box) for item in rig.fixtures if item.kind == "helipad"),
        _shadow(rig.building, DECK_SHADE, 12),
        *(_shadow(item.box, DECK_SHADE, 4, item.kind in ROUND) for item in standing),
    ]


def _fixture(kind: str, box: Box) -> Shape:
    return place([fixture(kind, *points(box)[2:])], *middle(box))


def _turned(art: Art, work: Work) -> Shape:
    return place([art], *middle(work.box), angle(work.facing))


def _works(rig: Rig) -> list[Shape]:
    outline, (center, _) = deck_outline(rig), middle(rig.building)
    return [
        Path(outline, None, INK, 4),
        Path(outline, None, works.SAFETY, 2.2),
        *(circle(x, y, 2.8, works.SAFETY, INK, 0.8) for x, y in outline),
        *map(_ramp_walls, rig.ramps),
        *(place([works.walkway(*points(box)[2:], DECK)], *middle(box)) for box in rig.bridges),
        *(_turned(works.ladder(*points(work.box)[2:]), work) for work in rig.ladders),
        *(place([works.pillar(box[2] * INCH)], *middle(box)) for box in rig.pillars),
        *(place([works.bunker(work.box[2] * INCH, DEFENDER)], *middle(work.box)) for work in rig.bunkers),
        *(_turned(works.cupola(work.box[2] * INCH), work) for work in rig.cupolas),
        *(
            place([works.stairs(*points(box)[2:])], *middle(box), 180 * (middle(box)[0] > center))
            for box in rig.stairs
        ),
    ]


def _top(rig: Rig) -> list[Shape]:
    x, y, width, height = points(rig.building)
    return [
        Rect(x, y, width, height, None, INK, 3),
        *(place([works.walkway(*points(box)[2:], ROOF)], *middle(box)) for box in rig.catwalks),
        *(_fixture(item.kind, item.box) for item in rig.fixtures if item.kind != "helipad"),
    ]


@lru_cache(maxsize=4)
def rig_layers(rig: Rig) -> Layers:
    return Layers(
        Art(_ground(rig)), Art(_works(rig)), Art([Rect(*points(rig.building), ROOF)]), Art(_top(rig))
    )


@lru_cache(maxsize=4)
def rig_picture(rig: Rig) -> Art:
    """With no grid and no sea, for small maps."""
    layers = rig_layers(rig)
    return Art([layers.ground, layers.works, layers.roof, layers.top])


def sea(box: Box) -> Rect:
    return Rect(*box, WATER, GREY, 0.5)
