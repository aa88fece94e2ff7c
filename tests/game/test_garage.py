from collections import Counter

import pytest
from designs import CAR, design, table, user_file, weapon
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import quick

from kitgen.designs.garage import deal, load_garage
from kitgen.designs.inspection import problems
from kitgen.designs.table_reader import MAX_TABLES
from kitgen.dice import Dice
from kitgen.errors import InputError
from kitgen.game.design import Design
from kitgen.reading import UserFile
from kitgen.scenarios.gauntlet import MOTORIST_CARS
from kitgen.scenarios.rush_hour import DUELLISTS

OURS = load_garage()
FUZZ = settings(quick, max_examples=150)


def test_all_of_our_designs_are_legal():
    assert [car.name for car in OURS.vehicles if problems(car, OURS.parts)] == []


def test_referees_choice_is_the_eleven_published_designs():
    assert len(OURS.stock) == 11
    assert not any(car.house for car in OURS.stock)


@pytest.mark.parametrize(
    ("cars", "least", "budget"),
    [(OURS.cars_in(DUELLISTS), 10, 25000), (OURS.cars_in(MOTORIST_CARS), 6, 15000)],
)
def test_ready_made_cars_spend_their_budget_and_differ(cars, least, budget):
    assert len(cars) >= least
    assert all(
        0.9 * budget <= car.cost <= budget and car.house and car.tactics for car in cars
    )
    assert (
        len({car.role for car in cars})
        == len({car.mounts for car in cars})
        == len(cars)
    )


def test_the_motorist_drives_alone():
    assert {car.seats for car in OURS.cars_in(MOTORIST_CARS)} == {("driver",)}


def test_a_deal_repeats_no_car_and_favors_none():
    seen = Counter()
    for number in range(2000):
        first, second = deal(Dice(b"test") / number, OURS.cars_in(DUELLISTS), 2)
        assert len({*first, *second}) == 6
        seen.update(car.name for car in second)
    expected = 2000 * 3 / len(OURS.cars_in(DUELLISTS))
    assert all(
        abs(seen[car.name] - expected) < 0.15 * expected
        for car in OURS.cars_in(DUELLISTS)
    )


def test_a_short_pool_still_gives_each_player_three_different_cars():
    assert [
        len(set(hand)) for hand in deal(Dice(b"test"), OURS.cars_in(DUELLISTS)[:4], 2)
    ] == [
        3,
        3,
    ]


def test_a_garage_adds_and_replaces_vehicles():
    garage = load_garage(
        user_file(design(), design(name="VIGILANTE"), design(name="stinger"))
    )
    assert [car.name for car in garage.stock] == [
        "stinger",
        *(car.name for car in OURS.stock[1:]),
        "VIGILANTE",
        "Test Car",
    ]
    assert (garage.vehicle("Vigilante").body, garage.vehicle("Vigilante").house) == (
        "sedan",
        False,
    )
    assert garage.cars_in(DUELLISTS) == OURS.cars_in(DUELLISTS)


def test_a_garage_can_offer_a_ready_made_car():
    garage = load_garage(user_file(design(pool="Gauntlet"), design(name="Longbow")))
    assert garage.cars_in(MOTORIST_CARS)[-1].name == "Test Car"
    assert garage.cars_in(DUELLISTS)[0].cost < 10000
    assert garage.stock == OURS.stock


def test_a_replaced_part_changes_our_designs_and_withdraws_those_over_budget():
    dearer = table("weapon", name="Machine Gun", cost=2500, weight=200, spaces=1, dp=3)
    garage = load_garage(user_file(dearer))
    assert garage.vehicle("Killer Kart").cost == OURS.vehicle("Killer Kart").cost + 1000
    assert "Hedgehog" not in [car.name for car in garage.cars_in(MOTORIST_CARS)]


def test_a_published_design_may_break_a_rule():
    assert (
        load_garage(user_file(design(turret=3, as_printed=True)))
        .vehicle("test car")
        .turret
        == 3
    )


def test_letter_case_and_abbreviations_do_not_matter():
    typed = design(
        body="SEDAN", tires="hd", weapons=[{"Type": "Machine-Gun", "FACING": "Front"}]
    )
    garage = load_garage(user_file(typed.replace("vehicle", "Vehicle")))
    assert garage.parked == load_garage(user_file(design())).parked


