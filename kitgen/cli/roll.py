"""`kitgen roll`: kits as JSON Lines, with no pages."""

import json
import re
from typing import Any

import click

from kitgen.cli.declared import RULES, given, seed_option, with_options
from kitgen.kit.kit import roll_kit
from kitgen.kit.rules import check_rules
from kitgen.kit.seed import fresh_seed, seed_key
from kitgen.scenarios import find_scenario

MAX_COUNT = 1_000_000


def _escaped(found: re.Match[bytes]) -> bytes:
    json_string = json.dumps(found[0].decode())
    return json_string.strip('"').encode()


def _in_ascii(line: bytes) -> bytes:
    """Escape each non-ASCII letter in JSON, since PowerShell 5 garbles it in a file."""
    return re.sub(rb"[\x80-\xff]+", _escaped, line)


@click.command("roll")
@click.argument("scenario")
@seed_option("Any text. The first kit is the one that `make` gives for it.")
@click.option(
    "--count",
    type=click.IntRange(1, MAX_COUNT),
    default=1,
    metavar="N",
    help="How many kits.",
)
@with_options(RULES.values())
def command(scenario: str, seed: str | None, count: int, **values: Any) -> None:
    """Print kits as JSON Lines, with no pages."""
    declared = find_scenario(scenario)
    rules = check_rules(declared, given(values, RULES.values()))
    if seed is None:
        seed = fresh_seed()
        click.echo(f"Seed: {seed}", err=True)
    for number in range(1, count + 1):
        kit = roll_kit(declared, seed_key(seed, declared.name, number), rules)
        click.echo(_in_ascii(kit.to_json()), nl=False)
