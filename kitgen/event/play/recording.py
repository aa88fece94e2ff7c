"""Enters results in the ledger, and keeps each result sheet in step with it."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from kitgen.errors import InputError, OptionError
from kitgen.event.deal.terms import FINAL
from kitgen.event.folder import Event
from kitgen.event.play.ledger import Game, Round, Stage, in_a_sentence
from kitgen.event.play.results import (
    Line,
    decided,
    read_lines,
    read_results,
    result_sheet,
    typed_game,
)


def sheet_files(
    event: Event, name: str, before: Stage | None, keep_typed: bool = True
) -> dict[str, bytes]:
    """The stage's new sheet, with what was typed for unchanged tables, and the old one if that held more."""
    stage, files = event.stage(name), {}
    path = event.folder / stage.file()
    typed: list[Line] = []
    if before and keep_typed:
        unchanged = {
            game.seats_as_text
            for game in {*before.played.games} & {*stage.played.games}
        }
        with suppress(InputError):
            typed = [
                line
                for line in read_lines(path, stage.played)
                if line.seats in unchanged
            ]
    if path.exists() and not (
        before and path.read_bytes() == result_sheet(before, typed)
    ):
        names = (stage.file(f"-old-{number}.csv") for number in count(1))
        copy = next(name for name in names if not (event.folder / name).exists())
        files[copy] = path.read_bytes()
        event.done.append(
            f"The result sheet that was there is kept as {event.folder / copy}."
        )
    return files | {stage.file(): result_sheet(stage, typed)}


def refuse_untaken_corrections(event: Event) -> None:
    """A sheet that was corrected after it was taken must not be passed over in silence."""
    for stage in map(event.stage, event.ledger.stages):
        path, recorded = event.folder / stage.file(), set(stage.played.games)
        if not (stage.played.finished and path.is_file()):
            continue
        with suppress(InputError):
            lines = (line for line in read_lines(path, stage.played) if line.winner)
            if all(
                typed_game(line, stage, as_seated=True) in recorded for line in lines
            ):
                continue
        raise InputError(
            f"{path} differs from the results recorded. Run `kitgen event results` with "
            f"{stage.flag} to take it, or delete it to keep them."
        )


def _outcome(game: Game, stage: Stage) -> str:
    first, second = stage.seated(game)
    if game.winner in ("draw", "none"):
        return f"{first} and {second} {'drew' if game.winner == 'draw' else 'both forfeited'}"
    winner, loser = (first, second) if game.winner == "1" else (second, first)
    return f"{winner} beat {loser}" + (
        f" by {game.margin_as_text}" if game.margin_as_text else ""
    )


def _note_no_shows(event: Event, game: Game, stage: Stage) -> None:
    for seat, player in enumerate(stage.seated(game), 1):
        if game.winner != str(seat) and not player.dropped:
            remedy = f"`kitgen event players` with --drop {player.id}"
            event.notes.append(
                f"{player} will be paired again. If they have gone, run {remedy}."
            )


def _record(event: Event, before: Stage, played: Round) -> None:
    """Enter a stage's games, and log those that changed, with any result that they replace."""
    if before.name == FINAL and len(played.games) > 1:
        raise InputError("The final has one table. Remove the other rows.")
    event.ledger.put(before.name, played)
    earlier = {game.table: game for game in before.played.games}
    changed = [game for game in played.games if earlier.get(game.table) != game]
    for game in changed:
        entry = (
            f"{before.name.capitalize()}, table {game.table}: {_outcome(game, before)}"
        )
        if (old := earlier.get(game.table)) and old.winner:
            event.record(f"{entry} (corrected). It was: {_outcome(old, before)}.")
        else:
            event.record(
                f"{entry}."
                if old and old.seats == game.seats
                else f"{entry} (not as paired)."
            )
        if game.forfeit and before.name not in (event.last_round, FINAL):
            _note_no_shows(event, game, before)
    if not changed:
        event.done.append("That was already recorded.")
    elif (playing := event.ledger.unfinished) not in ("", before.name):
        event.notes.append(
            f"The seats of {in_a_sentence(playing)} stay as they were paired."
        )


def _refuse_another_rounds_sheet(event: Event, stage: Stage, file: Path) -> None:
    seats = {line.seats for line in read_lines(file, stage.played)}
    stages = event.ledger.stages.items()
    fitting = [
        name
        for name, played in stages
        if seats == {game.seats_as_text for game in played.games}
    ]
    # Two players who changed seats may well sit as in another round.
    if fitting and stage.name not in fitting and len(seats) > 1:
        raise InputError(
            f"{file} has the seats of {fitting[-1]}. Check --round and --file."
        )


def enter_sheet(event: Event, name: str, file: Path | None, as_seated: bool) -> None:
    before = event.stage(name)
    own = event.folder / before.file()
    is_own = (file := file or own).resolve() == own.resolve()
    _refuse_another_rounds_sheet(event, before, file)
    _record(event, before, read_results(file, before, as_seated))
    event.save({} if is_own else sheet_files(event, name, before, keep_typed=False))


def enter_table(
    event: Event, name: str, table: int | None, winner: str, margin: str
) -> None:
    """Enter one table's result. Without a table's number, the winner is a player's name or id."""
    before = event.stage(name)
    games = list(before.played.games)
    if table is None and winner.casefold() in ("draw", "none"):
        if len(games) > 1:
            raise OptionError(
                f"--winner {winner} needs --table, to say where.", "table"
            )
        table = 1
    elif table is None:
        player = event.ledger.player(winner)
        if not (game := before.played.games_by_player.get(player.id)):
            raise OptionError(
                f"{player} has no table in {in_a_sentence(name)}. Check the name and --round."
            )
        if (
            name != event.ledger.latest
        ):  # Most likely the last round's command, called up again.
            raise OptionError(
                f"{name.capitalize()} is over. Use {event.stage(event.ledger.latest).flag}, or add "
                f"--table {game.table} to correct this: {_outcome(game, before)}."
            )
        table, winner = game.table, f"#{player.id}"
    if not 1 <= table <= len(games):
        raise OptionError(f"--table must be from 1 to {len(games)}.", "table")
    try:
        games[table - 1] = decided(
            games[table - 1], winner, margin, before, ids_in_use=True
        )
    except InputError as fault:
        raise InputError(f"Nothing was taken for table {table}: {fault}.") from None
    _record(event, before, replace(before.played, games=games))
    event.save(sheet_files(event, name, before))
