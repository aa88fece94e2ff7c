"""Enters results in the ledger, and keeps each result sheet in step with it."""

from pathlib import Path

from msgspec.structs import replace

from kitgen.errors import InputError
from kitgen.event.deal.terms import KNOCKOUT
from kitgen.event.folder import Event
from kitgen.event.messages import Note, Refusal
from kitgen.event.play.ledger import Round, TableGame
from kitgen.event.play.result_sheet import (
    ResultLine,
    read_lines,
    read_results,
    result_sheet,
    typed_game,
)
from kitgen.event.play.stage import Stage, in_a_sentence, outcome, round_flag
from kitgen.event.play.typed_results import decided, winner_word


def _still_typed(path: Path, before: Stage, now: Stage) -> list[ResultLine]:
    """Read what the sheet says for the tables that have not changed in the ledger."""
    unchanged = set(before.played.games) & set(now.played.games)
    seats = {game.seats_as_text for game in unchanged}
    try:
        return [line for line in read_lines(path, now.played) if line.seats in seats]
    except InputError:
        return []


def sheet_files(
    event: Event, name: str, before: Stage | None, keep_typed: bool = True
) -> dict[str, bytes]:
    """Write a stage's sheet anew, and lose nothing that was typed in the old one.

    Results for unchanged tables carry over. If it held more, the old sheet is copied.
    """
    stage = event.stage(name)
    path = event.folder / stage.file()
    if not path.exists() or path.read_bytes() == result_sheet(before or stage):
        return {stage.file(): result_sheet(stage)}
    typed = _still_typed(path, before, stage) if before and keep_typed else []
    files = {}
    if not before or path.read_bytes() != result_sheet(before, typed):
        files = event.copy_aside(stage.file())
    return files | {stage.file(): result_sheet(stage, typed)}


def _agrees_with_ledger(path: Path, stage: Stage) -> bool:
    if path.read_bytes() == result_sheet(stage):
        return True
    try:
        lines = [line for line in read_lines(path, stage.played) if line.winner]
        games = {typed_game(line, stage, as_seated=True) for line in lines}
    except InputError:
        return False
    return games <= set(stage.played.games)


def refuse_untaken_corrections(event: Event) -> None:
    """Refuse to go on while a sheet has been corrected, but not taken again."""
    for name, played in event.ledger.stages.items():
        stage = event.stage(name)
        path = event.folder / stage.file()
        if played.finished and path.is_file() and not _agrees_with_ledger(path, stage):
            raise Refusal(
                f"{path} differs from the results recorded. Delete it to keep them.",
                f"Or run `kitgen event results` with {round_flag(name)} to take it.",
            )


def outdated_note(name: str) -> Note:
    """Say that a knockout stage no longer seats those who have earned it."""
    return Note(
        f"A correction has changed who should play {in_a_sentence(name)}, "
        "so it does not count until it is paired again or confirmed.",
        f"Run `kitgen event pair` with {round_flag(name)}, and --again or --confirm.",
    )


def refuse_outdated_knockout(event: Event, up_to: str = "final") -> None:
    """Refuse to go on if a knockout stage, up to this one, has the wrong players."""
    if up_to not in KNOCKOUT:
        return
    outdated = event.outdated_stage()
    if outdated and KNOCKOUT[outdated] >= KNOCKOUT[up_to]:
        note = outdated_note(outdated)
        raise Refusal(note.fact, note.command_hint)


def note_outdated_knockout(event: Event) -> None:
    outdated = event.outdated_stage()
    if outdated:
        event.notes.append(outdated_note(outdated))


def _note_no_shows(event: Event, game: TableGame, stage: Stage) -> None:
    for player in stage.seated(game):
        if player.id != game.winner_id and not player.dropped:
            event.note(
                f"{player} will be paired again, unless you drop them.",
                f"If they have gone, run `kitgen event players --drop {player.id}`.",
            )


