import random
from collections import Counter
from itertools import combinations, permutations

import pytest
import rustworkx
from msgspec.structs import replace

from kitgen.dice import Dice
from kitgen.event.play.ledger import Ledger, Participant, Round, TableGame
from kitgen.event.play.pairing import pair
from kitgen.event.play.standings import round_standings


def entered(count):
    return Ledger([Participant(number, f"P{number}") for number in range(1, count + 1)])


def standings(ledger, seed=0):
    return round_standings(ledger, bytes([seed]))


def play(ledger, seed=0, seat_1_wins=0.5):
    chance = random.Random(f"{seed}/{len(ledger.rounds)}")
    dice = Dice(b"key") / seed / len(ledger.rounds)
    paired = pair(ledger, standings(ledger, seed), dice)
    games = []
    for game in paired.games:
        winner = "1" if chance.random() < seat_1_wins else "2"
        games.append(TableGame(game.table, game.seats, winner, chance.randrange(30)))
    ledger.rounds.append(replace(paired, games=games))
    return ledger.rounds[-1]


def meetings(ledger):
    return Counter(
        frozenset(game.seats) for played in ledger.rounds for game in played.games
    )


def least_gap(points, met):
    """Find the least sum of gaps in points, of any seating without a rematch."""
    graph = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(
        [
            (one, other, 99 - abs(points[one] - points[other]))
            for one, other in combinations(points, 2)
            if frozenset((one, other)) not in met
        ]
    )
    best = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sum(abs(points[one] - points[other]) for one, other in best)


@pytest.mark.parametrize("seat_1_wins", [0, 0.2, 0.5, 0.8, 1])
def test_in_200_events_equal_records_meet_and_one_player_ends_unbeaten(seat_1_wins):
    for seed in range(40):
        rounds = 3 + seed % 3
        ledger = entered(2**rounds)
        for _ in range(rounds):
            points = {row.player.id: row.points for row in standings(ledger)}
            for game in play(ledger, seed, seat_1_wins).games:
                assert len({points[player] for player in game.seats}) == 1
        assert [row.record[2] for row in standings(ledger)].count(0) == 1
        assert max(meetings(ledger).values()) == 1


@pytest.mark.parametrize("count", [10, 11, 14, 23, 26, 170])
def test_in_any_field_equal_records_meet_whenever_they_can(count):
    for seed in range(1 if count > 100 else 6):
        ledger = entered(count)
        for _ in range(4):
            points = {row.player.id: row.points for row in standings(ledger)}
            met = meetings(ledger)
            played = play(ledger, seed, seat_1_wins=(1 + seed) / 6)
            points.pop(played.bye, None)
            gap = sum(abs(points[a] - points[b]) for a, b in seats_of(played))
            assert gap == least_gap(points, met)


def seats_of(played):
    return [game.seats for game in played.games]


def test_a_player_who_repeats_a_seat_is_compared_with_those_in_that_seat():
    ledger = entered(16)
    first, second = (play(ledger, seat_1_wins=1) for _ in range(2))
    assert {a for a, _ in seats_of(first)} & {a for a, _ in seats_of(second)}
    marks = {row.player.id: row.marks[1].earned for row in standings(ledger)}
    for seat, sign in enumerate((1, -1)):
        # Winning in the seat that always wins is only average.
        assert sum(marks[game.seats[seat]] for game in second.games) == 8 * 7
        by_margin = sorted(second.games, key=lambda game: sign * game.margin)
        in_order = [marks[game.seats[seat]] for game in by_margin]
        assert in_order == sorted(in_order)


@pytest.mark.parametrize("count", [47, 200, 333])
def test_no_rematch_no_second_bye_and_seats_mostly_alternate(count):
    ledger = entered(count)
    for _ in range(5):
        played = play(ledger)
        assert played.players == set(range(1, count + 1))
        assert len(played.games) == count // 2
    assert max(meetings(ledger).values()) == 1
    assert len({played.bye for played in ledger.rounds}) == (5 if count % 2 else 1)
    in_seat_1 = Counter(a for played in ledger.rounds for a, _ in seats_of(played))
    assert sum(in_seat_1[n] in (2, 3) for n in range(1, count + 1)) > 0.9 * count


@pytest.mark.parametrize("seed", range(8))
def test_a_rematch_happens_only_when_no_seating_avoids_it(seed):
    ledger = entered(6)
    for _ in range(6):
        met = meetings(ledger)
        fewest = min(
            sum(met[frozenset(order[at : at + 2])] for at in (0, 2, 4))
            for order in permutations(range(1, 7))
        )
        assert (
            sum(met[frozenset(game.seats)] for game in play(ledger, seed).games)
            == fewest
        )


def test_leaders_meet_at_table_one_and_the_last_sits_out():
    ledger = entered(9)
    results = [("1", 9), ("1", 2), ("2", 2), ("2", 9)]
    games = [
        TableGame(table, (2 * table - 1, 2 * table), *result)
        for table, result in enumerate(results, 1)
    ]
    ledger.rounds.append(Round(games, bye=9))
    paired = pair(ledger, standings(ledger), Dice(b"key"))
    assert paired.games[0].seats == (8, 1)
    assert paired.bye in (2, 7)


@pytest.mark.parametrize("seed", range(5))
def test_the_bye_goes_to_the_lowest_placed_who_has_had_none(seed):
    ledger = entered(17)
    for _ in range(5):
        had = {played.bye for played in ledger.rounds}
        order = [row.player.id for row in standings(ledger, seed)]
        assert play(ledger, seed).bye == next(
            player for player in order[::-1] if player not in had
        )


def test_a_drop_is_not_seated_and_a_late_entry_does_not_start_with_a_bye():
    ledger = entered(7)
    play(ledger)
    ledger.players[2].dropped = True
    ledger.players.append(late := Participant(8, "Late"))
    played = play(ledger)
    assert 3 not in played.players and late.id in played.players - {played.bye}
