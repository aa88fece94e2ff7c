"""Reads event.toml, which the organizer edits, as checked settings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from kitgen.errors import InputError, OptionError
from kitgen.event.deal.terms import RESERVE, RoundTerms, Terms
from kitgen.event.limits import MAX_ROUNDS
from kitgen.event.option_tables import (
    ORDER_OPTIONS,
    read_game,
    refuse_unknown,
    reported_at,
)
from kitgen.event.play.ledger import Ledger
from kitgen.kit.rules import check_rules
from kitgen.options import Choice, FreeText, Number, Value
from kitgen.printing.options import PrintOptions, print_options
from kitgen.reading import UserFile, convert, parse_toml, read_user_file
from kitgen.scenarios import EXTRAS, scenarios
from kitgen.scenarios.declaration import EDITION, Scenario

SETTINGS_FILE = "event.toml"
TITLE = FreeText("title", "Title", "The event's name, for covers, signs and lists.")
SPARE_TABLES = Number(
    "spare_tables", "Spare tables", "Extra copies, for late entries.", 2, high=500
)
RANKING = Choice(
    "ranking",
    "Ranking",
    'By "points" first, or "score" alone.',
    "points",
    ("points", "score"),
)
CUT = Choice(
    "cut",
    "Knockout",
    "How many go on to a knockout: 2, 4 or 8.",
    "none",
    ("none", "2", "4", "8"),
)
BEACON = FreeText(
    "beacon",
    "Beacon",
    "Describe a public number, not yet known, to deal by.",
    longest=500,
)
GENERAL = (TITLE, SPARE_TABLES, RANKING, CUT, BEACON)
TURN_CAP = Number("turn_cap", "Turn cap", "The last turn of a game.", low=1, high=999)
PRINTING = [
    option
    for option in ORDER_OPTIONS
    if option.name not in ("title", "sealed", "split")
]
"""The print options that an event's organizer chooses."""

Ranking = Literal["points", "score"]


class Settings(Struct, frozen=True):
    """All that event.toml says, with defaults for what it leaves out."""

    title: str
    spare_tables: int
    ranking: Ranking
    cut: int
    """How many go on to the knockout, or 0 if none is planned."""
    printing: Mapping[str, Value]
    terms: Terms


class _Tables(Struct, frozen=True):
    round: list[dict[str, Any]] = []
    reserve: dict[str, Any] = {}
    printing: dict[str, Any] = {}


def kit_options(
    printing: Mapping[str, Value], scenario: Scenario, **more: object
) -> PrintOptions:
    """Make the options for a scenario's sealed kit, with the extras that it has."""
    lacking = EXTRAS.keys() - {option.name for option in scenario.extras}
    own = {name: value for name, value in printing.items() if name not in lacking}
    chosen = {**own, "sealed": True, **more}
    return print_options(chosen, scenario.extras, scenario.parts)


def two_seat_scenarios() -> list[Scenario]:
    """List the scenarios that a tournament can play."""
    return [scenario for scenario in scenarios().values() if len(scenario.seats) == 2]


def refuse_unless_two_seats(scenario: Scenario) -> None:
    if len(scenario.seats) != 2:
        raise OptionError(
            f"{scenario.title} is not for two players, and a tournament seats two "
            "at each table. Choose another scenario."
        )


def _unstated(scenario: Scenario, ledger: Ledger, name: str) -> dict[str, object]:
    """Give the values that hold where a round is silent. No upgrade may move them."""
    committed = ledger.committed.named.get(name) if ledger.committed else None
    if committed and committed.scenario == scenario.name:
        fixed = {EDITION.name: committed.edition, TURN_CAP.name: committed.turn_cap}
        return {**committed.rules, **fixed}
    defaults: dict[str, object] = {TURN_CAP.name: scenario.turn_cap}
    for option in (EDITION, *scenario.rules):
        if option.name in ledger.default_rules:
            defaults[option.name] = ledger.default_rules[option.name]
    return defaults


def _round_terms(
    table: dict[str, Any], folder: Path, ledger: Ledger, name: str
) -> RoundTerms:
    with reported_at(f"{SETTINGS_FILE}, {name}"):
        scenario, given = read_game(table, folder, TURN_CAP)
        refuse_unless_two_seats(scenario)
        defaults = _unstated(scenario, ledger, name)
        usual_cap = defaults.pop(TURN_CAP.name)
        turn_cap = TURN_CAP.checked(table.get(TURN_CAP.name, usual_cap))
        rules = check_rules(scenario, defaults | given)
    files = {key: file.text for key, file in rules.files.items()}
    return RoundTerms(scenario.name, rules.edition, turn_cap, dict(rules.values), files)


def _one_line(table: Mapping[str, object], option: FreeText) -> str:
    return " ".join(option.checked(table.get(option.name, "")).split())


def _ranking(table: Mapping[str, object], default: Ranking) -> Ranking:
    stated = RANKING.checked(table.get(RANKING.name, default))
    return "points" if stated == "points" else "score"


def stated_ranking(folder: Path, default: Ranking) -> Ranking:
    """Read only the ranking from an event's settings."""
    with reported_at(SETTINGS_FILE):
        return _ranking(parse_toml(read_user_file(folder / SETTINGS_FILE)), default)


def checked_printing(given: Mapping[str, object]) -> dict[str, Value]:
    """Check each print option, and that they go together. Defaults fill the gaps."""
    refuse_unknown(given, PRINTING)
    printing = {
        option.name: option.checked(given.get(option.name, option.default))
        for option in PRINTING
    }
    print_options(printing, list(EXTRAS.values()))
    return printing


def parse_settings(file: UserFile, folder: Path, ledger: Ledger) -> Settings:
    """Check an event.toml. The data files that it names are looked for in `folder`."""
    document = parse_toml(file)
    tables = convert(document, _Tables, file.name)
    if not 1 <= len(tables.round) <= MAX_ROUNDS:
        raise InputError(
            f"{file.name} needs from 1 to {MAX_ROUNDS} rounds, "
            "each under its own [[round]]."
        )
    rounds = tuple(
        _round_terms(table, folder, ledger, f"round {number}")
        for number, table in enumerate(tables.round, 1)
    )
    reserve = rounds[0]
    if tables.reserve:
        reserve = _round_terms(tables.reserve, folder, ledger, RESERVE)
    with reported_at(file.name):
        refuse_unknown(document, GENERAL, *_Tables.__struct_fields__)
        spare_tables = document.get(SPARE_TABLES.name, SPARE_TABLES.default)
        cut = CUT.checked(document.get(CUT.name) or CUT.default)
        return Settings(
            title=_one_line(document, TITLE) or "Tournament",
            spare_tables=SPARE_TABLES.checked(spare_tables),
            ranking=_ranking(document, ledger.ranking),
            cut=int(cut) if cut.isdecimal() else 0,
            printing=checked_printing(tables.printing),
            terms=Terms(_one_line(document, BEACON), rounds, reserve),
        )
