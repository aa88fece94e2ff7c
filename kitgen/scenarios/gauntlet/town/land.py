"""Finds the land that the streets enclose, and which block owns it."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from kitgen.scenarios.gauntlet.town.geometry import Area, Spot

Cell = tuple[int, int]


class Land:
    """The map, cut along every kerb into cells that are all pavement or all land."""

    def __init__(self, town: Area, pavement: list[Area]) -> None:
        areas = [town, *pavement]
        self.xs = sorted({x for area in areas for x in (area.left, area.right)})
        self.ys = sorted({y for area in areas for y in (area.top, area.bottom)})
        self.free = set(self._cells(town))
        for area in pavement:
            self.free.difference_update(self._cells(area))
        self.owners: dict[Cell, int] = {}

    def _cells(self, area: Area) -> Iterator[Cell]:
        first_column, first_row = self._cell((area.left, area.top))
        columns = range(first_column, bisect_left(self.xs, area.right))
        rows = range(first_row, bisect_left(self.ys, area.bottom))
        return product(columns, rows)

    def _cell(self, spot: Spot) -> Cell:
        return bisect_right(self.xs, spot[0]) - 1, bisect_right(self.ys, spot[1]) - 1

    def owner(self, spot: Spot) -> int | None:
        return self.owners.get(self._cell(spot))

    def owners_in(self, area: Area) -> set[int]:
        """Return the numbers of the blocks that reach into an area."""
        return {self.owners[cell] for cell in self._cells(area) if cell in self.owners}

    def claim(self, spot: Spot, number: int) -> tuple[Area, ...]:
        """Give a block all the land that joins a spot, and return it as rectangles.

        There are none if the spot is paved, off the map or already claimed.
        """
        first = self._cell(spot)
        if first not in self.free:
            return ()
        self.free.remove(first)
        cells = [first]
        for column, row in cells:
            self.owners[column, row] = number
            for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                neighbor = column + across, row + down
                if neighbor in self.free:
                    self.free.remove(neighbor)
                    cells.append(neighbor)
        return self._rectangles(cells)

    def _rectangles(self, cells: list[Cell]) -> tuple[Area, ...]:
        """Join cells into runs along each row, and equal runs into rectangles."""
        columns_by_row = defaultdict(list)
        for column, row in sorted(cells):
            columns_by_row[row].append(column)
        rows_by_run = defaultdict(list)
        for row in sorted(columns_by_row):
            for run in _runs(columns_by_row[row]):
                rows_by_run[run].append(row)
        return tuple(
            Area(self.xs[left], self.ys[top], self.xs[right], self.ys[bottom])
            for (left, right), rows in rows_by_run.items()
            for top, bottom in _runs(rows)
        )


def _runs(numbers: list[int]) -> list[tuple[int, int]]:
    """Split rising numbers into unbroken ranges, each as its start and stop."""
    runs: list[tuple[int, int]] = []
    for number in numbers:
        start = number
        if runs and runs[-1][1] == number:
            start, _ = runs.pop()
        runs.append((start, number + 1))
    return runs
