"""Editions are frozen: what users stored opens whole, and a code keeps its kit."""

import gzip
import json
from hashlib import sha256
from pathlib import Path

import pytest
import tomli
from packs import pdf_of, run
from pagechecks import page_texts

import kitgen
from kitgen.reading import data_path
from kitgen.scenarios import scenarios

STORED = Path(__file__).parent / "stored"
CHECK_WORDS = {
    "GA2-0RBE-KK5E-M5XE-3T5W": "feather apron zebra tunnel apron",
    "RH2-6VZE-8CYS-G3P4-2X37": "garlic boulder noodle peach chalk",
    "RH1-6VZE-8CYS-G3P4-FC4Y": "orange pepper statue comet jigsaw",
    "RH1-MWXP-A18R-P1C6-H3F3-4585-A3RS-SM3Y-KSYR": "oyster tunnel ribbon anvil bacon",
    "RH1-6VZE-8CYS-G3P4-001W-100Y-2001-H17A": "thunder jaguar cricket compass thistle",
    "GA1-0RBE-KK5E-M5XE-W3ZB": "window lentil buffalo hickory pilot",
    "GA1-NPAJ-3HVP-JQTA-D0SG-H1H7-KQXN-JGBE-DM2E": "paper satin cobra teapot planet",
    "GA1-0RBE-KK5E-M5XE-0001-0700": "amber radish pelican ivory atlas",
    "OR1-604E-1V5N-MJZ7-QV8T": "moose forest window napkin thunder",
    "OR1-GPFP-S9WX-M0YK-3EVZ-36JK-963Q-32KH-MV16": "tulip lobster pelican igloo doctor",
    "OR1-604E-1V5N-MJZ7-0000-2000-3RV3": "radish saffron pebble cobra umbrella",
    "OR2-604E-1V5N-MJZ7-BMA1": "lizard cocoa leopard orbit sunset",
    "OR2-604E-1V5N-MJZ7-0000-KPT6": "hornet toffee waffle dragon pretzel",
    "OR3-604E-1V5N-MJZ7-G0YK": "domino indigo pencil melon plaza",
}
COMMITMENT = "f0cd567f3b5db2f946cd34c86c0bdcdfe741f81ac078ac57455a6b39651d7b76"


def stored(name):
    return gzip.decompress((STORED / f"{name}.json.gz").read_bytes())


@pytest.mark.parametrize("code", CHECK_WORDS)
def test_a_code_rolls_its_pinned_check_words(code):
    assert " ".join(kitgen.load(code).check) == CHECK_WORDS[code]


@pytest.mark.parametrize("scenario", scenarios())
def test_a_seed_gives_its_pinned_code(scenario):
    assert kitgen.roll(scenario, "tonight", edition=1).code in CHECK_WORDS


@pytest.mark.parametrize(
    "folder",
    sorted(data_path("editions").glob("*/*/")),
    ids=lambda path: path.parent.name + path.name,
)
def test_an_edition_is_frozen(folder):
    """Hash the data but not its comments. Order counts: rolls pick by position."""
    files = {
        path.relative_to(folder).as_posix(): path.read_text("utf-8")
        for path in folder.rglob("*.toml")
    }
    content = json.dumps([(name, tomli.loads(files[name])) for name in sorted(files)])
    digest, seal = sha256(content.encode()).hexdigest(), folder / "frozen.sha256"
    assert seal.exists(), f"To freeze this new edition, write {digest} to {seal}."
    assert digest == seal.read_text("utf-8").strip(), (
        "A released edition never changes: add a new one."
    )


@pytest.mark.parametrize(
    "kit", json.loads(stored("codes")), ids=lambda kit: kit["code"][:8]
)
def test_a_code_of_release_1_with_its_makers_files_keeps_its_check_words(kit):
    files = {option: STORED / name for option, name in kit["files"].items()}
    assert " ".join(kitgen.load(kit["code"], **files).check) == kit["check"]


def test_a_garage_of_paragraphs_keeps_its_check_words_as_the_reader_changes():
    kit = kitgen.load(
        "RH1-9HEK-ZJF7-NYWB-MNHX-YWDQ-QNH5", garage=STORED / "paragraphs.txt"
    )
    assert " ".join(kit.check) == "ladder paper fountain pirate chalk"
    assert not kit.rolled.designs["Piranha"].ours


@pytest.mark.parametrize("scenario", scenarios())
def test_a_stored_kit_json_with_its_own_files_verifies_and_prints(tmp_path, scenario):
    (path := tmp_path / "kit.json").write_bytes(stored(scenario))
    kit = kitgen.verify(path)
    assert kit.rules.files
    assert kit == kitgen.load(kit.code, **kit.rules.files)
    assert " ".join(json.loads(stored(scenario))["check"]) in page_texts(pdf_of(kit))[0]


def test_a_stored_event_verifies_and_goes_on(tmp_path):
    (tmp_path / "private").mkdir()
    for name, text in json.loads(stored("event")).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert (
        run("verify", tmp_path / "reveal.json", "--commitment", COMMITMENT).exit_code
        == 0
    )
    standings = json.loads(run("event", "standings", tmp_path, "--json").stdout)
    assert {row["id"]: row["score"] for row in standings} == {
        1: 100,
        3: 100,
        4: 50,
        2: 0,
        5: 0,
    }
    assert run("event", "pair", tmp_path, "--round", 2).exit_code == 0
