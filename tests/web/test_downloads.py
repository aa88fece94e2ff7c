"""Downloads hold the command line's files, and no secrets of a sealed kit."""

import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest
from pagechecks import page_texts

import kitgen
from kitgen.api import options_for
from kitgen.box import box_mark
from kitgen.scenarios import scenarios

SEED = "marmalade-sky"
KIT = kitgen.roll("rush-hour", SEED)


def unzipped(response):
    assert response.status_code == 200
    archive = ZipFile(BytesIO(response.data))
    return {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize(
    ("address", "arguments"),
    [
        ("svg?part=table&format=png&ppi=50", "make --part table --format svg"),
        ("pack?split=on&ink=low", "make --split --ink low"),
        (
            "pack?format=png&ppi=20&part=players",
            "make --format png --ppi 20 --part players",
        ),
    ],
)
def test_a_zip_holds_what_the_command_writes(client, cli_files, address, arguments):
    written = cli_files(*arguments.split(), "rush-hour", "--seed", SEED)
    written.pop("kit.json", None)
    assert unzipped(client.get(f"/download/{address}&seed={SEED}")) == written


@pytest.mark.parametrize(
    ("fields", "flags"),
    [("paper=a4", "--paper a4"), ("same_kit=on&format=svg", "--same-kit")],
)
def test_the_two_zips_for_tables_hold_what_batch_writes(
    client, cli_files, fields, flags
):
    query = f"tables=3&traffic=5&seed={SEED}&{fields}"
    shop = unzipped(client.get(f"/download/tables?{query}"))
    organizer = unzipped(client.get(f"/download/organizer?{query}"))
    code = kitgen.roll("rush-hour", SEED, traffic=5).code
    assert not shop.keys() & organizer.keys()
    assert shop | organizer == cli_files("batch", code, "--tables", 3, *flags.split())


def test_zips_for_tables_have_names_that_tell_them_apart(client):
    choices = ["", "&sealed=on", "&same_kit=on", "&sealed=on&same_kit=on"]
    answers = [
        client.get(f"/download/tables?tables=2&seed={SEED}{choice}")
        for choice in choices
    ]
    assert len({answer.headers["Content-Disposition"] for answer in answers}) == len(
        choices
    )


def test_the_box_has_one_name_and_content_for_every_seed(client):
    first, second = (
        client.get(f"/download/pack?part=table&seed={seed}") for seed in "ab"
    )
    assert first.data == second.data
    for answer in (first, second):
        assert answer.headers["Content-Disposition"].endswith(
            f"=rush-hour-box-{box_mark(KIT, options_for(KIT.scenario))}.pdf"
        )


def test_the_calibration_sheet_is_the_commands(client, cli_files):
    written = cli_files("calibrate", "--paper", "a4", "--back-offset", "1,-0.5")
    response = client.get(
        "/download/calibration?paper=a4&backs=duplex&back_offset=1,-0.5"
    )
    assert response.data == written["calibration.pdf"]
    assert not re.search("--[a-z]", " ".join(page_texts(response.data)))


def test_after_a_kit_code_table_one_has_that_kit_and_table_two_another(client):
    files = unzipped(client.get(f"/download/organizer?tables=2&seed={KIT.code}"))
    assert [
        KIT.code in row for row in files["private/tables.csv"].decode().splitlines()[1:]
    ] == [True, False]


def test_the_address_of_a_sealed_zip_gives_every_tables_code(client):
    address = f"/download/organizer?tables=2&seed={KIT.code}"
    sealed, opened = (
        unzipped(client.get(address + more)) for more in ("&sealed=on", "")
    )
    *_, check, code, _ = (
        opened["private/tables.csv"].decode().splitlines()[2].split(",")
    )
    assert (
        " ".join(kitgen.load(code).check)
        == check
        == sealed["tables.csv"].decode().split(",")[-1].strip()
    )


@pytest.mark.parametrize("seed", [SEED, KIT.code], ids=["seed", "code"])
@pytest.mark.parametrize(
    "address", ["pack?", "svg?part=players", "tables?tables=2", "organizer?tables=2"]
)
def test_a_sealed_download_holds_no_seed_code_or_kit_file(client, address, seed):
    response = client.get(f"/download/{address}&seed={seed}&sealed=on")
    files = {"pack.pdf": response.data} if address == "pack?" else unzipped(response)
    assert not [name for name in files if "private" in name or name.endswith(".json")]
    texts = [
        str(response.headers),
        *files,
        *(content.decode("latin-1") for content in files.values()),
    ]
    texts += [
        text
        for name, content in files.items()
        if name.endswith(".pdf")
        for text in page_texts(content)
    ]
    assert any(" ".join(KIT.check) in text for text in texts)
    assert not any(SEED in text or "RH1-" in text for text in texts)


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("pack?part=everything", "There is no part"),
        ("pack?format=png&ppi=600&scale=3", "pixels in one download"),
        ("tables?tables=50&scale=4&backs=duplex", "pages at once"),
        ("tables?tables=51", "from 1 to 50"),
    ],
)
def test_a_download_that_cannot_be_made_gives_the_page_and_the_reason(
    client, address, words
):
    response = client.get(f"/download/{address}&seed={SEED}")
    assert (response.status_code, response.mimetype) == (400, "text/html")
    assert words in response.text


@pytest.mark.parametrize("scenario", scenarios())
def test_each_phone_file_on_the_page_is_the_commands(client, cli_files, scenario):
    markup = client.get(f"/?scenario={scenario}&seed={SEED}&backs=duplex&split=on").text
    links = re.findall('href="(/download/phone[^"]+)"', markup)
    assert len(links) == len(scenarios()[scenario].hidden_parts)
    for link in map(unescape, links):
        parts = [
            word
            for part in re.findall(r"part=(\w+)", link)
            for word in ("--part", part)
        ]
        written = cli_files(
            "make", scenario, "--seed", SEED, "--format", "phone", *parts
        )
        assert client.get(link).data == written["phone.pdf"]


def test_the_deck_the_edition_and_an_open_route_reach_the_download(client, cli_files):
    written = cli_files(
        "make", "gauntlet", "--seed", SEED, "--deck", "--edition", 1, "--open-route"
    )
    address = (
        f"/download/pack?scenario=gauntlet&seed={SEED}&deck=on&edition=1&open_route=on"
    )
    assert client.get(address).data == written["pack.pdf"]


def test_a_seed_and_its_kit_code_give_the_same_tables(client):
    from_seed, from_code = (
        client.get(f"/download/tables?tables=3&seed={seed}")
        for seed in (SEED, KIT.code)
    )
    assert unzipped(from_seed) == unzipped(from_code)


def test_the_shops_zip_holds_only_what_is_printed(client):
    files = unzipped(client.get(f"/download/tables?tables=2&seed={SEED}"))
    assert all(re.fullmatch(r"print/.+\.pdf", name) for name in files)


@pytest.mark.parametrize("scenario", scenarios())
def test_no_phone_files_name_holds_the_code(client, scenario):
    kit = kitgen.roll(scenario, SEED)
    part = scenarios()[scenario].hidden_parts[0]
    answer = client.get(f"/download/phone?scenario={scenario}&seed={SEED}&part={part}")
    name = answer.headers["Content-Disposition"]
    assert kit.code[4:8] not in name
    assert "-".join(kit.check) in name
