"""Gives a town file's tables their types, or says what to type instead."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from msgspec import ValidationError, convert
from msgspec.structs import fields

from kitgen.errors import InputError, quoted
from kitgen.scenarios.gauntlet.town import plan
from kitgen.scenarios.gauntlet.town.plan import (
    MAX_DOORS,
    BlockPlan,
    Entry,
    Tables,
    TownPlan,
)
from kitgen.wording import Wording

T = TypeVar("T", bound=Entry)


def _form(key: str) -> str:
    """What to type for a key."""
    words = Wording("town")
    limits = vars(plan)
    shared = {
        name: words.phrase("phrases", name, **limits) for name in words.ids("phrases")
    }
    return words.phrase("keys", key, **shared, **limits)


def _faults(table: dict[str, Any], model: type[Entry]) -> Iterator[str]:
    known = {each.encode_name: each for each in fields(model)}
    for key in (key for key in table if key not in known):
        if model is BlockPlan and key in TownPlan.__struct_fields__ and key != "name":
            yield f"`{key}` is about the whole town. Move it above the first [[block]] line."
        yield f"there is no key {quoted(key)}. Use one of {', '.join(known)}."
    for key, each in known.items():
        if key in table:
            try:
                convert(table[key], each.type, strict=False)
            except ValidationError:
                yield f"`{key}` cannot be {_shown(table[key])}. Give {_form(key)}."
        elif each.required:
            yield f"`{key}` is missing. Give {_form(key)}."


def _shown(value: object) -> str:
    if isinstance(value, list) and len(value) > MAX_DOORS:
        return f"this list of {len(value):,}"
    try:
        return quoted(value) if isinstance(value, str) else quoted(value)[1:-1]
    except ValueError:
        return "so large a number"


def typed(table: dict[str, Any], model: type[T], where: str) -> T:
    try:
        return convert(table, model, strict=False)
    except ValidationError:
        raise InputError(f"{where}: {next(_faults(table, model))}") from None


def entries(tables: Tables, model: type[T], noun: str) -> list[tuple[T, str]]:
    """Each table as `model`, with the words that name it in a message."""
    found = []
    for position, table in enumerate(tables, 1):
        label = table.get("number", table.get("name"))
        if type(label) is int and abs(label) < 10**6:
            where = f"{noun} {label}"
        else:
            where = (
                f"{noun} {quoted(label)}"
                if label and isinstance(label, str)
                else f"{noun} no. {position}"
            )
        found.append((typed(table, model, where), where))
    return found


def one_of(word: str, choices: Any, where: str) -> Any:
    """The member of a Literal that was typed, in any letter case."""
    known = get_args(choices)
    if (plain := word.strip().lower()) not in known:
        raise InputError(
            f"{where}: {quoted(word)} is unknown. Use one of {', '.join(known)}."
        )
    return plain


def tidy(name: str) -> str:
    return " ".join(name.split())
