"""At the end of each turn a craft may catch fire, burn, or explode (pp. 30-31)."""

from typing import TYPE_CHECKING

from kitgen.game.rules.collisions import COLLISIONS
from kitgen.game.rules.hits import HITS
from kitgen.playtester.crafts import Craft
from kitgen.playtester.damage import hurt_aboard, put_out, review, wear_tire
from kitgen.playtester.geometry import DIRECTIONS
from kitgen.playtester.litter import lay
from kitgen.playtester.people import PERSON
from kitgen.playtester.things import Hit, Thing

if TYPE_CHECKING:
    from kitgen.playtester.game import Game

FIRE = HITS.fire


def check_fire(game: "Game", craft: Craft) -> None:
    """Make the turn's rolls for fire, in the book's order."""
    if not craft.burning and _ignites(game, craft):
        craft.burning = True
        game.mishap("{} catches fire.", craft)
    game.explain_dice("{} does not catch fire.", craft)
    craft.spark = 0
    craft.heat = [(modifier, last) for modifier, last in craft.heat if last > game.turn]
    if not craft.burning:
        return
    can_douse = craft.extinguisher and craft.plant.dp
    if can_douse and game.cup.roll(1, "fire") <= craft.extinguisher:
        craft.burning = False
        game.say("The fire in {} goes out.", craft)
        return
    game.explain_dice("The extinguisher of {} fails.", craft)
    _burn(game, craft)
    explosive = any(gun.type.play.explosive for gun in craft.guns)
    if explosive and game.cup.roll(1, "fire") <= FIRE.explodes_on:
        _explode(game, craft)
    game.explain_dice("{} does not explode.", craft)


def _ignites(game: "Game", craft: Craft) -> bool:
    if craft.spark and game.cup.roll(1, "fire") <= craft.spark:
        return True
    modifiers = sum(modifier for modifier, _ in craft.heat)
    return modifiers >= FIRE.dice and game.cup.roll(FIRE.dice, "fire") <= modifiers


def _burn(game: "Game", craft: Craft) -> None:
    game.say("{} burns: {} to every part, person and side.", craft, FIRE.damage)
    if not craft.armor_play.fireproof:
        for side, points in craft.armor.items():
            craft.armor[side] = max(points - FIRE.damage, 0)
    for parts in craft.layers.values():
        for part in parts:
            part.dp = max(part.dp - FIRE.damage, 0)
    for tire in craft.tires:
        wear_tire(game, craft, tire, FIRE.damage)
    for person in craft.crew:
        hurt_aboard(game, craft, person, FIRE.damage, craft.fired_on_by)
    review(game, craft, craft.fired_on_by, "fire")


def _explode(game: "Game", craft: Craft) -> None:
    game.mishap("{} explodes.", craft)
    craft.burning = False
    craft.heat = []
    craft.crippled = True
    craft.armor = {}
    put_out(game, craft, "exploded", craft.fired_on_by, "fire")
    for person in craft.crew:
        person.hurt(game, PERSON.dp, craft.fired_on_by, armored=False)
    things: list[Thing] = [*game.crafts, *game.walkers]
    for thing in things:
        near = thing.story == craft.story and thing.gap(craft) <= FIRE.blast_inches
        if near and thing is not craft:
            points = game.cup.damage(FIRE.blast_damage)
            side = thing.arc_of(craft.x, craft.y)
            thing.take_hit(game, Hit(points, side, craft, cause="an explosion"))
    if craft.kind == "boat":
        return
    for _ in range(COLLISIONS.debris.from_explosion):
        dx, dy = game.cup.pick(DIRECTIONS)
        inches = craft.reach + game.cup.whim() * FIRE.blast_inches
        lay(game, "debris", (craft.x + dx * inches, craft.y + dy * inches, 0))
