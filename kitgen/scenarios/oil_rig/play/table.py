"""The state of a game on the rig, its lines of fire, and what follows a death."""

from collections import Counter

from msgspec import Struct

from kitgen.game.boats import BoatHull
from kitgen.game.rules.figures import Damage
from kitgen.game.rules.shooting import SHOOTING
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import Box, Point, bearing, distance, turn_between
from kitgen.playtester.match import Match
from kitgen.playtester.people import Person
from kitgen.playtester.things import Thing
from kitgen.playtester.walls import Wall
from kitgen.scenarios.oil_rig.play.ground import HEADINGS, ground_of
from kitgen.scenarios.oil_rig.play.orders import (
    KimOrders,
    RovelliOrders,
    kim_orders,
    rovelli_orders,
)
from kitgen.scenarios.oil_rig.play.pieces import (
    KIM,
    ROVELLI,
    Barrier,
    Cupola,
    Fighter,
    Swimmer,
)
from kitgen.scenarios.oil_rig.roll import RigRolls
from kitgen.scenarios.oil_rig.rulings import RULINGS, Rulings

_COMPASS = list(HEADINGS)
_GATE = Wall(heading=90, name="a gate")


class Limpet(Struct, frozen=True):
    target: Thing
    damage: Damage
    by: Thing
    turn: int
    """It goes off at the end of this turn."""


