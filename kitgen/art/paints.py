"""The paints that vehicles come in, and the materials that every vehicle shares."""

from kitgen.drawing.colors import INK, WHITE, Color, lightness

# Light and dark alternate, so that vehicles painted in turn differ in greyscale too.
PAINTS: dict[str, Color] = {
    "red": "#d63a2c",
    "yellow": "#f6c326",
    "blue": "#2f74c8",
    "white": "#eeece4",
    "green": "#2f9259",
    "orange": "#f58f2e",
    "purple": "#8557bd",
    "sky": "#86c8ee",
    "olive": "#7d8638",
    "pink": "#f293bb",
    "teal": "#16989c",
    "sand": "#d9bd8a",
}

GLASS = "#22354a"
GLINT = "#7fa3c2"
STEEL = "#c3c9d1"
GUNMETAL = "#565d68"
LAMP = "#fff3b0"
FIRE = "#ee5a1c"
SIGNAL = "#e0261c"


def contrasting(color: Color) -> Color:
    return INK if lightness(color) > 0.6 else WHITE
