"""`kitgen event players`: lists the players, or changes who is playing."""

import json
from pathlib import Path
from typing import Any

import click

from kitgen.cli.declared import as_typed
from kitgen.cli.event_common import (
    folder_argument,
    json_option,
    player_option,
    show_notes,
    text_option,
)
from kitgen.errors import OptionError
from kitgen.event.folder import Event, opened, read_event
from kitgen.event.play import cars, entries
from kitgen.event.play.ledger import Participant
from kitgen.event.play.seating import seating_notes
from kitgen.reading import read_user_file


def _refuse_strays(changes: dict[str, Any], badge: str, reason: str, only: str) -> None:
    if badge and len(changes["add"]) != 1:
        raise OptionError("--badge goes with exactly one --add.")
    if reason and not changes["penalty"] and not changes["disqualify"]:
        raise OptionError("--reason goes with --penalty or --disqualify.")
    if only and not changes["bring"]:
        raise OptionError("--for goes with --bring.")


def _change_entries(event: Event, changes: dict[str, Any], badge: str) -> None:
    for name in changes["add"]:
        entries.add(event, name, badge)
    for typed, name in changes["rename"]:
        entries.rename(event, typed, name)
    for typed in changes["drop"]:
        entries.drop(event, typed)
    for typed in changes["restore"]:
        entries.restore(event, typed)
    for typed in changes["check_in"]:
        entries.check_in(event, typed)


def _punish(event: Event, changes: dict[str, Any], reason: str) -> None:
    for typed, points in changes["penalty"]:
        entries.penalize(event, typed, points, reason)
    for typed in changes["disqualify"]:
        entries.disqualify(event, typed, reason)


def _change_cars(event: Event, brought: list[tuple[str, str]], only: str) -> None:
    for typed, path in brought:
        if path == "-":
            cars.withdraw(event, typed, only)
        else:
            cars.register(event, typed, read_user_file(path), only)


def _line(player: Participant) -> str:
    remarks = []
    if player.disqualified:
        remarks.append("disqualified")
    elif player.left_out:
        remarks.append(f"left out: {player.left_out}")
    elif player.dropped:
        remarks.append("dropped")
    elif player.checked_in:
        remarks.append("checked in")
    if player.cars:
        remarks.append(f"own car for {', '.join(player.cars)}")
    line = f"{player.label:>6}  {player.name}"
    return f"{line} ({'; '.join(remarks)})" if remarks else line


@click.command("players")
@folder_argument
@json_option
@player_option("--add", multiple=True, metavar="NAME", help="Enter a late player.")
@text_option("--badge", default="", help="The badge of the one player added.")
@player_option(
    "--check-in",
    multiple=True,
    help="Mark them present. Once anyone is, round 1 seats only those.",
)
@player_option("--drop", multiple=True, help="Seat them no more; their results stay.")
@player_option("--restore", multiple=True, help="Bring back somebody who is out.")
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
@player_option("--disqualify", multiple=True, help="Drop them, and take their place.")
@text_option("--reason", default="", help="Why, for a penalty or a disqualification.")
@click.option(
    "--bring",
    multiple=True,
    type=(as_typed, str),
    metavar="PLAYER FILE",
    help="Inspect and register their own car; - withdraws it.",
)
@text_option(
    "--for",
    "only",
    default="",
    metavar="SCENARIO",
    help="Bring it to this one. [default: all that it is legal in]",
)
def players(
    folder: Path, as_json: bool, badge: str, reason: str, only: str, **changes: Any
) -> None:
    """List or change the players. PLAYER is an id or a name."""
    _refuse_strays(changes, badge, reason, only)
    if any(changes.values()):
        with opened(folder) as event, entries.changing_players(event):
            _change_entries(event, changes, badge)
            _punish(event, changes, reason)
            _change_cars(event, changes["bring"], only)
        click.echo("\n".join(event.reports), err=as_json)
    else:
        event = read_event(folder)
    show_notes(event.notes + entries.unprintable_notes(event.ledger.players))
    if any(changes[name] for name in ("add", "restore", "drop", "disqualify")):
        show_notes(seating_notes(event))
    if as_json:
        active = event.ledger.active
        rows = [{"id": it.id, "name": it.name, "badge": it.badge} for it in active]
        click.echo(json.dumps(rows, indent=1))
    elif not event.reports:
        click.echo("\n".join(map(_line, event.ledger.players)))
