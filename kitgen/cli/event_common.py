"""The arguments and ways of reporting that `kitgen batch` and `kitgen event` share."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitgen.cli.declared import as_typed, warn
from kitgen.event.messages import Note

if TYPE_CHECKING:
    from kitgen.event.paperwork.shop_folder import ShopFolder

folder_argument = click.argument(
    "folder", metavar="DIR", type=click.Path(path_type=Path)
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
text_option = partial(click.option, type=as_typed, metavar="TEXT")
player_option = partial(text_option, metavar="PLAYER")
owned_option = click.option(
    "--boxes-owned",
    "owned",
    multiple=True,
    metavar="N",
    help="Of each box: 6, all, or such as gauntlet=2.",
)


def show(**facts: object) -> None:
    """Print each fact on a line of its own, after its name."""
    for name, value in facts.items():
        label = name.replace("_", " ").capitalize()
        click.echo(f"  {label + ':':13}{value}")


def show_notes(notes: Iterable[Note]) -> None:
    warn(dict.fromkeys(map(str, notes)))


def show_order(title: str, folder: Path, shop: "ShopFolder", **facts: object) -> None:
    warn(shop.warnings)
    click.echo(f"{title}: {folder}")
    show(**facts, **shop.summary, to_the_shop=folder / "print")
