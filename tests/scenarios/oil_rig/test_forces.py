"""An inspector sees only kit.json, and has his own copy of the rulebook's figures."""

from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import mean

import msgspec
import pytest

import kitgen

# Loaded price and load.
GEAR = {
    "Heavy pistol": (108, 1),
    "Machine pistol": (322, 1),
    "Rifle": (140, 2),
    "SMG": (370, 2),
    "Assault rifle": (550, 3),
    "Anti-vehicular rifle": (650, 3),
    "Heavy AV rifle": (900, 4),
    "VLAW": (200, 1),
    "LAW": (500, 2),
    "Bazooka": (1550, 4),
    "Bazooka shell": (50, 1),
    "Bowie knife": (50, 1),
    "Explosive grenade": (25, 1),
    "Concussion grenade": (40, 1),
    "Body armor": (250, 0),
    "Improved body armor": (1500, 0),
    "Impact armor": (2000, 0),
    "Portable medikit": (750, 3),
    "Backpack": (40, 0),
    "Heavy limpet mine": (250, 2),
    "Plastique brick": (3000, 1),
    "Remote detonator": (100, 0),
    "Radio control": (500, 1),
    "Decoy duck": (500, 0),
    "Scuba gear": (500, 1),
    "Speargun": (200, 2),
    "Spear": (20, 0.25),
    "Explosive spear": (120, 0.25),
    "Spear pistol": (100, 1),
    "Explosive bolt": (55, 0.125),
    "Blastick": (75, 1),
    "Articulated armor": (2000, 0),
    "Heavy articulated armor": (5000, 0),
    "Heavy pistol spare clip": (58, 0.5),
    "Machine pistol spare clip": (122, 0.5),
    "Rifle spare clip": (70, 0.5),
    "SMG spare clip": (170, 1),
    "Assault rifle spare clip": (200, 0.5),
    "Anti-vehicular rifle spare clip": (100, 0.5),
    "Heavy AV rifle spare clip": (150, 0.5),
    "Smoke grenade": (20, 1),
    "Grenade launcher": (300 + 5 * 75, 2),
    "Grenade launcher spare clip": (50 + 5 * 75, 1),
    "Tripod MG": (1100 + 500, 5),
    "Tripod Vulcan": (2200 + 700, 5),
    "Tripod recoilless": (1650 + 350, 5),
    "Tripod MG magazine": (550, 0),
    "Tripod recoilless magazine": (400, 0),
    "Racked LAW": (500, 0),
    "Racked shell": (50, 0),
}
HEAVY_RIFLE = "Heavy AV rifle"
ROLE_GEAR = {
    "Ladder guard": HEAVY_RIFLE,
    "Brawler": "Blastick",
    "Grenadier": "Grenade launcher",
    "Marksman": "Assault rifle",
    "Hull sniper": HEAVY_RIFLE,
    "Anti-boat": "Bazooka",
    "Heavy gunner": "Tripod recoilless",
    "Machine gunner": "Tripod Vulcan",
    "Chummer": "Blastick",
    "Medic": "Portable medikit",
    "Bodyguard": "Assault rifle",
    "Runner": HEAVY_RIFLE,
    "Boat pilot": f"{HEAVY_RIFLE}|Assault rifle",
    "Boat gunner": "Heavy pistol",
    "Saboteur": "Heavy limpet mine",
    "Spearfisher": "Speargun",
    "Decoy handler": "Plastique brick",
    "Boarder": "Assault rifle",
    "Raider": HEAVY_RIFLE,
    "Rocketeer": "Bazooka",
    "Sharpshooter": HEAVY_RIFLE,
}
BOAT_WEAPONS = {
    "machine gun": 1500,
    "Vulcan": 2700,
    "recoilless rifle": 1850,
    "autocannon": 7250,
    "anti-tank gun": 2500,
    "rocket launcher": 1350,
    "heavy rocket": 200,
    "laser": 8000,
    "flamethrower": 750,
    "smokescreen": 350,
    "minedropper": 1000,
}


@cache
def kits(edition):
    seeds = range(1000 if edition == 3 else 100)
    return [
        msgspec.json.decode(kitgen.roll("oil-rig", seed, edition=edition).to_json())
        for seed in seeds
    ]


def hired(kit):
    return [*kit["crew"], kit["stand_in"], *kit["divers"], *kit["attackers"]]


def names(person):
    return [item["name"] for item in person["gear"]]


def spent(person):
    return sum(GEAR[name][0] for name in names(person))


def points(person):
    return sum(
        10 * level + (0 if skill == "Running" else 10)
        for skill, level in person["skills"].items()
    )


def inspect_person(person):
    carried = names(person)
    assert [item["cost"] for item in person["gear"]] == [
        GEAR[name][0] for name in carried
    ]
    heavy = "Improved body armor" in carried or "Impact armor" in carried
    assert sum(GEAR[name][1] for name in carried) <= 6 - heavy + 5 * (
        "Backpack" in carried
    )
    assert carried.count("Backpack") <= 1
    assert sum(name.endswith("armor") for name in carried) == 1
    attacks = [item["attack"] for item in person["gear"] if "attack" in item]
    assert attacks and all(
        each.get("skill", "Handgunner") in ("", *person["skills"]) for each in attacks
    )
    assert all(item["feeds"] in carried for item in person["gear"] if "feeds" in item)


