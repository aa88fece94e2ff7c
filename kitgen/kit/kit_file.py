"""Reads a kit.json.

It is checked against its own check words, and its code is then rolled again. That fills in any field that
is newer than the file, and nothing that a forger wrote ever reaches a page.
"""

import os
from typing import Any

import msgspec

from kitgen.edition import Edition
from kitgen.errors import InputError, KitgenError, quoted
from kitgen.kit import code
from kitgen.kit.fingerprint import check_words
from kitgen.kit.kit import FORMAT, Kit, roll_kit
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
    edition: int = 1


def _damaged(name: str, cause: object) -> InputError:
    """Only the first sentence of the cause is kept, since its own remedy does not apply."""
    cause = str(cause).replace("$.", "")[:300].partition(". ")[0].rstrip(".")
    return InputError(
        f"{name} is damaged, or is not a kit.json: {cause}. Make it again from its kit code."
    )


def read_json(
    path: str | os.PathLike[str], limit: int = MAX_KIT_BYTES
) -> dict[str, Any]:
    text = decode_text(read_bytes(path, limit), str(path))
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError) as error:
        cause = (
            "it holds more than one kit; keep one line"
            if "trailing characters" in str(error)
            else error
        )
        raise _damaged(str(path), cause) from error


def _refuse_unknown_keys(stored: object, known: object, name: str) -> None:
    """`known` is the same part of the kit as rolled today."""
    if isinstance(known, msgspec.Struct):
        known = dict(
            zip(
                known.__struct_encode_fields__,
                msgspec.structs.astuple(known),
                strict=True,
            )
        )
    if isinstance(stored, dict) and isinstance(known, dict):
        for key, value in stored.items():
            if key not in known:
                raise _damaged(
                    name, f"{quoted(key)} is not a key that this kitgen knows"
                )
            _refuse_unknown_keys(value, known[key], name)
    elif isinstance(stored, list) and isinstance(known, tuple):
        for value, known_value in zip(stored, known, strict=False):
            _refuse_unknown_keys(value, known_value, name)


def stored_kit(document: dict[str, Any], name: str) -> Kit:
    """The kit of a parsed kit.json. `name` is for messages."""
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            f"{name} is in format {version}, from a newer kitgen. Upgrade to open it."
        )
    try:
        header = msgspec.convert(document, _Header, strict=False)
        recipe = code.decode(header.code)
        scenario = recipe.scenario
        rules = check_rules(
            scenario, {**header.rules, **header.files, "edition": header.edition}
        )
        changed, digest = changed_values(scenario, rules), files_digest(rules.files)
        check = check_words(Edition(scenario.name, recipe.edition), document)
    except (msgspec.ValidationError, KitgenError, RecursionError) as error:
        raise _damaged(name, error) from error
    stated = code.Recipe(scenario, rules.edition, recipe.key, changed, digest)
    if (header.format, header.scenario, stated) != (FORMAT, scenario.name, recipe):
        raise _damaged(
            name, "its format, scenario, edition, rules or files do not match its code"
        )
    if check != header.check:
        raise _damaged(name, "its rolls do not match its check words")
    kit = roll_kit(scenario, recipe.key, rules)
    if kit.check != check:
        raise InputError(
            f"{name} is not the kit that its code rolls, whose check words are '{' '.join(kit.check)}'. "
            "Make it again from its kit code."
        )
    _refuse_unknown_keys(document, kit.document(), name)
    return kit
