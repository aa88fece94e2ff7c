"""What the game sheets, the box and the phone file share."""

from kitgen.printing.booklet import Booklet
from kitgen.scenarios.gauntlet import SCENARIO
from kitgen.wording import Wording

WORDS = Wording(SCENARIO.name)
OPEN = Booklet(SCENARIO.title, "players")
HIDDEN = Booklet(SCENARIO.title, "secret", secret=True)
CAR_PAINT, CAR_LABEL = "yellow", "M"
"""The box holds the counters, so every kit's car has the same."""
CYCLES = tuple(f"#{number}" for number in range(1, 7))
"""The labels of the cycle counters. Each has a damage track under the town plan."""
