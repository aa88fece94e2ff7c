import json
import re
import shutil
import zipfile
from urllib.parse import urljoin

import pytest
from organizer import Organizer
from playwright.sync_api import expect
from volunteer import desk_running

from kitgen.event.folder import read_event

TRICKY = "<img src=x onerror=alert(1)> & Co"
NAMES = [
    TRICKY,
    "Ann Lee",
    "Bo Dean",
    "Cy Ford",
    "Di Moss",
    "Ed Katz",
    "Flo Ray",
    "Gus",
]
SHEET = "Spring sign-ups\n\nName,Ticket Type,Status\n"
SHEET += "".join(f"{name},Duellist,Going\n" for name in NAMES)
SHEET += "Sam Shirt,T-shirt,Going\nWen Wait,Duellist,Waitlist\n"


def prepare(desk, sheet):
    page = desk.page
    page.get_by_label("The event's name").fill("Spring Duel")
    page.locator("[type=file]").set_input_files(sheet)
    desk.press("Read the players")
    page.get_by_label("Duellist").check()
    desk.press("Read the players")
    expect(page.get_by_text("Not playing: 2")).to_be_visible()
    desk.press("Put in: Wen Wait")
    desk.follow("Go on to the setup")
    page.get_by_label("How many rounds").fill("2")
    page.get_by_label("Round 2 ").first.select_option("rush-hour")
    page.get_by_label("Top 4").check()
    estimate = page.locator("#estimate").text_content()
    desk.press("Lock in the rounds", is_sure=True)
    desk.press("Make the order")
    guessed = int(re.search(r"(\d+) sheets", estimate)[1])
    counted = int(re.search(r"Sheets: (\d+)", page.locator(".ready").inner_text())[1])
    assert guessed == pytest.approx(counted, rel=0.15)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the order").click()
    assert "print-order.pdf" in zipfile.ZipFile(download.value.path()).namelist()


def play_round_1(desk, twin):
    """Gus is late, a stranger walks in, two swap, one leaves, and a slip is misread."""
    page = desk.page
    desk.follow("On the day: check-in")
    first = page.get_by_role("button", name=TRICKY)
    first.press("Space")
    expect(first).to_have_attribute("aria-pressed", "true")
    desk.settle()
    expect(first).to_be_focused()
    # Names are typed faster than the desk answers.
    page.keyboard.type("/ann\nbo d\ncy\nmoss\nkatz\nflo\nwen\n")
    desk.settle()
    for name in (*NAMES[:-1], "Wen Wait"):
        twin("players", "--check-in", name)
    desk.press("Pair round 1", is_sure=True)
    twin("pair", "--round", 1)
    desk.press("Start the clock")
    desk.press("Has arrived")
    page.get_by_label("Name").fill("Late Larry")
    desk.press("Add the latecomer")
    desk.press("Seat Gus against Late Larry")
    twin("players", "--add", "Late Larry", "--restore", "Gus")
    twin("pair", "--round", 1, "--late")

    seats = twin.seats(1)
    desk.follow("more at table 1")
    page.get_by_label("With").select_option(str(seats[1][1]))
    desk.press("Swap them")
    twin("pair", "--round", 1, "--swap", seats[0][0], seats[1][1])
    desk.follow("more at table 3")
    desk.press("did not come")
    twin("players", "--drop", seats[2][0])
    twin("results", "--round", 1, "--winner", f"#{seats[2][1]}", "--margin", "forfeit")

    desk.enter(1, seat=2, margin=9)
    desk.press("Undo")
    expect(desk.next).to_contain_text("4 tables still out")
    for table, seat, margin in ((1, 1, 4), (2, 2, 7), (4, 1, 2), (5, 1, 11)):
        desk.enter(table, seat, margin)
        result = ("--winner", f"seat {seat}", "--margin", margin)
        twin("results", "--round", 1, "--table", table, *result)


def play_by_keyboard(desk, twin, stage):
    """Pair a stage, and type all of its results without waiting for any answer."""
    keyboard = desk.page.keyboard
    expect(desk.page.locator("#pair")).to_be_focused()
    keyboard.press("Enter")
    desk.settle()
    seats = twin.play(stage, lambda first, _: (1 + first % 2, first))
    for table, (first, _) in reversed(list(enumerate(seats, 1))):
        keyboard.type(f"/{table}\n{1 + first % 2}{first}\n")
    desk.settle()


