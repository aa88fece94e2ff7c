"""The steps of `kitgen event` before play: new, players, commit and print."""

import json
import re
from functools import partial
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from kitgen.cli.batch import owned_option, show, show_order
from kitgen.cli.declared import RULES, as_typed, given, warn, with_options
from kitgen.errors import OptionError
from kitgen.event.deal.settings import (
    BEACON,
    PRINTING,
    RANKING,
    SETTINGS_FILE,
    TITLE,
    settings_text,
)
from kitgen.event.deal.terms import FINAL, RESERVE
from kitgen.event.folder import KEY_FILE, create, opened, read_event
from kitgen.event.play import entries
from kitgen.event.play.recording import sheet_files
from kitgen.event.play.rounds import seating_notes
from kitgen.event.signups.roster import read_roster
from kitgen.options import File
from kitgen.reading import read_user_file
from kitgen.scenarios import find_scenario, scenarios
from kitgen.scenarios.declaration import EDITION

folder_argument = click.argument(
    "folder", metavar="DIR", type=click.Path(path_type=Path)
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
text_option = partial(click.option, type=as_typed, metavar="TEXT")
player_option = partial(text_option, metavar="PLAYER")
_SETTINGS = (TITLE, BEACON, RANKING, *PRINTING)
_ON_IN_EVENTS = {
    flag for scenario in scenarios().values() for flag in scenario.event_flags
}
_RULES = [
    replace(rule, default=True) if name in _ON_IN_EVENTS else rule
    for name, rule in RULES.items()
]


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
    default=",".join(scenarios()),
    show_default=True,
    help="A scenario for each.",
)
@text_option(
    "--name-column",
    "columns",
    multiple=True,
    help="Its heading or number; may be repeated.",
)
@text_option("--encoding", default="", help="The sheet's, if regional, such as cp1251.")
@with_options((*_SETTINGS, *_RULES))
def new(
    folder: Path,
    sheet: Path,
    rounds: str,
    columns: list[str],
    encoding: str,
    **values: Any,
) -> None:
    """Start an event from a sign-up sheet."""
    played = [find_scenario(name) for name in re.split("[,;]", rounds) if name.strip()]
    chosen = {
        TITLE.name: as_typed(folder.resolve().name)[: TITLE.longest],
        **given(values, _SETTINGS),
    }
    files = {}
    for name, value in given(values, _RULES).items():
        if not any(RULES[name] in (EDITION, *each.rules) for each in played):
            raise OptionError(
                f"None of these rounds takes {RULES[name].flag}. Leave it out.", name
            )
        chosen[name] = f"{name}.toml" if isinstance(RULES[name], File) else value
        if isinstance(RULES[name], File):
            files[chosen[name]] = read_user_file(value).text
    everyone, (how_read, *notes) = read_roster(sheet, columns, encoding)
    create(folder, everyone, {**files, SETTINGS_FILE: settings_text(played, chosen)})
    click.echo(how_read)
    warn(notes + entries.unprintable_notes(everyone))
    names = [player.name[:40] for player in everyone if not player.left_out]
    show(
        players=f"{len(names):,}{f', from {names[0]} to {names[-1]}' if names else ''}"
    )
    for player in (player for player in everyone if player.left_out):
        show(left_out=f"{player}: {player.left_out}")
    show(
        settings=folder / SETTINGS_FILE,
        secret_key=f"{folder / KEY_FILE} (keep a copy, and show nobody)",
    )
    if len(names) < len(everyone):
        click.echo(
            "`kitgen event players` with --restore ID enters somebody who was left out."
        )
    click.echo("Edit the settings, then run `kitgen event commit`.")


