"""Rolls a block's checks and its gang."""

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.game.names import roll_name
from kitgen.scenarios.gauntlet.tables import (
    BikerDisposition,
    GauntletTables,
    WeaponName,
    load_tables,
)
from kitgen.scenarios.gauntlet.town.posts import BikerPost, BlockPosts, Ranks


class Biker(Struct, frozen=True):
    name: str
    weapon: WeaponName
    body_armor: bool
    disposition: BikerDisposition
    post: BikerPost | None
    """Only the check words use it: he starts near whichever corner finds him."""

    @property
    def rides(self) -> bool:
        return self.weapon == "shogun"


class RolledBlock(Struct, frozen=True):
    """A block's check dice, and its gang."""

    number: int
    checks: tuple[int, ...]
    """The die of each check: the printed ones, and on until one finds bikers."""
    appears_at: int | None
    """None if no printed check finds them."""
    bikers: tuple[Biker, ...]
    """Every block has its gang, found or not, so that the cards tell nothing."""


def _roll_checks(dice: Dice, tables: GauntletTables) -> tuple[int, ...]:
    faces = [(dice / check).d6() for check in range(1, tables.printed_checks + 1)]
    while not tables.finds_bikers(min(faces)):
        faces.append((dice / (len(faces) + 1)).d6())
    return tuple(faces)


def _free_post(dice: Dice, ranks: Ranks, others: list[Biker]) -> BikerPost:
    """Pick one of the best posts that no other biker has taken."""
    taken = [biker.post.area for biker in others if biker.post]
    for rank in ranks:
        free = [post for post in rank if not any(map(post.area.overlaps, taken))]
        if free:
            return dice.pick(free)
    raise AssertionError("a surveyed block has room for a whole gang")


def roll_block(
    dice: Dice, number: int, posts: BlockPosts | None, names: set[str], edition: Edition
) -> RolledBlock:
    """Roll a block. `names` holds the names in use, and gains its bikers'."""
    tables = load_tables(edition)
    checks = _roll_checks(dice / "check", tables)
    size = next(filter(tables.finds_bikers, checks))
    bikers: list[Biker] = []
    for index in range(1, size + 1):
        own = dice / "biker" / index
        name = roll_name(own / "name", names, edition)
        weapon = tables.weapons.roll(own / "weapon")
        armor = tables.body_armor.roll(own / "armor")
        disposition = tables.dispositions.roll(own / "disposition")
        post = None
        if posts:
            ranks = posts.on_foot if weapon.gear else posts.mounted
            post = _free_post(own / "post", ranks, bikers)
        bikers.append(Biker(name, weapon.name, armor, disposition, post))
    found_by = checks.index(size) + 1
    appears_at = found_by if found_by <= tables.printed_checks else None
    return RolledBlock(number, checks, appears_at, tuple(bikers))
