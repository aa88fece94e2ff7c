"""An edition's `roles.toml`: the doctrines, plans, roles and shopping lists.

A field's default is what edition 1 does.
"""

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.game.gear import Gear, gear

PILOT = "Boat pilot"
GUNNER = "Boat gunner"


class Duty(Struct, frozen=True):
    """This names a role. Edition 1 also froze wording here, which no page reads."""

    name: str
    look: str = ""
    weapon: str = ""
    orders: str = ""
    sides: tuple[str, ...] = ("defender",)


class Role(Struct, frozen=True):
    """A job, with the skills and the shelves that a person is given for it."""

    duty: Duty
    skills: tuple[dict[str, int], ...]
    shelves: tuple[str, ...]
    posts: tuple[str, ...] = ()
    """The kinds of post that suit it, best first."""
    dispositions: tuple[str, ...] = ()
    """Those that suit it, in an edition that has no one table for everybody."""
    without_sharks: Duty | None = None
    suits_rovelli: bool = True
    outfit_cost: int = 1
    """Kim shares out his money in proportion to this."""


class Muster(Struct, frozen=True):
    """The roles that a group always has, and those that are drawn to fill it up."""

    core: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()

    def roles(self, dice: Dice, count: int) -> list[str]:
        core = list(self.core[:count])
        return core + dice.sample(self.extras, count - len(core))


class GearShelf(Struct, frozen=True):
    """Bundles of gear to roll among, and those to fall back on if none fits."""

    bundles: tuple[dict[str, int], ...]
    otherwise: tuple[dict[str, int], ...] = ()


class Doctrine(Struct, frozen=True):
    """A doctrine chooses Rovelli's roles and boats."""

    name: str
    deck: Muster
    wants: tuple[str, ...] = ()
    """The boats to buy first."""


class Plan(Struct, frozen=True):
    """A plan chooses Kim's boats, his boarders and where they come from."""

    name: str
    edges: tuple[tuple[str, ...], ...]
    """One set is picked, and the boats take its edges of the sea in turn."""
    text: str = ""
    wants: tuple[str, ...] = ()
    avoids: tuple[str, ...] = ()
    boarders: Muster | None = None
    by_ramp: bool = False
    """The boats make for the ramps, not the ladders."""
    boats: int = 0
    """How many boats he buys, if it is not left to the dice."""
    squads: Muster | None = None
    """The role of each boatload in turn, in a plan that hires its boarders so."""


class Playbook(Struct, frozen=True):
    divers: Muster
    least_spent_percent: int
    sailor_gear: int
    boarder_gear: int
    fewest_boarders: int
    dolphin_names: tuple[str, ...]
    plans: tuple[Plan, ...]
    shelves: dict[str, GearShelf]
    roles: tuple[Role, ...]
    doctrines: tuple[Doctrine, ...] = ()
    deck: Muster = Muster()
    """For an edition without doctrines."""
    boarders: Muster = Muster()
    """For a plan without its own."""
    rovelli_posts: tuple[str, ...] = ("high", "rail", "cover")
    gear: tuple[Gear, ...] = ()
    """What the shelves hold beyond `gear.toml`."""

    def role(self, name: str) -> Role:
        return next(role for role in self.roles if role.duty.name == name)


def playbook(edition: Edition) -> Playbook:
    return edition.load("roles.toml", Playbook)


def item_named(name: str, edition: Edition) -> Gear:
    """Find gear in the playbook, or else in the edition's `gear.toml`."""
    for item in playbook(edition).gear:
        if item.name == name:
            return item
    return gear(name, edition)


def boat_roles(gunners: int) -> list[str]:
    return [PILOT] + [GUNNER] * gunners
