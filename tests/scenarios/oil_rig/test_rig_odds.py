from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import asdict
from scripted import exact_odds, scripted

import kitgen
from kitgen.edition import Edition
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.oil_rig.roll import roll
from kitgen.scenarios.oil_rig.sea import Kill, roll_frenzy, roll_kill

RULES = Rules({"jaws": True, "flipper": True, "davy_jones": True}, {}, 1)
SHARKS = ["Bull shark", "Hammerhead", "Mako", "Thresher", "Whale shark", "Great white"]


def totals(dice):
    ways = Counter(map(sum, product(range(1, 7), repeat=dice)))
    return {total: Fraction(count, 6**dice) for total, count in ways.items()}


def test_a_kill_brings_a_shark_on_a_six_of_any_type_at_2d_inches_and_any_hour():
    sea = kitgen.roll("oil-rig", 1).rolled.setting.sea
    sharks = {
        Kill(shark, distance, hour): chance / 6 / 6 / 12
        for shark, (distance, chance), hour in product(
            SHARKS, totals(2).items(), range(1, 13)
        )
    }
    assert exact_odds(lambda dice: roll_kill(dice, sea)) == {
        Kill(): Fraction(5, 6),
        **sharks,
    }


def test_a_frenzy_rolls_2d_and_lasts_3d_minutes():
    odds = exact_odds(lambda dice: roll_frenzy(dice, 1))
    assert {
        (frenzy.roll, frenzy.minutes): chance for frenzy, chance in odds.items()
    } == {
        (total, minutes): one * other
        for (total, one), (minutes, other) in product(
            totals(2).items(), totals(3).items()
        )
    }


@pytest.mark.parametrize("face", range(1, 7))
def test_one_die_counts_the_divers_and_one_names_the_shark(face):
    rolled = roll(
        scripted({"divers/count": [face], "kill/120": [6, face, 2, 3, 12]}),
        RULES,
        Edition("oil-rig", 1),
    )
    assert len(rolled.divers) == face
    assert rolled.kills[119:] == (Kill(SHARKS[face - 1], 5, 12),)
    assert [frenzy.turn for frenzy in rolled.frenzies] == list(range(1, 31))


def test_no_counter_is_likelier_than_another_to_be_rovelli_or_a_real_diver():
    kits = [kitgen.roll("oil-rig", seed).rolled for seed in range(600)]
    rovelli = Counter(
        person.number for kit in kits for person in kit.crew if person.rovelli
    )
    # The 99.9th percentile of chi-squared with 24 degrees of freedom.
    assert (
        len(rovelli) == 25
        and sum((count - 24) ** 2 / 24 for count in rovelli.values()) < 51.2
    )
    divers = Counter(diver.number for kit in kits for diver in kit.divers)
    assert len(divers) == 6 and all(abs(count - 350) < 45 for count in divers.values())


@pytest.mark.parametrize(
    ("option", "dependent"),
    [
        ("jaws", {"kills", "frenzies"}),
        ("flipper", {"dolphins"}),
        ("davy_jones", {"divers", "diver_posts"}),
    ],
)
def test_an_option_switched_off_empties_its_own_rolls_and_moves_no_other(
    option, dependent
):
    for seed in range(30):
        on, off = (
            asdict(kitgen.roll("oil-rig", seed, **{option: value}).rolled)
            for value in (True, False)
        )
        assert {field for field in on if on[field] != off[field]} == dependent | {
            "setting"
        }
        assert not any(off[field] for field in dependent)
