"""A tournament's day, with all that goes wrong on one."""

import json
from fractions import Fraction

import pytest
from pagechecks import page_texts

NAMES = [
    f"{first} {last}"
    for first in ("Ann", "Bo", "Cy")
    for last in ("Lee", "Dean", "Moss")
]


def worked_out(rounds, everyone, penalties):
    """Work out points, score and opponents' points by the manual's words.

    A round is its bye, and each table's two players, winner or None, and margin.
    """
    points, met = dict.fromkeys(everyone, 0), {player: [] for player in everyone}
    earned, free = {player: [] for player in everyone}, dict.fromkeys(everyone, 0)
    for bye, games in rounds:
        for player in filter(
            None, [bye, *(game[2] for game in games if game[3] == "forfeit")]
        ):
            points[player] += 3
            free[player] += 1
        played = [game for game in games if game[3] != "forfeit"]
        for seat in (0, 1):
            signs = [
                0 if game[2] is None else 1 if game[2] == game[seat] else -1
                for game in played
            ]
            merits = [
                (sign, sign * game[3]) for sign, game in zip(signs, played, strict=True)
            ]
            for game, own in zip(played, merits, strict=True):
                points[game[seat]] += {1: 3, 0: 1, -1: 0}[own[0]]
                met[game[seat]].append(game[1 - seat])
                beaten = sum(2 * (own > other) + (own == other) for other in merits) - 1
                earned[game[seat]].append(Fraction(50 * beaten, len(played) - 1))
    return {
        player: (
            points[player] - penalties.get(player, 0),
            (sum(own) + free[player] * (sum(own) / len(own) if own else 50))
            / Fraction(len(rounds)),
            sum(points[other] for other in met[player]),
        )
        for player, own in earned.items()
    }


def type_in(event, number, games):
    results = {
        (first, second): (f"#{won}" if won else "draw", by)
        for first, second, won, by in games
    }
    event.fill(number, lambda *seats: results[seats])


