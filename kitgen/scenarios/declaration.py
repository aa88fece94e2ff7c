"""What a scenario says about itself, once, for every front end to read."""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.edition import Edition, newest_edition
from kitgen.options import File, Number, Option
from kitgen.reading import UserFile

GARAGE = File(
    "garage", "Garage", "Your own vehicles, boats and parts, to replace or add to ours."
)
EDITION = Number(
    "edition",
    "Edition",
    "The edition that a seed rolls; the newest unless given.",
    low=1,
    high=9,
)
"""Every scenario takes it. It is not among `Scenario.rules`, since a code has a digit of its own for it."""


class Rules(Struct, frozen=True):
    """Every rules option of one scenario, and those of the user's own files that were given."""

    values: Mapping[str, int]
    files: Mapping[str, UserFile]
    edition: int


class Scenario(Struct, frozen=True):
    """A scenario's package holds this as `SCENARIO`, and modules that load only when needed:

    `roll` with `roll(dice, rules, edition)`, which gives its frozen model;
    `pages.game` with `cover(rolled, options)` and `parts(rolled, options)`;
    `pages.box` with `items(rules, options)`; and `pages.phone` with `screens(rolled, options)`.
    """

    package: str
    order: int
    name: str
    title: str
    summary: str
    prefix: str
    """The two letters that start its kit codes."""
    rules: tuple[Option, ...]
    """Flags, numbers and files that change the kit. A code stores their positions: only append."""
    extras: tuple[Option, ...]
    """Flags that add pages and change no roll."""
    parts: tuple[str, ...]
    hidden_parts: tuple[str, ...]
    seats: tuple[str, str]
    turn_cap: int
    margin: str
    """How the winner's margin is counted, for a result slip."""
    at_turn_cap: str
    """Who wins when the turn cap is reached, for a result slip."""
    draws: bool = True
    """Whether a game can end in a draw."""
    box_rules: tuple[str, ...] = ()
    """The rules options that change the box, which is otherwise the same for every kit."""
    bring_pools: tuple[str, ...] = ()
    """For each seat that may bring a car, in order, the garage pool whose budget it must keep to."""
    largest_margins: tuple[int | None, int | None] = (None, None)
    """For a winner in each seat. None stands for the turn cap."""
    earlier_margin: str = ""
    """How events that release 1.0 began count the margin, if not as `margin` says."""
    event_flags: tuple[str, ...] = ()
    """The rules options that a new event switches on."""
    referee_extras: tuple[str, ...] = ()
    """The extras that show every secret at a glance, and so never go into a table's envelope."""

    @property
    def newest_edition(self) -> int:
        return newest_edition(self.name)

    def roll(self, dice: Dice, rules: Rules) -> Any:
        return import_module(f"{self.package}.roll").roll(
            dice, rules, Edition(self.name, rules.edition)
        )

    def page_module(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.pages.{name}")
