"""The forms of the day itself: pairing, results, the clock, the undo and the end."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import Blueprint, request

from kitgen.desk.clock import MINUTES, Clock, read_clock, save_clock
from kitgen.desk.replies import Reply, reply
from kitgen.desk.state import current_desk, refuse_if_changed
from kitgen.desk.steps import stage_address
from kitgen.event.deal.reveal import save_reveal
from kitgen.event.folder import Event
from kitgen.event.messages import Refusal
from kitgen.event.paperwork.stage_files import save_stage
from kitgen.event.play import entries, recording, rounds, seating
from kitgen.event.play.ledger import TableGame
from kitgen.event.play.stage import in_a_sentence, outcome, stage_name
from kitgen.event.signups.spreadsheet import tidy
from kitgen.event.undo import last_action, undo

routes = Blueprint("playing", __name__)


@routes.post("/stage/<typed>/pair")
def pair(typed: str) -> Reply:
    name = stage_name(typed)
    with current_desk().changing() as event:
        if name not in event.ledger.stages:
            # A stale tab must not call off a knockout by pairing an unplayed round.
            if name != (event.next_stage or "final"):
                raise Refusal(f"It is not time to pair {in_a_sentence(name)}.")
            rounds.seat(event, name)
            save_stage(event, name, before=None)
    return reply(event, stage_address(name))


@contextmanager
def _reseating(name: str) -> Iterator[Event]:
    """Change a stage's seats or kit, if they are as the page showed them."""
    with current_desk().changing() as event:
        before = event.stage(name)
        refuse_if_changed(before.seating, "The seats have changed since.")
        yield event
        save_stage(event, name, before)


def _replace(event: Event, name: str, latecomer: str, absent: str) -> None:
    seating.swap(event, name, latecomer, absent)
    entries.drop(event, absent)


@routes.post("/stage/<typed>/<change>")
def reseat(typed: str, change: str) -> Reply:
    name = stage_name(typed)
    form = request.form
    with _reseating(name) as event:
        changes = {
            "again": lambda: rounds.seat(event, name),
            "confirm": lambda: rounds.confirm(event, name),
            "reserve": lambda: rounds.play_reserve(event, name),
            "late": lambda: seating.seat_latecomers(event, name),
            "swap": lambda: seating.swap(event, name, form["one"], form["other"]),
            "replace": lambda: _replace(event, name, form["one"], form["other"]),
            "bye": lambda: seating.give_bye(event, name, form["player"]),
        }
        if change not in changes:
            raise Refusal("The desk has no such button.")
        changes[change]()
    return reply(event, stage_address(name))


def _game_as_shown(event: Event, name: str, table: int) -> TableGame:
    """Find a table's game, unless it has changed since the page showed it."""
    stage = event.stage(name)
    if not 1 <= table <= len(stage.played.games):
        raise Refusal(f"There is no table {table} any more.")
    game = stage.played.games[table - 1]
    refuse_if_changed(game, f"Table {table} now has: {outcome(game, stage.players)}.")
    return game


@routes.post("/stage/<typed>/table/<int:table>/result")
def enter_result(typed: str, table: int) -> Reply:
    name = stage_name(typed)
    form = request.form
    with current_desk().changing() as event:
        _game_as_shown(event, name, table)
        margin = tidy(form.get("margin", ""))
        recording.enter_table(event, name, table, form["winner"], margin)
    return reply(event, stage_address(name) if "go_back" in form else "")


@routes.post("/stage/<typed>/table/<int:table>/no-show")
def enter_no_show(typed: str, table: int) -> Reply:
    name = stage_name(typed)
    winner = request.form["winner"]
    with current_desk().changing() as event:
        game = _game_as_shown(event, name, table)
        for seat, player in enumerate(game.seats, 1):
            if "drop" in request.form and winner != f"seat {seat}":
                entries.drop(event, str(player))
        recording.enter_table(event, name, table, winner, "forfeit")
    return reply(event, stage_address(name))


@routes.post("/stage/<typed>/clock")
def set_clock(typed: str) -> Reply:
    with current_desk().changing() as event:
        if stage_name(typed) != event.ledger.unfinished:
            raise Refusal("That round is over, so its clock has stopped.")
        clock = read_clock(event.folder, event.ledger.unfinished)
        refuse_if_changed(clock, "The clock has been changed since.")
        minutes = request.form.get("minutes", "")
        changes: dict[str, Callable[[], Clock]] = {
            "start": lambda: clock.start(MINUTES.checked(minutes)),
            "pause": clock.pause,
            "resume": clock.resume,
            "extend": lambda: clock.extend(5),
        }
        changed = changes.get(request.form["change"], clock.reset)()
        save_clock(event.folder, changed)
    return reply(event)


@routes.post("/undo")
def undo_last() -> Reply:
    with current_desk().changing() as event:
        latest = last_action(event.ledger) or event.ledger.log[-1].text
        refuse_if_changed(len(event.ledger.log), f"The last thing done was: {latest}")
        undo(event)
    return reply(event)


@routes.post("/reveal")
def reveal() -> Reply:
    with current_desk().changing() as event:
        refuse_if_changed(len(event.ledger.log), "Check the standings once more.")
        save_reveal(event, end_early="early" in request.form)
    return reply(event, "end")
