"""Bystanders play the printed procedure: each of its steps has a function here."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitgen.game.rules.movement import MOVEMENT, SAFE_BRAKING
from kitgen.game.rules.shooting import HIGHEST_ROLL
from kitgen.game.vehicle import Vehicle
from kitgen.playtester.control import strain_by_maneuver
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import Box, Pose
from kitgen.playtester.maneuvers import Maneuver, bend, drift
from kitgen.playtester.outfitting import vehicle_craft
from kitgen.playtester.people import Person
from kitgen.playtester.procedures import Procedure
from kitgen.playtester.shooting import Shot, aim, fire
from kitgen.playtester.tactics.driving import risk_of
from kitgen.playtester.things import Battery
from kitgen.scenarios.rush_hour.model import Bystander
from kitgen.scenarios.rush_hour.play.freeway import (
    LANE_NAMES,
    LINES,
    Motorist,
    lane_at,
)
from kitgen.scenarios.rush_hour.procedure import (
    BERSERK_SLACK,
    BERSERK_SURGE,
    FREE_LANE,
    NEAR,
    TEMPERS,
)
from kitgen.scenarios.rush_hour.road import RAMP_STRETCHES, SECTION, lane_middle
from kitgen.scenarios.rush_hour.timetable import HEADWAY, RoadPlace

if TYPE_CHECKING:
    from kitgen.scenarios.rush_hour.play.duel import Duel

_ASLEEP = TEMPERS["Petrified"]
_DRIFT = MOVEMENT.maneuvers.drift.inches
_LANES = (1, 2, 3)
_CENTER = 2
_RIGHT_SHOULDER = 4
_IN_LINE = 2
"""A counter within this many degrees of the road's line is not askew."""


def _punch(battery: Battery) -> float:
    return len(battery) * battery[0].type.damage.mean


def _is_one_gun(battery: Battery) -> bool:
    """Tell whether a battery is one of the guns that a traffic card lists."""
    first = battery[0]
    alike = all(gun.type is first.type for gun in battery)
    return alike and bool(first.type.to_hit)


def _soundness(craft: Craft) -> int:
    """Add up the points that any hit would take some of."""
    parts = [*craft.tires, *craft.guns, craft.plant]
    points = sum(craft.armor.values()) + sum(craft.metal.values())
    wounds = sum(person.wounds for person in craft.crew)
    return points + sum(part.dp for part in parts) - wounds


