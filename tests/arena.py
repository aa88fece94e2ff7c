"""A bare arena for the playtester's tests, with dice that can be loaded."""

from functools import cache

from kitgen.designs.garage import load_garage
from kitgen.dice import Dice
from kitgen.drawing.shapes import Rect
from kitgen.playtester.game import Game
from kitgen.playtester.match import Match, Verdict
from kitgen.playtester.outfitting import vehicle_craft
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
        return Verdict(left[0] if left else None, "stopped")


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
