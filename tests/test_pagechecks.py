"""The checks of the print standard fail when a page breaks it."""

import pytest
from packs import page_of
from pagechecks import small_print, standard_faults

from kitgen.layout import theme
from kitgen.layout.containers import Space, Stack
from kitgen.layout.marks import Ticks
from kitgen.layout.text import Paragraph
from kitgen.layout.theme import TextStyle

WORDS = "word " * 600
LEGIBLE = Stack([Paragraph(WORDS, theme.FACT), Ticks(12, theme.TICK)])


def test_small_print_is_a_share_of_the_letters_without_the_footer():
    assert small_print(page_of(LEGIBLE)) == 0
    half = Stack([LEGIBLE, Paragraph(WORDS, TextStyle(7.5))])
    assert small_print(page_of(half)) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(
    ("added", "fault"),
    [
        (Ticks(3, 6.9), "2.5 mm"),
        (Paragraph(WORDS, TextStyle(7)), "under 8 pt"),
        (Stack([Space(600)] * 9), "10 sheets"),
    ],
)
def test_each_breach_of_the_standard_is_named(added, fault):
    box = page_of(LEGIBLE)
    (found,) = standard_faults("rush-hour", page_of(Stack([LEGIBLE, added])), box)
    assert fault in found
