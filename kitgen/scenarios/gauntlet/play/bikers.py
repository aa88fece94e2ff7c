"""Runs the bikers by the printed solo procedure, one function for each of its steps."""

from math import inf
from typing import TYPE_CHECKING

from kitgen.game.rules.movement import (
    MOVEMENT,
    PHASES,
    SAFE_BRAKING,
    inches_by_phase,
)
from kitgen.game.rules.weapons import GRENADES
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import Point, Pose, distance, turn_between
from kitgen.playtester.grenades import throw
from kitgen.playtester.maneuvers import Maneuver, bend, pose_after
from kitgen.playtester.people import Person
from kitgen.playtester.procedures import Procedure
from kitgen.playtester.shooting import Shot, aim, can_see, fire
from kitgen.playtester.tactics.driving import hold_line
from kitgen.playtester.things import Battery, Player, Thing
from kitgen.scenarios.gauntlet.play.streets import Course, reverse
from kitgen.scenarios.gauntlet.play_rules import GAUNTLET
from kitgen.scenarios.gauntlet.town.model import TownBlock

if TYPE_CHECKING:
    from kitgen.scenarios.gauntlet.play.game import GauntletGame

_SOLO = GAUNTLET.solo
_SHARPEST_BEND = MOVEMENT.maneuvers.sharpest_bend
_OFF_THE_KERB = 0.4
"""A cycle turns a corner only if that leaves it this many inches into the street."""
_ONCOMING = 135
"""Two vehicles face each other if their headings differ by more degrees than this."""


def _corner_bend(cycle: Craft, course: Course) -> Maneuver | None:
    """Give the bend into the course's next street, if it would end well inside that."""
    if course.turn is None or course.next_lane is None:
        return None
    degrees = turn_between(cycle.heading, course.turn)
    corner = bend(max(-_SHARPEST_BEND, min(_SHARPEST_BEND, degrees)))
    x, y, _ = pose_after(cycle, corner)
    return corner if course.next_lane.grown(-_OFF_THE_KERB).has((x, y)) else None


class SoloBiker(Player):
    """One biker, on foot or on a cycle, and what the procedure has decided for him."""

    def __init__(
        self, game: "GauntletGame", person: Person, disposition: str, block: TownBlock
    ) -> None:
        self.game = game
        self.person = person
        self.counter: Thing = person.aboard or person
        self.disposition = disposition if game.level.dispositions else ""
        self.block = block
        self.start: Pose = self.counter.pose
        self.cover = person.doorway
        """The DP of the wall that shields him at his starting place, if one does."""
        self.battery: Battery = tuple(person.guns)
        if isinstance(self.counter, Craft):
            self.battery = max(self.counter.batteries, key=len, default=())
        self.gone = False
        """He has hidden or ridden off for good."""
        # The procedure's steps leave their decisions here.
        self.shot: Shot | None = None
        self.goal: Point | None = None
        self.wanted_speed = 0.0
        self.course: Course | None = None

    @property
    def is_passed(self) -> bool:
        """Tell whether he is behind the middle of the car."""
        ahead, _ = self.game.car.offset(self.counter.x, self.counter.y)
        return ahead < 0

    @property
    def gives_up(self) -> bool:
        if not any(gun.works for gun in self.battery):
            return True
        is_scared = self.block.number in self.game.bloodied
        return self.disposition == "Skittish" and is_scared

    def walk(self, game: Game, person: Person) -> Point | None:
        self.goal = None
        ON_FOOT.follow(self.game, self)
        return self.goal

    def choose_speed(self, game: Game, craft: Craft) -> float | None:
        ON_A_CYCLE.follow(self.game, self)
        wanted = max(self.wanted_speed, craft.speed - SAFE_BRAKING)
        return None if self.gone or wanted == craft.speed else wanted

    def steer(self, game: Game, craft: Craft) -> Maneuver | None:
        """Keep to the street's middle, and take a corner with one right-angled bend."""
        course = self.game.chase.course(craft)
        if course is None:
            return None
        if craft.speed <= MOVEMENT.slow.pivot_speed:
            return hold_line(game, craft, course.line_from(craft.x, craft.y))
        if abs(turn_between(craft.heading, course.heading)) > _SHARPEST_BEND:
            # He goes on the way that he faces, until he is slow enough to pivot.
            return hold_line(game, craft, (craft.x, craft.y, reverse(course.heading)))
        corner = _corner_bend(craft, course)
        return corner or hold_line(game, craft, course.middle_line)

    def fire(self, game: Game, shooter: Person) -> None:
        if shooter is self.person:
            FIRE.follow(self.game, self)


# On foot.


def _hide(game: "GauntletGame", biker: SoloBiker) -> bool:
    if biker.gives_up:
        game.lift_for_good(biker, "hides")
    return biker.gone


