"""Words the solo procedure, its levels and the dispositions, from their figures."""

from msgspec.structs import asdict

from kitgen.components.procedure import procedure
from kitgen.game.procedures import procedures
from kitgen.game.rules.movement import MOVEMENT, SAFE_BRAKING
from kitgen.game.rules.shooting import HIGHEST_ROLL
from kitgen.game.rules.weapons import GRENADES
from kitgen.layout.box import Box
from kitgen.layout.numbers import inches, mph
from kitgen.scenarios.gauntlet import SCENARIO
from kitgen.scenarios.gauntlet.pages.common import WORDS
from kitgen.scenarios.gauntlet.play_rules import GAUNTLET

_FIGURES = asdict(GAUNTLET.solo) | {
    "cycle_gap": inches(GAUNTLET.solo.cycle_gap),
    "reach": inches(GAUNTLET.solo.reach),
    "safe_braking": mph(SAFE_BRAKING),
    "pivot_speed": mph(MOVEMENT.slow.pivot_speed),
    "blast": inches(GRENADES.people_inches),
    "highest_roll": HIGHEST_ROLL,
}


def disposition_in_full(name: str) -> str:
    return WORDS.phrase("dispositions", name, **_FIGURES)


def disposition_in_brief(name: str) -> str:
    """Word a disposition in the one line that a gang's card has room for."""
    return WORDS.phrase("habits", name, **_FIGURES)


def levels_in_words() -> dict[str, str]:
    return {
        name: WORDS.phrase("levels", name, **_FIGURES, **asdict(level))
        for name, level in GAUNTLET.levels.items()
    }


def procedure_boxes() -> dict[str, Box]:
    """Set each of the solo procedures as numbered steps, under its name."""
    boxes = {}
    for name, steps in procedures(SCENARIO.name).items():
        worded = [
            (step.title.format(**_FIGURES), step.text.format(**_FIGURES))
            for step in steps
        ]
        boxes[name] = procedure(name, worded, WORDS.phrase("procedures", name))
    return boxes
