"""`kitgen verify`: check a kit code, a kit.json or an event's reveal.json."""

from typing import Any

import click

from kitgen import api
from kitgen.cli.declared import RULES, given, with_options
from kitgen.designs.garage import HeldGarage
from kitgen.designs.notices import rereading_notes
from kitgen.edition import Edition
from kitgen.errors import OptionError
from kitgen.event.limits import MAX_RECORD_BYTES
from kitgen.kit.kit import Kit
from kitgen.kit.kit_file import read_json, stored_kit
from kitgen.kit.rules import describe_rules
from kitgen.options import File

FILE_OPTIONS = [option for option in RULES.values() if isinstance(option, File)]


def _report(kit: Kit, verdict: str) -> None:
    options = "; ".join(describe_rules(kit.declaration, kit.rules))
    click.echo(f"{kit.declaration.title}: {verdict}")
    click.echo(f"  Options:     {options or 'standard'}")
    click.echo(f"  Kit code:    {kit.code}")
    click.echo(f"  Check words: {' '.join(kit.check)}")
    edition = Edition(kit.scenario, kit.edition)
    for note in rereading_notes(kit.rules.files.get("garage"), edition):
        click.echo(f"  Note:        {note}")


@click.command("verify")
@click.argument("what")
@click.option(
    "--commitment", metavar="HASH", help="The hash that an event published before play."
)
@with_options(FILE_OPTIONS)
def command(what: str, commitment: str | None, **values: Any) -> None:
    """Check a kit code, a kit.json or an event's reveal.json."""
    files = given(values, FILE_OPTIONS)
    document = None  # A kit code has none.
    if not api.recipe_of(what):
        document = read_json(what, MAX_RECORD_BYTES)
    if document and "commitment" in document:
        from kitgen.event.deal.reveal import verify_reveal

        click.echo(verify_reveal(document, what, commitment))
    elif commitment is not None:
        raise OptionError(
            f"--commitment goes with an event's reveal.json, which {what} is not."
        )
    elif document is None or files:
        # A kit.json given with files comes here too, for `load` to refuse.
        _report(api.load(what, **files), "a valid code")
    else:
        kit = stored_kit(document, what)
        if isinstance(kit.rules.files.get("garage"), HeldGarage):
            _report(kit, "what its code rolls, but for the garage's own vehicles")
        else:
            _report(kit, "exactly what its code rolls")
