import csv
import json
import os

import pytest
from packs import run_apart
from pagechecks import page_faults, page_texts

from kitgen.event.folder import read_event

FOUR = ["Ann", "Bo", "Cy", "Di"]


def expected_scores(rounds, byes):
    """Work the scores out from the sheets, by comparing every two in a seat."""
    earned = {}
    for rows in rounds:
        for seat in "12":
            results = {}
            for row in rows:
                result = (
                    0 if row["winner"] == "draw" else 1 if row["winner"] == seat else -1
                )
                results[int(row[f"seat_{seat}"])] = result, row["margin"]
            for player, (result, margin) in results.items():
                points = -1
                for other, other_margin in results.values():
                    lead = result - other
                    if not lead and "" not in (margin, other_margin):
                        lead = result * (margin - other_margin)
                    elif not lead and result:
                        lead = (margin != "") - (other_margin != "")
                    points += 2 if lead > 0 else lead == 0
                earned.setdefault(player, []).append(50 * points / (len(rows) - 1))
    return {
        player: (sum(own) + byes.count(player) * sum(own) / len(own)) / len(rounds)
        for player, own in earned.items()
    }


def result_of(first, second):
    return ("1", "2", "1", "2", "draw")[(first + 2 * second) % 5], (
        first * second % 9 or ""
    )


def test_47_players_through_three_rounds_with_a_drop_a_late_entry_and_a_correction(
    event,
):
    event.start(
        [f"Player {number}" for number in range(47)],
        "--ranking",
        "score",
        rounds="oil-rig,rush-hour,oil-rig",
    )
    event("commit")
    rounds = []
    for number, change in enumerate([(), ("--drop", 5), ("--add", "Late Larry")], 1):
        event("players", *change)
        event("pair", "--round", number)
        rounds.append(event.fill(number, result_of))
        event("results", "--round", number)
    uncorrected = event("standings", "--json")
    wrong, right = (
        int(rounds[0][0]["seat_1"]),
        ("1" if rounds[0][0]["winner"] == "2" else "2", 99),
    )
    rounds[0] = event.fill(
        1, lambda first, second: right if first == wrong else result_of(first, second)
    )
    assert "by 99 (corrected)" in event("results", "--round", 1)

    table = json.loads(event("standings", "--json"))
    pairs = [
        [frozenset((int(row["seat_1"]), int(row["seat_2"]))) for row in rows]
        for rows in rounds
    ]
    seated = [set().union(*each) for each in pairs]
    byes = [*(set(range(1, 48)) - seated[0]), *(set(range(1, 49)) - {5} - seated[2])]
    assert (
        len(set(byes)) == 2 and len({pair for each in pairs for pair in each}) == 3 * 23
    )
    assert 5 not in seated[1] | seated[2] and 48 in seated[2]
    scores = {row["id"]: row["score"] for row in table}
    # Only the player who dropped can have had nothing but a bye.
    assert scores == pytest.approx({5: 50 / 3} | expected_scores(rounds, byes))
    assert list(scores.values()) == sorted(
        scores.values(), reverse=True
    ) and table != json.loads(uncorrected)


def test_awkward_names_stay_text_and_addresses_go_nowhere(event):
    names = [
        "=1+1",
        "@SUM(A1)",
        "<b>AT&T</b> <img src='x'/>",
        "Łukasz Müller",
        "Ольга Ли",
        "Wide Name " * 19 + "W" * 10,
    ]
    event.start([*names, "Ольга Ли"], "--title", "<i>Q&A</i>")
    event("pair", "--round", 1)
    event.fill(1, result_of)
    event("results", "--round", 1)
    event("standings", "--csv", event.folder / "standings.csv")
    pdfs = list(event.folder.rglob("*.pdf"))
    assert len(pdfs) == 3
    players = json.loads(event("players", "--json"))
    bye = players[event.ledger["rounds"][0]["bye"] - 1]["name"]
    for pdf in pdfs:
        assert page_faults(pdf.read_bytes()) == []
        text = " ".join(" ".join(page_texts(pdf.read_bytes())).split())
        assert all(
            name[:29] in text
            for name in names
            if name != bye or "slips" not in pdf.name
        )
    with (event.folder / "standings.csv").open(
        encoding="utf-8-sig", newline=""
    ) as file:
        assert {row["name"] for row in csv.DictReader(file)} == {
            "'=1+1",
            "'@SUM(A1)",
            *names[2:],
        }
    stored = b"".join(
        path.read_bytes() for path in event.folder.rglob("*.*") if path.is_file()
    )
    assert b"example.org" not in stored + event.printed.encode()


