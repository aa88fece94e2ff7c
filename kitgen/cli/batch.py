"""`kitgen batch`: the kits of a convention, with one order for the copy shop."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen import api
from kitgen.cli.declared import RULES, given, out_option, seed_option, with_options
from kitgen.cli.event_common import owned_option, show_order
from kitgen.errors import OptionError
from kitgen.event.limits import TABLES
from kitgen.event.option_tables import ORDER_OPTIONS
from kitgen.kit.code import decode
from kitgen.kit.seed import fresh_seed
from kitgen.saving import save_folder

if TYPE_CHECKING:
    from kitgen.event.paperwork.batch import Convention
    from kitgen.event.paperwork.plan import Booking


def _from_code(code: str, tables: str, values: dict[str, Any]) -> "Convention":
    """Deal the code's kit to table 1, and kits that follow from it to the others."""
    from kitgen.event.paperwork.batch import Convention
    from kitgen.event.paperwork.plan import Booking

    if values["seed"] is not None:
        raise OptionError(
            "A kit code is already rolled, so it takes no --seed.", "seed"
        )
    kit = api.load(code, **given(values, RULES.values()))
    numbers = range(1, TABLES.checked(tables) + 1)
    booking = Booking("", kit.declaration, numbers, kit.rules)
    options = given(values, ORDER_OPTIONS)
    return Convention([booking], decode(kit.code).key, values["same_kit"], options)


def _seeded(
    bookings: list["Booking"], title: str, values: dict[str, Any]
) -> "Convention":
    """Deal from the given seed, or else from a fresh one, which is then shown."""
    from kitgen.event.paperwork.batch import Convention

    options = {"title": title, **given(values, ORDER_OPTIONS)}
    # Sealed kits with no seed each get a key of their own, which nobody can guess.
    if values["seed"] is not None or values["sealed"]:
        return Convention(bookings, values["seed"], values["same_kit"], options)
    seed = fresh_seed()
    convention = Convention(bookings, seed, values["same_kit"], options)
    # Only now, so that a refused option prints no seed.
    click.echo(f"Seed: {seed}")
    return convention


def _convention(what: str, tables: str | None, values: dict[str, Any]) -> "Convention":
    """Deal the kits of a plan's file, a kit code or a scenario."""
    from kitgen.event.paperwork.plan import booking, read_plan

    rules = given(values, RULES.values())
    is_file_name = "." in what
    if is_file_name and tables:
        raise OptionError("A plan counts its own tables. Leave out --tables.", "tables")
    if is_file_name:
        title, bookings = read_plan(Path(what), rules)
        return _seeded(bookings, title, values)
    if not tables:
        raise OptionError("Say how many will play, with --tables N.", "tables")
    if api.recipe_of(what):
        return _from_code(what, tables, values)
    return _seeded([booking(what, tables, rules)], "", values)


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
@with_options((*ORDER_OPTIONS, *RULES.values()))
def command(what: str, tables: str | None, out: Path, **values: Any) -> None:
    """Make kits for many tables, with a print order.

    WHAT is a scenario or a kit code, which needs --tables, or a convention's plan in a
    .toml file.
    """
    from kitgen.event.paperwork.order import boxes_owned

    owned = boxes_owned(values["owned"])
    convention = _convention(what, tables, values)
    kits = len(convention.deals)
    workers = values["workers"] or os.cpu_count() or 1
    with click.progressbar(
        length=kits, label="Making kits", show_pos=True, file=sys.stderr
    ) as bar:
        shop = convention.make(owned, workers, lambda: bar.update(1))
    folder = save_folder(out / convention.name, shop.files.items())
    counts = {"tables": f"{convention.tables:,}", "kits": f"{kits:,}"}
    show_order(convention.title, folder, shop, **counts)
