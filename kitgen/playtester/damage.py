"""Damage passes through a craft's armor and parts, and may put it out of the fight."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from kitgen.game.rules.control import (
    CONTROL,
    CRASHES,
    HAZARDS,
    WORST_STATUS,
    crash_modifier,
    hazard_of_hit,
)
from kitgen.game.rules.figures import Damage
from kitgen.game.rules.hits import HITS, metal_in_collision, metal_worn, shared_evenly
from kitgen.playtester.control import hazard, roll_skid
from kitgen.playtester.people import Person
from kitgen.playtester.things import Component, Hit, Thing

if TYPE_CHECKING:
    from kitgen.playtester.crafts import Craft, Wheel
    from kitgen.playtester.game import Game

_PATHS: dict[str, tuple[str, ...]] = asdict(HITS.location)
_ARMOR = " armor"


def hit_craft(game: "Game", craft: "Craft", hit: Hit) -> None:
    """Apply a weapon's hit, with its hazard and any chance of fire."""
    if not craft.armor:
        return
    if hit.spot.endswith("tire"):
        points = _hit_tire(game, craft, hit)
    elif craft.kind == "cycle":
        points = _hit_cycle(game, craft, hit)
    else:
        points = _against_vehicle(hit)
        if points != hit.points:
            game.say(
                "A hand weapon's {} counts as {} on {}.", hit.points, points, craft
            )
        _penetrate(game, craft, _path(craft, hit.spot or hit.side), points, hit)
    craft.battered += points
    craft.battered_side = hit.side
    hazard(game, craft, hazard_of_hit(points), cause="The hit")
    review(game, craft, hit.by, _describe(hit))


def _describe(hit: Hit) -> str:
    place = "tires" if hit.spot.endswith("tire") else hit.spot or hit.side
    return f"{hit.cause} to the {'underbody' if place == 'under' else place}"


def _against_vehicle(hit: Hit) -> int:
    """Give what a hit does to armor and parts, which may be less for a hand weapon."""
    effect = hit.weapon.against_vehicles if hit.weapon else "full"
    if effect == "full":
        return hit.points
    return hit.points // 2 if effect == "half" else 0


def _path(craft: "Craft", side: str) -> tuple[str, ...]:
    if craft.kind == "boat":
        return ("top armor" if side == "turret" else side + _ARMOR, "inside", "hull")
    return _PATHS[side]


def _items(craft: "Craft", layer: str) -> Sequence[Component | Person]:
    return craft.crew if layer == "crew" else craft.layers.get(layer, ())


def _penetrate(
    game: "Game", craft: "Craft", path: Sequence[str], points: int, hit: Hit
) -> None:
    """Send a hit along a path, on which one item in each layer takes what it can."""
    breached = False
    for layer in path:
        if points <= 0:
            break
        if layer.endswith(_ARMOR):
            points = _pierce(game, craft, layer.removesuffix(_ARMOR), points, hit)
            breached = breached or points > 0
            continue
        if layer == "inside":
            layer = game.cup.pick(craft.inside, "damage")
        items = _items(craft, layer)
        if items:
            points = _harm(game, craft, game.cup.pick(items, "damage"), points, hit)
    _heat(game, craft, hit, breached)


def _pierce(game: "Game", craft: "Craft", side: str, points: int, hit: Hit) -> int:
    """Take a hit on one side's armor, and give back what gets through."""
    weapon = hit.weapon
    metal = craft.metal.get(side, 0)
    plastic = craft.armor.get(side, 0)
    if not metal + plastic:
        return points
    if weapon and weapon.play.laser and craft.armor_play.reflective:
        points //= HITS.armor.reflective_divisor
        game.say("Reflective armor cuts the laser's damage to {}.", points)
    if metal:
        worn = metal_worn(hit.faces, bool(weapon and weapon.spread == "burst"))
        craft.metal[side] = max(metal - worn, 0)
        game.say("The {} metal of {} stops {}.", side, craft, min(points, metal))
        points = max(points - metal, 0)
    return _strip(game, craft, side, points)


def _strip(game: "Game", craft: "Craft", side: str, points: int) -> int:
    """Take damage off one side's plastic armor, and give back what gets through."""
    lost = min(points, craft.armor.get(side, 0))
    if lost:
        craft.armor[side] -= lost
        left = craft.armor[side]
        game.say("The {} armor of {} loses {}, leaving {}.", side, craft, lost, left)
    return points - lost


def _harm(
    game: "Game", craft: "Craft", item: Component | Person, points: int, hit: Hit
) -> int:
    """Damage one part or person, and give back what passes through."""
    if isinstance(item, Person):
        return hurt_aboard(game, craft, item, points, hit.by, hit.cause != "a ram")
    taken = min(points, item.dp)
    if not taken:
        return points
    item.dp -= taken
    game.say("The {} of {} takes {}, leaving {}.", item, craft, taken, item.dp)
    if item.volatile and hit.weapon:
        play = hit.weapon.play
        hot = play.laser or play.fire_modifier
        chance = HITS.fire.volatile_burned_on if hot else HITS.fire.volatile_hit_on
        craft.spark = max(craft.spark, chance)
    return points - taken


