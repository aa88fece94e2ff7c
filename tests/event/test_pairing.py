import random
from collections import Counter
from itertools import permutations

import pytest

from kitgen.dice import Dice
from kitgen.event.play.ledger import Game, Ledger, Player, Round
from kitgen.event.play.pairing import pair
from kitgen.event.play.standings import standings


def entered(count):
    return Ledger([Player(number, f"P{number}") for number in range(1, count + 1)])


def play(ledger, seed=0):
    chance = random.Random(f"{seed}/{len(ledger.rounds)}")
    paired = pair(
        ledger,
        standings(ledger, True, Dice(b"lots")),
        Dice(b"key") / seed / len(ledger.rounds),
    )
    games = [
        Game(game.table, game.seats, chance.choice("12"), chance.randrange(30))
        for game in paired.games
    ]
    ledger.rounds.append(Round(games, paired.bye))
    return ledger.rounds[-1]


def meetings(ledger):
    return Counter(
        frozenset(game.seats) for played in ledger.rounds for game in played.games
    )


@pytest.mark.parametrize("count", [16, 47, 200, 333])
def test_no_rematch_no_second_bye_and_seats_alternate(count):
    ledger = entered(count)
    for _ in range(5):
        played = play(ledger)
        assert (
            played.players == set(range(1, count + 1))
            and len(played.games) == count // 2
        )
    assert max(meetings(ledger).values()) == 1
    assert len({played.bye for played in ledger.rounds}) == (5 if count % 2 else 1)
    seats = {player.id: "" for player in ledger.players}
    for game in (game for played in ledger.rounds for game in played.games):
        seats[game.seats[0]] += "1"
        seats[game.seats[1]] += "2"
    # A bye can leave one seat a player short.
    assert sum("11" in own or "22" in own for own in seats.values()) <= (
        4 if count % 2 else 0
    )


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
        Game(table, (2 * table - 1, 2 * table), *result)
        for table, result in enumerate(results, 1)
    ]
    ledger.rounds.append(Round(games, bye=9))
    paired = pair(ledger, standings(ledger, True, Dice(b"lots")), Dice(b"key"))
    assert paired.games[0].seats == (8, 1)
    assert paired.bye in (2, 7)


@pytest.mark.parametrize("seed", range(5))
def test_the_bye_goes_to_the_lowest_placed_who_has_had_none(seed):
    ledger = entered(17)
    for _ in range(5):
        had = {played.bye for played in ledger.rounds}
        order = [row.player.id for row in standings(ledger, True, Dice(b"lots"))]
        assert play(ledger, seed).bye == next(
            player for player in order[::-1] if player not in had
        )


def test_a_drop_is_not_seated_and_a_late_entry_does_not_start_with_a_bye():
    ledger = entered(7)
    play(ledger)
    ledger.player("3").dropped = True
    ledger.players.append(late := Player(8, "Late"))
    played = play(ledger)
    assert 3 not in played.players and late.id in played.players - {played.bye}
