"""A real `kitgen serve`, a real browser, and the command line to compare them with."""

import os
import shutil

import pytest
from browsing import serving
from packs import run

from kitgen.web.app import create_app

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Pages below the window are drawn only for a test that scrolls to them.
NO_LOOK_AHEAD = ",".join(
    f"lazyLoadingImageMarginPx{net}=0" for net in ("Unknown", "Offline", "3G", "4G")
)
FLAGS = ["--disable-gpu", "--disable-quic", f"--blink-settings={NO_LOOK_AHEAD}"]


@pytest.fixture(scope="session")
def address():
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def client():
    return create_app().test_client()


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = (
            pytest.fail if os.environ.get("KITGEN_REQUIRE_BROWSER") else pytest.skip
        )
        give_up("the web page's tests need Chromium or Chrome on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        # Playwright would switch off the cache that keeps whole pages for Back.
        yield playwright.chromium.launch(
            executable_path=path,
            args=FLAGS,
            ignore_default_args=["--disable-back-forward-cache"],
        )


@pytest.fixture
def page(browser, address):
    """A window in which a script error or a request to elsewhere fails the test."""
    faults = []
    window = {"width": 1280, "height": 400}
    with browser.new_context(
        base_url=address, viewport=window, reduced_motion="reduce"
    ) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "console",
            lambda line: "Content Security" in line.text and faults.append(line.text),
        )
        page.on(
            "request",
            lambda asked: "//127.0.0.1:" in asked.url or faults.append(asked.url),
        )
        page.on(
            "response",
            lambda answer: answer.status >= 500 and faults.append(answer.url),
        )
        yield page
    assert not faults


@pytest.fixture
def cli_files(tmp_path_factory):
    """Runs a command, and gives the files in the folder that it wrote, by name."""

    def files_of(*arguments):
        out = tmp_path_factory.mktemp("out")
        result = run(*arguments, "--out", out)
        assert result.exit_code == 0, result.output
        (folder,) = (path for path in out.iterdir() if path.is_dir())
        files = (path for path in folder.rglob("*") if path.is_file())
        return {
            path.relative_to(folder).as_posix(): path.read_bytes() for path in files
        }

    return files_of
