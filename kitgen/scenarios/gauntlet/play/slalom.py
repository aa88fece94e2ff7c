"""Plans a vehicle's next few inches: which pieces to dodge, and where to turn.

The vehicle keeps to the grid, as a player's does. It drifts from side to side, and
takes each corner with one right-angled bend.
"""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from kitgen.playtester.crafts import Craft
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import DIRECTIONS, Box, Pose, turn_between
from kitgen.playtester.maneuvers import Maneuver, bend, drift, pose_after
from kitgen.scenarios.gauntlet.play.risks import INCHES_AHEAD, Outlook
from kitgen.scenarios.gauntlet.play.streets import Course
from kitgen.scenarios.gauntlet.town.geometry import CELL, Area

_DRIFTS = (drift(0.25), drift(-0.25), drift(0.5), drift(-0.5))
_COST_OF_DIFFICULTY = 0.3
"""Costs are in points of damage to the tires, or as much as that is feared."""
_COST_OFF_STREET = 8
_COST_OF_WALL = 60
_SLACK = 1e-6
"""Areas that overlap by less than this many inches only touch."""
_WIDTH = 0.5
"""Every car's and cycle's counter is this many inches wide."""


class Snag(NamedTuple):
    """Something to keep clear of, with what it costs and does to the handling."""

    area: Area
    cost: float
    difficulty: int


class Inch(NamedTuple):
    """One inch of a plan, with the difficulty of all that it runs into."""

    start: Pose
    maneuver: Maneuver | None
    hazard: int


def strain_of(inch: Inch, status: int, outlook: Outlook) -> tuple[int, float]:
    """Give the handling status after an inch, and the price of its risks."""
    risk = 0.0
    if inch.maneuver:
        status, risk = outlook.strained(
            status, inch.maneuver.difficulty, is_maneuver=True
        )
    if inch.hazard:
        status, more = outlook.strained(status, inch.hazard, is_maneuver=False)
        risk += more
    return status, risk + outlook.under_fire(status)


def risk_of_plan(plan: list[Inch], status: int, outlook: Outlook) -> float:
    total = 0.0
    for index, inch in enumerate(plan):
        status, risk = strain_of(inch, outlook.rested(status, index), outlook)
        total += risk
        if inch.maneuver and outlook.shares_a_phase(index) and plan[index - 1].maneuver:
            total += _COST_OFF_STREET  # A phase allows only one maneuver.
    return total


class _Move(NamedTuple):
    maneuver: Maneuver | None
    east: float
    south: float
    heading: int
    cost: float


@cache
def _moves(heading: int, turn: int | None, length: float) -> list[_Move]:
    """List what a counter of this length may do with an inch."""
    counter = Box((0, 0, heading), length, _WIDTH)
    moves = [_Move(None, *DIRECTIONS[heading], heading, 0)]
    if turn is not None:
        # The corner must be turned in any case, so it adds nothing to a plan's cost.
        corner = bend(turn_between(heading, turn))
        moves.append(_Move(corner, *pose_after(counter, corner), 0))
    for each in _DRIFTS:
        cost = _COST_OF_DIFFICULTY * each.difficulty
        moves.append(_Move(each, *pose_after(counter, each), cost))
    return moves


_Partial = tuple[float, int, int, Pose, int, list[Inch]]
"""A plan's cost, two numbers that break ties, and its end, status and inches."""


class _Planner:
    def __init__(self, game: Game, craft: Craft, course: Course, snags: list[Snag]):
        self.game = game
        self.course = course
        lanes = [lane for lane in (course.lane, course.next_lane) if lane]
        self.snags = [snag for snag in snags if any(map(snag.area.overlaps, lanes))]
        self.middles = {course.heading: course.lane.grown(_SLACK - CELL)}
        """For each heading, the area that keeps the whole counter on the street."""
        if course.turn is not None and course.next_lane:
            self.middles[course.turn] = course.next_lane.grown(_SLACK - CELL)
        self.length = 2 * craft.half_length
        self.known: dict[Pose, tuple[float, list[Snag]]] = {}

    def ground_at(self, pose: Pose) -> tuple[float, list[Snag]]:
        """Price a pose for being off the street, and list the snags that it touches."""
        if pose not in self.known:
            x, y, heading = pose
            # Even a cycle sweeps a whole inch of road in a step.
            across, down = (0.5, _WIDTH / 2) if heading % 180 else (_WIDTH / 2, 0.5)
            left, right = x - across + _SLACK, x + across - _SLACK
            top, bottom = y - down + _SLACK, y + down - _SLACK
            counter = Area(left, top, right, bottom)
            touched = [snag for snag in self.snags if counter.overlaps(snag.area)]
            self.known[pose] = self._cost_of_straying(pose), touched
        return self.known[pose]

    def _inches_astray(self, pose: Pose) -> float:
        """Measure how far a pose lies outside the lane for its heading."""
        x, y, heading = pose
        left, top, right, bottom = self.middles[heading]
        return max(left - x, x - right, top - y, y - bottom, 0)

    def _cost_of_straying(self, pose: Pose) -> float:
        inches = self._inches_astray(pose)
        if not inches:
            return 0
        if self.game.wall_touched(Box(pose, self.length, _WIDTH)):
            return _COST_OF_WALL
        return _COST_OFF_STREET * (1 + inches)

    def _steps_from(self, pose: Pose) -> Iterator[tuple[Inch, Pose, float]]:
        """Yield each use of an inch, with its end and cost. Straight on is first."""
        x, y, heading = pose
        straying, touching = self.ground_at(pose)
        turn = self.course.turn if heading == self.course.heading else None
        for move in _moves(heading, turn, self.length):
            end = x + move.east, y + move.south, move.heading
            if move.maneuver and not straying and self._inches_astray(end) > CELL:
                continue
            cost, touched = self.ground_at(end)
            hazard = 0
            for snag in touched:
                if snag not in touching:
                    cost += snag.cost
                    hazard += snag.difficulty
            yield Inch(pose, move.maneuver, hazard), end, cost + move.cost

    def best_from(self, start: Pose, status: int, outlook: Outlook) -> list[Inch]:
        """Search the cheapest plans first, until one of them is long enough."""
        order = count()
        waiting: list[_Partial] = [(0, 0, next(order), start, status, [])]
        reached = set()
        while True:
            cost, _, _, pose, status, plan = heappop(waiting)
            if len(plan) == INCHES_AHEAD:
                return plan
            if (pose, len(plan)) in reached:
                continue
            reached.add((pose, len(plan)))
            status = outlook.rested(status, len(plan))
            steps = self._steps_from(pose)
            if outlook.shares_a_phase(len(plan)) and plan[-1].maneuver:
                steps = islice(steps, 1)
            for inch, end, price in steps:
                after, risk = strain_of(inch, status, outlook)
                total = cost + price + risk
                heappush(
                    waiting, (total, -len(plan), next(order), end, after, [*plan, inch])
                )


def plan_ahead(
    game: Game, craft: Craft, course: Course, snags: list[Snag], outlook: Outlook
) -> list[Inch]:
    """Plan the next inches of a vehicle that is heading along its course."""
    return _Planner(game, craft, course, snags).best_from(
        craft.pose, craft.status, outlook
    )
