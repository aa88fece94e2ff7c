"""Walls stop counters and lines of fire. They are indexed once, for many games."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import floor, inf
from typing import NamedTuple

from kitgen.playtester.geometry import (
    DIRECTIONS,
    Box,
    Point,
    Pose,
    bearing,
    span_inside,
)

UNBREAKABLE = 1000


class Wall(NamedTuple):
    """This is all that a collision needs to know of a wall."""

    heading: int
    """The way that it runs."""
    dp: int = UNBREAKABLE
    name: str = "a wall"


class _Face(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    wall: Wall


class _Outline(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    faces: list[_Face]


class Walls:
    """This is a set of closed outlines, such as buildings.

    `reach` must be at least half the diagonal of the largest counter that moves.
    """

    def __init__(
        self,
        outlines: Iterable[Sequence[Point]] = (),
        dp: int = UNBREAKABLE,
        reach: float = 0.6,
    ) -> None:
        self._outlines: list[_Outline] = []
        self._cells: dict[tuple[int, int], list[_Face]] = {}
        """For each square inch, these faces are within reach of some part of it."""
        for corners in outlines:
            self._add(corners, dp, reach)

    def _add(self, corners: Sequence[Point], dp: int, reach: float) -> None:
        faces = []
        following = [*corners[1:], corners[0]]
        for (x1, y1), (x2, y2) in zip(corners, following, strict=True):
            face = _Face(x1, y1, x2, y2, Wall(bearing(x2 - x1, y2 - y1), dp))
            faces.append(face)
            columns = range(floor(min(x1, x2) - reach), floor(max(x1, x2) + reach) + 1)
            rows = range(floor(min(y1, y2) - reach), floor(max(y1, y2) + reach) + 1)
            for cell in product(columns, rows):
                self._cells.setdefault(cell, []).append(face)
        xs = [x for x, _ in corners]
        ys = [y for _, y in corners]
        self._outlines.append(_Outline(min(xs), min(ys), max(xs), max(ys), faces))

    def touched(self, box: Box) -> Wall | None:
        """Find a wall that cuts a box. At a corner, it is the one met more squarely."""
        touched = None
        slant = 2.0
        for x1, y1, x2, y2, wall in self._cells.get((floor(box.x), floor(box.y)), ()):
            if box.share_crossed(x1, y1, x2, y2):
                dx, dy = DIRECTIONS[wall.heading]
                along = abs(dx * box.dx + dy * box.dy)
                if along < slant:
                    touched = wall
                    slant = along
        return touched

    def between(self, x1: float, y1: float, x2: float, y2: float) -> bool:
        """Tell whether a line crosses a wall. One that ends on a wall does not."""
        west, east = (x1, x2) if x1 < x2 else (x2, x1)
        north, south = (y1, y2) if y1 < y2 else (y2, y1)
        for left, top, right, bottom, faces in self._outlines:
            near = left < east and right > west and top < south and bottom > north
            if near and _crosses(faces, x1, y1, x2 - x1, y2 - y1):
                return True
        return False

    def clear_run(self, pose: Pose, half_width: float, most: float) -> float:
        """Measure how far a strip this wide runs from a pose before it meets a wall."""
        if not self._cells:
            return most
        x, y, heading = pose
        dx, dy = DIRECTIONS[heading % 360]
        run = most
        seen: list[_Face] = []
        inch = 0.5
        while inch < run + 0.5:
            cell = (floor(x + dx * inch), floor(y + dy * inch))
            for face in self._cells.get(cell, ()):
                if face not in seen:
                    seen.append(face)
                    run = min(run, _run_to(face, x, y, dx, dy, half_width))
            inch += 1
        return run


def _crosses(faces: list[_Face], x: float, y: float, east: float, south: float) -> bool:
    for x1, y1, x2, y2, _ in faces:
        first_side = (x1 - x) * south - (y1 - y) * east
        second_side = (x2 - x) * south - (y2 - y) * east
        if (first_side > 0) != (second_side > 0):
            area = (y1 - y) * (x2 - x1) - (x1 - x) * (y2 - y1)
            share = area / (second_side - first_side)
            if 1e-9 < share < 1 - 1e-9:
                return True
    return False


def _run_to(
    face: _Face, x: float, y: float, dx: float, dy: float, half_width: float
) -> float:
    """Measure how far ahead a face first enters a strip, or give infinity."""
    x1, y1, x2, y2, _ = face
    right = (y1 - y) * dx - (x1 - x) * dy
    enter, leave = span_inside(right, (y2 - y1) * dx - (x2 - x1) * dy, half_width)
    if enter >= 1 or leave <= 0:
        return inf
    ahead = (x1 - x) * dx + (y1 - y) * dy
    gain = (x2 - x1) * dx + (y2 - y1) * dy
    ends = (ahead + gain * max(enter, 0), ahead + gain * min(leave, 1))
    return max(min(ends), 0.0) if max(ends) > 0 else inf
