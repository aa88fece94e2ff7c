"""`kitgen make`: write the pack for a scenario, a kit code or a kit.json."""

from pathlib import Path
from typing import Any

import click

from kitgen import api
from kitgen.cli.declared import (
    RULES,
    given,
    out_option,
    seed_option,
    warn,
    with_options,
)
from kitgen.errors import NoPagesError, OptionError
from kitgen.kit.kit import Kit
from kitgen.kit.seed import fresh_seed, refuse_seed_in_title
from kitgen.printing.options import PRINT_OPTIONS, brought_file
from kitgen.scenarios import EXTRAS, scenarios
from kitgen.scenarios.declaration import EDITION

Job = tuple[Kit, dict[str, Any]]
BRING_HELP = (
    "A player's own car. Once for each seat, in order; - leaves a seat its dealt cars."
)


def _all_jobs(
    seed: str | None, parts: tuple[str, ...], values: dict[str, Any]
) -> list[Job]:
    """Each scenario takes the options and parts that it has."""
    known = {part for scenario in scenarios().values() for part in scenario.parts}
    jobs = []
    for name, scenario in scenarios().items():
        # A name that no scenario knows is passed on, to be refused with a hint.
        own = [
            part
            for part in parts
            if part.lower() in scenario.parts or part.lower() not in known
        ]
        if own or not parts:
            options = given(values, (*PRINT_OPTIONS, *scenario.extras)) | {"parts": own}
            jobs.append(
                (
                    api.roll(name, seed, **given(values, (EDITION, *scenario.rules))),
                    options,
                )
            )
    return jobs


def _report(kit: Kit, written: api.Written, sealed: bool) -> None:
    warn(written.warnings)
    place = (
        written.files[0]
        if len(written.files) == 1
        else f"{written.folder} ({len(written.files)} files)"
    )
    click.echo(f"{scenarios()[kit.scenario].title}: {place}")
    click.echo(f"  Pages:       {written.pages}")
    click.echo(
        f"  Kit code:    {f'sealed in {written.kit_file}' if sealed else kit.code}"
    )
    click.echo(f"  Check words: {' '.join(kit.check)}")


def _write_packs(
    jobs: list[Job], out: Path, drawn_seed: str | None, sealed: bool
) -> None:
    made, skipped = [], []
    try:
        for kit, options in jobs:
            try:
                made.append((kit, api.write(kit, out, **options)))
            except NoPagesError as error:
                if len(jobs) == 1:
                    raise
                skipped.append(str(error))
    finally:
        # Nothing is printed until now, so that a reader who stops early, as `head` does, loses no pack.
        if drawn_seed and made:
            click.echo(f"Seed: {drawn_seed}")
        for kit, written in made:
            _report(kit, written, sealed)
        warn(skipped)


@click.command(
    "make", epilog=f"WHAT is {', '.join(scenarios())}, all, a kit code or a kit.json."
)
@click.argument("what")
@seed_option("Any text. The same seed makes the same kit. [default: a fresh one]")
@out_option
@click.option(
    "--part",
    "parts",
    multiple=True,
    metavar="NAME",
    help="Print only this part. May be repeated.",
)
@click.option("--bring", multiple=True, metavar="FILE", help=BRING_HELP)
@with_options((*PRINT_OPTIONS, *EXTRAS.values(), *RULES.values()))
def command(
    what: str, seed: str | None, out: Path, parts: tuple[str, ...], **values: Any
) -> None:
    """Make a pack to print."""
    stored = api.is_file(what) or api.recipe_of(what)
    sealed = bool(values["sealed"])
    if stored and seed is not None:
        raise OptionError(
            "A kit code or kit.json is already rolled, so it takes no --seed.", "seed"
        )
    drawn = fresh_seed() if seed is None and not stored and not sealed else None
    seed = drawn or seed
    if what.strip().lower() == "all":
        jobs = _all_jobs(seed, parts, values)
    else:
        rules = given(values, RULES.values())
        kit = api.load(what, **rules) if stored else api.roll(what, seed, **rules)
        jobs = [
            (kit, given(values, (*PRINT_OPTIONS, *EXTRAS.values())) | {"parts": parts})
        ]
    brought = [None if path == "-" else brought_file(path) for path in values["bring"]]
    for kit, options in jobs:
        options["bring"] = brought
        api.options_for(kit.scenario, **options)
    if sealed and seed is not None:
        refuse_seed_in_title(seed, values["title"] or "")
    _write_packs(jobs, out, drawn, sealed)
