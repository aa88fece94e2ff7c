import pytest

from kitgen.drawing.shapes import INCH
from kitgen.printing.effort import effort
from kitgen.printing.sheet import Sheet

PLAIN = Sheet("page", "booklet", [])
TAPED = Sheet("map", "map", [], cut_lengths=[10 * INCH, 7.5 * INCH], joins=2)


@pytest.mark.parametrize(
    ("sheets", "minutes"),
    [([PLAIN], 5), ([PLAIN] * 20, 5), ([PLAIN] * 21, 10), ([TAPED] * 10, 35)],
)
def test_the_minutes_are_rounded_up_to_five(sheets, minutes):
    assert effort(sheets).minutes == minutes


def test_each_cut_each_inch_and_each_seam_takes_time():
    assert effort([TAPED]).cutting_seconds == 2 * 6 + 17.5 * 2 + 2 * 60
