from itertools import pairwise, product

import pytest
from packs import pdf_of
from pagechecks import penetration
from readback import pages_of
from rush_hour_traffic import MOVES, drive, printed_timetable, turn_starts

import kitgen
from kitgen.drawing.shapes import moved
from kitgen.scenarios.rush_hour.maps.geometry import on_road
from kitgen.scenarios.rush_hour.road import lane_middle
from kitgen.scenarios.rush_hour.tables import LANES
from kitgen.scenarios.rush_hour.timetable import AHEAD, BEHIND, HEADWAY, timetable


@pytest.mark.parametrize(
    ("seed", "rules"),
    [
        ("tonight", {}),
        (1, {}),
        (2, {"uniform_speed": True}),
        (3, {"traffic": 1}),
        (4, {"traffic": 90, "sections": 3}),
    ],
)
def test_the_printed_timetable_agrees_with_a_simulation_phase_by_phase(seed, rules):
    kit = kitgen.roll("rush-hour", seed, **rules)
    assert printed_timetable(pages_of(pdf_of(kit, parts="players"))) == turn_starts(
        kit.rolled
    )


def test_the_worked_out_places_agree_for_many_seeds_and_no_car_ever_closes_on_another():
    slowed = 0
    for seed in range(25):
        rolled = kitgen.roll("rush-hour", seed).rolled
        places = timetable(rolled)
        for turn, phase, cars in drive(rolled):
            for lane in LANES:
                noses = [
                    nose for own_lane, nose, _ in cars.values() if own_lane == lane
                ]
                assert all(ahead - behind >= 2 for behind, ahead in pairwise(noses))
            if phase == 1:
                worked_out = {number: own[turn - 1] for number, own in places.items()}
                assert {
                    n: (each.nose, each.speed) for n, each in worked_out.items()
                } == {n: car[1:] for n, car in cars.items()}
        slowed += sum(own[-1].speed < own[0].speed for own in places.values())
    assert slowed > 500


@pytest.mark.parametrize("speed", [60, 80, 100])
def test_a_steady_duel_takes_at_most_35_bystander_moves_a_turn_on_average(speed):
    moves = []
    for seed in range(40):
        rolled = kitgen.roll("rush-hour", seed).rolled
        for turn, places in enumerate(zip(*timetable(rolled).values(), strict=True)):
            back, front = (
                tail + 1 + turn * speed / 10 for tail in sorted(rolled.start.tails)
            )
            near = [
                place
                for place in places
                if back - BEHIND <= place.nose <= front + AHEAD
            ]
            moves.append(
                sum(inches != "0" for place in near for inches in MOVES[place.speed])
            )
    assert 15 < sum(moves) / len(moves) <= 35


def test_the_opening_rows_start_where_they_were_rolled():
    rolled = kitgen.roll("rush-hour", 5).rolled
    places = timetable(rolled)
    rows = [row for row in rolled.rows if row.tail is not None]
    assert rows and all(
        places[car.number][0].nose == row.tail + 1
        for row in rows
        for car in row.vehicles
    )


@pytest.mark.parametrize("kind", ["straight", "curve-left", "curve-right"])
def test_counters_as_close_as_the_timetable_allows_do_not_touch_on_any_section(kind):
    def counter(lane, nose):
        matrix = on_road([], kind, nose, lane_middle(lane)).matrix
        return [
            moved(corner, matrix) for corner in ((-18, 0), (18, 0), (18, 72), (-18, 72))
        ]

    for lane, other, half_inches in product(LANES, LANES, range(-6, 7)):
        if lane != other or abs(half_inches) >= 2 * HEADWAY:
            assert (
                penetration(counter(lane, 10), counter(other, 10 + half_inches / 2))
                < -10
            )
