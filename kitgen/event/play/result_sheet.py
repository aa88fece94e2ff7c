"""Writes a stage's result sheet, and reads it back once it is filled in."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from kitgen.errors import InputError
from kitgen.event.play.ledger import Round, TableGame
from kitgen.event.play.stage import Stage
from kitgen.event.play.typed_results import decided, is_ambiguous
from kitgen.event.signups.headings import HEADER_DEPTH, WORDS, known_columns
from kitgen.event.signups.spreadsheet import (
    SheetRow,
    Worksheet,
    csv_bytes,
    parse_sheets,
    plain_number,
    sheet_file,
    shown,
)
from kitgen.reading import ENCODINGS

COLUMNS = ("table", "seat_1", "seat_2", "winner", "margin")
_NEEDED = {"table", "seat_1", "seat_2", "winner"}
_FAULTS_SHOWN = 10


class ResultLine(Struct, frozen=True):
    """One table's row of a result sheet, as it was typed."""

    row: int
    table: str
    seats: tuple[str, ...]
    winner: str
    margin: str


def _winner_cell(game: TableGame) -> str:
    winner = game.winner or ""
    return f"seat {winner}" if is_ambiguous(winner, game) else winner


def result_sheet(stage: Stage, typed: Sequence[ResultLine] = ()) -> bytes:
    """Write the recorded results, except at tables that have one among `typed`."""
    kept = {line.seats: (line.winner, line.margin) for line in typed if line.winner}
    rows: list[Sequence[object]] = [(*COLUMNS, "name_1", "name_2")]
    for game in stage.played.games:
        result = (_winner_cell(game), game.margin_as_text)
        if kept:
            result = kept.get(game.seats_as_text, result)
        first, second = stage.seated(game)
        rows.append((game.table, *game.seats, *result, first.name, second.name))
    return csv_bytes(rows)


def _places(header: SheetRow, rows: Sequence[SheetRow], path: Path) -> dict[str, int]:
    """Find the column of each of our headings, or refuse a header that is unclear."""
    places = {}
    for name, columns in known_columns(header, WORDS.result_headings).items():
        if name not in COLUMNS:
            continue
        if len(columns) > 1:
            raise InputError(
                f"{path} has two columns for {name}. Remove or rename one."
            )
        places[name] = columns[0]
    if "margin" in places:
        return places
    for column, title in enumerate(header.cells):
        cells = (row.cell(column) for row in rows)
        has_numbers = any(re.fullmatch(r"\d+([.,]\d+)?", cell) for cell in cells)
        if has_numbers and column not in places.values():
            raise InputError(
                f"{path} has no margin column. If that is {shown(title)}, rename it."
            )
    return places


def _margin_cell(row: SheetRow, header: SheetRow, column: int | None) -> str:
    """Read a margin, which as 2,5 typed into the file runs into the next column."""
    margin = row.cell(column)
    if column is None or not margin or len(row.cells) <= len(header.cells):
        return margin
    decimals = row.cell(column + 1)
    return f"{margin},{decimals}" if decimals.isdecimal() else margin


def _lines(sheet: Worksheet, header: SheetRow, path: Path) -> Iterator[ResultLine]:
    rows = sheet.rows_below(header)
    places = _places(header, rows, path)
    for row in rows:
        table = plain_number(row.cell(places["table"]))
        seats = tuple(plain_number(row.cell(places[f"seat_{n}"])) for n in (1, 2))
        winner = row.cell(places["winner"])
        margin = _margin_cell(row, header, places.get("margin"))
        # A remark or a total has no players. A game that is lost so is reported later.
        if table.isdecimal() or (winner and all(map(str.isdecimal, seats))):
            yield ResultLine(row.number, table, seats, winner, margin)


