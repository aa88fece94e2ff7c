"""The furniture of a page: headings, lists, notes, warnings, badges and our mark."""

from collections.abc import Sequence

from kitgen.drawing.colors import INK, RED, WHITE, YELLOW, Color
from kitgen.drawing.shapes import Figure, Group, Lines, Path, Rect, Shape, Text, circle
from kitgen.layout import theme
from kitgen.layout.box import Block, Box
from kitgen.layout.containers import Aligned, Frame, Row, Share, Stack
from kitgen.layout.pictures import Drawing, Picture
from kitgen.layout.text import Paragraph
from kitgen.layout.theme import FrameStyle, TextStyle

_BETWEEN_ITEMS = 2.5


class Heading(Box, frozen=True):
    """A section's title, and a remark at the right. It stays with what follows it."""

    text: str
    aside: str = ""
    color: Color = INK
    minor: bool = False
    """A minor heading is smaller, and has no rule under it."""

    def measure(self, width: float) -> Block:
        style = theme.SUBHEADING if self.minor else theme.HEADING
        remark = Paragraph(self.aside, theme.ASIDE) if self.aside else None
        title = Paragraph(self.text, style.colored(self.color))
        words = Row([Share(title), remark], align="bottom").measure(width)
        if self.minor:
            return Block(words.height, words.draw, gap=theme.NORMAL, keep=True)

        def draw(x: float, y: float, height: float) -> list[Shape]:
            rule = Lines([(x, y + height, x + width, y + height)], INK, 0.7)
            return [*words.draw(x, y, words.height), rule]

        return Block(words.height + theme.HAIR, draw, gap=theme.WIDE, keep=True)


class _ListItem(Box, frozen=True):
    """A paragraph that hangs from its number or, if it has none, from a bullet."""

    text: Paragraph
    number: int | None = None

    def measure(self, width: float) -> Block:
        size = self.text.style.size
        indent = size if self.number is None else size * 1.7
        words = self.text.measure(width - indent)

        def draw(x: float, y: float, height: float) -> list[Shape]:
            mark: Shape
            if self.number is None:
                mark = circle(x + 3, y + size * 0.64, 1.5, INK)
            else:
                right = x + indent - 4
                baseline = y + size * 0.93
                label = str(self.number)
                mark = Text(right, baseline, label, size, "display", anchor="end")
            return [mark, *words.draw(x + indent, y, height)]

        return Block(words.height, draw)


def listing(items: Sequence[Paragraph], first_number: int | None = None) -> Stack:
    """List paragraphs behind bullets or, given the first number, behind numbers."""
    if first_number is None:
        listed = [_ListItem(item) for item in items]
    else:
        listed = [_ListItem(item, at) for at, item in enumerate(items, first_number)]
    return Stack(listed, _BETWEEN_ITEMS)


def note(title: str, body: Box, color: Color = INK) -> Frame:
    """Frame a box, under a colored bar that holds its title, if it has one."""
    content = [Frame(body, theme.PANEL.outlined(None))]
    if title:
        words = Paragraph(title, theme.NOTE_TITLE)
        content.insert(0, Frame(words, theme.NOTE_BAR.filled(color)))
    return Frame(Stack(content, 0), theme.NOTE_FRAME.outlined(color))


def _stripes(width: float, height: float) -> list[Shape]:
    shapes: list[Shape] = [Rect(0, 0, width, height, YELLOW)]
    for x in range(-int(height), int(width), int(2.2 * height)):
        bar = [(x, height), (x + height, 0), (x + 2 * height, 0), (x + height, height)]
        shapes.append(Path(bar, INK))
    return [Group(shapes, clip=(0, 0, width, height))]


def warning(title: str, body: Box | None = None) -> Frame:
    """Make the hazard-striped strip that stands over secrets."""
    heading = Paragraph(title, theme.HEADING.colored(RED))
    words = Row([heading, Share(body)], theme.WIDE) if body else Aligned(heading)
    content = [Drawing(_stripes, theme.NORMAL), Frame(words, FrameStyle(7, 3.5))]
    return Frame(Stack(content, 0), FrameStyle(0, 0, None, INK, 0.8))


class Badge(Box, frozen=True):
    """The number that ties a thing's counter, card and place on the map."""

    label: str
    size: float = theme.SMALL_BADGE
    color: Color = INK

    def _text(self) -> Paragraph:
        style = TextStyle(max(8, self.size * 0.58), "display", WHITE)
        return Paragraph(self.label, style, "center")

    def natural_width(self) -> float:
        return max(self.size, self._text().natural_width() + 3)

    def measure(self, width: float) -> Block:
        own_width = self.natural_width()
        text = self._text().measure(own_width)

        def draw(x: float, y: float, height: float) -> list[Shape]:
            square = Rect(x, y, own_width, self.size, self.color, radius=self.size / 7)
            top = y + (self.size - text.height) / 2
            return [square, *text.draw(x, top, text.height)]

        return Block(self.size, draw)


def logo(height: float) -> Picture:
    """Draw our mark, which is two leaning bars."""
    bars = [
        Path([(left + 5, 0), (left + 10.6, 0), (left + 5.6, 20), (left, 20)], color)
        for left, color in ((0.0, YELLOW), (8.4, INK))
    ]
    return Picture(Figure(19, 20, bars), height)
