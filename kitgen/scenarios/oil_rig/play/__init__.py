"""The oil rig on the playtester: its ground, its pieces, its turn and its tactics."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitgen.game.vehicle import Vehicle
from kitgen.playtester.match import Match, Outcome, Window
from kitgen.scenarios.oil_rig.play.battle import Battle
from kitgen.scenarios.oil_rig.roll import RigRolls

if TYPE_CHECKING:
    from kitgen.drawing.shapes import Shape


def dealt_cars(rolled: RigRolls) -> Sequence[Sequence[Vehicle]]:
    """List each seat's cars. Neither has any."""
    return (), ()


def play(rolled: RigRolls, match: Match) -> Outcome:
    return Battle(rolled, match).play()


def scenery(rolled: RigRolls, window: Window) -> "Sequence[Shape]":
    """Draw the sea and the rig for a replay."""
    from kitgen.drawing.colors import WATER
    from kitgen.drawing.shapes import Rect
    from kitgen.scenarios.oil_rig.maps.rig import box_in_points, rig_art

    left, top, right, bottom = window
    sea = Rect(*box_in_points((left, top, right - left, bottom - top)), WATER)
    return [sea, rig_art(rolled.setting.rig)]
