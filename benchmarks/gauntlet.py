"""Measure how hard the Gauntlet is: each level, each car, and the counters it needs.

Run it with `python -m benchmarks.gauntlet`. It takes a few minutes of one core.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from statistics import median

import click
from msgspec.structs import replace

import kitgen
from kitgen.game.vehicle import Vehicle
from kitgen.playtester.match import Outcome
from kitgen.playtester.report import margin_of
from kitgen.playtesting import pairings, play_game
from kitgen.scenarios.gauntlet.pages.box import COUNTERS
from kitgen.scenarios.gauntlet.play.motorist import BEST_TACTICS, TACTICS
from kitgen.scenarios.gauntlet.play_rules import GAUNTLET

_SHARE_FOR_COMPARISONS = 3
"""Tactics and changed cars are compared on one town in this many."""


def _towns(seed: str, count: int, **rules: object) -> list[kitgen.Kit]:
    return [kitgen.roll("gauntlet", f"{seed} {at}", **rules) for at in range(count)]


def _play(
    kits: Sequence[kitgen.Kit],
    level: str,
    tactic: str = "",
    change: Callable[[Vehicle], Vehicle] = replace,
) -> list[Outcome]:
    """Play each town once, in the first car that it deals."""
    outcomes = []
    for kit in kits:
        car, _ = pairings(kit)[0]
        assert car
        terms = {"bikers": level}
        outcomes.append(play_game(kit, 0, (change(car), None), (tactic, ""), terms))
    return outcomes


def _rate(outcomes: Sequence[Outcome]) -> str:
    wins = sum(outcome.winner == 0 for outcome in outcomes)
    return f"{wins / len(outcomes):.0%} ± {100 * margin_of(wins, len(outcomes)):.0f}"


def _commonest(phrases: Sequence[str], most: int) -> str:
    counts = Counter(phrases).most_common(most)
    return "; ".join(f"{text} {count / len(phrases):.1%}" for text, count in counts)


def _report_level(
    level: str, open_towns: Sequence[kitgen.Kit], any_towns: Sequence[kitgen.Kit]
) -> list[Outcome]:
    outcomes = _play(open_towns, level)
    # Most towns have a way through at the first try, and are the same either way.
    as_rolled = [
        outcome if kit.check == other.check else _play([other], level)[0]
        for outcome, kit, other in zip(outcomes, open_towns, any_towns, strict=True)
    ]
    print(f"\n{level}: {_rate(outcomes)}; with closed routes {_rate(as_rolled)}")
    print(f"  median turns: {median(outcome.turns for outcome in outcomes)}")
    print(f"  endings: {_commonest([outcome.ending for outcome in outcomes], 9)}")
    by_car = defaultdict(list)
    for outcome in outcomes:
        by_car[outcome.cars[0]].append(outcome)
    for name, own in sorted(by_car.items()):
        downfalls = [each.downfalls[0] for each in own if each.downfalls[0]]
        print(
            f"  {name}: {_rate(own)}; stopped: {_commonest(downfalls, 3)}", flush=True
        )
    return outcomes


def _report_counters(outcomes: Sequence[Outcome]) -> None:
    """Print how many of each counter nine games in ten need at any one time."""
    print("\ncounters")
    for kind, in_box in COUNTERS.items():
        needed = sorted(int(outcome.tallies.get(kind, 0)) for outcome in outcomes)
        print(f"  {kind}: {needed[len(needed) * 9 // 10]} needed, {in_box} in the box")
    served = sum(
        all(int(each.tallies.get(kind, 0)) <= most for kind, most in COUNTERS.items())
        for each in outcomes
    )
    print(f"  enough of every kind in {served / len(outcomes):.1%} of games")


def _with_more_armor(car: Vehicle) -> Vehicle:
    armor = car.armor
    sides = {side: 2 * getattr(armor, side) for side in armor.__struct_fields__}
    return replace(car, armor=replace(armor, **sides))


def _with_one_shot(car: Vehicle) -> Vehicle:
    return replace(car, mounts=tuple(replace(each, loaded=1) for each in car.mounts))


def _unskilled(kit: kitgen.Kit) -> kitgen.Kit:
    motorist = replace(kit.rolled.motorist, skills={"Driver": 0, "Gunner": 0})
    return replace(kit, rolled=replace(kit.rolled, motorist=motorist))


def _report_tactics(
    kits: Sequence[kitgen.Kit], level: str, best: Sequence[Outcome]
) -> None:
    print(f"\n{level}, on {len(kits)} towns")
    for tactic in TACTICS:
        outcomes = best if tactic == BEST_TACTICS[level] else _play(kits, level, tactic)
        print(f"  {tactic}: {_rate(outcomes)}", flush=True)


def _report_changes(kits: Sequence[kitgen.Kit], usual: Sequence[Outcome]) -> None:
    print(f"\nstandard, on {len(kits)} towns: {_rate(usual)}")
    for name, change in (
        ("double armor", _with_more_armor),
        ("one shot", _with_one_shot),
    ):
        print(f"  {name}: {_rate(_play(kits, 'standard', change=change))}", flush=True)
    print(f"  base skills: {_rate(_play(list(map(_unskilled, kits)), 'standard'))}")


@click.command()
@click.option("--seed", default="fresh", help="Town N has the seed 'SEED N'.")
@click.option("--towns", default=1000)
@click.option("--edition", default=2)
@click.option(
    "--compare/--no-compare", default=True, help="Try other tactics and cars."
)
def main(seed: str, towns: int, edition: int, compare: bool) -> None:
    open_towns = _towns(seed, towns, edition=edition, open_route=True)
    any_towns = _towns(seed, towns, edition=edition)
    played = {
        level: _report_level(level, open_towns, any_towns) for level in GAUNTLET.levels
    }
    _report_counters([outcome for own in played.values() for outcome in own])
    if compare:
        few = towns // _SHARE_FOR_COMPARISONS
        for level, outcomes in played.items():
            _report_tactics(open_towns[:few], level, outcomes[:few])
        _report_changes(open_towns[:few], played["standard"][:few])


if __name__ == "__main__":
    main()
