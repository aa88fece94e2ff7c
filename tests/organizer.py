"""Runs an event through its commands."""

import csv
import json
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch

from packs import run


class Organizer:
    """Runs an event's commands as a user would, and keeps all that they print."""

    def __init__(self, folder):
        self.folder, self.printed = Path(folder), ""

    def kitgen(self, *words, refused=False):
        result = run(*words)
        assert bool(result.exit_code) == refused, result.output
        self.printed += result.output
        return result.stderr if refused else result.stdout

    def __call__(self, step, *words, refused=False):
        return self.kitgen("event", step, self.folder, *words, refused=refused)

    def start(self, names, *words, rounds="rush-hour,rush-hour"):
        sheet = self.folder.with_name("sign-ups.csv")
        with sheet.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(
                [
                    ("Name", "E-mail"),
                    *((name, f"{n}@example.org") for n, name in enumerate(names)),
                ]
            )
        # The key decides the pairings, so a test gets the same one each time.
        with patch(
            "secrets.token_hex",
            lambda _: sha256(f"{self.folder.name}{rounds}".encode()).hexdigest(),
        ):
            self("new", "--players", sheet, "--rounds", rounds, *words)
        return self

    def sheet(self, number):
        stem = number if str(number).endswith("final") else f"round-{number}"
        return self.folder / "results" / f"{stem}.csv"

    def fill(self, number, result=lambda first, second: (1, "")):
        """Write a winner and a margin for each table, and give the rows."""
        with self.sheet(number).open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        for row in rows:
            row["winner"], row["margin"] = result(
                int(row["seat_1"]), int(row["seat_2"])
            )
        with self.sheet(number).open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            for row in rows:
                is_seat = str(row["winner"]) in ("1", "2")
                writer.writerow(
                    row | {"winner": "seat " * is_seat + str(row["winner"])}
                )
        return rows

    def play(self, number, result=lambda first, second: (1, "")):
        """Pair a round and take its results, and give the seats of each table."""
        self("pair", "--round", number)
        self.fill(number, result)
        self("results", "--round", number)
        return self.seats(number)

    def seats(self, number):
        with self.sheet(number).open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        return [(int(row["seat_1"]), int(row["seat_2"])) for row in rows]

    def standings(self):
        return json.loads(self("standings", "--json"))

    def order(self):
        """List the players' ids, best first."""
        return [row["id"] for row in self.standings()]

    def edit(self, old, new, file="event.toml"):
        text = (self.folder / file).read_text(encoding="utf-8")
        assert old in text
        (self.folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")

    @property
    def ledger(self):
        return json.loads((self.folder / "ledger.json").read_bytes())
