"""Counters for boats and creatures, the sea's markers, and pictures for cards."""

from kitgen.art.boats import boat_art
from kitgen.art.creatures import creature_art
from kitgen.art.map_marks import tag
from kitgen.art.people import person
from kitgen.art.rig_works import gate, spokes
from kitgen.drawing.colors import BLUE, GREY, INK, RED, WATER, WHITE, YELLOW, Color
from kitgen.drawing.curves import polar
from kitgen.drawing.shapes import INCH, Figure, Path, Rect, Shape, Text, circle, place
from kitgen.game.boats import BoatLook
from kitgen.layout.pictures import centered_figure
from kitgen.printing.items import Piece
from kitgen.scenarios.oil_rig.forces import BoatCounter
from kitgen.scenarios.oil_rig.maps.rig import paint_of
from kitgen.scenarios.oil_rig.rulings import FEET_PER_INCH
from kitgen.scenarios.oil_rig.sea import CLOCK_HOURS, Creature, Kill

HALF = INCH / 2


def person_figure(outfit: str, weapon: str, color: Color) -> Figure:
    return centered_figure(person(outfit, weapon, color), HALF / 2, HALF / 2)


def boat_figure(look: BoatLook, paint: Color) -> Figure:
    return centered_figure(boat_art(look, paint), look.length * INCH, look.width * INCH)


def creature_figure(creature: Creature) -> Figure:
    """Draw a creature for its card: all at one size, but the duck at half that."""
    length = INCH if creature.length > 5 else HALF
    return centered_figure(creature_art(creature.name, length), INCH, HALF)


def boat_counter(counter: BoatCounter) -> Piece:
    """Draw a boat's counter, whose back shows it sunk."""
    boat = boat_figure(counter.look, paint_of(counter.number))
    sea = Rect(0, 0, boat.width, boat.height, WATER)
    label = tag(10, 5.6, counter.number, 7)
    sunk = [
        *boat_figure(counter.look, GREY).shapes,
        *blast(boat.width * 0.6, boat.height / 2, 12),
    ]
    return Piece(
        boat.width, boat.height, [sea, *boat.shapes, *label], [sea, *sunk, *label]
    )


def creature_counters(creature: Creature, count: int) -> list[Piece]:
    """Draw so many numbered counters of a creature, at its true length."""
    width = creature.length / FEET_PER_INCH * INCH
    height = creature.width * INCH
    # The duck's counter is too small to hold its number clear of a true-length duck.
    shrink = 0.72 if width < HALF else 1
    art = place(
        [creature_art(creature.name, width * shrink)],
        width * (1 - shrink / 2),
        height * shrink / 2,
    )
    face: list[Shape] = [Rect(0, 0, width, height, WATER), art]
    if width >= INCH:
        face.append(Text(1.5, 6, creature.name, 6, color=GREY))
    numbers = [
        Text(1.5, height - 1.8, f"{creature.letter}{at + 1}", 6.5, "bold")
        for at in range(count)
    ]
    return [Piece(width, height, [*face, number]) for number in numbers]


def _word(
    y: float, text: str, size: float = 7, color: Color = INK, x: float = 0
) -> Text:
    return Text(x, y, text, size, "display", color, "middle")


def _burst(x: float, y: float, radius: float, color: Color) -> Path:
    reaches = (radius * 0.55, radius)
    return Path([polar(x, y, reaches[ray % 2], ray * 20) for ray in range(18)], color)


def blast(x: float, y: float, radius: float) -> list[Shape]:
    return [_burst(x, y, radius, RED), _burst(x, y, radius * 0.6, YELLOW)]


def _clock(radius: float, size: float) -> list[Shape]:
    """Draw a clock face round a kill at the origin, with numbers of this size."""
    shapes: list[Shape] = [
        circle(0, 0, radius, WHITE, GREY),
        spokes(CLOCK_HOURS, 0, radius, GREY, 0.5),
    ]
    for hour in range(1, CLOCK_HOURS + 1):
        x, y = polar(0, 0, radius + size * 0.9, 360 * hour / CLOCK_HOURS - 90)
        color = RED if hour == CLOCK_HOURS else INK
        shapes.append(_word(y + size * 0.35, str(hour), size, color, x))
    return [
        *shapes,
        circle(0, 0, size * 1.7, RED),
        _word(size * 0.35, "KILL", size, WHITE),
    ]


def arrival_figure(kill: Kill) -> Figure:
    """Show where a shark comes from. Twelve o'clock is north."""
    bearing = 360 * (kill.bearing or 0) / CLOCK_HOURS - 90
    shark = place(
        [creature_art(kill.shark or "", 34)], *polar(0, 0, 34, bearing), bearing + 180
    )
    return Figure(130, 130, [place([*_clock(52, 8), shark], 65, 65)])


def _marker(width: float, height: float, shapes: list[Shape]) -> Piece:
    return Piece(
        width,
        height,
        [Rect(0, 0, width, height, WATER), place(shapes, width / 2, height / 2)],
    )


def kill_marker() -> Piece:
    return _marker(INCH, INCH, _clock(23.5, 7))


def open_gate_marker(width: float) -> Piece:
    """Draw the marker that covers an open or fallen gate, so many inches wide."""
    leaves = [
        place([gate(INCH)], side * (width * HALF - 7), 0, scale=0.42)
        for side in (-1, 1)
    ]
    return _marker(
        width * INCH, HALF, [*leaves, _word(-2, "GATE", 9), _word(9, "OPEN", 9, BLUE)]
    )


def breach_marker() -> Piece:
    return _marker(
        HALF,
        HALF,
        [_burst(0, -4, 12, GREY), _burst(0, -4, 8, INK), _word(15, "BREACH", 6.5)],
    )


def limpet_marker() -> Piece:
    return _marker(
        HALF,
        HALF,
        [circle(0, -4, 10, GREY, INK), circle(0, -4, 4, RED, INK), _word(15, "LIMPET")],
    )


def grenade_marker() -> Piece:
    ring = circle(0, -4, 10, WHITE, RED, 1.2)
    cross = place([spokes(4, 4, 13, INK, 1)], 0, -4)
    return _marker(HALF, HALF, [ring, cross, _word(15, "GRENADE", 6)])
