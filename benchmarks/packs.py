"""Times the library in a running process, against typst drawing the same pages.

Every run has a fresh seed.
"""

import re
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import kitgen
from kitgen.api import options_for
from kitgen.kit.seed import fresh_seed
from kitgen.pack import render
from kitgen.reading import data_path

_LETTER_OUTLINES = re.compile(rb'<g class="letters".*?</g>| fill-opacity="0"')


def seconds(job: Callable[[], object]) -> float:
    """Time one call by the clock."""
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def _files(
    scenario: str, seed: str, rules: Mapping[str, object] = {}, **options: object
) -> dict[str, bytes]:
    kit = kitgen.roll(scenario, seed, **rules)
    return render(kit, options_for(scenario, **options)).files


def pack_seconds(
    scenario: str, rules: Mapping[str, object] = {}, **options: object
) -> float:
    """Time a pack from its seed to its bytes: the median of five, after a warm-up."""
    jobs = [partial(_files, scenario, fresh_seed(), rules, **options) for _ in range(6)]
    _warm_up, *times = map(seconds, jobs)
    return median(times)


def _write_typst_source(folder: Path, pages: dict[str, bytes]) -> None:
    for name, svg in pages.items():
        # typst sets the text from our font files, so it is spared the outlines.
        (folder / name).write_bytes(_LETTER_OUTLINES.sub(b"", svg))
    images = "\n#pagebreak()\n".join(f'#image("{name}")' for name in pages)
    source = f'#set page("us-letter", margin: 0pt)\n{images}'
    (folder / "pack.typ").write_text(source, encoding="utf-8")


def against_typst(scenario: str, runs: int = 15) -> float:
    """Divide our median time by typst's for the same pages. Both keep their caches."""
    import typst

    ours = []
    theirs = []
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
            ours.append(seconds(partial(_files, scenario, seed)))
            _write_typst_source(folder, _files(scenario, seed, format="svg"))
            theirs.append(seconds(compiler.compile))
    # The first run of each only fills its caches.
    return median(ours[1:]) / median(theirs[1:])
