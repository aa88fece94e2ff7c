import pytest
from browsing import launched_browser
from organizer import Organizer
from volunteer import Volunteer


@pytest.fixture
def event(tmp_path):
    return Organizer(tmp_path / "Spring Duél")


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as browser:
        yield browser


@pytest.fixture
def open_tab(browser):
    """Opens tabs in which a script's error or a request to elsewhere fails the test."""
    faults = []

    def check_request(request):
        if "//127.0.0.1:" not in request.url:
            faults.append(request.url)

    def check_answer(answer):
        if answer.status >= 500:
            faults.append(answer.url)

    def open_tab(address, width=1280):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 600})
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(address)
        return Volunteer(page)

    with browser.new_context(reduced_motion="reduce") as context:
        context.on("request", check_request)
        context.on("response", check_answer)
        yield open_tab
    assert not faults
