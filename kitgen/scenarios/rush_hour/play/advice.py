"""Which tactic serves a car best."""

from kitgen.game.vehicle import Vehicle

YARDSTICK = "straight"
"""This tactic drives straight on and fires at whatever it can."""


def best_tactic(car: Vehicle) -> str:
    return "tail"
