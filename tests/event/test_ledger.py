"""The ledger is read strictly, and a command that cannot finish changes nothing."""

import errno
import json
import os

import pytest

NAMES = [f"Player {number}" for number in range(5)]


def tree(event):
    return {
        path: path.read_bytes() for path in event.folder.rglob("*") if path.is_file()
    }


@pytest.fixture(scope="module")
def played(shared_event):
    event = shared_event.start(NAMES)
    event("commit")
    event("pair", "--round", 1)
    event.fill(1, lambda *_: (1, 5))
    event("results", "--round", 1)
    return event, event.ledger


def refusal(event, ledger):
    (event.folder / "ledger.json").write_text(json.dumps(ledger), encoding="utf-8")
    before = tree(event)
    message = event("players", "--add", "Late", refused=True)
    assert tree(event) == before and "ledger.json is damaged" in message
    return message


@pytest.mark.parametrize(
    "key", ["rounds", "margin", "winner", "bye", "dropped", "turn_cap", "beacon_value"]
)
def test_a_misspelt_key_is_damage(played, key):
    event, ledger = played
    assert f"{key}x" in refusal(
        event, json.loads(json.dumps(ledger).replace(f'"{key}"', f'"{key}x"', 1))
    )


@pytest.mark.parametrize(
    ("games", "bye", "cause"),
    [
        ([(1, [1, 1])], None, "seats a player twice"),
        ([(1, [1, 2]), (2, [2, 3])], None, "seats a player twice"),
        ([(1, [1, 2])], 2, "seats a player twice"),
        ([(1, [1, 9])], None, "not a player"),
        ([(2, [1, 2])], None, "lacks a table"),
        ([], None, "lacks a table"),
    ],
)
def test_an_impossible_round_is_damage(played, games, bye, cause):
    event, ledger = played
    rounds = [
        {
            "games": [{"table": table, "seats": seats} for table, seats in games],
            "bye": bye,
        }
    ]
    assert cause in refusal(event, ledger | {"rounds": rounds})


@pytest.mark.parametrize(
    "held", ["round-1-seating.pdf", "round-1-slips.pdf", "round-1.csv"]
)
def test_a_file_held_open_as_on_windows_leaves_the_old_seats_everywhere(
    event, monkeypatch, held
):
    event.start(NAMES)("pair", "--round", 1)
    event("players", "--add", "Late")
    before = tree(event)

    def replace(source, target, real=os.replace):
        if str(target).endswith(held):
            raise PermissionError(errno.EACCES, "Access is denied")
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    assert "close it and run again" in event(
        "pair", "--round", 1, "--again", refused=True
    )
    assert tree(event) == before


def test_a_read_only_event_can_be_looked_at(event, monkeypatch):
    """Simulated, since permissions do not bind an administrator."""
    event.start(NAMES)

    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "open", refuse)
    monkeypatch.setattr(os, "mkdir", refuse)
    assert "Player 4" in event("players") and "Player 4" in event("standings")
    assert "Read-only file system" in event("players", "--add", "Late", refused=True)


def test_a_later_format_asks_for_an_upgrade(event):
    event.start(NAMES).edit('"format": 3', '"format": 4', "ledger.json")
    assert "newer kitgen" in event("players", refused=True)
