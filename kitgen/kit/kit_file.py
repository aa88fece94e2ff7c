"""A stored kit.json in, its Kit out. Nothing is rolled again, so it prints whatever `data/` has become."""

import os
from typing import Any

import msgspec

from kitgen.errors import InputError, OptionError
from kitgen.kit import code
from kitgen.kit.kit import FORMAT, Kit, check_words
from kitgen.kit.rules import changed_values, check_rules, files_digest
from kitgen.reading import UserFile, decode_text, read_bytes

MAX_KIT_BYTES = 10_000_000


class _Header(msgspec.Struct, frozen=True):
    format: int
    scenario: str
    code: str
    check: tuple[str, ...]
    rules: dict[str, bool | int]
    files: dict[str, UserFile]


def _damaged(name: str, cause: object) -> InputError:
    cause = str(cause).replace("$.", "")[:300].rstrip(".")
    return InputError(f"{name} is damaged, or is not a kit.json: {cause}. Make it again from its kit code.")


def read_json(path: str | os.PathLike[str]) -> dict[str, Any]:
    text = decode_text(read_bytes(path, MAX_KIT_BYTES), str(path))
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError) as error:
        several = "trailing characters" in str(error)
        raise _damaged(
            str(path), "it holds more than one kit; keep one line" if several else error
        ) from error


def stored_kit(document: dict[str, Any], name: str) -> Kit:
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise InputError(f"{name} is in format {version}, from a newer kitgen. Upgrade to open it.")
    try:
        header = msgspec.convert(document, _Header, strict=False)
        recipe = code.decode(header.code)
        scenario = recipe.scenario
        rules = check_rules(scenario, {**header.rules, **header.files})
        rolled = msgspec.convert(document, scenario.model, strict=False)
    except (msgspec.ValidationError, OptionError, RecursionError) as error:
        raise _damaged(name, error) from error
    stated = header.format, header.scenario, changed_values(scenario, rules), files_digest(rules.files)
    if stated != (FORMAT, scenario.name, recipe.changed, recipe.digest):
        raise _damaged(name, "its format, scenario, rules or files do not match its code")
    if check_words(rolled) != header.check:
        raise _damaged(name, "its rolls do not match its check words")
    return Kit(scenario.name, code.encode(recipe), header.check, rules, rolled)
