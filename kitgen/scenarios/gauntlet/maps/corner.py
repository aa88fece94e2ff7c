"""Draws an entry: the roads from an intersection, and what the blocks there hold.

The scenery has no name, landmark or block number to tell a stray glance where it is.
Each quarter holds one block's plate and one road's caption, so none can meet another.
"""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from kitgen.art.buildings import FLOORS, WALL
from kitgen.drawing.colors import GREY, INK, VERGE, WHITE, YELLOW
from kitgen.drawing.fonts import text_width
from kitgen.drawing.shapes import Art, Figure, Point, Rect, Shape, Text, place
from kitgen.scenarios.gauntlet.maps import roadway
from kitgen.scenarios.gauntlet.maps.symbols import road_symbols, start_disc
from kitgen.scenarios.gauntlet.maps.view import TownView
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.town.geometry import (
    CELL,
    OPPOSITE,
    SIDES,
    Area,
    Side,
    Spot,
    around,
    bounds,
    runs_upright,
)
from kitgen.scenarios.gauntlet.town.model import Intersection, Town, TownBlock

PHONE_SIZE = (186.0, 186.0)
SIZES = {
    (2, 3): (268.0, 218.0),
    (2, 2): (268.0, 328.0),
    (1, 2): (540.0, 328.0),
    (1, 1): (540.0, 660.0),
}
"""An entry's size, by the entries across and down its sheet."""
_SMALLEST_SCALE = 14
_LARGEST_SCALE = 24
_PLATE_ROOM = (60, 36)
_CAPTION_ROOM = (98, 25)
_LINE_WEIGHT = 2.2
_ROOF = Art(
    [
        Rect(-25, -13.5, 53, 30, "#d3d0c6"),
        Rect(-26.5, -15, 53, 30, FLOORS["house"], WALL, 1.1),
    ]
)
_CLOCKWISE_QUARTERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
"""The diagonals from an intersection as steps east and south, from the north-west."""
_CAPTION_QUARTERS = {
    "north": (1, -1),
    "east": (1, 1),
    "south": (-1, 1),
    "west": (-1, -1),
}


class Plate(Struct, frozen=True):
    """What is written on a block: a title over starting places, or over a remark."""

    title: str
    starts: Sequence[int] = ()
    remark: str = ""


class Caption(Struct, frozen=True):
    """What is written beside a road. `onward` goes on a yellow tab."""

    side: Side
    title: str
    detail: str
    onward: str


class _Backdrop(Struct, frozen=True):
    """All of an entry that no roll changes."""

    view: TownView
    scenery: Art
    middle: Area
    """The intersection with its sidewalks, in points."""
    plates: list[tuple[int, Point]]
    """A block's number, and the middle of a plate for it."""


def _quarter_room(size: Point) -> Point:
    """Return the width and height that a quarter needs. The phone has no captions."""
    if size == PHONE_SIZE:
        return _PLATE_ROOM
    return _CAPTION_ROOM[0], _CAPTION_ROOM[1] + _PLATE_ROOM[1]


def _extent_of_roads(town: Town, corner: Intersection) -> Area:
    sections = [town.sections[at].area for at in corner.sections]
    return around([corner.area, *sections]).grown(CELL)


def _largest_scale(town: Town, corner: Intersection, size: Point) -> float:
    """Find the scale that shows a corner's roads, and leaves every quarter its room."""
    middle = corner.area.grown(CELL)
    roads = _extent_of_roads(town, corner)
    limits: list[float] = [_LARGEST_SCALE]
    for upright, length, room in zip(
        (False, True), size, _quarter_room(size), strict=True
    ):
        start, end = roads.span(upright)
        near, far = middle.span(upright)
        limits.append(length / (end - start))
        limits.append((length - 2 * room) / (far - near))
        limits.append((length - room) / max(far - start, end - near))
    return min(limits)


def _common_scale(town: Town, size: Point) -> float:
    return min(_largest_scale(town, corner, size) for corner in town.intersections)


@lru_cache(maxsize=4)
def sheet_grid(town: Town) -> tuple[int, int]:
    """Choose how many entries go across and down a sheet. Long roads need more room."""
    for grid, size in SIZES.items():
        if _common_scale(town, size) >= _SMALLEST_SCALE:
            return grid
    return 1, 1


def _plate_directions(corner: Intersection, block: TownBlock) -> Sequence[Spot]:
    """List the diagonals on which a block lies, or the side of a T that it fills."""
    quarters = []
    tips = corner.area.grown(CELL).corners
    for quarter, tip in zip(_CLOCKWISE_QUARTERS, tips, strict=True):
        diagonal = bounds([corner.area.center, tip])
        if any(part.overlaps(diagonal) for part in block.land):
            quarters.append(quarter)
    if len(quarters) == 2:
        (east1, south1), (east2, south2) = quarters
        between = (east1 + east2) // 2, (south1 + south2) // 2
        if between in SIDES and SIDES[between] not in corner.sides:
            return [between]
    return quarters


def _beside(middle: Area, direction: Spot, size: Point, gap: float) -> Point:
    """Center a label beside the intersection, and `gap` farther north or south."""
    x, y = middle.center
    east, south = direction
    return (
        x + east * (middle.width + size[0]) / 2,
        y + south * ((middle.height + size[1]) / 2 + gap),
    )


