"""The game is the table and its clock. A scenario subclasses it."""

from collections import Counter
from typing import TypeVar

from kitgen.game.rules.movement import PHASES
from kitgen.game.rules.shooting import SHOOTING
from kitgen.game.vehicle import Vehicle
from kitgen.playtester import control, litter
from kitgen.playtester.burning import check_fire
from kitgen.playtester.crafts import Craft
from kitgen.playtester.cup import Cup
from kitgen.playtester.geometry import Box, Point, Pose
from kitgen.playtester.grenades import Grenade, set_off_grenades
from kitgen.playtester.match import GameOver, Match, Outcome
from kitgen.playtester.moving import move_crafts
from kitgen.playtester.outfitting import left_out
from kitgen.playtester.people import Person, walk
from kitgen.playtester.shooting import land_hits
from kitgen.playtester.things import Hit, Marker, Player, Thing
from kitgen.playtester.walls import Wall, Walls

T = TypeVar("T", bound=Thing)
_NO_WALLS = Walls()


class Game:
    """This is one game in progress, on open ground unless a scenario says otherwise.

    A scenario adds its things in `__init__`, and overrides `verdict` and any of the
    methods below that, which describe its ground and tell it what has happened.
    """

    def __init__(self, match: Match, turn_cap: int, walls: Walls = _NO_WALLS) -> None:
        self.match = match
        self.turn_cap = turn_cap
        self.walls = walls
        self.cup = Cup(match.dice)
        self.journal = match.journal
        if self.journal:
            self.cup.unreported = []
        self.turn = 0
        self.phase = 0
        self.tick = 0
        """The number of phases that have begun."""
        self.things: list[Thing] = []
        self.crafts: list[Craft] = []
        self.walkers: list[Person] = []
        """The people who have counters of their own."""
        self.markers: list[Marker] = []
        """All that a craft can meet on the road. Smoke is only among the clouds."""
        self.clouds: list[Marker] = []
        self.grenades: list[Grenade] = []
        self.incoming: list[tuple[Thing, Hit]] = []
        """The hits of this phase, which land together when all have fired."""
        self.new_smoke: list[Pose] = []
        """Where this phase's flames will leave smoke."""
        self.seated: dict[int, Craft] = {}
        """The car of each seat that drives one."""
        self.counter_moves = 0
        self.markers_laid: Counter[str] = Counter()
        self.left_out: list[str] = []
        """The parts and rules in this game whose effects are not played."""
        self.tallies: dict[str, int | str] = {}

    def add(self, thing: T, player: Player | None = None) -> T:
        """Put a thing on the table. This may be done at any moment."""
        thing.player = player
        self.things.append(thing)
        if isinstance(thing, Craft):
            thing.status = thing.handling
            thing.initiative = self.cup.whim()
            self.crafts.append(thing)
        elif isinstance(thing, Person):
            thing.aboard = None
            self.walkers.append(thing)
        return thing

    def add_seated(self, seat: int, craft: Craft, player: Player) -> Craft:
        """Put down a seat's own car, and make its driver's reflex roll."""
        self.add(craft, player)
        craft.seat = seat
        self.seated[seat] = craft
        control.roll_reflexes(self, craft)
        if isinstance(craft.design, Vehicle):
            self.left_out += left_out(craft.design)
        return craft

    def remove(self, thing: Thing) -> None:
        """Lift a thing off the table. It keeps its damage, and may be added again."""
        self.things = [other for other in self.things if other is not thing]
        if isinstance(thing, Craft):
            thing.owed = 0
            self.crafts = [other for other in self.crafts if other is not thing]
        else:
            self.walkers = [other for other in self.walkers if other is not thing]

    def say(self, text: str, *values: object) -> None:
        """Add a line to the log. It is only formatted if a log is being kept."""
        if self.journal:
            self.journal.write(self, text.format(*values))

    def explain_dice(self, text: str, *values: object) -> None:
        """Log a line only if it has dice to show, such as a roll that did nothing."""
        if self.cup.unreported:
            self.say(text, *values)

    def mishap(self, text: str, thing: Thing, *values: object) -> None:
        """Log a line that starts with a thing, and mark its place in the replay."""
        if self.journal:
            self.journal.note_mishap(self, thing, text.format(thing, *values))

    def take_action(self, shooter: Person) -> bool:
        """Use up someone's one firing action of the turn, if he still has it."""
        if shooter.fired_turn == self.turn or shooter.out:
            return False
        shooter.fired_turn = self.turn
        return True

    def litter_beside(self, craft: Craft, kind: str, side: str) -> None:
        litter.lay_beside(self, craft, kind, side)

    def play(self) -> Outcome:
        """Play until there is a verdict, or up to the turn cap."""
        verdict = None
        while verdict is None and self.turn < self.turn_cap:
            verdict = self.play_turn()
        verdict = verdict or self.verdict_at_cap()
        if self.journal:
            self.journal.close(self, verdict)
        return self._outcome(verdict)

    def play_turn(self) -> GameOver | None:
        """Play five phases and the end of the turn, or up to a verdict."""
        self.turn += 1
        self.phase = 0
        self.begin_turn()
        verdict = None
        while verdict is None and self.phase < PHASES:
            self.play_phase()
            verdict = self.verdict()
        if verdict is None:
            self._end_turn()
            verdict = self.verdict()
        if self.journal:
            self.journal.note_turn(self)
        return verdict

    def play_phase(self) -> None:
        self.phase += 1
        self.tick += 1
        self.begin_phase()
        move_crafts(self)
        self._walk()
        self.before_fire()
        self._fire()
        if self.incoming or self.new_smoke:
            land_hits(self)
        for craft in self.crafts:
            if craft.battered:
                litter.shed(self, craft)

    def _walk(self) -> None:
        turn = self.turn
        for person in self.walkers:
            if person.player is None or person.out or person.fired_turn == turn:
                continue
            if person.stunned_until < turn:
                goal = person.player.walk(self, person)
                if goal is not None:
                    walk(self, person, goal)

    def _fire(self) -> None:
        turn = self.turn
        for craft in self.crafts:
            if craft.player is None or craft.out:
                continue
            for shooter in craft.shooters:
                ready = shooter.fired_turn != turn and shooter.stunned_until < turn
                if ready and not shooter.out:
                    craft.player.fire(self, shooter)
        for person in self.walkers:
            if person.player is None or person.out or person.fired_turn == turn:
                continue
            if person.stunned_until < turn:
                person.player.fire(self, person)

    def _end_turn(self) -> None:
        self.phase = PHASES + 1
        if self.grenades:
            set_off_grenades(self)
        for craft in self.crafts:
            if craft.burning or craft.heat or craft.spark:
                check_fire(self, craft)
            control.recover(self, craft)
        for person in self.walkers:
            if person.moved_turn != self.turn:
                person.speed = 0
        litter.lift_expired(self)
        self.end_turn()

    def _outcome(self, verdict: GameOver) -> Outcome:
        seats = range(len(self.match.cars))
        crafts = [self.seated.get(seat) for seat in seats]
        return Outcome(
            winner=verdict.winner,
            ending=verdict.ending,
            turns=self.turn,
            cars=tuple(car.name if car else "" for car in self.match.cars),
            downfalls=tuple(craft.downfall if craft else "" for craft in crafts),
            chores={"counter moves": self.counter_moves, **self.cup.throws},
            left_out=tuple(dict.fromkeys(self.left_out)),
            tallies=self.tallies,
        )

    # Victory.

    def verdict(self) -> GameOver | None:
        """Judge the game after each phase, and after the end of each turn."""
        return None

    def verdict_at_cap(self) -> GameOver:
        return GameOver(None, "the turn cap was reached")

    # The ground.

    def precedence(self, craft: Craft) -> tuple[float, float]:
        """Rank a craft in the order of movement. By the book, the faster goes first."""
        return -craft.speed, -craft.initiative

    def wall_touched(self, box: Box) -> Wall | None:
        """Find a wall that a craft's counter would be touching."""
        return self.walls.touched(box)

    def clear_run(self, pose: Pose, half_width: float, most: float) -> float:
        """Measure the inches from a pose to a wall straight ahead, up to `most`."""
        return self.walls.clear_run(pose, half_width, most)

    def wall_between(
        self, firer: Thing, target: Thing, start: Point, end: Point
    ) -> bool:
        """Tell whether the ground blocks a line of fire."""
        return self.walls.between(*start, *end)

    def can_walk(self, person: Person, x: float, y: float) -> bool:
        return not self.walls.between(person.x, person.y, x, y)

    def can_run_down(self, craft: Craft, person: Person) -> bool:
        return True

    def footing(self, craft: Craft) -> int:
        """Give the difficulty that the ground under a craft adds, as gravel does."""
        return 0

    def situation(self, firer: Thing, target: Thing) -> int:
        """Give the modifier to hit for height, and for any rule of the scenario's."""
        return SHOOTING.cover.per_story_up * max(target.story - firer.story, 0)

    def whereabouts(self, thing: Thing) -> str:
        """Say where a thing is, for the log."""
        return f"({thing.x:.2f}, {thing.y:.2f}), heading {thing.heading}°"

    # The clock, and what has just happened.

    def begin_turn(self) -> None:
        """Do what comes before phase 1."""

    def begin_phase(self) -> None:
        """Do what comes before a phase's changes of speed."""

    def after_step(self, craft: Craft) -> None:
        """React to a craft's move of up to an inch."""

    def before_fire(self) -> None:
        """Do what comes between a phase's movement and its fire."""

    def end_turn(self) -> None:
        """Do what comes after the turn's grenades, fires and recovery."""

    def collided(self, striker: Craft, struck: Craft | None) -> None:
        """React to a collision, which was with a wall if nothing was struck."""

    def craft_out(self, craft: Craft) -> None:
        """React to a craft's being put out of the fight."""

    def person_hurt(self, person: Person, by: Thing | None) -> None:
        """React to a wound, which may have knocked him out or killed him."""
