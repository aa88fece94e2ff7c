import errno
import os
import subprocess
import sys
import threading

import pytest

from kitgen.event.folder import opened
from kitgen.event.play import entries
from kitgen.saving import save_folder

NAMES = [f"Player {number}" for number in range(6)]
RUN = "from kitgen.cli import main; main()"
# Dies as a kill would, with no clean-up, just before the Nth file is put in place.
DIE = """
import os
def dying(*args, replace=os.replace, left=[{}]):
    left[0] -= 1
    replace(*args) if left[0] else os._exit(9)
os.replace = dying
"""


def started(*words, first=""):
    command = [sys.executable, "-c", first + RUN, *map(str, words)]
    return subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def winners(event):
    return [
        {game["winner"] for game in played["games"]}
        for played in event.ledger["rounds"]
    ]


@pytest.fixture
def one_round_in(event):
    event.start(NAMES)("pair", "--round", 1)
    event.fill(1)
    event("results", "--round", 1)
    return event


def fail_at(monkeypatch, count, error):
    left = iter(range(count - 1))

    def fsync(_):
        if next(left, None) is None:
            raise error

    monkeypatch.setattr(os, "fsync", fsync)


@pytest.mark.parametrize("file", [1, 2, 3])
def test_a_pairing_killed_at_any_file_loses_no_result_and_can_be_run_again(
    one_round_in, file
):
    event = one_round_in
    assert (
        started(
            "event", "pair", event.folder, "--round", 2, first=DIE.format(file)
        ).wait()
        == 9
    )
    event("pair", "--round", 2)
    event.fill(2, lambda *_: (2, ""))
    event("results", "--round", 2)
    assert winners(event) == [{"1"}, {"2"}]


def test_a_correction_killed_midway_leaves_the_earlier_results(one_round_in):
    event = one_round_in
    event.fill(1, lambda *_: (2, ""))
    assert (
        started(
            "event", "results", event.folder, "--round", 1, first=DIE.format(1)
        ).wait()
        == 9
    )
    assert winners(event) == [{"1"}]


def test_commands_run_at_once_all_take_effect(one_round_in):
    event = one_round_in
    event("pair", "--round", 2)
    event.fill(1, lambda *_: ("draw", ""))
    event.fill(2, lambda *_: (2, ""))
    steps = [
        ("results", "--round", 1),
        ("results", "--round", 2),
        *(("players", "--add", n) for n in "XYZ"),
    ]
    running = [started("event", step, event.folder, *words) for step, *words in steps]
    assert [process.wait() for process in running] == [0] * 5
    assert winners(event) == [{"draw"}, {"2"}] and len(event.ledger["players"]) == 9


def test_a_second_command_waits_for_the_first(one_round_in):
    def add(name):
        with opened(one_round_in.folder) as second:
            entries.add(second, name, "")
            second.save()

    waiting = threading.Thread(target=add, args=["Second"])
    with opened(one_round_in.folder) as first:
        waiting.start()
        waiting.join(0.2)
        entries.add(first, "First", "")
        first.save()
    waiting.join()
    assert [player["name"] for player in one_round_in.ledger["players"][6:]] == [
        "First",
        "Second",
    ]


@pytest.mark.parametrize(
    "error", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()]
)
def test_a_full_disk_or_ctrl_c_leaves_no_broken_file(one_round_in, monkeypatch, error):
    event = one_round_in
    event.fill(1, lambda *_: (2, ""))
    before = {
        path: path.read_bytes() for path in event.folder.rglob("*.*") if path.is_file()
    }
    fail_at(monkeypatch, 1, error)
    event("results", "--round", 1, refused=True)
    fail_at(monkeypatch, 3, error)
    message = event.kitgen(
        "batch", "rush-hour", "--tables", 3, "--out", event.folder, refused=True
    )
    assert "No space left" in message or "Aborted" in message
    assert {path: path.read_bytes() for path in event.folder.rglob("*.*")} == before


def test_a_batch_clears_away_a_killed_one_but_not_one_that_is_running(event):
    words = ("batch", "rush-hour", "--tables", 1, "--seed", "x", "--out", event.folder)
    assert started(*words, first=DIE.format(1)).wait() == 9
    assert [path.name[:16] for path in event.folder.iterdir()] == ["unfinished-batch"]

    def slow_files():
        yield "first", b"1"
        event.kitgen(*words)
        yield "second", b"2"

    slow = save_folder(event.folder / "slow", slow_files())
    assert sorted(path.name for path in slow.iterdir()) == ["first", "second"]
    assert sorted(path.name[:4] for path in event.folder.iterdir()) == ["rush", "slow"]
