"""A shot is aimed, which finds its line of fire and its modifiers, and then fired."""

from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from kitgen.game.rules.hits import HITS
from kitgen.game.rules.shooting import (
    ARC_OF_SIDE,
    SHOOTING,
    chance_to_hit,
    counted_speed,
    is_hit,
    range_modifier,
    smoke_modifier,
    speed_modifier,
    sustained_bonus,
)
from kitgen.playtester.crafts import Craft, Wheel
from kitgen.playtester.geometry import DIRECTIONS, Point, distance, heading_from
from kitgen.playtester.litter import drop_one, lay
from kitgen.playtester.people import Person
from kitgen.playtester.things import Battery, Gun, Hit, Thing

if TYPE_CHECKING:
    from kitgen.playtester.game import Game

Modifier = tuple[str, int]
"""The reason for a modifier to hit, and its amount."""

_COMPUTER = "computer"
_SUSTAINED = "sustained fire"
_MUZZLES = {"front": (1, 0), "back": (-1, 0), "right": (0, 1), "left": (0, -1)}
_SLOWEST_THAT_COUNTS = SHOOTING.movement.speeds[0].mph
_INSET = 0.02
"""A line of fire ends this share of the way from a corner to the center."""


class Shot(Struct, gc=False):
    """This is a shot that could be fired now."""

    shooter: Person
    battery: Battery
    gun: Gun
    """The weapon that is aimed. Others of its type in the battery are aimed with it."""
    target: Thing
    side: str
    spot: str
    start: Point
    end: Point
    inches: float
    modifiers: list[Modifier]
    needed: int

    @property
    def chance(self) -> float:
        return chance_to_hit(self.needed)

    @property
    def expected_damage(self) -> float:
        """Estimate the damage of the aimed weapons, allowing for misses."""
        kind = self.gun.type
        guns = sum(gun.type is kind and gun.works for gun in self.battery)
        return self.chance * guns * kind.damage.mean * kind.damage.attacks

    def reckoning(self) -> str:
        parts = [f"{reason} {amount:+}" for reason, amount in self.modifiers if amount]
        return ", ".join([f"to hit {self.gun.type.to_hit}", *parts])


class _Spot(NamedTuple):
    """This is where on its target a shot is aimed."""

    side: str
    part: str
    modifier: int
    point: Point


def aim(
    game: "Game", shooter: Person, battery: Battery, target: Thing, spot: str = ""
) -> Shot | None:
    """Work out a shot, or give None if the weapons cannot fire at the target now.

    `spot` may be "tire", "turret", "rider", or another side that the firer can see.
    """
    firer = shooter.aboard or shooter
    gun = _aimed_gun(game, firer, battery)
    if gun is None:
        return None
    start = _muzzle(firer, gun)
    chosen = _find_spot(game, firer, target, start, gun.facing, spot)
    if chosen is None:
        return None
    side, spot, for_target, end = chosen
    inches = target.distance_to(*start)
    if inches > gun.type.range:
        return None
    smoke = smoke_between(game, start, end) if game.clouds else 0.0
    if smoke and gun.type.play.laser:
        return None
    in_a_row = gun.target is target and gun.fired_turn == game.turn - 1
    size = _size_modifier(target, side)
    for_range = _for_range(firer, target, inches)
    modifiers = [
        ("point blank" if for_range > 0 else "range", for_range),
        ("target's speed", _for_movement(firer, target, start)),
        ("firer still", 0 if firer.speed else SHOOTING.movement.firer_still),
        ("size", size),
        (spot or "outside the side's arc", for_target - size),
        ("smoke", smoke_modifier(smoke) if smoke else 0),
        ("skill", shooter.skill(gun.type.skill) + shooter.bonus),
        (_COMPUTER, _for_computer(shooter, firer, gun)),
        (_SUSTAINED, sustained_bonus(gun.streak) if in_a_row else 0),
        ("position", game.situation(firer, target)),
        *_for_firer(game, shooter, firer, gun),
    ]
    needed = gun.type.to_hit - sum([amount for _, amount in modifiers])
    return Shot(
        shooter, battery, gun, target, side, spot, start, end, inches, modifiers, needed
    )


