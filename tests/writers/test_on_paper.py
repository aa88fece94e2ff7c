"""Checks real pixels, in place of a two-sided printer and a virtual tabletop."""

from io import BytesIO
from itertools import count

import pypdfium2
import pytest
from msgspec.structs import replace
from packs import loose_pdf
from PIL import Image, ImageChops, ImageOps

import kitgen
from kitgen.api import options_for
from kitgen.drawing.shapes import INCH, Rect
from kitgen.pack import render
from kitgen.printing.items import Cutouts
from kitgen.scenarios import scenarios


def painted(piece, number):
    """Color the top half of both sides, so that an upside-down back shows too."""
    color = f"#{number % 250:02x}{number // 250 * 8:02x}fd"
    half = [Rect(2, 2, piece.width - 4, piece.height / 2 - 2, color)]
    return (
        replace(piece, front=half, back=half)
        if piece.back
        else replace(piece, front=[])
    )


def painted_cutouts(scenario, options):
    kit, declared, numbers = (
        kitgen.roll(scenario, "duplex"),
        scenarios()[scenario],
        count(),
    )
    game = declared.game_pages().parts(kit.rolled, options)
    items = [
        *(item for part in game for item in part.items),
        *declared.box_pages().items(kit.rules, options),
    ]
    for item in items:
        if isinstance(item, Cutouts):
            sets = [
                replace(each, pieces=[painted(it, next(numbers)) for it in each.pieces])
                for each in item.sets
            ]
            yield replace(item, sets=sets)


def patches(image):
    """Where each of the painted colors lies."""
    found = {}
    for index, (red, green, blue) in enumerate(
        zip(*(band.tobytes() for band in image.split()), strict=True)
    ):
        if blue == 0xFD and green < 64:
            y, x = divmod(index, image.width)
            left, top, right, _ = found.get((red, green), (x, y, x, y))
            found[red, green] = min(left, x), top, max(right, x), y
    return found


@pytest.mark.parametrize("paper", ["letter", "a4", "tabloid"])
@pytest.mark.parametrize("scenario", scenarios())
def test_on_a_sheet_turned_over_its_long_edge_every_back_lies_on_its_front(
    scenario, paper
):
    options = options_for(scenario, backs="duplex", deck=True, paper=paper)
    with pypdfium2.PdfDocument(
        loose_pdf("test", painted_cutouts(scenario, options), options)
    ) as document:
        sides = [
            page.render(0.6, no_smoothpath=True).to_pil().convert("RGB")
            for page in document
        ]
    met = 0
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        fronts, backs = patches(front), patches(ImageOps.mirror(back))
        assert fronts.keys() == backs.keys()
        assert all(
            backs[color] == pytest.approx(place, abs=1)
            for color, place in fronts.items()
        )
        met += len(fronts)
    assert met >= 10


def line_strengths(image, ppi):
    """Measure the thin dark lines at each pixel across an inch, over all inches."""
    beside = ImageChops.darker(
        ImageChops.offset(image, 3, 0), ImageChops.offset(image, -3, 0)
    )
    lines = (
        ImageChops.subtract(beside, image)
        .point(lambda depth: min(depth, 40))
        .convert("F")
    )
    columns = lines.resize((image.width, 1), Image.Resampling.BOX)
    return [
        sum(columns.getpixel((x, 0)) for x in range(at, image.width, ppi))
        for at in range(ppi)
    ]


def starts_on_its_grid(image, ppi):
    """Lines run down it at every whole inch, heavier than those at the quarters."""
    strengths, quarter = line_strengths(image, ppi), ppi // 4
    # A line on the border between two pixels may darken either.
    pairs = [strengths[at - 1] + strengths[at] for at in range(ppi)]
    between = [pairs[at] for at in range(ppi) if 1 < at % quarter < quarter - 1]
    return pairs[0] > max(between) and pairs[0] > min(pairs[quarter::quarter])


@pytest.mark.parametrize(("ppi", "scale"), [(60, 1), (32, 2)])
@pytest.mark.parametrize("scenario", scenarios())
def test_a_map_images_inch_lines_fall_on_whole_multiples_of_its_pixels_per_inch(
    scenario, ppi, scale
):
    options = options_for(
        scenario, format="png", poster=True, ppi=ppi, scale=scale, parts="table"
    )
    made = render(kitgen.roll(scenario, "grid"), options)
    maps = [
        (page, png)
        for page, png in zip(made.pages, made.files.values(), strict=True)
        if page.kind == "map"
    ]
    images = [Image.open(BytesIO(png)).convert("L") for _, png in maps]
    for (page, _), image in zip(maps, images, strict=True):
        assert image.size == pytest.approx(
            [side / INCH * ppi for side in page.sheet.poster], abs=0.99
        )
    # A curved road's grid bends with it.
    large = [image for image in images if min(image.size) >= 3 * ppi * scale]
    straight = [image for image in large if starts_on_its_grid(image, ppi * scale)]
    assert straight
    for image in straight:
        assert starts_on_its_grid(
            image.transpose(Image.Transpose.TRANSPOSE), ppi * scale
        )
        assert not starts_on_its_grid(ImageChops.offset(image, 3, 0), ppi * scale)
