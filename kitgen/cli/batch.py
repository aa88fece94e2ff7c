"""`kitgen batch`: the kits of a convention, with one order for the copy shop."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen.cli.declared import (
    RULES,
    given,
    out_option,
    seed_option,
    warn,
    with_options,
)
from kitgen.errors import OptionError
from kitgen.event.limits import TABLES
from kitgen.kit.seed import fresh_seed
from kitgen.printing.options import PRINT_OPTIONS
from kitgen.saving import save_folder
from kitgen.scenarios import EXTRAS, scenarios

if TYPE_CHECKING:
    from kitgen.event.paperwork.shop_folder import ShopFolder

_NOT_OFFERED = {
    "format",
    "ppi",
    *(name for each in scenarios().values() for name in each.referee_extras),
}
PRINTING = [
    option
    for option in (*PRINT_OPTIONS, *EXTRAS.values())
    if option.name not in _NOT_OFFERED
]
owned_option = click.option(
    "--boxes-owned",
    "owned",
    multiple=True,
    metavar="N",
    help="Of each box: 6, all, or such as gauntlet=2.",
)


def show(**facts: object) -> None:
    for name, value in facts.items():
        click.echo(f"  {name.replace('_', ' ').capitalize() + ':':13}{value}")


def show_order(title: str, folder: Path, shop: "ShopFolder", **facts: object) -> None:
    warn(shop.warnings)
    click.echo(f"{title}: {folder}")
    show(**facts, **shop.summary, to_the_shop=folder / "print")


@click.command("batch")
@click.argument("what")
@click.option("--tables", metavar="N", help=f"{TABLES.help} [1 to {TABLES.high}]")
@seed_option("Any text. The same seed makes the same kits. [default: a fresh one]")
@click.option(
    "--same-kit",
    is_flag=True,
    help="One kit for all tables of a game, in place of one each.",
)
@owned_option
@click.option(
    "--workers",
    type=click.IntRange(1),
    metavar="N",
    help="Processes to use. [default: all cores]",
)
@out_option
@with_options((*PRINTING, *RULES.values()))
def command(
    what: str, tables: str | None, seed: str | None, out: Path, **values: Any
) -> None:
    """Make kits for many tables, with a print order.

    WHAT is a scenario, which needs --tables, or a convention's plan in a .toml file.
    """
    from kitgen.event.paperwork.batch import Convention
    from kitgen.event.paperwork.order import boxes_owned
    from kitgen.event.paperwork.plan import booking, read_plan

    rules, owned = given(values, RULES.values()), boxes_owned(values["owned"])
    if ("." in what) == bool(tables):
        raise OptionError(
            "Give either a scenario with --tables N, or a plan's file without it.",
            "tables",
        )
    title, bookings = (
        ("", [booking(what, tables, rules)]) if tables else read_plan(Path(what), rules)
    )
    drawn = fresh_seed() if seed is None and not values["sealed"] else None
    convention = Convention(
        bookings,
        drawn or seed,
        values["same_kit"],
        {"title": title, **given(values, PRINTING)},
    )
    if drawn:
        click.echo(f"Seed: {drawn}")
    kits = len(convention.deals)
    with click.progressbar(
        length=kits, label="Making kits", show_pos=True, file=sys.stderr
    ) as bar:
        shop = convention.make(
            owned, values["workers"] or os.cpu_count() or 1, lambda: bar.update(1)
        )
    folder = save_folder(out / convention.name, shop.files.items())
    show_order(
        convention.title,
        folder,
        shop,
        tables=f"{convention.tables:,}",
        kits=f"{kits:,}",
    )
