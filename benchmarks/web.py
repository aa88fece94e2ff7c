"""Times the web page as a user meets it, with a real `kitgen serve` and Chromium.

Every run has a fresh seed, and every function gives a median in seconds.
"""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import TYPE_CHECKING
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from kitgen.kit.seed import fresh_seed

if TYPE_CHECKING:
    from playwright.sync_api import Browser

WINDOW = {"width": 1366, "height": 900}

# From Enter in the seed field to the frame that shows the new kit's first page.
_TIME_A_SEED = """async seed => {
  const field = document.querySelector("#seed");
  const image = document.querySelector(".pages img");
  const loaded = new Promise(done => { image.onload = done; });
  const start = performance.now();
  field.value = seed;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.form.requestSubmit();
  await loaded;
  await image.decode();
  await new Promise(requestAnimationFrame);
  const address = image.dataset.src ?? image.currentSrc;
  if (!address.includes(seed)) throw new Error("that was another kit's page");
  return (performance.now() - start) / 1000;
}"""
_ALL_IN_VIEW_LOADED = """() => [...document.images].every(image =>
  (image.complete && !image.ariaBusy) || image.getBoundingClientRect().y > innerHeight
)"""


@contextmanager
def serving() -> Iterator[str]:
    """The address of a server of our own."""
    command = [sys.executable, "-m", "kitgen", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


@contextmanager
def chromium() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium")
    if path is None:
        sys.exit("This benchmark needs chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


def later_preview(browser: "Browser", address: str, runs: int = 9) -> float:
    """Time a new seed's first page, a second after the last seed's have appeared."""
    with browser.new_context(viewport=WINDOW) as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector(".pages img[src]")
        times = []
        for _ in range(runs):
            page.wait_for_function(_ALL_IN_VIEW_LOADED)
            page.wait_for_timeout(1000)
            times.append(page.evaluate(_TIME_A_SEED, fresh_seed()))
    return median(times)


def first_preview(address: str, scenario: str) -> float:
    """Time a new seed's first page, on a served page that is already open."""
    with chromium() as browser:
        return later_preview(browser, f"{address}?scenario={scenario}")


def download(
    address: str, what: str = "pack", runs: int = 5, **fields: object
) -> float:
    """Time the download at `/download/WHAT`, with these fields in its address."""
    opener = build_opener(ProxyHandler({}))
    times = []
    for _ in range(runs):
        query = urlencode({"seed": fresh_seed(), **fields})
        start = time.perf_counter()
        with opener.open(f"{address}download/{what}?{query}") as answer:
            answer.read()
        times.append(time.perf_counter() - start)
    return median(times)
