"""The town at true scale. Nothing on it depends on the seed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kitgen.art import grounds, streets
from kitgen.drawing.colors import VERGE
from kitgen.drawing.shapes import Art, Rect, Shape
from kitgen.printing.items import TableMap
from kitgen.printing.paper import PAPERS
from kitgen.printing.tiles import tiles
from kitgen.scenarios.gauntlet.maps import roadway
from kitgen.scenarios.gauntlet.maps.labels import Labels
from kitgen.scenarios.gauntlet.maps.scenery import Layers, add_block, bundled
from kitgen.scenarios.gauntlet.maps.symbols import road_symbols
from kitgen.scenarios.gauntlet.maps.view import TRUE_SCALE, panels
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.town.geometry import Area, bounds
from kitgen.scenarios.gauntlet.town.model import LineKind, Town

_PAINTERS = {"rail": streets.railway, "creek": streets.creek, "fence": streets.fence}


def scenic_lines(town: Town, kind: LineKind, window: Area) -> list[Shape]:
    """Draw the railways, creeks or fences that reach into a window on the town."""
    paint = _PAINTERS[kind]
    return [
        bundled(paint(TRUE_SCALE.points(line.points)), bounds(line.points), 0.5)
        for line in town.lines
        if line.kind == kind and bounds(line.points).grown(0.5).overlaps(window)
    ]


def _weeds(land: Area) -> Shape:
    count = min(30, int(land.width * land.height / 3))
    return bundled([grounds.tufts(TRUE_SCALE.region(land), count)], land, 0)


def add_scenery(town: Town, window: Area, layers: Layers) -> None:
    """Draw all that reaches into a window, but for the grid and street names."""
    blocks = [block for block in town.blocks if block.area.overlaps(window)]
    paved = [area for area in town.pavement if area.overlaps(window)]
    sections = [part for part in town.sections if part.area.overlaps(window)]
    layers.under.append(Rect(*TRUE_SCALE.region(window), VERGE))
    for block in blocks:
        layers.under += map(_weeds, block.land)
    layers.under += [*scenic_lines(town, "creek", window), *roadway.pavement(paved)]
    layers.under += [
        bundled(streets.wear(TRUE_SCALE.region(area)), area, 0) for area in paved
    ]
    layers.over += roadway.town_kerbs(town, window)
    layers.over += [
        bundled([roadway.road_markings(part)], part.area, 0.5) for part in sections
    ]
    for corner in town.intersections:
        if corner.area.overlaps(window):
            inner = corner.area.grown(-0.4)
            layers.over += streets.manhole(
                *TRUE_SCALE.point((inner.right, inner.bottom))
            )
    layers.over += [
        *scenic_lines(town, "rail", window),
        *scenic_lines(town, "fence", window),
    ]
    for block in blocks:
        add_block(block, town, layers)


def _street_names(town: Town, labels: Labels) -> Iterator[Shape]:
    yield from roadway.gates(town, TRUE_SCALE, labels, 16)
    for stretch in town.stretches:
        yield from roadway.write_along(
            stretch, stretch.street, 15, 0.27, TRUE_SCALE, labels
        )
    for corner in town.intersections:
        room = TRUE_SCALE.area(corner.area)
        yield from labels.write_in(room, corner.name, (11, 8, 6.5), room.holds)


def _seams(frame: Area) -> tuple[list[float], list[float]]:
    """List where the map's sheets meet: the distances across, and those down."""
    blank = TableMap("", frame.width, frame.height, [])
    sheets = tiles(blank, PAPERS["letter"], 1)
    lefts = {sheet.area[0] for sheet in sheets}
    tops = {sheet.area[1] for sheet in sheets}
    return sorted(lefts), sorted(tops)


def town_map(town: Town) -> TableMap:
    """Draw the whole town as the map that is played on."""
    frame = TRUE_SCALE.area(town.area)
    layers = Layers(Labels(frame, _seams(frame)), lettered=True)
    add_scenery(town, town.area, layers)
    lines = [Art(roadway.street_grid(panel)) for panel in panels(town.area)]
    shapes = [
        *layers.under,
        *lines,
        *layers.over,
        *layers.words,
        *_street_names(town, layers.labels),
    ]
    return TableMap("town map", frame.width, frame.height, shapes)


@lru_cache(maxsize=2)  # A replay shows a window on it for every turn.
def _drawn(town: Town) -> Sequence[Shape]:
    return town_map(town).shapes


def ground_with_rubble(town: Town, roads: Sequence[Road]) -> list[Shape]:
    """Draw the town's map for a replay, with the rubble of these roads on it."""
    shapes = list(_drawn(town))
    for road in roads:
        if road.hazard == "blocked":
            shapes += road_symbols(road, TRUE_SCALE)
    return shapes
