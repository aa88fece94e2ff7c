"""Cards that are played on their sheet, and the same at poker size for `--deck`."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from kitgen.drawing.colors import GREY, INK, WHITE, Color
from kitgen.drawing.shapes import place
from kitgen.layout import theme
from kitgen.layout.box import Box, fitted
from kitgen.layout.containers import (
    Aligned,
    Children,
    Frame,
    Grid,
    Grow,
    Row,
    Share,
    Stack,
)
from kitgen.layout.elements import Badge, logo, pips
from kitgen.layout.marks import Ticks, WriteIn
from kitgen.layout.text import Paragraph, Span
from kitgen.printing.items import CARD_HEIGHT, CARD_WIDTH, Cutouts, Piece, PieceSet

_DECK_SCALES = (1.35, 1.15, 1.0)


class Disposition(Struct, frozen=True):
    """How an NPC behaves."""

    name: str
    text: str
    color: Color = INK
    aside: str = ""
    level: tuple[int, int] = (0, 0)
    """A step out of so many, shown as pips."""


def card(children: Children) -> Frame:
    """Stack boxes in the frame that every card has."""
    return Frame(Stack(children, theme.TIGHT), theme.CARD_FRAME)


def header(
    number: str, title: str, subtitle: str = "", aside: Box | None = None
) -> Row:
    """A card's number and name, with a picture or a key figure at the right."""
    names = [
        Paragraph(title, theme.CARD_TITLE),
        Paragraph(subtitle, theme.CARD_ASIDE) if subtitle else None,
    ]
    return Row(
        [Badge(number) if number else None, Share(Stack(names, 0)), aside], theme.SMALL
    )


def field(label: str, value: str) -> Box:
    """A label and its value. With no value, a line to write on."""
    if not value:
        return Row(
            [Paragraph(label, theme.LABEL), Share(WriteIn())], theme.TIGHT, "bottom"
        )
    return Paragraph([Span(f"{label} ", theme.LABEL), value], theme.CARD)


def figures(values: dict[str, object]) -> Paragraph:
    """Key figures in a line, such as HC 3, ACCEL 10."""
    spans = []
    for label, value in values.items():
        spans += [
            Span(f"{label}\u00a0", theme.LABEL),
            Span(f"{value}  ", theme.CARD_TITLE),
        ]
    return Paragraph(spans, theme.CARD)


def track(label: str, count: int) -> Row:
    """A label and its boxes to tick."""
    return Row([Paragraph(label, theme.LABEL), Ticks(count)], theme.TIGHT)


def disposition_band(disposition: Disposition) -> Stack:
    title = Row(
        [
            Share(Paragraph(disposition.name, theme.BAND_TITLE)),
            Paragraph(disposition.aside, theme.CARD_BOLD.colored(WHITE))
            if disposition.aside
            else None,
            pips(*disposition.level) if disposition.level[1] else None,
        ]
    )
    text = Paragraph(disposition.text, theme.CARD) if disposition.text else None
    return Stack([Frame(title, theme.BAND.filled(disposition.color)), text], theme.HAIR)


def card_grid(cards: Sequence[Box], across: int = 3) -> Grid:
    """Set cards in rows, to be played uncut."""
    return Grid(cards, across, theme.SMALL)


def _enlargement(front: Box) -> float:
    """Find the largest scale at which a card still fits the poker size."""
    for scale in _DECK_SCALES:
        if front.measure(CARD_WIDTH / scale).height <= CARD_HEIGHT / scale:
            return scale
    return 1


def _card_back(number: str, kind: str) -> Box:
    names = [
        Aligned(logo(theme.BADGE), "left"),
        Grow(Aligned(Paragraph(number, theme.TITLE, "center"))),
        Paragraph(kind.upper(), theme.NAME.colored(GREY), "center"),
    ]
    return Frame(Frame(Stack(names), theme.PANEL), theme.CARD_BACK)


def poker_card(number: str, kind: str, front: Box) -> Piece:
    """Enlarge a card to poker size. Its back shows only its kind and number."""
    framed = Frame(front, theme.CARD_MARGIN)
    scale = _enlargement(framed)
    name = f"card ({kind} {number})"
    face = fitted(framed, CARD_WIDTH / scale, CARD_HEIGHT / scale, name)
    enlarged = place(face.shapes, 0, 0, scale=scale)
    back = fitted(_card_back(number, kind), CARD_WIDTH, CARD_HEIGHT, name)
    return Piece(CARD_WIDTH, CARD_HEIGHT, [enlarged], back.shapes)


def deck(title: str, kind: str, cards: Iterable[tuple[str, Box]]) -> Cutouts:
    """Make the sheets that `--deck` adds, from each card's number and front."""
    pieces = [poker_card(number, kind, front) for number, front in cards]
    return Cutouts(title, [PieceSet(pieces, to_scale=False)])
