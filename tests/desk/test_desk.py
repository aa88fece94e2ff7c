"""The desk's forms and guards, sent as its pages send them, with no browser."""

import html
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
from organizer import Organizer
from pagechecks import page_texts
from stored_events import STORED, unpack

from kitgen.desk.app import create_app
from kitgen.desk.state import Desk
from kitgen.event.folder import read_event

NAMES = [f"Player {number}" for number in range(1, 9)]
CAR = Path(__file__).parents[2] / "docs/examples/my-car.txt"


class Tab:
    """One page of the desk, whose forms are sent with what it showed when loaded."""

    def __init__(self, app, page=""):
        self.client = app.test_client()
        self.root = f"/desk/{app.extensions['desk'].key}/"
        answer = self.client.get(self.root + page, follow_redirects=True)
        assert answer.status_code == 200, answer.text
        self.text = answer.text

    def send(self, action, headers=None, **fields):
        form = re.search(rf'action="{action}".*?</form>', self.text, re.S)[0]
        hidden = re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form)
        event = re.search(r'data-event="(\w+)"', self.text)[1]
        data = {"event": event, **dict(hidden), **fields}
        return self.client.post(self.root + action, data=data, headers=headers)

    def refusal(self, action, **fields):
        answer = self.send(action, **fields)
        assert answer.status_code == 400
        assert not re.search(r"kitgen event| --\w", answer.json["error"])
        return answer.json["error"]

    def links(self):
        found = re.findall(r'<a [^>]*?href="([^"/][^"]*)"', self.text)
        return set(map(html.unescape, found))


@cache
def the_one_app():
    """The tests share an app, since compiling its templates is the slow part."""
    return create_app(Desk(None))


def desk_for(folder):
    the_one_app().extensions["desk"].turn_to(folder)
    return the_one_app()


@pytest.fixture(scope="module")
def paired_folder(tmp_path_factory):
    event = Organizer(tmp_path_factory.mktemp("event") / "Spring").start(NAMES)
    event("commit")
    event("pair", "--round", 1)
    return event.folder


@pytest.fixture
def app(event, paired_folder):
    shutil.copytree(paired_folder, event.folder)
    return desk_for(event.folder)


def result(table):
    return f"stage/round-1/table/{table}/result"


def test_every_address_needs_its_own_key(app):
    desk = app.extensions["desk"]
    client = app.test_client()
    assert client.get("/").status_code == 403
    values = {"name": "x", "typed": "round-1", "number": 1, "table": 1, "suffix": "pdf"}
    values |= {"kind": "game", "change": "swap"}
    addresses = app.url_map.bind("localhost")
    for rule in app.url_map.iter_rules():
        other = desk.key if rule.rule.startswith("/room") else desk.room_key
        method = "POST" if "POST" in rule.methods else "GET"
        for key in ("x", "é", other):
            address = addresses.build(rule.endpoint, values | {"key": key})
            assert client.open(address, method=method).status_code == 403, address
    assert Desk(desk.folder).key != desk.key


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Origin": "http://localhost:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "example.org"},
    ],
)
def test_no_other_site_can_change_the_event(app, event, headers):
    before = event.ledger
    assert Tab(app).send(result(1), headers, winner="draw").status_code in (400, 403)
    assert event.ledger == before


def test_the_desk_listens_on_this_machine_only(event, monkeypatch):
    servers = []
    monkeypatch.setattr("kitgen.cli.desk.run_server", lambda it, *_: servers.append(it))
    event.kitgen("desk", event.folder, "--port", 0)
    assert servers[0].socket.getsockname()[0] == "127.0.0.1"
    servers[0].close()


def test_many_tabs_and_a_command_at_once_lose_nothing(app, event):
    tabs = [Tab(app) for _ in range(3)]
    words = ["event", "results", event.folder, "--round=1", "--table=4", "--winner=tie"]

    def enter(table):
        tabs[table - 1].send(result(table), winner="seat 1", margin=table)
        return tabs[table - 1].send("add", name=f"Late {table}", badge="").status_code

    command = subprocess.Popen([sys.executable, "-m", "kitgen", *words])
    added = 3
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(enter, (1, 2, 3))) == [200] * 3
    while command.poll() is None:
        added += 1
        tabs[0].send("add", name=f"Late {added}", badge="")
    games = event.ledger["rounds"][0]["games"]
    assert [game["margin"] or game["winner"] for game in games] == [1, 2, 3, "draw"]
    assert len(event.ledger["players"]) == 8 + added


