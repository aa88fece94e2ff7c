"""Rolls a block's checks and its gang."""

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.game.names import roll_name
from kitgen.scenarios.gauntlet.tables import (
    Disposition,
    Tables,
    WeaponName,
    load_tables,
)
from kitgen.scenarios.gauntlet.town.posts import Post, Posts, Ranks


class Biker(Struct, frozen=True):
    name: str
    weapon: WeaponName
    body_armor: bool
    disposition: Disposition
    post: Post | None
    """Part of the check words, but not printed: he starts near whichever corner finds him."""

    @property
    def rides(self) -> bool:
        return self.weapon == "shogun"


class Block(Struct, frozen=True):
    number: int
    checks: tuple[int, ...]
    """The die of each check: the printed ones, and on until one finds bikers."""
    appears_at: int | None
    """None if no printed check finds them."""
    bikers: tuple[Biker, ...]
    """Every block has its gang, found or not, so that the cards tell nothing."""


def _roll_checks(dice: Dice, tables: Tables) -> tuple[int, ...]:
    faces = [(dice / check).d6() for check in range(1, tables.printed_checks + 1)]
    while not tables.finds_bikers(min(faces)):
        faces.append((dice / (len(faces) + 1)).d6())
    return tuple(faces)


def _free_post(dice: Dice, ranks: Ranks, others: list[Biker]) -> Post:
    """One of the best that are free. A surveyed block always has one left."""
    taken = [biker.post.area for biker in others if biker.post]
    free = (
        [post for post in rank if not any(map(post.area.overlaps, taken))]
        for rank in ranks
    )
    return dice.pick(next(filter(None, free)))


def roll_block(
    dice: Dice, number: int, posts: Posts | None, names: set[str], edition: Edition
) -> Block:
    tables = load_tables(edition)
    checks = _roll_checks(dice / "check", tables)
    found, size = next(
        (check, face)
        for check, face in enumerate(checks, 1)
        if tables.finds_bikers(face)
    )
    bikers: list[Biker] = []
    for own in (dice / "biker" / index for index in range(1, size + 1)):
        name, weapon = (
            roll_name(own / "name", names, edition),
            tables.weapons.roll(own / "weapon"),
        )
        armor, habit = (
            tables.body_armor.roll(own / "armor"),
            tables.dispositions.roll(own / "disposition"),
        )
        post = (
            _free_post(
                own / "post", posts.on_foot if weapon.gear else posts.mounted, bikers
            )
            if posts
            else None
        )
        bikers.append(Biker(name, weapon.name, armor, habit, post))
    return Block(
        number, checks, found if found <= tables.printed_checks else None, tuple(bikers)
    )
