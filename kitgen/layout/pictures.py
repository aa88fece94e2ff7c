"""Boxes that hold art or a map."""

from collections.abc import Callable, Sequence

from kitgen.drawing.colors import INK
from kitgen.drawing.shapes import Figure, Group, Rect, Shape, place
from kitgen.layout.box import Block, Box
from kitgen.layout.theme import ILLUSTRATION


def centered_figure(art: Shape, width: float, height: float, turn: float = 0) -> Figure:
    """Make a figure of this size from art that is drawn around the origin."""
    return Figure(width, height, [place([art], width / 2, height / 2, turn)])


def _centered(
    figure: Figure, width: float, height: float, scale: float
) -> tuple[float, float]:
    """Find the left and top that center a scaled figure in a box of this size."""
    return (width - figure.width * scale) / 2, (height - figure.height * scale) / 2


class Picture(Box, frozen=True):
    """A centered figure, at its own height or the one given, or smaller if need be."""

    figure: Figure
    height: float = 0
    enlarges: bool = False
    """It fills any further room that it is given."""

    def natural_width(self) -> float:
        if not self.height:
            return self.figure.width
        return self.figure.width * (self.height / self.figure.height)

    def measure(self, width: float) -> Block:
        figure = self.figure
        least_scale = min(width, self.natural_width()) / figure.width

        def draw(x: float, y: float, height: float) -> list[Shape]:
            scale = least_scale
            if self.enlarges:
                scale = min(width / figure.width, height / figure.height)
            left, top = _centered(figure, width, height, scale)
            return [place(figure.shapes, x + left, y + top, scale=scale)]

        return Block(figure.height * least_scale, draw)


class Drawing(Box, frozen=True):
    """A map or diagram that is drawn to fit its box."""

    paint: Callable[[float, float], Sequence[Shape]]
    """Takes the width and height, and draws from (0, 0)."""
    height: float = ILLUSTRATION
    """The least that it needs. Inside a `Grow` it gets what is left, too."""
    aspect: float = 0
    """If given, its height as a share of its width."""

    def measure(self, width: float) -> Block:
        def draw(x: float, y: float, height: float) -> list[Shape]:
            return [place(self.paint(width, height), x, y)]

        if self.aspect:
            return Block(width * self.aspect, draw)
        return Block(self.height, draw)


def cropped(figure: Figure, least_height: float) -> Drawing:
    """Frame a picture so that it fills its box, and crop whatever sticks out."""

    def paint(width: float, height: float) -> list[Shape]:
        scale = max(width / figure.width, height / figure.height)
        left, top = _centered(figure, width, height, scale)
        picture = place(figure.shapes, left, top, scale=scale)
        return [
            Group([picture], clip=(0, 0, width, height)),
            Rect(0, 0, width, height, None, INK, 0.8),
        ]

    return Drawing(paint, least_height)
