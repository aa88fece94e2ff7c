"""A craft moves until it meets a wall, another craft or a person, and collides."""

from typing import TYPE_CHECKING

from kitgen.game.rules.collisions import (
    COLLISIONS,
    PEDESTRIAN_MODIFIER,
    CollisionKind,
    collision_hazard,
    collision_speed,
    damage_dealt,
    ram_damage,
    speeds_after,
    temporary_speed,
)
from kitgen.game.rules.control import HAZARDS
from kitgen.game.rules.movement import PHASES
from kitgen.playtester.control import hazard
from kitgen.playtester.crafts import Craft
from kitgen.playtester.damage import crush
from kitgen.playtester.geometry import (
    DIRECTIONS,
    Pose,
    center_of,
    distance,
    turn_between,
)
from kitgen.playtester.litter import meet_markers
from kitgen.playtester.people import Person
from kitgen.playtester.walls import Wall

if TYPE_CHECKING:
    from kitgen.playtester.game import Game

_SHARES = (0.25, 0.5, 0.75, 1.0)
_NUDGES = (0, 0.05, -0.05, 0.1, -0.1, 0.17, -0.17, 0.24, -0.24)
"""A sliding craft tries these inches to the side, until it is clear."""
_SHOVES = (0.25, 0.5, 0.75, 1.0, 1.5, -0.25, -0.5, -0.75, -1.0, -1.5)
"""A craft that is shoved tries these inches away from the other, and then across."""
_WALL = "wall"


def advance(game: "Game", craft: Craft, end: Pose, inches: float) -> None:
    """Move a craft as far toward a pose as it gets, and meet whatever is there."""
    start = (craft.x, craft.y, craft.heading)
    x, y, _ = end
    near = _crafts_near(game, craft, x, y)
    craft.place(*end)
    # A counter that is short, or that moves sideways, could jump over something.
    may_jump = (
        craft.half_length < 0.5 or craft.tumble or _crossed_wall(game, craft, start)
    )
    if may_jump or _blocker(game, craft, near, start):
        _creep(game, craft, near, start, end, inches)
    if game.journal:
        game.journal.note_step(game, craft, start)
    if game.walkers:
        _run_down(game, craft, start)
    if game.markers or craft.met:
        meet_markers(game, craft)


def _crossed_wall(game: "Game", craft: Craft, start: Pose) -> bool:
    return game.walls.between(*center_of(start), craft.x, craft.y)


def _crafts_near(game: "Game", craft: Craft, x: float, y: float) -> list[Craft]:
    reach = craft.reach + (0.5 if craft.half_length < 0.5 else 0)
    near = []
    for other in game.crafts:
        limit = reach + other.reach
        close = -limit < other.y - y < limit and -limit < other.x - x < limit
        if close and other is not craft and other.story == craft.story:
            near.append(other)
    return near


def _blocker(
    game: "Game", craft: Craft, near: list[Craft], start: Pose
) -> Craft | Wall | None:
    wall = game.wall_touched(craft)
    if wall is not None:
        return wall
    for other in near:
        if craft.overlaps(other) and not _will_part(craft, other, start):
            return other
    return None


def _will_part(craft: Craft, other: Craft, start: Pose) -> bool:
    """Tell whether an overlap is no collision.

    That is so if the craft is backing out of it, or if the other is ahead, is as fast,
    and has only not yet made this inch of its move.
    """
    before = distance(*center_of(start), other.x, other.y)
    after = distance(craft.x, craft.y, other.x, other.y)
    if other in craft.touching and after > before:
        return True
    if other.speed < craft.speed or other.owed <= craft.owed:
        return False
    ahead, _ = craft.offset(other.x, other.y)
    in_line = abs(turn_between(craft.course, other.course)) < 45
    return in_line and ahead >= 0 and after < before and _was_behind(other, start)


def _was_behind(other: Craft, start: Pose) -> bool:
    ahead, _ = other.offset(*center_of(start))
    return ahead < -other.half_length


def _creep(
    game: "Game", craft: Craft, near: list[Craft], start: Pose, end: Pose, inches: float
) -> None:
    """Make a move in quarters, and collide from the last place that was clear."""
    clear = start
    start_x, start_y, start_heading = start
    end_x, end_y, end_heading = end
    degrees = turn_between(start_heading, end_heading)
    for share in _SHARES:
        x = start_x + (end_x - start_x) * share
        y = start_y + (end_y - start_y) * share
        # The book's maneuvers go straight first, and turn at the end.
        heading = start_heading + round(degrees * share * share)
        craft.place(x, y, heading)
        blocker = _blocker(game, craft, near, start)
        if blocker is None:
            clear = craft.pose
            continue
        course = craft.course
        craft.place(*clear)
        rest = inches * (1 - share + _SHARES[0])  # This quarter was not made.
        if isinstance(blocker, Wall):
            _hit_wall(game, craft, blocker, course, rest)
        else:
            _hit_craft(game, craft, blocker, course, rest)
        return


