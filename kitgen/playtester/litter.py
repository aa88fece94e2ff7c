"""Debris, obstacles and dropped weapons lie on the road, and act on what meets them."""

from typing import TYPE_CHECKING

from kitgen.game.rules.collisions import COLLISIONS
from kitgen.game.rules.control import HAZARDS
from kitgen.game.rules.movement import SQUARE
from kitgen.game.rules.weapons import WEAPONS, DroppedCounter
from kitgen.playtester.control import hazard
from kitgen.playtester.crafts import Craft
from kitgen.playtester.damage import review, wear_tire, wear_tires
from kitgen.playtester.geometry import Box, Pose
from kitgen.playtester.people import Person
from kitgen.playtester.things import Battery, Gun, GunType, Hit, Marker, Thing

if TYPE_CHECKING:
    from kitgen.playtester.game import Game

_LITTER_LENGTH = 0.5
_SURE = 6
"""A counter that acts on this or less on 1d needs no roll."""
_FLAMING_OIL = WEAPONS.by_look["flaming oil"]


def lay(game: "Game", kind: str, pose: Pose, by: Thing | None = None) -> Marker:
    """Put down "debris", an "obstacle", or a counter of `WEAPONS.dropped`."""
    effect = WEAPONS.dropped.get(kind)
    if effect is None:
        marker = Marker(kind, pose, _LITTER_LENGTH, SQUARE)
    else:
        marker = Marker(kind, pose, effect.length, effect.width)
        marker.effect = effect
        if effect.turns is not None:
            marker.last_turn = game.turn + effect.turns
        if effect.cloud:
            game.clouds.append(marker)
    marker.by = by
    game.markers_laid[kind] += 1
    # Smoke only hinders fire. The other clouds also act on what touches them.
    if kind != "smoke":
        game.markers.append(marker)
    return marker


def lift(game: "Game", marker: Marker) -> None:
    for markers in (game.markers, game.clouds):
        if marker in markers:
            markers.remove(marker)


def lift_expired(game: "Game") -> None:
    """Lift the counters whose time is up. Flaming oil leaves smoke."""
    laid = dict.fromkeys([*game.markers, *game.clouds])
    for marker in [marker for marker in laid if marker.last_turn <= game.turn]:
        lift(game, marker)
        if marker.effect and marker.effect.leaves:
            lay(game, marker.effect.leaves, marker.pose)


def lay_beside(game: "Game", craft: Craft, kind: str, side: str) -> None:
    """Put debris or an obstacle next to the side of a craft that it fell from."""
    along = craft.half_length + _LITTER_LENGTH / 2
    across = craft.half_width + SQUARE / 2
    offsets = {"front": (along, 0.0), "right": (0.0, across), "left": (0.0, -across)}
    x, y = craft.point(*offsets.get(side, (-along, 0.0)))
    marker = lay(game, kind, (x, y, craft.heading), craft)
    craft.met.append(marker)  # Counting it as met keeps the craft from hitting it.
    game.say(
        "{} leaves {} on the road.",
        craft,
        "an obstacle" if kind == "obstacle" else kind,
    )


def shed(game: "Game", craft: Craft) -> None:
    """Leave debris or an obstacle beside a car that this phase has battered."""
    points = craft.battered
    craft.battered = 0
    if craft.kind != "car":
        return
    if points >= COLLISIONS.debris.obstacle_at:
        lay_beside(game, craft, "obstacle", craft.battered_side)
    elif points >= COLLISIONS.debris.debris_at:
        lay_beside(game, craft, "debris", craft.battered_side)


def drop(game: "Game", shooter: Person, battery: Battery) -> None:
    """Fire the dropped weapons of a battery, as a firing action."""
    if game.take_action(shooter):
        for gun in battery:
            drop_one(game, shooter.aboard or shooter, gun)


def set_automatic(game: "Game", shooter: Person, battery: Battery) -> None:
    """Put dropped weapons on automatic, or with `()` take them off, as an action."""
    craft = shooter.aboard
    if isinstance(craft, Craft) and game.take_action(shooter):
        craft.automatic = battery
        names = ", ".join(gun.name for gun in battery) or "nothing"
        game.say("{} has {} on automatic.", craft, names)


def drop_automatic(game: "Game", craft: Craft) -> None:
    for gun in craft.automatic:
        drop_one(game, craft, gun)


