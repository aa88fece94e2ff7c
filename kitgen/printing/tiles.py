"""Splits a true-scale map over sheets that join, and draws a guide to putting them together.

A sheet is cut along its left and bottom edges, and laid over its neighbors' tabs. Sheets are taped into
rows, and each whole row is then joined to the next.
"""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from kitgen.drawing.bounds import Bounds, bounds, overlap, transformed
from kitgen.drawing.colors import GREY, INK, PALE
from kitgen.drawing.shapes import (
    INCH,
    Figure,
    Group,
    Matrix,
    Path,
    Rect,
    Shape,
    Text,
    place,
)
from kitgen.drawing.text import fit
from kitgen.errors import OptionError
from kitgen.printing.items import TableMap
from kitgen.printing.options import PrintOptions
from kitgen.printing.paper import MARGIN, PAPERS, Paper
from kitgen.printing.rulers import edge_ruler
from kitgen.printing.sheet import Sheet

LONGEST_POSTER = 198 * INCH
"""PDF pages end at 200 inches."""

_NEIGHBORS = {"above": (0, -1), "right": (1, 0), "below": (0, 1), "left": (-1, 0)}


class Tile(Struct, frozen=True):
    cell: tuple[int, int]
    area: Bounds
    """The share of the map that it shows."""
    matrix: Matrix
    """From the map to the sheet."""


def _grid(table_map: TableMap, paper: Paper, scale: int, turned: bool) -> list[Tile]:
    across, down = paper.block_width / scale, paper.block_height / scale
    width, height = (down, across) if turned else (across, down)
    tiles = []
    for row in range(ceil(table_map.height / height - 1e-6)):
        for column in range(ceil(table_map.width / width - 1e-6)):
            left, top = column * width, row * height
            right, bottom = (
                min(left + width, table_map.width),
                min(top + height, table_map.height),
            )
            area = left, top, right, bottom
            if turned:
                tiles.append(
                    Tile(
                        (-row, column),
                        area,
                        (0, scale, -scale, 0, bottom * scale, -left * scale),
                    )
                )
            else:
                tiles.append(
                    Tile(
                        (column, row),
                        area,
                        (scale, 0, 0, scale, -left * scale, -top * scale),
                    )
                )
    return tiles


def tiles(table_map: TableMap, paper: Paper, scale: int) -> list[Tile]:
    """In the map's reading order, with the paper turned if that saves sheets."""
    return min(
        (_grid(table_map, paper, scale, turned) for turned in (False, True)), key=len
    )


def _join_marks(width: float, height: float, joins: dict[str, int]) -> list[Shape]:
    """Half diamonds on each seam, which the neighbor's complete."""
    marks: list[Shape] = []
    for side in joins:
        dx, dy = _NEIGHBORS[side]
        for share in (0.15, 0.85):
            x = width * (dx + 1) / 2 if dx else width * share
            y = height * (dy + 1) / 2 if dy else height * share
            points = [
                (x - 2.5 * dy, y - 2.5 * dx),
                (x - 2.5 * dx, y - 2.5 * dy),
                (x + 2.5 * dy, y + 2.5 * dx),
            ]
            marks.append(Path(points, GREY))
    return marks


def _tabs(
    width: float, height: float, joins: dict[str, int], heading: str, scale: int
) -> list[Shape]:
    shapes: list[Shape] = []
    if "above" in joins:
        shapes.append(Rect(0, -MARGIN, width, MARGIN, PALE))
    if "right" in joins:
        shapes.append(Rect(width, 0, MARGIN, height, PALE))
    sides = [f"{side}: map {number}" for side, number in joins.items()]
    cuts = " and ".join(
        edge for edge, side in (("left", "left"), ("bottom", "below")) if side in joins
    )
    steps = [f"cut along the {cuts} edge"] if cuts else []
    steps += ["tape each row, then row to row"] if joins else []
    return [
        *shapes,
        fit(
            3,
            -10,
            "  ·  ".join([heading, *sides, *steps]),
            max(width, 7 * INCH) - 6,
            6.5,
            "bold",
            GREY,
            floor=6,
        ),
        edge_ruler(width, scale),
        place([edge_ruler(height, scale, True)], width, 0),
        Rect(0, 0, width, height, None, GREY, 0.3),
        *_join_marks(width, height, joins),
    ]


