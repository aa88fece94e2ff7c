"""One game of Rush Hour: its set-up from the kit, its timetable and its victory."""

from kitgen.game.rules.movement import PHASES
from kitgen.game.vehicle import Vehicle
from kitgen.layout.numbers import fraction
from kitgen.playtester.crafts import Craft
from kitgen.playtester.damage import put_out
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import Box, turn_between
from kitgen.playtester.match import GameOver, Match
from kitgen.playtester.outfitting import vehicle_craft
from kitgen.playtester.tactics.gunnery import Straight
from kitgen.playtester.things import Marker, Player, Thing
from kitgen.playtester.walls import Wall
from kitgen.scenarios.rush_hour.model import DUELLIST_PAINTS, Bystander, RushHourRolls
from kitgen.scenarios.rush_hour.play.advice import YARDSTICK, best_tactic
from kitgen.scenarios.rush_hour.play.bystanders import TURN_STEPS, Commuter
from kitgen.scenarios.rush_hour.play.duellists import Duellist
from kitgen.scenarios.rush_hour.play.freeway import (
    LANE_NAMES,
    LINES,
    Freeway,
    Motorist,
    half_span,
    lane_at,
)
from kitgen.scenarios.rush_hour.play.tactics import TACTICS
from kitgen.scenarios.rush_hour.procedure import BERSERK_REACH, WRECK_BRAKING
from kitgen.scenarios.rush_hour.road import (
    BEND,
    EDGE,
    RAMP_STRETCHES,
    SECTION,
    lane_middle,
)
from kitgen.scenarios.rush_hour.timetable import (
    AHEAD,
    BEHIND,
    HEADWAY,
    TURNS,
    RoadPlace,
    duellist_places,
    timetable,
)

_RAIL = EDGE + 0.02
"""A counter that only grazes the rail has not hit it."""
_YARDSTICK_SPEED = 60


