"""Each scenario's turn aid, read back from its box and compared with the rules."""

import re
from fractions import Fraction
from functools import cache

import pytest
from packs import pack
from readback import pages_of

from kitgen.game.rules.collisions import share_of_speed_kept
from kitgen.game.rules.hits import HITS
from kitgen.game.rules.shooting import SHOOTING, counted_speed, range_modifier

every_scenario = pytest.mark.parametrize(
    "scenario", ["rush-hour", "gauntlet", "oil-rig"]
)


@cache
def turn_aid(scenario):
    pages = pages_of(pack(scenario, "turn aid", parts=["table"]))
    (page,) = [page for page in pages if page.find("A SHOT")]
    return page


def row(page, label):
    """Give what stands to the right of a label, on its line."""
    (mark,) = page.find(label)
    return [m.text for m in page.line_of(mark, 3).texts if m.box[0] > mark.box[2]]


def modifiers(page, labels):
    """Read the figure that stands just to the left of each label."""
    printed = {}
    for label in labels:
        (mark,) = page.find(label)
        before = [m for m in page.line_of(mark, 3).texts if m.box[2] < mark.box[0]]
        printed[label] = int(before[-1].text.replace("−", "-"))
    return printed


@every_scenario
def test_the_modifiers_to_hit_are_those_of_the_rules(scenario):
    expected = {
        'Under 1" away': range_modifier(0.9),
        'Each full 4" away': range_modifier(4),
        "Target is stopped": SHOOTING.movement.target_still,
        "You are stopped": SHOOTING.movement.firer_still,
        "Same gun and target.*": SHOOTING.firer.sustained[1],
        "…a third turn.*": SHOOTING.firer.sustained[2],
        "You're not in that side's arc": SHOOTING.target.outside_arc,
        'Each ½" of smoke.*': SHOOTING.visibility.smoke,
    }
    assert modifiers(turn_aid(scenario), expected) == expected


@pytest.mark.parametrize("scenario", ["gauntlet", "oil-rig"])
def test_the_modifiers_for_people_on_foot_are_those_of_the_rules(scenario):
    expected = {
        "At a pedestrian": SHOOTING.target.pedestrian,
        "At someone prone": SHOOTING.target.prone,
        "You are on foot, braced": SHOOTING.movement.braced,
    }
    assert modifiers(turn_aid(scenario), expected) == expected


def test_the_modifiers_for_aiming_at_a_part_are_those_of_the_rules():
    expected = {
        "At a turret.*": SHOOTING.target.turret,
        "At a tire": SHOOTING.target.tire,
        "At a rider.*": SHOOTING.target.rider,
    }
    assert modifiers(turn_aid("rush-hour"), expected) == expected


@every_scenario
def test_the_speed_that_counts_is_that_of_the_rules(scenario):
    worth = {"his": 90, "½ his": 45, "diff.*": 60, "½ diff.": 30}
    arcs = row(turn_aid(scenario), "He is in your")[:3]
    for target_arc in arcs:
        cells = row(turn_aid(scenario), f"You are in his {target_arc}")
        for firer_arc, cell in zip(arcs, cells, strict=False):
            assert worth[cell] == counted_speed(target_arc, firer_arc, 90, 30)


@every_scenario
def test_the_kept_speeds_are_those_of_the_rules(scenario):
    page = turn_aid(scenario)
    quarters = {"¼": 1, "½": 2, "¾": 3}
    labels = row(page, "Other DM")[:4]
    for own in labels:
        for other, cell in zip(labels, row(page, f"Own {own}"), strict=False):
            kept = share_of_speed_kept(Fraction(own), Fraction(other))
            assert quarters[cell] == 4 * kept


def test_a_hit_on_a_car_or_a_cycle_lands_where_the_rules_say():
    text = turn_aid("rush-hour").text
    assert " › ".join(HITS.location.front) in text
    side = re.search(r"past armor: (.*?)\.", text)[1]
    printed = {
        roll: part
        for first, last, part in re.findall(r"(\d+)–(\d+) (\w+)", side)
        for roll in range(int(first), int(last) + 1)
    }
    rows = HITS.cycle.from_side.rows
    assert printed == {roll: each.result for each in rows for roll in each.on}
