"""Rolling a person's name."""

from itertools import count

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.edition import Edition

_CHOOSY_TRIES = 6
"""After so many tries, a name may share one of its halves with another."""


class _Names(Struct, frozen=True):
    given: str
    family: str


def roll_name(dice: Dice, taken: set[str], edition: Edition) -> str:
    """Roll a name that is not in `taken`, and add it and both its halves there.

    The first few tries also avoid a given or a family name that is in use.
    """
    names = edition.load("names.toml", _Names)
    given_names = names.given.split()
    family_names = names.family.split()
    for attempt in count():
        given = dice.pick(given_names)
        family = dice.pick(family_names)
        name = f"{given} {family}"
        shares_a_half = given in taken or family in taken
        if name not in taken and (attempt >= _CHOOSY_TRIES or not shares_a_half):
            break
    taken.update((name, given, family))
    return name
