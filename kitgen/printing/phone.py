"""The phone file: small pages, and links between them.

A page is 200 points wide, so on a 360-pixel screen a point is 1.8 pixels.
"""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from kitgen.drawing.colors import WHITE
from kitgen.drawing.shapes import Art, Group, Link, Page, Shape, Text, place
from kitgen.layout import theme
from kitgen.layout.box import Box, drawn, fitted
from kitgen.layout.containers import (
    Aligned,
    Frame,
    Grid,
    Grow,
    Linked,
    Row,
    Share,
    Stack,
    columns,
)
from kitgen.layout.elements import logo
from kitgen.layout.text import Paragraph, Span
from kitgen.printing.frame import Printed
from kitgen.printing.sheet import Sheet

WIDTH, HEIGHT = 200.0, 380.0
MARGIN = 7.0
TAP = 25.0
"""The least side of a link: 45 pixels."""
HOME = "home"
"""The name of the first screen."""

_FIRST_PAGE = HOME, "First page"
_ROOM = WIDTH - 2 * MARGIN
_GAP = theme.SMALL + theme.HAIR


class Links(Struct, frozen=True):
    """Makes the links to other screens.

    Each shows its page number, for viewers that cannot follow it.
    """

    numbers: dict[str, int]
    """The page number of each screen, by its name."""

    def page_label(self, target: str) -> str:
        return f"p. {self.numbers[target]}"

    def button(self, target: str, label: str, remark: str = "") -> Box:
        """Make a wide button of a label, with the page number at its right."""
        words = [
            Span(label, theme.NOTE.bold),
            Span(f"  {remark}" if remark else "", theme.FACT),
        ]
        return self.around(target, Paragraph(words, theme.NOTE))

    def around(self, target: str, content: Box) -> Box:
        """Make a wide button of any box."""
        line = Row(
            [Share(content), Paragraph(self.page_label(target), theme.FACT_ASIDE)]
        )
        return Linked(Frame(line, theme.BUTTON, TAP), target)

    def keypad(self, labels: dict[str, str], across: int = 5) -> Box:
        """Make a grid of small buttons from each target's label. Six fit across."""
        keys = []
        for target, label in labels.items():
            name = Paragraph(label, theme.CARD_TITLE, "center")
            words = Stack(
                [name, Paragraph(self.page_label(target), theme.FACT_ASIDE, "center")],
                0,
            )
            keys.append(Linked(Frame(Aligned(words), theme.KEY, TAP), target))
        return Grid(keys, across, theme.TIGHT)


class Screen(Struct, frozen=True):
    """One page of the phone file. The first must be named HOME."""

    name: str
    title: str
    content: Callable[[Links], Box]
    hidden: bool = False
    """It gets a blank page on either side, and no bookmark."""
    back: tuple[str, str] | None = None
    """The target and label of a second way back, beside the one to the first page."""
    bookmark: str = ""


def _blank(_: Links) -> Box:
    words = Paragraph(
        "Left blank, so that scrolling shows no secret.", theme.ASIDE, "center"
    )
    return Grow(Aligned(words))


_BLANK = Screen("", "", _blank)


def _with_blanks(screens: Sequence[Screen]) -> Iterator[Screen]:
    """Put a blank page between each hidden screen and its neighbors."""
    for index, screen in enumerate(screens):
        if index and (screen.hidden or screens[index - 1].hidden):
            yield _BLANK
        yield screen


def _links(shapes: Sequence[Shape]) -> Iterator[Link]:
    """Find the links among shapes, in the shapes' own coordinates."""
    for shape in shapes:
        if type(shape) is Link:
            yield shape
        elif type(shape) is Group:
            # Layout moves and scales what it places, and never turns a link.
            scale, _, _, _, left, top = shape.matrix
            for link in _links(shape.shapes):
                x, y = left + link.x * scale, top + link.y * scale
                yield Link(x, y, link.width * scale, link.height * scale, link.target)


class _Foot(Struct, frozen=True):
    """The buttons that lead back, and the footer. Pages with the same ones share it."""

    art: Art
    links: list[Link]
    height: float


def _way_back(screen: Screen) -> tuple[str, str] | None:
    """Give the target and label of a screen's nearest way back. The first has none."""
    if screen.name == HOME:
        return None
    return screen.back or _FIRST_PAGE


def _foot(back: tuple[str, str] | None, footer: str, links: Links) -> _Foot:
    content: list[Box] = []
    if back:
        ways = [_FIRST_PAGE] if back == _FIRST_PAGE else [_FIRST_PAGE, back]
        buttons = [links.button(target, label) for target, label in ways]
        content.append(columns(buttons, gap=theme.SMALL))
    content.append(Paragraph(footer, theme.FACT_ASIDE))
    figure = drawn(Stack(content, theme.SMALL), _ROOM)
    placed = [place(figure.shapes, MARGIN, HEIGHT - MARGIN - figure.height)]
    return _Foot(Art(placed), list(_links(placed)), figure.height)


def _heading(title: str) -> Box:
    words = Paragraph(title, theme.HEADING.colored(WHITE))
    return Row([logo(theme.ICON), Share(Frame(words, theme.TAB))])


def _body(screen: Screen, links: Links, foot: _Foot) -> Shape:
    heading = _heading(screen.title) if screen.title else None
    content = Stack([heading, Grow(Frame(screen.content(links), theme.BARE))], _GAP)
    height = HEIGHT - 2 * MARGIN - foot.height - _GAP
    figure = fitted(content, _ROOM, height, f"phone page ({screen.title})")
    return place(figure.shapes, MARGIN, MARGIN)


def _page(screen: Screen, number: int, body: Shape, foot: _Foot) -> Page:
    x, y = WIDTH - MARGIN, HEIGHT - MARGIN - 1.7
    folio = Text(x, y, str(number), theme.FACT.size, "bold", anchor="end")
    is_bookmarked = screen.bookmark and not screen.hidden
    return Page(
        WIDTH,
        HEIGHT,
        [body, foot.art, folio],
        bookmark=(screen.bookmark,) if is_bookmarked else (),
        name=screen.name,
        links=[*_links([body]), *foot.links],
    )


def phone_pages(screens: Sequence[Screen], footer: str) -> list[Printed]:
    """Lay out the screens as pages, each with the footer that names the kit.

    A link inside an `Art` is not found.
    """
    ordered = list(_with_blanks(screens))
    links = Links({screen.name: number for number, screen in enumerate(ordered, 1)})
    ways_back = {_FIRST_PAGE, *map(_way_back, screens)}
    feet = {back: _foot(back, footer, links) for back in ways_back}
    blank_body = Art([_body(_BLANK, links, feet[_FIRST_PAGE])])
    pages = []
    for number, screen in enumerate(ordered, 1):
        foot = feet[_way_back(screen)]
        body = blank_body if screen is _BLANK else _body(screen, links, foot)
        page = _page(screen, number, body, foot)
        sheet = Sheet(screen.title, "phone", page.shapes)
        pages.append(Printed(page, "phone", number, sheet))
    return pages
