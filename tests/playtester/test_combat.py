"""The engine shoots, damages and burns as the rulebook's examples do."""

import pytest
from arena import Script, design, open_ground, park, play_phases, stand
from msgspec.structs import replace

from kitgen.designs.boatyard import boats_on_offer
from kitgen.playtester import control, damage, grenades
from kitgen.playtester.burning import check_fire
from kitgen.playtester.litter import drop, lay
from kitgen.playtester.maneuvers import drift
from kitgen.playtester.outfitting import boat_craft, gun_type, left_out, vehicle_craft
from kitgen.playtester.people import Person
from kitgen.playtester.shooting import aim, fire, land_hits
from kitgen.playtester.things import Gun, Hit, Player
from kitgen.playtester.walls import Walls

LASER = gun_type(design("Longbow").mounts[0].weapon)
GUN = gun_type(design("Hotshot").mounts[0].weapon)
FLAME = gun_type(design("Hotshot").mounts[1].weapon)


def front_guns(game, craft, target, spot=""):
    return aim(game, craft.crew[0], craft.batteries[0], target, spot)


def begin(*faces, **options):
    game = open_ground(*faces, **options)
    game.turn = 1
    return game


def test_a_9_misses_in_the_phase_of_a_steep_drift_on_page_11():
    game = open_ground(4, 5, 4, 5)
    car = park(game, "Hotshot", speed=10, player=Script(drift(0.5)))
    target = park(game, "Hotshot", (0, -4, 90), 10)
    play_phases(game, 1)
    shot = front_guns(game, car, target)
    assert (shot.needed, fire(game, shot)) == (10, 0)


def test_the_shot_at_a_cycles_tire_on_page_27_needs_10():
    game = begin()
    game.situation = lambda firer, target: -3  # It is night.
    car = park(game, "Hotshot", speed=10)
    car.crew[0].computer = 1
    cycle = park(game, "Shogun 200", (0, -1.5, 90), 10)
    assert front_guns(game, car, cycle, "tire").needed == 10


@pytest.mark.parametrize(
    ("pose", "speed", "side", "needed"),
    [
        ((0, -3, 0), 60, "back", 8),  # No difference in speed, and a car's end.
        ((0, -3, 180), 60, "front", 9),  # Half of 60 mph.
        ((0, -3, 90), 60, "right", 11),  # All of 60 mph.
        ((0, -4.9, 90), 0, "right", 7),  # Still, at over 4".
        ((0, -1.7, 90), 20, "right", 3),  # Point blank.
    ],
)
def test_range_arcs_and_speeds_add_up(pose, speed, side, needed):
    game = begin()
    car = park(game, "Hotshot", speed=60)
    shot = front_guns(game, car, park(game, "Hotshot", pose, speed))
    assert (shot.side, shot.needed) == (side, needed)


def test_a_gun_fires_only_into_its_arc_and_past_no_car_or_wall():
    game = begin(walls=Walls([[(-3, -6), (3, -6), (3, -5), (-3, -5)]]))
    car = park(game, "Hotshot")
    assert front_guns(game, car, park(game, "Hotshot", (2, -2, 0))) is None
    assert front_guns(game, car, park(game, "Hotshot", (0, -7, 0))) is None
    target = park(game, "Hotshot", (0, -4, 0))
    assert front_guns(game, car, target)
    park(game, "Hotshot", (0, -2, 0))
    assert front_guns(game, car, target) is None


def test_a_tire_must_itself_be_in_the_weapons_arc():
    game = begin()
    car = park(game, "Hotshot")
    target = park(game, "Hotshot", (0.75, -1, 0))
    target.tires[2].dp = 1
    assert front_guns(game, car, target, "tire").spot == "front left tire"


def test_smoke_costs_1_for_each_half_inch_and_stops_a_laser():
    game = begin()
    car = park(game, "Hotshot")
    target = park(game, "Hotshot", (0, -4, 0))
    clear = front_guns(game, car, target).needed
    lay(game, "smoke", (0, -2, 0))
    assert front_guns(game, car, target).needed == clear + 2
    assert aim(game, car.crew[0], (Gun(LASER),), target) is None


def test_sustained_fire_gains_1_and_then_2_and_nobody_fires_twice():
    game = begin(*[1] * 16)
    car = park(game, "Hotshot")
    target = park(game, "Hotshot", (0, -3, 90))
    needed = []
    for _ in range(4):
        shot = front_guns(game, car, target)
        needed.append(shot.needed)
        fire(game, shot)
        fire(game, shot)
        game.turn += 1
    assert needed == [5, 4, 3, 3]
    assert [gun.shots for gun in shot.battery] == [16, 16]


def test_a_hit_from_the_front_goes_inward_and_never_sideways():
    game = begin()
    car = park(game, "Hotshot")
    car.take_hit(game, Hit(20 + 3 + 12 + 1, "front"))
    assert [gun.dp for gun in car.layers["front weapons"]] == [0, 3]
    assert (car.armor["front"], car.plant.dp, car.crew[0].wounds) == (0, 0, 1)
    assert car.downfall == "power lost, by gunfire to the front"


