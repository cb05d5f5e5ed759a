"""The time that a search may take."""

from __future__ import annotations

from time import monotonic

from .bounds import SearchTimeout
from .errors import WhistError, quoted


class Deadline:
    def __init__(self, timeout: float | None) -> None:
        if timeout is not None and not (isinstance(timeout, int | float) and timeout >= 0):
            raise WhistError(f"The timeout must be zero or more seconds, not {quoted(timeout)}.")
        self._end = float("inf") if timeout is None else monotonic() + timeout

    def expire(self) -> None:
        self._end = float("-inf")

    def check(self) -> None:
        if monotonic() >= self._end:
            raise SearchTimeout
