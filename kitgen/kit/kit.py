"""The Kit: everything that was rolled, with its code and check words."""

from collections.abc import Mapping
from typing import Any, Generic

import msgspec

from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.errors import OptionError
from kitgen.kit.code import KEY_BYTES, Recipe, encode
from kitgen.kit.fingerprint import check_words
from kitgen.kit.rules import changed_values, check_rules, files_digest
from kitgen.options import File, flag_of
from kitgen.reading import UserFile
from kitgen.scenarios.declaration import Model, Rules, Scenario

FORMAT = 1
"""The version of kit.json's layout."""


class Kit(msgspec.Struct, Generic[Model], frozen=True):
    """One rolled game, from which every page, file and simulated game is made."""

    declaration: Scenario[Model]
    code: str
    check: tuple[str, ...]
    """Five words that fingerprint what was rolled."""
    rules: Rules
    rolled: Model
    """The scenario's own frozen model, whose fields are those of kit.json."""

    def __repr__(self) -> str:
        return f"<Kit {self.scenario}: {' '.join(self.check)}>"

    @property
    def scenario(self) -> str:
        """The scenario's name, such as "rush-hour"."""
        return self.declaration.name

    @property
    def edition(self) -> int:
        return self.rules.edition

    def document(self) -> dict[str, Any]:
        """Gather the top level of kit.json."""
        return {
            "format": FORMAT,
            "scenario": self.scenario,
            "code": self.code,
            "check": self.check,
            "edition": self.edition,
            "rules": self.rules.values,
            "files": {
                option: UserFile(file.name, file.text)
                for option, file in self.rules.files.items()
            },
            **msgspec.structs.asdict(self.rolled),
        }

    def to_json(self, indent: int = 0) -> bytes:
        """Encode the content of kit.json, on one line unless it is indented."""
        content = msgspec.json.encode(self.document())
        if indent:
            content = msgspec.json.format(content, indent=indent)
        return content + b"\n"


def roll_kit(scenario: Scenario[Model], key: int, rules: Rules) -> Kit[Model]:
    """Roll a kit from its key, in the edition that the rules name."""
    changed = changed_values(scenario, rules)
    recipe = Recipe(scenario, rules.edition, key, changed, files_digest(rules.files))
    edition = Edition(scenario.name, rules.edition)
    dice = Dice(key.to_bytes(KEY_BYTES), f"{scenario.prefix}{edition.dice_number}")
    rolled = scenario.roller().roll(dice, rules, edition)
    return Kit(scenario, encode(recipe), check_words(edition, rolled), rules, rolled)


def roll_recipe(recipe: Recipe, files: Mapping[str, object]) -> Kit:
    """Roll the kit that a code names.

    `files` holds the user's own files by option name, if the kit was made with any.
    """
    scenario = recipe.scenario
    file_options = [each.name for each in scenario.rules if isinstance(each, File)]
    for name in sorted(files):
        if name not in file_options:
            raise OptionError(
                "A kit code already holds its rules options, "
                f"so {flag_of(name)} cannot change them.",
                name,
            )
    given = {**recipe.changed, **files, "edition": recipe.edition}
    rules = check_rules(scenario, given)
    if files_digest(rules.files) != recipe.digest:
        flags = " or ".join(map(flag_of, file_options))
        raise _wrong_files(recipe, flags)
    return roll_kit(scenario, recipe.key, rules)


def _wrong_files(recipe: Recipe, flags: str) -> OptionError:
    if recipe.digest is None:
        return OptionError(
            f"This kit code was made without files of your own. Leave out {flags}.",
            "seed",
        )
    return OptionError(
        "This kit code was made with its maker's own files. "
        f"Give the same ones with {flags}, or use its kit.json, which holds a copy.",
        "seed",
    )
