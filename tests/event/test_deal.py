import hashlib
import hmac
import json
import re
import shutil

import pypdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import quick
from pagechecks import page_texts

import kitgen
from kitgen.errors import KitgenError
from kitgen.event.deal.committing import record_beacon
from kitgen.event.deal.reveal import verify_reveal
from kitgen.event.folder import opened, read_event
from kitgen.kit.code import decode
from kitgen.reading import data_path
from kitgen.scenarios import scenarios

NAMES = [f"Zebedee Quux{number}" for number in range(9)]
GARAGE = """[[vehicle]]
name = "Own Car"
body = "compact"
chassis = "heavy"
suspension = "heavy"
plant = "medium"
tires = "heavy-duty"
crew = ["driver"]
weapons = [{ type = "machine gun", facing = "front" }]
armor = { front = 10, right = 5, left = 5, back = 8, top = 5, under = 5 }
"""


def start_with_garage(event, *words, **options):
    garage = event.folder.with_name("cars.toml")
    garage.write_text(GARAGE, encoding="utf-8")
    return event.start(
        NAMES, "--garage", garage, "--beacon", "Friday's lottery", *words, **options
    )


@pytest.fixture(scope="module")
def dealt(shared_event):
    event = start_with_garage(shared_event, rounds="rush-hour,gauntlet,oil-rig")
    event.commitment = event("commit").splitlines()[-1]
    event("print", "--beacon-value", "4 8 15 16")
    event("pair", "--round", 1)
    event("standings")
    event.before_reveal = event.printed
    event("reveal", "--end")
    event.reveal = json.loads((event.folder / "reveal.json").read_bytes())
    return event


def test_the_printed_kits_are_the_revealed_ones(dealt):
    printed = " ".join(
        page_texts((dealt.folder / "print/games-paper.pdf").read_bytes())
    )
    found = [
        name
        for name, kit in dealt.reveal["kits"].items()
        if " ".join(kit["check"]) in printed
    ]
    assert found == ["round 1", "round 2", "round 3"]


def test_no_key_or_code_gets_out_before_the_reveal_and_no_name_into_the_print_run(
    dealt,
):
    codes = [kit["code"] for kit in dealt.reveal["kits"].values()]
    secrets = [
        dealt.reveal["key"][:12],
        *(code[4:18] for code in codes),
        *(str(decode(code).key) for code in codes),
    ]
    shown = {"console": dealt.before_reveal}
    for path in dealt.folder.rglob("*.*"):
        if path.suffix in (".pdf", ".csv", ".toml"):
            text = f"{path} {path.read_bytes().decode('latin-1')}"
            if path.suffix == ".pdf":
                reader = pypdf.PdfReader(path)
                text += f"{page_texts(path.read_bytes())} {reader.metadata}"
                text += str(reader.outline)
            shown[path.relative_to(dealt.folder).as_posix()] = text
    assert [
        name
        for name, text in shown.items()
        if any(secret in text for secret in secrets)
    ] == []
    assert {name for name, text in shown.items() if "Quux" in text} == {
        *("console", "standings.pdf", "results/round-1.csv"),
        *("results/round-1-seating.pdf", "results/round-1-slips.pdf"),
    }


def test_anyone_can_check_the_deal_and_make_its_kits_again(dealt, tmp_path):
    path = dealt.folder / "reveal.json"
    report = dealt.kitgen("verify", path, "--commitment", dealt.commitment.upper())
    assert "It matches" in report and "4 8 15 16" in report
    for kit in dealt.reveal["kits"].values():
        assert kit["code"] in report and " ".join(kit["check"]) in report
        assert (
            list(kitgen.load(kit["code"], garage=dealt.folder / "garage.toml").check)
            == kit["check"]
        )
    dealt.kitgen("event", "remake", path, "--out", tmp_path)
    remade = {
        json.loads(kit.read_bytes())["code"] for kit in tmp_path.glob("*/kit.json")
    }
    assert remade == {kit["code"] for kit in dealt.reveal["kits"].values()}
    assert "not the given" in dealt.kitgen(
        "verify", path, "--commitment", "0" * 64, refused=True
    )


