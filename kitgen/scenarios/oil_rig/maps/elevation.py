"""The rig seen from the side, with the heights and sight lines of our rulings."""

from kitgen.art.rig_works import CONCRETE, SAFETY
from kitgen.drawing.colors import GREEN, GREY, INK, RED, WATER, WHITE, Color
from kitgen.drawing.shapes import Figure, Lines, Path, Rect, Shape, Text, circle
from kitgen.game.rules.shooting import SHOOTING
from kitgen.layout.numbers import signed
from kitgen.scenarios.oil_rig.maps.rig import ATTACKER, DECK, DEFENDER, ROOF
from kitgen.scenarios.oil_rig.rig import Rig
from kitgen.scenarios.oil_rig.rulings import RULINGS

# These are in points. The picture is not to scale.
_WIDTH, _HEIGHT = 540, 122
_SEA_Y = 104
_DECK_Y = 66
_ROOF_Y = 20
_RAIL_X = 230
_ROOF_X = 360
_FAR_BOAT_X = 50
_NEAR_BOAT_X = 160


def _label(x: float, y: float, text: str, color: Color = INK) -> Shape:
    return Text(x, y, text, 8, "bold", color, "middle")


def _man(x: float, feet: float, color: Color) -> list[Shape]:
    body = Rect(x - 2.5, feet - 10, 5, 10, color, INK, 0.6, 2)
    return [body, circle(x, feet - 12.5, 2.6, WHITE, INK, 0.6)]


def _boat(x: float) -> list[Shape]:
    gunwale = _SEA_Y - 6
    keel = _SEA_Y + 3
    hull = [(x - 20, gunwale), (x + 22, gunwale), (x + 13, keel), (x - 18, keel)]
    cabin = Rect(x - 10, gunwale - 5, 15, 5, WHITE, INK, 0.6)
    return [cabin, Path(hull, ATTACKER, INK, 0.7)]


def _structure() -> list[Shape]:
    legs = [
        Rect(x, _DECK_Y, 22, _SEA_Y - _DECK_Y + 8, CONCRETE, INK, 0.7)
        for x in (_RAIL_X + 20, _WIDTH - 50)
    ]
    rungs = [(_RAIL_X - 9, y, _RAIL_X - 2, y) for y in range(_DECK_Y, _SEA_Y, 5)]
    sides = [(x, _DECK_Y - 3, x, _SEA_Y + 2) for x in (_RAIL_X - 9, _RAIL_X - 2)]
    return [
        *legs,
        Rect(_ROOF_X, _ROOF_Y, 150, _DECK_Y - _ROOF_Y, ROOF, INK, 0.9),
        Rect(_RAIL_X, _DECK_Y, _WIDTH - _RAIL_X, 6, DECK, INK, 0.9),
        Rect(_RAIL_X, _DECK_Y, 16, 6, SAFETY, INK, 0.9),
        Lines([*rungs, *sides], INK, 0.7),
    ]


def elevation(rig: Rig) -> Figure:
    """Draw who can see whom between the water, the deck and the roof."""
    per_story = SHOOTING.cover.per_story_up
    to_deck = signed(per_story * rig.stories)
    to_roof = signed(per_story * RULINGS.roof_stories)
    rail_eye = (_RAIL_X + 6, _DECK_Y - 12)
    roof_eye = (_ROOF_X + 6, _ROOF_Y - 12)
    seen = [
        (_FAR_BOAT_X + 6, _SEA_Y - 10, *rail_eye),
        (_FAR_BOAT_X, _SEA_Y - 12, *roof_eye),
        (_NEAR_BOAT_X, _SEA_Y - 12, *rail_eye),
        (_RAIL_X + 70, _DECK_Y - 12, *roof_eye),
    ]
    shapes: list[Shape] = [
        Rect(0, _SEA_Y, _WIDTH, _HEIGHT - _SEA_Y, WATER),
        *_structure(),
        Lines(seen, GREEN, 0.9, (4, 2)),
        *_boat(_FAR_BOAT_X),
        *_boat(_NEAR_BOAT_X),
        *_man(_RAIL_X + 6, _DECK_Y, DEFENDER),
        *_man(_RAIL_X + 70, _DECK_Y, ATTACKER),
        *_man(_ROOF_X + 6, _ROOF_Y, DEFENDER),
        _label(90, 14, "Dashed lines are sight, both ways.", GREEN),
        _label(90, 25, "Firing down costs nothing.", GREY),
        *_man(_RAIL_X - 6, _SEA_Y - 10, ATTACKER),
        _label(_RAIL_X - 45, _HEIGHT - 4, "The roof cannot see a climber.", RED),
        _label(_ROOF_X + 75, _ROOF_Y - 6, f"Roof: {to_roof} more to fire up"),
        _label(
            _ROOF_X + 20, _DECK_Y + 17, f"Deck: {to_deck} to fire up from the water"
        ),
        _label(
            _ROOF_X + 20, _DECK_Y + 28, "Back from the rail, he sees no water.", GREY
        ),
    ]
    return Figure(_WIDTH, _HEIGHT, shapes)
