"""Ranks the players by the finished rounds. The knockout is in `knockout`."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import inf, lcm
from typing import Literal

import msgspec
from msgspec import Struct

from kitgen.dice import Dice
from kitgen.event.play.ledger import Ledger, Participant, Round, TableGame
from kitgen.event.signups.spreadsheet import csv_bytes

EVEN = 50.0
"""The percentage of a player who has nobody to be compared with."""
LOSS = 0
DRAW = 1
WIN = 3
"""Each result is its match points."""
FIRST_LOTS = "lots"
FIELDS = (
    *("rank", "id", "name", "score", "wins", "draws", "losses", "dropped"),
    *("points", "place", "opponents", "disqualified"),
)
"""The columns of `standings --csv`. Programs rely on their order, so only append."""


class RoundShare(Struct, frozen=True):
    """What a player earned in one round's comparisons, of the most possible."""

    earned: int
    most: int

    @property
    def percentage(self) -> float:
        return 100 * self.earned / self.most


Mark = RoundShare | Literal["bye", "walkover", "forfeit"] | None
"""A round's share, or why there is none. A walkover is a win by forfeit."""


class Standing(Struct):
    """One player's line in the standings."""

    player: Participant
    marks: Sequence[Mark]
    score: float
    record: tuple[int, int, int]
    """Wins, draws and losses."""
    points: int
    opponents: int
    """The points of those they played, before any penalty."""
    knockout_run: int = 0
    """One for a seat in the knockout, and one more for each stage of it survived."""
    knockout_words: str = ""
    """How far they came, such as "lost the semifinal"."""
    rank: int | None = None
    """Shared by those whom only lots can separate. The disqualified have none."""
    place: int | None = None
    by_lots: bool = False
    """They are level with somebody on every count, so lots gave them their place."""

    @property
    def fields(self) -> dict[str, object]:
        """The figures that programs read, by the names in FIELDS."""
        player = self.player
        values = (
            *(self.rank, player.id, player.name, round(self.score, 6)),
            *(*self.record, player.dropped, self.points, self.place, self.opponents),
            player.disqualified,
        )
        return dict(zip(FIELDS, values, strict=True))


class _Basis(Struct, frozen=True):
    """All that the standings after the finished rounds follow from, but the key."""

    players: list[Participant]
    finished: list[Round]
    by_points: bool


def _result(game: TableGame, seat: int) -> int:
    """Give the match points that a seat, counted from 0, earned in a game."""
    if game.winner == "draw":
        return DRAW
    return WIN if game.winner == ("1", "2")[seat] else LOSS


def _lead(game: TableGame, result: int, blanks_tie: bool) -> float | None:
    """Count the margin for the winner and against the loser. None ties with any."""
    if result == DRAW:
        return 0
    if game.margin is None:
        # Below every margin for both players, so that neither gains by omitting it.
        return None if blanks_tie else -inf
    return game.margin if result == WIN else -game.margin


def _seat_shares(played: Round, seat: int) -> dict[int, RoundShare]:
    """Compare each player of one seat with all the others who had that seat."""
    games = [game for game in played.games if game.was_played]
    if len(games) == 1:
        return {games[0].seats[seat]: RoundShare(1, 2)}
    by_result: dict[int, dict[int, float | None]] = {LOSS: {}, DRAW: {}, WIN: {}}
    for game in games:
        player = game.seats[seat]
        result = _result(game, seat)
        by_result[result][player] = _lead(game, result, played.blank_margins_tie)
    shares: dict[int, RoundShare] = {}
    most_points = 2 * (len(games) - 1)
    with_worse_results = 0
    for leads in by_result.values():
        ordered = sorted(lead for lead in leads.values() if lead is not None)
        share_for = {}
        for lead in set(leads.values()):
            # All with one result tie, and then each lead that differs moves a point.
            points = 2 * with_worse_results + len(leads) - 1
            if lead is not None:
                points += bisect_left(ordered, lead)
                points -= len(ordered) - bisect_right(ordered, lead)
            share_for[lead] = RoundShare(points, most_points)
        shares |= {player: share_for[lead] for player, lead in leads.items()}
        with_worse_results += len(leads)
    return shares


