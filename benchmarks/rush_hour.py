"""Measure how fair Rush Hour is, by simulated games.

python -m benchmarks.rush_hour pairings --edition 2 --games 400 --seed fresh
python -m benchmarks.rush_hour tactics --edition 2 --games 176 --seed fresh
python -m benchmarks.rush_hour sanity --edition 2 --games 360 --seed fresh
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import mean, median, quantiles

import click
from msgspec import Struct
from msgspec.structs import asdict, replace

import kitgen
from kitgen.designs.garage import load_garage
from kitgen.edition import Edition
from kitgen.game.vehicle import Vehicle
from kitgen.playtester.invariants import broken_rules
from kitgen.playtester.journal import Journal
from kitgen.playtester.match import Outcome
from kitgen.playtester.report import margin_of
from kitgen.playtesting import play_game
from kitgen.scenarios.rush_hour import DUELLISTS, SCENARIO
from kitgen.scenarios.rush_hour.play.advice import YARDSTICK, best_tactic
from kitgen.scenarios.rush_hour.play.tactics import TACTICS
from kitgen.scenarios.rush_hour.tables import load_duel_terms


class Entrant(Struct, frozen=True):
    """This is a car and its tactic. With no tactic, it plays its advised one."""

    car: Vehicle
    tactic: str = ""


class Bout(Struct, frozen=True):
    """This is one game, as the first of its two entrants saw it."""

    seat: int
    leader: int | None
    """The seat that started ahead, if either did."""
    outcome: Outcome


class Roads:
    """These are the kits on which games are played, each from both seats."""

    def __init__(self, edition: int, seed: str) -> None:
        self.edition = edition
        self.seed = seed
        garage = load_garage(None, Edition(SCENARIO.name, edition))
        self.cars = garage.cars_in(DUELLISTS)
        self._kits: dict[int, kitgen.Kit] = {}

    def kit(self, number: int) -> kitgen.Kit:
        if number not in self._kits:
            seed = f"{self.seed} {number}"
            self._kits[number] = kitgen.roll(SCENARIO.name, seed, edition=self.edition)
        return self._kits[number]

    def bout(
        self, number: int, one: Entrant, other: Entrant, journal: Journal | None = None
    ) -> Bout:
        """Play the game of this number. Games 2n and 2n + 1 swap seats on one kit."""
        road, seat = divmod(number, 2)
        kit = self.kit(road % 1000)
        seated = (other, one) if seat else (one, other)
        cars = [each.car for each in seated]
        tactics = [each.tactic for each in seated]
        outcome = play_game(kit, number, cars, tactics, journal=journal)
        leader = kit.rolled.start.leader
        return Bout(seat, leader - 1 if leader else None, outcome)

    def against_the_field(self, one: Entrant, games: int) -> list[Bout]:
        others = [car for car in self.cars if car.name != one.car.name]
        return [
            self.bout(number, one, Entrant(others[number // 2 % len(others)]))
            for number in range(games)
        ]


def share(hits: Iterable[bool]) -> str:
    counted = list(hits)
    margin = margin_of(sum(counted), len(counted))
    return f"{mean(counted):.1%} ± {100 * margin:.1f}"


def wins(bouts: Iterable[Bout]) -> list[bool]:
    """Tell for each decided game whether the first entrant won it."""
    decided = [bout for bout in bouts if bout.outcome.winner is not None]
    return [bout.outcome.winner == bout.seat for bout in decided]


def report_games(bouts: Sequence[Bout]) -> None:
    """Print what holds over all the games, whichever cars were in them."""
    outcomes = [bout.outcome for bout in bouts]
    decided = [bout for bout in bouts if bout.outcome.winner is not None]
    led = [bout for bout in decided if bout.leader is not None]
    stopped = [
        int(each.tallies.get("first stopped in turn", each.turns)) for each in outcomes
    ]
    print(f"{len(bouts)} games")
    print("Seat A wins", share(bout.outcome.winner == 0 for bout in decided))
    print("The leader wins", share(bout.outcome.winner == bout.leader for bout in led))
    print("Draws", share(each.winner is None for each in outcomes))
    print("Median turns", median(each.turns for each in outcomes))
    print("Median turn in which a car is first stopped", median(stopped))
    for ending, _ in Counter(each.ending for each in outcomes).most_common():
        print(f"  {ending}:", share(each.ending == ending for each in outcomes))
    print("Nine games in ten have at most:")
    for name in sorted({name for each in outcomes for name in each.tallies}):
        counts = [int(each.tallies.get(name, 0)) for each in outcomes]
        print(f"  {name}: {quantiles(counts, n=10)[-1]:g} (mean {mean(counts):.2f})")
    for name in outcomes[0].chores:
        average = mean(each.chores.get(name, 0) for each in outcomes)
        print(f"  {name}: mean {average:.0f}")


def measure_pairings(roads: Roads, games: int) -> None:
    """Play every pairing that can be dealt, with each car's advised tactic."""
    unfair = load_duel_terms(roads.edition).unfair
    everything: list[Bout] = []
    by_car: dict[str, list[bool]] = {car.name: [] for car in roads.cars}
    for one, other in combinations(roads.cars, 2):
        if frozenset((one.name, other.name)) in unfair:
            continue
        numbers = range(len(everything), len(everything) + games)
        bouts = [roads.bout(each, Entrant(one), Entrant(other)) for each in numbers]
        everything += bouts
        won = wins(bouts)
        by_car[one.name] += won
        by_car[other.name] += [not each for each in won]
        print(f"{one.name} v {other.name}: {share(won)}", flush=True)
    for name, won in by_car.items():
        print(f"{name}: {share(won)}")
    report_games(everything)