def documented_commitment(reveal):
    terms = {name: reveal[name] for name in ("key", "beacon", "rounds", "reserve")}
    text = json.dumps(terms, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(text.encode()).hexdigest()


def test_the_documented_recipe_gives_the_commitment_and_the_keys(dealt):
    assert documented_commitment(dealt.reveal) == dealt.commitment
    digest = hmac.digest(
        dealt.reveal["key"].encode(),
        f"{dealt.commitment}/481516/round 2".encode(),
        "sha256",
    )
    assert (
        decode(dealt.reveal["kits"]["round 2"]["code"]).key
        == int.from_bytes(digest) % 2**138
    )


def altered(value, change):
    """Every copy of a JSON value with one of its leaves changed."""
    if isinstance(value, dict):
        return [
            value | {key: new} for key in value for new in altered(value[key], change)
        ]
    if isinstance(value, list):
        return [
            [*value[:at], new, *value[at + 1 :]]
            for at in range(len(value))
            for new in altered(value[at], change)
        ]
    return [change(value)]


def test_changing_any_field_fails_verify(dealt):
    def change(leaf):
        return (
            not leaf
            if isinstance(leaf, bool)
            else leaf + 1
            if isinstance(leaf, int)
            else leaf + "1"
        )

    reveal = dealt.reveal
    # One listed kit stands for all, since each of these costs a whole deal.
    forgeries = [
        forged | {"kits": reveal["kits"]}
        for forged in altered(reveal | {"kits": {}}, change)
    ]
    forgeries += [
        reveal | {"kits": kits} for kits in altered(reveal["kits"], change)[:2]
    ]
    forgeries += [
        reveal | {"rounds": rounds}
        for rounds in (reveal["rounds"][::-1], reveal["rounds"][1:])
    ]
    forgeries += [
        forged | {"commitment": documented_commitment(forged)}
        for forged in forgeries[2:]
    ]
    assert len(forgeries) > 60
    for forged in forgeries:
        with pytest.raises(KitgenError, match="fails the check"):
            verify_reveal(forged, "reveal.json", dealt.commitment)


@settings(quick, max_examples=80)
@given(
    pick=st.integers(0, 99),
    value=st.sampled_from([None, -1, 10**30, 1e308, True, "", "\ud800", "[", [], {}]),
)
def test_any_damage_to_a_reveal_gives_a_message_even_under_a_matching_hash(
    dealt, pick, value
):
    copies = altered(dealt.reveal | {"kits": {}}, lambda _: value)
    damaged = copies[pick % len(copies)]
    if value != "\ud800":
        damaged["commitment"] = documented_commitment(damaged)
    path = dealt.folder.with_name("damaged.json")
    path.write_text(json.dumps(damaged), encoding="utf-8")
    dealt.kitgen("verify", path, refused=True)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("event.toml", "turn_cap = ", "turn_cap = 1", "round 1 had turn_cap = "),
        (
            "event.toml",
            "uniform_speed = false",
            "uniform_speed = true",
            "round 1 had uniform_speed = false",
        ),
        ("event.toml", "Friday", "Monday", "the beacon was"),
        ("event.toml", "[reserve]", "[[round]]", "the number of rounds was 2"),
        ("garage.toml", "front = 10", "front = 11", "round 1 had another garage file"),
    ],
)
def test_a_change_after_the_commitment_is_refused_until_it_is_put_back(
    event, file, old, new, cause
):
    commitment = start_with_garage(event)("commit")
    event.edit(old, new, file)
    for words in (
        ["commit"],
        ["print", "--beacon-value", "1"],
        ["pair", "--round", 1],
        ["reveal"],
    ):
        assert cause in event(*words, refused=True)
    event.edit(new, old, file)
    event.edit('"letter"', '"a4"')
    event("players", "--add", "Late", "--drop", 1)
    assert event("commit") == commitment


