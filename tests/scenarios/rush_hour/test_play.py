"""The playtester's Rush Hour: its road, the bystanders' procedure, and whole games."""

from math import dist

import pytest
from believable import (
    assert_rules_hold,
    assert_secret_is_kept,
    assert_twin_wins_half,
    journal_of,
    score,
)
from msgspec.structs import replace
from rush_hour_traffic import turn_starts

import kitgen
from kitgen.designs.garage import load_garage
from kitgen.dice import Dice
from kitgen.drawing.shapes import INCH
from kitgen.edition import Edition
from kitgen.game.rules.control import fishtail_result
from kitgen.playtester.journal import Journal
from kitgen.playtester.match import Match
from kitgen.playtester.things import Hit, Player
from kitgen.scenarios.rush_hour import DUELLISTS
from kitgen.scenarios.rush_hour.maps.geometry import point
from kitgen.scenarios.rush_hour.model import DuelStart, RoadSection
from kitgen.scenarios.rush_hour.play.advice import YARDSTICK, best_tactic
from kitgen.scenarios.rush_hour.play.duel import Duel
from kitgen.scenarios.rush_hour.play.freeway import LANE_NAMES, Freeway, lane_at
from kitgen.scenarios.rush_hour.play.tactics import TACTICS

KITS = [kitgen.roll("rush-hour", f"play {number}") for number in range(6)]
ROLLED = KITS[0].rolled
OPENINGS = {
    "tail": "Tail him",
    "lead": "Take the lead",
    "broadside": "Draw level",
    "ram": "Wear down his back",
    "stand off": "Keep your distance",
    "fresh side": "Show him your thickest",
}


def staged(*cars, lanes=("center", "left"), speed=60):
    """Stage a straight road, with both duellists' noses on inch 2, driving straight.

    Each car is a lane, the inch of its nose, a speed and a disposition.
    """
    rows = []
    last_nose = 2
    for number, (lane, nose, mph, disposition) in enumerate(cars, 1):
        car = replace(
            ROLLED.bystanders[0],
            number=number,
            lane=lane,
            model="Piranha",
            speed=mph,
            disposition=disposition,
        )
        rows.append(replace(ROLLED.rows[0], gap=nose - last_nose - 1, vehicles=(car,)))
        last_nose = nose
    rolled = replace(
        ROLLED,
        start=DuelStart(None, 0, lanes, (1, 1)),
        sections=(RoadSection("straight", ()),) * 20,
        rows=tuple(rows),
    )
    cars = (ROLLED.duellists[0][0],) * 2
    duel = Duel(rolled, Match(Dice(b"staged"), cars, (YARDSTICK,) * 2, {}, Journal()))
    for duellist in duel.duellists:
        duellist.craft.player = Player()
        duellist.craft.speed = speed
    return duel


def after(duel, turns):
    """Play on, and give each bystander on the table by its number."""
    for _ in range(turns):
        duel.play_turn()
    return {each.car.number: each for each in duel.commuters}


def lane_of(commuter):
    return LANE_NAMES[lane_at(commuter.across)]


def turns_fired(duel):
    return sorted({attack.turn for attack in duel.journal.attacks})


@pytest.mark.parametrize("kind", ["straight", "curve-left", "curve-right"])
def test_the_engines_road_is_the_printed_one(kind):
    road = Freeway([kind, "curve-right", "curve-left"])
    for along in (0, 3.3, 10, 19.9):
        for across in (-1.375, 0, 0.75):
            x, y, _ = road.pose(along, across)
            # A printed section heads up the page, and the engine's heads east.
            assert dist((y * INCH, -x * INCH), point(kind, along, across)) < 0.2
    for along in range(1, 80, 3):
        x, y, _ = road.pose(along, 1.2)
        assert road.locate(x, y, along - 2)[:2] == pytest.approx((along, 1.2), abs=0.01)


