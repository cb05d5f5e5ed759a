"""Keeping Ctrl-C out of the moments in which Python cannot take it cleanly."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """Ctrl-C takes effect at the end. Within an import it can be lost, or become an ImportError.

    A worker started in here inherits the block, so Ctrl-C cannot catch it half loaded.
    """
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
