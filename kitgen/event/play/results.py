"""Writes a stage's result sheet, and reads results as typed there or on the command line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from kitgen.errors import InputError
from kitgen.event.play.ledger import Game, Round, Stage, Winner, players_called
from kitgen.event.signups.columns import HEADER_DEPTH, WORDS, known_columns
from kitgen.event.signups.spreadsheet import (
    THOUSANDS,
    Row,
    csv_bytes,
    plain_number,
    read_sheets,
    shown,
)
from kitgen.reading import ENCODINGS

COLUMNS = ("table", "seat_1", "seat_2", "winner", "margin")
FAULTS_SHOWN = 10
_WINNERS: dict[str, Winner] = {
    "seat1": "1",
    "seat2": "2",
    "draw": "draw",
    "tie": "draw",
    "none": "none",
}


class Line(NamedTuple):
    """One table's row, as typed."""

    row: int
    table: str
    seats: tuple[str, ...]
    winner: str
    margin: str


def result_sheet(stage: Stage, typed: Sequence[Line] = ()) -> bytes:
    """The recorded results, except for tables that have one among `typed`."""
    kept = {line.seats: (line.winner, line.margin) for line in typed if line.winner}
    rows: list[Sequence[object]] = [(*COLUMNS, "name_1", "name_2")]
    for game in stage.played.games:
        result = kept.get(game.seats_as_text, (game.winner, game.margin_as_text))
        rows.append(
            (
                game.table,
                *game.seats,
                *result,
                *(player.name for player in stage.seated(game)),
            )
        )
    return csv_bytes(rows)


def _lines(
    header: Row, rows: list[Row], found: dict[str, list[int]], path: Path
) -> Iterator[Line]:
    if doubled := [name for name in COLUMNS if len(found.get(name, [])) > 1]:
        raise InputError(
            f"{path} has two columns for {doubled[0]}. Remove or rename one."
        )
    places = [found[name][0] if name in found else None for name in COLUMNS]
    for column, title in enumerate(() if "margin" in found else header.cells):
        if column not in places and any(
            re.fullmatch(r"\d+([.,]\d+)?", row.cell(column)) for row in rows
        ):
            raise InputError(
                f"{path} has no margin column. If that is {shown(title)}, rename it."
            )
    for row in rows:
        table, *seats = (plain_number(row.cell(place)) for place in places[:3])
        winner, margin = map(row.cell, places[3:])
        # 2,5 typed into the file itself runs over into the next column.
        rest = (
            row.cell(found["margin"][0] + 1)
            if margin and len(row.cells) > len(header.cells)
            else ""
        )
        margin += f",{rest}" if rest.isdecimal() else ""
        # A remark or a total has no players. If it was a game, its table is reported as missing.
        if table.isdecimal() or (winner and all(map(str.isdecimal, seats))):
            yield Line(row.number, table, tuple(seats), winner, margin)


def read_lines(path: Path, played: Round) -> list[Line]:
    """Of a workbook with a sheet for each round, the one that is seated most like this round."""
    readings = []
    # Latin-1 takes any bytes, so the sheet survives whatever encoding its names were saved in.
    for sheet in read_sheets(path, among=(*ENCODINGS, "latin_1")):
        for header in sheet.rows[:HEADER_DEPTH]:
            if (found := known_columns(header, WORDS.result_headings)).keys() >= set(
                COLUMNS[:-1]
            ):
                readings.append(
                    list(_lines(header, sheet.rows_below(header), found, path))
                )
                break
    if not readings:
        raise InputError(
            f"{path} lacks its header. Put back the row {', '.join(COLUMNS)}."
        )
    paired = {game.seats_as_text for game in played.games}
    return max(readings, key=lambda lines: sum(line.seats in paired for line in lines))


def _winner(cell: str, game: Game, stage: Stage, ids_in_use: bool) -> Winner:
    number, players = plain_number(cell), stage.seated(game)
    if number in ("1", "2") and not cell.startswith("#"):
        if ids_in_use and game.seats[2 - int(number)] == int(number):
            raise InputError(
                f"the winner {cell} may be a seat or an id; write 'seat {cell}' or '#{cell}'"
            )
        cell = f"seat {number}"
    if word := _WINNERS.get(re.sub("[ _]", "", cell.casefold())):
        return word
    if len(found := players_called(number, players)) == 1:
        return "1" if found[0] is players[0] else "2"
    if cell.casefold() == "d":
        return "draw"
    raise InputError(
        f"the winner is {shown(cell) if cell else 'missing'}; write 1 for {players[0]}, 2 for {players[1]}, "
        f"{'draw, ' if stage.scenario.draws else ''}or none if both forfeit"
    )


