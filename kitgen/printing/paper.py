"""Paper sizes, and the block that maps, cards and booklet pages may fill on each.

Around the block lie a tab above, a tab to the right and the footer below, each MARGIN
deep. Together they are centered on the paper, a quarter inch or more from its edges.
"""

from msgspec import Struct

from kitgen.drawing.shapes import INCH, Point
from kitgen.printing.items import PAGE_WIDTH

MM = INCH / 25.4
MARGIN = INCH / 4 - 1  # less a point, for the width of a line


class Paper(Struct, frozen=True):
    """A size of paper, and the size of its block."""

    label: str
    width: float
    height: float
    block_width: float
    block_height: float

    @property
    def enlargement(self) -> float:
        """How much a booklet page grows when it has a sheet to itself."""
        return self.block_width / PAGE_WIDTH

    @property
    def origin(self) -> Point:
        """The block's top left corner."""
        x = (self.width - self.block_width - MARGIN) / 2
        y = (self.height - self.block_height) / 2
        return x, y


PAPERS = {
    "letter": Paper("Letter", 8.5 * INCH, 11 * INCH, 7.5 * INCH, 10 * INCH),
    "a4": Paper("A4", 210 * MM, 297 * MM, 7.5 * INCH, 10 * INCH),
    "tabloid": Paper("Tabloid", 11 * INCH, 17 * INCH, 10.25 * INCH, 15.5 * INCH),
    "a3": Paper("A3", 297 * MM, 420 * MM, 10.25 * INCH, 15.5 * INCH),
}
