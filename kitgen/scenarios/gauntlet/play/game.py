"""One game of the Gauntlet: the town, what it reveals at each corner, and who wins."""

from collections import Counter
from collections.abc import Iterator

from kitgen.edition import Edition
from kitgen.game.gear import Gear
from kitgen.game.rules.movement import SPEED_STEP
from kitgen.playtester.control import hazard
from kitgen.playtester.crafts import Craft
from kitgen.playtester.damage import review, wear_tire
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import Box, distance
from kitgen.playtester.litter import lay
from kitgen.playtester.match import GameOver, Match
from kitgen.playtester.outfitting import vehicle_craft, wreck
from kitgen.playtester.people import Person
from kitgen.playtester.procedures import Procedure
from kitgen.playtester.things import Thing
from kitgen.scenarios.gauntlet import SCENARIO
from kitgen.scenarios.gauntlet.gangs import Biker, RolledBlock
from kitgen.scenarios.gauntlet.play.bikers import SoloBiker
from kitgen.scenarios.gauntlet.play.chase import Chase
from kitgen.scenarios.gauntlet.play.motorist import (
    BEST_TACTICS,
    TACTICS,
    SimulatedMotorist,
)
from kitgen.scenarios.gauntlet.play.routes import Seen
from kitgen.scenarios.gauntlet.play.streets import (
    HEADINGS,
    Junction,
    box_of,
    nearest_axis,
    reverse,
    streets_of,
)
from kitgen.scenarios.gauntlet.play_rules import GAUNTLET
from kitgen.scenarios.gauntlet.reveals import (
    block_indexes,
    first_visit,
    gang_letters,
    nearest_starts,
)
from kitgen.scenarios.gauntlet.roads import Dropped
from kitgen.scenarios.gauntlet.roll import GauntletRolls, sidearm
from kitgen.scenarios.gauntlet.town.geometry import Area, stepped
from kitgen.scenarios.gauntlet.town.model import Town
from kitgen.scenarios.gauntlet.town.places import StartingPlace, starting_places

MOTORIST, CYCLIST = 0, 1
_IN_THE_WAY = 3
"""The motorist plans again when a vehicle moves within this many inches of him."""
_HALF_A_CAR = 0.5
_OUT_OF_THE_DOOR = 0.02
"""A biker leans this far out, so that the wall does not block his own line of fire."""