class Commuter(Motorist):
    """This is a bystander in play."""

    def __init__(self, duel: "Duel", car: Bystander, design: Vehicle) -> None:
        name = f"car {car.number} ({design.name})"
        craft = vehicle_craft(design, (0, 0, 0), name=name)
        craft.label = str(car.number)
        craft.paint = car.paint
        super().__init__(craft, 0, 0)
        self.duel = duel
        self.car = car
        self.temper = _ASLEEP
        """Its disposition is a secret until it wakes, and so is not yet here."""
        self.awake = False
        self.lane = lane_at(lane_middle(car.lane))
        self.left_its_lane = False
        self.wrecked = False
        self.attacker: Motorist | None = None
        self.intruder: Motorist | None = None
        self.target: Motorist | None = None
        self.turns_fired: set[int] = set()
        self.wanted_speed: float | None = None
        self.braked_hard = False
        self._step: tuple[Pose, float, float] | None = None
        """The pose, `along` and `across` at which the move in hand should end."""
        self._sound = _soundness(craft)
        guns = [battery for battery in craft.batteries if _is_one_gun(battery)]
        self._guns = sorted(guns, key=_punch, reverse=True)

    @property
    def is_wreck(self) -> bool:
        return self.wrecked

    @property
    def is_berserk(self) -> bool:
        return self.temper.targets == "either" and not self.wrecked

    @property
    def is_ticked(self) -> bool:
        """Tell whether it has left the timetable for good."""
        was_hit = _soundness(self.craft) < self._sound or bool(self.craft.touching)
        return was_hit or self.left_its_lane or self.temper.targets == "either"

    @property
    def is_on_rails(self) -> bool:
        """Tell whether the counter is just where following the road has put it."""
        return self._step is not None and self._step[0] == self.craft.pose

    def set_down(self, place: RoadPlace) -> None:
        along = place.nose - self.craft.half_length
        self.craft.place(*self.duel.road.pose(along, LINES[self.lane]))
        self.craft.speed = place.speed
        self.stand(along, LINES[self.lane], 0)

    def note_attack(self, by: Motorist) -> None:
        if by in self.duel.duellists:
            self.attacker = by
            self.intruder = by
        elif isinstance(by, Commuter) and by.is_berserk:
            self.intruder = by

    def check_for_wreck(self) -> None:
        craft = self.craft
        stalled = not craft.speed and self.lane in _LANES
        whole = craft.can_drive and all(tire.dp for tire in craft.tires)
        if self.wrecked or (whole and not stalled and not craft.tumble):
            return
        self.wrecked = True
        self.target = None
        self.heading_for = None
        craft.player = None
        self.duel.say("{} is a wreck.", craft)

    def pick(self, lane: int) -> None:
        self.lane = lane
        self.heading_for = LINES[lane]
        self.left_its_lane = True
        self.duel.say("{} picks the {}.", self.craft, LANE_NAMES[lane])

    def shot_at(self, shooter: Person, target: Motorist) -> Shot | None:
        """Find the first gun on the card with which someone can hit a target."""
        for battery in self._guns:
            shot = aim(self.duel, shooter, battery, target.craft)
            if shot and shot.needed <= HIGHEST_ROLL:
                return shot
        return None

    def can_hit(self, target: Motorist) -> bool:
        crew = [shooter for shooter in self.craft.shooters if not shooter.out]
        return any(self.shot_at(shooter, target) for shooter in crew)

    def choose_speed(self, game: Game, craft: Craft) -> float | None:
        wanted = self.wanted_speed
        self.wanted_speed = None
        self.braked_hard = wanted is not None and craft.speed - wanted > SAFE_BRAKING
        return wanted

    # Step 5: move.

    def steer(self, game: Game, craft: Craft) -> Maneuver | None:
        """Bend back in line, if a crash has left the car askew."""
        self._note_any_fishtail()
        if abs(self.askew) <= _IN_LINE or self._has_braked(game):
            return None
        sharpest = MOVEMENT.maneuvers.sharpest_bend
        return bend(min(max(-self.askew, -sharpest), sharpest))

    def _note_any_fishtail(self) -> None:
        if self.craft.heading != self.noted_heading:
            self.after_step()

    def _has_braked(self, game: Game) -> bool:
        return self.braked_hard and game.phase == 1

    def straight_on(self, game: Game, craft: Craft, inches: float) -> Pose:
        """Follow the road as far as the queue allows, and drift if it should."""
        self._note_any_fishtail()
        if abs(self.askew) > _IN_LINE:
            return super().straight_on(game, craft, inches)
        moved = self._queue(inches)
        along = self.along + moved
        across = self.across
        if self.heading_for is not None and moved == 1 and craft.may_steer:
            across += self._drift(along, self.heading_for - across)
        pose = self.duel.road.pose(along, across)
        self._step = pose, along, across
        return pose

    def _queue(self, inches: float) -> float:
        """Give how far the car gets of this much, and slow it if it is held up."""
        craft = self.craft
        for other in self.duel.commuters:
            room = other.nose - self.nose - HEADWAY
            if not -HEADWAY < room < inches or other.wrecked:
                continue
            if self.shares_a_lane(other):
                inches = max(room, 0)
                if other.craft.speed < craft.speed:
                    craft.speed = other.craft.speed
                    text = "{} queues behind {}, at {:g} mph."
                    self.duel.say(text, craft, other.craft, craft.speed)
        return inches

    def _drift(self, along: float, wanted: float) -> float:
        """Drift toward the lane that was picked, if allowed, and give the inches."""
        duel = self.duel
        craft = self.craft
        maneuver = drift(min(max(wanted, -_DRIFT), _DRIFT))
        heedless = self.temper.steers == "to the shoulder"
        if self._has_braked(duel):
            return 0
        if not heedless and risk_of(duel, craft, maneuver.difficulty):
            return 0
        pose = duel.road.pose(along, self.across + maneuver.drift)
        after = Box(pose, 2 * craft.half_length, 2 * craft.half_width)
        if any(other is not craft and after.overlaps(other) for other in duel.crafts):
            return 0
        craft.may_steer = False
        duel.say("{} makes a {}.", craft, maneuver)
        strain_by_maneuver(duel, craft, maneuver.difficulty)
        if duel.journal:
            duel.journal.note_turning(craft)
        return maneuver.drift

    def after_step(self) -> None:
        """Note the car's place, and pick a lane anew if it was thrown off its line."""
        craft = self.craft
        step = self._step if self.is_on_rails else None
        self._step = None
        if step:
            _, along, across = step
            if across == self.across and not self.askew:
                self.along = along
                self.nose = along + craft.half_length
                self.noted_heading = craft.heading
                return
            self.stand(along, across, 0)
        else:
            self.survey(self.duel.road)
            self.lane = lane_at(self.across)
            self.check_for_wreck()
        line = LINES[self.lane]
        settled = self.wrecked or abs(line - self.across) < 0.001
        self.heading_for = None if settled else line

    # Step 6: fire.

    def fire(self, game: Game, shooter: Person) -> None:
        if self.target is None or self.target.is_wreck:
            return
        shot = self.shot_at(shooter, self.target)
        if shot:
            self.turns_fired.add(game.turn)
            fire(game, shot)


