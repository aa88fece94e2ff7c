"""Times whole commands, each in a new process and an empty folder."""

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

# The command runs unchanged, and then tells the peak memory of its largest process.
# Linux hands a parent's `ru_maxrss` on to its child, so its own comes from /proc.
_KITGEN = """
import atexit, sys
def peak():
    if sys.platform != "linux":
        return print("nan")
    import resource
    status = open("/proc/self/status").read()
    own = int(status.partition("VmHWM:")[2].split()[0])
    print(max(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss) / 1024)
atexit.register(peak)
from kitgen.cli import main
main()
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def _python(*arguments: object, files: Mapping[str, str] = {}) -> tuple[float, bytes]:
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        # An installed package has its bytecode, but nothing in the temporary folder.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "TMPDIR": folder}
        start = time.perf_counter()
        command = [sys.executable, "-c", *map(str, arguments)]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
        seconds = time.perf_counter() - start
    # `design` exits with 1, and nothing on standard error, for an illegal design.
    if done.returncode and done.stderr:
        raise RuntimeError(done.stderr.decode())
    return seconds, done.stdout


def command(*words: object, files: Mapping[str, str] = {}) -> Cost:
    """Run one kitgen command among these files, and measure its time and memory."""
    seconds, output = _python(_KITGEN, *words, files=files)
    return Cost(seconds, float(output[-100:].split()[-1]))


def imports() -> float:
    """Time a Python that only imports our libraries."""
    return _python(IMPORTS)[0]


def against_imports(
    *words: object, files: Mapping[str, str] = {}, runs: int = 15
) -> float:
    """Find a command's median ratio to importing our libraries, timed turn about."""
    command(*words, files=files)
    return median(command(*words, files=files).seconds / imports() for _ in range(runs))
