"""What each enemy is worth as a target, in about the points of the score sheet.

It is judged from what is on the table, and from the damage that has been rolled.
Nothing here reads a card: not the armor that a man wears, nor whether he is Rovelli.
"""

from typing import NamedTuple

from kitgen.playtester.crafts import Craft
from kitgen.playtester.things import Thing
from kitgen.scenarios.oil_rig.play.pieces import (
    KIM,
    ROVELLI,
    Decoy,
    Fighter,
    Shark,
    Swimmer,
)
from kitgen.scenarios.oil_rig.play.table import RigTable

# These are the points of damage that a player expects each thing to take.
_PERSON_TOUGHNESS = 9
_CUPOLA_TOUGHNESS = 25
_BOAT_TOUGHNESS = 36
_BOAT_TOUGHNESS_AN_INCH = 10


class Prospect(NamedTuple):
    target: Thing
    worth: float
    toughness: float
    """About this much more damage should finish it."""


def _prospect(table: RigTable, target: Thing, worth: float, whole: float) -> Prospect:
    return Prospect(target, worth, max(whole - table.damage_seen[target], whole / 5))


def _person(table: RigTable, person: Fighter) -> Prospect:
    """Weigh a person by his points, and by the harm that he may yet do."""
    points = table.setting.terms.score.kill
    if person.out:
        return Prospect(person, points, 2)
    danger = 3.0
    if person.stunned_until > table.turn:
        danger = 0
    elif person.seat == KIM and (person.climbing or person.story):
        danger = 8 if table.boarded else 20
    elif person.fired_turn >= table.turn - 1:
        danger = 8
    return _prospect(table, person, points + danger, _PERSON_TOUGHNESS)


def _boat(table: RigTable, craft: Craft) -> Prospect:
    """Weigh a boat. The longer one of Kim's is, the more people it may carry."""
    length = 2 * craft.half_length
    if craft.seat == ROVELLI:
        worth = 50.0 if table.kim.hunts_boats else 35.0
    else:
        worth = 45 * length * (1.5 if table.rovelli.boats_first else 1)
    return _prospect(
        table, craft, worth, _BOAT_TOUGHNESS + _BOAT_TOUGHNESS_AN_INCH * length
    )


def _sea_life(table: RigTable, swimmer: Swimmer, seat: int) -> Prospect | None:
    if swimmer.hidden or swimmer.seat == seat:
        return None
    worth = 5.0
    if isinstance(swimmer, Shark):
        if swimmer.prey is None or swimmer.prey.seat != seat:
            return None
        worth = 8
    elif isinstance(swimmer, Decoy):
        if swimmer.handler.out:
            return None
        worth = 15
    return _prospect(table, swimmer, worth, swimmer.kind.dp)


def _works(table: RigTable) -> list[Prospect]:
    """List the cupolas, bunkers and gates that Kim might fire at."""
    found = []
    for cupola in table.cupolas:
        if cupola.works:
            found.append(_prospect(table, cupola, 70, _CUPOLA_TOUGHNESS))
        elif not cupola.out:
            found.append(Prospect(cupola, table.setting.terms.score.kill, 4))
    for bunker in table.bunkers:
        men = sum(not man.dead for man in bunker.inside)
        if men and not bunker.out:
            found.append(Prospect(bunker, 12 * men, bunker.dp * bunker.breaches_left))
    if table.rolled.plan.by_ramp:
        for gate in table.gates.values():
            if not gate.out:
                found.append(Prospect(gate, 15, gate.dp * gate.breaches_left))
    return found


def prospects(table: RigTable, seat: int) -> list[Prospect]:
    """List all that a side may fire at, wherever it is."""
    enemy = ROVELLI if seat == KIM else KIM
    found = [_boat(table, craft) for craft in table.afloat(enemy)]
    for person in table.people[enemy]:
        if not (person.dead or person.aboard or person.hidden):
            found.append(_person(table, person))
    for swimmer in table.swimmers:
        prospect = _sea_life(table, swimmer, seat)
        if prospect:
            found.append(prospect)
    return found + _works(table) if seat == KIM else found
