"""What stands about on an oil rig's deck, centered on (0, 0). Sizes are points."""

from collections.abc import Callable
from itertools import pairwise

from kitgen.art.paints import GUNMETAL, STEEL
from kitgen.art.rig_works import SAFETY, centered, crossbars, polygon, spokes
from kitgen.drawing.colors import INK, WHITE, mix
from kitgen.drawing.curves import mirrored, polar, rounded
from kitgen.drawing.shapes import Art, Ellipse, Lines, Path, Rect, Shape, circle, place

RUST = "#c9573a"
TIMBER = "#dcb988"


def _helipad(width: float, height: float) -> list[Shape]:
    radius = width / 2
    letter = mirrored(
        [
            (0.26, 0.36),
            (0.13, 0.36),
            (0.13, 0.06),
            (-0.13, 0.06),
            (-0.13, 0.36),
            (-0.26, 0.36),
        ]
    )
    return [
        polygon(8, radius * 1.082, "#dfe9dc", 0.5),
        circle(0, 0, radius * 0.72, SAFETY, INK, 0.3),
        circle(0, 0, radius * 0.63, "#dfe9dc", INK, 0.3),
        Path([(x * radius, y * radius) for x, y in letter], WHITE, INK, 0.5),
        *(
            circle(*polar(0, 0, radius, 22.5 + angle), 2.8, "#62b878", INK, 0.4)
            for angle in range(0, 360, 45)
        ),
    ]


def _derrick(width: float, height: float) -> list[Shape]:
    """Draw a lattice tower, which narrows toward the eye."""
    levels = [width * share for share in (0.45, 0.34, 0.24, 0.16, 0.1)]
    braces = [
        (outer, side * outer, inner, -side * inner)
        for outer, inner in pairwise(levels)
        for side in (-1, 1)
    ]
    frame = [
        (levels[0], levels[0], levels[-1], levels[-1]),
        *((x, -x, x, x) for x in levels),
    ]
    face = [
        Lines(braces, GUNMETAL, 0.8),
        Lines(frame, INK, 3.2),
        Lines(frame, RUST, 2.1),
    ]
    foot = Rect(levels[0] - 7, levels[0] - 7, 14, 14, STEEL, INK, 0.7, 2)
    return [
        centered(width, height, "#e9e2d0", 1.2),
        *(place([foot], 0, 0, angle) for angle in range(0, 360, 90)),
        *(place([part], 0, 0, angle) for part in face for angle in range(0, 360, 90)),
        centered(width * 0.2, width * 0.2, SAFETY, 0.9, 2),
        centered(width * 0.11, width * 0.13, GUNMETAL, 0.6, 2),
        crossbars(width * 0.11, width * 0.13, 4, STEEL, 1),
    ]


def _pipes(width: float, height: float) -> list[Shape]:
    """Draw a rack of seven pipes, strapped to two timbers."""
    left, top = -width / 2, -height / 2
    levels = -0.3 * height, 0.3 * height
    shapes: list[Shape] = [
        Rect(left, y - 4, width, 8, TIMBER, INK, 0.6) for y in levels
    ]
    pitch = (width - 4) / 7
    for index in range(7):
        # The pipes' ends are staggered, as if stacked in a hurry.
        short_at_top = index * 5 % 7
        length = height - short_at_top - index * 3 % 5
        x = 2 + left + index * pitch
        shapes.append(Rect(x, top + short_at_top, pitch, length, STEEL, INK, 0.6, 2))
    straps = [(1 + left, y, width / 2 - 1, y) for y in levels]
    return [*shapes, Lines(straps, RUST, 2)]


def _tank(width: float, height: float) -> list[Shape]:
    radius = width / 2
    return [
        circle(0, 0, radius, WHITE, INK, 1.2),
        spokes(10, 0, radius * 0.84, STEEL, 0.6),
        circle(0, 0, radius * 0.84, None, RUST, 1.6),
        circle(0, 0, radius * 0.24, STEEL, INK),
    ]


def _container(width: float, height: float) -> list[Shape]:
    color = "#7fb0c9" if height > 2 * width else "#dd9377"
    ribs = crossbars(height - 4, width - 7, 4.5, mix(color, INK, 0.4), 0.6)
    return [centered(width, height, color, 1.2, 1), place([ribs], 0, 0, 90)]


