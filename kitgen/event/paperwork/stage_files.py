"""All that a stage needs once it is paired: lists, slips, own cars and phone files."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from kitgen.event.deal.settings import kit_options
from kitgen.event.folder import Event
from kitgen.event.messages import Refusal
from kitgen.event.paperwork.notices import seating_pdf, slips_pdf
from kitgen.event.play.cars import brought_to
from kitgen.event.play.recording import sheet_files
from kitgen.event.play.stage import Stage, in_a_sentence
from kitgen.layout.box import collecting_overflows
from kitgen.pack import lay_out, render
from kitgen.printing.frame import Printed
from kitgen.printing.options import GAME_PARTS
from kitgen.reading import UserFile
from kitgen.saving import PRIVATE_FOLDER
from kitgen.writers.pdf import write_pdf


def _cover_title(event: Event, *more: str) -> str:
    """Join the event's title to a round and a table, within a title's length."""
    return " · ".join([event.settings.title[:150], *more])


def game_pdf(event: Event, stage: Stage) -> bytes:
    """Make one table's game sheets for a stage. They hold its secrets."""
    title = _cover_title(event, stage.kit_name.capitalize())
    options = kit_options(
        event.printing, stage.scenario, title=title, parts=[GAME_PARTS]
    )
    (content,) = render(event.kit(stage.kit_name), options).files.values()
    return content


def phone_files(event: Event, stage: Stage) -> dict[str, bytes]:
    """Make a stage's phone files, by names such as round-1-phone-attacker.pdf."""
    options = kit_options({}, stage.scenario, format="phone")
    files = render(event.kit(stage.kit_name), options).files
    if len(files) == 1:
        (content,) = files.values()
        return {f"{stage.stem}-phone.pdf": content}
    return {f"{stage.stem}-phone-{name}": content for name, content in files.items()}


def _open_pages(
    event: Event, stage: Stage, table: int, cars: Sequence[UserFile | None]
) -> list[Printed]:
    """Lay out the players' open part of one table's game sheets, with these cars."""
    title = _cover_title(event, stage.name.capitalize(), f"Table {table}", "own cars")
    open_part = stage.scenario.parts[0]
    options = kit_options(
        event.printing, stage.scenario, title=title, parts=[open_part], bring=cars
    )
    with collecting_overflows() as overflows:
        pages = lay_out(event.kit(stage.kit_name), options)
    for overflow in overflows:
        event.note(overflow)
    return pages


def tables_with_cars(stage: Stage) -> list[int]:
    """List the tables at which somebody plays a car of their own."""
    return [game.table for game in stage.played.games if any(brought_to(stage, game))]


def own_cars_pdf(event: Event, stage: Stage) -> bytes:
    """Make the sheets that own cars change, under a cover for each such table."""
    if not tables_with_cars(stage):
        raise Refusal(f"Nobody plays their own car in {in_a_sentence(stage.name)}.")
    # No table has the number 0, so each table's cover differs from this one.
    as_dealt = [each.sheet.shapes for each in _open_pages(event, stage, 0, [])]
    pages = []
    for table in tables_with_cars(stage):
        cars = brought_to(stage, stage.played.games[table - 1])
        is_new = True
        for printed in _open_pages(event, stage, table, cars):
            if not printed.is_back:  # A back goes wherever its front does.
                is_new = printed.sheet.shapes not in as_dealt
            if is_new:
                pages.append(printed.page)
    return write_pdf(pages, f"{stage.name.capitalize()}: own cars").content


def _kit_files(event: Event, stage: Stage) -> dict[str, bytes]:
    """Make the files that show the stage's kit. Those with secrets are private."""
    files = {}
    if tables_with_cars(stage):
        files[stage.file("-own-cars.pdf")] = own_cars_pdf(event, stage)
    if stage.is_knockout or stage.played.on_reserve:
        files[f"{PRIVATE_FOLDER}/{stage.kit_name}-game.pdf"] = game_pdf(event, stage)
    for name, content in phone_files(event, stage).items():
        files[f"{PRIVATE_FOLDER}/{name}"] = content
    return files


def discard_papers(event: Event, stage: Stage, kept: Collection[str] = ()) -> None:
    """Delete the PDFs of a stage that is called off or changed, but for those kept."""
    paths = list(event.folder.glob(f"{PRIVATE_FOLDER}/{stage.stem}-phone*.pdf"))
    for kind in ("seating", "slips", "own-cars"):
        paths.append(event.folder / stage.file(f"-{kind}.pdf"))
    for path in paths:
        if path.relative_to(event.folder).as_posix() not in kept:
            # The ledger is saved by now, so a file that is held open must not stop us.
            with suppress(OSError):
                path.unlink()


def save_stage(event: Event, name: str, before: Stage | None) -> list[str]:
    """Save a stage's seats with all of its papers, and name the PDFs among those."""
    stage = event.stage(name)
    pdfs = {
        stage.file("-seating.pdf"): seating_pdf(event, stage),
        stage.file("-slips.pdf"): slips_pdf(event, stage),
    }
    if event.kit_if_possible(stage.kit_name):
        pdfs |= _kit_files(event, stage)
    same_seats = before and before.played.games == stage.played.games
    if same_seats and (event.folder / stage.file()).exists():
        event.save(pdfs)
    else:
        event.save(pdfs | sheet_files(event, name, before))
    discard_papers(event, stage, kept=pdfs)
    return list(pdfs)
