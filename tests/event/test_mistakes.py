"""A tired director's mistakes: each gets a clear message, and loses nothing."""

import pytest
from pagechecks import page_texts

NAMES = [
    f"{first} {last}"
    for first in ("Ann", "Bo", "Cy")
    for last in ("Lee", "Dean", "Moss")
]


def seats(event, number):
    return [game["seats"] for game in event.ledger["rounds"][number - 1]["games"]]


def finish(event, number):
    event.fill(number)
    event("results", "--round", number)


@pytest.fixture
def paired(event):
    event.start(NAMES)("pair", "--round", 1)
    return event


@pytest.fixture
def in_round_2(paired):
    finish(paired, 1)
    paired("pair", "--round", 2)
    return paired


def test_adding_somebody_twice_enters_one_player(paired):
    paired("players", "--add", "Zoë Quinn", "--badge", 130)
    for again in (["Zoë Quinn", "--badge", 130], ["zoe quinn"]):
        assert "(#130) is already playing" in paired(
            "players", "--add", *again, refused=True
        )
    paired("players", "--drop", 130)
    assert "--restore 130" in paired("players", "--add", "Zoë Quinn", refused=True)
    assert "Added Zoë Quinn (#131)" in paired(
        "players", "--add", "Zoë Quinn", "--badge", 131
    )


def test_a_repeated_command_says_so(paired):
    for words in (
        ["players", "--drop", 1],
        ["results", "--round", 1, "--table", 1, "--winner", "draw"],
    ):
        paired(*words)
        before = paired.ledger
        assert "already" in paired(*words) and paired.ledger == before
    assert "in all" not in paired("players", "--penalty", 2, 1)
    assert "-2 in all" in paired("players", "--penalty", 2, 1)


def test_a_result_typed_with_the_last_rounds_number_replaces_nothing(in_round_2):
    before, (won, lost) = in_round_2.ledger, seats(in_round_2, 1)[0]
    refusal = in_round_2("results", "--round", 1, "--winner", lost, refused=True)
    assert "Use --round 2, or add --table 1" in refusal and in_round_2.ledger == before
    in_round_2("results", "--round", 1, "--table", 1, "--winner", f"#{lost}")
    assert f"It was: {NAMES[won - 1]} (#{won}) beat" in in_round_2("log")
    assert "seats of round 2 stay" in in_round_2.printed


def test_another_rounds_sheet_is_not_taken_for_changed_seats(in_round_2):
    in_round_2.fill(2)
    words = ("--round", 1, "--file", in_round_2.sheet(2), "--as-seated")
    assert "has the seats of round 2" in in_round_2("results", *words, refused=True)


def test_the_wrong_round_is_told_from_a_missing_step(paired):
    assert "round 1 is being played" in paired(
        "results", "--round", 2, "--winner", 1, refused=True
    )
    finish(paired, 1)
    paired("pair", "--round", 2)
    paired("players", "--add", "Late Larry")
    assert "Use --round 2" in paired("pair", "--round", 1, "--late", refused=True)


def test_a_no_show_is_not_paired_again_in_silence(paired):
    came, absent = seats(paired, 1)[0]
    paired("results", "--round", 1, "--winner", came, "--margin", "forfeit")
    assert (
        f"--drop {absent}" in paired.printed and f"--drop {came}" not in paired.printed
    )


def test_a_drop_is_pointed_out_only_while_an_opponent_waits(paired):
    (won, lost), (gone, _), *_ = seats(paired, 1)
    paired("results", "--round", 1, "--winner", won)
    paired("players", "--drop", lost)
    assert "though dropped" not in paired.printed
    paired("players", "--drop", gone)
    assert (
        f"though dropped: {NAMES[gone - 1]} (#{gone}). Enter a forfeit"
        in paired.printed
    )


def test_a_swap_shows_the_tables_as_they_now_are(paired):
    (a, b), (c, _), *_ = seats(paired, 1)
    now = f"Table 1 is now {NAMES[c - 1]} (#{c}) against {NAMES[b - 1]}"
    assert now in paired("pair", "--round", 1, "--swap", a, c)


def test_a_sheet_is_copied_aside_only_when_something_typed_in_it_would_be_lost(paired):
    paired.fill(
        1,
        lambda first, _: (
            (NAMES[first - 1], 3) if first == seats(paired, 1)[0][0] else ("", "")
        ),
    )
    for table in (2, 3, 4):
        paired("results", "--round", 1, "--table", table, "--winner", "draw")
    assert not list(paired.folder.glob("results/*-old-*"))
    paired("results", "--round", 1, "--table", 1, "--winner", "draw")
    assert ",3," in paired.sheet(1).with_name("round-1-old-1.csv").read_text(
        encoding="utf-8"
    )


def test_a_beacon_value_entered_after_pairing_can_be_corrected_until_a_result_is_in(
    event,
):
    event.start(NAMES[:2], "--beacon", "Pick 4", rounds="rush-hour")("commit")
    event("pair", "--round", 1)
    assert "waits for its beacon" in event.printed
    for value in (4017, 4071):
        event("print", "--beacon-value", value, "--boxes-owned", "all")
    finish(event, 1)
    assert "recorded as '4071'" in event("print", "--beacon-value", 4017, refused=True)


def test_a_tie_at_the_top_and_a_final_before_its_time_are_pointed_out(event):
    event.start(NAMES[:4], rounds="rush-hour")("pair", "--round", 1)
    finish(event, 1)
    event("standings")
    assert "leaders are level" in event.printed
    event.edit("[reserve]", '[[round]]\nscenario = "gauntlet"\n[reserve]')
    event("pair", "--round", "final")
    assert "Round 2 has not been played" in event.printed


def test_the_reserve_says_what_to_print_and_which_box_it_needs(event):
    event.start(NAMES)("commit")
    event("pair", "--round", 1, "--reserve")
    assert (
        "reserve-game.pdf for 4 tables. They need the box of Rush Hour" in event.printed
    )


@pytest.mark.parametrize("count", [16, 24, 31])
def test_each_list_of_a_club_sized_event_is_one_page(event, count):
    event.start([f"Player {number}" for number in range(count)])("commit")
    event("pair", "--round", 1)
    finish(event, 1)
    event("standings")
    seating = page_texts(event.sheet(1).with_name("round-1-seating.pdf").read_bytes())
    assert len(seating) == 2 and all(
        "Secret sheets lie under the cover" in page for page in seating
    )
    assert len(page_texts((event.folder / "standings.pdf").read_bytes())) == 1
