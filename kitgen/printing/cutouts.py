"""Packs cards, counters and other pieces onto sheets to cut out, with their backs."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import ceil, inf

from msgspec import Struct
from msgspec.structs import replace

from kitgen.drawing.colors import GREY, INK
from kitgen.drawing.shapes import Lines, Rect, Shape, place
from kitgen.drawing.text import fit
from kitgen.printing.items import Cutouts, Piece, PieceSet
from kitgen.printing.options import PrintOptions
from kitgen.printing.paper import MARGIN, PAPERS, Paper
from kitgen.printing.pieces import folded, scaled, sliced, turned
from kitgen.printing.rulers import edge_ruler
from kitgen.printing.sheet import Kind, Sheet

CROP_GAP, CROP_REACH = 1.5, 6.5
SET_GAP = MARGIN + 9
LOOSE_GAP = 4.0
WIDEST_SPREAD = 18.0
INDENT = 18.0
SLACK = 0.01


class _Row(Struct):
    pieces: list[Piece]
    width: float
    height: float


def _per_sheet(width: float, height: float, piece_set: PieceSet, paper: Paper) -> int:
    """Loose pieces may reach into the top margin, which touching ones need for their crop marks."""
    room = paper.block_height if piece_set.touching else paper.block_height + MARGIN
    if width > paper.block_width + SLACK:
        return 0
    return max(1, int(_row_width(piece_set, paper) / width + SLACK)) * int(
        room / height + SLACK / 100
    )


def _row_width(piece_set: PieceSet, paper: Paper) -> float:
    return paper.block_width - (2 * CROP_REACH if piece_set.touching else 0)


def _oriented(
    pieces: Sequence[Piece], piece_set: PieceSet, paper: Paper
) -> list[Piece]:
    """Pieces of a size are turned if that saves a sheet. Large map pieces of unlike sizes share sheets,
    so each of those lies the way that more of it would fit."""

    def turns(count: int, width: float, height: float) -> bool:
        upright, sideways = (
            _per_sheet(width, height, piece_set, paper),
            _per_sheet(height, width, piece_set, paper),
        )
        if sideways <= upright:
            return False
        is_large = piece_set.to_scale and not piece_set.touching and upright < 4
        return is_large or not upright or ceil(count / sideways) < ceil(count / upright)

    sizes = Counter((piece.width, piece.height) for piece in pieces)
    turning = {size for size, count in sizes.items() if turns(count, *size)}
    return [
        turned(piece) if (piece.width, piece.height) in turning else piece
        for piece in pieces
    ]


def _rows(pieces: Sequence[Piece], piece_set: PieceSet, paper: Paper) -> list[_Row]:
    rows: list[_Row] = []
    room = _row_width(piece_set, paper) + SLACK
    for piece in pieces:
        row = rows[-1] if rows else None
        if (
            row is None
            or row.width + piece.width > room
            or (piece_set.touching and piece.height != row.height)
        ):
            rows.append(row := _Row([], 0, 0))
        row.pieces.append(piece)
        row.width += piece.width
        row.height = max(row.height, piece.height)
    return rows


def _crop_marks(rows: Sequence[_Row], left: float, top: float) -> Lines:
    levels = list(accumulate((row.height for row in rows), initial=top))
    right = left + max(row.width for row in rows)
    marks = [(left - CROP_REACH, y, left - CROP_GAP, y) for y in levels]
    marks += [(right + CROP_GAP, y, right + CROP_REACH, y) for y in levels]
    if left < CROP_REACH:
        # Rows that fill the block leave no room beside them.
        marks = []
    for row, y, way in ((rows[0], top, -1), (rows[-1], levels[-1], 1)):
        edges = accumulate((piece.width for piece in row.pieces), initial=left)
        marks += [(x, y + way * CROP_GAP, x, y + way * CROP_REACH) for x in edges]
    return Lines(marks, INK, 0.5)


def _cut_lengths(rows: Sequence[_Row], touching: bool) -> list[float]:
    """With scissors: touching pieces come off in strips, which are then snipped apart."""
    if not touching:
        pieces = (piece for row in rows for piece in row.pieces)
        return [
            2 * (piece.width + piece.height) / piece.edges
            for piece in pieces
            for _ in range(piece.edges)
        ]
    snips = [row.height for row in rows for _ in row.pieces[1:]]
    return [
        rows[0].width,
        *(row.width for row in rows),
        *[sum(row.height for row in rows)] * 2,
        *snips,
    ]


class _Filling(Struct):
    front: list[Shape] = []
    back: list[Shape] = []
    cut_lengths: list[float] = []


class _Layout:
    """Sheets being filled from the top down."""

    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self.sheets: list[_Filling] = []
        self._used = inf

    def add(self, pieces: Sequence[Piece], piece_set: PieceSet) -> None:
        rows = _rows(_oriented(pieces, piece_set, self.paper), piece_set, self.paper)
        bottom, gap = (
            self.paper.block_height + SLACK,
            0 if piece_set.touching else LOOSE_GAP,
        )
        left = min(
            INDENT,
            (self.paper.block_width - max((row.width for row in rows), default=0)) / 2,
        )
        start = 0
        while start < len(rows):
            top = self._used + (
                SET_GAP if piece_set.caption or piece_set.touching else 2 * CROP_REACH
            )
            if top + rows[start].height > bottom:
                self.sheets.append(_Filling())
                top = min(0, self.paper.block_height - rows[start].height)
            end, y = start, top
            while end < len(rows) and y + rows[end].height <= bottom:
                self._draw_row(rows[end], left, y, piece_set.touching)
                y, end = y + rows[end].height + gap, end + 1
            front = self.sheets[-1].front
            self.sheets[-1].cut_lengths += _cut_lengths(
                rows[start:end], piece_set.touching
            )
            if piece_set.touching:
                front.append(_crop_marks(rows[start:end], left, top))
            if piece_set.caption and top >= 0:
                indent = left if piece_set.touching else 0
                front.append(
                    fit(
                        indent,
                        top - 9.5,
                        piece_set.caption,
                        self.paper.block_width - indent,
                        8,
                        color=GREY,
                    )
                )
            self._used, start = y, end

    def _draw_row(self, row: _Row, x: float, y: float, touching: bool) -> None:
        front, back = self.sheets[-1].front, self.sheets[-1].back
        spread = 0.0
        if not touching:
            spread = min(
                WIDEST_SPREAD,
                (self.paper.block_width - row.width) / max(1, len(row.pieces) - 1),
            )
            x = (
                self.paper.block_width - row.width - spread * (len(row.pieces) - 1)
            ) / 2
        for piece in row.pieces:
            outline = (
                [Rect(0, 0, piece.width, piece.height, None, GREY, 0.3)]
                if touching
                else []
            )
            front.append(place([*piece.front, *outline], x, y))
            if piece.back:
                # The sheet turns over about the paper's middle, and the block lies half a tab to its left.
                back.append(
                    place(
                        piece.back, self.paper.block_width + MARGIN - x - piece.width, y
                    )
                )
            x += piece.width + spread


def _fits(piece: Piece, piece_set: PieceSet, paper: Paper) -> bool:
    sizes = (piece.width, piece.height), (piece.height, piece.width)
    return any(_per_sheet(*size, piece_set, paper) for size in sizes)


def cutout_sheets(cutouts: Cutouts, options: PrintOptions) -> list[Sheet]:
    paper = PAPERS[options.paper]
    layout = _Layout(paper)
    posters: list[Sheet] = []
    for piece_set in cutouts.sets:
        scale = options.scale if piece_set.to_scale else 1
        pieces = (
            [scaled(piece, scale) for piece in piece_set.pieces]
            if scale > 1
            else piece_set.pieces
        )
        if options.backs == "fold":
            pieces = [folded(piece) for piece in pieces]
        layout.add(
            [piece for piece in pieces if _fits(piece, piece_set, paper)], piece_set
        )
        oversize = [piece for piece in pieces if not _fits(piece, piece_set, paper)]
        if options.poster:
            posters += [
                Sheet(
                    cutouts.title, "map", each.front, poster=(each.width, each.height)
                )
                for each in oversize
            ]
        else:
            parts = [part for piece in oversize for part in sliced(piece, paper)]
            layout.add(parts, replace(piece_set, touching=False))
    ruler = place(
        [edge_ruler(paper.block_height, options.scale, True)], paper.block_width + 3, 0
    )
    kind: Kind = "card" if cutouts.on_card else "cutout"
    sheets = [
        Sheet(
            cutouts.title,
            kind,
            [*each.front, ruler],
            each.back,
            cut_lengths=each.cut_lengths,
        )
        for each in layout.sheets
    ]
    return [*sheets, *posters]
