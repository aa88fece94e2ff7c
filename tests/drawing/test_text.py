from hypothesis import given
from hypothesis import strategies as st
from packs import quick

from kitgen.drawing.fonts import printable, text_width
from kitgen.drawing.text import fit, paragraph, wrap, wrap_runs

texts = st.text("WMil mw-éŁ中", max_size=200)


@quick
@given(texts, st.floats(20, 300), st.sampled_from(["regular", "bold", "display"]))
def test_a_fitted_line_stays_in_its_width_and_shows_any_cut(text, width, font):
    line = fit(0, 0, text, width, 12, font)
    assert text_width(line.text, line.size, font) <= width + 0.02
    assert 7 <= line.size <= 12
    assert line.text == text or (line.text.endswith("…") and line.size == 7)


@quick
@given(texts, st.floats(30, 300))
def test_wrapping_loses_nothing_and_overflows_nowhere(text, width):
    lines = wrap(text, width, 9)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(text_width(line, 9) <= width + 0.02 for line in lines)


@quick
@given(texts, st.floats(40, 200), st.floats(10, 60))
def test_a_paragraph_stays_in_its_box_and_shows_any_cut(text, width, height):
    lines = paragraph((0, 0, width, height), text, 9)
    assert all(line.y + line.size * 0.2 <= height + 0.05 for line in lines)
    shown = "".join(line.text for line in lines)
    assert shown.replace(" ", "") == text.replace(" ", "") or shown.endswith("…")


def test_a_word_that_changes_font_is_not_broken_there():
    runs = (("aaa ", "regular"), ("bold", "bold"), (", next", "regular"))
    assert wrap_runs(runs, 22, 9) == (
        (("aaa", "regular"),),
        (("bold", "bold"), (",", "regular")),
        (("next", "regular"),),
    )


def test_a_missing_character_is_replaced_and_named():
    assert printable("Łukasz Жук e\u0301", "regular") == ("Łukasz Жук é", "regular", "")
    assert printable("a中\x00b", "regular") == ("a??b", "regular", "中\x00")
    assert printable("Nguyễn", "display") == ("Nguyễn", "bold", "")
