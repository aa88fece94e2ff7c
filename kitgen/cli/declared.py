"""Click options made from our declared ones, and what else the commands share."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from kitgen.options import Flag, FreeText, Number, Option
from kitgen.scenarios import scenarios
from kitgen.scenarios.declaration import EDITION

Command = TypeVar("Command", bound=Callable[..., Any])

RULES = {
    option.name: option
    for scenario in scenarios().values()
    for option in (EDITION, *scenario.rules)
}


def as_typed(argument: str) -> str:
    """Text with its accents decoded, which an ASCII locale leaves as bytes. Not for paths."""
    return re.sub(
        "[\udc80-\udcff]+",
        lambda found: os.fsencode(found[0]).decode(errors="replace"),
        argument,
    )


def seed_option(help_text: str) -> Callable[[Command], Command]:
    return click.option("--seed", type=as_typed, metavar="TEXT", help=help_text)


out_option = click.option(
    "--out",
    type=lambda typed: Path(os.path.expanduser(typed)),  # noqa: PTH111 (this one never raises)
    default="output",
    metavar="DIR",
    help="Where to write. [default: output]",
)


def _help(option: Option) -> str:
    users = [
        name
        for name, scenario in scenarios().items()
        if option in (*scenario.rules, *scenario.extras)
    ]
    notes = [f"{', '.join(users)} only"] if 0 < len(users) < len(scenarios()) else []
    if isinstance(option, Number):
        notes.append(f"{option.low} to {option.high}")
    if option.default:
        notes.append(f"default: {'on' if option.default is True else option.default}")
    return option.help + (f" [{'; '.join(notes)}]" if notes else "")


def _click_option(option: Option) -> Callable[[Command], Command]:
    if isinstance(option, Flag):
        switch = (
            f"{option.flag}/--no-{option.flag[2:]}" if option.default else option.flag
        )
        return click.option(
            switch, option.name, is_flag=True, default=None, help=_help(option)
        )
    typed = as_typed if isinstance(option, FreeText) else None
    return click.option(
        option.flag,
        option.name,
        type=typed,
        metavar=option.placeholder,
        help=_help(option),
    )


def with_options(options: Iterable[Option]) -> Callable[[Command], Command]:
    """Adds the options to a command. Each arrives as typed, or as None: the library checks it."""
    declared = list(options)

    def decorate(command: Command) -> Command:
        for option in reversed(declared):
            command = _click_option(option)(command)
        return command

    return decorate


def given(values: Mapping[str, object], options: Iterable[Option]) -> dict[str, Any]:
    """Those of `options` that the user gave."""
    return {
        option.name: values[option.name]
        for option in options
        if values.get(option.name) is not None
    }


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(f"Note: {warning}", err=True)
