"""Play aids to cut out: the turning gauge, the range ruler, and counters for what lands on the road."""

from collections.abc import Mapping

from kitgen.art.counters import marker_face
from kitgen.art.gauges import RULER_INCHES, range_ruler, turning_gauge
from kitgen.art.markers import MARKER_SIZES
from kitgen.printing.items import Cutouts, Piece, PieceSet

_VARIANTS = 3
_GAUGE_EDGES = 12


def marker_counter(kind: str, variant: int = 0) -> Piece:
    return Piece(*MARKER_SIZES[kind], marker_face(kind, variant))


def marker_set(counts: Mapping[str, int], caption: str = "") -> PieceSet:
    """So many of each kind. Put kinds of one height together: a change of height starts a new row."""
    pieces = [
        marker_counter(kind, at % _VARIANTS)
        for kind, count in counts.items()
        for at in range(count)
    ]
    return PieceSet(pieces, caption)


def tool_sets(reach: int = 21) -> list[PieceSet]:
    """The turning gauge, and the range ruler in stretches that measure as far as `reach` inches."""
    gauge, stretches = turning_gauge(), map(range_ruler, range(0, reach, RULER_INCHES))
    return [
        PieceSet(
            [Piece(gauge.width, gauge.height, gauge.shapes, edges=_GAUGE_EDGES)],
            "Turning gauge: cut along the heavy line.",
            touching=False,
        ),
        PieceSet(
            [Piece(each.width, each.height, each.shapes) for each in stretches],
            "Range ruler: lay the stretches end to end for a long shot.",
        ),
    ]


def play_aids(markers: Mapping[str, int]) -> Cutouts:
    return Cutouts(
        "play aids",
        [*tool_sets(), marker_set(markers, "Dropped weapons, debris and obstacles.")],
    )