def test_a_whole_day_ends_as_it_does_by_the_commands(open_tab, tmp_path):
    sheet = tmp_path / "sign-ups.csv"
    sheet.write_text(SHEET, encoding="utf-8")
    with desk_running(cwd=tmp_path) as address:
        desk = open_tab(address)
        prepare(desk, sheet)
        (folder,) = (tmp_path / "output").iterdir()
        twin = Organizer(shutil.copytree(folder, tmp_path / "twin"))
        play_round_1(desk, twin)
        play_by_keyboard(desk, twin, 2)

        desk.follow("Round 1")
        desk.follow("Change the result of table 5")
        desk.page.get_by_role("radio", name="Draw").click()
        desk.press("Save")
        twin("results", "--round", 1, "--table", 5, "--winner", "draw")
        desk.follow("Standings")
        desk.follow("Ann Lee")
        desk.press("Give the penalty")
        twin("players", "--penalty", "Ann Lee", 1)

    # The desk is killed. The next one is at the same place, here at a phone's width.
    expect(desk.page.get_by_text("The desk has stopped")).to_be_visible()
    with desk_running(cwd=tmp_path) as address:
        desk = open_tab(address, width=360)
        expect(desk.next).to_contain_text("Pair the semifinal")
        desk.page.locator("#pair").focus()
        for stage in ("semifinal", "final"):
            play_by_keyboard(desk, twin, stage)
            assert desk.fits_its_window()
        desk.follow("See the champion")
        desk.press("End the event", is_sure=True)
        table = twin.standings()
        expect(desk.page.locator(".podium h2")).to_have_text(table[0]["name"])
        for page in ("Players", "Setup", "Printing", "Log", "Standings"):
            desk.follow(page)
            assert desk.fits_its_window() and not desk.page.locator("img").count()
        names = desk.page.locator(".standings a").all_text_contents()
    assert names == [row["name"] for row in table] and TRICKY in names
    assert Organizer(folder).standings() == table
    assert "Semifinal: " in twin.kitgen("verify", folder / "reveal.json")


def test_two_tabs_a_command_and_the_projector_keep_in_step(open_tab, event):
    event.start(NAMES)("commit")
    event("pair", "--round", 1)
    with desk_running(event.folder) as address:
        one = open_tab(address)
        link = one.page.get_by_role("link", name="Projector").get_attribute("href")
        room = open_tab(urljoin(address, link)).page
        stale = open_tab(address)
        stale.page.route("**/version", lambda route: route.fulfill(body="frozen"))
        stale.page.reload(wait_until="networkidle")

        # What is half typed survives a change at another table.
        one.press("Start the clock")
        one.table(2).get_by_role("radio").first.click()
        one.page.keyboard.type("1")
        event("results", "--round", 1, "--table", 1, "--winner", "seat 1")
        expect(one.next).to_contain_text("3 tables still out")
        one.page.keyboard.type("2\n")
        one.settle()

        stale.enter(2, seat=2, margin=5)
        expect(stale.report).to_contain_text("out of date")
        expect(stale.table(2)).to_contain_text("won by 12")
        stale.enter(3, seat=2, margin=5)
        expect(stale.report).to_contain_text("Table 2 now has")

        expect(room.locator("header")).to_contain_text("1 table still playing")
        expect(room.get_by_role("timer")).to_contain_text("59:")
        for table, seats in enumerate(event.seats(1), 1):
            line = room.get_by_role("listitem").filter(has_text=NAMES[seats[0] - 1])
            expect(line.locator("i")).to_have_text(str(table))
        shown = room.url + room.content()
    games = event.ledger["rounds"][0]["games"]
    results = [(game["winner"], game["margin"]) for game in games]
    assert results == [("1", None), ("1", 12), ("2", 5), (None, None)]
    dealt = read_event(event.folder)
    secrets = (address.split("/")[-2], dealt.key, dealt.kit("round 1").code)
    assert not any(secret in shown for secret in secrets)
    assert json.loads((event.folder / "clock.json").read_bytes())["ends_at"]
