"""The simulated motorist, who picks his route and speed from what he has seen."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from kitgen.game.rules.control import HAZARDS, chance_of_losing_control
from kitgen.game.rules.movement import (
    MOVEMENT,
    PHASES,
    SAFE_BRAKING,
    SPEED_STEP,
    braking,
    inches_by_phase,
)
from kitgen.game.rules.shooting import SHOOTING, chance_to_hit
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import Box, turn_between
from kitgen.playtester.litter import drop
from kitgen.playtester.maneuvers import Maneuver, bend, pose_after
from kitgen.playtester.people import Person
from kitgen.playtester.shooting import Shot, aim, fire
from kitgen.playtester.tactics.driving import hold_line, safe_speed
from kitgen.playtester.tactics.gunnery import batteries_of, dropper_of
from kitgen.playtester.things import Player, Thing
from kitgen.scenarios.gauntlet.play.routes import Navigator
from kitgen.scenarios.gauntlet.play.slalom import INCHES_AHEAD, Inch, Snag, plan_ahead
from kitgen.scenarios.gauntlet.play.streets import Course
from kitgen.scenarios.gauntlet.play_rules import GAUNTLET
from kitgen.scenarios.gauntlet.town.geometry import Area, bounds

if TYPE_CHECKING:
    from kitgen.scenarios.gauntlet.play.game import GauntletGame


class Tactic(NamedTuple):
    """A way to drive through town."""

    cruise: int
    """The speed that he makes for, in mph."""
    reserve: int
    """The handling status that he keeps in hand, when bikers can fire at him."""
    dodges: bool = True
    """He steers round pieces, and weighs the roads' hazards in picking a route."""


TACTICS = {
    "dash": Tactic(50, 1),
    "steady": Tactic(40, 1),
    "prowl": Tactic(20, 0),
    "straight": Tactic(40, 0, dodges=False),
}
"""The last is the yardstick that every other must beat."""

_SLOWEST = 20
"""At this speed or under, a vehicle is about as safe as it can be."""
_PIECES = {
    "debris": (4, HAZARDS.debris),
    "obstacle": (4, HAZARDS.obstacle),
    "spikes": (8, 0),
    "mines": (20, HAZARDS.obstacle),
}
"""What hitting each kind of marker costs, and its hazard."""
_COST_OF_A_COLLISION = 25
_COST_OF_POINT_BLANK = 2
_GOOD_CHANCE = 0.4
_LEAST_CHANCE = 0.05
_THREAT_INCHES = 6


def _extent(box: Box) -> Area:
    return bounds(box.corners())


@cache
def _inches_left(speed: float, phase: int) -> int:
    """Count the inches that are still to be moved in this turn, rounded up."""
    return int(sum(inches_by_phase(speed)[phase - 1 :]) + 0.5)


def _chance_to_stop(shot: Shot) -> float:
    """Estimate the chance that a shot puts its target out of the fight."""
    target = shot.target
    damage = shot.gun.type.damage.mean * len(shot.battery)
    if not isinstance(target, Person):
        toughness = 3 if shot.side in ("left", "right") else 12
        return shot.chance * min(damage / toughness, 1) * 0.7
    chance = shot.chance
    if target.doorway and damage < target.doorway + 2:
        margin = SHOOTING.cover.doorway_margin
        chance = chance_to_hit(shot.needed + margin)
    return chance * min(damage / (target.armor + 4), 1)


