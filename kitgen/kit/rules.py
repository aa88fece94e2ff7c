"""Checks and describes the rules options that a user gave."""

import os
from collections.abc import Mapping
from hashlib import blake2b

import msgspec

from kitgen.errors import OptionError, quoted
from kitgen.kit.code import DIGEST_BITS
from kitgen.options import File, Number
from kitgen.reading import UserFile, parse_toml, read_user_file
from kitgen.scenarios.declaration import EDITION, Rules, Scenario


def check_rules(scenario: Scenario, given: Mapping[str, object]) -> Rules:
    """The rules, with defaults for those not given. A file option takes a path or a UserFile."""
    declared = {option.name: option for option in scenario.rules}
    for name in sorted(given.keys() - declared.keys() - {EDITION.name}):
        flags = ", ".join(option.flag for option in (*scenario.rules, EDITION))
        raise OptionError(
            f"{scenario.title} has no rules option {quoted(name)}. It has {flags}.",
            name,
        )
    values, files = {}, {}
    for name, option in declared.items():
        value = given.get(name)
        if not isinstance(option, File):
            checked = option.checked(option.default if value is None else value)
            values[name] = checked if isinstance(checked, bool) else int(checked)
        elif isinstance(value, UserFile):
            files[name] = value
        elif isinstance(value, str | os.PathLike):
            files[name] = read_user_file(value)
        elif value is not None:
            raise OptionError(
                f"{option.flag} must be the path of a file, not {quoted(value)}.", name
            )
    newest, wanted = scenario.newest_edition, given.get(EDITION.name)
    edition = newest if wanted is None else EDITION.checked(wanted)
    if edition > newest:
        raise OptionError(
            f"{scenario.title} has no edition {edition}. Its newest is {newest}.",
            EDITION.name,
        )
    return Rules(values, files, edition)


def changed_values(scenario: Scenario, rules: Rules) -> dict[str, int]:
    defaults = {option.name: option.default for option in scenario.rules}
    return {
        name: value for name, value in rules.values.items() if value != defaults[name]
    }


def describe_rules(scenario: Scenario, rules: Rules) -> list[str]:
    """What differs from the standard game, in words."""
    changed = changed_values(scenario, rules)
    notes = (
        [f"edition {rules.edition}"] if rules.edition < scenario.newest_edition else []
    )
    for option in scenario.rules:
        if option.name in rules.files:
            notes.append(f"your own {option.label.lower()}")
        elif option.name in changed:
            value = changed[option.name]
            setting = value if isinstance(option, Number) else "on" if value else "off"
            notes.append(f"{option.label} {setting}")
    return notes


def files_digest(files: Mapping[str, UserFile]) -> int | None:
    """A hash of what the files say, so that their names, comments, encoding and layout do not matter."""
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
