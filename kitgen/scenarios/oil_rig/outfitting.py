"""Hires people: skills, gear, a name and a disposition that suit each one's role."""

from collections.abc import Mapping, Sequence
from functools import cache

from kitgen.dice import Dice, Table
from kitgen.edition import Edition
from kitgen.game.gear import Gear
from kitgen.game.names import roll_name
from kitgen.game.people import carry_limit, load, person_rules
from kitgen.scenarios.oil_rig.forces import Person
from kitgen.scenarios.oil_rig.playbook import item_named, playbook
from kitgen.scenarios.oil_rig.rig import Post
from kitgen.scenarios.oil_rig.terms import Disposition

_Bundle = tuple[int, float, tuple[Gear, ...]]
"""Its price, how much of the carry limit it uses up, and its items."""


def _bundle(counts: Mapping[str, int], edition: Edition) -> _Bundle:
    items = tuple(
        item_named(name, edition)
        for name, count in counts.items()
        for _ in range(count)
    )
    return (
        sum(item.cost for item in items),
        load(items) + carry_limit(()) - carry_limit(items),
        items,
    )


@cache  # Every kit visits some 250 shelves, and pricing them anew would triple the roll.
def _preferences(shelf_name: str, edition: Edition) -> list[list[_Bundle]]:
    """For each bundle that may be rolled, the order in which to try them all."""
    shelf = playbook(edition).shelves[shelf_name]
    bundles, last = (
        [_bundle(each, edition) for each in row]
        for row in (shelf.bundles, shelf.otherwise)
    )
    return [
        [*bundles[first:], *bundles[:first], *last] for first in range(len(bundles))
    ]


def shop(
    dice: Dice, shelves: Sequence[str], money: int, edition: Edition
) -> tuple[Gear, ...]:
    """From each shelf a rolled bundle, or the next one that the money and the carry limit allow."""
    bought: tuple[Gear, ...] = ()
    room: float = person_rules(edition).carry_limit
    for shelf in shelves:
        orders = _preferences(shelf, edition)
        for cost, bulk, items in dice.pick(orders) if len(orders) > 1 else orders[0]:
            if cost <= money and bulk <= room:
                bought, money, room = bought + items, money - cost, room - bulk
                break
    # A backpack is picked up first, and put back if it stayed empty.
    return bought[1:] if 0 < bought[0].holds <= room else bought


class Recruiter:
    """Makes a kit's people, no two with one name."""

    def __init__(
        self, dispositions: Table[Disposition] | None, edition: Edition
    ) -> None:
        self.edition = edition
        self.playbook = playbook(edition)
        self._table = dispositions
        self._taken: set[str] = set()

    def character(self, dice: Dice, dispositions: Sequence[str]) -> tuple[str, str]:
        """A name and a disposition. The name is drawn last, since it may take several tries."""
        disposition = (
            self._table.roll(dice).name if self._table else dice.pick(dispositions)
        )
        return roll_name(dice, self._taken, self.edition), disposition

    def hire(
        self,
        dice: Dice,
        number: str,
        job: str,
        money: int,
        post: Post | None = None,
        inside: str = "",
    ) -> Person:
        role = self.playbook.role(job)
        skills, bought = (
            dice.pick(role.skills),
            shop(dice, role.shelves, money, self.edition),
        )
        name, disposition = self.character(dice, role.dispositions)
        return Person(
            number, name, job, dict(skills), bought, disposition, post, inside
        )
