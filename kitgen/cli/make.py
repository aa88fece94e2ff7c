"""`kitgen make`: write the pack for a scenario, a kit code or a kit.json."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from msgspec import Struct

from kitgen import api
from kitgen.cli.declared import (
    RULES,
    bring_option,
    brought_files,
    given,
    is_rolled,
    out_option,
    seed_option,
    warn,
    with_options,
)
from kitgen.errors import NoPagesError
from kitgen.kit.kit import Kit
from kitgen.kit.sealing import refuse_seed_in_title
from kitgen.kit.seed import fresh_seed
from kitgen.printing.options import PRINT_OPTIONS
from kitgen.scenarios import EXTRAS, scenarios
from kitgen.scenarios.declaration import EDITION, Scenario


class _Job(Struct, frozen=True):
    """A kit, and the print options to write it with."""

    kit: Kit
    options: dict[str, Any]


def _parts_for(scenario: Scenario, parts: Sequence[str]) -> list[str]:
    """Leave out the parts that only other scenarios have."""
    known = {part for other in scenarios().values() for part in other.parts}
    # A name that no scenario knows is passed on, to be refused with a hint.
    only_others = known.difference(scenario.parts)
    return [part for part in parts if part.lower() not in only_others]


def _job_for_each_scenario(
    seed: str | None, parts: Sequence[str], values: dict[str, Any]
) -> list[_Job]:
    """Roll every scenario, each with those options and parts that it has."""
    jobs = []
    for name, scenario in scenarios().items():
        own_parts = _parts_for(scenario, parts)
        if parts and not own_parts:
            continue
        kit = api.roll(name, seed, **given(values, (EDITION, *scenario.rules)))
        options = given(values, (*PRINT_OPTIONS, *scenario.extras))
        jobs.append(_Job(kit, options | {"parts": own_parts}))
    return jobs


def _job_for(
    what: str, seed: str | None, parts: Sequence[str], values: dict[str, Any]
) -> _Job:
    """Roll the scenario, or load the code or kit.json, that `what` names."""
    rules = given(values, RULES.values())
    if is_rolled(what, seed):
        kit = api.load(what, **rules)
    else:
        kit = api.roll(what, seed, **rules)
    options = given(values, (*PRINT_OPTIONS, *EXTRAS.values()))
    return _Job(kit, options | {"parts": parts})


def _report(kit: Kit, written: api.Written, sealed: bool) -> None:
    warn(written.warnings)
    place = str(written.files[0])
    if len(written.files) > 1:
        place = f"{written.folder} ({len(written.files)} files)"
    code = f"sealed in {written.kit_file}" if sealed else kit.code
    click.echo(f"{kit.declaration.title}: {place}")
    click.echo(f"  Pages:       {written.pages}")
    click.echo(f"  Kit code:    {code}")
    click.echo(f"  Check words: {' '.join(kit.check)}")


def _write_packs(
    jobs: list[_Job], out: Path, drawn_seed: str | None, sealed: bool
) -> None:
    """Write each pack and report it. Among several, one with no pages is skipped."""
    made = []
    skipped = []
    try:
        for job in jobs:
            try:
                made.append((job.kit, api.write(job.kit, out, **job.options)))
            except NoPagesError as error:
                if len(jobs) == 1:
                    raise
                skipped.append(str(error))
    finally:
        # The report waits until now, so that a pipe that closes early loses no pack.
        if drawn_seed and made:
            click.echo(f"Seed: {drawn_seed}")
        for kit, written in made:
            _report(kit, written, sealed)
        warn(skipped)


@click.command(
    "make", epilog=f"WHAT is {', '.join(scenarios())}, all, a kit code or a kit.json."
)
@click.argument("what")
@seed_option(
    "Any text. In one edition, the same seed makes the same kit. [default: a fresh one]"
)
@out_option
@click.option(
    "--part",
    "parts",
    multiple=True,
    metavar="NAME",
    help="Print only this part. May be repeated.",
)
@bring_option
@with_options((*PRINT_OPTIONS, *EXTRAS.values(), *RULES.values()))
def command(
    what: str, seed: str | None, out: Path, parts: tuple[str, ...], **values: Any
) -> None:
    """Make a pack to print."""
    sealed = bool(values["sealed"])
    # A sealed kit gets no seed but a long key, since a seed could be guessed.
    drawn_seed = None
    if not is_rolled(what, seed) and seed is None and not sealed:
        drawn_seed = fresh_seed()
        seed = drawn_seed
    if what.strip().lower() == "all":
        jobs = _job_for_each_scenario(seed, parts, values)
    else:
        jobs = [_job_for(what, seed, parts, values)]
    brought = brought_files(values["bring"])
    for job in jobs:
        job.options["bring"] = brought
        # A mistake in any job's options is refused before the first pack is written.
        api.options_for(job.kit.scenario, **job.options)
    if sealed and seed is not None:
        refuse_seed_in_title(seed, values["title"] or "")
    _write_packs(jobs, out, drawn_seed, sealed)
