"""Reads the visible sheets of an XLSX workbook as text, within limits of size."""

import re
import zipfile
from io import BytesIO

from kitgen.errors import InputError

MAX_UNPACKED_BYTES = 20_000_000
MAX_ROWS = 10_000
MAX_COLUMNS = 200
MAX_CELLS = 250_000
MAX_SHEETS = 20
_MAX_GRID = 3_000_000
"""The cells, empty or not, that the reader may lay out for one sheet."""
_FILLED_CELL = re.compile(
    rb"""\sr\s*=\s*["']([A-Za-z]{0,4})(\d{1,10})["'][^<>]{0,200}(?<!/)>"""
)


def too_large(name: str) -> InputError:
    """Make the error for a sheet that is past our limits."""
    return InputError(
        f"{name} reaches past the limit of {MAX_ROWS:,} rows or {MAX_COLUMNS} columns, "
        f"or in a workbook {MAX_CELLS:,} cells. "
        "Copy the part that matters to a new sheet."
    )


def column_number(letters: str) -> int:
    """Turn a column's letters into its number: A is 1, and AA is 27."""
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _grid_size(sheet_xml: bytes) -> int:
    """Count the cells from A1 to the furthest row and column that hold anything."""
    cells = _FILLED_CELL.findall(sheet_xml)
    columns = {letters.decode() for letters, _ in cells}
    width = max(map(column_number, columns), default=0)
    return width * max((int(row) for _, row in cells), default=0)


def _safe_copy(content: bytes, name: str) -> BytesIO:
    """Copy a workbook without its styles, or refuse one that is too large.

    The reader builds a whole grid before we can count it, so one far-off cell could
    take gigabytes. With no styles a date stays a number, which cannot crash it.
    """
    archive = zipfile.ZipFile(BytesIO(content))
    archive.getinfo("xl/workbook.xml")
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise InputError(
            f"{name} unpacks to over the limit of {MAX_UNPACKED_BYTES:,} bytes. "
            "Save it as CSV."
        )
    copy = BytesIO()
    with zipfile.ZipFile(copy, "w") as plain:
        for path in dict.fromkeys(archive.namelist()):
            with archive.open(path) as member:
                unpacked = member.read(MAX_UNPACKED_BYTES)
            if _grid_size(unpacked) > _MAX_GRID:
                raise too_large(name)
            if path.lower() != "xl/styles.xml":
                plain.writestr(path, unpacked)
    copy.seek(0)
    return copy


def _as_text(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _visible_sheets(workbook: BytesIO, name: str) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(workbook)
    titles = [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible
    ]
    sheets = {}
    cells = 0
    for title in titles[:MAX_SHEETS]:
        sheet = book.get_sheet_by_name(title, load_merged_cells=False)
        if sheet.end:
            last_row, last_column = sheet.end
            cells += (last_row + 1) * (last_column + 1)
        if cells > MAX_CELLS:
            raise too_large(name)
        rows = sheet.to_python(skip_empty_area=False)
        sheets[title] = [list(map(_as_text, row)) for row in rows]
    return sheets


def worksheets(content: bytes, name: str) -> dict[str, list[list[str]]]:
    """Read the visible sheets by title, with each cell where a spreadsheet shows it."""
    try:
        return _visible_sheets(_safe_copy(content, name), name)
    except (InputError, KeyboardInterrupt):
        raise
    # Damage fails in a dozen ways, and a panic in the reader is not even an Exception.
    except BaseException as error:
        raise InputError(
            f"{name} is damaged, or is not an XLSX workbook. Save it as XLSX or CSV."
        ) from error
