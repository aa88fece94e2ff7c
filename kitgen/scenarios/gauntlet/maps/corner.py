"""The picture of an entry: the roads from one intersection, and what each block beside it holds.

Its scenery has no name, landmark or block number, so that a stray glance does not tell where it is.
Each quarter holds a block's plate and one road's caption, so that none can meet another.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from kitgen.art.buildings import FLOORS, WALL
from kitgen.drawing.colors import INK, VERGE, WHITE
from kitgen.drawing.shapes import Art, Figure, Point, Rect, Shape, Text, place
from kitgen.scenarios.gauntlet.maps import roadway
from kitgen.scenarios.gauntlet.maps.symbols import road_symbols, start_disc
from kitgen.scenarios.gauntlet.maps.view import TownView
from kitgen.scenarios.gauntlet.reveals import QUARTERS, Entry, Finding
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.town.geometry import (
    CELL,
    OPPOSITE,
    SIDES,
    Area,
    Spot,
    around,
    bounds,
)
from kitgen.scenarios.gauntlet.town.model import Intersection, Town, TownBlock
from kitgen.wording import Wording

PHONE_SIZE = (186.0, 186.0)
SIZES = {
    (2, 3): (268.0, 218.0),
    (2, 2): (268.0, 328.0),
    (1, 2): (540.0, 328.0),
    (1, 1): (540.0, 660.0),
}
"""By the entries across and down a sheet."""
_SMALLEST_SCALE, _LARGEST_SCALE = 14, 24
_PLATE, _CAPTION = (60, 36), (82, 22)
"""The room that each takes."""
_WEIGHT = 2.2
_ROOF = Art(
    [
        Rect(-25, -13.5, 53, 30, "#d3d0c6"),
        Rect(-26.5, -15, 53, 30, FLOORS["house"], WALL, 1.1),
    ]
)
_CAPTION_QUARTERS = {
    "north": (1, -1),
    "east": (1, 1),
    "south": (-1, 1),
    "west": (-1, -1),
}


class _Backdrop(Struct, frozen=True):
    """All of an entry that no roll changes."""

    view: TownView
    scenery: Art
    middle: Area
    """The intersection with its sidewalks, in points."""
    plates: list[tuple[int, Point]]
    """A block's number, and the middle of a plate for it."""


def _room(size: Point) -> Point:
    """What a quarter needs. The phone has no captions."""
    return _PLATE if size == PHONE_SIZE else (_CAPTION[0], _CAPTION[1] + _PLATE[1])


def _roads(town: Town, corner: Intersection) -> Area:
    return around(
        [corner.area, *(town.sections[at].area for at in corner.sections)]
    ).grown(CELL)


def _scale(town: Town, corners: Sequence[Intersection], size: Point) -> float:
    """The largest that shows all their rolled roads, and leaves every quarter its room."""
    limits: list[float] = [_LARGEST_SCALE]
    for corner in corners:
        middle, roads = corner.area.grown(CELL), _roads(town, corner)
        for axis, (length, room) in enumerate(zip(size, _room(size), strict=True)):
            (start, end), (near, far) = roads[axis::2], middle[axis::2]
            limits += [length / (end - start), (length - 2 * room) / (far - near)]
            limits.append((length - room) / max(far - start, end - near))
    return min(limits)


def sheet_grid(town: Town) -> tuple[int, int]:
    """How many entries go across and down a sheet. Longer roads need more room."""
    roomy = (
        grid
        for grid, size in SIZES.items()
        if _scale(town, town.intersections, size) >= _SMALLEST_SCALE
    )
    return next(roomy, (1, 1))


