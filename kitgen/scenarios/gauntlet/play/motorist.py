"""The simulated motorist, who picks his route and speed from what he has seen."""

from typing import TYPE_CHECKING, NamedTuple

from kitgen.game.rules.control import HAZARDS
from kitgen.game.rules.movement import (
    MOVEMENT,
    MPH_PER_INCH,
    PHASES,
    SAFE_BRAKING,
    SPEED_STEP,
    braking,
)
from kitgen.game.rules.shooting import SHOOTING, chance_to_hit
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import DIRECTIONS, Box, turn_between
from kitgen.playtester.litter import drop
from kitgen.playtester.maneuvers import Maneuver, bend, pose_after
from kitgen.playtester.people import Person
from kitgen.playtester.shooting import Shot, aim, fire
from kitgen.playtester.tactics.driving import (
    firmest_braking,
    hold_line,
    risk_of,
    safe_speed,
)
from kitgen.playtester.tactics.gunnery import batteries_of, dropper_of
from kitgen.playtester.things import Player, Thing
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
from kitgen.scenarios.gauntlet.town.geometry import CELL, Area, bounds

if TYPE_CHECKING:
    from kitgen.scenarios.gauntlet.play.game import GauntletGame


class Tactic(NamedTuple):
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
    "dash": Tactic(60, 0.5, 1.0),
    "steady": Tactic(50, 0.5, 1.0),
    "prowl": Tactic(30, 0.5, 0.5),
    "straight": Tactic(40, 0, 100, dodges=False),
}
"""The last is the yardstick that every other must beat."""

_SLOWEST = 10
_FIRMEST_BRAKING = 25
_AFTER_A_CRASH_RESULT = 30
_PIECES = {
    "debris": (4, HAZARDS.debris),
    "obstacle": (4, HAZARDS.obstacle),
    "spikes": (8, 0),
    "mines": (20, HAZARDS.obstacle),
}
"""What hitting each kind of marker costs, and its hazard."""
_COST_OF_A_COLLISION = 40
_COST_OF_POINT_BLANK = 2
_GOOD_CHANCE = 0.4
_LEAST_CHANCE = 0.05
_THREAT_INCHES = 6


def _extent(box: Box) -> Area:
    return bounds(box.corners())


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

    def _outlook(self, craft: Craft, speed: float) -> Outlook:
        hits = self.tactic.wariness * len(self._threats(craft))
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
            status, risk = self._outlook(craft, craft.speed).strained(
                status, difficulty, True
            )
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

    def _threats(self, craft: Craft) -> list[Thing]:
        return [
            foe
            for foe in self.game.foes()
            if abs(foe.x - craft.x) + abs(foe.y - craft.y) < _THREAT_INCHES
        ]

    def _has_missed_corner(self, craft: Craft, course: Course) -> bool:
        """Tell whether a bend would now end beyond the street that it is to enter."""
        if course.turn is None:
            return False
        east, south = DIRECTIONS[course.heading]
        return not course.lane.has(
            (craft.x + east * 0.75, craft.y + south * 0.75)
        ) and not self._is_off_street(craft, course)

    def choose_speed(self, game: Game, craft: Craft) -> float | None:
        course = self.navigator.course(craft)
        askew = abs(turn_between(craft.heading, course.heading))
        is_reversed = askew > MOVEMENT.maneuvers.sharpest_bend
        if is_reversed or self._has_missed_corner(craft, course):
            braked = craft.speed - firmest_braking(game, craft)
            speed = max(braked, MOVEMENT.slow.pivot_speed)
        elif craft.fishtail or craft.skid:
            braked = craft.speed - firmest_braking(game, craft)
            speed = min(craft.speed, max(braked, _AFTER_A_CRASH_RESULT))
        elif askew or self._is_off_street(craft, course):
            speed = safe_speed(game, craft, max(craft.speed, 2 * _SLOWEST))
        else:
            speed = self._best_speed(craft, self._keep_planning(craft, course))
        return None if speed == craft.speed else speed

    def _is_off_street(self, craft: Craft, course: Course) -> bool:
        return not course.lane.grown(2 * CELL).has((craft.x, craft.y))

    def steer(self, game: Game, craft: Craft) -> Maneuver | None:
        course = self.navigator.course(craft)
        is_crawling = craft.speed <= MOVEMENT.slow.pivot_speed
        is_askew = craft.heading != course.heading
        if is_crawling or is_askew or self._is_off_street(craft, course):
            return self._straighten(craft, course)
        return self._keep_planning(craft, course)[0].maneuver

    def _straighten(self, craft: Craft, course: Course) -> Maneuver | None:
        """Get back onto the grid, after a crash result or to turn round."""
        line = course.middle_line
        if course.turn is not None and course.next_lane:
            is_at_corner = course.next_lane.has(craft.point(0.5, 0))
            line = (*course.next_lane.center, course.turn) if is_at_corner else line
        if craft.speed <= MOVEMENT.slow.pivot_speed:
            return hold_line(self.game, craft, line)
        askew = turn_between(craft.heading, line[2])
        if abs(askew) > MOVEMENT.maneuvers.sharpest_bend + 45:
            return None
        if 0 < abs(askew) <= MOVEMENT.maneuvers.sharpest_bend:
            square = bend(askew)
            end = Box(pose_after(craft, square), 2 * craft.half_length, 0.5)
            is_safe = not risk_of(self.game, craft, square.difficulty)
            is_safe = is_safe and not self._is_off_street(craft, course)
            if is_safe and not self.game.wall_touched(end):
                return square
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
