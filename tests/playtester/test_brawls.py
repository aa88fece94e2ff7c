"""Reckless drivers in a crowded yard meet every rule, and break no invariant."""

from collections import Counter

from kitgen.designs.boatyard import boats_on_offer
from kitgen.designs.garage import load_garage
from kitgen.dice import Dice
from kitgen.game.gear import gear
from kitgen.playtester import grenades, litter
from kitgen.playtester.game import Game
from kitgen.playtester.invariants import broken_rules
from kitgen.playtester.journal import Journal
from kitgen.playtester.maneuvers import bend, drift, pivot, swerve
from kitgen.playtester.match import Match
from kitgen.playtester.outfitting import boat_craft, vehicle_craft
from kitgen.playtester.people import Person
from kitgen.playtester.tactics.gunnery import batteries_of, fire_best
from kitgen.playtester.things import Player
from kitgen.playtester.walls import Walls

YARD = Walls(
    [[(-9, -9), (9, -9), (9, 9), (-9, 9)], [(0, -1), (1, 0), (0, 1), (-1, 0)]],
    reach=2.2,
)
BOATS = [offer.boat for offer in boats_on_offer(None)]
VEHICLES = load_garage().vehicles
MANEUVERS = (None, None, bend(20), bend(-50), drift(0.5), swerve(-30), pivot(100))
STARTS = [(x, y) for x in (-5, 0, 5) for y in (-5, 0, 5) if x or y]
ARMS = ("SMG", "LAW", "Shotgun", "Explosive grenade", "Concussion grenade")


class Maniac(Player):
    def choose_speed(self, game, craft):
        return game.cup.pick((-10, 5, 60, 100, 100, None))

    def steer(self, game, craft):
        return game.cup.pick(MANEUVERS)

    def walk(self, game, person):
        return game.cup.pick(STARTS)

    def fire(self, game, shooter):
        own = shooter.aboard or shooter
        target = game.cup.pick([thing for thing in game.things if thing is not own])
        battery = game.cup.pick(batteries_of(shooter) or [()])
        if battery and battery[0].type.grenade:
            grenades.throw(game, shooter, battery[0], (target.x, target.y))
        elif battery and battery[0].type.play.drops:
            game.cup.pick((litter.drop, litter.set_automatic))(game, shooter, battery)
        else:
            fire_best(game, shooter, [target], ("", "tire", "turret", "rider", "left"))


def brawl(number):
    journal = Journal()
    game = Game(Match(Dice(b"brawl") / number, journal=journal), 8, YARD)
    for index, (x, y) in enumerate(STARTS):
        pose = (x, y, game.cup.pick(range(360)))
        speed = game.cup.pick((20, 50, 90))
        if index:
            craft = vehicle_craft(game.cup.pick(VEHICLES), pose, speed, f"#{index}")
        else:
            pilot = Person("the pilot", {"Gunner": 0})
            craft = boat_craft(game.cup.pick(BOATS), pose, [pilot], speed)
        game.add(craft, Maniac())
    for x in (-2.5, 2.5):
        carried = [gear(game.cup.pick(ARMS)), gear("Flak jacket")]
        game.add(Person(f"walker {x}", {}, carried, (x, 2.5, 0)), Maniac())
    game.play()
    return journal


def test_brawls_break_no_rule_and_reach_every_kind_of_mishap():
    phrases = (
        *("head-on", "rear-end", "T-bone", ": sideswipe", "opposite sideswipe"),
        *("a wall", "runs down", "spinout", "into a roll", "vault", "shoves"),
        *("catches fire", "caught by the", "grenade of", "hits debris", "overturned"),
    )
    seen = Counter()
    for number in range(25):
        journal = brawl(number)
        assert broken_rules(journal) == []
        seen.update(phrase for phrase in phrases if phrase in journal.log)
    assert set(seen) == set(phrases)