def _aimed_gun(game: "Game", firer: Thing, battery: Battery) -> Gun | None:
    craft = firer if isinstance(firer, Craft) else None
    if craft and craft.shaken is None:
        return None
    for gun in battery:
        kind = gun.type
        if not kind.to_hit or kind.grenade or gun.fired_turn == game.turn:
            continue
        if craft.has_working(gun) if craft and not kind.held else gun.works:
            return gun
    return None


def _muzzle(firer: Thing, gun: Gun) -> Point:
    if gun.facing not in _MUZZLES:
        return firer.x, firer.y
    ahead, right = _MUZZLES[gun.facing]
    return firer.point(ahead * firer.half_length, right * firer.half_width)


def _find_spot(
    game: "Game", firer: Thing, target: Thing, start: Point, facing: str, spot: str
) -> _Spot | None:
    """Find a place of the kind that is wanted, in the weapon's arc and in sight."""
    if not spot or spot == target.arc_of(*start):
        end = line_of_fire(game, firer, target, start, facing)
        if end is None:
            return None
        side = target.arc_of(*start)
        return _Spot(side, "", _size_modifier(target, side), end)
    for place in _spots_on(target, start, target.arc_of(*start), spot):
        in_arc = facing not in _MUZZLES or firer.arc_of(*place.point) == facing
        if in_arc and _is_clear(game, firer, target, start, place.point):
            return place
    return None


def line_of_fire(
    game: "Game", firer: Thing, target: Thing, start: Point, facing: str = "turret"
) -> Point | None:
    """Find a point of the target that is in a weapon's arc and in plain sight."""
    x, y = target.x, target.y
    any_arc = facing not in _MUZZLES
    in_arc = any_arc or firer.arc_of(x, y) == facing
    if in_arc and _is_clear(game, firer, target, start, (x, y)):
        return x, y
    if isinstance(target, Person) or not (in_arc or _nearly_in(firer, target, facing)):
        return None
    for corner_x, corner_y in target.corners():
        end = (corner_x + (x - corner_x) * _INSET, corner_y + (y - corner_y) * _INSET)
        in_arc = any_arc or firer.arc_of(*end) == facing
        if in_arc and _is_clear(game, firer, target, start, end):
            return end
    return None


def _nearly_in(firer: Thing, target: Thing, facing: str) -> bool:
    """Tell cheaply whether any corner of a target could lie in an arc."""
    ahead, right = firer.offset(target.x, target.y)
    outward, rightward = _MUZZLES[facing]
    if outward:
        spread = (outward * ahead + target.reach) * firer.half_width
        return (abs(right) - target.reach) * firer.half_length < spread
    spread = (rightward * right + target.reach) * firer.half_length
    return (abs(ahead) - target.reach) * firer.half_width < spread


def _is_clear(
    game: "Game", firer: Thing, target: Thing, start: Point, end: Point
) -> bool:
    if game.wall_between(firer, target, start, end):
        return False
    if firer.story != target.story:
        return True
    x1, y1 = start
    x2, y2 = end
    east = x2 - x1
    south = y2 - y1
    length = distance(x1, y1, x2, y2)
    for thing in game.things:
        # Most things lie well to one side of the line.
        aside = (thing.x - x1) * south - (thing.y - y1) * east
        limit = thing.reach * length
        if aside > limit or aside < -limit or thing is firer or thing is target:
            continue
        in_the_way = thing.blocks_fire and thing.story == firer.story
        if in_the_way and thing.share_crossed(x1, y1, x2, y2):
            return False
    return True


def can_see(game: "Game", watcher: Thing, target: Thing) -> bool:
    """Tell whether there is a line of sight from one thing's center to another."""
    return line_of_fire(game, watcher, target, (watcher.x, watcher.y)) is not None


def smoke_between(game: "Game", start: Point, end: Point) -> float:
    """Measure the inches of smoke and paint along a line."""
    x1, y1 = start
    x2, y2 = end
    length = distance(x1, y1, x2, y2)
    shares = 0.0
    for cloud in game.clouds:
        aside = (cloud.x - x1) * (y2 - y1) - (cloud.y - y1) * (x2 - x1)
        if abs(aside) < cloud.reach * length:
            shares += cloud.share_crossed(x1, y1, x2, y2)
    return round(min(shares, 1) * length, 3)


