"""Reads one game's winner and margin, as typed in a sheet, a command or the desk."""

import re

from kitgen.errors import InputError
from kitgen.event.play.ledger import TableGame, Winner
from kitgen.event.play.names import players_called
from kitgen.event.play.stage import Stage
from kitgen.event.signups.headings import WORDS
from kitgen.event.signups.spreadsheet import THOUSANDS, plain_number, shown

_WINNERS: dict[str, Winner] = {
    "seat1": "1",
    "seat2": "2",
    "draw": "draw",
    "tie": "draw",
    "none": "none",
}
_SEATS: tuple[Winner, Winner] = ("1", "2")


def _letters(text: str) -> str:
    return re.sub("[ _]", "", text.casefold().removeprefix("the "))


def winner_word(typed: str, stage: Stage) -> Winner | None:
    """Read a winner that names no player: "seat 1", "Motorist", "draw" or "none"."""
    seats = dict(zip(map(_letters, stage.scenario.seats), _SEATS, strict=True))
    return (_WINNERS | seats).get(_letters(typed))


def is_ambiguous(seat: str, game: TableGame) -> bool:
    """Tell whether a seat's bare number is also the id of the other seat's player."""
    first, second = game.seats
    return (seat == "1" and second == 1) or (seat == "2" and first == 2)


def _winner(cell: str, game: TableGame, stage: Stage) -> Winner:
    number = plain_number(cell)
    if number in _SEATS and not cell.startswith("#"):
        # Earlier releases wrote a recorded winner into the sheet as a bare number.
        if is_ambiguous(number, game) and game.winner != number:
            raise InputError(
                f"the winner {cell} may be a seat or an id; "
                f"write 'seat {number}' or '#{number}'"
            )
        cell = f"seat {number}"
    word = winner_word(cell, stage)
    if word:
        return word
    players = stage.seated(game)
    found = players_called(number, players)
    if len(found) == 1:
        return _SEATS[players.index(found[0])]
    if cell.casefold() == "d":
        return "draw"
    draw = "draw, " if stage.scoring.draws else ""
    raise InputError(
        f"the winner is {shown(cell) if cell else 'missing'}; write seat 1 for "
        f"{players[0]}, seat 2 for {players[1]}, {draw}or none if both forfeit"
    )


def _margin(cell: str) -> float | None:
    if THOUSANDS.fullmatch(cell):
        raise InputError(
            f"the margin {shown(cell)} can be read two ways; "
            "write it with no thousands mark"
        )
    number = plain_number(cell)
    if re.fullmatch(r"[0-9]{1,9}([.,][0-9]*)?|[.,][0-9]+", number):
        return float(number.replace(",", "."))
    if cell.casefold() not in WORDS.blanks:
        raise InputError(
            f"the margin is {shown(cell)}; write the winner's, forfeit, or nothing"
        )
    return None


def _refuse_impossible(result: TableGame, stage: Stage) -> None:
    if result.winner == "draw" and result.forfeit:
        raise InputError(
            "a forfeit is no draw; write the one who came, or none if both forfeit"
        )
    if result.winner == "draw" and not stage.scoring.draws:
        raise InputError(f"{stage.scenario.title} has no draws; write who won")
    largest = stage.largest_margin(1 if result.winner == "2" else 0)
    if result.margin and result.margin > largest:
        raise InputError(
            f"the margin is {result.margin_as_text}, "
            f"but can be at most {largest}; see the slip"
        )


def decided(game: TableGame, winner: str, margin: str, stage: Stage) -> TableGame:
    """Give a game the result that was typed. An error's text is part of a sentence."""
    won = _winner(winner, game, stage)
    forfeit = won == "none" or bool(re.fullmatch(WORDS.forfeit, margin.casefold()))
    counted = None if forfeit else _margin(margin.removeprefix("+"))
    if won == "draw":
        counted = None
    result = TableGame(game.table, game.seats, won, counted, forfeit)
    # What is recorded stands, even if an earlier release took it unchecked.
    if result != game:
        _refuse_impossible(result, stage)
    return result
