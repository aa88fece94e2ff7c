"""The engine moves, crashes and collides as the rulebook's examples do."""

import pytest
from arena import Script, open_ground, park, play_phases, stand

from kitgen.playtester import control, damage
from kitgen.playtester.litter import lay
from kitgen.playtester.maneuvers import bend, drift
from kitgen.playtester.outfitting import wreck
from kitgen.playtester.tactics.driving import steer_toward
from kitgen.playtester.walls import Walls


def wall_ahead(dp):
    return Walls([[(-5, -3), (5, -3), (5, -1.2), (-5, -1.2)]], dp)


def tires(craft):
    return [tire.dp for tire in craft.tires]


@pytest.mark.parametrize("speed", [5, 12.5, 35, 60, 115])
def test_a_turn_moves_an_inch_for_each_10_mph(speed):
    game = open_ground()
    car = park(game, "Hotshot", (0, 0, 90), speed)
    game.play_turn()
    assert (car.x, car.y) == pytest.approx((speed / 10, 0))


def test_speed_changes_once_a_turn_within_the_cars_limits():
    game = open_ground()
    car = park(game, "Hotshot", speed=20, player=Script(speed=200))
    game.play_turn()
    assert car.speed == 20 + car.acceleration
    for _ in range(30):
        game.play_turn()
    assert car.speed == car.top_speed


def test_a_car_must_stand_for_a_turn_before_it_backs():
    game = open_ground()
    car = park(game, "Hotshot", speed=10)
    game.play_turn()
    car.player = Script(speed=-5)
    game.play_turn()
    assert (car.speed, car.y) == (0, -1)
    game.play_turn()
    assert car.y == -0.5


def test_hard_braking_is_rolled_at_the_old_speed_and_wears_the_tires():
    game = open_ground(4)
    car = park(game, "Hotshot", speed=70, player=Script(speed=35))
    play_phases(game, 1)
    assert (car.speed, car.status, car.skid) == (35, -4, None)
    assert tires(car) == [7] * 4


def three_drifts(*faces):
    game = open_ground(*faces)
    script = Script(drift(0.25), drift(0.5), drift(-0.25))
    car = park(game, "Hotshot", speed=60, player=script)
    car.handling = car.status = 2
    play_phases(game, 3)
    assert game.cup.left == []
    return game, car


def test_the_three_drifts_of_page_10_need_a_2_and_then_a_3():
    _, car = three_drifts(2, 3)
    assert (car.status, car.skid) == (-3, None)
    assert (car.x, car.y) == pytest.approx((0.5, -4))


def test_a_missed_control_roll_skids_on_the_next_move():
    # 2d show 7, with +1 for 60 mph and -2 for a D1: a moderate skid.
    game, car = three_drifts(2, 2, 3, 4)
    assert (car.skid.name, car.shaken, car.speed) == ("moderate skid", -6, 60)
    play_phases(game, 1)
    assert (car.speed, tires(car), car.skid.name) == (50, [8] * 4, "trivial skid")


def test_a_skid_goes_the_way_that_the_car_went_before_its_bend():
    game = open_ground(1, 1, 1)
    car = park(game, "Hotshot", speed=50, player=Script(bend(90)))
    play_phases(game, 1)
    assert car.skid.name == "moderate skid"
    x, y = car.x, car.y
    play_phases(game, 1)
    assert (car.x - x, car.y - y) == pytest.approx((0.25, -0.75))


def test_wildman_al_keeps_spinning_on_page_17():
    game = open_ground(5, 5, *[1] * 4, 1, 2)
    car = park(game, "Hotshot", speed=50)
    control.roll_skid(game, car, 0)
    play_phases(game, 1)
    assert (car.tumble, car.heading, car.y) == ("spin", 270, -1)
    control.roll_skid(game, car, 0)
    play_phases(game, 1)
    assert (car.tumble, car.heading, car.y, car.speed) == ("spin", 180, -2, 50)


