"""Each modifier to hit changes a shot by what pages 27, 28 and 34 say."""

import pytest
from arena import open_ground, park, play_phases, stand

from kitgen.playtester.litter import lay
from kitgen.playtester.shooting import aim, fire


def scene(*faces):
    """Set a moving car 3" from the side of another, where a machine gun needs its 7."""
    game = open_ground(*faces)
    game.turn = 1
    car = park(game, "Hotshot", speed=10)
    return game, car, park(game, "Longbow", (0, -3.5, 90), 10)


def needed(game, car, target, spot=""):
    shot = aim(game, car.crew[0], car.batteries[0], target, spot)
    return shot and shot.needed


@pytest.mark.parametrize(
    ("state", "value", "result"),
    [
        ("strain", 0, 7),
        ("strain", 2, 9),
        ("shaken", -3, 10),
        ("shaken", None, None),
        ("painted_until", 1, 9),
        ("on_oil", True, 8),
        ("speed", 0, 6),
        ("story", 2, 7),
        ("story", -2, 9),
    ],
)
def test_the_state_of_the_firer(state, value, result):
    game, car, target = scene()
    setattr(car, state, value)
    assert needed(game, car, target) == result


@pytest.mark.parametrize(
    ("spot", "result"), [("tire", 10), ("turret", 9), ("rider", None), ("left", None)]
)
def test_a_part_of_a_car(spot, result):
    assert needed(*scene(), spot) == result


def test_a_side_whose_arc_the_firer_is_not_in():
    game, car, target = scene()
    target.place(0, -3.5, 110)
    assert needed(game, car, target) == 7
    assert needed(game, car, target, "front") == 7 + 2 + 1


def test_a_pedestrian_on_his_feet_and_prone():
    game, car, _ = scene()
    person = stand(game, (0, -2, 0))
    assert needed(game, car, person) == 7 + 3 - 1
    person.lie_down()
    assert needed(game, car, person) == 7 + 4 - 1


def test_a_computer_is_lost_with_the_plant_and_no_gunner_skill_costs_3():
    game, car, target = scene()
    car.crew[0].computer = 2
    assert needed(game, car, target) == 5
    car.plant.dp = 0
    assert needed(game, car, target) == 7
    car.crew[0].skills = {}
    assert needed(game, car, target) == 10


def test_sustained_fire_is_lost_with_another_target_or_a_turns_pause():
    game, car, target = scene(1, 1, 1, 1)
    other = park(game, "Longbow", (1.2, -3.5, 90), 10)
    fire(game, aim(game, car.crew[0], car.batteries[0], target))
    game.turn = 2
    assert (needed(game, car, target), needed(game, car, other)) == (6, 7)
    game.turn = 3
    assert needed(game, car, target) == 7


def test_a_hand_weapon_braced_on_foot_and_in_a_moving_car():
    game, car, target = scene()
    person = stand(game, (1, -1, 0), "Rifle", Handgunner=1)
    rifle = (person.guns[0],)
    person.braced = True
    assert aim(game, person, rifle, target).needed == 7 - 1 - 1 - 1
    person.aboard = car
    assert aim(game, person, rifle, target).needed == 7 - 1 + 1
    car.crew[0] = person
    assert aim(game, person, rifle, target).needed == 7 - 1 + 3


def test_paint_stays_on_the_windows_for_three_more_turns():
    game, car, _ = scene()
    game.turn = 0
    lay(game, "paint", (0, -1, 0))
    play_phases(game, 1)
    assert car.painted_until == 4


def test_a_flame_reaches_10_inches():
    game, car, target = scene()
    flames = car.batteries[1]
    target.place(0, 10.7, 90)
    assert aim(game, car.crew[0], flames, target)
    target.place(0, 10.8, 90)
    assert aim(game, car.crew[0], flames, target) is None
