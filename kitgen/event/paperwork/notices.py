"""What the organizer posts and hands out during play: the only pages with names on them."""

from collections.abc import Sequence

from kitgen.event.deal.terms import FINAL, RESERVE
from kitgen.event.folder import Event
from kitgen.event.paperwork.art import duel_road
from kitgen.event.paperwork.pages import forms, paperwork_options
from kitgen.event.play.ledger import Stage, unaccented
from kitgen.event.play.standings import Standing
from kitgen.layout.box import collecting_overflows
from kitgen.layout.markup import from_template
from kitgen.layout.theme import RESULT_SLIP
from kitgen.pack import loose_document, missing_warnings, render
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Item
from kitgen.printing.options import GAME_PARTS
from kitgen.saving import PRIVATE_FOLDER


def _pdf(event: Event, items: Sequence[Item]) -> bytes:
    options = paperwork_options(event.settings.print_options())
    document = loose_document(event.settings.title, items, options)
    event.notes += missing_warnings(document.missing)
    return document.content


def round_notices(event: Event, stage: Stage) -> dict[str, bytes]:
    """The seating lists and result slips, and any game sheets that the shop may not have printed."""
    kit, games = (
        None if event.why_undealt else event.kit(stage.kit_name),
        stage.played.games,
    )
    players = [stage.players[each] for each in sorted(stage.played.players)]
    players.sort(key=lambda player: unaccented(player.name))
    facts = {
        "stage": stage,
        "check": " ".join(kit.check) if kit else "",
        "players": players,
    }
    booklet, seating, road = (
        Booklet(event.settings.title, stage.name),
        [],
        {"road": duel_road()},
    )
    with collecting_overflows() as overflows:
        for title in (
            ("seating by name", "seating by table") if len(games) > 1 else ("seating",)
        ):
            seating += booklet.pages(
                title, from_template(f"event/{title.replace(' ', '-')}", road, **facts)
            )
        slips = forms(
            "result slips", RESULT_SLIP, ((game.table, facts) for game in games)
        )
    event.notes += overflows
    files = {
        stage.file("-seating.pdf"): _pdf(event, seating),
        stage.file("-slips.pdf"): _pdf(event, [slips]),
    }
    if kit and stage.kit_name in (RESERVE, FINAL):
        options = event.settings.print_options(stage.scenario, parts=[GAME_PARTS])
        (files[f"{PRIVATE_FOLDER}/{stage.kit_name}-game.pdf"],) = render(
            kit, options
        ).files.values()
    return files


def standings_notice(event: Event, rows: Sequence[Standing]) -> bytes:
    rounds = sum(played.finished for played in event.ledger.rounds)
    body = from_template("event/standings", event=event, rows=rows, rounds=rounds)
    label = (
        "After the final"
        if any(row.final for row in rows)
        else rounds and f"After round {rounds}"
    )
    return _pdf(
        event, Booklet(event.settings.title, label or "").pages("standings", body)
    )