def _log_entry(game: TableGame, old: TableGame | None, stage: Stage) -> str:
    place = f"{stage.name.capitalize()}, table {game.table}"
    entry = f"{place}: {outcome(game, stage.players)}"
    if old and old.winner:
        return f"{entry} (corrected). It was: {outcome(old, stage.players)}."
    if old and old.seats == game.seats:
        return f"{entry}."
    return f"{entry} (not as paired)."


def _record(event: Event, before: Stage, played: Round) -> None:
    """Enter a stage's games, and log each one that has changed."""
    name = before.name
    refuse_outdated_knockout(event, up_to=name)
    if before.is_knockout and len(played.games) > len(before.played.games):
        raise Refusal(f"The {name} cannot have more tables. Remove the other rows.")
    event.ledger.put(name, played)
    earlier = {game.table: game for game in before.played.games}
    changed = [game for game in played.games if earlier.get(game.table) != game]
    if not changed:
        event.reports.append("That was already recorded.")
        return
    rounds_follow = event.next_stage.startswith("round")
    for game in changed:
        event.record(_log_entry(game, earlier.get(game.table), before))
        if game.forfeit and rounds_follow:
            _note_no_shows(event, game, before)
    playing = event.ledger.unfinished
    if playing not in ("", name, *KNOCKOUT):
        event.note(f"The seats of {playing} stay as they were paired.")
    note_outdated_knockout(event)


def _refuse_another_rounds_sheet(event: Event, stage: Stage, file: Path) -> None:
    seats = {line.seats for line in read_lines(file, stage.played)}
    fitting = [
        name
        for name, played in event.ledger.stages.items()
        if seats == {game.seats_as_text for game in played.games}
    ]
    # Two players who changed seats may well sit as they did in another round.
    if fitting and stage.name not in fitting and len(seats) > 1:
        raise InputError(
            f"{file} has the seats of {fitting[-1]}. Check --round and --file."
        )


def enter_sheet(event: Event, name: str, file: Path | None, as_seated: bool) -> None:
    """Take and save all of a stage's results, from its own sheet or another file."""
    before = event.stage(name)
    own = event.folder / before.file()
    file = file or own
    _refuse_another_rounds_sheet(event, before, file)
    _record(event, before, read_results(file, before, as_seated))
    if file.resolve() == own.resolve():
        event.save()
    else:
        event.save(sheet_files(event, name, before, keep_typed=False))


def _table_of_winner(event: Event, stage: Stage, winner: str) -> tuple[int, str]:
    """Find the table that a winner sat at, and spell him as that table reads him."""
    if winner_word(winner, stage):
        if len(stage.played.games) > 1:
            raise Refusal(f"--winner {winner} needs --table, to say where.")
        return 1, winner
    player = event.player(winner)
    game = stage.played.games_by_player.get(player.id)
    if not game:
        raise Refusal(
            f"{player} has no table in {in_a_sentence(stage.name)}.",
            "Check the name and --round.",
        )
    latest = event.ledger.latest
    if stage.name != latest:
        # Most likely this is the last round's command, called up again.
        raise Refusal(
            f"{stage.name.capitalize()} is over.",
            f"Use {round_flag(latest)}, or add --table {game.table} to correct this: "
            f"{outcome(game, stage.players)}.",
        )
    return game.table, f"#{player.id}"


def enter_table(
    event: Event, name: str, table: int | None, winner: str, margin: str
) -> None:
    """Take and save one result. Without its table, the winner is a name or an id."""
    before = event.stage(name)
    games = list(before.played.games)
    if table is None:
        table, winner = _table_of_winner(event, before, winner)
    if not 1 <= table <= len(games):
        raise Refusal(f"The table must be from 1 to {len(games)}.")
    try:
        games[table - 1] = decided(games[table - 1], winner, margin, before)
    except InputError as fault:
        raise Refusal(f"Nothing was taken for table {table}: {fault}.") from None
    _record(event, before, replace(before.played, games=games))
    event.save(sheet_files(event, name, before))
