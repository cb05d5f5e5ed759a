"""Worker processes that leave Ctrl-C to their parent, and end with it."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from threading import Thread
from typing import Any


@contextmanager
def processes(workers: int) -> Iterator[Executor]:
    # Forking is unsafe once there are threads, such as a progress bar's.
    context = get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    most = min(workers, 61) if sys.platform == "win32" else workers
    pool = ProcessPoolExecutor(most, context, _start_worker, (lifeline,))
    try:
        yield pool
        pool.shutdown()
    finally:
        held_end.close()
        pool.shutdown()
        lifeline.close()


def _start_worker(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a player prints must not get into the parent's report.
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    def exit_with_parent() -> None:
        """The pipe closes when the parent lets go of it, or dies in any way at all."""
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    Thread(target=exit_with_parent, daemon=True).start()