class Motorist(Player):
    """Drives for the exit, and fires at whoever is most worth stopping."""

    def __init__(self, game: "GauntletGame", tactic: Tactic) -> None:
        self.game = game
        self.tactic = tactic
        self.navigator = Navigator(game.streets, game.seen, tactic.dodges)
        self.plan: list[Inch] = []
        self.planned_for: tuple[Course, int] | None = None

    def _snags(self, craft: Craft) -> list[Snag]:
        """List what lies within a plan's reach, and is better not driven into."""
        game = self.game
        reach = Area(craft.x, craft.y, craft.x, craft.y).grown(INCHES_AHEAD + 1.5)
        snags = [
            Snag(_extent(other), _COST_OF_A_COLLISION, HAZARDS.obstacle)
            for other in game.crafts
            if other is not craft and reach.has((other.x, other.y))
        ]
        snags += [Snag(heap, 0, GAUNTLET.rubble.hazard) for heap in game.heaps]
        if not self.tactic.dodges:
            return snags
        for marker in game.markers:
            ahead, _ = craft.offset(marker.x, marker.y)
            if (
                ahead > -1
                and reach.has((marker.x, marker.y))
                and marker.kind in _PIECES
            ):
                snags.append(Snag(_extent(marker), *_PIECES[marker.kind]))
        for biker in game.walkers:
            if not biker.out and reach.has((biker.x, biker.y)):
                near = _extent(biker).grown(SHOOTING.range.point_blank_under - 0.125)
                snags.append(Snag(near, _COST_OF_POINT_BLANK, 0))
        return snags

    def _keep_planning(self, craft: Craft, course: Course) -> list[Inch]:
        """Return the plan, after making a new one if anything has changed."""
        while self.plan and self.plan[0].start != craft.pose:
            del self.plan[0]
        news = course, self.game.news
        if len(self.plan) < INCHES_AHEAD - 2 or news != self.planned_for:
            self.plan = plan_ahead(self.game, craft, course, self._snags(craft))
            self.planned_for = news
        return self.plan

    def _is_safe_at(self, craft: Craft, speed: float, plan: list[Inch]) -> bool:
        """Tell whether the rest of the turn can be driven with no roll for control."""
        inches = _inches_left(speed, self.game.phase)
        strain = sum(inch.difficulty for inch in plan[:inches])
        if speed < craft.speed:
            strain += braking(craft.speed - speed).difficulty
        if strain and self._threats(craft):
            strain += self.tactic.reserve
        return not strain or not chance_of_losing_control(speed, craft.status - strain)

    def _threats(self, craft: Craft) -> list[Thing]:
        return [
            foe
            for foe in self.game.foes()
            if abs(foe.x - craft.x) + abs(foe.y - craft.y) < _THREAT_INCHES
        ]

    def choose_speed(self, game: Game, craft: Craft) -> float | None:
        course = self.navigator.course(craft)
        askew = abs(turn_between(craft.heading, course.heading))
        if askew > MOVEMENT.maneuvers.sharpest_bend:
            return max(craft.speed - 2 * SAFE_BRAKING, MOVEMENT.slow.pivot_speed)
        if askew:
            wanted = safe_speed(game, craft, max(craft.speed, _SLOWEST))
            return None if wanted == craft.speed else wanted
        plan = self._keep_planning(craft, course)
        speed = min(craft.speed + craft.acceleration, self.tactic.cruise)
        slowest = max(craft.speed - 2 * SAFE_BRAKING, min(speed, _SLOWEST))
        while speed > slowest and not self._is_safe_at(craft, speed, plan):
            speed -= SPEED_STEP
        if not self._is_safe_at(craft, speed, plan):
            # Hard braking would only add to a strain that is too much at any speed.
            speed = max(speed, min(craft.speed - SAFE_BRAKING, self.tactic.cruise))
        return None if speed == craft.speed else speed

    def steer(self, game: Game, craft: Craft) -> Maneuver | None:
        course = self.navigator.course(craft)
        if craft.speed <= MOVEMENT.slow.pivot_speed or craft.heading != course.heading:
            return self._straighten(craft, course)
        return self._keep_planning(craft, course)[0].maneuver

    def _straighten(self, craft: Craft, course: Course) -> Maneuver | None:
        """Get back onto the grid, after a crash result or to turn round."""
        askew = turn_between(craft.heading, course.heading)
        if craft.speed > MOVEMENT.slow.pivot_speed:
            if abs(askew) > MOVEMENT.maneuvers.sharpest_bend:
                return None
            length = 2 * craft.half_length
            if not self.game.wall_touched(
                Box(pose_after(craft, bend(askew)), length, 0.5)
            ):
                return bend(askew)
        line = course.middle_line
        if course.turn is not None and course.next_lane:
            if course.next_lane.has((craft.x, craft.y)):
                line = *course.next_lane.center, course.turn
        return hold_line(self.game, craft, line)

    def _best_shot(self, shooter: Person) -> tuple[float, Shot | None]:
        best = None
        most = 0.0
        batteries = batteries_of(shooter)
        for foe in self.game.foes():
            for battery in batteries:
                shot = aim(self.game, shooter, battery, foe)
                chance = _chance_to_stop(shot) if shot else 0
                if chance > most:
                    most = chance
                    best = shot
        return most, best

    def _cover_retreat(self, shooter: Person, craft: Craft) -> bool:
        """Drop something in the way of whoever is close behind, if anyone is."""
        behind = [
            foe for foe in self._threats(craft) if craft.arc_of(foe.x, foe.y) == "back"
        ]
        kinds = ["smoke", "paint"]
        if any(isinstance(foe, Craft) for foe in behind):
            kinds += ["mines", "spikes", "oil", "flaming oil", "spear mines"]
        battery = dropper_of(craft, kinds) if behind else ()
        if battery:
            drop(self.game, shooter, battery)
        return bool(battery)

    def fire(self, game: Game, shooter: Person) -> None:
        """Take a good shot at once. Late in the turn, take any, or drop something."""
        chance, shot = self._best_shot(shooter)
        is_late = game.phase >= PHASES - 1
        if shot and chance >= _GOOD_CHANCE:
            fire(game, shot)
        elif is_late and self._cover_retreat(shooter, self.game.car):
            return
        elif shot and game.phase == PHASES and chance >= _LEAST_CHANCE:
            fire(game, shot)
