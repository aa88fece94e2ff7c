"""Draws the sheets of a true-scale map, with the marks that join them.

A sheet is cut along its left and bottom edges, and laid over its neighbors' tabs.
Sheets are taped into rows, and each whole row is then joined to the next.
"""

from collections.abc import Mapping, Sequence

from kitgen.drawing.bounds import Bounds, bounds, overlap, transformed
from kitgen.drawing.colors import GREY, PALE
from kitgen.drawing.shapes import INCH, Group, Path, Rect, Shape, place
from kitgen.drawing.text import fit
from kitgen.errors import OptionError
from kitgen.printing.items import TableMap
from kitgen.printing.options import PrintOptions
from kitgen.printing.paper import MARGIN, PAPERS
from kitgen.printing.rulers import edge_ruler
from kitgen.printing.sheet import Sheet
from kitgen.printing.tiles import Tile, tiles

LONGEST_POSTER = 198 * INCH
"""PDF pages end at 200 inches."""

Neighbors = Mapping[str, int]
"""The number of the sheet on each side that has one."""

_STEP_TO_SIDE = {"above": (0, -1), "right": (1, 0), "below": (0, 1), "left": (-1, 0)}
_JOIN_MARK_RADIUS = 2.5


def _join_marks(width: float, height: float, neighbors: Neighbors) -> list[Shape]:
    """Draw two half diamonds on each seam, which the neighbor's halves complete."""
    marks: list[Shape] = []
    for side in neighbors:
        dx, dy = _STEP_TO_SIDE[side]
        out_x, out_y = _JOIN_MARK_RADIUS * dx, _JOIN_MARK_RADIUS * dy
        for share in (0.15, 0.85):  # One stands near each end of the seam.
            if dx:
                x, y = width * (dx + 1) / 2, height * share
            else:
                x, y = width * share, height * (dy + 1) / 2
            tip = x - out_x, y - out_y
            points = [(x - out_y, y - out_x), tip, (x + out_y, y + out_x)]
            marks.append(Path(points, GREY))
    return marks


def _instructions(heading: str, neighbors: Neighbors) -> str:
    """Word the line that names a sheet's neighbors and says how to join them."""
    phrases = [heading]
    phrases += [f"{side}: map {number}" for side, number in neighbors.items()]
    edges = []
    if "left" in neighbors:
        edges.append("left")
    if "below" in neighbors:
        edges.append("bottom")
    if edges:
        phrases.append(f"cut along the {' and '.join(edges)} edge")
    if neighbors:
        phrases.append("tape each row, then row to row")
    return "  ·  ".join(phrases)


def _surround(
    width: float, height: float, neighbors: Neighbors, heading: str, scale: int
) -> list[Shape]:
    """Draw all that stands around a sheet's share of the map: tabs, rulers, marks."""
    tabs: list[Shape] = []
    if "above" in neighbors:
        tabs.append(Rect(0, -MARGIN, width, MARGIN, PALE))
    if "right" in neighbors:
        tabs.append(Rect(width, 0, MARGIN, height, PALE))
    instructions = _instructions(heading, neighbors)
    room = max(width, 7 * INCH) - 6
    return [
        *tabs,
        fit(3, -10, instructions, room, 6.5, "bold", GREY, floor=6),
        edge_ruler(width, scale),
        place([edge_ruler(height, scale, upright=True)], width, 0),
        Rect(0, 0, width, height, None, GREY, 0.3),
        *_join_marks(width, height, neighbors),
    ]


def _neighbors(tile: Tile, numbers: Mapping[tuple[int, int], int]) -> Neighbors:
    column, row = tile.cell
    neighbors = {}
    for side, (dx, dy) in _STEP_TO_SIDE.items():
        cell = column + dx, row + dy
        if cell in numbers:
            neighbors[side] = numbers[cell]
    return neighbors


def _shapes_by_tile(shapes: Sequence[Shape], grid: Sequence[Tile]) -> list[list[Shape]]:
    """List the shapes that reach each tile.

    They are first sorted into rows, so that a large map does not test every shape on
    every sheet.
    """
    boxed = [(bounds(shape), shape) for shape in shapes]
    rows: dict[float, list[tuple[Bounds, Shape]]] = {}
    by_tile = []
    for tile in grid:
        _, top, _, bottom = tile.area
        if top not in rows:
            rows[top] = [
                (box, shape) for box, shape in boxed if box[1] < bottom and top < box[3]
            ]
        by_tile.append([shape for box, shape in rows[top] if overlap(box, tile.area)])
    return by_tile


def _tiled_sheets(table_map: TableMap, options: PrintOptions) -> list[Sheet]:
    """Draw each tile of a map on a sheet, and count the cuts that join it."""
    grid = tiles(table_map, PAPERS[options.paper], options.scale)
    numbers = {tile.cell: number for number, tile in enumerate(grid, 1)}
    sheets = []
    for tile, shapes in zip(grid, _shapes_by_tile(table_map.shapes, grid), strict=True):
        left, top, right, bottom = tile.area
        view = Group(shapes, tile.matrix, (left, top, right - left, bottom - top))
        _, _, width, height = transformed(tile.area, tile.matrix)
        neighbors = _neighbors(tile, numbers)
        heading = f"MAP {numbers[tile.cell]} OF {len(grid)}"
        surround = _surround(width, height, neighbors, heading, options.scale)
        cuts = []
        if "left" in neighbors:
            cuts.append(height)
        if "below" in neighbors:
            cuts.append(width)
        sheet = Sheet(
            table_map.title,
            "map",
            [view, *surround],
            cut_lengths=cuts,
            joins=len(cuts),
        )
        sheets.append(sheet)
    return sheets


def _poster(table_map: TableMap, scale: int) -> Sheet:
    size = table_map.width * scale, table_map.height * scale
    if max(size) > LONGEST_POSTER:
        raise OptionError(
            f"{table_map.title} would be {max(size) / INCH:.0f} inches long, "
            f"and a poster ends at {LONGEST_POSTER / INCH:.0f}. "
            "Lower --scale, or leave out --poster.",
            "poster",
        )
    area = 0, 0, table_map.width, table_map.height
    whole = Group(table_map.shapes, (scale, 0, 0, scale, 0, 0), area)
    return Sheet(table_map.title, "map", [whole], poster=size)


def map_sheets(table_map: TableMap, options: PrintOptions) -> list[Sheet]:
    """Lay out a map on sheets that join, or whole on a poster."""
    if options.poster:
        return [_poster(table_map, options.scale)]
    return _tiled_sheets(table_map, options)