def inspect_boat(boat, people):
    aboard = [person for person in people if person["inside"] == boat["number"]]
    pilots = [person for person in aboard if "Boat Pilot" in person["skills"]]
    assert len(pilots) == 1
    assert any(
        "Gunner" in person["skills"] for person in aboard if person is not pilots[0]
    )
    assert len(aboard) <= boat["hull"]["seats"]
    weapons = sum(
        mount["count"] * BOAT_WEAPONS[mount["weapon"]["name"]]
        for mount in boat["mounts"]
    )
    links = 50 * sum(mount["linked"] for mount in boat["mounts"])
    turret = sum(
        mount["weapon"]["spaces"]
        for mount in boat["mounts"]
        if mount["facing"] == "turret"
    )
    hull = (
        boat["hull"]["cost"] + sum(boat["armor"].values()) * boat["hull"]["armor_cost"]
    )
    assert boat["cost"] == hull + weapons + links + (0, 1000, 1500, 2500)[turret]


def inspect_defense(kit):
    crew, boats = kit["crew"], kit["defense_boats"]
    assert [person["number"] for person in crew] == [
        str(number) for number in range(1, 26)
    ]
    assert [person["skills"] for person in crew if person["rovelli"]] == [
        {"Pilot": 1, "Boat Pilot": 0, "Gunner": 1, "Handgunner": 0, "Martial Arts": 1}
    ]
    assert all(points(person) == 30 for person in crew if not person["rovelli"])
    assert max(map(spent, crew)) <= 5000
    assert 1 <= len(kit["divers"]) <= 6
    assert all(
        points(diver) == 40 and spent(diver) <= 10_000 for diver in kit["divers"]
    )
    assert all(
        any("rticulated" in name or "Scuba" in name for name in names(diver))
        for diver in kit["divers"]
    )
    assert sorted(boat["start"] for boat in boats) == ["A", "B", "C", "D"]
    assert min(boat["cost"] for boat in boats) >= 7000
    assert 34_000 <= sum(boat["cost"] for boat in boats) <= 40_000
    assert len({person["role"] for person in crew}) >= 6
    assert len(loadouts(crew)) >= 12


def inspect_attack(kit):
    people, boats = kit["attackers"], kit["attack_boats"]
    assert len(boats) >= 6
    assert min(boat["cost"] for boat in boats) >= 10_000
    assert all(points(person) == 30 for person in people)
    assert {person["inside"] for person in people} == {boat["number"] for boat in boats}
    assert len(people) >= 2 * len(boats) + 4
    bill = sum(boat["cost"] for boat in boats) + sum(
        2000 + spent(person) for person in people
    )
    assert 127_500 <= bill == kit["attack_total"] <= 150_000
    assert len(kit["dolphins"]) == 4


def loadouts(people):
    return Counter(tuple(sorted(names(person))) for person in people)


@pytest.mark.parametrize("edition", [1, 2, 3])
def test_every_force_keeps_to_its_budgets_skill_points_and_loads(edition):
    for kit in kits(edition):
        inspect_defense(kit)
        inspect_attack(kit)
        for person in hired(kit):
            inspect_person(person)
        for boats, people in (("defense_boats", "crew"), ("attack_boats", "attackers")):
            for boat in kit[boats]:
                inspect_boat(boat, kit[people])
        everyone = (
            kit["crew"]
            + kit["divers"]
            + kit["attackers"]
            + kit["bunker_men"]
            + kit["cupola_gunners"]
        )
        assert len({person["name"] for person in everyone}) == len(everyone)
        assert len({person["number"] for person in everyone}) == len(everyone)


def test_the_garrison_is_as_the_scenario_says():
    kit = kits(3)[0]
    assert Counter(man["inside"] for man in kit["bunker_men"]) == dict.fromkeys(
        ("B1", "B2", "B3", "B4"), 3
    )
    for man in kit["bunker_men"]:
        assert names(man) == ["Assault rifle", "Improved body armor"]
        assert man["skills"] == {"Handgunner": 3, "Martial Arts": 1}
    assert [gunner["skills"] for gunner in kit["cupola_gunners"]] == [
        {"Gunner": 3, "Handgunner": 1}
    ] * 4


def test_no_armor_and_no_rocket_is_in_more_than_three_hands_of_five():
    for kit in kits(3):
        for people in (kit["crew"], kit["attackers"]):
            worn = Counter(
                name
                for person in people
                for name in names(person)
                if name.endswith("armor")
            )
            assert max(worn.values()) <= 0.6 * len(people)
            assert sum(
                any("LAW" in name for name in names(person)) for person in people
            ) <= 0.6 * len(people)


