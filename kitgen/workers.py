"""Runs tasks in several processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

from kitgen.errors import OutputError

MAX_WORKERS = 61  # The most that Windows can wait for.


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


@contextmanager
def parallel_map(workers: int) -> Iterator[Callable[..., Iterable[Any]]]:
    """Give a function like `map` that uses this many processes."""
    if workers <= 1:
        yield map
        return
    # Windows cannot fork, and elsewhere it is unsafe to fork a process with threads.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(workers, MAX_WORKERS), context, _start_worker)
    try:
        yield pool.map
    except BrokenExecutor as error:
        raise OutputError(
            "A worker was stopped, perhaps for lack of memory. Try --workers 1."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
