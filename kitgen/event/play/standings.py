"""The standings. For the duplicate score, a player is compared only with those who had the same seat."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.event.play.ledger import Game, Ledger, Player, Round

FIELDS = (
    "rank",
    "id",
    "name",
    "score",
    "wins",
    "draws",
    "losses",
    "dropped",
    "points",
    "place",
    "opponents",
)
EVEN = Fraction(50)
LOSS, DRAW, WIN = 0, 1, 3  # Each result is its match points.

Mark = Fraction | Literal["bye", "walkover", "forfeit"] | None
"""A round's percentage, or why there is none. A walkover is a win by the opponent's forfeit."""


class Standing(Struct):
    player: Player
    marks: Sequence[Mark]
    score: Fraction
    record: tuple[int, int, int]
    """Wins, draws and losses."""
    points: int
    opponents: int
    """The points of those they played, before any penalty."""
    final: Literal["", "won", "lost"] = ""
    rank: int = 0
    """Shared by those whom only lots can separate."""
    place: int = 0

    @property
    def fields(self) -> tuple[object, ...]:
        """As named in FIELDS."""
        first = (
            self.rank,
            self.player.id,
            self.player.name,
            round(float(self.score), 6),
            *self.record,
        )
        return *first, self.player.dropped, self.points, self.place, self.opponents


def _result(game: Game, player: int) -> int:
    return (
        DRAW
        if game.winner == "draw"
        else WIN
        if game.winner == str(game.seats.index(player) + 1)
        else LOSS
    )


def _seat_percentages(games: Sequence[Game], seat: int) -> dict[int, Fraction]:
    by_result: dict[int, dict[int, float | None]] = {LOSS: {}, DRAW: {}, WIN: {}}
    for game in games:
        result = _result(game, player := game.seats[seat])
        # A margin counts for the winner and against the loser.
        by_result[result][player] = (
            game.margin and game.margin * {LOSS: -1, DRAW: 0, WIN: 1}[result]
        )
    percentages, beaten = {}, 0
    for margins in by_result.values():
        given = sorted(margin for margin in margins.values() if margin is not None)
        for player, margin in margins.items():
            # All with the same result tie, and then each margin that differs moves one point.
            points = 2 * beaten + len(margins) - 1
            if margin is not None:
                points += bisect_left(given, margin) - (
                    len(given) - bisect_right(given, margin)
                )
            percentages[player] = (
                Fraction(50 * points, len(games) - 1) if len(games) > 1 else EVEN
            )
        beaten += len(margins)
    return percentages


def _marks(played: Round) -> dict[int, Mark]:
    marks: dict[int, Mark] = {played.bye: "bye"} if played.bye else {}
    for player, game in played.games_by_player.items():
        marks[player] = "walkover" if _result(game, player) == WIN else "forfeit"
    games = [game for game in played.games if game.was_played]
    return marks | _seat_percentages(games, 0) | _seat_percentages(games, 1)


def _score(marks: Sequence[Mark]) -> Fraction:
    """The mean. A bye or walkover counts as the player's own average, a missed or forfeited round as 0."""
    earned = [mark for mark in marks if isinstance(mark, Fraction)]
    average = sum(earned, Fraction()) / len(earned) if earned else EVEN
    return (
        average * sum(mark not in (None, "forfeit") for mark in marks) / len(marks)
        if marks
        else EVEN
    )


def _unranked(ledger: Ledger, bye_is_win: bool) -> list[Standing]:
    finished = [played for played in ledger.rounds if played.finished]
    results, met = defaultdict[int, list[int]](list), defaultdict[int, list[int]](list)
    for player, game in (
        each for played in finished for each in played.games_by_player.items()
    ):
        results[player].append(_result(game, player))
        met[player] += [
            other for other in game.seats if other != player and game.was_played
        ]
    byes, by_round, table = (
        Counter(played.bye for played in finished),
        list(map(_marks, finished)),
        [],
    )
    points = {
        player.id: sum(results[player.id]) + WIN * byes[player.id]
        for player in ledger.players
    }
    for each in (player for player in ledger.players if not player.left_out):
        marks, own = (
            [by_player.get(each.id) for by_player in by_round],
            results[each.id],
        )
        record = (
            own.count(WIN) + (byes[each.id] if bye_is_win else 0),
            own.count(DRAW),
            own.count(LOSS),
        )
        opponents = sum(points[other] for other in met[each.id])
        table.append(
            Standing(
                each,
                marks,
                _score(marks),
                record,
                points[each.id] - each.penalty,
                opponents,
            )
        )
    return table


def standings(ledger: Ledger, by_points: bool, lots: Dice) -> list[Standing]:
    """Best first, over the finished rounds. Ranked by score alone, equals share a place."""

    def merit(row: Standing) -> tuple[object, ...]:
        figures = (row.points, row.score, row.opponents) if by_points else (row.score,)
        return row.final == "won", row.final == "lost", *figures

    table = _unranked(ledger, bye_is_win=by_points)
    if by_points:
        table.sort(key=lambda row: (lots / row.player.id).below(2**32))
    table.sort(key=merit, reverse=True)
    if ledger.final and (game := ledger.final.games[0]).winner not in (None, "none"):
        # After a drawn final, the one who stood higher stays first.
        finalists = [row for row in table if row.player.id in game.seats]
        finalists.sort(key=lambda row: -_result(game, row.player.id))
        finalists[0].final, finalists[-1].final = "won", "lost"
        table.sort(key=merit, reverse=True)
    for index, row in enumerate(table):
        row.rank = (
            table[index - 1].rank
            if index and merit(table[index - 1]) == merit(row)
            else index + 1
        )
        row.place = index + 1 if by_points else row.rank
    return table
