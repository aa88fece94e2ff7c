"""`kitgen serve`: the web page, on this machine, until Ctrl-C."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from waitress.server import BaseWSGIServer

no_browser_option = click.option(
    "--no-browser", is_flag=True, help="Print the address, but do not open it."
)


def port_option(default: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Make the decorator that gives a command `--port`."""
    return click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=default,
        show_default=True,
        help="Where to listen; 0 takes any free port.",
    )


def run_server(
    server: "BaseWSGIServer", name: str, address: str, no_browser: bool
) -> None:
    """Say where a server is, open it in the browser, and run it until Ctrl-C."""
    import webbrowser

    click.echo(f"{name} is at {address}")
    click.echo("Keep this window open while you use it. Ctrl-C stops it.", err=True)
    if not no_browser:
        # With some browsers, `open` returns only when the browser closes.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.run()


@click.command("serve")
@port_option(8035)
@no_browser_option
def command(port: int, no_browser: bool) -> None:
    """Choose, preview and download packs in your browser."""
    from kitgen.web.app import create_app
    from kitgen.web.server import listen

    server, address = listen(create_app(), port)
    run_server(server, "kitgen", address, no_browser)
