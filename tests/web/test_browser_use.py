"""The page as people use it: by mouse, by keyboard and at a phone's width."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from browsing import (
    FRIDAY,
    RIG,
    download,
    expect_kit,
    expect_picture,
    open_drawers,
    saved,
    seed_field,
    settle,
    type_seed,
)
from playwright.sync_api import expect

import kitgen
from kitgen.scenarios import scenarios

PHONE = {"width": 320, "height": 640}


def press_until_focused(page, locator):
    for _ in range(80):
        page.keyboard.press("Tab")
        if locator.evaluate("element => element === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {locator}")


@pytest.mark.parametrize("scenario", scenarios().values(), ids=scenarios())
def test_pick_a_scenario_and_get_the_box_and_the_game(page, cli_files, scenario):
    page.goto("/")
    page.get_by_role("radio", name=scenario.title).check()
    type_seed(page, "Friday night")
    page.get_by_role("radio", name="a4").check()
    kit = kitgen.roll(scenario.name, "Friday night")
    expect(page).to_have_url(
        f"/?scenario={scenario.name}&seed=Friday+night&edition={kit.edition}&paper=a4"
    )
    expect_kit(page, kit)
    expect_picture(page, ".pages img")
    expect_picture(page, "label:has(:checked) img")

    make = ("make", scenario.name, "--seed", "Friday night", "--paper", "a4", "--part")
    assert (
        download(page, "Download the box")[1] == cli_files(*make, "table")["pack.pdf"]
    )
    game = cli_files(*make, "game")["pack.pdf"]
    assert download(page, "Download the game") == (
        f"{scenario.name}-{kit.code}-game.pdf",
        game,
    )


def test_enter_downloads_the_tables_and_a_wrong_count_blocks_nothing_else(
    page,
):
    page.goto(FRIDAY)
    page.get_by_role("button", name="Several tables").click()
    tables = page.get_by_label("Tables", exact=True)
    tables.fill("99")
    tables.press("Enter")
    expect(page.locator("#tables-error")).to_contain_text(
        "“Tables” must be a whole number from 1 to 50"
    )
    page.keyboard.press("Escape")
    assert download(page, "Download the game")[0].endswith("-game.pdf")

    page.get_by_role("button", name="Several tables").click()
    tables.fill("2")
    with page.expect_download() as started:
        tables.press("Enter")
    name, content = saved(started)
    assert "-2-tables" in name
    assert ZipFile(BytesIO(content)).testzip() is None


def test_a_mistake_is_shown_beside_its_field_until_corrected(page):
    page.goto(FRIDAY)
    open_drawers(page)
    traffic = page.get_by_role("spinbutton", name="Traffic")
    traffic.fill("0")
    page.keyboard.press("Enter")
    expect(traffic).to_have_accessible_description(
        re.compile("“Traffic” must be a whole number from 1")
    )
    expect(traffic).to_have_attribute("aria-invalid", "true")
    expect(traffic).to_be_focused()
    expect(page.get_by_role("link", name="Download the")).to_have_count(0)

    traffic.fill("9")
    page.keyboard.press("Enter")
    expect_kit(page, kitgen.roll("rush-hour", "friday", traffic=9))
    expect(page.locator("[aria-invalid], .error:not(:empty)")).to_have_count(0)


@pytest.mark.parametrize(
    ("before", "typed"), [("9", "0"), ("0", "9")], ids=["appears", "clears"]
)
def test_an_error_during_a_click_does_not_move_the_checkbox(page, before, typed):
    page.goto(f"{FRIDAY}&traffic={before}")
    open_drawers(page)
    page.get_by_role("spinbutton", name="Traffic").fill(typed)
    box = page.get_by_role("checkbox", name="Uniform speed")
    box.hover()
    with page.expect_event("requestfinished", lambda request: "/?" in request.url):
        page.mouse.down()
    page.evaluate(
        "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"traffic={typed}&uniform_speed=on"))
    expect(box).to_be_checked()


def test_a_field_that_no_longer_applies_is_disabled_and_keeps_its_value(page):
    page.goto(f"{FRIDAY}&backs=duplex")
    open_drawers(page)
    right = page.get_by_role("textbox", name="X (right)")
    right.fill("0,5")
    right.press("Enter")
    expect(page).to_have_url(re.compile(r"back_offset=0\.5%2C0"))
    expect(right).to_have_value("0.5")
    assert download(page, "the calibration sheet")[0] == "calibration-letter.pdf"

    page.get_by_role("radio", name="fold").check()
    expect(right).to_be_disabled()
    expect_kit(page, kitgen.roll("rush-hour", "friday"))
    assert "back_offset" not in page.url
    page.get_by_role("radio", name="duplex").check()
    expect(page).to_have_url(re.compile(r"back_offset=0\.5%2C0"))


def test_the_seed_field_shows_a_whole_kit_code(page):
    page.goto("/?seed=OR2-4KQH-W4XG-NW4M-YQYK")
    page.evaluate("document.fonts.ready")
    assert page.locator("#seed").evaluate(
        "field => field.scrollWidth <= field.clientWidth"
    )


def test_a_refused_download_says_why_beside_the_field(page):
    page.goto(f"{FRIDAY}&format=png&ppi=600&scale=3")
    page.get_by_role("link", name="Box and game together").click()
    expect(page.locator("#ppi-error")).to_contain_text("pixels in one download")
    expect(page.locator("#ppi-error")).to_be_visible()


def test_markup_in_a_seed_or_title_stays_text(page):
    seed = '"><img id=planted src=x><script>document.title="ran"</script>'
    seed += " {{ 7 * 7 }} &amp; #?"
    page.goto(FRIDAY)
    open_drawers(page)
    page.get_by_label("Cover title").fill(f"{seed}!")
    type_seed(page, seed)
    for _ in ("as swapped in", "as loaded from the address"):
        expect_kit(page, kitgen.roll("rush-hour", seed))
        expect(seed_field(page)).to_have_value(seed)
        expect(page.get_by_label("Cover title")).to_have_value(f"{seed}!")
        expect(page.locator("#planted, body script")).to_have_count(0)
        page.reload()


def test_everything_can_be_done_by_keyboard(page):
    page.goto(FRIDAY)
    press_until_focused(page, page.get_by_role("radio", name="Rush Hour"))
    page.keyboard.press("ArrowRight")
    expect_kit(page, kitgen.roll("gauntlet", "friday"))
    press_until_focused(page, page.get_by_role("button", name="Roll a new kit"))
    page.keyboard.press("Enter")
    expect(page).not_to_have_url(re.compile("friday"))
    expect(page.get_by_role("button", name="Roll a new kit")).to_be_focused()

    visited = page.evaluate("[history.length, location.href]")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("link", name="Download the box")).to_be_focused()
    assert page.evaluate("[history.length, location.href]") == visited
    with page.expect_download():
        page.keyboard.press("Enter")

    press_until_focused(page, page.locator(".pages a").first)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Game 1")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog", name="Game 1:")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator(".pages a").nth(1)).to_be_focused()


def test_zoom_keeps_the_clicked_spot_under_the_pointer_and_the_keys_pan(page):
    page.goto(FRIDAY)
    page.locator(".pages a").first.click()
    picture, stage = page.locator("dialog img"), page.locator(".stage")
    expect(picture).to_be_visible()
    expect_picture(page, "dialog img")
    small = picture.bounding_box()
    y = round(small["y"] + small["height"] * 0.7)
    page.mouse.click(small["x"] + small["width"] / 2, y)
    large = picture.bounding_box()
    assert large["height"] > 3 * small["height"]
    assert (y - large["y"]) / large["height"] == pytest.approx(0.7, abs=0.01)

    scrolled, source = (
        stage.evaluate("it => it.scrollTop"),
        picture.get_attribute("src"),
    )
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowRight")
    assert stage.evaluate("it => it.scrollTop") < scrolled
    assert picture.get_attribute("src") == source


@pytest.mark.parametrize("scenario", scenarios())
def test_at_a_phones_width_every_control_is_labelled_fits_and_suits_a_finger(
    page, scenario
):
    page.set_viewport_size(PHONE)
    page.goto(f"/?scenario={scenario}&seed=friday")
    open_drawers(page)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    controls = re.findall(
        r"^\s*- '?(?:textbox|spinbutton|checkbox|radio|radiogroup|button|link)\b(.*)",
        page.locator("body").aria_snapshot(),
        re.MULTILINE,
    )
    assert len(controls) > 30
    assert all(re.match(r' "\w', control) for control in controls)
    targets = page.locator(
        "button, .button, .link, summary, [type=radio], .flag label"
    ).filter(visible=True)
    assert min(targets.evaluate_all("all => all.map(it => it.offsetHeight)")) >= 44


def test_at_a_phones_width_a_codes_changed_rules_are_in_sight(page):
    page.set_viewport_size(PHONE)
    page.goto(RIG)
    type_seed(
        page, kitgen.roll("rush-hour", "friday", traffic=12, uniform_speed=True).code
    )
    settle(page)
    expect(page.locator("#rules summary")).to_have_text(
        "Rules Traffic 12, Uniform speed"
    )
    expect(page.locator("#rules summary")).to_be_in_viewport()


def test_it_works_without_its_script(browser, address):
    with browser.new_context(base_url=address, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("/")
        type_seed(page, "friday")
        kit = kitgen.roll("rush-hour", "friday")
        expect(page.locator("#kit-code")).to_have_text(kit.code)
        assert download(page, "Box and game together")[0] == f"rush-hour-{kit.code}.pdf"


def test_a_downloads_notes_reach_the_page(page):
    page.goto(f"{FRIDAY}&title=Friday+night&tables=2")
    page.get_by_role("button", name="Several tables").click()
    download(page, "shop", "button")
    expect(page.locator("#batch")).to_contain_text("The title shows the seed")


def test_the_tables_leave_out_the_whole_town_and_say_so(page):
    page.goto("/?scenario=gauntlet&seed=friday&whole_town=on&tables=1")
    page.get_by_role("button", name="Several tables").click()
    expect(page.locator("#batch")).to_contain_text("“Whole town” is left out")
    assert download(page, "shop", "button")[0].endswith(".zip")


def test_a_double_click_rolls_once(page):
    page.goto(FRIDAY)
    page.get_by_role("button", name="Roll a new kit").dblclick()
    expect(page).not_to_have_url(re.compile("friday"))
    settle(page)
    page.go_back()
    expect(page).to_have_url(re.compile("friday"))


def test_a_double_click_opens_a_page_and_back_only_closes_it(page):
    page.goto(FRIDAY)
    type_seed(page, "saturday")
    saturday = kitgen.roll("rush-hour", "saturday")
    expect_kit(page, saturday)
    viewer = page.get_by_role("dialog")
    for close in (page.go_back, page.get_by_role("button", name="Close").click):
        page.locator(".pages a").first.click()
        expect(viewer).to_be_visible()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        expect(viewer).to_be_visible()
        expect(viewer).not_to_have_class("zoomed")
        close()
        expect(viewer).to_be_hidden()
        expect_kit(page, saturday)
    page.wait_for_function("() => !history.state?.isViewing")
    page.go_back()
    expect_kit(page, kitgen.roll("rush-hour", "friday"))


def test_a_page_that_is_turned_to_while_zoomed_opens_at_its_head(page):
    page.goto(FRIDAY)
    page.locator(".pages a").first.click()
    expect_picture(page, "dialog img")
    page.get_by_role("button", name="Zoom").click()
    stage = page.locator(".stage")
    stage.evaluate("it => it.scrollTop = it.scrollHeight")
    page.get_by_role("button", name="Next page").click()
    assert stage.evaluate("it => it.scrollTop") == 0
