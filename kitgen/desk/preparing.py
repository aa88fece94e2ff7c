"""The forms from before the day: the sign-up sheet, the rounds and the print order."""

from flask import Blueprint, render_template, request

from kitgen.desk.replies import Reply, reply
from kitgen.desk.state import (
    as_text,
    current_desk,
    events_at_home,
    new_folder,
    refuse_if_changed,
)
from kitgen.event.deal import committing
from kitgen.event.deal.editing import edited_settings
from kitgen.event.deal.settings import GENERAL, SETTINGS_FILE, TITLE, two_seat_scenarios
from kitgen.event.deal.settings_text import settings_text
from kitgen.event.folder import create
from kitgen.event.messages import Refusal
from kitgen.event.paperwork.event_order import choose, save_order
from kitgen.event.paperwork.order import boxes_owned
from kitgen.event.play import entries
from kitgen.event.signups.columns import UnclearNames
from kitgen.event.signups.roster import Roster, read_roster
from kitgen.event.signups.selection import MixedSheet
from kitgen.event.signups.spreadsheet import MAX_SHEET_BYTES, SheetFile, tidy
from kitgen.scenarios import scenarios

routes = Blueprint("preparing", __name__)


@routes.errorhandler(MixedSheet)
def ask_who_plays(mixed: MixedSheet) -> Reply:
    return {"question": render_template("question.html.j2", mixed=mixed)}


@routes.errorhandler(UnclearNames)
def ask_for_the_names(unclear: UnclearNames) -> Reply:
    return {"question": render_template("question.html.j2", unclear=unclear)}


def _sent_sheet() -> SheetFile:
    """Take the file that was sent, or else the names that were typed."""
    upload = request.files.get("sheet")
    if not upload or not upload.filename:
        if not request.form["names"].strip():
            raise Refusal("Choose a sign-up sheet, or type the players' names.")
        return SheetFile("your list.txt", request.form["names"].encode())
    content = upload.read()
    if len(content) > MAX_SHEET_BYTES:
        raise Refusal(
            "That file is too large for a sign-up sheet. Is it the right one?"
        )
    return SheetFile(tidy(upload.filename), content)


def _sent_roster() -> Roster:
    name_columns = request.form.getlist("name_column")
    where = request.form.getlist("where")
    return read_roster(_sent_sheet(), name_columns, where=where, list_unchosen=True)


def _remember_how_read(roster: Roster) -> None:
    current_desk().sheet_notes = [roster.how_read, *(it.fact for it in roster.notes)]


@routes.post("/start")
def start() -> Reply:
    desk = current_desk()
    title = request.form["title"].strip() or "Car Wars Tournament"
    settings = settings_text(two_seat_scenarios(), {TITLE.name: title})
    roster = _sent_roster()
    with desk.lock:
        folder = desk.folder
        if folder is None or desk.has_event:
            folder = new_folder(title)
        create(folder, roster.players, {SETTINGS_FILE: settings})
        desk.turn_to(folder)
        _remember_how_read(roster)
    return reply(desk.read(), go_to="players")


@routes.post("/open")
def open_another() -> Reply:
    desk = current_desk()
    folders = {as_text(event.folder): event.folder for event in events_at_home()}
    if request.form["which"] not in folders:
        raise Refusal("That event is no longer there.")
    with desk.lock:
        desk.turn_to(folders[request.form["which"]])
    return reply(desk.read(), go_to="./")


@routes.post("/sheet")
def read_another_sheet() -> Reply:
    roster = _sent_roster()
    with current_desk().changing() as event:
        refuse_if_changed(event.ledger.players, "The players have changed since.")
        entries.replace_all(event, roster.players)
        event.save()
        _remember_how_read(roster)
    return reply(event)


@routes.post("/rounds")
def choose_rounds() -> Reply:
    form = request.form
    with current_desk().changing() as event:
        refuse_if_changed(event.settings, "The rounds have changed since.")
        general = {it.name: form[it.name] for it in GENERAL if it.name in form}
        rounds = form.getlist("scenario")
        files = edited_settings(event, general, rounds, form.get("knockout", ""))
        if "commit" in form:
            committing.commit(event)
        event.save(files)
    if "commit" in form:
        return reply(event, "printing", ["The rounds are locked in."])
    return reply(event, said=["Saved."])


@routes.post("/order")
def make_order() -> Reply:
    form = request.form
    counts = [f"{it}={form[it] or 0}" for it in scenarios() if it in form]
    printing = {"paper": form["paper"], "ink": form["ink"]}
    with current_desk().changing() as event:
        owned = boxes_owned(counts)
        choose(event, printing, owned, "reserve" in form, "knockout" in form)
        if form.get("beacon_value"):
            committing.record_beacon(event, form["beacon_value"])
        shop = save_order(event)
    for warning in shop.warnings:
        event.note(warning)
    current_desk().order_summary = shop.summary
    return reply(event, said=["The order is ready to download."])
