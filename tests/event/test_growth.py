"""Ten times the players or tables take at most eleven times the function calls."""

import cProfile
import pstats
import shutil


def calls(run, *words):
    with cProfile.Profile() as profile:
        run(*words)
    return pstats.Stats(profile).total_calls


def work_of_a_round(event, players):
    shutil.rmtree(event.folder, ignore_errors=True)
    work = {
        "new": calls(event.start, [f"Player {number}" for number in range(players)])
    }
    event("commit")
    work["print"] = calls(event, "print", "--boxes-owned", "all")
    work["pair"] = calls(event, "pair", "--round", 1)
    event.fill(1, lambda first, second: (1 + first % 2, second % 9))
    work["results"] = calls(event, "results", "--round", 1)
    work["standings"] = calls(event, "standings")
    work["pair again"] = calls(event, "pair", "--round", 2)
    return work


def test_ten_times_the_players(event):
    work_of_a_round(
        event, 4
    )  # Imports and fonts load once, and would flatter the ratio.
    few, many = work_of_a_round(event, 23), work_of_a_round(event, 230)
    assert {
        step: many[step] / few[step] for step in few if many[step] > 11 * few[step]
    } == {}


def test_ten_times_the_tables(event):
    words = (
        "batch",
        "rush-hour",
        "--seed",
        "x",
        "--workers",
        1,
        "--out",
        event.folder,
        "--tables",
    )
    _, few, many = (calls(event.kitgen, *words, tables) for tables in (1, 2, 20))
    assert many <= 11 * few