def test_a_design_in_a_players_own_words_is_the_same_design():
    typed = table(
        "vehicle",
        name="Test Car",
        body="Sedan",
        chassis="std. chassis",
        suspension="heavy suspension",
        power_plant="large power plant",
        tyres="HD tires",
        crew="driver",
        weapons={"type": "machine guns", "facing": "F", "linked": "no"},
        armour={"F": 10, "rear": 10, "underbody": 0},
    )
    assert (
        load_garage(user_file(typed)).parked == load_garage(user_file(design())).parked
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            design(weapons=[weapon("machin gun", "front")]),
            "'Test Car', weapons: there is no weapon .* 'machine gun'",
        ),
        (
            design(sidecar={"body": "hevy sidecar"}),
            "'Test Car', sidecar: .* 'heavy sidecar'",
        ),
        (design(weapons=[weapon("MG", "frnt")]), "Did you mean 'front'"),
        (design(armr={}), "Did you mean 'armor'"),
        (design(armor={"undr": 1}), "Did you mean 'under'"),
        (design(armor={"back": 1, "rear": 2}), "'back' twice"),
        (design(weapons=["MG front"]), "Write it as { type = ..., facing = ... }"),
        (design().replace("[[vehicle]]", ""), r"Put a \[\[vehicle\]\] line above"),
        (design(armor={"front": -1}), "armor, front"),
        (design(armor={"front": float("nan")}), "armor, front"),
        (design(weapons=[weapon("MG", "front", 10**9)]), "at most 12"),
        (design(name=" "), "vehicle number 1 has no name"),
        (design(turret=7), "no turret that holds 7"),
        (design(turret=3), "as_printed"),
        (design(pool="gauntlet", crew=["driver", "gunner"]), "drives alone"),
        (
            design(pool="gauntlet", plant="thundercat", as_printed=True),
            r"over the budget of \$15,000",
        ),
        (design() + design(name="test-car"), "same name"),
        (design() * (MAX_TABLES + 1), f"limit is {MAX_TABLES}"),
        (
            design().replace("[[vehicle]]", "[[vehicles]]"),
            r"Did you mean \[\[vehicle\]\]",
        ),
        (design().replace('plant = "large"', ""), "plant"),
        (
            table("tire", name="solid", cost=9999, weight=75, dp=12),
            "legal vehicles in the",
        ),
        (
            table(
                "weapon",
                name="x",
                cost=1,
                weight=1,
                spaces=1,
                dp=1,
                shot_cost=float("inf"),
            ),
            "shot_cost",
        ),
        ("vehicle = 3", "must be tables"),
        ("# nothing", "empty"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_names_the_file_and_the_cause(text, message):
    with pytest.raises(InputError, match=f"mine.toml.*{message}"):
        garage = load_garage(user_file(text))
        garage.cars_in(DUELLISTS)
        garage.cars_in(MOTORIST_CARS)


WORDS = st.sampled_from(
    [
        *Design.__struct_fields__,
        "type",
        "facing",
        "front",
        "van",
        "heavy sidecar",
        "MG",
        "",
    ]
)
VALUES = st.recursive(
    WORDS | st.integers(-2, 10**20) | st.floats() | st.booleans(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3)
    ),
    max_leaves=6,
)


def loads_or_is_refused(file):
    try:
        assert len(load_garage(file).stock) >= 11
    except InputError as error:
        assert "mine.toml" in str(error)


@FUZZ
@given(st.sampled_from(Design.__struct_fields__), VALUES)
def test_any_value_gives_a_garage_or_a_message(key, value):
    loads_or_is_refused(user_file(table("vehicle", **(CAR | {key: value}))))


@FUZZ
@given(st.integers(0, 260), st.integers(0, 12), st.text('[]{}=,."\n\\a0-', max_size=4))
def test_any_damage_to_the_text_gives_a_garage_or_a_message(start, length, typed):
    text = design()
    loads_or_is_refused(
        UserFile("mine.toml", text[:start] + typed + text[start + length :])
    )
