"""Ranks the players by the finished rounds. The knockout is in `knockout`."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import inf
from typing import Literal

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.event.play.ledger import Game, Ledger, Player, Round
from kitgen.event.signups.spreadsheet import csv_bytes

EVEN = Fraction(50)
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

Mark = Fraction | Literal["bye", "walkover", "forfeit"] | None
"""A round's percentage, or why there is none. A walkover is a win by forfeit."""


class Standing(Struct):
    """One player's line in the standings."""

    player: Player
    marks: Sequence[Mark]
    score: Fraction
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
            *(self.rank, player.id, player.name, round(float(self.score), 6)),
            *(*self.record, player.dropped, self.points, self.place, self.opponents),
            player.disqualified,
        )
        return dict(zip(FIELDS, values, strict=True))


def result_of(game: Game, player: int) -> int:
    """Give the match points that a player earned in a game."""
    if game.winner == "draw":
        return DRAW
    return WIN if game.winner_id == player else LOSS


def _lead(game: Game, result: int, blanks_tie: bool) -> float | None:
    """Count the margin for the winner and against the loser. None ties with any."""
    if result == DRAW:
        return 0
    if game.margin is None:
        # Below every margin for both players, so that neither gains by omitting it.
        return None if blanks_tie else -inf
    return game.margin if result == WIN else -game.margin


def _seat_percentages(played: Round, seat: int) -> dict[int, Fraction]:
    """Compare each player of one seat with all the others who had that seat."""
    games = [game for game in played.games if game.was_played]
    if len(games) == 1:
        return {games[0].seats[seat]: EVEN}
    by_result: dict[int, dict[int, float | None]] = {LOSS: {}, DRAW: {}, WIN: {}}
    for game in games:
        player = game.seats[seat]
        result = result_of(game, player)
        by_result[result][player] = _lead(game, result, played.blank_margins_tie)
    percentages = {}
    most_points = 2 * (len(games) - 1)
    with_worse_results = 0
    for leads in by_result.values():
        ordered = sorted(lead for lead in leads.values() if lead is not None)
        for player, lead in leads.items():
            # All with one result tie, and then each lead that differs moves a point.
            points = 2 * with_worse_results + len(leads) - 1
            if lead is not None:
                points += bisect_left(ordered, lead)
                points -= len(ordered) - bisect_right(ordered, lead)
            percentages[player] = Fraction(100 * points, most_points)
        with_worse_results += len(leads)
    return percentages


def _marks(played: Round) -> dict[int, Mark]:
    marks: dict[int, Mark] = {}
    if played.bye:
        marks[played.bye] = "bye"
    for game in played.games:
        for player in game.seats:
            marks[player] = "walkover" if game.winner_id == player else "forfeit"
    return marks | _seat_percentages(played, 0) | _seat_percentages(played, 1)


def _score(marks: Sequence[Mark]) -> Fraction:
    """Average the rounds: a free win as the player's own mean, a missed one as 0."""
    if not marks:
        return EVEN
    earned = [mark for mark in marks if isinstance(mark, Fraction)]
    average = sum(earned, Fraction()) / len(earned) if earned else EVEN
    free_wins = sum(isinstance(mark, str) and mark != "forfeit" for mark in marks)
    return average * (len(earned) + free_wins) / len(marks)


def _listed_players(ledger: Ledger) -> list[Player]:
    """Leave out those who were never entered, or who dropped without ever playing."""
    paired = set().union(*(played.players for played in ledger.stages.values()))
    return [each for each in ledger.players if each.id in paired or not each.dropped]


def _unranked(ledger: Ledger, finished: Sequence[Round]) -> list[Standing]:
    results: dict[int, list[int]] = {player.id: [] for player in ledger.players}
    met: dict[int, list[int]] = {player.id: [] for player in ledger.players}
    for played in finished:
        for number, game in played.games_by_player.items():
            results[number].append(result_of(game, number))
            if game.was_played:
                met[number].append(game.opponent_of(number))
    byes = Counter(played.bye for played in finished)
    points = {each: sum(own) + WIN * byes[each] for each, own in results.items()}
    marks_by_round = [_marks(played) for played in finished]
    table = []
    for player in _listed_players(ledger):
        marks = [by_player.get(player.id) for by_player in marks_by_round]
        own = results[player.id]
        wins = own.count(WIN)
        if ledger.by_points:
            wins += byes[player.id]
        row = Standing(
            player,
            marks,
            _score(marks),
            record=(wins, own.count(DRAW), own.count(LOSS)),
            points=points[player.id] - player.penalty,
            opponents=sum(points[other] for other in met[player.id]),
        )
        table.append(row)
    return table


def ranked(table: Sequence[Standing], by_points: bool) -> list[Standing]:
    """Sort the rows best first, and number them. Equals keep the order they came in."""

    def merit(row: Standing) -> tuple[object, ...]:
        if by_points:
            return row.knockout_run, row.points, row.score, row.opponents
        return row.knockout_run, row.score

    ordered = sorted(table, key=merit, reverse=True)
    rank = 1
    for _, group in groupby(ordered, merit):
        equals = list(group)
        for index, row in enumerate(equals):
            row.rank = rank
            row.place = rank + index if by_points else rank
            row.by_lots = by_points and len(equals) > 1
        rank += len(equals)
    return ordered


def round_standings(ledger: Ledger, key: bytes) -> list[Standing]:
    """Rank the players over the finished rounds, with lots drawn from the key."""
    finished = [played for played in ledger.rounds if played.finished]
    table = _unranked(ledger, finished)
    if ledger.by_points:
        # Each round has lots of its own, so no earlier list tells how a tie will fall.
        lots = Dice(key, finished[-1].lots if finished else FIRST_LOTS)
        table.sort(key=lambda row: (lots / row.player.id).below(2**32))
    return ranked(table, ledger.by_points)


def standings_csv(rows: Sequence[Standing]) -> bytes:
    return csv_bytes([FIELDS, *(row.fields.values() for row in rows)])
