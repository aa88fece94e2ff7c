"""Puts the desk together, and keeps out any request that is not from its pages."""

import secrets
from importlib.resources import files
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined

from kitgen.desk import downloads, pages, people, playing, preparing, room
from kitgen.desk.clock import CLOCK_FILE
from kitgen.desk.listing import search_text
from kitgen.desk.replies import without_commands
from kitgen.desk.state import Desk, as_text, current_desk, fingerprint
from kitgen.desk.steps import stage_address
from kitgen.errors import KitgenError
from kitgen.event.deal.settings import SETTINGS_FILE
from kitgen.event.folder import LEDGER_FILE
from kitgen.event.limits import MAX_ROUNDS
from kitgen.event.paperwork.stage_files import tables_with_cars
from kitgen.event.play.seating import unseated
from kitgen.event.play.stage import in_a_sentence, outcome
from kitgen.event.signups.spreadsheet import ADDRESS_MARK, MAX_SHEET_BYTES
from kitgen.layout.numbers import counted
from kitgen.scenarios import scenarios
from kitgen.web import app as web

MAX_BODY_BYTES = 10 * MAX_SHEET_BYTES
"""Room to spare, so that a file that is too large gets our own message."""
_TEMPLATES = Path(str(files("kitgen.templates") / "desk"))
_OWN_ASSETS = {
    "desk.css": "text/css",
    "room.css": "text/css",
    "desk.js": "text/javascript",
    "room.js": "text/javascript",
    "following.js": "text/javascript",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'self'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    # With no referrer at all, a browser would also hide the Origin of our own forms.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}

_shared = Blueprint("shared", __name__)


@_shared.get("/assets/<name>")
def asset(name: str) -> ResponseReturnValue:
    if name in _OWN_ASSETS:
        return send_file(_TEMPLATES / name, _OWN_ASSETS[name])
    return web.palette() if name == "palette.css" else web.asset(name)


@_shared.get("/version")
def version() -> str:
    """Give a text that changes whenever the event does, for open pages to watch."""
    desk = current_desk()
    stamps: list[object] = [desk.name]
    if desk.folder:
        for name in (LEDGER_FILE, SETTINGS_FILE, CLOCK_FILE):
            if (desk.folder / name).exists():
                status = (desk.folder / name).stat()
                stamps.append((status.st_mtime_ns, status.st_size, status.st_ino))
    return fingerprint(stamps)


def _check_key(endpoint: str | None, values: dict[str, Any] | None) -> None:
    """Answer only to the key in the address. The projector's opens only its view."""
    desk = current_desk()
    expected = desk.room_key if (endpoint or "").startswith("room.") else desk.key
    given = values.pop("key", "") if values else ""
    if not secrets.compare_digest(given.encode(), expected.encode()):
        abort(403, "Use the address that kitgen desk printed. It is new for each run.")


def _refuse_other_sites() -> None:
    if request.method in ("GET", "HEAD"):
        return
    own = request.host_url.rstrip("/")
    site = request.headers.get("Sec-Fetch-Site", "same-origin")
    if site != "same-origin" or request.headers.get("Origin", own) != own:
        abort(403, "Only the desk's own pages may change the event.")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _explain(error: KitgenError) -> ResponseReturnValue:
    if request.method == "POST":
        return {"error": without_commands(error)}, 400
    if request.path.startswith("/room/"):
        return render_template("room.html.j2", event=None), 400
    return render_template("trouble.html.j2", error=without_commands(error)), 400


def _under_key(name: str, *parts: Blueprint) -> Blueprint:
    keyed = Blueprint(name, __name__, url_prefix=f"/{name}/<key>")
    for part in (_shared, *parts):
        keyed.register_blueprint(part)
    return keyed


def create_app(desk: Desk) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=_TEMPLATES)
    app.extensions["desk"] = desk
    app.config["TRUSTED_HOSTS"] = [web.LOOPBACK, "localhost"]
    app.config["MAX_FORM_MEMORY_SIZE"] = MAX_SHEET_BYTES
    app.jinja_options = {
        # Flask would not escape templates that end in .j2.
        "autoescape": True,
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    app.jinja_env.filters.update(
        counted=counted, as_text=as_text, fingerprint=fingerprint
    )
    app.jinja_env.globals.update(
        desk=desk,
        scenarios=scenarios(),
        in_a_sentence=in_a_sentence,
        search_text=search_text,
        unseated=unseated,
        outcome=outcome,
        tables_with_cars=tables_with_cars,
        stage_address=stage_address,
        ADDRESS_MARK=ADDRESS_MARK,
        MAX_ROUNDS=MAX_ROUNDS,
    )
    app.url_value_preprocessor(_check_key)
    app.before_request(_refuse_other_sites)
    app.after_request(_add_headers)
    app.register_error_handler(KitgenError, _explain)
    forms = (preparing.routes, people.routes, playing.routes)
    app.register_blueprint(_under_key("desk", pages.routes, downloads.routes, *forms))
    app.register_blueprint(_under_key("room", room.routes))
    return app
