"""Recognizes the headings of a sheet's columns, by the words in data/sign-ups.toml."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from kitgen.event.signups.spreadsheet import SheetRow
from kitgen.reading import load_data

HEADER_DEPTH = 20
"""How many filled rows are searched for a header."""
_LONGEST_HEADING = 100


class Answers(Struct, frozen=True):
    """The expressions for the cells of a column that decides who plays."""

    out: str
    plays: str


class _SheetWords(Struct, frozen=True):
    """The content of data/sign-ups.toml, which explains each field."""

    parts: dict[str, str]
    deciding: dict[str, Answers]
    patterns: dict[str, str]
    sign_up_headings: dict[str, list[str]]
    result_headings: dict[str, list[str]]
    blanks: list[str]
    forfeit: str


WORDS = load_data("sign-ups.toml", _SheetWords)


def pattern(text: str) -> re.Pattern[str]:
    """Compile an expression from the data file, with its <parts> filled in."""
    filled = re.sub(
        r"(?<!\?P)<(\w+)>", lambda name: f"(?:{WORDS.parts[name[1]]})", text
    )
    return re.compile(filled)


def named_pattern(name: str) -> re.Pattern[str]:
    """Compile one of the data file's [patterns]."""
    return pattern(WORDS.patterns[name])


def plain_heading(cell: str) -> str:
    """Take a heading's case, spaces, punctuation and remark in brackets off it."""
    words = re.sub(r"(?<=\w) ?#", " no", cell[:_LONGEST_HEADING])
    words = re.sub(r"\(.*\)", "", words)
    return "".join(filter(str.isalnum, words.casefold()))


def known_columns(
    row: SheetRow, headings: Mapping[str, Sequence[str]] = WORDS.sign_up_headings
) -> dict[str, list[int]]:
    """Sort a row's columns by their kind of heading. "loose" merely mentions a name."""
    groups = (f"(?P<{kind}>{'|'.join(words)})" for kind, words in headings.items())
    kinds = pattern("|".join(groups))
    loose = named_pattern("loose_name")
    has_several_cells = any(row.cells[1:])
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells):
        match = kinds.fullmatch(plain_heading(cell))
        if match:
            found.setdefault(str(match.lastgroup), []).append(column)
        elif has_several_cells and loose.match(
            cell[:_LONGEST_HEADING].replace("_", " ")
        ):
            found.setdefault("loose", []).append(column)
    return found
