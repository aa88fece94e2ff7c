"""Measures how fair the oil rig is, and what each change to it gave.

    python -m benchmarks.oil_rig_balance [--kits 1000] [--others 200] [--seed unseen]

Each kit is played once. The headline takes `--kits` kits, and every other row the
first `--others` of them. With the defaults it takes about ten minutes on one core.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import mean, median
from typing import Any

from msgspec.structs import replace

import kitgen
from kitgen.api import options_for
from kitgen.designs.boatyard import boats_on_offer
from kitgen.dice import Dice
from kitgen.pack import render
from kitgen.playtester.match import Match, Outcome
from kitgen.playtester.things import Thing
from kitgen.scenarios.oil_rig.forces import Vessel
from kitgen.scenarios.oil_rig.play.battle import Battle
from kitgen.scenarios.oil_rig.play.pieces import KIM, Cupola
from kitgen.scenarios.oil_rig.roll import RigRolls

_NEVER = 99


class Release2Battle(Battle):
    """This plays by the rulings that release 2.0 printed.

    A cupola was a turret, a bunker had no slots, and a ladder took one person a turn.
    Anyone at any edge of the deck could fire at any water.
    """

    rulings = replace(
        Battle.rulings,
        slot_margin=_NEVER,
        cupola_size=-2,
        climbers_abreast=1,
    )

    def overlooks(self, upper: Thing, lower: Thing) -> bool:
        if isinstance(upper, Cupola):
            return super().overlooks(upper, lower)
        return bool(self.ground.view_from(upper.x, upper.y))


def with_old_armor(rolled: RigRolls) -> RigRolls:
    """Give Kim's boats the armor that they had before edition 3."""
    old = {offer.boat.name: offer.boat.armor for offer in boats_on_offer(None)}
    boats = [replace(boat, armor=old[boat.name]) for boat in rolled.attack_boats]
    return replace(rolled, attack_boats=tuple(boats))


def with_better_gunners(rolled: RigRolls) -> RigRolls:
    people = [
        replace(one, skills={skill: level + 1 for skill, level in one.skills.items()})
        for one in rolled.attackers
    ]
    return replace(rolled, attackers=tuple(people))


def _with_few_shots(boat: Vessel) -> Vessel:
    mounts = [
        replace(mount, weapon=replace(mount.weapon, shots=min(mount.weapon.shots, 3)))
        for mount in boat.mounts
    ]
    return replace(boat, mounts=tuple(mounts))


def with_less_ammunition(rolled: RigRolls) -> RigRolls:
    boats = tuple(map(_with_few_shots, rolled.attack_boats))
    return replace(rolled, attack_boats=boats)


def play(
    seeds: Sequence[str],
    tactics: tuple[str, str] = ("", ""),
    change: Callable[[RigRolls], RigRolls] = lambda rolled: rolled,
    battle: type[Battle] = Battle,
    **rules: Any,
) -> list[Outcome]:
    outcomes = []
    for seed in seeds:
        rolled = change(kitgen.roll("oil-rig", seed, **rules).rolled)
        match = Match(Dice(b"balance", seed), tactics=tactics)
        outcomes.append(battle(rolled, match).play())
    return outcomes


def _average(outcomes: Sequence[Outcome], tally: str) -> float:
    return mean(int(outcome.tallies[tally]) for outcome in outcomes)


def show(name: str, outcomes: Sequence[Outcome]) -> None:
    """Print one row: Kim's wins with their 95% margin, and what a game was like."""
    wins = mean(outcome.winner == KIM for outcome in outcomes)
    margin = 1.96 * sqrt(wins * (1 - wins) / len(outcomes))
    draws = mean(outcome.winner is None for outcome in outcomes)
    opening = _average(outcomes, "opening turns")
    cells = [
        f"{name:44}",
        f"{len(outcomes):4} games",
        f"Kim wins {wins:4.0%} ±{100 * margin:2.0f}",
        f"draws {draws:3.0%}",
        f"boards {_average(outcomes, 'boarded'):4.0%}",
        f"turns {median(outcome.turns for outcome in outcomes):2.0f}",
        f"rolls a turn {_average(outcomes, 'opening rolls') / opening:4.1f}",
        f"or singly {_average(outcomes, 'opening shots') / opening:4.1f}",
        f"in all {mean(outcome.chores['to hit'] for outcome in outcomes):3.0f}",
    ]
    print(" | ".join(cells), flush=True)


def _show_headline(seeds: Sequence[str]) -> None:
    outcomes = play(seeds)
    show("Edition 3", outcomes)
    for tally in ("plan", "doctrine"):
        for name in sorted({str(outcome.tallies[tally]) for outcome in outcomes}):
            show(f"  {name}", [one for one in outcomes if one.tallies[tally] == name])
    for ending in sorted({outcome.ending for outcome in outcomes}):
        print(f"  {sum(one.ending == ending for one in outcomes):4}  {ending}")


def _show_cost(seeds: Sequence[str]) -> None:
    """Print the CPU time of a game over that of a pack, both with warm caches."""
    kits = [kitgen.roll("oil-rig", seed) for seed in seeds]
    options = options_for("oil-rig")
    render(kits[0], options)
    start = time.process_time()
    for kit in kits:
        render(kit, options)
    packs = time.process_time() - start
    play(seeds)
    games = time.process_time() - start - packs
    print(f"A game costs {games / packs:.1f} packs.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kits", type=int, default=1000)
    parser.add_argument("--others", type=int, default=200)
    parser.add_argument("--seed", default="unseen")
    arguments = parser.parse_args()
    seeds = [f"{arguments.seed} {number}" for number in range(arguments.kits)]
    _show_headline(seeds)
    few = seeds[: arguments.others]
    if not few:
        return
    show("Edition 2, by 2.0's rulings", play(few, battle=Release2Battle, edition=2))
    show("Edition 2, by the mended rulings", play(few, edition=2))
    show("Edition 1, by the mended rulings", play(few, edition=1))
    show("Edition 3's purchases, in the old armor", play(few, change=with_old_armor))
    for option in ("jaws", "flipper", "davy_jones"):
        switched_off: dict[str, Any] = {option: False}
        show(f"Without {option}", play(few, **switched_off))
    for tactic in ("shell", "storm", "straight"):
        show(f"Kim plays {tactic}", play(few, (tactic, "")))
    for tactic in ("sortie", "shut", "straight"):
        show(f"Rovelli plays {tactic}", play(few, ("", tactic)))
    show("Kim's skills are one better", play(few, change=with_better_gunners))
    show("Kim's boats have three shots a gun", play(few, change=with_less_ammunition))
    _show_cost(few[:20])


if __name__ == "__main__":
    main()
