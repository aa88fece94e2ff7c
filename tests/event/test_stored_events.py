"""Event folders that release 1.0 wrote, each with the standings, commitment and reveal that it gave them."""

import gzip
import json
from pathlib import Path

import pytest
from pagechecks import page_texts

from kitgen.event.folder import opened, read_event

STORED = json.loads(
    gzip.decompress(
        (Path(__file__).parent / "stored/release-1-events.json.gz").read_bytes()
    )
)


def unpack(event, stage):
    for name, content in STORED[stage]["files"].items():
        (event.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (event.folder / name).write_bytes(content.encode("latin-1"))
    return STORED[stage]


@pytest.mark.parametrize("stage", STORED)
def test_it_keeps_its_standings_commitment_and_kits_and_goes_on_to_a_final(
    event, stage
):
    stored = unpack(event, stage)
    table = json.loads(event("standings", "--json"))
    assert [
        {name: row[name] for name in stored["standings"][0]} for row in table
    ] == stored["standings"]
    assert event("commit").split()[-1] == stored["commitment"]
    if stored["beacon_value"]:
        with opened(event.folder) as dealt:
            dealt.record_beacon(stored["beacon_value"])
            dealt.save()
    event("reveal")
    reveal, before = event.folder / "reveal.json", json.loads(stored["reveal"])
    news = (
        {"format": 2, "played": {"round 1": "round 1", "round 2": "reserve"}}
        if stage == "over"
        else {}
    )
    assert json.loads(reveal.read_bytes()) == before | news

    over = sum(played.finished for played in read_event(event.folder).ledger.rounds)
    for number in [*range(over + 1, len(before["rounds"]) + 1), "final"]:
        event("pair", "--round", number)
        event.fill(number, lambda first, second: (1 + first % 2, second % 7))
        event("results", "--round", number)
    event("reveal")
    assert json.loads(reveal.read_bytes())["kits"].items() > before["kits"].items()
    assert "Final: " in event.kitgen(
        "verify", reveal, "--commitment", stored["commitment"]
    )
    scores = [row["score"] for row in json.loads(event("standings", "--json"))[2:]]
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize("stage", STORED)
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
    unpack(event, "in its second round")
    event("pair", "--round", 1)
    slips = " ".join(
        page_texts(event.sheet(1).with_name("round-1-slips.pdf").read_bytes())[
            0
        ].split()
    )
    assert "armor points left" in slips
    event.edit(";2;3", ";1;95", "results/round-1.csv")
    assert "by 95 (corrected)" in event("results", "--round", 1)
    assert [game["winner"] for game in event.ledger["rounds"][0]["games"]] == [
        "1",
        "draw",
        "1",
    ]


def test_it_can_choose_the_ranking_by_points(event):
    unpack(event, "over")
    event.edit("spare_tables", 'ranking = "points"\nspare_tables')
    assert [row["place"] for row in json.loads(event("standings", "--json"))] == list(
        range(1, 8)
    )