def test_every_role_has_its_weapon_and_only_a_post_in_sight_of_boats_has_a_rack():
    for person in (person for kit in kits(3) for person in hired(kit)):
        carried = names(person)
        assert set(ROLE_GEAR[person["role"]].split("|")) & set(carried), person
        assert ("Paramedic" in person["skills"]) == ("Portable medikit" in carried)
        assert "Backpack" not in carried
        if any(name.startswith(("Racked", "Tripod")) for name in carried):
            assert person["post"]["kind"] in ("ladder", "rail", "high")


def test_no_disposition_contradicts_its_post():
    steering, leaves_post, shirks = (
        {"Careful", "Dogged", "Daredevil"},
        {"Diehard"},
        {"Green", "Hired hand"},
    )
    for kit in kits(3):
        for man in kit["bunker_men"] + kit["cupola_gunners"]:
            assert man["disposition"] not in steering | leaves_post | shirks
        for person in hired(kit):
            assert (person["disposition"] in steering) == (
                person["role"] == "Boat pilot"
            )
            if (
                person["role"] == "Boat gunner"
                or (person["post"] or {}).get("kind") == "ladder"
            ):
                assert person["disposition"] not in leaves_post | shirks


def test_every_limpet_can_pierce_every_boat_that_it_may_meet():
    for kit in kits(3):
        limpets = [dolphin["limpet"] for dolphin in kit["dolphins"]]
        limpets += [
            item
            for person in hired(kit)
            for item in person["gear"]
            if "mine" in item["name"]
        ]
        assert {limpet["damage"] for limpet in limpets} == {"3d"}
        assert (
            max(
                boat["armor"]["under"]
                for boat in kit["defense_boats"] + kit["attack_boats"]
            )
            < 18
        )


def test_rovelli_is_one_of_several_under_cover_and_every_ladder_is_guarded():
    for kit in kits(3):
        posts = [person["post"] for person in kit["crew"] if person["post"]]
        assert {post["place"] for post in posts} >= {
            f"ladder L{number}" for number in range(1, 7)
        }
        assert kit["stand_in"]["post"]["kind"] == "cover"
        assert sum(post["kind"] == "cover" for post in posts) >= 3


DOCTRINES = {
    "Hold the ladders": ("Ladder guard", 6),
    "Sink them at range": ("Heavy gunner", 2),
    "Feed the sharks": ("Chummer", 3),
    "The high ground": ("Marksman", 3),
    "The counterpunch": ("Runner", 3),
    "Iron rain": ("Grenadier", 4),
}
# The number of boats, and weapons that the plan's advice counts on.
PLANS = {
    "Hammer": (6, {"anti-tank gun", "autocannon"}),
    "Many hands": (6, set()),
    "Gunboats": (6, {"laser", "autocannon"}),
    "End run": (6, set()),
    "Gatecrash": (7, {"anti-tank gun", "recoilless rifle"}),
}


def test_each_doctrine_has_its_people_and_each_plan_its_boats():
    assert {kit["doctrine"] for kit in kits(3)} == DOCTRINES.keys()
    assert {kit["plan"]["name"] for kit in kits(3)} == PLANS.keys()
    for kit in kits(3):
        roles = Counter(person["role"] for person in kit["crew"])
        role, least = DOCTRINES[kit["doctrine"]]
        assert roles[role] >= least and roles["Chummer"] >= 1
        plan, boats = kit["plan"]["name"], kit["attack_boats"]
        count, weapons = PLANS[plan]
        mounts = [mount for boat in boats for mount in boat["mounts"]]
        assert len(boats) == count
        assert weapons <= {mount["weapon"]["name"] for mount in mounts}
        assert all((boat["goal"] in "ABCD") == (plan == "Gatecrash") for boat in boats)


def test_the_passengers_of_each_boat_can_fire_as_one_volley():
    for kit in kits(3):
        squads = {}
        for person in kit["attackers"]:
            if not person["role"].startswith("Boat"):
                firearm = (names(person)[0], person["skills"]["Handgunner"])
                squads.setdefault(person["inside"], set()).add(firearm)
        assert all(len(firearms) == 1 for firearms in squads.values())


def test_two_seeds_are_of_about_equal_worth_and_share_under_half_their_loadouts():
    worths = [
        sum(map(spent, kit["crew"])) + sum(b["cost"] for b in kit["defense_boats"])
        for kit in kits(3)
    ]
    assert 0.85 * mean(worths) < min(worths) < max(worths) < 1.15 * mean(worths)
    for side in ("crew", "attackers"):
        forces = [loadouts(kit[side]) for kit in kits(3)]
        shared = [
            (one & other).total() / one.total() for one, other in pairwise(forces)
        ]
        assert mean(shared) < 0.2 and sum(
            share >= 0.5 for share in shared
        ) < 0.003 * len(shared)


def test_the_editions_roll_side_by_side_and_a_seed_takes_the_newest():
    twins = [kitgen.roll("oil-rig", "twins", edition=number) for number in (1, 2, 3)]
    assert [kit.code[:3] for kit in twins] == ["OR1", "OR2", "OR3"]
    assert twins == [kitgen.load(kit.code) for kit in twins]
    assert len({kit.check for kit in twins}) == 3
    assert kitgen.roll("oil-rig", "twins") == twins[-1]
