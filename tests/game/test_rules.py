"""The rules of play give the results of the rulebook's worked examples."""

from fractions import Fraction

import pytest

from kitgen.game.rules import collisions, control, hits, movement, shooting, weapons
from kitgen.game.rules.figures import Damage, read_damage
from kitgen.game.rules.movement import MOVEMENT
from kitgen.game.rules.shooting import SHOOTING


@pytest.mark.parametrize(
    ("speed", "inches"),
    [
        (5, (0.5, 0, 0, 0, 0)),
        (12.5, (1, 0, 0.25, 0, 0)),
        (30, (1, 0, 1, 0, 1)),
        (35, (1, 0.5, 1, 0, 1)),
        (45, (1, 1, 1, 0.5, 1)),
        (75, (2, 1, 2, 1, 1.5)),
        (145, (3, 3, 3, 2.5, 3)),
        (300, (6, 6, 6, 6, 6)),
    ],
)
def test_the_movement_chart(speed, inches):
    assert movement.inches_by_phase(speed) == inches


def test_a_runner_at_17_and_a_half_mph_reads_the_line_for_70():
    assert movement.squares_by_phase(17.5) == movement.inches_by_phase(70)


def test_braking():
    steps = [movement.braking(mph) for mph in range(5, 50, 5)]
    assert [step.difficulty for step in steps] == [0, 0, 1, 2, 3, 5, 7, 9, 11]
    assert [str(step.tire_damage) for step in steps[6:]] == ["2 points", "1d", "1d+3"]
    with pytest.raises(ValueError, match="50 mph"):
        movement.braking(50)


def test_bends_and_swerves():
    degrees = (15, 16, 30, 31, 45, 60, 75, 76, 90)
    assert list(map(movement.bend_difficulty, degrees)) == [1, 2, 2, 3, 3, 4, 5, 6, 6]
    assert movement.swerve_difficulty(30) == 3


def test_three_drifts_at_60_mph_on_page_10():
    drift = MOVEMENT.maneuvers.drift
    status = 2
    needed = []
    for maneuver in (drift, MOVEMENT.maneuvers.steep_drift, drift):
        status -= maneuver.difficulty
        needed.append(control.control_needed(60, status))
    assert needed == [control.SAFE, 2, 3]


def test_control_never_gets_easier_with_more_speed_or_a_worse_status():
    for speed in range(5, 300, 5):
        for status in range(control.BEST_STATUS, control.WORST_STATUS - 1, -1):
            needed = control.control_needed(speed, status)
            assert control.control_needed(speed + 5, status) >= needed
            assert control.control_needed(speed, status - 1) >= needed


def test_the_control_rolls_at_the_speeds_that_games_reach():
    def line(speed):
        return [control.control_needed(speed, status) for status in range(-1, -7, -1)]

    assert line(10) == [0, 0, 0, 0, 0, 2]
    assert line(15) == [0, 0, 0, 0, 2, 3]
    assert line(30) == [0, 0, 0, 0, 2, 4]
    assert line(40) == [0, 0, 0, 2, 3, 4]
    assert line(45) == [0, 0, 2, 3, 4, 5]
    assert line(60) == [0, 2, 3, 4, 4, 5]
    assert line(70) == [0, 2, 3, 4, 5, 6]
    assert line(80) == [0, 3, 4, 5, 5, 6]
    assert line(90) == [2, 3, 5, 5, 6, control.LOST]
    assert line(100) == [2, 4, 5, 6, 6, control.LOST]


def test_recovering_status_on_page_9():
    assert control.recovery(2, 1) == 3
    assert control.recovery(-1, 0) == 1
    assert [control.reflex_bonus(roll) for roll in (4, 5, 6, 8)] == [0, 1, 2, 2]


def test_crash_modifiers_on_page_17():
    assert control.crash_modifier(40, 4) == 1
    assert control.crash_modifier(40, 1) == -2
    assert control.crash_modifier(20, 3) == -2
    assert control.crash_modifier(70, 3, skill=2) == 0


def test_the_crash_tables():
    skids = [control.skid_result(total) for total in (-4, 2, 3, 6, 7)]
    assert [skid.inches for skid in skids] == [0.25, 0.25, 0.5, 0.75, 1]
    assert [skid.slows for skid in skids] == [0, 0, 5, 10, 20]
    tumbles = [control.skid_result(total).tumble for total in (8, 9, 10, 11, 14, 15)]
    assert tumbles == ["", "spin", "spin", "roll", "roll", "vault"]
    tails = [control.fishtail_result(total) for total in (4, 5, 8, 9, 11, 15)]
    assert [tail.squares for tail in tails] == [1, 2, 2, 1, 2, 3]
    assert [tail.then_skids for tail in tails] == [False] * 3 + [True] * 3


def test_the_hazard_of_a_hit():
    damage = (0, 1, 5, 6, 9, 10, 40)
    assert list(map(control.hazard_of_hit, damage)) == [0, 1, 1, 2, 2, 3, 3]


