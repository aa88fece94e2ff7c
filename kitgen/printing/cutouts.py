"""Packs cards, counters and other pieces onto sheets to cut out, with their backs."""

from collections import deque
from collections.abc import Sequence
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from kitgen.drawing.colors import GREY
from kitgen.drawing.shapes import Rect, Shape, place
from kitgen.drawing.text import fit
from kitgen.printing.items import Cutouts, Piece, PieceSet
from kitgen.printing.options import PrintOptions
from kitgen.printing.paper import MARGIN, PAPERS, Paper
from kitgen.printing.piece_rows import (
    CROP_REACH,
    SLACK,
    PieceRow,
    crop_marks,
    fits_on_a_sheet,
    in_rows,
    separate_cuts,
    shared_cuts,
)
from kitgen.printing.pieces import folded, scaled, sliced
from kitgen.printing.rulers import edge_ruler
from kitgen.printing.sheet import Sheet, SheetKind

_SET_GAP = MARGIN + 9
"""The room above a set for its caption and crop marks."""
_LOOSE_ROW_GAP = 4.0
_WIDEST_LOOSE_GAP = 18.0
_INDENT = 18.0
"""How far touching pieces stand from the left, if their width allows."""


class _FilledSheet(Struct):
    front: list[Shape] = []
    back: list[Shape] = []
    cut_lengths: list[float] = []


class _SheetFiller:
    """Fills sheets with sets of pieces, from the top down."""

    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self.sheets: list[_FilledSheet] = []
        # With no sheet yet, nothing fits until one is begun.
        self._depth_used = inf

    def add(self, pieces: Sequence[Piece], piece_set: PieceSet) -> None:
        """Add some of a set's pieces, on as many sheets as they need."""
        waiting = deque(in_rows(pieces, piece_set, self.paper))
        widest = max((row.width for row in waiting), default=0)
        left = min(_INDENT, (self.paper.block_width - widest) / 2)
        while waiting:
            top = self._start_block(waiting[0], piece_set)
            rows = self._draw_rows_that_fit(waiting, left, top, piece_set.touching)
            sheet = self.sheets[-1]
            if piece_set.touching:
                sheet.cut_lengths += shared_cuts(rows)
                sheet.front.append(crop_marks(rows, left, top))
            else:
                sheet.cut_lengths += separate_cuts(rows)
            if piece_set.caption and top >= 0:
                indent = left if piece_set.touching else 0
                sheet.front.append(self._caption(piece_set.caption, indent, top))

    def _has_room(self, row: PieceRow, top: float) -> bool:
        return top + row.height <= self.paper.block_height + SLACK

    def _start_block(self, first: PieceRow, piece_set: PieceSet) -> float:
        """Find the top of the next block of rows, on a new sheet if need be."""
        if piece_set.caption or piece_set.touching:
            top = self._depth_used + _SET_GAP
        else:
            top = self._depth_used + 2 * CROP_REACH
        if self._has_room(first, top):
            return top
        self.sheets.append(_FilledSheet())
        # A row that is taller than the block starts up in the top margin.
        return min(0, self.paper.block_height - first.height)

    def _draw_rows_that_fit(
        self, waiting: deque[PieceRow], left: float, top: float, touching: bool
    ) -> list[PieceRow]:
        """Take rows from those waiting until the sheet is full, and return them."""
        rows = []
        y = top
        while waiting and self._has_room(waiting[0], y):
            row = waiting.popleft()
            rows.append(row)
            if touching:
                self._draw_touching_row(row, left, y)
                y += row.height
            else:
                self._draw_loose_row(row, y)
                y = y + row.height + _LOOSE_ROW_GAP
        self._depth_used = y
        return rows

    def _draw_touching_row(self, row: PieceRow, x: float, y: float) -> None:
        for piece in row.pieces:
            outline = Rect(0, 0, piece.width, piece.height, None, GREY, 0.3)
            self._draw_piece(piece, [*piece.front, outline], x, y)
            x += piece.width

    def _draw_loose_row(self, row: PieceRow, y: float) -> None:
        """Draw a row centered on the sheet, with its pieces spread apart."""
        spare = self.paper.block_width - row.width
        gaps = len(row.pieces) - 1
        gap = min(_WIDEST_LOOSE_GAP, spare / max(1, gaps))
        x = (spare - gap * gaps) / 2
        for piece in row.pieces:
            self._draw_piece(piece, piece.front, x, y)
            x += piece.width + gap

    def _draw_piece(
        self, piece: Piece, front: Sequence[Shape], x: float, y: float
    ) -> None:
        sheet = self.sheets[-1]
        sheet.front.append(place(front, x, y))
        if piece.back:
            # The paper turns over about its middle, half a tab right of the block's.
            mirrored_x = self.paper.block_width + MARGIN - x - piece.width
            sheet.back.append(place(piece.back, mirrored_x, y))

    def _caption(self, caption: str, left: float, top: float) -> Shape:
        room = self.paper.block_width - left
        return fit(left, top - 9.5, caption, room, 8, color=GREY)


def _prepared(piece_set: PieceSet, options: PrintOptions) -> Sequence[Piece]:
    """Enlarge and fold a set's pieces as the options ask."""
    pieces = piece_set.pieces
    if piece_set.to_scale and options.scale > 1:
        pieces = [scaled(piece, options.scale) for piece in pieces]
    if options.backs == "fold":
        pieces = [folded(piece) for piece in pieces]
    return pieces


def _poster(title: str, piece: Piece) -> Sheet:
    return Sheet(title, "map", piece.front, poster=(piece.width, piece.height))


def cutout_sheets(cutouts: Cutouts, options: PrintOptions) -> list[Sheet]:
    """Lay out pieces on sheets. One too large for the paper is sliced, or a poster."""
    paper = PAPERS[options.paper]
    filler = _SheetFiller(paper)
    posters: list[Sheet] = []
    for piece_set in cutouts.sets:
        fitting = []
        oversize = []
        for piece in _prepared(piece_set, options):
            if fits_on_a_sheet(piece, piece_set, paper):
                fitting.append(piece)
            else:
                oversize.append(piece)
        filler.add(fitting, piece_set)
        if options.poster:
            posters += [_poster(cutouts.title, piece) for piece in oversize]
        else:
            slices = [part for piece in oversize for part in sliced(piece, paper)]
            filler.add(slices, replace(piece_set, touching=False))
    ruler = edge_ruler(paper.block_height, options.scale, upright=True)
    side_ruler = place([ruler], paper.block_width + 3, 0)
    kind: SheetKind = "card" if cutouts.on_card else "cutout"
    sheets = []
    for filled in filler.sheets:
        front = [*filled.front, side_ruler]
        cuts = filled.cut_lengths
        sheets.append(Sheet(cutouts.title, kind, front, filled.back, cut_lengths=cuts))
    return sheets + posters
