import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from statistics import fmean

import pytest
from scripted import exact_odds, scripted
from towns import DRY_GULCH, EDITION, midville

import kitgen
from kitgen.edition import Edition
from kitgen.errors import OptionError
from kitgen.scenarios.gauntlet.gangs import _roll_checks, roll_block
from kitgen.scenarios.gauntlet.roads import roll_road
from kitgen.scenarios.gauntlet.tables import driver_builds, load_tables
from kitgen.scenarios.gauntlet.town.geometry import Area
from kitgen.scenarios.gauntlet.town.model import TownSection
from kitgen.scenarios.gauntlet.town.outlines import reaches_into
from kitgen.scenarios.gauntlet.town.posts import town_posts

TABLES = load_tables(EDITION)
PIECES = {
    "clear": {},
    "light": {"debris": 3},
    "moderate": {"debris": 3, "obstacle": 1},
    "heavy": {"debris": 5, "obstacle": 2},
    "wreck": {"debris": 5, "obstacle": 2, "wreck": 1},
    "blocked": {"rubble": 1},
}
WEAPONS = ["shotgun", "grenades", "smg", "vlaws", "law", "shogun"]
SIZES = {"debris": [0.25, 0.5], "obstacle": [0.25, 0.5], "wreck": [0.5, 1]}


@cache
def kits(count=60, **rules):
    return [kitgen.roll("gauntlet", seed, **rules).rolled for seed in range(count)]


def both_towns():
    return kits() + kits(town=DRY_GULCH)


def test_each_hazard_has_one_chance_in_six():
    assert exact_odds(
        lambda dice: roll_road(dice, None, TABLES).hazard
    ) == dict.fromkeys(PIECES, Fraction(1, 6))


@pytest.mark.parametrize(("face", "hazard"), list(enumerate(PIECES, 1)))
def test_each_face_gives_its_row_of_the_road_table(face, hazard):
    road = roll_road(scripted({"hazard": [face]}), midville().sections[0], TABLES)
    assert (road.hazard, Counter(piece.kind for piece in road.pieces)) == (
        hazard,
        PIECES[hazard],
    )


def test_bikers_appear_at_check_n_with_chance_one_in_two_to_the_n_in_any_number_alike():
    def first_find(dice):
        return next(
            (at, face)
            for at, face in enumerate(_roll_checks(dice, TABLES), 1)
            if face <= 3
        )

    odds = exact_odds(first_find, most_draws=7)
    assert odds == {
        (check, size): Fraction(1, 3 * 2**check)
        for check in range(1, 8)
        for size in (1, 2, 3)
    }


@pytest.mark.parametrize("check", range(1, 9))
@pytest.mark.parametrize("size", [1, 2, 3])
def test_the_die_that_finds_bikers_counts_them(check, size):
    faces = {f"check/{miss}": [4 + miss % 3] for miss in range(1, check)} | {
        f"check/{check}": [size]
    }
    block = roll_block(scripted(faces), 1, None, set(), EDITION)
    assert (block.appears_at, len(block.bikers)) == (
        check if check <= 6 else None,
        size,
    )


@pytest.mark.parametrize("face", range(1, 7))
def test_each_face_gives_its_weapon_armor_and_disposition(face):
    faces = {"check/1": [1]} | {
        f"biker/1/{name}": [face] for name in ("weapon", "armor", "disposition")
    }
    (biker,) = roll_block(scripted(faces), 1, None, set(), EDITION).bikers
    assert (biker.weapon, biker.body_armor) == (WEAPONS[face - 1], face >= 5)
    assert biker.disposition == TABLES.dispositions.rows[face - 1].result


def test_whole_kits_show_the_odds_of_the_tables():
    blocks = [block for rolled in kits() for block in rolled.blocks]
    bikers = [biker for block in blocks for biker in block.bikers]
    roads = [road for rolled in kits() for road in rolled.roads]
    shares = [
        *(([road.hazard == name for road in roads], 1 / 6) for name in PIECES),
        *(([biker.weapon == name for biker in bikers], 1 / 6) for name in WEAPONS),
        ([biker.body_armor for biker in bikers], 1 / 3),
        *(
            ([len(block.bikers) == size for block in blocks], 1 / 3)
            for size in (1, 2, 3)
        ),
        *(
            ([block.appears_at == check for block in blocks], 0.5**check)
            for check in range(1, 7)
        ),
    ]
    for hits, chance in shares:
        assert (
            abs(fmean(hits) - chance) < 4 * (chance * (1 - chance) / len(hits)) ** 0.5
        )


def test_each_road_has_its_pieces_on_the_grid_inside_its_section_and_apart():
    for rolled in both_towns():
        town = rolled.town
        outlines = [
            (b.area, b.outline) for block in town.blocks for b in block.buildings
        ]
        for section, road in zip(town.sections, rolled.roads, strict=True):
            areas = [piece.area for piece in road.pieces]
            assert Counter(piece.kind for piece in road.pieces) == PIECES[road.hazard]
            assert all(
                section.area.holds(area) and all(edge % 0.25 == 0 for edge in area)
                for area in areas
            )
            assert not any(one.overlaps(other) for one, other in combinations(areas, 2))
            assert not any(
                section.area.overlaps(corner.area) for corner in town.intersections
            )
            assert not any(
                box.overlaps(section.area) and reaches_into(line, section.area)
                for box, line in outlines
            )
            for piece in road.pieces:
                size = sorted((piece.area.width, piece.area.height))
                assert size == SIZES.get(piece.kind, sorted((2, section.breadth)))
                if piece.kind == "rubble":
                    assert piece.area.center == pytest.approx(
                        section.area.center, abs=0.125
                    )


