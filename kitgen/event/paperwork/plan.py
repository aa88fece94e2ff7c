"""A convention's plan: which scenario is played on which tables in each time slot."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from kitgen.errors import OptionError
from kitgen.event.limits import TABLES
from kitgen.event.option_tables import read_game, reported_at
from kitgen.kit.rules import check_rules
from kitgen.options import FreeText, Number
from kitgen.reading import convert, parse_toml, read_user_file
from kitgen.scenarios import find_scenario
from kitgen.scenarios.declaration import EDITION, Rules, Scenario

SLOT = FreeText("slot", "Slot", "The name of a time slot.", longest=60)
FIRST_TABLE = Number(
    "first_table", "First table", "The others follow it.", low=1, high=TABLES.high
)


class Booking(Struct, frozen=True):
    """One scenario on a run of tables, in one time slot."""

    slot: str
    scenario: Scenario
    tables: range
    rules: Rules


class _PlanFile(Struct, frozen=True, forbid_unknown_fields=True):
    game: list[dict[str, Any]] = []
    title: str = ""


def booking(
    scenario: str, tables: int | str, rules: Mapping[str, object] = {}
) -> Booking:
    """A convention of one scenario and one slot. `rules` are as for `kitgen.roll`."""
    found = find_scenario(scenario)
    return Booking(
        "", found, range(1, TABLES.checked(tables) + 1), check_rules(found, rules)
    )


def read_plan(
    path: Path, shared_rules: Mapping[str, object]
) -> tuple[str, list[Booking]]:
    """Its title and bookings. A game takes those of `shared_rules` that it has, unless it sets its own."""
    plan = convert(parse_toml(read_user_file(path)), _PlanFile, path.name)
    slots: dict[str, str] = {}
    taken: dict[tuple[str, int], str] = {}
    bookings, last_table, unused = [], Counter[str](), dict(shared_rules)
    for number, game in enumerate(plan.game or [{}], 1):
        with reported_at(f"{path.name}, game {number}"):
            scenario, rules = read_game(game, path.parent, SLOT, TABLES, FIRST_TABLE)
            if TABLES.name not in game:
                raise OptionError("it needs a line such as tables = 4.")
            slot = " ".join(SLOT.checked(str(game.get(SLOT.name, ""))).split())
            slot = slots.setdefault(slot.casefold(), slot)
            first = FIRST_TABLE.checked(
                game.get(FIRST_TABLE.name, last_table[slot] + 1)
            )
            for table in (
                tables := range(first, first + TABLES.checked(game[TABLES.name]))
            ):
                if (slot, table) in taken:
                    raise OptionError(
                        f"table {table} is taken by {taken[slot, table]} in that slot."
                    )
                taken[slot, table], last_table[slot] = (
                    scenario.title,
                    max(table, last_table[slot]),
                )
            if len(taken) > TABLES.high:
                raise OptionError(
                    f"the plan passes the limit of {TABLES.high:,} games. Make two of it."
                )
            for name in shared_rules.keys() & {
                option.name for option in (EDITION, *scenario.rules)
            }:
                rules.setdefault(name, shared_rules[name])
                unused.pop(name, None)
            bookings.append(
                Booking(slot, scenario, tables, check_rules(scenario, rules))
            )
    if name := min(unused, default=""):
        raise OptionError(
            f"No game in {path.name} takes --{name.replace('_', '-')}. Leave it out.",
            name,
        )
    return plan.title, bookings
