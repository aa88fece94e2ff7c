"""Players' own cars: inspected when they are registered, and found for a table."""

from kitgen.errors import InputError
from kitgen.event.folder import Event
from kitgen.event.messages import Refusal
from kitgen.event.play.ledger import TableGame
from kitgen.event.play.stage import Stage
from kitgen.reading import UserFile
from kitgen.scenarios import find_scenario
from kitgen.scenarios.declaration import Scenario


def scenarios_with_cars(event: Event) -> list[Scenario]:
    """List the event's scenarios in which some seat may bring a car."""
    names = dict.fromkeys(it.scenario for it in event.settings.terms.named.values())
    return [each for each in map(find_scenario, names) if each.bring_pools]


def _inspected(design: UserFile, scenario: Scenario) -> str:
    """Inspect a car for every seat that may bring one, and give its name and cost."""
    from kitgen.designs.verdicts import brought_vehicle

    cars = [brought_vehicle(design, pool) for pool in scenario.bring_pools]
    assert cars[0]
    return f"{cars[0].name} (${cars[0].cost:,})"


def _wanted_scenarios(event: Event, only: str) -> list[Scenario]:
    wanted = scenarios_with_cars(event)
    if only:
        wanted = [each for each in wanted if each is find_scenario(only)]
    if not wanted:
        where = find_scenario(only).title if only else "any round"
        raise Refusal(f"In this event, no player brings a car to {where}.")
    return wanted


def register(event: Event, typed: str, design: UserFile, only: str = "") -> None:
    """Register a car for each scenario that it is legal in, or for `only` one."""
    player = event.player(typed)
    refusals = {}
    wanted = _wanted_scenarios(event, only)
    for scenario in wanted:
        try:
            car = _inspected(design, scenario)
        except InputError as error:
            refusals[scenario.title] = str(error)
        else:
            player.cars[scenario.name] = design
            event.record(f"Registered {car} for {player} in {scenario.title}.")
    if len(refusals) == len(wanted):
        raise Refusal(" ".join(dict.fromkeys(refusals.values())))
    for title, reason in refusals.items():
        event.note(f"It is not registered for {title}: {reason}")
    if not only:
        _note_scenarios_without_cars(event)
    _note_a_seat_without_it(event, player.id)


def withdraw(event: Event, typed: str, only: str = "") -> None:
    """Take back a player's own car, so that they play the dealt ones again."""
    player = event.player(typed)
    for scenario in _wanted_scenarios(event, only):
        if player.cars.pop(scenario.name, None):
            event.record(f"Withdrew the car of {player} from {scenario.title}.")
    if not event.reports:
        event.reports.append(f"{player} has no car to withdraw.")


def _note_scenarios_without_cars(event: Event) -> None:
    for name in dict.fromkeys(it.scenario for it in event.settings.terms.rounds):
        scenario = find_scenario(name)
        if not scenario.bring_pools:
            event.note(f"Nobody brings a car to {scenario.title}.")


def _note_a_seat_without_it(event: Event, player: int) -> None:
    name = event.ledger.unfinished
    if name and player in event.ledger.stages[name].games_by_player:
        event.note(
            "To play it in this round, print the round's own cars again.",
            "`kitgen event pair` reprints them.",
        )


def brought_to(stage: Stage, game: TableGame) -> list[UserFile | None]:
    """List each seat's own car at a table, for the seats that may bring one."""
    seats = len(stage.scenario.bring_pools)
    return [each.cars.get(stage.scenario.name) for each in stage.seated(game)[:seats]]