def test_a_stale_tab_changes_nothing_that_it_has_not_seen(app, event):
    (a, b), (c, _), *_ = event.seats(1)
    stale = Tab(app)
    stale_table = Tab(app, "stage/round-1/table/1")
    stale_player = Tab(app, f"player/{a}")
    event("pair", "--round", 1, "--swap", a, c)
    event("players", "--penalty", a, 1)
    before = event.ledger
    refusals = [
        stale.refusal(result(1), winner="seat 1", margin=3),
        stale.refusal("undo"),
        stale.refusal("stage/round-1/again"),
        stale_table.refusal("stage/round-1/table/1/no-show", winner="none", drop="on"),
        stale_table.refusal("stage/round-1/swap", one=a, other=b),
        stale_player.refusal(f"player/{a}/penalize", points=1, reason=""),
    ]
    assert all("out of date" in each for each in refusals) and event.ledger == before


def test_pairing_twice_pairs_once(app, event):
    event.play(1)
    tabs = [Tab(app), Tab(app)]
    for tab in tabs:
        assert tab.send("stage/round-2/pair").json["go_to"] == "stage/round-2"
    assert event("log").count("Paired round 2") == 1


@pytest.mark.parametrize(
    ("page", "action", "fields", "cause"),
    [
        ("", result(1), {"winner": "seat 1", "margin": "9999"}, "at most"),
        ("", result(1), {"winner": "seat 1", "margin": "-1"}, "the margin is"),
        ("", "add", {"name": "player 1", "badge": ""}, "already playing"),
        ("", "add", {"name": " ", "badge": ""}, "needs a name"),
        ("", "stage/round-1/clock", {"change": "start", "minutes": "0"}, "1 to 600"),
        ("player/1", "player/1/penalize", {"points": "x", "reason": ""}, "number"),
        ("player/1", "player/1/bring", {"design": " ", "only": ""}, "Paste"),
        ("end", "reveal", {}, "still to be played"),
        ("start", "start", {"title": "", "names": ""}, "Choose a sign-up sheet"),
    ],
)
def test_a_mistake_is_explained_with_no_command(
    app, event, page, action, fields, cause
):
    before = event.ledger
    assert cause in Tab(app, page).refusal(action, **fields)
    assert event.ledger == before


def test_an_own_car_is_inspected_and_printed_for_its_table(app, event):
    owner = event.seats(1)[2][1]
    design = CAR.read_bytes()
    fields = {"file": (BytesIO(design), "car.txt"), "only": ""}
    assert (
        Tab(app, f"player/{owner}").send(f"player/{owner}/bring", **fields).json["done"]
    )
    tab = Tab(app)
    (link,) = (each for each in tab.links() if "own-cars" in each)
    text = " ".join(page_texts(tab.client.get(tab.root + link).data))
    assert "Table 3" in text and "Table 1" not in text


def test_the_deal_is_not_handed_out_before_the_end(app, event):
    tab = Tab(app)
    assert tab.client.get(tab.root + "files/reveal.json").status_code == 400
    assert tab.client.get(tab.root + "files/round-2/game.pdf").status_code == 400
    assert tab.client.get(tab.root + "files/round-2/phone").status_code == 400


def test_an_overtaken_final_is_put_to_the_volunteer(app, event):
    for stage in (1, 2, "final"):
        event.play(stage)
    champion = event.order()[0]
    event("players", "--penalty", champion, 9)
    assert "Champion" not in Tab(app, "end").text
    assert f"Out: Player {champion}." in Tab(app).text
    Tab(app).send("stage/final/confirm")
    assert "Champion" in Tab(app).text and event.order()[0] == champion


def test_a_drawn_knockout_game_says_who_goes_on(app, event):
    for stage in (1, 2):
        event.play(stage)
    ((higher, _),) = event.play("final", lambda *_: ("draw", ""))
    card = rf"Player {higher}</b>\s*<small>drew, and takes it as the higher seed"
    assert re.search(card, Tab(app, "stage/final").text)
    assert "lost the final" not in Tab(app, "standings").text


