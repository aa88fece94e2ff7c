"""The bodywork of a car or a trike, unarmed and seen from above."""

from kitgen.art.car_bodies import CarBody, body_of, silhouette
from kitgen.art.liveries import decal
from kitgen.art.paints import GLASS, GLINT, GUNMETAL, LAMP, SIGNAL, STEEL
from kitgen.drawing.colors import INK, WHITE, Color, mix
from kitgen.drawing.curves import mirrored, rounded
from kitgen.drawing.shapes import Lines, Path, Point, Rect, Region, Shape
from kitgen.game.design import Look, Nose
from kitgen.game.vehicle import Hull

_SIDES = (-1, 1)
_HOOD_ONLY_LIVERIES = ("flames", "teeth")
_SHORTEST_ROOF_DECAL = 8
_SHORTEST_HOOD_DECAL = 5
_LAMP_REACH = {"square": (5.8, 5.4), "round": (5.8, 3.6), "ram": (3.9, 3.7)}
"""How far ahead of a nose's base the inner and outer ends of a headlamp are."""


def _both_sides(points: list[Point], fill: Color, line: float = 0.4) -> list[Shape]:
    """Draw an outline on the right side, and its mirror image on the left."""
    return [
        Path([(x, y * side) for x, y in points], fill, INK, line) for side in _SIDES
    ]


def _line_each_side(x1: float, y1: float, x2: float, y2: float) -> list[Region]:
    return [(x1, side * y1, x2, side * y2) for side in _SIDES]


def _wheels(body: CarBody, count: int, in_front: int) -> list[Shape]:
    rear, front = body.axles
    wheels_by_axle = {front: in_front}
    if count < 6:
        wheels_by_axle[rear] = count - in_front
    else:
        wheels_by_axle |= {rear - 5: 2, rear + 5: 2}  # Six wheels take two rear axles.
    tires: list[Point] = []
    for x, wheels in wheels_by_axle.items():
        sides = _SIDES if wheels > 1 else (0,)
        tires += [(x, side * body.track) for side in sides]
    shafts = Lines([(x, 0, x, y) for x, y in tires if y], GUNMETAL, 1.6)
    treads = [Rect(x - 4.5, y - 2.2, 9, 4.4, INK, radius=1.5) for x, y in tires]
    return [shafts, *treads]


def _lamps(body: CarBody, nose: Nose) -> list[Shape]:
    base, width = body.flank[0]
    inner, outer = _LAMP_REACH.get(nose, (4.4, 1))
    lamp = [(base + inner, width * 0.52), (base + outer, width * 0.87)]
    lamp += [(x - 2.3, y) for x, y in reversed(lamp)]
    back = body.tail + 1
    half_width = body.tail_half_width
    brakes = _line_each_side(back, half_width * 0.45, back, half_width * 0.85)
    return [*_both_sides(lamp, LAMP, 0.35), Lines(brakes, SIGNAL, 1.2)]


def _accessories(body: CarBody, hull: Hull) -> list[Shape]:
    """Draw the accessories that an opponent can see: a ramplate and a spoiler."""
    shapes: list[Shape] = []
    if hull.has_ramplate:
        base, width = body.flank[0]
        edge = width + 1
        blade = [(base + 9, 0), (base + 6, edge), (base + 4, edge), (base + 5.2, 0)]
        shapes.append(Path(mirrored(blade), STEEL, INK, 0.6))
    if any(item.name == "spoiler" for item in hull.gear):
        span = body.track + 1
        shapes.append(Rect(body.tail, -span, 4.6, 2 * span, STEEL, INK, 0.6, 1))
    return shapes


def _cabin(body: CarBody, paint: Color) -> list[Shape]:
    """Draw the mirrors, the glass, the pillars between the windows, and the roof."""
    rear = body.cabin.rear_window_base
    back = body.cabin.roof_back
    front = body.cabin.roof_front
    cowl = body.cabin.windshield_base
    wide = body.cabin_half_width
    narrow = wide - 2.6
    glass = [
        (cowl + 0.8, wide * 0.35),
        (cowl - 1.4, wide),
        (rear + 1, wide),
        (rear, wide * 0.5),
    ]
    eaves = wide - 2.3 if body.side_windows else wide
    roof = [(front + 0.5, eaves * 0.4), (front - 0.6, eaves), (back, eaves)]
    # Each post is the x of a pillar's top, and of its foot.
    posts = [(front - 1, cowl - 2), (back + 0.6, rear + 1.4)]
    if body.side_windows:
        posts += [(x, x) for x in range(int(front) - 9, int(back) + 4, -10)]
    glint = [
        (front + 1.2, -narrow * 0.8),
        (cowl - 1.5, -narrow * 0.9),
        (cowl - 0.4, -narrow * 0.35),
        (front + 1.5, 0),
    ]
    mirrors = _line_each_side(cowl - 2.4, wide, cowl - 3.6, wide + 4)
    pillars = []
    for top, foot in posts:
        pillars += _line_each_side(top, narrow, foot, wide)
    return [
        Lines(mirrors, INK, 1.3),
        Path(rounded(mirrored(glass), 2.5), GLASS, INK, 0.4),
        Path(glint, GLINT),
        Lines(pillars, paint, 1.1),
        Path(rounded(mirrored(roof), 2), mix(paint, WHITE, 0.14), INK, 0.35),
    ]


