"""Today's wording and art, looked up by id in `data/wording/`. It is free to change in any release.

A model opts in with a property `wording_key`, which gives its topic and its id, or None for a user's own:
("vehicles", "Longbow") is the table `[Longbow]` of `data/wording/vehicles.toml`. Each key of that table
replaces the model's field of that name. Pages are always given a reworded kit.
A large model with no wording anywhere inside it sets `never_reworded`, and is then not searched.
"""

from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

from kitgen.reading import load_data


def wording(topic: str) -> dict[str, dict[str, Any]]:
    """A topic's tables, by id."""
    return load_data(f"wording/{topic}.toml", dict[str, dict[str, Any]])


def reworded(value: Any) -> Any:
    """The value with today's wording in every model inside it."""
    if type(value) is tuple:
        return tuple(map(reworded, value))
    if type(value) is dict:
        return {key: reworded(item) for key, item in value.items()}
    if not isinstance(value, Struct) or getattr(value, "never_reworded", False):
        return value
    fields = {name: getattr(value, name) for name in value.__struct_fields__}
    changed = {
        name: new for name, old in fields.items() if (new := reworded(old)) != old
    }
    if key := getattr(value, "wording_key", None):
        topic, entry = key
        for name, new in wording(topic).get(entry, {}).items():
            changed[name] = convert(new, type(fields[name]))
    return replace(value, **changed) if changed else value
