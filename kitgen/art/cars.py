"""The bodywork of a car or a trike, unarmed and seen from above."""

from kitgen.art.car_bodies import CarBody, body_of, silhouette
from kitgen.art.liveries import decal
from kitgen.art.paints import GLASS, GLINT, GUNMETAL, LAMP, SIGNAL, STEEL
from kitgen.drawing.colors import INK, WHITE, Color, mix
from kitgen.drawing.curves import mirrored, rounded
from kitgen.drawing.shapes import Lines, Path, Point, Rect, Shape
from kitgen.game.design import Look, Nose
from kitgen.game.vehicle import Hull

_SIDES = (-1, 1)
_HOOD_ONLY = ("flames", "teeth")


def _both_sides(points: list[Point], fill: Color, line: float = 0.4) -> list[Shape]:
    return [
        Path([(x, y * side) for x, y in points], fill, INK, line) for side in _SIDES
    ]


def _wheels(body: CarBody, count: int, in_front: int) -> list[Shape]:
    rear, front = body.axles
    axles = [
        (front, in_front),
        *([(rear, count - in_front)] if count < 6 else [(rear - 5, 2), (rear + 5, 2)]),
    ]
    tires = [
        (x, side * body.track)
        for x, wheels in axles
        for side in (_SIDES if wheels > 1 else (0,))
    ]
    shafts = Lines([(x, 0, x, y) for x, y in tires if y], GUNMETAL, 1.6)
    return [
        shafts,
        *(Rect(x - 4.5, y - 2.2, 9, 4.4, INK, radius=1.5) for x, y in tires),
    ]


def _lamps(body: CarBody, nose: Nose) -> list[Shape]:
    base, width = body.flank[0]
    inner, outer = {"square": (5.8, 5.4), "round": (5.8, 3.6), "ram": (3.9, 3.7)}.get(
        nose, (4.4, 1)
    )
    lamp = [(base + inner, width * 0.52), (base + outer, width * 0.87)]
    lamp += [(x - 2.3, y) for x, y in reversed(lamp)]
    back, stern = body.tail + 1, body.flank[-1][1]
    brakes = Lines(
        [(back, side * stern * 0.45, back, side * stern * 0.85) for side in _SIDES],
        SIGNAL,
        1.2,
    )
    return [*_both_sides(lamp, LAMP, 0.35), brakes]


def _accessories(body: CarBody, hull: Hull) -> list[Shape]:
    """Those that an opponent can see."""
    (base, width), has_spoiler = (
        body.flank[0],
        any(item.name == "spoiler" for item in hull.gear),
    )
    blade = [
        (base + 9, 0),
        (base + 6, width + 1),
        (base + 4, width + 1),
        (base + 5.2, 0),
    ]
    span = body.track + 1
    return [
        *([Path(mirrored(blade), STEEL, INK, 0.6)] if hull.has_ramplate else []),
        *(
            [Rect(body.tail, -span, 4.6, 2 * span, STEEL, INK, 0.6, 1)]
            if has_spoiler
            else []
        ),
    ]


def _cabin(body: CarBody, paint: Color) -> list[Shape]:
    rear, back, front, cowl = body.cabin
    wide, narrow = body.cabin_width, body.cabin_width - 2.6
    glass = [
        (cowl + 0.8, wide * 0.35),
        (cowl - 1.4, wide),
        (rear + 1, wide),
        (rear, wide * 0.5),
    ]
    eaves = wide - 2.3 if body.side_windows else wide
    roof = [(front + 0.5, eaves * 0.4), (front - 0.6, eaves), (back, eaves)]
    posts = [(front - 1, cowl - 2), (back + 0.6, rear + 1.4)]
    if body.side_windows:
        posts += [(x, x) for x in range(int(front) - 9, int(back) + 4, -10)]
    glint = [
        (front + 1.2, -narrow * 0.8),
        (cowl - 1.5, -narrow * 0.9),
        (cowl - 0.4, -narrow * 0.35),
        (front + 1.5, 0),
    ]
    return [
        Lines(
            [
                (cowl - 2.4, side * wide, cowl - 3.6, side * (wide + 4))
                for side in _SIDES
            ],
            INK,
            1.3,
        ),
        Path(rounded(mirrored(glass), 2.5), GLASS, INK, 0.4),
        Path(glint, GLINT),
        Lines(
            [
                (top, side * narrow, foot, side * wide)
                for top, foot in posts
                for side in _SIDES
            ],
            paint,
            1.1,
        ),
        Path(rounded(mirrored(roof), 2), mix(paint, WHITE, 0.14), INK, 0.35),
    ]


