"""Finds a sign-up sheet's header, and which of its columns hold the names and the badges."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from msgspec import Struct

from kitgen.errors import InputError, quoted
from kitgen.event.signups.spreadsheet import EMAIL, Row, Sheet, shown
from kitgen.event.signups.workbook import column_number
from kitgen.reading import load_data

HEADER_DEPTH = 20  # How many filled rows may stand above a header.
NO_HEADER = Row(0, [])


class _Words(Struct, frozen=True):
    """data/sign-ups.toml explains each."""

    parts: dict[str, str]
    sign_up_headings: dict[str, list[str]]
    result_headings: dict[str, list[str]]
    patterns: dict[str, str]
    blanks: list[str]
    forfeit: str


WORDS = load_data("sign-ups.toml", _Words)


class Columns(Struct, frozen=True):
    sheet: Sheet
    header: Row
    rows: Sequence[Row]
    names: Sequence[int]
    badge: int | None = None

    def __str__(self) -> str:
        labels = [f"column {quoted(title)}" for title in self.header.cells]
        names = " and ".join(
            labels[n] if labels else f"column {n + 1}" for n in self.names
        )
        is_list = not labels and all(len(row.cells) == 1 for row in self.rows)
        badges = "" if self.badge is None else f", and badges from {labels[self.badge]}"
        sheet = f", on the sheet '{self.sheet.title}'" if self.sheet.title else ""
        return f"Read names {'one to a line' if is_list else f'from {names}'}{badges}{sheet}."


def pattern(text: str) -> re.Pattern[str]:
    """A regular expression from the data file, with its <parts> filled in."""
    return re.compile(
        re.sub(r"(?<!\?P)<(\w+)>", lambda name: f"(?:{WORDS.parts[name[1]]})", text)
    )


def _heading(cell: str) -> str:
    """A column's heading, whatever its letter case, spacing, punctuation and remark in brackets."""
    words = re.sub(r"\(.*\)", "", re.sub(r"(?<=\w) ?#", " no", cell[:100]))
    return "".join(filter(str.isalnum, words.casefold()))


def known_columns(
    row: Row, headings: dict[str, list[str]] = WORDS.sign_up_headings
) -> dict[str, list[int]]:
    """The row's columns, by the kind of heading that they have."""
    kinds = pattern(
        "|".join(f"(?P<{kind}>{'|'.join(words)})" for kind, words in headings.items())
    )
    loose, found = pattern(WORDS.patterns["loose_name"]), dict[str, list[int]]()
    for column, cell in enumerate(row.cells):
        if match := kinds.fullmatch(_heading(cell)):
            found.setdefault(str(match.lastgroup), []).append(column)
        elif any(row.cells[1:]) and loose.match(cell[:100].replace("_", " ")):
            found.setdefault("loose", []).append(column)
    return found


def _find_header(sheets: Sequence[Sheet], wanted: Sequence[str]) -> tuple[Sheet, Row]:
    """The row with the most known headings. Of two in a row, such as Players over Name, the second."""
    best, most = (sheets[0], NO_HEADER), 0
    for sheet in sheets:
        for index, (above, row) in enumerate(
            pairwise([NO_HEADER, *sheet.rows[:HEADER_DEPTH]])
        ):
            if known_columns(row).keys() >= {
                "first",
                "last",
            } and "name" in known_columns(above):
                # Name, merged over First and Last, makes a header of two rows.
                tiers = zip_longest(above.cells, row.cells, fillvalue="")
                row = Row(row.number, [lower or upper for upper, lower in tiers])
            # Cancelled and Attending are as likely to be a row's values as its headings.
            score = len(known_columns(row).keys() - {"absent", "attending"})
            score += 10 * len({*wanted} & {*map(_heading, row.cells)})
            # Far down a list, or beside an address, one such word is somebody's name or remark.
            if score == 1 and (
                index > 4
                or any(EMAIL in cell or cell.isdecimal() for cell in row.cells)
            ):
                continue
            if score > most or (score == most > 0 and best[1] is above):
                best, most = (sheet, row), score
    return best


def _ask_for_column(problem: str, row: Row) -> InputError:
    cells = [f"{index} {shown(cell)}" for index, cell in enumerate(row.cells[:12], 1)]
    return InputError(
        f"{problem} Choose with --name-column, by heading or number: {', '.join(cells)}."
    )


def _columns_with_letters(rows: Sequence[Row]) -> set[int]:
    return {
        column
        for row in rows
        for column, cell in enumerate(row.cells)
        if any(map(str.isalpha, cell))
    }


