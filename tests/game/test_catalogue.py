"""The catalogue against the rulebook's figures, and those that its rules give."""

import subprocess
import sys

import pytest
from designs import CYCLE, design, pasted, table, user_file, verdict

from kitgen.designs.verdicts import inspect_file
from kitgen.game.catalogue import our_parts

SEDAN = "sedan, heavy suspension, large plant, 4 HD tires, driver, F10, B10"
TRIKE = "heavy trike, heavy suspension, super trike plant, 3 HD tires, F10"
BIKE = "heavy cycle, heavy suspension, super cycle plant, 2 HD tires, cyclist, F10"

# To hit, damage, DP and spaces; cost and weight when loaded;
# those of a loaded magazine (pages 55 and 56).
WEAPONS = {
    "AC": (6, "3d", 4, 3, 7250, 600, 800, 115),
    "MG": (7, "1d", 3, 1, 1500, 200, 550, 65),
    "RR": (7, "2d", 4, 2, 1850, 350, 400, 65),
    "VMG": (6, "2d", 3, 2, 2700, 450, 750, 115),
    "ATG": (8, "3d", 5, 3, 2500, 700, 550, 115),
    "GL": (7, "1d", 2, 2, 1250, 240, 300, 55),
    "SG": (7, "1d", 2, 2, 1150, 250, 450, 115),
    "HR": (9, "3d", 2, 1, 200, 100),
    "LtR": (9, "1d", 1, 0.5, 75, 25),
    "MR": (9, "2d", 2, 1, 140, 50),
    "MML": (8, "1d", 2, 1, 950, 125, 250, 40),
    "MNR": (9, "1d-1", 1, 0.33, 50, 20),
    "MFR": (9, "6×1d", 3, 2, 450, 150),
    "RL": (8, "2d", 2, 2, 1350, 250, 400, 65),
    "HL": (6, "4d", 2, 3, 12000, 1000),
    "laser": (6, "3d", 2, 2, 8000, 500),
    "LL": (6, "1d", 2, 1, 3000, 200),
    "ML": (6, "2d", 2, 2, 5500, 350),
    "IR ML": (6, "2d", 2, 2, 11000, 350),
    "FT": (6, "1d", 2, 2, 750, 500, 300, 65),
    "PS": (None, "", 2, 1, 650, 75, 300, 65),
    "SS": (None, "", 4, 1, 350, 75, 150, 65),
    "FOJ": (None, "1d-2", 3, 2, 1175, 80, 925, 65),
    "OJ": (None, "", 3, 2, 500, 75, 300, 65),
    "MD": (None, "2d", 2, 2, 1000, 200, 550, 65),
    "SMD": (None, "2d+3", 2, 2, 1250, 200, 550, 65),
    "SD": (None, "1d", 4, 1, 300, 75, 250, 65),
}


def added(base, more):
    """The dollars, pounds, spaces and HC that some phrases add."""
    before, after = pasted(base).vehicle, pasted(f"{base}, {more}").vehicle
    spaces = round(after.spaces_used - before.spaces_used, 2)
    return (
        after.cost - before.cost,
        after.weight - before.weight,
        spaces,
        after.handling - before.handling,
    )


@pytest.mark.parametrize("name", WEAPONS)
def test_a_weapon_has_the_books_figures(name):
    weapon = our_parts().weapon.find(name)
    cost, weight, spaces, _ = added(SEDAN, f"{name} front")
    magazine = (
        added(f"{SEDAN}, {name} front", "extra magazine")[:2]
        if weapon.shots > 1
        else ()
    )
    assert (
        weapon.to_hit,
        weapon.damage,
        weapon.dp,
        spaces,
        cost,
        weight,
        *magazine,
    ) == WEAPONS[name]


