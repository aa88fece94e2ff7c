"""Draws small plans of a town: the players' own, the phone's, and the referee's."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import dist

from msgspec import Struct

from kitgen.art import grounds
from kitgen.art.buildings import FLOORS
from kitgen.drawing.colors import INK, RED, VERGE, WHITE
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
from kitgen.scenarios.gauntlet.maps.labels import Labels, near
from kitgen.scenarios.gauntlet.maps.symbols import block_disc, road_symbols
from kitgen.scenarios.gauntlet.maps.town_map import scenic_lines
from kitgen.scenarios.gauntlet.maps.view import TRUE_SCALE, TownView
from kitgen.scenarios.gauntlet.roads import Road
from kitgen.scenarios.gauntlet.town.geometry import Area, Spot
from kitgen.scenarios.gauntlet.town.model import Town, TownBlock

_OPEN_SIZE = (360, 480)
_WHOLE_SIZE = (426, 640)
_WALL = "#77726a"
_NUMBER_BOX = Art([Rect(-11, -7.5, 22, 15, WHITE, INK, 0.7, 1.5)])
_LETTER_BOX = Art([Rect(-15.5, -7.5, 31, 15, WHITE, INK, 0.7, 7.5)])


def _block_ground(block: TownBlock) -> list[Shape]:
    shapes: list[Shape] = []
    for lot in block.grounds:
        if lot.kind != "sign":
            shapes.append(grounds.surface(lot.kind, TRUE_SCALE.region(lot.area), 1.6))
    for building in block.buildings:
        outline = TRUE_SCALE.points(building.outline)
        shapes.append(Path(outline, FLOORS[building.kind], _WALL, 3.6))
    for tree in block.trees:
        shapes.append(circle(*TRUE_SCALE.point(tree), 22, "#d3e3bb", grounds.LEAF, 1.5))
    return shapes


def _ground(town: Town, window: Area) -> list[Shape]:
    """Draw part of a town at true scale, with lines heavy enough to be shrunk."""
    paved = [area for area in town.pavement if area.overlaps(window)]
    shapes = [
        Rect(*TRUE_SCALE.region(window), VERGE),
        *scenic_lines(town, "creek", window),
        *roadway.pavement(paved, 2),
    ]
    for block in town.blocks:
        if block.area.overlaps(window):
            shapes += _block_ground(block)
    shapes += roadway.town_kerbs(town, window, 2.5)
    return shapes + scenic_lines(town, "rail", window)


@lru_cache(maxsize=1024)  # The phone has a plan for every block.
def bare_plan(town: Town, window: Area, size: Point) -> tuple[TownView, Art]:
    """Draw a window on the town with no words, as large as a size allows."""
    scale = TownView.fitting(window, *size, most=30).scale
    view = TownView(scale, -window.left * scale, -window.top * scale)
    border = Rect(*view.region(window), None, INK, 0.8)
    return view, Art([view.show(_ground(town, window), window), border])


def _street_names(
    town: Town, window: Area, view: TownView, labels: Labels
) -> list[Shape]:
    shapes: list[Shape] = []
    gates = town.entry.stretch, town.exit.stretch
    for stretch in town.stretches:
        if window.has(stretch.area.center):
            across = 0.27 if stretch in gates else 0.5
            shapes += roadway.write_along(
                stretch, stretch.street, 8, across, view, labels
            )
    return shapes


class _Form(Struct, frozen=True):
    """A plan with a box to write in at each intersection and block."""

    view: TownView
    plan: Art
    corners: dict[int, Point]
    """The middle of each intersection's box, by its index."""
    blocks: dict[int, Point]
    """The middle of each block's box, by its number."""


def _spot_in_block(block: TownBlock, view: TownView, labels: Labels) -> Point:
    """Find room for a block's box, off the streets if its land allows."""
    land = [view.area(part) for part in block.land]

    def is_on_land(area: Area) -> bool:
        return any(part.holds(area) for part in land)

    wanted = view.point(block.at)
    found = labels.find(near(wanted, 5, 4), 32, 16, is_on_land)
    return found or labels.settle(wanted, 32, 16, 4)


