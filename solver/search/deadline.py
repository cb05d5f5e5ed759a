"""The one way to stop work: when its time is up, or when it is no longer wanted."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from time import monotonic

from whistsolver.errors import WhistError, quoted
from whistsolver.language import phrase

from .bounds import SearchTimeout


class Deadline:
    """One timeout, shared by any number of searches.

    One that is made from another passes when that does, and can also be expired by itself.
    `on_check` hears of every check, from any thread, and what it raises ends the work too.
    """

    def __init__(
        self, timeout: Timeout = None, on_check: Callable[[], object] | None = None
    ) -> None:
        self._on_check = on_check
        self._outer: Deadline | None = None
        if isinstance(timeout, Deadline):
            self._outer, timeout = timeout, timeout.seconds_left
        if timeout is not None and not (isinstance(timeout, int | float) and timeout >= 0):
            raise WhistError(
                phrase(
                    "The timeout must be zero or more seconds, not {given}.", given=quoted(timeout)
                )
            )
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
        if self._outer is not None:
            self._outer.check()
        if monotonic() >= self._end:
            raise SearchTimeout
        if self._on_check:
            self._on_check()


Timeout = float | Deadline | None
