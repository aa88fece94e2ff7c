"""A duellist follows a tactic, which says where he tries to be beside his foe."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from kitgen.game.rules.control import SAFE, control_needed
from kitgen.game.rules.movement import (
    MOVEMENT,
    MPH_PER_INCH,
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
    sideways_run,
)
from kitgen.scenarios.rush_hour.road import EDGE, LANE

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
    rams_when_ripe: bool = False
    """It rams the foe from behind, once his back armor is thin."""
    keeps_away: bool = False


_BEHIND = Station(-4, "next")
_IN_FRONT = Station(3, "his")
_RAMMING = Station(-1, "his")
_BESIDE = Station(0, "next")
_FAR = 9

TACTICS = {
    "tail": Tactic(60, _BEHIND),
    "lead": Tactic(80, _IN_FRONT),
    "broadside": Tactic(60, _BESIDE),
    "ram": Tactic(60, _BEHIND, rams_when_ripe=True),
    "stand off": Tactic(70, keeps_away=True),
    "fresh side": Tactic(60),
}

_PACE = 60
_LIMP = 30
"""He slows to this once one more hit could take a tire."""
_CRAWL = 10
_PATIENCE = 3
"""If his foe has not gone by after this many turns, he opens the range instead."""
_WORN_TIRE = 7
_TURNS_STRAIN = 4
"""A lane change and a light hit cost this much handling status."""
_SPARE_STATUS = 2
"""He keeps this much handling status in hand, for the hazard of a hit."""
_SLACK = 5
"""Within this many inches of his station, he is still in the fight."""
_BUMP = 25
"""He would rather collide at this speed than risk a control roll."""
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
_GOOD_CHANCES = (0.7, 0.55, 0.25, 0.15, 0.02)
"""In each phase, he fires if he has this chance to hit, or else waits."""
_WORN = 10
"""He turns away a side with less armor than this, if a turret lets him fight on."""


def _bears(craft: Craft, facing: str) -> bool:
    """Tell whether a craft has a working weapon that faces this way."""
    return any(gun.facing == facing and craft.has_working(gun) for gun in craft.guns)


def _protection(craft: Craft, side: str) -> int:
    return craft.armor.get(side, 0) + 5 * craft.metal.get(side, 0)


def _cruising_speed(craft: Craft, curving: bool) -> float:
    """Give the highest speed at which a lane change and a hit need no control roll."""
    status = craft.status - _TURNS_STRAIN - curving
    speed = 100
    while speed > 40 and control_needed(speed, status) != SAFE:
        speed -= 10
    if min(tire.dp + tire.guard / 2 for tire in craft.tires) <= _WORN_TIRE:
        return min(speed, _LIMP)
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
        self._is_worn = False
        self._curve_ahead = False
        self._steeply = False
        self._peril = 0.0
        self._braked_in = 0

    # As the turn starts.

    def plan_turn(self) -> None:
        """Choose whom to fight, from where, and the speed that leads there."""
        self.foe = self.duel.foe_of(self)
        craft = self.craft
        road = self.duel.road
        far = self.along + 2 + 1.5 * craft.speed / MPH_PER_INCH
        self._curve_ahead = bool(
            road.section(self.along).bend or road.section(far).bend
        )
        if self.foe is None:
            self.wanted_speed = craft.speed
            return
        self.station = self._choose_station(self.foe)
        error = self.foe.along + self.station.ahead - self.along
        change = SPEED_STEP * min(max(round(error), -6), 6)
        if self.station is _RAMMING and error > -0.5:
            change = 40
        wanted = max(self.foe.craft.speed + change, self._slowest(self.foe))
        self.wanted_speed = min(wanted, _cruising_speed(craft, self._curve_ahead))

    def _slowest(self, foe: Motorist) -> float:
        """Give the least speed that he wants. Whoever is in front keeps up the pace."""
        lead = self.along - foe.along
        reach = abs(self.station.ahead) + _SLACK
        fights_back = self.station.ahead > 0
        if (
            1 < lead < reach
            and fights_back
            and _protection(self.craft, "back") >= _WORN
        ):
            return _PACE
        return 2 * _CRAWL if lead > -1 else _CRAWL

    def _choose_station(self, foe: Motorist) -> Station:
        craft = self.craft
        lead = self.along - foe.along
        waits_it_out = not (craft.can_fire and foe.craft.can_drive)
        if waits_it_out or self.tactic.keeps_away:
            far = 2 * _FAR if waits_it_out else _FAR
            return Station(far if lead > 0 else -far, "any")
        station = self.tactic.station
        if station is None:
            return self._freshest_station(foe)
        is_ripe = lead < 0 and _protection(foe.craft, "back") < 2 * _WORN
        if self.tactic.rams_when_ripe and is_ripe:
            return _RAMMING
        side = craft.arc_of(foe.craft.x, foe.craft.y)
        self._is_worn = self._is_worn or _protection(craft, side) < _WORN
        if not _bears(craft, "turret"):
            return station
        if self._is_worn:
            return self._freshest_station(foe)
        is_tailed = lead > 1.5 and foe.craft.speed <= craft.speed + SPEED_STEP
        if station.ahead <= 0 and is_tailed and self.duel.turn > _PATIENCE:
            return Station(_FAR, "any")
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
        if self.foe is None or self.station is not _RAMMING:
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
        best = (1e9, 0.0, self.line)
        for line in DRIVING_LINES:
            cost = tiring * abs(line - self.across) - 0.7 * (line == self.line)
            if abs(line) == PASSING_LINE:
                cost += 5 if self._curve_ahead else 0.5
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
        apart = abs(line - foe.across)
        in_place = lead * self.station.ahead > 2 or self._is_ramming()
        if self.station.lane == "his" and in_place:
            return cost + 1.3 * apart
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
        near = [each.speed for each in self._obstacles if 0 < each.ahead < 5]
        daring = 0.34 if speed - min(near, default=speed) > 2 * _BUMP else 0
        for step in MOVEMENT.braking.steps:
            risk = risk_of(self.duel, craft, step.difficulty)
            if step.tire_damage or (step.difficulty and risk > daring):
                break
            speed = max(craft.speed - step.mph, 0)
            if self._phases_clear(speed) >= needed:
                break
        self._braked_in = self.duel.tick * (craft.speed - speed > SAFE_BRAKING)
        return speed

    def steer(self, game: Game, craft: Craft) -> Maneuver | None:
        if self._braked_in == game.tick:
            return None
        if craft.heading != self.noted_heading:
            self.survey(self.duel.road)
        maneuver = keep_line(self.duel.road, self, self.line, self._steeply)
        if maneuver and risk_of(game, craft, maneuver.difficulty + _SPARE_STATUS):
            return maneuver if self._must_steer(maneuver) else None
        return maneuver

    def _must_steer(self, maneuver: Maneuver) -> bool:
        """Tell whether a maneuver is worth the last of his status, or a roll."""
        craft = self.craft
        needs_roll = risk_of(self.duel, craft, maneuver.difficulty) > 0
        phases = 1.5 if needs_roll else 4
        inches = phases * max(craft.speed, 50) / 50
        across = self.across + sideways_run(self.duel.road, self, inches)
        if abs(across) + self.span > EDGE:
            return True
        level = contacts(self._obstacles, craft.speed)
        if needs_roll:
            level = [each for each in level if craft.speed - each[0].speed > _BUMP]
        rate = max(abs(across - self.across) / phases, 0.01)
        return peril(level, self.across, across, rate)[1] < phases + 1.5

    def fire(self, game: Game, shooter: Person) -> None:
        is_close = self.foe is not None and abs(self.foe.along - self.along) < 4
        spoilt = self.craft.strain and game.phase < PHASES
        if not is_close and (game.phase < 3 or spoilt):
            return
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
