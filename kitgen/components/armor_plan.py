"""A vehicle's armor, laid out around its picture, whose nose points to the right."""

from collections.abc import Mapping, Sequence

from kitgen.components.facts import field, figures
from kitgen.drawing.shapes import Figure
from kitgen.game.design import ArmorPoints
from kitgen.game.vehicle import Hull
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Aligned, Frame, Grow, Row, Share, Stack, columns
from kitgen.layout.marks import Ticks, WriteIn, ticks_across
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph, Span

SIDES = ("front", "right", "left", "back", "top", "under")
CYCLE_SIDES = ("front", "back")
END_WIDTH = 113.5
"""The width of a record's front or back, which fits a tire's boxes in one row."""
FLANK_WIDTH = 147.5
"""The width of a record's left or right side, which fits twenty boxes in a row."""
_PICTURE_TICKS = 3.6
"""A record's picture is at least as tall as this many of its boxes."""
_MOST_TICKS = 150
"""Thicker armor gets lines to write on."""
_BLANK_POINTS = {
    "front": 60,
    "back": 60,
    "left": 40,
    "right": 40,
    "top": 20,
    "under": 20,
}


def layers_of(hull: Hull) -> list[ArmorPoints]:
    """List a hull's layers of armor, outermost first."""
    return [points for _, points in hull.armor_layers]


def _points(side: str, layers: Sequence[ArmorPoints]) -> str:
    """Write one side's points of armor, such as "20", or "5/20" for two layers."""
    return "/".join(str(getattr(layer, side)) for layer in layers)


def armor_line(layers: Sequence[ArmorPoints], sides: Sequence[str] = SIDES) -> Box:
    """State each side's points in a line, with nothing to mark."""
    return figures({side[0]: _points(side, layers) for side in sides})


def damage_title(name: str, points: str) -> Paragraph:
    """Name a thing that takes damage, and give its points if they are known."""
    return Paragraph([Span(f"{name} ", theme.FACT_LABEL), points], theme.CARD_TITLE)


def armor_side(
    side: str, layers: Sequence[ArmorPoints], size: float, width: float = FLANK_WIDTH
) -> Box:
    """Give one side a box of this size for each point.

    With no layers, it is a blank for the player to fill in.
    """
    across = ticks_across(width, size)
    if not layers:
        boxes = Ticks(_BLANK_POINTS[side], size, across)
        return Stack([field(side), boxes], theme.HAIR)
    lines: list[Box] = [damage_title(side, _points(side, layers))]
    for depth, layer in enumerate(layers):
        points = getattr(layer, side)
        if not points:
            continue
        marks = Ticks(points, size, across) if points <= _MOST_TICKS else WriteIn(2)
        is_metal_over_plastic = len(layers) > 1 and depth == 0
        if is_metal_over_plastic:
            lines.append(Row([Share(marks), Paragraph("metal", theme.FACT_ASIDE)]))
        else:
            lines.append(marks)
    return Stack(lines, theme.HAIR)


def _end(armor: Box, corners: Sequence[Box]) -> Box:
    """Set the front or back armor between the left corner and the right."""
    on_left = max(1, len(corners) // 2)  # A lone tire goes on the left.
    parts = [*corners[:on_left], Grow(Aligned(armor)), *corners[on_left:]]
    return Stack(parts, theme.HAIR)


def armor_around(
    layers: Sequence[ArmorPoints],
    picture: Figure,
    corners: Mapping[str, Sequence[Box]],
    size: float,
    has_flanks: bool,
) -> Box:
    """Set a record's armor around its picture, leaving out the top and underbody.

    `corners` holds what sits at the front and at the back, from left to right.
    """
    middle: list[Box] = [Grow(Picture(picture, size * _PICTURE_TICKS, enlarges=True))]
    if has_flanks:
        middle.insert(0, Aligned(armor_side("left", layers, size)))
        middle.append(Aligned(armor_side("right", layers, size)))
    parts = [
        _end(armor_side("back", layers, size, END_WIDTH), corners["back"]),
        Stack(middle, theme.TIGHT),
        _end(armor_side("front", layers, size, END_WIDTH), corners["front"]),
    ]
    shares = (END_WIDTH, FLANK_WIDTH, END_WIDTH)
    return Frame(columns(parts, shares, theme.NORMAL), theme.BODYWORK)


def armor_plan(
    layers: Sequence[ArmorPoints], picture: Figure, size: float = theme.TICK
) -> Box:
    """Lay out all six sides with boxes to tick, on a card that is half a page wide."""
    sides = {side: armor_side(side, layers, size) for side in SIDES}
    image = Grow(Picture(picture, theme.THUMBNAIL, enlarges=True))
    parts = [
        Stack([sides["back"], Grow(), sides["under"]], theme.TIGHT),
        Stack([sides["left"], image, sides["right"]], theme.TIGHT),
        Stack([sides["front"], Grow(), sides["top"]], theme.TIGHT),
    ]
    return Frame(columns(parts, (2, 3, 2), theme.TIGHT), theme.NARROW_BODYWORK)


def armor_sketch(
    layers: Sequence[ArmorPoints], picture: Figure, sides: Sequence[str] = SIDES
) -> Box:
    """State each side's points around a picture, with nothing to mark."""
    stated = {
        side: Aligned(damage_title(side[0], _points(side, layers))) for side in sides
    }
    image = Grow(Picture(picture, theme.THUMBNAIL, enlarges=True))
    middle = Stack([stated.get("left"), image, stated.get("right")], 0)
    parts: list[Box] = [stated["back"], Share(middle), stated["front"]]
    if "top" in sides:
        parts.append(Stack([stated["top"], Grow(), stated["under"]], 0))
    return Frame(Row(parts, theme.TIGHT, "stretch"), theme.BODYWORK)
