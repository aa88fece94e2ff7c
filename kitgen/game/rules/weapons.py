"""These rules say what weapons do besides damage: fire, dropped counters, grenades."""

from typing import Literal

from kitgen.game.parts import Weapon
from kitgen.game.rules.control import HAZARDS
from kitgen.game.rules.figures import Damage, DiceRoll, Figures, Rule
from kitgen.game.rules.shooting import SHOOTING
from kitgen.reading import load_data


class WeaponPlay(Figures, frozen=True):
    """This is what a vehicle's weapon does besides its damage."""

    laser: bool = False
    fire_modifier: int = 0
    burn_turns: int = 0
    """The fire modifier also counts in this many turns after the hit."""
    range: float | None = None
    smokes: bool = False
    """Each shot leaves a smoke cloud along its line of fire."""
    volatile: bool = False
    """A hit on it may start a fire."""
    explosive: bool = False
    """A burning vehicle that holds it may explode."""
    drops: str = ""
    """The counter that it leaves, as a key of `WEAPONS.dropped`."""


class DroppedCounter(Figures, frozen=True):
    length: float
    width: float
    turns: int | None = None
    """It is lifted at the end of this many turns after the one in which it fell."""
    leaves: str = ""
    """This counter takes its place then."""
    cloud: bool = False
    slick: bool = False
    blinds_turns: int = 0
    """Its paint stays on a windshield for this many more turns."""
    on: int = 0
    """It acts on this or less on 1d, when a vehicle crosses it."""
    beside: int = 0
    """It acts on this or less, when a vehicle crosses a square next to it."""
    hazard: int = 0
    """The difficulty of driving over it."""
    tires: Damage = Damage()
    """The damage to each tire."""
    under: Damage = Damage()
    """The damage to the underbody."""
    explodes: bool = False


class ScatterDirection(Figures, frozen=True):
    across: Literal["right", "left", ""] = ""
    along: Literal["short", "long", "either", ""] = ""


class ScatterDistance(Figures, frozen=True):
    missed_by: int
    """The least shortfall that scatters this far."""
    squares: DiceRoll
    least: int = 0


class GrenadeRules(Rule, frozen=True):
    exact_on: int
    flight_turns: int
    from_vehicle: int
    point_blank_squares: int
    vehicle_inches: float
    people_inches: float
    cloud_inches: float
    concussion_damage_inches: float
    concussion_turns: tuple[int, ...]
    concussion_in_doorway: int
    directions: tuple[ScatterDirection, ...]
    scatter: tuple[ScatterDistance, ...]


class WeaponRules(Figures, frozen=True):
    by_look: dict[str, WeaponPlay]
    by_name: dict[str, WeaponPlay]
    dropped: dict[str, DroppedCounter]
    grenades: GrenadeRules


WEAPONS = load_data("rules/weapons.toml", WeaponRules)
GRENADES = WEAPONS.grenades


def weapon_play(weapon: Weapon) -> WeaponPlay:
    return WEAPONS.by_name.get(weapon.name, WEAPONS.by_look[weapon.look])


def scatter_distance(missed_by: int) -> ScatterDistance:
    """Find how far a grenade strays when its roll fell this far short, or did not."""
    reached = [row for row in GRENADES.scatter if missed_by >= row.missed_by]
    return reached[-1] if reached else GRENADES.scatter[0]


def weapon_notes(weapon: Weapon) -> list[str]:
    """Say in short phrases, for a record, what a weapon does besides its damage."""
    play = weapon_play(weapon)
    notes = []
    if play.drops:
        notes += dropped_notes(play.drops)
    if play.range:
        notes.append(f'range {play.range:g}"')
    if play.smokes:
        notes.append("leaves a smoke counter on its line of fire")
    if play.laser:
        notes.append("stopped by smoke or paint")
    if play.fire_modifier:
        lasting = (
            f", now and for {play.burn_turns} more turns" if play.burn_turns else ""
        )
        notes.append(f"each hit has fire modifier {play.fire_modifier}{lasting}")
    return notes


def dropped_notes(name: str) -> list[str]:
    """Say in short phrases what a dropped counter does to whoever meets it."""
    counter = WEAPONS.dropped[name]
    notes = []
    if counter.beside:
        notes.append(f"goes off on 1–{counter.on}, or 1–{counter.beside} beside it")
    if counter.under:
        notes.append(f"{counter.under} under")
    if counter.tires:
        notes.append(f"{counter.tires} to each tire")
    if counter.slick:
        notes.append(f"+D{HAZARDS.oil} to any maneuver or hazard on it")
    if counter.cloud:
        smoke = SHOOTING.visibility.smoke
        notes.append(f'−{-smoke} to hit for each ½" of cloud, or part')
    if counter.blinds_turns:
        painted = SHOOTING.visibility.painted
        turns = counter.blinds_turns
        notes.append(f"who touches it fires at −{-painted}, then and for {turns} turns")
    if counter.hazard:
        notes.append(f"a D{counter.hazard} hazard")
    if counter.leaves:
        notes.append(f"{counter.leaves} after {counter.turns} turns")
    if counter.turns == 1:
        notes.append("gone after the next turn")
    return notes
