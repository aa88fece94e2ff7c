"""A game throws all of its dice from one cup, which counts the throws."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from kitgen.dice import Dice
from kitgen.game.rules.figures import Damage

T = TypeVar("T")


class Cup:
    """These are a game's dice. Each throw is a chore of some kind, such as "to hit".

    The stream is seeded from named dice. Python promises that `Random.random` gives
    the same numbers in every version, and it is several times as fast as `Dice`.
    """

    def __init__(self, dice: Dice) -> None:
        self._random = Random(dice.below(1 << 62)).random
        self.throws: Counter[str] = Counter()
        self.faces: list[int] = []
        """What the last throw showed."""
        self.unreported: list[list[int]] | None = None
        """While a log is kept, these are the throws that it has yet to show."""

    def face(self) -> int:
        return int(self._random() * 6) + 1

    def roll(self, count: int, chore: str) -> int:
        """Throw some dice together, and add them up."""
        self.faces = [self.face() for _ in range(count)]
        self.throws[chore] += 1
        if self.unreported is not None:
            self.unreported.append(self.faces)
        return sum(self.faces)

    def damage(self, damage: Damage, chore: str = "damage") -> int:
        if not damage.dice:
            self.faces = []
            return damage.adds
        return max(self.roll(damage.dice, chore) + damage.adds, 0)

    def pick(self, choices: Sequence[T], chore: str = "") -> T:
        """Choose fairly. With no chore, it is a player's whim and not a throw."""
        if len(choices) == 1:
            return choices[0]
        if chore:
            self.throws[chore] += 1
        return choices[int(self._random() * len(choices))]

    def whim(self) -> float:
        """Give a number from 0 up to 1, for a choice that needs no dice at a table."""
        return self._random()
