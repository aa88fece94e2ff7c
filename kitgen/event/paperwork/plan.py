"""A convention's plan: which scenario is played on which tables in each time slot."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from kitgen.errors import OptionError, quoted
from kitgen.event.limits import TABLES
from kitgen.event.option_tables import read_game, reported_at
from kitgen.event.paperwork.slots import moments
from kitgen.kit.rules import check_rules
from kitgen.options import FreeText, Number, flag_of
from kitgen.reading import convert, parse_toml, read_user_file
from kitgen.scenarios import find_scenario
from kitgen.scenarios.declaration import EDITION, Rules, Scenario

SLOT = FreeText("slot", "Slot", "The name of a time slot.", longest=60)
FIRST_TABLE = Number(
    "first_table", "First table", "The others follow it.", low=1, high=TABLES.high
)
MAX_SLOTS = 500


class Booking(Struct, frozen=True):
    """One scenario on a run of tables, in one time slot."""

    slot: str
    scenario: Scenario
    tables: range
    rules: Rules
    moments: frozenset[str] = frozenset([""])
    """Bookings that have one of these in common are played at the same time."""


class _PlanFile(Struct, frozen=True, forbid_unknown_fields=True):
    game: list[dict[str, Any]] = []
    title: str = ""


def booking(
    scenario: str, tables: int | str, rules: Mapping[str, object] = {}
) -> Booking:
    """Book one scenario in one slot. `rules` are as for `kitgen.roll`."""
    found = find_scenario(scenario)
    numbers = range(1, TABLES.checked(tables) + 1)
    return Booking("", found, numbers, check_rules(found, rules))


def _slot_names(games: Sequence[Mapping[str, object]], file: str) -> list[str]:
    """Name each game's slot, spelled as the first game of that slot spells it."""
    spellings: dict[str, str] = {}
    names = []
    for number, game in enumerate(games, 1):
        with reported_at(f"{file}, game {number}"):
            name = " ".join(SLOT.checked(str(game.get(SLOT.name, ""))).split())
            names.append(spellings.setdefault(name.casefold(), name))
            if len(spellings) > MAX_SLOTS:
                raise OptionError(f"the plan passes the limit of {MAX_SLOTS} slots.")
    return names


class _Floor:
    """Which tables are taken, and by whom, at each moment of the convention."""

    def __init__(self) -> None:
        self._taken: dict[str, dict[int, Booking]] = {}
        self._games = 0

    def first_free(self, when: frozenset[str]) -> int:
        """Give the table after all those that are in use at any of these moments."""
        lasts = (max(self._taken[moment]) for moment in when if moment in self._taken)
        return 1 + max(lasts, default=0)

    def take(self, booked: Booking) -> None:
        self._games += len(booked.tables)
        if self._games > TABLES.high:
            raise OptionError(
                f"the plan passes the limit of {TABLES.high:,} games. Make two of it."
            )
        for moment in sorted(booked.moments):
            taken = self._taken.setdefault(moment, {})
            for table in booked.tables:
                other = taken.setdefault(table, booked)
                if other is not booked:
                    raise _clash(table, booked, other)


def _clash(table: int, booked: Booking, other: Booking) -> OptionError:
    when = "that slot"
    if other.slot != booked.slot:
        when = f"{quoted(other.slot)}, which overlaps {quoted(booked.slot)}"
    return OptionError(f"table {table} is taken by {other.scenario.title} in {when}.")


def _tables(game: Mapping[str, object], first_free: int) -> range:
    if TABLES.name not in game:
        raise OptionError("it needs a line such as tables = 4.")
    count = TABLES.checked(game[TABLES.name])
    if FIRST_TABLE.name not in game:
        return range(first_free, first_free + count)
    first = FIRST_TABLE.checked(game[FIRST_TABLE.name])
    return range(first, first + count)


def _own(rules: Mapping[str, object], scenario: Scenario) -> dict[str, object]:
    """Pick those of the rules options that a scenario has."""
    names = {option.name for option in (EDITION, *scenario.rules)}
    return {name: value for name, value in rules.items() if name in names}


def read_plan(
    path: Path, shared_rules: Mapping[str, object]
) -> tuple[str, list[Booking]]:
    """Read a plan's title and bookings. A game's own rules win over the shared ones."""
    plan = convert(parse_toml(read_user_file(path)), _PlanFile, path.name)
    games = plan.game or [{}]
    slots = _slot_names(games, path.name)
    moments_of = moments(slots)
    floor = _Floor()
    bookings = []
    unused = set(shared_rules)
    for number, (game, slot) in enumerate(zip(games, slots, strict=True), 1):
        with reported_at(f"{path.name}, game {number}"):
            scenario, given = read_game(game, path.parent, SLOT, TABLES, FIRST_TABLE)
            tables = _tables(game, floor.first_free(moments_of[slot]))
            shared = _own(shared_rules, scenario)
            unused -= shared.keys()
            rules = check_rules(scenario, shared | given)
            bookings.append(Booking(slot, scenario, tables, rules, moments_of[slot]))
            floor.take(bookings[-1])
    for name in sorted(unused):
        raise OptionError(
            f"No game in {path.name} takes {flag_of(name)}. Leave it out.", name
        )
    return plan.title, bookings
