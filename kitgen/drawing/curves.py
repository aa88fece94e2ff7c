"""Arcs and rounded outlines, as the steps of a Path."""

from collections.abc import Sequence
from math import ceil, cos, dist, radians, sin, tan

from kitgen.drawing.shapes import Point

Steps = list[tuple[float, ...]]

QUARTER_CIRCLE = 0.5523
"""The length of a curve's handles that makes a quarter circle, in radii."""


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    """Find the point at `angle` degrees clockwise from due right of (x, y)."""
    return x + radius * cos(radians(angle)), y + radius * sin(radians(angle))


def arc(x: float, y: float, radius: float, start: float, end: float) -> Steps:
    """Trace an arc about (x, y), from one angle to another.

    Its first step is a plain point, so arcs and points can be strung together.
    """
    count = max(1, ceil(abs(end - start) / 90))
    sweep = (end - start) / count
    handle = radius * 4 / 3 * tan(radians(sweep) / 4)
    steps: Steps = [polar(x, y, radius, start)]
    for index in range(count):
        begin = start + index * sweep
        finish = start + (index + 1) * sweep
        first = polar(x, y, radius, begin)
        last = polar(x, y, radius, finish)
        first_handle = polar(*first, handle, begin + 90)
        last_handle = polar(*last, handle, finish - 90)
        steps.append((*first_handle, *last_handle, *last))
    return steps


def _toward(start: Point, end: Point, share: float) -> Point:
    x = start[0] + (end[0] - start[0]) * share
    y = start[1] + (end[1] - start[1]) * share
    return x, y


def _end_of_rounding(corner: Point, neighbour: Point, radius: float) -> Point:
    """Find where a corner's curve meets the side, no farther than halfway along it."""
    length = dist(corner, neighbour) or 1
    return _toward(corner, neighbour, min(0.5, radius / length))


def rounded(points: Sequence[Point], radius: float) -> Steps:
    """Trace a closed outline with rounded corners. A huge radius makes a blob."""
    steps: Steps = []
    for index, corner in enumerate(points):
        before = _end_of_rounding(corner, points[index - 1], radius)
        after = _end_of_rounding(corner, points[(index + 1) % len(points)], radius)
        first_handle = _toward(before, corner, QUARTER_CIRCLE)
        last_handle = _toward(after, corner, QUARTER_CIRCLE)
        steps.append(before)
        steps.append((*first_handle, *last_handle, *after))
    return steps


def mirrored(half: Sequence[Point]) -> list[Point]:
    """Complete an outline from the half of it on one side of the x axis."""
    other_half = [(x, -y) for x, y in reversed(half) if y]
    return [*half, *other_half]
