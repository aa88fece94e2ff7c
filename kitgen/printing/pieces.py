"""Prepares a piece for paper: enlarged, folded, turned, or in parts."""

from itertools import product
from math import ceil

from kitgen.drawing.colors import GREY, PALE
from kitgen.drawing.shapes import Group, Lines, Rect, Shape, Text, place
from kitgen.printing.items import Piece
from kitgen.printing.paper import MARGIN, Paper


def scaled(piece: Piece, scale: int) -> Piece:
    front, back = (
        [place(side, 0, 0, scale=scale)] if side else []
        for side in (piece.front, piece.back)
    )
    return Piece(piece.width * scale, piece.height * scale, front, back, piece.edges)


def folded(piece: Piece) -> Piece:
    """The back hangs upside down below the front, so that it is upright once folded."""
    if not piece.back:
        return piece
    width, height = piece.width, piece.height
    crease = Lines([(0, height, width, height)], GREY, 0.4, (1, 2))
    return Piece(
        width,
        2 * height,
        [*piece.front, place(piece.back, width, 2 * height, 180), crease],
    )


def turned(piece: Piece) -> Piece:
    """Front and back turn opposite ways, since each is seen from its own side."""
    back = [place(piece.back, 0, piece.width, -90)] if piece.back else []
    return Piece(
        piece.height,
        piece.width,
        [place(piece.front, piece.height, 0, 90)],
        back,
        piece.edges,
    )


def sliced(piece: Piece, paper: Paper) -> list[Piece]:
    """A piece too large for a sheet, as parts with tabs to glue under their neighbors."""
    columns = ceil(piece.width / (paper.block_width - MARGIN))
    rows = ceil(piece.height / (paper.block_height - MARGIN))
    width, height = piece.width / columns, piece.height / rows
    parts = []
    for row, column in product(range(rows), range(columns)):
        x, y = column * width, row * height
        shapes: list[Shape] = [
            Group(piece.front, (1, 0, 0, 1, -x, -y), (x, y, width, height))
        ]
        right, below = MARGIN * (column + 1 < columns), MARGIN * (row + 1 < rows)
        if right:
            shapes.append(
                place(_tab(height, "glue under the next part"), width, height, -90)
            )
        if below:
            shapes.append(place(_tab(width, "glue under the part below"), 0, height))
        parts.append(
            Piece(
                width + right,
                height + below,
                [*shapes, Rect(0, 0, width, height, None, GREY, 0.3)],
            )
        )
    return parts


def _tab(length: float, label: str) -> list[Shape]:
    return [
        Rect(0, 0, length, MARGIN, PALE, GREY, 0.3),
        Text(length / 2, 11, label, 7, "bold", GREY, "middle"),
    ]
