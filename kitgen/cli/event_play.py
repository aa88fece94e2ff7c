"""The steps of `kitgen event` from the first round on: pair, results, standings, log, reveal and remake."""

import json
import re
from pathlib import Path
from typing import Any

import click

from kitgen import api
from kitgen.cli.batch import show
from kitgen.cli.declared import out_option, warn
from kitgen.cli.event_setup import (
    folder_argument,
    json_option,
    player_option,
    text_option,
)
from kitgen.errors import OptionError, OutputError, quoted
from kitgen.event.deal.terms import FINAL
from kitgen.event.folder import REVEAL_FILE, opened, read_event
from kitgen.event.limits import MAX_RECORD_BYTES
from kitgen.event.play import recording, rounds
from kitgen.event.play.standings import FIELDS
from kitgen.event.signups.spreadsheet import csv_bytes, tidy
from kitgen.kit.kit_file import read_json
from kitgen.reading import read_bytes
from kitgen.saving import save


def _stage_name(typed: str) -> str:
    if not re.fullmatch(f"[0-9]{{1,9}}|{FINAL}", typed := typed.strip().lower()):
        raise OptionError(
            f"--round must be a round's number or {FINAL}, not {quoted(typed)}.",
            "round",
        )
    return typed if typed == FINAL else f"round {int(typed)}"


round_option = click.option(
    "--round", "name", required=True, type=_stage_name, metavar="N|final"
)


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
    "--reserve", is_flag=True, help="Play the reserve kit in place of this round's own."
)
def pair(
    folder: Path, name: str, swap: list[list[str]], bye: str | None, **flags: bool
) -> None:
    """Seat a round or the final: lists, slips and a result sheet."""
    from kitgen.event.paperwork.notices import round_notices

    with opened(folder) as event:
        before = event.stage(name) if name in event.ledger.stages else None
        if flags["again"] or not before:
            rounds.seat(event, name, bye)
        if flags["late"]:
            rounds.seat_latecomers(event, name)
        for two in swap:
            rounds.swap(event, name, two)
        if bye:
            rounds.give_bye(event, name, bye)
        if flags["reserve"]:
            rounds.play_reserve(event, name)
        stage = event.stage(name)
        played, files = stage.played, round_notices(event, stage)
        keeps_sheet = (
            before
            and before.played.games == played.games
            and (folder / stage.file()).exists()
        )
        event.save(
            files if keeps_sheet else files | recording.sheet_files(event, name, before)
        )
    warn(
        dict.fromkeys(
            event.notes + rounds.seating_notes(event) + rounds.kit_notes(event)
        )
    )
    click.echo(
        "\n".join(event.done) or f"{name.capitalize()} keeps the seats that it had."
    )
    show(
        game=stage.scenario.title
        + (", on the reserve kit" if played.on_reserve else "")
    )
    if name == FINAL:
        show(players=" and ".join(map(str, stage.seated(played.games[0]))))
    else:
        show(
            tables=f"{len(played.games):,}",
            bye=stage.players[played.bye] if played.bye else "nobody",
        )
    show(
        to_print=", ".join(str(folder / file) for file in files),
        to_fill_in=folder / stage.file(),
    )


@click.command("results")
@folder_argument
@round_option
@player_option(
    "--winner", help="Enter one table's result. With --table, also draw or none."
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
    **sheet: Any,
) -> None:
    """Take in a round's results or one table's, or correct them."""
    if winner is None and (margin or table is not None):
        raise OptionError("--margin and --table go with --winner. Say who won.")
    if winner is not None and any(sheet.values()):
        raise OptionError(
            "--file and --as-seated are for a whole sheet. Leave out --winner."
        )
    with opened(folder) as event:
        if winner is None:
            recording.enter_sheet(event, name, **sheet)
        else:
            recording.enter_table(event, name, table, tidy(winner), tidy(margin))
    waiting = ", ".join(
        str(game.table) for game in event.ledger.stages[name].games if not game.winner
    )
    state = (
        f"tables still to report: {waiting}"
        if waiting
        else "results recorded for all tables"
    )
    click.echo("\n".join([*event.done, f"{name.capitalize()}: {state}."]))
    warn(event.notes)


