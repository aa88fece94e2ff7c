"""The maps on which each side's people and boats stand in their starting places."""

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
from kitgen.scenarios.oil_rig.rig import Post
from kitgen.scenarios.oil_rig.roll import RigRolls

DEPLOYMENT_WIDTH, PHONE_WIDTH = 368.0, 186.0
BEHIND_GATE = 0.25
ABREAST, ROADSTEAD = 56.0, 74.0
"""Points between boats on Kim's map, and the depth of the water that they lie in."""


def _pin(
    post: Post, number: str, scale: float, rovelli: bool = False, real: bool = True
) -> list[Shape]:
    """A number on the person's square, with a point the way he faces. The kinds differ without color too."""
    x, y = ((inches + 1 / 8) * INCH * scale for inches in post.at)
    facing = art.angle(post.facing)
    point = [
        polar(x, y, 6, facing - 45),
        polar(x, y, 10 + 2 * rovelli, facing),
        polar(x, y, 6, facing + 45),
    ]
    return [
        Path(point, INK),
        *([circle(x, y, 8.8, RED, INK, 0.9)] if rovelli else []),
        Ellipse(
            x,
            y,
            6.4,
            6.4,
            art.DEFENDER if real else WHITE,
            INK,
            0.9,
            () if real else (2, 1.5),
        ),
        Text(x, y + 2.7, number, 7.8, "bold", INK, "middle"),
    ]


def deployment(rolled: RigRolls, width: float = DEPLOYMENT_WIDTH) -> Figure:
    rig = rolled.setting.rig
    diagram, scale = rig_diagram(rig, width), width / (rig.size[0] * INCH)
    shapes, ramps = list(diagram.shapes), {ramp.name: ramp for ramp in rig.ramps}
    for boat in rolled.defense_boats:
        ramp, picture = ramps[boat.start], boat_art(boat_look(boat), art.DEFENDER)
        x, y = art.along_ramp(ramp, BEHIND_GATE + boat.hull.length / 2)
        shapes.append(
            place([picture], x * scale, y * scale, art.angle(ramp.facing), scale)
        )
        x, y = art.along_ramp(ramp, 2.4 * BEHIND_GATE + boat.hull.length)
        shapes += tag(x * scale, y * scale, boat.number, 8)
    for person in rolled.crew:
        shapes += (
            _pin(person.post, person.number, scale, person.rovelli)
            if person.post
            else []
        )
    for number, post in rolled.diver_posts.items():
        shapes += _pin(
            post,
            number,
            scale,
            real=any(diver.number == number for diver in rolled.divers),
        )
    return Figure(diagram.width, diagram.height, shapes)


def approach(rolled: RigRolls, width: float, height: float) -> list[Shape]:
    """Kim's boats at their edges, each with a line to its goal. The open sea is left out."""
    rig, boats = rolled.setting.rig, rolled.attack_boats
    size = min(1, width / DEPLOYMENT_WIDTH)
    edges = list(dict.fromkeys(boat.start for boat in boats))
    west, east, north, south = (
        ROADSTEAD * size * (edge in edges)
        for edge in ("west", "east", "north", "south")
    )
    room = width - west - east, height - north - south
    scale = min(room[0] / rig.size[0], room[1] / rig.size[1]) / INCH
    left, top = (
        west + (room[0] - rig.size[0] * INCH * scale) / 2,
        north + (room[1] - rig.size[1] * INCH * scale) / 2,
    )
    works = {work.name: work for work in (*rig.ladders, *rig.ramps)}

    def goal(boat: Vessel) -> Point:
        x, y = art.along_ramp(works[boat.goal], 0)
        return left + x * scale, top + y * scale

    courses, marks = [], north_arrow(width - 13, 16, 9)
    for edge in edges:
        group = sorted((boat for boat in boats if boat.start == edge), key=goal)
        outward, upright = (
            art.angle(works[group[0].goal].facing),
            edge in ("north", "south"),
        )
        rim = polar(width / 2, height / 2, (height if upright else width) / 2, outward)
        abreast = min(ABREAST, (width if upright else height) / (len(group) + 1))
        for index, boat in enumerate(group):
            x, y = polar(
                *rim, abreast * (index - (len(group) - 1) / 2), 0 if upright else 90
            )
            hull, shrink = (
                polar(x, y, -16 - 22 * size, outward),
                size * 0.56 / max(1.3, boat.hull.length),
            )
            courses.append((*hull, *goal(boat)))
            marks.append(
                place(
                    [boat_art(boat_look(boat), art.ATTACKER)],
                    *hull,
                    outward + 180,
                    shrink,
                )
            )
            marks += tag(*polar(x, y, -10, outward), boat.number, 7.5)
    picture = place(labeled_rig(rig, scale), left, top)
    waves = art.swell((0, 0, width, height), 42)
    return [
        art.sea(width, height),
        *waves,
        Lines(courses, art.ATTACKER, 1.2, (3, 2)),
        picture,
        *marks,
    ]
