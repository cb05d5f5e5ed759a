"""A benchmark run in a file, and how another run compares with it."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from whistsolver.errors import WhistError, quoted
from whistsolver.language import Message, all_of, phrase
from whistsolver.language.system import cause_of
from whistsolver.search.solver import Solver

from .machine import cpu_name
from .timing import DEFAULT_DEALS, SOLO, Run, Summary

FORMAT = 1
FIGURES = ("mean", "median", "p99", "worst")
_MOST_BYTES = 1 << 20
# No clock gives a time outside these, and within them no ratio overflows.
_SHORTEST_SECONDS, _LONGEST_SECONDS = 1e-12, 1e12


@dataclass(frozen=True, slots=True)
class Comparison:
    """Each ratio is the new time over the saved one, or None where the saved one is zero."""

    signature_changed: bool
    ratios: dict[str, dict[str, float | None]]


@dataclass(frozen=True, slots=True)
class SavedRun:
    """`fingerprint` tells the positions of a file apart. The seeded deals have none."""

    cpu: str
    build: str
    signature: int
    deals: dict[str, int]
    seconds: dict[str, dict[str, float]]
    fingerprint: str | None = None

    @classmethod
    def read(cls, path: str) -> SavedRun:
        name = quoted(path, 200)
        try:
            with open(path, "rb") as stream:
                document = json.loads(stream.read(_MOST_BYTES))
            version = _field(document, "format", int)
            if version == FORMAT:
                return cls._from_document(document)
        except OSError as error:
            raise WhistError(
                phrase("Cannot read {name}: {cause}.", name=name, cause=cause_of(error))
            ) from None
        except (ValueError, RecursionError) as error:
            fault = error if isinstance(error, WhistError) else phrase("it is not JSON")
            raise WhistError(
                phrase(
                    "{name} is not a saved run: {fault}. Make one with whist bench {@save}.",
                    name=name,
                    fault=fault,
                )
            ) from None
        raise WhistError(
            phrase(
                "{name} has format {found}, but this version reads format {ours}. "
                "Upgrade whistsolver, or save the run again.",
                name=name,
                found=quoted(version),
                ours=FORMAT,
            )
        )

    @classmethod
    def _from_document(cls, document: object) -> SavedRun:
        every_run = _field(document, "runs", dict)
        runs = {mode: every_run[mode] for mode in DEFAULT_DEALS if mode in every_run}
        if not runs:
            raise WhistError(phrase('"runs" has neither spel nor nollspel nor {solo}', solo=SOLO))
        return cls(
            cpu=_field(document, "cpu", str),
            build=_field(document, "build", str),
            signature=_field(document, "signature", int),
            deals={mode: _field(run, "deals", int) for mode, run in runs.items()},
            seconds={mode: _seconds(run) for mode, run in runs.items()},
            fingerprint=_field(document, "fingerprint", str, type(None)),
        )

    def require_like(self, deals: Mapping[str, int]) -> None:
        """Refuse a run of other deals, since its times would say nothing about these."""
        if self.fingerprint is not None:
            raise WhistError(phrase("The saved run is of a file. Name that file too."))
        shared = [mode for mode in deals if mode in self.deals]
        if not shared:
            raise WhistError(
                phrase(
                    "The saved run has only {series}. Use {option!f} {first}.",
                    first=min(self.deals),
                    series=all_of(self.deals),
                    option=_option(min(self.deals)),
                )
            )
        for mode in shared:
            if deals[mode] != self.deals[mode]:
                raise WhistError(
                    phrase(
                        "The runs differ in their {series} deals: {saved} saved and {now} now. "
                        "Use {option!f} {series} {@deals} {saved}.",
                        series=mode,
                        saved=self.deals[mode],
                        now=deals[mode],
                        option=_option(mode),
                    )
                )

    def require_file(self, fingerprint: str | None = None) -> None:
        """Refuse a run of other positions. Their `fingerprint` is known only once all are read."""
        if self.fingerprint is None or fingerprint not in (None, self.fingerprint):
            raise WhistError(
                phrase("The saved run is of other deals, or of other options for them.")
            )

    def warnings(self) -> Iterator[Message]:
        """Of what else than the code would make its times differ from those here."""
        if self.cpu != cpu_name():
            yield phrase(
                "Warning: the saved run is from another CPU, {name}, which also affects the times.",
                name=quoted(self.cpu, 80),
            )
        if self.build != Solver.build:
            yield phrase(
                "Warning: the saved run is from another build, {name}, "
                "which also affects the times.",
                name=quoted(self.build, 80),
            )

    def compare(self, run: Run) -> Comparison:
        ratios: dict[str, dict[str, float | None]] = {}
        for mode, saved in self.seconds.items():
            if mode in run.engine:
                now = _seconds(asdict(Summary.of(run.engine[mode])))
                ratios[mode] = {key: now[key] / saved[key] if saved[key] else None for key in now}
        return Comparison(run.signature != self.signature, ratios)


def saved_text(document: Mapping[str, object]) -> str:
    return json.dumps({"format": FORMAT, **document}, indent=2) + "\n"


def _option(series: str) -> str:
    return "game" if series == SOLO else "mode"


def _seconds(run: object) -> dict[str, float]:
    seconds = {figure: _field(run, f"{figure}_seconds", int, float) for figure in FIGURES}
    for figure, time in seconds.items():
        if time and not _SHORTEST_SECONDS < time < _LONGEST_SECONDS:
            raise WhistError(phrase('"{key}" is not a possible time', key=f"{figure}_seconds"))
    return seconds


def _field(document: object, key: str, *kinds: type) -> Any:
    value = document.get(key) if isinstance(document, dict) else None
    if type(value) not in kinds:
        raise WhistError(phrase('"{key}" is missing or of the wrong type', key=key))
    return value