def _marks(played: Round) -> dict[int, Mark]:
    marks: dict[int, Mark] = {}
    if played.bye:
        marks[played.bye] = "bye"
    for game in played.games:
        if game.forfeit:
            for player in game.seats:
                marks[player] = "walkover" if game.winner_id == player else "forfeit"
    return marks | _seat_shares(played, 0) | _seat_shares(played, 1)


def _score(marks: Sequence[Mark]) -> float:
    """Average the rounds: a free win as the player's own mean, a missed one as 0."""
    if not marks:
        return EVEN
    shares = [mark for mark in marks if isinstance(mark, RoundShare)]
    counted = len(marks)
    if len(shares) < len(marks):
        counted -= marks.count(None) + marks.count("forfeit")
    if not shares:
        return EVEN * counted / len(marks)
    # Whole numbers up to one last division, so that equal scores stay exactly equal.
    common = lcm(*[share.most for share in shares])
    total = sum([share.earned * common // share.most for share in shares])
    return 100 * total * counted / (common * len(shares) * len(marks))


def _listed_players(ledger: Ledger) -> list[Participant]:
    """Leave out those who were never entered, or who dropped without ever playing."""
    paired = set()
    for played in ledger.stages.values():
        paired |= played.players
    return [each for each in ledger.players if each.id in paired or not each.dropped]


def _unranked(basis: _Basis) -> list[Standing]:
    finished = basis.finished
    results: dict[int, list[int]] = {player.id: [] for player in basis.players}
    met: dict[int, list[int]] = {player.id: [] for player in basis.players}
    for played in finished:
        for game in played.games:
            first, second = game.seats
            results[first].append(_result(game, 0))
            results[second].append(_result(game, 1))
            if game.was_played:
                met[first].append(second)
                met[second].append(first)
    byes = Counter(played.bye for played in finished)
    points = {each: sum(own) + WIN * byes[each] for each, own in results.items()}
    marks_by_round = [_marks(played) for played in finished]
    table = []
    for player in basis.players:
        marks = [by_player.get(player.id) for by_player in marks_by_round]
        own = results[player.id]
        wins = own.count(WIN)
        if basis.by_points:
            wins += byes[player.id]
        row = Standing(
            player,
            marks,
            _score(marks),
            record=(wins, own.count(DRAW), own.count(LOSS)),
            points=points[player.id] - player.penalty,
            opponents=sum([points[other] for other in met[player.id]]),
        )
        table.append(row)
    return table


def ranked(
    table: Sequence[Standing], by_points: bool, lots: Dice | None = None
) -> list[Standing]:
    """Sort the rows best first, and number them.

    Equals are ordered by the lots, or without any, keep the order that they came in.
    """

    def merit(row: Standing) -> tuple[object, ...]:
        if by_points:
            return row.knockout_run, row.points, row.score, row.opponents
        return row.knockout_run, row.score

    ordered: list[Standing] = []
    for _, group in groupby(sorted(table, key=merit, reverse=True), merit):
        equals = list(group)
        is_tie = len(equals) > 1
        if is_tie and lots:
            equals.sort(key=lambda row: (lots / row.player.id).below(2**32))
        rank = len(ordered) + 1
        for place, row in enumerate(equals, rank):
            row.rank = rank
            row.place = place if by_points else rank
            row.by_lots = by_points and is_tie
        ordered += equals
    return ordered


@lru_cache(maxsize=2)
def _standings_from(encoded_basis: bytes, key: bytes) -> tuple[Standing, ...]:
    """Work out the standings. A desk asks again and again, for the same rounds."""
    basis = msgspec.json.decode(encoded_basis, type=_Basis)
    # Each round has lots of its own, so no earlier list tells how a tie will fall.
    dice_name = basis.finished[-1].tie_dice if basis.finished else FIRST_LOTS
    lots = Dice(key, dice_name) if basis.by_points else None
    return tuple(ranked(_unranked(basis), basis.by_points, lots))


def round_standings(ledger: Ledger, key: bytes) -> list[Standing]:
    """Rank the players over the finished rounds, with lots drawn from the key.

    The rows and their players are copies that callers share, so change none of them.
    """
    finished = [played for played in ledger.rounds if played.finished]
    basis = _Basis(_listed_players(ledger), finished, ledger.by_points)
    return list(_standings_from(msgspec.json.encode(basis), key))


def standings_csv(rows: Sequence[Standing]) -> bytes:
    return csv_bytes([FIELDS, *(row.fields.values() for row in rows)])
