"""What a scenario hands over to be printed.

Nothing here knows the paper, the scale or its page number.
"""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.drawing.shapes import INCH, Figure, Shape
from kitgen.layout.box import Box

PAGE_WIDTH, PAGE_HEIGHT = 7.5 * INCH, 10 * INCH
CARD_WIDTH, CARD_HEIGHT = 3.5 * INCH, 2.5 * INCH


class BookletPage(Struct, frozen=True):
    """A page to read or write on, drawn in PAGE_WIDTH by PAGE_HEIGHT."""

    title: str
    shapes: Sequence[Shape]
    alone: bool = False
    """It holds secrets, so large paper enlarges it, and gives it no neighbor."""
    on_phone: bool = False
    """The phone file stands in for it: it takes no pencil marks that the game needs."""


class Piece(Struct, frozen=True):
    """Something to cut out, drawn from (0, 0) to (width, height)."""

    width: float
    height: float
    front: Sequence[Shape]
    back: Sequence[Shape] = ()
    """It is printed only with `--backs`."""
    edges: int = 4
    """The straight cuts that free it, if it shares none."""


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
    table_inches: tuple[int, int]
    """All the room that a game takes, sheets and records included."""
    credit: str
    extra: Box | None = None
    """More to show, such as a score sheet. The picture makes room for it."""
    note: str = ""
    """What to read first, on a strip under the picture. **This** is bold."""
