"""`kitgen calibrate`: a sheet for checking a printer."""

from pathlib import Path
from typing import Any

import click

from kitgen.cli.declared import given, out_option, with_options
from kitgen.saving import save_folder
from kitgen.sheets.options import PRINT_OPTIONS, print_options

OPTIONS = [option for option in PRINT_OPTIONS if option.name in ("paper", "back_offset")]


@click.command("calibrate")
@with_options(OPTIONS)
@out_option
def command(out: Path, **values: Any) -> None:
    """Make a sheet that checks your printer's scale and back offset."""
    from kitgen.sheets.calibration import calibration_sheet
    from kitgen.sheets.frame import frame
    from kitgen.writers.pdf import write_pdf

    options = print_options({**given(values, OPTIONS), "backs": "duplex"})
    pages = [printed.page for printed in frame([calibration_sheet(options)], options, "Calibration", "", "")]
    name = "calibration.pdf"
    folder = save_folder(
        out / f"calibration-{options.paper}", {name: write_pdf(pages, "Calibration").content}
    )
    click.echo(f"Calibration sheet: {folder / name}")
    click.echo("  Print it two-sided at 100%, flipped on the long edge.")