def test_cars_are_set_down_where_the_timetable_says_and_only_near_a_duellist():
    seen = 0
    for kit in KITS:
        starts = turn_starts(kit.rolled)
        duel = Duel(kit.rolled, Match(Dice(b"t"), kit.rolled.duellists[0][:2]))
        while duel.turn < 12 and len(duel.duellists_in) == 2:
            before = list(duel.commuters)
            duel.turn += 1
            duel.begin_turn()
            for each in duel.commuters:
                leads = [each.nose - duellist.nose for duellist in duel.duellists]
                assert each.is_berserk or any(-10 <= lead <= 12 for lead in leads)
                if each not in before:
                    lane, nose, speed = starts[duel.turn, each.car.number]
                    assert (lane_of(each), each.nose) == (f"{lane} lane", nose)
                    assert each.craft.speed == speed
                    seen += 1
            duel.turn -= 1
            duel.play_turn()
    assert seen > 20


def test_a_petrified_car_queues_two_inches_behind_a_slower_one():
    duel = staged(("right", 4, 90, "Petrified"), ("right", 8, 50, "Petrified"))
    cars = after(duel, 2)
    assert (cars[1].nose, cars[1].craft.speed) == (16, 50)
    assert cars[2].nose == 18


@pytest.mark.parametrize(
    ("lane", "shoulder"),
    [("left", "left"), ("center", "right"), ("right", "right")],
)
def test_a_scared_driver_stops_on_the_nearer_shoulder(lane, shoulder):
    duel = staged((lane, 8, 30, "Scared"), speed=10)
    car = after(duel, 5)[1]
    assert (lane_of(car), car.craft.speed) == (f"{shoulder} shoulder", 0)
    assert not car.is_wreck


def test_a_scared_driver_behind_a_slow_car_queues_with_no_roll_until_he_is_clear():
    duel = staged(("right", 6, 90, "Scared"), ("right", 8, 50, "Petrified"))
    car = after(duel, 1)[1]
    assert (lane_of(car), car.craft.speed) == ("right shoulder", 50)
    assert "brakes" not in duel.journal.log


@pytest.mark.parametrize(
    ("disposition", "inches"), [("Rattled", 8), ("Cool", 5), ("Annoyed", 3)]
)
def test_each_driver_gives_way_at_his_own_distance(disposition, inches):
    near = after(staged(("center", 2 + inches, 50, disposition)), 1)[1]
    far = after(staged(("center", 2.5 + inches, 50, disposition)), 1)[1]
    as_fast = after(staged(("center", 2 + inches, 60, disposition)), 1)[1]
    assert lane_of(near) == "right lane"
    assert lane_of(far) == lane_of(as_fast) == "center lane"


def test_a_driver_gives_way_to_the_left_if_the_right_is_not_free_or_else_stays():
    cool = ("center", 7, 50, "Cool")
    right = ("right", 10, 50, "Petrified")
    assert lane_of(after(staged(cool, right), 1)[1]) == "left lane"
    left = ("left", 10, 50, "Petrified")
    assert lane_of(after(staged(cool, right, left), 1)[1]) == "center lane"


def test_an_annoyed_driver_fires_in_two_turns_from_afar():
    duel = staged(("center", 5, 40, "Annoyed"))
    after(duel, 7)
    assert turns_fired(duel) == [5, 6]
    assert {attack.target.seat for attack in duel.journal.attacks} == {0}


@pytest.mark.parametrize(
    ("disposition", "nose", "fires"),
    [
        ("Petrified", 4, False),
        ("Scared", 5, True),
        ("Scared", 6, False),
        ("Cool", 7, True),
        ("Cool", 8, False),
        ("Rattled", 12, True),
    ],
)
def test_a_driver_answers_an_attack_within_his_own_range(disposition, nose, fires):
    duel = staged(("right", nose, 60, disposition))
    car = after(duel, 1)[1]
    assert turns_fired(duel) == []
    car.craft.speed = 60
    car.craft.fired_on_by = duel.duellists[0].craft
    car.craft.fired_on_turn = 1
    after(duel, 1)
    assert bool(turns_fired(duel)) == fires