class GauntletGame(Game):
    """A solo game. Secrets reach the table, and the players, only through `_arrive`."""

    def __init__(self, rolled: GauntletRolls, town: Town, match: Match) -> None:
        self.streets = streets_of(town, rolled.tables.wall_dp)
        super().__init__(match, SCENARIO.turn_cap, self.streets.walls)
        self._rolled = rolled
        self._tables = rolled.tables
        self._indexes = block_indexes(rolled)
        self._letters = gang_letters(rolled)
        self.town = town
        self.level = GAUNTLET.levels[match.options["bikers"]]
        self.seen = Seen()
        self.news = 0
        """This rises whenever the motorist has something new to plan round."""
        self.route: list[Junction] = []
        self.heaps: list[Area] = []
        self.bikers: list[SoloBiker] = []
        self.bloodied: set[int] = set()
        """The blocks in whose gangs someone has been hurt."""
        self._waiting_cycles: list[SoloBiker] = []
        self._near: list[Junction] = []
        """The junctions that the car was already near at its last step."""
        self._in_rubble: list[Craft] = []
        self._most_counters: Counter[str] = Counter()
        self._start_car()
        self.chase = Chase(self.streets, self.seen, self.car)
        self.left_out.append("a cyclist player: the solo procedure runs the bikers")

    def _start_car(self) -> None:
        """Put the car on the edge of the map, at the speed that its driver likes."""
        design = self.match.cars[MOTORIST]
        assert design
        best = BEST_TACTICS[self.match.options["bikers"]]
        tactic = TACTICS[self.match.tactics[MOTORIST] or best]
        gate = self.town.entry
        x, y = stepped(
            gate.stretch.area.center, gate.edge, gate.stretch.length / 2 - _HALF_A_CAR
        )
        pose = x, y, reverse(HEADINGS[gate.edge])
        motorist = self._rolled.motorist
        pistol = sidearm(Edition(SCENARIO.name, self._rolled.edition))
        gear = [pistol] if pistol and "Handgunner" in motorist.skills else []
        driver = Person(motorist.name, motorist.skills, gear)
        speed = min(tactic.cruise, design.top_speed // SPEED_STEP * SPEED_STEP)
        self.car = vehicle_craft(design, pose, speed, crew=[driver])
        self.car.label = "M"
        self.car.paint = "yellow"
        self.motorist = SimulatedMotorist(self, tactic)
        self.add_seated(MOTORIST, self.car, self.motorist)

    # What the entries reveal.

    def _look_for_corners(self) -> None:
        """Read an entry, if the car has just come near a junction but the last."""
        place = self.streets.place_at(self.car.x, self.car.y)
        ends = [place] if isinstance(place, Junction) else place.ends.values()
        near = [end for end in ends if end.box.gap(self.car) <= self._tables.trigger]
        for junction in near:
            if junction not in self._near and junction not in self.route[-1:]:
                self._arrive(junction)
        self._near = near

    def _arrive(self, junction: Junction) -> None:
        self.say(
            "{} comes to {}.", self.car, self.town.intersections[junction.index].name
        )
        for street in junction.streets.values():
            if street.section is not None and street.section not in self.seen.roads:
                self._lay_road(street.section)
        for number in junction.blocks:
            if number not in self.seen.gangs:
                self._check_block(self._indexes[number], junction)
        self.route.append(junction)
        self.news += 1
        self.motorist.navigator.arrive(junction, self._arriving(junction))

    def _arriving(self, junction: Junction) -> int:
        """Give the heading on which the car is coming to a junction."""
        place = self.streets.place_at(self.car.x, self.car.y)
        for heading, street in junction.streets.items():
            if street is place:
                return reverse(heading)
        return nearest_axis(self.car.heading)

    def _lay_road(self, section: int) -> None:
        road = self._rolled.roads[section]
        self.seen.roads[section] = road.hazard
        self.say("The road {} is {}.", self.town.sections[section].name, road.hazard)
        for piece in road.pieces:
            self._lay_piece(piece)

    def _lay_piece(self, piece: Dropped) -> None:
        area = piece.area
        assert area
        pose = *area.center, 90 if area.width > area.height else 0
        if piece.kind == "rubble":
            self.heaps.append(area)
        elif piece.kind == "wreck":
            self.add(wreck(pose))
        else:
            lay(self, piece.kind, pose)

    def _check_block(self, index: int, junction: Junction) -> None:
        """Check a block by its entry or, if the entry has been used, by a live die."""
        gang = self._rolled.blocks[index]
        finding = first_visit(self._rolled, self.town, junction.index, index)
        starts = finding.starts
        if junction in self.route or finding.result == "roll":
            found = self._tables.finds_bikers(self.cup.roll(1, "block check"))
            starts = nearest_starts(gang, self.town, junction.index) if found else ()
        if starts:
            self._place_gang(gang, index, starts)

    def _place_gang(
        self, gang: RolledBlock, index: int, starts: tuple[int, ...]
    ) -> None:
        self.seen.gangs.add(gang.number)
        places = list(starting_places(self.town)[gang.number].numbers)
        for order, (biker, start) in enumerate(
            zip(gang.bikers, starts, strict=True), 1
        ):
            label = f"{self._letters[gang.number]}{order}"
            person = self._outfit(biker, label, places[start - 1])
            solo = SoloBiker(
                self, person, biker.disposition.name, self.town.blocks[index]
            )
            solo.counter.seat = CYCLIST
            solo.counter.label = label
            solo.counter.paint = self._rolled.outfit.paint
            self.say(
                "{} appears at place {} of block {}: {}, {}.",
                *(
                    person,
                    start,
                    gang.number,
                    biker.weapon,
                    solo.disposition or "ruthless",
                ),
            )
            if biker.rides:
                self._waiting_cycles.append(solo)
                self._most_counters["cycle"] += 1  # Each takes a track of its own.
            else:
                self.bikers.append(solo)
                self.add(person, solo)

    def _outfit(self, biker: Biker, label: str, place: StartingPlace) -> Person:
        """Arm a biker, and stand him at his place or seat him on his cycle."""
        outfit = self._rolled.outfit
        gear: list[Gear] = [outfit.armor] if biker.body_armor else []
        if not biker.rides:
            carried = outfit.weapons[biker.weapon]
            gear += [carried.gear] * carried.count
        x, y = stepped(place.at, place.faces, _OUT_OF_THE_DOOR)
        pose = x, y, HEADINGS[place.faces]
        person = Person(f"biker {label}", outfit.skills, gear, pose)
        if biker.rides:
            vehicle_craft(outfit.cycle, pose, name=f"cycle {label}", crew=[person])
        else:
            person.braced = True
            person.doorway = self._tables.wall_dp if place.kind == "door" else 0
        return person

    # The bikers' counters.

    def foes(self) -> list[Thing]:
        """List the bikers' counters that are on the table and in the fight."""
        return [
            thing for thing in self.things if thing.seat == CYCLIST and not thing.out
        ]

    def lift_for_good(self, biker: SoloBiker, how: str) -> None:
        self.say("{} {}.", biker.person, how)
        biker.gone = True
        biker.counter.player = None
        self.remove(biker.counter)

    def _wheel_out(self, biker: SoloBiker) -> bool:
        """Make a cycle's first move, to the kerb, and tell whether there was room."""
        cycle = biker.counter
        assert isinstance(cycle, Craft)
        kerb = Box(
            self.chase.kerb_nearest(*biker.start),
            2 * cycle.half_length,
            2 * cycle.half_width,
        )
        if any(kerb.overlaps(other) for other in self.crafts):
            return False
        cycle.place(*kerb.pose)
        cycle.changed_speed_turn = self.turn
        self.say("{} is wheeled out.", cycle)
        self.bikers.append(biker)
        self.add(cycle, biker)
        self.news += 1
        return True

    def _lift_or_return(self, biker: SoloBiker) -> None:
        """Lift a biker who is far from the car, or put him back if it has returned."""
        counter = biker.counter
        x, y, _ = counter.pose
        is_near = distance(x, y, self.car.x, self.car.y) <= GAUNTLET.solo.reach
        if counter in self.things and not is_near:
            self.remove(counter)
            biker.gone = isinstance(counter, Craft) or bool(counter.out)
            counter.place(*biker.start)
        elif counter not in self.things and is_near and isinstance(counter, Person):
            counter.braced = True
            counter.doorway = biker.cover
            self.add(counter, biker)

    def lift_far_bikers(self, _: None) -> bool:
        """Play the last step of the start of a turn."""
        self.bikers = [biker for biker in self.bikers if not biker.gone]
        for biker in self.bikers:
            self._lift_or_return(biker)
        return True

    def wheel_out_cycles(self, _: None) -> bool:
        """Play the first step of the start of a turn, and go on to the next."""
        for biker in self._waiting_cycles[:]:
            if self._wheel_out(biker):
                self._waiting_cycles.remove(biker)
        return False

    def begin_turn(self) -> None:
        _AS_A_TURN_STARTS.follow(self, None)
        self._look_for_corners()

    def person_hurt(self, person: Person, by: Thing | None) -> None:
        for biker in self.bikers:
            if biker.person is person:
                self.bloodied.add(biker.block.number)

    def can_walk(self, person: Person, x: float, y: float) -> bool:
        """Keep a biker in his block. One who moves gives up his doorway."""
        assert isinstance(person.player, SoloBiker)
        in_block = any(land.has((x, y)) for land in person.player.block.land)
        if not in_block or not super().can_walk(person, x, y):
            return False
        person.doorway = 0
        return True

    # The ground.

    def after_step(self, craft: Craft) -> None:
        if self.heaps:
            self._meet_rubble(craft)
        if craft is self.car:
            self._look_for_corners()
        elif craft.gap(self.car) < _IN_THE_WAY:
            self.news += 1

    def _meet_rubble(self, craft: Craft) -> None:
        near = Area(craft.x, craft.y, craft.x, craft.y).grown(craft.reach)
        is_in = any(
            near.overlaps(heap) and craft.overlaps(box_of(heap)) for heap in self.heaps
        )
        if is_in and craft not in self._in_rubble:
            self._in_rubble.append(craft)
            self.force_rubble(craft)
        elif not is_in and craft in self._in_rubble:
            self._in_rubble.remove(craft)

    def force_rubble(self, craft: Craft) -> None:
        rules = GAUNTLET.rubble
        self.mishap("{} forces the rubble.", craft)
        for tire in craft.tires:
            if tire.dp and self.cup.roll(1, "rubble") <= rules.tire_hit_on:
                wear_tire(self, craft, tire, self.cup.damage(rules.tire_damage))
        is_fast = craft.speed > rules.safe_mph
        if is_fast and self.cup.roll(1, "rubble") >= rules.suspension_on:
            craft.handling -= rules.handling_lost
            self.say("The suspension of {} is damaged.", craft)
        hazard(self, craft, rules.hazard, cause="Rubble")
        review(self, craft, None, "rubble")

    def whereabouts(self, thing: Thing) -> str:
        place = self.streets.place_at(thing.x, thing.y)
        if isinstance(place, Junction):
            name = self.town.intersections[place.index].name
        else:
            name = place.name
        return f"{super().whereabouts(thing)}, at {name}"

    # The end.

    def _counters(self) -> Iterator[tuple[str, float, float]]:
        """Yield the kind and place of every counter, on any road that has been seen."""
        for marker in dict.fromkeys([*self.markers, *self.clouds]):
            yield marker.kind, marker.x, marker.y
        for heap in self.heaps:
            yield "rubble", *heap.center
        for grenade in self.grenades:
            yield "grenade", *grenade.at
        for walker in self.walkers:
            if not walker.out:
                yield "on foot", walker.x, walker.y
        for craft in self.crafts:
            if not craft.crew:
                yield "wreck", craft.x, craft.y

    def end_turn(self) -> None:
        """Tally the counters that are too near the car to be lifted and used again."""
        self._most_counters |= Counter(
            kind
            for kind, x, y in self._counters()
            if distance(x, y, self.car.x, self.car.y) <= GAUNTLET.solo.reach
        )
        self.tallies.update(self._most_counters)

    def verdict(self) -> GameOver | None:
        car = self.car
        if not car.can_drive:
            return GameOver(CYCLIST, self._how_stopped())
        if self.town.area.has((car.x, car.y)):
            return None
        last, heading = self.streets.way_out
        if self.streets.place_at(car.x, car.y) is not last.streets[heading]:
            return GameOver(CYCLIST, "the car left by the wrong road")
        if car.tumble == "roll":
            return GameOver(CYCLIST, "the car rolled")
        return GameOver(MOTORIST, "the motorist escaped")

    def _how_stopped(self) -> str:
        car = self.car
        if car.crew[0].out:
            return "the driver was put out of the fight"
        if car.tumble == "roll" or car.quarter_rolls:
            return "the car rolled"
        if car.crippled:
            return "the car lost its tires"
        return "the car was wrecked"

    def verdict_at_cap(self) -> GameOver:
        return GameOver(CYCLIST, "the turn cap was reached")


_AS_A_TURN_STARTS: Procedure[GauntletGame, None] = Procedure(
    SCENARIO.name,
    "As a turn starts",
    {"wheel": GauntletGame.wheel_out_cycles, "lift": GauntletGame.lift_far_bikers},
)
