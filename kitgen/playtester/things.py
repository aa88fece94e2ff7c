"""These are the things that stand on the table, and the parts that they are made of."""

from typing import TYPE_CHECKING

from msgspec import Struct

from kitgen.game.rules.figures import Damage
from kitgen.game.rules.weapons import DroppedCounter, WeaponPlay
from kitgen.playtester.geometry import Box, Point, Pose

if TYPE_CHECKING:
    from kitgen.playtester.crafts import Craft
    from kitgen.playtester.game import Game
    from kitgen.playtester.maneuvers import Maneuver
    from kitgen.playtester.people import Person

UNLIMITED = 1000
"""This stands for more shots, inches or turns than any game can use."""


class Player:
    """This makes the choices for one counter. By default it carries on as it is."""

    def choose_speed(self, game: "Game", craft: "Craft") -> float | None:
        """Name a new speed, or give None to be asked again in the next phase.

        The craft gets as near to it as it can. A speed below 0 is in reverse.
        """
        return None

    def steer(self, game: "Game", craft: "Craft") -> "Maneuver | None":
        """Choose this phase's maneuver, or give None to be asked at the next inch."""
        return None

    def straight_on(self, game: "Game", craft: "Craft", inches: float) -> Pose:
        """Say where a move without a maneuver ends. Traffic may follow a curve so."""
        x = craft.x + craft.dx * inches
        y = craft.y + craft.dy * inches
        return x, y, craft.heading

    def walk(self, game: "Game", person: "Person") -> Point | None:
        """Name the point that someone on foot makes for in this phase, if any."""
        return None

    def fire(self, game: "Game", shooter: "Person") -> None:
        """Fire, drop or throw something, if he wants. He has not yet in this turn."""


class Thing(Box):
    """This is anything that has a counter and can be fired at."""

    def __init__(self, name: str, pose: Pose, length: float, width: float) -> None:
        super().__init__(pose, length, width)
        self.name = name
        self.seat: int | None = None
        """The seat whose side it is on."""
        self.player: Player | None = None
        """With none, it is asleep and costs no time."""
        self.speed = 0.0
        self.story = 0
        """How high it is. Only things on one story collide or block each other."""
        self.to_be_hit = (0, 0)
        """From the side, and from the front or back."""
        self.blocks_fire = True
        self.out = ""
        """Why it is out of the fight, such as "exploded", if it is."""
        self.beaten_by: Thing | None = None
        self.fired_on_by: Thing | None = None
        self.fired_on_turn = 0
        self.label = ""
        """A few letters for its counter in a replay."""
        self.paint = ""
        self.creature = ""
        """The name of the creature that a replay draws it as, if it is one."""

    def __str__(self) -> str:
        return self.name

    def take_hit(self, game: "Game", hit: "Hit") -> None:
        """Suffer a hit. A scenario's own things, such as bunkers, override this."""

    def condition(self) -> str:
        """Say in a few words how it stands, for a replay."""
        return self.out


class Component:
    """This is a part of a vehicle, which works until it has no damage points left."""

    __slots__ = ("dp", "name", "volatile")

    def __init__(self, name: str, dp: int, volatile: bool = False) -> None:
        self.name = name
        self.dp = dp
        self.volatile = volatile

    def __str__(self) -> str:
        return self.name


class GunType(Struct, frozen=True):
    """These are the figures of a weapon, whether it is mounted or held."""

    name: str
    to_hit: int
    damage: Damage
    play: WeaponPlay = WeaponPlay()
    range: float = UNLIMITED
    skill: str = "Gunner"
    spread: str = ""
    against_vehicles: str = "full"
    held: bool = False
    grenade: str = ""
    """What it is if it is thrown: "explosive", "concussion" or "smoke"."""


class Gun(Component):
    """This is one weapon. `facing` is a side, or "turret" if it bears all round.

    It is given no `shots` if it needs no ammunition.
    """

    __slots__ = (
        "computer",
        "facing",
        "fired_turn",
        "shots",
        "streak",
        "target",
        "type",
    )

    def __init__(
        self, type: GunType, facing: str = "turret", shots: int = 0, dp: int = 1
    ) -> None:
        super().__init__(type.name, dp, type.play.volatile)
        self.type = type
        self.facing = facing
        self.shots = shots or UNLIMITED
        self.computer = 0
        """The bonus of a computer that serves this weapon alone."""
        self.fired_turn = -1
        self.target: Thing | None = None
        self.streak = 0
        """It has fired at its target in this many turns in a row."""

    @property
    def works(self) -> bool:
        return self.dp > 0 and self.shots > 0


Battery = tuple[Gun, ...]
"""These weapons fire together, as one action."""


class Hit(Struct, gc=False):
    """This is damage on its way into a thing."""

    points: int
    side: str
    """A side, "top" or "under"."""
    by: Thing | None = None
    weapon: GunType | None = None
    spot: str = ""
    """A tire's name, "turret" or "rider", if one was aimed at."""
    faces: tuple[int, ...] = ()
    margin: int = UNLIMITED
    """The roll to hit was this much better than it needed to be."""
    cause: str = "gunfire"


class Marker(Box):
    """This is debris, an obstacle, or what a dropped weapon left."""

    def __init__(self, kind: str, pose: Pose, length: float, width: float) -> None:
        super().__init__(pose, length, width)
        self.kind = kind
        self.effect: DroppedCounter | None = None
        self.by: Thing | None = None
        self.last_turn = UNLIMITED