def test_collision_damage_is_shared_between_two_guns_on_page_29():
    game = begin()
    car = park(game, "Hotshot")
    car.armor["front"] = 0
    damage.crush(game, car, "front", 3, None)
    assert [gun.dp for gun in car.layers["front weapons"]] == [1, 2]


def test_metal_armor_stops_24_of_29_in_a_collision_on_page_30():
    game = begin()
    car = park(game, "Hotshot")
    car.armor["front"] = 0
    car.metal["front"] = 8
    damage.crush(game, car, "front", 29, None)
    assert car.metal["front"] == 4
    assert [gun.dp for gun in car.layers["front weapons"]] == [0, 1]


def test_a_hit_is_a_hazard_and_10_points_leave_debris():
    game = open_ground()
    car = park(game, "Hotshot", speed=10)
    game.incoming = [(car, Hit(5, "back")), (car, Hit(6, "back"))]
    play_phases(game, 1)
    assert car.status == 3 - 1 - 2
    assert [marker.kind for marker in game.markers] == ["debris"]


def test_reflective_armor_halves_a_laser_and_takes_no_heat_from_it():
    game = begin()
    car = park(game, "Gadfly")
    car.take_hit(game, Hit(13, "front", weapon=LASER))
    assert (car.design.armor.front - car.armor["front"], car.heat) == (6, [])


def test_the_fire_of_page_31_starts_in_the_third_turn():
    game = open_ground(5, 6, 3, 3, 3, 4, 6, 2)
    car = park(game, "Hotshot")
    oil = replace(FLAME, play=replace(FLAME.play, fire_modifier=3, burn_turns=2))
    burning = []
    for weapons in ([FLAME], [LASER], [LASER, oil]):
        game.turn += 1
        for weapon in weapons:
            car.take_hit(game, Hit(1, "front", weapon=weapon))
        check_fire(game, car)
        burning.append(car.burning)
    assert burning == [False, False, True]
    assert (car.armor["back"], car.plant.dp, car.crew[0].wounds) == (19, 11, 1)


def test_an_explosion_kills_the_crew_and_scatters_debris():
    game = begin(6, 1, 4)
    car = park(game, "Hotshot")
    neighbour = park(game, "Hotshot", (2, 0, 0))
    car.burning = True
    check_fire(game, car)
    assert (car.out, car.crew[0].dead, len(game.markers)) == ("exploded", True, 5)
    assert neighbour.armor["left"] == 6


@pytest.mark.parametrize(
    ("wall", "margin", "taken"), [(6, 0, 4), (12, 1, 0), (12, 2, 10)]
)
def test_the_man_at_the_window_on_page_37(wall, margin, taken):
    game = begin()
    person = stand(game, (0, 0, 0))
    person.doorway = wall
    person.armor = 20
    person.take_hit(game, Hit(10, "front", margin=margin))
    assert 20 - person.armor == taken


def test_wounds_cost_2_to_hit_and_the_second_knocks_him_out():
    game = begin()
    person = stand(game, (0, 0, 0), "SMG", "Body armor")
    car = park(game, "Hotshot", (0, -3, 90), 10)
    unhurt = aim(game, person, (person.guns[0],), car).needed
    person.hurt(game, 4, None)
    assert aim(game, person, (person.guns[0],), car).needed == unhurt + 2
    person.hurt(game, 1, None)
    assert (person.out, person.dead) == ("knocked out", False)


@pytest.mark.parametrize(
    ("weapon", "spot", "armor", "tire"),
    [("SMG", "", 8, 9), ("SMG", "tire", 10, 4), ("Shotgun", "", 10, 9)],
)
def test_hand_weapons_do_less_to_armor_than_to_tires(weapon, spot, armor, tire):
    game = begin(6, 6, 5)
    person = stand(game, (0, 0, 0), weapon)
    car = park(game, "Hotshot", (0, -3, 90))
    fire(game, aim(game, person, (person.guns[0],), car, spot))
    land_hits(game)
    assert (car.armor["right"], min(tire.dp for tire in car.tires)) == (armor, tire)


def test_a_cycle_whose_rider_is_shot_crashes_at_plus_4():
    game = begin(2, 2, 3, 4)
    cycle = park(game, "Shogun 200", speed=40)
    cycle.take_hit(game, Hit(3, "left"))
    assert (cycle.out, cycle.skid.name) == ("crew lost", "rollover")


def test_georges_grenade_lands_one_square_right_and_two_short_on_page_35():
    game = begin(4, 4, 5, 5, 2, 3)
    george = stand(game, (0, 0, 0), "Explosive grenade")
    assert grenades.throw(game, george, george.guns[0], (0, -3))
    assert game.grenades[0].at == pytest.approx((0.25, -2.5))


