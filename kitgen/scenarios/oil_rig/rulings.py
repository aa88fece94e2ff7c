"""The figures of our rulings, which the pages print and the playtester plays."""

from typing import Literal

from kitgen.game.rules.figures import Damage, Figures
from kitgen.game.rules.shooting import SHOOTING
from kitgen.reading import load_data
from kitgen.scenarios.oil_rig.rig import Rig

FEET_PER_INCH = 15
BoatPart = Literal["weapons", "crew", "plant", "propeller", "hull"]


class Rulings(Figures, frozen=True):
    """This is `data/rules/oil-rig.toml`, whose comments explain each figure."""

    blind_degrees: int
    decoy_spotted_on: int
    decoy_spotted_within: float
    decoy_stuns_within: float
    frenzy_multiplier: int
    blow_hits_on: int
    blow_damage: Damage
    rail: float
    roof_stories: int
    cupola_size: int
    docking_reach: float
    climbers_abreast: int
    holds_on: int
    shove_reach: float
    boat_hits: tuple[BoatPart, ...]
    brick_damage: Damage
    brick_reach: float
    shark_arrival_speed: int
    shark_smells_dolphin: float
    largest_volley: int
    bursting_hand_weapons: tuple[str, ...]
    reload_turns: dict[str, int]
    slot_margin: int = SHOOTING.cover.doorway_margin
    """A roll must beat the one needed by this much to pass through a bunker's slot."""

    @property
    def through_slot(self) -> int:
        """The whole modifier to hit a man in a bunker, who is also a pedestrian."""
        return SHOOTING.target.pedestrian - self.slot_margin


RULINGS = load_data("rules/oil-rig.toml", Rulings)


def deck_height(rig: Rig) -> float:
    """Give the deck's height in inches. A boat's guns cannot reach it from nearer."""
    return rig.stories * SHOOTING.cover.story_feet / FEET_PER_INCH
