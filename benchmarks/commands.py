"""Times whole commands, each in a new process and an empty folder, as an installed kitgen runs them."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

IMPORTS = "import click, jinja2, reportlab.platypus"

# The command runs unchanged, and then tells its own peak memory and that of its largest worker.
# Linux hands a parent's `ru_maxrss` on to its child, so there the process's own figure comes from /proc.
_KITGEN = """
import atexit, sys
def peaks():
    if sys.platform != "linux":
        return print("nan nan")
    import resource
    own = next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith("VmHWM"))
    print(own / 1024, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
atexit.register(peaks)
from kitgen.cli import main
main()
"""


class Cost(NamedTuple):
    seconds: float
    main_mb: float
    worker_mb: float


def _python(*arguments: object, files: Mapping[str, str] = {}, first: bool = False) -> tuple[float, bytes]:
    # An installed package has its bytecode, so a checkout may keep its own too.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        if first:
            # With a temporary folder of its own, it finds no compiled templates.
            environment["TMPDIR"] = folder
        start = time.perf_counter()
        command = [sys.executable, "-c", *map(str, arguments)]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)
        return time.perf_counter() - start, done.stdout


def command(*words: object, files: Mapping[str, str] = {}, first: bool = False) -> Cost:
    seconds, output = _python(_KITGEN, *words, files=files, first=first)
    return Cost(seconds, *map(float, output[-100:].split()[-2:]))


def against_imports(*words: object, runs: int = 7, first: bool = False) -> tuple[float, Cost]:
    """The median ratio to importing our libraries, timed turn about, and the command's median cost."""
    command(*words)
    pairs = [(_python(IMPORTS)[0], command(*words, first=first)) for _ in range(runs)]
    return median(cost.seconds / imports for imports, cost in pairs), sorted(cost for _, cost in pairs)[
        runs // 2
    ]
