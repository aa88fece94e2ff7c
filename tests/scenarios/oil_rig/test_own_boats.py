from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import pdf_of
from pagechecks import page_faults, page_texts

import kitgen
from kitgen.api import options_for
from kitgen.errors import InputError
from kitgen.layout.box import collecting_overflows
from kitgen.pack import lay_out, render
from kitgen.reading import UserFile

EXAMPLE = (Path(__file__).parents[3] / "docs/examples/boats.toml").read_text(
    encoding="utf-8"
)
HULL = EXAMPLE[EXAMPLE.index("[[hull]]") :]
DEFENDERS = (
    "Terrier",
    "Roughneck",
    "Mudlark",
    "Blowout",
    "Flare Stack",
    "Tollgate",
    "Wildcatter",
    "Company Man",
)


def roll(text, seed=1):
    return kitgen.roll("oil-rig", seed, garage=UserFile("mine.toml", text))


def boat(name="Mine", hull="speedboat", **keys):
    lines = "".join(f"{key} = {value}\n" for key, value in keys.items())
    return f'[[boat]]\nname = "{name}"\nhull = "{hull}"\n{lines}'


def assert_legal(rolled):
    defense, attack = (
        [one.cost for one in fleet]
        for fleet in (rolled.defense_boats, rolled.attack_boats)
    )
    assert len(defense) == 4 and min(defense) >= 7000 and sum(defense) <= 40_000
    assert len(attack) >= 6 and min(attack) >= 10_000 and rolled.attack_total <= 150_000
    assert len(rolled.crew) == 25 and len(rolled.attackers) <= 26
    for fleet, people in (
        (rolled.defense_boats, rolled.crew),
        (rolled.attack_boats, rolled.attackers),
    ):
        assert all(any(item.attack for item in person.gear) for person in people)
        for one in fleet:
            assert (
                one.hands
                <= sum(person.inside == one.number for person in people)
                <= one.hull.seats
            )


def test_own_boats_are_added_or_replace_ours_and_are_always_bought():
    for seed in range(30):
        rolled = roll(EXAMPLE, seed).rolled
        assert_legal(rolled)
        own = [
            (one.number, one.name, one.cost)
            for one in rolled.defense_boats + rolled.attack_boats
            if not one.house
        ]
        assert own == [
            ("R1", "Terrier", 8400),
            ("K13", "Loan Shark", 5000 + 130 * 14 + 1350 + 2700 + 1500),
        ]
        assert (
            len(rolled.setting.defense_counters),
            len(rolled.setting.attack_counters),
        ) == (8, 13)


def test_own_boats_get_their_counters_in_the_box_and_add_no_sheet():
    pages = lay_out(roll(EXAMPLE), options_for("oil-rig"))
    assert len(pages) == 24 and not any(
        page.sheet.cuts for page in pages if page.part != "table"
    )
    assert (
        sum("K13" in text for text in page_texts(pdf_of(roll(EXAMPLE), parts="table")))
        == 1
    )


@pytest.mark.parametrize("cost", range(30_000, 60_000, 2500))
def test_all_editions_offer_the_same_boats_so_that_one_box_serves_them(cost):
    def counters(edition):
        with suppress(InputError):
            garage = UserFile("mine.toml", boat(cost=cost))
            return kitgen.roll(
                "oil-rig", 1, garage=garage, edition=edition
            ).rolled.setting.boat_counters

    assert counters(1) == counters(2) == counters(3)


def test_a_garage_without_boats_changes_nothing():
    figures = "cost = 90000\nweight = 1\nspaces = 9\ndp = 1\n"
    garage = f'[[weapon]]\nname = "machine gun"\n{figures}'
    assert roll(garage).check == kitgen.roll("oil-rig", 1).check


