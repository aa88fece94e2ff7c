"""What it takes to get sheets onto the table. The rates are our estimates, and have not been timed."""

from collections.abc import Iterable
from math import ceil

from msgspec import Struct

from kitgen.drawing.shapes import INCH
from kitgen.printing.sheet import Sheet

SECONDS_TO_PRINT, SECONDS_A_CUT, SECONDS_AN_INCH, SECONDS_A_JOIN = 10, 2.5, 1, 60


class Effort(Struct, frozen=True):
    sheets: int
    cuts: int
    joins: int
    cutting_seconds: float
    """Cutting and joining."""

    @property
    def minutes(self) -> int:
        """With the printing."""
        return ceil((self.sheets * SECONDS_TO_PRINT + self.cutting_seconds) / 60)


def effort(sheets: Iterable[Sheet]) -> Effort:
    listed = list(sheets)
    lengths = [length for sheet in listed for length in sheet.cut_lengths]
    joins = sum(sheet.joins for sheet in listed)
    seconds = (
        len(lengths) * SECONDS_A_CUT
        + sum(lengths) / INCH * SECONDS_AN_INCH
        + joins * SECONDS_A_JOIN
    )
    return Effort(len(listed), len(lengths), joins, seconds)
