"""Times the playtester: a game against a pack, two cores, and more games."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

import kitgen
from benchmarks.measurement import MOST_GROWTH, Measurement
from kitgen.api import options_for
from kitgen.kit.seed import fresh_seed
from kitgen.pack import render
from kitgen.playtesting import Trial, play_game, recipe_of, run
from kitgen.scenarios import scenarios

PACKS_A_GAME = {"rush-hour": 1, "gauntlet": 2, "oil-rig": 5}
"""A game should cost no more CPU than this many packs."""
_SECONDS_ON_ONE_CORE = 8


def _cpu(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def _pack(scenario: str) -> None:
    render(kitgen.roll(scenario, fresh_seed()), options_for(scenario))


def _games(kit: kitgen.Kit, count: int) -> None:
    for number in range(count):
        play_game(kit, number)


def against_a_pack(scenario: str, kits: int = 12, games: int = 4) -> float:
    """Divide the mean game's CPU by the median pack's, on fresh seeds in turn."""
    packs = []
    runs = []
    for _ in range(kits + 1):
        packs.append(_cpu(partial(_pack, scenario)))
        runs.append(_cpu(partial(_games, kitgen.roll(scenario, fresh_seed()), games)))
    # The first of each fills the caches.
    return sum(runs[1:]) / (kits * games) / median(packs[1:])


def _elapsed(kit: kitgen.Kit, games: int, workers: int) -> float:
    start = time.perf_counter()
    run([recipe_of(kit)], games, Trial(), workers)
    return time.perf_counter() - start


def two_cores(scenario: str) -> float:
    """Divide the time of a run on two cores by that of the same run on one."""
    kit = kitgen.roll(scenario, fresh_seed())
    _games(kit, 1)
    games = round(_SECONDS_ON_ONE_CORE * 8 / _cpu(partial(_games, kit, 8)))
    return _elapsed(kit, games, 2) / _elapsed(kit, games, 1)


def ten_times_the_games(scenario: str, games: int = 18) -> float:
    """Divide the CPU of a long run by that of a tenth as many games, over two kits."""
    short = long = 0.0
    for _ in range(2):
        kit = kitgen.roll(scenario, fresh_seed())
        kitgen.playtest(kit, 1)
        short += _cpu(partial(kitgen.playtest, kit, games))
        long += _cpu(partial(kitgen.playtest, kit, 10 * games))
    return long / short


def measurements() -> Iterator[Measurement]:
    """Measure a game's cost, the gain from a second core, and growth."""
    for name, scenario in scenarios().items():
        what = f"A game of {scenario.title} ÷ its pack"
        yield Measurement(what, PACKS_A_GAME[name], [against_a_pack(name)])
    ratios = [two_cores(name) for name in scenarios()]
    yield Measurement("A playtest on two cores ÷ on one", 0.6, ratios)
    ratios = [ten_times_the_games(name) for name in scenarios()]
    yield Measurement("Ten times the games", MOST_GROWTH, ratios)