def test_a_name_that_the_fonts_lack_is_reported_at_once_and_can_be_changed(event):
    event.start(["山田", "Bo"])
    assert "cannot print 山田 (#1)" in event.printed
    event("players", "--rename", 1, "Yamada")
    event.printed = ""
    event("pair", "--round", 1)
    assert "Our fonts" not in event.printed and "Yamada" in event.sheet(1).read_text(
        encoding="utf-8"
    )


@pytest.mark.skipif(
    os.name != "posix", reason="Windows files take their folder's permissions"
)
def test_only_its_owner_can_read_the_key(event):
    assert (
        event.start(FOUR).folder / "private" / "secret.key"
    ).stat().st_mode & 0o077 == 0


def test_a_faulty_sheet_changes_nothing(event):
    event.start(FOUR)("pair", "--round", 1)
    event.fill(1)
    event("results", "--round", 1)
    before = event.ledger
    event.fill(1, lambda first, second: (2 if 1 in (first, second) else "Zed", ""))
    assert "Nothing was taken" in event("results", "--round", 1, refused=True)
    assert event.ledger == before


def test_pairing_again_keeps_what_was_typed(event):
    event.start(FOUR)("pair", "--round", 1)
    event.fill(1)
    typed = event.sheet(1).read_bytes()
    event("players", "--add", "Ed", "--add", "Flo")
    event("pair", "--round", 1)
    assert event.sheet(1).read_bytes() == typed and "--again" in event.printed
    # With a player gone, a table that was typed for cannot stay as it was.
    event("players", "--drop", FOUR[0], "--add", "Gus")
    event("pair", "--round", 1, "--again")
    assert len(event.fill(1)) == 3 and event.sheet("1-old-1").read_bytes() == typed
    event("results", "--round", 1)
    assert "has its results" in event("pair", "--round", 1, "--again", refused=True)


def test_late_entries_change_no_kit_and_the_organizer_hears_when_copies_run_out(event):
    event.start(FOUR, rounds="rush-hour")("commit")
    kit = event.folder / "print" / "games-paper.pdf"
    event("print")
    before = set(page_texts(kit.read_bytes()))
    event("players", *(word for name in "UVWXYZ" for word in ("--add", name)))
    event("pair", "--round", 1)
    assert "only 4 tables" in event.printed
    assert (
        "7, of which 2 spare" in event("print")
        and set(page_texts(kit.read_bytes())) == before
    )


def test_the_reserve_is_played_once(event):
    event.start(FOUR)("commit")
    event("pair", "--round", 1, "--reserve")
    words = read_event(event.folder).kit("reserve").check
    assert " ".join(words) in " ".join(
        page_texts(event.sheet(1).with_name("round-1-seating.pdf").read_bytes())[
            0
        ].split()
    )
    event.fill(1)
    event("results", "--round", 1)
    assert "has been played" in event("pair", "--round", 2, "--reserve", refused=True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("pair", "--round", 2), "Round 1 is not over"),
        (("pair", "--round", 3), "from 1 to 2"),
        (("results", "--round", 0), "has not been paired"),
        (("print",), "commit` first"),
        (("reveal",), "commit` first"),
        (("players", "--drop", 9), "No player has the id 9"),
        (("players", "--add", " "), "needs a name"),
        (("players", "--add", "ann@example.org"), "never stored"),
    ],
)
def test_a_step_out_of_turn_is_refused(event, words, cause):
    before = event.start(FOUR).ledger
    assert cause in event(*words, refused=True)
    assert event.ledger == before


def test_nothing_of_the_organizers_is_overwritten(event):
    assert "There is no event" in event("players", refused=True)
    sheet = event.start(FOUR).folder.with_name("sign-ups.csv")
    assert "already holds an event" in event("new", "--players", sheet, refused=True)
    assert "is a folder" in event("standings", "--csv", ".", refused=True)
    assert "not just standings" in event("standings", "--csv", sheet, refused=True)
    for _ in range(2):
        event("standings", "--csv", event.folder / "standings.csv")


def test_accents_survive_a_console_that_knows_only_ascii(event):
    bare = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    event.start(["Ann", "Bo"])
    assert (
        run_apart(
            "event", "players", event.folder, "--add", "Zoë Łoś", **bare
        ).returncode
        == 0
    )
    assert event.ledger["players"][-1]["name"] == "Zoë Łoś"
