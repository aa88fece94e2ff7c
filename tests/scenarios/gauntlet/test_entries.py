"""Tests what the motorist finds at each intersection, before it is printed."""

from collections import Counter
from functools import cache
from math import dist
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace
from towns import DRY_GULCH, comb_town, midville

import kitgen
from kitgen.reading import UserFile
from kitgen.scenarios.gauntlet.pages.any_map import stops
from kitgen.scenarios.gauntlet.reveals import nearest_starts, town_findings
from kitgen.scenarios.gauntlet.town.geometry import stepped
from kitgen.scenarios.gauntlet.town.outlines import cross, walls
from kitgen.scenarios.gauntlet.town.places import starting_places

COMB = UserFile("comb.toml", comb_town())
STRAIGHT = [
    f"Maple & {street}" for street in ("Foundry", "Tanner", "Ferry", "Kazango")
] + [f"{street} & Kazango" for street in ("Elm", "Main", "Orchard", "Chapel", "Depot")]
LOOP = [
    *("Maple & Foundry", "Elm & Foundry", "Elm & Tanner", "Maple & Tanner") * 2,
    *STRAIGHT[2:],
]


@cache
def kits(count=150, **rules):
    return [kitgen.roll("gauntlet", seed, **rules).rolled for seed in range(count)]


def findings(rolled):
    """Map each intersection to what a first visit finds there."""
    found = town_findings(rolled, rolled.town)
    return dict(zip(rolled.town.intersections, found, strict=True))


def expected_bikers(rolled, route):
    """Follow the entries, counting each live die of a second visit at its mean."""
    by_name = {corner.name: found for corner, found in findings(rolled).items()}
    unmet = {block.number: 1 for block in rolled.blocks}
    for step, name in enumerate(route):
        for finding in by_name[name]:
            if name in route[:step]:
                unmet[finding.block] /= 2
            elif finding.starts:
                unmet[finding.block] = 0
    return sum((1 - unmet[block.number]) * len(block.bikers) for block in rolled.blocks)


@pytest.mark.parametrize("route", [STRAIGHT, LOOP], ids=["straight", "looping"])
def test_the_entries_meet_as_many_bikers_as_live_dice(route):
    """A block checked n times holds bikers with chance 1 - 1/2^n, two on average."""
    beside = {corner.name: corner.blocks for corner in midville().intersections}
    checks = Counter(block for name in route for block in beside[name]) - Counter([20])
    live = sum(2 * (1 - 0.5**count) for count in checks.values())
    met = [expected_bikers(rolled, route) for rolled in kits()]
    assert abs(fmean(met) - live) < 3 * stdev(met) / len(met) ** 0.5


def test_each_corner_of_a_block_has_a_die_of_its_own():
    rolled = kits()[0]
    corners = []
    for die in range(6):
        checks = tuple(1 if at == die else 6 for at in range(6))
        blocks = tuple(replace(block, checks=checks) for block in rolled.blocks)
        found = [
            (finding.block, corner.name)
            for corner, own in findings(replace(rolled, blocks=blocks)).items()
            for finding in own
            if finding.starts
        ]
        assert len(found) == len(dict(found))
        corners += found
    every = {
        (block, corner.name)
        for corner in rolled.town.intersections
        for block in corner.blocks
    }
    assert sorted(corners) == sorted(every - {(20, "Maple & Foundry")})


def test_a_seventh_corner_rolls_a_live_die():
    results = [
        each.result
        for own in findings(kits(1, town=COMB)[0]).values()
        for each in own
        if each.block == 1
    ]
    assert len(results) == 7 and results.count("roll") == 1


def has_shot(place, corner, block, town):
    roads = [corner.area, *(town.reach(corner, arm, 2) for arm in corner.arms)]
    roads += [town.sections[at].area for at in corner.sections]
    aims = [aim for road in roads for aim in (road.center, *road.grown(-0.5).corners)]
    solid = [wall for building in block.buildings for wall in walls(building.outline)]
    eye = stepped(place.at, place.faces, 1 / 16)
    return any(
        dist(eye, aim) <= 5 and not any(cross((eye, aim), wall) for wall in solid)
        for aim in aims
    )


def placed(gang, starts, town):
    """Return the places of a gang's bikers on foot, and those of its cycles."""
    numbers = starting_places(town)[gang.number].numbers
    by_number = {number: place for place, number in numbers.items()}
    on_foot, mounted = [], []
    for biker, number in zip(gang.bikers, starts, strict=True):
        (mounted if biker.rides else on_foot).append(by_number[number])
    return on_foot, mounted


@pytest.mark.parametrize(
    "rules", [{}, {"town": DRY_GULCH}, {"town": COMB}], ids=["ours", "small", "comb"]
)
def test_bikers_on_foot_start_apart_and_with_a_clear_shot_at_their_corners_roads(rules):
    for rolled in kits(10, **rules):
        town = rolled.town
        blocks = {block.number: block for block in town.blocks}
        gangs = {gang.number: gang for gang in rolled.blocks}
        for corner, own in findings(rolled).items():
            for finding in filter(lambda each: each.starts, own):
                block = blocks[finding.block]
                on_foot, mounted = placed(gangs[finding.block], finding.starts, town)
                assert all(has_shot(place, corner, block, town) for place in on_foot)
                assert len(set(on_foot)) == len(on_foot)
                assert all(place.kind != "sidewalk" for place in mounted)


def test_a_gang_that_a_live_die_finds_takes_the_places_nearest_the_corner():
    town = midville()
    middle = town.intersections[9].area.center
    for rolled in kits(10):
        gang = rolled.blocks[town.intersections[9].blocks[0] - 1]
        on_foot, mounted = placed(gang, nearest_starts(gang, town, 9), town)
        free = set(starting_places(town)[gang.number].numbers) - {*on_foot, *mounted}
        nearest_free = min(dist(place.at, middle) for place in free)
        assert all(dist(place.at, middle) <= nearest_free for place in on_foot)
        assert all(place.kind != "sidewalk" for place in mounted)


def test_any_map_uses_each_road_once_and_finds_bikers_at_half_its_checks():
    found = []
    for rolled in kits(20, any_map=True):
        roads = [road for stop in stops(rolled) for road in stop.roads.values()]
        assert roads == list(rolled.roads)
        found += [len(stop.gangs) / 4 for stop in stops(rolled)]
    assert fmean(found) == pytest.approx(0.5, abs=0.04)
