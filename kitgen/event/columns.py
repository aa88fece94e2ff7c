"""A sign-up sheet in, which of its columns hold names and badges out."""

import re
from collections.abc import Sequence

from msgspec import Struct

from kitgen.errors import InputError, OptionError, quoted
from kitgen.event.spreadsheet import EMAIL, UNCUT, Row, Sheet, heading
from kitgen.event.workbook import column_number

HEADER_DEPTH = 20
"""How many filled rows may stand above a header."""

_WHO = "(?:your|player|players|attendee|participant|entrant|member)?"
_KINDS = {
    "name": f"{_WHO}(?:full|real|display)?names?|(?:player|attendee|participant|entrant|duell?ist)s?"
    "|nom|nombre|nome|naam|spieler|teilnehmer|joueur|jugador|имя|фио|игрок",
    "first": f"{_WHO}(?:first|given|fore|f)names?|first|given|vorname|pr[eé]nom|voornaam",
    "last": f"{_WHO}(?:last|family|sur|l)names?|last|family|nachname|apellidos?|cognome|achternaam|фамилия",
    "badge": f"{_WHO}(?:badge|ticket)(?:no|nr|num|number|id)?",
    "id": f"{_WHO}id|(?:player|member|registration)(?:no|nr|number|id)",
    "other": f"{_WHO}(?:e?mail(?:address)?|phone(?:number)?|club|team|notes?|paid|timestamp)",
}
_KIND = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_SOME_NAME = re.compile(r"(?!.*(?:team|club|car|vehicle|user|event|contact|character)).*\bname\b", re.I)


class Columns(Struct, frozen=True):
    """`rows` are those below the header."""

    sheet: Sheet
    rows: Sequence[Row]
    names: Sequence[int]
    badge: int | None = None
    header: Row | None = None

    def label(self, column: int) -> str:
        return f"column {quoted(self.header.cell(column)) if self.header else column + 1}"


def _kinds(row: Row) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells):
        if match := _KIND.fullmatch(heading(re.sub(r"\(.*\)", "", cell[:100]))):
            found.setdefault(str(match.lastgroup), []).append(column)
        elif sum(map(bool, row.cells)) > 1 and _SOME_NAME.match(cell[:100].replace("_", " ")):
            found.setdefault("loose", []).append(column)
    return found


def _find_header(sheets: Sequence[Sheet], wanted: Sequence[str]) -> tuple[Sheet, int] | None:
    """The row with the most known headings. Of two in a row, such as Players over Name, the second."""
    best: tuple[Sheet, int] | None = None
    most = 0.0
    for sheet in sheets:
        for index, row in enumerate(sheet.rows[:HEADER_DEPTH]):
            kinds = _kinds(row)
            score = len(kinds) + 10 * sum(name in map(heading, row.cells) for name in wanted)
            # Far down a list, or beside an address, one such word is somebody's name or remark.
            if score == 1 and (index > 4 or any(EMAIL in cell or cell.isdecimal() for cell in row.cells)):
                continue
            if score > most or (score == most and best and best[0] is sheet and best[1] == index - 1):
                best, most = (sheet, index), score
    return best


def _ask_for_column(problem: str, row: Row) -> InputError:
    cells = [
        f"{index} {quoted(cell.replace(EMAIL, '(address)'), 25)}" for index, cell in enumerate(row.cells, 1)
    ]
    return InputError(f"{problem} Choose with --name-column, by heading or number: {', '.join(cells[:12])}.")


def _name_columns(header: Row, name: str) -> list[int]:
    kinds = _kinds(header)
    whole, first, last = (kinds.get(kind, []) for kind in ("name", "first", "last"))
    if whole and bool(first) != bool(last):
        return [first[0], whole[0]] if first else [whole[0], last[0]]
    if first and last and len(whole) != 1:
        return [first[0], last[0]]
    found = whole or kinds.get("loose") or first or last
    if len(found) > 1:
        found = [column for column in found if "name" in heading(header.cell(column))]
    if len(found) != 1:
        raise _ask_for_column(f"It is not clear which column of {name} holds the players' names.", header)
    return found


def _chosen_column(wanted: str, row: Row, name: str) -> int:
    headings = list(map(heading, row.cells))
    if heading(wanted) and heading(wanted) in headings:
        return headings.index(heading(wanted))
    if re.fullmatch("[0-9]{1,3}|[A-Za-z]", wanted):
        number = int(wanted) if wanted.isdecimal() else column_number(wanted)
        if 1 <= number <= len(row.cells):
            return number - 1
    raise OptionError(str(_ask_for_column(f"{name} has no column {quoted(wanted)}.", row)), "name_column")


def _headerless(sheet: Sheet, lines: Sheet, name: str) -> Columns:
    """A list: one column of words, with perhaps addresses and numbers beside it."""
    words = {
        column for row in sheet.rows for column, cell in enumerate(row.cells) if any(map(str.isalpha, cell))
    }
    if len(words) <= 1:
        return Columns(sheet, sheet.rows, sorted(words) or [0])
    widths = [sum(map(bool, row.cells)) for row in sheet.rows]
    typed = sheet.separator == "," and name.lower().endswith(".txt")
    # A list may hold "Lee, Ann" or "Bo Dean, Jr.", but a table has the same columns all the way down.
    if lines.separator == UNCUT and (typed or widths.count(1) * 2 >= len(widths)):
        return Columns(lines, lines.rows, [0])
    raise _ask_for_column(f"{name} has no heading such as Name.", sheet.rows[widths.index(max(widths))])


def find_columns(sheets: Sequence[Sheet], name: str, wanted: Sequence[str] = ()) -> Columns:
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        raise InputError(f"{name} is empty. List the players in it, one to a line.")
    headings = [heading(each) for each in wanted if len(heading(each)) > 1 and not each.isdecimal()]
    found = _find_header(sheets, headings)
    if found is None:
        sheet = max(sheets, key=lambda each: sum(len(row.cells) > 1 for row in each.rows if each.separator))
        widest = max(sheet.rows, key=lambda row: len(row.cells))
        chosen = [_chosen_column(each, widest, name) for each in wanted]
        return Columns(sheet, sheet.rows, chosen) if chosen else _headerless(sheet, sheets[-1], name)
    sheet, index = found
    header = sheet.rows[index]
    if len(header.cells) == 1 and sheets[-1].separator == UNCUT:
        sheet, index = _find_header(sheets[-1:], headings) or found
    names = [_chosen_column(each, header, name) for each in wanted] or _name_columns(header, name)
    kinds = _kinds(header)
    badge = next(iter(kinds.get("badge", []) + kinds.get("id", [])), None)
    rows = [row for row in sheet.rows[index + 1 :] if row.cells != header.cells]
    return Columns(sheet, rows, names, badge, header)
