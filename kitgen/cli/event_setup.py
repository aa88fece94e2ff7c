"""The steps of `kitgen event` before play: new, commit and print."""

import re
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from kitgen.cli.declared import RULES, Command, as_typed, given, warn, with_options
from kitgen.cli.event_common import (
    folder_argument,
    owned_option,
    show,
    show_notes,
    show_order,
    text_option,
)
from kitgen.errors import OptionError
from kitgen.event.deal import committing
from kitgen.event.deal.key import KEY_FILE
from kitgen.event.deal.settings import (
    BEACON,
    CUT,
    PRINTING,
    RANKING,
    SETTINGS_FILE,
    TITLE,
    two_seat_scenarios,
)
from kitgen.event.deal.settings_text import settings_text
from kitgen.event.deal.terms import FINAL, RESERVE
from kitgen.event.folder import create, opened
from kitgen.event.play.entries import unprintable_notes
from kitgen.event.signups.roster import Roster, read_roster
from kitgen.event.signups.spreadsheet import sheet_file
from kitgen.options import File, Flag
from kitgen.reading import read_user_file
from kitgen.scenarios import find_scenario, scenarios
from kitgen.scenarios.declaration import EDITION, Scenario

_SETTINGS = (TITLE, BEACON, RANKING, CUT, *PRINTING)
_ON_IN_EVENTS = {flag for each in scenarios().values() for flag in each.event_flags}
_EVENT_RULE_OPTIONS = [
    replace(rule, default=True) if name in _ON_IN_EVENTS else rule
    for name, rule in RULES.items()
]


def _first_files(
    folder: Path, played: list[Scenario], values: dict[str, Any]
) -> dict[str, str]:
    """Return the text of event.toml and of each data file that it names, by name."""
    chosen = given(values, _SETTINGS)
    chosen.setdefault(TITLE.name, as_typed(folder.resolve().name)[: TITLE.longest])
    files = {}
    for name, value in given(values, _EVENT_RULE_OPTIONS).items():
        option = RULES[name]
        if not any(option in (EDITION, *scenario.rules) for scenario in played):
            raise OptionError(
                f"None of these rounds takes {option.flag}. Leave it out.", name
            )
        if isinstance(option, File):
            chosen[name] = f"{name}.toml"
            files[f"{name}.toml"] = read_user_file(value).text
        else:
            chosen[name] = value
    return files | {SETTINGS_FILE: settings_text(played, chosen)}


def _show_roster(roster: Roster) -> None:
    click.echo(roster.how_read)
    show_notes(roster.notes + unprintable_notes(roster.players))
    names = [player.name[:40] for player in roster.players if not player.left_out]
    show(players=f"{len(names):,}, from {names[0]} to {names[-1]}" if names else 0)
    for player in roster.players:
        if player.left_out:
            show(left_out=f"{player}: {player.left_out}")


@click.command("new")
@folder_argument
@click.option(
    "--players",
    "sheet",
    required=True,
    type=Path,
    metavar="FILE",
    help="A CSV, XLSX or list.",
)
@text_option(
    "--rounds",
    default=",".join(scenario.name for scenario in two_seat_scenarios()),
    show_default=True,
    help="The scenario of each round, with commas between.",
)
@text_option(
    "--where",
    multiple=True,
    metavar="COLUMN=VALUE",
    help="Take only these rows of the sheet; may be repeated.",
)
@text_option(
    "--name-column",
    multiple=True,
    help="The heading or number of the column of names; may be repeated.",
)
@text_option("--encoding", default="", help="The sheet's encoding, such as cp1251.")
@with_options((*_SETTINGS, *_EVENT_RULE_OPTIONS))
def new(folder: Path, sheet: Path, rounds: str, **values: Any) -> None:
    """Start an event from a sign-up sheet."""
    played = [find_scenario(name) for name in re.split("[,;]", rounds) if name.strip()]
    files = _first_files(folder, played, values)
    roster = read_roster(
        sheet_file(sheet), values["name_column"], values["encoding"], values["where"]
    )
    create(folder, roster.players, files)
    _show_roster(roster)
    show(
        settings=folder / SETTINGS_FILE,
        secret_key=f"{folder / KEY_FILE} (keep a copy, and show nobody)",
    )
    if any(player.left_out for player in roster.players):
        click.echo(
            "`kitgen event players` with --restore ID enters somebody who was left out."
        )
    click.echo("Edit the settings, then run `kitgen event commit`.")


@click.command("commit")
@folder_argument
def commit(folder: Path) -> None:
    """Lock in the deal, and print the hash to publish."""
    with opened(folder) as event:
        committing.commit(event)
        if event.reports:
            event.save()
    if event.settings.terms.beacon:
        click.echo("Publish this commitment before the beacon's value is known:")
    else:
        warn(["With no beacon, this proves only that the deal was not changed later."])
        click.echo("Publish this commitment before play:")
    click.echo(event.ledger.commitment)


def _with_lasting_options(command: Command) -> Command:
    """Add the print options. A flag can be switched off, since the choices are kept."""
    for option in reversed(PRINTING):
        if isinstance(option, Flag):
            switch = f"{option.flag}/--no-{option.flag.removeprefix('--')}"
            command = click.option(switch, default=None, help=option.help)(command)
        else:
            command = with_options([option])(command)
    return command


@click.command("print")
@folder_argument
@text_option(
    "--beacon-value",
    help="The value that the beacon published. Correctable until a pairing.",
)
@owned_option
@click.option(
    "--reserve/--no-reserve",
    default=None,
    help="Also print the reserve kit, for every table.",
)
@click.option(
    "--final/--no-final",
    default=None,
    help="Also print the kits of the final, and of any knockout before it.",
)
@_with_lasting_options
def print_kits(
    folder: Path, beacon_value: str | None, owned: list[str], **values: Any
) -> None:
    """Make a sealed kit for each round, and the print order.

    What you choose here is kept for the next order, and for the lists and slips.
    """
    from kitgen.event.paperwork.event_order import choose, save_order
    from kitgen.event.paperwork.order import boxes_owned

    boxes = boxes_owned(owned) if owned else None
    with opened(folder) as event:
        choose(event, given(values, PRINTING), boxes, values[RESERVE], values[FINAL])
        if beacon_value is not None:
            committing.record_beacon(event, beacon_value)
        # A beacon's value is echoed among the notes, for the organizer to check.
        warnings = list(event.reports)
        order = save_order(event)
    warn(warnings)
    show_notes(event.notes)
    extra_kits = event.ledger.order.extra_kits
    kits = ["every round", *(f"the {name}" for name in extra_kits)]
    left_out = [name for name in (RESERVE, FINAL) if name not in extra_kits]
    kits += [f"no {name} (--{name})" for name in left_out]
    spare = event.settings.spare_tables
    tables = f"{event.ledger.tables_printed:,}, of which {spare} spare"
    show_order(event.settings.title, folder, order, kits=", ".join(kits), tables=tables)