def _size_modifier(target: Thing, side: str) -> int:
    return target.to_be_hit[side in ("front", "back")]


def _spots_on(target: Thing, viewpoint: Point, arc: str, spot: str) -> list[_Spot]:
    """List the places that a call for a tire, turret, rider or side could mean."""
    if not isinstance(target, Craft):
        return []
    rules = SHOOTING.target
    size = _size_modifier(target, arc)
    center = (target.x, target.y)
    if spot == "tire":
        return [
            _Spot(arc, tire.name, size + rules.tire, _point_of(target, tire.corner))
            for tire in _exposed_tires(target, viewpoint)
        ]
    if spot == "turret" and "turret weapons" in target.layers:
        return [_Spot(arc, spot, size + rules.turret, center)]
    if spot == "rider" and target.kind == "cycle" and arc in ("left", "right"):
        return [_Spot(arc, spot, size + rules.rider, center)]
    if spot in visible_sides(target, viewpoint):
        modifier = _size_modifier(target, spot) + rules.outside_arc
        return [_Spot(spot, "", modifier, _point_of(target, spot))]
    return []


def _point_of(target: Thing, place: str) -> Point:
    """Find the middle of a side, or a corner such as "front left"."""
    ahead = ("front" in place) - ("back" in place)
    right = ("right" in place) - ("left" in place)
    inside = 1 - _INSET
    return target.point(
        ahead * target.half_length * inside, right * target.half_width * inside
    )


def visible_sides(target: Thing, viewpoint: Point) -> list[str]:
    """Name the one or two sides of a thing that face a point."""
    ahead, right = target.offset(*viewpoint)
    sides = []
    if abs(ahead) > target.half_length:
        sides.append("front" if ahead > 0 else "back")
    if abs(right) > target.half_width:
        sides.append("right" if right > 0 else "left")
    return sides


def _exposed_tires(target: Craft, viewpoint: Point) -> list[Wheel]:
    """List the tires that are left on the sides that face a point, most worn first."""
    sides = visible_sides(target, viewpoint)
    side_on = target.kind == "cycle" and ("left" in sides or "right" in sides)
    exposed = [
        tire
        for tire in target.tires
        if tire.dp and (side_on or any(side in tire.corner for side in sides))
    ]
    return sorted(exposed, key=lambda tire: tire.dp)


def _for_range(firer: Thing, target: Thing, inches: float) -> int:
    modifier = range_modifier(inches)
    return min(modifier, 0) if firer.story != target.story else modifier


def _for_movement(firer: Thing, target: Thing, start: Point) -> int:
    """Give the modifier for the target's speed. A firer on foot faces his target."""
    if not target.speed:
        return SHOOTING.movement.target_still
    if max(target.speed, firer.speed) < _SLOWEST_THAT_COUNTS:
        return 0
    arc = target.arc_of(*start)
    if not isinstance(firer, Craft):
        speed = counted_speed(ARC_OF_SIDE[arc], "front", target.speed, 0)
        return speed_modifier(speed)
    firer_arc = ARC_OF_SIDE[firer.arc_of(target.x, target.y)]
    closing = firer.dx * target.dx + firer.dy * target.dy < 0
    speed = counted_speed(
        ARC_OF_SIDE[arc], firer_arc, target.speed, firer.speed, closing
    )
    return speed_modifier(speed)


def _for_computer(shooter: Person, firer: Thing, gun: Gun) -> int:
    if gun.type.held or (isinstance(firer, Craft) and not firer.plant.dp):
        return 0
    return max(shooter.computer, gun.computer)


def _for_firer(game: "Game", shooter: Person, firer: Thing, gun: Gun) -> list[Modifier]:
    """List the modifiers for how the firer stands, or how his vehicle is going."""
    if not isinstance(firer, Craft):
        return [("braced", SHOOTING.movement.braced)] if shooter.braced else []
    modifiers = [("lost control", firer.shaken or 0), ("own D", -firer.strain)]
    if firer.painted_until >= game.turn:
        modifiers.append(("paint", SHOOTING.visibility.painted))
    if firer.on_oil or game.footing(firer):
        modifiers.append(("footing", SHOOTING.firer.bad_footing))
    if gun.type.held and firer.speed:
        rules = SHOOTING.hand_weapons
        penalty = rules.driver if shooter is firer.crew[0] else rules.passenger
        modifiers.append(("hand weapon on the move", penalty))
    return modifiers


