"""The tables of one Solver, shared out among the calls that run at the same time."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock

from .engine import ProofTable
from .errors import WhistError
from .position import Position


@dataclass
class _Workspace:
    table: ProofTable
    last: Position | None = None

    def suits(self, position: Position) -> bool:
        """Whether the proofs in the table can help: the same rules, and no card has moved."""
        last = self.last
        if last is None or (last.mode, last.trump) != (position.mode, position.trump):
            return False
        return not any(new - old for new, old in zip(position.deal, last.deal, strict=True))


class Workspaces:
    """Lends each running call a table of its own. Together they keep within one limit."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._lock = Lock()
        self._idle: list[_Workspace] = []
        self._busy: list[_Workspace] = []

    @contextmanager
    def table_for(self, position: Position, *, among: int = 1) -> Iterator[ProofTable]:
        """Borrow a table. `among` is how many the caller will use side by side."""
        with self._lock:
            workspace = self._take(position, among)
        try:
            if not workspace.suits(position):
                # Proofs from another deal are true, but seldom match, and slow every probe.
                workspace.table.clear()
                workspace.last = position
            yield workspace.table
        finally:
            with self._lock:
                self._busy = [other for other in self._busy if other is not workspace]
                self._idle.append(workspace)

    def clear(self) -> None:
        with self._lock:
            for workspace in self._idle + self._busy:
                workspace.last = None

    def _take(self, position: Position, among: int) -> _Workspace:
        if len(self._idle) > 1:
            self._idle.sort(key=lambda workspace: workspace.suits(position))
        workspace = self._idle.pop() if self._idle else self._open()
        if not self._busy:
            del self._idle[among - 1 :]
        self._busy.append(workspace)
        everyone = self._idle + self._busy
        for other in everyone:
            other.table.set_limit(self._limit // max(len(everyone), among))
        return workspace

    def _open(self) -> _Workspace:
        try:
            return _Workspace(ProofTable(self._limit))
        except MemoryError:
            raise WhistError(
                f"This machine cannot set aside {self._limit >> 20} MB. Lower the memory limit."
            ) from None
