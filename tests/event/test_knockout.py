"""The cut, own cars, check-in and the undo."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace
from pagechecks import page_texts

from kitgen import scenarios
from kitgen.event.folder import read_event
from kitgen.event.paperwork.slots import moments

NAMES = [f"Player {number}" for number in range(1, 13)]
CAR = Path(__file__).parents[2] / "docs/examples/my-car.txt"


def seeded(event, cut):
    event.start(NAMES, "--cut", cut, rounds="rush-hour")
    event.play(1, lambda first, _: (1, first))
    return event.order()


def test_a_cut_to_8_is_a_seeded_bracket_on_kits_that_the_commitment_covers(event):
    seeds = seeded(event, 8)
    commitment = event("commit").split()[-1]
    assert "quarterfinal is not over" in event("pair", "--round", "final", refused=True)

    def as_seeds(tables):
        return [tuple(seeds.index(each) + 1 for each in seats) for seats in tables]

    def upset_of_the_leader(first, _):
        return (2 if first == seeds[0] else 1), 1

    quarters = event.play("quarterfinal", upset_of_the_leader)
    assert as_seeds(quarters) == [(1, 8), (4, 5), (2, 7), (3, 6)]
    assert "semifinal is still to be played" in event("reveal", refused=True)
    semis = event.play("semifinal", lambda *_: ("draw", ""))
    assert as_seeds(semis) == [(4, 8), (2, 3)]
    assert as_seeds(event.play("final", lambda *_: (2, 1))) == [(2, 4)]
    assert as_seeds([event.order()]) == [(4, 2, 3, 8, 1, 5, 6, 7, 9, 10, 11, 12)]

    event("reveal")
    reveal = event.folder / "reveal.json"
    event.kitgen("verify", reveal, "--commitment", commitment)
    kits = json.loads(reveal.read_bytes())["kits"]
    assert len({kit["code"] for kit in kits.values()}) == 5
    for name in ("quarterfinal", "semifinal", "final"):
        sheets = page_texts((event.folder / f"private/{name}-game.pdf").read_bytes())
        assert " ".join(kits[name]["check"]) in sheets[0]


def test_the_order_holds_each_knockout_kit_for_its_tables(event):
    event.start(NAMES[:4], "--cut", 4, rounds="rush-hour")("commit")
    event("print", "--final", "--boxes-owned", "all")
    pages = page_texts((event.folder / "print/games-paper.pdf").read_bytes())
    counts = [
        sum(f"Duél · {name}" in page for page in pages)
        for name in ("Quarterfinal", "Semifinal", "Final")
    ]
    assert counts == [0, 2, 1]


def test_those_who_have_left_are_passed_over_at_the_cut(event):
    seeds = seeded(event, 4)
    event("players", "--drop", seeds[0], "--disqualify", seeds[2])
    tables = event.play("semifinal")
    assert tables == [(seeds[1], seeds[5]), (seeds[3], seeds[4])]
    # Whom a disqualified winner beat goes on, and a loser may go home.
    event("players", "--disqualify", seeds[1], "--drop", seeds[4])
    assert event.play("final") == [(seeds[3], seeds[5])]


def test_correcting_a_semifinal_calls_the_final_into_question(event):
    seeds = seeded(event, 4)
    event.play("semifinal")
    event.play("final")
    event("results", "--round", "semifinal", "--table", 1, "--winner", "seat 2")
    assert "paired again or confirmed" in event.printed
    event("pair", "--round", "final", "--again")
    assert event.seats("final") == [(seeds[1], seeds[3])]
    assert "Set aside the results of the final" in event("log")


@pytest.mark.parametrize(
    ("cut", "stage", "cause"),
    [(8, "quarterfinal", "needs 8 players"), (2, "semifinal", "has no semifinal")],
)
def test_a_stage_that_does_not_fit_is_refused(event, cut, stage, cause):
    event.start(NAMES[:6], "--cut", cut, rounds="rush-hour").play(1)
    assert cause in event("pair", "--round", stage, refused=True)


def test_an_own_car_is_inspected_and_printed_for_its_table_only(event, tmp_path):
    event.start(NAMES[:4], rounds="rush-hour,oil-rig")("commit")
    text = CAR.read_text(encoding="utf-8")
    name = event.kitgen("design", CAR).split(":")[0]
    overloaded = tmp_path / "overloaded.txt"
    overloaded.write_text(text.replace("Armor: F", "Armor: F9"), encoding="utf-8")
    assert name in event("players", "--bring", 1, overloaded, refused=True)
    assert "brings a car" in event(
        "players", "--bring", 1, CAR, "--for", "oil-rig", refused=True
    )
    assert name in event("players", "--bring", 1, CAR)

    event("pair", "--round", 1)
    (table,) = (n for n, seats in enumerate(event.seats(1), 1) if 1 in seats)
    own_cars = event.folder / "results/round-1-own-cars.pdf"
    printed = " ".join(page_texts(own_cars.read_bytes()))
    assert name.upper() in printed.upper()
    assert f"Table {table}" in printed and f"Table {3 - table}" not in printed
    assert "REFEREE ·" not in printed and len(page_texts(own_cars.read_bytes())) <= 3
    event("players", "--bring", 1, "-")
    event("pair", "--round", 1)
    assert not own_cars.exists()


def test_once_anybody_checks_in_round_1_seats_only_those_who_did(event):
    event.start(NAMES[:4])("players", "--check-in", 1, "--check-in", 3)
    event("pair", "--round", 1)
    assert sorted(event.seats(1)[0]) == [1, 3] and len(event.standings()) == 2
    event("players", "--restore", 2, "--restore", 4)
    event("pair", "--round", 1, "--again")
    assert len(event.seats(1)) == 2


@pytest.mark.parametrize(
    "words",
    [
        ("players", "--add", "Late", "--drop", 1, "--rename", 2, "Zed"),
        ("results", "--round", 1, "--table", 1, "--winner", "none"),
        ("pair", "--round", 2),
    ],
)
def test_the_last_action_can_be_undone_once_and_the_log_keeps_it(event, words):
    event.start(NAMES[:4]).play(1)
    for table in (1, 2):
        event("results", "--round", 1, "--table", table, "--winner", "draw")
    before = event.ledger
    sheet = event.sheet(1).read_bytes()
    event(*words)
    event("undo")
    after = event.ledger
    assert len(after["log"]) >= len(before["log"]) + 2
    unlogged = {"log": [], "undoable": 0}
    assert after | unlogged == before | unlogged
    assert event.sheet(1).read_bytes() == sheet
    assert not list(event.folder.glob("results/round-2*.pdf"))
    assert "nothing to undo" in event("undo", refused=True)


def test_an_undone_swap_is_gone_from_the_lists_too(event):
    event.start(NAMES[:4])("pair", "--round", 1)
    papers = [event.sheet(1), event.folder / "results/round-1-seating.pdf"]
    before = [path.read_bytes() for path in papers]
    event("pair", "--round", 1, "--swap", event.seats(1)[0][0], event.seats(1)[1][0])
    event("undo")
    assert [path.read_bytes() for path in papers] == before


def test_a_commitment_cannot_be_undone(event):
    event.start(NAMES[:2])("players", "--add", "Late")
    event("commit")
    assert "nothing to undo" in event("undo", refused=True)
    assert read_event(event.folder).ledger.committed


def test_a_scenario_without_two_seats_is_refused_in_words(event, monkeypatch):
    event.start(NAMES)
    known = scenarios.scenarios()
    for_four = replace(known["rush-hour"], seats=tuple("ABCD"))
    monkeypatch.setitem(known, "rush-hour", for_four)
    assert "not for two players" in event("commit", refused=True)
    sheet = event.folder.with_name("sign-ups.csv")
    assert "not for two players" in event("new", "--players", sheet, refused=True)


@pytest.mark.parametrize(
    ("one", "other", "overlap"),
    [
        ("Sat 10-14", "Saturday 12:00", True),
        ("Sat 10am-2pm", "sat 1:30 p.m.", True),
        ("Sat 2-4pm", "Sat 15:00", True),
        ("Sat 10:00 Hall A", "Sat 10.00 Hall B", True),
        ("Sat morning", "Saturday Morning", True),
        ("10:00 to 12:00", "11:00", True),
        ("Sat 10:00-14:00", "Sat 14:00-18:00", False),
        ("Sat 10:00-14:00", "Sun 10:00-14:00", False),
        ("Sat 1 May 10:00", "Sat 8 May 10:00", False),
        ("2027-05-01 10:00", "2027-05-02 10:00", False),
        ("Samstag 10:00", "Sonntag 10:00", False),
        ("Round 1", "Round 2", False),
    ],
)
def test_which_slots_overlap(one, other, overlap):
    found = moments([one, other])
    assert bool(found[one] & found[other]) == overlap
