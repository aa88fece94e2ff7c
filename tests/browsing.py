"""What the browser tests do on the page, and a real `kitgen serve` to do it with."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from kitgen.web.fields import read_form

FRIDAY = "/?scenario=rush-hour&seed=friday"
RIG = "/?scenario=oil-rig&seed=friday"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Pages below the window are drawn only for a test that scrolls to them.
NO_LOOK_AHEAD = ",".join(
    f"lazyLoadingImageMarginPx{net}=0" for net in ("Unknown", "Offline", "3G", "4G")
)
FLAGS = ["--disable-gpu", "--disable-quic", f"--blink-settings={NO_LOOK_AHEAD}"]


@contextmanager
def launched_browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        is_required = os.environ.get("KITGEN_REQUIRE_BROWSER")
        give_up = pytest.fail if is_required else pytest.skip
        give_up("these tests need Chromium or Chrome on the PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        # Playwright would switch off the cache that keeps whole pages for Back.
        yield playwright.chromium.launch(
            executable_path=path,
            args=FLAGS,
            ignore_default_args=["--disable-back-forward-cache"],
        )


@contextmanager
def serving(port=0, **popen):
    """The server's address. It has stopped when the block ends."""
    command = [
        sys.executable,
        "-m",
        "kitgen",
        "serve",
        "--port",
        str(port),
        "--no-browser",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, **popen
    ) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


class HeldAnswers:
    """Keeps back the page's requests for a kit until they are released."""

    def __init__(self, page):
        self.page, self.held, self.is_holding = page, [], True
        page.route(lambda url: urlsplit(url).path == "/", self._hold)

    def _hold(self, route):
        if self.is_holding:
            self.held.append(route)
        else:
            route.continue_()

    def wait_for_one(self):
        expect(self.page.locator("#page")).to_have_attribute("aria-busy", "true")
        while not self.held:
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def release(self):
        self.wait_for_one()
        self.is_holding = False
        for route in self.held:
            route.continue_()


def seed_field(page):
    return page.get_by_label("Seed or kit code")


def type_seed(page, seed):
    seed_field(page).fill(seed)
    page.keyboard.press("Enter")


def roll(page):
    page.get_by_role("button", name="Roll a new kit").click()


def open_drawers(page):
    for drawer in page.locator("details:not([open], [hidden]) summary").all()[::-1]:
        drawer.click()


def settle(page):
    expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")


def fields_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def order_of(url):
    """The kit and the print options that an address asks for."""
    form = read_form(fields_of(url))
    return form.kit, form.print_options()


def expect_kit(page, kit):
    """The preview, the address, the form and the downloads are all of this kit."""
    expect(page.locator("#check-words")).to_have_text(" ".join(kit.check))
    expect(page.locator("#check-words")).to_be_visible()
    settle(page)
    typed = page.evaluate(
        "'?' + new URLSearchParams(new FormData(document.forms.choices))"
    )
    orders = [
        order_of(url)
        for url in (page.url, typed, page.locator("#get-game").get_attribute("href"))
    ]
    assert orders[0][0].code == kit.code
    assert orders == [orders[0]] * 3


def expect_picture(page, selector):
    image = page.locator(selector).first
    image.scroll_into_view_if_needed()
    page.wait_for_function(
        "image => image.complete && image.naturalWidth > 0", arg=image.element_handle()
    )


def saved(download):
    return download.value.suggested_filename, download.value.path().read_bytes()


def download(page, name, role="link"):
    with page.expect_download() as started:
        page.get_by_role(role, name=name).click()
    return saved(started)
