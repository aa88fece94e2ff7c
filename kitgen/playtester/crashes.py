"""These functions play the results of the crash tables, as a craft moves."""

from typing import TYPE_CHECKING

from kitgen.game.rules.collisions import ram_damage
from kitgen.game.rules.control import (
    CRASHES,
    WORST_STATUS,
    Fishtail,
    Skid,
    control_needed,
    skid_named,
)
from kitgen.game.rules.figures import Damage
from kitgen.game.rules.movement import MOVEMENT
from kitgen.playtester.collisions import advance
from kitgen.playtester.control import shake
from kitgen.playtester.crafts import Craft
from kitgen.playtester.damage import (
    crush,
    hurt_aboard,
    put_out,
    review,
    wear_tire,
    wear_tires,
)
from kitgen.playtester.geometry import DIRECTIONS, Pose
from kitgen.playtester.maneuvers import pose_after_fishtail
from kitgen.playtester.things import Thing

if TYPE_CHECKING:
    from kitgen.playtester.game import Game

_SIDES_DOWN = ("under", "right", "top", "left")
"""The side that is on the road, by quarter rolls."""
_CRASH = "a crash"
_QUARTER_TURN = 90


def move_out_of_control(game: "Game", craft: Craft, inches: float) -> bool:
    """Move a crashing craft by up to an inch, or give False if it moves as usual."""
    # Until a crashing craft has moved in a phase, nothing has used up its steering.
    starts_phase = craft.may_steer
    if craft.crash_is_due:
        craft.crash_is_due = False
        if craft.fishtail:
            _fishtail(game, craft, craft.fishtail)
        if not craft.speed:
            return True
        if craft.skid and not craft.skid.tumble:
            _skid(game, craft, craft.skid, inches)
            return True
        if craft.skid:
            _begin_tumble(game, craft, craft.skid)
    if not craft.tumble:
        return False
    craft.may_steer = False
    if craft.tumble == "spin":
        _spin(game, craft, inches, starts_phase)
    else:
        _roll(game, craft, inches, starts_phase)
    return True


def _pose_after_slide(craft: Craft, inches: float, degrees: int = 0) -> Pose:
    dx, dy = DIRECTIONS[craft.slide_heading]
    return craft.x + dx * inches, craft.y + dy * inches, craft.heading + degrees


def _fishtail(game: "Game", craft: Craft, fishtail: Fishtail) -> None:
    craft.fishtail = None
    shake(craft, fishtail.to_hit)
    way = craft.fishtail_way or game.cup.pick((-1, 1), "crash")
    craft.fishtail_way = 0
    craft.tumble_degrees = _QUARTER_TURN * way  # A spinout would go on the same way.
    side = "right" if way > 0 else "left"
    degrees = way * fishtail.squares * MOVEMENT.maneuvers.bend_degrees
    game.mishap("{} fishtails, turning {}° to the {}.", craft, abs(degrees), side)
    if game.journal:
        game.journal.note_turning(craft)
    advance(game, craft, pose_after_fishtail(craft, degrees), 0)


def _skid(game: "Game", craft: Craft, skid: Skid, inches: float) -> None:
    craft.skid = skid_named(skid.then) if skid.then else None
    craft.may_steer = False
    shake(craft, skid.to_hit)
    skid_inches = min(skid.inches, inches)
    game.mishap('{} skids {:g}".', craft, skid_inches)
    x, y, heading = _pose_after_slide(craft, skid_inches)
    # The rest of the inch goes the way that its nose points.
    rest = inches - skid_inches
    if craft.backing:
        rest = -rest
    advance(game, craft, (x + craft.dx * rest, y + craft.dy * rest, heading), inches)
    if skid.slows:
        craft.speed = max(craft.speed - skid.slows, 0)
        game.say("The skid slows {} to {:g} mph.", craft, craft.speed)
    if skid.tire_damage:
        wear_tires(game, craft, Damage(adds=skid.tire_damage))
        review(game, craft, _blamed(game, craft), _CRASH)


def _blamed(game: "Game", craft: Craft) -> Thing | None:
    """Name whoever fired on a craft just before it crashed."""
    return craft.fired_on_by if craft.fired_on_turn >= game.turn - 1 else None


