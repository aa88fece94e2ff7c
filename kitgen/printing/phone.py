"""The phone file: small pages, and links between them.

A page is 200 points wide, so on a 360-pixel screen a point is 1.8 pixels, and card text about 13.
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

WIDTH, HEIGHT, MARGIN = 200.0, 380.0, 7.0
TAP = 25.0
"""The least side of a link: 45 pixels."""
HOME = "home"

_FIRST_PAGE = HOME, "First page"
_ROOM, _GAP = WIDTH - 2 * MARGIN, theme.SMALL + theme.HAIR


class Links(Struct, frozen=True):
    """Makes the links to other screens. Each shows its page number, for viewers that cannot follow it."""

    numbers: dict[str, int]

    def page_label(self, target: str) -> str:
        return f"p. {self.numbers[target]}"

    def button(self, target: str, label: str, remark: str = "") -> Box:
        """A wide button, with the page number at its right."""
        words = [
            Span(label, theme.NOTE.bold),
            Span(f"  {remark}" if remark else "", theme.CARD),
        ]
        return self.around(target, Paragraph(words, theme.NOTE))

    def around(self, target: str, content: Box) -> Box:
        """Any box as a wide button."""
        line = Row(
            [Share(content), Paragraph(self.page_label(target), theme.CARD_ASIDE)]
        )
        return Linked(Frame(line, theme.BUTTON, TAP), target)

    def keypad(self, labels: dict[str, str], across: int = 5) -> Box:
        """Small buttons in a grid, from each target's label. At most six fit across."""
        keys = []
        for target, label in labels.items():
            name = Paragraph(label, theme.CARD_TITLE, "center")
            words = Stack(
                [name, Paragraph(self.page_label(target), theme.CARD_ASIDE, "center")],
                0,
            )
            keys.append(Linked(Frame(Aligned(words), theme.KEY, TAP), target))
        return Grid(keys, across, theme.TIGHT)


class Screen(Struct, frozen=True):
    """One page. The first must be named HOME."""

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


def _with_blanks(screens: Sequence[Screen]) -> Iterator[Screen]:
    for index, screen in enumerate(screens):
        if index and (screen.hidden or screens[index - 1].hidden):
            yield Screen("", "", _blank)
        yield screen


def _links(shapes: Sequence[Shape]) -> Iterator[Link]:
    for shape in shapes:
        if type(shape) is Link:
            yield shape
        elif type(shape) is Group:
            # Layout moves and scales what it places, and never turns a link.
            scale, *_, x, y = shape.matrix
            for link in _links(shape.shapes):
                size = link.width * scale, link.height * scale
                yield Link(x + link.x * scale, y + link.y * scale, *size, link.target)


def _foot(
    back: tuple[str, str] | None, footer: str, links: Links
) -> tuple[Art, list[Link], float]:
    """The ways back and the footer, with their links and height. Hundreds of pages share a few of these."""
    ways = [
        links.button(*way)
        for way in dict.fromkeys(filter(None, (back and _FIRST_PAGE, back)))
    ]
    content = [
        columns(ways, gap=theme.SMALL) if ways else None,
        Paragraph(footer, theme.CARD_ASIDE),
    ]
    figure = drawn(Stack(content, theme.SMALL), _ROOM)
    placed = [place(figure.shapes, MARGIN, HEIGHT - MARGIN - figure.height)]
    return Art(placed), list(_links(placed)), figure.height


def _body(screen: Screen, links: Links, foot_height: float) -> Shape:
    title = Paragraph(screen.title, theme.HEADING.colored(WHITE))
    heading = (
        Row([logo(theme.ICON), Share(Frame(title, theme.TAB))])
        if screen.title
        else None
    )
    content = Stack([heading, Grow(Frame(screen.content(links), theme.BARE))], _GAP)
    height = HEIGHT - 2 * MARGIN - foot_height - _GAP
    return place(
        fitted(content, _ROOM, height, f"phone page ({screen.title})").shapes,
        MARGIN,
        MARGIN,
    )


def phone_pages(screens: Sequence[Screen], footer: str) -> list[Printed]:
    """`footer` names the kit on every page. Links inside an `Art` are not found."""
    ordered = list(_with_blanks(screens))
    links = Links({screen.name: number for number, screen in enumerate(ordered, 1)})
    backs = [
        None if screen.name == HOME else screen.back or _FIRST_PAGE
        for screen in ordered
    ]
    feet = {back: _foot(back, footer, links) for back in {_FIRST_PAGE, *backs}}
    blank = Art([_body(Screen("", "", _blank), links, feet[_FIRST_PAGE][2])])
    pages = []
    for number, (screen, back) in enumerate(zip(ordered, backs, strict=True), 1):
        foot, ways_back, foot_height = feet[back]
        body = _body(screen, links, foot_height) if screen.name else blank
        folio = Text(
            WIDTH - MARGIN,
            HEIGHT - MARGIN - 1.7,
            str(number),
            theme.CARD.size,
            "bold",
            anchor="end",
        )
        bookmark = (screen.bookmark,) if screen.bookmark and not screen.hidden else ()
        page = Page(
            WIDTH,
            HEIGHT,
            [body, foot, folio],
            bookmark,
            screen.name,
            [*_links([body]), *ways_back],
        )
        pages.append(
            Printed(page, "phone", number, Sheet(screen.title, "phone", page.shapes))
        )
    return pages