def test_a_scripted_day_matches_a_separate_calculation(event):
    event.start(NAMES, rounds="rush-hour,gauntlet,oil-rig")
    commitment = event("commit").split()[-1]

    # Round 1: a latecomer plays the bye, a no-show drops, and table 3 is mistyped.
    event("pair", "--round", 1)
    posted = event.seats(1)
    event("players", "--add", "Late Larry", "--badge", 77)
    event("pair", "--round", 1, "--late")
    seats = event.seats(1)
    assert seats[:4] == posted and seats[4][1] == 77
    first = [(*two, two[table % 2], 2 * table) for table, two in enumerate(seats)]
    first[1] = (*seats[1], seats[1][0], "forfeit")
    no_show = seats[1][1]
    type_in(event, 1, [*first[:2], (*seats[2], seats[2][1], 4), *first[3:]])
    event("results", "--round", 1)
    event("players", "--drop", no_show)

    # Round 2 comes in a table at a time, by name. Only then is round 1 corrected.
    event("pair", "--round", 2)
    names = {row["id"]: row["name"] for row in json.loads(event("players", "--json"))}
    second = [
        (*two, max(two), 3 + table % 2) for table, two in enumerate(event.seats(2))
    ]
    for *_, won, by in second:
        event("results", "--round", 2, "--winner", names[won].lower(), "--margin", by)
    type_in(event, 1, first)
    for words in (["standings"], ["pair", "--round", 3]):
        assert "round-1.csv differs" in event(*words, refused=True)
    assert "(corrected)" in event("results", "--round", 1)

    # Round 3 has a tie, and a penalty.
    event("pair", "--round", 3)
    third = [
        (*two, min(two) if table else None, 10 * table)
        for table, two in enumerate(event.seats(3))
    ]
    type_in(event, 3, third)
    event("results", "--round", 3)
    event("players", "--penalty", "Larry", 1, "--reason", "late")

    everyone = {*range(1, 10), 77}
    byes = [
        min(everyone - {no_show} - {n for game in games for n in game[:2]})
        for games in (second, third)
    ]
    expected = worked_out(
        [(None, first), (byes[0], second), (byes[1], third)], everyone, {77: 1}
    )
    table = event.standings()
    assert expected[no_show] == (0, 0, 0)
    assert [row["place"] for row in table] == list(range(1, 11))
    assert [expected[row["id"]] for row in table] == sorted(
        expected.values(), reverse=True
    )
    for row in table:
        assert (row["points"], row["score"], row["opponents"]) == pytest.approx(
            expected[row["id"]]
        )

    # The runner-up wins the final, which moves nobody else and earns no points.
    event("pair", "--round", "final")
    assert event.seats("final") == [(table[0]["id"], table[1]["id"])]
    event("results", "--round", "final", "--winner", table[1]["id"])
    assert [(row["id"], row["points"]) for row in event.standings()] == [
        (row["id"], row["points"]) for row in (table[1], table[0], *table[2:])
    ]

    event("reveal")
    kits = json.loads((event.folder / "reveal.json").read_bytes())["kits"]
    seating = page_texts(
        event.sheet("final").with_name("final-seating.pdf").read_bytes()
    )[0]
    assert " ".join(kits["final"]["check"]) in " ".join(seating.split())
    sheets = " ".join(
        page_texts((event.folder / "private/final-game.pdf").read_bytes())
    )
    assert (
        " ".join(kits["final"]["check"]) in sheets
        and kits["final"]["code"] not in sheets
    )
    assert len({kit["code"] for kit in kits.values()}) == 5
    report = event.kitgen(
        "verify", event.folder / "reveal.json", "--commitment", commitment
    )
    assert [line.split()[1] for line in report.splitlines() if "Played:" in line] == [
        *["yes"] * 3,
        "no",
        "yes",
    ]
    log = event("log")
    for deed in (
        "Added Late",
        "new table 5",
        "by forfeit",
        "Dropped",
        "(corrected)",
        "by -1: late",
        "the final",
    ):
        assert deed in log


@pytest.fixture
def paired(event):
    event.start(NAMES)("pair", "--round", 1)
    return event


def bye(event):
    return event.ledger["rounds"][-1]["bye"]


def test_a_swap_moves_only_those_two(paired):
    (a, b), (c, d), *rest = paired.seats(1)
    paired("pair", "--round", 1, "--swap", a, NAMES[d - 1], "--swap", b, d)
    assert paired.seats(1) == [(b, d), (c, a), *rest]
    paired("results", "--round", 1, "--winner", a)
    assert "Table 2 has its result" in paired(
        "pair", "--round", 1, "--swap", a, b, refused=True
    )
    assert "has its results" in paired("pair", "--round", 1, "--again", refused=True)


def test_a_new_name_reaches_the_sheet_and_takes_a_result(paired):
    player = paired.seats(1)[0][1]
    paired("players", "--rename", player, "Zoë Quinn")
    assert [path.name for path in paired.folder.glob("results/*.csv")] == [
        "round-1.csv"
    ]
    assert "Zoë Quinn" in paired.sheet(1).read_text(encoding="utf-8")
    assert "table 1: Zoë Quinn" in paired("results", "--round", 1, "--winner", "zoe")


def test_the_bye_can_be_given_before_or_after_pairing(paired):
    had, ((a, b), *rest) = bye(paired), paired.seats(1)
    paired("pair", "--round", 1, "--bye", a)
    assert (bye(paired), paired.seats(1)) == (a, [(had, b), *rest])
    paired("pair", "--round", 1, "--again", "--bye", b)
    assert bye(paired) == b and f"bye to {NAMES[b - 1]}" in paired("log")
    paired("players", "--drop", a)
    assert "nobody has a bye" in paired(
        "pair", "--round", 1, "--again", "--bye", b, refused=True
    )


