"""Draws the rig at true scale. Its labels are in `sheets`, sized for each map."""

from functools import lru_cache
from typing import get_args

from kitgen.art import rig_works as works
from kitgen.art.map_marks import grid
from kitgen.art.rig_fixtures import fixture
from kitgen.drawing.colors import BLUE, GREY, INK, RED, WATER, WHITE, mix
from kitgen.drawing.curves import arc, polar
from kitgen.drawing.shapes import (
    INCH,
    Art,
    Lines,
    Path,
    Point,
    Rect,
    Region,
    Shape,
    circle,
    place,
)
from kitgen.scenarios.oil_rig.rig import FLAT_FIXTURES, Bearing, Rig, Work
from kitgen.scenarios.oil_rig.rulings import RULINGS

# One side is light and one dark, so that they differ in greyscale too.
DEFENDER = "#f59a3c"
ATTACKER = "#4a6fb8"
DECK = "#f9f5e9"
ROOF = "#fbfbfb"
DECK_SHADE = "#dcd8cc"
SEA_SHADE = "#c6dded"
WAVE = "#b5d3e6"
DEEP = "#b7d9ef"
ROUND = ("tank", "crane")
BLIND_REACH = 1.6 * INCH


def paint_of(boat_number: str) -> str:
    return ATTACKER if boat_number.startswith("K") else DEFENDER


def box_in_points(box: Region) -> Region:
    """Convert a box from inches to points."""
    x, y, width, height = box
    return x * INCH, y * INCH, width * INCH, height * INCH


def size_in_points(box: Region) -> Point:
    _, _, width, height = box_in_points(box)
    return width, height


def center_in_points(box: Region) -> Point:
    x, y, width, height = box_in_points(box)
    return x + width / 2, y + height / 2


def angle(bearing: Bearing) -> int:
    """Give a bearing in degrees clockwise from east."""
    return 45 * get_args(Bearing).index(bearing)


def along_ramp(ramp: Work, inches: float) -> Point:
    """Find the point on a ramp's center line that lies so far in from its gate."""
    from_middle = ramp.length / 2 - inches
    return polar(*center_in_points(ramp.box), from_middle * INCH, angle(ramp.facing))


def deck_outline(rig: Rig, shift: float = 0) -> list[Point]:
    return [(x * INCH + shift, y * INCH + shift) for x, y in rig.deck]


def _shadow(box: Region, color: str, drop: float, is_round: bool = False) -> Shape:
    x, y, width, height = box_in_points(box)
    radius = width / 2 if is_round else 2
    return Rect(x + drop, y + drop, width, height, color, radius=radius)


def _ramp_water(ramp: Work, rig: Rig) -> Shape:
    """Draw the water in a ramp, which is paler where it is shallower."""
    width = ramp.breadth * INCH
    step = rig.draft_step * INCH
    stretches = [
        Rect(-step * (index + 1), -width / 2, step, width, mix("#f2f8fa", DEEP, draft))
        for index, draft in enumerate(rig.drafts)
    ]
    return place(stretches, *along_ramp(ramp, 0), angle(ramp.facing))


def _ramp_works(ramp: Work, rig: Rig) -> Shape:
    """Draw a ramp's gate, walls and steps, and a line where its draft changes."""
    length = ramp.length * INCH
    width = ramp.breadth * INCH
    marks = [-rig.draft_step * INCH * (index + 1) for index in range(len(rig.drafts))]
    dry = length + marks[-1] + 3
    walls = (-width / 2, width / 2)
    shapes: list[Shape] = [
        Lines([(x, -width / 2, x, width / 2) for x in marks], BLUE, 1.2, (4, 2)),
        place([works.stairs(dry, width)], marks[-1] - dry / 2, 0, 180),
        *(
            Rect(-length - 3, y - 2.5, length + 3, 5, works.CONCRETE, INK, 0.9)
            for y in walls
        ),
        works.gate(width),
    ]
    return place(shapes, *along_ramp(ramp, 0), angle(ramp.facing))


def _blind_tint(cupola: Work) -> Shape:
    """Tint the start of the arc in which a cupola cannot fire at boats."""
    x, y = center_in_points(cupola.box)
    return Path([(x, y), *arc(x, y, BLIND_REACH, *_blind_angles(cupola))], "#fae3dc")


def _blind_edges(cupola: Work) -> Shape:
    x, y = center_in_points(cupola.box)
    ends = [polar(x, y, BLIND_REACH * 1.25, edge) for edge in _blind_angles(cupola)]
    return Lines([(x, y, *end) for end in ends], RED, 1.6, (5, 3))


def _blind_angles(cupola: Work) -> tuple[float, float]:
    back = angle(cupola.facing) + 180
    return back - RULINGS.blind_degrees / 2, back + RULINGS.blind_degrees / 2


