"""Wording that has one meaning is read so, and wording that has two is refused."""

import pytest
from designs import pasted, refusal

from kitgen.designs.verdicts import inspect_file
from kitgen.game.design import ArmorPoints
from kitgen.reading import UserFile

FRAME = "Probe - Sedan, x-hvy. chassis, hvy. suspension, large power plant, 4 PR tires"
BASE = f"{FRAME}, driver"
ARMOR = "Armor: F30, R20, L20, B20, T5, U5."
TOTALS = "4,400 lbs., $11,250"


def arms(text):
    """List the abbreviation, facing, count and magazines of each mount."""
    return [
        (mount.weapon.abbreviation, mount.facing, mount.count, mount.magazines)
        for mount in pasted(f"{BASE}, {text}").vehicle.mounts
    ]


@pytest.mark.parametrize(
    ("text", "mounts"),
    [
        ("MG in top turret", [("MG", "turret", 1, 0)]),
        ("Oil Jet Back Left", [("OJ", "back", 1, 0)]),
        ("two RLs each side", [("RL", "left", 2, 0), ("RL", "right", 2, 0)]),
        ("one RL on each side", [("RL", "left", 1, 0), ("RL", "right", 1, 0)]),
        ("2 linked MGs (l and r)", [("MG", "left", 1, 0), ("MG", "right", 1, 0)]),
        ("2 RLs, one per side", [("RL", "left", 1, 0), ("RL", "right", 1, 0)]),
        ("2 RLs each left and right", [("RL", "left", 2, 0), ("RL", "right", 2, 0)]),
        ("3 MGs, 2 front, 1 back", [("MG", "front", 2, 0), ("MG", "back", 1, 0)]),
        ("MG front and rear RL", [("MG", "front", 1, 0), ("RL", "back", 1, 0)]),
        ("2 MGs front with 4 extra magazines", [("MG", "front", 2, 2)]),
        ("2 MGs front with an extra mag each", [("MG", "front", 2, 1)]),
        ("recoilless back", [("RR", "back", 1, 0)]),
        ("MG with extra magazine back", [("MG", "back", 1, 1)]),
        (
            "MG front, RL back, extra magazine for the front MG",
            [("MG", "front", 1, 1), ("RL", "back", 1, 0)],
        ),
        (
            "MG front, MG back, extra magazine (front MG)",
            [("MG", "front", 1, 1), ("MG", "back", 1, 0)],
        ),
    ],
)
def test_weapons_are_counted_and_placed_as_written(text, mounts):
    assert arms(text) == mounts


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("oil jet right rear", "one way"),
        ("turreted MG front", "one way"),
        ("MGs front", "how many"),
        ("2 MGs on both sides", "each side"),
        ("3 MGs left and right", "(2 front, 1 back)"),
        ("twin MGs left and right", "(2 front, 1 back)"),
        ("3 pairs of MGs (L, R)", "(2 front, 1 back)"),
        ("two linked pairs of MGs front", "(2 front, 1 back)"),
        ("2 linked MGs front and 2 more in the back, linked", "which are linked"),
        ("2 linked MGs front and 2 back", "(2 front, 1 back)"),
        ("2 MGs front, 2 back, linked", "(2 front, 1 back)"),
        ("MG front, 2 extra MG magazines", "w/2 extra magazines"),
        ("armed with 2 MGs front", "Remove any other words"),
        ("sporting 2 MGs front", "Remove any other words"),
        ("bristling with 2 MGs front", "does not have"),
        ("Armor: F20, Metal: none", "F30, R20"),
        ("Armor: F20, Lt 20", "F30, R20"),
        ("Armor: F20, Rr 25", "F30, R20"),
        ("Armor: F20, flanks 15", "F30, R20"),
        ("FP armor: F20, Armor: B20", "one type"),
        ("MG or RL front", "cannot be read"),
        ("rocket front", "Did you mean"),
        ("trusty MG front", "'trusty'"),
        ("2 linked MGs front with 3 extra magazines", "each w/"),
        ("2 linked MGs front with an extra magazine", "each w/"),
        ("2 MGs front w/30 shots", "each w/"),
        ("MG front, RL back, extra magazine", "which weapon"),
        ("MG front, MG back, extra magazine for the MG", "which weapon"),
        ("MG left, MG right, linked", "2 linked MGs"),
        ("MG front, SWC for the laser", "does not have"),
        ("gunner and passenger with body armor", "each w/"),
        ("gunner Bob", "'bob'"),
        ("2 10-pt wheelguards", "front or back"),
        ("2 ramplates linked", "cannot be"),
        ("heavy", "'heavy chassis'"),
        ("heavy chassis", "second time"),
        ("armor 9/8/7/6/5/4", "F30, R20"),
        ("120 points of armor", "add up to 0"),
        ("Armor: 100 pts F30 B30", "add up to 60"),
        ("lots of armor", "F30, R20"),
        ("Armor: F20, R10, L10, R20", "second time"),
        ("Armor: F20, R20", "right or rear"),
        ("Armor: F20 metal, B10 plastic", "F30, R20"),
        ("FP armor: F20, plastic armor: B20", "one type"),
        ("Plastic/metal armor: F20/4", "metal first"),
        ("Armor: F8/6, L/R 8/6", "two sides or two layers"),
        ("radial", "4 PR radial tires"),
        ("targeting computer (TC)", "one part or two"),
        ("VMG in turret (gunner)", "cannot be read"),
        ("F20, B20, top 120", "top speed"),
        ("999 MGs front", "limit is 12"),
        ("F99999", "limit is 999"),
    ],
)
def test_doubtful_wording_is_refused_with_the_form_to_use(text, form):
    """Stated totals must not let it through as a part from a later book."""
    assert form in refusal(f"{BASE}, {text}, {TOTALS}")


