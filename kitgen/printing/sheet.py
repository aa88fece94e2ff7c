"""One sheet of paper, laid out but not yet numbered."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from kitgen.drawing.shapes import Point, Shape

SheetKind = Literal["booklet", "card", "cutout", "map", "phone"]
"""Sheets of pieces are `card` if best printed on card, and otherwise `cutout`."""


class Sheet(Struct, frozen=True):
    """A sheet's shapes, measured from the top left corner of the paper's block."""

    title: str
    kind: SheetKind
    shapes: Sequence[Shape]
    back: Sequence[Shape] = ()
    """The other side, in two-sided printing, measured as its own reader sees it."""
    poster: Point | None = None
    """The size of a whole map that has a large page to itself."""
    turned: bool = False
    """It holds two booklet pages, and is read sideways."""
    on_phone: bool = False
    """The phone file stands in for it."""
    cut_lengths: Sequence[float] = ()
    """The length of each straight cut that it needs."""
    joins: int = 0
    """How many seams join it to sheets that were laid before it."""

    @property
    def cuts(self) -> int:
        return len(self.cut_lengths)
