"""The rules of play, under the names by which templates print their figures."""

from typing import Any

from kitgen.game.people import person_rules
from kitgen.game.rules.collisions import COLLISIONS
from kitgen.game.rules.control import CONTROL, HAZARDS
from kitgen.game.rules.hits import HITS
from kitgen.game.rules.movement import MOVEMENT
from kitgen.game.rules.shooting import SHOOTING
from kitgen.game.rules.weapons import WEAPONS

RULE_FIGURES: dict[str, Any] = {
    "COLLISIONS": COLLISIONS,
    "CONTROL": CONTROL,
    "HAZARDS": HAZARDS,
    "HITS": HITS,
    "MOVEMENT": MOVEMENT,
    "PEOPLE": person_rules(),
    "SHOOTING": SHOOTING,
    "WEAPONS": WEAPONS,
}
