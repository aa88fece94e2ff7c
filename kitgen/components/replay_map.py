"""These functions draw turns of a simulated game over its scenario's ground."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from kitgen.art.boats import boat_art
from kitgen.art.creatures import creature_art
from kitgen.art.markers import marker
from kitgen.art.paints import PAINTS
from kitgen.art.vehicles import vehicle_art
from kitgen.drawing.colors import (
    BLUE,
    GREY,
    INK,
    ORANGE,
    VERGE,
    WHITE,
    YELLOW,
    Color,
    lightness,
    mix,
)
from kitgen.drawing.curves import polar
from kitgen.drawing.shapes import (
    INCH,
    Group,
    Lines,
    Matrix,
    Path,
    Point,
    Rect,
    Shape,
    Text,
    circle,
    moved,
    place,
)
from kitgen.game.boats import Boat, boat_look
from kitgen.game.vehicle import Vehicle
from kitgen.playtester.crafts import Craft
from kitgen.playtester.geometry import center_of
from kitgen.playtester.journal import CounterState, Journal, ShotFired, Snapshot
from kitgen.playtester.match import Window
from kitgen.playtester.people import Person
from kitgen.playtester.things import Marker, Thing

Scenery = Callable[[Window], Sequence[Shape]]

SEAT_COLORS = (BLUE, ORANGE)
_SEAT_PAINTS = ("blue", "orange")
_MARGIN = 1.3
"""A map shows this many inches around the action."""
_LEAST_INCHES = 5.5
"""A map shows at least this much of the table from top to bottom."""
_CROWD_OF_SHOTS = 25
"""This many shots on one map are drawn finely."""
_MARKER_PICTURES = {
    "flaming oil": "oil",
    "mines": "mine",
    "spear mines": "mine",
    "spikes": "spike",
}


def paint_of(thing: Thing) -> str:
    """Choose a counter's paint: its own, as on paper, or else its seat's."""
    if thing.paint in PAINTS:
        return thing.paint
    return "white" if thing.seat is None else _SEAT_PAINTS[thing.seat]


def color_of(thing: Thing) -> Color:
    """Choose the color of a thing's path, shots and name, dark enough to read."""
    if thing.seat is None:
        return GREY
    is_car = isinstance(thing, Craft) and thing.kind == "car"
    if not is_car or thing.paint not in PAINTS:
        return SEAT_COLORS[thing.seat]
    paint = PAINTS[thing.paint]
    return mix(paint, INK, 0.5 if lightness(paint) > 0.5 else 0.1)


class Episode(Struct, frozen=True):
    """This is some turns of a game, of which `last` shows how the final one ended."""

    journal: Journal
    turns: range
    last: Snapshot

    @property
    def attacks(self) -> list[ShotFired]:
        return [each for each in self.journal.attacks if each.turn in self.turns]

    def trails(self) -> dict[Thing, list[Point]]:
        """Give the points, in inches, that each counter passed through."""
        trails: dict[Thing, list[Point]] = {}
        for move in self.journal.moves:
            if move.turn in self.turns:
                trail = trails.setdefault(move.thing, [])
                for start, end in move.path:
                    trail += [start, end]
        return trails

    def _follows(self, thing: Thing) -> bool:
        leads = self.journal.leads
        return thing in leads if leads else thing.seat is not None

    def action(self) -> Window:
        """Find the part of the table that holds the players' cars and the shooting."""
        tokens = self.last.tokens
        points = [
            center_of(token.pose) for token in tokens if self._follows(token.thing)
        ]
        for thing, trail in self.trails().items():
            if self._follows(thing):
                points += trail
        for attack in self.attacks:
            points += [attack.start, attack.end]
        xs = [x for x, _ in points] or [0]
        ys = [y for _, y in points] or [0]
        return (
            min(xs) - _MARGIN,
            min(ys) - _MARGIN,
            max(xs) + _MARGIN,
            max(ys) + _MARGIN,
        )