def _name_columns(header: Row, rows: Sequence[Row], name: str) -> Sequence[int]:
    kinds, worded = known_columns(header), _columns_with_letters(rows)

    def likeliest(kind: str) -> list[int]:
        """A column of numbers holds no names, and Attendee Name wins over a Name that may be the buyer's."""
        columns = [column for column in kinds.get(kind, []) if column in worded]
        for word in ("name", WORDS.parts["player"]):
            columns = [
                at for at in columns if re.search(word, _heading(header.cell(at)))
            ] or columns
        return columns

    whole, first, last, loose = map(likeliest, ("name", "first", "last", "loose"))
    if first and last and len(whole) != 1:
        return [first[0], last[0]]
    if whole and bool(first) != bool(last):
        # Beside Surname, Name is the other half, unless it already holds the surname.
        half = (first or last)[0]
        if 2 * sum(row.cell(half) not in row.cell(whole[0]) for row in rows) >= len(
            rows
        ):
            return [half, whole[0]] if first else [whole[0], half]
    if len(found := whole or loose or first or last) != 1:
        raise _ask_for_column(
            f"It is not clear which column of {name} holds the players' names.", header
        )
    return found


def _badge_column(header: Row, rows: Sequence[Row], names: Sequence[int]) -> int | None:
    """A column that says Weekend or Day for everyone holds kinds of badge, which tell nobody apart."""
    kinds = known_columns(header)
    for column in (
        kinds.get("badge", []) + kinds.get("ticket", []) + kinds.get("id", [])
    ):
        people = {tuple(map(row.cell, names)) for row in rows if row.cell(column)}
        if 2 * len({row.cell(column) for row in rows} - {""}) > len(people):
            return column
    return None


def _chosen_column(wanted: str, row: Row, name: str) -> int:
    headings = list(map(_heading, row.cells))
    if _heading(wanted) and _heading(wanted) in headings:
        return headings.index(_heading(wanted))
    if re.fullmatch("[0-9]{1,3}|[A-Za-z]", wanted):
        number = int(wanted) if wanted.isdecimal() else column_number(wanted)
        if 1 <= number <= len(row.cells):
            return number - 1
    raise _ask_for_column(f"{name} has no column {quoted(wanted)}.", row)


def _whole_lines(rows: Sequence[Row], separator: str) -> list[Row]:
    """In a list, a separator is part of the name."""
    glue = {",": ", ", "\t": " "}.get(separator, separator)
    return [
        Row(row.number, [glue.join(filter(None, row.cells))], row.address)
        for row in rows
    ]


def _headerless(
    sheet: Sheet, name: str, wanted: Sequence[str]
) -> tuple[Sequence[Row], Sequence[int]]:
    """The rows and name columns of a list: one column of words, perhaps beside addresses and numbers."""
    rows, worded = sheet.rows, _columns_with_letters(sheet.rows)
    widest = max(rows, key=lambda row: len(row.cells))
    if wanted or len(worded) <= 1:
        return rows, [_chosen_column(each, widest, name) for each in wanted] or sorted(
            worded
        ) or [0]
    if (
        len(rows) == 1 and len(worded) > 2
    ):  # All on one line, as pasted from an e-mail's To field.
        return [Row(widest.number, [cell]) for cell in widest.cells if cell], [0]
    # A list may hold "Lee, Ann" or "Bo Dean, Jr.", but a table has the same columns all the way down.
    is_list = 2 * sum(sum(map(bool, row.cells)) == 1 for row in rows) >= len(rows)
    if sheet.separator and (
        is_list or (sheet.separator == "," and name.lower().endswith(".txt"))
    ):
        return _whole_lines(rows, sheet.separator), [0]
    raise _ask_for_column(f"{name} has no heading such as Name.", widest)


def find_columns(sheets: Sequence[Sheet], name: str, wanted: Sequence[str]) -> Columns:
    if not (sheets := [sheet for sheet in sheets if sheet.rows]):
        raise InputError(f"{name} is empty. List the players in it, one to a line.")
    headings = [
        _heading(each)
        for each in wanted
        if len(_heading(each)) > 1 and not each.isdecimal()
    ]
    sheet, header = _find_header(sheets, headings)
    if header is NO_HEADER:
        return Columns(sheet, header, *_headerless(sheet, name, wanted))
    if not (rows := sheet.rows_below(header)):
        raise InputError(
            f"{name} has no names below its header. List the players in it."
        )
    if len(header.cells) == 1 and sheet.separator:
        rows = _whole_lines(rows, sheet.separator)
    names = [_chosen_column(each, header, name) for each in wanted] or _name_columns(
        header, rows, name
    )
    return Columns(sheet, header, rows, names, _badge_column(header, rows, names))
