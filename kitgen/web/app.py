"""The routes of the page, its pictures and its downloads.

The address holds all the state.
"""

import json
from collections import deque
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode

from flask import (
    Blueprint,
    Flask,
    abort,
    current_app,
    redirect,
    render_template,
    request,
    send_file,
)
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug import Response

from kitgen import __version__
from kitgen.box import box_mark
from kitgen.drawing import colors
from kitgen.drawing.fonts import FONT_FILES
from kitgen.errors import KitgenError
from kitgen.printing.options import BOX_PART, GAME_PARTS
from kitgen.reading import data_path
from kitgen.scenarios import scenarios
from kitgen.web import previews
from kitgen.web.fields import read_form
from kitgen.web.form import BATCH_OPTIONS, Form

LOOPBACK = "127.0.0.1"
TEMPLATES = Path(str(files("kitgen.templates") / "web"))
ASSETS = {
    **{path.name: path for path in TEMPLATES.iterdir() if path.suffix != ".j2"},
    **{f"{font}.ttf": data_path(name) for font, name in FONT_FILES.items()},
}
# Python would look these up in Windows' registry, where they may be wrong.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_PALETTE = ("ink", "grey", "rule", "pale", "white", "yellow", "red", "green", "blue")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

routes = Blueprint("kitgen", __name__)


def _is_from_script() -> bool:
    """Tell whether the page's script sent this request, and not a link or a form."""
    return "X-Script" in request.headers


def _requested_form() -> Form:
    # A ticked box follows a hidden "off" of the same name, so the last value counts.
    return read_form({name: values[-1] for name, values in request.args.lists()})


def _page_showing(form: Form) -> ResponseReturnValue:
    """Render the page, with the form's kit or else its mistakes."""
    shown: dict[str, object] = {}
    try:
        if form.kit:
            box, game = previews.box_and_game(form)
            shown = {"box": box, "game": game, "notes": previews.notes(form, box, game)}
    except KitgenError as error:
        form.add_error(error)
        form.kit = None
    markup = render_template("page.html.j2", form=form, kit=form.kit, **shown)
    status = 400 if form.errors else 200
    return markup, status


@routes.get("/")
def page() -> ResponseReturnValue:
    form = _requested_form()
    has_new_seed = form.kit and form.seed != request.args.get("seed")
    # A fresh seed must reach the address bar: by the script, or else by a redirect.
    if has_new_seed and not _is_from_script():
        return redirect(f"/?{form.query()}")
    return _page_showing(form)


@routes.get("/pages/<any(small, large):size>/<part>-<int:position>.png")
def page_picture(size: str, part: str, position: int) -> Response:
    """Send a picture of one of a part's pages, counted from 1."""
    arguments = request.args.items(multi=True)
    # The rest of the query is the key to a cached layout, which `show` must not vary.
    fields = [(name, value) for name, value in arguments if name != "show"]
    box_or_game = BOX_PART if part == BOX_PART else GAME_PARTS
    preview = previews.preview(urlencode(fields), box_or_game)
    is_secret = part in preview.kit.declaration.hidden_parts
    uncovered = request.args.getlist("show")
    if is_secret and previews.secret_name(preview.kit, part) not in uncovered:
        abort(403, "This part is secret. Uncover it on the page first.")
    pages = preview.parts.get(part, [])
    if not 1 <= position <= len(pages):
        abort(404)
    picture = previews.picture(previews.upright(pages[position - 1]), size)
    return Response(picture, mimetype="image/png")


@routes.get("/banners/<name>.png")
def banner(name: str) -> Response:
    if name not in scenarios():
        abort(404)
    response = Response(previews.banner(scenarios()[name]), mimetype="image/png")
    response.headers["Cache-Control"] = "max-age=86400"
    return response


@routes.get("/download/<what>")
def download(what: str) -> ResponseReturnValue:
    """Send a file, with its warnings in a header. If it fails, send the page's form."""
    from kitgen.web.downloads import DOWNLOADS  # The first preview need not wait.

    if what not in DOWNLOADS:
        abort(404)
    form = _requested_form()
    if form.kit is None:
        return _page_showing(form)
    try:
        made = DOWNLOADS[what](form, form.kit, request.args.getlist("part"))
    except KitgenError as error:
        form.add_error(error)
        return _page_showing(form)
    content = BytesIO(made.content)
    response = send_file(content, as_attachment=True, download_name=made.name)
    response.headers["X-Notes"] = json.dumps([form.worded(note) for note in made.notes])
    return response


@routes.get("/playtest/<field>")
def playtest(field: str) -> Response:
    """Playtest the car in this field.

    The script gets the results after each game, as a line of JSON that holds markup.
    A browser without the script gets the command's plain report, at the end.
    """
    from kitgen.web import playtests  # Most visits play no game.

    steps = playtests.playtest(_requested_form(), field, request.args.get("games"))
    if not _is_from_script():
        last = deque(steps, maxlen=1).pop()
        return Response(f"{last.report}\n", mimetype="text/plain")
    template = current_app.jinja_env.get_template("playtest.html.j2")
    lines = (json.dumps(template.render(progress=step)) + "\n" for step in steps)
    return Response(lines, mimetype="application/jsonl")


@routes.get("/assets/<name>")
def asset(name: str) -> Response:
    if name not in ASSETS:
        abort(404)
    return send_file(ASSETS[name], _MEDIA_TYPES[Path(name).suffix])


@routes.get("/assets/palette.css")
def palette() -> Response:
    """Send the packs' colors as CSS variables."""
    variables = [f"--{name}:{getattr(colors, name.upper())};" for name in _PALETTE]
    return Response(":root{" + "".join(variables) + "}", mimetype="text/css")


@routes.before_app_request
def refuse_other_sites() -> None:
    """Let another site link to the page, but not make this machine work for it."""
    site = request.headers.get("Sec-Fetch-Site", "none")
    is_foreign = site not in ("none", "same-origin")
    is_navigation = request.headers.get("Sec-Fetch-Dest") == "document"
    if is_foreign and not (is_navigation and request.path == "/"):
        abort(403, "Only kitgen's own page may ask for this.")


@routes.after_app_request
def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    # No secret page or sealed kit's code may be left in the browser's cache on disk.
    if request.endpoint != "kitgen.banner":
        response.headers["Cache-Control"] = "no-store"
    return response


@routes.errorhandler(KitgenError)
def refuse(error: KitgenError) -> Response:
    return Response(str(error), 400, mimetype="text/plain")


def frame() -> str:
    """Render the page with no kit, as a static host shows it while kitgen loads."""
    # With no seed a random one would be drawn, for a kit that is not shown.
    form = read_form({"seed": previews.SAMPLE_SEED})
    form.seed = ""
    return render_template("page.html.j2", form=form, kit=None)


def create_app(static_release: str = "") -> Flask:
    """Make the app. For a static host, name the folder that holds the page's files."""
    app = Flask(__name__, static_folder=None, template_folder=TEMPLATES)
    app.config["TRUSTED_HOSTS"] = [LOOPBACK, "localhost"]
    app.jinja_options = {
        # Flask would not escape templates that end in .j2.
        "autoescape": True,
        "undefined": StrictUndefined,
        "trim_blocks": True,
    }
    app.jinja_env.globals.update(
        scenarios=scenarios(),
        batch_options=BATCH_OPTIONS,
        version=__version__,
        is_static=bool(static_release),
        files=static_release,
        # Every route starts with this. What follows a # is never sent to the host.
        routes="#" if static_release else "",
        box_mark=box_mark,
        secret_name=previews.secret_name,
        upright=previews.upright,
    )
    app.register_blueprint(routes)
    return app
