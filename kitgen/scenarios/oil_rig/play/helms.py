"""Kim's pilots run in along lanes, and Rovelli's come out to meet them."""

from collections.abc import Sequence

from kitgen.game.rules.movement import MOVEMENT, MPH_PER_INCH, SPEED_STEP
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import Box, Point, Pose, bearing, distance, turn_between
from kitgen.playtester.litter import drop, set_automatic
from kitgen.playtester.maneuvers import Maneuver, bend, pivot, pose_after
from kitgen.playtester.people import Person
from kitgen.playtester.tactics.driving import (
    inches_until,
    obstructions,
    risk_of,
    steer_toward,
)
from kitgen.playtester.tactics.gunnery import dropper_of
from kitgen.playtester.things import Player, Thing
from kitgen.scenarios.oil_rig.play.ground import WayUp, inward_from_gate
from kitgen.scenarios.oil_rig.play.pieces import KIM, ROVELLI, Fighter
from kitgen.scenarios.oil_rig.play.table import RigTable
from kitgen.scenarios.oil_rig.playbook import GUNNER, PILOT
from kitgen.scenarios.oil_rig.rig import Work
from kitgen.scenarios.oil_rig.rulings import deck_height

_BRAKING = 20
"""A pilot plans to lose this many mph a turn, which is a D2."""
_HARD_BRAKING = 25
"""He never loses more than this, which is a D3."""
_CRAWL = MOVEMENT.slow.pivot_speed
_LEAST_MOVE = _CRAWL / MPH_PER_INCH
_STANDOFF = 6.5
"""A boat that is not landing lies this far off. Nearer in, it is sunk sooner."""
_LAST_SHELLING_TURN = 7
"""After this turn Kim lands by a ladder, whatever still fires at it."""
_FIGHTING_RANGE = 2.5
"""Rovelli's boats stop this many inches from their enemy."""
_NEAR_CUPOLA = 6
"""A cupola within this many inches of a ladder is silenced before a landing there."""
_LONGEST_AIM = 8
"""A pilot turns his bow only for an enemy within this many inches."""
_SHARP_TURN = 45
"""A pilot slows down to turn by more than this many degrees."""
_CORNER_CLEARANCE = 1.5
"""Rovelli's boats round the corners of the rig's map this many inches out."""
_WAYS_ROUND = (0, 30, -30, 60, -60, 90, -90)
"""A blocked pilot tries these degrees off his course, in this order."""
_PATIENCE = 4
"""A pilot who has been stuck for this many turns gives up, and lies where he is."""


def _stopping_inches(speed: float) -> float:
    """Measure how far a boat goes from this turn on, if it brakes after it."""
    inches = 0.0
    while speed > 0:
        inches += speed / MPH_PER_INCH
        speed -= _BRAKING
    return inches


def entry_speed(craft: Craft, inches: float) -> float:
    """Give the highest speed from which a boat can stop within so many inches."""
    speed = craft.top_speed // SPEED_STEP * SPEED_STEP
    while speed and _stopping_inches(speed) > inches:
        speed -= SPEED_STEP
    return speed


def landing_party(table: RigTable, craft: Craft) -> list[Fighter]:
    """List those aboard one of Kim's boats who are to go up.

    If the rig is not boarded and nobody else is left to do it, its gunner goes.
    """
    able = table.able(KIM)
    crew = [person for person in able if person.aboard is craft]
    passengers = [one for one in crew if one.card.role not in (PILOT, GUNNER)]
    on_the_way = any(person.climbing for person in able)
    if table.kim.tactic == "raid" and (table.boarded or on_the_way):
        return []
    if passengers or table.boarded:
        return passengers
    if all(one.aboard and one.card.role in (PILOT, GUNNER) for one in able):
        return [person for person in crew if person.card.role == GUNNER]
    return []


