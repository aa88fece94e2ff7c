from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest
from rush_hour_traffic import opening
from scripted import exact_odds, scripted

import kitgen
from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.game.rules.movement import inches_by_phase
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.rush_hour.roll import (
    TrafficRoller,
    deal_fairly,
    roll_gap,
    roll_lanes,
    roll_section,
    roll_start,
)
from kitgen.scenarios.rush_hour.tables import load_duel_terms, load_tables

STANDARD = Rules({"uniform_speed": False}, {}, 1)
TABLES = load_tables(1)
BY_TOTAL = {
    2: ("Stinger", "Petrified", "exit"),
    3: ("Hotshot", "Scared", "exit"),
    4: ("Mini Sherman", "Rattled", "curve-right"),
    5: ("Intimidator", "Rattled", "straight"),
    6: ("Vigilante", "Cool", "straight"),
    7: ("Piranha", "Cool", "straight"),
    8: ("Security Six", "Cool", "straight"),
    9: ("Outlander with sidecar", "Annoyed", "straight"),
    10: ("Joseph Special", "Annoyed", "curve-left"),
    11: ("Shogun 200", "Irate", "entrance"),
    12: (None, "Berserk", "entrance"),
}


def vehicle(faces, lane="right"):
    return TrafficRoller(STANDARD, Edition("rush-hour", 1)).vehicle(
        scripted(faces), lane
    )


def vehicles(kit):
    return [each for row in kit.rolled.rows for each in row.vehicles]


@pytest.mark.parametrize("first", range(1, 7))
@pytest.mark.parametrize("second", range(1, 7))
def test_every_pair_of_dice_reaches_its_model_disposition_and_section(first, second):
    model, disposition, kind = BY_TOTAL[first + second]
    rolled = vehicle({"model": [first, second], "disposition": [1, 1]})
    assert (None if rolled.referees_choice else rolled.model, rolled.disposition) == (
        model,
        "Petrified",
    )
    assert (
        vehicle({"model": [1, 1], "disposition": [first, second]}).disposition
        == disposition
    )
    assert roll_section(scripted({"": [first, second]}), TABLES).kind == kind


def test_referees_choice_reaches_each_stock_design_once():
    models = {
        vehicle({"model": [6, 6], "choice": [pick]}).model for pick in range(1, 12)
    }
    assert (
        len(models) == 11
        and {"Bodyguard", "Killer Kart", "Shogun 100"} <= models
        and "Piranha" not in models
    )


@pytest.mark.parametrize(
    ("lane", "slowest"), [("right", 30), ("center", 40), ("left", 50)]
)
def test_speeds_by_lane(lane, slowest):
    assert [vehicle({"speed": [die]}, lane).speed for die in range(1, 7)] == list(
        range(slowest, slowest + 60, 10)
    )


def test_a_gaps_exact_odds():
    expected = {}
    for sixes in range(6):
        for inches, ways in ((1, 1), (1.5, 1), (2, 2), (3, 1)):
            expected[3 * sixes + inches] = Fraction(ways, 6 ** (sixes + 1))
    assert exact_odds(lambda dice: roll_gap(dice, TABLES)[0], most_draws=6) == expected


LANE_ODDS = {
    ("left",): 3 - 2 * sqrt(2),
    ("center",): 3 - sqrt(7),
    ("right",): 3 - sqrt(7),
    ("left", "center"): 2 * sqrt(2) + sqrt(7) - sqrt(6) - 3,
    ("left", "right"): 2 * sqrt(2) + sqrt(7) - sqrt(6) - 3,
    ("center", "right"): 2 * sqrt(7) - sqrt(5) - 3,
    ("left", "center", "right"): 1 + sqrt(5) + 2 * sqrt(6) - 2 * sqrt(2) - 2 * sqrt(7),
}


def test_a_rows_lanes_exact_odds():
    odds = exact_odds(lambda dice: roll_lanes(dice, TABLES)[0], most_draws=7)
    unexplored = 1 - sum(odds.values())
    assert odds.keys() == LANE_ODDS.keys() and unexplored < 0.008
    assert all(
        odds[lanes] <= chance <= odds[lanes] + unexplored
        for lanes, chance in LANE_ODDS.items()
    )


def test_a_six_is_two_more_rolls_however_deep():
    assert roll_lanes(scripted({"": [6, 6, 6, 1, 1, 2, 5, 3]}), TABLES) == (
        ("left", "center", "right"),
        (6, 6, 6, 1, 1, 2, 5),
    )


def test_real_kits_have_those_odds():
    rows = [
        row
        for seed in range(30)
        for row in kitgen.roll("rush-hour", seed, traffic=600).rolled.rows
    ]
    seen = Counter(tuple(each.lane for each in row.vehicles) for row in rows)
    for lanes, chance in LANE_ODDS.items():
        assert seen[lanes] / len(rows) == pytest.approx(
            chance, abs=4 * sqrt(chance / len(rows))
        )
    assert sum(row.gap for row in rows) / len(rows) == pytest.approx(2.5, abs=0.06)


