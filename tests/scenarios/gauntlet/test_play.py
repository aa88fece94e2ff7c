"""Plays whole games, and checks them against the scenario's rules and our pages."""

import re
from functools import cache
from statistics import fmean

import pytest
from believable import assert_rules_hold, assert_secret_is_kept, journal_of, score
from gauntlet_pages import LONG_STREETS, kit, sheets, titled
from msgspec.structs import replace
from towns import DRY_GULCH, comb_town

import kitgen
from kitgen.dice import Dice
from kitgen.errors import OptionError
from kitgen.game.procedures import procedures
from kitgen.playtester.match import Match
from kitgen.playtester.people import Person
from kitgen.reading import UserFile
from kitgen.scenarios.gauntlet import SCENARIO
from kitgen.scenarios.gauntlet.play.game import GauntletGame
from kitgen.scenarios.gauntlet.play_rules import GAUNTLET
from kitgen.scenarios.gauntlet.reveals import gang_letters, town_findings
from kitgen.scenarios.gauntlet.roads import Road, roll_road


def kits(count):
    return [kit(f"play {number}", open_route=True) for number in range(count)]


@cache
def journals(level="standard"):
    """Play a few towns, and pair each kit with its game's journal."""
    return [(each, journal_of(each, options={"bikers": level})) for each in kits(8)]


def new_game(rolled, number=0):
    cars = rolled.motorist.cars[0], None
    match = Match(Dice(b"test") / number, cars, options={"bikers": "standard"})
    return GauntletGame(rolled, rolled.town, match)


def emptied(rolled, road=None):
    """Take the bikers out of a town, and make every road clear or like this one."""
    blocks = tuple(replace(block, checks=(6,) * 6) for block in rolled.blocks)
    roads = (road or Road("clear", ()),) * len(rolled.roads)
    return replace(rolled, blocks=blocks, roads=roads)


@pytest.mark.parametrize("level", GAUNTLET.levels)
def test_no_game_breaks_a_rule_of_movement_or_fire(level):
    assert_rules_hold(kits(5), 5, options={"bikers": level})


@pytest.mark.parametrize(
    "town", [DRY_GULCH, LONG_STREETS, UserFile("comb.toml", comb_town())]
)
def test_a_users_town_can_be_played_and_escaped_from(town):
    made = kit(town=town)
    assert_rules_hold([made], 2)
    assert score([replace(made, rolled=emptied(made.rolled))], 1) == 1


def test_a_kit_with_no_town_is_refused_with_a_remedy():
    with pytest.raises(OptionError, match="--town"):
        kitgen.playtest(kit(any_map=True), games=1)


def test_the_command_offers_each_printed_level():
    (option,) = SCENARIO.play_options
    assert option.choices == tuple(GAUNTLET.levels)


def test_in_an_empty_town_the_car_takes_the_way_with_one_corner_and_is_unhurt():
    game = new_game(emptied(kit().rolled))
    assert game.play().winner == 0
    names = [game.town.intersections[each.index].name for each in game.route]
    assert len(names) == 9
    assert all("Maple" in name or "Kazango" in name for name in names)
    assert {tire.dp for tire in game.car.tires} == {game.car.design.tire_dp}


def test_the_motorist_drives_the_same_until_he_sees_a_changed_road():
    compared = 0
    for made in kits(3):
        rolled = made.rolled
        index, section = next(
            (index, section)
            for index, section in enumerate(rolled.town.sections)
            if section.name == "Kazango, Depot to Chapel"
        )
        roads = list(rolled.roads)
        dice = (Dice(b"other") / number for number in range(99))
        others = (roll_road(each, section, rolled.tables) for each in dice)
        roads[index] = next(
            each for each in others if each.hazard != roads[index].hazard
        )
        compared += assert_secret_is_kept(
            made,
            replace(rolled, roads=tuple(roads)),
            lambda line: "The road Kazango, Depot to Chapel is" in line,
        )
    assert compared > 500


