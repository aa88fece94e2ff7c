"""Times each feature through each interface, and prints the table of docs/speed.md.

Name sections to run only those: `python -m benchmarks commands page`.
"""

import os
import platform
import sys
from collections.abc import Iterator
from statistics import median

from benchmarks import designs, desk, events, packs, playtest, web
from benchmarks.commands import Cost, against_imports, command, imports
from benchmarks.measurement import MOST_GROWTH, Measurement
from kitgen.reading import UserFile
from kitgen.scenarios import scenarios
from tests.towns import grid_town

Measurements = Iterator[Measurement]

_MAKE_TARGETS = {
    "make": 2,
    "make --part game": 1.5,
    "make --format phone": 3,
    "make --deck": None,
    "make --format svg": None,
    "make --format png": None,
}


def _import_seconds() -> float:
    return median(imports() for _ in range(9))


def commands() -> Measurements:
    """Time first commands against importing our libraries."""
    for typed, target in _MAKE_TARGETS.items():
        _, *options = typed.split()
        runs = 15 if target else 3
        ratios = [
            against_imports("make", name, *options, runs=runs) for name in scenarios()
        ]
        yield Measurement(f"`{typed}` ÷ imports", target, ratios)
    yield Measurement("`make all` ÷ imports", 3, [against_imports("make", "all")])
    car = {"car": designs.legal_car()}
    brought = against_imports("make", "rush-hour", "--bring", "car", files=car, runs=5)
    yield Measurement("`make rush-hour --bring` ÷ imports", None, [brought])
    for count, target in ((1, None), (200, 3)):
        cars = {"cars": designs.pasted(count)}
        ratio = against_imports("design", "cars", files=cars, runs=5)
        yield Measurement(f"`design`, {count} pasted ÷ imports", target, [ratio])


def library() -> Measurements:
    """Time packs in a running process."""
    ratios = [packs.against_typst(name) for name in scenarios()]
    yield Measurement("A pack ÷ typst", 0.25, ratios)
    plain = {name: packs.pack_seconds(name) for name in scenarios()}
    variations = {
        "The phone file": {"format": "phone"},
        "With the deck": {"deck": True},
        "SVG": {"format": "svg"},
    }
    for label, options in variations.items():
        ratios = [packs.pack_seconds(name, **options) / plain[name] for name in plain]
        yield Measurement(f"{label} ÷ a pack", None, ratios)


def _growth(what: str, small: Cost, large: Cost) -> Measurement:
    ratios = [large.seconds / small.seconds, large.megabytes / small.megabytes]
    return Measurement(f"Ten times the {what}: time, memory", MOST_GROWTH, ratios)


def _road(times: int) -> dict[str, object]:
    return {"traffic": 40 * times, "sections": 20 * times}


def _road_command(times: int) -> Cost:
    road = _road(times)
    size = "--traffic", road["traffic"], "--sections", road["sections"]
    return command("make", "rush-hour", *size)


def _town_command(town: str) -> Cost:
    return command("make", "gauntlet", "--town", "town", files={"town": town})


def growth() -> Measurements:
    """Compare each large job with one that is a tenth of its size."""
    towns = grid_town(4, 4), grid_town(13, 12)
    yield _growth("traffic and road", _road_command(1), _road_command(10))
    yield _growth("intersections (16 and 156)", *map(_town_command, towns))
    batches = [command("batch", "rush-hour", "--tables", count) for count in (20, 200)]
    yield _growth("tables (20 and 200)", *batches)
    yield _growth("players (50 and 500)", *map(events.tournament, (50, 500)))
    small, large = (packs.pack_seconds("rush-hour", _road(times)) for times in (1, 10))
    what = "Ten times the traffic, in the library"
    yield Measurement(what, MOST_GROWTH, [large / small])
    rules = [{"town": UserFile("town", town)} for town in towns]
    small, large = (packs.pack_seconds("gauntlet", each) for each in rules)
    what = "Ten times the intersections, in the library"
    yield Measurement(what, MOST_GROWTH, [large / small])


def page() -> Measurements:
    """Time the served page's previews and downloads."""
    unit = _import_seconds()
    with web.serving() as address:
        ratios = [web.first_preview(address, name) / unit for name in scenarios()]
        yield Measurement("Web: a new seed's first preview ÷ imports", None, ratios)
        downloads = [
            ("the game sheets", "pack", {"part": "game"}),
            ("the phone file", "phone", {}),
        ]
        for label, route, fields in downloads:
            ratios = [
                web.download(address, route, scenario=name, **fields) / unit
                for name in scenarios()
            ]
            yield Measurement(f"Web: {label} ÷ imports", None, ratios)
        small, large = (web.download(address, **_road(times)) for times in (1, 10))
        yield Measurement("Web: ten times the traffic", MOST_GROWTH, [large / small])
        small = web.download(address, "tables", runs=3, tables=5)
        large = web.download(address, "tables", runs=3, tables=50)
        what = "Web: ten times the tables (5 and 50)"
        yield Measurement(what, MOST_GROWTH, [large / small])


SECTIONS = {
    "commands": commands,
    "library": library,
    "playtest": playtest.measurements,
    "growth": growth,
    "desk": desk.measurements,
    "page": page,
}


def main(sections: list[str]) -> None:
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"CPython {platform.python_version()}, {machine}.")
    print(f"The imports take {_import_seconds() * 1000:.0f} ms.\n")
    print("| Ratio | Target | Measured |\n|---|---|---|")
    for section in sections or SECTIONS:
        for measurement in SECTIONS[section]():
            print(measurement.as_row(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
