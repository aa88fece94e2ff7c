"""The maps on which each side's people and boats stand in their starting places.

Rovelli defends the rig, and Kim attacks it.
"""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.art.boats import boat_art
from kitgen.art.map_marks import north_arrow, tag
from kitgen.drawing.colors import INK, RED, WHITE
from kitgen.drawing.curves import polar
from kitgen.drawing.shapes import (
    INCH,
    Ellipse,
    Figure,
    Lines,
    Path,
    Point,
    Shape,
    Text,
    circle,
    place,
)
from kitgen.game.boats import boat_look
from kitgen.scenarios.oil_rig.forces import Vessel
from kitgen.scenarios.oil_rig.maps import rig as art
from kitgen.scenarios.oil_rig.maps.sheets import labeled_rig, rig_diagram
from kitgen.scenarios.oil_rig.rig import Bearing, Rig, StartingPost, Work
from kitgen.scenarios.oil_rig.roll import RigRolls

DEPLOYMENT_WIDTH = 368.0
PHONE_WIDTH = 186.0
_BEHIND_GATE = 0.25
"""The inches between a gate and the bow of the boat behind it."""
_ABREAST = 56.0
"""The points between neighboring boats on Kim's map."""
_WATER_STRIP = 74.0
"""Kim's boats lie in a strip of water that is this many points wide."""


def _pin(
    post: StartingPost,
    number: str,
    scale: float,
    rovelli: bool = False,
    real: bool = True,
) -> list[Shape]:
    """Draw a numbered pin on a person's square, with a pointer the way he faces.

    Rovelli's has a ring and a false trail's is dashed, so they differ without color.
    """
    x = (post.at[0] + 1 / 8) * INCH * scale
    y = (post.at[1] + 1 / 8) * INCH * scale
    facing = art.angle(post.facing)
    tip = polar(x, y, 12 if rovelli else 10, facing)
    pointer = [polar(x, y, 6, facing - 45), tip, polar(x, y, 6, facing + 45)]
    shapes: list[Shape] = [Path(pointer, INK)]
    if rovelli:
        shapes.append(circle(x, y, 8.8, RED, INK, 0.9))
    if real:
        shapes.append(Ellipse(x, y, 6.4, 6.4, art.DEFENDER, INK, 0.9))
    else:
        shapes.append(Ellipse(x, y, 6.4, 6.4, WHITE, INK, 0.9, (2, 1.5)))
    shapes.append(Text(x, y + 2.7, number, 7.8, "bold", INK, "middle"))
    return shapes


def _boat_in_ramp(boat: Vessel, ramp: Work, scale: float) -> list[Shape]:
    picture = boat_art(boat_look(boat), art.DEFENDER)
    x, y = art.along_ramp(ramp, _BEHIND_GATE + boat.hull.length / 2)
    hull = place([picture], x * scale, y * scale, art.angle(ramp.facing), scale)
    x, y = art.along_ramp(ramp, 2.4 * _BEHIND_GATE + boat.hull.length)
    return [hull, *tag(x * scale, y * scale, boat.number, 8)]


def deployment(rolled: RigRolls, width: float = DEPLOYMENT_WIDTH) -> Figure:
    """Draw Rovelli's map, with his boats in their ramps and a pin for each counter."""
    rig = rolled.setting.rig
    diagram = rig_diagram(rig, width)
    scale = width / (rig.size[0] * INCH)
    shapes = list(diagram.shapes)
    for boat in rolled.defense_boats:
        shapes += _boat_in_ramp(boat, rig.work(boat.start), scale)
    for person in rolled.crew:
        if person.post:
            shapes += _pin(person.post, person.number, scale, person.rovelli)
    divers = {diver.number for diver in rolled.divers}
    for number, post in rolled.diver_posts.items():
        shapes += _pin(post, number, scale, real=number in divers)
    return Figure(diagram.width, diagram.height, shapes)


class _Chart(Struct, frozen=True):
    """This says where the rig lies on Kim's map, and how large things are drawn."""

    width: float
    height: float
    left: float
    top: float
    scale: float
    boat_size: float

    def landing(self, way_up: Work) -> Point:
        x, y = art.along_ramp(way_up, 0)
        return self.left + x * self.scale, self.top + y * self.scale

    def anchorages(self, facing: Bearing, count: int) -> list[Point]:
        """Spread so many points along one edge of the map."""
        runs_across = facing in ("north", "south")
        depth = self.height if runs_across else self.width
        length = self.width if runs_across else self.height
        edge_angle = 0 if runs_across else 90
        edge_middle = polar(
            self.width / 2, self.height / 2, depth / 2, art.angle(facing)
        )
        pitch = min(_ABREAST, length / (count + 1))
        middle = (count - 1) / 2
        return [
            polar(*edge_middle, pitch * (index - middle), edge_angle)
            for index in range(count)
        ]


def _chart(rig: Rig, edges: Sequence[str], width: float, height: float) -> _Chart:
    """Fit the rig into what is left beside a strip of water on each of these edges."""
    boat_size = min(1, width / DEPLOYMENT_WIDTH)
    water = dict.fromkeys(("west", "east", "north", "south"), 0.0)
    for edge in edges:
        water[edge] = _WATER_STRIP * boat_size
    across = width - water["west"] - water["east"]
    down = height - water["north"] - water["south"]
    scale = min(across / rig.size[0], down / rig.size[1]) / INCH
    left = water["west"] + (across - rig.size[0] * INCH * scale) / 2
    top = water["north"] + (down - rig.size[1] * INCH * scale) / 2
    return _Chart(width, height, left, top, scale, boat_size)


def approach(rolled: RigRolls, width: float, height: float) -> list[Shape]:
    """Draw Kim's boats at their edges, each with a line to its goal.

    The open sea between them and the rig is left out.
    """
    rig = rolled.setting.rig
    edges = list(dict.fromkeys(boat.start for boat in rolled.attack_boats))
    chart = _chart(rig, edges, width, height)
    courses = []
    marks = north_arrow(width - 13, 16, 9)
    for edge in edges:
        group = [boat for boat in rolled.attack_boats if boat.start == edge]
        group.sort(key=lambda boat: chart.landing(rig.work(boat.goal)))
        # A boat's goal always faces the edge that it starts from.
        facing = rig.work(group[0].goal).facing
        outward = art.angle(facing)
        anchorages = chart.anchorages(facing, len(group))
        for boat, (x, y) in zip(group, anchorages, strict=True):
            hull = polar(x, y, -16 - 22 * chart.boat_size, outward)
            shrink = chart.boat_size * 0.56 / max(1.3, boat.hull.length)
            picture = boat_art(boat_look(boat), art.ATTACKER)
            courses.append((*hull, *chart.landing(rig.work(boat.goal))))
            marks.append(place([picture], *hull, outward + 180, shrink))
            marks += tag(*polar(x, y, -10, outward), boat.number, 7.5)
    return [
        art.sea(width, height),
        *art.swell((0, 0, width, height), 42),
        Lines(courses, art.ATTACKER, 1.2, (3, 2)),
        place(labeled_rig(rig, chart.scale), chart.left, chart.top),
        *marks,
    ]