def _wait(game: "GauntletGame", biker: SoloBiker) -> bool:
    if biker.disposition == "Fanatic":
        return False
    return not biker.is_passed or can_see(game, biker.person, game.car)


def _run(game: "GauntletGame", biker: SoloBiker) -> bool:
    biker.goal = game.car.x, game.car.y
    return True


ON_FOOT = Procedure("gauntlet", "On foot", {"hide": _hide, "wait": _wait, "run": _run})


# On a cycle.


def _cycle(biker: SoloBiker) -> Craft:
    assert isinstance(biker.counter, Craft)
    return biker.counter


def _quit(game: "GauntletGame", biker: SoloBiker) -> bool:
    biker.course = game.chase.course(_cycle(biker))
    if biker.gives_up or biker.course is None:
        game.lift_for_good(biker, "rides off")
    return biker.gone


def _turn_round(game: "GauntletGame", biker: SoloBiker) -> bool:
    assert biker.course
    askew = abs(turn_between(biker.counter.heading, biker.course.heading))
    biker.wanted_speed = MOVEMENT.slow.pivot_speed
    return askew > _SHARPEST_BEND


def _stand(game: "GauntletGame", biker: SoloBiker) -> bool:
    assert biker.course
    car = game.car
    oncoming = abs(turn_between(car.heading, biker.counter.heading)) > _ONCOMING
    biker.wanted_speed = 0
    return oncoming and bool(car.speed) and biker.course.lane.has((car.x, car.y))


def _ride(game: "GauntletGame", biker: SoloBiker) -> bool:
    cycle = _cycle(biker)
    biker.wanted_speed = game.level.cycle_mph
    for other in game.crafts:
        ahead, right = cycle.offset(other.x, other.y)
        is_near = 0 < ahead < _SOLO.cycle_gap + other.half_length and abs(right) < 1
        if is_near and not other.out:
            biker.wanted_speed = min(biker.wanted_speed, other.speed)
    return True


ON_A_CYCLE = Procedure(
    "gauntlet",
    "On a cycle",
    {"quit": _quit, "turn": _turn_round, "stand": _stand, "ride": _ride},
)


# Fire.


def _where_the_car_will_be(game: "GauntletGame") -> Point:
    """Find the car's place at the end of the next turn, if it goes straight on."""
    moves = inches_by_phase(game.car.speed)
    return game.car.point(sum(moves[game.phase :]) + sum(moves), 0)


def _throw(game: "GauntletGame", biker: SoloBiker) -> bool:
    if not biker.battery or not biker.battery[0].type.grenade:
        return False
    spot = _where_the_car_will_be(game)
    person = biker.person
    if distance(person.x, person.y, *spot) > biker.battery[0].type.range:
        return True
    nearest = min((foe.distance_to(*spot) for foe in game.foes()), default=inf)
    is_hidden = game.walls.between(person.x, person.y, *spot)
    if nearest > GRENADES.people_inches and not is_hidden:
        throw(game, person, biker.battery[0], spot)
    return True


def _tire_needs(game: "GauntletGame", biker: SoloBiker) -> float:
    """Give the worst roll at which he would rather aim at a tire."""
    if biker.battery[0].type.against_vehicles == "tires only":
        return inf
    if biker.disposition == "Crippler":
        return max(game.level.tire_needs, _SOLO.crippler_needs)
    return game.level.tire_needs


def _aim(game: "GauntletGame", biker: SoloBiker) -> bool:
    biker.shot = aim(game, biker.person, biker.battery, game.car)
    if biker.shot is None:
        return True
    most = _tire_needs(game, biker)
    if biker.shot.needed < most:
        at_tire = aim(game, biker.person, biker.battery, game.car, "tire")
        if most == inf or (at_tire and at_tire.needed <= most):
            biker.shot = at_tire
    return biker.shot is None


def _hold(game: "GauntletGame", biker: SoloBiker) -> bool:
    assert biker.shot
    needed = biker.shot.needed
    if needed > game.level.most_needs:
        return True
    match biker.disposition:
        case "Skittish":
            return needed > _SOLO.skittish_needs
        case "Patient":
            return needed > _SOLO.patient_needs and not biker.is_passed
        case "Sly":
            return not biker.is_passed and game.car.crew[0].fired_turn != game.turn
        case "Fanatic":
            return game.phase < PHASES
        case "":  # At a level with no dispositions.
            can_waste = (
                game.phase == PHASES and biker.battery[0].shots > _SOLO.few_shots
            )
            return needed > _SOLO.ruthless_needs and not can_waste
    return False


def _fire(game: "GauntletGame", biker: SoloBiker) -> bool:
    assert biker.shot
    fire(game, biker.shot)
    return True


FIRE = Procedure(
    "gauntlet", "Fire", {"throw": _throw, "aim": _aim, "hold": _hold, "fire": _fire}
)