def _apart(one: Motorist, other: Motorist) -> float:
    return abs(one.nose - other.nose)


def wake(duel: "Duel", commuter: Commuter) -> bool:
    """Read the driver's card, if a duellist is near or has attacked."""
    if commuter.awake:
        return False
    near = any(_apart(commuter, each) <= NEAR for each in duel.duellists_in)
    if not near and commuter.attacker is None:
        return False
    commuter.awake = True
    commuter.temper = TEMPERS[commuter.car.disposition]
    craft = commuter.craft
    craft.handling += commuter.temper.modifier
    craft.status += commuter.temper.modifier
    for person in craft.crew:
        person.bonus += commuter.temper.modifier
    if duel.journal:
        card = duel.rolled.driver_cards()[commuter.car]
        duel.say("{} wakes: card {} is {}.", craft, card, commuter.car.disposition)
    return False


def _possible_targets(duel: "Duel", commuter: Commuter) -> list[Motorist | None]:
    temper = commuter.temper
    if temper.targets == "nobody" or len(commuter.turns_fired) == temper.volleys:
        return []
    if temper.targets == "attacker":
        return [commuter.attacker]
    if temper.targets == "intruder":
        return [commuter.intruder]
    berserk = [each for each in duel.commuters if each.is_berserk]
    return [*duel.duellists_in, *(each for each in berserk if each is not commuter)]


def pick_target(duel: "Duel", commuter: Commuter) -> bool:
    """Pick the nearest of those whom the driver would fire at, or roll between two."""
    temper = commuter.temper
    in_range = [
        each
        for each in _possible_targets(duel, commuter)
        if each and not each.is_wreck and each.craft in duel.crafts
        if temper.least_range <= _apart(commuter, each) <= temper.range
    ]
    commuter.target = min(
        in_range, key=lambda each: _apart(commuter, each), default=None
    )
    if commuter.target is None:
        return False
    if temper.targets == "either":
        sighted = [each for each in duel.duellists if each in in_range]
        if len(sighted) == 2 and all(commuter.can_hit(each) for each in sighted):
            commuter.target = sighted[0 if duel.cup.roll(1, "traffic") <= 3 else 1]
    duel.say("{} takes {} as its target.", commuter.craft, commuter.target.craft)
    return False


def _is_free(duel: "Duel", commuter: Commuter, lane: int) -> bool:
    for other in duel.motorists:
        if other is commuter or _apart(commuter, other) > FREE_LANE:
            continue
        if other.is_in(lane) or other.heading_for == LINES[lane]:
            return False
    return True


def _move_aside(duel: "Duel", commuter: Commuter) -> bool:
    """Pick the lane to the right or else to the left, and tell whether one was free."""
    for lane in (commuter.lane + 1, commuter.lane - 1):
        if lane in _LANES and _is_free(duel, commuter, lane):
            commuter.pick(lane)
            return True
    return False


def _ahead_in_lane(
    commuter: Commuter, others: Sequence[Motorist], inches: float
) -> list[Motorist]:
    """List those who are in a car's lane, up to so many inches ahead."""
    return [
        other
        for other in others
        if 0 < other.nose - commuter.nose <= inches and other.is_in(commuter.lane)
    ]


