"""Pairs the next round in the Swiss way, by a matching of least cost."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import attrgetter

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.event.limits import MAX_ROUNDS
from kitgen.event.play.ledger import Ledger, Round, TableGame
from kitgen.event.play.standings import Standing

# Each cost outweighs any sum of those below it.
SECOND_FREE_WIN = 10**34
REMATCH = 10**30
BYE_ON_ARRIVAL = 10**27
BYE_PLACE = 10**22
POINTS_GAP = 10**15
SAME_SEAT_AGAIN = 10**11
PLACE_GAP = 1

BRACKET_SIZE = 4 * MAX_ROUNDS
"""A large field is paired in brackets of at least this size.

Nobody can have met half of so many, so a pairing without rematches always exists.
"""
_CLEAR_OF_CUT = 8
"""A cut is best made with this many players of equal points on each side."""


class _Entrant(Struct):
    id: int
    place: int
    points: int
    """As earned at the tables. A penalty costs places, but changes no record."""
    lot: int
    met: list[int] = []
    free_wins: int = 0
    """Byes, and wins by forfeit."""
    balance: int = 0
    """Games in seat 1, less games in seat 2."""
    lean: int = 0
    """Above zero if due for seat 2, and below if due for seat 1."""

    def remember(self, game: TableGame) -> None:
        step = 1 if game.seats[0] == self.id else -1
        self.balance += step
        # The balance decides, and with an even balance the last seat does.
        self.lean = 2 * self.balance + step
        self.met.append(game.opponent_of(self.id))
        if game.forfeit and game.winner_id == self.id:
            self.free_wins += 1


def _entrants(ledger: Ledger, table: Sequence[Standing], dice: Dice) -> list[_Entrant]:
    """List those who are still in, best first, with what they have played so far."""
    entrants = {}
    still_in = [row for row in table if not row.player.dropped]
    lots = {row.player.id: (dice / row.player.id).below(2**32) for row in still_in}
    still_in.sort(key=lambda row: (row.place, lots[row.player.id]))
    for place, row in enumerate(still_in):
        player = row.player
        points = row.points + player.penalty
        entrants[player.id] = _Entrant(player.id, place, points, lots[player.id])
    for played in ledger.rounds:
        if played.bye in entrants:
            entrants[played.bye].free_wins += 1
        for number, game in played.games_by_player.items():
            if number in entrants:
                entrants[number].remember(game)
    return list(entrants.values())


def _game_cost(one: _Entrant, other: _Entrant) -> int:
    cost = REMATCH * one.met.count(other.id)
    cost += POINTS_GAP * (one.points - other.points) ** 2
    if one.lean * other.lean > 0:
        cost += SAME_SEAT_AGAIN * min(abs(one.lean), abs(other.lean))
    return cost + PLACE_GAP * (one.place - other.place) ** 2


def _bye_cost(entrant: _Entrant) -> int:
    # The lower a player stands, the cheaper it is to give him the bye.
    cost = SECOND_FREE_WIN * entrant.free_wins - BYE_PLACE * entrant.place
    if not entrant.met:
        cost += BYE_ON_ARRIVAL
    return cost


def _by_points_and_seat(entrants: Sequence[_Entrant]) -> list[_Entrant]:
    """Sort by points. Among equals, alternate players due for seat 1 and for seat 2.

    Any stretch of the list then has about as many due for each seat.
    """
    seen: Counter[tuple[int, bool]] = Counter()
    rank_in_kind = {}
    for entrant in entrants:
        kind = (entrant.points, entrant.lean > 0)
        seen[kind] += 1
        rank_in_kind[entrant.id] = seen[kind]
    return sorted(entrants, key=lambda each: (-each.points, rank_in_kind[each.id]))


def _next_cut(entrants: Sequence[_Entrant]) -> int:
    """Choose an even size for the next bracket, if possible deep among equal points."""
    for size in range(BRACKET_SIZE, BRACKET_SIZE * 3 // 2, 2):
        above = entrants[size - _CLEAR_OF_CUT]
        below = entrants[size + _CLEAR_OF_CUT]
        if above.points == below.points:
            return size
    return BRACKET_SIZE


def _brackets(entrants: Sequence[_Entrant]) -> Iterator[list[_Entrant]]:
    """Cut a large field into parts to match apart, since matching takes cubic time."""
    rest = _by_points_and_seat(entrants)
    # Whoever is due for the bye must be in the one bracket that can be odd: the last.
    if len(rest) % 2:
        due = min(rest, key=_bye_cost)
        rest.remove(due)
        rest.append(due)
    while len(rest) >= 2 * BRACKET_SIZE:
        cut = _next_cut(rest)
        yield rest[:cut]
        rest = rest[cut:]
    yield rest


def _matched(bracket: Sequence[_Entrant]) -> list[list[_Entrant]]:
    """Split a bracket into twos. In an odd one, the bye is left alone."""
    import rustworkx

    size = len(bracket)
    costs = [
        (one, other, _game_cost(bracket[one], bracket[other]))
        for one, other in combinations(range(size), 2)
    ]
    if size % 2:
        # The node after the players' stands for the bye.
        costs += [(at, size, _bye_cost(each)) for at, each in enumerate(bracket)]
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(costs)
    ceiling = 1 + max(cost for _, _, cost in costs)
    matching = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda cost: ceiling - cost
    )
    return [[bracket[at] for at in nodes if at < size] for nodes in matching]


def pair(ledger: Ledger, table: Sequence[Standing], dice: Dice) -> Round:
    """Seat those in `table` who have not dropped, who must be two or more."""
    groups = []
    for bracket in _brackets(_entrants(ledger, table, dice)):
        groups += _matched(bracket)
    groups.sort(key=lambda group: min(entrant.place for entrant in group))
    games: list[TableGame] = []
    bye = None
    for group in groups:
        if len(group) == 1:
            bye = group[0].id
        else:
            first, second = sorted(group, key=attrgetter("lean", "lot"))
            games.append(TableGame(len(games) + 1, (first.id, second.id)))
    return Round(games, bye, tie_dice=f"lots after round {len(ledger.rounds) + 1}")
