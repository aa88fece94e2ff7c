"""The dashboard, read back cell by cell and compared with the rules of play."""

import re
from functools import cache

import pytest
from packs import loose_pdf
from pagechecks import page_faults
from readback import pages_of

from kitgen.components.dashboard import dashboards
from kitgen.game.rules.collisions import COLLISIONS, ram_damage
from kitgen.game.rules.control import (
    HAZARDS,
    LOST,
    SAFE,
    control_needed,
    control_row,
    hazard_of_hit,
)
from kitgen.game.rules.movement import MOVEMENT, braking, inches_by_phase
from kitgen.game.rules.shooting import speed_modifier
from kitgen.printing.booklet import Booklet
from kitgen.printing.options import print_options

SPEEDS = range(0, 131, 5)
STATUSES = range(7, -7, -1)


def sheet(afloat=False, **options):
    return loose_pdf(
        "Test", [dashboards(Booklet("Test"), afloat)], print_options(options)
    )


@cache
def both():
    (page,) = pages_of(sheet())
    return page.framed("DASHBOARD")


def value(text):
    """Read a printed number, such as −2, ±0 or 1½."""
    if text.endswith("½"):
        return int(text[:-1] or 0) + 0.5
    return int(text.replace("−", "-").lstrip("±"))


def across(mark):
    return (mark.box[0] + mark.box[2]) / 2


def chart(dashboard):
    """Read each row, as its cells by the heading that stands straight above them."""
    mph = dashboard.find("mph")[0]
    last = dashboard.find(r"mod\.")[0]
    left, right = mph.box[0] - 3, last.box[2] + 3
    line = dashboard.line_of(mph, 3).texts
    headings = [mark for mark in line if left < across(mark) < right]
    body = dashboard.within((left, 0, right, mph.box[1] - 1))
    rows = {}
    for speed in (mark for mark in body.texts if abs(across(mark) - across(mph)) < 2):
        cells = {}
        for cell in body.line_of(speed, 3).texts[1:]:
            (heading,) = [h for h in headings if abs(across(h) - across(cell)) < 3]
            cells[heading.text] = cell.text
        rows[int(speed.text)] = cells
    return rows


@pytest.mark.parametrize("player", [0, 1])
def test_every_cell_agrees_with_the_rules(player):
    rows = chart(both()[player])
    assert list(rows) == list(SPEEDS)
    assert rows.pop(0) == {}  # A gap of 0 mph earns no bonus for being still.
    for speed, cells in rows.items():
        moves = tuple(value(cells.pop(phase, "0")) for phase in "12345")
        assert moves == inches_by_phase(speed)
        assert cells.pop("dice") == str(ram_damage(speed))
        assert value(cells.pop("hit it", "0")) == speed_modifier(speed)
        assert value(cells.pop("mod.")) == control_row(speed).crash_modifier
        rolls = {value(status): roll for status, roll in cells.items()}
        for status in STATUSES:
            roll = rolls.get(status, SAFE)
            assert (LOST if roll == "XX" else int(roll)) == control_needed(
                speed, status
            )


def test_each_coins_place_is_in_line_with_its_row_or_column():
    dashboard = both()[0]
    mph = dashboard.find("mph")[0]
    margin = dashboard.within((0, 0, mph.box[0] - 3, mph.box[1]))
    assert [int(mark.text) for mark in margin.texts] == list(SPEEDS)
    for place in margin.texts:
        assert dashboard.line_of(place, 2).texts[1].text == place.text
    places = [mark for mark in dashboard.find("−?\\d") if mark.size > 10]
    assert [value(mark.text) for mark in places] == list(STATUSES)
    for heading in dashboard.line_of(mph, 3).find("0|−\\d"):
        (place,) = [mark for mark in places if mark.text == heading.text]
        assert across(place) == pytest.approx(across(heading), abs=1.5)


def difficulty(pattern):
    (found,) = re.findall(rf"{pattern} \+?D(\d+)", both()[0].text)
    return int(found)


def test_each_difficulty_agrees_with_the_rules():
    maneuvers = MOVEMENT.maneuvers
    assert difficulty(f"Bend, for each {maneuvers.bend_degrees}°") == 1
    assert difficulty("Swerve[^+]*") == maneuvers.swerve
    assert difficulty('Drift ¼"') == maneuvers.drift.difficulty
    assert difficulty('Steep drift ½"') == maneuvers.steep_drift.difficulty
    for skid in maneuvers.controlled_skids:
        assert difficulty('Skid[^+]*¼"') * skid.inches * 4 == skid.difficulty
    assert difficulty("Bootlegger[^D]*") == MOVEMENT.stunts.bootlegger
    assert difficulty("Driver hurt") == HAZARDS.driver_hurt
    assert (
        difficulty(f"Debris[^:]*: tires {COLLISIONS.debris.tire_damage}[^D]*")
        == HAZARDS.debris
    )
    assert difficulty("Obstacle[^D]*") == HAZARDS.obstacle
    assert difficulty("paired tires lost") == HAZARDS.first_tire_of_pair
    assert difficulty("Wheel lost[^D]*") == HAZARDS.last_tire
    assert difficulty("on oil") == HAZARDS.oil


def test_every_hit_and_every_braking_has_its_difficulty():
    text = both()[0].text
    printed = {}
    for least, most, hazard in re.findall(r"hit of (\d+)–?(\d*)[a-z ]+ D(\d)", text):
        printed |= dict.fromkeys(range(int(least), int(most or 30) + 1), int(hazard))
    assert printed == {damage: hazard_of_hit(damage) for damage in range(1, 31)}
    speeds, hazards = re.search(r"Slow ([\d ]+) D ([\d ]+) ", text).groups()
    assert speeds.split() == [str(step.mph) for step in MOVEMENT.braking.steps]
    for mph, hazard in zip(speeds.split(), hazards.split(), strict=True):
        assert braking(int(mph)).difficulty == int(hazard)


@pytest.mark.parametrize(("afloat", "paper"), [(False, "letter"), (True, "a4")])
def test_two_legible_dashboards_take_one_clean_sheet(afloat, paper):
    pdf = sheet(afloat, paper=paper)
    assert page_faults(pdf) == []
    (page,) = pages_of(pdf)
    assert len(page.framed("DASHBOARD")) == 2
    assert min(mark.size for mark in page.framed("DASHBOARD")[0].texts) > 7.98
    assert ("tire" in page.text) != afloat
