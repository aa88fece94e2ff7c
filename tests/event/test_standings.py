import pytest
from hypothesis import given
from hypothesis import strategies as st
from packs import quick

from kitgen.event.play.knockout import places
from kitgen.event.play.ledger import Ledger, Participant, Round, TableGame
from kitgen.event.play.standings import round_standings


def standings(ledger, ranking, key=b"key"):
    ledger.ranking = ranking
    return places(ledger, round_standings(ledger, key))


def ledger_of(count, *rounds):
    return Ledger(
        [Participant(number, f"P{number}") for number in range(1, count + 1)],
        list(rounds),
    )


def scores(ledger):
    return {row.player.id: row.score for row in standings(ledger, "score")}


def test_a_small_case_worked_out_on_paper():
    # Seat 1: 1 won by 10, 3 won by 4, 5 lost: 4, 2 and 0 of 4 points.
    # Seat 2: 2 lost by 10, 4 by 4, 6 won: 0, 2, 4.
    first = Round(
        [
            TableGame(1, (1, 2), "1", 10),
            TableGame(2, (3, 4), "1", 4),
            TableGame(3, (5, 6), "2", 1),
        ],
        bye=7,
    )
    # Seat 1: 6 drew, 4 won with a margin and 7 without: 0, 4, 2.
    # Seat 2: 1 drew, 3 lost with a margin and 8 without: 4, 2, 0.
    second = Round(
        [
            TableGame(1, (6, 1), "draw"),
            TableGame(2, (4, 3), "1", 9),
            TableGame(3, (7, 8), "1"),
        ],
        bye=2,
    )
    table = standings(ledger_of(8, first, second), "score")
    by_rank = sorted(table, key=lambda row: (row.rank, row.player.id))
    assert [(row.rank, row.player.id, row.score) for row in by_rank] == [
        (1, 1, 100),
        (2, 4, 75),
        (3, 3, 50),
        (3, 6, 50),
        (3, 7, 50),  # The bye counts as his own 50.
        (6, 2, 0),
        (6, 5, 0),
        (6, 8, 0),  # He came late.
    ]
    assert table[0].record == (1, 1, 0)


def ranked(ledger):
    return [(row.player.id, row.points) for row in standings(ledger, "points")]


def test_wins_come_before_the_duplicate_score():
    # 1 wins twice by the least. 3 wins once by the most, and loses by the least.
    first = [
        TableGame(1, (1, 2), "1", 1),
        TableGame(2, (3, 4), "1", 9),
        TableGame(3, (5, 6), "1", 5),
    ]
    second = [
        TableGame(1, (1, 3), "1", 1),
        TableGame(2, (6, 5), "1", 9),
        TableGame(3, (4, 2), "1", 5),
    ]
    ledger = ledger_of(6, Round(first), Round(second))
    assert (scores(ledger)[1], scores(ledger)[3]) == (0, 100)
    assert ranked(ledger)[:2] == [(1, 6), (3, 3)]


def test_a_forfeit_earns_nothing_and_its_table_is_not_compared():
    games = [
        TableGame(1, (1, 2), "1", 9),
        TableGame(2, (3, 4), "1", 2),
        TableGame(3, (5, 6), "1", forfeit=True),
    ]
    ledger = ledger_of(
        9, Round([*games, TableGame(4, (7, 8), "none", forfeit=True)], bye=9)
    )
    assert scores(ledger) == {
        1: 100,
        2: 0,
        3: 0,
        4: 100,
        5: 50,
        6: 0,
        7: 0,
        8: 0,
        9: 50,
    }
    assert dict(ranked(ledger)) == {
        1: 3,
        2: 0,
        3: 3,
        4: 0,
        5: 3,
        6: 0,
        7: 0,
        8: 0,
        9: 3,
    }


