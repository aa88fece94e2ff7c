"""An inspector who sees only kit.json, and has his own copy of the rulebook's figures."""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from statistics import mean

import msgspec

import kitgen

# Loaded price and load.
GEAR = {
    "Heavy pistol": (108, 1), "Machine pistol": (322, 1), "Rifle": (140, 2), "SMG": (370, 2),
    "Assault rifle": (550, 3), "Anti-vehicular rifle": (650, 3), "Heavy AV rifle": (900, 4),
    "VLAW": (200, 1), "LAW": (500, 2), "Bazooka": (1550, 4), "Bazooka shell": (50, 1), "Bowie knife": (50, 1),
    "Explosive grenade": (25, 1), "Concussion grenade": (40, 1), "Body armor": (250, 0),
    "Improved body armor": (1500, 0), "Impact armor": (2000, 0), "Portable medikit": (750, 3),
    "Backpack": (40, 0), "Heavy limpet mine": (250, 2), "Plastique brick": (3000, 1),
    "Remote detonator": (100, 0), "Radio control": (500, 1), "Decoy duck": (500, 0), "Scuba gear": (500, 1),
    "Speargun": (200, 2), "Spear": (20, 0.25), "Explosive spear": (120, 0.25), "Spear pistol": (100, 1),
    "Explosive bolt": (55, 0.125), "Blastick": (75, 1), "Articulated armor": (2000, 0),
    "Heavy articulated armor": (5000, 0), "Heavy pistol spare clip": (58, 0.5),
    "Machine pistol spare clip": (122, 0.5), "Rifle spare clip": (70, 0.5), "SMG spare clip": (170, 1),
    "Assault rifle spare clip": (200, 0.5), "Anti-vehicular rifle spare clip": (100, 0.5),
    "Heavy AV rifle spare clip": (150, 0.5),
}  # fmt: skip
GUNS = {name for name in GEAR if name.endswith(("pistol", "ifle", "SMG", "LAW", "Bazooka", "Speargun"))}
BOAT_WEAPONS = {
    "machine gun": 1500, "Vulcan": 2700, "recoilless rifle": 1850, "autocannon": 7250, "anti-tank gun": 2500,
    "rocket launcher": 1350, "heavy rocket": 200, "laser": 8000, "flamethrower": 750, "smokescreen": 350,
    "minedropper": 1000,
}  # fmt: skip
SEEDS = 2000


def kit_json(seed):
    return msgspec.json.decode(kitgen.roll("oil-rig", seed).to_json())


@cache
def some_kits():
    return [kit_json(seed) for seed in range(150)]


def names(person):
    return [item["name"] for item in person["gear"]]


def spent(person):
    return sum(GEAR[name][0] for name in names(person))


def points(person):
    return sum(10 * level + (0 if skill == "Running" else 10) for skill, level in person["skills"].items())


def inspect_person(person):
    carried = names(person)
    assert [item["cost"] for item in person["gear"]] == [GEAR[name][0] for name in carried]
    heavy = "Improved body armor" in carried or "Impact armor" in carried
    assert sum(GEAR[name][1] for name in carried) <= 6 - heavy + 5 * ("Backpack" in carried)
    assert carried.count("Backpack") <= 1
    assert sum(name.endswith("armor") for name in carried) == 1
    assert GUNS.intersection(carried)
    assert "Handgunner" in person["skills"]
    assert all(name.removesuffix(" spare clip") in carried for name in carried)


def inspect_boat(boat, people):
    aboard = [person for person in people if person["inside"] == boat["number"]]
    pilots = [person for person in aboard if "Boat Pilot" in person["skills"]]
    assert len(pilots) == 1
    assert any("Gunner" in person["skills"] for person in aboard if person is not pilots[0])
    assert len(aboard) <= boat["hull"]["seats"]
    weapons = sum(mount["count"] * BOAT_WEAPONS[mount["weapon"]["name"]] for mount in boat["mounts"])
    links = 50 * sum(mount["linked"] for mount in boat["mounts"])
    turret = sum(mount["weapon"]["spaces"] for mount in boat["mounts"] if mount["facing"] == "turret")
    hull = boat["hull"]["cost"] + sum(boat["armor"].values()) * boat["hull"]["armor_cost"]
    assert boat["cost"] == hull + weapons + links + (0, 1000, 1500, 2500)[turret]


