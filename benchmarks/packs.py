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


def _pack(
    scenario: str, seed: str, rules: dict[str, object], options: dict[str, object]
) -> dict[str, bytes]:
    return render(
        kitgen.roll(scenario, seed, **rules), options_for(scenario, **options)
    ).files


def pack(
    scenario: str, rules: dict[str, object], options: dict[str, object], runs: int = 5
) -> float:
    """From the seed to the files' bytes, after one pack to warm up."""
    return median(
        [
            seconds(lambda: _pack(scenario, fresh_seed(), rules, options))
            for _ in range(runs + 1)
        ][1:]
    )


def _typst_source(folder: Path, pages: dict[str, bytes]) -> None:
    for name, svg in pages.items():
        # typst sets the text from our font files, and is spared the outlines that stand in for it.
        (folder / name).write_bytes(
            re.sub(rb'<g class="letters".*?</g>| fill-opacity="0"', b"", svg)
        )
    images = "\n#pagebreak()\n".join(f'#image("{name}")' for name in pages)
    (folder / "pack.typ").write_text(
        f'#set page("us-letter", margin: 0pt)\n{images}', encoding="utf-8"
    )


def against_typst(scenario: str, options: dict[str, object], runs: int = 15) -> float:
    """Our median time over typst's for the same kits' SVG pages. Both keep their caches."""
    import typst

    ours, theirs = [], []
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "pack.typ").touch()
        compiler = typst.Compiler(
            folder / "pack.typ",
            font_paths=[data_path("fonts")],
            ignore_system_fonts=True,
        )
        for _ in range(runs + 1):
            seed = fresh_seed()
            ours.append(seconds(lambda seed=seed: _pack(scenario, seed, {}, options)))
            _typst_source(
                folder, _pack(scenario, seed, {}, options | {"format": "svg"})
            )
            theirs.append(seconds(compiler.compile))
    return median(ours[1:]) / median(theirs[1:])
