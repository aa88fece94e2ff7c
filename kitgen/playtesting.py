"""A playtest plays a kit many times. `make` never imports this."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from kitgen.dice import Dice
from kitgen.errors import OptionError
from kitgen.game.vehicle import Vehicle
from kitgen.kit.kit import Kit
from kitgen.playtester.journal import Journal
from kitgen.playtester.match import Match, Outcome, Play

Pairing = tuple[Vehicle | None, ...]


def play_of(kit: Kit) -> Play[Any]:
    scenario = kit.declaration
    if scenario.play is None:
        raise OptionError(f"{scenario.title} cannot be playtested.", "scenario")
    return scenario.play()


def pairings(kit: Kit) -> list[Pairing]:
    """List every way of giving each seat one of its cars."""
    seats: list[Sequence[Vehicle | None]] = []
    for cars in play_of(kit).dealt_cars(kit.rolled):
        seats.append(list(cars) or [None])
    return list(product(*seats))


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
    )
    return play_of(kit).play(kit.rolled, match)
