"""Reading a user's vehicle file, in TOML or in paragraphs, with all of its mistakes."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from inspect import get_annotations
from typing import Any, Literal, TypeVar, get_args, get_origin

from msgspec import Struct
from msgspec.structs import replace

from kitgen.edition import COMMON, Edition
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import PART_MODELS, Catalogue, our_parts
from kitgen.game.design import ALSO_CALLED, Design, GearEntry, HullDesign, WeaponEntry
from kitgen.game.parts import Record, plain
from kitgen.game.shelf import hint, misspelt
from kitgen.reading import UserFile, convert, parse_toml

MAX_TABLES = 200
"""Of each kind, in one file."""
MAX_MISTAKES_SHOWN = 100
BOAT_PREFIXES = ("boat", "hull")
"""Top-level tables that start like this are left for the oil rig to read."""
_TOML_HEADING = re.compile(
    r"""^[^\S\n]*+\[++[ "'“]*+[^\W\d][^\]\n]*+\]++[^\S\n]*+(#.*)?$""", re.MULTILINE
)
# A paragraph may hold "HC = 3" or "F=20", but not as its first line.
_TOML_START = re.compile(r"""(?:\s*+#.*)*+\s*+[\w."' \t-]++=(?!=)""")
_HULL_SHELVES = {"tires": "tire", "back_tires": "tire", "crew": "seat"} | {
    key: key for key in ("body", "chassis", "suspension", "plant", "gear")
}
# The shelf of each key that names a part.
_SHELVES: dict[type, dict[str, str]] = {
    Design: _HULL_SHELVES,
    HullDesign: _HULL_SHELVES,
    WeaponEntry: {"type": "weapon"},
    GearEntry: {"type": "gear", "made_of": "gear"},
}

R = TypeVar("R", bound=Record)


class GarageFile(Struct, frozen=True):
    name: str
    parts: Catalogue
    has_own_parts: bool = False
    designs: Sequence[Design] = ()
    """Those that have no mistakes."""
    boat_tables: dict[str, Any] = {}
    mistakes: Sequence[str] = ()
    notes: dict[Design, list[str]] = {}

    def where(self, design: Design) -> str:
        return f"{self.name}, vehicle {quoted(design.name)}"


def refuse(mistakes: Sequence[str]) -> None:
    """Raise one error that lists them, if there are any."""
    if more := max(0, len(mistakes) - MAX_MISTAKES_SHOWN):
        mistakes = [*mistakes[:MAX_MISTAKES_SHOWN], f"There are {more:,} more."]
    if mistakes:
        raise InputError("\n".join(mistakes))


def _our_spelling(word: str, known: Collection[str]) -> str | None:
    by_plain = {plain(each): each for each in known}
    return by_plain.get(plain(word)) or by_plain.get(ALSO_CALLED.get(plain(word), "?"))


def _choice(typed: str, choices: Collection[str], where: str) -> str:
    if (choice := _our_spelling(typed, choices)) is not None:
        return choice
    meant = hint(misspelt(typed, choices))
    raise InputError(
        f"{where} cannot be {quoted(typed)}.{meant} The choices are {', '.join(choices)}."
    )


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _field_types(model: type[Record]) -> dict[str, Any]:
    types = {
        key: kind
        for base in reversed(model.__mro__)
        for key, kind in get_annotations(base).items()
    }
    return {key: types[key] for key in model.__struct_fields__}


class TableReader:
    """Puts a user's tables in our spelling and shape, and collects every mistake in them."""

    def __init__(self, file_name: str, parts: Catalogue) -> None:
        self.file_name, self.parts = file_name, parts
        self.mistakes: list[str] = []

    @contextmanager
    def _collecting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.mistakes.append(str(error))

    def _table(self, table: Any, model: type[Record], where: str) -> dict[str, Any]:
        types, tidied = _field_types(model), dict[str, Any]()
        if not isinstance(table, dict):
            example = ", ".join(f"{key} = ..." for key in list(types)[:2])
            raise InputError(
                f"{where} cannot be {quoted(table)}. Write it as {{ {example} }}."
            )
        unchecked = (
            table["unchecked"] if isinstance(table.get("unchecked"), list) else []
        )
        for typed, value in table.items():
            with self._collecting():
                if not (
                    key := typed if typed in types else _our_spelling(typed, types)
                ):
                    meant = hint(misspelt(typed, types))
                    raise InputError(
                        f"{where}: there is no key {quoted(typed)}.{meant}"
                    )
                if key in tidied:
                    raise InputError(
                        f"{where} gives '{key}' twice, once by another name. Remove one."
                    )
                earlier_mistakes = len(self.mistakes)
                tidied[key] = self._value(value, types[key], f"{where}, {key}")
                if len(self.mistakes) == earlier_mistakes:
                    convert(tidied[key], types[key], f"{where}, {key}")
                if value not in unchecked and (
                    shelf := _SHELVES.get(model, {}).get(key)
                ):
                    self._look_up(tidied[key], shelf, where)
        return tidied

    def _look_up(self, names: Any, shelf: str, where: str) -> None:
        for name in _as_list(names):
            if isinstance(name, str):
                with self._collecting():
                    getattr(self.parts, shelf).find(name, where)

    def _value(self, value: Any, model: Any, where: str) -> Any:
        options = get_args(model)
        if get_origin(model) is Literal:
            return _choice(value, options, where) if isinstance(value, str) else value
        if get_origin(model) is tuple:
            return [self._value(item, options[0], where) for item in _as_list(value)]
        if options:  # A union, or a type with limits.
            is_gear_table = GearEntry in options and isinstance(value, dict)
            return self._value(value, GearEntry if is_gear_table else options[0], where)
        if model is bool and isinstance(value, str):
            return {"yes": True, "no": False}.get(plain(value), value)
        return self._table(value, model, where) if issubclass(model, Record) else value

    def records(self, tables: Any, model: type[R], kind: str) -> tuple[R, ...]:
        """Those of a user's `[[kind]]` tables that have no mistakes. Each needs a name of its own."""
        tables, file_name = (
            [tables] if isinstance(tables, dict) else tables,
            self.file_name,
        )
        if not isinstance(tables, list) or not all(
            isinstance(table, dict) for table in tables
        ):
            raise InputError(
                f"{file_name}: '{kind}' must be tables that each start with a [[{kind}]] line."
            )
        if len(tables) > MAX_TABLES:
            raise InputError(
                f"{file_name} has {len(tables):,} [[{kind}]] tables. The limit is {MAX_TABLES}."
            )
        found: dict[str, R] = {}
        for number, table in enumerate(tables, 1):
            name, before = plain(str(table.get("name", ""))), len(self.mistakes)
            with self._collecting():
                if not name:
                    remedy = 'Give it a line name = "...".'
                    raise InputError(
                        f"{file_name}: {kind} number {number} has no name. {remedy}"
                    )
                where = f"{file_name}, {kind} {quoted(table['name'])}"
                tidied = self._table(table, model, where)
                if name in found:
                    raise InputError(
                        f"{where}: an earlier {kind} has the same name. Rename or remove one."
                    )
                if len(self.mistakes) == before:
                    found[name] = convert(tidied, model, where)
        return tuple(found.values())


def is_toml(file: UserFile) -> bool:
    return bool(_TOML_HEADING.search(file.text) or _TOML_START.match(file.text))


def digestible(file: UserFile) -> object:
    """What the file says, without its comments and layout, for a kit code's digest."""
    return (
        parse_toml(file)
        if is_toml(file)
        else re.sub(r"(?m)^ *+#.*", "", file.text).split()
    )


def _read_toml(file: UserFile, ours: Catalogue) -> GarageFile:
    tables, reader = parse_toml(file), TableReader(file.name, ours)
    boat_tables = {
        key: value for key, value in tables.items() if key.startswith(BOAT_PREFIXES)
    }
    for key in tables:
        if key in Design.__struct_fields__ and not isinstance(tables[key], dict | list):
            raise InputError(
                f"{file.name} has a stray {quoted(key)}. Put a [[vehicle]] line above it."
            )
        if (
            key not in (known := ["vehicle", "boat", *PART_MODELS])
            and key not in boat_tables
        ):
            meant = misspelt(key, known)
            remedy = (
                f"Did you mean [[{meant}]]?"
                if meant
                else f"Its tables may be {', '.join(known)}."
            )
            reader.mistakes.append(f"{file.name} has a stray {quoted(key)}. {remedy}")
    own = {
        kind: reader.records(tables[kind], model, kind)
        for kind, model in PART_MODELS.items()
        if tables.get(kind)
    }
    reader.parts = replace(
        ours, **{kind: getattr(ours, kind).restocked(new) for kind, new in own.items()}
    )
    designs = reader.records(tables.get("vehicle", []), Design, "vehicle")
    return GarageFile(
        file.name, reader.parts, bool(own), designs, boat_tables, reader.mistakes
    )


def _read_text(file: UserFile, ours: Catalogue) -> GarageFile:
    from kitgen.designs.paragraphs.reader import ADVICE, read_paragraphs

    reading = read_paragraphs(file, ours)
    designs, mistakes, notes = reading.designs, reading.mistakes, reading.notes
    if not (designs or mistakes):
        fault = (
            "holds no design" if re.search(r"(?m)^ *[^#\s]", file.text) else "is empty"
        )
        raise InputError(
            f"{file.name} {fault}. {ADVICE} In TOML, start with [[vehicle]]."
        )
    return GarageFile(file.name, ours, designs=designs, mistakes=mistakes, notes=notes)


def read_garage_file(file: UserFile, edition: Edition = COMMON) -> GarageFile:
    """Raises InputError only if nothing in it can be read. Otherwise, see its `mistakes`."""
    return (_read_toml if is_toml(file) else _read_text)(file, our_parts(edition))
