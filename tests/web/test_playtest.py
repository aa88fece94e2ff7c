"""A pasted car's playtest gives the library's results, and shows them as they come."""

import json
import re
from html import unescape

import pytest
from browsing import FRIDAY, expect_kit, open_drawers, roll
from playwright.sync_api import expect

import kitgen
from kitgen.reading import UserFile
from kitgen.scenarios import scenarios

CAR = """Doorstop - Compact, x-hvy. chassis, hvy. suspension, medium power plant,
4 PR tires, driver, two linked MGs front. Armor: F30, R20, L20, B20, T5, U5."""
FILE = UserFile("car", CAR)
WITH_CARS = [
    name for name, each in scenarios().items() if each.bring_pools and each.play
]


def rows_of(markup):
    """The figures in each row of the results' tables, by the row's heading."""
    rows = re.findall(r'<th scope="row">(.*?)</th>(.*?)</tr>', markup, re.DOTALL)
    return {
        unescape(heading).lower(): [
            int(cell) for cell in re.findall(r"<td>(\d+)</td>", cells)
        ]
        for heading, cells in rows
    }


@pytest.mark.parametrize("scenario", WITH_CARS)
def test_the_results_come_after_each_game_and_are_the_librarys(client, scenario):
    seat = len(scenarios()[scenario].bring_pools)
    fields = {"scenario": scenario, "seed": "friday", f"car_{seat}": CAR, "games": 3}
    answer = client.get(
        f"/playtest/car_{seat}", query_string=fields, headers={"X-Script": "on"}
    )
    steps = [json.loads(line) for line in answer.text.splitlines()]
    played = [re.search(r'<progress max="3" value="(\d)"', step)[1] for step in steps]
    assert played == ["1", "2", "3"]

    bring = [None] * (seat - 1) + [FILE]
    report = kitgen.playtest(kitgen.roll(scenario, "friday"), 3, bring=bring)
    (car,) = report.brought
    against = car.against or {report.seats[1]: car.results}
    expected = {
        name: [results.wins, results.losses, results.draws]
        for name, results in against.items()
    }
    expected |= {cause: [count] for cause, count in car.downfalls.items()}
    assert rows_of(steps[-1]) == {name.lower(): row for name, row in expected.items()}


def test_without_the_script_the_address_gives_the_commands_report(client):
    fields = {"seed": "friday", "car_1": CAR, "games": 1}
    report = kitgen.playtest(kitgen.roll("rush-hour", "friday"), 1, bring=[FILE])
    assert client.get("/playtest/car_1", query_string=fields).text == f"{report}\n"


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"car_2": CAR}, "no car to playtest"),
        ({"car_1": CAR.replace("F30", "F300")}, "cannot be played"),
        ({"car_1": CAR, "games": 1001}, "from 1 to 1,000"),
    ],
)
def test_a_playtest_that_cannot_be_run_says_why(client, fields, words):
    answer = client.get("/playtest/car_1", query_string=fields)
    assert answer.status_code == 400
    assert words in answer.text


def test_it_can_be_stopped_and_its_results_stay_until_the_kit_changes(page):
    page.goto(FRIDAY)
    open_drawers(page)
    page.locator("#car_1").fill(CAR)
    page.get_by_role("link", name="Playtest Doorstop").click()
    panel = page.locator("#car_1-field .playtest")
    expect(panel.get_by_role("progressbar")).to_be_visible()
    panel.get_by_role("button", name="Stop").click()
    expect(panel.get_by_role("progressbar")).to_be_hidden()
    results = panel.inner_text()
    assert re.search(r"Doorstop wins \d+% ± \d+\sof \d+ game", results)

    page.get_by_role("radio", name="a4").check()
    expect(page).to_have_url(re.compile("a4"))
    expect_kit(page, kitgen.roll("rush-hour", "friday"))
    assert panel.inner_text() == results
    roll(page)
    expect(panel).to_be_empty()


def test_two_pasted_cars_can_each_meet_the_dealt_cars_or_each_other(client):
    fields = {"seed": "a", "car_1": CAR, "car_2": CAR.replace("Doorstop", "Wedge")}
    markup = client.get("/", query_string=fields).text
    links = re.findall(r'href="/playtest/car_1\?([^"]+)">([^<]+)', markup)
    assert [("car_2=" in query, label) for query, label in links] == [
        (False, "Playtest Doorstop"),
        (True, "Against Wedge"),
    ]
