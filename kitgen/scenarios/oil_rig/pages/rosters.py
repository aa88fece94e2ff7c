"""People in, the lines of a roster out."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from kitgen.game.people import skill_labels
from kitgen.scenarios.oil_rig.forces import Person, Vessel
from kitgen.scenarios.oil_rig.outfitting import GUNNER, PILOT
from kitgen.scenarios.oil_rig.pages.arms import gear_list
from kitgen.scenarios.oil_rig.pages.person_cards import load_text
from kitgen.scenarios.oil_rig.roll import Setting


class Line(Struct, frozen=True):
    person: Person
    role: str
    skills: str
    gear: str
    load: str


def lines(people: Iterable[Person], setting: Setting) -> list[Line]:
    return [
        Line(
            person,
            setting.duties[person.role].name,
            ", ".join(skill_labels(person.skills)),
            gear_list(person.gear),
            load_text(person),
        )
        for person in people
    ]


def aboard(boat: Vessel, people: Sequence[Person]) -> list[Person]:
    """The pilot, the gunners, then any passengers."""
    inside = (person for person in people if person.inside == boat.number)
    return sorted(inside, key=lambda person: (person.role != PILOT, person.role != GUNNER))