class _Camera(Struct, frozen=True):
    matrix: Matrix
    """This takes the table's inches to the picture's points."""
    scale: float
    window: Window

    def spot(self, point: Point) -> Point:
        return moved(point, self.matrix)

    def over(self, shapes: Sequence[Shape]) -> Group:
        """Put shapes that were drawn at true size in their place on the picture."""
        a, b, c, d, x, y = self.matrix
        return Group(shapes, (a / INCH, b / INCH, c / INCH, d / INCH, x, y))


def _camera(action: Window, width: float, height: float) -> _Camera:
    """Put the action in the middle of a picture, as large as it fits."""
    left, top, right, bottom = action
    scale = min(width / (right - left), height / max(bottom - top, _LEAST_INCHES))
    x = (left + right) / 2
    y = (top + bottom) / 2
    half_across = width / scale / 2
    half_down = height / scale / 2
    window = (x - half_across, y - half_down, x + half_across, y + half_down)
    matrix = (scale, 0.0, 0.0, scale, width / 2 - x * scale, height / 2 - y * scale)
    return _Camera(matrix, scale, window)


def draw_episode(
    episode: Episode, scenery: Scenery, width: float, height: float
) -> list[Shape]:
    """Draw the ground, then the paths, counters, shots and mishaps of an episode."""
    camera = _camera(episode.action(), width, height)
    tokens = [token for token in episode.last.tokens if _shows(camera, token)]
    shapes: list[Shape] = [
        Rect(0, 0, width, height, VERGE),
        camera.over(scenery(camera.window)),
        camera.over([_marker(each) for each in episode.last.markers]),
        *_trails(episode, camera),
    ]
    for mishap in episode.journal.mishaps:
        if mishap.turn in episode.turns:
            shapes.append(starburst(*camera.spot(mishap.at)))
    for token in tokens:
        shapes += _token(token, camera)
    shapes += _shots(episode, camera)
    for token in tokens:
        shapes += _label(token, camera)
    shapes += _ruler(camera.scale, height)
    frame = Rect(0, 0, width, height, None, INK, 0.8)
    return [Group(shapes, clip=(0, 0, width, height)), frame]


def _shows(camera: _Camera, token: CounterState) -> bool:
    left, top, right, bottom = camera.window
    x, y, _ = token.pose
    reach = token.thing.reach
    return left - reach < x < right + reach and top - reach < y < bottom + reach


def _marker(laid: Marker) -> Shape:
    art = marker(_MARKER_PICTURES.get(laid.kind, laid.kind))
    return place([art], laid.x * INCH, laid.y * INCH, laid.heading - 90)


def _trails(episode: Episode, camera: _Camera) -> Iterator[Shape]:
    for thing, trail in episode.trails().items():
        if not trail or (thing.seat is None and len(episode.turns) > 1):
            continue
        points = [camera.spot(point) for point in trail]
        color = color_of(thing)
        if thing.seat is None or isinstance(thing, Person):
            yield Path(points, None, color, 0.6, closed=False, dash=(1, 1.5))
            continue
        yield Path(points, None, WHITE, 3.2, closed=False)
        yield Path(points, None, color, 1.8, closed=False)
        yield circle(*points[0], 2.2, WHITE, color, 1.2)


def _token(token: CounterState, camera: _Camera) -> Iterator[Shape]:
    thing = token.thing
    x, y, heading = token.pose
    spot = camera.spot((x, y))
    if isinstance(thing, Person):
        radius = max(camera.scale * 0.13, 1.8)
        if not token.out:
            yield circle(*spot, radius, color_of(thing), WHITE, 0.5)
    else:
        yield camera.over([place(picture_of(token), x * INCH, y * INCH, heading - 90)])
    if token.out:
        yield cross(*spot, max(camera.scale * min(thing.reach, 0.3), 1.6))


