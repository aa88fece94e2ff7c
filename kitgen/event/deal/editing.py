"""Changes event.toml for an organizer who does not edit it by hand."""

from collections.abc import Mapping, Sequence
from typing import Any

from kitgen.event.deal.settings import CUT, RANKING, SETTINGS_FILE
from kitgen.event.deal.settings_text import document_text, round_table
from kitgen.event.folder import Event
from kitgen.event.messages import Refusal
from kitgen.reading import UserFile, parse_toml, read_user_file
from kitgen.scenarios import find_scenario


def _table_for(name: str, likeliest_first: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Find a round's table for a scenario, keeping any rules that were set for it."""
    scenario = find_scenario(name)
    for table in likeliest_first:
        if find_scenario(str(table["scenario"])) is scenario:
            return table
    return round_table(scenario, {})


def edited_settings(
    event: Event, general: Mapping[str, str], rounds: Sequence[str], knockout: str
) -> dict[str, bytes]:
    """Give an event new settings, and return the files to save with its ledger.

    `rounds` and `knockout` name scenarios. What is empty or not given stays as it is.
    """
    before = event.settings
    file = read_user_file(event.folder / SETTINGS_FILE)
    stated = {RANKING.name: before.ranking, CUT.name: before.cut or CUT.default}
    old: dict[str, Any] = parse_toml(file) | stated
    new = {**old, **general}
    tables = old["round"]
    if rounds:
        new["round"] = [
            _table_for(name, tables[at:] + tables) for at, name in enumerate(rounds)
        ]
    reserve = old.get("reserve") or tables[0]
    new["reserve"] = _table_for(knockout or reserve["scenario"], [reserve, *tables])
    text = document_text(new)
    event.settings = event.checked_settings(UserFile(SETTINGS_FILE, text))
    if event.settings == before:
        return {}
    paired = len(event.ledger.rounds)
    if event.settings.terms.rounds[:paired] != before.terms.rounds[:paired]:
        raise Refusal("A round that has been paired must keep its scenario.")
    event.record("Changed the event's settings.")
    event.forbid_undo()
    # Writing the file anew would lose the organizer's own comments.
    is_ours = file.text == document_text(old)
    copy = {} if is_ours else event.copy_aside(SETTINGS_FILE)
    return copy | {SETTINGS_FILE: text.encode()}
