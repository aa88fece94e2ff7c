"""Event folders from releases 1.0 and 2.0, with the standings that those gave."""

import json

import pytest
from pagechecks import page_texts
from stored_events import STORED, unpack

from kitgen.errors import InputError
from kitgen.event.deal.committing import record_beacon
from kitgen.event.deal.terms import RoundTerms
from kitgen.event.folder import opened, read_event


def past_games(ledger):
    keys = ("table", "seats", "winner", "margin")
    stages = [
        *ledger["rounds"],
        ledger.get("final"),
        *ledger.get("knockout", {}).values(),
    ]
    games = [game for played in stages if played for game in played["games"]]
    return [[game[key] for key in keys] for game in games]


@pytest.mark.parametrize("stage", STORED)
def test_it_keeps_its_pairings_and_standings_once_it_is_saved_anew(event, stage):
    stored = unpack(event.folder, stage)
    games = past_games(event.ledger)
    for _ in range(2):
        fields = stored["standings"][0]
        table = [{name: row[name] for name in fields} for row in event.standings()]
        assert table == stored["standings"]
        event("players", "--rename", table[0]["id"], table[0]["name"])
    assert event.ledger["format"] == 3 and past_games(event.ledger) == games


@pytest.mark.parametrize("stage", [name for name in STORED if "not comm" not in name])
def test_it_keeps_its_kits_and_goes_on_to_a_final(event, stage):
    stored = unpack(event.folder, stage)
    before = json.loads(stored["reveal"])
    assert event("commit").split()[-1] == stored["commitment"]
    if stored["beacon_value"]:
        with opened(event.folder) as dealt:
            record_beacon(dealt, stored["beacon_value"])
            dealt.save()
    over = sum(played.finished for played in read_event(event.folder).ledger.rounds)
    for number in [*range(over + 1, len(before["rounds"]) + 1), "final"]:
        event.play(number, lambda first, second: (1 + first % 2, second % 7))
    event("reveal")
    reveal = event.folder / "reveal.json"
    assert json.loads(reveal.read_bytes())["kits"].items() >= before["kits"].items()
    report = event.kitgen("verify", reveal, "--commitment", stored["commitment"])
    assert "Final: " in report


@pytest.mark.parametrize(
    ("release", "rig_edition", "ranking"), [("1.0", 1, "score"), ("2.0", 2, "points")]
)
def test_one_that_is_not_committed_keeps_the_defaults_of_its_release(
    event, release, rig_edition, ranking
):
    unpack(event.folder, f"{release}, not committed")
    event("commit")
    for terms in event.ledger["committed"]["rounds"]:
        assert terms["edition"] == (
            rig_edition if terms["scenario"] == "oil-rig" else 1
        )
        assert terms["rules"].get("open_route") in (None, release == "2.0")
    assert event.ledger["ranking"] == ranking


@pytest.mark.parametrize("stage", [name for name in STORED if STORED[name]["reveal"]])
def test_its_reveal_verifies(event, tmp_path, stage):
    (path := tmp_path / "reveal.json").write_text(
        STORED[stage]["reveal"], encoding="utf-8"
    )
    report = event.kitgen("verify", path, "--commitment", STORED[stage]["commitment"])
    assert all(
        " ".join(kit["check"]) in report
        for kit in json.loads(path.read_bytes())["kits"].values()
    )


def test_its_margins_keep_their_meaning_and_results_taken_unchecked_stand(event):
    unpack(event.folder, "1.0, in its second round")
    event("pair", "--round", 1)
    slips = " ".join(
        page_texts(event.sheet(1).with_name("round-1-slips.pdf").read_bytes())[
            0
        ].split()
    )
    assert "armor points left" in slips
    event.edit(";2;3", ";seat 1;95", "results/round-1.csv")
    assert "by 95 (corrected)" in event("results", "--round", 1)
    assert [game["winner"] for game in event.ledger["rounds"][0]["games"]] == [
        "1",
        "draw",
        "1",
    ]


def test_the_log_of_an_event_that_kept_none_tells_its_games(event):
    unpack(event.folder, "1.0, over")
    log = event("log")
    assert "Paired round 2" in log
    assert log.count(", table ") == len(past_games(event.ledger))


def test_a_correction_still_calls_a_stored_final_into_question(event):
    unpack(event.folder, "2.0, over")
    event("players", "--penalty", event.order()[0], 9)
    assert "paired again or confirmed" in event.printed


@pytest.mark.parametrize("stage", ["1.0, over", "2.0, over"])
def test_one_that_has_lost_its_rounds_is_refused(event, stage):
    unpack(event.folder, stage)
    ledger = event.ledger
    del ledger["rounds"]
    (event.folder / "ledger.json").write_text(json.dumps(ledger), encoding="utf-8")
    assert "`rounds` is missing" in event("players", "--add", "Late", refused=True)


def test_play_goes_on_if_a_stored_garage_can_no_longer_be_read(event, monkeypatch):
    def refuse(*_):
        raise InputError("cars.txt has a phrase that cannot be read.")

    unpack(event.folder, "2.0, in its second round")
    monkeypatch.setattr(RoundTerms, "roll", refuse)
    for number in (2, 3):
        event.play(number)
    assert "use the one printed before" in event.printed
    assert sum(row["losses"] for row in event.standings()) == 12
