"""The rulebook's sample vehicles (pages 6, 60 and 61) against their printed figures."""

import pytest
from designs import pasted

SUB = "subcompact, heavy chassis, heavy suspension, small plant, 4 HD tires"
SHERMAN = "compact, heavy suspension, large plant, 4 HD tires"
CAPRICORN = (
    "compact, XH chassis, heavy suspension, large plant, computer, SS back, "
    "F45 R35 L35 B40 T37 U35"
)
JOSEPH = "midsize, improved suspension, large plant, R15 L15 B25 T15 U15"
JOSEPH_ARMS = "F30, ATG front, RL back, PS right"
MAULER = (
    "midsize, XH chassis, heavy suspension, large plant, 4 solid radials, "
    "FOJ back, spoiler, airdam, "
    "10-pt wheelguards, R40 L40 B40 T15 U15"
)
BODYGUARD = (
    "luxury, heavy chassis, heavy suspension, large plant, 4 solids, "
    "linked MDs left and right, "
    "linked PSs left and right, master link, F20 R45 L45 B50 T20 U20"
)
WAGON = "wagon, improved suspension, super plant, 4 PR tires, F25 R15 L15 B25 T30 U15"
SHOGUN = "heavy suspension, 2 PR tires, cyclist, MG front"

# Cost, weight, acceleration, top speed and HC.
# An option has the figures that the book gives for it.
RIGHT = {
    "Killer Kart": (
        "subcompact, heavy suspension, medium plant, 4 HD tires, MG front, "
        "F5 R3 L3 B3 T2 U2",
        (3848, 2300, 10, 135, 4),
    ),
    "Stinger": (
        f"{SUB}, 2 linked MGs front, F10 R5 L5 B8 T5 U5",
        (5268, 2400, 5, 90, 4),
    ),
    "Stinger I": (f"{SUB}, RR front, F48", (4178, 2400)),
    "Stinger II": (f"{SUB}, MG front, HR front, F58", (4138, 2400)),
    "Stinger III": (f"{SUB}, RL front, F68", (3898, 2400)),
    "Stinger IV, spikes": (f"{SUB}, MG front, SD back, F63", (4293, 2400)),
    "Stinger IV, smoke": (f"{SUB}, MG front, SS back, F63", (4343, 2400)),
    "Yellow Jacket": (f"{SUB}, laser front, F5 R4 L4 B5", (9998, 2400, 5, 90, 4)),
    "Mini-Sherman": (
        f"{SHERMAN}, 2 linked MGs front, SS back, F35 R20 L20 B23 T10 U10",
        (8334, 3693, 10, 125, 3),
    ),
    "Mini-Sherman option": (f"{SHERMAN}, MG front, RL front, F123", (7849,)),
    "Capricorn": (
        f"{CAPRICORN}, 4 PR radials, RL front, 10-pt wheelguards",
        (11451, 4437, 5, 110, 3),
    ),
    "Capricorn Plus": (f"{CAPRICORN}, 4 solids, RR front", (11551,)),
    "Spitfire": (
        "compact, XH chassis, heavy suspension, medium plant, 4 PR tires, "
        "VMG front, FT back, HRC, "
        "FP armor: F35 R25 L25 B35 T15 U15",
        (14550, 4200, 5, 90, 3),
    ),
    "Hotshot": (
        "luxury, XH chassis, heavy suspension, super plant, 4 PR tires, "
        "2 linked MGs front, "
        "2 linked FTs back, FT each side, FE, F20 R10 L10 B20 T10 U10",
        (14600, 6600, 5, 100, 3),
    ),
    "Bodyguard": (f"{BODYGUARD}, linked OJs (L, R, B)", (15400, 5925, 5, 90, 3)),
    "Intimidator": (f"{WAGON}, turreted laser", (17400, 5200, 10, 120, 2)),
    "Sandcrab": (
        "medium trike, OR suspension, large cycle plant, 3 OR solids, cyclist, "
        "VMG front, RL back, "
        "F12 R12 L12 B15 T9 U15",
        (9450, 2095, 5, 97.5, 2),
    ),
    "Joseph Special on PR tires": (
        f"{JOSEPH}, {JOSEPH_ARMS}, 4 PR tires",
        (10340, 4795, 5, 105, 2),
    ),
    "Joseph Special T": (
        f"{JOSEPH}, F33, 4 PR tires, 2 linked MGs in turret, 4 HRs (two front, "
        "two back)",
        (11238,),
    ),
    "Intimidator option": (
        f"{WAGON}, XH chassis, 2 linked MGs front, 2 linked MGs left, "
        "2 linked MGs right",
        (17850, 5700, 5),
    ),
}

# What the parts give, then what the book prints. docs/vehicles.md has the arithmetic.
MISPRINTED = {
    "Joseph Special": (
        f"{JOSEPH}, {JOSEPH_ARMS}, 4 HD tires",
        (9940, 4755, 5, 105, 2),
        (10340, 4795, 5, 105, 2),
    ),
    "Mauler": (
        f"{MAULER}, AC front, F50",
        (21925, 5610, 5, 92.5, 3),
        (22250, 5760, 5, 92.5, 3),
    ),
    "Superzapper": (
        f"{MAULER}, turreted laser, F37",
        (23967, 5606, 5, 92.5, 3),
        (24292, 5756, 5, 92.5, 3),
    ),
    "Shadrach": (
        f"{BODYGUARD}, linked FOJs (L, R, B), FP armor",
        (21425, 5940, 5, 90, 3),
        (21425, 5440, 5, 95, 3),
    ),
    "Ventura": (
        "pickup, XH chassis, heavy suspension, super plant, 6 solids, AC front, "
        "VMG in turret, "
        "spoiler, LRFP armor: F40 R30 L30 B33 T25 U20",
        (31040, 7314, 5, 92.5, 2),
        (31740, 7314, 5, 90, 2),
    ),
    "Shogun 100": (
        f"light cycle, small cycle plant, {SHOGUN}, F6 B6",
        (3120, 798, 10, 120, 2),
        (3120, 798, 10, 120, 3),
    ),
    "Shogun 200": (
        f"medium cycle, super cycle plant, {SHOGUN}, F10 B10",
        (5020, 1000, 15, 180, 2),
        (5020, 1000, 15, 180, 3),
    ),
    "Blastmaster": (
        "XH trike, heavy suspension, super trike plant, 3 solids, cyclist, "
        "2 linked RLs left, "
        "2 linked RLs right, link, FE, computer, F20 R20 L20 B20 T15 U6, "
        "2 8-pt wheelguards back, 7-pt cycle wheelguard",
        (14846, 3499, 5, 90, 2),
        (17430, 2794, 5, 92.5, 3),
    ),
}


def figures(car):
    return car.cost, car.weight, car.acceleration, car.top_speed, car.handling


@pytest.mark.parametrize("name", RIGHT)
def test_a_stock_design_is_legal_and_comes_to_its_printed_figures(name):
    parts, printed = RIGHT[name]
    verdict = pasted(parts)
    assert (figures(verdict.vehicle)[: len(printed)], verdict.problems) == (printed, [])


@pytest.mark.parametrize("name", MISPRINTED)
def test_a_misprint_is_reported_and_the_parts_decide(name):
    parts, computed, printed = MISPRINTED[name]
    verdict = pasted(
        parts + ", ${}, {} lb, accel {}, top speed {}, HC {}".format(*printed)
    )
    assert figures(verdict.vehicle) == computed
    assert verdict.problems
    assert all(problem.startswith("states") for problem in verdict.problems)
