"""Cards, counters and other pieces in, sheets to cut out, with their backs."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil, inf

from msgspec import Struct

from kitgen.drawing.colors import GREY, INK
from kitgen.drawing.shapes import Lines, Rect, Shape, place
from kitgen.drawing.text import fit
from kitgen.sheets.items import Batch, Cutouts, Piece, TableMap
from kitgen.sheets.options import PrintOptions
from kitgen.sheets.paper import MARGIN, PAPERS, Paper
from kitgen.sheets.rulers import edge_ruler
from kitgen.sheets.sheet import Kind, Sheet
from kitgen.sheets.tiles import map_sheets

CROP_GAP, CROP_REACH = 1.5, 6.5
BATCH_GAP = MARGIN + 9
LOOSE_GAP = 4.0
WIDEST_SPREAD = 18.0
INDENT = 18.0
SLACK = 0.01


class _Row(Struct):
    pieces: list[Piece]
    width: float
    height: float


def _scaled(piece: Piece, scale: int) -> Piece:
    front, back = ([place(side, 0, 0, scale=scale)] if side else [] for side in (piece.front, piece.back))
    return Piece(piece.width * scale, piece.height * scale, front, back)


def _folded(piece: Piece) -> Piece:
    """The back hangs upside down below the front, so that it is upright once folded."""
    if not piece.back:
        return piece
    width, height = piece.width, piece.height
    crease = Lines([(0, height, width, height)], GREY, 0.4, (1, 2))
    return Piece(width, 2 * height, [*piece.front, place(piece.back, width, 2 * height, 180), crease])


def _turned(piece: Piece) -> Piece:
    """Front and back turn opposite ways, since each is seen from its own side."""
    back = [place(piece.back, 0, piece.width, -90)] if piece.back else []
    return Piece(piece.height, piece.width, [place(piece.front, piece.height, 0, 90)], back)


def _per_sheet(width: float, height: float, batch: Batch, paper: Paper) -> int:
    """Loose pieces may reach into the top margin, which touching ones need for their crop marks."""
    room = paper.block_height if batch.touching else paper.block_height + MARGIN
    if width > paper.block_width + SLACK:
        return 0
    return max(1, int(_row_width(batch, paper) / width + SLACK)) * int(room / height + SLACK / 100)


def _row_width(batch: Batch, paper: Paper) -> float:
    return paper.block_width - (2 * CROP_REACH if batch.touching else 0)


def _oriented(pieces: Sequence[Piece], batch: Batch, paper: Paper) -> Iterator[Piece]:
    def sheets(width: float, height: float) -> float:
        count = _per_sheet(width, height, batch, paper)
        return ceil(len(pieces) / count) if count else inf

    for piece in pieces:
        yield (
            _turned(piece) if sheets(piece.height, piece.width) < sheets(piece.width, piece.height) else piece
        )


def _rows(pieces: Sequence[Piece], batch: Batch, paper: Paper) -> list[_Row]:
    rows: list[_Row] = []
    room = _row_width(batch, paper) + SLACK
    for piece in pieces:
        row = rows[-1] if rows else None
        if row is None or row.width + piece.width > room or (batch.touching and piece.height != row.height):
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
    for row, y, way in ((rows[0], top, -1), (rows[-1], levels[-1], 1)):
        edges = accumulate((piece.width for piece in row.pieces), initial=left)
        marks += [(x, y + way * CROP_GAP, x, y + way * CROP_REACH) for x in edges]
    return Lines(marks, INK, 0.5)


class _Layout:
    """Sheets being filled from the top down."""

    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self.sides: list[tuple[list[Shape], list[Shape]]] = []
        self._used = inf

    def add(self, rows: list[_Row], batch: Batch) -> None:
        bottom, gap = self.paper.block_height + SLACK, 0 if batch.touching else LOOSE_GAP
        left = min(INDENT, (self.paper.block_width - max((row.width for row in rows), default=0)) / 2)
        start = 0
        while start < len(rows):
            top = self._used + (BATCH_GAP if batch.caption or batch.touching else 2 * CROP_REACH)
            if top + rows[start].height > bottom:
                self.sides.append(([], []))
                top = min(0, self.paper.block_height - rows[start].height)
            end, y = start, top
            while end < len(rows) and y + rows[end].height <= bottom:
                self._draw_row(rows[end], left, y, batch.touching)
                y, end = y + rows[end].height + gap, end + 1
            front = self.sides[-1][0]
            if batch.touching:
                front.append(_crop_marks(rows[start:end], left, top))
            if batch.caption and top >= 0:
                indent = left if batch.touching else 0
                front.append(
                    fit(indent, top - 9.5, batch.caption, self.paper.block_width - indent, 8, color=GREY)
                )
            self._used, start = y, end

    def _draw_row(self, row: _Row, x: float, y: float, touching: bool) -> None:
        front, back = self.sides[-1]
        spread = 0.0
        if not touching:
            spread = min(WIDEST_SPREAD, (self.paper.block_width - row.width) / max(1, len(row.pieces) - 1))
            x = (self.paper.block_width - row.width - spread * (len(row.pieces) - 1)) / 2
        for piece in row.pieces:
            outline = [Rect(0, 0, piece.width, piece.height, None, GREY, 0.3)] if touching else []
            front.append(place([*piece.front, *outline], x, y))
            if piece.back:
                # The sheet turns over about the paper's middle, and the block lies half a tab to its left.
                back.append(place(piece.back, self.paper.block_width + MARGIN - x - piece.width, y))
            x += piece.width + spread


def cutout_sheets(cutouts: Cutouts, options: PrintOptions) -> list[Sheet]:
    paper = PAPERS[options.paper]
    layout, oversize = _Layout(paper), []
    for batch in cutouts.batches:
        grows = batch.to_scale and options.scale > 1
        pieces = []
        for original in batch.pieces:
            piece = _scaled(original, options.scale) if grows else original
            piece = _folded(piece) if options.backs == "fold" else piece
            if _per_sheet(piece.width, piece.height, batch, paper) or _per_sheet(
                piece.height, piece.width, batch, paper
            ):
                pieces.append(piece)
            else:
                shrunk = place(piece.front, 0, 0, scale=1 / options.scale)
                size = piece.width / options.scale, piece.height / options.scale
                oversize.append(TableMap(cutouts.title, *size, [shrunk]))
        layout.add(_rows(list(_oriented(pieces, batch, paper)), batch, paper), batch)
    ruler = place([edge_ruler(paper.block_height, options.scale, True)], paper.block_width + 3, 0)
    kind: Kind = "card" if cutouts.on_card else "cutout"
    sheets = [Sheet(cutouts.title, kind, [*front, ruler], back) for front, back in layout.sides]
    return [*sheets, *(sheet for table_map in oversize for sheet in map_sheets(table_map, options))]
