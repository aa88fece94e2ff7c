"""The rig on the playtester: its sight lines, its procedures and its whole games."""

from functools import cache
from itertools import pairwise

import pytest
from believable import assert_rules_hold, assert_secret_is_kept, journal_of
from msgspec.structs import replace

import kitgen
from kitgen.dice import Dice
from kitgen.playtester.geometry import distance
from kitgen.playtester.match import Match
from kitgen.playtester.shooting import aim, land_hits
from kitgen.playtester.things import Hit
from kitgen.scenarios.oil_rig.play import sea_life
from kitgen.scenarios.oil_rig.play.battle import Battle
from kitgen.scenarios.oil_rig.play.firing import fire_volleys
from kitgen.scenarios.oil_rig.play.footwork import Footwork
from kitgen.scenarios.oil_rig.play.gunnery import Gunnery
from kitgen.scenarios.oil_rig.play.pieces import (
    KIM,
    ROVELLI,
    Fighter,
    Shark,
    TrainedDolphin,
)


@cache
def kit(seed="table", **rules):
    return kitgen.roll("oil-rig", seed, **rules)


def battle(number=0, **rules):
    game = Battle(kit(**rules).rolled, Match(Dice(b"test", str(number))))
    game.turn = 1
    return game


def labelled(game, label):
    return next(thing for thing in game.things if thing.label == label)


def sees(game, firer, target):
    return not game.wall_between(firer, target, firer.pose[:2], target.pose[:2])


def boat_at(game, x, y):
    boat = game.fleets[KIM][0]
    boat.place(x, y, 270)
    boat.speed = 0
    return boat


def swimmer_at(game, x, y, index=-1):
    person = game.fleets[KIM][0].crew[index]
    game.put_in_water(person, x, y)
    return person


@pytest.mark.parametrize(
    ("place", "cupolas"),
    [((22, 10), "C2 C3"), ((-7, 10), "C1 C4"), ((7.5, -9), "C1 C2")],
)
def test_a_cupola_is_blind_to_boats_in_the_quarter_behind_it(place, cupolas):
    game = battle()
    boat = boat_at(game, *place)
    watching = [one.label for one in game.cupolas if sees(game, one, boat)]
    assert watching == cupolas.split()


def test_a_bunker_sees_its_own_side_and_never_a_climber_across_the_rig():
    game = battle()
    climber = swimmer_at(game, 5.5, 1.75)
    watching = [
        bunker.label for bunker in game.bunkers if sees(game, bunker.inside[0], climber)
    ]
    assert watching == ["B1"]


def test_the_roof_sees_all_open_water_but_no_climber_and_nobody_under_the_deck():
    game = battle()
    sniper = next(one for one in game.people[ROVELLI] if one.story > game.deck_story)
    assert sees(game, sniper, boat_at(game, 15.5, 4.5))
    assert not sees(game, sniper, swimmer_at(game, 13, 4.5))
    climber = swimmer_at(game, 15, 4.5)
    assert sees(game, sniper, climber)
    Footwork(game).move_side(KIM)
    assert climber.climbing and not sees(game, sniper, climber)


def test_a_closed_gate_hides_the_boat_behind_it_until_two_heavy_hits_fell_it():
    game = battle()
    gate = game.gates["A"]
    inside = next(one for one in game.fleets[ROVELLI] if one.gap(gate) < 1)
    boat = boat_at(game, gate.x, -3)
    for points, visible in ((9, False), (10, False), (9, False), (10, True)):
        gate.take_hit(game, Hit(points, "front"))
        assert sees(game, boat, inside) == visible


def test_the_rolls_needed_are_those_of_the_turn_aid():
    game = battle()
    boat = boat_at(game, 18, 3)
    pilot = boat.crew[0]
    rifle = pilot.held[0]
    cupola = labelled(game, "C2")
    # Both are still, at +1 each, and the deck is three stories up.
    assert aim(game, pilot, (rifle,), cupola).needed == rifle.arm.to_hit - 2 + 3
    boat.place(18, 10, 270)
    guard = labelled(game, "B2a")
    # He is a pedestrian, and a slot needs 2 more (p. 37).
    assert aim(game, pilot, (rifle,), guard).needed == rifle.arm.to_hit - 2 + 3 + 3 + 2


def test_a_bunkers_volley_is_one_roll_and_averages_what_three_rolls_would():
    game = battle()
    boat = boat_at(game, 23, 10)
    boat.speed = 80
    men = game.bunkers[1].inside
    shots = [aim(game, man, (man.held[0],), boat) for man in men]
    for _ in range(900):
        fire_volleys(game, shots)
    assert game.cup.throws["to hit"] == 900
    exact = 3 * shots[0].chance * 4.5
    total = sum(hit.points for _, hit in game.incoming)
    assert 0.1 < shots[0].chance < 0.9
    assert total / 900 == pytest.approx(exact, rel=0.07)


