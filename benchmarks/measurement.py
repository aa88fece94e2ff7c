"""One line of the table in docs/speed.md."""

from collections.abc import Sequence
from typing import NamedTuple

MOST_GROWTH = 11
"""Ten times the input should cost at most this many times as much."""


class Measurement(NamedTuple):
    what: str
    target: float | None
    ratios: Sequence[float]

    def as_row(self) -> str:
        """Write it as a row of a Markdown table, marking each missed target."""
        cells = []
        for ratio in self.ratios:
            is_missed = self.target and ratio > self.target
            cells.append(f"{ratio:.2f} **missed**" if is_missed else f"{ratio:.2f}")
        return f"| {self.what} | {self.target or ''} | {', '.join(cells)} |"
