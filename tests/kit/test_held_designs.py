"""Kits that release 2.0 made from paragraphs that are now read otherwise."""

import gzip
import json
from pathlib import Path

import pytest
from packs import pdf_of, run
from pagechecks import page_texts

import kitgen
from kitgen.edition import Edition
from kitgen.kit.fingerprint import check_words

STORED = Path(__file__).parent / "stored"


def stored(scenario):
    packed = (STORED / f"{scenario}-misread.json.gz").read_bytes()
    return json.loads(gzip.decompress(packed))


def saved(tmp_path, document):
    path = tmp_path / "kit.json"
    path.write_text(json.dumps(document), encoding="utf-8")
    return path


@pytest.mark.parametrize("scenario", ["rush-hour", "gauntlet"])
def test_it_opens_whole_and_can_be_saved_and_opened_again(tmp_path, scenario):
    document = stored(scenario)
    kit = kitgen.load(saved(tmp_path, document))
    assert (kit.code, list(kit.check)) == (document["code"], document["check"])
    again = json.loads(kit.to_json())
    assert again["files"] == document["files"]
    assert kitgen.load(saved(tmp_path, again)) == kit


def test_its_vehicles_are_the_ones_that_it_holds(tmp_path):
    designs = kitgen.load(saved(tmp_path, stored("rush-hour"))).rolled.designs
    assert [mount.count for mount in designs["Broadside"].mounts] == [1, 1]
    assert len(designs["Piranha"].mounts) == 2


def test_it_prints_with_a_note(tmp_path):
    path = saved(tmp_path, stored("gauntlet"))
    kit = kitgen.load(path)
    written = kitgen.write(kit, tmp_path, parts=["players"])
    assert any("read otherwise" in warning for warning in written.warnings)
    assert "bulldozer" in " ".join(page_texts(pdf_of(kit))).lower()
    assert "read otherwise" in run("verify", path).stdout


@pytest.mark.parametrize(
    "change",
    [
        lambda kit: kit["rows"][0]["vehicles"][0].update(speed=500),
        lambda kit: kit["designs"]["Stinger"].update(cost=1),
        lambda kit: kit["designs"]["Piranha"].update(wheels=10**9),
    ],
)
def test_it_is_no_way_round_the_checks_on_a_forged_file(tmp_path, change):
    document = stored("rush-hour")
    change(document)
    document["check"] = check_words(Edition("rush-hour", 1), document)
    with pytest.raises(kitgen.InputError):
        kitgen.load(saved(tmp_path, document))


def test_its_code_is_refused_with_the_way_out(tmp_path):
    document = stored("gauntlet")
    garage = tmp_path / "garage.txt"
    garage.write_text(document["files"]["garage"]["text"], encoding="utf-8")
    with pytest.raises(kitgen.InputError, match=r"use its kit\.json"):
        kitgen.load(document["code"], garage=garage)


def test_an_old_editions_code_warns_that_paragraphs_may_have_been_misread():
    code = "RH1-9HEK-ZJF7-NYWB-MNHX-YWDQ-QNH5"
    report = run("verify", code, "--garage", STORED / "paragraphs.txt").stdout
    assert "compare the check words" in report


def test_a_comment_in_a_garage_changes_neither_the_code_nor_the_kit(tmp_path):
    kits = []
    for comment in ("", "# Our club\n"):
        garage = tmp_path / "garage.txt"
        text = f"{comment}Van, super plant, 4 solid tires, RR front, F10"
        garage.write_text(text, encoding="utf-8")
        kits.append(kitgen.roll("rush-hour", "one", garage=garage, traffic=400))
    assert "Van" in kits[0].rolled.designs
    assert (kits[0].code, kits[0].check) == (kits[1].code, kits[1].check)