def _crates(width: float, height: float) -> list[Shape]:
    half = width / 4 - 0.5
    crate: list[Shape] = [
        centered(2 * half, 2 * half, TIMBER, 0.9),
        spokes(4, 0, half * 1.4, mix(TIMBER, INK, 0.5), 0.6, 45),
    ]
    drum: list[Shape] = [
        circle(0, 0, half, RUST, INK, 0.9),
        circle(0, 0, half * 0.7, None, INK, 0.3),
        circle(3, -2, 1.1, INK),
    ]
    corners = [(x * width / 4, y * height / 4) for y in (-1, 1) for x in (-1, 1)]
    return [
        place(thing, x, y)
        for thing, (x, y) in zip((crate, crate, drum, crate), corners, strict=True)
    ]


def _crane(width: float, height: float) -> list[Shape]:
    """Draw a crane whose boom reaches north, high above the deck."""
    reach = height * 3.2
    bays = 12
    joints = []
    for bay in range(bays + 1):
        side = -1 if bay % 2 else 1
        joints.append((side * (7 - 4.5 * bay / bays), -reach * bay / bays))
    boom = [(*start, *end) for start, end in pairwise(joints)]
    boom += [(side * 7, 0, side * 2.5, -reach) for side in (-1, 1)]
    return [
        circle(0, 0, width / 2, STEEL, INK, 1.2),
        spokes(24, width * 0.42, width / 2, GUNMETAL, 0.8),
        Lines(boom, INK, 2),
        Lines(boom, SAFETY, 1.1),
        circle(0, -reach, 4.5, RUST, INK),
        Rect(
            -width * 0.26,
            -height * 0.2,
            width * 0.52,
            height * 0.56,
            SAFETY,
            INK,
            0.8,
            3,
        ),
        Rect(
            -width * 0.2,
            -height * 0.15,
            width * 0.4,
            height * 0.14,
            "#bfe6f2",
            INK,
            0.5,
            1.5,
        ),
        Rect(
            -width * 0.3,
            height * 0.22,
            width * 0.6,
            height * 0.16,
            GUNMETAL,
            INK,
            0.6,
            1.5,
        ),
    ]


def _pool(width: float, height: float) -> list[Shape]:
    bean = [
        (-0.45, -0.4),
        (-0.1, -0.42),
        (0.22, -0.36),
        (0.24, 0.4),
        (-0.08, 0.2),
        (-0.45, 0.42),
    ]
    lounger = [centered(26, 11, WHITE, 0.5, 2), Rect(5, -5.5, 8, 11, RUST, INK, 0.5, 2)]
    return [
        centered(width, height, "#f3e6cc", 0.4, 4),
        crossbars(width, height, 6, TIMBER, 0.4),
        Path(
            rounded([(x * width, y * height) for x, y in bean], 40), "#b9e6ee", INK, 0.7
        ),
        circle(-width * 0.27, 0, 6, SAFETY, INK, 0.4),
        circle(-width * 0.27, 0, 2.8, "#b9e6ee", INK, 0.4),
        *(place(lounger, width * 0.38, height * y) for y in (-0.28, 0, 0.28)),
    ]


def _dish(width: float, height: float) -> list[Shape]:
    radius = width / 2
    bowl: list[Shape] = [
        Ellipse(0, 0, radius * 0.72, radius * 0.9, WHITE, INK, 0.9),
        Ellipse(-radius * 0.1, 0, radius * 0.42, radius * 0.55, None, STEEL, 0.7),
        Lines(
            [
                (x * radius, y * radius, radius * 0.5, 0)
                for x, y in ((0, -0.9), (0, 0.9), (-0.72, 0))
            ],
            INK,
            0.8,
        ),
        circle(radius * 0.5, 0, 3, RUST, INK),
    ]
    return [centered(width, height, STEEL, 1.2, 6), place(bowl, 0, 0, -40)]


def _vents(width: float, height: float) -> list[Shape]:
    fan: list[Shape] = [
        circle(0, 0, height * 0.38, GUNMETAL, INK),
        spokes(6, 0, height * 0.34, STEEL, 2.6),
        circle(0, 0, 3, WHITE, INK),
    ]
    return [
        centered(width, height, STEEL, 1.2, 2),
        *(place(fan, x * width / 4, 0) for x in (-1, 1)),
    ]


_FIXTURES: dict[str, Callable[[float, float], list[Shape]]] = {
    "helipad": _helipad,
    "derrick": _derrick,
    "pipes": _pipes,
    "tank": _tank,
    "container": _container,
    "crates": _crates,
    "crane": _crane,
    "pool": _pool,
    "dish": _dish,
    "vents": _vents,
}


def fixture(kind: str, width: float, height: float) -> Art:
    """Draw one kind of fixture to fill a place of this size."""
    return Art(_FIXTURES[kind](width, height))
