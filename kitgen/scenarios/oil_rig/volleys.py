"""A volley settles several shots that need the same roll with one throw of three dice.

The dice are read as the digits of a number, so all 216 throws are equally likely.
"""

from fractions import Fraction
from functools import cache
from math import comb, floor

from kitgen.game.rules.figures import ways_to_reach
from kitgen.game.rules.shooting import LOWEST_HIT

VOLLEY_DICE = 3
THROWS = 6**VOLLEY_DICE


def chances_of_at_least(shots: int, needed: int) -> list[Fraction]:
    """Give the exact chances of one hit or more, of two or more, and so on."""
    hit = Fraction(ways_to_reach(max(needed, LOWEST_HIT)), 36)
    exactly = [
        comb(shots, hits) * hit**hits * (1 - hit) ** (shots - hits)
        for hits in range(shots + 1)
    ]
    return [sum(exactly[hits:], Fraction()) for hits in range(1, shots + 1)]


def _throw(rank: int) -> int:
    """Write the throw that so many others are lower than, such as 111 for 0."""
    return 111 + 100 * (rank // 36) + 10 * (rank // 6 % 6) + rank % 6


@cache
def thresholds(shots: int, needed: int) -> tuple[int, ...]:
    """List the throws that score the first hit, the second, and so on.

    Each chance is rounded to whole throws, the nearest misses upward, so that the mean
    number of hits stays exact. A hit that no throw scores is left off the end.
    """
    ways = [chance * THROWS for chance in chances_of_at_least(shots, needed)]
    rounded = [floor(way) for way in ways]
    shortfall = int(sum(ways)) - sum(rounded)
    nearest = sorted(range(shots), key=lambda index: rounded[index] - ways[index])
    for index in nearest[:shortfall]:
        rounded[index] += 1
    return tuple(_throw(THROWS - count) for count in rounded if count)


def hits_scored(throw: int, shots: int, needed: int) -> int:
    """Count the hits of a volley whose dice read as this number, such as 425."""
    return sum(throw >= least for least in thresholds(shots, needed))
