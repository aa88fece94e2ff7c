"""The desk's pages. Each is made afresh from the event's folder."""

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from kitgen.desk.clock import read_clock
from kitgen.desk.listing import by_name, listing, matches, search_text
from kitgen.desk.state import current_desk, events_at_home
from kitgen.desk.steps import (
    going_through,
    home_address,
    last_through,
    next_step,
    steps,
    what_pairing_again_changes,
)
from kitgen.event.deal.committing import beacon_is_final
from kitgen.event.deal.settings import two_seat_scenarios
from kitgen.event.folder import Event
from kitgen.event.paperwork.event_order import tables_to_print
from kitgen.event.paperwork.notices import standings_label
from kitgen.event.paperwork.order import usual_size
from kitgen.event.paperwork.shop_folder import PRINT_FOLDER
from kitgen.event.play import cars, knockout, seating
from kitgen.event.play.entries import NOT_CHECKED_IN, unprintable_notes
from kitgen.event.play.ledger import Participant, TableGame
from kitgen.event.play.stage import Stage, stage_name
from kitgen.event.undo import last_action
from kitgen.printing.paper import PAPERS
from kitgen.scenarios import find_scenario

PLAYERS_A_PAGE = 60
TABLES_A_PAGE = 32

routes = Blueprint("pages", __name__)


def _page(template: str, event: Event, **context: object) -> str:
    """Render a page in the frame that shows the steps, what is next and the undo."""
    ledger = event.ledger
    step = next_step(event)
    tie = ""
    if step == "pair" and not event.next_stage.startswith("round"):
        cut = 0 if ledger.knockout else event.settings.cut
        tie = knockout.tie_at_the_cut(event.seeds(), cut)
    return render_template(
        f"{template}.html.j2",
        event=event,
        ledger=ledger,
        steps=steps(event),
        next_step=step,
        playing=event.stage(ledger.unfinished) if ledger.unfinished else None,
        tie=tie,
        reseating=what_pairing_again_changes(event),
        going_through=going_through(event),
        clock=read_clock(event.folder, ledger.unfinished),
        last_action=last_action(ledger),
        **context,
    )


def _go_to(address: str = "") -> ResponseReturnValue:
    """Send the browser to a page. With no address, it is where the event now stands."""
    return redirect(f"/desk/{current_desk().key}/{address}")


@routes.get("/")
def home() -> ResponseReturnValue:
    desk = current_desk()
    return _go_to(home_address(desk.read()) if desk.has_event else "start")


@routes.get("/start")
def start() -> str:
    return render_template("start.html.j2", others=events_at_home())


@routes.get("/players")
def players() -> str:
    desk = current_desk()
    event = desk.read()
    everyone = by_name(event.ledger.players)
    # Before play, those who were left out are the ones to check, so they come first.
    everyone.sort(key=lambda player: player.dropped, reverse=not event.ledger.rounds)
    return _page(
        "players",
        event,
        shown=listing(everyone, PLAYERS_A_PAGE, lambda player: matches([player])),
        sheet_notes=desk.sheet_notes,
        unprintable=unprintable_notes(everyone),
    )


@routes.get("/player/<int:number>")
def player(number: int) -> str:
    event = current_desk().read()
    found = event.player(str(number))
    return _page(
        "player", event, player=found, for_cars=cars.scenarios_with_cars(event)
    )


@routes.get("/rounds")
def rounds() -> str:
    desk = current_desk()
    event = desk.read()
    offered = two_seat_scenarios()
    sizes = {}
    if not event.ledger.committed:
        with desk.lock:
            sizes = {scenario.name: usual_size(scenario.name) for scenario in offered}
    terms = event.settings.terms
    return _page("rounds", event, terms=terms, offered=offered, sizes=sizes)


@routes.get("/printing")
def printing() -> str:
    event = current_desk().read()
    names = dict.fromkeys(it.scenario for it in event.settings.terms.named.values())
    return _page(
        "printing",
        event,
        played=list(map(find_scenario, names)),
        papers=[(name, paper.label) for name, paper in PAPERS.items()],
        tables=tables_to_print(event),
        beacon_is_final=beacon_is_final(event),
        has_order=(event.folder / PRINT_FOLDER).is_dir(),
    )


@routes.get("/check-in")
def check_in() -> str:
    event = current_desk().read()
    expected = by_name(
        player
        for player in event.ledger.players
        if not player.dropped or player.left_out == NOT_CHECKED_IN
    )
    shown = listing(expected, PLAYERS_A_PAGE, lambda player: matches([player]))
    return _page("check_in", event, shown=shown)


def _who_goes_on(event: Event, stage: Stage) -> dict[int, Participant]:
    """For each table of a knockout, name who goes on if nobody wins the game."""
    if not stage.is_knockout:
        return {}
    seeds = event.seeds()
    drawn = [replace(game, winner="draw") for game in stage.played.games]
    return {it.table: stage.players[knockout.survivor_of(it, seeds)] for it in drawn}


@routes.get("/stage/<name>")
def stage_page(name: str) -> ResponseReturnValue:
    event = current_desk().read()
    if stage_name(name) not in event.ledger.stages:
        return _go_to()  # Its pairing was undone, perhaps in another tab.
    stage = event.stage(stage_name(name))

    def is_found(game: TableGame) -> bool:
        if search_text().isdecimal():
            return str(game.table) == search_text()
        return matches(stage.seated(game))

    absent = [it for it in event.ledger.players if it.left_out == NOT_CHECKED_IN]
    return _page(
        "stage",
        event,
        stage=stage,
        shown=listing(stage.played.games, TABLES_A_PAGE, is_found),
        goes_on=_who_goes_on(event, stage),
        notes=seating.kit_notes(event),
        waiting=seating.unseated(stage),
        late=seating.late_arrivals(stage),
        absent=by_name(absent),
        lacks_kits=seating.lacks_printed_kits(event, stage),
    )


@routes.get("/stage/<name>/table/<int:number>")
def table(name: str, number: int) -> ResponseReturnValue:
    event = current_desk().read()
    played = event.ledger.stages.get(stage_name(name))
    if not played or not 1 <= number <= len(played.games):
        return _go_to()
    stage = event.stage(stage_name(name))
    game = played.games[number - 1]
    busy = {each for other in played.games if other.was_played for each in other.seats}
    free = [it for it in event.ledger.active if it.id not in {*busy, *game.seats}]
    goes_on = _who_goes_on(event, stage)
    return _page(
        "table", event, stage=stage, game=game, free=by_name(free), goes_on=goes_on
    )


@routes.get("/standings")
def standings() -> str:
    event = current_desk().read()
    shown = listing(
        event.standings(), PLAYERS_A_PAGE, lambda row: matches([row.player])
    )
    return _page(
        "standings",
        event,
        shown=shown,
        label=standings_label(event),
        last_through=last_through(event),
    )


@routes.get("/end")
def end() -> str:
    event = current_desk().read()
    return _page("end", event, rows=event.standings())


@routes.get("/log")
def log() -> str:
    event = current_desk().read()
    wanted = search_text().casefold()
    newest_first = event.ledger.log[::-1]
    shown = listing(newest_first, 100, lambda entry: wanted in entry.text.casefold())
    return _page("log", event, shown=shown)
