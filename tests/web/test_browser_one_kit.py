"""Address, form, preview and download describe one kit, however slow the server."""

import re
from urllib.parse import urlsplit

from browsing import (
    FRIDAY,
    RIG,
    HeldAnswers,
    download,
    expect_kit,
    open_drawers,
    order_of,
    roll,
    saved,
    seed_field,
    serving,
    settle,
    type_seed,
)
from playwright.sync_api import expect

import kitgen
from kitgen.kit.code import KEY_BITS, decode

TWELVE = kitgen.roll("rush-hour", "friday", traffic=12)


def pick(page, name):
    page.get_by_role("radio", name=name).check()
    expect(page.locator("#kit-title")).to_have_text(name)


def test_the_address_holds_the_choices_and_back_returns_to_the_last_roll(page):
    page.goto(RIG)
    open_drawers(page)
    page.get_by_role("checkbox", name="Jaws").uncheck()
    kit = kitgen.roll("oil-rig", "friday", jaws=False)
    expect_kit(page, kit)
    page.reload()
    expect_kit(page, kit)

    roll(page)
    expect(page).not_to_have_url(re.compile("friday"))
    expect_kit(page, kitgen.roll("oil-rig", seed_field(page).input_value(), jaws=False))
    page.locator(".pages a").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.evaluate("history.go(-2)")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect_kit(page, kit)


def test_a_kit_code_sets_the_scenario_and_rules_which_can_then_be_changed(page):
    page.goto("/?scenario=gauntlet")
    type_seed(page, f"“{TWELVE.code.lower()}”.")
    expect_kit(page, TWELVE)
    open_drawers(page)
    page.get_by_role("checkbox", name="Uniform speed").check()
    changed = kitgen.roll("rush-hour", "friday", traffic=12, uniform_speed=True)
    expect_kit(page, changed)
    expect(seed_field(page)).to_have_value(changed.code)
    pick(page, "The Gauntlet")


def test_reloading_a_code_keeps_a_rule_that_was_changed_while_another_field_was_wrong(
    page,
):
    page.goto(f"/?seed={TWELVE.code}&scale=9")
    open_drawers(page)
    page.get_by_role("spinbutton", name="Traffic").fill("40")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("traffic=40"))
    page.reload()
    page.get_by_role("spinbutton", name="Scale").fill("1")
    page.keyboard.press("Enter")
    expect_kit(page, kitgen.roll("rush-hour", "friday"))


def test_looking_at_another_scenario_keeps_the_rules_and_the_code(page):
    for start in (f"{FRIDAY}&traffic=12", f"/?seed={TWELVE.code}"):
        page.goto(start)
        pick(page, "The Gauntlet")
        pick(page, "Rush Hour")
        expect_kit(page, TWELVE)


def test_a_sealed_kit_of_another_scenario_has_a_fresh_key(page):
    page.goto(f"{FRIDAY}&sealed=on")
    roll(page)
    expect(seed_field(page)).to_have_value(re.compile("^RH"))
    first = decode(seed_field(page).input_value()).key
    pick(page, "The Gauntlet")
    second = decode(seed_field(page).input_value()).key
    assert first != second
    assert min(first, second) >= 2**KEY_BITS


def test_all_that_is_done_during_a_slow_answer_counts_in_order(page):
    page.goto("/?scenario=rush-hour&seed=monday")
    open_drawers(page)
    answers = HeldAnswers(page)
    type_seed(page, TWELVE.code)
    answers.wait_for_one()
    page.get_by_role("checkbox", name="Uniform speed").check()
    page.get_by_role("radio", name="a4").check()
    with page.expect_download() as started:
        page.get_by_role("link", name="Download the game").click()
        answers.release()
    kit = kitgen.roll("rush-hour", "friday", traffic=12, uniform_speed=True)
    assert saved(started)[0] == f"rush-hour-{kit.code}-game.pdf"
    expect_kit(page, kit)
    assert order_of(page.url)[1].paper == "a4"


def test_a_slow_answer_does_not_undo_back(page):
    page.goto(FRIDAY)
    type_seed(page, "saturday")
    expect_kit(page, kitgen.roll("rush-hour", "saturday"))
    answers = HeldAnswers(page)
    type_seed(page, "sunday")
    answers.wait_for_one()
    page.go_back()
    answers.release()
    expect_kit(page, kitgen.roll("rush-hour", "friday"))
    page.go_forward()
    expect_kit(page, kitgen.roll("rush-hour", "saturday"))


def test_a_download_straight_after_typing_is_of_the_typed_seed(page):
    page.goto(FRIDAY)
    seed_field(page).fill("saturday")
    kit = kitgen.roll("rush-hour", "saturday")
    assert kit.code in download(page, "Download the game")[0]
    expect_kit(page, kit)


def test_what_was_chosen_while_the_server_was_stopped_is_downloaded_and_shown(page):
    with serving() as address:
        page.goto(address + FRIDAY[1:])
        open_drawers(page)
    type_seed(page, "saturday")
    expect(page.locator("#trouble")).to_contain_text("not answering")
    expect(page.locator("#check-words")).to_be_hidden()
    expect(page.locator(".pages").first).to_be_hidden()
    page.get_by_role("checkbox", name="Sealed").check()
    expect(page).to_have_url(re.compile("seed=saturday.*sealed=on"))
    settle(page)

    with serving(urlsplit(address).port):
        kit = kitgen.roll("rush-hour", "saturday")
        assert (
            download(page, "Download the game")[0]
            == f"rush-hour-{'-'.join(kit.check)}-game.pdf"
        )
        expect_kit(page, kit)
        expect(page.locator("#kit-code")).to_have_text("Sealed")
        expect(page.locator("#trouble")).to_be_empty()
        page.go_back()
        expect_kit(page, kitgen.roll("rush-hour", "friday"))
