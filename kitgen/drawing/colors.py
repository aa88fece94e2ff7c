"""The packs' palette. A color is `#rrggbb`, and nothing is transparent."""

from typing import TypeAlias

Color: TypeAlias = str

INK = "#1b1c20"
GREY = "#5d6470"
RULE = "#b4b9c1"
PALE = "#f1f2f4"
WHITE = "#ffffff"
YELLOW = "#f0b400"
RED = "#c5301f"
GREEN = "#2a7668"
BLUE = "#2767a8"
ORANGE = "#b85c0c"

ASPHALT = "#eceef0"
VERGE = "#f6f3e6"
WATER = "#e6f1f8"
FINE_GRID = "#dcdfe3"
INCH_GRID = "#bfc4cb"


def channels(color: Color) -> tuple[int, int, int]:
    """Split a color into its red, green and blue, each from 0 to 255."""
    return int(color[1:3], 16), int(color[3:5], 16), int(color[5:7], 16)


def mix(color: Color, other: Color, share: float) -> Color:
    """Blend two colors. A share of 0 gives `color`, and a share of 1 gives `other`."""
    pairs = zip(channels(color), channels(other), strict=True)
    blend = [round(own + (added - own) * share) for own, added in pairs]
    return "#" + bytes(blend).hex()


def lightness(color: Color) -> float:
    """Estimate how light a color prints in greyscale, from 0 to 1."""
    red, green, blue = channels(color)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255