def test_an_irate_driver_fires_only_within_ten_inches():
    duel = staged(("right", 13, 50, "Irate"))
    after(duel, 3)
    assert turns_fired(duel) == [2, 3]


def test_a_berserk_driver_matches_speed_and_holds_up_the_win_until_he_is_a_wreck():
    duel = staged(("right", 5, 80, "Berserk"))
    assert after(duel, 3)[1].craft.speed <= 60
    survivor, loser = (each.craft for each in duel.duellists)
    loser.take_hit(duel, Hit(200, "front", survivor))
    survivor.armor = dict.fromkeys(survivor.armor, 500)
    assert not duel.verdict(), "it was firing at the loser, but is still awake"
    assert duel.play_turn() is None
    duel.commuters[0].craft.take_hit(duel, Hit(200, "front", survivor))
    assert duel.play_turn().winner == 0


def test_a_bystander_brakes_by_twenty_for_a_slower_duellist_ahead():
    duel = staged(("right", 4, 100, "Cool"), lanes=("left", "right"), speed=50)
    ahead = duel.duellists[1]
    ahead.craft.place(*duel.road.pose(13, 0.75))
    ahead.stand(13, 0.75, 0)
    assert after(duel, 1)[1].craft.speed == 80


def test_no_game_breaks_a_rule():
    assert_rules_hold(KITS, 18)


def test_nobody_acts_on_a_disposition_before_its_card_is_read():
    compared = 0
    for kit in KITS:
        first = kit.rolled.bystanders[4].number

        def changed(car, first=first):
            return replace(car, disposition="Berserk") if car.number >= first else car

        rows = [
            replace(row, vehicles=tuple(map(changed, row.vehicles)))
            for row in kit.rolled.rows
        ]
        names = [f"Car {car.number} (" for car in kit.rolled.bystanders[4:]]
        compared += assert_secret_is_kept(
            kit,
            replace(kit.rolled, rows=tuple(rows)),
            lambda line, names=names: "wakes" in line and any(n in line for n in names),
        )
    assert compared > 500


def test_a_car_against_its_twin_wins_half():
    assert_twin_wins_half(KITS, 40, ROLLED.duellists[0][0])


def test_the_tactics_beat_driving_straight():
    car = ROLLED.duellists[0][0]
    scores = [
        score(KITS, 8, cars=(car, car), tactics=(name, YARDSTICK)) for name in TACTICS
    ]
    assert sum(scores) / len(scores) > 0.6


@pytest.mark.parametrize("edition", [1, 2])
def test_each_of_our_cars_plays_the_tactic_that_its_advice_names(edition):
    for car in load_garage(None, Edition("rush-hour", edition)).cars_in(DUELLISTS):
        assert best_tactic(car) in TACTICS
        assert car.advice.startswith(OPENINGS[best_tactic(car)])


def test_the_log_names_places_as_the_timetable_does():
    assert "is set down at 1:" in journal_of(KITS[0]).log


def test_a_bystander_that_fishtails_must_bend_back_in_line():
    duel = staged(("center", 11, 60, "Petrified"))
    after(duel, 1)[1].craft.fishtail = fishtail_result(1)
    assert after(duel, 1)[1].askew == 0
    assert "Car 1 (Piranha) makes a bend of 15°" in duel.journal.log


@pytest.mark.parametrize(
    ("facing", "tactic"),
    [("front", "tail"), ("turret", "tail"), ("back", "lead"), ("left", "broadside")],
)
def test_a_users_car_plays_the_tactic_that_brings_its_gun_to_bear(facing, tactic):
    car = ROLLED.duellists[0][0]
    own = replace(car, ours=False, mounts=(replace(car.mounts[0], facing=facing),))
    assert best_tactic(own) == tactic