def _margin(cell: str) -> float | None:
    if THOUSANDS.fullmatch(cell):
        raise InputError(
            f"the margin {shown(cell)} can be read two ways; write it with no thousands mark"
        )
    if re.fullmatch(r"[0-9]{1,9}([.,][0-9]*)?|[.,][0-9]+", plain_number(cell)):
        return float(plain_number(cell).replace(",", "."))
    if cell.casefold() not in WORDS.blanks:
        raise InputError(
            f"the margin is {shown(cell)}; write the winner's, forfeit, or nothing"
        )
    return None


def decided(
    game: Game, winner: str, margin: str, stage: Stage, ids_in_use: bool
) -> Game:
    """The game with this result. A bare 1 or 2 is a seat; if `ids_in_use`, only where it cannot be an id."""
    won, scenario = _winner(winner, game, stage, ids_in_use), stage.scenario
    forfeit = won == "none" or bool(re.fullmatch(WORDS.forfeit, margin.casefold()))
    counted = None if forfeit else _margin(margin.removeprefix("+"))
    result = Game(
        game.table, game.seats, won, None if won == "draw" else counted, forfeit
    )
    if (
        result == game
    ):  # What is already recorded stands, even if release 1.0 took it unchecked.
        return game
    if won == "draw" and forfeit:
        raise InputError(
            "a forfeit is no draw; write the one who came, or none if both forfeit"
        )
    if won == "draw" and not scenario.draws:
        raise InputError(f"{scenario.title} has no draws; write who won")
    largest = scenario.largest_margins[won == "2"] or stage.turn_cap
    if stage.margin_rule == scenario.margin and (result.margin or 0) > largest:
        raise InputError(
            f"the margin is {result.margin_as_text}, but can be at most {largest}; see the slip"
        )
    return result


def typed_game(
    line: Line, stage: Stage, as_seated: bool, ids_in_use: bool = False
) -> Game:
    """A row past the last table is a new table. A row with no winner keeps the result that was recorded."""
    for name, cell in zip(COLUMNS, (line.table, *line.seats), strict=False):
        if not re.fullmatch("[0-9]{1,10}", cell):
            raise InputError(f"{name} must be a number, not {shown(cell)}")
        if name != "table" and int(cell) not in stage.players:
            raise InputError(
                f"no player has the id {cell}; `kitgen event players --add` enters one"
            )
    game = Game(int(line.table), (int(line.seats[0]), int(line.seats[1])))
    paired = (
        stage.played.games[game.table - 1]
        if 1 <= game.table <= len(stage.played.games)
        else game
    )
    if paired.seats == game.seats:
        game = paired
    elif not as_seated:
        was, now = (" against ".join(each.seats_as_text) for each in (paired, game))
        raise InputError(
            f"table {game.table} was {was}, not {now}; add --as-seated if they really sat so"
        )
    if game.winner and not (line.winner or line.margin):
        return game
    return decided(game, line.winner, line.margin, stage, ids_in_use)


def _seating_faults(games: Sequence[Game], stage: Stage) -> list[str]:
    tables = Counter(game.table for game in games)
    seated = Counter(player for game in games for player in game.seats)
    wanted, paired = (
        range(1, max(len(tables), len(stage.played.games)) + 1),
        stage.played.players,
    )
    return [
        *(f"table {table} is missing" for table in wanted if table not in tables),
        *(
            f"table {table} is listed {count} times"
            for table, count in tables.items()
            if count > 1
        ),
    ] or [
        *(
            f"player {player} has {count} seats"
            for player, count in seated.items()
            if count > 1
        ),
        *(
            f"player {each} has dropped"
            for each in seated.keys() - paired
            if stage.players[each].dropped
        ),
    ]


def read_results(path: Path, stage: Stage, as_seated: bool = False) -> Round:
    """The round with every result in, or an error that lists what to correct."""
    lines, games, faults = read_lines(path, stage.played), [], []
    ids_in_use = any(
        plain_number(line.winner) in {*line.seats} - {"1", "2"} for line in lines
    )
    for line in lines:
        try:
            games.append(typed_game(line, stage, as_seated, ids_in_use))
        except InputError as fault:
            faults.append(f"row {line.row}: {fault}")
    if faults := faults or _seating_faults(games, stage):
        more = (
            [f"and {len(faults) - FAULTS_SHOWN} more"]
            if len(faults) > FAULTS_SHOWN
            else []
        )
        listed = "".join(f"\n  {fault}" for fault in faults[:FAULTS_SHOWN] + more)
        raise InputError(
            f"Nothing was taken from {path}. Correct it, and run this again:{listed}"
        )
    paired, bye, seated = stage.played.players, stage.played.bye, Round(games).players
    if bye in seated:
        # Whoever gave up a seat to the bye has the bye instead, but not one whom a latecomer replaced.
        bye = min(paired - seated, default=None) if seated <= paired else None
    return replace(
        stage.played, games=sorted(games, key=lambda game: game.table), bye=bye
    )
