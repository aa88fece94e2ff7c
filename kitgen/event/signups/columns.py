"""Finds a sign-up sheet's header, and the columns that hold names and badges."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from msgspec import Struct

from kitgen.errors import InputError, quoted
from kitgen.event.messages import Refusal
from kitgen.event.signups.headings import (
    HEADER_DEPTH,
    WORDS,
    known_columns,
    plain_heading,
)
from kitgen.event.signups.spreadsheet import ADDRESS_MARK, SheetRow, Worksheet, shown
from kitgen.event.signups.workbook import column_number

_NO_HEADER = SheetRow(0, [])
_COLUMNS_OFFERED = 12
_LONE_HEADING_DEPTH = 4
"""Further down a list, a single known heading is somebody's name or remark."""


class UnclearNames(Refusal):
    """The organizer must say which of these columns holds the names."""

    def __init__(self, fact: str, row: SheetRow) -> None:
        self.columns = [shown(cell) for cell in row.cells[:_COLUMNS_OFFERED]]
        listed = ", ".join(f"{n} {cell}" for n, cell in enumerate(self.columns, 1))
        hint = f"Choose with --name-column, by heading or number: {listed}."
        super().__init__(fact, hint)


class SignUps(Struct, frozen=True):
    """The rows of a sheet that list people, and the columns that tell them apart."""

    sheet: Worksheet
    header: SheetRow
    rows: Sequence[SheetRow]
    names: Sequence[int]
    badge: int | None = None

    def _label(self, column: int) -> str:
        if self.header.cells:
            return f"column {quoted(self.header.cell(column))}"
        return f"column {column + 1}"

    def how_read(self) -> str:
        if self.header.cells or any(len(row.cells) > 1 for row in self.rows):
            text = f"Read names from {' and '.join(map(self._label, self.names))}"
        else:
            text = "Read names one to a line"
        if self.badge is not None:
            text += f", and badges from {self._label(self.badge)}"
        if self.sheet.title:
            text += f", on the sheet '{self.sheet.title}'"
        return f"{text}."


def _with_upper_tier(row: SheetRow, above: SheetRow) -> SheetRow:
    """Join a header of two rows, in which Name is merged over First and Last."""
    has_halves = known_columns(row).keys() >= {"first", "last"}
    if not has_halves or "name" not in known_columns(above):
        return row
    tiers = zip_longest(above.cells, row.cells, fillvalue="")
    return SheetRow(row.number, [lower or upper for upper, lower in tiers])


def _header_score(row: SheetRow, depth: int, wanted: Sequence[str]) -> int:
    """Count a row's known headings. Those that the organizer named count tenfold."""
    # Cancelled and Attending are as likely to be a row's values as its headings.
    score = len(known_columns(row).keys() - {"absent", "attending"})
    score += 10 * len(set(wanted) & set(map(plain_heading, row.cells)))
    has_data = any(ADDRESS_MARK in cell or cell.isdecimal() for cell in row.cells)
    if score == 1 and (depth > _LONE_HEADING_DEPTH or has_data):
        return 0
    return score


def _find_header(
    sheets: Sequence[Worksheet], wanted: Sequence[str]
) -> tuple[Worksheet, SheetRow]:
    """Find the row with the most known headings. Of Players over Name, take Name."""
    best_sheet = sheets[0]
    best_row = _NO_HEADER
    most = 0
    for sheet in sheets:
        top_rows = [_NO_HEADER, *sheet.rows[:HEADER_DEPTH]]
        for depth, (above, own) in enumerate(pairwise(top_rows)):
            row = _with_upper_tier(own, above)
            score = _header_score(row, depth, wanted)
            if score > most or (score == most > 0 and best_row is above):
                best_sheet = sheet
                best_row = row
                most = score
    return best_sheet, best_row


def _columns_with_letters(rows: Sequence[SheetRow]) -> set[int]:
    columns = set()
    for row in rows:
        for column, cell in enumerate(row.cells):
            if any(map(str.isalpha, cell)):
                columns.add(column)
    return columns


def _likeliest(header: SheetRow, kind: str, worded: set[int]) -> list[int]:
    """List the columns of a kind that hold words. Attendee Name wins over Name."""
    columns = [at for at in known_columns(header).get(kind, []) if at in worded]
    for word in ("name", WORDS.parts["player"]):
        better = [
            at for at in columns if re.search(word, plain_heading(header.cell(at)))
        ]
        columns = better or columns
    return columns


def _is_other_half(rows: Sequence[SheetRow], whole: int, half: int) -> bool:
    """Tell whether Name beside Surname is the first name, and not the whole one."""
    apart = sum(row.cell(half) not in row.cell(whole) for row in rows)
    return 2 * apart >= len(rows)


