"""The steps of `kitgen event` that concern its record: undo, log, reveal and remake."""

from pathlib import Path

import click

from kitgen import api
from kitgen.cli.declared import out_option, warn
from kitgen.cli.event_common import folder_argument, show_notes
from kitgen.event import undo as undoing
from kitgen.event.folder import REVEAL_FILE, opened, read_event
from kitgen.event.limits import MAX_RECORD_BYTES
from kitgen.event.play.recording import note_outdated_knockout
from kitgen.kit.kit_file import read_json


@click.command("undo")
@folder_argument
def undo(folder: Path) -> None:
    """Take back the last action. The log shows both."""
    with opened(folder) as event:
        undoing.undo(event)
    click.echo("\n".join(event.reports))
    note_outdated_knockout(event)
    show_notes(event.notes)


@click.command("log")
@folder_argument
def log(folder: Path) -> None:
    """List all that has been done, oldest first."""
    entries = read_event(folder).ledger.log
    for entry in entries:
        click.echo(f"{entry.time or '(no time recorded)':19}  {entry.text}")
    if not entries:
        click.echo("Nothing has been recorded yet.")


@click.command("reveal")
@folder_argument
@click.option("--end", is_flag=True, help="End the event, though play is not over.")
def reveal(folder: Path, end: bool) -> None:
    """End the event, and write reveal.json for anyone to check the deal."""
    from kitgen.event.deal.reveal import save_reveal

    with opened(folder) as event:
        save_reveal(event, end_early=end)
    click.echo(f"Publish {folder / REVEAL_FILE}. Anyone can then run:")
    click.echo(f"kitgen verify {REVEAL_FILE} --commitment {event.ledger.commitment}")


@click.command("remake")
@click.argument("file", metavar="REVEAL", type=Path)
@out_option
def remake(file: Path, out: Path) -> None:
    """Make an event's packs again from its reveal.json."""
    from kitgen.event.deal.reveal import checked_reveal

    _, kits = checked_reveal(read_json(file, MAX_RECORD_BYTES), file, None)
    for name, kit in kits.items():
        written = api.write(kit, out)
        warn(written.warnings)
        click.echo(f"{name.capitalize()}: {written.files[0]}")
