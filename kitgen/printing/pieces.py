"""Prepares a piece for paper: enlarged, folded, turned, or in parts."""

from math import ceil

from kitgen.drawing.colors import GREY, PALE
from kitgen.drawing.shapes import Group, Lines, Rect, Region, Shape, Text, place
from kitgen.printing.items import Piece
from kitgen.printing.paper import MARGIN, Paper


def scaled(piece: Piece, scale: int) -> Piece:
    """Enlarge both sides of a piece."""
    front = [place(piece.front, 0, 0, scale=scale)]
    back = [place(piece.back, 0, 0, scale=scale)] if piece.back else []
    return Piece(piece.width * scale, piece.height * scale, front, back, piece.edges)


def folded(piece: Piece) -> Piece:
    """Hang a piece's back upside down below its front, to be upright once folded."""
    if not piece.back:
        return piece
    width, height = piece.width, piece.height
    back = place(piece.back, width, 2 * height, 180)
    crease = Lines([(0, height, width, height)], GREY, 0.4, (1, 2))
    return Piece(width, 2 * height, [*piece.front, back, crease])


def turned(piece: Piece) -> Piece:
    """Lay a piece on its side. Its back, seen from behind, turns the other way."""
    front = [place(piece.front, piece.height, 0, 90)]
    back = [place(piece.back, 0, piece.width, -90)] if piece.back else []
    return Piece(piece.height, piece.width, front, back, piece.edges)


def _glue_tab(length: float, label: str) -> list[Shape]:
    return [
        Rect(0, 0, length, MARGIN, PALE, GREY, 0.3),
        Text(length / 2, 11, label, 7, "bold", GREY, "middle"),
    ]


def _slice(piece: Piece, area: Region, tab_right: bool, tab_below: bool) -> Piece:
    """Cut one area out of a piece, with a tab on each side where more follows."""
    x, y, width, height = area
    shapes: list[Shape] = [Group(piece.front, (1, 0, 0, 1, -x, -y), area)]
    whole_width, whole_height = width, height
    if tab_right:
        tab = _glue_tab(height, "glue under the next part")
        shapes.append(place(tab, width, height, -90))
        whole_width += MARGIN
    if tab_below:
        tab = _glue_tab(width, "glue under the part below")
        shapes.append(place(tab, 0, height))
        whole_height += MARGIN
    shapes.append(Rect(0, 0, width, height, None, GREY, 0.3))
    return Piece(whole_width, whole_height, shapes)


def sliced(piece: Piece, paper: Paper) -> list[Piece]:
    """Split a piece that is too large for a sheet into parts to glue together."""
    columns = ceil(piece.width / (paper.block_width - MARGIN))
    rows = ceil(piece.height / (paper.block_height - MARGIN))
    width, height = piece.width / columns, piece.height / rows
    parts = []
    for row in range(rows):
        for column in range(columns):
            area = column * width, row * height, width, height
            parts.append(_slice(piece, area, column + 1 < columns, row + 1 < rows))
    return parts
