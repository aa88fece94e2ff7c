import shutil
import subprocess
from io import BytesIO
from xml.etree import ElementTree

import pytest
import resvg_py
from packs import files_of, pdf_of
from pagechecks import page_images
from PIL import Image, ImageChops, ImageFilter

import kitgen
from kitgen.drawing.shapes import Page, Text
from kitgen.scenarios import scenarios
from kitgen.writers.pdf import write_pdf
from kitgen.writers.svg import write_svg


def by_resvg(svg, ppi):
    return resvg_py.svg_to_bytes(svg.decode(), dpi=ppi, skip_system_fonts=True)


def by_librsvg(svg, ppi):
    if not shutil.which("rsvg-convert"):
        pytest.skip("needs rsvg-convert")
    command = ["rsvg-convert", f"--dpi-x={ppi}", f"--dpi-y={ppi}"]
    return subprocess.run(command, input=svg, capture_output=True, check=True).stdout


def unlike_pixels(png, expected):
    drawn = Image.open(BytesIO(png))
    assert (
        abs(drawn.width - expected.width) <= 1
        and abs(drawn.height - expected.height) <= 1
    )
    pair = drawn, expected.crop((0, 0, *drawn.size))
    blurred = (image.convert("L").filter(ImageFilter.GaussianBlur(2)) for image in pair)
    return sum(ImageChops.difference(*blurred).histogram()[56:])


@pytest.mark.parametrize("render", [by_resvg, by_librsvg])
@pytest.mark.parametrize("scenario", scenarios())
def test_without_our_fonts_an_svg_page_looks_like_its_pdf_page(scenario, render):
    kit = kitgen.roll(scenario, "alike")
    pairs = zip(
        files_of(kit, format="svg").items(), page_images(pdf_of(kit), 100), strict=True
    )
    for (name, svg), expected in list(pairs)[::8]:
        assert unlike_pixels(render(svg, 100), expected) < 850 * 1100 / 500, name


@pytest.mark.parametrize("render", [by_resvg, by_librsvg])
@pytest.mark.parametrize("font", ["regular", "bold", "display"])
def test_without_our_fonts_each_letter_of_an_svg_lies_on_the_pdfs(font, render):
    page = Page(360, 72, [Text(350, 50, "Łukasz ½ Жук é", 40, font, anchor="end")])
    (expected,) = page_images(write_pdf([page], "test").content, 200)
    assert unlike_pixels(render(write_svg(page).content, 200), expected) < 50
    assert (
        unlike_pixels(render(write_svg(Page(360, 72, [])).content, 200), expected)
        > 10_000
    )


def test_an_svg_is_true_size_and_keeps_a_users_text_as_text():
    typed = '<b>AT&T</b> "Łukasz" \x01'
    svg = write_svg(Page(612, 792, [Text(9, 9, typed, 9)], (typed,)))
    root = ElementTree.fromstring(svg.content)
    assert (root.get("width"), root.get("height")) == ("8.5000in", "11.0000in")
    assert (
        root.find("{*}text").text
        == root.find("{*}title").text
        == '<b>AT&T</b> "Łukasz" ?'
    )
    assert svg.missing == {"\x01"}


def test_a_png_has_the_stated_pixels_per_inch():
    files = files_of(
        kitgen.roll("rush-hour", "png"), format="png", ppi=40, parts="table"
    )
    images = [Image.open(BytesIO(content)) for content in files.values()]
    assert {(image.size, round(image.info["dpi"][0])) for image in images} == {
        ((340, 440), 40)
    }


def test_too_many_pixels_are_refused_with_what_would_do():
    with pytest.raises(kitgen.OptionError, match=r"--ppi \d+ or less"):
        files_of(
            kitgen.roll("rush-hour", "png"), format="png", ppi=600, poster=True, scale=4
        )