def test_a_boat_may_carry_the_garages_own_weapon():
    weapon = (
        '[[weapon]]\nname = "torpedo"\ncost = 6000\nweight = 1\nspaces = 2\ndp = 1\n'
    )
    rolled = roll(
        weapon + boat(weapons='[{ type = "Torpedo", facing = "FRONT" }]')
    ).rolled
    assert [
        one.cost for one in rolled.defense_boats + rolled.attack_boats if not one.house
    ] == [11_000] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (boat(hull="sped boat"), "boat 'Mine'.*Did you mean 'speedboat'"),
        (
            boat(weapons='[{ type = "machin gun", facing = "front" }]'),
            "boat 'Mine'.*'machine gun'",
        ),
        (boat(tactic='"x"'), "Did you mean 'tactics'"),
        (
            boat(weapons='[{ type = "AC", facing = "front", count = 2 }]'),
            "6 spaces of weapons, but room for 5",
        ),
        (
            boat(weapons='[{ type = "RR", facing = "turret" }]'),
            "2 spaces of turret weapons",
        ),
        (boat(hull="dinghy", turret=1), "the hull takes none"),
        (boat(cost=6999), r"costs \$6,999, and the defender can use one of \$7,000 to"),
        (boat(cost=900_000), "the attacker can use"),
        (boat(cost=-1), "at least 0"),
        (
            boat(hull="skiff", cost=8000)
            + HULL.replace("draft = 0.25", "draft = 1.25"),
            'draws 1.25"',
        ),
        (
            boat(hull="skiff", gunners=2, weapons='[{ type = "MG", facing = "front" }]')
            + HULL,
            "need 3 seats",
        ),
        (HULL.replace("length = 1", "length = nan"), "length"),
        (boat(cost=8000) * 2, "same name"),
        ("".join(boat(f"B{n}", cost=8000) for n in range(25)), "limit is 24"),
        ("".join(boat(name, cost=10_500) for name in DEFENDERS), "the defender"),
        (
            "".join(
                boat(name, cost=12_000, side='"attacker"') for name in DEFENDERS[:5]
            ),
            "the defender",
        ),
        (boat().replace("[[boat]]", "[[boats]]"), r"\[\[boat\]\]"),
        ("boat = 3", "tables"),
    ],
)
def test_a_boat_that_cannot_be_used_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=f"mine.toml.*{message}"):
        roll(text)


def test_the_fullest_garage_prints_soundly_and_its_names_stay_text():
    kinds = zip(
        ("RL", "FT", "MD", "ATG", "laser"),
        ("front", "left", "back", "right", "turret"),
        strict=True,
    )
    weapons = ", ".join(
        f'{{ type = "{kind}", facing = "{side}", count = 12, linked = true }}'
        for kind, side in kinds
    )
    keys = {
        "weapons": f"[{weapons}]",
        "gunners": 2,
        "cost": 10_000,
        "armor": "{ front = 999, top = 61 }",
    }
    hull = (
        HULL.replace("seats = 2", "seats = 20")
        .replace("length = 1", "length = 4")
        .replace("width = 0.5", "width = 1")
    )
    name = "<b>AT&T Łukasz " + "W" * 40
    text = hull + "".join(
        boat(f"{name}{n}", "skiff", tactics=f'"{"wide " * 24}"', **keys)
        for n in range(24)
    )
    pdf = render(
        roll(text), options_for("oil-rig", parts=["players", "defender", "attacker"])
    ).files["pack.pdf"]
    assert page_faults(pdf) == []
    assert "<b>AT&T Łukasz" in "".join(page_texts(pdf))
    # With a seventh such boat, Kim's plan is shrunk a little and not run on.
    with collecting_overflows():
        packs = [lay_out(roll(text, seed), options_for("oil-rig")) for seed in range(6)]
    assert len({len(pages) for pages in packs}) == 1


ODD = st.sampled_from(
    [
        "0",
        "-1",
        "2.5",
        "nan",
        "inf",
        "1e99",
        "9" * 30,
        '""',
        '"x"',
        "[]",
        "{}",
        "true",
        "[1, 2]",
    ]
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    st.dictionaries(
        st.integers(0, EXAMPLE.count("\n")),
        ODD | st.integers(0, 40).map(str),
        max_size=2,
    )
)
def test_a_damaged_garage_gives_a_legal_kit_or_a_message(damage):
    lines = EXAMPLE.split("\n")
    for at, value in damage.items():
        lines[at] = f"{lines[at].split('=')[0]}= {value}" if "=" in lines[at] else ""
    with suppress(InputError):
        kit = roll("\n".join(lines))
        assert_legal(kit.rolled)


BOATS = st.tuples(
    st.integers(7000, 16_000) | st.integers(10_000, 45_000),
    st.sampled_from(["dinghy", "runabout", "cruiser", "skiff"]),
    st.sampled_from(["", '{ type = "MG", facing = "top" }']),
    st.integers(1, 2),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(BOATS, min_size=1, max_size=12), st.integers(0, 99))
def test_any_mix_of_usable_boats_gives_legal_fleets(boats, seed):
    text = HULL.replace("seats = 2", "seats = 3") + "".join(
        boat(f"B{n}", hull, cost=cost, weapons=f"[{weapon}]", gunners=gunners)
        for n, (cost, hull, weapon, gunners) in enumerate(boats)
    )
    try:
        assert_legal(roll(text, seed).rolled)
    except InputError as error:
        assert "can use one of" in str(error)
