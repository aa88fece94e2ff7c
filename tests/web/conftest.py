"""A real `kitgen serve`, a real browser, and the command line to compare them with."""

import pytest
from browsing import launched_browser, serving
from packs import run

from kitgen.web.app import create_app


@pytest.fixture(scope="session")
def address():
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def client():
    return create_app().test_client()


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as browser:
        yield browser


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
