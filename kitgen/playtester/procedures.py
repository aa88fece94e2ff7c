"""A printed procedure is played step by step, in the order in which it is printed."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from kitgen.game.procedures import steps_of
from kitgen.playtester.game import Game

G = TypeVar("G", bound=Game)
A = TypeVar("A")


class Procedure(Generic[G, A]):
    """This joins the wording of each step of a procedure to its code.

    A step's code takes the game and whoever follows the procedure, and returns True if
    it has settled the matter, so that no later step is tried.
    """

    def __init__(
        self, topic: str, name: str, code: Mapping[str, Callable[[G, A], bool]]
    ) -> None:
        self.name = name
        steps = steps_of(topic, name)
        missing = [step.id for step in steps if step.id not in code]
        if missing:
            raise ValueError(f"these steps of {name} have no code: {missing}")
        self._steps = [(step.id, code[step.id]) for step in steps]

    def follow(self, game: G, follower: A) -> str:
        """Try each step until one settles the matter, and give its id, or ""."""
        for step_id, step in self._steps:
            if step(game, follower):
                return step_id
        return ""
