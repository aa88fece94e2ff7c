"""Turns pieces the way that saves paper, and sets them in rows to cut along."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from msgspec import Struct

from kitgen.drawing.colors import INK
from kitgen.drawing.shapes import Lines, Point
from kitgen.printing.items import Piece, PieceSet
from kitgen.printing.paper import MARGIN, Paper
from kitgen.printing.pieces import turned

CROP_REACH = 6.5
"""How far a crop mark's outer end is from the pieces."""
SLACK = 0.01
"""Keeps a float's last bit from pushing out a piece that fits exactly."""
_CROP_GAP = 1.5
_FEW_TO_A_SHEET = 4


class PieceRow(Struct):
    """Pieces that stand side by side, and the room that they take together."""

    pieces: list[Piece]
    width: float
    height: float


def _row_room(piece_set: PieceSet, paper: Paper) -> float:
    """Give the width for a row. Touching pieces leave room for their crop marks."""
    if piece_set.touching:
        return paper.block_width - 2 * CROP_REACH
    return paper.block_width


def _per_sheet(width: float, height: float, piece_set: PieceSet, paper: Paper) -> int:
    """Count how many pieces of one size would fit on an empty sheet."""
    if width > paper.block_width + SLACK:
        return 0
    room = paper.block_height
    if not piece_set.touching:
        room += MARGIN  # Only touching pieces need the top margin, for crop marks.
    across = max(1, int(_row_room(piece_set, paper) / width + SLACK))
    down = int(room / height + SLACK / 100)
    return across * down


def fits_on_a_sheet(piece: Piece, piece_set: PieceSet, paper: Paper) -> bool:
    """Tell whether a piece fits on one sheet, upright or sideways."""
    upright = _per_sheet(piece.width, piece.height, piece_set, paper)
    return bool(upright or _per_sheet(piece.height, piece.width, piece_set, paper))


def _is_better_turned(
    size: Point, count: int, piece_set: PieceSet, paper: Paper
) -> bool:
    """Tell whether so many pieces of one size take less paper lying sideways."""
    width, height = size
    upright = _per_sheet(width, height, piece_set, paper)
    sideways = _per_sheet(height, width, piece_set, paper)
    if sideways <= upright:
        return False
    if not upright:
        return True
    is_map_piece = piece_set.to_scale and not piece_set.touching
    if is_map_piece and upright < _FEW_TO_A_SHEET:
        return True  # It shares its sheet with pieces of other sizes.
    return ceil(count / sideways) < ceil(count / upright)


def _oriented(
    pieces: Sequence[Piece], piece_set: PieceSet, paper: Paper
) -> list[Piece]:
    """Turn the pieces of each size that is better turned."""
    counts = Counter((piece.width, piece.height) for piece in pieces)
    turning = {
        size
        for size, count in counts.items()
        if _is_better_turned(size, count, piece_set, paper)
    }
    return [
        turned(piece) if (piece.width, piece.height) in turning else piece
        for piece in pieces
    ]


def _has_room(row: PieceRow, piece: Piece, room: float, touching: bool) -> bool:
    if touching and piece.height != row.height:
        return False
    return row.width + piece.width <= room + SLACK


def in_rows(
    pieces: Sequence[Piece], piece_set: PieceSet, paper: Paper
) -> list[PieceRow]:
    """Set some of a set's pieces in rows, in their order."""
    rows: list[PieceRow] = []
    room = _row_room(piece_set, paper)
    for piece in _oriented(pieces, piece_set, paper):
        if not rows or not _has_room(rows[-1], piece, room, piece_set.touching):
            rows.append(PieceRow([], 0, 0))
        row = rows[-1]
        row.pieces.append(piece)
        row.width += piece.width
        row.height = max(row.height, piece.height)
    return rows


def _cuts_across(row: PieceRow, left: float) -> list[float]:
    """List the x of each cut through a row, with those at both of its ends."""
    return list(accumulate((piece.width for piece in row.pieces), initial=left))


def crop_marks(rows: Sequence[PieceRow], left: float, top: float) -> Lines:
    """Draw the marks that continue each cut beyond a block of touching pieces."""
    levels = list(accumulate((row.height for row in rows), initial=top))
    right = left + max(row.width for row in rows)
    bottom = levels[-1]
    marks = []
    has_room_beside = left >= CROP_REACH
    if has_room_beside:
        marks += [(left - CROP_REACH, y, left - _CROP_GAP, y) for y in levels]
        marks += [(right + _CROP_GAP, y, right + CROP_REACH, y) for y in levels]
    for x in _cuts_across(rows[0], left):
        marks.append((x, top - _CROP_GAP, x, top - CROP_REACH))
    for x in _cuts_across(rows[-1], left):
        marks.append((x, bottom + _CROP_GAP, x, bottom + CROP_REACH))
    return Lines(marks, INK, 0.5)


def shared_cuts(rows: Sequence[PieceRow]) -> list[float]:
    """Measure each cut that frees touching pieces: into strips, and then apart."""
    height = sum(row.height for row in rows)
    cuts = [rows[0].width, height, height]  # The block's top, left and right edges.
    for row in rows:
        cuts.append(row.width)
        cuts += [row.height] * (len(row.pieces) - 1)
    return cuts


def separate_cuts(rows: Sequence[PieceRow]) -> list[float]:
    """Measure each cut that frees loose pieces, sharing an outline among its edges."""
    cuts = []
    for row in rows:
        for piece in row.pieces:
            outline = 2 * (piece.width + piece.height)
            cuts += [outline / piece.edges for _ in range(piece.edges)]
    return cuts
