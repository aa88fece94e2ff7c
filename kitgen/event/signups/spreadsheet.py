"""Reads a CSV, TSV, XLSX or plain list as rows of tidy text, and writes a CSV."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from io import StringIO
from pathlib import Path

from msgspec import Struct

from kitgen.errors import InputError, quoted
from kitgen.event.messages import Refusal
from kitgen.event.signups.workbook import MAX_COLUMNS, MAX_ROWS, too_large, worksheets
from kitgen.reading import ENCODINGS, decode_text, find_encoding, read_bytes

MAX_SHEET_BYTES = 2_000_000
MAX_CELL = 1_000
ADDRESS_MARK = "\ufffc"
"""This character replaces each e-mail address, so that none is stored or shown."""
THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[,.'’ ][0-9]{3})+")

_IN_A_MAILBOX = r"[^\s<>()\[\],;:/@]"
# Starting only where a word does, and never stepping back, keeps long cells quick.
_ADDRESS = re.compile(
    rf"""
    [<(\[]? (?:mailto:)?                # an opening bracket goes with the address
    (?<!{_IN_A_MAILBOX})
    ( {_IN_A_MAILBOX}++ @ [\w-]++ (?:\.[\w-]++)+ )
    [>)\]]?
    """,
    re.VERBOSE,
)
_INVISIBLE = re.compile(
    "[\0-\b\x0e-\x1b\x7f-\x84\x86-\x9f\xad"
    "\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_LEADING_MARK = re.compile(r"^['#] ?(?=\d)")  # As in '12 or #12.
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")  # As in 12.00.
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]+)?[Ee][-+][0-9]{2}")  # As in 1.2E+05.
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENT_STARTS = (_OLD_OFFICE, b"{\\rtf", b"%pdf", b"<!doctype", b"<html", b"<?xml")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class SheetFile(Struct, frozen=True):
    """A spreadsheet or list as it was saved or uploaded. Its name is for messages."""

    name: str
    content: bytes


class SheetRow(Struct, frozen=True):
    """One row of tidy cells, with its number as a spreadsheet shows it."""

    number: int
    cells: Sequence[str]
    email_hash: int = 0
    """In one run, rows with the same e-mail addresses share this."""

    def cell(self, column: int | None) -> str:
        """Give a column's text, or "" if the row has no such column."""
        if column is None or column >= len(self.cells):
            return ""
        return self.cells[column]


class Worksheet(Struct, frozen=True):
    """A worksheet or a text file, without its empty rows."""

    rows: Sequence[SheetRow]
    separator: str = ""
    title: str = ""
    encoding: str = ""

    def rows_below(self, header: SheetRow) -> list[SheetRow]:
        """List the rows below the header, skipping repeats of the header."""
        return [
            row
            for row in self.rows
            if row.number > header.number and row.cells != header.cells
        ]


def tidy(text: str) -> str:
    """Put text on one line, with single spaces and no e-mail address."""
    visible = _INVISIBLE.sub("", text[:MAX_CELL])
    line = " ".join(unicodedata.normalize("NFC", visible).split())
    return _ADDRESS.sub(ADDRESS_MARK, line) if "@" in line else line


def plain_number(cell: str) -> str:
    """Take off what a spreadsheet or a typist adds to a number."""
    cell = unicodedata.normalize("NFKC", cell)
    cell = _LEADING_MARK.sub("", cell)
    cell = _ZERO_DECIMALS.sub("", cell)
    if _SCIENTIFIC.fullmatch(cell):
        return f"{float(cell.replace(',', '.')):.12g}"
    return re.sub(r"\D", "", cell) if THOUSANDS.fullmatch(cell) else cell


def shown(cell: str) -> str:
    """Quote a cell for a message."""
    return quoted(cell.replace(ADDRESS_MARK, "(address)"), 25)


def _email_hash(cells: Sequence[str]) -> int:
    text = " ".join(cell[:MAX_CELL] for cell in cells if "@" in cell)
    addresses = frozenset(_ADDRESS.findall(text.casefold()))
    return hash(addresses) if addresses else 0


def _rows(table: Iterable[Sequence[str]], name: str) -> list[SheetRow]:
    rows = []
    for number, cells in enumerate(table, 1):
        tidied = [cell and tidy(cell) for cell in cells[:MAX_COLUMNS]]
        if not any(tidied):
            continue
        if number > MAX_ROWS or any(cells[MAX_COLUMNS:]):
            raise too_large(name)
        rows.append(SheetRow(number, tidied, _email_hash(cells)))
    return rows


def _records(text: str, separator: str, name: str) -> list[list[str]]:
    # The quotation marks of "Ace" Dean belong to the name. A zero-width space in front
    # keeps the CSV reader from taking them off.
    before_nickname = (
        rf'(?m)(?:^|(?<=[{separator}]))(?= ?"[^"\n{separator}]+" +[^\s{separator}])'
    )
    lines = StringIO(re.sub(before_nickname, "\u200b", text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    records: list[list[str]] = []
    try:
        for record in reader:  # Row by row, so that an error can name its row.
            records.append(record)
    except csv.Error:
        raise InputError(
            f"{name}, row {len(records) + 1}, has a stray quotation mark. Remove it."
        ) from None
    return records


def _text_sheet(
    file: SheetFile, encoding: str, likely_encodings: Sequence[str]
) -> Worksheet:
    try:
        found = encoding or find_encoding(file.content, likely_encodings)
        text = decode_text(file.content, file.name, found).rstrip()
    except (InputError, LookupError, ValueError):
        tried = quoted(encoding) if encoding else "Unicode or Western text"
        raise Refusal(
            f"{file.name} cannot be read as {tried}. Save it as XLSX or CSV UTF-8.",
            "Or name its encoding, as in --encoding cp1250 (Central European).",
        ) from None
    lines = text.split("\n")
    if len(lines) > 2 * MAX_ROWS:
        raise too_large(file.name)
    # The separator is on every row. The comma comes last, as names hold commas too.
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    rows = _rows(_records(text, separator, file.name), file.name)
    return Worksheet(rows, separator, encoding=found)


def sheet_file(path: Path) -> SheetFile:
    """Read a spreadsheet's file, within the limit of size."""
    return SheetFile(str(path), read_bytes(path, MAX_SHEET_BYTES))


def parse_sheets(
    file: SheetFile, encoding: str = "", likely_encodings: Sequence[str] = ENCODINGS
) -> list[Worksheet]:
    """Read the sheets of a workbook, or the one sheet that a text file is."""
    if file.content.startswith(_ZIP):
        return [
            Worksheet(_rows(rows, file.name), title=tidy(title))
            for title, rows in worksheets(file.content, file.name).items()
        ]
    if file.content.lower().startswith(_DOCUMENT_STARTS):
        raise InputError(
            f"{file.name} is a document, an old XLS, or has a password. "
            "Save it as XLSX or CSV."
        )
    return [_text_sheet(file, encoding, likely_encodings)]


def _no_formula(cell: object) -> object:
    if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Write a CSV in which no text can run as a formula."""
    out = StringIO()
    csv.writer(out).writerows(map(_no_formula, row) for row in rows)
    text = out.getvalue()
    # Excel needs a byte-order mark to see any accents.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
