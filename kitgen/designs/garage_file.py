"""Reading a user's vehicle file, in TOML or in paragraphs, with all of its mistakes."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kitgen.designs.table_reader import TableReader
from kitgen.edition import COMMON, Edition
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import PART_MODELS, Catalogue, our_parts
from kitgen.game.design import Design
from kitgen.game.shelf import misspelt
from kitgen.reading import UserFile, parse_toml

MAX_MISTAKES_SHOWN = 100
_BOAT_PREFIXES = ("boat", "hull")
"""Top-level tables that start like this are left for the boatyard to read."""
_TOML_HEADING = re.compile(
    r"^[^\S\n]*+\[++(?!(?:[biu]|code|quote|list)\b)"  # but not a forum's tag
    r"""[ "'“]*+[^\W\d][^\]\n]*+\]++[^\S\n]*+(#.*)?$""",
    re.MULTILINE | re.IGNORECASE,
)
# A paragraph may hold "HC = 3" or "F=20", but not as its first line.
_TOML_START = re.compile(r"""(?:\s*+#.*)*+\s*+[\w."' \t-]++=(?!=)""")
_COMMENT = re.compile(r"^ *+#.*\n?", re.MULTILINE)


class GarageFile(Struct, frozen=True):
    """What a user's file holds, before any design in it is built."""

    name: str
    parts: Catalogue
    """Our catalogue, with any parts that the file adds or replaces."""
    has_own_parts: bool = False
    designs: Sequence[Design] = ()
    """The designs that have no mistakes."""
    boat_tables: dict[str, Any] = {}
    mistakes: Sequence[str] = ()
    notes: dict[Design, list[str]] = {}
    is_paragraphs: bool = False

    def where(self, design: Design) -> str:
        """Word the start of a message about one of its designs."""
        return f"{self.name}, vehicle {quoted(design.name)}"


def refuse(mistakes: Sequence[str]) -> None:
    """Raise one error that lists these mistakes, if there are any."""
    lines = list(mistakes[:MAX_MISTAKES_SHOWN])
    if len(mistakes) > len(lines):
        lines.append(f"There are {len(mistakes) - len(lines):,} more.")
    if lines:
        raise InputError("\n".join(lines))


def is_toml(file: UserFile) -> bool:
    """Tell a file of TOML tables from one of paragraphs."""
    return bool(_TOML_HEADING.search(file.text) or _TOML_START.match(file.text))


def without_comments(file: UserFile) -> UserFile:
    """Drop the comments from a file of paragraphs, as a kit code's digest does."""
    if is_toml(file):
        return file
    return UserFile(file.name, _COMMENT.sub("", file.text))


def digestible(file: UserFile) -> object:
    """Return what a file says, without its comments and layout, for a kit code."""
    if is_toml(file):
        return parse_toml(file)
    return without_comments(file).text.split()


def _stray_tables(tables: dict[str, Any], file_name: str) -> list[str]:
    """Word a mistake for each top-level key that a garage file cannot have."""
    known = ["vehicle", "boat", *PART_MODELS]
    mistakes = []
    for key, value in tables.items():
        stray = f"{file_name} has a stray {quoted(key)}."
        if key in Design.__struct_fields__ and not isinstance(value, dict | list):
            raise InputError(f"{stray} Put a [[vehicle]] line above it.")
        if key in known or key.startswith(_BOAT_PREFIXES):
            continue
        if meant := misspelt(key, known):
            mistakes.append(f"{stray} Did you mean [[{meant}]]?")
        else:
            mistakes.append(f"{stray} Its tables may be {', '.join(known)}.")
    return mistakes


def _read_toml(file: UserFile, ours: Catalogue) -> GarageFile:
    tables = parse_toml(file)
    reader = TableReader(file.name, ours)
    reader.mistakes += _stray_tables(tables, file.name)
    shelves = {}
    for kind, model in PART_MODELS.items():
        if tables.get(kind):
            own = reader.records(tables[kind], model, kind)
            shelves[kind] = getattr(ours, kind).restocked(own)
    reader.parts = replace(ours, **shelves)
    designs = reader.records(tables.get("vehicle", []), Design, "vehicle")
    boats = {key: tables[key] for key in tables if key.startswith(_BOAT_PREFIXES)}
    return GarageFile(
        file.name, reader.parts, bool(shelves), designs, boats, reader.mistakes
    )


def _read_text(file: UserFile, ours: Catalogue) -> GarageFile:
    from kitgen.designs.paragraphs.reader import ADVICE, read_paragraphs

    reading = read_paragraphs(file, ours)
    if not (reading.designs or reading.mistakes):
        has_text = bool(without_comments(file).text.strip())
        fault = "holds no design" if has_text else "is empty"
        raise InputError(
            f"{file.name} {fault}. {ADVICE} In TOML, start with [[vehicle]]."
        )
    return GarageFile(
        file.name,
        ours,
        designs=reading.designs,
        mistakes=reading.mistakes,
        notes=reading.notes,
        is_paragraphs=True,
    )


def read_garage_file(file: UserFile, edition: Edition = COMMON) -> GarageFile:
    """Read a file. It is an error only if none of it can be read: see `mistakes`."""
    if is_toml(file):
        return _read_toml(file, our_parts(edition))
    return _read_text(file, our_parts(edition))
