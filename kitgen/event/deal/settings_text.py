"""Writes event.toml, with a comment on each line, for the organizer to edit."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from kitgen.errors import OptionError
from kitgen.event.deal.settings import (
    GENERAL,
    PRINTING,
    TURN_CAP,
    checked_printing,
    refuse_unless_two_seats,
)
from kitgen.event.limits import MAX_ROUNDS
from kitgen.kit.rules import check_rules
from kitgen.options import File, Option
from kitgen.scenarios import EXTRAS, find_scenario
from kitgen.scenarios.declaration import EDITION, Scenario

_COMMENT_COLUMN = 28


def _line(option: Option, values: Mapping[str, object]) -> str:
    value = values.get(option.name, option.default)
    if not isinstance(option, File):
        value = option.checked(value)
    if isinstance(value, str):
        value = "".join(filter(str.isprintable, " ".join(value.split())))
    # JSON's values are TOML's too.
    setting = f"{option.name} = {msgspec.json.encode(value).decode()}"
    return f"{setting:{_COMMENT_COLUMN}} # {option.help}"


def round_table(scenario: Scenario, values: Mapping[str, object]) -> dict[str, object]:
    """Make a new round's table, with those of `values` that its scenario takes."""
    refuse_unless_two_seats(scenario)
    edition = check_rules(scenario, {EDITION.name: values.get(EDITION.name)}).edition
    table: dict[str, object] = {
        "scenario": scenario.name,
        TURN_CAP.name: scenario.turn_cap,
        EDITION.name: edition,
    }
    for option in scenario.rules:
        default = True if option.name in scenario.event_flags else option.default
        table[option.name] = values.get(option.name, default)
    return table


def _round_lines(table: Mapping[str, object]) -> list[str]:
    scenario = find_scenario(str(table["scenario"]))
    lines = [f'scenario = "{scenario.name}"']
    for option in (TURN_CAP, EDITION, *scenario.rules):
        if option.name in table and (table[option.name] != "" or option.default == ""):
            lines.append(_line(option, table))
    return lines


def document_text(document: Mapping[str, Any]) -> str:
    """Write out settings that are laid out as in the file."""
    from kitgen.layout.templates import render

    rounds = document["round"]
    if not 1 <= len(rounds) <= MAX_ROUNDS:
        raise OptionError(f"An event has from 1 to {MAX_ROUNDS} rounds.", "rounds")
    reserve = document.get("reserve") or rounds[0]
    played = [find_scenario(table["scenario"]) for table in (*rounds, reserve)]
    unused = EXTRAS.keys() - {extra.name for each in played for extra in each.extras}
    printing = checked_printing(document.get("printing", {}))
    return render(
        "event/event.toml.j2",
        general=[_line(option, document) for option in GENERAL],
        printing=[_line(it, printing) for it in PRINTING if it.name not in unused],
        rounds=[_round_lines(table) for table in rounds],
        reserve=_round_lines(reserve),
    )


def settings_text(played: Sequence[Scenario], values: Mapping[str, object]) -> str:
    """Write a new event's settings. `values` may give any option of the file."""
    printing = {it.name: values[it.name] for it in PRINTING if it.name in values}
    rounds = [round_table(scenario, values) for scenario in played]
    return document_text({**values, "printing": printing, "round": rounds})
