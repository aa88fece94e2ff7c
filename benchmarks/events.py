"""Times a whole tournament, through the commands."""

import csv
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.commands import Cost, command


def _fill_in(sheet: Path) -> None:
    rows = list(csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(
            row
            | {"winner": f"seat {random.choice('12')}", "margin": random.randrange(9)}
            for row in rows
        )


def tournament(players: int) -> Cost:
    """Time a three-round event's commands, from the sign-up sheet to the reveal."""
    with TemporaryDirectory() as out:
        folder, sheet = Path(out, "event"), Path(out, "players.txt")
        sheet.write_text(
            "\n".join(f"Player {number}" for number in range(players)), encoding="utf-8"
        )
        costs = [command("event", "new", folder, "--players", sheet)]
        costs += [command("event", step, folder) for step in ("commit", "print")]
        for number in (1, 2, 3):
            costs.append(command("event", "pair", folder, "--round", number))
            _fill_in(folder / "results" / f"round-{number}.csv")
            costs.append(command("event", "results", folder, "--round", number))
        costs += [command("event", step, folder) for step in ("standings", "reveal")]
    return Cost(
        sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs)
    )