def read_lines(path: Path, played: Round) -> list[ResultLine]:
    """Read a sheet's lines. Of a workbook, take the sheet seated most like `played`."""
    readings = []
    # Latin-1 takes any bytes, so the results survive however the names were saved.
    for sheet in parse_sheets(
        sheet_file(path), likely_encodings=(*ENCODINGS, "latin_1")
    ):
        for header in sheet.rows[:HEADER_DEPTH]:
            if known_columns(header, WORDS.result_headings).keys() >= _NEEDED:
                readings.append(list(_lines(sheet, header, path)))
                break
    if not readings:
        raise InputError(
            f"{path} lacks its header. Put back the row {', '.join(COLUMNS)}."
        )
    paired = {game.seats_as_text for game in played.games}
    return max(readings, key=lambda lines: sum(line.seats in paired for line in lines))


def _seating(line: ResultLine, stage: Stage) -> TableGame:
    """Read a line's table and players, as a game with no result."""
    for name, cell in zip(COLUMNS, (line.table, *line.seats), strict=False):
        if not re.fullmatch("[0-9]{1,10}", cell):
            raise InputError(f"{name} must be a number, not {shown(cell)}")
    first, second = map(int, line.seats)
    for player in (first, second):
        if player not in stage.players:
            raise InputError(
                f"no player has the id {player}; "
                "`kitgen event players --add` enters one"
            )
    return TableGame(int(line.table), (first, second))


def typed_game(line: ResultLine, stage: Stage, as_seated: bool) -> TableGame:
    """Read a line as a game. One that is left blank keeps any recorded result.

    A line past the last table is a new table. Other seats need `as_seated`.
    """
    game = _seating(line, stage)
    if 1 <= game.table <= len(stage.played.games):
        paired = stage.played.games[game.table - 1]
        if paired.seats == game.seats:
            game = paired
        elif not as_seated:
            raise InputError(
                f"table {game.table} was {' against '.join(paired.seats_as_text)}, "
                f"not {' against '.join(game.seats_as_text)}; "
                "add --as-seated if they really sat so"
            )
    if game.winner and not line.winner and not line.margin:
        return game
    return decided(game, line.winner, line.margin, stage)


def _table_faults(games: Sequence[TableGame], stage: Stage) -> Iterator[str]:
    tables = Counter(game.table for game in games)
    for table in range(1, max(len(tables), len(stage.played.games)) + 1):
        if table not in tables:
            yield f"table {table} is missing"
    for table, count in tables.items():
        if count > 1:
            yield f"table {table} is listed {count} times"


def _seat_faults(games: Sequence[TableGame], stage: Stage) -> Iterator[str]:
    paired = stage.played.players
    seats = Counter(player for game in games for player in game.seats)
    for player, count in seats.items():
        if count > 1:
            yield f"player {player} has {count} seats"
        if player not in paired and stage.players[player].dropped:
            yield f"player {player} has dropped"


def _bye_after(played: Round, games: list[TableGame]) -> int | None:
    """Say who has the bye, now that it is known who sat where."""
    seated = Round(games).players
    if played.bye not in seated:
        return played.bye
    # Whoever gave up a seat to the bye has the bye, unless a latecomer came in too.
    if seated <= played.players:
        return min(played.players - seated, default=None)
    return None


def read_results(path: Path, stage: Stage, as_seated: bool = False) -> Round:
    """Read a stage with every result in, or refuse with a list of what to correct."""
    games = []
    faults = []
    for line in read_lines(path, stage.played):
        try:
            games.append(typed_game(line, stage, as_seated))
        except InputError as fault:
            faults.append(f"row {line.row}: {fault}")
    faults = (
        faults or list(_table_faults(games, stage)) or list(_seat_faults(games, stage))
    )
    if len(faults) > _FAULTS_SHOWN:
        faults[_FAULTS_SHOWN:] = [f"and {len(faults) - _FAULTS_SHOWN} more"]
    if faults:
        listed = "".join(f"\n  {fault}" for fault in faults)
        raise InputError(
            f"Nothing was taken from {path}. Correct it, and run this again:{listed}"
        )
    games.sort(key=lambda game: game.table)
    return replace(stage.played, games=games, bye=_bye_after(stage.played, games))