def test_a_rolling_car_takes_a_die_on_each_side_and_may_end_on_its_roof():
    game = open_ground(6, 5, 4, 3)
    car = park(game, "Hotshot", speed=20)
    control.roll_skid(game, car, 0)
    game.play_turn()
    game.play_turn()
    assert (car.armor["right"], car.armor["top"], car.y) == (6, 7, -2)
    assert car.out == "overturned"


def test_status_comes_back_by_the_handling_class():
    game = open_ground()
    car = park(game, "Hotshot")
    car.status = -6
    statuses = []
    for _ in range(4):
        game.play_turn()
        statuses.append(car.status)
    assert statuses == [-3, 0, 3, 3]


def test_a_lost_wheel_costs_3_and_a_second_one_stops_the_car():
    game = open_ground(6, 1, 1)
    car = park(game, "Hotshot", speed=30)
    damage.wear_tire(game, car, car.tires[0], 9, shot=True)
    assert (car.status, car.can_drive) == (-6, True)
    game.play_turn()
    assert (car.handling, car.status) == (0, -3)
    damage.wear_tire(game, car, car.tires[1], 9)
    game.play_turn()
    assert (car.handling, car.can_drive, car.speed) == (-2, False, 0)


def test_the_head_on_collision_of_page_19():
    game = open_ground(5, 5, 4)
    light = park(game, "Stinger", (0, 0, 0), 20)
    heavy = park(game, "Hotshot", (0, -1.3, 180), 20)
    light.armor["front"] = 30
    play_phases(game, 1)
    assert (30 - light.armor["front"], 20 - heavy.armor["front"]) == (14, 9)
    assert (light.speed, heavy.speed) == (0, 0)
    assert (light.status, heavy.status) == (light.handling - 2, heavy.handling - 2)


def test_a_rear_end_collision_happens_once_and_leaves_both_at_one_speed():
    game = open_ground(6)
    rammer = park(game, "Hotshot", (0, 0, 0), 50)
    rammed = park(game, "Hotshot", (0, -1.5, 0), 30)
    game.play_turn()
    assert (rammer.armor["front"], rammed.armor["back"]) == (14, 14)
    assert rammer.speed == rammed.speed == 40
    assert rammed.y <= rammer.y - 1


def test_a_t_bone_slows_only_the_rammer():
    game = open_ground(1, 2, 3)
    rammer = park(game, "Hotshot", (0, 0, 0), 40)
    rammed = park(game, "Hotshot", (0, -1.2, 90))
    play_phases(game, 1)
    assert (rammer.armor["front"], rammed.armor["right"]) == (14, 4)
    assert (rammer.speed, rammed.speed) == (20, 0)
    assert not rammer.overlaps(rammed)


def test_a_sideswipe_is_at_a_quarter_of_the_net_speed_and_slows_nobody():
    game = open_ground(5)
    swiper = park(game, "Hotshot", (0, 0, 0), 40, Script(drift(0.5)))
    parked = park(game, "Hotshot", (0.7, -0.5, 0))
    play_phases(game, 1)
    assert (swiper.armor["right"], parked.armor["left"]) == (7, 7)
    assert (swiper.speed, parked.x) == (40, 0.7)


def test_cars_that_queue_at_one_speed_do_not_collide():
    game = open_ground()
    cars = [park(game, "Hotshot", (0, -1.2 * place, 0), 70) for place in range(4)]
    game.play_turn()
    assert [car.y for car in cars] == pytest.approx([-7, -8.2, -9.4, -10.6])


@pytest.mark.parametrize(
    ("speed", "faces", "taken"),
    [(40, (4, 4, 4), 12), (80, (4,) * 8 + (3,) * 3 + (6,), 20)],
)
def test_a_fixed_object_does_no_more_than_it_can_take_on_page_22(speed, faces, taken):
    game = open_ground(*faces, walls=wall_ahead(10))
    car = park(game, "Hotshot", speed=speed)
    play_phases(game, 1)
    assert (20 - car.armor["front"], car.speed) == (taken, 0)
    assert car.y >= -0.7