def _load_space(body_name: str, paint: Color) -> list[Shape]:
    """Draw what a working body has behind its driver: a bed, a shell or roof rails."""
    dark = mix(paint, INK, 0.5)
    match body_name:
        case "pickup":
            bed = Rect(-30, -9.4, 23, 18.8, dark, INK, 0.4, 1)
            planks = [(-29, y, -8, y) for y in (-6, -3, 0, 3, 6)]
            return [bed, Lines(planks, mix(paint, INK, 0.2), 0.7)]
        case "camper":
            shell = rounded(mirrored([(11.5, 7.5), (5.5, 13.2), (-31, 13.2)]), 2.5)
            return [
                Path(shell, mix(paint, WHITE, 0.72), INK, 0.5),
                Lines(_line_each_side(-29, 10.8, 4, 10.8), paint, 2),
                Rect(2, -3.5, 5, 7, GLASS, radius=1),
            ]
        case "station wagon":
            rails = _line_each_side(-25, 7.2, -11, 7.2)
            bars = [(x, -7.2, x, 7.2) for x in (-23, -18, -13)]
            return [Lines([*rails, *bars], dark, 0.9)]
        case "van":
            return [Lines(_line_each_side(-28.5, 10.4, 13.5, 10.4), dark, 0.9)]
    return []


def _tail(body: CarBody, look: Look, paint: Color) -> list[Shape]:
    """Draw a wing or a pair of fins, if the look has either."""
    x = body.tail
    _, y = body.flank[-2]
    if look.tail == "wing":
        wing = Rect(x + 0.4, -y - 1, 4, 2 * y + 2, mix(paint, INK, 0.55), INK, 0.5)
        end_plates = _line_each_side(x - 0.6, y + 1, x + 5.4, y + 1)
        return [wing, Lines(end_plates, INK, 1.1)]
    if look.tail == "fins":
        fin = [(x + 13, y - 2), (x - 2.8, y + 1.4), (x + 1, y - 4.2)]
        return _both_sides(fin, mix(paint, WHITE, 0.45), 0.5)
    return []


def _roof_decal(
    body: CarBody, look: Look, paint: Color, has_turret: bool
) -> list[Shape]:
    back = body.cabin.roof_back
    front = body.cabin.roof_front
    if has_turret and body.turret > back:
        # The decal moves behind the turret, where only a long roof has room for it.
        back += 9
        front = body.turret - 7.5
    if look.livery in _HOOD_ONLY_LIVERIES or front - back < _SHORTEST_ROOF_DECAL:
        return []
    return decal(look.livery, paint, back + 1, front - 1, body.cabin_half_width - 3.6)


def _hood_decal(body: CarBody, look: Look, paint: Color) -> list[Shape]:
    back = body.cabin.windshield_base + 1.6
    front = body.nose - 3.6
    if front - back <= _SHORTEST_HOOD_DECAL:
        return []
    return decal(look.livery, paint, back, front, body.nose_half_width * 0.66)


def car(
    body_name: str, look: Look, paint: Color, hull: Hull | None = None
) -> list[Shape]:
    """Draw a car's bodywork. With no hull, it has four wheels and no accessories."""
    if hull:
        body = body_of(body_name, hull.kind)
        wheels = _wheels(body, hull.wheels, hull.front_wheels)
        accessories = _accessories(body, hull)
    else:
        body = body_of(body_name, "car")
        wheels = _wheels(body, count=4, in_front=2)
        accessories = []
    edge = silhouette(body, look.nose)
    # A lighter, smaller copy on the dark outline makes the body look rounded.
    top = [(x * 0.965, y * 0.83) for x, y in edge]
    return [
        *wheels,
        Path(rounded(edge, body.corner), mix(paint, INK, 0.27), INK, 0.8),
        Path(rounded(top, body.corner), paint),
        *_hood_decal(body, look, paint),
        *_lamps(body, look.nose),
        *_cabin(body, paint),
        *_roof_decal(body, look, paint, has_turret=bool(hull and hull.turret)),
        *_load_space(body_name, paint),
        *_tail(body, look, paint),
        *accessories,
    ]
