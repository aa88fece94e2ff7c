"""Times every feature through each interface, small and large, and prints the tables of docs/speed.md.

Name sections to run only those: `python -m benchmarks targets page`.
"""

import os
import platform
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import events, packs, web
from benchmarks.commands import against_imports, command
from kitgen import roll
from kitgen.reading import UserFile
from kitgen.scenarios import scenarios
from tests.towns import grid_town

Rows = Iterator[tuple[object, ...]]

TOWN_SIZES = (4, 4), (15, 15)
GARAGE = Path(__file__).parents[1] / "docs/examples/garage.toml"


def _against(value: float, limit: float, unit: str = "") -> str:
    return f"{value:.3g}{unit}" + ("" if value <= limit else " **missed**")


def targets() -> Rows:
    yield (
        "Scenario",
        "Pack ÷ typst (≤ 0.5)",
        "`make` ÷ imports (≤ 2.5)",
        "The first time",
        "Memory (< 100 MB)",
        "PDF (< 1 MB)",
        "1,000 rolls (< 3 s)",
    )
    for name in scenarios():
        ours, theirs, size = packs.against_typst(name)
        ratio, cost = against_imports("make", name)
        rolls = sorted(command("roll", name, "--count", 1000).seconds for _ in range(3))[1]
        yield (
            name,
            f"{_against(ours / theirs, 0.5)} ({ours * 1000:.0f} ms)",
            f"{_against(ratio, 2.5)} ({cost.seconds * 1000:.0f} ms)",
            _against(against_imports("make", name, first=True)[0], 2.5),
            _against(cost.main_mb, 100, " MB"),
            _against(size / 1e6, 1, " MB"),
            _against(rolls, 3, " s"),
        )


def commands() -> Rows:
    yield "Whole command", "÷ imports", "Memory"
    for words in (
        ["--help"],
        ["roll", "rush-hour"],
        ["verify", roll("rush-hour", "benchmark").code],
        ["design", GARAGE],
        ["design", GARAGE, "--out", "sheets"],
        ["calibrate"],
        ["make", "all"],
        ["make", "rush-hour", "--traffic", 400, "--sections", 200],
        ["make", "rush-hour", "--format", "svg"],
        ["make", "rush-hour", "--format", "png"],
    ):
        ratio, cost = against_imports(*words, runs=3)
        shown = " ".join(word.name if isinstance(word, Path) else str(word) for word in words)
        yield f"`{shown}`", f"{ratio:.2f}", f"{cost.main_mb:.0f} MB"


def options() -> Rows:
    variants: dict[str, dict[str, object]] = {
        "split": {"split": True},
        "tabloid": {"paper": "tabloid"},
        "low ink": {"ink": "low"},
        "duplex": {"backs": "duplex"},
        "scale 3": {"scale": 3},
        "poster": {"poster": True},
        "SVG": {"format": "svg"},
        "PNG": {"format": "png"},
    }
    yield "Library, ÷ the plain pack", *variants
    for name in scenarios():
        plain = packs.pack(name, {}, {})
        yield name, *(f"{packs.pack(name, {}, chosen, runs=3) / plain:.1f}" for chosen in variants.values())


def growth() -> Rows:
    yield "Ten times the job", "Time ×", "Memory ×"
    small, large = (packs.pack("rush-hour", {"traffic": 40 * n, "sections": 20 * n}, {}) for n in (1, 10))
    peaks = [command("make", "rush-hour", "--traffic", 40 * n, "--sections", 20 * n).main_mb for n in (1, 10)]
    yield "traffic and road, in the library", f"{large / small:.1f}", f"{peaks[1] / peaks[0]:.1f}"
    small, large = (
        packs.pack("gauntlet", {"town": UserFile("town", grid_town(*size))}, {}) for size in TOWN_SIZES
    )
    costs = [
        command("make", "gauntlet", "--town", "town.toml", files={"town.toml": grid_town(*size)})
        for size in TOWN_SIZES
    ]
    yield "town of 25 and 256 blocks, in the library", f"{large / small:.1f}", ""
    yield (
        "the same, as a whole command",
        f"{costs[1].seconds / costs[0].seconds:.1f}",
        f"{costs[1].main_mb / costs[0].main_mb:.1f}",
    )
    # The first run only loads the matching library.
    pairings = {players: events.pairing(players) for players in (2, 50, 500, 5000)}
    for players in (50, 500):
        factor = pairings[10 * players] / pairings[players]
        yield f"pairing {players} and {10 * players:,} players", f"{factor:.1f}", ""
    whole = [sum(events.tournament(players).values()) for players in (50, 500)]
    yield "every `event` command, 50 and 500 players", f"{whole[1] / whole[0]:.1f}", ""


def conventions() -> Rows:
    yield "Job", "Time", "A pack", "A worker (< 150 MB)"
    for name, tables in (*((name, 200) for name in scenarios()), ("rush-hour", 2000)):
        cost = command("batch", name, "--tables", tables, "--workers", 2)
        took = _against(cost.seconds, 30 * tables / 200, " s")
        each = f"{1000 * cost.seconds / tables:.0f} ms"
        yield (
            f"`batch {name}`, {tables:,} tables (< {30 * tables // 200} s)",
            took,
            each,
            _against(cost.worker_mb, 150, " MB"),
        )
    yield "pairing 500 players (< 2 s)", _against(events.pairing(500), 2, " s"), "", ""


def page() -> Rows:
    yield "Web page", "Time"
    for name, seconds in web.measure().items():
        limit = web.FIRST_PREVIEW_TARGET if name.startswith("first preview") else seconds
        yield name, _against(seconds, limit, " s")


SECTIONS: dict[str, Callable[[], Rows]] = {
    each.__name__: each for each in (targets, commands, options, growth, conventions, page)
}

if __name__ == "__main__":
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"CPython {platform.python_version()}, {machine}.")
    for section in sys.argv[1:] or SECTIONS:
        print()
        for number, row in enumerate(SECTIONS[section]()):
            print(
                "|",
                " | ".join(map(str, row)),
                "|" + ("" if number else "\n" + "|---" * len(row) + "|"),
                flush=True,
            )
