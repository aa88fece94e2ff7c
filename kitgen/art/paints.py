"""The paints that vehicles come in, and the materials that every vehicle shares."""

from kitgen.drawing.colors import INK, WHITE, Color, lightness
from kitgen.wording import Wording

_WORDING = Wording("paints")
PAINTS: dict[str, Color] = {
    paint: _WORDING.phrase(paint, "color") for paint in _WORDING.ids()
}

GLASS = "#22354a"
GLINT = "#7fa3c2"
STEEL = "#c3c9d1"
GUNMETAL = "#565d68"
LAMP = "#fff3b0"
FIRE = "#ee5a1c"
SIGNAL = "#e0261c"


def contrasting(color: Color) -> Color:
    """Choose ink or white, whichever stands out on a color."""
    return INK if lightness(color) > 0.6 else WHITE
