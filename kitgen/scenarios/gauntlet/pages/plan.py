"""A town in, small plans of it out: one block, or a page's worth of streets with their names."""

from functools import lru_cache, partial
from math import ceil

from kitgen.art import buildings, grounds
from kitgen.art.streets import TARMAC
from kitgen.drawing.bounds import bounds
from kitgen.drawing.colors import GREY, INK, VERGE
from kitgen.drawing.shapes import Art, Box, Lines, Point, Rect, Shape, Text, circle
from kitgen.scenarios.gauntlet.pages.labels import Labels, near
from kitgen.scenarios.gauntlet.pages.scenery import block_number, written_in
from kitgen.scenarios.gauntlet.pages.town_map import along, draw_lines, gate_arrows
from kitgen.scenarios.gauntlet.pages.view import TRUE_SCALE, View
from kitgen.scenarios.gauntlet.town.geometry import Area, ahead, column_name, surrounds
from kitgen.scenarios.gauntlet.town.model import DOOR_WIDTH, Town, TownBlock

_ARROW = 0.55
EDGE = 14
"""Room beside a plan for its grid marks."""


@lru_cache(maxsize=1024)
def block_plan(block: TownBlock) -> Art:
    """At true scale, with lines heavy enough to be shrunk."""
    land = [TRUE_SCALE.box(part) for part in block.land]
    shapes: list[Shape] = [Rect(*box, None, GREY, 4) for box in land]
    shapes += [Rect(*box, VERGE) for box in land]
    shapes += [
        grounds.surface(g.kind, TRUE_SCALE.box(g.area), 1.6) for g in block.grounds if g.kind != "sign"
    ]
    for building in block.buildings:
        gaps = (
            ahead(door.at, door.faces, (-0.07, 0.07), (-DOOR_WIDTH / 2, DOOR_WIDTH / 2))
            for door in building.doors
        )
        doors = [TRUE_SCALE.box(gap) for gap in gaps]
        shapes += buildings.footprint(TRUE_SCALE.points(building.outline), building.kind, doors)
    shapes += [circle(*TRUE_SCALE.point(tree), 22, "#d3e3bb", grounds.LEAF, 1.5) for tree in block.trees]
    return Art(shapes)


@lru_cache(maxsize=64)
def town_plan(town: Town, window: Area) -> Art:
    shapes: list[Shape] = [Rect(*TRUE_SCALE.box(window), TARMAC)]
    shapes += [block_plan(block) for block in town.blocks if block.area.overlaps(window)]
    shapes += draw_lines(town.lines, "creek")
    # Bridges over the creeks, drawn just inside the kerbs.
    roads = (area.grown(-0.03) for area in town.pavement if area.overlaps(window))
    shapes += [Rect(*TRUE_SCALE.box(area), TARMAC) for area in roads]
    return Art([*shapes, *draw_lines(town.lines, "rail")])


def _inches(start: float, end: float, view: View) -> list[tuple[int, float]]:
    """The inches of a span that have room for a mark, each with its middle in points."""
    parts = (
        (inch, max(inch, start), min(inch + 1, end))
        for inch in range(int(start), ceil(end), ceil(11 / view.scale))
    )
    return [
        (inch, (low + high) / 2 * view.scale)
        for inch, low, high in parts
        if (high - low) * view.scale >= min(7.5, view.scale)
    ]


def column_marks(area: Area, view: View, baseline: float) -> list[Shape]:
    columns = _inches(area.left, area.right, view)
    return [Text(view.x + x, baseline, column_name(inch), 7, "bold", GREY, "middle") for inch, x in columns]


def row_marks(area: Area, view: View, right: float) -> list[Shape]:
    rows = _inches(area.top, area.bottom, view)
    return [Text(right, view.y + y + 2.5, str(inch + 1), 7, "bold", GREY, "end") for inch, y in rows]


def light_dots(lights: list[Point]) -> Lines:
    return Lines([(x - 1.2, y, x + 1.2, y) for x, y in lights], INK, 2.4)


def plan_view(window: Area, box: Box) -> View:
    x, y, width, height = box
    return View.fitting(window, (x + EDGE, y + EDGE, width - 2 * EDGE, height - EDGE), most=36)


@lru_cache(maxsize=64)
def framed_plan(town: Town, window: Area, view: View) -> Art:
    """The plan with its streetlights, gates and grid marks, but no names."""
    frame = view.area(window)
    lights = view.points(
        spot for section in town.sections for spot in section.area.corners if window.has(spot)
    )
    arrows = gate_arrows(town, view, view.scale * _ARROW)
    return Art(
        [
            view.show([town_plan(town, window)], window),
            light_dots(lights),
            *(arrow for arrow, gate, *_ in arrows if window.overlaps(gate.stretch.area)),
            Rect(*view.box(window), None, INK, 0.8),
            *column_marks(window, view, frame.top - 3),
            *row_marks(window, view, frame.left - 3),
        ]
    )


def block_numbers(town: Town, window: Area, view: View, labels: Labels) -> list[Shape]:
    shapes: list[Shape] = []
    for block in town.blocks:
        if window.has(block.at) and (spot := labels.find(near(view.point(block.at), 5, 5), 16, 16)):
            shapes += block_number(spot, block.number, 7.5)
    return shapes


@lru_cache(maxsize=64)
def street_map(town: Town, window: Area, box: Box) -> Art:
    view = plan_view(window, box)
    labels = Labels(view.area(window))
    shapes = [framed_plan(town, window, view), *block_numbers(town, window, view, labels)]
    for arrow, gate, word, color in gate_arrows(town, view, view.scale * _ARROW):
        labels.reserve(Area(*bounds(arrow)))
        spots = along(gate.stretch, view, 0.78, (0.5, 0.62, 0.38, 0.3, 0.7))
        shapes += labels.write(spots, word, 7, "display", color, gate.stretch.upright)
    for stretch in (stretch for stretch in town.stretches if window.overlaps(stretch.area)):
        spots = [
            spot for across in (0.5, 0.28, 0.17) for spot in along(stretch, view, across, (0.5, 0.35, 0.65))
        ]
        shapes += labels.write(
            spots,
            stretch.street.upper(),
            7.5,
            "display",
            GREY,
            stretch.upright,
            max(20, stretch.length * view.scale),
        )
    for building in (b for block in town.blocks if block.area.overlaps(window) for b in block.buildings):
        indoors = partial(surrounds, view.points(building.outline))
        shapes += written_in(building.name, view.area(building.area), indoors, labels, (6,))
    return Art(shapes)