@pytest.mark.parametrize(
    ("base", "more", "figures"),
    [
        (SEDAN, "body blades", (54, 27, 0, 0)),
        (SEDAN, "fake blades", (20, 0, 0, 0)),
        (SEDAN, "brushcutter", (100, 20, 0, 0)),
        (f"{SEDAN}, FP armor", "bumper spikes back", (180, 45, 0, 0)),
        (SEDAN, "cyberlink", (16000, 100, 1, 0)),
        (
            SEDAN,
            "magazine switch, smart link, SWC, HRSWC, vehicular computer",
            (7750, 0, 0, 0),
        ),
        (SEDAN, "ramplate", (270, 45, 0, 0)),
        (f"{SEDAN}, metal armor", "ramplate", (675, 225, 0, 0)),
        (f"{SEDAN}, metal armor", "fake ramplate", (225, 225, 0, 0)),
        (SEDAN, "1-space pop-up turret", (2000, 300, 3, 0)),
        (SEDAN, "two-space pop-up turret", (2500, 350, 4, 0)),
        (SEDAN, "3-space universal pop-up turret", (4500, 450, 5, 0)),
        (SEDAN, "IFE", (500, 200, 1, 0)),
        (SEDAN, "4 10-pt wheelguards", (400, 160, 0, -1)),
        (SEDAN, "2 10-pt retractable wheelguards front", (450, 130, 1, 0)),
        (f"{SEDAN}, metal armor", "2 2-pt wheelguards back", (100, 80, 0, 0)),
        (SEDAN, "roll cage", (900, 270, 1, 0)),
        (SEDAN, "safety seat, ABS", (1500, 25, 0, 0)),
        (SEDAN, "active suspension", (4000, 100, 0, 1)),
        (SEDAN, "portable shop, spare tire", (4100, 340, 5, 0)),
        (SEDAN, "searchlight, armored searchlight back", (700, 125, 2, 0)),
        (f"{SEDAN}, FP armor", "spoiler, airdam", (900, 180, 0, 0)),
        (SEDAN, "metal spoiler", (1125, 450, 0, 0)),
        (SEDAN, "SS back w/tear gas", (750, 35, 1, 0)),
        (SEDAN, "GL front w/4 thermite grenades", (1400, 216, 2, 0)),
        (SEDAN, "3 MNRs front", (150, 60, 1, 0)),
        (SEDAN, "LR metal armor", (630, 720, 0, 0)),
        (SEDAN, "R4/0", (180, 180, 0, 0)),
        (BIKE, "roll cage", (300, 60, 1, 0)),
        (BIKE, "10-pt wheelguards, cycle blades", (250, 60, 0, 0)),
        (TRIKE, "10-pt wheelguards", (300, 100, 0, 0)),
        (f"reversed {TRIKE}", "10-pt wheelguards", (300, 100, 0, -1)),
    ],
)
def test_a_part_adds_its_cost_weight_spaces_and_handling(base, more, figures):
    assert added(base, more) == figures


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("SB PR", (300, 75, 11, 0)),
        ("PR radial", (500, 60, 8, 1)),
        ("radial steelbelted solid", (1875, 135, 14, 1)),
        ("FP OR HD", (240, 45, 6, 0)),
    ],
)
def test_tire_options_apply_in_the_books_order(name, figures):
    tire = our_parts().tire.find(name)
    assert (tire.cost, tire.weight, tire.dp, tire.handling) == figures


def test_a_reversed_trike_costs_more_holds_less_and_handles_better():
    usual, turned = pasted(TRIKE).vehicle, pasted(f"rev. {TRIKE}").vehicle
    assert (
        turned.cost - usual.cost,
        turned.spaces,
        turned.handling,
        turned.front_wheels,
    ) == (600, 11, 3, 2)


def test_radials_help_a_cycle_and_its_sidecar_once():
    text = BIKE.replace("HD", "HD radial") + ", light sidecar, improved suspension"
    assert pasted(text).vehicle.handling == 4


def test_magazines_add_shots_and_dp_and_wheelguards_take_damage():
    car = pasted(
        f"{SEDAN}, 2 MGs front each w/2 extra magazines, 2 8-pt wheelguards back"
    ).vehicle
    assert [(mount.shots, mount.dp) for mount in car.mounts] == [(60, 5)]
    assert car.damage_parts == [("back left guard", 8), ("back right guard", 8)]


@pytest.mark.parametrize(
    "changes",
    [
        {
            "body": "pickup",
            "crew": ["driver", "gunner", "gunner", "passenger", "passenger"],
        },
        CYCLE
        | {
            "body": "light cycle",
            "crew": ["cyclist", "passenger"],
            "weapons": [],
            "armor": {},
        },
        {"body": "heavy trike", "plant": "super trike"},
        {"gear": ["FP armor"]},
    ],
)
def test_the_book_allows_it(changes):
    assert verdict(**changes).problems == []


def test_a_users_part_may_take_half_a_space():
    [found], _ = inspect_file(
        user_file(table("gear", name="radio", spaces=0.5), design(gear=["radio"]))
    )
    assert found.vehicle.spaces_used == 8.5


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"{TRIKE}, ramplate", "does not fit a trike"),
        (f"{TRIKE}, airdam", "does not fit a trike"),
        (f"{BIKE}, safety seat", "does not fit a cycle"),
        (f"{BIKE}, 2 passengers, 3 LtRs front, 3 LtRs back", "uses 8 spaces"),
        (f"{SEDAN}, ramplate, bumper spikes", "cannot go together"),
        (f"{SEDAN}, 11-pt wheelguards", "limit of 40 lb"),
        (f"{SEDAN}, 3 5-pt wheelguards front", "more front wheelguards"),
        (f"{SEDAN}, 5-pt FP wheelguards", "must match"),
        (f"{SEDAN}, HR front w/extra magazine", "takes none"),
        (f"{SEDAN}, MG front w/21 shots", "holds 20"),
        (SEDAN.replace("HD", "OR radial HD"), "one or the other"),
        ("light trike, small cycle plant, 3 HD tires, MG in turret", "takes none"),
    ],
)
def test_the_book_forbids_it(text, problem):
    assert [problem in each for each in pasted(text).problems] == [True]


def test_a_plain_make_does_not_load_the_reader_of_paragraphs(tmp_path):
    script = (
        "import sys; from kitgen.cli import main;"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]));"
        "main(['make', 'all', '--seed', 'plain', '--part', 'players'])"
    )
    opened = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, text=True
    )
    assert "parts.toml" in opened
    assert [name for name in ("design-words", "paragraphs") if name in opened] == []
