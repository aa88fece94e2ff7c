"""Turns real pages over, and looks at what lies behind each front."""

import re
from io import BytesIO

import pypdf
import pytest
from packs import loose_pdf, pack, run
from pagechecks import all_marks, page_faults, page_images

from kitgen.drawing.shapes import INCH, Text
from kitgen.printing.items import CARD_HEIGHT, CARD_WIDTH, Cutouts, Piece, PieceSet
from kitgen.printing.options import print_options
from kitgen.printing.paper import MM, PAPERS


def piece(number, width, height):
    sides = (
        [Text(width / 2, 10, f"|{side}{number:03}|", 7, anchor="middle")]
        for side in "FB"
    )
    return Piece(width, height, *sides)


def sheets(**options):
    """Make part-filled sheets of cards and counters, each labelled at its top."""
    cards = [piece(number, CARD_WIDTH, CARD_HEIGHT) for number in range(19)]
    counters = [
        piece(number, INCH if number % 3 else INCH / 2, INCH / 2)
        for number in range(100, 117)
    ]
    cutouts = Cutouts("test", [PieceSet(cards, to_scale=False), PieceSet(counters)])
    return all_marks(loose_pdf("test", [cutouts], print_options(options)))


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def labels(page, side):
    return {
        text.text[2:]: middle(text.box)
        for text in page[0]
        if re.fullmatch(rf"\|{side}\d+\|", text.text)
    }


def frame_around(page, x, y):
    return next(
        s.box
        for s in page[1]
        if s.framed and s.box[0] < x < s.box[2] and s.box[1] < y < s.box[3]
    )


@pytest.mark.parametrize("scale", [1, 3])
@pytest.mark.parametrize("paper", PAPERS)
def test_flipped_on_the_long_edge_each_back_meets_its_own_front(paper, scale):
    pages, met = sheets(paper=paper, backs="duplex", scale=scale), 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        flipped = {
            number: (PAPERS[paper].width - x, y)
            for number, (x, y) in labels(back, "B").items()
        }
        assert flipped.keys() == labels(front, "F").keys()
        for number, spot in labels(front, "F").items():
            assert flipped[number] == pytest.approx(spot, abs=0.05)
            met += 1
    assert met == 36


@pytest.mark.parametrize("paper", PAPERS)
def test_folded_each_back_meets_its_own_front(paper):
    met = 0
    for page in sheets(paper=paper, backs="fold"):
        for number, (x, y) in labels(page, "F").items():
            center_x, center_y = middle(frame_around(page, x, y))
            assert labels(page, "B")[number] == pytest.approx(
                (2 * center_x - x, 2 * center_y - y), abs=0.05
            )
            met += 1
    assert met == 36


def test_an_offset_moves_only_backs_by_exactly_that_much():
    plain, moved = sheets(backs="duplex"), sheets(backs="duplex", back_offset="1.5,-2")
    assert plain[::2] == moved[::2]
    for before, after in zip(plain[1::2], moved[1::2], strict=True):
        expected = {
            n: pytest.approx((x + 1.5 * MM, y + 2 * MM), abs=0.01)
            for n, (x, y) in labels(before, "B").items()
        }
        assert labels(after, "B") == expected != {}


def test_a_packs_card_backs_carry_their_fronts_numbers():
    pages, numbers = (
        all_marks(
            pack("rush-hour", "backs", backs="duplex", parts="referee", deck=True)
        ),
        [],
    )
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for big in (text for text in back[0] if text.size > 40):
            x, y = middle(big.box)
            left, bottom, right, top = frame_around(
                (0, [s for s in front[1] if s.box[2] - s.box[0] > 251]), 612 - x, y
            )
            corner = [
                t.text
                for t in front[0]
                if left < t.box[0] < left + 28 and top - 30 < t.box[1] < top
            ]
            assert corner[0] == big.text and (
                right - left,
                top - bottom,
            ) == pytest.approx((252, 180), abs=0.01)
            numbers.append(int(big.text))
    assert sorted(numbers) == list(range(1, len(numbers) + 1)) and len(numbers) >= 40


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("drift", "reading"), [("0,0", "0"), ("-2,0", "2"), ("1.5,0", "−1.5")]
)
def test_the_calibration_sheet_reads_the_offset_that_undoes_a_drift(
    tmp_path, paper, drift, reading
):
    run("calibrate", "--paper", paper, f"--back-offset={drift}", "--out", tmp_path)
    pdf = next(tmp_path.rglob("*.pdf")).read_bytes()
    assert page_faults(pdf) == []
    height = float(pypdf.PdfReader(BytesIO(pdf)).pages[0].mediabox.height)
    front, back = page_images(pdf, 288)
    on_the_line = []
    for label in all_marks(pdf)[1][0]:
        x, y = middle(label.box)
        if (
            re.fullmatch(r"−?\d(\.5)?", label.text)
            and label.size < 10
            and 150 < y < 600
        ):
            row, columns = (
                round((height - y - 4) * 4),
                range(front.width // 2 - 100, front.width // 2 + 100),
            )
            line = min(
                columns,
                key=lambda column: front.getpixel(
                    (front.width - 1 - column, front.height // 2)
                ),
            )
            if back.getpixel((line + 1, row)) < 160 and x > 0:
                on_the_line.append(label.text)
    assert on_the_line == [reading]