def fire(game: "Game", shot: Shot) -> int:
    """Fire a shot, and count its hits. Their damage lands at the end of the phase."""
    if not game.take_action(shot.shooter):
        return 0
    firer = shot.shooter.aboard or shot.shooter
    hits = 0
    for gun in shot.battery:
        if gun.type.play.drops:
            drop_one(game, firer, gun)
            continue
        needed = _needed_by(shot, firer, gun)
        if needed is None or not gun.works or gun.fired_turn == game.turn:
            continue
        spend(game, shot, gun)
        for _ in range(gun.type.damage.attacks):
            roll = game.cup.roll(SHOOTING.roll.dice, "to hit")
            hits += resolve(game, shot, gun, roll, needed)
    return hits


def _needed_by(shot: Shot, firer: Thing, gun: Gun) -> int | None:
    """Give what a linked weapon needs. Another type fires straight out (p. 33)."""
    if gun.type is shot.gun.type and gun.facing == shot.gun.facing:
        return shot.needed
    if gun.facing != shot.gun.facing or gun.facing not in _MUZZLES or shot.spot:
        return None
    ahead, right = _MUZZLES[gun.facing]
    far = firer.point(ahead * gun.type.range, right * gun.type.range)
    if not shot.target.share_crossed(*shot.start, *far):
        return None
    aids = (_COMPUTER, _SUSTAINED)
    unaimed = sum(amount for reason, amount in shot.modifiers if reason not in aids)
    return gun.type.to_hit - unaimed


def spend(game: "Game", shot: Shot, gun: Gun) -> None:
    """Use one weapon's ammunition on a shot, before any roll is made for it."""
    target = shot.target
    firer = shot.shooter.aboard or shot.shooter
    in_a_row = gun.target is target and gun.fired_turn == game.turn - 1
    gun.streak = gun.streak + 1 if in_a_row else 1
    gun.target = target
    gun.fired_turn = game.turn
    gun.shots -= 1
    target.fired_on_by = firer
    target.fired_on_turn = game.turn
    if gun.type.play.smokes:
        x, y = shot.start
        heading = heading_from(shot.start, shot.end)
        dx, dy = DIRECTIONS[heading]
        game.new_smoke.append((x + dx / 2, y + dy / 2, heading))


def resolve(game: "Game", shot: Shot, gun: Gun, roll: int, needed: int) -> bool:
    """Settle one roll to hit, and roll the damage of a hit."""
    hit = None
    if is_hit(roll, needed):
        firer = shot.shooter.aboard or shot.shooter
        points = game.cup.damage(gun.type.damage)
        faces = tuple(game.cup.faces)
        hit = Hit(points, shot.side, firer, gun.type, shot.spot, faces, roll - needed)
        game.incoming.append((shot.target, hit))
    if game.journal:
        game.journal.note_shot(game, shot, gun, needed, hit)
    if hit and gun.type.spread == "burst" and game.walkers:
        _burst(game, shot, hit)
    return hit is not None


def _burst(game: "Game", shot: Shot, hit: Hit) -> None:
    """Hurt the people on foot who are near a hit and not under cover (p. 28)."""
    target = shot.target
    for person in game.walkers:
        if person is target or person.dead or person.story != target.story:
            continue
        if person.doorway or person.distance_to(*shot.end) > HITS.burst.inches:
            continue
        if not game.wall_between(target, person, shot.end, (person.x, person.y)):
            points = game.cup.damage(HITS.burst.damage)
            game.say("The burst catches {} for {}.", person, points)
            game.incoming.append((person, Hit(points, "front", hit.by, hit.weapon)))


def land_hits(game: "Game") -> None:
    """Apply all of a phase's hits, after everyone has fired."""
    incoming = game.incoming
    game.incoming = []
    for target, hit in incoming:
        target.take_hit(game, hit)
    for pose in game.new_smoke:
        lay(game, "smoke", pose)
    game.new_smoke.clear()
