"""Exit statuses. Those for signals and timeouts are the ones that shells and timeout(1) use."""

from __future__ import annotations

FAILED = 1
BAD_INPUT = 2
TIMED_OUT = 124
INTERRUPTED = 130
BROKEN_PIPE = 141


def status_after(stop: BaseException) -> int:
    """The status for work that Ctrl-C or a timeout cut short."""
    return INTERRUPTED if isinstance(stop, KeyboardInterrupt) else TIMED_OUT
