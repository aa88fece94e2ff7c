"""Compares a result and the standings in an event of 500 players with one of 50.

Each event is in its fourth round.
"""

import random
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from benchmarks.commands import command
from benchmarks.measurement import Measurement
from kitgen.desk.app import create_app
from kitgen.desk.state import Desk
from kitgen.event.deal.committing import commit
from kitgen.event.deal.settings_text import settings_text
from kitgen.event.folder import create, opened
from kitgen.event.play import recording, rounds
from kitgen.event.play.ledger import Participant
from kitgen.event.play.stage import outcome
from kitgen.event.play.standings import _standings_from
from kitgen.scenarios import find_scenario

FEW = 50
MANY = 500
TRIES = 15


def _play_three_rounds(folder: Path, players: int) -> None:
    chance = random.Random(players)
    entered = [
        Participant(number, f"Player {number}") for number in range(1, players + 1)
    ]
    settings = settings_text([find_scenario("rush-hour")] * 4, {})
    create(folder, entered, {"event.toml": settings})
    for number in (1, 2, 3, 4):
        name = f"round {number}"
        with opened(folder) as event:
            commit(event)
            rounds.seat(event, name)
            stage = event.stage(name)
            games = stage.played.games
            for index in range(len(games) if number < 4 else 0):
                result = {"winner": chance.choice("12"), "margin": chance.randrange(9)}
                games[index] = replace(games[index], **result)
                event.record(outcome(games[index], stage.players))
            event.save(recording.sheet_files(event, name, None))


@contextmanager
def _event(players: int) -> Iterator[Path]:
    with TemporaryDirectory() as out:
        _play_three_rounds(Path(out), players)
        yield Path(out)


def _cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _at_the_desk(folder: Path) -> dict[str, float]:
    """Time a result with the page that follows it, and then the standings."""
    desk = Desk(folder)
    client = create_app(desk).test_client()
    root = f"/desk/{desk.key}/"
    pages = [client.get(f"{root}stage/round-4").text]

    def enter_a_result() -> None:
        form = re.search(r'action="([^"]*result)".*?value="(\w+)"', pages[-1], re.S)
        action, seen = form.groups()
        (event,) = re.findall(r'data-event="(\w+)"', pages[-1])
        fields = {"event": event, "seen": seen, "winner": "seat 1", "margin": 3}
        assert client.post(root + action, data=fields).status_code == 200
        pages.append(client.get(f"{root}stage/round-4").text)

    def show_standings() -> None:
        client.get(f"{root}standings")

    results = []
    first_looks = []
    later_looks = []
    for _ in range(TRIES):
        results.append(_cpu_seconds(enter_a_result))
        later_looks.append(_cpu_seconds(show_standings))
        _standings_from.cache_clear()
        first_looks.append(_cpu_seconds(show_standings))
    return {
        "Desk: a result": median(results),
        "Desk: standings": median(later_looks),
        "Desk: standings, just after a round": median(first_looks),
    }


def _by_command(folder: Path) -> dict[str, float]:
    result = ("event", "results", folder, "--round", 4, "--winner", "draw", "--table")
    results = [command(*result, table).seconds for table in (20, 21, 22)]
    standings = [command("event", "standings", folder).seconds for _ in range(3)]
    return {"Command: a result": min(results), "Command: standings": min(standings)}


def measurements() -> Iterator[Measurement]:
    """Compare each job in a large event with the same job in a small one."""
    with _event(FEW) as small, _event(MANY) as large:
        few = _at_the_desk(small) | _by_command(small)
        many = _at_the_desk(large) | _by_command(large)
    for name in few:
        what = f"{name}, {MANY} players ÷ {FEW}"
        yield Measurement(what, 3, [many[name] / few[name]])
