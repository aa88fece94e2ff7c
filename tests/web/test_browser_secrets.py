"""A secret part shows only when it is uncovered, and only for that one kit."""

import re

import pytest
from browsing import (
    RIG,
    HeldAnswers,
    expect_kit,
    expect_picture,
    roll,
    seed_field,
    settle,
)
from playwright.sync_api import expect

import kitgen

SATURDAY = kitgen.roll("oil-rig", "saturday")
PICTURES = "[data-part=attacker] img"


@pytest.fixture
def asked(page):
    """The secret pictures that the browser asks for, on the oil rig's page."""
    urls = []
    secret = re.compile("/pages/.*(attacker|defender|referee)")
    page.on(
        "request",
        lambda request: secret.search(request.url) and urls.append(request.url),
    )
    page.goto(RIG)
    return urls


def link(page, verb, part="attacker"):
    return page.get_by_role("link", name=f"{verb} the {part} part", exact=True)


def uncover(page):
    link(page, "Uncover").click()
    expect(page.locator(PICTURES).first).to_be_attached()
    expect_picture(page, PICTURES)


def expect_covered(page):
    settle(page)
    expect(page.locator(PICTURES)).to_have_count(0)
    expect(page.locator("dialog img[src]")).to_have_count(0)


@pytest.mark.parametrize(
    "leave", [lambda page: page.reload(), roll], ids=["reload", "roll"]
)
def test_a_secret_is_not_fetched_until_uncovered_and_does_not_stay_so(
    page, asked, leave
):
    link(page, "Uncover").scroll_into_view_if_needed()
    assert not asked
    uncover(page)
    leave(page)
    expect_covered(page)
    assert all(re.search("/attacker-.*seed=friday", url) for url in asked)


def test_cover_after_typing_a_new_seed_does_not_uncover_the_new_kit(page, asked):
    uncover(page)
    seed_field(page).fill("saturday")
    link(page, "Cover").hover()
    with page.expect_event("requestfinished", lambda request: "/?" in request.url):
        page.mouse.down()
    page.mouse.up()
    expect_kit(page, SATURDAY)
    expect_covered(page)
    assert not [url for url in asked if "saturday" in url]


def test_uncover_during_a_slow_answer_is_for_the_kit_on_the_screen_only(page, asked):
    answers = HeldAnswers(page)
    seed_field(page).fill("saturday")
    link(page, "Uncover").click()
    answers.release()
    expect_kit(page, SATURDAY)
    expect_covered(page)
    assert not asked


def test_a_double_click_on_cover_covers(page, asked):
    uncover(page)
    link(page, "Cover").click()
    # The second click, even if it lands on Uncover.
    link(page, "Uncover").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect_covered(page)


def test_cover_acts_at_once_and_a_slow_answer_does_not_undo_it(page, asked):
    uncover(page)
    answers = HeldAnswers(page)
    link(page, "Uncover", "defender").click()
    answers.wait_for_one()
    link(page, "Cover").click()
    expect(page.locator(PICTURES)).to_have_count(0)
    answers.release()
    expect(page.locator("[data-part=defender] img").first).to_be_attached()
    expect_covered(page)


def test_a_page_from_the_browsers_page_cache_comes_back_covered(page, address):
    def storable(route):
        answer = route.fetch()
        route.fulfill(
            response=answer, headers={**answer.headers, "cache-control": "private"}
        )

    # Chromium keeps no page that is marked no-store, but other browsers do.
    page.route("**/*", storable)
    page.goto(RIG)
    uncover(page)
    page.locator(PICTURES).first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.unroute_all(behavior="wait")
    page.evaluate(
        """selector => addEventListener("pageshow", ({ persisted }) => {
            const secrets = `${selector}, dialog[open], dialog img[src]`;
            const shown = document.querySelectorAll(secrets).length;
            localStorage.returned = JSON.stringify({ persisted, shown });
        })""",
        PICTURES,
    )
    page.goto("/assets/icon.svg")
    # Playwright loses hold of a page that returns from this cache. Another hears it.
    witness = page.context.new_page()
    witness.goto("/assets/icon.svg")
    page.evaluate("setTimeout(() => history.back())")
    report = witness.wait_for_function(
        "() => JSON.parse(localStorage.returned ?? null)", polling=20
    )
    assert report.json_value() == {"persisted": True, "shown": 0}
