"""Turns the ledger of an event from release 1.0 or 2.0 into one of today's format.

Nothing else knows of the earlier formats. The file itself changes at the next save.
"""

from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from kitgen.event.deal.key import read_key
from kitgen.event.deal.settings import stated_ranking
from kitgen.event.deal.terms import FINAL, Terms
from kitgen.event.play.knockout import qualifiers
from kitgen.event.play.ledger import Ledger, LogEntry, Participant, Round, Scoring
from kitgen.event.play.stage import outcome
from kitgen.event.play.standings import FIRST_LOTS, round_standings
from kitgen.reading import load_data


class _Release(Struct, frozen=True):
    ranking: Literal["points", "score"]
    default_rules: dict[str, bool | int]
    scoring: dict[str, Scoring]


class _Releases(Struct, frozen=True):
    release: list[_Release]


class _Format1(Struct, forbid_unknown_fields=True):
    format: Literal[1, 2]
    players: list[Participant]
    rounds: list[Round]
    commitment: str
    committed: Terms | None
    beacon_value: str
    tables_printed: int


class _Format2(_Format1):
    final: Round | None
    earlier_beacon_values: list[str]
    rounds_before_beacon: int
    log: list[str]
    begun_by: Literal[1, 2]


def _as_format_2(document: dict[str, Any]) -> _Format2:
    if document["format"] == 2:
        return msgspec.convert(document, _Format2)
    first = msgspec.structs.asdict(msgspec.convert(document, _Format1))
    return _Format2(
        **first,
        final=None,
        earlier_beacon_values=[],
        rounds_before_beacon=0,
        log=[],
        begun_by=1,
    )


def _migrated_round(played: Round, number: int) -> Round:
    """Keep the standings after a finished round as they were posted."""
    if played.finished:
        return replace(played, tie_dice=FIRST_LOTS, blank_margins_tie=True)
    return replace(played, tie_dice=f"lots after round {number}")


def _retold(ledger: Ledger) -> list[str]:
    """Tell what a ledger without a log shows to have been done."""
    players = {player.id: player for player in ledger.players}
    entries = [f"Committed to {ledger.commitment}."] if ledger.commitment else []
    for name, played in ledger.stages.items():
        entries.append(f"Paired {name}.")
        for game in played.games:
            if game.winner:
                result = outcome(game, players)
                entries.append(f"{name.capitalize()}, table {game.table}: {result}.")
    entries += [f"Dropped {player}." for player in ledger.players if player.dropped]
    return entries


def migrated(document: dict[str, Any], folder: Path) -> Ledger:
    """Make today's ledger from an old one, and from the other files of its folder."""
    old = _as_format_2(document)
    release = load_data("old-events.toml", _Releases).release[old.begun_by - 1]
    ledger = Ledger(
        old.players,
        [_migrated_round(each, number) for number, each in enumerate(old.rounds, 1)],
        knockout={FINAL: old.final} if old.final else {},
        ranking=stated_ranking(folder, release.ranking),
        default_rules=dict(release.default_rules),
        scoring=dict(release.scoring),
        commitment=old.commitment,
        committed=old.committed,
        beacon_value=old.beacon_value,
        earlier_beacon_values=old.earlier_beacon_values,
        rounds_before_beacon=old.rounds_before_beacon,
        tables_printed=old.tables_printed,
    )
    if old.final:
        # A final that was paired stands, as if it had been confirmed just now.
        seeds = round_standings(ledger, bytes.fromhex(read_key(folder)))
        qualified = qualifiers(ledger, FINAL, seeds, kept=old.final.players)
        ledger.put(FINAL, replace(old.final, qualified=qualified))
    entries = _retold(ledger) if old.format == 1 else old.log
    ledger.log = [LogEntry("", text) for text in entries]
    return ledger
