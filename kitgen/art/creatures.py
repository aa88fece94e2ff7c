"""Sea creatures from above, centered on (0, 0) with the nose to the right."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.drawing.colors import INK, WHITE, Color, mix
from kitgen.drawing.curves import mirrored, rounded
from kitgen.drawing.shapes import Art, Ellipse, Lines, Path, Point, Shape, circle, place
from kitgen.reading import load_data


class _Build(Struct, frozen=True):
    """The shape of one kind of shark or dolphin, in hundredths of its length."""

    color: Color
    head: Sequence[Point]
    """The outline of one side, from the nose to the shoulder."""
    girth: float
    eye: Point
    fin: float
    """How far out the pectoral fins reach."""
    tail_root: float = -34
    tail: Sequence[Point] = ((-31, 0), (-50, -11), (-41, 0.5), (-46, 8))


def _spots() -> list[Shape]:
    """Draw a whale shark's spots, in staggered rows that narrow toward its tail."""
    spots: list[Shape] = []
    for x in range(-24, 46, 4):
        row = (-3, 0, 3) if x % 8 else (-4.5, -1.5, 1.5, 4.5)
        taper = min(1, (x + 40) / 52)
        spots += [circle(x, y * taper, 0.5, WHITE) for y in row]
    return spots


def _markings(name: str, build: _Build, line: float) -> list[Shape]:
    if name == "Dolphin":
        return [circle(31, 0, 1, INK)]
    gills = [
        (x, side * build.girth * 0.45, x - 0.8, side * build.girth * 0.78)
        for x in (26, 28, 30)
        for side in (-1, 1)
    ]
    shapes: list[Shape] = [Lines(gills, INK, line * 0.7)]
    if name == "Whale shark":
        shapes += _spots()
    if name == "Great white":
        shapes.append(
            Lines([(x, 2.5, x - 3.5, 6) for x in (2, 4, 6)], WHITE, line * 1.4)
        )
    return shapes


def _swimmer(name: str, line: float) -> list[Shape]:
    build = load_data("creature-art.toml", dict[str, _Build])[name]
    dark = mix(build.color, INK, 0.35)
    root = build.tail_root
    girth = build.girth
    shoulder = build.head[-1][0]
    waist = (shoulder + root) / 2
    body = [*build.head, (waist, girth * 0.9), (root + 6, 2.2), (root - 3, 1)]
    pectoral = [
        (shoulder + 3, girth * 0.6),
        (shoulder - 4, build.fin * 0.8),
        (shoulder - 15, build.fin),
        (shoulder - 9, girth * 0.6),
    ]
    pelvic = [
        (waist - 4, girth * 0.5),
        (waist - 14, girth * 1.2),
        (waist - 12, girth * 0.2),
    ]
    fins = [pectoral] if name == "Dolphin" else [pectoral, pelvic]
    back = [
        (shoulder + 12, 0),
        (shoulder, girth * 0.5),
        (waist, girth * 0.42),
        (root + 2, 0),
    ]
    dorsal = [
        (waist + 17, 0),
        (waist + 8, -1.7),
        (waist - 2, -3.6),
        (waist + 2, 0),
        (waist + 6, 1.4),
    ]
    return [
        *(
            Path(rounded([(x, side * y) for x, y in fin], 1.5), dark, INK, line)
            for fin in fins
            for side in (-1, 1)
        ),
        Path(rounded(build.tail, 1.5), dark, INK, line),
        Path(rounded(mirrored(body), 14), build.color, INK, line),
        Path(rounded(mirrored(back), 14), mix(build.color, INK, 0.13)),
        *_markings(name, build, line),
        Path(dorsal, mix(build.color, INK, 0.6), INK, line * 0.7),
        *(
            circle(build.eye[0], side * build.eye[1], max(0.6, line * 1.3), INK)
            for side in (-1, 1)
        ),
    ]


def _duck(line: float) -> list[Shape]:
    return [
        Path(
            rounded(mirrored([(22, 14), (4, 27), (-28, 22), (-52, 0)]), 16),
            "#b9966a",
            INK,
            line,
        ),
        *(Ellipse(-12, y, 22, 8, "#7d5f3e", INK, line * 0.7) for y in (-11, 11)),
        Ellipse(39, 0, 11, 6.5, "#f2b21c", INK, line),
        circle(19, 0, 15, "#1f7a4d", INK, line),
    ]


def creature_art(name: str, length: float) -> Art:
    """Draw a sea creature whose length is given in points."""
    scale = length * 0.96 / 100
    line = 0.42 / scale
    shapes = _duck(line) if name == "Duck" else _swimmer(name, line)
    return Art([place(shapes, 0, 0, scale=scale)])
