"""The forms that change who is playing."""

from flask import Blueprint, request

from kitgen.desk.replies import Reply, reply
from kitgen.desk.state import current_desk, refuse_if_changed
from kitgen.desk.steps import stage_address
from kitgen.event.folder import Event
from kitgen.event.messages import Refusal
from kitgen.event.play import cars, entries
from kitgen.event.play.names import unaccented
from kitgen.reading import MAX_DATA_FILE_BYTES, UserFile, decode_text

routes = Blueprint("people", __name__)


def _add_or_bring_back(event: Event, name: str, badge: str) -> str:
    """Enter a player, and give their id. One who is on the list but out comes back."""
    plain = unaccented(" ".join(name.split()))
    known = [it for it in event.ledger.players if unaccented(it.name) == plain]
    if len(known) == 1 and badge in ("", known[0].badge):
        player = known[0]
        if player.dropped and not player.disqualified:
            entries.restore(event, str(player.id))
            return str(player.id)
    return str(entries.add(event, name, badge).id)


@routes.post("/add")
def add() -> Reply:
    form = request.form
    with current_desk().changing() as event, entries.changing_players(event):
        number = _add_or_bring_back(event, form["name"], form["badge"].strip())
        if "here" in form and not event.player(number).checked_in:
            entries.check_in(event, number)
    return reply(event)


@routes.post("/check-in")
def check_in() -> Reply:
    form = request.form
    with current_desk().changing() as event, entries.changing_players(event):
        if event.ledger.rounds:
            raise Refusal("Round 1 is paired, so check-in is over. Add a latecomer.")
        entries.check_in(event, form.get("here") or form["away"], "here" in form)
    return reply(event, said=[])


def _sent_car() -> UserFile:
    upload = request.files.get("file")
    if upload and upload.filename:
        content = upload.read(MAX_DATA_FILE_BYTES + 1)
        name = upload.filename
    else:
        content = request.form["design"].encode()
        name = "The design"
    if not content.strip() or len(content) > MAX_DATA_FILE_BYTES:
        raise Refusal("Paste one car's design, or choose its file.")
    return UserFile(name, decode_text(content, name))


def _points() -> int:
    points = request.form.get("points", 0, type=int)
    if not points:
        raise Refusal("Give the number of points, such as 1.")
    return points


@routes.post("/player/<number>/<change>")
def change_player(number: str, change: str) -> Reply:
    form = request.form
    with current_desk().changing() as event, entries.changing_players(event):
        player = event.player(number)
        refuse_if_changed(player, f"Look again at {player.name}.")
        changes = {
            "rename": lambda: entries.rename(event, number, form["name"]),
            "drop": lambda: entries.drop(event, number),
            "restore": lambda: entries.restore(event, number),
            "penalize": lambda: entries.penalize(
                event, number, _points(), form["reason"]
            ),
            "disqualify": lambda: entries.disqualify(event, number, form["reason"]),
            "bring": lambda: cars.register(event, number, _sent_car(), form["only"]),
            "withdraw": lambda: cars.withdraw(event, number, form["only"]),
        }
        if change not in changes:
            raise Refusal("The desk has no such button.")
        changes[change]()
    playing = event.ledger.unfinished
    game = (
        event.ledger.stages[playing].games_by_player.get(player.id) if playing else None
    )
    if change in ("drop", "disqualify") and game and not game.winner:
        event.note(
            f"Table {game.table} is still open. Give it by forfeit, or enter its slip."
        )
        return reply(event, f"{stage_address(playing)}/table/{game.table}")
    return reply(event)
