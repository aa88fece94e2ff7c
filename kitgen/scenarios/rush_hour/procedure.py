"""The figures of the bystanders' procedure, which the box prints and play follows.

Its steps are in `data/procedures/rush-hour.toml`. Its distances are inches along the
road, from nose to nose.
"""

from typing import Literal

from msgspec import Struct

from kitgen.game.rules.figures import read_damage
from kitgen.game.rules.weapons import weapon_play
from kitgen.game.vehicle import Mount, Vehicle

NEAR = 10
"""A bystander notices duellists and wrecks within this distance."""
FREE_LANE = 3
"""A lane is free with no counter within this distance, ahead or behind."""
BERSERK_REACH = 20
"""A Berserk driver who is farther than this from every duellist has lost them."""
BERSERK_SLACK = 4
"""A Berserk driver is content within this distance of his target."""
BERSERK_SURGE = 10
"""From farther off, he drives this much faster or slower than his target."""
WRECK_BRAKING = 20


class Temper(Struct, frozen=True, kw_only=True):
    """This is what a disposition makes a driver do."""

    steers: Literal["never", "to the shoulder", "aside", "at its target"]
    gives_way: int = 0
    """It moves aside for a faster duellist who is this close behind."""
    brakes: int = 20
    """It brakes by at most this much for a duellist or a wreck."""
    targets: Literal["nobody", "attacker", "intruder", "nearest", "either"]
    """An intruder is an attacker, or a duellist to whom it gave way."""
    least_range: int = 0
    range: int = 0
    volleys: int | None = None
    """It fires in at most this many turns."""
    modifier: int = 0
    """This is added to its HC and to its rolls to hit."""


TEMPERS = {
    "Petrified": Temper(steers="never", brakes=10, targets="nobody"),
    "Scared": Temper(
        steers="to the shoulder", targets="attacker", range=3, modifier=-2
    ),
    "Rattled": Temper(
        steers="aside", gives_way=8, targets="attacker", range=NEAR, modifier=-1
    ),
    "Cool": Temper(steers="aside", gives_way=5, targets="attacker", range=5),
    "Annoyed": Temper(
        steers="aside",
        gives_way=3,
        targets="intruder",
        least_range=4,
        range=NEAR,
        volleys=2,
    ),
    "Irate": Temper(steers="at its target", targets="nearest", range=NEAR),
    "Berserk": Temper(steers="at its target", targets="either", range=BERSERK_REACH),
}
"""These are the dispositions, from the most timid up."""


def fired_together(mount: Mount) -> int:
    """Count the weapons of a mount that one person fires at once."""
    return mount.count if mount.linked else 1


def _punch(mount: Mount) -> float:
    return fired_together(mount) * read_damage(mount.weapon.damage).mean


def guns(design: Vehicle) -> list[Mount]:
    """List the weapons that a bystander fires, in the order that it prefers them."""
    mounts = [mount for hull in design.hulls for mount in hull.mounts]
    aimed = [mount for mount in mounts if not weapon_play(mount.weapon).drops]
    return sorted(aimed, key=_punch, reverse=True)
