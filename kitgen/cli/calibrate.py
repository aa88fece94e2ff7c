"""`kitgen calibrate`: a sheet for checking a printer."""

from pathlib import Path
from typing import Any

import click

from kitgen.cli.declared import given, out_option, with_options
from kitgen.printing.options import PRINT_OPTIONS
from kitgen.saving import save_folder

OPTIONS = [
    option for option in PRINT_OPTIONS if option.name in ("paper", "back_offset")
]


@click.command("calibrate")
@with_options(OPTIONS)
@out_option
def command(out: Path, **values: Any) -> None:
    """Make a sheet that checks your printer's scale and back offset."""
    from kitgen.pack import calibration_pdf

    name = "calibration.pdf"
    content = calibration_pdf(**given(values, OPTIONS))
    folder = save_folder(out / "calibration", {name: content})
    click.echo(f"Calibration sheet: {folder / name}")
    click.echo("  Print it two-sided at 100%, flipped on the long edge.")
