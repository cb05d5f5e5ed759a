"""One --timeout, shared by all the searches of a command."""

from __future__ import annotations

from time import monotonic

_SHORTEST_SEARCH = 0.001


class Deadline:
    def __init__(self, seconds: float | None) -> None:
        self._end = None if seconds is None else monotonic() + seconds

    @property
    def has_passed(self) -> bool:
        return self._end is not None and monotonic() >= self._end

    @property
    def seconds_left(self) -> float | None:
        """A timeout for the next search, which is never zero or less."""
        return None if self._end is None else max(self._end - monotonic(), _SHORTEST_SEARCH)
