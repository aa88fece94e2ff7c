"""Click options made from our declared ones, and what else the commands share."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from kitgen import api
from kitgen.errors import OptionError
from kitgen.options import Flag, FreeText, Number, Option
from kitgen.printing.options import brought_file
from kitgen.reading import UserFile
from kitgen.scenarios import scenarios
from kitgen.scenarios.declaration import EDITION

Command = TypeVar("Command", bound=Callable[..., Any])

RULES = {
    option.name: option
    for scenario in scenarios().values()
    for option in (EDITION, *scenario.rules)
}
"""The rules options of all scenarios together, by name."""

_UNDECODED_BYTES = re.compile("[\udc80-\udcff]+")


def as_typed(argument: str) -> str:
    """Decode the accented letters that an ASCII locale leaves as raw bytes.

    Do not use it on a path, which needs those bytes as they are.
    """
    return _UNDECODED_BYTES.sub(
        lambda found: os.fsencode(found[0]).decode(errors="replace"), argument
    )


def seed_option(help_text: str) -> Callable[[Command], Command]:
    """Make the decorator that gives a command `--seed`."""
    return click.option("--seed", type=as_typed, metavar="TEXT", help=help_text)


def as_folder(typed: str) -> Path:
    """Read a typed path, in which ~ stands for the home folder."""
    # os.path, unlike pathlib, does not raise for an unknown user.
    return Path(os.path.expanduser(typed))  # noqa: PTH111


out_option = click.option(
    "--out",
    type=as_folder,
    default="output",
    metavar="DIR",
    help="Where to write. [default: output]",
)
bring_option = click.option(
    "--bring",
    multiple=True,
    metavar="FILE",
    help="A player's own car. Once for each seat, in order; "
    "- leaves a seat its dealt cars.",
)


def brought_files(paths: Iterable[str]) -> list[UserFile | None]:
    """Read the file of each `--bring`, with None for a seat that was given a dash."""
    return [None if path == "-" else brought_file(path) for path in paths]


def is_rolled(what: str, seed: str | None) -> bool:
    """Tell whether `what` is a kit already rolled: a kit code or a kit.json.

    If it is, a seed is refused.
    """
    if not api.is_file(what) and not api.recipe_of(what):
        return False
    if seed is not None:
        raise OptionError(
            "A kit code or kit.json is already rolled, so it takes no --seed.", "seed"
        )
    return True


def _help(option: Option) -> str:
    """Add to an option's help its scenarios, its range and its default."""
    notes = []
    scenario_names = [
        name
        for name, scenario in scenarios().items()
        if any(own.name == option.name for own in (*scenario.rules, *scenario.extras))
    ]
    if 0 < len(scenario_names) < len(scenarios()):
        notes.append(f"{', '.join(scenario_names)} only")
    if isinstance(option, Number):
        notes.append(f"{option.low} to {option.high}")
    if option.default is True:
        notes.append("default: on")
    elif option.default:
        notes.append(f"default: {option.default}")
    if not notes:
        return option.help
    return f"{option.help} [{'; '.join(notes)}]"


def _click_option(option: Option) -> Callable[[Command], Command]:
    if isinstance(option, Flag):
        switch = option.flag
        if option.default:
            switch += f"/--no-{option.flag.removeprefix('--')}"
        return click.option(
            switch, option.name, is_flag=True, default=None, help=_help(option)
        )
    return click.option(
        option.flag,
        option.name,
        type=as_typed if isinstance(option, FreeText) else None,
        metavar=option.placeholder,
        help=_help(option),
    )


def with_options(options: Iterable[Option]) -> Callable[[Command], Command]:
    """Make the decorator that adds these options to a command.

    Each value arrives as it was typed, or as None, and the library checks it.
    """
    declared = list(options)

    def decorate(command: Command) -> Command:
        for option in reversed(declared):
            command = _click_option(option)(command)
        return command

    return decorate


def given(values: Mapping[str, object], options: Iterable[Option]) -> dict[str, Any]:
    """Collect these options' values by name, skipping any that the user left out."""
    return {
        option.name: values[option.name]
        for option in options
        if values.get(option.name) is not None
    }


def warn(warnings: Iterable[str]) -> None:
    """Print notes for the user on standard error."""
    for warning in warnings:
        click.echo(f"Note: {warning}", err=True)
