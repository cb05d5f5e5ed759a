"""The tables of one Solver, shared out among the calls that run at the same time."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Lock

from whistsolver.engine import ProofTable, Searcher, move_order
from whistsolver.errors import WhistError
from whistsolver.language import phrase
from whistsolver.position import Position
from whistsolver.seats import Tricks

from .engine_rules import EngineRules


@dataclass
class Workspace:
    """A table, and a searcher for each thread that has used it for the present deal."""

    table: ProofTable
    last: Position | None = None
    at_work: set[Searcher] = field(default_factory=set)  # on threads that have not finished
    last_value: Tricks | None = None
    searchers: list[Searcher] = field(default_factory=list)

    def ready(self, engine_rules: EngineRules, threads: int) -> list[Searcher]:
        while len(self.searchers) < threads:
            self.searchers.append(
                Searcher(self.table, move_order(engine_rules.kind), engine_rules.trump)
            )
        return self.searchers[:threads]

    def suits(self, position: Position) -> bool:
        """Whether the proofs in the table can help: the same rules, and no card has moved."""
        last = self.last
        if last is None or (last.mode, last.trump) != (position.mode, position.trump):
            return False
        return last.rules == position.rules and not any(
            new - old for new, old in zip(position.deal, last.deal, strict=True)
        )


class Workspaces:
    """Lends each running call a table of its own. Together they keep within one limit."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._lock = Lock()
        self._idle: list[Workspace] = []
        self._busy: list[Workspace] = []

    @contextmanager
    def borrow(self, position: Position, *, among: int = 1) -> Iterator[Workspace]:
        """Borrow a table. `among` is how many the caller will use side by side."""
        with self._lock:
            workspace = self._take(position, among)
        try:
            if not workspace.suits(position):
                # Proofs from another deal are true, but seldom match, and slow every probe.
                workspace.table.clear()
                workspace.searchers.clear()
                workspace.last, workspace.last_value = position, None
            yield workspace
        finally:
            with self._lock:
                self._busy = [other for other in self._busy if other is not workspace]
                if not workspace.at_work:
                    self._idle.append(workspace)

    def clear(self) -> None:
        with self._lock:
            for workspace in self._idle + self._busy:
                workspace.last = None

    def _take(self, position: Position, among: int) -> Workspace:
        if len(self._idle) > 1:
            self._idle.sort(key=lambda workspace: workspace.suits(position))
        workspace = self._idle.pop() if self._idle else Workspace(new_table(self._limit))
        if not self._busy:
            del self._idle[among - 1 :]
        self._busy.append(workspace)
        everyone = self._idle + self._busy
        for other in everyone:
            other.table.set_limit(self._limit // max(len(everyone), among))
        return workspace


def new_table(size: int) -> ProofTable:
    try:
        return ProofTable(size)
    except MemoryError:
        raise WhistError(
            phrase(
                "This machine cannot set aside {size} MB. Lower the memory limit.", size=size >> 20
            )
        ) from None
