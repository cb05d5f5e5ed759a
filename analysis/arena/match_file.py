"""A match's file: a line of settings, then a line for each deal as it ends. See docs/reference."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from whistsolver.analysis.formats.match_hands import (
    MATCH_FORMAT as FORMAT,
    MATCH_VERSION as VERSION,
)
from whistsolver.analysis.jobs.journal import Journal, difference, open_journal
from whistsolver.errors import WhistError
from whistsolver.language import joined, phrase
from whistsolver.position import Mode
from whistsolver.search.habits import Signals

from .match import DealResult, Match, TableResult
from .table import Clock


class MatchFile:
    """`results` are the deals that earlier runs finished."""

    def __init__(self, journal: Journal, match: Match) -> None:
        self._journal, self._name, self._match = journal, journal.name, match
        self.results: list[DealResult] = []
        label = {"cheating": match.cheats} if match.cheats else {}
        header = _line({"format": FORMAT, "version": VERSION, "settings": match.settings} | label)
        lines = enumerate(journal.lines(), 1)
        _, first = next(lines, (0, b""))
        if first or not header.startswith(journal.torn):
            self._check_header(first)
        self.results += (self._read(line, number) for number, line in lines if line.strip())
        journal.cut_torn_line()
        if not first:
            journal.write(header)

    def add(self, result: DealResult) -> None:
        clocks = {
            role: {"moves": c.moves, "seconds": round(c.seconds, 6), "longest": round(c.longest, 6)}
            for role, c in result.clocks.items()
        }
        tables = [table._asdict() for table in result.tables]
        self._journal.write(_line(result._asdict() | {"tables": tables, "clocks": clocks}))

    def _check_header(self, line: bytes) -> None:
        try:
            header = json.loads(line)
            is_ours = header["format"] == FORMAT and line.endswith(b"\n")
            version, settings = header["version"], dict(header.get("settings", {}))
        except (ValueError, LookupError, TypeError, RecursionError):
            is_ours = False
        if not is_ours:
            raise WhistError(
                phrase("{name} is not the file of a match. Name a new file.", name=self._name)
            )
        if version != VERSION:
            raise self._journal.other_format(version, VERSION)
        unless_given = {"signals": Signals.NONE.value, "model": None}
        settings = unless_given | settings
        differences = [
            difference(key, json.dumps(settings.get(key))[:80], json.dumps(value))
            for key, value in (unless_given | self._match.settings).items()
            if settings.get(key) != value
        ]
        if differences:
            raise WhistError(
                phrase(
                    "{name} holds another match: {differences}. "
                    "Use its settings, or name a new file.",
                    name=self._name,
                    differences=joined(differences, "; "),
                )
            )

    def _read(self, line: bytes, number: int) -> DealResult:
        try:
            row = json.loads(line)
            one, other = map(_table, row["tables"])
            clocks = {role: _clock(row["clocks"][role]) for role in self._match.entrants}
            series = row["series"]
            if series not in self._match.series or not (
                self._match.bidding or series == one.mode == other.mode
            ):
                raise ValueError(series)
            index, edition = int(row["number"]), int(row.get("edition", 1))
            tables = one, other
            return DealResult(series, index, row["dealer"], row["deal"], tables, clocks, edition)
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            raise WhistError(
                phrase(
                    "{name}, line {line}: this is not the result of a deal. "
                    "Delete the line, and its deal will be played again.",
                    name=self._name,
                    line=number,
                )
            ) from None


@contextmanager
def open_match(path: str | os.PathLike[str], match: Match) -> Iterator[MatchFile]:
    with open_journal(path, phrase("match")) as journal:
        yield MatchFile(journal, match)


def _line(row: dict[str, Any]) -> bytes:
    return json.dumps(row).encode() + b"\n"


def _table(row: dict[str, Any]) -> TableResult:
    mode = str(Mode.parse(str(row["mode"])))
    return TableResult(row["bids"], mode, row["played"], row["ns_tricks"], int(row["points"]))


def _clock(row: dict[str, Any]) -> Clock:
    return Clock(int(row["moves"]), float(row["seconds"]), float(row["longest"]))