@pytest.mark.parametrize("text", ["0 gunners", "no gunner", "Gunner: none"])
def test_none_of_a_part_adds_none(text):
    assert pasted(f"{BASE}, {text}").vehicle == pasted(BASE).vehicle


def test_each_type_of_armor_keeps_its_own_points():
    car = pasted(f"{BASE}. Plastic armor: F20, B20, Metal armor: L3, R3.").vehicle
    assert car.armor_layers == [
        ("metal", ArmorPoints(left=3, right=3)),
        ("plastic", ArmorPoints(front=20, back=20)),
    ]


def test_a_forms_blank_line_for_metal_does_not_make_the_armor_metal():
    assert "no points" in refusal(f"{BASE}\nArmor: F20, B20\nMetal armor:")


def test_a_tables_quantities_count_toward_the_budget():
    rows = [
        "Item | Qty | Cost | Weight",
        "Sedan | 1 | 700 | 1700",
        "Large power plant | 1 | 2000 | 900",
        "PR tires | 4 | 800 | 200",
        "MG front | 2 | 3000 | 400",
        "RL back | 2 | 2700 | 500",
    ]
    text = "\n".join(["Abacus", *(f"| {row} |" for row in rows), ARMOR])
    [verdict], _ = inspect_file(UserFile("mine.txt", text), 10_000)
    assert [mount.count for mount in verdict.vehicle.mounts] == [2, 2]
    assert verdict.problems == ["costs $11,000, $1,000 over the budget of $10,000"]


def test_a_label_is_no_name_and_its_armor_is_read():
    car = pasted(
        "Whirlwind - a sedan for the ladder\n\nType: Sedan, Chassis: Xhvy, "
        "Engine: 250 cid IC engine, Tires: 4 PR, Crew: driver; Weaponry: MG front; "
        "Vehicle Armor: 120 pts plastic F(30) B(30) R(25) L(25) T(5) U(5); "
        "HC 1, Acc. 10, Top 100, Weight: 5100 lbs. Cost: $16,400"
    ).vehicle
    assert (car.name, car.top_speed) == ("Whirlwind", 100)
    assert car.armor == ArmorPoints(30, 25, 25, 30, 5, 5)
    assert (car.plant, car.plant_dp) == ("250 cid IC engine", 0)


