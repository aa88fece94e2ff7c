"""`kitgen playtest` and `kitgen.playtest` keep to their documented interface."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from believable import journal_of
from packs import run, run_apart
from pagechecks import page_texts

import kitgen
from kitgen import playtesting
from kitgen.layout.box import collecting_overflows
from kitgen.playtester.match import Outcome
from kitgen.playtester.report import Tally, margin_of
from kitgen.replay import replay_pdf
from kitgen.scenarios import scenarios

MY_CAR = Path(__file__).parents[2] / "docs" / "examples" / "my-car.txt"
PLAYED = [name for name, scenario in scenarios().items() if scenario.play]


def report(*words):
    return json.loads(run("playtest", *words, "--json").stdout)


@pytest.mark.parametrize("scenario", PLAYED)
def test_the_command_and_the_library_give_one_report_that_adds_up(scenario):
    kit = kitgen.roll(scenario, "adds up")
    printed = report(scenario, "--seed", "adds up", "--games", 3)
    assert printed == json.loads(kitgen.playtest(kit, games=3).to_json())
    assert printed["games"] == sum(printed["wins"]) + printed["draws"] == 3
    assert sum(printed["endings"].values()) == 3
    assert 1 <= printed["median_turns"] <= 100
    assert printed["chores"]["counter moves"] > 0
    assert printed["left_out"]


def test_each_dealt_car_gets_its_share_of_the_games():
    kit = kitgen.roll("rush-hour", "shares")
    dealt = Counter(car.name for cars in kit.rolled.duellists for car in cars)
    each = len(kit.rolled.duellists[0])
    cars = kitgen.playtest(kit, games=each).cars
    assert {name: results.games for name, results in cars.items()} == dealt
    pairings = playtesting.pairings(kit)
    assert len(set(pairings)) == len(pairings) == each * each


def test_kits_are_those_that_roll_counts():
    lines = run("roll", "rush-hour", "--seed", "many", "--count", 3).stdout.splitlines()
    singly = [report(json.loads(line)["code"], "--games", 2) for line in lines]
    together = report("rush-hour", "--seed", "many", "--kits", 3, "--games", 2)
    assert together["endings"] == sum(
        (Counter(r["endings"]) for r in singly), Counter()
    )
    assert together["cars"].keys() == {name for r in singly for name in r["cars"]}


def test_workers_and_the_hash_seed_change_no_result():
    words = ("playtest", "rush-hour", "--seed", "cores", "--games", 100, "--json")
    apart = run_apart(*words, "--workers", 2, PYTHONHASHSEED="7")
    assert apart.stdout.decode() == run(*words, "--workers", 1).stdout


def test_a_brought_car_meets_each_dealt_car_and_learns_what_stops_it():
    kit = kitgen.roll("rush-hour", "own")
    seen = []
    played = kitgen.playtest(
        kit, 12, bring=[None, MY_CAR], progress=lambda *counts: seen.append(counts)
    )
    (car,) = played.brought
    assert car.against.keys() == {each.name for each in kit.rolled.duellists[0]}
    assert (car.results.games, car.results.wins) == (12, played.wins[1])
    assert next(iter(car.downfalls)) in str(played)
    assert seen == [(8, 12), (12, 12)]


def test_the_plain_report_gives_margins_and_the_caveat_but_no_secret():
    kit = kitgen.roll("rush-hour", "plain")
    text = run("playtest", kit.code, "--games", 10).stdout
    assert "No people have played them" in text
    assert re.search(r"Duellist A +\d+% \(\d+-\d+\)", text)
    assert kit.code not in text
    assert not any(each.disposition in text for each in kit.rolled.bystanders)


def test_the_log_and_the_replay_are_of_one_game_and_overwrite_nothing(tmp_path):
    words = ("playtest", "rush-hour", "--seed", "one", "--log", "--out", tmp_path)
    log = run(*words).stdout
    assert "[dice: " in log
    assert re.search(r"(Duellist . wins|It is a draw)\.\s*$", log)
    turns = max(map(int, re.findall(r"Turn (\d+), phase", log)))
    first = (tmp_path / "replay.pdf").read_bytes()
    drawn = re.findall(r"TURN (\d+)", " ".join(page_texts(first)))
    assert list(map(int, drawn)) == [turns, *range(1, turns + 1)]
    run(*words)
    assert run(*words, "--game", 2).stdout != log
    assert {path.name for path in tmp_path.glob("*.pdf")} == {
        "replay.pdf",
        "replay-2.pdf",
    }
    assert (tmp_path / "replay.pdf").read_bytes() == first


@pytest.mark.parametrize("scenario", PLAYED)
def test_a_replay_fits_its_pages_and_names_the_ending(scenario):
    kit = kitgen.roll(scenario, "drawn")
    journal = journal_of(kit)
    with collecting_overflows() as overflows:
        first_page = page_texts(replay_pdf(kit, journal))[0]
    assert not overflows
    assert journal.verdict.ending[1:20] in first_page


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["rush-hour", "--games", "0"], "--games"),
        (["rush-hour", "--games", "9000", "--kits", "9000"], "limit"),
        (["rush-hour", "--game", "5"], "--games"),
        (["rush-hour", "--log", "--json"], "--log or --json"),
        (["rush-hour", "--bring", "no-such-file"], "Cannot read"),
        (["oil-rig", "--bring", MY_CAR], "no player brings a car"),
        (["rush-our"], "rush-hour"),
        ([kitgen.roll("rush-hour", 1).code, "--kits", "2"], "one kit"),
    ],
)
def test_a_mistake_is_refused_in_words(words, cause):
    result = run("playtest", *words)
    assert result.exit_code
    assert cause in result.stderr
    assert not result.stdout


@pytest.mark.parametrize("given", [{"games": 0}, {"games": "many"}, {"bikers": "easy"}])
def test_the_library_refuses_a_bad_option(given):
    with pytest.raises(kitgen.OptionError, match=next(iter(given))):
        kitgen.playtest(kitgen.roll("rush-hour", 1), **given)


def test_make_never_loads_the_playtester(tmp_path):
    made = run_apart("make", "all", "--out", tmp_path, python=("-X", "importtime"))
    assert made.returncode == 0
    assert not re.search(
        r"kitgen\.(playtest|scenarios\.\w+\.play\b)", made.stderr.decode()
    )


def test_the_margin_widens_when_kits_differ():
    def margin(kit_of):
        tally = Tally(("A", "B"))
        for game in range(400):
            outcome = Outcome(game % 2, "won", 5, ("", ""), ("", ""), {}, (), {})
            tally.add(outcome, kit_of(game))
        return tally.report("", {}).margins[0]

    assert margin(lambda game: 0) == pytest.approx(0.049, abs=0.001)
    assert margin(lambda game: game % 4) > 0.4
    assert margin_of(0, 10) > 0.1
