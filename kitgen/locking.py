"""A lock between processes, which the system frees if its holder is killed.

It asks the system directly, since importing filelock would slow `make` by a tenth.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_SECONDS_BETWEEN_TRIES = 0.01
_HELD_BY_ANOTHER = PermissionError if sys.platform == "win32" else BlockingIOError


def _lock_at_once(descriptor: int) -> None:
    """Lock an open file, or raise OSError without waiting."""
    # Each module exists only on its own platform, and neither does in a browser.
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _acquire(descriptor: int, seconds: float) -> bool:
    """Wait for the lock and take it. Return False if the drive has no locks."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            _lock_at_once(descriptor)
        except _HELD_BY_ANOTHER:
            if time.monotonic() >= deadline:
                raise TimeoutError from None
            time.sleep(_SECONDS_BETWEEN_TRIES)
        except OSError:
            # Each kind of drive has its own error for "I cannot lock".
            return False
        else:
            return True


@contextmanager
def locked(path: Path, seconds: float = 60) -> Iterator[bool]:
    """Hold the lock of a folder, or of a lock file, which is made if it is missing.

    Raises TimeoutError if it is still held by another after `seconds`. Some network
    drives have no locks, and Windows has none for folders: the work then goes ahead
    without one, and the context's value is False.
    """
    is_folder = path.is_dir()
    if is_folder and sys.platform == "win32":
        yield False
        return
    flags = os.O_RDONLY if is_folder else os.O_RDWR | os.O_CREAT
    descriptor = os.open(path, flags, 0o666)
    try:
        yield _acquire(descriptor, seconds)
    finally:
        os.close(descriptor)
