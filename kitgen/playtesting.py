"""A playtest plays kits many times, on any number of cores. `make` never loads it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import lcm, prod
from typing import Any

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.errors import OptionError, quoted
from kitgen.game.vehicle import Vehicle
from kitgen.kit.code import decode
from kitgen.kit.kit import Kit, roll_kit
from kitgen.options import Number
from kitgen.playtester.journal import Journal
from kitgen.playtester.match import Match, Outcome, Play
from kitgen.playtester.report import Report, Tally
from kitgen.reading import UserFile
from kitgen.scenarios import find_scenario
from kitgen.scenarios.declaration import Rules, Scenario

MOST_GAMES = 1_000_000
GAMES = Number("games", "Games", "Games of each kit.", 200, low=1, high=MOST_GAMES)
WORKERS = Number("workers", "Workers", "Processes to use.", 1, low=1, high=1000)
_GAMES_PER_TASK = 8
_GAMES_PER_WORKER = 24
"""Starting a process takes about as long as this many games."""

Pairing = tuple[Vehicle | None, ...]
Progress = Callable[[int, int], object]
"""This is called with the number of games played so far, and the number in all."""


class Trial(Struct, frozen=True):
    """These are the choices that hold for every game of a playtest."""

    brought: Pairing = ()
    """By seat. None, or no entry, leaves a seat its dealt cars."""
    options: Mapping[str, str] = {}


class KitRecipe(Struct, frozen=True):
    """This rolls a kit again in a worker, which is quicker than sending it there."""

    scenario: str
    key: int
    rules: Rules

    def roll(self) -> Kit:
        return roll_kit(find_scenario(self.scenario), self.key, self.rules)


def play_of(scenario: Scenario) -> Play[Any]:
    if scenario.play is None:
        raise OptionError(f"{scenario.title} cannot be playtested.", "scenario")
    return scenario.play()


def trial_for(
    scenario: Scenario, bring: Sequence[UserFile | None] = (), **options: object
) -> Trial:
    """Check a scenario's own options, and judge the cars that are brought."""
    known = {option.name: option for option in scenario.play_options}
    for name in sorted(options.keys() - known.keys()):
        raise OptionError(
            f"A playtest of {scenario.title} has no option {quoted(name)}."
            " Leave it out.",
            name,
        )
    chosen = {
        name: option.checked(options.get(name, option.default))
        for name, option in known.items()
    }
    if not any(bring):
        return Trial((), chosen)
    from kitgen.designs.verdicts import brought_vehicle

    return Trial(tuple(map(brought_vehicle, bring, scenario.bring_pools)), chosen)


def pairings(kit: Kit, brought: Pairing = ()) -> list[Pairing]:
    """List every way of giving each seat one of its cars.

    All the seats change cars together, so that a few games still share them out.
    """
    seats: list[list[Vehicle | None]] = []
    for seat, dealt in enumerate(play_of(kit.declaration).dealt_cars(kit.rolled)):
        own = brought[seat] if seat < len(brought) else None
        seats.append([own] if own else list(dealt) or [None])
    cycle = lcm(*map(len, seats))
    ordered = []
    for number in range(prod(map(len, seats))):
        shift = number // cycle
        picks = [
            cars[(number + seat * shift) % len(cars)] for seat, cars in enumerate(seats)
        ]
        ordered.append(tuple(picks))
    return ordered


def play_game(
    kit: Kit,
    number: int = 0,
    cars: Sequence[Vehicle | None] = (),
    tactics: Sequence[str] = (),
    options: Mapping[str, str] = {},
    journal: Journal | None = None,
) -> Outcome:
    """Play the game of a kit that has this number, which names its dice.

    Without `cars`, the numbers go round the pairings of the cars that were dealt.
    """
    scenario = kit.declaration
    if not cars:
        dealt = pairings(kit)
        cars = dealt[number % len(dealt)]
    defaults = {option.name: str(option.default) for option in scenario.play_options}
    match = Match(
        Dice(b"playtest") / " ".join(kit.check) / number,
        tuple(cars),
        tuple(tactics) or ("",) * len(scenario.seats),
        {**defaults, **options},
        journal,
        scenario.seats,
    )
    return play_of(scenario).play(kit.rolled, match)


def play_games(kit: Kit, numbers: Iterable[int], trial: Trial) -> Iterator[Outcome]:
    """Play a kit's games of these numbers, one by one, in this process."""
    cars = pairings(kit, trial.brought)
    for number in numbers:
        yield play_game(kit, number, cars[number % len(cars)], options=trial.options)


def recorded_game(kit: Kit, number: int, trial: Trial) -> Journal:
    """Play one game of a playtest again, and write it down."""
    journal = Journal()
    cars = pairings(kit, trial.brought)
    play_game(kit, number, cars[number % len(cars)], (), trial.options, journal)
    return journal


def _tally_for(scenario: Scenario, trial: Trial) -> Tally:
    return Tally(scenario.seats, [car is not None for car in trial.brought])


def report_of(kit: Kit, outcomes: Iterable[Outcome], trial: Trial) -> Report:
    """Count the outcomes of some games of one kit."""
    tally = _tally_for(kit.declaration, trial)
    for outcome in outcomes:
        tally.add(outcome)
    return tally.report(kit.declaration.title, dict(trial.options))


def recipe_of(kit: Kit) -> KitRecipe:
    return KitRecipe(kit.scenario, decode(kit.code).key, kit.rules)


class _Task(Struct, frozen=True):
    kit_number: int
    recipe: KitRecipe
    numbers: range


class _KitShelf:
    """This keeps a process's latest kit, which its next task is likely to play too."""

    def __init__(self) -> None:
        self._latest: tuple[KitRecipe, Kit] | None = None

    def kit_of(self, wanted: KitRecipe) -> Kit:
        if self._latest:
            recipe, kit = self._latest
            if recipe == wanted:
                return kit
        kit = wanted.roll()
        self._latest = (wanted, kit)
        return kit


_SHELF = _KitShelf()


def _play_task(trial: Trial, task: _Task) -> list[Outcome]:
    return list(play_games(_SHELF.kit_of(task.recipe), task.numbers, trial))


def _finished(
    tasks: Sequence[_Task], trial: Trial, workers: int
) -> Iterator[list[Outcome]]:
    play = partial(_play_task, trial)
    if workers <= 1:
        yield from map(play, tasks)
        return
    from kitgen.workers import parallel_map  # A browser has no processes.

    with parallel_map(workers) as mapped:
        yield from mapped(play, tasks)


def run(
    recipes: Sequence[KitRecipe],
    games: int,
    trial: Trial,
    workers: int = 1,
    progress: Progress | None = None,
) -> Report:
    """Play this many games of each kit. The number of workers changes no result."""
    scenario = find_scenario(recipes[0].scenario)
    play_of(scenario)
    tasks = [
        _Task(kit_number, recipe, range(first, min(first + _GAMES_PER_TASK, games)))
        for kit_number, recipe in enumerate(recipes)
        for first in range(0, games, _GAMES_PER_TASK)
    ]
    total = games * len(recipes)
    workers = min(workers, total // _GAMES_PER_WORKER)
    tally = _tally_for(scenario, trial)
    for task, outcomes in zip(tasks, _finished(tasks, trial, workers), strict=True):
        for outcome in outcomes:
            tally.add(outcome, task.kit_number)
        if progress:
            progress(len(tally.turns), total)
    return tally.report(scenario.title, dict(trial.options))
