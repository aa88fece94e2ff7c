"""A duellist drives to his plan as far as the traffic and his handling allow.

Costs are on the scale of `weaving`, and times are in phases from now.
"""

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from kitgen.game.rules.movement import (
    MOVEMENT,
    MPH_PER_INCH,
    PHASES,
    SAFE_BRAKING,
    braking,
)
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.maneuvers import Maneuver
from kitgen.playtester.people import Person
from kitgen.playtester.tactics.driving import risk_of
from kitgen.scenarios.rush_hour.play.freeway import Motorist
from kitgen.scenarios.rush_hour.play.gunplay import use_weapons
from kitgen.scenarios.rush_hour.play.steering import keep_line, sideways_run
from kitgen.scenarios.rush_hour.play.tactics import RAMMING, Plan, Tactic, protection
from kitgen.scenarios.rush_hour.play.weaving import (
    MPH_FOR_AN_INCH_A_PHASE,
    Obstacle,
    Passing,
    drift_rate,
    marker_obstacle,
    passings,
    peril,
    vehicle_obstacle,
)
from kitgen.scenarios.rush_hour.road import EDGE, LANE

if TYPE_CHECKING:
    from kitgen.scenarios.rush_hour.play.duel import Duel

_DRIFT = MOVEMENT.maneuvers.drift
_STEEP_DRIFT = MOVEMENT.maneuvers.steep_drift

# These distances are inches.
_SHOULDER_LINE = 1.31
"""A car on this line clears both the rail and the cars in the next lane."""
_LINES = (-_SHOULDER_LINE, -LANE, 0.0, LANE, _SHOULDER_LINE)
_MIRROR = 7
_SIGHT = 15
_MARKER_SIGHT = 8
_JUST_AHEAD = 5

# These are costs.
_SOME_PERIL = 1
_GREAT_PERIL = 4
_AN_INCH_OF_DRIFT = 0.5
_LOSING_CONTROL_AN_INCH = 12
_A_STEEP_DRIFT = 2
_LOSING_CONTROL_STEEPLY = 25
_CHANGING_HIS_MIND = 0.7
_A_SHOULDER = 0.5
_A_SHOULDER_ON_A_CURVE = 5
_MOST_FOR_BEING_HELD_UP = 2.5
_AN_INCH_OUT_OF_HIS_LANE = 1.3
_AN_INCH_OUT_OF_THE_NEXT_LANE = 1.6

_HARD_HIT = 3
"""This is the difficulty of the worst hazard that one shot causes."""
_SPARE_STATUS = 2
"""He keeps this much handling status in hand, unless he must steer."""
_BUMP = 25
"""He would rather collide at this many mph than risk a control roll."""
_MOST_RISK = 0.34
"""To avoid a collision at twice that, he takes this chance of losing control."""
_RAMMING_ARMOR = 8


class Course(NamedTuple):
    """This is a line to make for, and the size of the drifts that lead there."""

    line: float
    drift: float
    peril: float
    cost: float
    """Its peril, with all else that speaks against it."""