def _still_touching(game: "Game", craft: Craft, other: object) -> bool:
    """Note a contact, and tell whether it only continues an earlier one (p. 20)."""
    last = craft.touching.get(other, -100)
    craft.touching[other] = game.tick
    return game.tick - last <= PHASES


def _hit_wall(game: "Game", craft: Craft, wall: Wall, course: int, rest: float) -> None:
    """Hit a fixed object, which does as much damage as it takes (p. 22)."""
    along = _nearer_way(course, wall.heading)
    slant = turn_between(course, along)
    speed = craft.speed
    glancing = abs(slant) < 45
    side = craft.side_facing(course)
    if glancing:
        side = craft.side_facing(along + (-90 if slant > 0 else 90))
        glancing = _slide(game, craft, along, rest, None)
    if glancing and _still_touching(game, craft, _WALL):
        game.say("{} slides on along {}.", craft, wall.name)
        return
    kind: CollisionKind = "sideswipe" if glancing else "head-on"
    impact = collision_speed(kind, speed, 0)
    points = damage_dealt(game.cup.damage(ram_damage(impact)), craft.weight_modifier)
    points = min(points, wall.dp * COLLISIONS.procedure.breaches_to_pass)
    game.mishap("{} hits {}: {} at {:g} mph.", craft, wall.name, kind, impact)
    if not glancing:
        craft.speed = 0
        craft.owed = 0
    crush(game, craft, side, _softened(craft, side, points), None, "hitting a wall")
    hazard(game, craft, collision_hazard(impact), speed, "The collision")
    game.collided(craft, None)


def _nearer_way(course: int, heading: int) -> int:
    """Of the two ways along a line, give the one that is nearer to a course."""
    return heading if abs(turn_between(course, heading)) <= 90 else heading + 180


def _slide(
    game: "Game", craft: Craft, along: int, inches: float, other: Craft | None
) -> bool:
    """Finish a move alongside what was grazed, and tell whether there was room."""
    start = craft.pose
    dx, dy = DIRECTIONS[along % 360]
    slid_x = craft.x + dx * inches
    slid_y = craft.y + dy * inches
    heading = craft.heading + turn_between(craft.course, along)
    for nudge in _NUDGES:
        x = slid_x - dy * nudge
        y = slid_y + dx * nudge
        craft.place(x, y, craft.heading if craft.tumble else heading)
        walled = game.wall_touched(craft) or _crossed_wall(game, craft, start)
        if not walled and not (other and craft.overlaps(other)):
            craft.slide_heading = along % 360
            if game.journal:
                game.journal.note_turning(craft)
            return True
    craft.place(*start)
    return False


def _kind_of(craft: Craft, other: Craft, course: int) -> CollisionKind:
    """Tell which of the book's figures a collision is (p. 19)."""
    angle = abs(turn_between(course, other.course))
    if 45 <= angle <= 135:
        return "T-bone"
    lengthwise, sideways = other.clearances(craft)
    alongside = sideways > lengthwise
    if other.side_facing(other.course) in ("left", "right"):
        alongside = not alongside
    if angle < 45:
        return "sideswipe" if alongside else "rear-end"
    return "opposite sideswipe" if alongside else "head-on"


def _hit_craft(
    game: "Game", craft: Craft, other: Craft, course: int, rest: float
) -> None:
    kind = _kind_of(craft, other, course)
    continuing = _still_touching(game, craft, other)
    other.touching[craft] = game.tick
    if not continuing:
        striker, struck = craft, other
        if _is_struck(craft, other, kind):
            striker, struck = other, craft
        _collide(game, striker, struck, kind)
    if kind.endswith("sideswipe"):
        _slide(game, craft, _nearer_way(course, other.course), rest, other)
    elif kind == "rear-end" and other.speed:
        craft.owed = 0
        if continuing and not _is_struck(craft, other, kind):
            craft.speed = min(craft.speed, other.speed)
    elif not (craft.speed and _shove(game, craft, other, rest)):
        craft.owed = 0
        craft.speed = 0 if continuing and not other.speed else craft.speed
    if not other.speed:
        other.owed = 0


def _is_struck(craft: Craft, other: Craft, kind: CollisionKind) -> bool:
    """Tell whether the craft that was moving has put itself in front of the other."""
    if kind not in ("rear-end", "T-bone") or not other.speed:
        return False
    dx, dy = DIRECTIONS[other.course]
    ahead = (craft.x - other.x) * dx + (craft.y - other.y) * dy
    if kind == "rear-end":
        return ahead > 0
    lengthwise, sideways = other.clearances(craft)
    return ahead > 0 and lengthwise > sideways


