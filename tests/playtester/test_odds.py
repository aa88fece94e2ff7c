"""Small cases agree with exact arithmetic, and whole duels keep the invariants."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt
from random import Random

import pytest
from arena import Hunter, design, duel, open_ground, park, stand
from believable import margin, with_more_armor, with_shots

from kitgen.designs.garage import load_garage
from kitgen.playtester import control, grenades
from kitgen.playtester.invariants import broken_rules
from kitgen.playtester.journal import Journal
from kitgen.playtester.shooting import aim, fire
from kitgen.playtester.tactics.gunnery import Straight
from kitgen.playtester.things import Player

FACES = range(1, 7)


def assert_near(count, trials, chance):
    assert abs(count / trials - chance) < 3.3 * sqrt(chance * (1 - chance) / trials)


class OneGun(Player):
    def fire(self, game, shooter):
        own = shooter.aboard
        foe = next(craft for craft in game.crafts if craft is not own)
        fire(game, aim(game, shooter, (own.guns[0],), foe))


@cache
def chance_of_holding(points, turn, turns):
    """Work out the chance that armor outlasts some turns of a machine gun's fire."""
    if points <= 0 or turn == turns:
        return Fraction(points > 0)
    # 7 to hit, +1 for each car being still, -2 for a subcompact's front.
    needed = 7 - min(turn, 2)
    hit = Fraction(sum(a + b >= needed for a, b in product(FACES, FACES)), 36)
    struck = sum(chance_of_holding(points - face, turn + 1, turns) for face in FACES)
    return hit * struck / 6 + (1 - hit) * chance_of_holding(points, turn + 1, turns)


def test_two_parked_cars_trade_shots():
    held = 0
    for number in range(500):
        game = open_ground(number=number)
        poses = ((0, 0, 0), (0, -4, 180))
        cars = [park(game, "Stinger", pose, player=OneGun()) for pose in poses]
        for _ in range(3):
            game.play_turn()
        held += sum(car.armor["front"] > 0 for car in cars)
    assert_near(held, 1000, chance_of_holding(10, 0, 3))


def test_one_control_roll():
    game = open_ground(number=1)
    car = park(game, "Hotshot", speed=70)
    results = Counter()
    for _ in range(6000):
        car.status = 0
        car.skid = None
        control.strain_by_maneuver(game, car, 4)
        results[car.skid.tumble if car.skid else "kept"] += 1
    # Status -4 at 70 mph needs a 4. The crash roll has +2 for speed and +1 for D4.
    assert_near(results["kept"], 6000, 1 / 2)
    assert_near(results[""], 6000, 10 / 72)
    assert_near(results["spin"], 6000, 11 / 72)
    assert_near(results["roll"], 6000, 14 / 72)
    assert_near(results["vault"], 6000, 1 / 72)


def test_one_grenade():
    game = open_ground(number=2)
    thrower = stand(game, (0, 0, 0), "Explosive grenade")
    needed = grenades.needed_to_throw(thrower, thrower.guns[0], (0, -3), 0)
    landings = [grenades.scatter(game, (0, 0), (0, -3), needed) for _ in range(6000)]
    # It is exact on a 12, or on 9 to 11 if each 1d-3 that the direction asks for is 0.
    exact = 1 / 36 + 9 / 36 * (4 / 6 * 1 / 2 + 2 / 6 * 1 / 4)
    assert_near(landings.count((0, -3)), 6000, exact)
    assert max(y for _, y in landings) == 0


def test_duels_between_any_of_our_vehicles_break_no_rule():
    vehicles = load_garage().vehicles
    random = Random(3)
    for number in range(40):
        cars = random.choices(vehicles, k=2)
        journal = Journal()
        outcome = duel(number, cars, journal=journal)
        assert broken_rules(journal) == []
        if number < 5:
            assert duel(number, cars) == outcome


@pytest.mark.parametrize("fault", ["too far", "a wall", "twice"])
def test_the_invariants_notice_a_doctored_journal(fault):
    journal = Journal()
    duel(0, [design("Longbow")] * 2, journal=journal)
    move = next(move for move in journal.moves if not move.turnings)
    if fault == "too far":
        move.path.append(((0, 0), (0, 0.5)))
    elif fault == "a wall":
        move.through_wall = True
    else:
        journal.moves.append(move)
    (found,) = broken_rules(journal)
    assert fault in found


def score(cars, games, players=None):
    winners = [duel(number, cars, players).winner for number in range(games)]
    return (winners.count(0) + winners.count(None) / 2) / games


def test_a_car_against_its_twin_wins_half():
    assert abs(score([design("Longbow")] * 2, 80) - 0.5) < margin(80)


def test_armor_ammunition_and_tactics_all_help():
    car = design("Joseph Special")
    assert score([with_more_armor(car, 3), car], 30) > 0.55
    assert score([car, with_shots(car, 1)], 30) > 0.55
    assert score([car, car], 30, (Hunter(), Straight())) > 0.8