class Helm(Player):
    """This takes a boat to a point, and there keeps its bow on an enemy."""

    def __init__(self, table: RigTable) -> None:
        self.table = table
        self.waypoint: Point = (0, 0)
        self.pivots_by = 0
        self.turns_stuck = 0
        """It has spent this many turns on finding a way past something."""
        self.arriving = False
        """It means to stop at the waypoint, and so does not shy from what is there."""

    def _room_ahead(self, craft: Craft) -> float:
        """Measure the water ahead, up to the rig or the next boat."""
        most = _stopping_inches(craft.speed + craft.acceleration) + 1
        run = self.table.clear_run(craft.pose, craft.half_width, most + 2)
        room = run - craft.half_length - 0.05
        for other in obstructions(self.table, craft, most):
            if isinstance(other.box, Craft):
                speed = max(craft.speed, _CRAWL)
                room = min(room, inches_until(craft, craft.pose, speed, other))
        return room

    def _go(self, craft: Craft, inches: float) -> float:
        """Choose the speed that covers so many inches toward the waypoint."""
        x, y = self.waypoint
        askew = turn_between(craft.heading, bearing(x - craft.x, y - craft.y))
        room = self._room_ahead(craft)
        if (
            craft.speed <= _BRAKING
            and inches >= 1
            and (abs(askew) > _SHARP_TURN or room < 0.5)
        ):
            self.turns_stuck += 1
            return self._pivot(craft, [askew + extra for extra in _WAYS_ROUND], 1)
        if abs(askew) > _SHARP_TURN:
            inches = min(inches, 3)
        speed = entry_speed(craft, min(inches, max(room, 1 if inches > 3 else 0)))
        return max(speed, craft.speed - _HARD_BRAKING)

    def _pivot(self, craft: Craft, angles: Sequence[int], room: float) -> float:
        """Pivot by the first angle that has this much clear water ahead, or stop."""
        for angle in angles:
            degrees = turn_between(0, angle)
            pose = pose_after(craft, pivot(degrees))
            x, y = Box(pose, 0, 0).point(room / 2, 0)
            swept = Box(
                (x, y, pose[2]), 2 * craft.half_length + room, 2 * craft.half_width
            )
            others = [other for other in self.table.crafts if other is not craft]
            if self.table.wall_touched(swept) or any(map(swept.overlaps, others)):
                continue
            self.pivots_by = degrees
            return _CRAWL
        return 0

    def _lie_to(self, craft: Craft, enemy: Thing | None) -> float:
        """Stop, but first turn on the spot if the bow guns do not bear on an enemy."""
        bow_guns = any(gun.facing == "front" and gun.works for gun in craft.guns)
        can_pivot = bow_guns and craft.speed <= _BRAKING
        if enemy and can_pivot and craft.arc_of(enemy.x, enemy.y) != "front":
            line = bearing(enemy.x - craft.x, enemy.y - craft.y)
            return self._pivot(craft, [turn_between(craft.heading, line)], 0)
        return max(craft.speed - _HARD_BRAKING, 0)

    def choose_speed(self, game: Game, craft: Craft) -> float | None:
        if game.phase > 1:
            return None
        self.pivots_by = 0
        return self.plan_turn(craft)

    def plan_turn(self, craft: Craft) -> float:
        """Set the waypoint for this turn, and give the speed."""
        raise NotImplementedError

    def steer(self, game: Game, craft: Craft) -> Maneuver | None:
        if craft.speed == _CRAWL:
            return pivot(self.pivots_by) if self.pivots_by else None
        x, y = self.waypoint
        if not self.arriving:
            return steer_toward(game, craft, x, y)
        askew = turn_between(craft.heading, bearing(x - craft.x, y - craft.y))
        if abs(askew) < 4 or distance(craft.x, craft.y, x, y) < craft.half_length + 1:
            return None
        maneuver = bend(max(min(askew, 30), -30))
        return None if risk_of(game, craft, maneuver.difficulty) else maneuver