@pytest.mark.parametrize("part", ["SD back w/10 explosive spikes", "overdrive"])
def test_an_unknown_part_does_not_excuse_any_speed_or_handling(part):
    text = f"{BASE}, {part}. {ARMOR} Accel. 25, top speed 250, HC 7; {TOTALS}"
    claims = [problem.partition(",")[0] for problem in pasted(text).problems]
    assert claims == ["states acceleration 25", "states top speed 250", "states HC 7"]


def test_an_unstated_speed_is_worked_out_from_the_stated_weight():
    car = pasted(f"{BASE}, Gauss gun front, {TOTALS}").vehicle
    assert (car.acceleration, car.top_speed) == (5, 112.5)


def test_later_ammunition_may_stand_before_the_facing_and_a_price_may_have_cents():
    car = pasted(f"{BASE}, 2 MGs w/tracer ammo linked front, {TOTALS}.50").vehicle
    [mount] = car.mounts
    assert (mount.count, mount.linked, mount.facing) == (2, True, "front")
    assert (car.unchecked, car.cost) == (("tracer ammo (MGs)",), 11251)


def test_a_later_books_kind_of_rocket_has_no_figures():
    rocket = "bumper-triggered incendiary heavy rocket front"
    car = pasted(f"{BASE}, {rocket}, {TOTALS}").vehicle
    assert (car.mounts, car.unchecked_weapons) == ((), [(rocket, "front")])


def test_clipped_words_and_armor_all_around_are_read():
    car = pasted(
        "Pin - Compact, Xhvy Ch., Hvy Sus., Large PP, 4 PR tires, 20 armor all around."
    ).vehicle
    assert (car.chassis, car.armor) == ("extra heavy", ArmorPoints(*[20] * 6))


def test_the_report_shows_the_design_as_it_was_read():
    report = "\n".join(pasted(f"{BASE}, two RLs each side. {ARMOR}").report)
    assert "2 rocket launchers left, 2 rocket launchers right" in report
    assert "F30, R20, L20, B20, T5, U5" in report


@pytest.mark.parametrize(
    "text",
    [
        f"Two MGs front, and then:\n{BASE}",
        f"{BASE}, {TOTALS}.\n\nOh, and I put a ramplate on it.",
        f"{BASE}\nNotes: the gunner has a computer",
        f"{BASE}.\n\nF R L B T U\n30 20 20 20 5 5",
    ],
)
def test_parts_in_the_talk_around_a_design_are_never_passed_over(text):
    assert refusal(text)


def test_a_sidecar_cannot_take_its_cycles_parts():
    text = "Pair - Heavy cycle, light sidecar, super cycle plant, 2 PR tires, F10"
    assert "after" in refusal(text)


@pytest.mark.parametrize(
    "words",
    [
        "Cargo capacity: 300 lbs., 11 spaces",
        "cargo capacity of 486 lbs. and 11 spaces",
        "top speed 125 without cargo, Accel. 5 and top speed 90 with cargo",
        "HC 3 (4 @60mph)",
        "Spaces: 7/16",
    ],
)
def test_figures_that_change_nothing_are_known_for_what_they_are(words):
    verdict = pasted(f"{BASE}. {words}. Armor: F30, B30.")
    assert verdict.vehicle == pasted(f"{BASE}. Armor: F30, B30.").vehicle


@pytest.mark.parametrize(
    "link", ["“panic button” link for all weapons", "link connecting all RLs"]
)
def test_a_link_may_say_what_it_joins(link):
    car = pasted(f"{BASE}, RL left, RL right, {link}").vehicle
    assert (len(car.mounts), [item.name for item in car.gear]) == (2, ["link"])


@pytest.mark.parametrize("part", ["MG front w/extra mag", "front wheelguards 5 pts"])
def test_totals_after_an_abbreviation_are_not_one_parts_price(part):
    assert len(pasted(f"{BASE}, {part}. {TOTALS}").problems) == 2


def test_an_abbreviated_magazine_is_no_fire_extinguisher():
    car = pasted(f"{BASE}, MG front w/ext. mag").vehicle
    assert (car.mounts[0].magazines, car.gear) == (1, ())


def test_totals_between_bars_are_no_tables_headings():
    verdict = pasted(f"{BASE}\nCost: $11,250 | Weight: 4,400 lbs")
    assert len(verdict.problems) == 2