def hurt_aboard(
    game: "Game",
    craft: "Craft",
    person: Person,
    points: int,
    by: Thing | None,
    armored: bool = True,
) -> int:
    """Hurt someone aboard, which is a hazard if he drives, and give back the rest."""
    was_driving = person is craft.crew[0] and not person.out
    wounds = person.wounds
    points = person.hurt(game, points, by, armored)
    if not was_driving or person.wounds == wounds:
        return points
    if person.out:
        craft.handling -= craft.reflexes
        craft.reflexes = 0
    if person.out and craft.kind == "cycle" and "sidecar" not in craft.layers:
        modifier = crash_modifier(craft.speed, CRASHES.usual_difficulty)
        _lose_the_road(game, craft, modifier + CRASHES.riderless_cycle)
    else:
        hazard(game, craft, HAZARDS.driver_hurt, cause="The driver's wound")
    return points


def _lose_the_road(game: "Game", craft: "Craft", modifier: int) -> None:
    craft.crippled = True
    if craft.speed:
        roll_skid(game, craft, modifier)


def _heat(game: "Game", craft: "Craft", hit: Hit, breached: bool) -> None:
    """Note a weapon's fire modifier, unless the armor is proof against it."""
    if not hit.weapon or not hit.weapon.play.fire_modifier:
        return
    play = hit.weapon.play
    armor = craft.armor_play
    if breached or not (armor.fireproof or (armor.reflective and play.laser)):
        craft.heat.append((play.fire_modifier, game.turn + play.burn_turns))


def _hit_cycle(game: "Game", craft: "Craft", hit: Hit) -> int:
    """Apply a hit to the one part of a cycle that it finds, and give its damage."""
    if hit.spot == "rider":
        hurt_aboard(game, craft, craft.crew[0], hit.points, hit.by)
        return hit.points
    points = _against_vehicle(hit)
    if _finds_sidecar(game, craft, hit.side):
        contents: list[Component | Person] = [*craft.layers["sidecar"], *craft.crew[1:]]
        through = _pierce(game, craft, "sidecar", points, hit)
        if through and contents:
            _harm(game, craft, game.cup.pick(contents, "damage"), through, hit)
        return points
    if hit.side not in ("front", "back"):
        return _hit_cycle_part(game, craft, hit, hit.points, points)
    if HITS.cycle.from_end.result(game.cup.roll(2, "damage")) == "tire":
        tire = craft.tires[0 if hit.side == "front" else -1]
        wear_tire(game, craft, tire, hit.points, shot=True)
        return hit.points
    covered = craft.armor[hit.side] > 0
    through = _pierce(game, craft, hit.side, points, hit)
    _hit_cycle_part(game, craft, hit, through if covered else hit.points, through)
    return points


def _finds_sidecar(game: "Game", craft: "Craft", side: str) -> bool:
    if side != "right" or "sidecar" not in craft.layers:
        return False
    return game.cup.roll(1, "damage") >= HITS.cycle.sidecar_on


def _hit_cycle_part(
    game: "Game", craft: "Craft", hit: Hit, soft: int, hard: int
) -> int:
    """Roll on a cycle's side table. Rider and tires take `soft`, parts `hard`."""
    _heat(game, craft, hit, soft > 0)
    if not soft:
        return 0
    found = "weapon"
    while found == "weapon":
        found = HITS.cycle.from_side.result(game.cup.roll(2, "damage"))
        game.say("The shot finds the {} of {}.", found, craft)
        if found == "weapon" and craft.guns:
            _harm(game, craft, game.cup.pick(craft.guns, "damage"), hard, hit)
            return hard
    if found == "plant":
        _harm(game, craft, craft.plant, hard, hit)
        return hard
    if found == "tire":
        wear_tire(game, craft, game.cup.pick(craft.tires, "damage"), soft, shot=True)
    else:
        hurt_aboard(game, craft, craft.crew[0], soft, hit.by)
    return soft


def _hit_tire(game: "Game", craft: "Craft", hit: Hit) -> int:
    """Apply a hit to a tire, and give its damage. The excess has no effect (p. 29)."""
    tire = next(tire for tire in craft.tires if tire.name == hit.spot)
    before = tire.dp + tire.guard
    points = hit.points
    rules = HITS.armor
    on = rules.cycle_wheelguard_on if craft.kind == "cycle" else rules.wheelguard_on
    if tire.guard and game.cup.roll(1, "damage") <= on:
        stopped = min(tire.guard, points)
        tire.guard -= stopped
        points -= stopped
        game.say("A wheelguard of {} stops {}.", craft, stopped)
    wear_tire(game, craft, tire, points, shot=True)
    _heat(game, craft, hit, breached=False)
    return before - tire.dp - tire.guard


