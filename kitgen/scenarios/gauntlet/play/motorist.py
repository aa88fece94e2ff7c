"""The simulated motorist, who picks his route and speed from what he has seen."""

from typing import TYPE_CHECKING, NamedTuple

from kitgen.game.rules.control import HAZARDS
from kitgen.game.rules.movement import (
    MOVEMENT,
    MPH_PER_INCH,
    SAFE_BRAKING,
    SPEED_STEP,
    braking,
)
from kitgen.game.rules.shooting import SHOOTING
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import Box, turn_between
from kitgen.playtester.maneuvers import Maneuver, bend, pose_after
from kitgen.playtester.people import Person
from kitgen.playtester.tactics.driving import (
    firmest_braking,
    hold_line,
    risk_of,
    safe_speed,
)
from kitgen.playtester.things import Player
from kitgen.scenarios.gauntlet.play.gunner import threats, use_weapons
from kitgen.scenarios.gauntlet.play.risks import INCHES_AHEAD, Outlook
from kitgen.scenarios.gauntlet.play.routes import Navigator
from kitgen.scenarios.gauntlet.play.slalom import (
    Inch,
    Snag,
    plan_ahead,
    risk_of_plan,
)
from kitgen.scenarios.gauntlet.play.streets import Course
from kitgen.scenarios.gauntlet.play_rules import GAUNTLET
from kitgen.scenarios.gauntlet.town.geometry import Area, bounds

if TYPE_CHECKING:
    from kitgen.scenarios.gauntlet.play.game import GauntletGame


class DrivingTactic(NamedTuple):
    """A way to drive through town."""

    cruise: int
    """The speed that he makes for, in mph."""
    wariness: float
    """He expects this many hits a turn from each biker who is near."""
    haste: float
    """He would risk this many points of his tires to go 10 mph faster for a turn."""
    dodges: bool = True
    """He steers round pieces, and weighs the roads' hazards in picking a route."""


TACTICS = {
    "dash": DrivingTactic(60, 0.5, 1.0),
    "steady": DrivingTactic(50, 0.3, 0.6),
    "careful": DrivingTactic(40, 0.2, 0.2),
    "straight": DrivingTactic(40, 0, 100, dodges=False),
}
"""The last is the yardstick that every other must beat."""

BEST_TACTICS = {"easy": "careful", "standard": "steady", "ruthless": "dash"}
"""The tactic that wins most at each level. The harder the fire, the more speed pays."""
_SLOWEST = 10
_FIRMEST_BRAKING = 25
"""He never thinks of braking by more mph than this, to keep control."""
_AFTER_A_CRASH_RESULT = 30
"""He brakes toward this speed while a skid or a fishtail is waiting."""
_MPH_OFF_THE_GRID = 20
_FACING_BACKWARD = 135
_PIECES = {
    "debris": (4, HAZARDS.debris),
    "obstacle": (4, HAZARDS.obstacle),
    "spikes": (8, 0),
    "mines": (20, HAZARDS.obstacle),
}
"""What hitting each kind of marker costs, and its hazard."""
_COST_OF_A_COLLISION = 40
_COST_OF_POINT_BLANK = 2


def _extent(box: Box) -> Area:
    return bounds(box.corners())


