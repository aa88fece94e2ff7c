"""The page's form: what each field shows, its errors, and the kit that it asks for."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from msgspec import Struct
from msgspec.structs import replace

from kitgen.api import options_for
from kitgen.errors import KitgenError
from kitgen.kit.code import Recipe
from kitgen.kit.kit import Kit
from kitgen.options import Choice, File, FreeText, Option, Value
from kitgen.printing.options import PRINT_OPTIONS, PrintOptions
from kitgen.reading import UserFile
from kitgen.scenarios.declaration import EDITION, Scenario

NO_FIELD = ""
MAX_CAR_LENGTH = 3000

# These fields are disabled and ignored, unless another field has a certain value.
_APPLIES_WHEN = {
    "back_offset": ("backs", "duplex"),
    "ppi": ("format", "png"),
    "split": ("format", "pdf"),
}


def _without_phone(option: Option) -> Option:
    """The phone file has a download of its own, so it is not among the page's formats."""
    if isinstance(option, Choice):
        return replace(
            option, choices=tuple(name for name in option.choices if name != "phone")
        )
    return option


class Form(Struct):
    scenario: Scenario
    seed: str
    """A seed or a kit code."""
    recipe: Recipe | None = None
    """What `seed` holds, if it is a kit code."""
    values: dict[str, Value] = {}
    """By option name: checked, or as typed if it is wrong or does not apply."""
    errors: dict[str, str] = {}
    """By field name, or under NO_FIELD."""
    verdicts: dict[str, list[str]] = {}
    """The report on each pasted car that may be played, by field name."""
    kit: Kit | None = None
    """None if there are errors."""

    @property
    def rules(self) -> list[Option]:
        editions = tuple(
            str(number + 1) for number in range(self.scenario.newest_edition)
        )
        edition = Choice(
            EDITION.name, EDITION.label, EDITION.help, editions[-1], editions
        )
        return [
            *(option for option in self.scenario.rules if not isinstance(option, File)),
            edition,
        ]

    @property
    def files(self) -> list[Option]:
        return [option for option in self.scenario.rules if isinstance(option, File)]

    @property
    def printing(self) -> list[Option]:
        return [*map(_without_phone, PRINT_OPTIONS), *self.scenario.extras]

    @property
    def cars(self) -> list[Option]:
        """A field for each seat that may bring a car."""
        seats = enumerate(self.scenario.seats[: len(self.scenario.bring_pools)], 1)
        return [
            FreeText(f"car_{at}", f"{seat}’s car", "", longest=MAX_CAR_LENGTH)
            for at, seat in seats
        ]

    @property
    def fields(self) -> list[Option]:
        return [*self.rules, *self.printing, *self.cars]

    @property
    def code_rules(self) -> dict[str, Value]:
        """The value of every rule in the kit code, if there is one."""
        if self.recipe is None:
            return {}
        held = {**self.recipe.changed, EDITION.name: self.recipe.edition}
        return {
            option.name: option.checked(held.get(option.name, option.default))
            for option in self.rules
        }

    @property
    def brought(self) -> list[UserFile]:
        return [
            UserFile(option.label, str(self.values[option.name]))
            for option in self.cars
        ]

    def applies(self, option: Option) -> bool:
        other, needed = _APPLIES_WHEN.get(option.name, ("", None))
        return self.values.get(other) == needed

    def changed(
        self, options: Iterable[Option], usual: Mapping[str, Value] = {}
    ) -> dict[str, Value]:
        """The values of the options that apply and differ from `usual`, or else from their defaults."""
        return {
            option.name: self.values[option.name]
            for option in options
            if self.applies(option)
            and self.values[option.name] != usual.get(option.name, option.default)
        }

    def address(self) -> dict[str, str]:
        """The fewest fields that give this form again, even in a release with more editions."""
        fields = {"scenario": self.scenario.name, "seed": self.seed}
        # A code holds its rules. A seed does not, so its edition is always given.
        implied = self.code_rules or {EDITION.name: ""}
        for name, value in self.changed(self.fields, implied).items():
            fields[name] = (
                ("on" if value else "off") if isinstance(value, bool) else str(value)
            )
        return fields

    def query(self) -> str:
        return urlencode(self.address())

    def print_options(self, **overrides: object) -> PrintOptions:
        chosen = {**self.changed(self.printing), "bring": self.brought, **overrides}
        return options_for(self.scenario.name, **chosen)

    def worded(self, message: str) -> str:
        """The library's message, with the page's labels in place of the command line's flags."""
        labels = {option.flag: f"“{option.label}”" for option in self.fields} | {
            "--tables": "“Tables”"
        }
        # What the user typed is in single quotes, and stays as it is.
        return re.sub(
            r"(?<!\w)'.*'|--[a-z0-9-]+",
            lambda found: labels.get(found[0], found[0]),
            message,
        )

    def add_error(self, error: KitgenError) -> None:
        name = getattr(error, "option", NO_FIELD)
        field = name if name in ("scenario", "seed", *self.values) else NO_FIELD
        self.errors.setdefault(field, self.worded(str(error)))