def measure_tactics(roads: Roads, games: int) -> None:
    """Play each car with each tactic, against the others with their advised ones."""
    for car in roads.cars:
        print(f"{car.name}, advised to play {best_tactic(car)}")
        for tactic in (*TACTICS, YARDSTICK):
            bouts = roads.against_the_field(Entrant(car, tactic), games)
            print(f"  {tactic}: {share(wins(bouts))}", flush=True)


def _with_more_armor(car: Vehicle) -> Vehicle:
    points = {side: points * 3 // 2 for side, points in asdict(car.armor).items()}
    return replace(car, armor=replace(car.armor, **points))


def _with_more_shots(car: Vehicle) -> Vehicle:
    mounts = [replace(mount, loaded=2 * mount.shots or None) for mount in car.mounts]
    return replace(car, mounts=tuple(mounts))


def _with_better_aim(car: Vehicle) -> Vehicle:
    """Give every weapon what a level of Gunner skill would."""
    mounts = []
    for mount in car.mounts:
        to_hit = mount.weapon.to_hit and mount.weapon.to_hit - 1
        mounts.append(replace(mount, weapon=replace(mount.weapon, to_hit=to_hit)))
    return replace(car, mounts=tuple(mounts))


def measure_sanity(roads: Roads, games: int) -> None:
    """Play each car against its twin, as it is and with one advantage."""
    cars = [roads.cars[number // 2 % len(roads.cars)] for number in range(games)]
    faults = []
    twins = []
    for number, car in enumerate(cars):
        journal = Journal()
        twins.append(roads.bout(number, Entrant(car), Entrant(car), journal))
        faults += broken_rules(journal)
    print(f"Rules broken in {games} games: {len(faults)}", *faults[:5], sep="\n")
    print("A twin:", share(wins(twins)))
    for improved in (_with_more_armor, _with_more_shots, _with_better_aim):
        bouts = [
            roads.bout(number, Entrant(improved(car)), Entrant(car))
            for number, car in enumerate(cars)
        ]
        print(f"A twin{improved.__name__.replace('_', ' ')}:", share(wins(bouts)))
    for tactic in TACTICS:
        bouts = [
            roads.bout(number, Entrant(car, tactic), Entrant(car, YARDSTICK))
            for number, car in enumerate(cars)
        ]
        print(f"{tactic} against driving straight:", share(wins(bouts)), flush=True)


MEASURES = {
    "pairings": measure_pairings,
    "tactics": measure_tactics,
    "sanity": measure_sanity,
}


@click.command()
@click.argument("measure", type=click.Choice(list(MEASURES)))
@click.option("--edition", default=SCENARIO.newest_edition)
@click.option("--games", default=300, help="Games for each rate.")
@click.option("--seed", default="fresh", help="Every kit's seed starts with this.")
def main(measure: str, edition: int, games: int, seed: str) -> None:
    MEASURES[measure](Roads(edition, seed), games)


if __name__ == "__main__":
    main()