def test_a_latecomer_with_no_opponent_gets_no_free_win_but_may_replace_a_no_show(event):
    event.start(NAMES[:4])("pair", "--round", 1)
    (came, absent), other = event.seats(1)
    event("results", "--round", 1, "--winner", came, "--margin", "forfeit")
    event("players", "--add", "Late Larry")
    assert "Nobody is free" in event("pair", "--round", 1, "--late", refused=True)
    event("pair", "--round", 1, "--swap", "Larry", absent)
    assert event.seats(1) == [(came, 5), other]
    assert not any(game["winner"] for game in event.ledger["rounds"][0]["games"])


def test_results_that_are_typed_but_not_yet_taken_survive_a_change_at_another_table(
    paired,
):
    seats = paired.seats(1)
    paired.fill(1, lambda *two: (2, 7) if two in seats[:3] else ("", ""))
    paired("players", "--add", "Late Larry")
    paired("pair", "--round", 1, "--late")
    paired("results", "--round", 1, "--table", 4, "--winner", "draw")
    paired("results", "--round", 1, "--table", 5, "--winner", "none")
    paired("results", "--round", 1)
    assert [game["winner"] for game in paired.ledger["rounds"][0]["games"]] == [
        *"222",
        "draw",
        "none",
    ]


def test_results_from_another_file_or_a_deleted_sheet_leave_the_standings_open(
    paired, tmp_path
):
    paired.fill(1, lambda *_: (2, ""))
    (other := tmp_path / "other.csv").write_bytes(paired.sheet(1).read_bytes())
    paired.fill(1)
    paired("results", "--round", 1, "--file", other)
    table = paired.standings()
    paired.sheet(1).unlink()
    assert paired.standings() == table and table[0]["points"] == 3


def test_a_final_that_was_paired_too_soon_can_be_called_off(paired):
    assert "Round 1 is not over" in paired("pair", "--round", "final", refused=True)
    paired.fill(1)
    paired("results", "--round", 1)
    paired("pair", "--round", "final")
    assert (
        "Called off the final" in paired("pair", "--round", 2)
        and not paired.ledger["knockout"]
    )


def test_those_left_out_are_listed_and_can_be_restored(event, tmp_path):
    (sheet := tmp_path / "list.csv").write_text(
        "Name,Status\nAnn,\nBo,Waitlist\nCy,\n", encoding="utf-8"
    )
    assert "Left out:    Bo (#2): 'Waitlist' under 'Status'" in event(
        "new", "--players", sheet
    )
    assert "Bo (left out: 'Waitlist'" in event("players")
    assert {row["name"] for row in event.standings()} == {"Ann", "Cy"}
    event("players", "--restore", "Bo")
    assert [row["id"] for row in json.loads(event("players", "--json"))] == [1, 2, 3]
    assert len(event.standings()) == 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (
            ("results", "--round", 1, "--winner", "Ann"),
            "could be Ann Lee (#1) or Ann Dean",
        ),
        (("results", "--round", 1, "--winner", "Zed"), "No player has the name 'Zed'"),
        (("results", "--round", 1, "--winner", "draw"), "needs --table"),
        (("results", "--round", 1, "--table", 9, "--winner", "draw"), "from 1 to 4"),
        (
            (
                "results",
                "--round",
                1,
                "--table",
                1,
                "--winner",
                "seat 1",
                "--margin",
                88,
            ),
            "at most 20",
        ),
        (("results", "--round", 1, "--margin", 3), "go with --winner"),
        (("pair", "--round", 1, "--late"), "Nobody is waiting"),
        (("pair", "--round", 1, "--swap", 1, 1), "two players"),
        (("pair", "--round", "last"), "semifinal or final"),
        (("players", "--penalty", 1, -3), "from 0 to 999"),
        (("players", "--add", "Zed", "--drop", "Nobody"), "No player"),
    ],
)
def test_a_slip_of_the_organizers_changes_nothing(paired, words, cause):
    before = paired.ledger
    assert cause in paired(*words, refused=True) and paired.ledger == before
