"""`kitgen playtest` plays a kit many times, and reports who wins."""

import os
import sys
from collections.abc import Sequence
from itertools import count
from math import ceil
from pathlib import Path
from typing import Any

import click

from kitgen import api, playtesting
from kitgen.cli.declared import (
    RULES,
    as_folder,
    bring_option,
    brought_files,
    given,
    is_rolled,
    seed_option,
    with_options,
)
from kitgen.errors import OptionError
from kitgen.kit.kit import Kit
from kitgen.kit.seed import fresh_seed, seed_key
from kitgen.kit.typed import code_in
from kitgen.playtester.report import Report
from kitgen.playtesting import GAMES, MOST_GAMES, KitRecipe, Trial
from kitgen.saving import save
from kitgen.scenarios import scenarios
from kitgen.scenarios.declaration import EDITION

PLAY_OPTIONS = {
    option.name: option
    for scenario in scenarios().values()
    for option in scenario.play_options
}
_COUNT = click.IntRange(1, MOST_GAMES)


def _first_kits(what: str, seed: str | None, values: dict[str, Any]) -> list[Kit]:
    """Roll or load the kit that is named, or one of each scenario for `all`."""
    if what.strip().lower() == "all":
        return [
            api.roll(name, seed, **given(values, (EDITION, *scenario.rules)))
            for name, scenario in scenarios().items()
        ]
    rules = given(values, RULES.values())
    return [api.load(what, **rules) if seed is None else api.roll(what, seed, **rules)]


def _recipes(kit: Kit, seed: str | None, kits: int) -> list[KitRecipe]:
    """Name the first kits that `kitgen roll --count` gives for a seed."""
    if kits == 1:
        return [playtesting.recipe_of(kit)]
    if seed is None or code_in(seed):
        raise OptionError(
            "A kit code or kit.json is one kit, so it takes no --kits. "
            "Give a scenario and a --seed instead.",
            "kits",
        )
    keys = [seed_key(seed, kit.scenario, number) for number in range(1, kits + 1)]
    return [KitRecipe(kit.scenario, key, kit.rules) for key in keys]


def _trial(kit: Kit, values: dict[str, Any], alone: bool) -> Trial:
    """Check the choices. Among several scenarios, each takes only those that it has."""
    scenario = kit.declaration
    offered = PLAY_OPTIONS.values() if alone else scenario.play_options
    bring = api.options_for(kit.scenario, bring=brought_files(values["bring"])).bring
    return playtesting.trial_for(scenario, bring, **given(values, offered))


def _run(
    recipes: Sequence[KitRecipe], games: int, trial: Trial, workers: int
) -> Report:
    with click.progressbar(
        length=games * len(recipes),
        label="Playing",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as bar:
        return playtesting.run(
            recipes, games, trial, workers, lambda done, _: bar.update(done - bar.pos)
        )


def _save_replay(folder: Path, content: bytes) -> Path:
    """Write replay.pdf, or replay-2.pdf and so on if another game has that name."""
    path = folder / "replay.pdf"
    for number in count(2):
        if not os.path.lexists(path):
            save(path, content)
        if path.is_file() and path.read_bytes() == content:
            break
        path = folder / f"replay-{number}.pdf"
    return path


def _show_one_game(kit: Kit, trial: Trial, values: dict[str, Any]) -> None:
    journal = playtesting.recorded_game(kit, (values["game"] or 1) - 1, trial)
    if values["out"]:
        from kitgen.replay import replay_pdf

        path = _save_replay(values["out"], replay_pdf(kit, journal))
        click.echo(f"Replay: {path}", err=values["as_json"] or values["log"])
    if values["log"]:
        click.echo(journal.log)


def _wants_report(values: dict[str, Any]) -> bool:
    """Tell whether to play many games, which --log or --out alone do not ask for."""
    if values["log"] and values["as_json"]:
        raise OptionError("A log is words, not JSON. Give --log or --json.", "log")
    if values["log"] or values["out"]:
        return bool(values["games"] or values["as_json"] or values["kits"] > 1)
    if values["game"]:
        raise OptionError(
            "--game picks the game that --log or --out shows. Add one of those, "
            "or use --games for the number of games to play.",
            "game",
        )
    return True


def _games_of_each(values: dict[str, Any]) -> int:
    kits: int = values["kits"]
    games: int = values["games"] or ceil(int(GAMES.default) / kits)
    if games * kits > MOST_GAMES:
        raise OptionError(
            f"That is {games * kits:,} games, and the limit is {MOST_GAMES:,}. "
            "Give fewer --games or --kits.",
            "games",
        )
    return games


@click.command(
    "playtest",
    epilog=f"WHAT is {', '.join(scenarios())}, all, a kit code or a kit.json.",
)
@click.argument("what")
@seed_option("Any text. The same seed plays the same games. [default: a fresh one]")
@click.option(
    "--games",
    type=_COUNT,
    metavar="N",
    help=f"Games of each kit. [default: {GAMES.default} in all]",
)
@click.option(
    "--kits",
    type=_COUNT,
    default=1,
    metavar="N",
    help="Play the first N kits that `kitgen roll --count` gives.",
)
@bring_option
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option("--log", is_flag=True, help="Tell one game in words. It shows secrets.")
@click.option(
    "--out",
    type=as_folder,
    metavar="DIR",
    help="Draw that game as replay.pdf in this folder. It shows secrets.",
)
@click.option(
    "--game",
    type=_COUNT,
    metavar="N",
    help="Which game --log and --out show. [default: 1]",
)
@click.option(
    "--workers",
    type=click.IntRange(1),
    metavar="N",
    help="Processes to use. [default: all cores]",
)
@with_options((*PLAY_OPTIONS.values(), *RULES.values()))
def command(what: str, seed: str | None, **values: Any) -> None:
    """Simulate a kit's game many times, and see who wins."""
    wants_report = _wants_report(values)
    games = _games_of_each(values)
    drawn = fresh_seed() if not is_rolled(what, seed) and seed is None else None
    seed = drawn or seed
    kits = _first_kits(what, seed, values)
    trials = [_trial(kit, values, alone=len(kits) == 1) for kit in kits]
    if drawn:
        click.echo(f"Seed: {drawn}", err=True)
    for kit, trial in zip(kits, trials, strict=True):
        recipes = _recipes(kit, seed, values["kits"])
        if values["log"] or values["out"]:
            _show_one_game(kit, trial, values)
        if not wants_report:
            continue
        report = _run(recipes, games, trial, values["workers"] or os.cpu_count() or 1)
        if values["as_json"]:
            click.echo(report.to_json(), nl=False)
        else:
            click.echo(f"{report}\n" if len(kits) > 1 else report)
