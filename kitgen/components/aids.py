"""Play aids to cut out: the measuring tools, and counters for what lies about."""

from collections.abc import Mapping

from kitgen.art.counters import marker_face
from kitgen.art.markers import MARKER_SIZES
from kitgen.components.gauges import RULER_INCHES, range_ruler, turning_gauge
from kitgen.printing.items import Cutouts, Piece, PieceSet

_PICTURES_PER_KIND = 3
_GAUGE_EDGES = 12


def marker_counter(kind: str, variant: int = 0) -> Piece:
    """Make one counter, such as smoke. `variant` chooses among the kind's pictures."""
    return Piece(*MARKER_SIZES[kind], marker_face(kind, variant))


def marker_set(counts: Mapping[str, int], caption: str = "") -> PieceSet:
    """Make counters of each kind, as many as `counts` says.

    List kinds of one height together, since a change of height starts a new row.
    """
    pieces = []
    for kind, count in counts.items():
        for index in range(count):
            pieces.append(marker_counter(kind, index % _PICTURES_PER_KIND))
    return PieceSet(pieces, caption)


def tool_sets(reach: int = 21) -> list[PieceSet]:
    """Make the turning gauge, and a range ruler that measures `reach` inches."""
    gauge = turning_gauge()
    stretches = [range_ruler(first) for first in range(0, reach, RULER_INCHES)]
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
    """Make the sheet that holds the tools, and so many markers of each kind."""
    counters = marker_set(markers, "Dropped weapons, debris and obstacles.")
    return Cutouts("play aids", [*tool_sets(), counters])
