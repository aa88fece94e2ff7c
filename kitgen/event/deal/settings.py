"""Writes event.toml for the organizer to edit, and reads it back as checked settings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from kitgen.errors import InputError, OptionError
from kitgen.event.deal.terms import RESERVE, RoundTerms, Terms
from kitgen.event.limits import MAX_ROUNDS
from kitgen.event.option_tables import read_game, refuse_unknown, reported_at
from kitgen.event.play.ledger import Ledger
from kitgen.kit.rules import check_rules
from kitgen.options import Choice, File, FreeText, Number, Option
from kitgen.printing.options import PRINT_OPTIONS, PrintOptions, print_options
from kitgen.reading import UserFile, convert, parse_toml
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
BEACON = FreeText(
    "beacon",
    "Beacon",
    "Describe a public number, not yet known, to deal by.",
    longest=500,
)
GENERAL = (TITLE, SPARE_TABLES, RANKING, BEACON)
TURN_CAP = Number("turn_cap", "Turn cap", "The last turn of a game.", low=1, high=999)
_NOT_CHOSEN = {"title", "sealed", "split", "format", "ppi"}
_NOT_CHOSEN |= {
    name for scenario in scenarios().values() for name in scenario.referee_extras
}
PRINTING = [
    option
    for option in (*PRINT_OPTIONS, *EXTRAS.values())
    if option.name not in _NOT_CHOSEN
]


class Settings(Struct, frozen=True):
    title: str
    spare_tables: int
    by_points: bool
    printing: Mapping[str, object]
    terms: Terms

    def print_options(
        self, scenario: Scenario | None = None, **more: object
    ) -> PrintOptions:
        """With the extra pages that this scenario has."""
        extras, parts = (scenario.extras, scenario.parts) if scenario else ((), ())
        lacking = EXTRAS.keys() - {option.name for option in extras}
        own = {
            name: value for name, value in self.printing.items() if name not in lacking
        }
        return print_options(
            {**own, "sealed": True, "title": self.title, **more}, extras, parts
        )


class _File(Struct, frozen=True):
    round: list[dict[str, Any]] = []
    reserve: dict[str, Any] = {}
    printing: dict[str, Any] = {}


def _round_terms(
    table: dict[str, Any], folder: Path, ledger: Ledger, name: str
) -> RoundTerms:
    with reported_at(f"{SETTINGS_FILE}, {name}"):
        scenario, given = read_game(table, folder, TURN_CAP)
        # Where the file is silent, an upgrade of kitgen must change nothing.
        defaults = (
            {EDITION.name: 1}
            if ledger.begun_by == 1
            else dict.fromkeys(scenario.event_flags, True)
        )
        committed = ledger.committed and ledger.committed.named.get(name)
        if committed and committed.scenario == scenario.name:
            given.setdefault(EDITION.name, committed.edition)
        rules = check_rules(scenario, {**defaults, **given})
        turn_cap = TURN_CAP.checked(table.get(TURN_CAP.name, scenario.turn_cap))
    # Release 1.0 had no event flags, so one that is off stays out of the hash.
    values = {
        key: value
        for key, value in rules.values.items()
        if value or key not in scenario.event_flags
    }
    files = {key: file.text for key, file in rules.files.items()}
    return RoundTerms(scenario.name, rules.edition, turn_cap, values, files)


def parse_settings(file: UserFile, folder: Path, ledger: Ledger) -> Settings:
    """The organizer's own data files are looked for from `folder`."""
    table = ({RANKING.name: "score"} if ledger.begun_by == 1 else {}) | parse_toml(file)
    parts = convert(table, _File, file.name)
    if not 1 <= len(parts.round) <= MAX_ROUNDS:
        raise InputError(
            f"{file.name} needs from 1 to {MAX_ROUNDS} rounds, each under its own [[round]]."
        )
    rounds = tuple(
        _round_terms(each, folder, ledger, f"round {n}")
        for n, each in enumerate(parts.round, 1)
    )
    reserve = (
        _round_terms(parts.reserve, folder, ledger, RESERVE)
        if parts.reserve
        else rounds[0]
    )
    with reported_at(file.name):
        refuse_unknown(table, GENERAL, *_File.__struct_fields__)
        refuse_unknown(parts.printing, PRINTING)
        values = (
            option.checked(table.get(option.name, option.default)) for option in GENERAL
        )
        title, spares, ranking, beacon = (
            " ".join(str(value).split()) for value in values
        )
        printing = {
            it.name: it.checked(parts.printing.get(it.name, it.default))
            for it in PRINTING
        }
        terms = Terms(beacon, rounds, reserve)
        settings = Settings(
            title or "Tournament", int(spares), ranking == "points", printing, terms
        )
        settings.print_options()
    return settings


def settings_text(played: list[Scenario], values: Mapping[str, object]) -> str:
    """`values` may give any option of the event, of its printing or of a round's rules."""
    from kitgen.layout.templates import render

    def setting(option: Option, default: object) -> str:
        value = values.get(option.name, default)
        value = value if isinstance(option, File) else option.checked(value)
        if isinstance(value, str):
            value = "".join(filter(str.isprintable, " ".join(value.split())))
        return f"{option.name} = {msgspec.json.encode(value).decode()}"  # JSON's values are TOML's too.

    if not 1 <= len(played) <= MAX_ROUNDS:
        raise OptionError(
            f"--rounds takes from 1 to {MAX_ROUNDS} scenarios, with commas between.",
            "rounds",
        )
    print_options(
        {
            option.name: values[option.name]
            for option in PRINT_OPTIONS
            if option.name in values
        }
    )
    for scenario in played:
        check_rules(scenario, {EDITION.name: values.get(EDITION.name)})
    extras = {option.name for each in played for option in each.extras}
    printing = [
        option
        for option in PRINTING
        if option.name in extras or option.name not in EXTRAS
    ]
    options = {"general": GENERAL, "printing": printing, "edition": EDITION}
    return render("event/event.toml.j2", setting=setting, played=played, **options)
