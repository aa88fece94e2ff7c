"""A craft is a car, cycle or boat in play: its record sheet, and how it is moving."""

from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from kitgen.game.boats import Boat
from kitgen.game.rules.control import Fishtail, Skid
from kitgen.game.rules.hits import ArmorPlay
from kitgen.game.vehicle import Vehicle
from kitgen.playtester import damage
from kitgen.playtester.geometry import Pose
from kitgen.playtester.people import Person
from kitgen.playtester.things import Battery, Component, Gun, Hit, Marker, Thing

if TYPE_CHECKING:
    from kitgen.playtester.game import Game

CraftKind = Literal["car", "cycle", "boat"]
PLAIN_ARMOR = ArmorPlay(fireproof=False, reflective=False, metal=False)


class Wheel(Component):
    __slots__ = ("corner", "guard", "solid")

    def __init__(self, place: str, dp: int, solid: bool, guard: int = 0) -> None:
        super().__init__(f"{place} tire", dp)
        self.corner = place.replace("inner ", "")
        self.solid = solid
        self.guard = guard
        """The points of its wheelguard."""


class Craft(Thing):
    """This is a vehicle or boat. `outfitting` makes one from a design.

    A bare one has no crew, armor or parts, and serves as a wreck.
    """

    def __init__(
        self, name: str, kind: CraftKind, pose: Pose, length: float, width: float
    ) -> None:
        super().__init__(name, pose, length, width)
        self.kind = kind
        self.design: Vehicle | Boat | None = None
        self.touching: dict[object, int] = {}
        """For each thing that it has run into, this is the tick of the last contact."""
        self.met: list[Marker] = []
        """It is on or beside these markers, and has rolled for them."""
        self.rammed_by: Thing | None = None
        self.downfall = ""
        """This says what first left it unable to drive, such as "lost its tires"."""
        self._start_record()
        self._start_driving()
        self._start_control()

    def _start_record(self) -> None:
        self.weight_modifier = Fraction(1)
        self.ramplate = False
        self.armor: dict[str, int] = {}
        self.metal: dict[str, int] = {}
        self.armor_play = PLAIN_ARMOR
        self.crew: list[Person] = []
        """The driver is first."""
        self.shooters: list[Person] = []
        self.guns: list[Gun] = []
        self.batteries: list[Battery] = []
        self.automatic: Battery = ()
        """These dropped weapons fire in every phase in which it moves."""
        self.tires: list[Wheel] = []
        self.plant = Component("plant", 0)
        self.layers: dict[str, list[Component]] = {}
        """Its parts, under the names that the damage location table uses."""
        self.inside: tuple[str, ...] = ()
        """The layers among which a hit from the side picks one."""
        self.extinguisher = 0
        """It puts a fire out on this or less on 1d."""
        self.burning = False
        self.heat: list[tuple[int, int]] = []
        """Each fire modifier that it has taken, with the last turn that it counts."""
        self.spark = 0
        """A fire starts at the end of this turn on this or less on 1d."""
        self.battered = 0
        """The damage that it has taken in this phase."""
        self.battered_side = "back"

    def _start_driving(self) -> None:
        self.acceleration = 0.0
        self.top_speed = 0.0
        self.backing = False
        self.changed_speed_turn = 0
        self.moved_turn = -1
        self.owed = 0.0
        """The inches that it has yet to move in this phase."""
        self.may_steer = False
        """It has not yet used this phase's one maneuver."""
        self.initiative = 0.0
        """Among crafts at one speed, the one with the most moves first."""
        self.crippled = False
        """It cannot steer, brake or accelerate."""

    def _start_control(self) -> None:
        self.driving_skill = "Driver"
        self.handling = 0
        """Its handling class, with the driver's reflexes and any lost tires."""
        self.handling_change = 0
        """Lost tires change its handling class by this much from the next turn."""
        self.spoilers = 0
        """It has this many of a spoiler and an airdam."""
        self.reflexes = 0
        """What its driver's reflex roll added to its handling class."""
        self.status = 0
        self.strain = 0
        """The difficulty of this phase's maneuvers and hazards, which spoils aim."""
        self.shaken: int | None = 0
        """What losing control does to aim in this turn. None forbids aimed fire."""
        self.painted_until = 0
        self.on_oil = False
        self.fishtail: Fishtail | None = None
        self.fishtail_way = 0
        """After a sideswipe, this is the way that its nose will turn: 1 is right."""
        self.skid: Skid | None = None
        self.crash_is_due = False
        """A crash result was waiting as this phase's move began."""
        self.slide_heading = 0
        """The way that it was going when it lost control."""
        self.tumble = ""
        """It is in a "spin" or a "roll"."""
        self.tumble_degrees = 0
        """The degrees that a spin or a roll turns it in its next phase."""
        self.crashed_by: Thing | None = None
        self.quarter_rolls = 0
        self.inches_to_fly = 0
        """The inches that it has yet to fly, in a vault."""
        self.takeoff_speed = 0.0

    @property
    def course(self) -> int:
        """Give the heading that it travels along, whichever way it points."""
        if self.tumble:
            return self.slide_heading
        return (self.heading + 180) % 360 if self.backing else self.heading

    @property
    def driven(self) -> bool:
        """Tell whether anyone is able to work its controls."""
        return bool(self.crew) and not (self.crew[0].out or self.crippled or self.out)

    @property
    def powered(self) -> bool:
        return self.plant.dp > 0 and not self.has_lost("propeller")

    def has_lost(self, layer: str) -> bool:
        """Tell whether a part of this name, such as a boat's hull, is destroyed."""
        return layer in self.layers and not all(part.dp for part in self.layers[layer])

    @property
    def can_drive(self) -> bool:
        return self.driven and self.powered

    @property
    def can_fire(self) -> bool:
        """Tell whether anyone aboard could still fire an aimed, mounted weapon."""
        if self.out or all(shooter.out for shooter in self.shooters):
            return False
        return any(self.has_working(gun) and gun.type.to_hit for gun in self.guns)

    def rams_with_plate(self, side: str) -> bool:
        """Tell whether a side has a ramplate, which goes with the front armor."""
        armor = self.armor.get(side, 0) + self.metal.get(side, 0)
        return self.ramplate and side == "front" and armor > 0

    def has_working(self, gun: Gun) -> bool:
        return gun.works and not (gun.type.play.laser and self.plant.dp <= 0)

    def skill(self) -> int:
        """Give the bonus of the driver's skill, which is lost with him."""
        if not self.crew or self.crew[0].out:
            return 0
        return self.crew[0].skill(self.driving_skill)

    def take_hit(self, game: "Game", hit: Hit) -> None:
        damage.hit_craft(game, self, hit)

    def condition(self) -> str:
        states = [self.out or self.downfall, "on fire" if self.burning else ""]
        return ", ".join(filter(None, states))