def test_a_grenade_goes_off_at_the_end_of_the_next_turn():
    game = begin(6, 6, 2, 4)
    thrower = stand(game, (0, 0, 0), "Explosive grenade")
    near = stand(game, (2, -3, 0))
    car = park(game, "Hotshot", (-0.6, -3, 0))
    far_car = park(game, "Hotshot", (0.9, -3, 0))
    grenades.throw(game, thrower, thrower.guns[0], (0, -3))
    grenades.set_off_grenades(game)
    assert near.wounds == 0
    game.play_turn()
    assert (near.wounds, car.armor["right"], far_car.armor["left"]) == (2, 6, 10)
    assert thrower.wounds == 0


def test_a_car_is_not_caught_by_the_mines_that_it_drops():
    game = begin()
    car = park(game, "Bad Penny", speed=5)
    mines = next(each for each in car.batteries if each[0].type.play.drops == "mines")
    drop(game, car.crew[0], mines)
    game.play_turn()
    game.play_turn()
    assert [marker.y for marker in game.markers] == [0.75, 0.75]


def test_a_players_own_accessories_are_played():
    game = begin()
    plain = design("Hotshot")
    names = ("cyberlink", "Body armor", "spoiler", "airdam")
    gear = tuple(replace(plain.gear[0], name=name, dp=3) for name in names)
    car = game.add(vehicle_craft(replace(plain, gear=gear), (0, 0, 0), 70))
    assert (left_out(car.design), car.crew[0].armor) == ([], 3)
    assert front_guns(game, car, park(game, "Hotshot", (0, -3, 90), 20)).needed == 4
    control.strain_by_maneuver(game, car, 3)
    assert car.status == 1
    control.recover(game, car)
    assert car.status == 4


def test_parts_that_are_not_played_are_named():
    car = design("Hotshot")
    assert left_out(car) == []
    cage = replace(car.gear[0], name="roll cage")
    odd = replace(car, gear=(cage,), unchecked=("rocket booster",))
    assert left_out(odd) == [
        "rocket booster, on the Hotshot",
        "roll cage, on the Hotshot",
    ]


@pytest.mark.parametrize(
    ("weapon", "roll", "burns"),
    [(GUN, 2, True), (GUN, 3, False), (LASER, 4, True), (LASER, 5, False)],
)
def test_a_hit_on_the_plant_may_start_a_fire(weapon, roll, burns):
    game = begin(roll, 6, 6)
    car = park(game, "Hotshot")
    car.take_hit(game, Hit(20 + 3 + 1, "front", weapon=weapon))
    check_fire(game, car)
    assert car.burning == burns


def test_an_extinguisher_works_on_1_to_3():
    game = begin(4, 6, 3)
    car = park(game, "Hotshot")
    car.burning = True
    check_fire(game, car)
    assert car.burning
    check_fire(game, car)
    assert (car.burning, car.armor["front"]) == (False, 19)


def test_metal_armor_stops_its_value_and_wears_on_a_6():
    game = begin()
    car = park(game, "Hotshot")
    car.metal["back"] = 5
    car.take_hit(game, Hit(11, "back", weapon=GUN, faces=(5, 6)))
    assert (car.metal["back"], car.armor["back"]) == (4, 14)


def test_a_burst_hurts_whoever_stands_near_in_the_open():
    game = begin(6, 6, 1, 1, 1, 2, 1, 1)
    car = park(game, "Sledge")
    target = park(game, "Hotshot", (0, -3, 90))
    people = [stand(game, (x, -3, 0)) for x in (1, -1, 3)]
    people[1].doorway = 5
    fire(game, front_guns(game, car, target))
    land_hits(game)
    assert [person.wounds for person in people] == [2, 0, 0]


def test_a_flame_leaves_smoke_along_its_line_of_fire():
    game = begin(1, 1, 1, 1)
    car = park(game, "Hotshot")
    fire(
        game, aim(game, car.crew[0], car.batteries[1], park(game, "Hotshot", (0, 4, 0)))
    )
    land_hits(game)
    assert {cloud.pose for cloud in game.clouds} == {(0, 1, 180)}


def test_a_pedestrian_goes_a_square_a_phase_until_he_fires():
    class Skirmisher(Player):
        def walk(self, game, person):
            return (9, 9)

        def fire(self, game, shooter):
            if game.phase == 3:
                game.take_action(shooter)

    game = open_ground()
    person = stand(game, (0, 0, 0))
    person.player = Skirmisher()
    game.play_turn()
    assert (person.x, person.y) == (0.75, 0.75)


def test_a_boat_sinks_with_its_hull():
    game = begin()
    boat = boats_on_offer(None)[0].boat
    craft = game.add(boat_craft(boat, (0, 0, 0), [Person("pilot", {})]))
    to_sink = boat.armor.left + craft.guns[0].dp + boat.hull.dp
    craft.take_hit(game, Hit(to_sink - 1, "left"))
    assert not craft.out
    craft.take_hit(game, Hit(1, "left"))
    assert craft.out == "sunk"


def test_what_is_left_of_a_hit_on_a_tire_has_no_effect():
    game = begin()
    car = park(game, "Hotshot")
    car.take_hit(game, Hit(25, "left", spot="front left tire"))
    assert car.battered == 9
