"""How much of the machine a search may use."""

from __future__ import annotations

import os

from whistsolver.errors import WhistError, quoted
from whistsolver.language import phrase

MOST_THREADS = 256
MOST_MEMORY_MB = 65_536
DEFAULT_MEMORY_MB = 512


def thread_count(threads: int | None) -> int:
    """The threads asked for, or else one for each core."""
    threads = min(_cores(), MOST_THREADS) if threads is None else threads
    return whole_number("threads", threads, MOST_THREADS)


def memory_bytes(memory_mb: int) -> int:
    return whole_number("memory_mb", memory_mb, MOST_MEMORY_MB) << 20


def whole_number(name: str, number: int, most: int) -> int:
    if not isinstance(number, int) or not 1 <= number <= most:
        raise WhistError(
            phrase(
                "{name} must be a whole number from 1 to {most}, not {given}.",
                name=name,
                most=most,
                given=quoted(number),
            )
        )
    return number


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
