"""Town files for tests and benchmarks."""

from pathlib import Path

DRY_GULCH = Path(__file__).parents[1] / "docs" / "examples" / "dry-gulch.toml"


def grid_town(columns, rows):
    """A plain town with that many streets each way, and a block of three buildings between each four."""
    width, height = 7 * columns + 5, 7 * rows + 5
    streets = [
        f'{{ name = "Row {n}", from = [0, {7 * n - 1}], to = [{width}, {7 * n - 1}] }}'
        for n in range(1, rows + 1)
    ]
    streets += [
        f'{{ name = "Avenue {n}", from = [{7 * n - 1}, 0], to = [{7 * n - 1}, {height}] }}'
        for n in range(1, columns + 1)
    ]
    lines = [
        f'name = "Gridley"\nsize = [{width}, {height}]\nstreets = [{", ".join(streets)}]',
        f'entry = {{ street = "Row {rows}", edge = "east" }}\nexit = {{ street = "Avenue 1", edge = "north" }}',
    ]
    for number in range((columns + 1) * (rows + 1)):
        x, y = number % (columns + 1) * 7 + 0.25, number // (columns + 1) * 7 + 0.25
        buildings = [
            f'{{ name = "Store", kind = "shop", box = [{x}, {y}, {x + 2}, {y + 2}], doors = [[{x + 1}, {y}]] }}',
            f'{{ name = "Home", box = [{x + 2.5}, {y}, {x + 4.5}, {y + 2}], doors = [[{x + 4.5}, {y + 1}]] }}',
            f'{{ name = "Hall", kind = "hall", box = [{x}, {y + 2.5}, {x + 3}, {y + 4.5}], doors = [[{x + 1}, {y + 4.5}]] }}',
        ]
        lines.append(
            f"[[block]]\nnumber = {number + 1}\nat = [{x + 4}, {y + 3.5}]\nbuildings = [{', '.join(buildings)}]"
        )
    return "\n".join(lines) + "\n"
