"""Chooses the simulated motorist's shots, and when he drops something behind him."""

from collections.abc import Sequence

from kitgen.game.rules.movement import PHASES
from kitgen.game.rules.shooting import SHOOTING, chance_to_hit
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.litter import drop
from kitgen.playtester.people import Person
from kitgen.playtester.shooting import Shot, aim, fire
from kitgen.playtester.tactics.gunnery import batteries_of, dropper_of
from kitgen.playtester.things import Battery, Thing

_GOOD_CHANCE = 0.4
_LEAST_CHANCE = 0.05
_THREAT_INCHES = 6
# A mean damage of about this much is sure to stop each kind of target.
_TO_STOP_A_MAN = 4
_TO_STOP_A_CYCLE_FROM_THE_SIDE = 4
_TO_STOP_A_CYCLE_FROM_AN_END = 16
_CLOUDS = ("smoke", "paint")
_TRAPS = ("mines", "spikes", "oil", "flaming oil", "spear mines")


def threats(car: Craft, foes: Sequence[Thing]) -> list[Thing]:
    """Pick out the bikers who are near enough to the car to hit it often."""
    return [
        foe for foe in foes if abs(foe.x - car.x) + abs(foe.y - car.y) < _THREAT_INCHES
    ]


def _chance_to_stop(shot: Shot) -> float:
    """Estimate the chance that a shot puts its target out of the fight."""
    target = shot.target
    damage = shot.gun.type.damage.mean * len(shot.battery)
    chance = shot.chance
    if isinstance(target, Person):
        enough = target.armor + _TO_STOP_A_MAN
        if damage <= target.doorway:
            chance = chance_to_hit(shot.needed + SHOOTING.cover.doorway_margin)
    elif shot.side in ("left", "right"):
        enough = _TO_STOP_A_CYCLE_FROM_THE_SIDE
    else:
        enough = _TO_STOP_A_CYCLE_FROM_AN_END
    return chance * min(damage / enough, 1)


def _best_shot(game: Game, driver: Person, foes: Sequence[Thing]) -> Shot | None:
    shots = []
    for battery in batteries_of(driver):
        for foe in foes:
            shot = aim(game, driver, battery, foe)
            if shot:
                shots.append(shot)
    return max(shots, key=_chance_to_stop, default=None)


def _dropper_for(car: Craft, foes: Sequence[Thing]) -> Battery:
    """Find a dropped weapon that would hinder whoever is close behind, or `()`."""
    behind = [foe for foe in threats(car, foes) if car.arc_of(foe.x, foe.y) == "back"]
    if not behind:
        return ()
    if any(isinstance(foe, Craft) for foe in behind):
        return dropper_of(car, _CLOUDS + _TRAPS)
    return dropper_of(car, _CLOUDS)


def use_weapons(game: Game, driver: Person, car: Craft, foes: Sequence[Thing]) -> None:
    """Take a good shot at once. Late in the turn, drop something or take any shot."""
    shot = _best_shot(game, driver, foes)
    chance = _chance_to_stop(shot) if shot else 0
    dropper = _dropper_for(car, foes) if game.phase >= PHASES - 1 else ()
    if shot and chance >= _GOOD_CHANCE:
        fire(game, shot)
    elif dropper:
        drop(game, driver, dropper)
    elif shot and game.phase == PHASES and chance >= _LEAST_CHANCE:
        fire(game, shot)