def test_the_motorist_drives_the_same_until_a_changed_gang_appears():
    for made in kits(3):
        blocks = list(made.rolled.blocks)
        blocks[0] = replace(blocks[0], checks=(1,) * 6, bikers=blocks[1].bikers)
        other = replace(made.rolled, blocks=tuple(blocks))
        assert (
            assert_secret_is_kept(made, other, lambda line: "of block 1:" in line) > 50
        )


def test_bikers_appear_where_the_entry_of_their_corner_says():
    for made, journal in journals():
        town = made.rolled.town
        names = [corner.name for corner in town.intersections]
        printed = dict(zip(names, town_findings(made.rolled, town), strict=True))
        visits = re.split(r" comes to (.*)\.", journal.log)
        seen = set()
        met = set()
        for name, text in zip(visits[1::2], visits[2::2], strict=True):
            placed = re.findall(r"appears at place (\d+) of block (\d+)", text)
            expected = [
                (str(start), str(finding.block))
                for finding in printed[name]
                for start in finding.starts
                if str(finding.block) not in met
            ]
            assert name in seen or placed == expected
            seen.add(name)
            met |= {block for _, block in placed}


def test_a_biker_on_foot_never_leaves_his_block():
    steps = 0
    for made, journal in journals():
        numbers = {letter: at for at, letter in gang_letters(made.rolled).items()}
        for move in journal.moves:
            if isinstance(move.thing, Person):
                block = made.rolled.town.blocks[numbers[move.thing.label[0]] - 1]
                ((_, end),) = move.path
                assert any(land.has(end[:2]) for land in block.land)
                steps += 1
    assert steps > 20


def test_a_cycle_neither_moves_nor_fires_in_the_turn_that_it_is_placed():
    cycles = 0
    for _, journal in journals():
        for turn in re.split(r"^End of turn \d+|^Turn \d+$", journal.log, flags=re.M):
            for label in re.findall(r"Biker (\w+) appears .*: shogun", turn):
                assert not re.search(rf"Cycle {label} moves|Biker {label} fires", turn)
                cycles += 1
    assert cycles > 5


def test_a_biker_fires_only_when_his_disposition_allows():
    shots = 0
    for _, journal in journals():
        habits = dict(re.findall(r"Biker (\w+) appears .*, (\w+)\.", journal.log))
        for label, needs in re.findall(
            r"Biker (\w+) fires .* needs (-?\d+)", journal.log
        ):
            most = GAUNTLET.solo.skittish_needs if habits[label] == "Skittish" else 12
            assert int(needs) <= most
            shots += 1
        for attack in journal.attacks:
            if habits.get(attack.firer.label) == "Fanatic" and attack.target:
                assert attack.phase == 5
    assert shots > 50


def test_forcing_rubble_costs_a_tire_what_the_scenario_says():
    """A tire takes 1d on 1-4, and above 10 mph a 6 costs a point of handling."""
    game = new_game(kit().rolled)
    tire_damage = []
    handling_lost = []
    for _ in range(1500):
        game.car.speed = 15
        game.car.handling = game.car.status = 5
        for tire in game.car.tires:
            tire.dp = 20
        game.force_rubble(game.car)
        assert game.car.status == 5 - 6
        tire_damage += [20 - tire.dp for tire in game.car.tires]
        handling_lost.append(5 - game.car.handling)
    assert fmean(tire_damage) == pytest.approx(4 / 6 * 3.5, abs=0.1)
    assert fmean(handling_lost) == pytest.approx(1 / 6, abs=0.03)


def test_the_box_prints_each_step_that_is_played_in_its_order():
    (page,) = titled(sheets(parts="table"), "the bikers")
    for steps in procedures("gauntlet").values():
        places = [page.text.index(step.text.split("{")[0].strip()) for step in steps]
        assert places == sorted(places)
    for name, level in GAUNTLET.levels.items():
        row = page.text.split(name.capitalize())[1]
        assert int(re.search(r"(\d+) mph", row)[1]) == level.cycle_mph


def test_steering_round_the_pieces_beats_driving_straight_through():
    terms = {"options": {"bikers": "easy"}}
    straight = score(kits(16), 16, tactics=("straight", ""), **terms)
    assert score(kits(16), 16, **terms) > straight + 0.2