def _name_columns(header: SheetRow, rows: Sequence[SheetRow], file: str) -> list[int]:
    worded = _columns_with_letters(rows)
    whole = _likeliest(header, "name", worded)
    first = _likeliest(header, "first", worded)
    last = _likeliest(header, "last", worded)
    if first and last and len(whole) != 1:
        return [first[0], last[0]]
    if whole and first and not last and _is_other_half(rows, whole[0], first[0]):
        return [first[0], whole[0]]
    if whole and last and not first and _is_other_half(rows, whole[0], last[0]):
        return [whole[0], last[0]]
    found = whole or _likeliest(header, "loose", worded) or first or last
    if len(found) != 1:
        fact = f"It is not clear which column of {file} holds the players' names."
        raise UnclearNames(fact, header)
    return found


def _badge_column(
    header: SheetRow, rows: Sequence[SheetRow], names: Sequence[int]
) -> int | None:
    """Find a column of badges that tells people apart, as Weekend or Day would not."""
    kinds = known_columns(header)
    for kind in ("badge", "ticket", "id"):
        for column in kinds.get(kind, []):
            filled = [row for row in rows if row.cell(column)]
            people = {tuple(map(row.cell, names)) for row in filled}
            badges = {row.cell(column) for row in filled}
            if 2 * len(badges) > len(people):
                return column
    return None


def column_called(wanted: str, row: SheetRow) -> int | None:
    """Find a column by its heading, its number or its letter."""
    headings = list(map(plain_heading, row.cells))
    if plain_heading(wanted) and plain_heading(wanted) in headings:
        return headings.index(plain_heading(wanted))
    if not re.fullmatch("[0-9]{1,3}|[A-Za-z]", wanted):
        return None
    number = int(wanted) if wanted.isdecimal() else column_number(wanted)
    return number - 1 if 1 <= number <= len(row.cells) else None


def _chosen_columns(wanted: Sequence[str], row: SheetRow, file: str) -> list[int]:
    columns = []
    for each in wanted:
        column = column_called(each, row)
        if column is None:
            raise UnclearNames(f"{file} has no column {quoted(each)}.", row)
        columns.append(column)
    return columns


def _whole_lines(rows: Sequence[SheetRow], separator: str) -> list[SheetRow]:
    """Join each row's cells again, since in a list a separator is part of the name."""
    glue = {",": ", ", "\t": " "}.get(separator, separator)
    return [
        SheetRow(row.number, [glue.join(filter(None, row.cells))], row.email_hash)
        for row in rows
    ]


def _headerless(sheet: Worksheet, file: str, wanted: Sequence[str]) -> SignUps:
    """Read a list: one column of words, perhaps beside addresses and numbers."""
    rows = sheet.rows
    worded = _columns_with_letters(rows)
    widest = max(rows, key=lambda row: len(row.cells))
    if wanted or len(worded) <= 1:
        names = _chosen_columns(wanted, widest, file) or sorted(worded) or [0]
        return SignUps(sheet, _NO_HEADER, rows, names)
    if len(rows) == 1 and len(worded) > 2:
        # All are on one line, as pasted from the To field of an e-mail.
        apart = [SheetRow(widest.number, [cell]) for cell in widest.cells if cell]
        return SignUps(sheet, _NO_HEADER, apart, [0])
    # A list may hold "Lee, Ann", but a table has the same columns all the way down.
    single_cells = sum(sum(map(bool, row.cells)) == 1 for row in rows)
    is_typed_text = sheet.separator == "," and file.lower().endswith(".txt")
    if sheet.separator and (2 * single_cells >= len(rows) or is_typed_text):
        return SignUps(sheet, _NO_HEADER, _whole_lines(rows, sheet.separator), [0])
    raise UnclearNames(f"{file} has no heading such as Name.", widest)


def find_columns(
    sheets: Sequence[Worksheet], file: str, wanted: Sequence[str]
) -> SignUps:
    """Find the people on a file's sheets. `wanted` names the columns of their names."""
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        raise InputError(f"{file} is empty. List the players in it, one to a line.")
    headings = [plain_heading(each) for each in wanted if not each.isdecimal()]
    sheet, header = _find_header(sheets, [each for each in headings if len(each) > 1])
    if header is _NO_HEADER:
        return _headerless(sheet, file, wanted)
    rows = sheet.rows_below(header)
    if not rows:
        raise InputError(
            f"{file} has no names below its header. List the players in it."
        )
    if len(header.cells) == 1 and sheet.separator:
        rows = _whole_lines(rows, sheet.separator)
    names = _chosen_columns(wanted, header, file) or _name_columns(header, rows, file)
    return SignUps(sheet, header, rows, names, _badge_column(header, rows, names))
