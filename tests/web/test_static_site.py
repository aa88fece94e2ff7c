"""The page that browser/build.py writes, on a plain static server, in Chromium."""

import gzip
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from browsing import download, expect_picture, open_drawers, settle, type_seed
from pagechecks import page_texts
from playwright.sync_api import expect
from static_host import hosting

import kitgen
from kitgen.reading import UserFile
from kitgen.scenarios import scenarios

FOLDER = "games/car wars/"
SEED = "marmalade"
CAR = """Doorstop - Compact, x-hvy. chassis, hvy. suspension, medium power plant,
4 PR tires, driver, two linked MGs front. Armor: F30, R20, L20, B20, T5, U5."""
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True}
IS_KEPT = "() => navigator.serviceWorker.controller?.state === 'activated'"
BUILD = Path(__file__).parents[2] / "browser" / "build.py"


@pytest.fixture(scope="module")
def built():
    if "KITGEN_STATIC_SITE" not in os.environ:
        pytest.skip("needs KITGEN_STATIC_SITE, a folder that browser/build.py wrote")
    return Path(os.environ["KITGEN_STATIC_SITE"])


@pytest.fixture
def web_root(built, tmp_path):
    shutil.copytree(built, tmp_path / "www" / FOLDER)
    return tmp_path / "www"


@contextmanager
def visiting(browser, host, **window):
    """A page. A script error or a request outside the site's folder fails the test."""
    faults = []
    asked = []
    with browser.new_context(reduced_motion="reduce", **window) as context:
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda error: faults.append(error.error))
        yield context.new_page()
    home = host.address + FOLDER.replace(" ", "%20")
    assert not faults
    assert all(url.startswith((home, f"blob:{host.address}")) for url in asked)


def expect_shown(page, kit):
    expect(page.locator("#kit-code")).to_have_text(kit.code)
    expect(page.locator("#check-words")).to_have_text(" ".join(kit.check))
    settle(page)


def unzipped(content):
    archive = ZipFile(BytesIO(content))
    return {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}


def texts(files):
    return {name: page_texts(content) for name, content in files.items()}


def make_a_pack_and_phone_file(page, cli_files, scenario, seed):
    kit = kitgen.roll(scenario.name, seed)
    page.get_by_role("radio", name=scenario.title).check()
    type_seed(page, seed)
    expect_shown(page, kit)
    expect_picture(page, ".pages img")
    name, pack = download(page, "Box and game together")
    assert name == f"{scenario.name}-{kit.code}.pdf"
    assert page_texts(pack) == page_texts(cli_files("make", kit.code)["pack.pdf"])

    link = page.locator("#phone a").first
    parts = re.findall(r"part=(\w+)", link.get_attribute("href"))
    flags = [f"--part={part}" for part in parts]
    written = cli_files("make", kit.code, "--format=phone", *flags)["phone.pdf"]
    assert page_texts(download(page, link.text_content())[1]) == page_texts(written)


def make_tables(page, cli_files):
    code = page.locator("#kit-code").text_content()
    page.get_by_role("button", name="Several tables").click()
    page.get_by_label("Tables", exact=True).fill("2")
    shop = unzipped(download(page, "shop", "button")[1])
    lists = unzipped(download(page, "organizer", "button")[1])
    page.keyboard.press("Escape")
    written = cli_files("batch", code, "--tables=2")
    assert lists == {name: written.pop(name) for name in lists}
    assert texts(shop) == texts(written)


def test_it_makes_the_command_lines_files_and_does_so_again_offline(
    browser, web_root, cli_files
):
    def make_everything(seed):
        for scenario in scenarios().values():
            make_a_pack_and_phone_file(page, cli_files, scenario, seed)
        make_tables(page, cli_files)

    with hosting(web_root) as host, visiting(browser, host) as page:
        page.goto(host.address + FOLDER)
        make_everything(SEED)
        page.wait_for_function(IS_KEPT)
        host.shutdown()
        host.server_close()
        page.context.set_offline(True)
        page.reload()
        make_everything("no connection")


