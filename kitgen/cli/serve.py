"""`kitgen serve`: the web page, on this machine, until Ctrl-C."""

import threading

import click


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8035,
    show_default=True,
    help="Where to listen; 0 takes any free port.",
)
@click.option(
    "--no-browser", is_flag=True, help="Print the address, but do not open it."
)
def command(port: int, no_browser: bool) -> None:
    """Choose, preview and download packs in your browser."""
    import webbrowser

    from kitgen.web.server import listen

    server, address = listen(port)
    click.echo(f"kitgen is at {address}")
    click.echo("Keep this window open while you use it. Ctrl-C stops it.", err=True)
    if not no_browser:
        # Some browsers are waited for until they close.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.run()
