"""What a release may change without a new edition, and what a new edition takes."""

import json
import re

import pytest
from checkout import Checkout
from pagechecks import page_texts

import kitgen
from kitgen.edition import Edition
from kitgen.kit.fingerprint import fingerprinted
from kitgen.scenarios import scenarios

EDITIONS = [
    (name, number + 1)
    for name, it in scenarios().items()
    for number in range(it.newest_edition)
]
KITS = [kitgen.roll(name, "changes", edition=number) for name, number in EDITIONS]


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def assert_codes_and_stored_kits_keep_their_check_words(checkout):
    sources = [kit.code for kit in KITS]
    for number, kit in enumerate(KITS):
        (checkout.folder / f"{number}.json").write_bytes(kit.to_json())
        sources.append(f"{number}.json")
    checks = checkout.evaluate(f"[kitgen.verify(source).check for source in {sources}]")
    assert checks == [list(kit.check) for kit in KITS] * 2


def test_new_tactics_reach_the_page_and_change_no_check_words(checkout):
    checkout.replace("data/wording/vehicles.toml", 'tactics = "', 'tactics = "Yodel. ')
    assert_codes_and_stored_kits_keep_their_check_words(checkout)
    checkout.kitgen("make", "0.json", "--part", "players", "--part", "table")
    assert "Yodel." in " ".join(
        page_texts(next(checkout.folder.glob("output/*/pack.pdf")).read_bytes())
    )


def test_a_renamed_and_remixed_paint_changes_no_check_words(checkout):
    checkout.replace(
        "data/wording/paints.toml",
        'name = "yellow", color = "#f6c326"',
        'name = "gold", color = "#ffcc00"',
    )
    assert_codes_and_stored_kits_keep_their_check_words(checkout)
    assert (
        checkout.evaluate("__import__('kitgen.art.paints').art.paints.PAINTS['yellow']")
        == "#ffcc00"
    )


def test_a_new_weapon_can_be_mounted_and_changes_no_check_words(checkout):
    figures = "to_hit = 7\ndamage = '2d'\ndp = 1\n"
    figures += "shots = 5\nspaces = 1\ncost = 99\nweight = 50"
    checkout.append(
        "data/catalogue.toml", f"\n[[weapon]]\nname = 'pie cannon'\n{figures}\n"
    )
    assert_codes_and_stored_kits_keep_their_check_words(checkout)
    (checkout.folder / "car.txt").write_text(
        "Clown - Van, super power plant, 4 solid tires, driver, "
        "pie cannon front. Armor: F9.",
        encoding="utf-8",
    )
    assert "Clown: legal" in checkout.kitgen("design", "car.txt")


def test_a_new_field_changes_no_check_words_and_is_filled_in_a_stored_kit(checkout):
    checkout.replace(
        "game/parts.py",
        '    look: WeaponLook = "gun"\n',
        '    look: WeaponLook = "gun"\n    recoil: int = 7\n',
    )
    assert_codes_and_stored_kits_keep_their_check_words(checkout)
    assert (
        checkout.evaluate(
            "kitgen.load('0.json').rolled.designs['Stinger'].mounts[0].weapon.recoil"
        )
        == 7
    )


def test_two_editions_roll_side_by_side_in_one_process(checkout):
    old, newest = KITS[0], scenarios()["rush-hour"].newest_edition + 1
    folder, tables = (
        f"data/editions/rush-hour/{newest}",
        checkout.read("data/editions/rush-hour/1/tables.toml"),
    )
    checkout.append(f"{folder}/edition.toml", 'inherits = ["rush-hour/1", "common/1"]')
    checkout.append(f"{folder}/tables.toml", tables.replace("times = 10", "times = 0"))
    checkout.append(
        f"{folder}/names.toml",
        f'given = "Al"\nfamily = "{" ".join(f"No{n}" for n in range(999))}"',
    )
    rolls = "[kitgen.roll('rush-hour', 'changes', edition=n) for n in (None, 1, None)]"
    new, first, again, by_code = checkout.evaluate(
        f"[json.loads(kit.to_json()) for kit in {rolls} + [kitgen.load('{old.code}')]]"
    )
    assert first == by_code == json.loads(old.to_json())
    assert (
        new == again
        and new["edition"] == newest
        and new["code"].startswith(f"RH{newest}-")
    )
    traffic = [vehicle for row in new["rows"] for vehicle in row["vehicles"]]
    assert {vehicle["speed"] for vehicle in traffic} == {0, 10, 20}
    assert {
        name.split()[0] for vehicle in traffic for name in vehicle["occupants"]
    } == {"Al"}


def test_a_users_design_keeps_its_own_wording_under_one_of_our_names(tmp_path):
    ours = kitgen.roll("rush-hour", "changes").rolled.duellists[0][0]
    (garage := tmp_path / "garage.toml").write_text(
        f'[[vehicle]]\nname = "{ours.name}"\nbody = "van"\n'
        'plant = "super"\ntires = "solid"\nrole = "Mine"',
        encoding="utf-8",
    )
    his = kitgen.roll("rush-hour", "changes", garage=garage).rolled.duellists[0][0]
    assert (his.name, his.printed_role) == (ours.name, "Mine")


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: kit.code[:3])
def test_only_edition_1_fingerprints_sentences(kit):
    covered = fingerprinted(Edition(kit.scenario, kit.edition), kit.rolled).decode()
    sentences = re.findall(r'[^"]* [^"]*\."', covered)
    assert bool(sentences) == (kit.edition == 1), sentences[:3]
