"""Times the library in a running process, against typst drawing the same pages.

Every run has a fresh seed.
"""

import re
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import kitgen
from kitgen.api import options_for
from kitgen.kit.seed import fresh_seed
from kitgen.pack import render
from kitgen.reading import data_path


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def _pack(scenario: str, seed: str, rules: dict[str, object], options: dict[str, object]) -> dict[str, bytes]:
    return render(kitgen.roll(scenario, seed, **rules), options_for(scenario, **options)).files


def pack(scenario: str, rules: dict[str, object], options: dict[str, object], runs: int = 5) -> float:
    """From the seed to the files' bytes, after one pack to warm up."""
    return median(
        [seconds(lambda: _pack(scenario, fresh_seed(), rules, options)) for _ in range(runs + 1)][1:]
    )


def _typst_source(folder: Path, pages: dict[str, bytes]) -> None:
    for name, svg in pages.items():
        # typst cannot use embedded fonts, so it gets the font files and is spared reading past ours.
        (folder / name).write_bytes(re.sub(rb"<style.*?</style>", b"", svg, flags=re.DOTALL))
    images = "\n#pagebreak()\n".join(f'#image("{name}")' for name in pages)
    (folder / "pack.typ").write_text(f'#set page("us-letter", margin: 0pt)\n{images}', encoding="utf-8")


def against_typst(scenario: str, runs: int = 7) -> tuple[float, float, int]:
    """Our median seconds, typst's for the same kits' SVG pages, and our largest PDF's bytes."""
    import typst

    ours, theirs, sizes = [], [], []
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "pack.typ").touch()
        compiler = typst.Compiler(
            folder / "pack.typ", font_paths=[data_path("fonts")], ignore_system_fonts=True
        )
        for _ in range(runs + 1):
            seed = fresh_seed()
            ours.append(
                seconds(lambda seed=seed: sizes.append(len(_pack(scenario, seed, {}, {})["pack.pdf"])))
            )
            _typst_source(folder, _pack(scenario, seed, {}, {"format": "svg"}))
            theirs.append(seconds(compiler.compile))
    return median(ours[1:]), median(theirs[1:]), max(sizes)
