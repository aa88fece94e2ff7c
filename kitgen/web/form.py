"""The page's form: what each field shows, its errors, and the kit that it asks for."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from msgspec import Struct
from msgspec.structs import replace

from kitgen.api import options_for
from kitgen.designs.verdicts import Verdict
from kitgen.errors import KitgenError
from kitgen.event import limits
from kitgen.kit.code import Recipe
from kitgen.kit.kit import Kit
from kitgen.options import Choice, File, Flag, FreeText, Option, Value
from kitgen.printing.options import PRINT_OPTIONS, PrintOptions
from kitgen.reading import UserFile
from kitgen.scenarios.declaration import EDITION, Scenario

NO_FIELD = ""
"""The key of an error that belongs to the whole form."""
MAX_CAR_LENGTH = 3000
MAX_TABLES = 50

TABLES = replace(limits.TABLES, help=f"Up to {MAX_TABLES}.", default=4, high=MAX_TABLES)
SAME_KIT = Flag(
    "same_kit",
    "Same kit at every table",
    "Otherwise each table gets its own.",
    default=False,
)
BATCH_OPTIONS = (TABLES, SAME_KIT)

# These fields are disabled and ignored, unless another field has a certain value.
_APPLIES_WHEN = {
    "back_offset": ("backs", "duplex"),
    "ppi": ("format", "png"),
    "split": ("format", "pdf"),
}
# A quotation of the user's text is matched whole, so that no flag in it is replaced.
_QUOTATION_OR_FLAG = re.compile(r"(?<!\w)'.*'|--[a-z0-9-]+")


def _without_phone(option: Option) -> Option:
    """Take the phone file out of a choice of formats, since it has its own button."""
    if not isinstance(option, Choice):
        return option
    others = tuple(name for name in option.choices if name != "phone")
    return replace(option, choices=others)


def _as_in_address(value: Value) -> str:
    if value is True:
        return "on"
    if value is False:
        return "off"
    return str(value)


class Form(Struct):
    """All that a request chose, with its mistakes or else its kit."""

    scenario: Scenario
    seed: str
    """A seed or a kit code."""
    recipe: Recipe | None = None
    """What `seed` holds, if it is a kit code."""
    values: dict[str, Value] = {}
    """Each option's checked value by its name. A wrong value is kept as typed."""
    errors: dict[str, str] = {}
    """Each message by the name of its field, or under NO_FIELD."""
    verdicts: dict[str, Verdict] = {}
    """The verdict on each pasted car that could be read, by the name of its field."""
    kit: Kit | None = None
    """None if there are errors."""

    @property
    def edition(self) -> Choice:
        """The field that offers each of the scenario's editions."""
        numbers = range(1, self.scenario.newest_edition + 1)
        choices = tuple(map(str, numbers))
        newest = choices[-1]
        return Choice(EDITION.name, EDITION.label, EDITION.help, newest, choices)

    @property
    def house_rules(self) -> list[Option]:
        """The scenario's own rules options that a field can hold."""
        return [option for option in self.scenario.rules if option not in self.files]

    @property
    def rules(self) -> list[Option]:
        """The fields that change the kit."""
        return [*self.house_rules, self.edition]

    @property
    def files(self) -> list[Option]:
        """The rules options that name a file, which the page does not take."""
        return [option for option in self.scenario.rules if isinstance(option, File)]

    @property
    def printing(self) -> list[Option]:
        """The fields that change only the pages."""
        return [*map(_without_phone, PRINT_OPTIONS), *self.scenario.extras]

    @property
    def cars(self) -> list[Option]:
        """The field of each seat that may bring a car."""
        seats = self.scenario.seats[: len(self.scenario.bring_pools)]
        return [
            FreeText(f"car_{number}", f"{seat}’s car", "", longest=MAX_CAR_LENGTH)
            for number, seat in enumerate(seats, 1)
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
        """The text of each seat's car field, which may be blank."""
        return [
            UserFile(option.label, str(self.values[option.name]))
            for option in self.cars
        ]

    @property
    def referee_extras(self) -> list[Option]:
        """The ticked extras that show every secret, and so stay out of an envelope."""
        ticked = self.changed(self.scenario.extras)
        return [
            option
            for option in self.scenario.extras
            if option.name in ticked and option.name in self.scenario.referee_extras
        ]

    def applies(self, option: Option) -> bool:
        """Tell whether the option has any effect, given the other fields."""
        if option.name not in _APPLIES_WHEN:
            return True
        other, needed = _APPLIES_WHEN[option.name]
        return self.values.get(other) == needed

    def changed(
        self, options: Iterable[Option], usual: Mapping[str, Value] = {}
    ) -> dict[str, Value]:
        """Give the values that apply and differ from `usual`, or from the default."""
        return {
            option.name: self.values[option.name]
            for option in options
            if self.applies(option)
            and self.values[option.name] != usual.get(option.name, option.default)
        }

    def address(self) -> dict[str, str]:
        """Give the fewest fields that make this form again, in any later release."""
        fields = {"scenario": self.scenario.name, "seed": self.seed}
        implied = self.code_rules
        if not implied:
            # A seed implies no edition, so even today's default is written out.
            implied = {EDITION.name: ""}
        for name, value in self.changed(self.fields, implied).items():
            fields[name] = _as_in_address(value)
        return fields

    def query(self) -> str:
        """Write the form's address as the query of a URL."""
        return urlencode(self.address())

    def playtest_query(self, *cars: str) -> str:
        """Write a query of the kit and these car fields, without the print options."""
        wanted = ("scenario", "seed", *(option.name for option in self.rules), *cars)
        fields = self.address()
        return urlencode({name: fields[name] for name in wanted if name in fields})

    def print_options(self, **overrides: object) -> PrintOptions:
        chosen = {**self.changed(self.printing), "bring": self.brought, **overrides}
        return options_for(self.scenario.name, **chosen)

    def worded(self, message: str) -> str:
        """Put the page's labels into a message, in place of the command's flags."""
        options = (*self.fields, *BATCH_OPTIONS)
        labels = {option.flag: f"“{option.label}”" for option in options}
        return _QUOTATION_OR_FLAG.sub(
            lambda found: labels.get(found[0], found[0]), message
        )

    def add_error(self, error: KitgenError) -> None:
        """Put the error beside the field that it names, or else above the pages."""
        field = getattr(error, "option", NO_FIELD)
        if field not in ("scenario", "seed", *self.values):
            field = NO_FIELD
        self.errors.setdefault(field, self.worded(str(error)))
