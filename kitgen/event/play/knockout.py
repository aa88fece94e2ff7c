"""The knockout: who has earned a seat in each stage, and what it does to the places.

Most functions take `seeds`: the standings after the rounds, best first, in which a
disqualified player still stands where his results put him.
"""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from kitgen.event.deal.terms import FINAL, KNOCKOUT, knockout_stages
from kitgen.event.play.ledger import Ledger, Participant, TableGame
from kitgen.event.play.standings import Standing, ranked

_BRACKETS = {2: (1, 2), 4: (1, 4, 2, 3), 8: (1, 8, 4, 5, 2, 7, 3, 6)}
"""The seeds from table 1 on, so that the best two can meet only in the final."""
_MOST_NAMED = 8


def survivor_of(
    game: TableGame, seeds: Sequence[Standing], kept: Collection[int] = ()
) -> int:
    """Name who goes on from a game: the winner, or without one the higher seed.

    A disqualified player yields to the other, unless he is among `kept`.
    """
    rows = [row for row in seeds if row.player.id in game.seats]
    rows.sort(key=lambda row: row.player.id != game.winner_id)
    rows.sort(key=lambda row: row.player.disqualified and row.player.id not in kept)
    return rows[0].player.id


def qualifiers(
    ledger: Ledger, name: str, seeds: Sequence[Standing], kept: Collection[int] = ()
) -> tuple[int, ...]:
    """List who has earned a seat in a stage, two to a table. There may be too few.

    Those in `kept` are counted even if they have left since.
    """
    size = KNOCKOUT[name]
    for earlier, played in ledger.knockout.items():
        if KNOCKOUT[earlier] == 2 * size:
            return tuple(survivor_of(game, seeds, kept) for game in played.games)
    still_in = [
        row.player.id
        for row in seeds
        if row.player.id in kept or not row.player.dropped
    ]
    return tuple(still_in[n - 1] for n in _BRACKETS[size] if n <= len(still_in))


def games_of(qualified: Sequence[int], seeds: Sequence[Standing]) -> list[TableGame]:
    """Seat the qualifiers, with the higher seed of each table in seat 1."""
    order = [row.player.id for row in seeds]
    games = []
    for table, at in enumerate(range(0, len(qualified), 2), 1):
        first, second = sorted(qualified[at : at + 2], key=order.index)
        games.append(TableGame(table, (first, second)))
    return games


def _tables(qualified: Sequence[int]) -> set[frozenset[int]]:
    return {frozenset(qualified[at : at + 2]) for at in range(0, len(qualified), 2)}


def outdated_stage(ledger: Ledger, seeds: Sequence[Standing]) -> str:
    """Name the first stage whose players a later correction has changed, or give ""."""
    for name, played in ledger.knockout.items():
        earned = qualifiers(ledger, name, seeds, kept=played.qualified)
        if _tables(earned) != _tables(played.qualified):
            return name
    return ""


def _how_far(game: TableGame, player: int, goes_on: bool, name: str) -> str:
    if game.winner == "draw":
        if goes_on:
            return f"drew the {name}, and took it as the higher seed"
        return f"drew the {name}, and went out as the lower seed"
    if goes_on and game.winner_id != player:
        return f"took the {name} by default"
    return f"won the {name}" if goes_on else f"lost the {name}"


def places(ledger: Ledger, seeds: Sequence[Standing]) -> list[Standing]:
    """Rank by how far each came in the knockout, with the disqualified unplaced."""
    if not ledger.knockout and not any(row.player.disqualified for row in seeds):
        return list(seeds)
    rows = {row.player.id: replace(row) for row in seeds}
    outdated = outdated_stage(ledger, seeds)
    for run, (name, played) in enumerate(ledger.knockout.items(), 1):
        nobody_came = name == FINAL and played.games[0].winner == "none"
        if name == outdated or not played.finished or nobody_came:
            break
        for game in played.games:
            survivor = survivor_of(game, seeds)
            for player in game.seats:
                won = player == survivor
                rows[player].knockout_run = run + 1 if won else run
                rows[player].knockout_words = _how_far(game, player, won, name)
    placed = [row for row in rows.values() if not row.player.disqualified]
    unplaced = [
        replace(row, rank=None, place=None, by_lots=False, knockout_words="")
        for row in rows.values()
        if row.player.disqualified
    ]
    return ranked(placed, ledger.by_points) + unplaced


def planned_stages(ledger: Ledger, cut: int) -> list[str]:
    """Name the knockout's stages: as it was begun, or else as `cut` plans it."""
    return knockout_stages(KNOCKOUT.get(ledger.first_knockout, cut))


def reseating_in_words(
    old: Sequence[TableGame],
    new: Sequence[TableGame],
    players: Mapping[int, Participant],
) -> str:
    """Say who comes in, who goes out and which tables differ between two seatings."""
    before = {player for game in old for player in game.seats}
    after = {player for game in new for player in game.seats}
    old_seats = {(game.table, game.seats) for game in old}
    facts = {
        "In": [players[each].name for each in sorted(after - before)],
        "Out": [players[each].name for each in sorted(before - after)],
        "Tables that change": [
            str(game.table) for game in new if (game.table, game.seats) not in old_seats
        ],
    }
    return " ".join(f"{name}: {', '.join(it)}." for name, it in facts.items() if it)


def tie_at_the_cut(seeds: Sequence[Standing], cut: int) -> str:
    """Say whom only lots put on either side of the cut, or give "" if nobody."""
    still_in = [row for row in seeds if not row.player.dropped]
    if not 0 < cut < len(still_in):
        return ""
    rank = still_in[cut].rank
    through = [str(row.player) for row in still_in[:cut] if row.rank == rank]
    out = [str(row.player) for row in still_in[cut:] if row.rank == rank]
    if not through:
        return ""
    if len(out) > _MOST_NAMED:
        out[_MOST_NAMED:] = [f"{len(out) - _MOST_NAMED} more"]
    return (
        "Players are level on every count at the cut, so lots decide. "
        f"Through: {', '.join(through)}. Out: {', '.join(out)}."
    )
