"""The counter for a person on foot."""

from kitgen.art.counters import PEDESTRIAN_SIZE, fallen_face, pedestrian_face
from kitgen.drawing.colors import WHITE, Color
from kitgen.printing.items import Piece


def pedestrian_counter(
    label: str, role: str, weapon: str, color: Color, ground: Color = WHITE
) -> Piece:
    """Half an inch by a quarter. The back shows him down."""
    return Piece(
        *PEDESTRIAN_SIZE,
        pedestrian_face(label, role, weapon, color, ground),
        fallen_face(label),
    )
