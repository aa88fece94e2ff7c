"""What a scenario hands over to be printed. Nothing here knows the paper, the scale or its page number."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.drawing.shapes import INCH, Figure, Shape
from kitgen.layout.box import Box

PAGE_WIDTH, PAGE_HEIGHT = 7.5 * INCH, 10 * INCH
CARD_WIDTH, CARD_HEIGHT = 3.5 * INCH, 2.5 * INCH


class BookletPage(Struct, frozen=True):
    """A page to read or write on, drawn in PAGE_WIDTH by PAGE_HEIGHT. Large papers take two to a sheet."""

    title: str
    shapes: Sequence[Shape]
    alone: bool = False
    """It holds or guards secrets, so it never shares a sheet. Large paper enlarges it instead."""
    on_phone: bool = False
    """The phone file stands in for it: it takes no pencil marks that the game needs."""


class Piece(Struct, frozen=True):
    """Something to cut out, drawn from (0, 0) to (width, height). The back prints only with `--backs`."""

    width: float
    height: float
    front: Sequence[Shape]
    back: Sequence[Shape] = ()
    edges: int = 4
    """The straight cuts that free it, if it shares none."""


class PieceSet(Struct, frozen=True):
    """Pieces that are cut together, in rows; a change of height starts a new row."""

    pieces: Sequence[Piece]
    caption: str = ""
    to_scale: bool = True
    """True for counters, rulers and overlays, which grow with `--scale`; false for cards and slips."""
    touching: bool = True
    """Rectangles that get an outline and crop marks, and share their cuts. Other pieces draw their own."""


class Cutouts(Struct, frozen=True):
    """Sets of pieces that follow each other down as many sheets as they need."""

    title: str
    sets: Sequence[PieceSet]
    on_card: bool = True


class TableMap(Struct, frozen=True, eq=False):
    """A true-scale map, tiled over sheets that join. Each draws only the top-level shapes that reach it."""

    title: str
    width: float
    height: float
    shapes: Sequence[Shape]


Item = BookletPage | Cutouts | TableMap


class Part(Struct, frozen=True):
    """The game sheets for one audience, such as `players` or `defender`."""

    name: str
    items: Sequence[Item]


class Cover(Struct, frozen=True):
    """The scenario's share of the cover; the code, check words and contents are added to it."""

    tagline: str
    picture: Figure
    """Best at 540 by 300 points; its top and bottom may be cropped. It must show nothing hidden."""
    players: str
    needs: str
    table_inches: tuple[int, int]
    """All the room that a game takes, sheets and records included."""
    credit: str
    extra: Box | None = None
    """Such as the steps to set up, or a score sheet. The picture makes room for it."""
    note: str = ""
    """What to read first, on a strip under the picture. **This** is bold."""
