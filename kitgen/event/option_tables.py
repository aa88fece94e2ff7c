"""Reads options from a table of event.toml, or of a convention's plan."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from kitgen.errors import InputError, OptionError, nearest, quoted
from kitgen.options import File, Option, flag_of
from kitgen.printing.options import PRINT_OPTIONS
from kitgen.scenarios import EXTRAS, find_scenario, scenarios
from kitgen.scenarios.declaration import EDITION, Scenario

REFEREE_EXTRAS = {name for it in scenarios().values() for name in it.referee_extras}
ORDER_OPTIONS = [
    option
    for option in (*PRINT_OPTIONS, *EXTRAS.values())
    if option.name not in ("format", "ppi", *REFEREE_EXTRAS)
]
"""The print options that make sense in an order for the copy shop."""


@contextmanager
def reported_at(place: str) -> Iterator[None]:
    """Report a wrong option with its place in a file, spelled as the file has it."""
    try:
        yield
    except OptionError as error:
        message = str(error)
        if error.option:
            message = message.replace(flag_of(error.option), error.option)
        raise InputError(f"{place}: {message}") from error


def refuse_unknown(
    table: Mapping[str, object], options: Sequence[Option], *other_keys: str
) -> None:
    """Refuse a key that is neither an option's name nor one of the other keys."""
    known = [*(option.name for option in options), *other_keys]
    unknown = table.keys() - set(known)
    if unknown:
        name = min(unknown)
        raise OptionError(
            f"there is no setting {quoted(name)}. Did you mean {nearest(name, known)}?"
        )


def read_game(
    table: Mapping[str, object], folder: Path, *others: Option
) -> tuple[Scenario, dict[str, object]]:
    """Read a table's scenario and the rules options that it gives.

    Paths start from `folder`. The table may also give the options in `others`.
    """
    if "scenario" not in table:
        raise OptionError('it needs a line such as scenario = "rush-hour".')
    scenario = find_scenario(str(table["scenario"]))
    refuse_unknown(table, (EDITION, *scenario.rules, *others), "scenario")
    given: dict[str, object] = {}
    for option in (EDITION, *scenario.rules):
        value = table.get(option.name, "")
        if value == "":
            continue
        given[option.name] = folder / str(value) if isinstance(option, File) else value
    return scenario, given