def wear_tires(
    game: "Game", craft: "Craft", damage: Damage, shot: bool = False
) -> None:
    """Roll the same damage for each tire that is left."""
    for tire in craft.tires:
        if tire.dp:
            wear_tire(game, craft, tire, game.cup.damage(damage), shot)


def wear_tire(
    game: "Game", craft: "Craft", tire: "Wheel", points: int, shot: bool = False
) -> None:
    """Damage one tire. If gunfire or a mine destroys it, the whole wheel is lost."""
    taken = min(points, tire.dp)
    if not taken:
        game.explain_dice("The {} of {} takes nothing.", tire, craft)
        return
    tire.dp -= taken
    game.say("The {} of {} takes {}, leaving {}.", tire, craft, taken, tire.dp)
    if tire.dp:
        return
    if shot and craft.kind == "car":
        game.say("The whole wheel is gone.")
        game.litter_beside(craft, "obstacle", "back")
    standing = [other.corner for other in craft.tires if other.dp]
    if tire.corner in standing:
        hazard(game, craft, HAZARDS.first_tire_of_pair, cause="The lost tire")
        return
    rules = CONTROL.handling
    craft.handling_change += rules.lost_wheel if shot else rules.lost_tire
    craft.status = WORST_STATUS
    if len(set(standing)) >= 3:
        hazard(game, craft, HAZARDS.last_tire, cause="The lost tire")
    elif not craft.crippled:
        modifier = crash_modifier(craft.speed, HAZARDS.last_tire, craft.skill())
        _lose_the_road(game, craft, modifier)


def crush(
    game: "Game",
    craft: "Craft",
    side: str,
    points: int,
    by: Thing | None,
    cause: str = "a ram",
) -> None:
    """Apply collision damage, which is shared among all the items in each layer."""
    if not craft.armor or points <= 0:
        return
    craft.battered += points
    craft.battered_side = side
    hit = Hit(points, side, by, cause="a ram")
    for layer in _path(craft, side):
        if points <= 0:
            break
        if layer.endswith(_ARMOR):
            points = _dent(game, craft, layer.removesuffix(_ARMOR), points)
            continue
        places = craft.inside if layer == "inside" else (layer,)
        shares = shared_evenly(points, len(places))
        points = 0
        for place, share in zip(places, shares, strict=True):
            points += _crush_layer(game, craft, _items(craft, place), share, hit)
    review(game, craft, by, cause)


def _dent(game: "Game", craft: "Craft", side: str, points: int) -> int:
    metal = craft.metal.get(side, 0)
    if metal:
        stopped, lost = metal_in_collision(metal, points)
        craft.metal[side] -= lost
        points -= stopped
        game.say("The {} metal of {} stops {}.", side, craft, stopped)
    return _strip(game, craft, side, points)


def _crush_layer(
    game: "Game",
    craft: "Craft",
    items: Sequence[Component | Person],
    points: int,
    hit: Hit,
) -> int:
    """Share damage among a layer's items until all are gone, and give back the rest."""
    while points:
        whole = [item for item in items if _can_take_damage(item)]
        if not whole:
            break
        shares = shared_evenly(points, len(whole))
        points = 0
        for item, share in zip(whole, shares, strict=True):
            points += _harm(game, craft, item, share, hit)
    return points


def _can_take_damage(item: Component | Person) -> bool:
    return not item.dead if isinstance(item, Person) else item.dp > 0


def review(game: "Game", craft: "Craft", by: Thing | None, cause: str) -> None:
    """Note whether some harm has just stopped a craft, or put it out of the fight."""
    if craft.out:
        return
    if craft.has_lost("hull"):
        put_out(game, craft, "sunk", by, cause)
    elif all(person.out for person in craft.crew):
        put_out(game, craft, "crew lost", by, cause)
    elif not craft.downfall and not craft.can_drive:
        craft.downfall = f"{_what_failed(craft)}, by {cause}"
        craft.beaten_by = by
        game.mishap("{} can no longer drive: {}.", craft, craft.downfall)


def _what_failed(craft: "Craft") -> str:
    if craft.crew[0].out:
        return "driver lost"
    return "tires lost" if craft.crippled else "power lost"


def put_out(
    game: "Game", craft: "Craft", how: str, by: Thing | None, cause: str
) -> None:
    """Take a craft out of the fight. Its counter stays, and coasts to a halt."""
    if craft.out:
        return
    craft.out = how
    craft.automatic = ()
    if not craft.downfall:
        craft.downfall = f"{how}, by {cause}"
        craft.beaten_by = by
    game.mishap("{} is out of the fight: {}, by {}.", craft, how, cause)
    game.craft_out(craft)
