"""A driver makes for a goal, looks a few inches ahead, and keeps out of trouble."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from kitgen.game.rules.control import chance_of_losing_control
from kitgen.game.rules.movement import (
    MOVEMENT,
    MPH_PER_INCH,
    SAFE_BRAKING,
    SPEED_STEP,
    SQUARE,
)
from kitgen.playtester.control import road_difficulty
from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import (
    DIRECTIONS,
    Box,
    Pose,
    bearing,
    span_inside,
    turn_between,
)
from kitgen.playtester.maneuvers import Maneuver, bend, drift, pivot, pose_after
from kitgen.playtester.things import Thing

_MARGIN = 0.04
"""A driver leaves this much room at each side."""
_HEADROOM = 0.1
"""He leaves this much before and behind."""
_DODGES = (drift(0.25), drift(-0.25), drift(0.5), drift(-0.5))
_TURNS = tuple(bend(way * size) for size in (15, 30, 45, 60, 90) for way in (1, -1))
_CRASH_COST = 12.0
"""Hitting a wall or a craft at once is as bad as being this many inches off line."""
_LOST_CONTROL_COST = 14.0
_DIFFICULTY_COST = 0.06
_MARKER_COSTS = {
    "debris": 0.5,
    "obstacle": 1.5,
    "oil": 0.5,
    "paint": 0.5,
    "spikes": 2.5,
    "flaming oil": 3.0,
    "mines": 5.0,
    "spear mines": 5.0,
}


class Obstruction(NamedTuple):
    """This is something in a driver's way, with its velocity in mph."""

    box: Box
    east: float
    south: float
    cost: float
    margin: float = _MARGIN


def obstructions(
    game: Game, craft: Craft, inches: float, ignoring: Thing | None = None
) -> list[Obstruction]:
    """List the crafts and harmful markers that are near enough to matter."""
    found = []
    for other in game.crafts:
        if other is craft or other is ignoring or other.story != craft.story:
            continue
        ahead, right = craft.offset(other.x, other.y)
        if -1 - other.reach < ahead < 2 * inches and abs(right) < inches + other.reach:
            dx, dy = DIRECTIONS[other.course]
            speed = other.speed
            found.append(Obstruction(other, dx * speed, dy * speed, _CRASH_COST))
    for marker in game.markers:
        ahead, right = craft.offset(marker.x, marker.y)
        if 0 < ahead < inches + 1 and abs(right) < 2 and marker not in craft.met:
            margin = SQUARE if marker.effect and marker.effect.beside else 0.01
            cost = _MARKER_COSTS.get(marker.kind, 0.0)
            found.append(Obstruction(marker, 0, 0, cost, margin))
    return found


def inches_until(craft: Craft, pose: Pose, speed: float, thing: Obstruction) -> float:
    """Measure how far a craft can go straight on from a pose until it meets a thing."""
    x, y, heading = pose
    dx, dy = DIRECTIONS[heading]
    box, east, south, _, margin = thing
    speed = max(speed, SPEED_STEP)  # A stopped craft looks ahead as if crawling.
    along = abs(dx * box.dx + dy * box.dy)
    across = abs(dx * box.dy - dy * box.dx)

    # For which inches of the craft's travel are the two in line with each other?
    width = craft.half_width + box.half_length * across + box.half_width * along
    right = (box.y - y) * dx - (box.x - x) * dy
    rightward = (south * dx - east * dy) / speed
    in_line_from, in_line_to = span_inside(right, rightward, width + margin)
    if in_line_to <= 0:
        return inf

    # For which are they level? The craft itself gains an inch for each inch.
    length = craft.half_length + box.half_length * along + box.half_width * across
    ahead = (box.x - x) * dx + (box.y - y) * dy
    gain = (east * dx + south * dy) / speed - 1
    level_from, level_to = span_inside(ahead, gain, length + _HEADROOM)

    # They meet only while both hold.
    meeting = max(in_line_from, level_from, 0.0)
    return meeting if meeting < min(in_line_to, level_to) else inf


def look_ahead(speed: float) -> float:
    """Give the inches that a driver looks ahead: somewhat under a turn's travel."""
    return 1.5 + 0.6 * speed / MPH_PER_INCH


def danger(
    game: Game, craft: Craft, pose: Pose, near: Sequence[Obstruction], inches: float
) -> float:
    """Weigh what a craft would run into from a pose. The nearer it is, the worse."""
    reach = inches + craft.half_length
    run = game.clear_run(pose, craft.half_width + _MARGIN, reach)
    # Nearness is 0 at the limit of sight, and 1 at the bumper. A distant wall counts
    # for less than a distant craft, since every bend in a street has one.
    nearness = (reach - run) / inches
    total = _CRASH_COST * nearness * nearness
    for thing in near:
        nearness = 1 - inches_until(craft, pose, craft.speed, thing) / inches
        if nearness > 0:
            total += thing.cost * nearness * (1 + nearness) / 2
    return total


def risk_of(game: Game, craft: Craft, difficulty: int) -> float:
    """Give the chance that a maneuver of this difficulty would lose control now."""
    if not difficulty:
        return 0.0
    status = craft.status - difficulty - road_difficulty(game, craft)
    return chance_of_losing_control(craft.speed, status)