def test_a_cycle_cannot_jump_over_a_wreck():
    game = open_ground(number=1)
    cycle = park(game, "Shogun 200", speed=10)
    hulk = game.add(wreck((0, -0.55, 90)))
    play_phases(game, 1)
    assert hulk.rammed_by is cycle


def test_running_down_a_pedestrian_ignores_his_body_armor():
    game = open_ground(5)
    car = park(game, "Hotshot", speed=30)
    person = stand(game, (0, -1, 0), "Body armor")
    play_phases(game, 1)
    assert (person.out, person.armor) == ("killed", 3)
    assert (car.armor["front"], car.status) == (19, 0)


def test_debris_is_hit_once_and_costs_each_tire_1d_less_3():
    game = open_ground(6, 5, 4, 3)
    car = park(game, "Hotshot", speed=50)
    lay(game, "debris", (0, -1.2, 0))
    lay(game, "debris", (0.2, -1.1, 0))
    play_phases(game, 3)
    assert (tires(car), car.status) == ([6, 7, 8, 9], 2)


@pytest.mark.parametrize(
    ("aside", "roll", "caught"), [(0, 4, True), (0, 5, False), (0.6, 3, False)]
)
def test_mines_go_off_on_1_to_4_or_on_1_to_2_beside_them(aside, roll, caught):
    game = open_ground(roll, 1, 1, 1, 1, 3, 4)
    car = park(game, "Hotshot", speed=20)
    lay(game, "mines", (aside, -1.5, 0))
    game.play_turn()
    assert (car.armor["under"], tires(car)) == (
        (3, [8] * 4) if caught else (10, [9] * 4)
    )
    assert bool(game.markers) != caught


def test_oil_adds_2_to_a_maneuver():
    game = open_ground()
    car = park(game, "Hotshot", speed=20)
    lay(game, "oil", (0, -1, 0))
    play_phases(game, 1)
    car.player = Script(bend(15))
    play_phases(game, 2)
    assert car.status == 0


@pytest.mark.parametrize(("name", "left"), [("Hotshot", 9 - 5), ("Longbow", 12 - 2)])
def test_spikes_do_half_to_solid_tires(name, left):
    game = open_ground(4, 5, 5, 5, 5)
    car = park(game, name, speed=20)
    lay(game, "spikes", (0, -1.5, 0))
    game.play_turn()
    assert tires(car) == [left] * 4


def test_a_ramplate_deals_double_and_takes_half():
    game = open_ground(5)
    rammer = park(game, "Hotshot", (0, 0, 0), 30)
    rammer.ramplate = True
    rammed = park(game, "Hotshot", (0, -1.5, 0))
    play_phases(game, 1)
    assert (rammer.armor["front"], rammed.armor["back"]) == (18, 10)


def test_a_car_with_no_driver_goes_straight_on_and_slows_by_5():
    game = open_ground()
    car = park(game, "Overseer", speed=30, player=Script(bend(45), speed=90))
    damage.hurt_aboard(game, car, car.crew[0], 2, None)
    game.play_turn()
    assert (car.speed, car.heading, car.can_drive, car.can_fire) == (25, 0, False, True)


def test_a_fishtail_spoils_aim_and_the_car_then_moves_as_usual():
    game = open_ground(1, 3, 3)
    car = park(game, "Hotshot", speed=50)
    car.status = 0
    control.hazard(game, car, 3)
    play_phases(game, 1)
    assert (car.heading, car.shaken, car.speed) == (330, -6, 50)


def test_braking_to_a_halt_does_not_shed_a_crash():
    game = open_ground(3, 4)
    car = park(game, "Hotshot", speed=10, player=Script(speed=0))
    control.roll_skid(game, car, 0)
    play_phases(game, 1)
    assert (car.speed, tires(car)) == (0, [7] * 4)


def test_a_stopped_driver_can_look_for_a_way_round():
    game = open_ground()
    car = park(game, "Hotshot")
    park(game, "Hotshot", (0, -1.5, 0))
    assert steer_toward(game, car, 0, -9).name == "pivot"
