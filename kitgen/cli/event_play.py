"""The steps of `kitgen event` in each round: pair, results and standings."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from kitgen.cli.event_common import (
    folder_argument,
    json_option,
    player_option,
    show,
    show_notes,
    text_option,
)
from kitgen.errors import OptionError, OutputError
from kitgen.event.folder import Event, opened, read_event
from kitgen.event.limits import MAX_RECORD_BYTES
from kitgen.event.play import knockout, recording, rounds, seating
from kitgen.event.play.stage import Stage, stage_name
from kitgen.event.play.standings import FIELDS, Standing, standings_csv
from kitgen.event.signups.spreadsheet import tidy
from kitgen.reading import read_bytes
from kitgen.saving import save

round_option = click.option(
    "--round",
    "name",
    required=True,
    type=stage_name,
    metavar="ROUND",
    help="Its number, or quarterfinal, semifinal or final.",
)


def _change_seats(event: Event, name: str, asked: dict[str, Any]) -> None:
    if asked["again"] or name not in event.ledger.stages:
        rounds.seat(event, name, asked["bye"])
    if asked["confirm"]:
        rounds.confirm(event, name)
    recording.refuse_outdated_knockout(event, up_to=name)
    if asked["late"]:
        seating.seat_latecomers(event, name)
    for one, other in asked["swap"]:
        seating.swap(event, name, one, other)
    if asked["bye"]:
        seating.give_bye(event, name, asked["bye"])
    if asked["reserve"]:
        rounds.play_reserve(event, name)


def _show_stage(stage: Stage, folder: Path, pdfs: Sequence[str]) -> None:
    played = stage.played
    kit = ", on the reserve kit" if played.on_reserve else ""
    show(game=stage.scenario.title + kit)
    if stage.is_knockout:
        for game in played.games:
            show(players=" and ".join(map(str, stage.seated(game))))
    else:
        show(tables=f"{len(played.games):,}")
        show(bye=stage.players[played.bye] if played.bye else "nobody")
    for_phones = [name for name in pdfs if "-phone" in name]
    show(to_print=", ".join(str(folder / it) for it in pdfs if it not in for_phones))
    if for_phones:
        show(for_phones=", ".join(str(folder / name) for name in for_phones))
    show(to_fill_in=folder / stage.file())


@click.command("pair")
@folder_argument
@round_option
@click.option(
    "--late", is_flag=True, help="Seat latecomers at new tables, moving nobody."
)
@text_option(
    "--swap",
    nargs=2,
    multiple=True,
    metavar="PLAYER PLAYER",
    help="Exchange two players' places.",
)
@player_option("--bye", help="Give this player the bye.")
@click.option("--again", is_flag=True, help="Seat everyone afresh.")
@click.option(
    "--confirm",
    is_flag=True,
    help="Keep a knockout's seats, though a correction changed who earned them.",
)
@click.option(
    "--reserve", is_flag=True, help="Play the reserve kit in place of this round's own."
)
def pair(folder: Path, name: str, **asked: Any) -> None:
    """Seat a round: lists, slips, phone files and a result sheet."""
    from kitgen.event.paperwork.stage_files import save_stage

    with opened(folder) as event:
        before = event.stage(name) if name in event.ledger.stages else None
        _change_seats(event, name, asked)
        pdfs = save_stage(event, name, before)
    recording.note_outdated_knockout(event)
    show_notes(event.notes + seating.seating_notes(event) + seating.kit_notes(event))
    unchanged = f"{name.capitalize()} keeps the seats that it had."
    click.echo("\n".join(event.reports) or unchanged)
    _show_stage(event.stage(name), folder, pdfs)


@click.command("results")
@folder_argument
@round_option
@player_option(
    "--winner",
    help="Enter one table's result. With --table, also a seat, draw or none.",
)
@text_option(
    "--margin",
    default="",
    metavar="N|forfeit",
    help="The winner's, or forfeit for a no-show.",
)
@click.option(
    "--table",
    type=int,
    metavar="N",
    help="The table that --winner is for; needed for a past round.",
)
@click.option(
    "--file",
    type=Path,
    metavar="FILE",
    help="Read this CSV or XLSX, not results/round-N.csv.",
)
@click.option(
    "--as-seated", is_flag=True, help="Accept seats that differ from the pairing."
)
def results(
    folder: Path,
    name: str,
    winner: str | None,
    margin: str,
    table: int | None,
    file: Path | None,
    as_seated: bool,
) -> None:
    """Take in a round's results or one table's, or correct them."""
    if winner is None and (margin or table is not None):
        raise OptionError("--margin and --table go with --winner. Say who won.")
    if winner is not None and (file or as_seated):
        raise OptionError(
            "--file and --as-seated are for a whole sheet. Leave out --winner."
        )
    with opened(folder) as event:
        if winner is None:
            recording.enter_sheet(event, name, file, as_seated)
        else:
            recording.enter_table(event, name, table, tidy(winner), tidy(margin))
    click.echo("\n".join(event.reports))
    games = event.ledger.stages[name].games
    waiting = ", ".join(str(game.table) for game in games if not game.winner)
    if waiting:
        click.echo(f"{name.capitalize()}: tables still to report: {waiting}.")
    else:
        click.echo(f"{name.capitalize()}: results recorded for all tables.")
    show_notes(event.notes)


def _save_csv(path: Path, rows: Sequence[Standing]) -> None:
    """Replace earlier standings, but not another file, nor columns added to them."""
    if path.is_dir():
        raise OutputError(
            f"{path} is a folder. Give --csv a file's name, such as standings.csv."
        )
    content = read_bytes(path, MAX_RECORD_BYTES) if path.is_file() else b""
    lines = content.decode("utf-8-sig", "replace").split()
    # Each release has added columns at the end.
    header = tuple(lines[0].split(",")) if lines else FIELDS
    if header != FIELDS[: len(header)] or "losses" not in header:
        raise OutputError(
            f"{path} is not just standings, so it is kept. Choose another name."
        )
    save(path, standings_csv(rows))


def _note_what_is_open(event: Event, rows: Sequence[Standing]) -> None:
    """Point out a stage that does not count yet, and a tie that matters."""
    ledger = event.ledger
    recording.note_outdated_knockout(event)
    if ledger.unfinished:
        event.note(f"{ledger.unfinished.capitalize()} counts once every table is in.")
        return
    if ledger.knockout or len(ledger.rounds) < len(event.settings.terms.rounds):
        return
    tie = knockout.tie_at_the_cut(event.seeds(), event.settings.cut)
    if tie:
        event.note(tie)
    elif not event.settings.cut and len(rows) > 1 and rows[1].rank == 1:
        event.note(
            "The leaders are level on every count.",
            "`kitgen event pair` with --round final plays it off.",
        )


@click.command("standings")
@folder_argument
@json_option
@click.option(
    "--csv", "csv_file", type=Path, metavar="FILE", help="Also write them as a CSV."
)
def standings(folder: Path, as_json: bool, csv_file: Path | None) -> None:
    """Print the standings, and write a PDF to post."""
    from kitgen.event.paperwork.notices import standings_pdf
    from kitgen.layout.templates import render

    event = read_event(folder)
    recording.refuse_untaken_corrections(event)
    rows = event.standings()
    if csv_file:
        _save_csv(csv_file, rows)
    if as_json:
        click.echo(json.dumps([row.fields for row in rows], indent=1))
    else:
        by_points = event.ledger.by_points
        text = render("event/standings.txt.j2", rows=rows, by_points=by_points)
        click.echo(text, nl=False)
    _note_what_is_open(event, rows)
    try:
        save(folder / "standings.pdf", standings_pdf(event, rows))
    except OutputError as error:
        event.note(f"The PDF is not up to date. {error}")
    else:
        click.echo(f"To post: {folder / 'standings.pdf'}", err=True)
    show_notes(event.notes)
