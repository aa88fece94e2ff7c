"""The view for a projector. It shows no secret, and its key changes nothing."""

from flask import Blueprint, render_template

from kitgen.desk.clock import read_clock
from kitgen.desk.listing import by_name, in_turn
from kitgen.desk.state import current_desk
from kitgen.desk.steps import last_through, next_step
from kitgen.event.paperwork.notices import standings_label

NAMES_A_SCREEN = 28
PLACES_A_SCREEN = 12

routes = Blueprint("room", __name__)


@routes.get("/")
def room() -> str:
    desk = current_desk()
    if not desk.has_event:
        return render_template("room.html.j2", event=None)
    event = desk.read()
    ledger = event.ledger
    stage = event.stage(ledger.unfinished) if ledger.unfinished else None
    players = ledger.active
    if stage:
        players = [stage.players[each] for each in sorted(stage.played.players)]
    label = standings_label(event)
    rows = event.standings() if label else []
    is_over = next_step(event) in ("end", "ended")
    return render_template(
        "room.html.j2",
        event=event,
        stage=None if ledger.ended or event.outdated_stage() else stage,
        clock=read_clock(event.folder, ledger.unfinished),
        names=in_turn(by_name(players), NAMES_A_SCREEN),
        label=label,
        rows=rows,
        last_through=last_through(event),
        places=in_turn(rows, PLACES_A_SCREEN),
        is_over=is_over,
    )
