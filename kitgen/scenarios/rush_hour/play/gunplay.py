"""A duellist fires the shot that is worth most, or drops something in his foe's way."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitgen.game.rules.movement import PHASES
from kitgen.playtester.litter import drop, set_automatic
from kitgen.playtester.people import Person
from kitgen.playtester.shooting import Shot, fire, visible_sides
from kitgen.playtester.tactics.gunnery import best_shot, dropper_of, worth
from kitgen.scenarios.rush_hour.play.freeway import Motorist

if TYPE_CHECKING:
    from kitgen.scenarios.rush_hour.play.duel import Duel

_TRAPS = ("mines", "spear mines", "flaming oil", "spikes", "oil", "paint")
_GOOD_CHANCES = (0.7, 0.55, 0.25, 0.15, 0.02)
"""In phases 1 to 5, he fires if he has this chance to hit, or else waits."""
_GOOD_SHOT = 0.12
"""A shot that does this share of stopping the foe is better than a dropped weapon."""

# These are inches by which the foe is behind, or to one side.
_CLOSE = 4
_CLEAR_OF_THE_TAIL = 1.2
_FARTHEST_TRAP = 8
_IN_LINE = 0.45
_NEARLY_IN_LINE = 0.7


def _best_shot(
    duel: "Duel", driver: Motorist, shooter: Person, targets: Sequence[Motorist]
) -> Shot | None:
    """Find the best shot at the first of these targets that he can hit."""
    for target in targets:
        spots = ["", "rider"]
        if target.craft.kind != "cycle":
            spots = ["", "tire", "turret"]
            sides = visible_sides(target.craft, (driver.craft.x, driver.craft.y))
            if len(sides) > 1:
                spots += sides
        shot = best_shot(duel, shooter, [target.craft], spots, _GOOD_CHANCES[-1])
        if shot:
            return shot
    return None


def _lays_traps(
    duel: "Duel", driver: Motorist, shooter: Person, foe: Motorist, shot: Shot | None
) -> bool:
    """Work the dropped weapons if that beats the shot, and tell whether he did."""
    craft = driver.craft
    battery = dropper_of(craft, _TRAPS)
    if not battery or not craft.speed:
        return False
    lead = driver.along - foe.along
    aside = abs(driver.across - foe.across)
    has_good_shot = shot is not None and worth(shot) > _GOOD_SHOT
    if craft.automatic:
        is_wasted = (lead < 1 or aside > 1) and not has_good_shot
        if is_wasted:
            set_automatic(duel, shooter, ())
        return is_wasted
    if lead < _CLEAR_OF_THE_TAIL or aside > _NEARLY_IN_LINE:
        return False
    if lead < _CLOSE and aside < _IN_LINE:
        set_automatic(duel, shooter, battery)
        return True
    if duel.phase == PHASES and not has_good_shot and lead < _FARTHEST_TRAP:
        drop(duel, shooter, battery)
        return True
    return False


def use_weapons(
    duel: "Duel", driver: Motorist, shooter: Person, foe: Motorist | None
) -> None:
    """Take one crew member's firing action now, unless a later phase looks better."""
    is_last_chance = duel.phase == PHASES
    is_close = foe is not None and abs(foe.along - driver.along) < _CLOSE
    is_spoilt = driver.craft.strain and not is_last_chance
    # A distant foe may come nearer, so the first two phases are let pass.
    if not is_close and (duel.phase < 3 or is_spoilt):
        return
    targets = [foe] if foe and not foe.is_wreck else []
    if is_last_chance:
        targets += duel.hunters_of(driver)
    shot = _best_shot(duel, driver, shooter, targets)
    if foe and _lays_traps(duel, driver, shooter, foe, shot):
        return
    if shot and shot.chance >= _GOOD_CHANCES[duel.phase - 1]:
        fire(duel, shot)
