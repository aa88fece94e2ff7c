"""The steps of an event, from the sign-ups to the end, and which of them comes next."""

from typing import Literal

from msgspec import Struct

from kitgen.event.deal.terms import KNOCKOUT
from kitgen.event.folder import Event
from kitgen.event.play.knockout import games_of, qualifiers, reseating_in_words
from kitgen.event.play.ledger import Participant

NextStep = Literal[
    "rounds", "printing", "check-in", "settle", "results", "pair", "end", "ended"
]


class Step(Struct, frozen=True):
    """One link in the row of steps at the top of every page."""

    label: str
    address: str
    """It is "" for a stage that is not paired yet."""
    is_done: bool


def stage_address(name: str) -> str:
    return f"stage/{name.replace(' ', '-')}"


def next_step(event: Event) -> NextStep:
    """Say what the volunteer should do now."""
    ledger = event.ledger
    if event.outdated_stage():
        return "settle"
    if ledger.ended:
        return "ended"
    if not ledger.committed:
        return "results" if ledger.unfinished else "rounds"
    if not ledger.rounds:
        has_begun = any(player.checked_in for player in ledger.players)
        is_ready = (ledger.tables_printed or has_begun) and not event.why_undealt
        return "check-in" if is_ready else "printing"
    if ledger.unfinished:
        return "results"
    return "pair" if event.next_stage else "end"


def going_through(event: Event) -> list[Participant]:
    """List who would play the knockout's next stage, if that is what comes next."""
    name = event.next_stage
    if name not in KNOCKOUT or event.ledger.unfinished:
        return []
    seeds = event.seeds()
    qualified = qualifiers(event.ledger, name, seeds)
    return [row.player for row in seeds if row.player.id in qualified]


def what_pairing_again_changes(event: Event) -> str:
    """Say in words how the knockout's outdated stage would change, if there is one."""
    name = event.outdated_stage()
    if not name:
        return ""
    stage = event.stage(name)
    seeds = event.seeds()
    earned = qualifiers(event.ledger, name, seeds)
    if len(earned) < KNOCKOUT[name]:
        return "Too few players are left to pair it again."
    return reseating_in_words(
        stage.played.games, games_of(earned, seeds), stage.players
    )


def last_through(event: Event) -> int | None:
    """Give the id of the player under whom the standings draw the cut, if they do."""
    if event.ledger.knockout or not event.ledger.rounds:
        return None
    cut = event.settings.cut
    still_in = [row.player.id for row in event.seeds() if not row.player.dropped]
    return still_in[cut - 1] if 0 < cut < len(still_in) else None


def home_address(event: Event) -> str:
    """Give the address of the page on which the event now stands."""
    step = next_step(event)
    if step == "rounds":
        return "players"
    if step in ("end", "ended"):
        return "end"
    if step in ("printing", "check-in"):
        return step
    return stage_address(event.ledger.unfinished or event.ledger.latest)


def steps(event: Event) -> list[Step]:
    ledger = event.ledger
    is_committed = bool(ledger.committed)
    found = [
        Step("Players", "players", is_committed),
        Step("Setup", "rounds", is_committed),
        Step("Printing", "printing", bool(ledger.tables_printed)),
        Step("Check-in", "check-in", bool(ledger.rounds)),
    ]
    stages = ledger.stages
    for name in event.plan:
        address = stage_address(name) if name in stages else ""
        is_done = name in stages and stages[name].finished
        found.append(Step(name.capitalize(), address, is_done))
    return [*found, Step("The end", "end", ledger.ended)]
