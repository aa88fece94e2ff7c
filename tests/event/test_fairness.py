"""Under the usual settings, no slip of anyone's hand may crown the wrong champion."""

import errno
import json
import re
from io import BytesIO

import openpyxl
import pypdf
import pytest
from pagechecks import page_texts

from kitgen.scenarios import find_scenario


def field(count):
    return [f"Player {number}" for number in range(1, count + 1)]


def lower_id_wins(first, second):
    return f"#{min(first, second)}", abs(first - second)


@pytest.fixture
def before_the_final(event):
    event.start(field(8), rounds="rush-hour,rush-hour")
    for number in (1, 2):
        event.play(number, lower_id_wins)
    return event


def test_sixteen_players_end_with_one_unbeaten_though_one_seat_always_wins(event):
    event.start(field(16), rounds=",".join(["rush-hour"] * 4))
    for number in range(1, 5):
        event.play(number)
    assert [row["losses"] for row in event.standings()].count(0) == 1


def test_a_win_by_forfeit_is_not_followed_by_a_bye(event):
    event.start(field(6))("pair", "--round", 1)
    lucky, absent = event.seats(1)[0]
    event.fill(1, lambda first, _: (1, "forfeit" if first == lucky else 1))
    event("results", "--round", 1)
    event("players", "--drop", absent, "--penalty", lucky, 9)
    event("pair", "--round", 2)
    assert event.ledger["rounds"][1]["bye"] not in (None, lucky)


def test_leaving_a_narrow_margin_out_gains_nothing(event):
    event.start(field(8))
    winner, loser = event.play(1, lambda first, _: (1, first + 1))[0]
    scores = []
    for margin in (0, ""):
        words = ("--table", 1, "--winner", f"#{winner}", "--margin", margin)
        event("results", "--round", 1, *words)
        scores.append({row["id"]: row["score"] for row in event.standings()})
    assert all(scores[1][each] <= scores[0][each] for each in (winner, loser))


def test_a_sheet_refuses_a_winner_that_may_be_a_seat_or_an_id(event):
    event.start(field(2))("pair", "--round", 1)
    if event.seats(1) == [(1, 2)]:
        event("pair", "--round", 1, "--swap", 1, 2)
    event.edit("1,2,1,,", "1,2,1,1,", "results/round-1.csv")
    assert "may be a seat or an id" in event("results", "--round", 1, refused=True)


def overturn_the_leaders_last_game(event):
    leader = event.order()[0]
    for table, seats in enumerate(event.seats(2), 1):
        if leader in seats:
            words = ("--winner", f"#{sum(seats) - leader}", "--margin", 20)
            event("results", "--round", 2, "--table", table, *words)
    return leader


def test_a_correction_that_changes_the_top_two_stops_the_final(before_the_final):
    event = before_the_final
    event("pair", "--round", "final")
    fallen = overturn_the_leaders_last_game(event)
    refusal = event("results", "--round", "final", "--winner", fallen, refused=True)
    assert "paired again or confirmed" in refusal
    event("pair", "--round", "final", "--again")
    assert event.seats("final") == [tuple(event.order()[:2])]
    assert fallen not in event.seats("final")[0]


def test_a_final_played_before_such_a_correction_counts_once_confirmed(
    before_the_final,
):
    event = before_the_final
    event.play("final")
    fallen = overturn_the_leaders_last_game(event)
    assert event.order()[0] != fallen
    event("pair", "--round", "final", "--confirm")
    assert event.order()[0] == fallen


def test_a_disqualified_champion_has_no_place_and_the_runner_up_wins(before_the_final):
    event = before_the_final
    ((cheat, honest),) = event.play("final")
    event("players", "--disqualify", cheat, "--reason", "loaded dice")
    table = event.standings()
    assert (table[0]["id"], table[0]["place"]) == (honest, 1)
    assert (table[-1]["id"], table[-1]["place"]) == (cheat, None)
    assert [row["place"] for row in table[:-1]] == list(range(1, 8))
    assert "loaded dice" in event("log")
    event("players", "--restore", cheat)
    assert event.order()[0] == cheat


