import pytest
from packs import loose_pdf
from pagechecks import all_marks, page_faults

from kitgen.drawing.shapes import INCH, Text
from kitgen.printing.impose import impose
from kitgen.printing.items import Cutouts, Piece, PieceSet
from kitgen.printing.options import print_options


def printed(pieces, **options):
    pdf = loose_pdf(
        "test", [Cutouts("test", [PieceSet(pieces)])], print_options(options)
    )
    assert page_faults(pdf) == []
    return all_marks(pdf)


def outlines(pages):
    return [
        shape.box
        for _, shapes in pages
        for shape in shapes
        if shape.framed and not shape.filled
    ]


@pytest.mark.parametrize(
    ("paper", "per_sheet"), [("letter", 8), ("a4", 8), ("tabloid", 16), ("a3", 16)]
)
def test_poker_cards_fill_the_sheet_and_share_their_cuts(paper, per_sheet):
    (page,) = printed([Piece(3.5 * INCH, 2.5 * INCH, [])] * per_sheet, paper=paper)
    lefts, bottoms, rights, tops = zip(*outlines([page]), strict=True)
    assert len(lefts) == per_sheet
    assert (max(rights) - min(lefts)) * (max(tops) - min(bottoms)) == pytest.approx(
        per_sheet * 252 * 180, rel=1e-4
    )


@pytest.mark.parametrize("paper", ["letter", "a4", "tabloid"])
@pytest.mark.parametrize("size", [(7, 1), (3.4, 3.4), (5, 6), (2.5, 1)])
def test_a_piece_of_any_size_prints_whole_when_enlarged(paper, size):
    width, height = (side * INCH for side in size)
    pages = printed(
        [Piece(width, height, [Text(3, 9, "corner", 6)])], paper=paper, scale=3
    )
    area = sum(
        (right - left) * (top - bottom) for left, bottom, right, top in outlines(pages)
    )
    assert area == pytest.approx(9 * width * height, rel=1e-3)
    assert [text.text for texts, _ in pages for text in texts].count("corner") == 1


def test_a_shared_sheet_names_each_of_its_cutouts_once():
    items = [Cutouts(title, [PieceSet([Piece(INCH, INCH, [])])]) for title in "ABB"]
    [sheet] = impose(items, print_options({"paper": "a3"}))
    assert sheet.title == "A; B"
