"""What the page sends, and what it keeps back."""

import math
import re
from html import unescape
from io import BytesIO
from statistics import mode
from zipfile import ZipFile

import pypdfium2 as pdfium
import pytest
from pagechecks import page_texts
from PIL import Image, ImageChops

import kitgen
from kitgen.api import options_for
from kitgen.designs.verdicts import judge
from kitgen.layout.numbers import spans
from kitgen.options import File
from kitgen.pack import lay_out
from kitgen.printing.effort import effort
from kitgen.printing.options import PRINT_OPTIONS
from kitgen.reading import UserFile
from kitgen.scenarios import scenarios
from kitgen.web.previews import LONGEST_SIDE, MOST_PPI, upright
from kitgen.writers.pdf import write_pdf
from kitgen.writers.png import write_png

each_scenario = pytest.mark.parametrize(
    "scenario", scenarios().values(), ids=scenarios()
)


def links(markup):
    return [unescape(link) for link in re.findall('href="(/pages/[^"]+)"', markup)]


def test_a_first_visit_gets_a_fresh_seed_in_its_address(client):
    first, second = (client.get("/").location for _ in range(2))
    assert first != second
    assert client.get(first).status_code == 200


@each_scenario
def test_the_form_has_every_declared_option_and_none_for_a_file(client, scenario):
    markup = unescape(client.get(f"/?scenario={scenario.name}&seed=a").text)
    for option in (*scenario.rules, *scenario.extras, *PRINT_OPTIONS):
        assert (f'id="{option.name}-field"' in markup) == (not isinstance(option, File))
        assert (option.flag in markup) == isinstance(option, File)


@each_scenario
def test_the_box_and_the_game_say_what_their_downloads_take(client, scenario):
    query = f"scenario={scenario.name}&seed=friday&backs=duplex"
    said = re.findall(
        r"<li><b>(\d+)</b> (?:sheet|cut|minute)", client.get(f"/?{query}").text
    )
    counted = []
    for part in ("table", "game"):
        options = options_for(scenario.name, parts=[part], backs="duplex")
        work = effort(
            page.sheet
            for page in lay_out(kitgen.roll(scenario.name, "friday"), options)[::2]
        )
        counted += [work.sheets, work.cuts, work.minutes]
        assert (
            len(page_texts(client.get(f"/download/pack?{query}&part={part}").data))
            == 2 * work.sheets
        )
    assert list(map(int, said)) == counted


@each_scenario
def test_nothing_of_a_secret_part_is_sent_until_asked_for_with_its_kit(
    client, scenario
):
    query, other_kit = (
        f"scenario={scenario.name}&seed={seed}" for seed in ("friday", "saturday")
    )
    pages = lay_out(kitgen.roll(scenario.name, "friday"), options_for(scenario.name))
    covered = client.get(f"/?{query}").text
    assert len(links(covered)) == sum(
        page.part not in scenario.hidden_parts for page in pages
    )
    secrets = re.findall('data-uncover="([^"]+)"', covered)
    assert len(secrets) == len(
        {page.part for page in pages} & set(scenario.hidden_parts)
    )
    for secret in secrets:
        part = secret.split("-")[0]
        added = set(links(client.get(f"/?{query}&show={secret}").text)) - set(
            links(covered)
        )
        assert len(added) == sum(page.part == part for page in pages)
        assert all(link.startswith(f"/pages/large/{part}-") for link in added)
        picture = client.get(min(added).replace("large", "small", 1))
        assert (picture.mimetype, picture.headers["Cache-Control"]) == (
            "image/png",
            "no-store",
        )
        for refused in (query, f"{query}&show={part}", f"{other_kit}&show={secret}"):
            assert f"/{part}-1.png" not in client.get(f"/?{refused}").text
            assert client.get(f"/pages/small/{part}-1.png?{refused}").status_code == 403


@each_scenario
def test_a_preview_is_the_downloaded_page_pixel_for_pixel(client, scenario):
    query = f"scenario={scenario.name}&seed=friday&paper=a4&backs=fold"
    pictures = links(client.get(f"/?{query}").text)
    for part, first in (("game", scenario.parts[0]), ("table", "table")):
        link = next(link for link in pictures if f"/{first}-1.png" in link)
        shown = Image.open(BytesIO(client.get(link).data))
        pdf = client.get(f"/download/pack?{query}&part={part}").data
        printed = Image.open(BytesIO(write_png(pdf, 0, MOST_PPI)))
        assert shown.size == printed.size
        assert ImageChops.difference(shown, printed).getbbox() is None


def test_a_sheet_that_is_read_sideways_is_shown_upright():
    pages = lay_out(
        kitgen.roll("rush-hour", "friday"), options_for("rush-hour", paper="tabloid")
    )
    turned = next(page for page in pages if page.sheet.turned)
    shown = upright(turned)
    assert (shown.width, shown.height) == (turned.page.height, turned.page.width)
    text = pdfium.PdfDocument(write_pdf([shown], "").content)[0].get_textpage()
    angles = [
        pdfium.raw.FPDFText_GetCharAngle(text, index)
        for index in range(text.count_chars())
    ]
    assert mode(round(math.cos(angle)) for angle in angles) == 1
    assert all(0 < edge < shown.width for edge in text.get_charbox(0))


def test_a_virtual_tabletops_user_is_told_of_poster_and_sees_the_size_of_each_map(
    client,
):
    query = "scenario=oil-rig&seed=a&format=png&ppi=20"
    assert "For a virtual tabletop, tick “Poster”" in client.get(f"/?{query}").text
    said = re.findall(r"(\d+) × (\d+) pixels", client.get(f"/?{query}&poster=on").text)
    archive = ZipFile(BytesIO(client.get(f"/download/pack?{query}&poster=on").data))
    assert said
    sizes = {Image.open(archive.open(name)).size for name in archive.namelist()}
    assert {(int(width), int(height)) for width, height in said} <= sizes
    assert re.search(
        r"[\d.]+ × [\d.]+ inches",
        client.get("/?scenario=oil-rig&seed=a&poster=on").text,
    )


