"""A grenade is thrown at a point, scatters, and goes off as the next turn ends."""

from typing import TYPE_CHECKING, NamedTuple

from kitgen.game.rules.movement import SQUARE
from kitgen.game.rules.shooting import SHOOTING, range_modifier
from kitgen.game.rules.weapons import GRENADES, scatter_distance
from kitgen.playtester.crafts import Craft
from kitgen.playtester.geometry import Box, Point, distance, heading_from
from kitgen.playtester.litter import lay
from kitgen.playtester.people import Person
from kitgen.playtester.things import Gun, GunType, Hit, Thing

if TYPE_CHECKING:
    from kitgen.playtester.game import Game


class Grenade(NamedTuple):
    type: GunType
    thrower: Thing
    at: Point
    """Where it comes down."""
    story: int
    turn: int
    """It goes off at the end of this turn."""


def needed_to_throw(shooter: Person, gun: Gun, at: Point, story: int) -> int | None:
    """Give the roll that a throw needs, or None if the point is out of range."""
    thrower = shooter.aboard or shooter
    inches = distance(thrower.x, thrower.y, *at)
    if inches > gun.type.range:
        return None
    modifier = range_modifier(inches) + shooter.bonus
    # Anyone may throw without a penalty, and Handgunner helps (p. 41).
    modifier += shooter.skill("Handgunner" if "Handgunner" in shooter.skills else "")
    modifier += SHOOTING.cover.per_story_up * abs(story - thrower.story)
    if shooter.aboard and thrower.speed:
        modifier += GRENADES.from_vehicle
    return gun.type.to_hit - modifier


def throw(
    game: "Game", shooter: Person, gun: Gun, at: Point, story: int | None = None
) -> bool:
    """Throw a grenade at a point, on his own story unless another is given."""
    thrower = shooter.aboard or shooter
    story = thrower.story if story is None else story
    needed = needed_to_throw(shooter, gun, at, story)
    if needed is None or not gun.works or not game.take_action(shooter):
        return False
    gun.shots -= 1
    gun.fired_turn = game.turn
    start = (thrower.x, thrower.y)
    landing = _short_of_walls(game, start, scatter(game, start, at, needed))
    turn = game.turn + GRENADES.flight_turns
    game.grenades.append(Grenade(gun.type, thrower, landing, story, turn))
    game.markers_laid["grenade"] += 1
    missed = distance(*at, *landing)
    game.say('{} throws a grenade, needing {}: {:.2g}" off.', shooter, needed, missed)
    if game.journal:
        game.journal.note_throw(game, shooter, gun, landing)
    return True


def scatter(game: "Game", start: Point, at: Point, needed: int) -> Point:
    """Roll to hit and for scatter, and give where a grenade comes down (pp. 34-35)."""
    roll = game.cup.roll(SHOOTING.roll.dice, "to hit")
    if roll == GRENADES.exact_on:
        return at
    inches = distance(*start, *at)
    direction = GRENADES.directions[game.cup.roll(1, "scatter") - 1]
    along = direction.along
    if along == "either":
        along = "short" if game.cup.roll(1, "scatter") % 2 else "long"
    right = ahead = 0.0
    if direction.across:
        right = _strays(game, needed - roll, inches)
        right *= 1 if direction.across == "right" else -1
    if along:
        ahead = _strays(game, needed - roll, inches)
        ahead = ahead if along == "long" else -min(ahead, inches)
    return Box((*at, heading_from(start, at)), 0, 0).point(ahead, right)


def _strays(game: "Game", missed_by: int, thrown_inches: float) -> float:
    row = scatter_distance(missed_by)
    squares = max(game.cup.damage(row.squares, "scatter"), row.least)
    if thrown_inches < SHOOTING.range.point_blank_under:
        squares = min(squares, GRENADES.point_blank_squares)
    return squares * SQUARE


def _short_of_walls(game: "Game", start: Point, landing: Point) -> Point:
    """Drop a grenade that meets a wall at the wall's foot, instead of bouncing it."""
    x, y = landing
    start_x, start_y = start
    steps = int(distance(*start, x, y) / SQUARE) + 1
    east = (x - start_x) / steps
    south = (y - start_y) / steps
    for _ in range(steps):
        if not game.walls.between(*start, x, y):
            break
        x -= east
        y -= south
    return x, y


def set_off_grenades(game: "Game") -> None:
    """Set off the grenades that are due at the end of this turn."""
    due = [grenade for grenade in game.grenades if grenade.turn <= game.turn]
    game.grenades = [grenade for grenade in game.grenades if grenade.turn > game.turn]
    for grenade in due:
        game.say("The grenade of {} goes off.", grenade.thrower)
        if grenade.type.grenade == "smoke":
            _make_smoke(game, grenade)
            continue
        for thing in game.things[:]:
            if thing.story == grenade.story:
                _blast(game, grenade, thing)


def _make_smoke(game: "Game", grenade: Grenade) -> None:
    cloud = lay(game, "smoke", (*grenade.at, 0), grenade.thrower)
    cloud.half_length = cloud.half_width = GRENADES.cloud_inches / 2
    cloud.reach = GRENADES.cloud_inches


def _blast(game: "Game", grenade: Grenade, thing: Thing) -> None:
    inches = thing.distance_to(*grenade.at)
    if inches > GRENADES.people_inches:
        return
    if game.walls.between(*grenade.at, *thing.nearest_point(*grenade.at)):
        return
    exposed = thing if isinstance(thing, Person) else None
    if isinstance(thing, Craft) and thing.kind == "cycle":
        exposed = thing.crew[0]
    if grenade.type.grenade == "concussion":
        if exposed and not exposed.out:
            _concuss(game, grenade, exposed, inches)
        return
    on_a_vehicle = inches <= GRENADES.vehicle_inches and exposed is not thing
    if not (exposed or on_a_vehicle):
        return
    points = game.cup.damage(grenade.type.damage)
    game.say("It catches {} for {}.", thing, points)
    side = thing.arc_of(*grenade.at)
    hit = Hit(points, side, grenade.thrower, grenade.type, cause="a grenade")
    if exposed and exposed is not thing:
        hit.spot = "rider"
    thing.take_hit(game, hit)


def _concuss(game: "Game", grenade: Grenade, person: Person, inches: float) -> None:
    if inches <= GRENADES.concussion_damage_inches:
        person.hurt(game, game.cup.damage(grenade.type.damage), grenade.thrower)
    roll = game.cup.roll(1, "damage")
    if person.doorway:
        roll += GRENADES.concussion_in_doorway
    if roll <= len(GRENADES.concussion_turns):
        person.stunned_until = game.turn + GRENADES.concussion_turns[roll - 1]
        game.say("{} is stunned until turn {}.", person, person.stunned_until)
