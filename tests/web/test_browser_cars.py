"""A player pastes his own car, reads its verdict, and finds it in the download."""

import re

from browsing import FRIDAY, RIG, download, expect_kit, open_drawers, type_seed
from pagechecks import page_texts
from playwright.sync_api import expect

import kitgen

CAR = """Doorstop – Compact, x-hvy. chassis, hvy. suspension, medium power plant,
4 PR tires, driver, two linked MGs front, SD back.
Armor: F30, R20, L20, B20, T5, U5.
"""
KIT = kitgen.roll("rush-hour", "friday")


def paste(page, text, seat="Duellist B"):
    open_drawers(page)
    box = page.get_by_role("textbox", name=f"{seat}’s car")
    box.fill(text)
    box.blur()
    return box


def test_a_legal_car_is_in_the_address_and_gives_the_commands_file(
    page, cli_files, tmp_path
):
    page.goto(FRIDAY)
    box = paste(page, CAR)
    for _ in ("as pasted", "as loaded from the address"):
        expect(box).to_have_accessible_description(
            re.compile(r"Doorstop: legal \$[\d,]+, [\d,]+ lb")
        )
        expect_kit(page, KIT)
        page.reload()
        open_drawers(page)
    (path := tmp_path / "car.txt").write_text(CAR, encoding="utf-8")
    made = cli_files(
        "make", KIT.code, "--part", "game", "--bring", "-", "--bring", path
    )["pack.pdf"]
    assert download(page, "Download the game")[1] == made
    printed = " ".join(page_texts(made)).upper()
    assert "DOORSTOP" in printed and KIT.rolled.duellists[0][0].name.upper() in printed


def test_a_car_that_cannot_be_played_says_why_and_holds_back_the_downloads(page):
    page.goto(FRIDAY)
    for text, why in (
        (CAR.replace("F30", "F300"), "It weighs"),
        ("<b>my car</b>", "holds no design"),
    ):
        expect(paste(page, text)).to_have_accessible_description(re.compile(why))
        expect(page.get_by_role("link", name="Download the")).to_have_count(0)
    paste(page, "")
    expect_kit(page, KIT)


def test_each_scenario_has_a_box_for_each_seat_that_may_bring_a_car(page):
    page.goto(FRIDAY)
    paste(page, CAR)
    for scenario, boxes in (
        ("The Gauntlet", [""]),
        ("The Oil Rig", []),
        ("Rush Hour", ["", CAR]),
    ):
        page.get_by_role("radio", name=scenario).check()
        expect(page.locator("#kit-title")).to_have_text(scenario)
        assert (
            page.locator("textarea").evaluate_all("all => all.map(it => it.value)")
            == boxes
        )
    page.goto(RIG)
    expect(page.get_by_text("Own cars")).to_be_hidden()


def test_a_code_of_another_scenario_brings_back_that_scenarios_car(page):
    page.goto(FRIDAY)
    paste(page, CAR, "Duellist A")
    for kit, car in ((kitgen.roll("gauntlet", "friday"), ""), (KIT, CAR)):
        type_seed(page, kit.code)
        expect_kit(page, kit)
        expect(page.locator("#car_1")).to_have_value(car)


def test_a_car_is_judged_again_while_it_is_typed(page):
    page.goto(FRIDAY)
    open_drawers(page)
    box = page.locator("#car_1")
    visits = page.evaluate("history.length")
    for text, verdict in ((CAR.replace("F30", "F300"), "weighs"), (CAR, "legal")):
        box.fill(text)
        expect(box).to_have_accessible_description(re.compile(verdict))
        expect(box).to_be_focused()
    assert page.evaluate("history.length") == visits + 1
