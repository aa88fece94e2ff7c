"""The command line. Each command is a module here, loaded when it is asked for."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from kitgen import __version__
from kitgen.errors import KitgenError

COMMANDS = (
    "make",
    "playtest",
    "roll",
    "verify",
    "design",
    "calibrate",
    "batch",
    "event",
    "desk",
    "serve",
)


class _Commands(click.Group):
    """The group of all commands, which turns our errors into short messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A console that is not UTF-8 must not stop a command that did its work.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        # Shapes hold no cycles, so searching them for garbage only costs time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)  # This skips the last search, as Python exits.
        # On Windows, click would expand $, % and ? in a seed.
        kwargs["windows_expand_args"] = False
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KitgenError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` has had enough.
        except OSError as error:
            raise click.ClickException(f"The system refused: {error}.") from error


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="kitgen")
def main() -> None:
    """Turn a seed into a printable Car Wars game kit.

    Start with: kitgen make rush-hour
    """
