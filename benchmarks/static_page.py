"""Measures the page that needs no install: `python -m benchmarks.static_page [DIR]`.

It builds the page, unless DIR holds a build. Chromium gets it from a plain static
server on this machine, so no time on a network is counted. Memory is read from /proc.
"""

import gzip
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from benchmarks import designs, web
from browser import build
from kitgen.kit.seed import fresh_seed
from kitgen.scenarios import scenarios
from tests.static_host import hosting

VISITS = 5
MEGABYTE = 1_000_000

# Both count from the start of the navigation, in a browser with nothing cached.
_BARE_PAGE = """<script>
  const worker = new Worker("worker.js", { type: "module" });
  window.booted = new Promise(done => {
    worker.onmessage = () => done(performance.now() / 1000);
  });
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
_WATCH_FOR_A_PREVIEW = """window.previewed = new Promise(done => {
  document.addEventListener("load", ({ target }) => {
    if (target.closest?.(".pages")) done(performance.now() / 1000);
  }, true);
});"""


@contextmanager
def new_visitor(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport=web.WINDOW) as context:
        context.add_init_script(_WATCH_FOR_A_PREVIEW)
        yield context.new_page()


def write_bare_page(work: Path) -> Path:
    """Make a page that only boots Pyodide, as its makers ship it."""
    build.fetch_pyodide(work)
    folder = work / "package"
    (folder / "index.html").write_text(_BARE_PAGE, encoding="utf-8")
    (folder / "worker.js").write_text(_BARE_WORKER, encoding="utf-8")
    return folder


def seconds_until(browser: Browser, address: str, promise: str) -> float:
    with new_visitor(browser) as page:
        page.goto(address)
        return page.evaluate(promise)


def report_size(browser: Browser, site: Path) -> None:
    files = build.files_under(site).values()
    compressed = sum(len(gzip.compress(path.read_bytes())) for path in files)
    with hosting(site) as host, new_visitor(browser) as page:
        page.goto(host.address)
        page.wait_for_function("() => navigator.serviceWorker.controller")
    print(f"| MB, compressed | 15 | {compressed / MEGABYTE:.1f} |")
    sent = host.sent_bytes / MEGABYTE
    print(f"| MB sent by a host that compresses nothing | | {sent:.1f} |")


def report_first_preview(browser: Browser, address: str, bare_address: str) -> None:
    for name in scenarios():
        boots = []
        previews = []
        for _ in range(VISITS):
            boots.append(seconds_until(browser, bare_address, "booted"))
            asked = f"{address}#/?scenario={name}"
            previews.append(seconds_until(browser, asked, "previewed"))
        ratio = _against(median(previews), median(boots))
        print(f"| {name}: first preview ÷ bare Pyodide's boot | 2 | {ratio} |")


def report_later_previews(browser: Browser, address: str, served: str) -> None:
    for name in scenarios():
        here = web.later_preview(browser, f"{address}#/?scenario={name}")
        there = web.later_preview(browser, f"{served}?scenario={name}")
        ratio = _against(here, there)
        print(f"| {name}: a later seed's preview ÷ `kitgen serve` | 5 | {ratio} |")


def _against(seconds: float, unit: float) -> str:
    return f"{seconds / unit:.2f} ({seconds:.2f} s against {unit:.2f} s)"


def peak_megabytes(browser: Browser) -> float:
    """Read the most that the largest page's process, with its worker, has held."""
    session = browser.new_browser_cdp_session()
    peaks = []
    for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        if process["type"] == "renderer":
            status = Path(f"/proc/{process['id']}/status").read_text(encoding="utf-8")
            peaks.append(int(re.findall(r"VmHWM:\s+(\d+)", status)[0]))
    return max(peaks) * 1024 / MEGABYTE


def open_kit(page: Page, address: str) -> None:
    """Go to a kit, and leave time for the pictures in view to be drawn."""
    page.goto(address)
    page.wait_for_function("() => !document.querySelector('#page').ariaBusy")
    page.wait_for_selector("#kit-code")
    page.wait_for_timeout(2000)


def seconds_to_playtest(page: Page, address: str, games: int) -> float:
    open_kit(page, address)
    start = time.perf_counter()
    page.locator("[data-playtest]").evaluate(
        "(link, games) => { link.href += `&games=${games}`; link.click(); }", games
    )
    page.wait_for_selector(".results.done", state="attached", timeout=600_000)
    return time.perf_counter() - start


def report_playtests(browser: Browser, address: str, served: str) -> None:
    query = f"?seed={fresh_seed()}&car_1={designs.legal_car()}"
    for games in (20, 200):
        with new_visitor(browser) as page, new_visitor(browser) as served_page:
            here = seconds_to_playtest(page, f"{address}#/{query}", games)
            there = seconds_to_playtest(served_page, served + query, games)
            figures = f"{_against(here, there)}; peak {peak_megabytes(browser):.0f} MB"
        print(f"| A playtest of {games} games ÷ `kitgen serve` | | {figures} |")


def seconds_to_download(page: Page, address: str, button: str) -> float:
    open_kit(page, address)
    start = time.perf_counter()
    with page.expect_download(timeout=600_000):
        page.locator(button).first.evaluate("it => it.click()")
    return time.perf_counter() - start


def report_downloads(browser: Browser, address: str, served: str) -> None:
    """Time small and large downloads in one visit, with the peak memory so far."""
    jobs = {
        "A pack": ("", "#get-pack"),
        "A phone file": ("scenario=oil-rig", "#phone a"),
        "A pack with a pasted car": (f"car_1={designs.legal_car()}", "#get-pack"),
        "Ten times the traffic": ("traffic=400&sections=200", "#get-pack"),
        "5 tables": ("tables=5", "#get-tables"),
        "50 tables": ("tables=50", "#get-tables"),
    }
    with new_visitor(browser) as page, new_visitor(browser) as served_page:
        page.goto(address)
        page.evaluate("previewed")
        print(f"| Peak MB, at the first preview | | {peak_megabytes(browser):.0f} |")
        for name, (fields, button) in jobs.items():
            query = f"?seed={fresh_seed()}&{fields}"
            here = seconds_to_download(page, f"{address}#/{query}", button)
            there = seconds_to_download(served_page, served + query, button)
            figures = f"{_against(here, there)}; peak {peak_megabytes(browser):.0f} MB"
            print(f"| {name} ÷ `kitgen serve` | | {figures} |")


def main(work: Path) -> None:
    site = Path(sys.argv[1]) if sys.argv[1:] else build.assemble(work)
    (work / "bare").mkdir()
    bare = write_bare_page(work / "bare")
    print("| Figure | Target | Measured |\n|---|---|---|")
    with web.chromium() as browser, web.serving() as served:
        report_size(browser, site)
        with hosting(site) as host, hosting(bare) as bare_host:
            report_first_preview(browser, host.address, bare_host.address)
            report_later_previews(browser, host.address, served)
            report_downloads(browser, host.address, served)
            report_playtests(browser, host.address, served)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
