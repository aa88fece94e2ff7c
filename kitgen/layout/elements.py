"""The furniture of a page: the heading, lists, notes, warnings, number badges and our mark."""

from collections.abc import Sequence

from kitgen.drawing.colors import INK, RED, WHITE, YELLOW, Color
from kitgen.drawing.shapes import Figure, Group, Lines, Path, Rect, Shape, Text, circle
from kitgen.layout import theme
from kitgen.layout.box import Block, Box
from kitgen.layout.containers import Aligned, Frame, Row, Share, Stack
from kitgen.layout.pictures import Drawing, Picture
from kitgen.layout.text import Paragraph
from kitgen.layout.theme import FrameStyle, TextStyle


class Heading(Box, frozen=True):
    """A section's heading, with an optional remark at the right. It stays with what follows it."""

    text: str
    aside: str = ""
    color: Color = INK
    minor: bool = False
    """Smaller, and with no rule."""

    def measure(self, width: float) -> Block:
        style = theme.SUBHEADING if self.minor else theme.HEADING
        remark = Paragraph(self.aside, theme.ASIDE) if self.aside else None
        line = Row(
            [Share(Paragraph(self.text, style.colored(self.color))), remark],
            align="bottom",
        )
        words = line.measure(width)
        if self.minor:
            return Block(words.height, words.draw, gap=theme.NORMAL, keep=True)

        def draw(x: float, y: float, height: float) -> list[Shape]:
            return [
                *words.draw(x, y, words.height),
                Lines([(x, y + height, x + width, y + height)], INK, 0.7),
            ]

        return Block(words.height + theme.HAIR, draw, gap=theme.WIDE, keep=True)


class _ListItem(Box, frozen=True):
    text: Paragraph
    number: int | None

    def measure(self, width: float) -> Block:
        size = self.text.style.size
        indent = size if self.number is None else size * 1.7
        words = self.text.measure(width - indent)

        def draw(x: float, y: float, height: float) -> list[Shape]:
            mark: Shape = circle(x + 3, y + size * 0.64, 1.5, INK)
            if self.number is not None:
                mark = Text(
                    x + indent - 4,
                    y + size * 0.93,
                    str(self.number),
                    size,
                    "display",
                    anchor="end",
                )
            return [mark, *words.draw(x + indent, y, height)]

        return Block(words.height, draw)


def listing(items: Sequence[Paragraph], first_number: int | None = None) -> Stack:
    """Items with bullets or, given the first, with numbers."""
    numbered = enumerate(items, first_number or 0)
    return Stack(
        [_ListItem(item, first_number and number) for number, item in numbered],
        theme.TIGHT + 0.5,
    )


def note(title: str, body: Box, color: Color = INK) -> Frame:
    """A framed box under a colored title."""
    bar = Paragraph(title, TextStyle(9.5, "display", WHITE, upper=True, smallest=7))
    content = [
        Frame(bar, FrameStyle(theme.PANEL.pad_x, 2.5, color, radius=4))
        if title
        else None,
        Frame(body, theme.PANEL.outlined(None)),
    ]
    return Frame(Stack(content, 0), FrameStyle(0, 0, None, color, theme.PANEL.line, 4))


def _stripes(width: float, height: float) -> list[Shape]:
    bars = [
        Path(
            [(x, height), (x + height, 0), (x + 2 * height, 0), (x + height, height)],
            INK,
        )
        for x in range(-int(height), int(width), int(2.2 * height))
    ]
    return [
        Group([Rect(0, 0, width, height, YELLOW), *bars], clip=(0, 0, width, height))
    ]


def warning(title: str, body: Box | None = None) -> Frame:
    """The hazard-striped strip that stands over secrets."""
    words = Row(
        [Paragraph(title, theme.HEADING.colored(RED)), body and Share(body)], theme.WIDE
    )
    content = [
        Drawing(_stripes, theme.NORMAL),
        Frame(words if body else Aligned(words), FrameStyle(7, 3.5)),
    ]
    return Frame(Stack(content, 0), FrameStyle(0, 0, None, INK, 0.8))


class Badge(Box, frozen=True):
    """The number that ties a thing's counter, card and place on the map."""

    label: str
    size: float = theme.SMALL_BADGE
    color: Color = INK

    def _text(self) -> Paragraph:
        return Paragraph(
            self.label,
            TextStyle(max(7.5, self.size * 0.58), "display", WHITE),
            "center",
        )

    def natural_width(self) -> float:
        return max(self.size, self._text().natural_width() + 3)

    def measure(self, width: float) -> Block:
        own = self.natural_width()
        text = self._text().measure(own)

        def draw(x: float, y: float, height: float) -> list[Shape]:
            square = Rect(x, y, own, self.size, self.color, radius=self.size / 7)
            return [
                square,
                *text.draw(x, y + (self.size - text.height) / 2, text.height),
            ]

        return Block(self.size, draw)


def logo(height: float) -> Picture:
    """Our mark: two leaning bars."""
    bars = [
        Path([(left + 5, 0), (left + 10.6, 0), (left + 5.6, 20), (left, 20)], color)
        for left, color in ((0.0, YELLOW), (8.4, INK))
    ]
    return Picture(Figure(19, 20, bars), height)


def pips(filled: int, count: int, color: Color = WHITE) -> Picture:
    """A step out of so many, which reads without color."""
    dots = [
        circle(2.6 + 5.4 * at, 2.6, 1.9, color if at < filled else None, color)
        for at in range(count)
    ]
    return Picture(Figure(5.4 * count, 5.2, dots))