@lru_cache(maxsize=64)  # A large town has a few dozen panels.
def _form(town: Town, window: Area, size: Point) -> _Form:
    view, plan = bare_plan(town, window, size)
    labels = Labels(view.area(window))
    shapes: list[Shape] = [plan, *roadway.gates(town, view, labels, 7)]
    corners = {}
    for index, corner in enumerate(town.intersections):
        if window.has(corner.area.center):
            corners[index] = labels.settle(view.point(corner.area.center), 23, 16, 6)
            shapes.append(place([_NUMBER_BOX], *corners[index]))
    blocks = {}
    for block in town.blocks:
        if window.has(block.at):
            x, y = _spot_in_block(block, view, labels)
            shapes.append(place([_LETTER_BOX], x, y))
            shapes += block_disc((x - 8, y), block.number, 7.5)
            blocks[block.number] = x + 7, y
    if size == _OPEN_SIZE:
        shapes += _street_names(town, window, view, labels)
    return _Form(view, Art(shapes), corners, blocks)


def open_plan(town: Town, window: Area) -> Figure:
    """Draw the plan on which players write each entry's number and gang's letter."""
    form = _form(town, window, _OPEN_SIZE)
    _, _, width, height = form.view.region(window)
    return Figure(width, height, [form.plan])


def whole_plan(
    town: Town,
    window: Area,
    roads: Sequence[Road],
    numbers: Mapping[int, int],
    letters: Mapping[int, str],
) -> Figure:
    """Draw a plan with every piece, each entry's number and each gang's letter."""
    form = _form(town, window, _WHOLE_SIZE)
    pieces: list[Shape] = []
    for section, road in zip(town.sections, roads, strict=True):
        if section.area.overlaps(window):
            pieces += road_symbols(road, form.view)
    region = form.view.region(window)
    shapes: list[Shape] = [form.plan, Group(pieces, clip=region)]
    for corner, (x, y) in form.corners.items():
        shapes.append(Text(x, y + 3, str(numbers[corner]), 8, "bold", anchor="middle"))
    for block, (x, y) in form.blocks.items():
        shapes.append(Text(x, y + 3, letters[block], 8, "bold", RED, "middle"))
    return Figure(*region[2:], shapes)


class MapButton(Struct, frozen=True):
    """A button on a phone's plan. A block's has its number, and is round and white."""

    target: str
    at: Spot
    block: int | None = None


def _button(button: MapButton, x: float, y: float, page: str) -> list[Shape]:
    link = Link(x - TAP / 2, y - TAP / 2, TAP, TAP, button.target)
    if button.block is None:
        return [
            link,
            Rect(x - 11.5, y - 9, 23, 18, INK, INK, 0.7, 3),
            Text(x, y + 2.6, page, 7.5, "bold", WHITE, "middle"),
        ]
    return [
        link,
        Rect(x - 10.5, y - 10, 21, 20, WHITE, INK, 0.7, 11),
        Text(x, y - 0.5, str(button.block), 8.5, "display", anchor="middle"),
        Text(x, y + 6.2, page, 6, anchor="middle"),
    ]


def phone_plan(
    town: Town, window: Area, size: Point, buttons: Sequence[MapButton], links: Links
) -> Figure:
    """Draw a window on the town, with those of the buttons that lie in it."""
    view, plan = bare_plan(town, window, size)
    labels = Labels(view.area(window))
    shapes: list[Shape] = [plan]
    shown = [button for button in buttons if window.has(button.at)]
    # From the edge inward, since those at the edge have the least room to give way.
    for button in sorted(shown, key=lambda each: -dist(each.at, window.center)):
        x, y = labels.settle(view.point(button.at), TAP, TAP, 7)
        shapes += _button(button, x, y, links.page_label(button.target))
    shapes += roadway.gates(town, view, labels, 0)
    shapes += _street_names(town, window, view, labels)
    _, _, width, height = view.region(window)
    return Figure(width, height, shapes)
