"""Finds the land that the streets enclose, and which block owns it."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from itertools import product

from kitgen.scenarios.gauntlet.town.geometry import Area, Spot

Cell = tuple[int, int]


class Land:
    """The map, cut along every kerb into cells that are either all pavement or all land."""

    def __init__(self, town: Area, pavement: list[Area]) -> None:
        self.xs = sorted({x for area in (town, *pavement) for x in area[::2]})
        self.ys = sorted({y for area in (town, *pavement) for y in area[1::2]})
        self.free = set(product(range(len(self.xs) - 1), range(len(self.ys) - 1)))
        for area in pavement:
            self.free.difference_update(self._cells(area))
        self.owners: dict[Cell, int] = {}

    def _cells(self, area: Area) -> "product[Cell]":
        columns = range(
            bisect_right(self.xs, area.left) - 1, bisect_left(self.xs, area.right)
        )
        return product(
            columns,
            range(
                bisect_right(self.ys, area.top) - 1, bisect_left(self.ys, area.bottom)
            ),
        )

    def _cell(self, spot: Spot) -> Cell:
        return bisect_right(self.xs, spot[0]) - 1, bisect_right(self.ys, spot[1]) - 1

    def owner(self, spot: Spot) -> int | None:
        return self.owners.get(self._cell(spot))

    def owners_in(self, area: Area) -> set[int | None]:
        """The blocks that reach into an area. None stands for pavement, no block, or off the map."""
        return {self.owners.get(cell) for cell in self._cells(area)}

    def claim(self, spot: Spot, number: int) -> tuple[Area, ...]:
        """Gives a block all the land that joins a spot, as a few rectangles; none if it is not free."""
        cells = [self._cell(spot)] if self._cell(spot) in self.free else []
        self.free.difference_update(cells)
        for column, row in cells:
            self.owners[column, row] = number
            for cell in (
                (column + 1, row),
                (column - 1, row),
                (column, row + 1),
                (column, row - 1),
            ):
                if cell in self.free:
                    self.free.remove(cell)
                    cells.append(cell)
        return self._rectangles(cells)

    def _rectangles(self, cells: list[Cell]) -> tuple[Area, ...]:
        rows, columns = defaultdict(list), defaultdict(list)
        for column, row in sorted(cells):
            rows[row].append(column)
        for row in sorted(rows):
            for run in _runs(rows[row]):
                columns[run].append(row)
        return tuple(
            Area(self.xs[left], self.ys[top], self.xs[right], self.ys[bottom])
            for (left, right), in_rows in columns.items()
            for top, bottom in _runs(in_rows)
        )


def _runs(numbers: list[int]) -> list[tuple[int, int]]:
    """Rising numbers as the starts and ends of their unbroken ranges."""
    runs: list[tuple[int, int]] = []
    for number in numbers:
        start = runs.pop()[0] if runs and runs[-1][1] == number else number
        runs.append((start, number + 1))
    return runs