@click.command("standings")
@folder_argument
@json_option
@click.option(
    "--csv", "csv_file", type=Path, metavar="FILE", help="Also write them as a CSV."
)
def standings(folder: Path, as_json: bool, csv_file: Path | None) -> None:
    """Print the standings, and write a PDF to post."""
    from kitgen.event.paperwork.notices import standings_notice
    from kitgen.layout.templates import render

    recording.refuse_untaken_corrections(event := read_event(folder))
    rows = event.standings()
    if csv_file:
        _refuse_to_overwrite(csv_file)
        save(csv_file, csv_bytes([FIELDS, *(row.fields for row in rows)]))
    if as_json:
        click.echo(
            json.dumps(
                [dict(zip(FIELDS, row.fields, strict=True)) for row in rows], indent=1
            )
        )
    else:
        click.echo(
            render(
                "event/standings.txt.j2", rows=rows, by_points=event.settings.by_points
            ),
            nl=False,
        )
    if playing := event.ledger.unfinished:
        warn(
            [
                f"{playing.capitalize()} counts once `kitgen event results` has every table."
            ]
        )
    elif event.ledger.latest == event.last_round and rows[1].rank == 1:
        warn(
            [
                "The leaders are level on every count. `kitgen event pair` with --round final plays it off."
            ]
        )
    try:
        save(folder / "standings.pdf", standings_notice(event, rows))
        click.echo(f"To post: {folder / 'standings.pdf'}", err=True)
    except OutputError as error:
        warn([f"The PDF is not up to date. {error}"])
    warn(event.notes)


def _refuse_to_overwrite(path: Path) -> None:
    """Earlier standings may be replaced, but not a roster named by mistake, nor columns added to them."""
    if path.is_dir():
        raise OutputError(
            f"{path} is a folder. Give --csv a file's name, such as standings.csv."
        )
    lines = (
        path.is_file()
        and read_bytes(path, MAX_RECORD_BYTES).decode("utf-8-sig", "replace").split()
    )
    of_release_1 = FIELDS[: FIELDS.index("points")]
    if lines and tuple(lines[0].split(",")) not in (FIELDS, of_release_1):
        raise OutputError(
            f"{path} is not just standings, so it is kept. Choose another name."
        )


@click.command("log")
@folder_argument
def log(folder: Path) -> None:
    """List all that has been done, oldest first."""
    click.echo(
        "\n".join(read_event(folder).ledger.log) or "Nothing has been recorded yet."
    )


@click.command("reveal")
@folder_argument
def reveal(folder: Path) -> None:
    """Write reveal.json, for anyone to check the deal."""
    from kitgen.event.deal.reveal import reveal_json

    with opened(folder) as event:
        save(folder / REVEAL_FILE, reveal_json(event))
    ledger = event.ledger
    if ledger.unfinished or ledger.latest not in (event.last_round, FINAL):
        warn(
            [
                "Play is not over, and this opens every kit. Hide it, and run this again at the end."
            ]
        )
    click.echo(f"Publish {folder / REVEAL_FILE}. Anyone can then run:")
    click.echo(f"kitgen verify {REVEAL_FILE} --commitment {ledger.commitment}")


@click.command("remake")
@click.argument("file", metavar="REVEAL", type=Path)
@out_option
def remake(file: Path, out: Path) -> None:
    """Make an event's packs again from its reveal.json."""
    from kitgen.event.deal.reveal import checked_reveal

    for name, kit in checked_reveal(read_json(file, MAX_RECORD_BYTES), file, None)[
        1
    ].items():
        written = api.write(kit, out)
        warn(written.warnings)
        click.echo(f"{name.capitalize()}: {written.files[0]}")