def test_on_a_phone_a_typed_code_gives_its_phone_file(browser, web_root, cli_files):
    kit = kitgen.roll("gauntlet", SEED)
    with hosting(web_root) as host, visiting(browser, host, **PHONE) as page:
        page.goto(host.address + FOLDER)
        # The code is typed while kitgen is still loading.
        type_seed(page, kit.code.lower())
        expect_shown(page, kit)
        made = download(page, "Download the phone file")[1]
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    written = cli_files("make", kit.code, "--format=phone")["phone.pdf"]
    assert page_texts(made) == page_texts(written)


def test_all_else_works_and_the_host_hears_no_seed_or_car(browser, web_root):
    kit = kitgen.roll("rush-hour", SEED)
    with hosting(web_root) as host, visiting(browser, host) as page:
        page.goto(f"{host.address}{FOLDER}#/?seed={SEED}&backs=duplex")
        expect_shown(page, kit)
        open_drawers(page)
        assert download(page, "calibration sheet")[1].startswith(b"%PDF")
        page.get_by_role("radio", name="none").check()
        page.locator("#car_1").fill(CAR)
        expect(page.locator("#car_1-help")).to_contain_text("Doorstop: legal")
        game = download(page, "Download the game")[1]
        assert "DOORSTOP" in " ".join(page_texts(game)).upper()
        assert all(b"<svg" in it for it in unzipped(download(page, "SVGs")[1]).values())
        page.get_by_role("radio", name="png").check()
        pictures = unzipped(download(page, "Download the game")[1])
        assert len(pictures) == len(page_texts(game))

        page.get_by_role("link", name="Uncover").click()
        expect_picture(page, "[data-part=referee] img")
        page.locator("[data-part=referee] img").first.click()
        expect_picture(page, "dialog img")
        page.go_back()
        expect(page.get_by_role("dialog")).to_be_hidden()
        page.get_by_role("button", name="Roll a new kit").click()
        expect(page.locator("#kit-code")).not_to_have_text(kit.code)
        expect(page.locator("[data-part=referee] img")).to_have_count(0)
        settle(page)
        page.go_back()
        expect_shown(page, kit)
        page.reload()
        expect_shown(page, kit)
        expect(page.locator("#car_1")).to_have_value(CAR)
    assert not re.search(f"{SEED}|Doorstop|RH[0-9]|seed", " ".join(host.heard))


def test_a_playtest_gives_the_librarys_results_and_holds_nothing_else_up(
    browser, web_root
):
    kit = kitgen.roll("rush-hour", SEED)
    with hosting(web_root) as host, visiting(browser, host) as page:
        page.goto(f"{host.address}{FOLDER}#/?seed={SEED}")
        expect_shown(page, kit)
        open_drawers(page)
        page.locator("#car_1").fill(CAR)
        page.get_by_role("link", name="Playtest Doorstop").click()
        expect(page.get_by_role("progressbar")).to_be_visible()
        assert download(page, "Download the game")[1].startswith(b"%PDF")
        page.get_by_role("button", name="Stop").click()
        games = page.locator(".playtest progress").evaluate("bar => bar.value")
        rows = page.locator(".playtest table").first.locator("tr:has(td)")
        shown = [re.split(r"\s*\t\s*", row.strip()) for row in rows.all_inner_texts()]
    (car,) = kitgen.playtest(kit, games, bring=[UserFile("car", CAR)]).brought
    assert shown == [
        [name, str(results.wins), str(results.losses), str(results.draws)]
        for name, results in car.against.items()
    ]