def _collide(game: "Game", striker: Craft, struck: Craft, kind: CollisionKind) -> None:
    """Play the collision procedure: damage, new speeds, and hazards (p. 20)."""
    before = (striker.speed, struck.speed)
    impact = collision_speed(kind, *before)
    rolled = game.cup.damage(ram_damage(impact))
    game.mishap("{} hits {}: {} at {:g} mph.", striker, struck, kind, impact)
    striker_side, struck_side = _sides_that_meet(striker, struck, kind)
    to_struck = _rammed(striker, striker_side, struck, struck_side, rolled)
    to_striker = _rammed(struck, struck_side, striker, striker_side, rolled)
    modifiers = (striker.weight_modifier, struck.weight_modifier)
    striker.speed, struck.speed = speeds_after(kind, before, modifiers)
    speeds = (striker, striker.speed, struck, struck.speed)
    game.say("{} is left at {:g} mph, and {} at {:g}.", *speeds)
    striker.rammed_by = struck
    struck.rammed_by = striker
    crush(game, struck, struck_side, to_struck, striker)
    crush(game, striker, striker_side, to_striker, struck)
    for craft, speed in zip((striker, struck), before, strict=True):
        change = impact if kind.endswith("sideswipe") else craft.speed - speed
        hazard(game, craft, collision_hazard(change), speed, "The collision")
    if kind.endswith("sideswipe"):
        _swing_away(striker, striker_side)
        _swing_away(struck, struck_side)
    game.collided(striker, struck)


def _swing_away(craft: Craft, swiped_side: str) -> None:
    """Have any fishtail from a sideswipe swing the tail away from it (p. 21)."""
    if craft.fishtail:
        craft.fishtail_way = 1 if swiped_side == "right" else -1


def _sides_that_meet(
    striker: Craft, struck: Craft, kind: CollisionKind
) -> tuple[str, str]:
    toward = striker.course
    if kind.endswith("sideswipe"):
        dx, dy = DIRECTIONS[struck.course]
        rightward = (struck.y - striker.y) * dx - (struck.x - striker.x) * dy
        toward = struck.course + (90 if rightward > 0 else -90)
    return striker.side_facing(toward), struck.side_facing(toward + 180)


def _rammed(dealer: Craft, its_side: str, taker: Craft, side: str, rolled: int) -> int:
    """Give the damage that one party to a collision does to the other."""
    points = damage_dealt(rolled, dealer.weight_modifier)
    if dealer.rams_with_plate(its_side):
        points *= COLLISIONS.ramplate.deals
    return _softened(taker, side, points)


def _softened(craft: Craft, side: str, points: int) -> int:
    if craft.rams_with_plate(side):
        return points // COLLISIONS.ramplate.takes_divisor
    return points


def _shove(game: "Game", craft: Craft, other: Craft, inches: float) -> bool:
    """Finish a move by pushing another craft aside, and tell whether there was room.

    This stands in for the book's conforming movement, which pivots it (p. 19).
    """
    if other.speed and other.weight_modifier > craft.weight_modifier:
        return False
    start = craft.pose
    its_start = other.pose
    its_x, its_y = center_of(its_start)
    dx, dy = DIRECTIONS[craft.course]
    way = 1 if (other.y - craft.y) * dx - (other.x - craft.x) * dy > 0 else -1
    craft.place(craft.x + dx * inches, craft.y + dy * inches, craft.heading)
    blocked = game.wall_touched(craft) or _crossed_wall(game, craft, start)
    for shove in () if blocked else _SHOVES:
        x = its_x - dy * shove * way
        y = its_y + dx * shove * way
        other.place(x, y, other.heading)
        walled = game.wall_touched(other) or _crossed_wall(game, other, its_start)
        if not walled and not craft.overlaps(other):
            game.say("{} shoves {} aside.", craft, other)
            return True
    craft.place(*start)
    other.place(*its_start)
    return False


def _run_down(game: "Game", craft: Craft, start: Pose) -> None:
    """Hit anyone on foot who stood in the way of a move."""
    limit = craft.reach + 1
    for person in game.walkers:
        if abs(person.x - craft.x) > limit or abs(person.y - craft.y) > limit:
            continue
        if person.out or person.story != craft.story or person.doorway:
            continue
        passed_over = person.share_crossed(*center_of(start), craft.x, craft.y)
        hit = passed_over or craft.overlaps(person)
        if hit and game.can_run_down(craft, person):
            _hit_person(game, craft, person)


def _hit_person(game: "Game", craft: Craft, person: Person) -> None:
    if _still_touching(game, craft, person):
        return
    speed = craft.speed
    weight = craft.weight_modifier
    rolled = game.cup.damage(ram_damage(speed))
    game.mishap("{} runs down {} at {:g} mph.", craft, person, speed)
    person.hurt(game, damage_dealt(rolled, weight), craft, armored=False)
    points = damage_dealt(rolled, PEDESTRIAN_MODIFIER)
    crush(game, craft, craft.side_facing(craft.course), points, person)
    craft.speed = min(temporary_speed(speed, weight, PEDESTRIAN_MODIFIER), speed)
    hazard(game, craft, HAZARDS.obstacle, speed, "The collision")
