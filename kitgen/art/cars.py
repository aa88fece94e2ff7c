"""A car's body type, look and paint in; its bodywork out, unarmed and seen from above."""

from functools import cache

from msgspec import Struct

from kitgen.art.car_bodies import CAR_BODIES, CarBody, silhouette
from kitgen.art.liveries import decal
from kitgen.art.paints import GLASS, GLINT, GUNMETAL, LAMP, SIGNAL, STEEL
from kitgen.drawing.colors import INK, WHITE, Color, mix
from kitgen.drawing.curves import Steps, mirrored, rounded
from kitgen.drawing.shapes import Art, Lines, Path, Point, Rect, Shape
from kitgen.game.design import Look, Nose

_SIDES = (-1, 1)
_HOOD_ONLY = ("flames", "teeth")


class _Pressings(Struct, frozen=True):
    """The outlines that every paint shares."""

    shell: Steps
    deck: Steps
    glass: Steps
    roof: Steps


@cache
def _pressings(outline: str, nose: Nose) -> _Pressings:
    body, edge = CAR_BODIES[outline], silhouette(outline, nose)
    rear, back, front, cowl = body.cabin
    wide, narrow = body.cabin_width, body.cabin_width - 2.3
    glass = [(cowl + 0.8, wide * 0.35), (cowl - 1.4, wide), (rear + 1, wide), (rear, wide * 0.5)]
    if not body.side_windows:
        narrow = wide
    roof = [(front + 0.5, narrow * 0.4), (front - 0.6, narrow), (back, narrow)]
    return _Pressings(
        shell=rounded(edge, body.corner),
        deck=rounded([(x * 0.965, y * 0.83) for x, y in edge], body.corner),
        glass=rounded(mirrored(glass), 2.5),
        roof=rounded(mirrored(roof), 2),
    )


def _both_sides(points: list[Point], fill: Color, line: float = 0.4) -> list[Shape]:
    return [Path([(x, y * side) for x, y in points], fill, INK, line) for side in _SIDES]


@cache
def _wheels(outline: str, count: int) -> Art:
    body = CAR_BODIES[outline]
    rear, front = body.axles
    axles = (rear, front) if count < 6 else (rear - 5, rear + 5, front)
    tires = (
        Rect(x - 4.5, side * body.track - 2.2, 9, 4.4, INK, radius=1.5) for x in axles for side in _SIDES
    )
    return Art([Lines([(front, -body.track, front, body.track)], GUNMETAL, 1.6), *tires])


@cache
def _fittings(outline: str, nose: Nose) -> Art:
    """Lamps and the ram."""
    body = CAR_BODIES[outline]
    base, width = body.flank[0]
    inner, outer = {"square": (5.8, 5.4), "round": (5.8, 3.6), "ram": (3.9, 3.7)}.get(nose, (4.4, 1))
    lamp = [(base + inner, width * 0.52), (base + outer, width * 0.87)]
    lamp += [(x - 2.3, y) for x, y in reversed(lamp)]
    stern = body.flank[-1][1]
    shapes = [
        *_both_sides(lamp, LAMP, 0.35),
        Lines(
            [(body.tail + 1, side * stern * 0.45, body.tail + 1, side * stern * 0.85) for side in _SIDES],
            SIGNAL,
            1.2,
        ),
    ]
    if nose == "ram":
        blade = [(base + 9, 0), (base + 6, width + 1), (base + 4, width + 1), (base + 5.2, 0)]
        shapes.append(Path(mirrored(blade), STEEL, INK, 0.6))
    return Art(shapes)


def _cabin(body: CarBody, pressings: _Pressings, paint: Color) -> list[Shape]:
    rear, back, front, cowl = body.cabin
    wide, narrow = body.cabin_width, body.cabin_width - 2.6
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
        Lines([(cowl - 2.4, side * wide, cowl - 3.6, side * (wide + 4)) for side in _SIDES], INK, 1.3),
        Path(pressings.glass, GLASS, INK, 0.4),
        Path(glint, GLINT),
        Lines(
            [(top, side * narrow, foot, side * wide) for top, foot in posts for side in _SIDES], paint, 1.1
        ),
        Path(pressings.roof, mix(paint, WHITE, 0.14), INK, 0.35),
    ]


def _load_space(outline: str, paint: Color) -> list[Shape]:
    """What a working body has behind its driver."""
    dark = mix(paint, INK, 0.5)
    match outline:
        case "pickup":
            planks = Lines([(-29, y, -8, y) for y in (-6, -3, 0, 3, 6)], mix(paint, INK, 0.2), 0.7)
            return [Rect(-30, -9.4, 23, 18.8, dark, INK, 0.4, 1), planks]
        case "camper":
            shell = rounded(mirrored([(11.5, 7.5), (5.5, 13.2), (-31, 13.2)]), 2.5)
            trim = Lines([(-29, side * 10.8, 4, side * 10.8) for side in _SIDES], paint, 2)
            return [
                Path(shell, mix(paint, WHITE, 0.72), INK, 0.5),
                trim,
                Rect(2, -3.5, 5, 7, GLASS, radius=1),
            ]
        case "station wagon":
            rails = [(-25, side * 7.2, -11, side * 7.2) for side in _SIDES]
            return [Lines([*rails, *((x, -7.2, x, 7.2) for x in (-23, -18, -13))], dark, 0.9)]
        case "van":
            return [Lines([(-28.5, side * 10.4, 13.5, side * 10.4) for side in _SIDES], dark, 0.9)]
    return []


def _tail(body: CarBody, look: Look, paint: Color) -> list[Shape]:
    x, y = body.tail, body.flank[-2][1]
    if look.tail == "wing":
        plates = Lines([(x - 0.6, side * (y + 1), x + 5.4, side * (y + 1)) for side in _SIDES], INK, 1.1)
        return [Rect(x + 0.4, -y - 1, 4, 2 * y + 2, mix(paint, INK, 0.55), INK, 0.5), plates]
    if look.tail == "fins":
        return _both_sides(
            [(x + 13, y - 2), (x - 2.8, y + 1.4), (x + 1, y - 4.2)], mix(paint, WHITE, 0.45), 0.5
        )
    return []


def _roof_decal(body: CarBody, look: Look, paint: Color, has_turret: bool) -> list[Shape]:
    _, back, front, _ = body.cabin
    if has_turret and body.turret > back:
        # Only a long roof has room for both.
        back, front = back + 9, body.turret - 7.5
    if look.livery in _HOOD_ONLY or front - back < 8:
        return []
    return decal(look.livery, paint, back + 1, front - 1, body.cabin_width - 3.6)


def car(outline: str, look: Look, paint: Color, wheels: int = 4, has_turret: bool = False) -> list[Shape]:
    body, pressings = CAR_BODIES[outline], _pressings(outline, look.nose)
    hood = (body.cabin[3] + 1.6, body.nose - 3.6)
    return [
        _wheels(outline, wheels),
        Path(pressings.shell, mix(paint, INK, 0.27), INK, 0.8),
        Path(pressings.deck, paint),
        *(decal(look.livery, paint, *hood, body.nose_width * 0.66) if hood[1] - hood[0] > 5 else []),
        _fittings(outline, look.nose),
        *_cabin(body, pressings, paint),
        *_roof_decal(body, look, paint, has_turret),
        *_load_space(outline, paint),
        *_tail(body, look, paint),
    ]
