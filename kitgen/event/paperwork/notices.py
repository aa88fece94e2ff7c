"""What is posted and handed out during play: the only pages with names on them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from kitgen.event.folder import Event
from kitgen.event.paperwork.art import duel_road
from kitgen.event.paperwork.pages import forms, paperwork_options
from kitgen.event.play.names import unaccented
from kitgen.event.play.stage import Stage, in_a_sentence
from kitgen.event.play.standings import Standing
from kitgen.layout.box import collecting_overflows
from kitgen.layout.markup import from_template
from kitgen.layout.theme import RESULT_SLIP
from kitgen.pack import loose_document, missing_warnings
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Item


@contextmanager
def _noting_overflows(event: Event) -> Iterator[None]:
    with collecting_overflows() as overflows:
        yield
    for overflow in overflows:
        event.note(overflow)


def _pdf(event: Event, items: Sequence[Item]) -> bytes:
    options = paperwork_options(event.printing["paper"], event.printing["ink"])
    document = loose_document(event.settings.title, items, options)
    for warning in missing_warnings(document.missing):
        event.note(warning)
    return document.content


def _check_words(event: Event, stage: Stage) -> str:
    kit = event.kit_if_possible(stage.kit_name)
    return " ".join(kit.check) if kit else ""


def seating_pdf(event: Event, stage: Stage) -> bytes:
    """Make the lists to post: one by name and one by table, or one for a lone table."""
    players = [stage.players[each] for each in sorted(stage.played.players)]
    players.sort(key=lambda player: unaccented(player.name))
    titles = ["seating by name", "seating by table"]
    if len(stage.played.games) == 1:
        titles = ["seating"]
    booklet = Booklet(event.settings.title, stage.name)
    check = _check_words(event, stage)
    pictures = {"road": duel_road()}
    pages: list[Item] = []
    with _noting_overflows(event):
        for title in titles:
            template = f"event/{title.replace(' ', '-')}"
            body = from_template(
                template, pictures, stage=stage, check=check, players=players
            )
            pages += booklet.pages(title, body)
        return _pdf(event, pages)


def slips_pdf(event: Event, stage: Stage) -> bytes:
    """Make a result slip for each table."""
    facts = {"stage": stage, "check": _check_words(event, stage)}
    tables = [(game.table, facts) for game in stage.played.games]
    with _noting_overflows(event):
        return _pdf(event, [forms("result slips", RESULT_SLIP, tables)])


def standings_label(event: Event) -> str:
    """Say how far the standings go, as in "After round 2", or give "" before play."""
    label = ""
    outdated = event.outdated_stage()
    for name, played in event.ledger.stages.items():
        if name == outdated or not played.finished:
            break
        label = f"After {in_a_sentence(name)}"
    return label


def standings_pdf(event: Event, rows: Sequence[Standing]) -> bytes:
    rounds = sum(played.finished for played in event.ledger.rounds)
    booklet = Booklet(event.settings.title, standings_label(event))
    with _noting_overflows(event):
        body = from_template("event/standings", event=event, rows=rows, rounds=rounds)
        return _pdf(event, booklet.pages("standings", body))
