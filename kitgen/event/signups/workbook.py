"""Reads the visible sheets of an XLSX workbook as text, within limits of size."""

import re
import zipfile
from io import BytesIO

from kitgen.errors import InputError

MAX_UNPACKED_BYTES = 20_000_000
MAX_ROWS, MAX_COLUMNS, MAX_CELLS, MAX_SHEETS = 10_000, 200, 250_000, 20
_MAX_GRID = 3_000_000  # Cells, empty or not, that the reader may lay out for one sheet.
_FILLED_CELL = re.compile(
    rb"""\sr\s*=\s*["']([A-Za-z]{0,4})(\d{1,10})["'][^<>]{0,200}(?<!/)>"""
)


def too_large(name: str) -> InputError:
    return InputError(
        f"{name} reaches past the limit of {MAX_ROWS:,} rows or {MAX_COLUMNS} columns, or in a workbook "
        f"{MAX_CELLS:,} cells. Copy the part that matters to a new sheet."
    )


def column_number(letters: str) -> int:
    """A is 1, and AA is 27."""
    return sum(
        (ord(letter) - 64) * 26**place
        for place, letter in enumerate(reversed(letters.upper()))
    )


def _refuse_oversized(archive: zipfile.ZipFile, name: str) -> None:
    """The reader builds a full grid before we can count it, so one far-off cell could take gigabytes."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise InputError(
            f"{name} unpacks to over the limit of {MAX_UNPACKED_BYTES:,} bytes. Save it as CSV."
        )
    for member in archive.infolist():
        with archive.open(member) as file:
            cells = _FILLED_CELL.findall(file.read(member.file_size + 1))
        width = max(
            (
                column_number(each.decode())
                for each in {letters for letters, _ in cells}
            ),
            default=0,
        )
        if width * max((int(row) for _, row in cells), default=0) > _MAX_GRID:
            raise too_large(name)


def worksheets(content: bytes, name: str) -> dict[str, list[list[str]]]:
    """The visible sheets by title, with rows and columns where the spreadsheet shows them."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    sheets, cells = {}, 0
    try:
        archive = zipfile.ZipFile(BytesIO(content))
        archive.getinfo("xl/workbook.xml")
        _refuse_oversized(archive, name)
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        visible = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        ]
        for title in visible[:MAX_SHEETS]:
            sheet = book.get_sheet_by_name(title, load_merged_cells=False)
            cells += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
            if cells > MAX_CELLS:
                raise too_large(name)
            rows = sheet.to_python(skip_empty_area=False)
            sheets[title] = [
                [f"{it:.15g}" if type(it) is float else str(it) for it in row]
                for row in rows
            ]
    except InputError:
        raise
    except (
        Exception
    ) as error:  # A damaged archive fails in a dozen ways, with no common base.
        raise InputError(
            f"{name} is damaged, or is not an XLSX workbook. Save it as XLSX or CSV."
        ) from error
    return sheets