def picture_of(token: CounterState) -> list[Shape]:
    """Draw a counter at true size, with its nose to the right."""
    thing = token.thing
    if isinstance(token.design, Vehicle):
        return [vehicle_art(token.design, paint_of(thing))]
    if isinstance(token.design, Boat):
        return [boat_art(boat_look(token.design), PAINTS[paint_of(thing)])]
    if isinstance(thing, Craft):
        return [marker("wreck")]
    length = thing.half_length * INCH
    if thing.creature:
        return [creature_art(thing.creature, 2 * length)]
    width = thing.half_width * INCH
    return [Rect(-length, -width, 2 * length, 2 * width, None, color_of(thing), 3, 4)]


def _label(token: CounterState, camera: _Camera) -> Iterator[Shape]:
    thing = token.thing
    if not thing.label or (camera.scale < 20 and not isinstance(thing, Craft)):
        return
    x, y = camera.spot(center_of(token.pose))
    y -= camera.scale * min(thing.half_width, 0.3) + 4.5
    yield _tag(x, y, thing.label, color_of(thing))


def _tag(x: float, y: float, text: str, color: Color) -> Shape:
    half = 1.9 * len(text) + 2
    plate = Rect(x - half, y - 4, 2 * half, 8, color, WHITE, 0.5, 3)
    return Group([plate, Text(x, y + 2.3, text, 6.5, "bold", WHITE, "middle")])


def _shots(episode: Episode, camera: _Camera) -> list[Shape]:
    """Draw each shot. In a single turn, each target's damage stands beside it."""
    shapes: list[Shape] = []
    damage: dict[Thing, int] = {}
    struck_at: dict[Thing, Point] = {}
    attacks = episode.attacks
    weight = 1.0 if len(attacks) < _CROWD_OF_SHOTS else 0.65
    for attack in attacks:
        end = camera.spot(attack.end)
        start = camera.spot(attack.start)
        color = color_of(attack.firer)
        if attack.damage is not None:
            shapes += hit_line(start, end, color, weight)
        elif len(episode.turns) == 1:
            shapes += miss_line(start, end, color, weight)
        if attack.damage is not None and attack.target:
            damage[attack.target] = damage.get(attack.target, 0) + attack.damage
            struck_at[attack.target] = end
    if len(episode.turns) == 1:
        for target, (x, y) in struck_at.items():
            shapes.append(_tag(x, y + 9, f"−{damage[target]}", INK))
    return shapes


def hit_line(start: Point, end: Point, color: Color, weight: float = 1) -> list[Shape]:
    line = Lines([(*start, *end)], color, 0.7 * weight)
    return [line, circle(*end, 2.1 * weight, YELLOW, INK, 0.6 * weight)]


def miss_line(start: Point, end: Point, color: Color, weight: float = 1) -> list[Shape]:
    return [Lines([(*start, *end)], mix(color, WHITE, 0.25), 0.6 * weight, (2.5, 2))]


def starburst(x: float, y: float) -> Shape:
    points = [polar(x, y, 2.2 if ray % 2 else 5, ray * 22.5) for ray in range(16)]
    return Path(points, YELLOW, INK, 0.5)


def cross(x: float, y: float, half: float) -> Shape:
    strokes = [
        (x - half, y - half, x + half, y + half),
        (x - half, y + half, x + half, y - half),
    ]
    return Group([Lines(strokes, WHITE, 2.2), Lines(strokes, INK, 1.1)])


def _ruler(scale: float, height: float) -> list[Shape]:
    inches = next((step for step in (1, 2, 5, 10, 20) if step * scale >= 18), 50)
    length = inches * scale
    y = height - 7
    return [
        Rect(2, y - 5, length + 22, 10, WHITE, radius=2),
        Rect(5, y - 1, length, 2, INK),
        Text(length + 8, y + 2.3, f'{inches}"', 6.5, "bold"),
    ]
