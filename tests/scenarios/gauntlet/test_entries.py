"""What the entries say, before it is printed."""

from collections import Counter
from functools import cache
from math import dist
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace
from towns import DRY_GULCH, comb_town, midville

import kitgen
from kitgen.reading import UserFile
from kitgen.scenarios.gauntlet.reveals import block_keys, entries, entry_labels, gangs
from kitgen.scenarios.gauntlet.town.geometry import STEPS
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


def expected_bikers(rolled, route):
    """Following the entries, with each live die of a second visit counted at its mean."""
    by_name, cards = (
        {entry.intersection.name: entry for entry in entries(rolled)},
        gangs(rolled),
    )
    unmet = {block.number: 1 for block in rolled.blocks}
    for step, name in enumerate(route):
        for finding in by_name[name].findings:
            if name in route[:step]:
                unmet[finding.block] /= 2
            elif finding.gang:
                assert cards[finding.gang].number == finding.block
                unmet[finding.block] = 0
    return sum((1 - unmet[block.number]) * len(block.bikers) for block in rolled.blocks)


@pytest.mark.parametrize("route", [STRAIGHT, LOOP], ids=["straight", "looping"])
def test_the_entries_meet_as_many_bikers_as_live_dice(route):
    """With live dice, a block checked n times holds bikers with chance 1 - 1/2^n, and two on average."""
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
        rigged = replace(
            rolled,
            blocks=tuple(replace(block, checks=checks) for block in rolled.blocks),
        )
        found = [
            (each.block, entry.label)
            for entry in entries(rigged)
            for each in entry.findings
            if each.gang
        ]
        assert len(found) == len(dict(found))
        corners += found
    labelled = dict(zip(entry_labels(rolled), rolled.town.intersections, strict=True))
    every = {
        (block, label) for label, corner in labelled.items() for block in corner.blocks
    }
    assert sorted(corners) == sorted(
        every - {(20, entry_labels(rolled)[rolled.town.entry.intersection])}
    )


def test_a_seventh_corner_rolls_a_live_die():
    results = [
        each.result
        for entry in entries(kits(1, town=COMB)[0])
        for each in entry.findings
        if each.block == 1
    ]
    assert len(results) == 7 and results.count("roll") == 1


@pytest.mark.parametrize(
    "rules", [{}, {"town": DRY_GULCH}, {"town": COMB}], ids=["ours", "small", "comb"]
)
def test_bikers_on_foot_start_apart_and_with_a_clear_shot_at_their_corners_roads(rules):
    town = kits(10, **rules)[0].town
    blocks, places = (
        {block.number: block for block in town.blocks},
        starting_places(town),
    )

    def has_shot(place, corner, block):
        roads = [corner.area, *(town.reach(corner, arm, 2) for arm in corner.arms)]
        roads += [town.sections[at].area for at in corner.sections]
        aims = [
            (x, y)
            for road in roads
            for x, y in (road.center, *road.grown(-0.5).corners)
        ]
        solid = [
            wall for building in block.buildings for wall in walls(building.outline)
        ]
        eye = tuple(
            at + step / 16
            for at, step in zip(place.at, STEPS[place.faces], strict=True)
        )
        return any(
            dist(eye, aim) <= 5 and not any(cross((eye, aim), wall) for wall in solid)
            for aim in aims
        )

    for rolled in kits(10, **rules):
        for entry in entries(rolled):
            for finding in (finding for finding in entry.findings if finding.gang):
                by_number = {
                    number: place
                    for place, number in places[finding.block].numbers.items()
                }
                starts = list(
                    zip(gangs(rolled)[finding.gang].bikers, finding.starts, strict=True)
                )
                on_foot = [
                    by_number[number] for biker, number in starts if not biker.rides
                ]
                assert all(
                    has_shot(place, entry.intersection, blocks[finding.block])
                    for place in on_foot
                )
                assert len(set(on_foot)) == len(on_foot)
                assert all(
                    by_number[number].kind != "sidewalk"
                    for biker, number in starts
                    if biker.rides
                )


def test_entries_keys_gangs_and_blocks_never_share_a_label():
    renumbered = UserFile(
        "town.toml",
        comb_town()
        .replace("number = 1\n", "number = 22\n")
        .replace("number = 2\n", "number = 101\n"),
    )
    for rules in ({}, {"town": COMB}, {"town": renumbered}, {"any_map": True}):
        (rolled,) = kits(1, **rules)
        labels = [
            *entry_labels(rolled),
            *block_keys(rolled),
            *gangs(rolled),
            *(each.number for each in rolled.blocks),
        ]
        assert len(set(labels)) == len(labels)
    assert max(len(own.numbers) for own in starting_places(midville()).values()) < min(
        entry_labels(kits()[0])
    )


def test_any_map_uses_each_road_once_and_finds_bikers_at_half_its_checks():
    found = []
    for rolled in kits(20, any_map=True):
        assert [at for entry in entries(rolled) for _, at in entry.roads] == list(
            range(60)
        )
        found += [
            bool(finding.gang)
            for entry in entries(rolled)
            for finding in entry.findings
        ]
    assert fmean(found) == pytest.approx(0.5, abs=0.04)
