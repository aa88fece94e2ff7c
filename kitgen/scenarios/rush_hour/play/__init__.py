"""Rush Hour on the playtester. `make` never loads this package."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitgen.game.vehicle import Vehicle
from kitgen.playtester.match import Match, Outcome, Window
from kitgen.scenarios.rush_hour.model import RushHourRolls
from kitgen.scenarios.rush_hour.play.duel import Duel

if TYPE_CHECKING:
    from kitgen.drawing.shapes import Shape


def dealt_cars(rolled: RushHourRolls) -> Sequence[Sequence[Vehicle]]:
    return rolled.duellists


def play(rolled: RushHourRolls, match: Match) -> Outcome:
    return Duel(rolled, match).play()


def scenery(rolled: RushHourRolls, window: Window) -> "Sequence[Shape]":
    from kitgen.scenarios.rush_hour.play.backdrop import road_in

    return road_in(rolled, window)