def test_the_frame_shows_real_progress_and_never_freezes(browser, web_root):
    watch = """window.seen = { shares: [], longest: 0 };
        let last = performance.now();
        setInterval(() => {
            seen.longest = Math.max(seen.longest, performance.now() - last);
            last = performance.now();
        }, 10);
        new MutationObserver(([{ target }]) => {
            if (target.position >= 0) seen.shares.push(target.position);
        }).observe(document, { subtree: true, attributeFilter: ["value"] });"""
    with hosting(web_root) as host, visiting(browser, host) as page:
        page.add_init_script(watch)
        page.goto(host.address + FOLDER)
        expect(page.get_by_role("radio", name="Rush Hour")).to_be_visible()
        expect_picture(page, ".pages img")
        seen = page.evaluate("({ ...seen, all: performance.now() })")
    assert len(set(seen["shares"])) > 2
    assert seen["shares"] == sorted(seen["shares"])
    assert seen["longest"] < seen["all"] / 3


def test_a_new_release_replaces_the_old_one_whole(browser, web_root):
    site = web_root / FOLDER
    (old,) = site.glob("release-*")
    new = site / "release-0123456789ab"
    kept = "async () => (await caches.keys()).map(name => name.split('/').at(-2))"
    with hosting(web_root) as host, visiting(browser, host) as page:
        page.goto(host.address + FOLDER)
        page.wait_for_function(IS_KEPT)
        assert page.evaluate(kept) == [old.name]
        old.rename(new)
        for path in (site / "index.html", site / "offline.js"):
            text = path.read_text("utf-8").replace(old.name, new.name)
            path.write_text(text, "utf-8")
            # A plain server tells a file's versions apart by the second.
            os.utime(path, (0, path.stat().st_mtime + 2))
        page.reload()
        expect_picture(page, ".pages img")
        for _ in range(300):
            if page.evaluate(kept) == [new.name]:
                break
            page.wait_for_timeout(100)
        assert page.evaluate(kept) == [new.name]
        host.shutdown()
        host.server_close()
        page.reload()
        expect_picture(page, ".pages img")
        assert old.name not in page.content()


def test_a_browser_that_cannot_run_it_is_told_so(browser, web_root):
    with hosting(web_root) as host:
        with browser.new_context() as context:
            page = context.new_page()
            page.add_init_script("delete window.WebAssembly")
            page.goto(host.address + FOLDER)
            expect(page.locator("#loading")).to_contain_text("cannot run kitgen")
        with browser.new_context(java_script_enabled=False) as context:
            page = context.new_page()
            page.goto(host.address + FOLDER)
            expect(page.locator("noscript p")).to_be_visible()
        with browser.new_context() as context:
            page = context.new_page()
            page.goto((web_root / FOLDER / "index.html").as_uri())
            expect(page.locator("#loading")).to_contain_text("from a web host")


@pytest.mark.parametrize("lost", ["libraries.bin", "pyodide.js", "assets/morph.js"])
def test_a_file_that_does_not_arrive_gets_a_message(browser, web_root, lost):
    (path,) = (web_root / FOLDER).glob(f"release-*/{lost}")
    path.unlink()
    with hosting(web_root) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.address + FOLDER)
        expect(page.locator("#loading")).to_contain_text("did not load")


def test_it_is_at_most_15_megabytes_compressed(built):
    files = [path for path in built.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) <= 15_000_000


def test_it_ships_the_license_of_every_wheel(built):
    shipped = (built / "licenses.txt").read_text("utf-8").lower().replace("_", "-")
    pins = re.findall(
        r"(.+)==(.+)", BUILD.with_name("requirements.txt").read_text("utf-8")
    )
    assert pins
    assert all(f"{name}-{version}.dist-info" in shipped for name, version in pins)
    assert "mozilla public license" in shipped


def test_the_build_does_not_overwrite_another_site(tmp_path):
    own = tmp_path / "index.html"
    own.write_text("my club's page", "utf-8")
    command = [sys.executable, BUILD, "--out", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert "a folder of its own" in result.stderr
    assert own.read_text("utf-8") == "my club's page"
