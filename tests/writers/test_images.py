import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import pytest
import resvg_py
from fontTools.ttLib import TTFont
from packs import files_of, pdf_of
from pagechecks import page_images
from PIL import Image, ImageChops, ImageFilter

import kitgen
from kitgen.reading import data_path
from kitgen.scenarios import scenarios


def blurred(image):
    return image.convert("L").filter(ImageFilter.GaussianBlur(2))


@pytest.mark.parametrize("scenario", scenarios())
def test_an_svg_page_looks_like_its_pdf_page(scenario):
    kit = kitgen.roll(scenario, "alike")
    pairs = zip(files_of(kit, format="svg").items(), page_images(pdf_of(kit), 100), strict=True)
    for (name, svg), expected in list(pairs)[::4]:
        png = resvg_py.svg_to_bytes(
            svg.decode(), dpi=100, skip_system_fonts=True, font_dirs=[str(data_path("fonts"))]
        )
        drawn = Image.open(BytesIO(png))
        assert drawn.size == (850, 1100)
        differences = ImageChops.difference(
            blurred(drawn), blurred(expected.crop((0, 0, 850, 1100)))
        ).histogram()
        assert sum(differences[48:]) < 850 * 1100 / 500, name


def test_an_svg_is_true_size_and_keeps_a_users_text_as_text():
    title = "<b>AT&T</b> Łukasz \x01"
    files = files_of(kitgen.roll("rush-hour", "svg"), format="svg", title=title, parts="players")
    root = ElementTree.fromstring(files["players-01-cover.svg"])
    assert (root.get("width"), root.get("height")) == ("8.5000in", "11.0000in")
    assert "<b>AT&T</b> Łukasz ?" in [text.text for text in root.iterfind(".//{*}text")]


def test_a_png_has_the_stated_pixels_per_inch():
    files = files_of(kitgen.roll("rush-hour", "png"), format="png", ppi=40, parts="table")
    images = [Image.open(BytesIO(content)) for content in files.values()]
    assert {(image.size, round(image.info["dpi"][0])) for image in images} == {((340, 440), 40)}


def test_a_poster_png_is_the_bare_map_so_that_a_tabletops_grid_lines_up():
    files = files_of(kitgen.roll("rush-hour", "png"), format="png", ppi=40, parts="table", poster=True)
    assert Image.open(BytesIO(files["table-01-spare-road-s1.png"])).size == (3.25 * 40, 20 * 40)


def test_too_many_pixels_are_refused_with_what_would_do():
    with pytest.raises(kitgen.OptionError, match=r"--ppi \d+ or less"):
        files_of(kitgen.roll("rush-hour", "png"), format="png", ppi=600, poster=True, scale=4)


def test_an_svg_holds_every_letter_that_it_uses_and_ends_no_text_in_a_space():
    files = files_of(kitgen.roll("rush-hour", "svg"), format="svg", title="Łukasz Жук", parts="players")
    svg = files["players-01-cover.svg"]
    faces = re.findall(r"font-family:'(.*?)';font-weight:(\d+);src:url\(.*?,(.*?)\)", svg.decode())
    letters = {(name, weight): TTFont(BytesIO(b64decode(font))).getBestCmap() for name, weight, font in faces}
    for text in ElementTree.fromstring(svg).iterfind(".//{*}text"):
        known = letters[text.get("font-family").split("'")[1], text.get("font-weight")]
        assert set(map(ord, text.text)) <= known.keys() and not text.text.endswith(" ")
