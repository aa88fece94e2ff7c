"""The routes of the page, its pictures and its downloads. The address holds all the state."""

from importlib.resources import files
from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode

from flask import Blueprint, Flask, abort, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug import Response

from kitgen import __version__
from kitgen.box import box_mark
from kitgen.designs.verdicts import budget
from kitgen.drawing import colors
from kitgen.drawing.fonts import FONT_FILES
from kitgen.errors import KitgenError
from kitgen.printing.options import BOX_PART, GAME_PARTS
from kitgen.reading import data_path
from kitgen.scenarios import scenarios
from kitgen.web import previews
from kitgen.web.downloads import make_download
from kitgen.web.fields import BATCH_OPTIONS, read_form
from kitgen.web.form import Form

LOOPBACK = "127.0.0.1"
TEMPLATES = Path(str(files("kitgen.templates") / "web"))
# Stated, since Windows' registry may say anything of these suffixes.
ASSETS = {
    **{path.name: (path, "text/css") for path in TEMPLATES.glob("*.css")},
    **{path.name: (path, "text/javascript") for path in TEMPLATES.glob("*.js")},
    "icon.svg": (TEMPLATES / "icon.svg", "image/svg+xml"),
    **{
        f"{font}.ttf": (data_path(name), "font/ttf")
        for font, name in FONT_FILES.items()
    },
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

routes = Blueprint("kitgen", __name__)


def _form() -> Form:
    # An unticked box sends only the hidden "off" in front of it, so the last value counts.
    return read_form({name: values[-1] for name, values in request.args.lists()})


def _page(form: Form) -> ResponseReturnValue:
    shown: dict[str, object] = {}
    try:
        if form.kit:
            box, game = previews.box_and_game(form)
            shown = {"box": box, "game": game, "notes": previews.notes(form, box, game)}
    except KitgenError as error:
        form.add_error(error)
        form.kit = None
    return render_template(
        "page.html.j2", form=form, kit=form.kit, **shown
    ), 400 if form.errors else 200


@routes.get("/")
def page() -> ResponseReturnValue:
    form = _form()
    # The script sets the address itself; without it, a fresh seed must reach the address bar this way.
    if (
        form.kit
        and form.seed != request.args.get("seed")
        and "X-Script" not in request.headers
    ):
        return redirect(f"/?{form.query()}")
    return _page(form)


@routes.get("/pages/<any(small, large):size>/<part>-<int:position>.png")
def page_picture(size: str, part: str, position: int) -> Response:
    query = urlencode(
        [
            (name, value)
            for name, value in request.args.items(multi=True)
            if name != "show"
        ]
    )
    preview = previews.preview(query, BOX_PART if part == BOX_PART else GAME_PARTS)
    is_uncovered = previews.secret_name(preview.kit, part) in request.args.getlist(
        "show"
    )
    if part in scenarios()[preview.kit.scenario].hidden_parts and not is_uncovered:
        abort(403, "This part is secret. Uncover it on the page first.")
    pages = preview.parts.get(part, [])
    if not 1 <= position <= len(pages):
        abort(404)
    return Response(
        previews.picture(previews.upright(pages[position - 1]), size),
        mimetype="image/png",
    )


@routes.get("/banners/<name>.png")
def banner(name: str) -> Response:
    picture = previews.banner(scenarios().get(name) or abort(404))
    return Response(
        picture, mimetype="image/png", headers={"Cache-Control": "max-age=86400"}
    )


@routes.get("/download/<any(pack, svg, phone, tables, calibration):what>")
def download(what: str) -> ResponseReturnValue:
    form = _form()
    try:
        if form.kit:
            name, content = make_download(
                what, form, form.kit, request.args.getlist("part")
            )
            return send_file(BytesIO(content), as_attachment=True, download_name=name)
    except KitgenError as error:
        form.add_error(error)
    return _page(form)


@routes.get("/assets/<name>")
def asset(name: str) -> Response:
    path, mimetype = ASSETS.get(name) or abort(404)
    return send_file(path, mimetype)


@routes.get("/assets/palette.css")
def palette() -> Response:
    names = ("ink", "grey", "rule", "pale", "white", "yellow", "red", "green", "blue")
    variables = "".join(f"--{name}:{getattr(colors, name.upper())};" for name in names)
    return Response(f":root{{{variables}}}", mimetype="text/css")


@routes.before_app_request
def refuse_other_sites() -> None:
    """Another site may link to the page, but not make this machine work for it."""
    is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in (
        "none",
        "same-origin",
    )
    is_link = (
        request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    )
    if is_foreign and not is_link:
        abort(403, "Only kitgen's own page may ask for this.")


@routes.after_app_request
def add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    # A secret page or a sealed kit's code must not be left in the browser's cache on disk.
    if request.endpoint != "kitgen.banner":
        response.headers["Cache-Control"] = "no-store"
    return response


@routes.errorhandler(KitgenError)
def refuse(error: KitgenError) -> Response:
    return Response(str(error), 400, mimetype="text/plain")


def create_app() -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=TEMPLATES)
    app.config["TRUSTED_HOSTS"] = [LOOPBACK, "localhost"]
    # Flask would not escape templates that end in .j2.
    app.jinja_options = {
        "autoescape": True,
        "undefined": StrictUndefined,
        "trim_blocks": True,
    }
    app.jinja_env.globals.update(
        scenarios=scenarios(), batch_options=BATCH_OPTIONS, version=__version__
    )
    for function in (budget, box_mark, previews.secret_name, previews.upright):
        app.add_template_global(function)
    app.register_blueprint(routes)
    return app
