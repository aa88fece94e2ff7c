"""Rewriting each row of a table of parts as a phrase."""

import re

from kitgen.designs.paragraphs.vocabulary import WORDS

_CELL_BREAK = re.compile(r"[|\t]")
_WIDE_GAP = re.compile(r"\s{2,}")
_RULE = re.compile(r"[-+=:|\s]*")
_FIGURE = re.compile(r"[-–—]*|[$(+]{0,2}\d[\d,./]*\)?(?: ?lbs?\.?)?%?")
_COUNT = re.compile(r"[x×]?\d+ ?[x×]?")
_HOLDS_A_VALUE = re.compile(r"\d|: ")
_HEADINGS = {
    "text": "item part parts component description name equipment category type "
    "choice value details notes weapon weapons",
    "count": "qty quantity count number no #",
    "place": "location facing position mount side where",
    "cost": "cost price $ total",
    "weight": "weight wt lbs lb",
    "figure": "spaces space spc sp dp",
}
_COLUMNS = {word: kind for kind, words in _HEADINGS.items() for word in words.split()}
_SIDES = {word for words in WORDS.sides.values() for word in words}


def _cells(line: str) -> list[str]:
    """Cut a line at its bars or tabs, or else at its wide gaps."""
    if "|" in line:
        line = line.strip().removeprefix("|").removesuffix("|")
    if _CELL_BREAK.search(line):
        return [cell.strip() for cell in _CELL_BREAK.split(line)]
    return _WIDE_GAP.split(line.strip())


def _columns(cells: list[str]) -> list[str]:
    """Name the kind of each column, if these cells are a table's headings."""
    if any(_HOLDS_A_VALUE.search(cell) for cell in cells):
        return []
    words = [cell.lower().partition(" ")[0].strip(".:") or "item" for cell in cells]
    if len(words) > 1 and all(word in _COLUMNS for word in words) and any(cells):
        return [_COLUMNS[word] for word in words]
    return []


def _totals(cells: list[str], columns: list[str]) -> str:
    """Word a row of totals. It is counted from the right, past any empty cells."""
    figures = zip(reversed(columns), reversed(cells[1:]), strict=False)
    named = [
        f"total {kind} {cell}"
        for kind, cell in figures
        if kind in ("cost", "weight") and cell.strip("-–—")
    ]
    return ", ".join(named)


def _row(cells: list[str], columns: list[str]) -> str:
    """Word a row. A part's own cost, weight and spaces are left out."""
    if cells[0].lower().strip(":") in ("total", "totals"):
        return _totals(cells, columns)
    texts = []
    count = ""
    for kind, cell in zip([*columns, *["text"] * len(cells)], cells, strict=False):
        if kind == "count" and _COUNT.fullmatch(cell):
            count = cell.strip("x× ")
        elif kind in ("text", "place", "count") or not _FIGURE.fullmatch(cell):
            texts.append(cell.strip("-–—"))
    texts = [text for text in texts if text]
    if count not in ("", "1") and texts:
        part_at = min(columns.count("text"), len(texts), 2) - 1
        texts[part_at] = f"{count} {texts[part_at]}"
    return ": ".join(texts)


def _is_ragged(line: str, cells: list[str], columns: list[str]) -> bool:
    """Tell whether a row that is set with spaces lacks a cell that may be its count."""
    is_short = len(cells) < len(columns) and not _CELL_BREAK.search(line)
    return is_short and "count" in columns and "total" not in cells[0].lower()


def _are_sides(cells: list[str]) -> bool:
    """Tell whether these cells head a table of armor."""
    return len(cells) > 1 and all(cell.lower() in _SIDES for cell in cells)


def without_tables(text: str) -> str:
    """Rewrite each row of a table as a bullet. Other lines stay as they are."""
    lines = []
    columns: list[str] = []
    for line in text.split("\n"):
        cells = _cells(line)
        if headings := _columns(cells):
            columns = headings
        elif _are_sides(cells):
            columns = cells
        elif line.strip() and _RULE.fullmatch(line) and ("|" in line or columns):
            continue
        elif _are_sides(columns) and len(cells) == len(columns):
            lines.append(f"• Armor {'/'.join(columns)}: {'/'.join(cells)}")
        elif _are_sides(columns) or _is_ragged(line, cells, columns):
            lines.append(line)
        elif len(cells) > 1 and columns:
            lines.append(f"• {_row(cells, columns)}")
        elif len(cells) == 2 and (line.startswith("|") or "\t" in line.strip()):
            lines.append(f"• {cells[0].rstrip(':')}: {cells[1]}")
        else:
            lines.append(line)
        if not line.strip():
            columns = []
    return "\n".join(lines)
