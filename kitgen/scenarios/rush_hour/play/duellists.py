"""A duellist follows a tactic, which says where he tries to be beside his foe."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from kitgen.game.rules.control import SAFE, control_needed
from kitgen.game.rules.movement import (
    MOVEMENT,
    PHASES,
    SAFE_BRAKING,
    SPEED_STEP,
    SQUARE,
    braking,
)
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.litter import drop, set_automatic
from kitgen.playtester.maneuvers import Maneuver
from kitgen.playtester.people import Person
from kitgen.playtester.shooting import Shot, fire, visible_sides
from kitgen.playtester.tactics.driving import risk_of
from kitgen.playtester.tactics.gunnery import best_shot, dropper_of, worth
from kitgen.scenarios.rush_hour.play.freeway import Motorist
from kitgen.scenarios.rush_hour.play.weaving import (
    DRIVING_LINES,
    NEVER,
    PASSING_LINE,
    Obstacle,
    contacts,
    counter_obstacle,
    drift_rate,
    keep_line,
    peril,
)
from kitgen.scenarios.rush_hour.road import LANE

if TYPE_CHECKING:
    from kitgen.scenarios.rush_hour.play.duel import Duel


class Station(Struct, frozen=True):
    """This is a place beside the foe."""

    ahead: float
    lane: Literal["his", "next", "any"]


class Tactic(Struct, frozen=True):
    """This is a way to fight. With no station, it is chosen turn by turn."""

    start_speed: int
    station: Station | None = None
    rams: bool = False
    keeps_away: bool = False


_BEHIND = Station(-2.5, "his")
_IN_FRONT = Station(2.5, "his")
_BESIDE = Station(0, "next")
_FAR = 9

TACTICS = {
    "tail": Tactic(60, _BEHIND),
    "lead": Tactic(80, _IN_FRONT),
    "broadside": Tactic(60, _BESIDE),
    "ram": Tactic(70, Station(-1, "his"), rams=True),
    "stand off": Tactic(70, keeps_away=True),
    "fresh side": Tactic(60),
}

_SLOWEST = 30
_TRAPS = ("mines", "spear mines", "flaming oil", "spikes", "oil", "paint")
_MARKER_COSTS = {
    "debris": 0.7,
    "obstacle": 2.0,
    "oil": 1.2,
    "paint": 1.0,
    "spikes": 3.0,
    "flaming oil": 4.0,
    "mines": 6.0,
    "spear mines": 6.0,
}
_GOOD_CHANCES = (0.7, 0.55, 0.4, 0.25, 0.02)
"""In each phase, he fires if he has this chance to hit, or else waits."""
_WORN = 6
"""He turns away a side with less armor than this, if a turret lets him fight on."""


def _has_turret(craft: Craft) -> bool:
    return any(gun.facing == "turret" and craft.has_working(gun) for gun in craft.guns)


def _protection(craft: Craft, side: str) -> int:
    return craft.armor.get(side, 0) + 5 * craft.metal.get(side, 0)


def _cruising_speed(craft: Craft) -> float:
    """Give the highest speed at which a lane change and a hit need no control roll."""
    speed = 100
    while speed > 50 and control_needed(speed, craft.status - 4) != SAFE:
        speed -= 10
    return speed


class Duellist(Motorist):
    """This is a player's own car, driven by one of the tactics."""

    def __init__(
        self, duel: "Duel", craft: Craft, along: float, across: float, tactic: Tactic
    ) -> None:
        super().__init__(craft, along, across)
        self.duel = duel
        self.tactic = tactic
        self.foe: Motorist | None = None
        self.station = _BEHIND
        self.wanted_speed = craft.speed
        self.line = across
        self._obstacles: list[Obstacle] = []
        self._steeply = False
        self._peril = 0.0
        self._braked_in = 0

    # As the turn starts.

    def plan_turn(self) -> None:
        """Choose whom to fight, from where, and the speed that leads there."""
        self.foe = self.duel.foe_of(self)
        craft = self.craft
        if self.foe is None:
            self.wanted_speed = craft.speed
            return
        self.station = self._choose_station(self.foe)
        error = self.foe.along + self.station.ahead - self.along
        change = SPEED_STEP * min(max(round(error), -6), 6)
        if self.tactic.rams and self.station is self.tactic.station and error > -0.5:
            change = 40
        slowest = min(_SLOWEST, max(self.foe.craft.speed - 10, 10))
        wanted = max(self.foe.craft.speed + change, slowest)
        self.wanted_speed = min(wanted, _cruising_speed(craft))

    def _choose_station(self, foe: Motorist) -> Station:
        craft = self.craft
        lead = self.along - foe.along
        if self.tactic.keeps_away or not craft.can_fire:
            far = _FAR if craft.can_fire or foe not in self.duel.duellists else 2 * _FAR
            return Station(far if lead > 0 else -far, "any")
        station = self.tactic.station
        if station is None:
            return self._freshest_station(foe)
        side = craft.arc_of(foe.craft.x, foe.craft.y)
        is_worn = _protection(craft, side) < _WORN or self.station is not station
        if is_worn and self.duel.turn > 1 and _has_turret(craft):
            return self._freshest_station(foe)
        return station

    def _freshest_station(self, foe: Motorist) -> Station:
        """Find the station that shows the most armor, allowing for the way there."""
        craft = self.craft
        flank = "right" if foe.across > self.across else "left"
        if abs(foe.across - self.across) < SQUARE:
            flank = "right" if foe.across >= 0 else "left"
        sides = {_BEHIND: "front", _IN_FRONT: "back", _BESIDE: flank}
        lead = self.along - foe.along

        def appeal(station: Station) -> float:
            habit = 8 * (station is self.station and self.duel.turn > 1)
            way_there = 2.5 * abs(station.ahead - lead)
            return _protection(craft, sides[station]) + habit - way_there

        return max(sides, key=appeal)

    # In each phase.

    def plan_phase(self) -> None:
        """Choose the line that is safest and serves the station best."""
        self._obstacles = self._look_around()
        level = contacts(self._obstacles, self.craft.speed)
        cost, self._peril, self.line = self._best_line(level, SQUARE)
        self._steeply = False
        if self._peril > 4:
            steep = MOVEMENT.maneuvers.steep_drift
            risk = risk_of(self.duel, self.craft, steep.difficulty + 1)
            steep_cost, steep_peril, line = self._best_line(level, steep.inches)
            if steep_cost + 2 + 25 * risk < cost:
                self._steeply = True
                self._peril = steep_peril
                self.line = line

    def _look_around(self) -> list[Obstacle]:
        duel = self.duel
        rammed = self.foe if self._is_ramming() else None
        obstacles = [
            counter_obstacle(self, other)
            for other in duel.motorists
            if other is not self and other is not rammed
            if -7 < other.along - self.along < 15
        ]
        for marker in duel.markers:
            along, across = duel.marker_place(marker, self.along)
            if 0.5 < along - self.along < 8:
                beside = SQUARE if marker.effect and marker.effect.beside else 0
                width = marker.half_width + self.craft.half_width + beside - 0.01
                cost = _MARKER_COSTS.get(marker.kind, 0)
                band = (across - width, across + width)
                obstacles.append(Obstacle(along - self.along, 0, *band, 0.75, cost))
        return obstacles

    def _is_ramming(self) -> bool:
        """Tell whether he means to hit his foe from behind, and has the armor."""
        if self.foe is None or not self.tactic.rams:
            return False
        return (
            self.foe.along > self.along + 0.8 and _protection(self.craft, "front") > 8
        )

    def _best_line(
        self, level: list[tuple[Obstacle, float, float]], drift: float
    ) -> tuple[float, float, float]:
        """Give the whole cost of the best line, the peril in it, and the line."""
        craft = self.craft
        rate = drift_rate(craft.speed, drift)
        # Handling status is kept in hand for the hazard of a hit.
        tiring = 0.5 + 12 * risk_of(self.duel, craft, 3)
        curving = self.duel.road.section(self.along + 6).bend
        curving = curving or self.duel.road.section(self.along).bend
        best = (1e9, 0.0, self.line)
        for line in DRIVING_LINES:
            cost = tiring * abs(line - self.across) - 0.25 * (line == self.line)
            if abs(line) == PASSING_LINE:
                cost += 3 if curving else 0.5
            if cost >= best[0]:
                continue
            danger, _ = peril(level, self.across, line, rate)
            cost += danger + self._drawback(line)
            if cost < best[0]:
                best = (cost, danger, line)
        return best

    def _drawback(self, line: float) -> float:
        """Weigh how badly a line serves the station, or holds the car up."""
        cost = 0.0
        for obstacle in self._obstacles:
            is_slow = 0 < obstacle.speed < self.wanted_speed
            if (
                is_slow
                and 0 < obstacle.ahead < 5
                and obstacle.left < line < obstacle.right
            ):
                cost += min((self.wanted_speed - obstacle.speed) / 8, 2.5)
        foe = self.foe
        if foe is None or self.station.lane == "any":
            return cost
        lead = self.along - foe.along
        in_place = lead * self.station.ahead > 2
        shuns_traps = (
            lead < 0 and dropper_of(foe.craft, _TRAPS) and not self.tactic.rams
        )
        apart = abs(line - foe.across)
        if self.station.lane == "his" and in_place and not shuns_traps:
            return cost + 1.2 * apart
        if self._is_ramming():
            return cost + 1.5 * apart
        return cost + 1.6 * abs(apart - LANE)

    def _phases_clear(self, speed: float) -> float:
        """Count the phases until a collision on the chosen line, at some speed."""
        ahead = [each for each in self._obstacles if each.ahead > 0.6]
        drift = 2 * SQUARE if self._steeply else SQUARE
        level = contacts(ahead, speed)
        if not level:
            return NEVER
        return peril(level, self.across, self.line, drift_rate(speed, drift))[1]

    def choose_speed(self, game: Game, craft: Craft) -> float | None:
        """Brake if he must. Otherwise make for the speed that the station needs."""
        speed = craft.speed
        # His next change of speed comes no sooner than the next turn.
        needed = PHASES - game.phase + 3
        if self._peril > 1 and self._phases_clear(speed) < min(needed, 4):
            return self._emergency_speed(needed)
        wanted = self.wanted_speed
        if wanted > speed:
            wanted = min(wanted, speed + craft.acceleration)
            return wanted if self._phases_clear(wanted) > needed + 1 else None
        if wanted == speed:
            return None
        slower = max(wanted, speed - self._easy_braking())
        self._braked_in = game.tick * (speed - slower > SAFE_BRAKING)
        return slower if self._phases_clear(slower) > needed else None

    def _easy_braking(self) -> int:
        """Give the most that he brakes by for the sake of his station."""
        firm = 2 * SAFE_BRAKING
        spare = risk_of(self.duel, self.craft, braking(firm).difficulty + 3) == 0
        return firm if spare and self._peril < 1 else SAFE_BRAKING

    def _emergency_speed(self, needed: int) -> float:
        """Find the least braking that keeps the way clear, or the most that is wise."""
        craft = self.craft
        speed = craft.speed
        for step in MOVEMENT.braking.steps:
            risk = risk_of(self.duel, craft, step.difficulty)
            if step.tire_damage or (step.difficulty and risk > 0.34):
                break
            speed = max(craft.speed - step.mph, 0)
            if self._phases_clear(speed) >= needed:
                break
        self._braked_in = self.duel.tick * (craft.speed - speed > SAFE_BRAKING)
        return speed

    def steer(self, game: Game, craft: Craft) -> Maneuver | None:
        if self._braked_in == game.tick:
            return None
        return keep_line(self.duel.road, self, self.line, self._steeply)

    def fire(self, game: Game, shooter: Person) -> None:
        shot = self._best_shot(shooter)
        if self._lays_traps(shooter, shot):
            return
        if shot and shot.chance >= _GOOD_CHANCES[game.phase - 1]:
            fire(game, shot)

    def _best_shot(self, shooter: Person) -> Shot | None:
        """Find the best shot at the foe or, failing that, at a bystander who hunts."""
        craft = self.craft
        targets = [self.foe] if self.foe and not self.foe.is_wreck else []
        if self.duel.phase == PHASES:
            targets += self.duel.hunters_of(self)
        for target in targets:
            sides = visible_sides(target.craft, (craft.x, craft.y))
            spots = ["", "tire", "turret", *(sides if len(sides) > 1 else ())]
            if target.craft.kind == "cycle":
                spots = ["", "rider"]
            shot = best_shot(self.duel, shooter, [target.craft], spots, 0.02)
            if shot:
                return shot
        return None

    def _lays_traps(self, shooter: Person, shot: Shot | None) -> bool:
        """Drop something in the way of a foe close behind, if that beats a shot."""
        craft = self.craft
        if self.foe is None or not craft.speed:
            return False
        battery = dropper_of(craft, _TRAPS)
        if not battery:
            return False
        lead = self.along - self.foe.along
        aside = abs(self.across - self.foe.across)
        has_good_shot = shot is not None and worth(shot) > 0.12
        if craft.automatic:
            if (lead < 1 or aside > 1) and not has_good_shot:
                set_automatic(self.duel, shooter, ())
                return True
            return False
        if lead < 1.2 or aside > 0.7:
            return False
        if lead < 4 and aside < 0.45:
            set_automatic(self.duel, shooter, battery)
            return True
        if self.duel.phase == PHASES and not has_good_shot and lead < 8:
            drop(self.duel, shooter, battery)
            return True
        return False
