"""Reading a kit.json.

The file is checked against its own check words, and its code is then rolled again. That
fills in any field that is newer than the file, and keeps forged rolls off every page.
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
from kitgen.scenarios.declaration import Rules

MAX_KIT_BYTES = 10_000_000


class _Header(msgspec.Struct, frozen=True):
    """The keys that a kit.json has whatever its scenario."""

    format: int
    scenario: str
    code: str
    check: tuple[str, ...]
    rules: dict[str, bool | int]
    files: dict[str, UserFile]
    edition: int = 1


def _damaged(name: str, cause: object) -> InputError:
    """Word the error for a damaged file.

    Only the first sentence of the cause is kept, since its own remedy does not apply.
    """
    text = str(cause).replace("$.", "")[:300]
    sentence = text.partition(". ")[0].rstrip(".")
    return InputError(
        f"{name} is damaged, or is not a kit.json: {sentence}. "
        "Make it again from its kit code."
    )


def read_json(
    path: str | os.PathLike[str], limit: int = MAX_KIT_BYTES
) -> dict[str, Any]:
    """Read a file that holds one JSON object, in any encoding that an editor saves."""
    text = decode_text(read_bytes(path, limit), str(path))
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError) as error:
        cause = str(error)
        if "trailing characters" in cause:
            cause = "it holds more than one kit; keep one line"
        raise _damaged(str(path), cause) from error


def _refuse_unknown_keys(stored: object, known: object, name: str) -> None:
    """Refuse any key of the file that the same part of today's kit lacks."""
    if isinstance(known, msgspec.Struct):
        values = msgspec.structs.astuple(known)
        known = dict(zip(known.__struct_encode_fields__, values, strict=True))
    if isinstance(stored, dict) and isinstance(known, dict):
        for key, value in stored.items():
            if key not in known:
                cause = f"{quoted(key)} is not a key that this kitgen knows"
                raise _damaged(name, cause)
            _refuse_unknown_keys(value, known[key], name)
    elif isinstance(stored, list) and isinstance(known, tuple):
        for value, known_value in zip(stored, known, strict=False):
            _refuse_unknown_keys(value, known_value, name)


def _checked_header(
    document: dict[str, Any], name: str
) -> tuple[code.Recipe, Rules, tuple[str, ...]]:
    """Return a file's recipe, rules and check words, if they agree with all of it."""
    try:
        header = msgspec.convert(document, _Header, strict=False)
        recipe = code.decode(header.code)
        scenario = recipe.scenario
        given = {**header.rules, **header.files, "edition": header.edition}
        rules = check_rules(scenario, given)
        digest = files_digest(rules.files)
        check = check_words(Edition(scenario.name, recipe.edition), document)
    except (msgspec.ValidationError, KitgenError, RecursionError) as error:
        raise _damaged(name, error) from error
    changed = changed_values(scenario, rules)
    stated = code.Recipe(scenario, rules.edition, recipe.key, changed, digest)
    if (header.format, header.scenario, stated) != (FORMAT, scenario.name, recipe):
        cause = "its format, scenario, edition, rules or files do not match its code"
        raise _damaged(name, cause)
    if check != header.check:
        raise _damaged(name, "its rolls do not match its check words")
    return recipe, rules, check


def _has_paragraphs(rules: Rules) -> bool:
    """Tell whether a kit's garage is of paragraphs, whose reading may have changed."""
    if "garage" not in rules.files:
        return False
    from kitgen.designs.garage_file import is_toml

    return not is_toml(rules.files["garage"])


def stored_kit(document: dict[str, Any], name: str) -> Kit:
    """Return the kit of a parsed kit.json. `name` is for messages."""
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            f"{name} is in format {version}, from a newer kitgen. Upgrade to open it."
        )
    recipe, rules, check = _checked_header(document, name)
    if _has_paragraphs(rules):
        from kitgen.kit.held_designs import kit_with_paragraphs

        try:
            kit = kit_with_paragraphs(document, recipe, rules, check)
        except (msgspec.ValidationError, RecursionError) as error:
            raise _damaged(name, error) from error
    else:
        kit = roll_kit(recipe.scenario, recipe.key, rules)
    if kit.check != check:
        raise InputError(
            f"{name} is not the kit that its code rolls, whose check words are "
            f"'{' '.join(kit.check)}'. Make it again from its kit code."
        )
    _refuse_unknown_keys(document, kit.document(), name)
    return kit