def test_a_tie_at_the_cut_is_shown_and_its_lots_follow_nothing_seen(event):
    event.start(field(16), rounds="rush-hour")
    seen_before = event.order()
    winners = [first for first, _ in event.play(1)]
    by_lots = event.order()[:8]
    assert set(by_lots) == set(winners)
    assert by_lots not in (winners, [each for each in seen_before if each in winners])
    assert event("standings").count("by lots") == 16
    report = event("pair", "--round", "final")
    assert "level on every count" in report
    assert all(f"(#{each})" in report for each in winners)


def test_the_first_pairing_fixes_the_ranking(event):
    event.start(field(4)).edit('ranking = "points"', 'ranking = "score"')
    event.play(1)
    event.edit('ranking = "score"', 'ranking = "points"')
    assert 'had ranking = "score"' in event("standings", refused=True)


def test_the_reveal_waits_for_the_end_unless_the_event_is_ended_on_purpose(event):
    event.start(field(4))("commit")
    event.play(1)
    assert "Round 2 is still to be played" in event("reveal", refused=True)
    assert not (event.folder / "reveal.json").exists()
    event("reveal", "--end")
    assert "has ended" in event("pair", "--round", 2, refused=True)


def page_width(path):
    return round(pypdf.PdfReader(path).pages[0].mediabox.width)


def test_the_choices_of_a_print_order_are_kept(event):
    event.start(field(2), "--beacon", "Pick 4", rounds="rush-hour")("commit")
    choices = ("--paper", "a4", "--boxes-owned", "all", "--final")
    event("print", "--beacon-value", 4017, *choices)
    event("print", "--beacon-value", 4071)
    event("pair", "--round", 1)
    games = event.folder / "print/games-paper.pdf"
    slips = event.folder / "results/round-1-slips.pdf"
    assert page_width(games) == page_width(slips) == 595
    assert not list(event.folder.glob("print/boxes*"))
    assert "· Final" in " ".join(page_texts(games.read_bytes()))

    event.edit('"letter"', '"tabloid"')
    event("print", "--no-final")
    assert page_width(games) == 11 * 72
    assert "· Final" not in " ".join(page_texts(games.read_bytes()))


@pytest.mark.parametrize("key", ["rounds", "commitment", "log", "winner", "penalty"])
def test_a_ledger_that_has_lost_a_key_is_refused(event, key):
    event.start(field(2)).play(1)

    def without_it(pairs):
        return {name: value for name, value in pairs if name != key}

    path = event.folder / "ledger.json"
    damaged = json.dumps(json.loads(path.read_bytes(), object_pairs_hook=without_it))
    path.write_text(damaged, encoding="utf-8")
    assert f"`{key}` is missing" in event("players", "--add", "Late", refused=True)
    assert path.read_text(encoding="utf-8") == damaged


def new_event(event, content, *words, refused=False):
    sheet = event.folder.with_name("sign-ups")
    sheet.write_bytes(content)
    said = event("new", "--players", sheet, *words, refused=refused)
    if refused:
        return said
    return [row["name"] for row in json.loads(event("players", "--json"))]


@pytest.mark.parametrize(
    ("content", "where"),
    [
        (
            b"Event Title,Event #,Name\nDuel,4,Ann\nChess,5,Bo\nDuel,4,Cy",
            "Event Title=Duel",
        ),
        (
            b"Name,Ticket Type,Status\nAnn,Entry,Attending\nBo,Mug,Attending\n"
            b"Cy,Entry,Checked In\nDi,Entry,Transferred",
            "Ticket Type=Entry",
        ),
    ],
)
def test_a_mixed_sheet_is_refused_until_where_chooses(event, content, where):
    assert f'--where "{where}"' in new_event(event, content, refused=True)
    assert new_event(event, content, "--where", where) == ["Ann", "Cy"]