def _plate_spots(
    town: Town, corner: Intersection, middle: Area, has_captions: bool
) -> list[tuple[int, Point]]:
    """Place the plates. One stands behind the caption of a road to the east or west."""
    captioned = {
        _CAPTION_QUARTERS[arm.side]
        for arm in corner.arms
        if has_captions and arm.section is not None and not runs_upright(arm.side)
    }
    spots = []
    for block in town.blocks:
        if block.number not in corner.blocks:
            continue
        for east, south in _plate_directions(corner, block):
            # A plate in the middle of the north or south side reaches into the
            # quarter of that side's caption.
            quarter = east or south, south
            gap = _CAPTION_ROOM[1] if quarter in captioned else 0
            spots.append(
                (block.number, _beside(middle, (east, south), _PLATE_ROOM, gap))
            )
    return spots


def _streets(town: Town, corner: Intersection, window: Area) -> list[Shape]:
    """Draw an intersection's streets at true scale, out to the window's edge."""
    length = window.width + window.height
    arms = [town.reach(corner, arm, length) for arm in corner.arms]
    shapes = roadway.pavement([corner.area, *arms], _LINE_WEIGHT)
    for at in corner.sections:
        shapes += roadway.street_grid(town.sections[at].area, _LINE_WEIGHT)
        shapes.append(roadway.road_markings(town.sections[at], _LINE_WEIGHT))
    for area, side in zip(arms, corner.sides, strict=True):
        shapes.append(roadway.kerbs(area, (side, OPPOSITE[side]), _LINE_WEIGHT))
    shapes.append(roadway.kerbs(corner.area, corner.sides, _LINE_WEIGHT))
    return shapes


def _backdrop(town: Town, corner: Intersection, scale: float, size: Point) -> _Backdrop:
    left, top, right, bottom = corner.area.grown(CELL)
    across, down = (points / scale for points in _quarter_room(size))
    quarters = Area(left - across, top - down, right + across, bottom + down)
    shown = around([_extent_of_roads(town, corner), quarters])
    view = TownView.fitting(shown, *size, scale)
    middle = view.area(corner.area.grown(CELL))
    window = view.seen(*size)
    plates = _plate_spots(town, corner, middle, size != PHONE_SIZE)
    scenery: list[Shape] = [
        Rect(0, 0, *size, VERGE),
        view.show(_streets(town, corner, window), window),
        *(place([_ROOF], *spot) for _, spot in plates),
        Rect(0, 0, *size, None, INK, 0.9),
    ]
    return _Backdrop(view, Art(scenery), middle, plates)


@lru_cache(maxsize=4)  # Drawing the streets was a quarter of a pack's time.
def _backdrops(town: Town, size: Point) -> list[_Backdrop]:
    """Draw every intersection: on paper at one scale, on the phone as large as fits."""
    if size == PHONE_SIZE:
        scales = [_largest_scale(town, corner, size) for corner in town.intersections]
    else:
        scales = [_common_scale(town, size)] * len(town.intersections)
    return [
        _backdrop(town, corner, scale, size)
        for corner, scale in zip(town.intersections, scales, strict=True)
    ]


def _plate(plate: Plate, x: float, y: float) -> list[Shape]:
    if plate.starts:
        shapes: list[Shape] = [
            Text(x, y - 4.5, plate.title, 9, "display", anchor="middle")
        ]
        leftmost = x - 7.5 * (len(plate.starts) - 1)
        for index, number in enumerate(plate.starts):
            shapes += start_disc((leftmost + 15 * index, y + 5.5), number, 7.3)
        return shapes
    if not plate.remark:
        return [Text(x, y + 3, plate.title, 8.5, anchor="middle")]
    return [
        Text(x, y - 2, plate.title, 8.5, anchor="middle"),
        Text(x, y + 8, plate.remark, 8, "regular", GREY, "middle"),
    ]


def _caption(caption: Caption, middle: Area) -> list[Shape]:
    """Write a road's caption, flush with the side of its quarter that is paved."""
    quarter = _CAPTION_QUARTERS[caption.side]
    gap = _PLATE_ROOM[1] if runs_upright(caption.side) else 0
    x, y = _beside(middle, quarter, _CAPTION_ROOM, gap)
    title_width = text_width(caption.title, 9, "bold") + 3
    tab_width = text_width(caption.onward, 8.5, "bold") + 5
    width = max(title_width + tab_width, text_width(caption.detail, 8, "regular"))
    y -= 0.7  # The lower line has descenders.
    left = x - _CAPTION_ROOM[0] / 2 + 3
    if quarter[0] < 0:
        left = x + _CAPTION_ROOM[0] / 2 - 3 - width
    return [
        Text(left, y - 1, caption.title, 9, "bold"),
        Rect(left + title_width, y - 9.7, tab_width, 11.4, YELLOW, INK, 0.6, 2.5),
        Text(left + title_width + 2.5, y - 1, caption.onward, 8.5, "bold"),
        Text(left, y + 9.3, caption.detail, 8),
    ]


def _heading(label: str) -> list[Shape]:
    width = text_width(label, 11, "display") + 8
    return [Rect(0, 0, width, 18, INK), Text(4, 13, label, 11, "display", WHITE)]


def corner_picture(
    town: Town,
    corner: int,
    size: Point,
    roads: Sequence[Road],
    plates: dict[int, Plate],
    captions: Sequence[Caption] = (),
    label: str = "",
) -> Figure:
    """Draw one intersection with these roads, and a plate for each block's number."""
    backdrop = _backdrops(town, size)[corner]
    shapes: list[Shape] = [backdrop.scenery]
    if label:
        shapes += _heading(label)
    for caption in captions:
        shapes += _caption(caption, backdrop.middle)
    for road in roads:
        shapes += road_symbols(road, backdrop.view)
    for block, spot in backdrop.plates:
        shapes += _plate(plates[block], *spot)
    return Figure(*size, shapes)