def test_a_tie_goes_to_the_opponents_points_and_then_to_lots():
    ledger = ledger_of(4, Round([TableGame(1, (1, 2), "1"), TableGame(2, (3, 4), "1")]))
    tables = [standings(ledger, "points", bytes([number])) for number in range(20)]
    assert {table[0].player.id for table in tables} == {1, 3}
    assert [(row.rank, row.place) for row in tables[0]] == [
        (1, 1),
        (1, 2),
        (3, 3),
        (3, 4),
    ]
    ledger = ledger_of(6, Round([TableGame(1, (1, 2), "1"), TableGame(2, (3, 4), "1")]))
    ledger.rounds.append(Round([TableGame(1, (4, 5), "1")]))
    assert [
        (row.player.id, row.rank) for row in standings(ledger, "points") if row.points
    ] == [
        (4, 1),
        (3, 2),
        (1, 3),
    ]


@pytest.mark.parametrize(
    ("winner", "order"),
    [("1", [1, 3]), ("2", [3, 1]), ("draw", [1, 3]), (None, [1, 3])],
)
def test_a_final_orders_its_two_players(winner, order):
    ledger = ledger_of(
        4, Round([TableGame(1, (1, 2), "1", 9), TableGame(2, (3, 4), "1", 2)])
    )
    ledger.put("final", Round([TableGame(1, (1, 3), winner)], qualified=(1, 3)))
    assert [player for player, _ in ranked(ledger)] == [*order, 4, 2]


def test_with_nobody_to_compare_the_score_is_fifty():
    assert scores(ledger_of(3, Round([TableGame(1, (1, 2), "1", 5)], bye=3))) == {
        1: 50,
        2: 50,
        3: 50,
    }
    assert scores(ledger_of(2, Round([TableGame(1, (1, 2))]))) == {1: 50, 2: 50}


RESULTS = st.tuples(st.sampled_from(["1", "2", "draw"]), st.none() | st.integers(0, 3))


@quick
@given(st.lists(RESULTS, min_size=2, max_size=9))
def test_a_round_scores_as_if_every_two_in_a_seat_were_compared(results):
    games = [
        TableGame(table, (2 * table - 1, 2 * table), *result)
        for table, result in enumerate(results, 1)
    ]
    expected = {}
    for seat, sign in enumerate((1, -1)):
        for own in games:
            points = 0
            for other in games:
                mine, theirs = (
                    {"1": sign, "draw": 0, "2": -sign}[game.winner]
                    for game in (own, other)
                )
                if mine == theirs != 0:
                    mine, theirs = (
                        -99 if game.margin is None else mine * game.margin
                        for game in (own, other)
                    )
                points += 0 if other is own else 2 * (mine > theirs) + (mine == theirs)
            expected[own.seats[seat]] = 100 * points / (2 * (len(games) - 1))
    assert scores(ledger_of(2 * len(games), Round(games))) == expected


@quick
@given(st.lists(RESULTS, min_size=2, max_size=9), st.integers(0, 3))
def test_neither_player_gains_by_leaving_the_margin_out(results, margin):
    others = [
        TableGame(table, (2 * table - 1, 2 * table), *result)
        for table, result in enumerate(results, 2)
    ]
    given_, omitted = (
        scores(ledger_of(20, Round([TableGame(1, (1, 2), "1", each), *others])))
        for each in (margin, None)
    )
    assert omitted[1] <= given_[1] and omitted[2] <= given_[2]


def test_the_score_comes_before_the_opponents_points():
    # 1 and 3 each win once. 1 wins by more, but 3 beats a player who goes on to win.
    first = Round([TableGame(1, (1, 2), "1", 9), TableGame(2, (3, 4), "1", 1)])
    ledger = ledger_of(5, first, Round([TableGame(1, (4, 5), "1", 1)]))
    rows = {row.player.id: row for row in standings(ledger, "points")}
    assert rows[1].points == rows[3].points
    assert rows[1].score > rows[3].score and rows[1].opponents < rows[3].opponents
    assert rows[1].place < rows[3].place
