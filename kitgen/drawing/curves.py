"""Arcs and rounded outlines, as the steps of a Path."""

from collections.abc import Sequence
from math import ceil, cos, dist, radians, sin, tan

from kitgen.drawing.shapes import Point

Steps = list[tuple[float, ...]]

QUARTER_CIRCLE = 0.5523
"""The length of a curve's handles that makes a quarter circle, in radii."""


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    """The point at `angle` degrees clockwise from due right of (x, y)."""
    return x + radius * cos(radians(angle)), y + radius * sin(radians(angle))


def arc(x: float, y: float, radius: float, start: float, end: float) -> Steps:
    """An arc about (x, y). Its first step is a plain point, so arcs and points can be strung together."""
    count = max(1, ceil(abs(end - start) / 90))
    sweep = (end - start) / count
    handle = radius * 4 / 3 * tan(radians(sweep) / 4)
    steps: Steps = [polar(x, y, radius, start)]
    for index in range(count):
        begin, finish = start + index * sweep, start + (index + 1) * sweep
        first, last = polar(x, y, radius, begin), polar(x, y, radius, finish)
        steps.append(
            (
                *polar(*first, handle, begin + 90),
                *polar(*last, handle, finish - 90),
                *last,
            )
        )
    return steps


def _toward(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (
        end[1] - start[1]
    ) * share


def rounded(points: Sequence[Point], radius: float) -> Steps:
    """A closed outline with its corners rounded off. A huge radius makes a smooth blob."""
    steps: Steps = []
    for index, corner in enumerate(points):
        before, after = (
            _toward(corner, other, min(0.5, radius / (dist(corner, other) or 1)))
            for other in (points[index - 1], points[(index + 1) % len(points)])
        )
        handles = (
            *_toward(before, corner, QUARTER_CIRCLE),
            *_toward(after, corner, QUARTER_CIRCLE),
        )
        steps += [before, (*handles, *after)]
    return steps


def mirrored(half: Sequence[Point]) -> list[Point]:
    """A whole outline from the half on one side of the x axis."""
    return [*half, *((x, -y) for x, y in reversed(half) if y)]