def inspect_defense(kit):
    crew, boats = kit["crew"], kit["defense_boats"]
    assert [person["number"] for person in crew] == [str(number) for number in range(1, 26)]
    assert [person["skills"] for person in crew if person["rovelli"]] == [
        {"Pilot": 1, "Boat Pilot": 0, "Gunner": 1, "Handgunner": 0, "Martial Arts": 1}
    ]
    assert all(points(person) == 30 for person in crew if not person["rovelli"])
    assert all(2000 <= spent(person) <= 5000 or person["role"] == "Runner" for person in crew)
    assert max(map(spent, crew)) <= 5000
    assert 1 <= len(kit["divers"]) <= 6
    assert all(points(diver) == 40 and spent(diver) <= 10_000 for diver in kit["divers"])
    assert all(
        any("rticulated" in name or "Scuba" in name for name in names(diver)) for diver in kit["divers"]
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
    bill = sum(boat["cost"] for boat in boats) + sum(2000 + spent(person) for person in people)
    assert 127_500 <= bill == kit["attack_total"] <= 150_000
    assert [dolphin["limpet"]["name"] for dolphin in kit["dolphins"]] == ["Limpet mine"] * 4


def loadouts(people):
    return Counter(tuple(sorted(names(person))) for person in people)


def test_every_force_is_legal_and_sensible():
    for kit in map(kit_json, range(SEEDS)):
        inspect_defense(kit)
        inspect_attack(kit)
        for person in kit["crew"] + kit["divers"] + kit["attackers"]:
            inspect_person(person)
        for boats, people in (("defense_boats", "crew"), ("attack_boats", "attackers")):
            for boat in kit[boats]:
                inspect_boat(boat, kit[people])
        everyone = kit["crew"] + kit["divers"] + kit["attackers"] + kit["bunker_men"] + kit["cupola_gunners"]
        assert len({person["name"] for person in everyone}) == len(everyone)
        assert len({person["number"] for person in everyone}) == len(everyone)


def test_the_garrison_is_as_the_scenario_says():
    kit = some_kits()[0]
    assert Counter(man["inside"] for man in kit["bunker_men"]) == dict.fromkeys(("B1", "B2", "B3", "B4"), 3)
    for man in kit["bunker_men"]:
        assert names(man) == ["Assault rifle", "Improved body armor"]
        assert man["skills"] == {"Handgunner": 3, "Martial Arts": 1}
    assert [gunner["skills"] for gunner in kit["cupola_gunners"]] == [{"Gunner": 3, "Handgunner": 1}] * 4


def test_two_seeds_are_of_about_equal_worth_and_share_under_half_their_loadouts():
    worths = [sum(map(spent, kit["crew"])) for kit in some_kits()]
    assert 0.92 * mean(worths) < min(worths) < max(worths) < 1.08 * mean(worths)
    for one, other in combinations([loadouts(kit["crew"]) for kit in some_kits()], 2):
        assert (one & other).total() < 25 / 2
    for one, other in pairwise(some_kits()):
        both = [loadouts(kit["attackers"]) for kit in (one, other)]
        assert (both[0] & both[1]).total() < max(force.total() for force in both) / 2


def test_the_crew_spend_most_of_their_money_and_rovelli_is_kept_from_the_worst():
    assert mean(spent(person) for kit in some_kits() for person in kit["crew"]) > 3950
    for kit in some_kits():
        (rovelli,) = (person for person in kit["crew"] if person["rovelli"])
        assert rovelli["post"]["kind"] != "ladder" and "Impact armor" in names(rovelli)


def test_medics_have_the_skill_and_the_kit_and_every_ladder_is_guarded():
    for kit in some_kits():
        for person in kit["crew"] + kit["attackers"]:
            assert ("Paramedic" in person["skills"]) == ("Portable medikit" in names(person))
        posts = {person["post"]["place"] for person in kit["crew"] if person["post"]}
        assert posts >= {f"ladder L{number}" for number in range(1, 7)}
