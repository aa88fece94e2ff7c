"""The counter for a person on foot."""

from kitgen.art.counters import PEDESTRIAN_SIZE, fallen_face, pedestrian_face
from kitgen.drawing.colors import WHITE, Color
from kitgen.printing.items import Piece


def pedestrian_counter(
    label: str, role: str, weapon: str, color: Color, ground: Color = WHITE
) -> Piece:
    """Make a counter of half an inch by a quarter, whose back shows him down."""
    front = pedestrian_face(label, role, weapon, color, ground)
    return Piece(*PEDESTRIAN_SIZE, front, fallen_face(label))
