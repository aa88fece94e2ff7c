"""A user's vehicle file in; its designs, the catalogue with its parts added, and its boat tables out."""

from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields, replace

from kitgen.errors import InputError, nearest, quoted
from kitgen.game.design import Design
from kitgen.game.parts import Part, Parts, Record, plain
from kitgen.reading import UserFile, convert, load_data, parse_toml

MAX_TABLES = 200
"""Of each kind, in one file."""
BOAT_PREFIXES = ("boat", "hull")
"""Top-level tables that start like this are left for the oil rig to read."""

R = TypeVar("R", bound=Record)


class GarageFile(Struct, frozen=True):
    name: str
    parts: Parts
    own_parts: tuple[Part, ...]
    designs: tuple[Design, ...]
    boat_tables: dict[str, Any]

    def where(self, design: Design) -> str:
        return f"{self.name}, vehicle {quoted(design.name)}"


def our_parts() -> Parts:
    return load_data("parts.toml", Parts)


def _choice(text: str, choices: tuple[str, ...], where: str) -> str:
    for choice in choices:
        if plain(choice) == plain(text):
            return choice
    raise InputError(
        f"{where} cannot be {quoted(text)}. Did you mean '{nearest(text, choices)}'? "
        f"The choices are {', '.join(choices)}."
    )


@cache
def _keys(model: type[Record]) -> dict[str, Any]:
    return {field.name: field.type for field in fields(model)}


def _tidied(value: Any, model: Any, where: str) -> Any:
    """The value with its choices in our spelling, and a suggestion for any key or choice that is unknown."""
    if get_origin(model) is Literal:
        return _choice(value, get_args(model), where) if isinstance(value, str) else value
    if get_origin(model) is tuple and isinstance(value, list):
        return [_tidied(item, get_args(model)[0], where) for item in value]
    if get_args(model):
        return _tidied(value, get_args(model)[0], where)
    if not (isinstance(value, dict) and issubclass(model, Record)):
        return value
    known = _keys(model)
    for key in value:
        if key not in known:
            raise InputError(f"{where}: there is no key {quoted(key)}. Did you mean '{nearest(key, known)}'?")
    return {key: _tidied(item, known[key], f"{where}, {key}") for key, item in value.items()}


def records(tables: Any, model: type[R], kind: str, file_name: str) -> tuple[R, ...]:
    """A user's `[[kind]]` tables, each of which has a name of its own."""
    tables = [tables] if isinstance(tables, dict) else tables
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{file_name}: '{kind}' must be tables that each start with a [[{kind}]] line.")
    if len(tables) > MAX_TABLES:
        raise InputError(f"{file_name} has {len(tables):,} [[{kind}]] tables. The limit is {MAX_TABLES}.")
    found: dict[str, R] = {}
    for number, table in enumerate(tables, 1):
        if not plain(str(table.get("name", ""))):
            raise InputError(f'{file_name}: {kind} number {number} has no name. Give it a line name = "...".')
        where = f"{file_name}, {kind} {quoted(table['name'])}"
        record = convert(_tidied(table, model, where), model, where)
        if found.setdefault(plain(table["name"]), record) is not record:
            raise InputError(f"{where}: an earlier {kind} has the same name. Rename or remove one.")
    return tuple(found.values())


def _restocked(shelf: tuple[Part, ...], added: tuple[Part, ...]) -> tuple[Part, ...]:
    """A part that replaces one of ours keeps its abbreviations, by which our designs know it."""
    parts = {plain(part.name): part for part in shelf}
    for part in added:
        old = parts.get(plain(part.name))
        parts[plain(part.name)] = replace(part, aliases=(*old.aliases, *part.aliases)[:10]) if old else part
    return tuple(parts.values())


def read_garage_file(file: UserFile) -> GarageFile:
    tables = parse_toml(file)
    ours = our_parts()
    shelves = {name: getattr(ours, name) for name in ours.__struct_fields__ if name != "rules"}
    boat_tables = {key: value for key, value in tables.items() if key.startswith(BOAT_PREFIXES)}
    if not tables:
        raise InputError(f"{file.name} is empty. Start each design with a [[vehicle]] line.")
    for key in tables:
        if key not in (known := ["vehicle", "boat", *shelves]) and key not in boat_tables:
            raise InputError(
                f"{file.name}: there is no table {quoted(key)}. Did you mean [[{nearest(key, known)}]]? "
                "A design's keys go below its [[vehicle]] line."
            )
    designs = records(tables.get("vehicle", []), Design, "vehicle", file.name)
    added = {
        kind: records(tables.get(kind, []), type(shelf[0]), kind, file.name)
        for kind, shelf in shelves.items()
    }
    parts = replace(ours, **{kind: _restocked(shelves[kind], new) for kind, new in added.items()})
    own_parts = tuple(part for new in added.values() for part in new)
    return GarageFile(file.name, parts, own_parts, designs, boat_tables)
