"""Reads options from a table of an organizer's TOML file: event.toml, or a convention's plan."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from kitgen.errors import InputError, OptionError, nearest, quoted
from kitgen.options import File, Option
from kitgen.scenarios import find_scenario
from kitgen.scenarios.declaration import EDITION, Scenario


@contextmanager
def reported_at(place: str) -> Iterator[None]:
    """Report a wrong option with its place in the file, and spelled as the file spells it."""
    try:
        yield
    except OptionError as error:
        message = str(error).replace(
            "--" + error.option.replace("_", "-"), error.option or "--"
        )
        raise InputError(f"{place}: {message}") from error


def refuse_unknown(
    table: Mapping[str, object], options: Sequence[Option], *others: str
) -> None:
    known = [*(option.name for option in options), *others]
    if unknown := table.keys() - set(known):
        name = min(unknown)
        raise OptionError(
            f"there is no setting {quoted(name)}. Did you mean {nearest(name, known)}?"
        )


def read_game(
    table: Mapping[str, object], folder: Path, *others: Option
) -> tuple[Scenario, dict[str, object]]:
    """The table's scenario, and the rules options that it gives. Paths start from `folder`."""
    if "scenario" not in table:
        raise OptionError('it needs a line such as scenario = "rush-hour".')
    scenario = find_scenario(str(table["scenario"]))
    refuse_unknown(table, (EDITION, *scenario.rules, *others), "scenario")
    return scenario, {
        option.name: folder / str(value) if isinstance(option, File) else value
        for option in (EDITION, *scenario.rules)
        if (value := table.get(option.name, "")) != ""
    }
