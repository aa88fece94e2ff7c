"""Reads the players from a sign-up sheet, with notes on how it was read."""

from collections.abc import Sequence
from itertools import count

from msgspec import Struct

from kitgen.errors import InputError, quoted
from kitgen.event.limits import MAX_PLAYERS
from kitgen.event.messages import Note, Refusal
from kitgen.event.play.ledger import Participant, badge_number
from kitgen.event.signups.columns import find_columns
from kitgen.event.signups.headings import named_pattern
from kitgen.event.signups.people import PeopleReader
from kitgen.event.signups.selection import Selection
from kitgen.event.signups.spreadsheet import SheetFile, parse_sheets

_NUMBERS_LISTED = 10
_SHORT_SHEET = 500
_OTHER_ENCODINGS = (
    "--encoding cp1250 (Central European), cp1251 (Cyrillic), cp1253 (Greek) "
    "or mac-roman"
)


class Roster(Struct, frozen=True):
    """Everyone on a sheet. Those who are not playing are marked as left out."""

    players: list[Participant]
    how_read: str
    notes: list[Note]


def _listed(noun: str, numbers: Sequence[int]) -> str:
    """Word a list such as "row 4" or "rows 4, 7"."""
    if len(numbers) > 1:
        noun += "s"
    text = f"{noun} {', '.join(map(str, numbers[:_NUMBERS_LISTED]))}"
    return f"{text} and more" if len(numbers) > _NUMBERS_LISTED else text


def _give_ids(players: Sequence[Participant]) -> None:
    """Make a badge number its first playing holder's id. The others count from 1."""
    holders: dict[int, Participant] = {}
    for player in sorted(players, key=lambda each: bool(each.left_out)):
        holders.setdefault(badge_number(player.badge), player)
    free = (number for number in count(1) if number not in holders)
    for player in players:
        own = badge_number(player.badge)
        player.id = own if own and holders[own] is player else next(free)
        player.dropped = bool(player.left_out)


def _accent_notes(players: Sequence[Participant], file: str) -> list[Note]:
    """Show the accented names of a file that was read as Western for want of better."""
    accented = [player.name for player in players if not player.name.isascii()]
    for name in filter(named_pattern("not_western").search, accented):
        raise Refusal(
            f"{file} is not UTF-8, and read as Western it has the name {quoted(name)}. "
            "Save it as XLSX or CSV UTF-8.",
            f"Or add {_OTHER_ENCODINGS}. If that name is right, add --encoding cp1252.",
        )
    if not accented:
        return []
    fact = f"{file} was read as Western: {', '.join(map(quoted, accented[:3]))}."
    return [Note(fact, f"If those are misspelt, add {_OTHER_ENCODINGS}.")]


def _badge_notes(players: Sequence[Participant]) -> list[Note]:
    others = [each.id for each in players if each.id != badge_number(each.badge)]
    if not others:
        return []
    whom = "those with no badge number that can serve as one"
    return [Note(f"Gave {_listed('id', others)} to {whom}.")]


def _namesake_notes(players: Sequence[Participant]) -> list[Note]:
    seen = set()
    repeats = []
    for player in players:
        identity = (player.name.casefold(), player.badge)
        if player.left_out:
            continue
        if identity in seen:
            repeats.append(player.id)
        seen.add(identity)
    if not repeats:
        return []
    fact = f"Entered, though named like an earlier player: {_listed('id', repeats)}."
    return [Note(fact, "`kitgen event players --drop ID` takes one out.")]


def read_roster(
    file: SheetFile,
    name_columns: Sequence[str] = (),
    encoding: str = "",
    where: Sequence[str] = (),
    list_unchosen: bool = False,
) -> Roster:
    """Read a sign-up sheet. `where` takes only the rows that match COLUMN=VALUE.

    With `list_unchosen`, the other rows of a short sheet are listed as left out.
    """
    sheets = parse_sheets(file, encoding)
    signups = find_columns(sheets, file.name, [each.strip() for each in name_columns])
    reader = PeopleReader(signups, Selection(signups, where, file.name), file.name)
    reader.read(list_unchosen and len(signups.rows) <= _SHORT_SHEET)
    players = reader.people
    if len(players) > MAX_PLAYERS:
        raise InputError(
            f"{file.name} lists more than the limit of {MAX_PLAYERS:,} players. "
            "Split the event."
        )
    if not players:
        raise Refusal(
            f"{file.name} has no names in the rows and columns that were read.",
            "List the players, or check --name-column and --where.",
        )
    _give_ids(players)
    notes = [
        Note(f"Passed over {_listed('row', numbers)}: {why}.")
        for why, numbers in reader.passed_over.items()
    ]
    if signups.sheet.encoding == "cp1252" and not encoding:
        notes += _accent_notes(players, file.name)
    if signups.badge is not None:
        notes += _badge_notes(players)
    return Roster(players, signups.how_read(), notes + _namesake_notes(players))
