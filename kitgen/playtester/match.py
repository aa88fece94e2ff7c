"""These are the terms of one game and its outcome, and what a scenario must supply."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.game.vehicle import Vehicle

if TYPE_CHECKING:
    from kitgen.drawing.shapes import Shape
    from kitgen.playtester.journal import Journal

Model_contra = TypeVar("Model_contra", contravariant=True)
Window = tuple[float, float, float, float]
"""The left, top, right and bottom of a part of the table, in inches."""


class Match(Struct, frozen=True):
    """These are the terms on which one game of a kit is played."""

    dice: Dice
    cars: tuple[Vehicle | None, ...] = (None, None)
    """By seat. A seat that is dealt no cars has None."""
    tactics: tuple[str, ...] = ("", "")
    """By seat. With no name, a seat uses the tactic that serves it best."""
    options: Mapping[str, str] = {}
    """The value of each of the scenario's `play_options`."""
    journal: "Journal | None" = None
    """If one is given, the game is written down in it."""
    seats: tuple[str, ...] = ("The first seat", "The second seat")
    """Their names, for the log."""


class GameOver(Struct, frozen=True):
    """A scenario judges a game with this. The engine adds its counts in an Outcome."""

    winner: int | None
    """The seat that won, or None for a draw."""
    ending: str
    """A short phrase from a small set, which tells no secret of the kit."""


class Outcome(Struct, frozen=True):
    """This is all that a report needs from one game."""

    winner: int | None
    ending: str
    turns: int
    cars: tuple[str, ...]
    """By seat, the name of its car, or ""."""
    downfalls: tuple[str, ...]
    """By seat, what stopped its car, or ""."""
    chores: dict[str, int]
    """The counter moves, and each kind of roll."""
    left_out: tuple[str, ...]
    """The parts and rules in this game whose effects the engine did not play."""
    tallies: dict[str, int | str]
    """Whatever else the scenario counts, for its own benchmarks."""


class Play(Protocol[Model_contra]):
    """A scenario's `play` package has these three functions."""

    def dealt_cars(self, rolled: Model_contra, /) -> Sequence[Sequence[Vehicle]]:
        """List each seat's cars. A seat that drives none has an empty list."""

    def play(self, rolled: Model_contra, match: Match, /) -> Outcome:
        """Play one game to its end."""

    def scenery(self, rolled: Model_contra, window: Window, /) -> "Sequence[Shape]":
        """Draw the ground that a window shows, with 72 points to the engine's inch."""