def test_another_key_is_refused(event):
    event.start(NAMES)("commit")
    (event.folder / "private" / "secret.key").write_bytes(b"0" * 64)
    assert "held another key" in event("print", refused=True)


def test_the_beacons_value_stands_once_a_round_is_paired(dealt):
    assert "recorded as '4 8 15 16'" in dealt(
        "print", "--beacon-value", "4 8 15 17", refused=True
    )


def test_a_mistyped_beacon_value_is_echoed_and_can_be_corrected_and_the_reveal_says_so(
    event,
):
    event.start(NAMES[:2], "--beacon", "Pick 4", rounds="gauntlet")("commit")
    event("print", "--beacon-value", "4017")
    assert "Entered '4017'" in event.printed
    event("print", "--beacon-value", "4071")
    event("reveal", "--end")
    report = event.kitgen("verify", event.folder / "reveal.json")
    assert "Beacon value: '4071'" in report and "entered '4017' earlier" in report
    assert "nobody picked" not in report


def test_the_reveal_says_that_the_reserve_was_played(event):
    event.start(NAMES, "--beacon", "Pick 4", rounds="rush-hour")("commit")
    with opened(event.folder) as dealt:
        record_beacon(dealt, "4071")
        dealt.save()
    event("pair", "--round", 1, "--reserve")
    event("reveal", "--end")
    report = event.kitgen("verify", event.folder / "reveal.json")
    assert re.findall("Played: +(.*)", report) == ["no", "yes, in place of round 1"]
    assert "chose the reserve" in report and "nobody picked" not in report


def test_the_reveal_of_twenty_rounds_on_the_largest_town_verifies(event, tmp_path):
    town = data_path("editions/gauntlet/1/midville.toml").read_text(encoding="utf-8")
    (path := tmp_path / "big.toml").write_bytes(
        (town + "# It goes on.\n" * 40_000).encode()[:495_000] + b"#"
    )
    event.start(NAMES, "--town", path, rounds=",".join(["gauntlet"] * 20))("commit")
    event("reveal", "--end")
    assert (event.folder / "reveal.json").stat().st_size > 10_000_000
    assert "Round 20: " in event.kitgen("verify", event.folder / "reveal.json")


def test_a_new_event_commits_to_open_routes_and_to_the_editions_that_it_names(event):
    event.start(NAMES, rounds="gauntlet,oil-rig")
    event.edit("open_route = true", "")
    event("commit")
    newest = [scenarios()[name].newest_edition for name in ("gauntlet", "oil-rig")]
    kits = [
        read_event(event.folder).kit(name) for name in ("round 1", "round 2", "final")
    ]
    assert [kit.edition for kit in kits[:2]] == newest
    assert kits[0].rules.values["open_route"] and kits[2].rules.values["open_route"]
    shutil.rmtree(event.folder)
    event.start(NAMES, "--no-open-route", "--edition", 1, rounds="gauntlet,oil-rig")(
        "commit"
    )
    event.edit("edition = 1", "")
    kits = [read_event(event.folder).kit(name) for name in ("round 1", "round 2")]
    assert [kit.edition for kit in kits] == [1, 1] and not kits[0].rules.values[
        "open_route"
    ]


def test_nothing_is_dealt_before_the_beacon(event):
    start_with_garage(event)("commit")
    assert "--beacon-value" in event(
        "print", refused=True
    ) and "--beacon-value" in event("reveal", refused=True)


def test_without_a_beacon_verify_says_how_little_is_proved(event):
    event.start(NAMES)("commit")
    assert "without a beacon" in event("print", "--beacon-value", "7", refused=True)
    event("reveal", "--end")
    assert "only that the deal was not changed" in event.kitgen(
        "verify", event.folder / "reveal.json"
    )
