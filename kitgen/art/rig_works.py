"""An oil rig's defenses, ladders and walkways, seen from above.

Each is centered on (0, 0) and faces right. Sizes are in points.
"""

from kitgen.art.paints import GUNMETAL, STEEL
from kitgen.art.people import person
from kitgen.art.weapons import battery
from kitgen.drawing.colors import INK, RED, WHITE, YELLOW, Color, mix
from kitgen.drawing.curves import arc, polar
from kitgen.drawing.shapes import Art, Lines, Path, Rect, Shape, circle, place

CONCRETE = "#d9d7d0"
SAFETY = "#f6cf4d"


def centered(
    width: float,
    height: float,
    fill: Color | None,
    line: float = 0.6,
    radius: float = 0,
) -> Rect:
    """Draw an outlined rectangle about the origin."""
    return Rect(-width / 2, -height / 2, width, height, fill, INK, line, radius)


def polygon(sides: int, radius: float, fill: Color, line: float = 0.6) -> Path:
    """Draw an outlined regular polygon about the origin."""
    return Path(
        [polar(0, 0, radius, 360 * (side + 0.5) / sides) for side in range(sides)],
        fill,
        INK,
        line,
    )


def spokes(
    count: int, inner: float, outer: float, color: Color, line: float, first: float = 0
) -> Lines:
    """Draw lines that run out from the origin, the first at the angle `first`."""
    angles = [first + 360 * spoke / count for spoke in range(count)]
    return Lines(
        [(*polar(0, 0, inner, angle), *polar(0, 0, outer, angle)) for angle in angles],
        color,
        line,
    )


def crossbars(
    width: float, height: float, pitch: float, color: Color = INK, line: float = 0.4
) -> Lines:
    """Draw rungs, treads or ribs, spaced evenly along the width."""
    count = round(width / pitch)
    places = [width * (bar / count - 0.5) for bar in range(1, count)]
    return Lines([(x, -height / 2, x, height / 2) for x in places], color, line)


def bunker(size: float, uniform: Color) -> Art:
    """Draw a bunker with its roof off, and its top left bare for a label."""
    radius = size / 2
    slit = Rect(radius * 0.8, -radius * 0.2, radius * 0.14, radius * 0.4, INK)
    man = person("guard", "assault rifle", uniform)
    return Art(
        [
            polygon(8, radius * 1.082, "#a9aca9", 1.2),
            polygon(8, radius * 0.8, "#efeee9"),
            *(place([slit], 0, 0, angle) for angle in range(0, 360, 45)),
            *(
                place([man], *polar(0, 0, radius * 0.44, angle), angle, size / 85)
                for angle in (-45, 45, 135)
            ),
        ]
    )


def cupola(size: float) -> Art:
    """Draw a laser cupola. The red quarter of its ring is its blind side."""
    radius = size / 2
    return Art(
        [
            circle(0, 0, radius, SAFETY, INK, 1),
            Path([(0, 0), *arc(0, 0, radius, 135, 225)], RED, INK, 0.6),
            circle(0, 0, radius * 0.8, GUNMETAL, INK),
            spokes(12, radius * 0.7, radius * 0.78, STEEL, 1),
            place(
                battery(["laser", "laser"], 12, 5.4), radius * 1.32, 0, scale=size / 28
            ),
            polygon(6, radius * 0.62, STEEL, 0.8),
            circle(-radius * 0.06, 0, radius * 0.32, "#bfe6f2", INK),
            Path(
                arc(-radius * 0.06, 0, radius * 0.2, -100, -20),
                None,
                WHITE,
                1.2,
                closed=False,
            ),
        ]
    )


def pillar(size: float) -> Art:
    """Draw a concrete pillar, with the drilling gear's drive let into its top."""
    radius = size / 2
    teeth = [
        polar(0, 0, radius * (0.44 if step % 4 < 2 else 0.36), step * 5.625)
        for step in range(64)
    ]
    return Art(
        [
            circle(0, 0, radius, CONCRETE, INK, 1.4),
            spokes(12, radius * 0.62, radius, mix(CONCRETE, INK, 0.25), 0.5, 15),
            circle(0, 0, radius * 0.62, "#c2c1bb", INK),
            *(
                circle(*polar(0, 0, radius * 0.53, angle), radius / 40, INK)
                for angle in range(0, 360, 30)
            ),
            Path(teeth, "#e58a3a", INK, 0.6),
            circle(0, 0, radius * 0.27, STEEL, INK),
            spokes(6, 0, radius * 0.27, INK, 1.2),
            circle(0, 0, radius * 0.1, GUNMETAL, INK),
        ]
    )


def ladder(length: float, width: float) -> Art:
    """Draw a ladder down to the water, with a life ring beside it."""
    rails = [
        Rect(-length / 2 - 3, y - 1.3, length + 3, 2.6, SAFETY, INK, 0.5, 1)
        for y in (-width / 3, width / 3)
    ]
    ring: list[Shape] = [
        circle(0, 0, 6, WHITE, INK, 0.4),
        spokes(4, 3, 6, RED, 3.6, 45),
        circle(0, 0, 3, WHITE, INK, 0.4),
    ]
    return Art(
        [
            crossbars(length, width * 2 / 3, 5, INK, 1.3),
            *rails,
            place(ring, -length / 2, -width * 0.7),
        ]
    )


def stairs(length: float, width: float) -> Art:
    """Draw a flight of stairs, with an arrow that points up it."""
    arrow = Path([(7, 0), (-5, -6), (-5, 6)], INK)
    return Art(
        [
            centered(length, width, WHITE, 0.9),
            crossbars(length, width, 6, GUNMETAL, 0.5),
            arrow,
        ]
    )


def walkway(length: float, width: float, floor: Color) -> Art:
    """Draw a grating between two handrails."""
    rails = [
        Rect(-length / 2, y - 1.2, length, 2.4, SAFETY, INK, 0.5)
        for y in (-width / 2, width / 2)
    ]
    return Art(
        [
            Rect(-length / 2, -width / 2, length, width, floor),
            crossbars(length, width, 3, mix(floor, INK, 0.25), 0.3),
            *rails,
        ]
    )


def gate(width: float) -> Art:
    """Draw a gate's two striped leaves between their hinge posts."""
    half = width / 2
    tops = [-half + 6 + (width - 15) * bar / 6 for bar in range(7)]
    return Art(
        [
            centered(8, width, YELLOW, 0.8),
            *(Path([(-4, y), (4, y + 3), (4, y + 8), (-4, y + 5)], INK) for y in tops),
            *(Rect(-7, y - 5, 14, 10, GUNMETAL, INK, 0.8, 1.5) for y in (-half, half)),
        ]
    )