def test_the_host_is_left_out(event):
    content = b"Name,Status\nAnn,Going\nBo,Host\nCy,Going"
    assert new_event(event, content) == ["Ann", "Cy"]


def test_an_impossible_date_in_an_unused_column_does_no_harm(event):
    book = openpyxl.Workbook()
    for row in (["Name", "Card"], ["Ann", -4111111111111111], ["Bo", 1]):
        book.active.append(row)
    book.active["B2"].number_format = "yyyy-mm-dd"
    book.save(saved := BytesIO())
    assert new_event(event, saved.getvalue()) == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "slots", [("Sat 10:00-14:00", "Sat 12:00-16:00"), ("Sat 10:00", "Saturday 10:00")]
)
def test_overlapping_slots_share_no_table_and_no_box(event, tmp_path, slots):
    plan = tmp_path / "plan.toml"
    game = '[[game]]\nslot = "{}"\nscenario = "rush-hour"\ntables = 1\n'
    plan.write_text("".join(map(game.format, slots)), encoding="utf-8")
    words = ("batch", plan, "--out", event.folder, "--boxes-owned", "all")
    report = event.kitgen(*words)
    assert re.search(r"Tables: +2\n", report) and "you bring 2 of" in report
    game += "first_table = 1\n"
    plan.write_text("".join(map(game.format, slots)), encoding="utf-8")
    assert "which overlaps" in event.kitgen(*words, refused=True)


def test_an_event_works_on_a_drive_without_locks(event, monkeypatch):
    fcntl = pytest.importorskip("fcntl")

    def no_locks(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(fcntl, "flock", no_locks)
    event.start(field(2)).play(1)
    assert event.standings()[0]["points"] == 3


def test_a_seats_name_on_the_slip_is_a_winner(event):
    first, second = find_scenario("gauntlet").seats
    event.start(field(4), rounds="gauntlet")
    event.play(1, lambda *_: (first, ""))
    event("results", "--round", 1, "--table", 2, "--winner", second.lower())
    assert [game["winner"] for game in event.ledger["rounds"][0]["games"]] == ["1", "2"]


@pytest.mark.parametrize("typed", ["haskell", "ohaskell", "O’Haskell", "lou haskell"])
def test_a_name_with_an_apostrophe_is_found_by_its_parts(event, typed):
    event.start(["Ann Lee", "Lou O'Haskell"])("players", "--drop", "haskell")
    assert "Restored Lou" in event("players", "--restore", typed)


def test_somebody_who_dropped_before_round_1_is_not_in_the_standings(event):
    event.start(field(3))("players", "--drop", 3)
    event.play(1)
    assert sorted(event.order()) == [1, 2]


def test_each_line_of_the_log_has_its_time(event):
    event.start(field(2)).play(1)
    lines = event("log").splitlines()
    assert all(re.match(r"\d{4}-\d\d-\d\d \d\d:\d\d", line) for line in lines)


def test_a_round_gets_the_phone_files_that_its_covers_offer(event):
    event.start(field(2))("commit")
    assert not list(event.folder.rglob("*phone*"))
    event("pair", "--round", 1)
    phones = list(event.folder.rglob("*phone*"))
    assert phones and {path.parent.name for path in phones} == {"private"}
    seating = page_texts((event.folder / "results/round-1-seating.pdf").read_bytes())
    for path in phones:
        check_words = pypdf.PdfReader(path).metadata.subject.split(": ")[1]
        assert check_words in " ".join(seating[0].split())


@pytest.mark.parametrize("title", ["W" * 200, "Mammoth Wheels " * 13])
def test_a_very_long_title_raises_no_warning(event, title):
    event.start(field(2), "--title", title, rounds="rush-hour")("commit")
    event("print", "--boxes-owned", "all")
    event.play(1)
    event("standings")
    assert "Warning" not in event.printed
