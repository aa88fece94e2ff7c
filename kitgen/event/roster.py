"""A sign-up sheet in; players out, with notes on how it was read."""

import re
from collections.abc import Sequence
from pathlib import Path

from kitgen.errors import InputError
from kitgen.event.columns import Columns, find_columns
from kitgen.event.ledger import Player
from kitgen.event.limits import MAX_PLAYERS
from kitgen.event.spreadsheet import EMAIL, Row, plain_number, read_sheets, tidy

MAX_NAME = 300
MAX_BADGE = 20

_BULLET = re.compile(r"(?:\d{1,4}[.)]|[-*•]) ")
_FOOTER = re.compile(r"(?:grand )?totals?\b[\W\d]*(?:players)?|# .*", re.IGNORECASE)
# No Western name has five accented letters in a row, but Cyrillic or Greek read as Western does.
_GARBLED = re.compile("[À-ÿ]{5}")


def plain_name(text: str, where: str) -> str:
    """A name as it is stored and printed."""
    name = tidy(text)
    if EMAIL in name:
        name = " ".join(name.replace(EMAIL, " ").split()).strip(" ,;:-")
        if not name:
            raise InputError(f"{where} has only an e-mail address, and those are never stored. Give a name.")
    if len(name) > MAX_NAME:
        raise InputError(f"{where} has a name longer than the limit of {MAX_NAME} characters. Shorten it.")
    return name


def plain_badge(text: str) -> str:
    return plain_number(tidy(text).replace(EMAIL, ""))[:MAX_BADGE].strip()


def _without_title(rows: Sequence[Row]) -> Sequence[Row]:
    """A list with no header may have a title: a line that ends in a colon, or stands apart from the rest."""
    gaps = [index for index in range(1, len(rows)) if rows[index].number > rows[index - 1].number + 1]
    if len(rows) > 3 and len(gaps) == 1 and gaps[0] <= min(2, len(rows) // 4):
        return rows[gaps[0] :]
    return rows[1:] if rows[0].cell(0).endswith(":") else rows


def _listed(numbers: Sequence[int]) -> str:
    shown = ", ".join(map(str, numbers[:10])) + (" and more" if len(numbers) > 10 else "")
    return f"row{'s' * (len(numbers) > 1)} {shown}"


def _description(columns: Columns) -> str:
    names = " and ".join(map(columns.label, columns.names))
    listed = not columns.header and all(len(row.cells) == 1 for row in columns.rows)
    source = "one to a line" if listed else f"from {names}"
    badges = "" if columns.badge is None else f", and badges from {columns.label(columns.badge)}"
    sheet = f", on the sheet '{columns.sheet.title}'" if columns.sheet.title else ""
    return f"Read names {source}{badges}{sheet}."


def _entries(columns: Columns, path: Path) -> tuple[list[tuple[str, str]], list[str]]:
    """Each player's name and badge, and a note for each kind of row that was left out."""
    rows = columns.rows if columns.header else _without_title(columns.rows)
    left_out = {"a title": [row.number for row in columns.rows[: len(columns.rows) - len(rows)]]}
    entries, badged = [], set()
    for row in rows:
        name = plain_name(" ".join(map(row.cell, columns.names)), f"{path}, row {row.number},")
        entry = name, plain_badge(row.cell(columns.badge))
        if not name or _FOOTER.fullmatch(name) or (_FOOTER.fullmatch(row.cell(0)) and name.isdecimal()):
            left_out.setdefault("no name", []).append(row.number)
        elif entry in badged:
            left_out.setdefault("the same name and badge as an earlier row", []).append(row.number)
        else:
            entries.append(entry)
            badged.update([entry] if entry[1] else [])
    if not columns.header and len(entries) > 1 and all(_BULLET.match(name) for name, _ in entries):
        entries = [(name.split(" ", 1)[1], badge) for name, badge in entries]
    return entries, [f"Left out {_listed(numbers)}: {why}." for why, numbers in left_out.items() if numbers]


def _numbered(entries: Sequence[tuple[str, str]]) -> list[Player]:
    """Badges serve as ids if each player has a number of his own."""
    numbers = [int(badge) for _, badge in entries if re.fullmatch("[0-9]{1,9}", badge)]
    ids = numbers if len(set(numbers) - {0}) == len(entries) else range(1, len(entries) + 1)
    return [Player(number, name, badge) for number, (name, badge) in zip(ids, entries, strict=True)]


def read_roster(
    path: Path, name_columns: Sequence[str] = (), encoding: str = ""
) -> tuple[list[Player], list[str]]:
    columns = find_columns(read_sheets(path, encoding), str(path), [each.strip() for each in name_columns])
    if len(columns.rows) > MAX_PLAYERS:
        raise InputError(f"{path} lists more than the limit of {MAX_PLAYERS:,} players. Split the event.")
    entries, notes = _entries(columns, path)
    if not entries:
        raise InputError(f"{path} has no names in it. List the players, or choose with --name-column.")
    if not encoding and columns.sheet.separator and any(_GARBLED.search(name) for name, _ in entries):
        raise InputError(
            f"{path} is in a regional encoding that it does not name. Save it as XLSX or CSV UTF-8, "
            "or add --encoding cp1251 (Cyrillic) or cp1253 (Greek)."
        )
    players = _numbered(entries)
    if columns.badge is not None and any(player.aside or not player.badge for player in players):
        notes.append("Not every player has a badge number of his own, so ids count from 1.")
    return players, [_description(columns), *notes]