def _tile_sheets(table_map: TableMap, paper: Paper, scale: int) -> list[Sheet]:
    grid = tiles(table_map, paper, scale)
    numbers = {tile.cell: number for number, tile in enumerate(grid, 1)}
    reached = _shapes_by_tile(table_map.shapes, grid)
    sheets = []
    for tile, shapes in zip(grid, reached, strict=True):
        left, top, right, bottom = tile.area
        column, row = tile.cell
        near = {side: (column + dx, row + dy) for side, (dx, dy) in _NEIGHBORS.items()}
        joins = {side: numbers[cell] for side, cell in near.items() if cell in numbers}
        _, _, width, height = transformed(tile.area, tile.matrix)
        heading = f"MAP {numbers[tile.cell]} OF {len(grid)}"
        view = Group(shapes, tile.matrix, (left, top, right - left, bottom - top))
        cuts = [
            length
            for side, length in (("left", height), ("below", width))
            if side in joins
        ]
        shapes = [view, *_tabs(width, height, joins, heading, scale)]
        # Two taped rows are lined up once, however many sheets long they are.
        lined_up = {
            near["left"],
            near["below"],
            (column - 1, row + 1),
        } <= numbers.keys()
        sheets.append(
            Sheet(
                table_map.title,
                "map",
                shapes,
                cut_lengths=cuts,
                joins=len(cuts) - lined_up,
            )
        )
    return sheets


def _shapes_by_tile(shapes: Sequence[Shape], grid: Sequence[Tile]) -> list[list[Shape]]:
    """Culled by band and then by tile, so that a large map does not test every shape on every sheet."""
    boxed = [(bounds(shape), shape) for shape in shapes]
    bands = {
        (top, bottom): [
            (box, shape) for box, shape in boxed if box[1] < bottom and top < box[3]
        ]
        for top, bottom in {tile.area[1::2] for tile in grid}
    }
    return [
        [shape for box, shape in bands[tile.area[1::2]] if overlap(box, tile.area)]
        for tile in grid
    ]


def map_sheets(table_map: TableMap, options: PrintOptions) -> list[Sheet]:
    scale = options.scale
    if options.poster:
        size = table_map.width * scale, table_map.height * scale
        if max(size) > LONGEST_POSTER:
            raise OptionError(
                f"{table_map.title} would be {max(size) / INCH:.0f} inches long, and a poster ends at "
                f"{LONGEST_POSTER / INCH:.0f}. Lower --scale, or leave out --poster.",
                "poster",
            )
        whole = Group(
            table_map.shapes,
            (scale, 0, 0, scale, 0, 0),
            (0, 0, table_map.width, table_map.height),
        )
        return [Sheet(table_map.title, "map", [whole], poster=size)]
    return _tile_sheets(table_map, PAPERS[options.paper], scale)


def sheet_count(table_map: TableMap, options: PrintOptions) -> int:
    return (
        1
        if options.poster
        else len(tiles(table_map, PAPERS[options.paper], options.scale))
    )


def assembly_guide(
    table_map: TableMap, options: PrintOptions, width: float, height: float
) -> Figure:
    """The sheets as numbered boxes, each in its place, at most `width` by `height`."""
    shrink = min(width / table_map.width, height / table_map.height)
    areas = [
        tile.area for tile in tiles(table_map, PAPERS[options.paper], options.scale)
    ]
    shapes: list[Shape] = []
    for number, area in enumerate(
        [(0, 0, table_map.width, table_map.height)] if options.poster else areas, 1
    ):
        left, top, right, bottom = (edge * shrink for edge in area)
        shapes.append(Rect(left, top, right - left, bottom - top, PALE, INK, 0.6))
        size = min(14, (right - left) / (0.75 * len(str(number))), (bottom - top) * 0.7)
        if size >= 6:
            x, y = (left + right) / 2, (top + bottom) / 2 + size * 0.35
            shapes.append(Text(x, y, str(number), size, "display", INK, "middle"))
    return Figure(table_map.width * shrink, table_map.height * shrink, shapes)
