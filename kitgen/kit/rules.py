"""Checks and describes the rules options that a user gave."""

import os
from collections.abc import Iterable, Mapping
from hashlib import blake2b

import msgspec

from kitgen.errors import OptionError, quoted
from kitgen.kit.code import DIGEST_BITS
from kitgen.options import File, Number, Option
from kitgen.reading import UserFile, parse_toml, read_user_file
from kitgen.scenarios.declaration import EDITION, Rules, Scenario


def _refuse_unknown_options(scenario: Scenario, names: Iterable[str]) -> None:
    options = (*scenario.rules, EDITION)
    unknown = set(names).difference(option.name for option in options)
    if unknown:
        name = min(unknown)
        flags = ", ".join(option.flag for option in options)
        raise OptionError(
            f"{scenario.title} has no rules option {quoted(name)}. It has {flags}.",
            name,
        )


def _checked_value(option: Option, value: object) -> int:
    checked = option.checked(option.default if value is None else value)
    # A flag stays a bool, so that kit.json holds it as true or false.
    return checked if isinstance(checked, bool) else int(checked)


def _checked_file(option: File, value: object) -> UserFile:
    if isinstance(value, UserFile):
        return value
    if isinstance(value, str | os.PathLike):
        return read_user_file(value)
    raise option.refusal(value, "the path of a file")


def _checked_edition(scenario: Scenario, wanted: object) -> int:
    newest = scenario.newest_edition
    if wanted is None:
        return newest
    edition = EDITION.checked(wanted)
    if edition > newest:
        raise OptionError(
            f"{scenario.title} has no edition {edition}. Its newest is {newest}.",
            EDITION.name,
        )
    return edition


def check_rules(scenario: Scenario, given: Mapping[str, object]) -> Rules:
    """Check the rules options that were given, and fill in defaults for the rest.

    A file option takes a path or a UserFile.
    """
    _refuse_unknown_options(scenario, given)
    values = {}
    files = {}
    for option in scenario.rules:
        value = given.get(option.name)
        if not isinstance(option, File):
            values[option.name] = _checked_value(option, value)
        elif value is not None:
            files[option.name] = _checked_file(option, value)
    return Rules(values, files, _checked_edition(scenario, given.get(EDITION.name)))


def changed_values(scenario: Scenario, rules: Rules) -> dict[str, int]:
    """Pick out the rules options that are not at their defaults."""
    defaults = {option.name: option.default for option in scenario.rules}
    return {
        name: value for name, value in rules.values.items() if value != defaults[name]
    }


def describe_rules(scenario: Scenario, rules: Rules) -> list[str]:
    """Put in words each way that the rules differ from the standard game."""
    changed = changed_values(scenario, rules)
    notes = []
    if rules.edition < scenario.newest_edition:
        notes.append(f"edition {rules.edition}")
    for option in scenario.rules:
        if option.name in rules.files:
            notes.append(f"your own {option.label.lower()}")
        elif option.name not in changed:
            continue
        elif isinstance(option, Number):
            notes.append(f"{option.label} {changed[option.name]}")
        else:
            setting = "on" if changed[option.name] else "off"
            notes.append(f"{option.label} {setting}")
    return notes


def files_digest(files: Mapping[str, UserFile]) -> int | None:
    """Hash what the files say, but not their names, comments, encoding or layout."""
    if not files:
        return None
    from kitgen.designs.garage_file import digestible

    said = {
        name: digestible(file) if name == "garage" else parse_toml(file)
        for name, file in files.items()
    }
    content = msgspec.json.encode(said, order="sorted")
    return int.from_bytes(
        blake2b(content, digest_size=DIGEST_BITS // 8, person=b"kitgen files").digest()
    )