class Raider(Helm):
    """This runs one of Kim's boats in, to land its people or to lie off and fire."""

    def __init__(self, table: RigTable, goal: WayUp, lane: Pose) -> None:
        super().__init__(table)
        self.goal = goal
        self.lane = lane
        self.arriving = True

    def lands_now(self, craft: Craft) -> bool:
        """Tell whether it is time for this boat to put its people onto the rig."""
        table = self.table
        if not landing_party(table, craft):
            return False
        if self.goal in table.ground.ramps:
            return self._ramp_is_clear(craft)
        if (
            table.kim.tactic not in ("shell", "raid")
            or table.turn > _LAST_SHELLING_TURN
        ):
            return True
        foot = self.goal.foot
        return not any(
            cupola.works and distance(cupola.x, cupola.y, foot.x, foot.y) < _NEAR_CUPOLA
            for cupola in table.cupolas
        )

    def _ramp_is_clear(self, craft: Craft) -> bool:
        table = self.table
        ramp = table.setting.rig.work(self.goal.name)
        blocked = any(
            other is not craft and table.ground.ramp_at(other.x, other.y) is ramp
            for other in table.crafts
        )
        return bool(table.gates[ramp.name].out) and not blocked

    def _give_up_ramp(self, craft: Craft) -> None:
        ground = self.table.ground
        if self.goal in ground.ramps and not self._ramp_is_clear(craft):
            outward = self.goal.outward
            self.goal = next(way for way in ground.ladders if way.outward == outward)
            self.lane = (self.goal.foot.x, self.goal.foot.y, self.lane[2])

    def _berth(self, craft: Craft) -> Point:
        """Find where the bow should stop: at the rig, where it grounds, or well off."""
        rig = self.table.setting.rig
        foot = self.goal.foot
        aside = foot.offset(self.lane[0], self.lane[1])[1]
        lands = self.lands_now(craft)
        if self.goal not in self.table.ground.ramps:
            return foot.point(foot.half_length if lands else _STANDOFF, aside)
        ramp = rig.work(self.goal.name)
        if not lands:
            x, y = inward_from_gate(ramp, -_STANDOFF / 2)
            return foot.point(foot.offset(x, y)[0], aside)
        draft = self.table.hulls[craft].draft
        reaches = sum(depth >= draft for depth in rig.drafts)
        return inward_from_gate(ramp, reaches * rig.draft_step - 0.5)

    def inches_to_go(self, craft: Craft) -> float:
        self.waypoint = self._berth(craft)
        foot = self.goal.foot
        beyond = foot.offset(craft.x, craft.y)[0] - foot.offset(*self.waypoint)[0]
        if not self.lands_now(craft):
            return beyond - craft.half_length
        return distance(craft.x, craft.y, *self.waypoint) - craft.half_length

    def is_stranded(self, craft: Craft) -> bool:
        """Tell whether a boat will get no nearer to its goal."""
        at_its_berth = self.inches_to_go(craft) < _LEAST_MOVE
        return at_its_berth or self.turns_stuck >= _PATIENCE or not craft.can_drive

    def is_berthed(self, craft: Craft) -> bool:
        """Tell whether people can leave it for a ladder, or for a ramp's water."""
        if craft.speed or not self.lands_now(craft):
            return False
        if self.goal in self.table.ground.ramps:
            return self.inches_to_go(craft) < _LEAST_MOVE
        return craft.gap(self.goal.foot) <= self.table.rulings.docking_reach

    def plan_turn(self, craft: Craft) -> float:
        table = self.table
        if table.turn > _LAST_SHELLING_TURN:
            self._give_up_ramp(craft)
        inches = self.inches_to_go(craft)
        if self.is_berthed(craft):
            return 0
        if inches >= _LEAST_MOVE and not self.is_stranded(craft):
            return self._go(craft, inches)
        return self._lie_to(craft, self._quarry(craft))

    def _quarry(self, craft: Craft) -> Thing | None:
        """Pick what to point the bow at: a cupola, a boat, or else the nearest man."""
        table = self.table
        cupolas = [cupola for cupola in table.cupolas if cupola.works]
        gates: list[Thing] = []
        if self.goal in table.ground.ramps and not table.gates[self.goal.name].out:
            gates.append(table.gates[self.goal.name])
        on_deck = [
            person
            for person in table.able(ROVELLI)
            if person.story == table.deck_story and not person.sheltered
        ]
        for enemies in (cupolas, table.afloat(ROVELLI), gates, on_deck):
            seen = [enemy for enemy in enemies if self._can_shell(craft, enemy)]
            if seen:
                return min(seen, key=lambda enemy: craft.distance_to(enemy.x, enemy.y))
        return None

    def _can_shell(self, craft: Craft, enemy: Thing) -> bool:
        inches = craft.distance_to(enemy.x, enemy.y)
        if inches > _LONGEST_AIM or (
            enemy.story and inches <= deck_height(self.table.setting.rig)
        ):
            return False
        here = (craft.x, craft.y)
        return not self.table.wall_between(craft, enemy, here, (enemy.x, enemy.y))

    def fire(self, game: Game, shooter: Person) -> None:
        """Lay smoke on the way in, if the plan says so."""
        craft = shooter.aboard
        if not self.table.kim.smoke or not isinstance(craft, Craft):
            return
        if shooter is craft.crew[0] and game.turn == game.phase == 1:
            smokescreen = dropper_of(craft, ("smoke",))
            if smokescreen:
                set_automatic(game, shooter, smokescreen)


