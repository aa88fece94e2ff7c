"""The box tree, by the positions that it gives. Only the last tests write a PDF."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from packs import page_of, quick
from pagechecks import page_faults, page_texts

from kitgen.drawing.bounds import bounds
from kitgen.drawing.shapes import Link, Rect, Text
from kitgen.layout import theme
from kitgen.layout.box import collecting_overflows, drawn, fitted, paginated
from kitgen.layout.containers import (
    Flow,
    Frame,
    Grid,
    Grow,
    Linked,
    Row,
    Share,
    Space,
    Stack,
    columns,
)
from kitgen.layout.elements import Heading
from kitgen.layout.marks import Ticks
from kitgen.layout.markup import from_markup
from kitgen.layout.numbers import spans
from kitgen.layout.table import Table
from kitgen.layout.text import Paragraph, Span, rich
from kitgen.layout.theme import FrameStyle
from kitgen.printing.booklet import BODY_HEIGHT

OUTLINE = FrameStyle(0, 0, stroke="#000000")
TEXT = st.lists(
    st.text("iWm.,1é", min_size=1, max_size=40), min_size=1, max_size=30
).map(" ".join)


def square(side=10):
    return Frame(Space(side), OUTLINE)


def places(figure, kind=Rect):
    found = [shape for shape in figure.shapes if isinstance(shape, kind)]
    return [
        tuple(round(value, 3) for value in (each.x, each.y, each.width, each.height))
        for each in found
    ]


def test_a_stack_parts_its_children_and_skips_none():
    assert places(drawn(Stack([square(), None, square(20)], 5), 50)) == [
        (0, 0, 50, 10),
        (0, 15, 50, 20),
    ]


def test_a_row_shares_what_the_natural_widths_leave():
    row = Row([square(20), Share(square(), 1), Share(square(), 3)], 10)
    assert places(drawn(row, 120)) == [(0, 0, 20, 20), (30, 5, 20, 10), (60, 5, 60, 10)]


def test_spare_height_goes_to_what_grows_even_inside_a_frame_and_columns():
    inner = Frame(columns([Stack([Grow(square()), square()], 0)]), theme.BARE)
    figure = fitted(Stack([square(), inner], 0), 40, 100, "test")
    assert places(figure) == [(0, 0, 40, 10), (0, 10, 40, 80), (0, 90, 40, 10)]


def test_a_grids_row_is_as_tall_as_its_tallest_cell():
    grid = Grid([square(), square(30), square()], 2, 4)
    assert places(drawn(grid, 104)) == [
        (0, 0, 50, 30),
        (54, 0, 50, 30),
        (0, 34, 50, 10),
    ]


def test_a_flow_wraps_like_words():
    figure = drawn(Flow([square(20)] * 3, 5, 2), 45)
    assert [place[:2] for place in places(figure)] == [(0, 0), (25, 0), (0, 22)]


def test_a_link_covers_its_box():
    assert places(
        drawn(Stack([square(), Linked(square(25), "there")], 5), 80), Link
    ) == [(0, 15, 80, 25)]


@quick
@given(TEXT, TEXT, st.floats(30, 300), st.sampled_from(["left", "center", "right"]))
def test_text_keeps_every_letter_and_stays_in_its_box(plain, bold, width, align):
    figure = drawn(Paragraph([plain, Span(bold, theme.NAME)], theme.FACT, align), width)
    assert "".join(text.text for text in figure.shapes).replace(" ", "") == (
        plain + bold
    ).replace(" ", "")
    for text in figure.shapes:
        left, _, right, _ = bounds(text)
        assert left > -0.05 and right < width + 0.05 and 0 < text.y < figure.height


def test_a_title_shrinks_before_it_wraps():
    [title] = drawn(Paragraph("A rather long name", theme.NAME), 110).shapes
    assert theme.NAME.smallest <= title.size < theme.NAME.size
    lines = drawn(Paragraph("A rather long name", theme.NAME), 60).shapes
    assert len(lines) == 2 and {line.size for line in lines} == {theme.NAME.smallest}


def test_rich_text_sets_the_starred_words_in_bold():
    texts = drawn(rich("one **two**, three"), 200).shapes
    assert [text.text for text in texts if text.font == "bold"] == ["two"]
    assert "".join(text.text for text in texts) == "one two, three"


@quick
@given(st.integers(0, 150), st.floats(7.2, 200))
def test_ticks_are_as_many_as_asked_for_at_least_2_5_mm_and_inside_their_box(
    count, width
):
    figure = drawn(Ticks(count), width)
    *runs, dividers = figure.shapes[0].shapes[0].shapes
    assert len(runs) + len(dividers.segments) == count
    for run in runs:
        assert run.height >= 2.5 * 72 / 25.4
        assert (
            run.x + run.width <= width + 0.02
            and run.y + run.height <= figure.height + 0.02
        )


def test_a_fitted_column_is_as_wide_as_its_widest_cell():
    figure = drawn(Table("* 1", [["a", "b"], ["much wider", "c"]]), 300)
    texts = [shape for shape in figure.shapes if isinstance(shape, Text)]
    assert (
        texts[1].x
        == texts[3].x
        == pytest.approx(bounds(texts[2])[2] + 2 * theme.TABLE.pad_x)
    )


def test_each_line_of_a_wrapped_cell_keeps_its_columns_alignment():
    figure = drawn(Table("1r", [[Paragraph("Largest of turrets")]]), 50)
    rights = [bounds(shape)[2] for shape in figure.shapes if isinstance(shape, Text)]
    assert len(rights) > 1 and rights == pytest.approx(
        [50 - theme.TABLE.pad_x] * len(rights)
    )


def test_what_does_not_fit_is_shrunk_whole_and_reported():
    with collecting_overflows() as found:
        figure = fitted(Stack([square(50)] * 4, 0), 100, 100, "card")
    assert found == [
        "There is too much for one card, so it is printed at 50% of its size."
    ]
    assert bounds(figure.shapes[0])[3] == pytest.approx(100, abs=0.2)
    with pytest.warns(UserWarning, match="too much for one page"):
        paginated(square(101), 100, 100, "page")


@pytest.mark.parametrize(
    ("numbers", "text"), [([], "–"), ([1, 2, 3, 7, 9, 10], "1–3, 7, 9–10")]
)
def test_numbers_join_into_spans(numbers, text):
    assert spans(numbers) == text


def printed(box):
    pdf = page_of(box)
    assert page_faults(pdf) == []
    return page_texts(pdf)


def test_a_long_table_keeps_every_row_and_repeats_its_header():
    rows = "".join(
        f"<tr><td>row{at}.</td><td>{'word ' * (at % 40)}</td></tr>" for at in range(120)
    )
    pages = printed(
        from_markup(
            f'<table cols="1 3"><tr><th>Heading</th><th>More</th></tr>{rows}</table>'
        )
    )
    assert len(pages) > 2 and all(page.count("Heading") == 1 for page in pages)
    assert all("".join(pages).count(f"row{at}.") == 1 for at in range(120))


def test_a_heading_stays_with_what_follows_it():
    first, second = printed(
        Stack([Space(BODY_HEIGHT - 32), Heading("Title"), Paragraph("Body")])
    )
    assert "TITLE" not in first and "TITLE" in second and "Body" in second


def test_columns_run_over_pages_in_reading_order():
    lines = "".join(f"<p>line{at:03}</p>" for at in range(200))
    text = "".join(printed(from_markup(f"<columns>{lines}</columns>")))
    found = [text.index(f"line{at:03}") for at in range(200)]
    assert found == sorted(found)
