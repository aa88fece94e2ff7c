"""What a scenario hands over to be printed.

Nothing here knows the paper, the scale or its page number.
"""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.drawing.shapes import INCH, Figure, Shape
from kitgen.layout.box import Box

PAGE_WIDTH = 7.5 * INCH
PAGE_HEIGHT = 10 * INCH
CARD_WIDTH = 3.5 * INCH
CARD_HEIGHT = 2.5 * INCH


class BookletPage(Struct, frozen=True):
    """A page to read or write on, drawn in PAGE_WIDTH by PAGE_HEIGHT."""

    title: str
    shapes: Sequence[Shape]
    alone: bool = False
    """It gets a sheet to itself even on paper that fits two, as a secret page must."""
    on_phone: bool = False
    """The phone file can replace this page, since nobody has to write on it."""


class Piece(Struct, frozen=True):
    """Something to cut out, drawn from (0, 0) to (width, height)."""

    width: float
    height: float
    front: Sequence[Shape]
    back: Sequence[Shape] = ()
    """It is printed only with `--backs`."""
    edges: int = 4
    """Cutting this piece out by itself takes this many straight cuts."""


class PieceSet(Struct, frozen=True):
    """Pieces that are cut together, in rows; a change of height starts a new row."""

    pieces: Sequence[Piece]
    caption: str = ""
    to_scale: bool = True
    """They grow with `--scale`, as counters and rulers do, and cards do not."""
    touching: bool = True
    """They are rectangles that share their cuts. Loose pieces draw their own edges."""


class Cutouts(Struct, frozen=True):
    """Sets of pieces that follow each other down as many sheets as they need."""

    title: str
    sets: Sequence[PieceSet]
    on_card: bool = True


class TableMap(Struct, frozen=True, eq=False):
    """A true-scale map, to be tiled over sheets that join."""

    title: str
    width: float
    height: float
    shapes: Sequence[Shape]
    """A sheet draws only those that reach it, so keep each one small."""


Item = BookletPage | Cutouts | TableMap


class Part(Struct, frozen=True):
    """The game sheets for one audience, such as `players` or `defender`."""

    name: str
    items: Sequence[Item]


class Cover(Struct, frozen=True):
    """A scenario's share of the cover, to which the code and contents are added."""

    tagline: str
    picture: Figure
    """It shows no secret, and is about 540 by 300 points before it is cropped."""
    players: str
    needs: str
    """What the players must bring, such as dice."""
    table_inches: tuple[int, int]
    """The width and depth that a game takes, sheets and records included."""
    credit: str
    extra: Box | None = None
    """More to show, such as a score sheet. The picture makes room for it."""
    note: str = ""
    """Says under the picture what to read first. Double asterisks mark bold text."""