def test_a_disqualified_players_open_table_can_be_given_by_forfeit(app, event):
    cheat, honest = event.seats(1)[1]
    answer = Tab(app, f"player/{cheat}").send(f"player/{cheat}/disqualify", reason="x")
    table = Tab(app, answer.json["go_to"])
    button = rf'value="(seat \d)">Player {honest} wins by forfeit'
    table.send("stage/round-1/table/2/no-show", winner=re.search(button, table.text)[1])
    game = event.ledger["rounds"][0]["games"][1]
    assert (game["winner"], game["forfeit"]) == ("2", True)


def test_a_waiting_latecomer_is_offered_a_no_shows_seat(app, event):
    came, absent = event.seats(1)[0]
    event("results", "--round", 1, "--winner", f"#{came}", "--margin", "forfeit")
    event("players", "--add", "Late")
    Tab(app).send("stage/round-1/replace", other=absent)
    assert event.seats(1)[0] == (came, 9)
    assert event.ledger["players"][absent - 1]["dropped"]


def test_the_rounds_page_keeps_what_was_set_by_hand(event):
    event.start(NAMES, "--traffic", 55).edit("[printing]", "# Ask Pat\n[printing]")
    app = desk_for(event.folder)
    scenarios = ["gauntlet", "rush-hour", "rush-hour"]
    Tab(app, "rounds").send("rounds", title='A "B"', scenario=scenarios, cut="8")
    settings = read_event(event.folder).settings
    assert (settings.title, settings.cut) == ('A "B"', 8)
    assert [it.rules.get("traffic") for it in settings.terms.rounds] == [None, 55, 55]
    assert "Ask Pat" in (event.folder / "event-old-1.toml").read_text(encoding="utf-8")


def test_an_unclear_sheet_is_a_question_and_starts_nothing(event):
    app = desk_for(event.folder)

    def start(**answers):
        sheet = (BytesIO(b"Ann,Lee,a@example.org\nBo,Dean,b@example.org"), "list.csv")
        return Tab(app).send("start", title="", sheet=sheet, **answers).json

    question = start()["question"]
    assert "Lee" in question and "example.org" not in question
    assert not event.folder.exists()
    start(name_column=["1", "2"])
    assert [each["name"] for each in event.ledger["players"]] == ["Ann Lee", "Bo Dean"]


def test_a_damaged_event_gets_a_page_that_says_so(app, event):
    event.edit("turn_cap = ", "turn_cap = 1")
    answer = app.test_client().get(f"/desk/{app.extensions['desk'].key}/players")
    assert answer.status_code == 400 and "Put that back" in answer.text


def take_the_next_step(app):
    """Do what the page says is next, and tell whether the event has now ended."""
    tab = Tab(app)
    next_step = re.search(r'id="next".*?</section>', tab.text, re.S)[0]
    actions = re.findall(r'action="([^"]*/(?:result|pair))"', tab.text)
    if "Check the players" in next_step:
        answer = Tab(app, "rounds").send("rounds", commit="on")
    elif "Make the print order" in next_step:
        boxes = dict.fromkeys(("rush-hour", "gauntlet", "oil-rig"), 99)
        answer = tab.send("order", paper="a4", ink="low", **boxes)
    elif "End the event" in next_step:
        answer = tab.send("reveal")
    else:
        answer = tab.send(actions[0], winner="seat 1", margin=1)
    assert answer.status_code == 200, answer.text
    return "End the event" in next_step


@pytest.mark.parametrize("stage", STORED)
def test_each_page_of_a_stored_event_opens(event, stage):
    unpack(event.folder, stage)
    app = desk_for(event.folder)
    for link in Tab(app).links():
        if not link.startswith("files/"):
            assert "What comes next" in Tab(app, link).text or link == "start"


@pytest.mark.parametrize(
    "stage", ["1.0, not committed", "1.0, in its second round", "2.0, in its final"]
)
def test_a_stored_event_goes_on_to_its_end(event, stage):
    stored = unpack(event.folder, stage)
    app = desk_for(event.folder)
    assert any(take_the_next_step(app) for _ in range(30))
    words = ("--commitment", stored["commitment"]) if "not" not in stage else ()
    event.kitgen("verify", event.folder / "reveal.json", *words)
