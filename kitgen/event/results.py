"""A round's result sheet: written blank, and read back whole or not at all."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from kitgen.errors import InputError, quoted
from kitgen.event.columns import HEADER_DEPTH
from kitgen.event.ledger import Game, Round, Winner
from kitgen.event.spreadsheet import EMAIL, Sheet, csv_bytes, heading, plain_number, read_sheets

COLUMNS = ("table", "seat_1", "seat_2", "winner", "margin")
MAX_MARGIN = 999_999_999
FAULTS_SHOWN = 10

_WINNERS: dict[str, Winner] = {
    "1": "1",
    "seat1": "1",
    "2": "2",
    "seat2": "2",
    "draw": "draw",
    "tie": "draw",
    "d": "draw",
}
_NO_MARGIN = ("", "-", "–", "—", "n/a", "na", "none")


def result_sheet(played: Round) -> bytes:
    """Ids and no names, so that it survives whatever encoding a spreadsheet saves it in."""
    rows = [
        (game.table, *game.seats, game.winner, None if game.margin is None else f"{game.margin:.12g}")
        for game in played.games
    ]
    return csv_bytes([COLUMNS, *rows])


def _shown(cell: str) -> str:
    return quoted(cell.replace(EMAIL, "(address)"), 20)


def _whole_number(cell: str, column: str) -> int:
    if not re.fullmatch(r"[0-9]{1,10}|[0-9]{1,3}(?:[,. ][0-9]{3}){1,3}", plain_number(cell)):
        raise InputError(f"{column} must be a number, not {_shown(cell)}")
    return int(re.sub("[,. ]", "", plain_number(cell)))


def _winner(cell: str) -> Winner:
    typed = re.sub("[ _]", "", plain_number(cell).casefold())
    if typed not in _WINNERS:
        raise InputError(f"the winner is {_shown(cell) if cell else 'missing'}; write 1, 2 or draw")
    return _WINNERS[typed]


def _margin(cell: str, separator: str) -> float | None:
    if cell.casefold() in _NO_MARGIN:
        return None
    typed = re.sub(r"^\+|[$'’ ]|\"$", "", plain_number(cell))
    # 1,500 is fifteen hundred only where the comma cannot be a decimal mark.
    if re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", typed) and (separator == "," or "$" in cell or "." in typed):
        typed = typed.replace(",", "")
    elif re.fullmatch(r"\d{1,3}(\.\d{3})+,\d+", typed):
        typed = typed.replace(".", "")
    elif re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", typed):
        raise InputError(f"the margin {_shown(cell)} can be read two ways; write it with no thousands mark")
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]*)?|[.,][0-9]+", typed):
        raise InputError(
            f"the margin is {_shown(cell)}; write the winner's, from 0 to {MAX_MARGIN:,}, or nothing"
        )
    return float(typed.replace(",", "."))


def _filled_rows(sheets: Sequence[Sheet], path: Path) -> tuple[dict[int, dict[str, str]], str]:
    """Each row below the header by its number, and the file's separator."""
    for sheet in sheets:
        for index, header in enumerate(sheet.rows[:HEADER_DEPTH]):
            headings = list(map(heading, header.cells))
            places = {name: headings.index(heading(name)) for name in COLUMNS if heading(name) in headings}
            if places.keys() >= set(COLUMNS[:-1]):
                for name in places:
                    if headings.count(heading(name)) > 1:
                        raise InputError(f"{path} has two columns called {name}. Remove or rename one.")
                rows = {
                    row.number: {name: row.cell(places.get(name)) for name in COLUMNS}
                    for row in sheet.rows[index + 1 :]
                    if row.cells != header.cells
                }
                return rows, sheet.separator
    raise InputError(f"{path} lacks its header. Put back the row {', '.join(COLUMNS)}.")


def _game(cells: dict[str, str], separator: str, played: Round, as_seated: bool) -> Game:
    table, first, second = (_whole_number(cells[name], name) for name in COLUMNS[:3])
    if not 1 <= table <= len(played.games):
        raise InputError(f"this round has no table {table}")
    paired = played.games[table - 1].seats
    if (first, second) != paired and not as_seated:
        raise InputError(
            f"table {table} was {paired[0]} against {paired[1]}, not {first} against {second}; "
            "put that back, or add --as-seated if they really sat so"
        )
    winner, margin = _winner(cells["winner"]), _margin(cells["margin"], separator)
    return Game(table, (first, second), winner, None if winner == "draw" else margin)


def _seating_faults(games: Sequence[Game], played: Round) -> list[str]:
    tables = Counter(game.table for game in games)
    seated = Counter(player for game in games for player in game.seats)
    paired = played.players
    return [
        *(f"table {game.table} is missing" for game in played.games if game.table not in tables),
        *(f"table {table} is listed {count} times" for table, count in tables.items() if count > 1),
    ] or [
        *(f"player {player} has {count} seats" for player, count in seated.items() if count > 1),
        *(f"player {player} is not in this round" for player in seated if player not in paired),
    ]


def read_results(path: Path, played: Round, as_seated: bool = False) -> Round:
    """The round with every result in, or an error that lists what to correct."""
    rows, separator = _filled_rows(read_sheets(path), path)
    games, faults = [], []
    for number, cells in rows.items():
        # A remark or a total has no players. If it was a game, its table is reported as missing.
        if cells["table"].isdecimal() or (cells["seat_1"] and cells["seat_2"] and cells["winner"]):
            try:
                games.append(_game(cells, separator, played, as_seated))
            except InputError as fault:
                faults.append(f"row {number}: {fault}")
    if faults := faults or _seating_faults(games, played):
        more = [f"and {len(faults) - FAULTS_SHOWN} more"] if len(faults) > FAULTS_SHOWN else []
        lines = "".join(f"\n  {fault}" for fault in faults[:FAULTS_SHOWN] + more)
        raise InputError(f"Nothing was taken from {path}. Correct it, and run this again:{lines}")
    left_over = played.players.difference(*(game.seats for game in games))
    return replace(played, games=sorted(games, key=lambda game: game.table), bye=min(left_over, default=None))
