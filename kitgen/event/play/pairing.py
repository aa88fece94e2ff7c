"""Pairs the next round, by a matching of least cost."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import attrgetter

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.event.limits import MAX_ROUNDS
from kitgen.event.play.ledger import Game, Ledger, Round
from kitgen.event.play.standings import Standing

# Each cost outweighs any sum of those below it. The least is the square of the gap in the standings.
SECOND_BYE, REMATCH, BYE_ON_ARRIVAL, BYE_PLACE, SAME_SEAT_AGAIN = (
    10**n for n in (28, 24, 20, 16, 12)
)
BRACKET_TABLES = 2 * MAX_ROUNDS
"""With this many a side, nobody has met half of the other side, so a bracket never forces a rematch."""
_DUE_FOR_SEAT_1 = attrgetter("lean", "lot")


class _Entrant(Struct):
    id: int
    place: int
    lot: int
    seats: list[int] = []
    """For each game so far, +1 if in seat 1 and -1 if in seat 2."""
    met: list[int] = []
    byes: int = 0
    lean: int = 0
    """Above zero if due for seat 2, and below if for seat 1."""


def _entrants(ledger: Ledger, table: Sequence[Standing], dice: Dice) -> list[_Entrant]:
    """Those still in, best first. Lots decide between equals."""
    lots = {player.id: (dice / player.id).below(2**32) for player in ledger.active}
    ranked = sorted(
        (row.place, lots[row.player.id], row.player.id)
        for row in table
        if row.player.id in lots
    )
    entrants = {
        number: _Entrant(number, place, lot)
        for place, (_, lot, number) in enumerate(ranked)
    }
    for played in ledger.rounds:
        if played.bye in entrants:
            entrants[played.bye].byes += 1
        for game in played.games:
            for own, other, seat in ((*game.seats, 1), (*game.seats[::-1], -1)):
                if entrant := entrants.get(own):
                    entrant.seats.append(seat)
                    entrant.met.append(other)
                    entrant.lean = 2 * sum(entrant.seats) + seat
    return list(entrants.values())


def _brackets(entrants: Sequence[_Entrant]) -> Iterator[list[_Entrant]]:
    """Matching takes cubic time, so a large field is cut by standing, half of each due for each seat."""
    by_lean = sorted(entrants, key=_DUE_FOR_SEAT_1)
    half = len(entrants) // 2
    sides = [
        sorted(side, key=lambda entrant: entrant.place)
        for side in (by_lean[:half], by_lean[half:])
    ]
    count = max(1, half // BRACKET_TABLES)
    for index in range(count):
        cut = slice(
            index * BRACKET_TABLES,
            (index + 1) * BRACKET_TABLES if index < count - 1 else None,
        )
        yield sides[0][cut] + sides[1][cut]


def _game_cost(one: _Entrant, other: _Entrant) -> int:
    clash = min(abs(one.lean), abs(other.lean)) if one.lean * other.lean > 0 else 0
    return (
        REMATCH * one.met.count(other.id)
        + SAME_SEAT_AGAIN * clash
        + (one.place - other.place) ** 2
    )


def _bye_cost(entrant: _Entrant) -> int:
    return (
        SECOND_BYE * entrant.byes
        + (0 if entrant.seats else BYE_ON_ARRIVAL)
        - BYE_PLACE * entrant.place
    )


def _matched(bracket: Sequence[_Entrant]) -> list[list[_Entrant]]:
    """The bracket in twos, and in an odd one the bye alone."""
    import rustworkx

    size = len(bracket)
    costs = [
        (a, b, _game_cost(bracket[a], bracket[b]))
        for a, b in combinations(range(size), 2)
    ]
    if size % 2:
        costs += [
            (index, size, _bye_cost(entrant)) for index, entrant in enumerate(bracket)
        ]
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(costs)
    ceiling = 1 + max(cost for _, _, cost in costs)
    matching = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda it: ceiling - it
    )
    return [[bracket[index] for index in pair if index < size] for pair in matching]


def pair(ledger: Ledger, table: Sequence[Standing], dice: Dice) -> Round:
    """The next round for those in `table` who have not dropped, with the leaders at table 1."""
    groups = [
        group
        for bracket in _brackets(_entrants(ledger, table, dice))
        for group in _matched(bracket)
    ]
    groups.sort(key=lambda group: min(entrant.place for entrant in group))
    tables = [sorted(group, key=_DUE_FOR_SEAT_1) for group in groups if len(group) == 2]
    games = [
        Game(number, (first.id, second.id))
        for number, (first, second) in enumerate(tables, 1)
    ]
    return Round(
        games, next((group[0].id for group in groups if len(group) == 1), None)
    )
