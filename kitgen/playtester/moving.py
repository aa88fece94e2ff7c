"""In each phase, every craft may change its speed, and then moves an inch at a time."""

from typing import TYPE_CHECKING

from kitgen.game.rules.control import CONTROL, CRASHES
from kitgen.game.rules.movement import (
    HARDEST_BRAKING,
    MOVEMENT,
    SPEED_STEP,
    braking,
    inches_by_phase,
)
from kitgen.playtester import crashes
from kitgen.playtester.collisions import advance
from kitgen.playtester.control import strain_by_maneuver
from kitgen.playtester.crafts import Craft
from kitgen.playtester.damage import review, wear_tires
from kitgen.playtester.litter import drop_automatic
from kitgen.playtester.maneuvers import Maneuver, pose_after

if TYPE_CHECKING:
    from kitgen.playtester.game import Game


def move_crafts(game: "Game") -> None:
    """Play a phase's movement. The crafts take turns to move an inch (p. 8)."""
    movers = []
    for craft in game.crafts[:]:
        craft.strain = 0
        _change_speed(game, craft)
        craft.owed = inches_by_phase(craft.speed)[game.phase - 1]
        if craft.owed:
            craft.may_steer = True
            craft.crash_is_due = bool(craft.skid or craft.fishtail)
            craft.moved_turn = game.turn
            movers.append(craft)
    movers.sort(key=game.precedence)
    game.counter_moves += len(movers)
    if game.journal:
        game.journal.begin_moves(game, movers)
    moving = movers
    while moving:
        for craft in moving:
            if craft.owed > 0:
                _move_an_inch(game, craft)
                game.after_step(craft)
        moving = [craft for craft in moving if craft.owed > 0]
    if game.journal:
        game.journal.end_moves(game)
    for craft in movers:
        if craft.automatic:
            drop_automatic(game, craft)


def _change_speed(game: "Game", craft: Craft) -> None:
    if game.phase == 1 and craft.speed:
        _coast(game, craft)
    if not craft.speed and (craft.tumble or craft.skid or craft.fishtail):
        crashes.come_to_rest(game, craft)
    if craft.changed_speed_turn == game.turn or craft.player is None:
        return
    if craft.tumble or not _at_the_wheel(game, craft):
        return
    wanted = craft.player.choose_speed(game, craft)
    if wanted is not None:
        _make_for_speed(game, craft, wanted)


def _at_the_wheel(game: "Game", craft: Craft) -> bool:
    return craft.driven and craft.crew[0].stunned_until < game.turn


def _coast(game: "Game", craft: Craft) -> None:
    """Take off the speed that a craft in trouble loses at the start of each turn."""
    if craft.crippled:
        lost = CONTROL.handling.crippled_braking
    elif craft.tumble:
        lost = CRASHES.tumbling_braking
    elif not (craft.powered and _at_the_wheel(game, craft)):
        lost = MOVEMENT.driverless.slows
    else:
        return
    craft.speed = max(craft.speed - lost, 0)
    game.say("{} slows by itself to {:g} mph.", craft, craft.speed)


def _make_for_speed(game: "Game", craft: Craft, wanted: float) -> None:
    """Get as near to a speed as is allowed. Changing direction needs a turn's halt."""
    if wanted and (wanted < 0) != craft.backing:
        halted = not craft.speed and craft.moved_turn < game.turn - 1
        if halted and craft.kind != "cycle":
            craft.backing = wanted < 0
        else:
            wanted = 0
    wanted = abs(wanted)
    if wanted < craft.speed:
        _brake(game, craft, min(craft.speed - wanted, HARDEST_BRAKING))
        return
    fastest = craft.top_speed
    if craft.backing:
        fastest /= MOVEMENT.slow.reverse_top_speed_divisor
    speed = min(wanted, craft.speed + craft.acceleration, fastest // 2.5 * 2.5)
    if speed > craft.speed and craft.powered:
        craft.speed = speed
        craft.changed_speed_turn = game.turn
        game.say("{} speeds up to {:g} mph.", craft, speed)


def _brake(game: "Game", craft: Craft, mph: float) -> None:
    step = braking(mph)
    craft.changed_speed_turn = game.turn
    game.say("{} brakes to {:g} mph.", craft, craft.speed - mph)
    strain_by_maneuver(game, craft, step.difficulty, "Braking")
    if step.tire_damage:
        wear_tires(game, craft, step.tire_damage)
        review(game, craft, None, "braking")
    speed = craft.speed - mph
    if not speed and (craft.skid or craft.fishtail):
        speed = min(craft.speed, SPEED_STEP)
        game.say("{} cannot stop until it has played out its crash.", craft)
    craft.speed = speed


def _move_an_inch(game: "Game", craft: Craft) -> None:
    inches = craft.owed if craft.owed < 1 else 1.0
    craft.owed -= inches
    crashing = craft.tumble or craft.crash_is_due
    if crashing and crashes.move_out_of_control(game, craft, inches):
        return
    player = craft.player
    ahead = -inches if craft.backing else inches
    if player is None or not _at_the_wheel(game, craft):
        advance(game, craft, (*craft.point(ahead, 0), craft.heading), inches)
        return
    maneuver = None
    if craft.may_steer and (inches == 1 or craft.speed == MOVEMENT.slow.pivot_speed):
        maneuver = player.steer(game, craft)
    if maneuver is not None and (maneuver.name == "pivot") == (inches < 1):
        _maneuver(game, craft, maneuver, inches)
    else:
        advance(game, craft, player.straight_on(game, craft, ahead), inches)


def _maneuver(game: "Game", craft: Craft, maneuver: Maneuver, inches: float) -> None:
    craft.may_steer = False
    game.say("{} makes a {}.", craft, maneuver)
    difficulty = maneuver.difficulty
    if craft.backing:
        difficulty += MOVEMENT.slow.reverse
    strain_by_maneuver(game, craft, difficulty)
    if game.journal:
        game.journal.note_turning(craft)
    advance(game, craft, pose_after(craft, maneuver, craft.backing), inches)
