"""Divides a true-scale map among sheets, and draws a guide to their places."""

from math import ceil

from msgspec import Struct

from kitgen.drawing.bounds import Bounds
from kitgen.drawing.colors import INK, PALE
from kitgen.drawing.shapes import Figure, Matrix, Rect, Shape, Text
from kitgen.printing.items import TableMap
from kitgen.printing.options import PrintOptions
from kitgen.printing.paper import PAPERS, Paper

_SLACK = 1e-6
"""Keeps a rounding error from adding a sheet to a map that fits exactly."""


class Tile(Struct, frozen=True):
    """The share of a map that one sheet shows."""

    cell: tuple[int, int]
    """Its column and row among the sheets, with the paper held upright.

    They serve only to find its neighbors, so a turned map's columns may be negative.
    """
    area: Bounds
    matrix: Matrix
    """It takes a point from the map to the sheet."""


def _tile(column: int, row: int, area: Bounds, scale: int, turned: bool) -> Tile:
    left, top, _, bottom = area
    if turned:
        matrix = 0, scale, -scale, 0, bottom * scale, -left * scale
        return Tile((-row, column), area, matrix)
    return Tile((column, row), area, (scale, 0, 0, scale, -left * scale, -top * scale))


def _grid(table_map: TableMap, paper: Paper, scale: int, turned: bool) -> list[Tile]:
    """Divide a map among sheets that are all upright, or all turned."""
    width, height = paper.block_width / scale, paper.block_height / scale
    if turned:
        width, height = height, width
    grid = []
    for row in range(ceil(table_map.height / height - _SLACK)):
        for column in range(ceil(table_map.width / width - _SLACK)):
            left, top = column * width, row * height
            right = min(left + width, table_map.width)
            bottom = min(top + height, table_map.height)
            grid.append(_tile(column, row, (left, top, right, bottom), scale, turned))
    return grid


def tiles(table_map: TableMap, paper: Paper, scale: int) -> list[Tile]:
    """Divide a map in reading order, with the paper turned if that saves sheets."""
    upright = _grid(table_map, paper, scale, turned=False)
    sideways = _grid(table_map, paper, scale, turned=True)
    return min(upright, sideways, key=len)


def _sheet_areas(table_map: TableMap, options: PrintOptions) -> list[Bounds]:
    if options.poster:
        return [(0, 0, table_map.width, table_map.height)]
    grid = tiles(table_map, PAPERS[options.paper], options.scale)
    return [tile.area for tile in grid]


def sheet_count(table_map: TableMap, options: PrintOptions) -> int:
    """Count the sheets that a map takes."""
    return len(_sheet_areas(table_map, options))


def assembly_guide(
    table_map: TableMap, options: PrintOptions, width: float, height: float
) -> Figure:
    """Draw a map's sheets as numbered boxes in their places, within the given size."""
    shrink = min(width / table_map.width, height / table_map.height)
    shapes: list[Shape] = []
    for number, area in enumerate(_sheet_areas(table_map, options), 1):
        left, top, right, bottom = (edge * shrink for edge in area)
        shapes.append(Rect(left, top, right - left, bottom - top, PALE, INK, 0.6))
        label = str(number)
        size_by_width = (right - left) / (0.75 * len(label))
        size_by_height = (bottom - top) * 0.7
        size = min(14, size_by_width, size_by_height)
        if size >= 6:  # A sliver of a sheet goes without its number.
            x, y = (left + right) / 2, (top + bottom) / 2 + size * 0.35
            shapes.append(Text(x, y, label, size, "display", INK, "middle"))
    return Figure(table_map.width * shrink, table_map.height * shrink, shapes)
