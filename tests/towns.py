"""Town files for tests and benchmarks."""

from pathlib import Path

from kitgen.edition import Edition
from kitgen.scenarios.gauntlet.town.reader import read_town

DRY_GULCH = Path(__file__).parents[1] / "docs" / "examples" / "dry-gulch.toml"
EDITION = Edition("gauntlet", 1)


def midville():
    return read_town(None, EDITION)


def _building(kind, left, top, right, bottom, door):
    box = [left, top, right, bottom]
    return f'{{ name = "Old {kind}", kind = "{kind}", box = {box}, doors = [{door}] }}'


def _block(number, x, y):
    buildings = [
        _building("shop", x, y, x + 2, y + 2, [x + 1, y]),
        _building("house", x + 2.5, y, x + 4.5, y + 2, [x + 4.5, y + 1]),
        _building("hall", x, y + 2.5, x + 3, y + 4.5, [x + 1, y + 4.5]),
    ]
    lines = [
        "[[block]]",
        f"number = {number}",
        f"at = {[x + 4, y + 3.5]}",
        f"buildings = [{', '.join(buildings)}]",
    ]
    return "\n".join(lines)


def grid_town(columns, rows):
    """Write a plain town with that many streets each way."""
    width, height = 7 * columns + 5, 7 * rows + 5
    streets = [
        (f"Row {n}", [0, 7 * n - 1], [width, 7 * n - 1]) for n in range(1, rows + 1)
    ]
    streets += [
        (f"Avenue {n}", [7 * n - 1, 0], [7 * n - 1, height])
        for n in range(1, columns + 1)
    ]
    typed = ", ".join(
        f'{{ name = "{name}", from = {start}, to = {end} }}'
        for name, start, end in streets
    )
    corners = [
        (7 * x + 0.25, 7 * y + 0.25)
        for y in range(rows + 1)
        for x in range(columns + 1)
    ]
    lines = [
        f'name = "Gridley"\nsize = [{width}, {height}]\nstreets = [{typed}]',
        f'entry = {{ street = "Row {rows}", edge = "east" }}',
        'exit = { street = "Avenue 1", edge = "north" }',
        *(_block(number, *corner) for number, corner in enumerate(corners, 1)),
    ]
    return "\n".join(lines) + "\n"


def comb_town():
    """Write a town whose block 1 lies along a whole street, and has seven corners."""
    teeth = [(f"Tooth {n}", [7 * n - 1, 6], [7 * n - 1, 12]) for n in range(1, 8)]
    streets = [("Spine", [0, 6], [54, 6]), *teeth]
    typed = ", ".join(
        f'{{ name = "{name}", from = {start}, to = {end} }}'
        for name, start, end in streets
    )
    lines = [
        f'name = "Comb"\nsize = [54, 12]\nstreets = [{typed}]',
        'entry = { street = "Spine", edge = "east" }',
        'exit = { street = "Spine", edge = "west" }',
        _block(1, 0.25, 0.25),
        *(_block(number + 2, 7 * number + 0.25, 7.25) for number in range(8)),
    ]
    return "\n".join(lines) + "\n"
