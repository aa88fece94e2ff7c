"""Boxes that hold art or a map."""

from collections.abc import Callable, Sequence

from kitgen.drawing.colors import INK
from kitgen.drawing.shapes import Figure, Group, Rect, Shape, place
from kitgen.layout.box import Block, Box
from kitgen.layout.theme import ILLUSTRATION


def centered_figure(art: Shape, width: float, height: float, turn: float = 0) -> Figure:
    """Art that is drawn around the origin, as a figure of this size."""
    return Figure(width, height, [place([art], width / 2, height / 2, turn)])


class Picture(Box, frozen=True):
    """A figure at its own height or the one given, and smaller if it must be. It is centered."""

    figure: Figure
    height: float = 0
    enlarges: bool = False
    """It fills any further room that it is given."""

    def natural_width(self) -> float:
        return self.figure.width * (
            self.height / self.figure.height if self.height else 1
        )

    def measure(self, width: float) -> Block:
        figure = self.figure
        least = min(width, self.natural_width()) / figure.width

        def draw(x: float, y: float, height: float) -> list[Shape]:
            scale = (
                min(width / figure.width, height / figure.height)
                if self.enlarges
                else least
            )
            left, top = (
                (width - figure.width * scale) / 2,
                (height - figure.height * scale) / 2,
            )
            return [place(figure.shapes, x + left, y + top, scale=scale)]

        return Block(figure.height * least, draw)


class Drawing(Box, frozen=True):
    """A map or diagram that is drawn to fit. `paint` takes the width and height, and draws from (0, 0)."""

    paint: Callable[[float, float], Sequence[Shape]]
    height: float = ILLUSTRATION
    """The least that it needs. Inside a `Grow` it gets what is left, too."""
    aspect: float = 0
    """If given, its height as a share of its width."""

    def measure(self, width: float) -> Block:
        least = width * self.aspect or self.height
        return Block(
            least, lambda x, y, height: [place(self.paint(width, height), x, y)]
        )


def cropped(figure: Figure, least_height: float) -> Drawing:
    """A framed picture that fills its box, and loses its top and bottom or its sides to do so."""

    def paint(width: float, height: float) -> list[Shape]:
        scale = max(width / figure.width, height / figure.height)
        left, top = (
            (width - figure.width * scale) / 2,
            (height - figure.height * scale) / 2,
        )
        picture = place(figure.shapes, left, top, scale=scale)
        return [
            Group([picture], clip=(0, 0, width, height)),
            Rect(0, 0, width, height, None, INK, 0.8),
        ]

    return Drawing(paint, least_height)
