"""The two kinds of value that every chapter of the rules is made of."""

import re
from functools import cache

from msgspec import Struct

_DICE = re.compile(r"(?:(?P<attacks>\d+)[×x])?(?P<dice>\d+)d6?(?P<adds>[+-]\d+)?")
_POINTS = re.compile(r"(?P<points>\d+)(?:points?|hits?)?")


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    """This is a table of the rules' data, in which a misspelt key is an error."""


class Rule(Figures, frozen=True):
    """This is a group of figures that stand together on one page of the rulebook."""

    page: int


class Damage(Figures, frozen=True):
    """This is a number of dice plus a fixed amount, which never totals less than 0."""

    dice: int = 0
    adds: int = 0
    attacks: int = 1
    """A rocket pod rolls to hit, and for damage, this many times."""

    def __str__(self) -> str:
        if not self.dice:
            return "1 point" if self.adds == 1 else f"{self.adds} points"
        text = f"{self.dice}d"
        if self.adds:
            text += f"{self.adds:+}".replace("-", "−")
        if self.attacks > 1:
            text = f"{self.attacks}×{text}"
        return text

    def __bool__(self) -> bool:
        return bool(self.dice or self.adds)

    @property
    def mean(self) -> float:
        """Estimate one attack's damage, without the floor of 0."""
        return 3.5 * self.dice + self.adds


DiceRoll = Damage
"""These are dice that give a distance, and not damage."""


@cache
def read_damage(text: str) -> Damage:
    """Read damage as a part's table gives it, such as `1d−2`, `3 points` or `6×1d`.

    Any other text is no damage, since a user's own part may say anything there.
    """
    typed = text.replace("−", "-").replace(" ", "").lower()
    rolled = _DICE.fullmatch(typed)
    if rolled:
        adds = int(rolled["adds"] or 0)
        return Damage(int(rolled["dice"]), adds, int(rolled["attacks"] or 1))
    fixed = _POINTS.fullmatch(typed)
    if fixed:
        return Damage(adds=int(fixed["points"]))
    return Damage()


def ways_to_reach(total: int) -> int:
    """Count the rolls of two dice, out of 36, that are at least this total."""
    faces = range(1, 7)
    return sum(first + second >= total for first in faces for second in faces)
