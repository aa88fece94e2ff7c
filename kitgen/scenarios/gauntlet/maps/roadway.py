"""Draws streets at true scale, and the arrows at a town's gates."""

from collections.abc import Sequence

from kitgen.art import streets
from kitgen.art.map_marks import grid
from kitgen.drawing.colors import GREEN, GREY, INK, RED, Color, mix
from kitgen.drawing.shapes import INCH, Lines, Path, Point, Rect, Shape, place
from kitgen.scenarios.gauntlet.maps.labels import Labels
from kitgen.scenarios.gauntlet.maps.view import TRUE_SCALE, TURNS, TownView
from kitgen.scenarios.gauntlet.town.geometry import CELL, STEPS, Area, Side, stepped
from kitgen.scenarios.gauntlet.town.model import Stretch, Town, TownSection
from kitgen.scenarios.gauntlet.town.outlines import walls

_CHEVRON = ((-0.5, -0.8), (0, -0.8), (0.5, 0), (0, 0.8), (-0.5, 0.8), (0, 0))
_SHARES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)
_NAME_COLOR = "#6c7480"
_FINE_LINE = 0.35


def pavement(areas: Sequence[Area], weight: float = 1) -> list[Shape]:
    """Draw tarmac between sidewalks.

    `weight` thickens the lines of a picture that will be shrunk.
    """
    walks = [TRUE_SCALE.region(area.grown(CELL)) for area in areas]
    shapes: list[Shape] = [Rect(*walk, None, "#bdb8ac", 1.2 * weight) for walk in walks]
    shapes += [Rect(*walk, streets.PAVING) for walk in walks]
    return shapes + [Rect(*TRUE_SCALE.region(area), streets.TARMAC) for area in areas]


def kerbs(area: Area, ways_out: Sequence[Side], weight: float = 1) -> Lines:
    """Draw a kerb along each side of a piece of pavement that is no way out."""
    edges = zip(STEPS, walls(TRUE_SCALE.points(area.corners)), strict=True)
    return Lines(
        [(*start, *end) for side, (start, end) in edges if side not in ways_out],
        GREY,
        1.2 * weight,
    )


def town_kerbs(town: Town, window: Area, weight: float = 1) -> list[Shape]:
    parts = [(part.area, part.ends) for part in town.stretches]
    parts += [(corner.area, corner.sides) for corner in town.intersections]
    return [
        kerbs(area, ways_out, weight)
        for area, ways_out in parts
        if area.overlaps(window)
    ]


def _darkening(lines: Lines, weight: float) -> float:
    """Say how much ink to add. A shrunk picture needs inch lines to count by."""
    return 0.4 if weight > 1 and lines.line > _FINE_LINE else 0.07


def street_grid(area: Area, weight: float = 1) -> list[Shape]:
    """Draw the game's grid, darker than usual so that it shows on tarmac."""
    lines = (one for one in grid(TRUE_SCALE.region(area)) if isinstance(one, Lines))
    return [
        Lines(
            one.segments,
            mix(one.stroke, INK, _darkening(one, weight)),
            one.line * weight,
        )
        for one in lines
    ]


def road_markings(section: TownSection, weight: float = 1) -> Shape:
    """Draw a road's center line, and a crosswalk with streetlights at each end."""
    x, y, width, _ = TRUE_SCALE.region(section.area)
    shapes = streets.markings(
        section.length * INCH, section.breadth * INCH, section.main, weight
    )
    if section.upright:
        return place(shapes, x + width, y, 90)
    return place(shapes, x, y)


def write_along(
    stretch: Stretch,
    text: str,
    size: float,
    across: float,
    view: TownView,
    labels: Labels,
    color: Color = _NAME_COLOR,
) -> list[Shape]:
    """Write on a street, if there is room.

    `across` is the share of its breadth from the north or west kerb.
    """
    x, y, width, height = view.region(stretch.area)
    spots: list[Point]
    if stretch.upright:
        spots = [(x + width * across, y + height * share) for share in _SHARES]
    else:
        spots = [(x + width * share, y + height * across) for share in _SHARES]
    room = stretch.length * view.scale * 0.92
    return labels.write_line(spots, text.upper(), size, color, stretch.upright, room)


def gates(town: Town, view: TownView, labels: Labels, size: float) -> list[Shape]:
    """Draw the arrows in and out at the map's edge, each with its word in that size."""
    shapes: list[Shape] = []
    reach = view.scale / 2
    for gate, way, word, color in (
        (town.entry, -1, "start", GREEN),
        (town.exit, 1, "way out", RED),
    ):
        road = gate.stretch
        x, y = view.point(stepped(road.area.center, gate.edge, road.length / 2 - 0.35))
        if not labels.frame.has((x, y)):
            continue
        outline = [(along * way * reach, across * reach) for along, across in _CHEVRON]
        labels.reserve(Area(x, y, x, y).grown(reach / 2))
        shapes.append(place([Path(outline, color)], x, y, TURNS[gate.edge]))
        shapes += write_along(road, word, size, 0.75, view, labels, color)
    return shapes