class Duellist(Motorist):
    """This is a player's own car, driven by one of the tactics."""

    def __init__(
        self, duel: "Duel", craft: Craft, along: float, across: float, tactic: Tactic
    ) -> None:
        super().__init__(craft, along, across)
        self.duel = duel
        self.plan = Plan(self, tactic)
        self.foe: Motorist | None = None
        self.course = Course(across, _DRIFT.inches, 0, 0)
        self._obstacles: list[Obstacle] = []
        self._curve_ahead = False
        self._hard_braking_tick: int | None = None
        """Hard braking is the one maneuver of the phase in which it is done."""

    def plan_turn(self) -> None:
        """Choose whom to fight, from where, and the speed that leads there."""
        road = self.duel.road
        speed = self.craft.speed
        # He looks a turn and a half down the road.
        far = self.along + 2 + 1.5 * speed / MPH_PER_INCH
        self._curve_ahead = any(road.section(at).bend for at in (self.along, far))
        self.foe = self.duel.foe_of(self)
        if self.foe is None:
            self.plan.speed = speed
        else:
            self.plan.revise(self.foe, self.duel.turn, self._curve_ahead)

    # Choosing a line.

    def plan_phase(self) -> None:
        """Choose the line that is safest and serves the plan best."""
        self._obstacles = self._look_around()
        coming = passings(self._obstacles, self.craft.speed)
        self.course = self._best_course(coming, _DRIFT.inches)
        if self.course.peril > _GREAT_PERIL:
            steep = self._best_course(coming, _STEEP_DRIFT.inches)
            risk = risk_of(self.duel, self.craft, _STEEP_DRIFT.difficulty + 1)
            cost = steep.cost + _A_STEEP_DRIFT + _LOSING_CONTROL_STEEPLY * risk
            if cost < self.course.cost:
                self.course = steep

    def _look_around(self) -> list[Obstacle]:
        duel = self.duel
        rammed = self.foe if self._is_ramming() else None
        obstacles = []
        for other in duel.motorists:
            in_sight = -_MIRROR < other.along - self.along < _SIGHT
            if in_sight and other is not self and other is not rammed:
                obstacles.append(vehicle_obstacle(self, other))
        for marker in duel.markers:
            along, across = duel.marker_place(marker, self.along)
            if 0.5 < along - self.along < _MARKER_SIGHT:
                obstacles.append(marker_obstacle(self, marker, along, across))
        return obstacles

    def _is_ramming(self) -> bool:
        """Tell whether he means to hit his foe from behind, and has the armor."""
        if self.foe is None or self.plan.station is not RAMMING:
            return False
        is_behind = self.foe.along > self.along + 0.8
        return is_behind and protection(self.craft, "front") > _RAMMING_ARMOR

    def _best_course(self, coming: Sequence[Passing], drift: float) -> Course:
        """Find the cheapest line to reach by drifts of this size."""
        rate = drift_rate(self.craft.speed, drift)
        risk = risk_of(self.duel, self.craft, _HARD_HIT)
        an_inch = _AN_INCH_OF_DRIFT + _LOSING_CONTROL_AN_INCH * risk
        best = Course(self.course.line, drift, 0, inf)
        for line in _LINES:
            cost = an_inch * abs(line - self.across)
            if line == self.course.line:
                cost -= _CHANGING_HIS_MIND
            if abs(line) == _SHOULDER_LINE:
                cost += _A_SHOULDER_ON_A_CURVE if self._curve_ahead else _A_SHOULDER
            if cost >= best.cost:
                continue
            danger = peril(coming, self.across, line, rate).cost
            cost += danger + (self._delay_on(line) + self._misplacement_on(line))
            if cost < best.cost:
                best = Course(line, drift, danger, cost)
        return best

    def _delay_on(self, line: float) -> float:
        """Weigh the slower cars that would hold him up on a line."""
        cost = 0.0
        for obstacle in self._obstacles:
            mph_lost = self.plan.speed - obstacle.speed
            is_slower = obstacle.speed > 0 and mph_lost > 0
            is_near = 0 < obstacle.ahead < _JUST_AHEAD
            if is_slower and is_near and obstacle.left < line < obstacle.right:
                cost += min(mph_lost / 8, _MOST_FOR_BEING_HELD_UP)
        return cost

    def _misplacement_on(self, line: float) -> float:
        """Weigh how far a line is from the lane that his station needs."""
        station = self.plan.station
        if self.foe is None or station.lane == "any":
            return 0
        apart = abs(line - self.foe.across)
        # Until he is clear of his foe at the right end, he keeps to the next lane.
        is_clear = (self.along - self.foe.along) * station.ahead > 2
        if station.lane == "his" and (is_clear or self._is_ramming()):
            return _AN_INCH_OUT_OF_HIS_LANE * apart
        return _AN_INCH_OUT_OF_THE_NEXT_LANE * abs(apart - LANE)

    # Choosing a speed.

    def _time_clear(self, speed: float) -> float:
        """Give the time until he would run into something ahead, at this speed."""
        ahead = [each for each in self._obstacles if each.ahead > 0.6]
        rate = drift_rate(speed, self.course.drift)
        coming = passings(ahead, speed)
        return peril(coming, self.across, self.course.line, rate).first_collision

    def choose_speed(self, game: Game, craft: Craft) -> float | None:
        """Brake if he must, or else make for the plan's speed if the way is clear."""
        speed = craft.speed
        # A new speed must do until the next turn, and leave time to react then.
        needed = PHASES - game.phase + 3
        in_peril = self.course.peril > _SOME_PERIL
        if in_peril and self._time_clear(speed) < min(needed, 4):
            return self._braking_to(self._emergency_speed(needed))
        wanted = self.plan.speed
        if wanted > speed:
            faster = min(wanted, speed + craft.acceleration)
            return faster if self._time_clear(faster) > needed + 1 else None
        if wanted == speed:
            return None
        slower = self._braking_to(max(wanted, speed - self._easy_braking()))
        return slower if self._time_clear(slower) > needed else None

    def _braking_to(self, speed: float) -> float:
        """Note whether braking to a speed uses up the phase's maneuver."""
        is_hard = self.craft.speed - speed > SAFE_BRAKING
        self._hard_braking_tick = self.duel.tick if is_hard else None
        return speed

    def _easy_braking(self) -> int:
        """Give the most that he brakes by for the sake of his station."""
        firm = 2 * SAFE_BRAKING
        risk = risk_of(self.duel, self.craft, braking(firm).difficulty + _HARD_HIT)
        return firm if not risk and self.course.peril < _SOME_PERIL else SAFE_BRAKING

    def _emergency_speed(self, needed: int) -> float:
        """Find the least braking that keeps the way clear, or the most that is wise."""
        craft = self.craft
        speed = craft.speed
        near = [each.speed for each in self._obstacles if 0 < each.ahead < _JUST_AHEAD]
        closing = speed - min(near, default=speed)
        most_risk = _MOST_RISK if closing > 2 * _BUMP else 0
        for step in MOVEMENT.braking.steps:
            risk = risk_of(self.duel, craft, step.difficulty)
            if step.tire_damage or (step.difficulty and risk > most_risk):
                break
            speed = max(craft.speed - step.mph, 0)
            if self._time_clear(speed) >= needed:
                break
        return speed

    # Steering and firing.

    def steer(self, game: Game, craft: Craft) -> Maneuver | None:
        if self._hard_braking_tick == game.tick:
            return None
        if craft.heading != self.noted_heading:
            self.survey(self.duel.road)
        maneuver = keep_line(self.duel.road, self, self.course.line, self.course.drift)
        if maneuver and risk_of(game, craft, maneuver.difficulty + _SPARE_STATUS):
            return maneuver if self._must_steer(maneuver) else None
        return maneuver

    def _must_steer(self, maneuver: Maneuver) -> bool:
        """Tell whether going straight on is worse than a maneuver that tires him."""
        speed = self.craft.speed
        needs_roll = risk_of(self.duel, self.craft, maneuver.difficulty) > 0
        # He puts off a control roll for as long as he can.
        time = 1.5 if needs_roll else 4
        inches = time * max(speed, MPH_FOR_AN_INCH_A_PHASE) / MPH_FOR_AN_INCH_A_PHASE
        across = self.across + sideways_run(self.duel.road, self, inches)
        if abs(across) + self.span > EDGE:
            return True
        coming = passings(self._obstacles, speed)
        if needs_roll:
            coming = [each for each in coming if speed - each.obstacle.speed > _BUMP]
        rate = max(abs(across - self.across) / time, 0.01)
        return peril(coming, self.across, across, rate).first_collision < time + 1.5

    def fire(self, game: Game, shooter: Person) -> None:
        use_weapons(self.duel, self, shooter, self.foe)