def test_ram_dice():
    speeds = (5, 10, 15, 20, 30, 35, 40, 80, 300)
    dice = ["1d−4", "1d−2", "1d−1", "1d", "1d", "2d", "3d", "11d", "55d"]
    assert [str(collisions.ram_damage(speed)) for speed in speeds] == dice


def test_the_killer_kart_and_the_hotshot_on_page_19():
    kart = collisions.damage_modifier(2300)
    hotshot = collisions.damage_modifier(6600)
    assert collisions.damage_dealt(14, kart) == 9
    assert collisions.damage_dealt(14, hotshot) == 14
    assert collisions.damage_modifier(800) == Fraction(1, 3)
    assert collisions.damage_modifier(8001) == 2
    assert collisions.damage_modifier(24_001) == 6


@pytest.mark.parametrize(
    ("kind", "rolled_at", "after"),
    [
        ("head-on", 100, (10, 0)),
        ("rear-end", 20, (50, 50)),
        ("T-bone", 60, (30, 40)),
        ("sideswipe", 5, (60, 40)),
        ("opposite sideswipe", 25, (60, 40)),
    ],
)
def test_each_kind_of_collision_between_two_cars(kind, rolled_at, after):
    assert collisions.collision_speed(kind, 60, 40) == rolled_at
    assert collisions.speeds_after(kind, (60, 40), (Fraction(1), Fraction(1))) == after


def test_a_cycle_loses_more_speed_than_the_car_that_it_hits():
    cycle, car = Fraction(1, 3), Fraction(1)
    assert collisions.temporary_speed(50, cycle, car) == 15
    assert collisions.temporary_speed(50, car, cycle) == 40
    assert [collisions.collision_hazard(mph) for mph in (0, 10, -35)] == [1, 1, 4]


def test_a_machine_gun_at_a_cycles_tire_by_night_on_page_27():
    computer, cycle = 1, -2
    modifiers = shooting.range_modifier(0.9) + SHOOTING.target.tire
    modifiers += SHOOTING.visibility.night + computer + cycle
    assert 7 - modifiers == 10


def test_range_speed_smoke_and_sustained_fire():
    inches = (0.99, 1, 3.99, 4, 7.99, 8, 12)
    assert list(map(shooting.range_modifier, inches)) == [4, 0, 0, -1, -1, -2, -3]
    mph = (27.5, 30, 37.5, 40, 77.5, 80, 200)
    assert list(map(shooting.speed_modifier, mph)) == [0, -1, -1, -2, -5, -6, -6]
    assert list(map(shooting.smoke_modifier, (0, 0.1, 0.5, 0.6))) == [0, -1, -1, -2]
    assert list(map(shooting.sustained_bonus, range(4))) == [0, 1, 2, 2]


def test_the_speed_that_counts():
    arcs = ("front", "back", "side")
    table = [[shooting.counted_speed(row, arc, 80, 20) for arc in arcs] for row in arcs]
    assert table == [[40, 30, 40], [30, 40, 40], [80, 80, 60]]
    assert shooting.counted_speed("side", "side", 80, 20, closing=True) == 80


def test_a_2_always_misses_and_a_12_does_not_always_hit():
    assert not shooting.is_hit(2, -3)
    assert not shooting.is_hit(12, 13)
    chances = [shooting.chance_to_hit(needed) * 36 for needed in (-3, 7, 12, 13)]
    assert chances == pytest.approx([35, 21, 1, 0])


def test_arcs_meet_on_a_counters_diagonals():
    assert shooting.arc_holding(4, 1.9, 1, 0.5) == "front"
    assert shooting.arc_holding(4, 2.1, 1, 0.5) == "right"
    assert shooting.arc_holding(-4, -2.1, 1, 0.5) == "left"
    assert shooting.arc_holding(-4, 3.9, 0.5, 0.5) == "back"


def test_damage_examples_on_pages_28_to_30():
    assert hits.area_damage(13, flame=False) == 7
    assert hits.shared_evenly(3, 2) == [2, 1]
    assert hits.metal_in_collision(8, 29) == (24, 4)
    assert hits.metal_worn((4, 5, 6), burst=False) == 1
    assert hits.metal_worn((4, 5, 6), burst=True) == 2


def test_the_fire_modifiers_add_up_to_8_on_page_31():
    looks = weapons.WEAPONS.by_look
    burning = [looks[look].fire_modifier for look in ("laser", "flaming oil", "flame")]
    assert burning == [1, 3, 4]


def test_georges_grenade_on_page_35():
    assert str(weapons.scatter_distance(9 - 8).squares) == "1d−1"
    assert weapons.GRENADES.directions[5 - 1].across == "right"
    assert str(weapons.scatter_distance(-2).squares) == "1d−3"
    assert str(weapons.scatter_distance(5).squares) == "2d+3"
    assert weapons.scatter_distance(9).least == 8


@pytest.mark.parametrize("text", ["1d", "2d+6", "1d−2", "1 point", "3 points", "6×1d"])
def test_damage_is_written_as_it_was_read(text):
    assert str(read_damage(text)) == text


def test_other_text_is_no_damage():
    assert read_damage("1d-1") == Damage(1, -1)
    assert not read_damage("special")