def test_the_starts_exact_odds():
    odds = exact_odds(lambda dice: roll_start(dice, TABLES), most_draws=5)
    leads = {start: chance for start, chance in odds.items() if start.leader}
    assert len(leads) == 2 * 6 * 9 and set(leads.values()) == {Fraction(5, 12) / 6 / 9}
    level = {start: chance for start, chance in odds.items() if not start.leader}
    assert len(level) == 6 and len(set(level.values())) == 1
    assert all(start.lead == 0 and start.lanes[0] != start.lanes[1] for start in level)
    assert all(
        start.tails[start.leader - 1] == 1 + start.lead and min(start.tails) == 1
        for start in leads
    )


def test_a_clash_rolls_only_the_lanes_again():
    start = roll_start(scripted({"leader": [3, 3], "lanes": [1, 2, 5, 3]}), TABLES)
    assert (start.leader, start.lanes) == (None, ("right", "center"))


@pytest.mark.parametrize("seed", range(10))
def test_the_opening_is_every_row_that_fits_and_the_list_is_long_enough(seed):
    kit = kitgen.roll("rush-hour", seed)
    nose = 2 + kit.rolled.start.lead
    for row in kit.rolled.rows:
        nose += row.gap + 1
        assert row.tail == (nose - 1 if nose <= 60 else None)
    assert [each.number for each in vehicles(kit)] == list(
        range(1, len(vehicles(kit)) + 1)
    )
    assert 40 <= len(vehicles(kit)) <= 42
    assert all(
        len(each.occupants) == len(kit.rolled.designs[each.model].seats)
        for each in vehicles(kit)
    )
    assert opening(kitgen.roll("rush-hour", seed, traffic=1).rolled) == opening(
        kit.rolled
    )


def test_longer_lists_and_uniform_speed_move_no_other_roll():
    short = kitgen.roll("rush-hour", "steady").rolled
    long = kitgen.roll("rush-hour", "steady", traffic=400, sections=200).rolled
    assert (long.start, long.duellists) == (short.start, short.duellists)
    assert (
        long.rows[: len(short.rows)] == short.rows
        and long.sections[:20] == short.sections
    )
    uniform = kitgen.roll("rush-hour", "steady", uniform_speed=True)
    assert {each.speed for each in vehicles(uniform)} == {60}
    assert [(v.model, v.disposition) for v in opening(uniform.rolled)] == [
        (v.model, v.disposition) for v in opening(short)
    ]


@pytest.mark.parametrize(
    ("speed", "inches"),
    [
        (5, (0.5, 0, 0, 0, 0)),
        (30, (1, 0, 1, 0, 1)),
        (45, (1, 1, 1, 0.5, 1)),
        (50, (1,) * 5),
        (75, (2, 1, 2, 1, 1.5)),
    ],
)
def test_inches_by_phase(speed, inches):
    assert inches_by_phase(speed) == inches


def test_edition_2_keeps_each_seeds_road_and_traffic_and_never_starts_touching():
    touching = 0
    for seed in range(120):
        old = kitgen.roll("rush-hour", seed, edition=1).rolled
        new = kitgen.roll("rush-hour", seed, edition=2).rolled
        assert (new.sections, new.rows) == (old.sections, old.rows)
        assert new.start.tails == old.start.tails
        apart = abs(new.start.tails[0] - new.start.tails[1]) > 1
        assert apart or new.start.lanes[0] != new.start.lanes[1]
        assert new.start == old.start or old.start.touching
        touching += old.start.touching
    assert touching


def test_edition_2_deals_every_car_and_no_unfair_pairing():
    unfair = load_duel_terms(2).unfair
    dealt = Counter()
    for seed in range(150):
        hands = kitgen.roll("rush-hour", seed, edition=2, traffic=1).rolled.duellists
        names = [[car.name for car in hand] for hand in hands]
        assert [len(set(hand)) for hand in names] == [3, 3]
        assert not any(frozenset(pair) in unfair for pair in product(*names))
        dealt.update(names[0] + names[1])
    assert len(dealt) == 12 and min(dealt.values()) > 20
    assert all(pair <= dealt.keys() and len(pair) == 2 for pair in unfair)


def test_a_pool_with_no_fair_deal_is_dealt_all_the_same():
    cars = kitgen.roll("rush-hour", 1).rolled.duellists[0]
    unfair = {frozenset((cars[0].name, cars[1].name))}
    hands = deal_fairly(Dice(b"few"), cars, unfair)
    assert [set(hand) for hand in hands] == [set(cars)] * 2
