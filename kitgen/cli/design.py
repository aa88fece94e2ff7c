"""`kitgen design`: check players' own vehicles, and print their records."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitgen.cli.declared import given, warn, with_options
from kitgen.errors import OptionError
from kitgen.options import Number
from kitgen.printing.options import PRINT_OPTIONS, PrintOptions, print_options
from kitgen.reading import read_user_file

if TYPE_CHECKING:
    from kitgen.designs.verdicts import Verdict

BUDGET = Number(
    "budget", "Budget", "The most dollars a vehicle may cost.", high=100_000_000
)
_PRINT_OPTION_NAMES = ("paper", "ink", "backs", "back_offset", "scale")
_PRINT_OPTIONS = [each for each in PRINT_OPTIONS if each.name in _PRINT_OPTION_NAMES]
_FIGURES = ("name", "cost", "weight", "acceleration", "top_speed", "handling")


def _dollars(budget: str | None) -> int | None:
    """Read a budget, which may be typed as "$25,000"."""
    if budget is None:
        return None
    return int(BUDGET.checked(re.sub(r"^\$|,(?=\d{3}\b)", "", budget)))


def _as_json(verdict: "Verdict") -> dict[str, Any]:
    entry = {name: getattr(verdict.vehicle, name) for name in _FIGURES}
    entry["unchecked"] = verdict.vehicle.unchecked
    entry["problems"] = verdict.problems
    entry["notes"] = verdict.notes
    entry["read_as"] = verdict.reading
    return entry


def _echo(lines: list[str], err: bool = False) -> None:
    """Print lines, in which a name from a stranger's file cannot drive the terminal."""
    for line in lines:
        shown = "".join(char if char.isprintable() else "?" for char in line)
        click.echo(shown, err=err)


def _echo_paragraph(verdict: "Verdict") -> None:
    """Print a design as a paragraph, and any problems apart from it."""
    from kitgen.designs.paragraphs.writer import as_paragraph

    _echo([*as_paragraph(verdict.vehicle).split("\n"), ""])
    if verdict.problems:
        _echo(verdict.report, err=True)


def _write_records(verdicts: list["Verdict"], out: Path, options: PrintOptions) -> None:
    from kitgen.components.records import design_pages
    from kitgen.pack import loose_document, missing_warnings
    from kitgen.saving import save_folder

    pages = design_pages(verdicts, options.scale)
    pdf = loose_document("Vehicle designs", pages, options)
    folder = save_folder(out / "designs", {"records.pdf": pdf.content})
    warn(missing_warnings(pdf.missing))
    click.echo(f"Record sheets and counters: {folder / 'records.pdf'}", err=True)


@click.command("design")
@click.argument("file")
@click.option("--budget", metavar="N", help=BUDGET.help)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option(
    "--paragraph",
    is_flag=True,
    help="Print each design as a paragraph, to share or edit.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Write records and counters here.",
)
@with_options(_PRINT_OPTIONS)
def command(
    file: str,
    budget: str | None,
    as_json: bool,
    paragraph: bool,
    out: Path | None,
    **values: Any,
) -> None:
    """Check your own vehicles, and print their records.

    FILE holds paragraphs or TOML. The report shows each design as it was read, and
    every rule that it breaks. The exit status is 1 if there is any.
    """
    from kitgen.designs.garage_file import refuse
    from kitgen.designs.verdicts import inspect_file

    chosen = given(values, _PRINT_OPTIONS)
    if chosen and out is None:
        raise OptionError(
            "Print options need --out DIR, which writes the record sheets and "
            "counters.",
            "out",
        )
    if as_json and paragraph:
        raise OptionError("Give --json or --paragraph, not both.", "paragraph")
    options = print_options(chosen)
    verdicts, mistakes = inspect_file(read_user_file(file), _dollars(budget))
    if as_json and verdicts:
        click.echo(json.dumps([_as_json(verdict) for verdict in verdicts], indent=2))
    for verdict in verdicts:
        if paragraph:
            _echo_paragraph(verdict)
        elif not as_json:
            _echo(verdict.report)
    refuse(mistakes)
    if out is not None:
        _write_records(verdicts, out, options)
    if any(verdict.problems for verdict in verdicts):
        raise click.exceptions.Exit(1)
