"""Cards that are played on their sheet, and the same at poker size for `--deck`."""

from collections.abc import Iterable, Sequence

from kitgen.drawing.colors import GREY
from kitgen.drawing.shapes import place
from kitgen.layout import theme
from kitgen.layout.box import Box, fitted
from kitgen.layout.containers import (
    Aligned,
    Children,
    Frame,
    Grid,
    Grow,
    Stack,
)
from kitgen.layout.elements import logo
from kitgen.layout.text import Paragraph
from kitgen.printing.items import CARD_HEIGHT, CARD_WIDTH, Cutouts, Piece, PieceSet

_DECK_SCALES = (1.35, 1.15)
"""A deck has only a few sizes of type, so that its cards look alike."""


def card(children: Children) -> Frame:
    """Stack boxes in the frame that every card has."""
    return Frame(Stack(children, theme.TIGHT), theme.CARD_FRAME)


def card_grid(cards: Sequence[Box], across: int = 3) -> Grid:
    """Set cards in rows, to be played uncut."""
    return Grid(cards, across, theme.SMALL)


def _enlargement(front: Box) -> float:
    """Choose the largest scale at which a card still fits the poker size."""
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


def _poker_card(number: str, kind: str, front: Box) -> Piece:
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
    pieces = [_poker_card(number, kind, front) for number, front in cards]
    return Cutouts(title, [PieceSet(pieces, to_scale=False)])
