"""Takes the manual's picture of the web page: `python -m docs.web_picture`."""

from pathlib import Path
from urllib.parse import urlencode

from benchmarks.web import chromium, serving

CAR = """Bailiff - Luxury, x-hvy. chassis, hvy. suspension, super power plant, \
4 solid tires, driver, two linked RRs front, MG in turret. \
Armor: F55, R40, L40, B45, T20, U10."""

if __name__ == "__main__":
    with serving() as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 1000})
        page.goto(f"{address}?{urlencode({'seed': 'tonight', 'car_1': CAR})}")
        page.get_by_text("Own cars").click()
        page.get_by_role("link", name="Playtest").click()
        page.wait_for_selector(".results.done", timeout=600_000)
        page.evaluate("scrollTo(0, 0)")
        page.locator("#choices").evaluate(
            "form => form.scrollTop = form.querySelector('#cars').offsetTop"
        )
        page.screenshot(path=Path(__file__).parent / "images" / "web.png")
