"""Reads a CSV, TSV, XLSX or plain list as rows of tidy text, and writes rows as CSV."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from io import StringIO
from pathlib import Path

from msgspec import Struct

from kitgen.errors import InputError, quoted
from kitgen.event.signups.workbook import MAX_COLUMNS, MAX_ROWS, too_large, worksheets
from kitgen.reading import ENCODINGS, decode_text, find_encoding, read_bytes

MAX_SHEET_BYTES, MAX_CELL = 2_000_000, 1_000
EMAIL = "\ufffc"
"""Stands in a cell where an e-mail address was, so that none is stored or gets into a message."""
THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[,.'’ ][0-9]{3})+")

_ADDRESS = re.compile(
    r"[<(\[]?(?<![^\s<(\[,;])([^\s<>()\[\],;@]++@[\w-]++(?:\.[\w-]++)+)[>)\]]?"
)
_INVISIBLE = re.compile(
    "[\0-\b\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%pdf", b"<!doctype", b"<html", b"<?xml")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Row(Struct, frozen=True):
    number: int
    cells: Sequence[str]
    address: int = 0
    """A hash of the row's e-mail addresses, to know one person's rows by."""

    def cell(self, column: int | None) -> str:
        return (
            self.cells[column]
            if column is not None and column < len(self.cells)
            else ""
        )


class Sheet(Struct, frozen=True):
    """A worksheet or a text file, without its empty rows."""

    rows: Sequence[Row]
    separator: str = ""
    title: str = ""
    encoding: str = ""

    def rows_below(self, header: Row) -> list[Row]:
        return [
            row
            for row in self.rows
            if row.number > header.number and row.cells != header.cells
        ]


def tidy(text: str) -> str:
    """Text on one line, with single spaces and no e-mail address."""
    text = " ".join(
        unicodedata.normalize("NFC", _INVISIBLE.sub("", text[:MAX_CELL])).split()
    )
    return _ADDRESS.sub(EMAIL, text) if "@" in text else text


def plain_number(cell: str) -> str:
    """A number without what a spreadsheet or a typist adds to it. Other text passes through."""
    cell = re.sub(r"^['#] ?|(?<=\d)[.,]00?$", "", unicodedata.normalize("NFKC", cell))
    if re.fullmatch(r"[0-9](?:[.,][0-9]+)?[Ee][-+][0-9]{2}", cell):
        return f"{float(cell.replace(',', '.')):.12g}"
    return re.sub(r"\D", "", cell) if THOUSANDS.fullmatch(cell) else cell


def shown(cell: str) -> str:
    """A cell, for a message."""
    return quoted(cell.replace(EMAIL, "(address)"), 25)


def _rows(table: Iterable[Sequence[str]], name: str) -> list[Row]:
    rows = []
    for number, cells in enumerate(table, 1):
        if any(cells) and any(
            tidied := [cell and tidy(cell) for cell in cells[:MAX_COLUMNS]]
        ):
            if number > MAX_ROWS or any(cells[MAX_COLUMNS:]):
                raise too_large(name)
            found = _ADDRESS.findall(
                " ".join(cell[:MAX_CELL] for cell in cells if "@" in cell).casefold()
            )
            rows.append(Row(number, tidied, hash(frozenset(found)) if found else 0))
    return rows


def _records(text: str, separator: str, name: str) -> list[list[str]]:
    # The quotation marks of "Ace" Dean are part of the name. A zero-width space keeps them so.
    text = re.sub(
        rf'(?m)(?:^|(?<=[{separator}]))(?= ?"[^"\n{separator}]+" +\w)', "\u200b", text
    )
    records: list[list[str]] = []
    try:
        records += csv.reader(
            StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
    except csv.Error:
        raise InputError(
            f"{name}, row {len(records) + 1}, has a stray quotation mark. Remove it."
        ) from None
    return records


def read_sheets(
    path: Path, encoding: str = "", among: Sequence[str] = ENCODINGS
) -> list[Sheet]:
    """The sheets of a workbook, or the one sheet that a text file is."""
    content, name = read_bytes(path, MAX_SHEET_BYTES), str(path)
    if content.startswith(b"PK\x03\x04"):
        sheets = worksheets(content, name).items()
        return [Sheet(_rows(rows, name), title=tidy(title)) for title, rows in sheets]
    if content[:9].lower().startswith(_DOCUMENTS):
        raise InputError(
            f"{name} is a document, an old XLS, or has a password. Save it as XLSX or CSV."
        )
    try:
        text = decode_text(
            content, name, found := encoding or find_encoding(content, among)
        ).rstrip()
    except (InputError, LookupError, ValueError):
        raise InputError(
            f"{name} cannot be read as {quoted(encoding) if encoding else 'Unicode or Western text'}. "
            "Save it as XLSX or CSV UTF-8, or name its encoding, as in --encoding cp1250 (Central European)."
        ) from None
    if len(lines := text.split("\n")) > 2 * MAX_ROWS:
        raise too_large(name)
    # The separator is on every row. The comma comes last, since names and numbers hold commas too.
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    return [
        Sheet(_rows(_records(text, separator, name), name), separator, encoding=found)
    ]


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """A CSV in which no text can run as a formula. Excel needs a byte-order mark to see any accents."""
    out = StringIO()
    csv.writer(out).writerows(
        [
            f"'{cell}"
            if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS)
            else cell
            for cell in row
        ]
        for row in rows
    )
    text = out.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
