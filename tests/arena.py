"""A bare arena for the playtester's tests, with dice that can be loaded."""

from functools import cache

from kitgen.designs.garage import load_garage
from kitgen.dice import Dice
from kitgen.drawing.shapes import Rect
from kitgen.game.gear import gear
from kitgen.playtester.cup import Cup
from kitgen.playtester.game import Game
from kitgen.playtester.match import GameOver, Match
from kitgen.playtester.outfitting import vehicle_craft
from kitgen.playtester.people import Person
from kitgen.playtester.tactics.driving import safe_speed, steer_toward
from kitgen.playtester.tactics.gunnery import fire_best
from kitgen.playtester.things import Player
from kitgen.playtester.walls import Walls

RING = Walls(
    [[(-15, -15), (15, -15), (15, 15), (-15, 15)], [(-1, -1), (1, -1), (1, 1), (-1, 1)]]
)


@cache
def design(name):
    return next(car for car in load_garage().vehicles if car.name == name)


class Hunter(Player):
    """He chases the other seat's car, and fires when he has a fair chance."""

    def choose_speed(self, game, craft):
        foe = game.seated[1 - craft.seat]
        return safe_speed(game, craft, 40 if craft.gap(foe) > 6 else 20)

    def steer(self, game, craft):
        foe = game.seated[1 - craft.seat]
        return steer_toward(game, craft, foe.x, foe.y)

    def fire(self, game, shooter):
        foe = game.seated[1 - shooter.aboard.seat]
        fire_best(game, shooter, [foe], ("", "tire"))


class Duel(Game):
    """Two cars start at opposite corners of a walled square with a block in it."""

    def __init__(self, match, players):
        super().__init__(match, 40, RING)
        for seat, pose in enumerate([(-10, 8, 0), (10, -8, 180)]):
            craft = vehicle_craft(match.cars[seat], pose, 20)
            self.add_seated(seat, craft, players[seat])

    def verdict(self):
        left = [seat for seat, craft in self.seated.items() if craft.can_drive]
        if len(left) == 2:
            return None
        return GameOver(left[0] if left else None, "stopped")


def duel(number, cars, players=None, journal=None):
    match = Match(Dice(b"arena") / number, tuple(cars), journal=journal)
    return Duel(match, players or (Hunter(), Hunter())).play()


class ArenaPlay:
    """This stands in for a scenario's `play` package, with Rush Hour's dealt cars."""

    def dealt_cars(self, rolled):
        return rolled.duellists

    def play(self, rolled, match):
        return Duel(match, (Hunter(), Hunter())).play()

    def scenery(self, rolled, window):
        return [Rect(-72, -72, 144, 144, "#999999")]


class LoadedCup(Cup):
    """It shows the given faces in turn, and every pick is the first choice."""

    def __init__(self, faces):
        super().__init__(Dice(b"loaded"))
        self.left = list(faces)

    def face(self):
        assert self.left, "more dice were rolled than the test expects"
        return self.left.pop(0)

    def pick(self, choices, chore=""):
        return choices[0]


class Script(Player):
    """He makes the given maneuvers, one in each phase in which he moves."""

    def __init__(self, *maneuvers, speed=None):
        self.maneuvers = list(maneuvers)
        self.speed = speed

    def choose_speed(self, game, craft):
        return self.speed

    def steer(self, game, craft):
        return self.maneuvers.pop(0) if self.maneuvers else None


def open_ground(*faces, walls=None, number=None):
    """Start a game with these dice, or with the fair dice of a number."""
    game = Game(Match(Dice(b"ground") / (number or 0)), 100, walls or Walls())
    if number is None:
        game.cup = LoadedCup(faces)
    return game


def park(game, name, pose=(0, 0, 0), speed=0, player=None):
    return game.add(vehicle_craft(design(name), pose, speed), player or Player())


def stand(game, pose, *carried, **skills):
    person = Person("someone", {"Handgunner": 0, **skills}, [*map(gear, carried)], pose)
    return game.add(person)


def play_phases(game, count):
    for _ in range(count):
        if game.phase in (0, 5):
            game.turn += 1
            game.phase = 0
        game.play_phase()