class SimulatedMotorist(Player):
    """Drives for the exit, and fires at whoever is most worth stopping."""

    def __init__(self, game: "GauntletGame", tactic: DrivingTactic) -> None:
        self.game = game
        self.tactic = tactic
        self.navigator = Navigator(game.streets, game.seen, tactic.dodges)
        self.plan: list[Inch] = []
        self.planned_for: tuple[Course, int, float] | None = None
        self.planned_status = 0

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
            is_passed = ahead < -1
            if (
                marker.kind in _PIECES
                and reach.has((marker.x, marker.y))
                and not is_passed
            ):
                snags.append(Snag(_extent(marker), *_PIECES[marker.kind]))
        for biker in game.walkers:
            if not biker.out and reach.has((biker.x, biker.y)):
                near = bounds([(biker.x, biker.y)]).grown(
                    SHOOTING.range.point_blank_under
                )
                snags.append(Snag(near, _COST_OF_POINT_BLANK, 0))
        return snags

    def _outlook(self, craft: Craft, speed: float) -> Outlook:
        hits = self.tactic.wariness * len(threats(craft, self.game.foes()))
        return Outlook(craft, speed, self.game.phase, hits)

    def _keep_planning(self, craft: Craft, course: Course) -> list[Inch]:
        """Return the plan, after making a new one if anything has changed."""
        while self.plan and self.plan[0].start != craft.pose:
            del self.plan[0]
        news = course, self.game.news, craft.speed
        is_stale = len(self.plan) < INCHES_AHEAD - 1 or news != self.planned_for
        if is_stale or craft.status < self.planned_status:
            outlook = self._outlook(craft, craft.speed)
            self.plan = plan_ahead(
                self.game, craft, course, self._snags(craft), outlook
            )
            self.planned_for = news
        self.planned_status = craft.status
        return self.plan

    def _cost_of_speed(self, craft: Craft, speed: float, plan: list[Inch]) -> float:
        """Weigh a plan's risks at a speed against the time that the speed saves."""
        outlook = self._outlook(craft, speed)
        status = craft.status
        cost = -self.tactic.haste * speed / MPH_PER_INCH
        if speed < craft.speed - SAFE_BRAKING:
            difficulty = braking(craft.speed - speed).difficulty
            before = self._outlook(craft, craft.speed)
            status, risk = before.strained(status, difficulty, is_maneuver=True)
            cost += risk
        return cost + risk_of_plan(plan, status, outlook)

    def _best_speed(self, craft: Craft, plan: list[Inch]) -> float:
        fastest = min(craft.speed + craft.acceleration, self.tactic.cruise)
        if not risk_of_plan(plan, craft.status, self._outlook(craft, fastest)):
            return fastest
        slowest = min(max(craft.speed - _FIRMEST_BRAKING, _SLOWEST), fastest)
        steps = range(int((fastest - slowest) / SPEED_STEP) + 1)
        speeds = [fastest - SPEED_STEP * step for step in steps]
        return min(speeds, key=lambda speed: self._cost_of_speed(craft, speed, plan))

    def choose_speed(self, game: Game, craft: Craft) -> float | None:
        course = self.navigator.course(craft)
        askew = abs(turn_between(craft.heading, course.heading))
        is_reversed = askew > MOVEMENT.maneuvers.sharpest_bend
        if is_reversed or course.has_missed_corner(craft.x, craft.y):
            braked = craft.speed - firmest_braking(game, craft)
            speed = max(braked, MOVEMENT.slow.pivot_speed)
        elif craft.fishtail or craft.skid:
            braked = craft.speed - firmest_braking(game, craft)
            speed = min(craft.speed, max(braked, _AFTER_A_CRASH_RESULT))
        elif askew or course.is_off_street(craft.x, craft.y):
            speed = safe_speed(game, craft, max(craft.speed, _MPH_OFF_THE_GRID))
        else:
            speed = self._best_speed(craft, self._keep_planning(craft, course))
        return None if speed == craft.speed else speed

    def steer(self, game: Game, craft: Craft) -> Maneuver | None:
        course = self.navigator.course(craft)
        is_crawling = craft.speed <= MOVEMENT.slow.pivot_speed
        is_askew = craft.heading != course.heading
        if is_crawling or is_askew or course.is_off_street(craft.x, craft.y):
            return self._straighten(craft, course)
        return self._keep_planning(craft, course)[0].maneuver

    def _straighten(self, craft: Craft, course: Course) -> Maneuver | None:
        """Get back onto the grid, after a crash result or to turn round."""
        line = course.line_from(*craft.point(craft.half_length, 0))
        if craft.speed <= MOVEMENT.slow.pivot_speed:
            return hold_line(self.game, craft, line)
        _, _, wanted = line
        askew = turn_between(craft.heading, wanted)
        if abs(askew) > _FACING_BACKWARD:
            return None  # He is braking to pivot.
        if 0 < abs(askew) <= MOVEMENT.maneuvers.sharpest_bend:
            square = bend(askew)
            end = Box(pose_after(craft, square), 2 * craft.half_length, 0.5)
            is_safe = not risk_of(self.game, craft, square.difficulty)
            is_safe = is_safe and not course.is_off_street(craft.x, craft.y)
            if is_safe and not self.game.wall_touched(end):
                return square
        return hold_line(self.game, craft, line)

    def fire(self, game: Game, shooter: Person) -> None:
        use_weapons(game, shooter, self.game.car, self.game.foes())
