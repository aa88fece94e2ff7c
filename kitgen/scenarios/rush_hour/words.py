"""The phrases that Rush Hour's pages share, with their figures filled in."""

from kitgen.game.rules.movement import MOVEMENT, SAFE_BRAKING, braking
from kitgen.layout import theme
from kitgen.layout.numbers import inches
from kitgen.layout.text import Paragraph, rich
from kitgen.printing.booklet import Booklet
from kitgen.scenarios.rush_hour import SCENARIO, procedure
from kitgen.scenarios.rush_hour.tables import SectionKind
from kitgen.scenarios.rush_hour.timetable import AHEAD, BEHIND, HEADWAY, TURNS
from kitgen.wording import Wording

WORDING = Wording("rush-hour")
PLAYERS = Booklet(SCENARIO.title, "players")

_BRAKES = procedure.TEMPERS["Cool"].brakes
FIGURES = {
    "ahead": AHEAD,
    "behind": BEHIND,
    "headway": HEADWAY,
    "turns": TURNS,
    "near": procedure.NEAR,
    "free_lane": procedure.FREE_LANE,
    "berserk_reach": procedure.BERSERK_REACH,
    "berserk_slack": procedure.BERSERK_SLACK,
    "berserk_surge": procedure.BERSERK_SURGE,
    "wreck_braking": procedure.WRECK_BRAKING,
    "brakes": _BRAKES,
    "brakes_difficulty": braking(_BRAKES).difficulty,
    "safe_braking": SAFE_BRAKING,
    "drift": inches(MOVEMENT.maneuvers.drift.inches),
    "drift_difficulty": MOVEMENT.maneuvers.drift.difficulty,
}
"""Any phrase or template of Rush Hour may name these."""


def phrase(*keys: str, **values: object) -> str:
    return WORDING.phrase(*keys, **FIGURES, **values)


def note(name: str, **values: object) -> Paragraph:
    """Set one of the notes as a paragraph."""
    return rich(phrase("notes", name, **values), theme.NOTE)


def section_name(kind: SectionKind) -> str:
    return phrase("sections", kind)


def about(disposition: str, topic: str) -> str:
    """Say what a disposition makes a driver do: in `brief`, or under one heading."""
    temper = procedure.TEMPERS[disposition]
    return phrase("dispositions", disposition, topic, temper=temper)
