"""The time that a search may take."""

from __future__ import annotations

from math import inf
from time import monotonic

from whistsolver.errors import WhistError, quoted

from .bounds import SearchTimeout


class Deadline:
    """One timeout, shared by any number of searches.

    One that is made from another passes when that does, and can also be expired by itself.
    """

    def __init__(self, timeout: Timeout) -> None:
        self._outer: Deadline | None = None
        if isinstance(timeout, Deadline):
            self._outer, timeout = timeout, timeout.seconds_left
        if timeout is not None and not (isinstance(timeout, int | float) and timeout >= 0):
            raise WhistError(f"The timeout must be zero or more seconds, not {quoted(timeout)}.")
        self._end = inf if timeout is None else monotonic() + timeout

    @property
    def has_passed(self) -> bool:
        return monotonic() >= self._end or (self._outer is not None and self._outer.has_passed)

    @property
    def seconds_left(self) -> float | None:
        """The timeout for the next search."""
        if self.has_passed:
            return 0
        return None if self._end == inf else max(self._end - monotonic(), 0)

    def expire(self) -> None:
        self._end = -inf

    def check(self) -> None:
        if self.has_passed:
            raise SearchTimeout


Timeout = float | Deadline | None
