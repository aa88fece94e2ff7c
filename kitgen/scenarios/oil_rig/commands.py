"""Divides each side into three commands, which up to three players can share out."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.scenarios.oil_rig.forces import Recruit, Vessel
from kitgen.scenarios.oil_rig.rig import Work
from kitgen.scenarios.oil_rig.roll import RigRolls

_COMMANDS = 3
BOATS_IN_COMMANDS = 2 * _COMMANDS
"""Kim's boats beyond this many are on the sheet of his plan."""


class Command(Struct, frozen=True):
    """This is what one player runs."""

    name: str
    people: Sequence[Recruit]
    boats: Sequence[Vessel] = ()
    bunkers: Sequence[Work] = ()
    cupolas: Sequence[Work] = ()


def aboard(boat: Vessel, people: Sequence[Recruit]) -> list[Recruit]:
    return [person for person in people if person.inside == boat.number]


def _southing(person: Recruit) -> float:
    return person.post.at[1] if person.post else 0


def defender_commands(rolled: RigRolls) -> tuple[Command, Command, Command]:
    """Divide Rovelli's side into the north deck, the south deck and the sea."""
    rig = rolled.setting.rig
    posted = sorted((person for person in rolled.crew if person.post), key=_southing)
    half = (len(posted) + 1) // 2
    # The works are listed clockwise from the north, so each half lies together.
    north = Command("north deck", posted[:half], (), rig.bunkers[:2], rig.cupolas[:2])
    south = Command("south deck", posted[half:], (), rig.bunkers[2:], rig.cupolas[2:])
    sailors = []
    for boat in rolled.defense_boats:
        sailors += aboard(boat, rolled.crew)
    return north, south, Command("the sea", sailors, rolled.defense_boats)


def _flotilla(name: str, boats: Sequence[Vessel], rolled: RigRolls) -> Command:
    people = []
    for boat in boats:
        people += aboard(boat, rolled.attackers)
    return Command(name, people, boats)


def attacker_commands(rolled: RigRolls) -> tuple[list[Command], Command]:
    """Pair Kim's fullest boats with his emptiest, and give any left over as well."""
    fullest_first = sorted(
        rolled.attack_boats, key=lambda boat: -len(aboard(boat, rolled.attackers))
    )
    paired = fullest_first[:BOATS_IN_COMMANDS]
    flotillas = []
    for index in range(_COMMANDS):
        boats = [paired[index], paired[-1 - index]]
        flotillas.append(_flotilla(f"flotilla {index + 1}", boats, rolled))
    return flotillas, _flotilla("", fullest_first[BOATS_IN_COMMANDS:], rolled)
