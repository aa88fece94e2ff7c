"""Gives a town file's tables their types, or says what to type instead."""

from typing import Any, TypeVar, get_args

from msgspec import ValidationError, convert
from msgspec.structs import fields

from kitgen.errors import InputError, quoted
from kitgen.scenarios.gauntlet.town import plan
from kitgen.scenarios.gauntlet.town.plan import (
    MAX_DOORS,
    BlockPlan,
    PlanTable,
    TownPlan,
    UntypedTables,
)
from kitgen.wording import Wording

T = TypeVar("T", bound=PlanTable)


def _form(key: str) -> str:
    """Say what to type for a key."""
    words = Wording("town")
    limits = vars(plan)
    shared = {
        name: words.phrase("phrases", name, **limits) for name in words.ids("phrases")
    }
    return words.phrase("keys", key, **shared, **limits)


def _refusal(table: dict[str, Any], model: type[PlanTable]) -> str:
    """Say what is wrong with a table that does not fit its model."""
    known = {field.encode_name: field for field in fields(model)}
    for key in table:
        if key in known:
            continue
        if model is BlockPlan and key in TownPlan.__struct_fields__ and key != "name":
            return (
                f"`{key}` is about the whole town. "
                "Move it above the first [[block]] line."
            )
        return f"there is no key {quoted(key)}. Use one of {', '.join(known)}."
    for key, field in known.items():
        if key not in table:
            if field.required:
                return f"`{key}` is missing. Give {_form(key)}."
            continue
        try:
            convert(table[key], field.type, strict=False)
        except ValidationError:
            return f"`{key}` cannot be {_shown(table[key])}. Give {_form(key)}."
    raise AssertionError(f"the table is a valid {model.__name__}")


def _shown(value: object) -> str:
    """Write a wrong value briefly, for a message."""
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list) and len(value) > MAX_DOORS:
        return f"this list of {len(value):,}"
    try:
        return quoted(value)[1:-1]
    except ValueError:  # Python refuses to write an integer of thousands of digits.
        return "so large a number"


def typed(table: dict[str, Any], model: type[T], where: str) -> T:
    """Convert a table to its model, or refuse it with a message that starts `where`."""
    try:
        return convert(table, model, strict=False)
    except ValidationError:
        raise InputError(f"{where}: {_refusal(table, model)}") from None


def _label(table: dict[str, Any], position: int) -> str:
    """Name a table by its number, its name or else its position in its list."""
    label = table.get("number", table.get("name"))
    if type(label) is int and abs(label) < 10**6:
        return str(label)
    if label and isinstance(label, str):
        return quoted(label)
    return f"no. {position}"


def typed_list(tables: UntypedTables, model: type[T], noun: str) -> list[tuple[T, str]]:
    """Convert each table to `model`, with the words that name it in a message."""
    found = []
    for position, table in enumerate(tables, 1):
        where = f"{noun} {_label(table, position)}"
        found.append((typed(table, model, where), where))
    return found


def one_of(word: str, choices: Any, where: str) -> Any:
    """Return the member of a Literal that was typed, in any letter case."""
    known = get_args(choices)
    plain = word.strip().lower()
    if plain not in known:
        raise InputError(
            f"{where}: {quoted(word)} is unknown. Use one of {', '.join(known)}."
        )
    return plain


def tidy(name: str) -> str:
    """Trim a name, and leave one space between its words."""
    return " ".join(name.split())
