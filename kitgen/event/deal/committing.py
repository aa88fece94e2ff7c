"""Fixes the deal: first the commitment, and then the beacon's value."""

from kitgen.errors import quoted
from kitgen.event.deal.settings import BEACON
from kitgen.event.deal.terms import commitment, plain_beacon
from kitgen.event.folder import NOT_COMMITTED, Event
from kitgen.event.messages import Refusal
from kitgen.event.play.stage import scoring_of
from kitgen.scenarios import find_scenario


def commit(event: Event) -> None:
    """Fix the terms that event.toml gives, unless that was done before."""
    ledger = event.ledger
    terms = event.settings.terms
    if ledger.committed:
        return
    for each in terms.named.values():
        # A fault in the organizer's own files must show while it can be corrected.
        each.roll(0)
        scoring = scoring_of(find_scenario(each.scenario))
        ledger.scoring.setdefault(each.scenario, scoring)
    ledger.committed = terms
    ledger.commitment = commitment(event.key, terms)
    event.record(f"Committed to {ledger.commitment}.")
    event.forbid_undo()


def beacon_is_final(event: Event) -> bool:
    """Tell whether play has gone on by the beacon's value, so that it must stand."""
    ledger = event.ledger
    if not ledger.beacon_value:
        return False
    if len(ledger.rounds) > ledger.rounds_before_beacon:
        return True
    return any(game.winner for played in ledger.rounds for game in played.games)


def record_beacon(event: Event, typed: str) -> None:
    """Enter or correct the beacon's value."""
    ledger = event.ledger
    known = ledger.beacon_value
    value = typed.strip()
    if not ledger.committed:
        raise Refusal(NOT_COMMITTED.fact, NOT_COMMITTED.command_hint)
    if not ledger.committed.beacon:
        raise Refusal(
            "This event was committed without a beacon.", "Leave out --beacon-value."
        )
    too_long = len(value) > BEACON.longest
    if not plain_beacon(value) or not value.isprintable() or too_long:
        raise Refusal(
            f"The beacon's value must be one line of 1 to {BEACON.longest} "
            "letters and digits."
        )
    if plain_beacon(known) == plain_beacon(value):
        return
    if beacon_is_final(event):
        raise Refusal(
            f"The beacon's value is recorded as {quoted(known)}, and a round is paired."
        )
    ledger.beacon_value = value
    ledger.rounds_before_beacon = len(ledger.rounds)
    event.record(f"Entered {quoted(value, BEACON.longest)} as the beacon's value.")
    event.forbid_undo()
    event.note("Check it now: the next pairing or result makes it final.")
    if known:
        ledger.earlier_beacon_values.append(known)
        event.note(
            f"The reveal will show that it was {quoted(known)}. Destroy earlier kits."
        )
