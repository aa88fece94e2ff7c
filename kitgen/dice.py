"""Roll tables, and fair dice that depend only on a key and their own name.

Each name has its own stream, so adding, dropping or reordering rolls moves no other.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")
_BLOCK_BYTES = 64


class Dice:
    """A stream of rolls that depends only on a key and a name.

    `dice / "block" / 7` gives the dice that are called `name/block/7`.
    """

    __slots__ = ("_block", "_drawn", "_key", "name")

    def __init__(self, key: bytes, name: str = "") -> None:
        self._key = key
        self.name = name
        self._drawn = 0

    def __truediv__(self, step: str | int) -> "Dice":
        return Dice(self._key, f"{self.name}/{step}")

    def _next_byte(self) -> int:
        """Draw the stream's next byte. Each hash gives a block, read from its end."""
        block_number, place = divmod(self._drawn, _BLOCK_BYTES)
        self._drawn += 1
        if place == 0:
            message = f"{self.name}#{block_number}".encode()
            self._block = blake2b(message, key=self._key).digest()
        return self._block[-1 - place]

    def below(self, count: int) -> int:
        """Roll a number from 0 to count - 1, all equally likely."""
        while True:
            value = self._next_byte()
            possible_values = 256
            while possible_values < count:
                value = value * 256 + self._next_byte()
                possible_values *= 256
            # Values past the last whole multiple would favor the low results.
            if value < possible_values - possible_values % count:
                return value % count

    def d6(self) -> int:
        return self.below(6) + 1

    def roll(self, count: int) -> tuple[int, ...]:
        """Roll `count` six-sided dice, and return their faces."""
        return tuple([self.below(6) + 1 for _ in range(count)])

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def sample(self, choices: Iterable[T], count: int) -> list[T]:
        """Pick `count` different choices. Asking for more only adds to the end."""
        pool = list(choices)
        return [pool.pop(self.below(len(pool))) for _ in range(count)]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        pool = list(choices)
        return self.sample(pool, len(pool))


class RollRow(Struct, Generic[T], frozen=True):
    """One result of a roll table, and the totals that give it."""

    on: tuple[int, ...]
    result: T


class Table(Struct, Generic[T], frozen=True):
    """A table that gives a result for each total of some dice.

    In TOML: `dice = 2` and `rows = [{ on = [2, 3], result = "exit" }, ...]`.
    """

    dice: int
    rows: tuple[RollRow[T], ...]

    def __post_init__(self) -> None:
        totals = sorted(total for row in self.rows for total in row.on)
        if totals != list(range(self.dice, 6 * self.dice + 1)):
            raise ValueError(f"the rows must cover each total of {self.dice}d once")

    def result(self, total: int) -> T:
        for row in self.rows:
            if total in row.on:
                return row.result
        raise KeyError(total)

    def roll_openly(self, dice: Dice) -> tuple[T, tuple[int, ...]]:
        """Roll on the table, and return the result with the faces that gave it."""
        faces = dice.roll(self.dice)
        return self.result(sum(faces)), faces

    def roll(self, dice: Dice) -> T:
        result, _ = self.roll_openly(dice)
        return result
