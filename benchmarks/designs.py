"""Random designs as paragraphs, so that no run checks the same file as the last."""

import random

from kitgen.designs.paragraphs.writer import as_paragraph
from kitgen.game.catalogue import our_parts
from tests.designs import verdict, weapon

_SIDES = ("front", "right", "left", "back", "top", "under")
_BODIES = ("compact", "mid-sized", "sedan", "luxury", "station wagon", "pickup", "van")
_GEAR = (
    "targeting computer",
    "fire extinguisher",
    "ramplate",
    "spoiler",
    "airdam",
    "roll cage",
)


def _design(number: int) -> str:
    weapons = random.sample(
        [part.name for part in our_parts().weapon], random.randint(1, 4)
    )
    car = verdict(
        name=f"Design {number}",
        body=random.choice(_BODIES),
        chassis=random.choice(("standard", "heavy", "extra heavy")),
        plant=random.choice(("medium", "large", "super")),
        tires=random.choice(("heavy-duty", "puncture-resistant", "solid")),
        weapons=[
            weapon(name, random.choice(_SIDES[:4]), random.randint(1, 2))
            for name in weapons
        ],
        gear=random.sample(_GEAR, random.randint(0, 3)),
        armor={side: random.randrange(45) for side in _SIDES},
    )
    return as_paragraph(car.vehicle)


def pasted(count: int) -> str:
    return "\n\n".join(map(_design, range(count)))


def legal_car() -> str:
    return as_paragraph(verdict().vehicle)