def hold_line(
    game: Game, craft: Craft, line: Pose, ramming: Thing | None = None
) -> Maneuver | None:
    """Choose the maneuver that best keeps to a line, such as a lane, and avoids harm.

    The line runs through a point along a heading. None is straight on.
    """
    inches = look_ahead(craft.speed)
    near = obstructions(game, craft, inches, ramming)
    straight = (craft.x + craft.dx, craft.y + craft.dy, craft.heading)
    if craft.speed <= MOVEMENT.slow.pivot_speed:
        return _best_pivot(game, craft, line, near)
    threat = _cost_of_place(game, craft, straight, near, inches)
    least = threat + _off_line(straight, line)
    if least < 2 * _DIFFICULTY_COST:
        return None
    best = None
    for maneuver in _candidates(craft, line, threat > 0.2):
        cost = _DIFFICULTY_COST * maneuver.difficulty
        cost += _LOST_CONTROL_COST * risk_of(game, craft, maneuver.difficulty)
        if cost >= least:
            continue
        pose = pose_after(craft, maneuver)
        cost += _off_line(pose, line)
        if cost >= least:
            continue
        cost += _cost_of_place(game, craft, pose, near, inches)
        if cost < least:
            least = cost
            best = maneuver
    return best


def steer_toward(
    game: Game, craft: Craft, x: float, y: float, ramming: Thing | None = None
) -> Maneuver | None:
    """Choose the maneuver that best makes for a point, and avoids harm."""
    return hold_line(game, craft, (x, y, bearing(x - craft.x, y - craft.y)), ramming)


def _cost_of_place(
    game: Game, craft: Craft, pose: Pose, near: Sequence[Obstruction], inches: float
) -> float:
    """Weigh the dangers of the pose that the next inch ends in."""
    x, y, heading = pose
    dx, dy = DIRECTIONS[heading]
    # Looking on from half an inch back catches what the step itself would hit.
    cost = danger(game, craft, (x - dx / 2, y - dy / 2, heading), near, inches)
    size = (2 * craft.half_length, 2 * craft.half_width)
    if game.wall_touched(Box(pose, *size)):
        cost += _CRASH_COST
    return cost


def _off_line(pose: Pose, line: Pose) -> float:
    """Weigh how far a pose is from a line, now and two inches on, and how askew."""
    x, y, heading = pose
    dx, dy = DIRECTIONS[heading]
    line_x, line_y, line_heading = line
    line_dx, line_dy = DIRECTIONS[line_heading % 360]
    aside = (y - line_y) * line_dx - (x - line_x) * line_dy
    slant = dy * line_dx - dx * line_dy
    askew = abs(turn_between(heading, line_heading))
    # These weights are a driver's taste: where he is heading counts for the most.
    off = 0.3 * abs(aside) + 0.7 * abs(aside + 2 * slant)
    return off + askew * (0.012 if askew < 60 else 0.03)


def _candidates(craft: Craft, line: Pose, threatened: bool) -> list[Maneuver]:
    sharpest = MOVEMENT.maneuvers.sharpest_bend
    line_x, line_y, line_heading = line
    askew = turn_between(craft.heading, line_heading)
    candidates = []
    if askew:
        candidates.append(bend(min(max(askew, -sharpest), sharpest)))
    _, aside = craft.offset(line_x, line_y)
    if threatened:
        return [*candidates, *_DODGES, *_TURNS]
    if abs(askew) < 20:
        candidates.append(drift(min(max(aside, -SQUARE), SQUARE)))
    rightward = (askew if abs(askew) >= 20 else aside) > 0
    return candidates + [turn for turn in _TURNS if (turn.degrees > 0) == rightward]


def _best_pivot(
    game: Game, craft: Craft, line: Pose, near: Sequence[Obstruction]
) -> Maneuver | None:
    """At a crawl, turn on the spot to the open heading that is nearest to the line."""
    _, _, line_heading = line
    askew = turn_between(craft.heading, line_heading)
    size = (2 * craft.half_length, 2 * craft.half_width)
    best = None
    least = inf
    for extra in (0, 20, -20, 45, -45, 90, -90, 135, -135, 180):
        maneuver = pivot(turn_between(0, askew + extra))
        pose = pose_after(craft, maneuver)
        if game.wall_touched(Box(pose, *size)):
            continue
        cost = abs(extra) / 45 + danger(game, craft, pose, near, 1.5)
        if cost < least:
            least = cost
            best = maneuver
    return best if best and best.degrees else None


def safe_speed(
    game: Game, craft: Craft, wanted: float, ramming: Thing | None = None
) -> float:
    """Give the speed nearest to `wanted` at which the way straight ahead is clear.

    It brakes by more than is safe only to avoid a collision.
    """
    slowest = max(craft.speed - firmest_braking(game, craft), 0)
    speed = min(wanted, craft.speed + craft.acceleration)
    speed = max(speed, craft.speed - SAFE_BRAKING)
    most = 1 + speed / MPH_PER_INCH
    near = obstructions(game, craft, most, ramming)
    solid = [thing for thing in near if thing.cost == _CRASH_COST]
    wall = game.clear_run(craft.pose, craft.half_width, most + craft.half_length)
    while speed > max(slowest, MOVEMENT.slow.pivot_speed):
        room = wall - craft.half_length
        for thing in solid:
            room = min(room, inches_until(craft, craft.pose, speed, thing))
        # He wants half an inch, and most of a turn's travel, in which to react.
        if room >= 0.5 + 0.8 * speed / MPH_PER_INCH:
            break
        speed -= SPEED_STEP
    return max(speed, slowest)


def firmest_braking(game: Game, craft: Craft) -> int:
    """Give the most mph that a craft can lose without a control roll or tire damage."""
    firmest = SAFE_BRAKING
    for step in MOVEMENT.braking.steps:
        if step.tire_damage or risk_of(game, craft, step.difficulty):
            break
        firmest = step.mph
    return firmest
