"""Roll tables, and fair dice that depend only on a key and their own name.

Each name has its own stream, so adding, dropping or reordering rolls moves no other roll.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Dice:
    """The dice called `name`. `dice / "block" / 7` gives those called `name/block/7`."""

    __slots__ = ("_block", "_drawn", "_key", "name")

    def __init__(self, key: bytes, name: str = "") -> None:
        self._key = key
        self.name = name
        self._drawn = 0

    def __truediv__(self, step: str | int) -> "Dice":
        return Dice(self._key, f"{self.name}/{step}")

    def _byte(self) -> int:
        drawn = self._drawn
        self._drawn = drawn + 1
        if not drawn & 63:
            self._block = blake2b(
                f"{self.name}#{drawn >> 6}".encode(), key=self._key
            ).digest()
        return self._block[~drawn & 63]

    def below(self, count: int) -> int:
        """One of 0 to count - 1, all equally likely."""
        while True:
            value, span = self._byte(), 256
            while span < count:
                value, span = value << 8 | self._byte(), span << 8
            # Values past the last whole multiple would favor the low results.
            if value < span - span % count:
                return value % count

    def d6(self) -> int:
        return self.below(6) + 1

    def roll(self, count: int) -> tuple[int, ...]:
        """The faces of `count` dice."""
        return tuple([self.below(6) + 1 for _ in range(count)])

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def sample(self, choices: Iterable[T], count: int) -> list[T]:
        """`count` different choices. A larger sample begins with the smaller one."""
        pool = list(choices)
        return [pool.pop(self.below(len(pool))) for _ in range(count)]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        pool = list(choices)
        return self.sample(pool, len(pool))


class Row(Struct, Generic[T], frozen=True):
    on: tuple[int, ...]
    result: T


class Table(Struct, Generic[T], frozen=True):
    """A roll table. In TOML: `dice = 2` and `rows = [{ on = [2, 3], result = "exit" }, ...]`."""

    dice: int
    rows: tuple[Row[T], ...]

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
        """The result, and the faces that gave it."""
        faces = dice.roll(self.dice)
        return self.result(sum(faces)), faces

    def roll(self, dice: Dice) -> T:
        return self.roll_openly(dice)[0]
