import random

import pytest
from packs import loose_pdf
from pagechecks import page_faults, page_images, page_texts
from PIL import Image, ImageChops, ImageFilter

from kitgen.drawing.colors import BLUE, GREY, INK, RED
from kitgen.drawing.shapes import INCH, Page, Path, Rect, Text, circle, place
from kitgen.printing.items import TableMap
from kitgen.printing.map_sheets import map_sheets
from kitgen.printing.options import print_options
from kitgen.printing.paper import PAPERS
from kitgen.printing.tiles import sheet_count, tiles
from kitgen.writers.pdf import write_pdf


def scattered(width, height):
    chance, shapes = random.Random(width), []
    for _ in range(150):
        x, y, size = (
            chance.uniform(0, width * INCH),
            chance.uniform(0, height * INCH),
            chance.uniform(10, 90),
        )
        triangle = place(
            [Path([(0, 0), (size, 9), (20, size)], BLUE)], x, y, chance.uniform(0, 360)
        )
        shapes.append(
            chance.choice(
                [
                    circle(x, y, size, RED),
                    Rect(x, y, size, size / 2, GREY, INK),
                    triangle,
                ]
            )
        )
    return TableMap("test", width * INCH, height * INCH, shapes)


@pytest.mark.parametrize(
    ("paper", "scale", "size"),
    [
        ("letter", 1, (20, 25)),
        ("a4", 1, (20, 25)),
        ("letter", 1, (20, 15)),
        ("tabloid", 1, (30, 20)),
        ("a3", 2, (9, 14)),
    ],
)
def test_the_sheets_put_together_equal_the_whole_map(paper, scale, size):
    table_map = scattered(*size)
    width, height = round(table_map.width * scale), round(table_map.height * scale)
    (whole,) = page_images(
        write_pdf(
            [Page(width, height, [place(table_map.shapes, 0, 0, scale=scale)])], ""
        ).content,
        72,
    )
    pdf = loose_pdf(
        "test", [table_map], print_options({"paper": paper, "scale": scale})
    )
    assert page_faults(pdf) == []
    joined, (x, y) = Image.new("L", whole.size), map(round, PAPERS[paper].origin)
    for tile, sheet in zip(
        tiles(table_map, PAPERS[paper], scale), page_images(pdf, 72), strict=True
    ):
        left, top, right, bottom = (round(edge * scale) for edge in tile.area)
        if tile.matrix[1]:
            cut = sheet.crop((x, y, x + bottom - top, y + right - left)).rotate(
                90, expand=True
            )
        else:
            cut = sheet.crop((x, y, x + right - left, y + bottom - top))
        joined.paste(cut, (left, top))
    # Eroding forgives hairline seams and join marks, but not a misplaced shape.
    assert (
        ImageChops.difference(joined, whole)
        .filter(ImageFilter.MinFilter(5))
        .getextrema()[1]
        < 40
    )


def test_a_sheet_names_its_neighbors_and_holds_only_its_own_share():
    labels = [
        Text(100 + 540 * column, 100 + 720 * row, f"cell{column}{row}", 9)
        for column in range(3)
        for row in range(3)
    ]
    middle = page_texts(
        loose_pdf("test", [TableMap("test", 1620, 2160, labels)], print_options({}))
    )[4]
    assert all(
        words in middle
        for words in ("above: map 2", "right: map 6", "below: map 8", "left: map 4")
    )
    assert middle.count("cell") == 1 and "cell11" in middle


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({}, 16),
        ({"paper": "a4"}, 16),
        ({"paper": "a3"}, 8),
        ({"scale": 3}, 144),
        ({"poster": True}, 1),
    ],
)
def test_a_30_by_40_map_takes_as_few_sheets_as_the_paper_allows(options, count):
    assert (
        sheet_count(TableMap("test", 30 * INCH, 40 * INCH, []), print_options(options))
        == count
    )


@pytest.mark.parametrize(
    ("size", "cuts"),
    [((30, 40), 24), ((15, 20), 4), ((7, 30), 2)],
)
def test_each_seam_of_a_map_is_one_cut_and_one_join(size, cuts):
    sheets = map_sheets(
        TableMap("test", size[0] * INCH, size[1] * INCH, []), print_options({})
    )
    assert sum(len(sheet.cut_lengths) for sheet in sheets) == cuts
    assert sum(sheet.joins for sheet in sheets) == cuts