def _begin_tumble(game: "Game", craft: Craft, skid: Skid) -> None:
    craft.skid = None
    craft.shaken = None
    craft.crashed_by = _blamed(game, craft)
    game.mishap("{} goes into a {}.", craft, skid.name)
    if skid.tumble == "spin":
        craft.tumble = "spin"
        craft.tumble_degrees = (
            craft.tumble_degrees or game.cup.pick((-1, 1), "crash") * _QUARTER_TURN
        )
        wear_tires(game, craft, CRASHES.spin_tire_damage)
    else:
        craft.tumble = "roll"
        craft.tumble_degrees = _QUARTER_TURN
    if skid.may_burn and game.cup.roll(1, "crash") >= CRASHES.burns_on:
        craft.burning = True
        game.mishap("{} catches fire.", craft)
    if skid.tumble == "vault":
        _vault(game, craft)
    review(game, craft, craft.crashed_by, _CRASH)


def _vault(game: "Game", craft: Craft) -> None:
    craft.takeoff_speed = craft.speed
    craft.inches_to_fly = game.cup.damage(CRASHES.vault_inches, "crash")
    game.say('{} flies {}".', craft, craft.inches_to_fly)
    for tire in craft.tires:
        if not tire.corner.endswith("left"):  # It vaults, as it rolls, to the right.
            wear_tire(game, craft, tire, game.cup.damage(CRASHES.vault_tire_damage))
    for person in craft.crew:
        injury = CRASHES.vault_injury
        hurt_aboard(game, craft, person, injury, craft.crashed_by, armored=False)


def _spin(game: "Game", craft: Craft, inches: float, starts_phase: bool) -> None:
    """Spin on. The driver tries to recover whenever he faces the way he is going."""
    advance(
        game,
        craft,
        _pose_after_slide(craft, inches, craft.tumble_degrees if starts_phase else 0),
        inches,
    )
    facing_ahead = craft.side_facing(craft.slide_heading) == "front"
    if not (starts_phase and facing_ahead and craft.driven):
        return
    if game.cup.roll(1, "control") >= control_needed(craft.speed, WORST_STATUS):
        craft.tumble = ""
        craft.tumble_degrees = 0
        game.say("{} comes out of its spin.", craft)
    else:
        game.say("{} spins on.", craft)


def _roll(game: "Game", craft: Craft, inches: float, starts_phase: bool) -> None:
    """Roll on. The craft turns sideways once, and then a quarter over in each phase."""
    degrees = craft.tumble_degrees
    craft.tumble_degrees = 0
    advance(game, craft, _pose_after_slide(craft, inches, degrees), inches)
    if craft.inches_to_fly:
        craft.inches_to_fly -= 1
        craft.quarter_rolls += 2  # In the air, it turns over two sides in each inch.
        if not craft.inches_to_fly:
            _land(game, craft, ram_damage(craft.takeoff_speed))
    elif starts_phase:
        craft.quarter_rolls += 1
        _land(game, craft, CRASHES.roll_damage)


def _side_down(craft: Craft) -> str:
    return _SIDES_DOWN[craft.quarter_rolls % len(_SIDES_DOWN)]


def _land(game: "Game", craft: Craft, damage: Damage) -> None:
    side = _side_down(craft)
    if side == "under" and any(tire.dp for tire in craft.tires):
        wear_tires(game, craft, damage)
        review(game, craft, craft.crashed_by, _CRASH)
        return
    points = game.cup.damage(damage)
    game.say("{} rolls onto its {} for {}.", craft, side, points)
    crush(game, craft, side, points, craft.crashed_by, _CRASH)


def come_to_rest(game: "Game", craft: Craft) -> None:
    """End the crash of a craft that has stopped. It may be left on its side or roof."""
    # Only a car can be driven after a roll, and only if it ends on its wheels.
    drivable = craft.kind == "car" and _side_down(craft) == "under"
    if craft.tumble == "roll" and not drivable:
        put_out(game, craft, "overturned", craft.crashed_by, _CRASH)
    craft.tumble = ""
    craft.skid = None
    craft.fishtail = None
    craft.tumble_degrees = 0
    craft.inches_to_fly = 0
    craft.quarter_rolls = 0