def test_a_ladder_takes_two_a_turn_who_stand_on_deck_in_their_third_turn():
    game = battle(davy_jones=False)
    people = [swimmer_at(game, 15, 4.5) for _ in range(3)]
    on_deck = []
    for game.turn in range(1, 5):
        Footwork(game).move_side(KIM)
        on_deck.append(sum(bool(person.story) for person in people))
    assert on_deck == [0, 0, 2, 3] and game.boarded


def test_a_sunk_boats_people_swim_and_the_unconscious_drown_a_turn_later():
    game = battle()
    boat = boat_at(game, 20, 10)
    sleeper = boat.crew[-1]
    sleeper.hurt(game, 2, None, armored=False)
    boat.inside = ("hull",)
    boat.take_hit(game, Hit(200, "front"))
    assert boat not in game.crafts and all(
        one.swimming for one in people_of(game, boat)
    )
    game.end_turn()
    assert not sleeper.dead
    game.turn += 1
    game.end_turn()
    assert sleeper.dead


def people_of(game, boat):
    return [one for one in game.people[KIM] if one.card.inside == boat.label]


def shark_at(game, name, x, y):
    kind = next(one for one in game.setting.sea.sharks if one.name == name)
    shark = game.add(Shark(name, (x, y, 0), kind, None))
    game.swimmers.append(shark)
    return shark


def test_a_shark_prefers_a_dolphin_within_eight_inches_unless_in_a_frenzy():
    game = battle(davy_jones=False)
    dolphin = next(one for one in game.swimmers if isinstance(one, TrainedDolphin))
    swimmer = swimmer_at(game, 40, 42)
    choices = []
    for dolphin_y, game.frenzy in ((47, False), (60, False), (47, True)):
        shark = shark_at(game, "Mako", 40, 40)
        dolphin.place(40, dolphin_y, 0)
        sea_life.SHARK_STEPS.follow(game, shark)
        choices.append(shark.prey)
        game.swimmers.remove(shark)
    assert choices == [dolphin, swimmer, swimmer]


def test_the_score_is_the_covers_and_a_sharks_kill_counts_double():
    game = battle(flipper=False, davy_jones=False)
    assert game.scores() == (0, 30 + 20 + 14 * 5)
    victim = swimmer_at(game, 40, 40)
    shark = shark_at(game, "Great white", 40, 41)
    while not victim.dead:
        sea_life.SHARK_STEPS.follow(game, shark)
        land_hits(game)
    rovelli = next(one for one in game.people[ROVELLI] if one.card.rovelli)
    rovelli.hurt(game, 99, None)
    game.boarded = True
    game.turn = 18
    assert game.scores() == (30 + 20 + 5 + 3, 10)


def test_nobody_fires_at_a_diver_who_has_not_been_found():
    game = battle()
    diver = next(one for one in game.people[ROVELLI] if one.card.swims)
    boat = boat_at(game, 60, 60)
    diver.place(60, 62.5, 0)
    assert all(shot.target is not diver for shot in Gunnery(game, KIM).declare())
    game.turn += 1
    diver.place(boat.x, 61, 0)
    sea_life.search(game)
    assert any(shot.target is diver for shot in Gunnery(game, KIM).declare())


def test_the_rules_hold_in_whole_games_of_every_edition():
    kits = [kit(edition=1), kit(edition=2), kit(), kit("other", jaws=False)]
    assert_rules_hold(kits, 4)


@pytest.mark.parametrize("seed", range(3))
def test_people_keep_to_their_speed_and_to_the_open_deck(seed):
    journal = journal_of(kit(seed), tactics=("storm", "sortie"))
    ground = battle().ground
    walked = 0
    for before, after in pairwise(journal.snapshots):
        places = {token.thing: token.pose[:2] for token in before.tokens}
        for token in after.tokens:
            person, end = token.thing, token.pose[:2]
            if not isinstance(person, Fighter) or person not in places:
                continue
            start = places[person]
            if ground.can_stand(*start) and ground.can_stand(*end):
                squares = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
                assert squares <= max(person.pace, person.swimming_pace) / 10 + 1e-6
                walked += distance(*start, *end)
    assert walked > 3


def test_kim_cannot_tell_which_bodyguard_is_rovelli():
    rolled = kit().rolled
    guards = [one for one in rolled.crew if one.role == "Bodyguard"]
    crew = [
        replace(one, rovelli=not one.rovelli) if one in guards[:2] else one
        for one in rolled.crew
    ]
    assert sum(one.rovelli for one in crew) == 1 and tuple(crew) != rolled.crew
    other = replace(rolled, crew=tuple(crew))
    assert assert_secret_is_kept(kit(), other, lambda line: "scores" in line) > 500


def test_a_report_names_what_is_left_out_and_how_games_end():
    report = kitgen.playtest(kit(), games=2)
    assert sum(report.wins) + report.draws == sum(report.endings.values()) == 2
    assert any("medics" in each for each in report.left_out)