class Sentry(Helm):
    """This brings one of Rovelli's boats out of its ramp, and round to the enemy."""

    def __init__(self, table: RigTable, ramp: Work) -> None:
        super().__init__(table)
        self.ramp = ramp
        self.sallies = False
        """Rovelli has ordered it out."""

    def plan_turn(self, craft: Craft) -> float:
        table = self.table
        enemies = table.afloat(KIM)
        inside = table.ground.ramp_at(*craft.point(-craft.half_length, 0))
        self.arriving = inside is not None
        if inside:
            if not (self.sallies and enemies and table.gates[self.ramp.name].out):
                return 0
            self.waypoint = inward_from_gate(self.ramp, -3)
            # It leaves its ramp in whole inches, and no faster than it could stop.
            return min(self._room_ahead(craft) // 1 * MPH_PER_INCH, 2 * _BRAKING)
        if not enemies:
            return self._lie_to(craft, None)
        enemy = min(enemies, key=craft.gap)
        if table.ground.shore.between(craft.x, craft.y, enemy.x, enemy.y):
            self.waypoint = self._corner_toward(craft, enemy)
            return self._go(craft, distance(craft.x, craft.y, *self.waypoint) + 3)
        self.waypoint = (enemy.x, enemy.y)
        inches = craft.gap(enemy) - _FIGHTING_RANGE
        if inches >= 1:
            return self._go(craft, inches)
        return self._lie_to(craft, enemy)

    def _corner_toward(self, craft: Craft, enemy: Thing) -> Point:
        """Pick the corner of the rig to make for, on the way round to an enemy."""
        table = self.table
        wide, deep = table.setting.rig.size
        corners = []
        for x in (-_CORNER_CLEARANCE, wide + _CORNER_CLEARANCE):
            for y in (-_CORNER_CLEARANCE, deep + _CORNER_CLEARANCE):
                passed = distance(craft.x, craft.y, x, y) < _CORNER_CLEARANCE
                if not (passed or table.ground.shore.between(craft.x, craft.y, x, y)):
                    corners.append((x, y))
        return min(
            corners or [self.waypoint],
            key=lambda corner: abs(corner[0] - enemy.x) + abs(corner[1] - enemy.y),
        )

    def fire(self, game: Game, shooter: Person) -> None:
        """Drop a mine while passing one of Kim's boats that is under way."""
        craft = shooter.aboard
        if not (isinstance(craft, Craft) and craft.speed and shooter is craft.crew[0]):
            return
        mines = dropper_of(craft, ("mines",))
        if mines and any(
            enemy.speed and craft.gap(enemy) < _FIGHTING_RANGE
            for enemy in self.table.afloat(KIM)
        ):
            drop(game, shooter, mines)