def _plate_sides(corner: Intersection, block: TownBlock) -> Sequence[Spot]:
    """The block's diagonals from the intersection, or the middle of a T-junction's side that it fills."""
    middle, tips = corner.area.center, corner.area.grown(CELL).corners
    beside = (
        tip
        for tip in tips
        if any(part.overlaps(bounds([middle, tip])) for part in block.land)
    )
    quarters = [
        list(QUARTERS)[(x > middle[0]) + 2 * (y > middle[1])] for x, y in beside
    ]
    east, south = (sum(steps) // 2 for steps in zip(*quarters, strict=True))
    is_closed = (east, south) in SIDES and SIDES[east, south] not in corner.sides
    return [(east, south)] if len(quarters) == 2 and is_closed else quarters


def _beside(middle: Area, steps: Spot, size: Point, gap: float) -> Point:
    """The middle of a label that lies that way from the intersection, and `gap` farther north or south."""
    (x, y), (east, south) = middle.center, steps
    return x + east * (middle.width + size[0]) / 2, y + south * (
        (middle.height + size[1]) / 2 + gap
    )


def _backdrop(town: Town, corner: Intersection, scale: float, size: Point) -> _Backdrop:
    (left, top, right, bottom), (across, down) = (
        corner.area.grown(CELL),
        (side / scale for side in _room(size)),
    )
    quarters = Area(left - across, top - down, right + across, bottom + down)
    view = TownView.fitting(around([_roads(town, corner), quarters]), *size, scale)
    middle, window = view.area(corner.area.grown(CELL)), view.seen(*size)
    arms = [
        town.reach(corner, arm, window.width + window.height) for arm in corner.arms
    ]
    streets = roadway.pavement([corner.area, *arms], _WEIGHT)
    for section in (town.sections[at] for at in corner.sections):
        streets += [
            *roadway.street_grid(section.area, _WEIGHT),
            roadway.road_markings(section, _WEIGHT),
        ]
    for area, side in zip(arms, corner.sides, strict=True):
        streets.append(roadway.kerbs(area, (side, OPPOSITE[side]), _WEIGHT))
    streets.append(roadway.kerbs(corner.area, corner.sides, _WEIGHT))
    # The caption of a road to the east or west lies along it, and the plate there stands behind it.
    level = [
        arm.side
        for arm in corner.arms
        if arm.section is not None and arm.side in ("east", "west")
    ]
    behind = {_CAPTION_QUARTERS[side] for side in level if size != PHONE_SIZE}
    plates = [
        (
            block.number,
            _beside(
                middle,
                (east, south),
                _PLATE,
                _CAPTION[1] * ((east or south, south) in behind),
            ),
        )
        for block in town.blocks
        if block.number in corner.blocks
        for east, south in _plate_sides(corner, block)
    ]
    roofs, frame = (
        [place([_ROOF], *spot) for _, spot in plates],
        Rect(0, 0, *size, None, INK, 0.9),
    )
    scenery = Art([Rect(0, 0, *size, VERGE), view.show(streets, window), *roofs, frame])
    return _Backdrop(view, scenery, middle, plates)


@lru_cache(maxsize=4)  # Drawing the streets was a quarter of a pack's time.
def _backdrops(town: Town, size: Point) -> dict[Spot, _Backdrop]:
    """By the intersection's middle. On paper all have one scale; on the phone each is as large as fits."""
    common = 0 if size == PHONE_SIZE else _scale(town, town.intersections, size)
    return {
        corner.area.center: _backdrop(
            town, corner, common or _scale(town, [corner], size), size
        )
        for corner in town.intersections
    }


def _plate(x: float, y: float, finding: Finding) -> Iterator[Shape]:
    if not finding.gang:
        yield Text(
            x,
            y + 3,
            Wording("gauntlet").phrase("findings", finding.result),
            8,
            anchor="middle",
        )
        return
    yield Text(x, y - 3.5, f"GANG {finding.gang}", 9.5, "display", anchor="middle")
    for at, number in enumerate(finding.starts):
        yield from start_disc(
            (x + 14 * at - 7 * (len(finding.starts) - 1), y + 6), number, 6
        )


def corner_picture(
    town: Town,
    entry: Entry,
    roads: Sequence[Road],
    size: Point,
    captions: Mapping[str, tuple[str, str]],
) -> Figure:
    """`captions` has two lines for the road on each side."""
    assert entry.intersection
    backdrop = _backdrops(town, size)[entry.intersection.area.center]
    shapes: list[Shape] = [backdrop.scenery]
    if size != PHONE_SIZE:
        shapes += [
            Rect(0, 0, 25, 21, INK),
            Text(12.5, 15, str(entry.label), 12, "display", WHITE, "middle"),
        ]
    for side, (title, detail) in captions.items():
        gap = _PLATE[1] if side in ("north", "south") else 0
        x, y = _beside(backdrop.middle, _CAPTION_QUARTERS[side], _CAPTION, gap)
        shapes += [
            Text(x, y - 1, title, 9.5, "bold", INK, "middle"),
            Text(x, y + 8, detail, 8, anchor="middle"),
        ]
    shapes += [
        symbol
        for _, at in entry.roads
        for symbol in road_symbols(roads[at], backdrop.view)
    ]
    findings = {finding.block: finding for finding in entry.findings}
    shapes += [
        shape
        for block, spot in backdrop.plates
        for shape in _plate(*spot, findings[block])
    ]
    return Figure(*size, shapes)