def _make_for_the_shoulder(duel: "Duel", commuter: Commuter) -> None:
    lane = commuter.lane + (1 if commuter.lane >= _CENTER else -1)
    if commuter.lane in _LANES and _is_free(duel, commuter, lane):
        commuter.pick(lane)


def _give_way(duel: "Duel", commuter: Commuter) -> None:
    for duellist in duel.duellists_in:
        behind = 0 < commuter.nose - duellist.nose <= commuter.temper.gives_way
        faster = duellist.craft.speed > commuter.craft.speed
        if behind and faster and duellist.is_in(commuter.lane):
            if _move_aside(duel, commuter):
                commuter.intruder = duellist
            return


def _steer_for_a_shot(duel: "Duel", commuter: Commuter) -> None:
    if commuter.is_berserk:
        ahead = _ahead_in_lane(commuter, duel.commuters, BERSERK_SLACK)
        if any(other.craft.speed < commuter.craft.speed for other in ahead):
            _move_aside(duel, commuter)
            return
    target = commuter.target
    if target is None or commuter.can_hit(target):
        return
    his_lane = lane_at(target.across)
    lane = commuter.lane + (1 if his_lane > commuter.lane else -1)
    if his_lane != commuter.lane and lane in _LANES and _is_free(duel, commuter, lane):
        commuter.pick(lane)


def pick_lane(duel: "Duel", commuter: Commuter) -> bool:
    """Pick a lane for a wreck ahead, or else by the driver's disposition."""
    steers = commuter.temper.steers
    if steers == "never" or commuter.heading_for is not None:
        return False
    if steers == "to the shoulder":
        _make_for_the_shoulder(duel, commuter)
    elif _ahead_in_lane(commuter, duel.wrecks, NEAR):
        _move_aside(duel, commuter)
    elif steers == "aside":
        _give_way(duel, commuter)
    else:
        _steer_for_a_shot(duel, commuter)
    return False


def _next_counter(duel: "Duel", commuter: Commuter) -> Motorist | None:
    """Find the nearest counter ahead, in the car's lanes or in the one it picked."""
    nearest = None
    for other in duel.motorists:
        if not 0 < other.nose - commuter.nose <= NEAR:
            continue
        in_the_way = commuter.shares_a_lane(other) or other.is_in(commuter.lane)
        if in_the_way and (nearest is None or other.nose < nearest.nose):
            nearest = other
    return nearest


def _chasing_speed(commuter: Commuter, target: Motorist) -> float:
    lead = target.nose - commuter.nose
    speed = target.craft.speed
    if abs(lead) > BERSERK_SLACK:
        speed += BERSERK_SURGE if lead > 0 else -BERSERK_SURGE
    return max(speed, commuter.craft.speed - SAFE_BRAKING, SAFE_BRAKING)


def _is_on_an_exit(duel: "Duel", commuter: Commuter) -> bool:
    place = RoadPlace(commuter.nose)
    on_ramp = place.inch >= RAMP_STRETCHES["exit"][0]
    section = duel.road.section((place.section - 1) * SECTION)
    return commuter.lane == _RIGHT_SHOULDER and section.kind == "exit" and on_ramp


def set_speed(duel: "Duel", commuter: Commuter) -> bool:
    """Decide on the speed that the car will take as phase 1 starts."""
    speed = commuter.craft.speed
    pulled_over = commuter.lane not in _LANES and commuter.heading_for is None
    pulled_over = pulled_over and commuter.temper.steers == "to the shoulder"
    if pulled_over and _is_on_an_exit(duel, commuter):
        duel.lift(commuter, "takes the exit")
        return True
    ahead = _next_counter(duel, commuter)
    queues = isinstance(ahead, Commuter) and not ahead.wrecked
    if ahead and not queues and ahead.craft.speed < speed:
        commuter.wanted_speed = max(ahead.craft.speed, speed - commuter.temper.brakes)
    elif pulled_over:
        commuter.wanted_speed = max(speed - SAFE_BRAKING, 0)
    elif commuter.is_berserk and commuter.target:
        commuter.wanted_speed = _chasing_speed(commuter, commuter.target)
    return False


TURN_STEPS: "Procedure[Duel, Commuter]" = Procedure(
    "rush-hour",
    "turn",
    {"wake": wake, "target": pick_target, "lane": pick_lane, "speed": set_speed},
)
