"""A block's grounds, buildings, names and numbered places at true scale."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.art import buildings, grounds
from kitgen.art.furniture import furnish
from kitgen.art.map_marks import north_arrow
from kitgen.drawing.bounds import bounds
from kitgen.drawing.colors import GREY, INK, WHITE
from kitgen.drawing.shapes import (
    INCH,
    Art,
    Group,
    Rect,
    Region,
    Shape,
    Text,
    circle,
    place,
)
from kitgen.layout import theme
from kitgen.layout.box import drawn
from kitgen.layout.containers import Row, Share, Stack
from kitgen.layout.elements import logo
from kitgen.layout.text import Paragraph
from kitgen.scenarios.gauntlet.maps.labels import Labels
from kitgen.scenarios.gauntlet.maps.symbols import start_disc
from kitgen.scenarios.gauntlet.maps.view import TRUE_SCALE, TURNS
from kitgen.scenarios.gauntlet.town.geometry import CELL, Area, ahead
from kitgen.scenarios.gauntlet.town.model import (
    Building,
    Door,
    OpenGround,
    Town,
    TownBlock,
)
from kitgen.scenarios.gauntlet.town.outlines import reaches_into, surrounds
from kitgen.scenarios.gauntlet.town.places import starting_places

_NAME_SIZES = (9.5, 8, 6.5)


class Layers(Struct):
    """A map's shapes: those under its grid, those over it, and its words."""

    labels: Labels
    lettered: bool
    """Names and numbers are written only if this is set."""
    under: list[Shape] = []
    over: list[Shape] = []
    words: list[Shape] = []


def bundled(shapes: list[Shape], area: Area, reach: float = CELL) -> Shape:
    """Group shapes that stay near an area, so that a sheet can skip them at once."""
    return Group([Art(shapes)], clip=TRUE_SCALE.region(area.grown(reach)))


def _openings(doors: Sequence[Door]) -> list[buildings.Opening]:
    return [(*TRUE_SCALE.point(door.at), TURNS[door.faces]) for door in doors]


def _add_building(building: Building, layers: Layers) -> None:
    extent = building.area
    outline = TRUE_SCALE.points(building.outline)
    room = TRUE_SCALE.area(extent)
    for door in (*building.doors, *building.breaches):
        doorway = ahead(door.at, door.faces, (-CELL, 0), (-CELL, CELL))
        layers.labels.reserve(TRUE_SCALE.area(doorway))
    inside = room.grown(-2)
    is_rectangle = outline == list(room.corners)

    def indoors(area: Area) -> bool:
        return inside.holds(area) and (
            is_rectangle or surrounds(outline, area.grown(2))
        )

    def is_free(region: Region) -> bool:
        x, y, width, height = region
        area = Area(x, y, x + width, y + height)
        return layers.labels.is_clear(area) and indoors(area)

    if layers.lettered:
        name = building.name.upper()
        layers.words += layers.labels.write_in(
            room, name, _NAME_SIZES, indoors, buildings.WALL
        )
    layers.under.append(bundled(buildings.floor(outline, building.kind), extent))
    furniture = furnish(building.kind, TRUE_SCALE.region(extent), is_free)
    walls = buildings.walls(
        outline, building.kind, _openings(building.doors), _openings(building.breaches)
    )
    layers.over.append(bundled(furniture + walls, extent))


def _add_sign(town: Town, room: Area, layers: Layers) -> None:
    """Write the town's name and key on a signboard, if there is room."""
    note = (
        f'{town.credit} 1" is 15 feet. Bikers start at the small circles. '
        "Roads run between streetlights."
    )
    title = Row(
        [logo(theme.BADGE), Share(Paragraph(town.name, theme.HEADLINE))], theme.NORMAL
    )
    words = drawn(
        Stack([title, Paragraph(note.strip(), theme.PROSE)]), max(60, room.width - 54)
    )
    if words.height < room.height - 8 and layers.labels.find(
        [room.center], room.width, room.height
    ):
        layers.words += [
            Rect(room.left, room.top, room.width, room.height, WHITE, INK, 2, 6),
            place(words.shapes, room.left + 12, room.center[1] - words.height / 2),
            *north_arrow(room.right - 21, room.center[1], 22),
        ]


def _add_ground(
    ground: OpenGround, block: TownBlock, town: Town, layers: Layers
) -> None:
    region = TRUE_SCALE.region(ground.area)
    room = TRUE_SCALE.area(ground.area)
    layers.under.append(grounds.surface(ground.kind, region))
    outlines = [
        TRUE_SCALE.points(one.outline)
        for one in block.buildings
        if one.area.overlaps(ground.area)
    ]
    is_built_on = any(reaches_into(outline, room) for outline in outlines)
    holds_another = any(
        other is not ground and ground.area.holds(other.area) for other in block.grounds
    )
    details = bundled(grounds.details(ground.kind, region), ground.area)
    # Over the grid, the details would show through whatever stands on the ground.
    if is_built_on or holds_another:
        layers.under.append(details)
    else:
        layers.over.append(details)
    if not layers.lettered:
        return
    if ground.kind == "sign" and min(room.width, room.height) >= 1.5 * INCH:
        _add_sign(town, room, layers)

    def in_the_open(area: Area) -> bool:
        return room.holds(area.grown(1)) and not any(
            reaches_into(outline, area) for outline in outlines
        )

    for name in layers.labels.write_in(
        room, ground.name, _NAME_SIZES, in_the_open, GREY
    ):
        left, top, right, bottom = bounds(name)
        backing = Rect(
            left - 1, top, right - left + 2, bottom - top, grounds.SURFACES[ground.kind]
        )
        layers.words += [backing, name]


def _add_numbers(block: TownBlock, town: Town, layers: Layers) -> None:
    """Number a block and its starting places."""
    for start, number in starting_places(town)[block.number].numbers.items():
        spot = layers.labels.settle(TRUE_SCALE.point(start.at), 15, 15, 4)
        layers.words += start_disc(spot, number, 7.5)
    x, y = layers.labels.settle(TRUE_SCALE.point(block.at), 40, 40, 17)
    size = 16 if block.number < 100 else 12
    layers.words += [
        circle(x, y, 19, WHITE, INK, 1.4),
        Text(x, y - 5, "BLOCK", 7, "display", anchor="middle"),
        Text(x, y + 10, str(block.number), size, "display", anchor="middle"),
    ]


def add_block(block: TownBlock, town: Town, layers: Layers) -> None:
    """Draw all that is in a block onto a map's layers."""
    if layers.lettered:
        _add_numbers(block, town, layers)
    for ground in block.grounds:
        _add_ground(ground, block, town, layers)
    for building in block.buildings:
        _add_building(building, layers)
    for tree in block.trees:
        crown = grounds.tree(*TRUE_SCALE.point(tree))
        layers.over.append(bundled(crown, Area(*tree, *tree), 2 * CELL))
