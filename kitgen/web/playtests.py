"""Playtests a pasted car, and reports after every game."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from kitgen import playtesting
from kitgen.errors import OptionError
from kitgen.kit.kit import Kit
from kitgen.playtester.report import BroughtCar, Report, margin_of
from kitgen.web.form import Form

# A run keeps one core busy while the user waits.
GAMES = replace(playtesting.GAMES, high=1000)


class Progress(Struct, frozen=True):
    """The results of the games that have been played so far."""

    report: Report
    car: BroughtCar
    games: int
    """How many will be played in all."""

    @property
    def is_done(self) -> bool:
        return self.report.games == self.games

    @property
    def margin(self) -> float:
        """The margin of error of the car's share of wins."""
        return margin_of(self.car.results.wins, self.car.results.games)


def _play(
    kit: Kit, trial: playtesting.Trial, seat: str, games: int
) -> Iterator[Progress]:
    outcomes = []
    for outcome in playtesting.play_games(kit, range(games), trial):
        outcomes.append(outcome)
        report = playtesting.report_of(kit, outcomes, trial)
        car = next(car for car in report.brought if car.seat == seat)
        yield Progress(report, car, games)


def playtest(form: Form, field: str, games: str | None) -> Iterator[Progress]:
    """Play the form's kit with its pasted cars, and follow the car in this field.

    A mistake is raised at once, before the first game is asked for.
    """
    if form.kit is None:
        raise OptionError(" ".join(form.errors.values()))
    if field not in form.verdicts:
        raise OptionError("There is no car to playtest. Paste one under Own cars.")
    count = GAMES.checked(games or GAMES.default)
    playtesting.play_of(form.scenario)  # This refuses a scenario that has no playtest.
    trial = playtesting.trial_for(form.scenario, form.print_options().bring)
    car_fields = [option.name for option in form.cars]
    seat = form.scenario.seats[car_fields.index(field)]
    return _play(form.kit, trial, seat, count)
