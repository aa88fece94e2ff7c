"""Times conventions and tournaments on fresh seeds. Each function gives its figures by name."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from kitgen.dice import Dice
from kitgen.event.ledger import Game, Ledger, Player, Round
from kitgen.event.pairing import pair
from kitgen.event.results import result_sheet

# The command runs unchanged; afterwards it tells its own peak memory and that of its largest worker.
_MEASURED = """
import atexit, sys
from kitgen.cli import main
if sys.platform != "win32":
    import resource
    per_mb = 2**20 if sys.platform == "darwin" else 2**10
    kinds = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
    atexit.register(lambda: print(*(resource.getrusage(kind).ru_maxrss / per_mb for kind in kinds)))
else:
    atexit.register(print, "nan nan")
main()
"""


def _command(*words: object) -> dict[str, float]:
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _MEASURED, *map(str, words)], capture_output=True, check=True
    )
    seconds = time.perf_counter() - start
    main_mb, worker_mb = map(float, done.stdout.split()[-2:])
    return {"seconds": seconds, "main_mb": main_mb, "worker_mb": worker_mb}


def batch(scenario: str = "rush-hour", tables: int = 200, workers: int = 2) -> dict[str, float]:
    """The whole `kitgen batch`, with a different kit for each table."""
    with TemporaryDirectory() as out:
        figures = _command("batch", scenario, "--tables", tables, "--workers", workers, "--out", out)
    return figures | {"ms_each": 1000 * figures["seconds"] / tables}


def _played(paired: Round) -> Round:
    games = [Game(game.table, game.seats, random.choice("12"), random.randrange(20)) for game in paired.games]
    return Round(games, paired.bye)


def pairing(players: int = 500, rounds: int = 5) -> dict[str, float]:
    """The slowest round's pairing, in the library."""
    ledger, slowest = Ledger([Player(number, f"Player {number}") for number in range(1, players + 1)]), 0.0
    for _ in range(rounds):
        start = time.perf_counter()
        paired = pair(ledger, Dice(os.urandom(32)))
        slowest = max(slowest, time.perf_counter() - start)
        ledger.rounds.append(_played(paired))
    return {"seconds": slowest, "ms_each": 1000 * slowest / players}


def tournament(players: int = 500) -> dict[str, float]:
    """Seconds for each whole command of a three-round event, PDFs included; of several runs, the slowest."""
    from kitgen.event.folder import opened

    seconds: dict[str, float] = {}
    with TemporaryDirectory() as out:
        folder, sheet = Path(out, "event"), Path(out, "players.txt")
        sheet.write_text("\n".join(f"Player {number}" for number in range(players)), encoding="utf-8")

        def step(name: str, *words: object) -> None:
            seconds[name] = max(seconds.get(name, 0), _command("event", name, folder, *words)["seconds"])

        step("new", "--players", sheet)
        step("commit")
        step("print")
        for number in (1, 2, 3):
            step("pair", "--round", number)
            with opened(folder) as event:
                filled = result_sheet(_played(event.ledger.rounds[-1]))
            (folder / "results" / f"round-{number}.csv").write_bytes(filled)
            step("results", "--round", number)
        step("standings")
        step("reveal")
    return seconds


if __name__ == "__main__":
    for measure, arguments in (
        *((batch, (scenario, 200)) for scenario in ("rush-hour", "gauntlet", "oil-rig")),
        (batch, ("rush-hour", 2000)),
        *((measure, (players,)) for measure in (pairing, tournament) for players in (500, 5000)),
    ):
        figures = ", ".join(f"{name} {value:.2f}" for name, value in measure(*arguments).items())
        print(measure.__name__, *arguments, "|", figures, flush=True)