class RigTable(Game):
    """This holds every piece of a game on the rig. `Battle` sets it up and plays it."""

    rulings: Rulings = RULINGS

    def __init__(self, rolled: RigRolls, match: Match) -> None:
        self.rolled = rolled
        self.setting = rolled.setting
        self.ground = ground_of(rolled.setting.rig)
        super().__init__(match, self.setting.terms.last_turn, self.ground.obstacles)
        self.deck_story = self.setting.rig.stories
        self.roof_story = self.deck_story + self.rulings.roof_stories
        self.kim: KimOrders = kim_orders(rolled.plan.name, match.tactics[KIM])
        self.rovelli: RovelliOrders = rovelli_orders(
            rolled.doctrine, match.tactics[ROVELLI]
        )
        self.people: tuple[list[Fighter], list[Fighter]] = ([], [])
        """By seat, this is everyone, wherever he is and whether or not he lives."""
        self.fleets: tuple[list[Craft], list[Craft]] = ([], [])
        self.cupolas: list[Cupola] = []
        self.bunkers: list[Barrier] = []
        self.gates: dict[str, Barrier] = {}
        """By the name of its ramp. One that is `out` is open, or has fallen."""
        self.swimmers: list[Swimmer] = []
        self.limpets: list[Limpet] = []
        self.kills_in_water: list[Point] = []
        """These are the places of this turn's kills and chum."""
        self.damage_seen: Counter[Thing] = Counter()
        """Both players have seen this much damage rolled against each thing."""
        self.hulls: dict[Craft, BoatHull] = {}
        self.shoved: list[tuple[Fighter, Point]] = []
        """These go over the side, once the round of fire has landed."""
        self.shots_saved = 0
        """Without volleys, this many more rolls to hit would have been made."""
        self.sharks_come = 0
        self.boarded = False
        self.frenzy = False

    def able(self, seat: int) -> list[Fighter]:
        """List those of a side who are neither down nor stunned."""
        return [
            person
            for person in self.people[seat]
            if not person.out and person.stunned_until < self.turn
        ]

    def afloat(self, seat: int) -> list[Craft]:
        return [craft for craft in self.fleets[seat] if not craft.out]

    def put_in_water(self, person: Fighter, x: float, y: float) -> None:
        """Have someone leave a boat, a ladder or the deck for the water."""
        craft = person.aboard
        if isinstance(craft, Craft):
            craft.shooters.remove(person)
            # The pilot keeps his place in the list, so that nobody else takes the helm.
            if person is not craft.crew[0]:
                craft.crew.remove(person)
            self.add(person)
        person.place(x, y, person.heading)
        person.story = 0
        person.climbing = None
        person.braced = False
        person.lie_down()
        if person.out and not person.breathes_water:
            person.drowns = self.turn + 1

    def stand(self, person: Fighter, x: float, y: float, story: int) -> None:
        """Put someone upright on a ladder, the deck or the roof."""
        person.place(x, y, person.heading)
        person.story = story
        upright = SHOOTING.target.pedestrian
        person.to_be_hit = (upright, upright)

    # What stops a boat.

    def wall_touched(self, box: Box) -> Wall | None:
        wall = self.ground.shore.touched(box)
        if wall is not None:
            return wall
        for gate in self.gates.values():
            near = abs(gate.y - box.y) < box.reach + gate.reach
            if near and not gate.out and box.overlaps(gate):
                return _GATE
        return None

    def clear_run(
        self, pose: tuple[float, float, int], half_width: float, most: float
    ) -> float:
        return self.ground.shore.clear_run(pose, half_width, most)

    def can_run_down(self, craft: Craft, person: Person) -> bool:
        return False

    # Lines of fire.

    def wall_between(
        self, firer: Thing, target: Thing, start: Point, end: Point
    ) -> bool:
        if firer.story > target.story:
            return self._hidden_from_above(firer, start, target, end)
        if firer.story < target.story:
            return self._hidden_from_above(target, end, firer, start)
        if not firer.story:
            return self._hidden_at_sea(firer, target, start, end)
        on_deck = firer.story == self.deck_story
        return on_deck and self.ground.obstacles.between(*start, *end)

    def _hidden_at_sea(
        self, firer: Thing, target: Thing, start: Point, end: Point
    ) -> bool:
        if _is_swimming(firer) and _is_swimming(target):
            return self.ground.pillars.between(*start, *end)
        for gate in self.gates.values():
            shut = not gate.out and gate is not target
            if shut and gate.share_crossed(*start, *end):
                return True
        return self.ground.shore.between(*start, *end)

    def _hidden_from_above(
        self, upper: Thing, above: Point, lower: Thing, below: Point
    ) -> bool:
        ground = self.ground
        if lower.story:
            return ground.roof.between(*above, *below)
        if upper.story == self.roof_story:
            climbs = isinstance(lower, Fighter) and lower.climbing is not None
            return climbs or ground.is_deck(lower.x, lower.y)
        if not self.overlooks(upper, lower):
            return True
        return ground.pillars.between(*above, *below)

    def overlooks(self, upper: Thing, lower: Thing) -> bool:
        """Tell whether the deck lets something on it see something at sea level."""
        if isinstance(upper, Cupola):
            waters = self.ground.sides_of(lower.x, lower.y)
            line = bearing(lower.x - upper.x, lower.y - upper.y)
            astern = 180 - abs(turn_between(upper.heading, line))
            return bool(waters) and astern > self.rulings.blind_degrees / 2
        for side in self.ground.view_from(upper.x, upper.y):
            if side in self.ground.sides_of(lower.x, lower.y):
                return True
        return False

    # What has just happened.

    def person_hurt(self, person: Person, by: Thing | None) -> None:
        assert isinstance(person, Fighter)
        if person.climbing and not person.dead and not self._holds_on(person):
            self.say("{} falls into the sea.", person)
            self.put_in_water(person, person.x, person.y)
        elif person.dead and not (person.story or person.aboard):
            self.kills_in_water.append((person.x, person.y))
        elif person.out and person.swimming and not person.breathes_water:
            person.drowns = self.turn + 1
        if person.dead:
            person.beaten_by = by
            self.remove(person)
        elif person.out:
            person.lie_down()

    def _holds_on(self, climber: Fighter) -> bool:
        if climber.out or self.cup.roll(2, "hazard") < self.rulings.holds_on:
            return False
        self.say("{} holds on.", climber)
        return True

    def craft_out(self, craft: Craft) -> None:
        if craft.out != "sunk":
            return
        for person in craft.shooters[:]:
            assert isinstance(person, Fighter)
            if not person.dead:
                self.put_in_water(person, craft.x, craft.y)
                self.say("{} is in the water.", person)
        craft.speed = 0
        craft.armor = {}
        self.remove(craft)

    def whereabouts(self, thing: Thing) -> str:
        """Say where a thing is, from the nearest ladder."""
        ladder = min(self.ground.ladders, key=lambda way: thing.gap(way.foot))
        east = thing.x - ladder.foot.x
        south = thing.y - ladder.foot.y
        way = _COMPASS[(bearing(east, south) + 22) % 360 // 45]
        return f'{distance(0, 0, east, south):.1f}" {way} of {ladder.name}'

    def note_move(self, thing: Thing, verb: str) -> None:
        if self.journal:
            self.say("{} {} to {}.", thing, verb, self.whereabouts(thing))


def _is_swimming(thing: Thing) -> bool:
    return isinstance(thing, Swimmer) or (isinstance(thing, Fighter) and thing.swimming)
