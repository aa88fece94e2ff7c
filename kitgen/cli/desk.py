"""`kitgen desk`: a tournament in the browser, on this machine, until Ctrl-C."""

from pathlib import Path

import click

from kitgen.cli.serve import no_browser_option, port_option, run_server
from kitgen.errors import InputError


@click.command("desk")
@click.argument(
    "folder", metavar="[EVENT]", required=False, type=click.Path(path_type=Path)
)
@port_option(8036)
@no_browser_option
def command(folder: Path | None, port: int, no_browser: bool) -> None:
    """Run a tournament in your browser.

    EVENT is its folder, which may be new. Without it, the desk reopens the last event
    in output/ that has not ended, or else starts one there.
    """
    from kitgen.desk.app import MAX_BODY_BYTES, create_app
    from kitgen.desk.state import Desk, event_in_progress
    from kitgen.web.server import listen

    if folder and folder.is_file():
        raise InputError(f"{folder} is a file. Give the event's folder, or nothing.")
    desk = Desk(folder or event_in_progress())
    if desk.has_event:
        click.echo(f"Opening the event in {desk.read().folder}.", err=True)
    server, root = listen(create_app(desk), port, MAX_BODY_BYTES)
    run_server(server, "The desk", f"{root}desk/{desk.key}/", no_browser)