def drop_one(game: "Game", carrier: Thing, gun: Gun) -> None:
    """Lay one weapon's counter where its mounting puts it (p. 32)."""
    kind = gun.type.play.drops
    if not kind or not gun.works:
        return
    gun.shots -= 1
    gun.fired_turn = game.turn
    ahead = -WEAPONS.dropped[kind].length / 2
    right = {"right": 0.5, "left": -0.5}.get(gun.facing, 0.0)
    if gun.facing in ("back", "turret"):
        ahead -= carrier.half_length
    elif gun.facing == "front":
        ahead += carrier.half_length
    marker = lay(game, kind, (*carrier.point(ahead, right), carrier.heading), carrier)
    if isinstance(carrier, Craft):
        carrier.met.append(marker)  # So it does not set off its own counter.
    game.say("{} drops {}.", carrier, kind)


def meet_markers(game: "Game", craft: Craft) -> None:
    """Roll for each marker that a craft has just reached, and debris once a phase."""
    if craft.inches_to_fly:
        return
    earlier = craft.met
    craft.met = _markers_touched(game, craft)
    craft.on_oil = any(marker.effect and marker.effect.slick for marker in craft.met)
    for marker in craft.met:
        if marker in earlier:
            continue
        if marker.effect:
            _meet_dropped(game, craft, marker, marker.effect)
        elif marker.kind == "obstacle":
            _bump(game, craft, "an obstacle", HAZARDS.obstacle)
        elif craft.touching.get("debris") != game.tick:
            craft.touching["debris"] = game.tick
            _bump(game, craft, "debris", HAZARDS.debris)


def _markers_touched(game: "Game", craft: Craft) -> list[Marker]:
    touched = []
    x = craft.x
    y = craft.y
    limit = craft.reach + 1
    for marker in game.markers:
        if -limit < marker.y - y < limit and -limit < marker.x - x < limit:
            margin = SQUARE if marker.effect and marker.effect.beside else 0
            # Its own counter stays harmless until the craft has drawn clear of it.
            if marker.by is craft and marker in craft.met:
                margin += SQUARE
            if _swept(craft).overlaps(marker, margin):
                touched.append(marker)
    return touched


def _swept(craft: Craft) -> Box:
    """Give the ground that a craft covered in its last inch."""
    if craft.half_length >= 0.5:
        return craft
    x, y = craft.point(craft.half_length - 0.5, 0)
    return Box((x, y, craft.heading), 1, 2 * craft.half_width)


def _bump(game: "Game", craft: Craft, what: str, difficulty: int) -> None:
    if not craft.tires:
        return
    game.say("{} hits {}.", craft, what)
    wear_tires(game, craft, COLLISIONS.debris.tire_damage)
    hazard(game, craft, difficulty, cause="That")
    review(game, craft, None, "debris")


def _meet_dropped(
    game: "Game", craft: Craft, marker: Marker, effect: DroppedCounter
) -> None:
    if effect.blinds_turns:
        craft.painted_until = game.turn + effect.blinds_turns
        game.say("Paint coats the windows of {}.", craft)
    if not effect.on:
        return
    if effect.on < _SURE and not _sets_off(game, craft, marker, effect):
        game.say("{} gets past the {}.", craft, marker.kind)
        return
    game.mishap("{} is caught by the {}.", craft, marker.kind)
    if effect.explodes:
        lift(game, marker)
    _tear_tires(game, craft, marker, effect)
    review(game, craft, marker.by, marker.kind)
    hazard(game, craft, effect.hazard)
    if effect.under:
        points = game.cup.damage(effect.under)
        game.say("The underbody of {} is hit for {}.", craft, points)
        hit = Hit(points, "under", marker.by, cause=marker.kind)
        hit.faces = tuple(game.cup.faces)
        hit.weapon = GunType(marker.kind, 0, effect.under, spread="burst")
        if effect.slick:
            hit.weapon = GunType(marker.kind, 0, effect.under, _FLAMING_OIL)
        craft.take_hit(game, hit)


def _sets_off(
    game: "Game", craft: Craft, marker: Marker, effect: DroppedCounter
) -> bool:
    """Roll once for a trap: for its counter, if the craft's line crosses that."""
    _, room_beside = craft.clearances(marker)
    crosses = room_beside < 0
    return game.cup.roll(1, "mines and spikes") <= (
        effect.on if crosses else effect.beside
    )


def _tear_tires(
    game: "Game", craft: Craft, marker: Marker, effect: DroppedCounter
) -> None:
    for propeller in craft.layers.get("propeller", ()):
        propeller.dp = max(propeller.dp - game.cup.damage(effect.tires), 0)
    for tire in [tire for tire in craft.tires if tire.dp]:
        points = game.cup.damage(effect.tires)
        if tire.solid and marker.kind == "spikes":
            points //= 2
        wear_tire(game, craft, tire, points, shot=effect.explodes)
