"""The files that the desk hands out, made when they are asked for."""

import zipfile
from collections.abc import Mapping
from io import BytesIO

from flask import Blueprint, Response, send_file

from kitgen.desk.state import current_desk
from kitgen.event.deal.reveal import reveal_json
from kitgen.event.folder import REVEAL_FILE
from kitgen.event.messages import Refusal
from kitgen.event.paperwork import notices, stage_files
from kitgen.event.paperwork.order import SHOP_FILES
from kitgen.event.paperwork.shop_folder import ORDER_FILE, PRINT_FOLDER
from kitgen.event.play.stage import stage_name
from kitgen.event.play.standings import standings_csv

_STAGE_PDFS = {
    "seating": notices.seating_pdf,
    "slips": notices.slips_pdf,
    "own-cars": stage_files.own_cars_pdf,
    "game": stage_files.game_pdf,
}
# Stated, since Windows' registry may say anything of these suffixes.
_MEDIA_TYPES = {
    "pdf": "application/pdf",
    "zip": "application/zip",
    "csv": "text/csv",
    "json": "application/json",
}

routes = Blueprint("downloads", __name__, url_prefix="/files")


def _download(name: str, content: bytes) -> Response:
    media_type = _MEDIA_TYPES[name.rsplit(".")[-1]]
    return send_file(BytesIO(content), media_type, True, download_name=name)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, file in files.items():
            archive.writestr(name, file)
    return content.getvalue()


@routes.get("/print-order.zip")
def order() -> Response:
    """Send what the shop prints, and nothing else that may lie in its folder."""
    desk = current_desk()
    with desk.lock:
        folder = desk.read().folder / PRINT_FOLDER
        paths = [folder / name for name in (ORDER_FILE, *SHOP_FILES)]
        files = {path.name: path.read_bytes() for path in paths if path.is_file()}
    if not files:
        raise Refusal("There is no print order yet. Make one on the Printing page.")
    return _download("print-order.zip", _zipped(files))


@routes.get("/<typed>/<any(seating, slips, 'own-cars', game):kind>.pdf")
def stage_pdf(typed: str, kind: str) -> Response:
    desk = current_desk()
    with desk.lock:
        event = desk.read()
        stage = event.stage(stage_name(typed))
        content = _STAGE_PDFS[kind](event, stage)
    stem = stage.kit_name.replace(" ", "-") if kind == "game" else stage.stem
    return _download(f"{stem}-{kind}.pdf", content)


@routes.get("/<typed>/phone")
def phone(typed: str) -> Response:
    desk = current_desk()
    with desk.lock:
        event = desk.read()
        stage = event.stage(stage_name(typed))
        files = stage_files.phone_files(event, stage)
    if len(files) == 1:
        return _download(*files.popitem())
    return _download(f"{stage.stem}-phone-files.zip", _zipped(files))


@routes.get("/standings.<any(pdf, csv):suffix>")
def standings(suffix: str) -> Response:
    desk = current_desk()
    with desk.lock:
        event = desk.read()
        rows = event.standings()
        if suffix == "csv":
            return _download("standings.csv", standings_csv(rows))
        return _download("standings.pdf", notices.standings_pdf(event, rows))


@routes.get(f"/{REVEAL_FILE}")
def reveal() -> Response:
    event = current_desk().read()
    if not event.ledger.ended:
        raise Refusal("The deal stays secret until the event has ended.")
    return _download(REVEAL_FILE, reveal_json(event))
