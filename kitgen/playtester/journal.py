"""A journal writes one game down, for its log, its replay and the invariants."""

from typing import TYPE_CHECKING

from msgspec import Struct

from kitgen.game.boats import Boat
from kitgen.game.rules.movement import PHASES, inches_by_phase
from kitgen.game.rules.shooting import LOWEST_HIT
from kitgen.game.vehicle import Vehicle
from kitgen.playtester.crafts import Craft
from kitgen.playtester.geometry import Point, Pose, center_of
from kitgen.playtester.match import GameOver
from kitgen.playtester.people import Person
from kitgen.playtester.things import Gun, Hit, Marker, Thing

if TYPE_CHECKING:
    from kitgen.playtester.game import Game
    from kitgen.playtester.shooting import Shot


class Move(Struct):
    """This is all that one counter moved in one phase."""

    turn: int
    phase: int
    thing: Thing
    speed: float
    path: list[tuple[Point, Point]]
    """The start and end of each step."""
    turnings: int = 0
    """Each maneuver, fishtail or slide shifts a counter's center a little further."""
    through_wall: bool = False


class ShotFired(Struct, frozen=True):
    """This is one roll to hit, or one throw."""

    turn: int
    phase: int
    shooter: Person
    firer: Thing
    gun: Gun
    target: Thing | None
    start: Point
    end: Point
    damage: int | None
    """None is a miss."""
    spot: str = ""
    """The side or the part of a craft that was aimed at."""
    through_wall: bool = False
    shooter_was_out: bool = False


class Mishap(Struct, frozen=True):
    """This is a collision, a crash or the like, which a replay points out."""

    turn: int
    thing: Thing
    at: Point
    text: str
    attacks_before: int
    """How many of the journal's attacks came before it."""


class CounterState(Struct, frozen=True):
    """This is how one counter stood at the end of a turn."""

    thing: Thing
    pose: Pose
    speed: float
    condition: str
    out: bool
    armor: dict[str, int]
    tires: list[int]
    people: int
    """How many people who are still in the fight it holds, or is."""
    design: Vehicle | Boat | None


class Snapshot(Struct, frozen=True):
    turn: int
    tokens: list[CounterState]
    markers: list[Marker]


class Journal:
    """This holds the words, moves and attacks of one game."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.moves: list[Move] = []
        self.attacks: list[ShotFired] = []
        self.mishaps: list[Mishap] = []
        self.leads: list[Thing] = []
        """These are the seats' own cars, which a replay follows."""
        self.snapshots: list[Snapshot] = []
        self.verdict: GameOver | None = None
        self._heading = ""
        self._open_moves: dict[Thing, Move] = {}

    @property
    def log(self) -> str:
        return "\n".join(self.lines).strip() + "\n"

    def write(self, game: "Game", text: str) -> None:
        """Add a line under its phase's heading, with the dice thrown since the last."""
        heading = _heading(game.turn, game.phase)
        if heading != self._heading:
            self._heading = heading
            self.lines += ["", heading]
        text = text[:1].upper() + text[1:]
        throws = game.cup.unreported
        if throws:
            shown = ["+".join(map(str, faces)) for faces in throws]
            text += f" [dice: {', '.join(shown)}]"
            throws.clear()
        self.lines.append(f"  {text}")

    def note_mishap(self, game: "Game", thing: Thing, text: str) -> None:
        text = text[:1].upper() + text[1:]
        at = (thing.x, thing.y)
        self.mishaps.append(Mishap(game.turn, thing, at, text, len(self.attacks)))
        self.write(game, text)

    def begin_moves(self, game: "Game", movers: list[Craft]) -> None:
        self._open_moves = {
            craft: Move(game.turn, game.phase, craft, craft.speed, [])
            for craft in movers
        }

    def note_turning(self, craft: Craft) -> None:
        self._open_moves[craft].turnings += 1

    def note_step(self, game: "Game", craft: Craft, start: Pose) -> None:
        move = self._open_moves[craft]
        move.path.append((center_of(start), (craft.x, craft.y)))
        jumped = game.walls.between(*center_of(start), craft.x, craft.y)
        if jumped or game.wall_touched(craft):
            move.through_wall = True

    def end_moves(self, game: "Game") -> None:
        for craft, move in self._open_moves.items():
            self.moves.append(move)
            # Traffic that only drives on is told of once a turn.
            is_last = not any(inches_by_phase(move.speed)[game.phase :])
            if craft.seat is not None or move.turnings or is_last:
                place = game.whereabouts(craft)
                self.write(game, f"{craft} moves at {move.speed:g} mph to {place}.")

    def note_walk(self, game: "Game", person: Person, start: Pose) -> None:
        path = [(center_of(start), (person.x, person.y))]
        self.moves.append(Move(game.turn, game.phase, person, person.pace, path))
        self.write(game, f"{person} goes to {game.whereabouts(person)}.")

    def note_shot(
        self, game: "Game", shot: "Shot", gun: Gun, needed: int, hit: Hit | None
    ) -> None:
        firer = shot.shooter.aboard or shot.shooter
        spot = (shot.spot or shot.side) if isinstance(shot.target, Craft) else ""
        self.attacks.append(
            ShotFired(
                game.turn,
                game.phase,
                shot.shooter,
                firer,
                gun,
                shot.target,
                shot.start,
                shot.end,
                hit.points if hit else None,
                spot,
                game.wall_between(firer, shot.target, shot.start, shot.end),
                bool(shot.shooter.out),
            )
        )
        target = f"the {spot} of {shot.target}" if spot else shot.target
        result = f"hits for {hit.points}" if hit else "misses"
        self.write(
            game,
            f'{shot.shooter} fires the {gun} at {target}, {shot.inches:.1f}" away,'
            f" needs {max(needed, LOWEST_HIT)} ({shot.reckoning()}), and {result}.",
        )

    def note_throw(self, game: "Game", shooter: Person, gun: Gun, end: Point) -> None:
        firer = shooter.aboard or shooter
        start = (firer.x, firer.y)
        self.attacks.append(
            ShotFired(
                game.turn, game.phase, shooter, firer, gun, None, start, end, None
            )
        )

    def note_turn(self, game: "Game") -> None:
        markers = list(dict.fromkeys([*game.markers, *game.clouds]))
        tokens = [_token(thing) for thing in game.things]
        self.snapshots.append(Snapshot(game.turn, tokens, markers))

    def close(self, game: "Game", verdict: GameOver) -> None:
        self.verdict = verdict
        self.leads = list(game.seated.values())
        result = "It is a draw"
        if verdict.winner is not None:
            result = f"{game.match.seats[verdict.winner]} wins"
        self.write(game, f"The game is over: {verdict.ending}. {result}.")


def _heading(turn: int, phase: int) -> str:
    if not turn:
        return "Setting up"
    if not phase:
        return f"Turn {turn}"
    return f"Turn {turn}, phase {phase}" if phase <= PHASES else f"End of turn {turn}"


def _token(thing: Thing) -> CounterState:
    armor = {}
    tires = []
    design = None
    people = [thing] if isinstance(thing, Person) else []
    if isinstance(thing, Craft):
        design = thing.design
        people = thing.crew
        tires = [tire.dp for tire in thing.tires]
        for side, points in thing.armor.items():
            armor[side] = points + thing.metal.get(side, 0)
    return CounterState(
        thing=thing,
        pose=thing.pose,
        speed=thing.speed,
        condition=thing.condition(),
        out=bool(thing.out),
        armor=armor,
        tires=tires,
        people=sum(not person.out for person in people),
        design=design,
    )
