"""Small plans of a town: the index, the phone's maps, and the whole town with everything on it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import dist

from kitgen.art import grounds
from kitgen.art.buildings import FLOORS
from kitgen.drawing.colors import INK, VERGE, WHITE
from kitgen.drawing.shapes import (
    Art,
    Figure,
    Group,
    Link,
    Path,
    Point,
    Rect,
    Shape,
    Text,
    circle,
    place,
)
from kitgen.printing.phone import TAP, Links
from kitgen.scenarios.gauntlet.maps import roadway
from kitgen.scenarios.gauntlet.maps.labels import Labels
from kitgen.scenarios.gauntlet.maps.symbols import block_disc, road_symbols
from kitgen.scenarios.gauntlet.maps.town_map import scenic_lines
from kitgen.scenarios.gauntlet.maps.view import TRUE_SCALE, TownView
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.town.geometry import Area, Spot
from kitgen.scenarios.gauntlet.town.model import Town

_INDEX_SIZE, _PHONE_SIZE, _WHOLE_SIZE = (360, 480), (186, 248), (426, 640)
_WALL = "#77726a"
_ENTRY_TAB = Art(
    [
        Rect(-16, -7.5, 32, 15, INK, INK, 0.6, 2.5),
        Rect(4.5, -4.5, 9, 9, WHITE, INK, 0.4),
    ]
)


def _ground(town: Town, window: Area) -> list[Shape]:
    """At true scale, with lines heavy enough to be shrunk."""
    paved = roadway.pavement(
        [area for area in town.pavement if area.overlaps(window)], 2
    )
    shapes = [
        Rect(*TRUE_SCALE.region(window), VERGE),
        *scenic_lines(town, "creek", window),
        *paved,
    ]
    for block in (block for block in town.blocks if block.area.overlaps(window)):
        lots = (ground for ground in block.grounds if ground.kind != "sign")
        shapes += [
            grounds.surface(lot.kind, TRUE_SCALE.region(lot.area), 1.6) for lot in lots
        ]
        for building in block.buildings:
            shapes.append(
                Path(
                    TRUE_SCALE.points(building.outline),
                    FLOORS[building.kind],
                    _WALL,
                    3.6,
                )
            )
        shapes += [
            circle(*TRUE_SCALE.point(tree), 22, "#d3e3bb", grounds.LEAF, 1.5)
            for tree in block.trees
        ]
    return [
        *shapes,
        *roadway.town_kerbs(town, window, 2.5),
        *scenic_lines(town, "rail", window),
    ]


def _plan(
    town: Town, window: Area, size: Point
) -> tuple[TownView, Labels, list[Shape]]:
    scale = TownView.fitting(window, *size, most=30).scale
    view = TownView(scale, -window.left * scale, -window.top * scale)
    border = Rect(*view.region(window), None, INK, 0.8)
    return (
        view,
        Labels(view.area(window)),
        [view.show(_ground(town, window), window), border],
    )


@lru_cache(maxsize=32)  # It was half of the index's time.
def _index(
    town: Town, window: Area, size: Point
) -> tuple[TownView, Art, dict[int, Point]]:
    """All but the entries' tabs, and the middle of each by its intersection's index."""
    view, labels, shapes = _plan(town, window, size)
    corners = ((at, corner.area.center) for at, corner in enumerate(town.intersections))
    tabs = {
        at: labels.settle(view.point(spot), 33, 16, 6)
        for at, spot in corners
        if window.has(spot)
    }
    for block in (block for block in town.blocks if window.has(block.at)):
        shapes += block_disc(
            labels.settle(view.point(block.at), 16, 16, 4), block.number, 7.5
        )
    shapes += roadway.gates(town, view, labels, 7)
    for part in (
        part
        for part in town.stretches
        if size == _INDEX_SIZE and window.has(part.area.center)
    ):
        across = 0.27 if part in (town.entry.stretch, town.exit.stretch) else 0.5
        shapes += roadway.write_along(part, part.street, 7.5, across, view, labels)
    return view, Art(shapes), tabs


def index_plan(
    town: Town, window: Area, entry_labels: Sequence[int], roads: Sequence[Road] = ()
) -> Figure:
    """Each intersection has its entry's number, and a box to tick. With `roads`, it shows every piece."""
    view, plan, tabs = _index(town, window, _WHOLE_SIZE if roads else _INDEX_SIZE)
    seen = (
        road
        for part, road in zip(town.sections, roads, strict=False)
        if part.area.overlaps(window)
    )
    pieces = [shape for road in seen for shape in road_symbols(road, view)]
    shapes: list[Shape] = [plan, Group(pieces, clip=view.region(window))]
    for at, (x, y) in tabs.items():
        label, size = str(entry_labels[at]), 9.5 if entry_labels[at] < 100 else 7.5
        shapes += [
            place([_ENTRY_TAB], x, y),
            Text(x - 5.5, y + 3.3, label, size, "display", WHITE, "middle"),
        ]
    return Figure(*view.region(window)[2:], shapes)


def phone_plan(
    town: Town,
    window: Area,
    buttons: Mapping[str, tuple[Spot, int]],
    links: Links,
    blocks: bool = False,
) -> Figure:
    """`buttons` gives each target's spot and number. As on the index, entries are black and blocks round."""
    view, labels, shapes = _plan(town, window, _PHONE_SIZE)
    fill, ink, radius = (WHITE, INK, 11) if blocks else (INK, WHITE, 3)
    # From the edge inward, since those at the edge have the least room to give way.
    for target, (spot, label) in sorted(
        buttons.items(), key=lambda each: -dist(each[1][0], window.center)
    ):
        if window.has(spot):
            x, y = labels.settle(view.point(spot), TAP, TAP, 7)
            shapes += [
                Link(x - TAP / 2, y - TAP / 2, TAP, TAP, target),
                Rect(x - 10.5, y - 10, 21, 20, fill, INK, 0.7, radius),
                Text(x, y - 0.5, str(label), 8.5, "display", ink, "middle"),
                Text(x, y + 6.2, links.page_label(target), 6, "regular", ink, "middle"),
            ]
    return Figure(
        *view.region(window)[2:], [*shapes, *roadway.gates(town, view, labels, 0)]
    )
