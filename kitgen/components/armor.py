"""The armor diagram: a tile for each side, around a picture whose nose points right."""

from collections.abc import Sequence

from kitgen.components.vehicle_counters import vehicle_figure
from kitgen.drawing.shapes import Figure
from kitgen.game.design import ArmorPoints
from kitgen.game.vehicle import Hull, Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Aligned, Frame, Grow, Row, Share, Stack, columns
from kitgen.layout.marks import Ticks, WriteIn
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph, Span

SIDES = ("front", "right", "left", "back", "top", "under")
CYCLE_SIDES = ("front", "back")
_MOST_TICKS = 150
"""Thicker armor gets lines to write on."""


def armor_tile(side: str, layers: Sequence[ArmorPoints], ticks: bool) -> Box:
    """Layers go outermost first. With none, it is a blank to fill in."""
    points = [getattr(layer, side) for layer in layers]
    total = "/".join(map(str, points))
    if not ticks:
        line = Paragraph(
            [Span(f"{side[0]} ", theme.LABEL), total], theme.CARD_TITLE, "center"
        )
        return Frame(Aligned(line), theme.TILE)
    title = Paragraph([Span(f"{side} ", theme.LABEL), total], theme.RECORD.bold)
    if not layers:
        return Frame(title, theme.TILE.filled(None), theme.PORTRAIT - theme.NORMAL)
    marks: list[Box] = [
        Ticks(each) if each <= _MOST_TICKS else WriteIn(2) for each in points if each
    ]
    if len(points) > 1 and points[0]:
        marks[0] = Row(
            [Share(marks[0]), Paragraph("metal", theme.CARD_ASIDE)], theme.HAIR
        )
    return Frame(Stack([title, *marks], theme.HAIR + 0.5), theme.TILE)


def armor_diagram(
    layers: Sequence[ArmorPoints],
    picture: Figure,
    ticks: bool = True,
    sides: Sequence[str] = SIDES,
    long: bool = False,
) -> Box:
    """Without `ticks`, it only states the points. A `long` picture, such as a boat's, gets more room."""
    tiles = {side: armor_tile(side, layers, ticks) for side in sides}
    image = Grow(
        Picture(
            picture,
            theme.PORTRAIT if ticks else theme.PORTRAIT - theme.NORMAL,
            enlarges=True,
        )
    )
    middle = Stack([tiles.get("left"), image, tiles.get("right")], theme.HAIR)
    parts: list[Box] = [tiles["back"], middle, tiles["front"]]
    if "top" in tiles:
        parts.append(Stack([Grow(tiles["top"]), Grow(tiles["under"])], theme.TIGHT))
    return columns(
        parts,
        (1, 3.6 if long else 1.5 if ticks else 1.9, 1, 1)[: len(parts)],
        theme.TIGHT,
    )


def layers_of(hull: Hull) -> list[ArmorPoints]:
    return [points for _, points in hull.armor_layers]


def vehicle_armor(vehicle: Vehicle | None, paint: str, ticks: bool = True) -> Box:
    """A vehicle's own diagram, without its sidecar's. With no vehicle, that of a blank form."""
    sides = CYCLE_SIDES if vehicle and vehicle.is_cycle else SIDES
    return armor_diagram(
        layers_of(vehicle) if vehicle else [],
        vehicle_figure(vehicle, paint),
        ticks,
        sides,
    )