def test_a_posters_picture_has_a_limit(client):
    markup = client.get("/?scenario=oil-rig&seed=a&poster=on&scale=4").text
    _, link = max(
        (int(width), link)
        for link, width in re.findall(
            r'href="(/pages/[^"]+)".*?width="(\d+)"', markup, re.S
        )
    )
    assert (
        max(Image.open(BytesIO(client.get(unescape(link)).data)).size)
        == LONGEST_SIDE["large"]
    )


def test_a_sealed_kits_page_shows_no_code(client):
    assert (
        kitgen.roll("rush-hour", "friday").code
        not in client.get("/?seed=friday&sealed=on").text
    )


def test_notes_tell_of_missing_letters_and_many_sheets(client):
    markup = client.get("/?seed=a&title=車&scale=3").text
    assert "U+8ECA" in markup
    assert "“Poster” puts each map" in markup


@pytest.mark.parametrize(
    "path", ["/", "/download/pack", "/download/tables", "/pages/small/players-1.png"]
)
def test_no_field_is_taken_for_a_path(client, tmp_path, path):
    garage = tmp_path / "garage.toml"
    garage.write_text("", encoding="utf-8")
    refusal = client.get(path, query_string={"seed": "a", "garage": str(garage)})
    assert refusal.status_code == 400
    assert "takes no files" in refusal.text


def test_the_path_of_a_kit_file_is_only_a_seed(client, tmp_path):
    stored = str(
        kitgen.write(
            kitgen.roll("rush-hour", "friday"), tmp_path, parts=["table"]
        ).kit_file
    )
    assert (
        kitgen.roll("rush-hour", stored).code
        in client.get("/", query_string={"seed": stored}).text
    )


@pytest.mark.parametrize(
    "path",
    [
        "/assets/page.html.j2",
        "/assets/..%2F__init__.py",
        "/banners/none.png",
        "/download/kit.json",
        "/pages/small/players-0.png",
        "/pages/small/players-999.png",
        "/pages/small/none-1.png",
    ],
)
def test_only_listed_things_are_served(client, path):
    assert client.get(f"{path}?seed=a").status_code == 404


def words_of(markup, element):
    """The text from the element with this id up to its first link."""
    start = markup.index(f'id="{element}"')
    shown = markup[start : markup.index("<a ", start)].partition(">")[2]
    return " ".join(unescape(re.sub("<[^>]*>", " ", shown)).split())


@each_scenario
def test_each_card_says_what_its_download_holds(client, scenario):
    markup = client.get(f"/?scenario={scenario.name}&seed=a").text
    kit = kitgen.roll(scenario.name, "a")
    for card, part in (("box", "table"), ("game", "game")):
        for page in lay_out(kit, options_for(scenario.name, parts=[part])):
            topic = re.split("[,:;]", page.title)[0]
            assert topic.lower() in words_of(markup, card).lower()


@each_scenario
def test_the_phone_card_names_the_sheets_that_it_saves_and_the_way_to_a_phone(
    client, scenario
):
    said = words_of(client.get(f"/?scenario={scenario.name}&seed=a").text, "phone")
    options = options_for(scenario.name, parts=["game"])
    pages = lay_out(kitgen.roll(scenario.name, "a"), options)
    saved = [page.number for page in pages if page.sheet.on_phone]
    assert re.search(f"sheets? {spans(saved)} of the game", said)
    assert "Send it to the phone" in said


def test_posters_are_not_counted_as_sheets(client):
    markup = client.get("/?scenario=oil-rig&seed=a&poster=on").text
    options = options_for("oil-rig", parts=["table"], poster=True)
    pages = lay_out(kitgen.roll("oil-rig", "a"), options)
    posters = sum(bool(page.sheet.poster) for page in pages)
    said = words_of(markup, "box")
    assert re.search(f" {len(pages) - posters} sheets {posters} posters? ", said)


def test_the_offset_fields_have_the_calibration_sheets_names(client):
    markup = client.get("/?seed=a&backs=duplex").text
    sheet = " ".join(page_texts(client.get("/download/calibration").data))
    labels = re.findall(r'<label>(\w+)[^<]*<input type="text" name="back_', markup)
    assert len(labels) == 2
    assert all(f"{label} staircase" in sheet for label in labels)


def test_svgs_are_offered_only_if_they_can_be_made(client):
    assert "/download/svg" in client.get("/?seed=a&backs=fold").text
    assert "/download/svg" not in client.get("/?seed=a&backs=duplex").text


@each_scenario
def test_the_edition_stands_beside_the_seed(client, scenario):
    markup = client.get(f"/?scenario={scenario.name}&seed=a&edition=1").text
    beside = markup[markup.index('id="seed"') : markup.index('name="roll"')]
    assert re.search(r'name="edition" value="1" checked', beside)
    assert "It always" not in beside


@pytest.mark.parametrize("armor", ["F30", "F300"], ids=["legal", "too heavy"])
def test_a_pasted_car_is_always_shown_as_it_was_read(client, armor):
    car = (
        f"Errand - Compact, medium plant, 4 PR tires, driver, MG front. Armor: {armor}"
    )
    pool = scenarios()["rush-hour"].bring_pools[0]
    reading = judge(UserFile("car", car), pool).reading
    markup = client.get("/", query_string={"seed": "a", "car_1": car}).text
    assert reading in unescape(markup)