def _ground(rig: Rig) -> list[Shape]:
    """Draw all that lies under the grid: the ramps' water, the deck and shadows."""
    standing = [item for item in rig.fixtures if item.kind not in FLAT_FIXTURES]
    return [
        Path(deck_outline(rig, 11), SEA_SHADE),
        *(
            circle(*center_in_points(box), box[2] * INCH / 2 + 6, WHITE)
            for box in rig.pillars
        ),
        *(_shadow(box, SEA_SHADE, 11, True) for box in rig.pillars),
        *(
            _shadow(work.box, SEA_SHADE, 9, True)
            for work in (*rig.bunkers, *rig.cupolas)
        ),
        *(_ramp_water(ramp, rig) for ramp in rig.ramps),
        Path(deck_outline(rig), DECK),
        *(_blind_tint(cupola) for cupola in rig.cupolas),
        *(
            _fixture(item.kind, item.box)
            for item in rig.fixtures
            if item.kind == "helipad"
        ),
        _shadow(rig.building, DECK_SHADE, 12),
        *(_shadow(item.box, DECK_SHADE, 4, item.kind in ROUND) for item in standing),
    ]


def _fixture(kind: str, box: Region) -> Shape:
    return place([fixture(kind, *size_in_points(box))], *center_in_points(box))


def _turned(art: Art, work: Work) -> Shape:
    return place([art], *center_in_points(work.box), angle(work.facing))


def _stairs(box: Region, rig: Rig) -> Shape:
    """Draw stairs that rise toward the building."""
    on_east_wing = center_in_points(box)[0] > center_in_points(rig.building)[0]
    turn = 180 if on_east_wing else 0
    return place([works.stairs(*size_in_points(box))], *center_in_points(box), turn)


def _works(rig: Rig) -> list[Shape]:
    """Draw the rail, and all that is built at the level of the deck."""
    outline = deck_outline(rig)
    return [
        Path(outline, None, works.SAFETY, 6),
        Path(outline, None, INK, 1.8),
        *(circle(x, y, 2.8, works.SAFETY, INK, 0.8) for x, y in outline),
        *(_blind_edges(cupola) for cupola in rig.cupolas),
        *(_ramp_works(ramp, rig) for ramp in rig.ramps),
        *(
            place([works.walkway(*size_in_points(box), DECK)], *center_in_points(box))
            for box in rig.bridges
        ),
        *(
            _turned(works.ladder(*size_in_points(work.box)), work)
            for work in rig.ladders
        ),
        *(
            place([works.pillar(box[2] * INCH)], *center_in_points(box))
            for box in rig.pillars
        ),
        *(
            place(
                [works.bunker(work.breadth * INCH, DEFENDER)],
                *center_in_points(work.box),
            )
            for work in rig.bunkers
        ),
        *(_turned(works.cupola(work.breadth * INCH), work) for work in rig.cupolas),
        *(_stairs(box, rig) for box in rig.stairs),
    ]


def _top(rig: Rig) -> list[Shape]:
    """Draw the roof's edge, the catwalks and the deck gear."""
    x, y, width, height = box_in_points(rig.building)
    return [
        Rect(x, y, width, height, None, INK, 3),
        *(
            place([works.walkway(*size_in_points(box), ROOF)], *center_in_points(box))
            for box in rig.catwalks
        ),
        *(
            _fixture(item.kind, item.box)
            for item in rig.fixtures
            if item.kind != "helipad"
        ),
    ]


def rig_shapes(rig: Rig, gridded: Region | None = None) -> list[Shape]:
    """Draw the rig without the sea, with a grid over this region if one is given."""
    roof = box_in_points(rig.building)
    low = grid(gridded) if gridded else []
    high = grid(roof) if gridded else []
    return [*_ground(rig), *low, *_works(rig), Rect(*roof, ROOF), *high, *_top(rig)]


# The cover and both players' maps show it. Drawn anew, it is a fifth of a pack's time.
@lru_cache(maxsize=2)
def rig_art(rig: Rig) -> Art:
    return Art(rig_shapes(rig))


def swell(box: Region, pitch: float) -> list[Shape]:
    """Draw small waves in staggered rows."""
    left, top, width, height = box
    curve = [(0, 0), (3, 3, 7, 3, 10, 0), (13, 3, 17, 3, 20, 0)]
    crest = Art([Path(curve, None, WAVE, 0.9, closed=False)])
    waves: list[Shape] = []
    for row in range(int(height / pitch)):
        # Stepping by sevens shifts each row differently, so no columns show.
        stagger = row * 7 % 10 / 20
        for column in range(int(width / pitch)):
            x = left + pitch * (column + 0.1 + stagger)
            waves.append(place([crest], x, top + pitch * (row + 0.4)))
    return waves


def sea(width: float, height: float) -> Shape:
    return Rect(0, 0, width, height, WATER, GREY, 0.5)
