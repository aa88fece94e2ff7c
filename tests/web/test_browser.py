"""The page as people use it, in headless Chromium."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from pagechecks import page_texts
from playwright.sync_api import expect

import kitgen
from kitgen.scenarios import scenarios

FRIDAY = "/?scenario=rush-hour&seed=friday"
IS_SHOWN = "image => image.complete && image.naturalWidth > 0"


def type_seed(page, seed):
    page.get_by_label("Seed or kit code").fill(seed)
    page.keyboard.press("Enter")


def expect_kit(page, kit):
    expect(page.locator("#kit-code")).to_have_text(kit.code)
    expect(page.locator("#check-words")).to_have_text(" ".join(kit.check))


def expect_picture(page, selector):
    image = page.locator(selector).first
    image.scroll_into_view_if_needed()
    page.wait_for_function(IS_SHOWN, arg=image.element_handle())


def download(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def press_until_focused(page, locator):
    for _ in range(80):
        page.keyboard.press("Tab")
        if locator.evaluate("element => element === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {locator}")


@pytest.mark.parametrize("scenario", scenarios().values(), ids=scenarios())
def test_choose_preview_and_download_what_the_command_line_writes(page, cli_files, scenario):
    page.goto("/")
    page.get_by_role("radio", name=scenario.title).check()
    type_seed(page, "Friday night")
    page.get_by_role("radio", name="a4").check()
    kit = kitgen.roll(scenario.name, "Friday night")
    expect_kit(page, kit)
    expect(page).to_have_url(f"/?scenario={scenario.name}&seed=Friday+night&paper=a4")
    expect_picture(page, ".pages img")
    expect_picture(page, "label:has(:checked) img")

    name, content = download(page, "Download the pack")
    assert name == f"{scenario.name}-{kit.code}.pdf"
    assert content == cli_files("make", scenario.name, "--seed", "Friday night", "--paper", "a4")["pack.pdf"]
    expect(page.locator("#page-count")).to_have_text(str(len(page_texts(content))))


def test_download_one_part_the_svgs_and_several_tables(page, cli_files):
    page.goto(FRIDAY)
    part = cli_files("make", "rush-hour", "--seed", "friday", "--part", "table")["pack.pdf"]
    assert download(page, "Download the table part")[1] == part
    assert ZipFile(BytesIO(download(page, "SVGs")[1])).namelist()[0].endswith("/players-01-cover.svg")

    page.get_by_role("button", name="Several tables").click()
    page.get_by_label("Tables", exact=True).fill("2")
    names = ZipFile(BytesIO(download(page, "Download the zip")[1])).namelist()
    assert [name.split("/")[-1] for name in names if "/kits/" in name] == ["table-01.pdf", "table-02.pdf"]


def test_a_download_straight_after_typing_is_of_the_typed_seed(page):
    page.goto(FRIDAY)
    page.get_by_label("Seed or kit code").fill("saturday")
    assert kitgen.roll("rush-hour", "saturday").code in download(page, "Download the pack")[0]


def test_the_address_holds_the_choices_and_back_returns_to_the_last_roll(page):
    page.goto("/?scenario=oil-rig&seed=friday")
    page.get_by_label("Jaws").uncheck()
    kit = kitgen.roll("oil-rig", "friday", jaws=False)
    expect_kit(page, kit)
    page.reload()
    expect(page.get_by_label("Jaws")).not_to_be_checked()

    page.get_by_role("button", name="Roll a new kit").click()
    expect(page).not_to_have_url(re.compile("friday"))
    expect_kit(page, kitgen.roll("oil-rig", page.get_by_label("Seed or kit code").input_value(), jaws=False))
    page.go_back()
    expect_kit(page, kit)
    expect(page.get_by_label("Seed or kit code")).to_have_value("friday")


def test_a_kit_code_sets_the_scenario_and_rules_which_can_then_be_changed(page):
    kit = kitgen.roll("rush-hour", "friday", traffic=12)
    page.goto("/?scenario=gauntlet")
    type_seed(page, kit.code.lower().replace("-", " "))
    expect_kit(page, kit)
    expect(page.get_by_role("radio", name="Rush Hour")).to_be_checked()
    expect(page.get_by_label("Traffic")).to_have_value("12")

    page.get_by_label("Uniform speed").check()
    changed = kitgen.roll("rush-hour", "friday", traffic=12, uniform_speed=True)
    expect_kit(page, changed)
    expect(page.get_by_label("Seed or kit code")).to_have_value(changed.code)


def test_a_secret_part_is_not_fetched_until_uncovered_and_does_not_stay_so(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/?scenario=oil-rig&seed=friday")
    uncover = page.get_by_role("link", name="Uncover the attacker part")
    uncover.scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    assert not [url for url in asked if re.search("attacker|defender|referee", url)]

    for leave in (page.reload, page.get_by_role("button", name="Roll a new kit").click):
        uncover.click()
        expect_picture(page, "[data-part=attacker] img")
        leave()
        expect(page.locator("[data-part=attacker] img")).to_have_count(0)
    assert not [url for url in asked if re.search("defender|referee", url)]


def test_a_mistake_is_shown_beside_its_field_until_corrected(page):
    page.goto(FRIDAY)
    traffic = page.get_by_label("Traffic")
    traffic.fill("0")
    page.keyboard.press("Enter")
    expect(page.locator("#traffic-field [role=alert]")).to_contain_text("“Traffic” must be a whole number")
    expect(traffic).to_have_accessible_description(re.compile("must be a whole number from 1"))
    expect(traffic).to_have_attribute("aria-invalid", "true")
    expect(traffic).to_be_focused()
    expect(page.get_by_role("button", name="Download the pack")).to_have_count(0)

    traffic.fill("9")
    page.keyboard.press("Enter")
    expect_kit(page, kitgen.roll("rush-hour", "friday", traffic=9))
    expect(page.locator("[aria-invalid], .error:not(:empty)")).to_have_count(0)


def test_a_refused_download_says_why_beside_the_field(page):
    page.goto(f"{FRIDAY}&backs=duplex")
    page.get_by_role("button", name="SVGs").click()
    expect(page.locator("#backs-error")).to_contain_text("needs a PDF")


def test_markup_in_a_seed_or_title_stays_text(page):
    seed = """"><img id=planted src=x><script>document.title="ran"</script> {{ 7 * 7 }} &amp; #?"""
    page.goto(FRIDAY)
    page.get_by_label("Cover title").fill(seed)
    type_seed(page, seed)
    for _ in ("as swapped in", "as loaded from the address"):
        expect_kit(page, kitgen.roll("rush-hour", seed))
        expect(page.get_by_label("Seed or kit code")).to_have_value(seed)
        expect(page.get_by_label("Cover title")).to_have_value(seed)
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
    press_until_focused(page, page.get_by_role("button", name="Download the pack"))
    with page.expect_download():
        page.keyboard.press("Enter")

    press_until_focused(page, page.get_by_role("link", name="1 Cover"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Players 1: Cover")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog", name="Players 2")).to_be_visible()
    expect_picture(page, "dialog img")
    assert page.locator("dialog img").evaluate("image => image.naturalWidth") == 1700
    page.keyboard.press("Escape")
    expect(page.locator(".pages a").nth(1)).to_be_focused()


@pytest.mark.parametrize("scenario", scenarios())
def test_at_a_phones_width_every_control_is_labelled_and_fits(page, scenario):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(f"/?scenario={scenario}&seed=friday")
    for drawer in page.locator("summary").all():
        drawer.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    controls = re.findall(
        r"^\s*- '?(?:textbox|spinbutton|checkbox|radio|radiogroup|button|link)\b(.*)",
        page.locator("body").aria_snapshot(),
        re.MULTILINE,
    )
    assert len(controls) > 30
    assert all(re.match(r' "\w', control) for control in controls)


def test_it_works_without_its_script(browser, address):
    with browser.new_context(base_url=address, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("/")
        type_seed(page, "friday")
        kit = kitgen.roll("rush-hour", "friday")
        expect_kit(page, kit)
        assert download(page, "Download the pack")[0] == f"rush-hour-{kit.code}.pdf"


def test_it_says_so_when_the_server_has_stopped(page):
    page.goto(FRIDAY)
    page.route("**/*", lambda route: route.abort())
    page.get_by_role("button", name="Roll a new kit").click()
    expect(page.locator("#trouble")).to_contain_text("not answering")