def test_the_smallest_road_allowed_always_has_room_for_its_pieces():
    section = TownSection("Short", Area(0, 0, 2, 1.5), False, False, "Short")
    for key in range(200):
        assert (
            len(
                roll_road(
                    scripted({"hazard": [5]}, bytes([key])), section, TABLES
                ).pieces
            )
            == 8
        )


def test_bikers_stand_in_their_own_block_and_never_on_one_spot():
    for rolled in both_towns():
        for place, block in zip(rolled.town.blocks, rolled.blocks, strict=True):
            areas = [biker.post.area for biker in block.bikers]
            assert place.number == block.number
            assert all(
                any(part.has(corner) for part in place.land)
                for area in areas
                for corner in area.corners
            )
            assert not any(one.overlaps(other) for one, other in combinations(areas, 2))
            for biker in block.bikers:
                assert (biker.post.cover in ("door", "parking")) == (
                    biker.weapon == "shogun"
                )


@pytest.mark.parametrize(
    "weapons", [(6, 6, 6), (1, 1, 1), (1, 6, 6), (6, 1, 6), (1, 1, 6)]
)
def test_every_block_has_room_for_any_gang(weapons):
    faces = {"check/1": [3]} | {
        f"biker/{at}/weapon": [face] for at, face in enumerate(weapons, 1)
    }
    for town in (midville(), kits(town=DRY_GULCH)[0].town):
        for number, posts in town_posts(town).items():
            areas = [
                biker.post.area
                for biker in roll_block(
                    scripted(faces), number, posts, set(), EDITION
                ).bikers
            ]
            assert len(areas) == 3 and not any(
                one.overlaps(other) for one, other in combinations(areas, 2)
            )


def test_nobody_shares_a_name():
    for rolled in kits():
        names = [
            rolled.motorist.name,
            *(biker.name for block in rolled.blocks for biker in block.bikers),
        ]
        assert len(set(names)) == len(names)


def test_the_motorist_gets_three_legal_cars_and_a_legal_character():
    for build in TABLES.motorists:
        costs = [
            10 * (level + (name != "Running")) for name, level in build.skills.items()
        ]
        assert (
            sum(costs) == 50
            and max(costs) <= 30
            and {"Driver", "Gunner"} <= build.skills.keys()
        )
    for rolled in kits():
        assert len({car.name for car in rolled.motorist.cars}) == 3
        assert all(
            13_500 <= car.cost <= 15_000 and len(car.seats) == 1
            for car in rolled.motorist.cars
        )
    assert len({rolled.motorist.style for rolled in kits()}) == 2


def test_kit_json_has_the_promised_fields():
    kit = json.loads(kitgen.roll("gauntlet", "json").to_json())
    assert all(
        Counter(p["kind"] for p in road["pieces"]) == PIECES[road["hazard"]]
        for road in kit["roads"]
    )
    assert [block["number"] for block in kit["blocks"]] == list(range(1, 21))
    assert {block["appears_at"] for block in kit["blocks"]} <= {None, 1, 2, 3, 4, 5, 6}
    assert all(
        {"name", "weapon", "body_armor"} <= b.keys()
        for block in kit["blocks"]
        for b in block["bikers"]
    )


def test_any_map_has_no_town_and_no_places_but_the_same_dice():
    plain, listed = (
        kitgen.roll("gauntlet", "a").rolled,
        kitgen.roll("gauntlet", "a", any_map=True).rolled,
    )
    assert listed.town is None and len(listed.roads) == 60
    assert {piece.area for road in listed.roads for piece in road.pieces} == {None}
    assert [block.checks for block in listed.blocks] == [
        block.checks for block in plain.blocks
    ]


def test_any_map_with_a_town_is_refused():
    with pytest.raises(OptionError, match="--any-map prints no town"):
        kitgen.roll("gauntlet", "a", any_map=True, town=DRY_GULCH)


def has_open_route(rolled):
    town, reached = rolled.town, {rolled.town.entry.intersection}
    for _ in town.intersections:
        roads = {at for here in reached for at in town.intersections[here].sections}
        roads = {at for at in roads if rolled.roads[at].hazard != "blocked"}
        reached |= {
            at
            for at, corner in enumerate(town.intersections)
            if roads & set(corner.sections)
        }
    return town.exit.intersection in reached


def test_open_route_rolls_the_roads_again_only_for_a_town_with_no_way_through():
    assert 2 <= sum(not has_open_route(rolled) for rolled in kits()) <= 16
    for plain, opened in zip(kits(), kits(open_route=True), strict=True):
        assert has_open_route(opened)
        assert (opened == plain) == has_open_route(plain)
        assert (opened.blocks, opened.lookup, opened.motorist) == (
            plain.blocks,
            plain.lookup,
            plain.motorist,
        )


def test_open_route_changes_nothing_without_a_town():
    assert kits(1, any_map=True, open_route=True) == kits(1, any_map=True)


@pytest.mark.parametrize("rules", [{}, {"open_route": True}, {"any_map": True}])
def test_edition_2_keeps_a_seeds_town_and_gangs(rules):
    for seed in range(5):
        old, new = (
            kitgen.roll("gauntlet", seed, edition=number, **rules).rolled
            for number in (1, 2)
        )
        assert (new.roads, new.blocks, new.lookup) == (
            old.roads,
            old.blocks,
            old.lookup,
        )


def test_a_driver_of_edition_2_spends_his_points_on_driving_and_gunnery():
    edition = Edition("gauntlet", 2)
    tables = load_tables(edition)
    for build in driver_builds(edition):
        points = [10 * (level + 1) for level in build.skills.values()]
        assert set(build.skills) == {"Driver", "Gunner"}
        assert sum(points) == tables.points
        assert max(points) <= tables.most_in_one_skill
