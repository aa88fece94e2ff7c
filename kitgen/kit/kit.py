"""The Kit: everything that was rolled, with its code and check words."""

from collections.abc import Mapping
from typing import Any

import msgspec

from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.errors import OptionError
from kitgen.kit import code
from kitgen.kit.fingerprint import check_words
from kitgen.kit.rules import changed_values, check_rules, files_digest
from kitgen.options import File
from kitgen.scenarios.declaration import Rules, Scenario

FORMAT = 1


class Kit(msgspec.Struct, frozen=True):
    scenario: str
    code: str
    check: tuple[str, ...]
    """Five words that fingerprint what was rolled."""
    rules: Rules
    rolled: Any
    """The scenario's own frozen model, whose fields are those of kit.json."""

    def __repr__(self) -> str:
        return f"<Kit {self.scenario}: {' '.join(self.check)}>"

    @property
    def edition(self) -> int:
        return self.rules.edition

    def document(self) -> dict[str, Any]:
        """The top level of kit.json."""
        header = {
            "format": FORMAT,
            "scenario": self.scenario,
            "code": self.code,
            "check": self.check,
        }
        rules = {
            "edition": self.edition,
            "rules": self.rules.values,
            "files": self.rules.files,
        }
        return header | rules | msgspec.structs.asdict(self.rolled)

    def to_json(self, indent: int = 0) -> bytes:
        """The content of kit.json; on one line unless indented."""
        line = msgspec.json.encode(self.document())
        return (msgspec.json.format(line, indent=indent) if indent else line) + b"\n"


def roll_kit(scenario: Scenario, key: int, rules: Rules) -> Kit:
    """Roll the edition that `rules` names."""
    changed, digest = changed_values(scenario, rules), files_digest(rules.files)
    kit_code = code.encode(code.Recipe(scenario, rules.edition, key, changed, digest))
    edition = Edition(scenario.name, rules.edition)
    rolled = scenario.roll(
        Dice(key.to_bytes(18), f"{scenario.prefix}{rules.edition}"), rules
    )
    return Kit(scenario.name, kit_code, check_words(edition, rolled), rules, rolled)


def roll_recipe(recipe: code.Recipe, files: Mapping[str, object]) -> Kit:
    """The kit that a code names. `files` are the user's own, by option name, if it was made with any."""
    file_options = {
        option.name: option.flag
        for option in recipe.scenario.rules
        if isinstance(option, File)
    }
    for name in sorted(files.keys() - file_options.keys()):
        flag = "--" + name.replace("_", "-")
        raise OptionError(
            f"A kit code already holds its rules options, so {flag} cannot change them.",
            name,
        )
    rules = check_rules(
        recipe.scenario, {**recipe.changed, **files, "edition": recipe.edition}
    )
    if files_digest(rules.files) != recipe.digest:
        flags = " or ".join(file_options.values())
        if recipe.digest is None:
            raise OptionError(
                f"This kit code was made without files of your own. Leave out {flags}.",
                "seed",
            )
        advice = (
            f"Give the same ones with {flags}, or use its kit.json, which holds a copy."
        )
        raise OptionError(
            f"This kit code was made with its maker's own files. {advice}", "seed"
        )
    return roll_kit(recipe.scenario, recipe.key, rules)
