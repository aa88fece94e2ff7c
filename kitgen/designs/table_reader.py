"""Reading the TOML tables of a user's garage file, with all of their mistakes."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from inspect import get_annotations
from typing import Any, Literal, TypeVar, get_args, get_origin

from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import Catalogue
from kitgen.game.design import Design, GearEntry, HullDesign, WeaponEntry
from kitgen.game.parts import TypedTable, plain
from kitgen.game.shelf import hint, misspelt
from kitgen.reading import convert

MAX_TABLES = 200
"""The most tables of one kind that a file may hold."""
_ALSO_CALLED = {
    "f": "front",
    "forward": "front",
    "fwd": "front",
    "r": "right",
    "l": "left",
    "b": "back",
    "rear": "back",
    "t": "top",
    "u": "under",
    "underbody": "under",
    "underneath": "under",
    "bottom": "under",
    "armour": "armor",
    "tyres": "tires",
    "powerplant": "plant",
    "accessories": "gear",
    "hc": "handling",
}
_HULL_SHELVES = {
    "body": "body",
    "chassis": "chassis",
    "suspension": "suspension",
    "plant": "plant",
    "tires": "tire",
    "back_tires": "tire",
    "crew": "seat",
    "gear": "gear",
}
# For each kind of table, the shelf of each key that names a part.
_SHELVES: dict[type, dict[str, str]] = {
    Design: _HULL_SHELVES,
    HullDesign: _HULL_SHELVES,
    WeaponEntry: {"type": "weapon"},
    GearEntry: {"type": "gear", "made_of": "gear"},
}

T = TypeVar("T", bound=TypedTable)


def _our_spelling(word: str, known: Collection[str]) -> str | None:
    """Find the known key or choice that a word stands for, if there is one."""
    by_plain = {plain(each): each for each in known}
    typed = plain(word)
    return by_plain.get(typed) or by_plain.get(_ALSO_CALLED.get(typed, typed))


def _choice(typed: str, choices: Collection[str], where: str) -> str:
    """Return the choice that a word stands for, or raise an error with them all."""
    choice = _our_spelling(typed, choices)
    if choice is None:
        raise InputError(
            f"{where} cannot be {quoted(typed)}.{hint(misspelt(typed, choices))} "
            f"The choices are {', '.join(choices)}."
        )
    return choice


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


@cache
def _field_types(model: type[TypedTable]) -> dict[str, Any]:
    """Find the type of each of a model's fields, with its limits."""
    types: dict[str, Any] = {}
    for base in reversed(model.__mro__):
        types |= get_annotations(base)
    return {key: types[key] for key in model.__struct_fields__}


def _new_key(
    typed: str, known: Collection[str], used: Collection[str], where: str
) -> str:
    """Put a key in our spelling. One that is unknown or already used is an error."""
    key = _our_spelling(typed, known)
    if key is None:
        meant = hint(misspelt(typed, known))
        raise InputError(f"{where}: there is no key {quoted(typed)}.{meant}")
    if key in used:
        raise InputError(
            f"{where} gives '{key}' twice, once by another name. Remove one."
        )
    return key


class TableReader:
    """Puts a user's tables in our spelling and shape, and collects their mistakes."""

    def __init__(self, file_name: str, parts: Catalogue) -> None:
        self.file_name = file_name
        self.parts = parts
        self.mistakes: list[str] = []

    @contextmanager
    def _collecting(self) -> Iterator[None]:
        """Note a mistake and go on, so that all can be told at once."""
        try:
            yield
        except InputError as error:
            self.mistakes.append(str(error))

    def _table(self, table: Any, model: type[TypedTable], where: str) -> dict[str, Any]:
        """Tidy each key and value of a table, and look up the parts that it names."""
        types = _field_types(model)
        if not isinstance(table, dict):
            example = ", ".join(f"{key} = ..." for key in list(types)[:2])
            raise InputError(
                f"{where} cannot be {quoted(table)}. Write it as {{ {example} }}."
            )
        unchecked = _as_list(table.get("unchecked", []))
        tidied: dict[str, Any] = {}
        for typed, value in table.items():
            with self._collecting():
                key = _new_key(typed, types, tidied, where)
                earlier_mistakes = len(self.mistakes)
                tidied[key] = self._value(value, types[key], f"{where}, {key}")
                if len(self.mistakes) == earlier_mistakes:
                    # This only checks the value, so that each bad key gets a message.
                    convert(tidied[key], types[key], f"{where}, {key}")
                shelf = _SHELVES.get(model, {}).get(key)
                if shelf and value not in unchecked:
                    self._look_up(tidied[key], shelf, where)
        return tidied

    def _look_up(self, names: Any, shelf: str, where: str) -> None:
        """Note a mistake for each name that is not on the shelf."""
        for name in _as_list(names):
            if isinstance(name, str):
                with self._collecting():
                    getattr(self.parts, shelf).find(name, where)

    def _value(self, value: Any, model: Any, where: str) -> Any:
        """Tidy a value for a field of the type `model`."""
        options = get_args(model)
        if get_origin(model) is Literal:
            return _choice(value, options, where) if isinstance(value, str) else value
        if get_origin(model) is tuple:
            return [self._value(item, options[0], where) for item in _as_list(value)]
        if GearEntry in options and isinstance(value, dict):
            return self._table(value, GearEntry, where)
        if options:  # It is a union, or a type with limits.
            return self._value(value, options[0], where)
        if model is bool and isinstance(value, str):
            return {"yes": True, "no": False}.get(plain(value), value)
        if issubclass(model, TypedTable):
            return self._table(value, model, where)
        return value

    def _listed(self, tables: Any, kind: str) -> list[dict[str, Any]]:
        """List the tables of one kind. Other values, or too many, are an error."""
        tables = _as_list(tables)
        if not all(isinstance(table, dict) for table in tables):
            raise InputError(
                f"{self.file_name}: '{kind}' must be tables that each start with a "
                f"[[{kind}]] line."
            )
        if len(tables) > MAX_TABLES:
            raise InputError(
                f"{self.file_name} has {len(tables):,} [[{kind}]] tables. "
                f"The limit is {MAX_TABLES}."
            )
        return list(tables)

    def records(self, tables: Any, model: type[T], kind: str) -> tuple[T, ...]:
        """Read those of a user's `[[kind]]` tables that have no mistakes."""
        found: dict[str, T] = {}
        for number, table in enumerate(self._listed(tables, kind), 1):
            name = plain(str(table.get("name", "")))
            earlier_mistakes = len(self.mistakes)
            with self._collecting():
                if not name:
                    raise InputError(
                        f"{self.file_name}: {kind} number {number} has no name. "
                        'Give it a line name = "...".'
                    )
                where = f"{self.file_name}, {kind} {quoted(table['name'])}"
                tidied = self._table(table, model, where)
                if name in found:
                    raise InputError(
                        f"{where}: an earlier {kind} has the same name. "
                        "Rename or remove one."
                    )
                if len(self.mistakes) == earlier_mistakes:
                    found[name] = convert(tidied, model, where)
        return tuple(found.values())
