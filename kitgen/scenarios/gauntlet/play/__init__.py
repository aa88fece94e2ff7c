"""Plays the Gauntlet solo: a simulated motorist against the printed procedure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitgen.errors import OptionError
from kitgen.game.vehicle import Vehicle
from kitgen.playtester.match import Match, Outcome, Window
from kitgen.scenarios.gauntlet.play.game import GauntletGame
from kitgen.scenarios.gauntlet.roll import GauntletRolls
from kitgen.scenarios.gauntlet.town.geometry import Area as Area
from kitgen.scenarios.gauntlet.town.model import Town

if TYPE_CHECKING:
    from kitgen.drawing.shapes import Shape


def _town(rolled: GauntletRolls) -> Town:
    if rolled.town is None:
        raise OptionError(
            "A playtest needs streets to drive on, and --any-map has none. "
            "Leave it out, or give your map with --town.",
            "any_map",
        )
    return rolled.town


def dealt_cars(rolled: GauntletRolls) -> Sequence[Sequence[Vehicle]]:
    return rolled.motorist.cars, ()


def play(rolled: GauntletRolls, match: Match) -> Outcome:
    return GauntletGame(rolled, _town(rolled), match).play()


def scenery(rolled: GauntletRolls, window: Window) -> "Sequence[Shape]":
    """Draw the box's own map, with all of the kit's rubble on it."""
    from kitgen.scenarios.gauntlet.maps.town_map import ground_with_rubble

    return ground_with_rubble(_town(rolled), rolled.roads)
