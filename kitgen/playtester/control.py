"""Maneuvers and hazards lower handling status, and may send a craft to a crash table.

A crash result waits on the craft until its next move, when `crashes` plays it.
"""

from typing import TYPE_CHECKING

from kitgen.game.rules.control import (
    CONTROL,
    CRASHES,
    HAZARDS,
    LOST,
    SAFE,
    WORST_STATUS,
    control_needed,
    crash_modifier,
    fishtail_result,
    recovery,
    reflex_bonus,
    skid_result,
)

if TYPE_CHECKING:
    from kitgen.playtester.crafts import Craft
    from kitgen.playtester.game import Game

_CRASH_LINE = "Crash Table {} gives {} a {}: {}, with {:+} for speed, D and skill."


def roll_reflexes(game: "Game", craft: "Craft") -> None:
    """Make the driver's reflex roll, which lasts for the whole fight."""
    craft.reflexes = reflex_bonus(game.cup.roll(1, "control") + craft.skill())
    craft.handling += craft.reflexes
    craft.status = craft.handling
    craft.initiative += craft.reflexes
    game.say("{} has handling class {} after its reflex roll.", craft, craft.handling)


def recover(game: "Game", craft: "Craft") -> None:
    """Regain handling status at the end of a turn."""
    handling = craft.handling
    if craft.spoilers and craft.speed > CONTROL.spoilers.mph:
        handling += CONTROL.spoilers.handling
    best = max(handling + craft.handling_change, WORST_STATUS)
    status = min(craft.status + recovery(handling, craft.skill()), best)
    if status > craft.status:
        game.say("{} recovers to status {}.", craft, status)
    craft.status = status
    if craft.handling_change:
        craft.handling += craft.handling_change
        craft.handling_change = 0
        game.say("{} has handling class {} from now on.", craft, craft.handling)
    craft.shaken = None if craft.tumble else 0


def road_difficulty(game: "Game", craft: "Craft") -> int:
    """Give what the road under a craft adds to each maneuver and hazard."""
    return game.footing(craft) + (HAZARDS.oil if craft.on_oil else 0)


def strain_by_maneuver(
    game: "Game", craft: "Craft", difficulty: int, cause: str = "The maneuver"
) -> None:
    """Pay for a maneuver that is about to be made, or for hard braking."""
    if craft.spoilers > 1 and craft.speed >= CONTROL.spoilers.mph:
        difficulty += CONTROL.spoilers.with_both
    if difficulty <= 0:
        return
    difficulty += road_difficulty(game, craft)
    if not _keeps_control(game, craft, difficulty, craft.speed, cause):
        roll_skid(game, craft, crash_modifier(craft.speed, difficulty, craft.skill()))


def hazard(
    game: "Game",
    craft: "Craft",
    difficulty: int,
    speed: float | None = None,
    cause: str = "The hazard",
) -> None:
    """Suffer a hazard. After a collision, `speed` is the craft's speed before it."""
    speed = craft.speed if speed is None else speed
    if difficulty <= 0 or not speed or not craft.crew:
        return
    difficulty += road_difficulty(game, craft)
    if not _keeps_control(game, craft, difficulty, speed, cause):
        _roll_fishtail(game, craft, crash_modifier(speed, difficulty, craft.skill()))


def _keeps_control(
    game: "Game", craft: "Craft", difficulty: int, speed: float, cause: str
) -> bool:
    craft.status = max(craft.status - difficulty, WORST_STATUS)
    craft.strain += difficulty
    needed = control_needed(speed, craft.status)
    strained = (cause, difficulty, craft, craft.status)
    if needed == SAFE:
        game.say("{} (D{}) takes {} to status {}: safe.", *strained)
        return True
    kept = needed != LOST and game.cup.roll(1, "control") >= needed
    game.say(
        "{} (D{}) takes {} to status {} at {:g} mph: it needs {}, and {}.",
        *strained,
        speed,
        "XX" if needed == LOST else needed,
        "passes" if kept else "loses control",
    )
    return kept


def roll_skid(game: "Game", craft: "Craft", modifier: int) -> None:
    """Roll on Crash Table 1. Only the worst result that is waiting is suffered."""
    total = game.cup.roll(CRASHES.dice, "crash") + modifier
    skid = skid_result(total)
    game.say(_CRASH_LINE, 1, craft, skid.name, total, modifier)
    shake(craft, skid.to_hit)
    in_a_worse_spin = craft.tumble == "spin" and skid.tumble in ("", "spin")
    worse_waits = craft.skid and craft.skid.up_to >= skid.up_to
    if craft.tumble == "roll" or in_a_worse_spin or worse_waits:
        game.say("That is no worse than what {} already suffers.", craft)
        return
    craft.slide_heading = craft.course
    craft.skid = skid


def _roll_fishtail(game: "Game", craft: "Craft", modifier: int) -> None:
    total = game.cup.roll(CRASHES.dice, "crash") + modifier
    fishtail = fishtail_result(total)
    game.say(_CRASH_LINE, 2, craft, fishtail.name, total, modifier)
    shake(craft, fishtail.to_hit)
    worst = craft.fishtail is None or fishtail.up_to > craft.fishtail.up_to
    if worst and not craft.tumble:
        craft.fishtail = fishtail
    if fishtail.then_skids:
        roll_skid(game, craft, modifier)


def shake(craft: "Craft", to_hit: int | None) -> None:
    """Spoil a craft's aim for the rest of the turn. None forbids aimed fire."""
    if to_hit is None or craft.shaken is None:
        craft.shaken = None
    else:
        craft.shaken = min(craft.shaken, to_hit)