def _load_space(outline: str, paint: Color) -> list[Shape]:
    """What a working body has behind its driver."""
    dark = mix(paint, INK, 0.5)
    match outline:
        case "pickup":
            planks = Lines(
                [(-29, y, -8, y) for y in (-6, -3, 0, 3, 6)], mix(paint, INK, 0.2), 0.7
            )
            return [Rect(-30, -9.4, 23, 18.8, dark, INK, 0.4, 1), planks]
        case "camper":
            shell = rounded(mirrored([(11.5, 7.5), (5.5, 13.2), (-31, 13.2)]), 2.5)
            trim = Lines(
                [(-29, side * 10.8, 4, side * 10.8) for side in _SIDES], paint, 2
            )
            return [
                Path(shell, mix(paint, WHITE, 0.72), INK, 0.5),
                trim,
                Rect(2, -3.5, 5, 7, GLASS, radius=1),
            ]
        case "station wagon":
            rails = [(-25, side * 7.2, -11, side * 7.2) for side in _SIDES]
            return [
                Lines(
                    [*rails, *((x, -7.2, x, 7.2) for x in (-23, -18, -13))], dark, 0.9
                )
            ]
        case "van":
            return [
                Lines(
                    [(-28.5, side * 10.4, 13.5, side * 10.4) for side in _SIDES],
                    dark,
                    0.9,
                )
            ]
    return []


def _tail(body: CarBody, look: Look, paint: Color) -> list[Shape]:
    x, y = body.tail, body.flank[-2][1]
    if look.tail == "wing":
        plates = Lines(
            [(x - 0.6, side * (y + 1), x + 5.4, side * (y + 1)) for side in _SIDES],
            INK,
            1.1,
        )
        return [
            Rect(x + 0.4, -y - 1, 4, 2 * y + 2, mix(paint, INK, 0.55), INK, 0.5),
            plates,
        ]
    if look.tail == "fins":
        return _both_sides(
            [(x + 13, y - 2), (x - 2.8, y + 1.4), (x + 1, y - 4.2)],
            mix(paint, WHITE, 0.45),
            0.5,
        )
    return []


def _roof_decal(
    body: CarBody, look: Look, paint: Color, has_turret: bool
) -> list[Shape]:
    _, back, front, _ = body.cabin
    if has_turret and body.turret > back:
        # Only a long roof has room for both.
        back, front = back + 9, body.turret - 7.5
    if look.livery in _HOOD_ONLY or front - back < 8:
        return []
    return decal(look.livery, paint, back + 1, front - 1, body.cabin_width - 3.6)


def car(
    outline: str, look: Look, paint: Color, hull: Hull | None = None
) -> list[Shape]:
    """With no `hull`, it has four wheels and no accessories."""
    body = body_of(outline, hull.kind if hull else "car")
    edge = silhouette(body, look.nose)
    hood = (body.cabin[3] + 1.6, body.nose - 3.6)
    return [
        *(
            _wheels(body, hull.wheels, hull.front_wheels)
            if hull
            else _wheels(body, 4, 2)
        ),
        Path(rounded(edge, body.corner), mix(paint, INK, 0.27), INK, 0.8),
        Path(rounded([(x * 0.965, y * 0.83) for x, y in edge], body.corner), paint),
        *(
            decal(look.livery, paint, *hood, body.nose_width * 0.66)
            if hood[1] - hood[0] > 5
            else []
        ),
        *_lamps(body, look.nose),
        *_cabin(body, paint),
        *_roof_decal(body, look, paint, bool(hull and hull.turret)),
        *_load_space(outline, paint),
        *_tail(body, look, paint),
        *(_accessories(body, hull) if hull else []),
    ]
