from kitgen.game.gear import gear
from kitgen.game.people import carry_limit, running_speed, skill_labels, to_hit_bonus


def test_skills_are_listed_best_first_and_then_by_name():
    skills = {"Handgunner": 0, "Pilot": 1, "Boat Pilot": 0, "Running": 2}
    assert skill_labels(skills) == [
        "Running +2",
        "Pilot +1",
        "Boat Pilot",
        "Handgunner",
    ]


def test_the_unskilled_shoot_badly_but_anyone_can_throw():
    assert [to_hit_bonus({}, skill) for skill in ("Gunner", "Handgunner", "")] == [
        -3,
        -2,
        0,
    ]
    assert to_hit_bonus({"Gunner": 2}, "Gunner") == 2


def test_heavy_armor_slows_and_burdens_and_a_backpack_helps():
    armor, pack = gear("impact armor"), gear("BACKPACK")
    assert [carry_limit(kit) for kit in ((), (armor,), (pack,), (armor, pack))] == [
        6,
        5,
        11,
        10,
    ]
    assert running_speed({"Running": 1}, [armor]) == 10
    assert running_speed({"Running": 9}, []) == 25


def test_a_spare_clip_costs_fifty_dollars_and_its_ammunition():
    clips = [gear(f"{weapon} spare clip") for weapon in ("SMG", "Rifle")]
    assert [(clip.cost, clip.load, clip.shots) for clip in clips] == [
        (170, 1, 10),
        (70, 0.5, 20),
    ]
