"""Estimates what it takes to get sheets onto the table.

The rates are our own and have not been timed, so they err on the slow side.
"""

from collections.abc import Iterable
from math import ceil

from msgspec import Struct

from kitgen.drawing.shapes import INCH
from kitgen.printing.sheet import Sheet

SECONDS_TO_PRINT = 15
SECONDS_A_CUT = 6
SECONDS_AN_INCH = 2
SECONDS_A_JOIN = 60
_MINUTES_STEP = 5


class Effort(Struct, frozen=True):
    """The work that some sheets take. A join is one seam between two sheets."""

    sheets: int
    cuts: int
    joins: int
    cutting_seconds: float
    """The time to cut and to tape."""

    @property
    def minutes(self) -> int:
        """Estimate the minutes to print, cut and tape, rounded up to five."""
        seconds = self.sheets * SECONDS_TO_PRINT + self.cutting_seconds
        return ceil(seconds / 60 / _MINUTES_STEP) * _MINUTES_STEP


def effort(sheets: Iterable[Sheet]) -> Effort:
    """Count the sheets, cuts and joins, and estimate the time that they take."""
    listed = list(sheets)
    lengths = [length for sheet in listed for length in sheet.cut_lengths]
    joins = sum(sheet.joins for sheet in listed)
    cutting = len(lengths) * SECONDS_A_CUT + sum(lengths) / INCH * SECONDS_AN_INCH
    return Effort(len(listed), len(lengths), joins, cutting + joins * SECONDS_A_JOIN)