class Duel(Game):
    """This is two duellists and the traffic around them, on one kit's road."""

    def __init__(self, rolled: RushHourRolls, match: Match) -> None:
        super().__init__(match, TURNS)
        self.rolled = rolled
        self.road = Freeway([section.kind for section in rolled.sections])
        self.duellists: list[Motorist] = []
        self.commuters: list[Commuter] = []
        """These are the bystanders on the table, front first as each turn starts."""
        self.motorists: list[Motorist] = []
        self.wrecks: list[Motorist] = []
        self._driver_of: dict[Box, Motorist] = {}
        self._places = timetable(rolled)
        self._waiting = rolled.bystanders
        """These bystanders are neither on the table nor ticked."""
        self._met: dict[int, Commuter] = {}
        self._marker_places: dict[Marker, tuple[float, float]] = {}
        self._seat_duellists()

    def _seat_duellists(self) -> None:
        cars = [car for car in self.match.cars if car]
        names = [
            name or best_tactic(car)
            for name, car in zip(self.match.tactics, cars, strict=True)
        ]
        speeds = [self._starting_speed(seat, name) for seat, name in enumerate(names)]
        self.say("A picks {} mph, and B {}. Both start at the average.", *speeds)
        for seat, car in enumerate(cars):
            self._seat(seat, car, names[seat], sum(speeds) / 2)

    def _starting_speed(self, seat: int, tactic: str) -> int:
        """Choose a starting speed: the tactic's, unless a slow car is just ahead."""
        if tactic == YARDSTICK:
            return _YARDSTICK_SPEED
        nose = duellist_places(self.rolled)[seat].nose
        speed = TACTICS[tactic].start_speed
        for car in self.rolled.bystanders[:4]:
            place = self._places[car.number][0]
            if car.lane == self.rolled.start.lanes[seat] and place.nose - nose < 4:
                speed = min(speed, max(place.speed, 40))
        return speed

    def _seat(self, seat: int, car: Vehicle, tactic: str, speed: float) -> None:
        label, paint = list(DUELLIST_PAINTS.items())[seat]
        craft = vehicle_craft(car, (0, 0, 0), speed, f"{label} ({car.name})")
        craft.label = label
        craft.paint = paint
        along = duellist_places(self.rolled)[seat].nose - craft.half_length
        across = lane_middle(self.rolled.start.lanes[seat])
        craft.place(*self.road.pose(along, across))
        if tactic == YARDSTICK:
            driver = Motorist(craft, along, across)
            player: Player = Straight()
        else:
            driver = Duellist(self, craft, along, across, TACTICS[tactic])
            player = driver
        self.duellists.append(driver)
        self.motorists.append(driver)
        self._driver_of[craft] = driver
        self.say(
            "{} starts at {}, with the tactic “{}”.",
            craft,
            self.whereabouts(craft),
            tactic,
        )
        self.add_seated(seat, craft, player)

    # What a duellist can see.

    @property
    def duellists_in(self) -> list[Motorist]:
        return [each for each in self.duellists if not each.craft.out]

    def hunters_of(self, duellist: Motorist) -> list[Commuter]:
        """List the Irate and Berserk bystanders who have a duellist as their target."""
        return [
            each
            for each in self.commuters
            if each.target is duellist and each.temper.steers == "at its target"
        ]

    def foe_of(self, duellist: Motorist) -> Motorist | None:
        """Name the other duellist or, once he is out, the nearest hunter."""
        foes = [each for each in self.duellists_in if each is not duellist]
        foes = foes or [*self.hunters_of(duellist)]
        return min(foes, key=lambda foe: abs(foe.nose - duellist.nose), default=None)

    def marker_place(self, marker: Marker, near: float) -> tuple[float, float]:
        """Give a marker's `along` and `across`, which are worked out only once."""
        if marker not in self._marker_places:
            layer = self._driver_of.get(marker.by) if marker.by else None
            near = layer.along if layer else near
            along, across, _ = self.road.locate(marker.x, marker.y, near)
            self._marker_places[marker] = (along, across)
        return self._marker_places[marker]

    # The timetable.

    def _is_near(self, nose: float) -> bool:
        return any(-BEHIND <= nose - each.nose <= AHEAD for each in self.duellists_in)

    def _lift_the_far(self) -> None:
        for commuter in self.commuters[:]:
            if commuter.is_berserk:
                gaps = [abs(commuter.nose - each.nose) for each in self.duellists_in]
                stays = min(gaps) <= BERSERK_REACH
            else:
                stays = self._is_near(commuter.nose)
            if not stays:
                self.lift(commuter, "is lifted")

    def lift(self, commuter: Commuter, why: str) -> None:
        """Take a bystander off the table. One that is not ticked may come back."""
        self.say("{} {}.", commuter.craft, why)
        self.remove(commuter.craft)
        self.commuters.remove(commuter)
        self.motorists.remove(commuter)
        if not commuter.is_ticked:
            self._waiting.append(commuter.car)

    def _set_down_the_near(self) -> None:
        first = min(each.nose for each in self.duellists) - BEHIND
        last = max(each.nose for each in self.duellists) + AHEAD
        due = []
        for car in self._waiting:
            place = self._places[car.number][self.turn - 1]
            if first <= place.nose <= last and self._is_near(place.nose):
                due.append((car, place))
        for car, place in sorted(due, key=lambda each: each[0].number):
            if not self._is_taken(car, place):
                self._set_down(car, place)
        if last > max(places[self.turn - 1].nose for places in self._places.values()):
            self.left_out.append("the traffic that is rolled once the list runs out")
        if last > len(self.rolled.sections) * SECTION:
            self.left_out.append("the curves that are rolled once the route runs out")

    def _is_taken(self, car: Bystander, place: RoadPlace) -> bool:
        lane = lane_at(lane_middle(car.lane))
        return any(
            abs(other.nose - place.nose) < HEADWAY and other.is_in(lane)
            for other in self.motorists
        )

    def _set_down(self, car: Bystander, place: RoadPlace) -> None:
        commuter = self._met.get(car.number)
        if commuter is None:
            commuter = Commuter(self, car, self.rolled.designs[car.model])
            self._met[car.number] = commuter
            self._driver_of[commuter.craft] = commuter
        commuter.set_down(place)
        self._waiting.remove(car)
        self.commuters.append(commuter)
        self.motorists.append(commuter)
        self.add(commuter.craft, commuter)
        if self.journal:
            where = self.whereabouts(commuter.craft)
            self.say(
                "{} is set down at {}, at {} mph.", commuter.craft, where, place.speed
            )

    # The clock.

    def begin_turn(self) -> None:
        if len(self.duellists_in) == len(self.duellists):
            self._set_down_the_near()
        self._lift_the_far()
        self.commuters.sort(key=lambda each: (-each.nose, each.car.number))
        for commuter in self.commuters:
            self._take_stock(commuter)
        self.wrecks = [each for each in self.motorists if each.is_wreck]
        for commuter in self.commuters[:]:
            if not commuter.wrecked:
                TURN_STEPS.follow(self, commuter)
        for duellist in self.duellists_in:
            if isinstance(duellist, Duellist):
                duellist.plan_turn()

    def _take_stock(self, commuter: Commuter) -> None:
        """Note who has just fired at a bystander, and slow it if it is a wreck."""
        craft = commuter.craft
        craft.strain = 0
        if craft.fired_on_by and craft.fired_on_turn == self.turn - 1:
            commuter.note_attack(self._driver_of[craft.fired_on_by])
        commuter.check_for_wreck()
        coasts = craft.tumble or not craft.can_drive
        if commuter.wrecked and craft.speed and not coasts:
            craft.speed = max(craft.speed - WRECK_BRAKING, 0)
            self.say("{} slows to {:g} mph.", craft, craft.speed)

    def begin_phase(self) -> None:
        for duellist in self.duellists:
            if isinstance(duellist, Duellist) and duellist.craft.driven:
                duellist.plan_phase()

    def after_step(self, craft: Craft) -> None:
        driver = self._driver_of[craft]
        if isinstance(driver, Commuter):
            driver.after_step()
        else:
            driver.survey(self.road)
        if craft.touching:
            self._survey_the_shoved(craft)

    def _survey_the_shoved(self, craft: Craft) -> None:
        for other, tick in craft.touching.items():
            if tick == self.tick and isinstance(other, Craft):
                self._driver_of[other].survey(self.road)

    def before_fire(self) -> None:
        self._put_out_the_helpless()
        for commuter in self.commuters:
            if commuter.craft.strain or commuter.craft.downfall:
                commuter.check_for_wreck()

    def collided(self, striker: Craft, struck: Craft | None) -> None:
        drivers = [self._driver_of[each] for each in (striker, struck) if each]
        kinds = ["rail"] * (struck is None)
        kinds += [
            "duellist" if each in self.duellists else "bystander" for each in drivers
        ]
        key = "collisions: " + " and ".join(sorted(kinds))
        self.tallies[key] = int(self.tallies.get(key, 0)) + 1
        if struck is None:
            self._note_ramp(drivers[0])
            return
        for driver, other in (drivers, drivers[::-1]):
            if isinstance(driver, Commuter) and other in self.duellists:
                driver.note_attack(other)

    def _note_ramp(self, driver: Motorist) -> None:
        section = self.road.section(driver.along)
        start, end = RAMP_STRETCHES.get(section.kind, (0, 0))
        if driver.across > 0 and start <= driver.along - section.along < end:
            self.left_out.append("the extra width of ramps")

    # The ground.

    def precedence(self, craft: Craft) -> tuple[float, float]:
        """Move counters from the front of the road to the back, by our ruling."""
        return -self._driver_of[craft].nose, -craft.speed - craft.initiative / 10

    def wall_touched(self, box: Box) -> Wall | None:
        driver = self._driver_of[box]
        if isinstance(driver, Commuter) and driver.is_on_rails:
            return None
        _, across, heading = self.road.locate(box.x, box.y, driver.along)
        if abs(across) + box.reach < _RAIL:
            return None
        if abs(across) + half_span(box, turn_between(heading, box.heading)) < _RAIL:
            return None
        return Wall(heading, name="the rail")

    def whereabouts(self, thing: Thing) -> str:
        driver = self._driver_of[thing]
        place = RoadPlace(round(driver.nose, 2))
        lane = lane_at(driver.across)
        text = f"{place.section}:{fraction(round(place.inch, 2))}, {LANE_NAMES[lane]}"
        aside = round(driver.across - LINES[lane], 2)
        if aside:
            way = "right" if aside > 0 else "left"
            text += f', {fraction(abs(aside))}" {way} of its middle'
        kind = self.road.section(driver.along).kind
        if BEND[kind]:
            text += f", on a curve to the {kind.removeprefix('curve-')}"
        if driver.askew:
            text += f", {driver.askew:+}° askew"
        return text

    # Victory.

    def _put_out_the_helpless(self) -> None:
        """Put out a duellist who cannot drive, once he cannot fire or has stopped."""
        for duellist in self.duellists:
            craft = duellist.craft
            if craft.downfall and not (craft.out or (craft.speed and craft.can_fire)):
                cause = "losing its guns" if craft.speed else "coming to a stop"
                put_out(self, craft, "disabled", craft.beaten_by, cause)

    def _is_hunted(self, survivor: Motorist) -> bool:
        """Tell whether an Irate or Berserk driver is near enough to go for him."""
        return any(
            abs(each.nose - survivor.nose) <= each.temper.range
            for each in self.commuters
            if each.temper.steers == "at its target" and not each.wrecked
        )

    def verdict(self) -> GameOver | None:
        self._put_out_the_helpless()
        if any(each.craft.downfall for each in self.duellists):
            self.tallies.setdefault("first stopped in turn", self.turn)
        left = self.duellists_in
        if not left:
            return self._judged(None, "both were put out")
        if len(left) > 1 or self.phase <= PHASES or self._is_hunted(left[0]):
            return None
        return self._win_for(left[0])

    def verdict_at_cap(self) -> GameOver:
        left = self.duellists_in
        if len(left) == 1:
            return self._win_for(left[0])
        return self._judged(None, f"both were still in after turn {TURNS}")

    def _win_for(self, winner: Motorist) -> GameOver:
        (loser,) = (each.craft for each in self.duellists if each is not winner)
        if loser.beaten_by is winner.craft:
            ending = "one duellist put the other out"
        elif loser.beaten_by in (None, loser):
            ending = "one duellist crashed"
        else:
            ending = "the traffic put one duellist out"
        return self._judged(winner.craft.seat, ending)

    def _judged(self, winner: int | None, ending: str) -> GameOver:
        self.tallies["bystanders met"] = len(self._met)
        for kind, count in self.markers_laid.items():
            self.tallies[f"markers: {kind}"] = count
        return GameOver(winner, ending)
