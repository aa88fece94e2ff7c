"""Times every feature through each interface, small and large, and prints the table of docs/speed.md.

Name sections to run only those: `python -m benchmarks commands page`.
"""

import os
import platform
import sys
from collections.abc import Callable, Iterator, Sequence
from statistics import median

from benchmarks import designs, events, packs, web
from benchmarks.commands import Cost, against_imports, command, imports
from kitgen.reading import UserFile
from kitgen.scenarios import scenarios
from tests.towns import grid_town

Rows = Iterator[tuple[str, float | None, Sequence[float]]]
"""What is measured, its target if it has one, and the ratios."""

TOWN_SIZES = (4, 4), (15, 15)
MOST_GROWTH = 11


def commands() -> Rows:
    for words, target in (
        ([], 2),
        (["--part", "game"], 1.5),
        (["--format", "phone"], 3),
        (["--format", "svg"], 3),
        (["--deck"], None),
        (["--format", "png"], None),
    ):
        ratios = [against_imports("make", name, *words) for name in scenarios()]
        yield f"`{' '.join(['make', *words])}` ÷ imports", target, ratios
    yield "`make all` ÷ imports", 3, [against_imports("make", "all")]
    brought = against_imports(
        "make", "rush-hour", "--bring", "car", files={"car": designs.legal_car()}
    )
    yield "`make rush-hour --bring` ÷ imports", None, [brought]
    for count, target in ((1, None), (200, 3), (1000, None)):
        ratio = against_imports(
            "design", "cars", files={"cars": designs.pasted(count)}, runs=5
        )
        yield f"`design`, {count:,} pasted ÷ imports", target, [ratio]


def library() -> Rows:
    yield (
        "A pack ÷ typst",
        0.25,
        [packs.against_typst(name, {}) for name in scenarios()],
    )
    yield (
        "Game sheets ÷ typst",
        None,
        [packs.against_typst(name, {"parts": "game"}) for name in scenarios()],
    )
    plain = {name: packs.pack(name, {}, {}) for name in scenarios()}
    for label, options in (
        ("The phone file", {"format": "phone"}),
        ("With the deck", {"deck": True}),
        ("SVG", {"format": "svg"}),
    ):
        yield (
            f"{label} ÷ a pack",
            None,
            [packs.pack(name, {}, options) / plain[name] for name in plain],
        )


def _grown(small: Cost, large: Cost) -> list[float]:
    return [large.seconds / small.seconds, large.megabytes / small.megabytes]


def growth() -> Rows:
    roads = [{"traffic": 40 * times, "sections": 20 * times} for times in (1, 10)]
    towns = [grid_town(*size) for size in TOWN_SIZES]
    jobs = {
        "traffic and road": [
            command(
                "make",
                "rush-hour",
                "--traffic",
                road["traffic"],
                "--sections",
                road["sections"],
            )
            for road in roads
        ],
        "town (25 and 256 blocks)": [
            command("make", "gauntlet", "--town", "town", files={"town": town})
            for town in towns
        ],
        "tables (20 and 200)": [
            command("batch", "rush-hour", "--tables", count) for count in (20, 200)
        ],
        "players (50 and 500)": [events.tournament(count) for count in (50, 500)],
    }
    for name, costs in jobs.items():
        yield f"Ten times the {name}: time, memory", MOST_GROWTH, _grown(*costs)
    small, large = (packs.pack("rush-hour", road, {}) for road in roads)
    yield "Ten times the traffic, in the library", MOST_GROWTH, [large / small]
    small, *larger = (
        packs.pack("gauntlet", {"town": UserFile("town", town)}, {})
        for town in (*towns, grid_town(13, 12))
    )
    yield (
        "Ten times the blocks (25 and 256), in the library",
        MOST_GROWTH,
        [larger[0] / small],
    )
    yield (
        "Ten times the intersections (16 and 156), in the library",
        MOST_GROWTH,
        [larger[1] / small],
    )


def page() -> Rows:
    unit = median(imports() for _ in range(9))
    with web.serving() as address:
        yield (
            "Web: a new seed's first preview ÷ imports",
            None,
            [web.first_preview(address, name) / unit for name in scenarios()],
        )
        for label, what, fields in (
            ("the game sheets", "pack", {"part": "game"}),
            ("the phone file", "phone", {}),
        ):
            times = [
                web.download(address, what, scenario=name, **fields)
                for name in scenarios()
            ]
            yield f"Web: {label} ÷ imports", None, [each / unit for each in times]
        pasted = web.download(address, part="game", car_1=designs.legal_car())
        yield "Web: game sheets with a pasted car ÷ imports", None, [pasted / unit]
        small, large = (
            web.download(address, traffic=40 * times, sections=20 * times)
            for times in (1, 10)
        )
        yield "Web: ten times the traffic", MOST_GROWTH, [large / small]
        small, large = (
            web.download(address, "tables", runs=3, tables=count) for count in (5, 50)
        )
        yield "Web: ten times the tables (5 and 50)", MOST_GROWTH, [large / small]


SECTIONS: dict[str, Callable[[], Rows]] = {
    each.__name__: each for each in (commands, library, growth, page)
}

if __name__ == "__main__":
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    unit = median(imports() for _ in range(9))
    print(
        f"CPython {platform.python_version()}, {machine}. The imports take {unit * 1000:.0f} ms.\n"
    )
    print("| Ratio | Target | Measured |\n|---|---|---|")
    for section in sys.argv[1:] or SECTIONS:
        for name, target, ratios in SECTIONS[section]():
            shown = [
                f"{ratio:.2f}" + (" **missed**" if target and ratio > target else "")
                for ratio in ratios
            ]
            print(f"| {name} | {target or ''} | {', '.join(shown)} |", flush=True)