@click.command("players")
@folder_argument
@json_option
@player_option("--add", multiple=True, metavar="NAME", help="Enter a late player.")
@text_option("--badge", default="", help="The badge of the one player added.")
@player_option("--drop", multiple=True, help="Seat them no more; their results stay.")
@player_option(
    "--restore", multiple=True, help="Enter somebody who dropped or was left out."
)
@text_option(
    "--rename", multiple=True, nargs=2, metavar="PLAYER NAME", help="Change a name."
)
@click.option(
    "--penalty",
    multiple=True,
    type=(as_typed, int),
    metavar="PLAYER N",
    help="Take off N points.",
)
@text_option("--reason", default="", help="For the penalty, to keep in the log.")
def players(
    folder: Path, as_json: bool, badge: str, reason: str, **changes: Any
) -> None:
    """List or change the players. PLAYER is an id or a name."""
    if (badge and len(changes["add"]) != 1) or (reason and not changes["penalty"]):
        raise OptionError(
            "--badge goes with exactly one --add, and --reason with --penalty."
        )
    if not any(changes.values()):
        event = read_event(folder)
    else:
        with opened(folder) as event:
            playing = event.ledger.unfinished
            before = event.stage(playing) if playing and changes["rename"] else None
            for name in changes["add"]:
                entries.add(event, name, badge)
            for typed, name in changes["rename"]:
                entries.rename(event, typed, name)
            for typed in changes["drop"]:
                entries.set_dropped(event, typed, True)
            for typed in changes["restore"]:
                entries.set_dropped(event, typed, False)
            for typed, points in changes["penalty"]:
                entries.penalize(event, typed, points, reason)
            event.save(sheet_files(event, playing, before) if before else {})
        click.echo("\n".join(event.done), err=as_json)
    ledger = event.ledger
    warn(entries.unprintable_notes(ledger.players))
    if changes["add"] or changes["restore"] or changes["drop"]:
        warn(seating_notes(event))
    if as_json:
        rows = [
            {"id": each.id, "name": each.name, "badge": each.badge}
            for each in ledger.active
        ]
        click.echo(json.dumps(rows, indent=1))
    elif not event.done:
        for player in ledger.players:
            state = f"left out: {player.left_out}" if player.left_out else "dropped"
            click.echo(
                f"{player.label:>6}  {player.name}{f' ({state})' if player.dropped else ''}"
            )


@click.command("commit")
@folder_argument
def commit(folder: Path) -> None:
    """Fix the deal, and print the hash to publish."""
    with opened(folder) as event:
        event.commit()
    if not (beacon := event.settings.terms.beacon):
        warn(
            [
                "With no beacon, this can prove only that the deal was not changed afterwards."
            ]
        )
    deadline = "the beacon's value is known" if beacon else "play"
    click.echo(f"Publish this commitment before {deadline}:\n{event.ledger.commitment}")


@click.command("print")
@folder_argument
@text_option(
    "--beacon-value",
    "beacon",
    help="What it turned out to be. Correctable until the next pairing.",
)
@owned_option
@click.option(
    "--reserve", is_flag=True, help="Also print the reserve kit, for every table."
)
@click.option(
    "--final", is_flag=True, help="Also print the final's kit, for one table."
)
@with_options(PRINTING)
def print_kits(
    folder: Path, beacon: str | None, owned: list[str], **values: Any
) -> None:
    """Make a sealed kit for each round, and the print order."""
    from kitgen.event.paperwork.event_order import save_order
    from kitgen.event.paperwork.order import boxes_owned

    with opened(folder) as event:
        settings = replace(
            event.settings,
            printing={**event.settings.printing, **given(values, PRINTING)},
        )
        if beacon is not None:
            event.record_beacon(beacon)
        shop = save_order(
            event,
            settings,
            boxes_owned(owned),
            [name for name in (RESERVE, FINAL) if values[name]],
        )
    warn(event.done + event.notes)
    extras = [
        f"the {name}" if values[name] else f"no {name} (--{name})"
        for name in (RESERVE, FINAL)
    ]
    tables = f"{event.ledger.tables_printed:,}, of which {settings.spare_tables} spare"
    show_order(
        settings.title,
        folder,
        shop,
        kits=", ".join(["every round", *extras]),
        tables=tables,
    )
