"""Plans a vehicle's next few inches: which pieces to dodge, and where to turn.

The vehicle keeps to the grid, as a player's does. It drifts from side to side, and
takes each corner with one right-angled bend.
"""

from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import DIRECTIONS, Box, Pose, turn_between
from kitgen.playtester.maneuvers import Maneuver, bend, drift, pose_after
from kitgen.scenarios.gauntlet.play.streets import Course
from kitgen.scenarios.gauntlet.town.geometry import Area

INCHES_AHEAD = 5
_DRIFTS = (drift(0.25), drift(-0.25), drift(0.5), drift(-0.5))
_COST_OF_DIFFICULTY = 0.6
"""Costs are in points of damage to the tires, or as much as that is feared."""
_COST_OFF_STREET = 8
_COST_OF_WALL = 60
_SLACK = 1e-6


class Snag(NamedTuple):
    """Something to keep clear of, with what it costs and does to the handling."""

    area: Area
    cost: float
    difficulty: int


class Inch(NamedTuple):
    """One inch of a plan. `difficulty` counts the maneuver and all that it hits."""

    start: Pose
    maneuver: Maneuver | None
    difficulty: int


class _Move(NamedTuple):
    maneuver: Maneuver | None
    east: float
    south: float
    heading: int
    cost: float


@cache
def _moves(heading: int, turn: int | None, length: float) -> list[_Move]:
    """List what a counter of this length may do with an inch."""
    counter = Box((0, 0, heading), length, 0.5)
    moves = [_Move(None, *DIRECTIONS[heading], heading, 0)]
    if turn is not None:
        # The corner must be turned in any case, so it adds nothing to a plan's cost.
        corner = bend(turn_between(heading, turn))
        moves.append(_Move(corner, *pose_after(counter, corner), 0))
    for each in _DRIFTS:
        cost = _COST_OF_DIFFICULTY * each.difficulty
        moves.append(_Move(each, *pose_after(counter, each), cost))
    return moves


class _Planner:
    def __init__(self, game: Game, craft: Craft, course: Course, snags: list[Snag]):
        self.game = game
        self.course = course
        self.snags = snags
        self.length = 2 * craft.half_length
        self.known: dict[Pose, tuple[float, list[Snag]]] = {}

    def ground_at(self, pose: Pose) -> tuple[float, list[Snag]]:
        """Price a pose for being off the street, and list the snags that it touches."""
        if pose not in self.known:
            x, y, heading = pose
            across, down = (0.5, 0.25) if heading % 180 else (0.25, 0.5)
            left, right = x - across + _SLACK, x + across - _SLACK
            top, bottom = y - down + _SLACK, y + down - _SLACK
            counter = Area(left, top, right, bottom)
            touched = [snag for snag in self.snags if counter.overlaps(snag.area)]
            self.known[pose] = self._cost_of_straying(pose, counter), touched
        return self.known[pose]

    def _cost_of_straying(self, pose: Pose, counter: Area) -> float:
        lane = self.course.lane
        if pose[2] != self.course.heading and self.course.next_lane:
            lane = self.course.next_lane
        if lane.holds(counter):
            return 0
        if self.game.wall_touched(Box(pose, self.length, 0.5)):
            return _COST_OF_WALL
        across = max(lane.left - counter.left, counter.right - lane.right, 0)
        down = max(lane.top - counter.top, counter.bottom - lane.bottom, 0)
        return _COST_OFF_STREET * (1 + across + down)

    def best_from(self, start: Pose) -> list[Inch]:
        """Search the cheapest plans first, until one of them is long enough."""
        order = count()
        waiting: list[tuple[float, int, int, Pose, list[Inch]]] = [(0, 0, 0, start, [])]
        reached = set()
        while True:
            cost, _, _, pose, plan = heappop(waiting)
            if len(plan) == INCHES_AHEAD:
                return plan
            if (pose, len(plan)) in reached:
                continue
            reached.add((pose, len(plan)))
            x, y, heading = pose
            _, touching = self.ground_at(pose)
            turn = self.course.turn if heading == self.course.heading else None
            for move in _moves(heading, turn, self.length):
                end = x + move.east, y + move.south, move.heading
                price, touched = self.ground_at(end)
                difficulty = move.maneuver.difficulty if move.maneuver else 0
                for snag in touched:
                    if snag not in touching:
                        price += snag.cost
                        difficulty += snag.difficulty
                longer = [*plan, Inch(pose, move.maneuver, difficulty)]
                total = cost + move.cost + price
                heappush(waiting, (total, -len(longer), next(order), end, longer))


def plan_ahead(
    game: Game, craft: Craft, course: Course, snags: list[Snag]
) -> list[Inch]:
    """Plan the next inches of a vehicle that is heading along its course."""
    return _Planner(game, craft, course, snags).best_from(craft.pose)
