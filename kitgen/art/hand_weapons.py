"""Hand weapons from above, by a piece of gear's `look`."""

from kitgen.drawing.colors import INK, RED, WHITE, YELLOW, Color
from kitgen.drawing.shapes import Ellipse, Lines, Path, Point, Rect, Shape, circle

GUNMETAL = "#3a3f47"
WOOD = "#9a6232"
TUBE = "#66753c"
BLADE = "#dfe4ea"

_AIM_Y = 3.0
"""The line along which a long weapon lies, beside the head."""
# Each grip is the place of the left hand, and of the right.
_TWO_HANDS = ((3.6, _AIM_Y - 1), (0.6, _AIM_Y + 1))
_ONE_HAND = ((0.4, -4.6), (3, _AIM_Y + 0.4))
_SHOULDERED = ((2.6, _AIM_Y - 0.8), (0.6, _AIM_Y + 2.6))


def _bar(
    start: float, end: float, width: float, color: Color = GUNMETAL, y: float = _AIM_Y
) -> Shape:
    """Draw a barrel, stock or other straight part, from x = `start` to `end`."""
    radius = min(0.4, width / 3)
    return Rect(start, y - width / 2, end - start, width, color, INK, 0.25, radius)


def _tip(
    start: float, end: float, width: float, color: Color, y: float = _AIM_Y
) -> Shape:
    """Draw a blade or a warhead, which comes to a point at x = `end`."""
    corners = [(start, y - width / 2), (end, y), (start, y + width / 2)]
    return Path(corners, color, INK, 0.25)


_HELD: dict[str, tuple[list[Shape], tuple[Point, Point]]] = {
    "": ([], ((1.8, -3.8), (2.6, 3.4))),
    "pistol": ([_bar(3, 7, 1.1, y=0.6)], ((2.8, -0.2), (3, 1.4))),
    "knife": ([_tip(4, 8.6, 1.7, BLADE), _bar(3.7, 4.3, 2.6)], _ONE_HAND),
    "grenade": (
        [
            Ellipse(4.8, _AIM_Y, 2, 1.6, TUBE, INK, 0.35),
            circle(7, _AIM_Y - 0.5, 0.7, WHITE, INK, 0.3),
        ],
        _ONE_HAND,
    ),
    "smg": (
        [_bar(2, 3.1, 3.6, y=_AIM_Y - 1.6), _bar(4, 6.8, 0.7), _bar(-0.6, 5, 1.7)],
        _TWO_HANDS,
    ),
    "shotgun": (
        [
            _bar(1, 7.8, 0.8, y=_AIM_Y - 0.4),
            _bar(1, 7.8, 0.8, y=_AIM_Y + 0.4),
            _bar(-2, 2.6, 1.7, WOOD),
        ],
        _TWO_HANDS,
    ),
    "rifle": (
        [_bar(3, 8.7, 0.6), _bar(-2, 4.6, 1.4, WOOD), _bar(0.2, 3.4, 0.8)],
        _TWO_HANDS,
    ),
    "assault rifle": (
        [
            _bar(4, 8.4, 0.7),
            _bar(6.4, 7, 1.5),
            _bar(-2, 5.2, 1.7),
            _bar(0.6, 3.2, 0.6, BLADE),
        ],
        _TWO_HANDS,
    ),
    "heavy rifle": (
        [
            _bar(3, 8, 1),
            _bar(7.2, 8.7, 2.2),
            _bar(-3, 4.2, 2.1),
            _bar(0, 3.4, 0.9, BLADE),
        ],
        _TWO_HANDS,
    ),
    "laser": (
        [
            _bar(-2, 7.4, 1.8, WHITE),
            _bar(2, 3, 2.4),
            _bar(4, 5, 2.4),
            _tip(7.4, 8.7, 1.4, RED),
        ],
        _TWO_HANDS,
    ),
    "rocket": (
        [
            _bar(-6, 5.8, 2.2, TUBE, 4),
            _bar(2.4, 3.4, 2.2, YELLOW, 4),
            _tip(5.8, 8.4, 2.2, RED, 4),
        ],
        _SHOULDERED,
    ),
    "bazooka": (
        [
            _bar(-8, 8, 2.6, TUBE, 4.2),
            _bar(6.8, 8.6, 3.6, y=4.2),
            _bar(-8.6, -7, 3.4, y=4.2),
        ],
        _SHOULDERED,
    ),
    "launcher": (
        [
            _bar(-1.5, 3, 1.4, WOOD),
            _bar(3, 8, 2.2),
            circle(3, _AIM_Y, 2, TUBE, INK, 0.3),
        ],
        _TWO_HANDS,
    ),
    "tripod": (
        [
            Lines([(5, 0, 8, -4.5), (5, 0, 8, 4.5)], INK, 0.8),
            _bar(5, 8.7, 1, y=0),
            _bar(1.4, 6, 2.6, TUBE, 0),
        ],
        ((1.4, -1.6), (1.4, 1.6)),
    ),
    "speargun": (
        [_bar(2, 7, 0.4), _bar(-1, 5, 1.1, BLADE), _tip(6.4, 8.7, 1.9, RED)],
        _TWO_HANDS,
    ),
    "pole": ([_bar(-4, 7, 0.7, BLADE), _bar(6.4, 8.7, 1.5, RED)], _TWO_HANDS),
}


def hand_weapon(look: str) -> tuple[list[Shape], tuple[Point, Point]]:
    """Look up a weapon's shapes, and where the left and right hands hold it."""
    return _HELD[look]
