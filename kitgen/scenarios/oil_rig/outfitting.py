"""Hires people: skills, gear, a name and a disposition that suit each one's role."""

from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct

from kitgen.dice import Dice, Table
from kitgen.edition import Edition
from kitgen.game.gear import Gear
from kitgen.game.names import roll_name
from kitgen.game.people import carry_limit, load, person_rules
from kitgen.scenarios.oil_rig.forces import Recruit
from kitgen.scenarios.oil_rig.playbook import item_named, playbook
from kitgen.scenarios.oil_rig.rig import StartingPost
from kitgen.scenarios.oil_rig.terms import RolledTemper


class _Bundle(Struct, frozen=True):
    """Items that are bought together."""

    items: tuple[Gear, ...]
    cost: int
    bulk: float
    """How much of the carry limit it uses up, counting what armor takes from it."""


def _bundle(counts: Mapping[str, int], edition: Edition) -> _Bundle:
    items: tuple[Gear, ...] = ()
    for name, count in counts.items():
        items += (item_named(name, edition),) * count
    cost = sum(item.cost for item in items)
    limit_lost = carry_limit(()) - carry_limit(items)
    return _Bundle(items, cost, load(items) + limit_lost)


# Every kit visits some 250 shelves, and pricing them anew would triple the roll.
@cache
def _preferences(shelf_name: str, edition: Edition) -> list[list[_Bundle]]:
    """List, for each bundle that may be rolled, the order in which to try them all."""
    shelf = playbook(edition).shelves[shelf_name]
    bundles = [_bundle(counts, edition) for counts in shelf.bundles]
    fallbacks = [_bundle(counts, edition) for counts in shelf.otherwise]
    return [
        bundles[first:] + bundles[:first] + fallbacks for first in range(len(bundles))
    ]


def shop(
    dice: Dice, shelves: Sequence[str], money: int, edition: Edition
) -> tuple[Gear, ...]:
    """Buy a rolled bundle from each shelf, or the next that money and load allow."""
    bought: tuple[Gear, ...] = ()
    room: float = person_rules(edition).carry_limit
    for shelf in shelves:
        orders = _preferences(shelf, edition)
        # A shelf with no choice uses no dice.
        order = dice.pick(orders) if len(orders) > 1 else orders[0]
        for bundle in order:
            if bundle.cost <= money and bundle.bulk <= room:
                bought += bundle.items
                money -= bundle.cost
                room -= bundle.bulk
                break
    # Edition 1 picks up a backpack first, and puts it back if it stayed empty.
    if 0 < bought[0].holds <= room:
        return bought[1:]
    return bought


class Recruiter:
    """Makes a kit's people, no two with one name."""

    def __init__(self, tempers: Table[RolledTemper] | None, edition: Edition) -> None:
        self.edition = edition
        self.playbook = playbook(edition)
        self._tempers = tempers
        self._taken: set[str] = set()

    def character(self, dice: Dice, dispositions: Sequence[str]) -> tuple[str, str]:
        """Roll a name and a disposition."""
        if self._tempers:
            disposition = self._tempers.roll(dice).name
        else:
            disposition = dice.pick(dispositions)
        # The name is drawn last, since it may take several tries.
        return roll_name(dice, self._taken, self.edition), disposition

    def hire(
        self,
        dice: Dice,
        number: str,
        job: str,
        money: int,
        post: StartingPost | None = None,
        inside: str = "",
    ) -> Recruit:
        """Make a person for a job, who spends at most so much money on gear."""
        role = self.playbook.role(job)
        skills = dict(dice.pick(role.skills))
        bought = shop(dice, role.shelves, money, self.edition)
        name, disposition = self.character(dice, role.dispositions)
        return Recruit(number, name, job, skills, bought, disposition, post, inside)
